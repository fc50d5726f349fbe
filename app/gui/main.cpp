#include "app/cli/program.h"
#include "window.h"

int main(int argc, char** argv)
{
    return groupscope::runProgram(argc, argv, {{groupscope::makeWindowApplication, groupscope::runWindow}});
}
