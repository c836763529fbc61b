#include "app/cli/command_line.h"
#include "app/window/launch.h"
#include "model/heap.h"

#include <QLoggingCategory>

int main(int argc, char** argv)
{
    mattock::keepFreedMemory();
    // libpng remarks on the colour profile of many a sound tileset.
    QLoggingCategory::setFilterRules("qt.gui.imageio.info=false");
    try {
        return mattock::runCommandLine({argv + 1, argv + argc}, [argv](const QString& path) {
            return mattock::openWindow(argv[0], path);
        });
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
