#include "app/cli/command_line.h"
#include "app/window/launch.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

int main(int argc, char** argv)
{
#ifdef __GLIBC__
    // Or glibc hands each level's memory back to the kernel, and faults it in again for the next.
    constexpr int megabyte = 1024 * 1024;
    mallopt(M_MMAP_THRESHOLD, 16 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 32 * megabyte);
#endif
    return mattock::runCommandLine(
        {argv + 1, argv + argc}, [argv](const QString& path) { return mattock::openWindow(argv[0], path); });
}
