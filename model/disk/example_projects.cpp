#include "model/disk/example_projects.h"

#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"

namespace mattock {

StoredProject loadExampleProject(std::string_view name)
{
    return loadProjectFiles(readProjectFolder(":/" + QString::fromStdString(std::string{name})));
}

} // namespace mattock
