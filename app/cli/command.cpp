#include "app/cli/command.h"

#include "model/content/content_check.h"
#include "model/formats/storage/project_folder.h"

namespace mattock {

StoredProject Command::openDamagedProject() const
{
    return m_projectFolder ? loadProject(QString::fromStdString(*m_projectFolder)) : loadStarterProject();
}

StoredProject Command::openProject() const
{
    StoredProject stored = openDamagedProject();
    for (Problem& problem : checkContent(*stored.project.content, {}, stored.project.sources->records)) {
        if (problem.severity == Severity::Error) {
            stored.problems.push_back(std::move(problem));
        }
    }
    if (!stored.problems.empty()) {
        throw Failure{stored.problems.front()};
    }
    return stored;
}

} // namespace mattock
