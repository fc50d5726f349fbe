#include "app/cli/program.h"
#include "window.h"

int main(int argc, char** argv)
{
    return runProgram(argc, argv, {{makeWindowApplication, runWindow}});
}
