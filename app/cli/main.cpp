#include "program.h"

int main(int argc, char** argv)
{
    return groupscope::runProgram(argc, argv);
}
