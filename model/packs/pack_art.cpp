#include "model/packs/pack_art.h"

#include "model/art/flat_theme.h"
#include "model/collections.h"
#include "model/files/art/theme_file.h"
#include "model/files/saving/free_paths.h"
#include "model/packs/pack_archive.h"
#include "model/sheets/picture_images.h"
#include "model/sheets/theme_building.h"

namespace mattock {

PackArt::PackArt(const Project& project) : m_project{project}
{
    std::set<std::string> taken;
    for (const auto& theme : project.themes) {
        std::string stem = fileStemFor(theme->name);
        while (!taken.insert(stem).second) {
            stem += '_';
        }
        m_folders[theme->name] = "themes/" + stem + '/';
    }
}

FileSet PackArt::filesOfTheme(const std::string& name) const
{
    const Theme& theme = *m_project.theme(name);
    const std::string& folder = m_folders.at(name);
    FileSet files;
    for (auto& [file, bytes] : writeTheme(flattenedTheme(theme))) {
        files[folder + file] = std::move(bytes);
    }
    for (auto& [file, bytes] : losesInFlattening(theme) ? writeTheme(theme) : FileSet{}) {
        if (files.at(folder + file) != bytes) {
            files[originalOf(folder + file)] = std::move(bytes);
        }
    }
    return files;
}

const ThemeSet& PackArt::themesOf(const Level& level) const
{
    const std::scoped_lock lock{m_mutex};
    const auto known = m_sets.find(level.theme);
    return (known != m_sets.end() ? known
                                  : m_sets.emplace(level.theme, m_project.themeSet(level.theme)).first)
        ->second;
}

std::set<std::string> PackArt::themesNeededBy(const Level& level) const
{
    const ThemeSet& themes = themesOf(level);
    const MapArt& art = level.map.art;
    std::set<std::string> names;
    for (const Theme& theme : themes.all()) {
        const auto isItsSheet = [&theme](const SheetName& sheet) { return sheet.theme == theme.name; };
        const auto isItsProp = [&theme](const Entity& entity) {
            return theme.props.contains(entity.kind->name);
        };
        if (&theme == &themes.main() || contains(art.themes, theme.name)
            || std::ranges::any_of(art.sheets, isItsSheet)
            || std::ranges::any_of(level.map.entities, isItsProp)) {
            names.insert(theme.name);
        }
    }
    return names;
}

FileSet PackArt::filesOfLevel(const Level& level, const std::string& path,
                              const std::string& lightPicture) const
{
    const ThemeSet& themes = themesOf(level);
    const ArtFile art = artOf(level, themes, m_project.content.get());
    FileSet files;
    ArtPaths paths{m_folders.at(themes.main().name) + themes.sheets().front().image.file};
    const std::string stem = path.substr(0, path.rfind('.'));
    if (!art.sheet.empty()) {
        paths.sheet = stem + ".png";
        files[paths.sheet] = pngOfPicture(m_sheets.sheetFor(art, themes));
    }
    if (!lightPicture.empty()) {
        paths.light = stem + "-light.png";
        files[paths.light] = lightPicture;
    }
    files[path] = writeArt(art, level, paths);
    return files;
}

bool PackArt::hasOtherPicture(const std::string& name, std::string_view bytes) const
{
    const auto isOther = [&](const SheetImage* image) {
        return image->png && lowered(image->file.substr(image->file.rfind('/') + 1)) == lowered(name)
               && *image->png != bytes;
    };
    return std::ranges::any_of(m_project.themes, [&isOther](const auto& theme) {
        return std::ranges::any_of(theme->sheets, [&isOther](const Sheet& sheet) {
            return std::ranges::any_of(sheet.images(), isOther);
        });
    });
}

} // namespace mattock
