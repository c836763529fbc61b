#include "app/cli/level_input.h"

#include "model/map/field_defaults.h"
#include "model/map/wide_doors.h"

namespace mattock {

void LevelInput::declare(Options& options)
{
    options.add("--name", "NAME", m_name, "Picks one map where the file holds several");
    m_reading.declare(options);
}

FoundMap LevelInput::find(const std::string& file, const Project& project, bool keepsArt)
{
    FoundMap found;
    m_files = m_reading.with(project, [&](ReadOptions options) {
        options.keepsArt = keepsArt;
        found = readMapFile(QString::fromStdString(file), project, options, m_name.value_or(""));
    });
    m_files.push_back(file);
    return found;
}

Level LevelInput::read(const std::string& file, const Project& project, const Seed& seed)
{
    Level level = find(file, project, false).level;
    fillDefaults(level, *project.content);
    return asPlayed(std::move(level), seed);
}

} // namespace mattock
