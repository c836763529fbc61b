#include "runtime/core/open_kit.h"

#include "model/art/art_check.h"

namespace mattock {

const ThemeSet& OpenKit::themesOf(const Level& level) const
{
    const std::scoped_lock lock{m_mutex};
    if (const auto known = m_themeSets.find(level.theme); known != m_themeSets.end()) {
        return known->second;
    }
    ThemeSet themes = m_kit.project.themeSet(level.theme);
    requireWholeArt(MapArt{}, themes);
    return m_themeSets.emplace(level.theme, std::move(themes)).first->second;
}

const std::string& OpenKit::themeSheetOf(const Level& level) const
{
    return m_kit.themes.at(themesOf(level).main().name).sheet;
}

const std::string* OpenKit::file(std::string_view path) const
{
    const auto found = m_kit.files.find(path);
    return found != m_kit.files.end() ? &found->second : nullptr;
}

} // namespace mattock
