#pragma once

#include "options.h"

namespace groupscope {
/// How a program that has a window opens it.
struct WindowLauncher
{
    std::unique_ptr<QCoreApplication> (*makeApplication)(int& argc, char** argv, const Options& options);
    int (*run)(const Options& options);
};

/// All of main(): reads the command line, and runs the subcommand or the window that it asks for.
int runProgram(int argc, char** argv, const std::optional<WindowLauncher>& window = {});
}
