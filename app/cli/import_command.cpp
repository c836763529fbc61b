#include "app/cli/level_io.h"
#include "model/formats/map_files.h"
#include "model/formats/storage/project_folder.h"
#include "model/level/piece_check.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class Import : public Command {
    CommandHelp help() const override
    {
        return {"import", "Adds the maps in text files and bitmaps to a project as pieces, all or nothing",
                "mattock import rooms.txt --project my-dungeon --kind room --tag crypt"};
    }

    void declare(Options& options) override
    {
        options.required("FILE", m_files,
                         "Text maps, bitmaps of one pixel a cell, levels, or folders of them");
        options.add("--kind", "KIND", m_kind,
                    "chunk, cavern, room or level; judged from each map if left out");
        options.add("--tag", "T", m_tags, "A tag for every piece");
        options.add("--map", "FROM=TILE", m_rules, "What a glyph or colour stands for; * is all the rest");
    }

    Status run() override
    {
        const std::optional<std::string> folder = projectFolder();
        if (!folder) {
            throw UsageError{"give the project to add to with --project DIR"};
        }
        const auto kind = pieceKindNames.find(lowered(m_kind.value_or("")));
        if (m_kind && !kind) {
            throw UsageError{
                fmt::format("--kind must be {}, not '{}'", listed(pieceKindNames.all(), "or"), *m_kind)};
        }
        const StoredProject stored = openDamagedProject();
        QStringList paths;
        std::ranges::transform(m_files, std::back_inserter(paths), QString::fromStdString);
        const std::vector<PiecePtr> pieces =
            importPieces(paths, stored.project, {kind, m_tags, mappingOf(m_rules, *stored.project.content)});

        Project project = stored.project;
        for (const PiecePtr& piece : pieces) {
            project.put(piece);
        }
        saveProjectFolder(QString::fromStdString(*folder), stored.files, withEdits(stored, project).files);
        for (const PiecePtr& piece : pieces) {
            const Size size = piece->map.size();
            print(fmt::format("{}: {}, {}×{}\n", piece->name, pieceKindNames[piece->kind], size.width,
                              size.height));
            for (const Problem& problem : checkPiece(*piece, *project.content)) {
                tell(lineOf(problem));
            }
        }
        return Status::Done;
    }

    std::vector<std::string> m_files;
    std::optional<std::string> m_kind;
    std::vector<std::string> m_tags;
    std::vector<std::string> m_rules;
};

} // namespace

std::unique_ptr<Command> importCommand()
{
    return std::make_unique<Import>();
}

} // namespace mattock
