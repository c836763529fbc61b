#pragma once

#include "generators/core/prepared_project.h"
#include "model/files/kit/kit_file.h"
#include "model/map/level.h"
#include "model/pixels/level_sheets.h"

#include <mutex>

namespace mattock {

/// A kit that is ready to make levels. Threads can share one.
class OpenKit {
public:
    explicit OpenKit(Kit kit) : m_kit{std::move(kit)}, m_prepared{m_kit.project} {}

    const PreparedProject& prepared() const { return m_prepared; }
    const LevelSheets& sheets() const { return m_sheets; }
    /// Throws a `Failure` if the level's theme lacks any of its own sprites.
    const ThemeSet& themesOf(const Level& level) const;
    /// The path of the flattened sheet of the level's theme.
    const std::string& themeSheetOf(const Level& level) const;
    /// Null if it has none at that path.
    const std::string* file(std::string_view path) const;

private:
    Kit m_kit;
    PreparedProject m_prepared;
    LevelSheets m_sheets;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, ThemeSet> m_themeSets;
};

} // namespace mattock
