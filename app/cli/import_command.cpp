#include "app/cli/map_reading.h"
#include "app/cli/printing.h"
#include "model/disk/project_folder.h"
#include "model/exchange/import/map_import.h"
#include "model/map/checks/piece_check.h"

#include <fmt/format.h>

namespace mattock {

namespace {

class ImportCommand : public Command {
    void declare(Options& options) override
    {
        options.required(
            "FILE", m_files,
            "Text, bitmaps, files from Tiled, LDtk, REXPaint or Crawl, levels, or folders of them");
        options.add("--kind", "KIND", m_kind,
                    "chunk, cavern, room or level; judged from each map if left out");
        options.add("--tag", "T", m_tags, "A tag for every piece");
        options.add("--chunk-size", "WxH", m_chunkSize,
                    "Cuts bitmaps into chunks of this size; that of the project's chunks if left out");
        m_reading.declare(options);
        options.flag("--themes", m_withThemes, "Also makes a theme of a Tiled map's Wang set");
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
        const auto chunkSize = parseChunkSize(QString::fromStdString(m_chunkSize.value_or("")));
        if (m_chunkSize && !chunkSize) {
            throw UsageError{fmt::format("--chunk-size must be like 10x8, with sides from 3 to {}, not '{}'",
                                         limits::mapSide, *m_chunkSize)};
        }
        if (chunkSize && kind.value_or(PieceKind::Chunk) != PieceKind::Chunk) {
            throw UsageError{"--chunk-size makes chunks, so leave out --kind"};
        }
        const StoredProject stored = openDamagedProject();
        Project project = stored.project;
        QStringList paths;
        std::ranges::transform(m_files, std::back_inserter(paths), QString::fromStdString);
        Import added;
        m_reading.with(project, [&](const ReadOptions& reading) {
            added = importFiles(paths, project,
                                {.kind = chunkSize ? PieceKind::Chunk : kind,
                                 .tags = m_tags,
                                 .reading = reading,
                                 .withThemes = m_withThemes,
                                 .chunkSize = chunkSize});
        });
        project = added.preparing(std::move(project));
        for (const PiecePtr& piece : added.pieces) {
            project.put(piece);
        }
        saveProjectFolder(QString::fromStdString(*folder), stored.files,
                          withEditsToSave(stored, project).files);
        report(added, *project.content);
        return Status::Done;
    }

    static void report(const Import& added, const Content& content)
    {
        for (const PiecePtr& piece : added.pieces) {
            const Size size = piece->map.size();
            print(fmt::format("{}: {}, {}×{}\n", piece->name, pieceKindNames[piece->kind], size.width,
                              size.height));
            tellAll(checkPiece(*piece, content));
        }
        for (const auto& theme : added.themes) {
            print(theme->name + ": theme\n");
        }
        for (const std::string& line : added.lines()) {
            print(line + '\n');
        }
    }

    std::vector<std::string> m_files;
    std::optional<std::string> m_kind;
    std::optional<std::string> m_chunkSize;
    std::vector<std::string> m_tags;
    MapReading m_reading;
    bool m_withThemes = false;
};

} // namespace

NamedCommand importCommand()
{
    return {"import", "Adds the maps in other tools' files to a project as pieces, all or nothing",
            "mattock import rooms.txt --project my-dungeon --kind room --tag crypt",
            std::make_unique<ImportCommand>()};
}

} // namespace mattock
