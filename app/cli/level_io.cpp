#include "app/cli/level_io.h"

#include "model/formats/level_file.h"
#include "model/formats/map_files.h"
#include "model/level/level_check.h"
#include "widgets/render/scene_renderer.h"

#include <QBuffer>
#include <QFileInfo>

#include <fmt/core.h>

namespace mattock {

Mapping mappingOf(const std::vector<std::string>& rules, const Content& content)
{
    Mapping mapping;
    try {
        for (const std::string& rule : rules) {
            mapping.add(rule, content);
        }
    } catch (const Failure& failure) {
        throw UsageError{failure.what()};
    }
    return mapping;
}

void LevelInput::declare(Options& options)
{
    options.add("--name", "NAME", m_name, "Picks one map where the file holds several");
    options.add("--map", "FROM=TILE", m_rules, "What a glyph or colour stands for; * is all the rest");
}

Level LevelInput::read(const std::string& file, const Project& project) const
{
    return readLevelFile(QString::fromStdString(file), project, mappingOf(m_rules, *project.content),
                         m_name.value_or(""));
}

void LevelOutput::declare(Options& options)
{
    options.add("--format", "F", m_format, "json, ascii or png; by the extension of -o, else ascii");
    options.add("-o,--output", "FILE", m_file, "Where to write; standard output if left out");
    options.add("--theme", "NAME", m_theme, "Another theme than the level's own");
    options.flag("--lit", m_lit, "Draws a PNG with its lights and shadows");
    options.add("--cell-size", m_cellSize, 1, spritePixels,
                "Pixels to a cell in a PNG; 16 unless the level is very large");
}

LevelOutput::Format LevelOutput::format() const
{
    constexpr EnumNames<Format, 3> names{{"ascii", "json", "png"}};
    const std::string extension =
        lowered(QFileInfo{QString::fromStdString(m_file.value_or(""))}.suffix().toStdString());
    // Text under the name of another tool's format would only fail later, in that tool.
    const bool isForeign = contains(std::array{"tmx", "tmj", "ldtk", "xp", "uvtt", "dd2vtt"}, extension);
    const std::string name = m_format ? lowered(*m_format) : extension;
    if (!names.find(name) && (m_format || isForeign)) {
        throw UsageError{
            fmt::format("cannot write the format '{}'; there are {}", name, listed(names.all()))};
    }
    const Format format = names.find(name).value_or(Format::Ascii);
    if (format != Format::Png && (m_lit || m_cellSize)) {
        throw UsageError{"--lit and --cell-size are for PNG output; add --format png or -o FILE.png"};
    }
    return format;
}

std::string LevelOutput::pictureBytes(Level level, const Project& project) const
{
    // Many programs, Qt among them, refuse to open a picture of more pixels than this.
    constexpr std::int64_t mostPixels = 32'000'000;
    const int wanted = m_cellSize.value_or(spritePixels);
    int detail = wanted;
    while (std::int64_t{level.map.size().area()} * detail * detail > mostPixels) {
        --detail;
    }
    if (detail < wanted) {
        tell(fmt::format("the level is large, so each cell is drawn {} pixels wide", detail));
    }
    for (const Problem& problem : m_lit ? checkLights(level) : Problems{}) {
        tell(lineOf(problem));
    }
    const auto art = std::make_shared<const ThemeArt>(project.theme(level.theme));
    const Scene scene = sceneOf(std::make_shared<const Level>(std::move(level)), art);
    QBuffer buffer;
    // For a PNG, a high "quality" only means light, quick compression.
    constexpr int quality = 70;
    if (!pictureOf(scene, scene.map->bounds(), detail, m_lit).save(&buffer, "png", quality)) {
        throw std::bad_alloc{};
    }
    return buffer.data().toStdString();
}

void LevelOutput::write(Level level, const Project& project) const
{
    level.theme = project.theme(m_theme.value_or(level.theme))->name;
    std::string bytes;
    switch (format()) {
    case Format::Ascii: bytes = writeTextMap(level.map, level.tileSet); break;
    case Format::Json: bytes = writeLevel(level).file(); break;
    case Format::Png: bytes = pictureBytes(std::move(level), project); break;
    }
    if (m_file && *m_file != "-") {
        writeFile(QString::fromStdString(*m_file), bytes);
    } else {
        print(bytes);
    }
}

} // namespace mattock
