#include "app/cli/command.h"

#include "model/disk/project_loading.h"

namespace mattock {

StoredProject Command::openDamagedProject() const
{
    return m_projectFolder ? loadProject(QString::fromStdString(*m_projectFolder)) : loadStarterProject();
}

StoredProject Command::openProject() const
{
    StoredProject stored = openDamagedProject();
    requireUndamaged(stored.project, stored.problems);
    return stored;
}

Inputs Command::inputsWith(const std::vector<std::string>& files) const
{
    Inputs inputs{QString::fromStdString(m_projectFolder.value_or(""))};
    std::ranges::transform(files, std::back_inserter(inputs.files), QString::fromStdString);
    return inputs;
}

} // namespace mattock
