#include "app/cli/command_line.h"
int main(int argc, char** argv)
{
    return mattock::runCommandLine({argv + 1, argv + argc}, [](const QString&) { return 0; });
}
