#include "app/cli/command.h"
#include "app/cli/printing.h"
#include "generators/catalogue/catalogue.h"
#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class New : public Command {
    void declare(Options& options) override
    {
        options.required("DIR", m_folder, "A new or empty folder");
        options.flag("--empty", m_empty, "Content, themes and presets, but no pieces");
        options.flag("--blank", m_blank,
                     "Structural tiles and a plain look, with nothing of the built-in game");
    }

    Status run() override
    {
        if (m_blank && (m_empty || projectFolder())) {
            throw UsageError{"--blank starts from nothing, so it cannot go with --empty or --project"};
        }
        const StoredProject source = m_blank ? loadBlankProject() : openProject();
        requireOutsideProjects(QString::fromStdString(m_folder));
        createProjectFolder(QString::fromStdString(m_folder),
                            m_empty ? withoutPieces(source, briefParameters()) : source.files);
        tell(fmt::format("made the project {0}; open it with: mattock {0}", m_folder));
        return Status::Done;
    }

    std::string m_folder;
    bool m_empty = false;
    bool m_blank = false;
};

} // namespace

NamedCommand newCommand()
{
    return {"new", "Writes the starter project into a folder", "mattock new my-dungeon",
            std::make_unique<New>()};
}

} // namespace mattock
