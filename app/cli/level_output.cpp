#include "app/cli/level_output.h"

#include "app/cli/printing.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/export/picture_writers.h"

#include <fmt/format.h>

namespace mattock {

void LevelOutput::declare(Options& options)
{
    options.add("--format", "F", m_format,
                listed(namesOf(mapWriters()), "or") + "; by the extension of -o, else ascii");
    options.add("-o,--output", "FILE", m_file, "Where to write; standard output if left out");
    options.add("--theme", "NAME", m_theme, "Another theme than the level's own");
    options.flag("--lit", m_lit, "Draws lights and shadows: in the picture, or as a picture of their own");
    options.flag("--reveal", m_reveal, "Shows secret doors, hidden traps and markers in the art");
    options.add("--cell-size", m_cellSize, 1, largestCellSize, "Pixels to a cell in that picture");
}

const MapWriter& LevelOutput::writer() const
{
    const MapWriter* byExtension = writerForFile(QString::fromStdString(m_file.value_or("")));
    const MapWriter* chosen = m_format || byExtension == nullptr
                                  ? findNamed(mapWriters(), lowered(m_format.value_or("ascii")))
                                  : byExtension;
    if (chosen == nullptr) {
        throw UsageError{fmt::format("cannot write the format '{}'; there are {}", m_format.value_or(""),
                                     listed(namesOf(mapWriters())))};
    }
    if (!chosen->drawsPicture && m_cellSize) {
        throw UsageError{"--cell-size is for PNG output and Universal VTT; add --format png or -o FILE.png"};
    }
    if (m_lit && !canBeLit(*chosen)) {
        std::vector<MapWriter> lit = mapWriters();
        std::erase_if(lit, std::not_fn(canBeLit));
        throw UsageError{
            fmt::format("--lit is for the formats {}, and not {}", listed(namesOf(lit)), chosen->name)};
    }
    if (!chosen->holdsArt && m_reveal) {
        throw UsageError{fmt::format("--reveal is for formats with art, and {} has none", chosen->name)};
    }
    return *chosen;
}

void LevelOutput::write(FoundMap found, const Project& project, const Inputs& inputs) const
{
    const ThemeSet themes = project.themeSet(m_theme.value_or(found.level.theme));
    found.level.theme = themes.main().name;
    if (found.piece) {
        found.piece->name = found.name;
    }
    const Content* content = found.content ? found.content.get() : project.content.get();
    const QString file = QString::fromStdString(m_file.value_or("-"));
    const bool hasFile = file != "-";
    const WrittenMap written = exportMap(writer(), {found.level,
                                                    themes,
                                                    found.name,
                                                    found.piece ? &*found.piece : nullptr,
                                                    m_lit,
                                                    m_cellSize,
                                                    m_reveal ? nullptr : content,
                                                    {},
                                                    content,
                                                    hasFile ? filesBeside(file) : InTheWay{}});
    tellAll(written.warnings);
    if (hasFile) {
        saveMap(file, written, inputs);
        return;
    }
    print(written.bytes);
    if (!written.companions.empty()) {
        tell(fmt::format("warning: the sprite sheet {} written only beside a file; name one with -o",
                         m_lit ? "and the light are" : "is"));
    }
}

} // namespace mattock
