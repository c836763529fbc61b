#include "model/disk/project_loading.h"

#include "model/disk/project_folder.h"
#include "model/sheets/theme_building.h"

namespace mattock {

StoredProject loadProjectFiles(FileSet files, const std::string& folder)
{
    return readProject(std::move(files), buildTheme, folder);
}

StoredProject loadProject(const QString& folder)
{
    StoredProject stored = loadProjectFiles(readProjectFolder(folder), folder.toStdString());
    for (const QFileInfo& entry : entriesOfParts(folder)) {
        if (!entry.exists() || (entry.isDir() && !entry.isReadable())) {
            const char* const cause = entry.exists() ? "this folder cannot be read: permission denied"
                                                     : "this link leads nowhere; mend it or remove it";
            stored.problems.push_back(Failure::inFile(entry.filePath().toStdString(), cause).problem());
        }
    }
    return stored;
}

StoredProject loadStarterProject()
{
    return loadProjectFiles(readProjectFolder(":/starter"));
}

StoredProject loadBlankProject()
{
    return loadProjectFiles(readProjectFolder(":/blank"));
}

} // namespace mattock
