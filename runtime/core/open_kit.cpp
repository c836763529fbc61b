#include "runtime/core/open_kit.h"

namespace mattock {

const ThemeSet& OpenKit::themesOf(const Level& level) const
{
    const std::scoped_lock lock{m_mutex};
    const auto known = m_themeSets.find(level.theme);
    return known != m_themeSets.end()
               ? known->second
               : m_themeSets.emplace(level.theme, m_kit.project.themeSet(level.theme)).first->second;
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
