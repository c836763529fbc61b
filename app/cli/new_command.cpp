#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "generators/catalogue/catalogue.h"
#include "model/collections.h"
#include "model/disk/example_projects.h"
#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mattock {

namespace {

class New : public Command {
    void declare(Options& options) override
    {
        options.required("DIR", m_folder, "A new or empty folder");
        options.flag("--empty", m_empty, "Content, themes and presets, but no pieces");
        options.flag("--blank", m_blank,
                     "Structural tiles and a plain look, with nothing of the built-in game");
        options.add("--example", "NAME", m_example,
                    fmt::format("Another game than the starter's: {}", fmt::join(exampleNames, ", ")));
    }

    StoredProject openSource()
    {
        if (m_blank && (m_empty || m_example || projectFolder())) {
            throw UsageError{
                "--blank starts from nothing, so it cannot go with --empty, --example or --project"};
        }
        if (!m_example) {
            return m_blank ? loadBlankProject() : openProject();
        }
        const std::string_view example = *m_example;
        if (projectFolder()) {
            throw UsageError{"--example and --project both say what to copy; give one of them"};
        }
        if (!contains(exampleNames, example)) {
            throw UsageError{fmt::format("there is no example '{}'; choose from: {}", example,
                                         fmt::join(exampleNames, ", "))};
        }
        return loadExampleProject(example);
    }

    Status run() override
    {
        const StoredProject source = openSource();
        requireOutsideProjects(QString::fromStdString(m_folder));
        createProjectFolder(QString::fromStdString(m_folder),
                            m_empty ? withoutPieces(source, briefParameters()) : source.files);
        tell(fmt::format("made the project {0}; open it with: mattock {0}", m_folder));
        return Status::Done;
    }

    std::string m_folder;
    std::optional<std::string> m_example;
    bool m_empty = false;
    bool m_blank = false;
};

} // namespace

NamedCommand newCommand()
{
    return {"new", "Writes the starter project, or another, into a folder", "mattock new my-dungeon",
            std::make_unique<New>()};
}

} // namespace mattock
