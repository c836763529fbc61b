#include "app/cli/command_line.h"
#include "app/window/launch.h"
#include "model/heap.h"

int main(int argc, char** argv)
{
    mattock::keepFreedMemory();
    return mattock::runCommandLine(
        {argv + 1, argv + argc}, [argv](const QString& path) { return mattock::openWindow(argv[0], path); });
}
