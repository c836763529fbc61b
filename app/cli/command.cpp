#include "app/cli/command.h"

#include "model/content/content_check.h"
#include "model/formats/storage/project_folder.h"

#include <cerrno>
#include <iostream>
#include <system_error>

namespace mattock {

StoredProject Command::openDamagedProject() const
{
    return m_projectFolder ? loadProject(QString::fromStdString(*m_projectFolder)) : loadStarterProject();
}

StoredProject Command::openProject() const
{
    StoredProject stored = openDamagedProject();
    for (Problem& problem : checkContent(*stored.project.content)) {
        if (problem.severity == Severity::Error) {
            stored.problems.push_back(std::move(problem));
        }
    }
    if (!stored.problems.empty()) {
        throw Failure{stored.problems.front()};
    }
    return stored;
}

void print(std::string_view text)
{
    errno = 0;
    if (!(std::cout << text << std::flush)) {
        const std::string cause = errno == 0 ? "" : ": " + lowered(std::generic_category().message(errno));
        throw Failure{"output", "standard output cannot be written" + cause};
    }
}

void tell(std::string_view line)
{
    std::cerr << line << '\n';
}

void tellAll(const Problems& problems)
{
    for (const Problem& problem : problems) {
        tell(lineOf(problem));
    }
}

std::string lineOf(const Problem& problem)
{
    return (problem.severity == Severity::Warning ? "warning: " : "") + describe(problem);
}

} // namespace mattock
