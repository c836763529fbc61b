#include "model/packs/kit_writer.h"

#include "model/art/art_check.h"
#include "model/disk/text_decoding.h"
#include "model/files/art/theme_file.h"
#include "model/files/kit/kit_file.h"
#include "model/packs/pack_art.h"

namespace mattock {

namespace {

StoredProject withoutEditorsParts(const StoredProject& stored)
{
    Project project = stored.project;
    project.settings = {};
    for (Preset& preset : project.presets) {
        preset.pins.clear();
        preset.expectations.clear();
    }
    return withEdits(stored, project);
}

/// JSON opens sooner so, and a checkout with other line ends gives the same kit.
std::string withoutLayout(const std::string& json, const std::string& path)
{
    return JsonNode::parse(decodeText(json), path).dump();
}

FileSet filesNeededBy(const StoredProject& stored)
{
    std::set<std::string> pictures;
    for (const auto& theme : stored.project.themes) {
        for (const std::string& file : pictureFilesOf(*theme)) {
            pictures.insert(folderOf(stored.pathOf<Theme>(theme->name)) + file);
        }
    }
    FileSet files;
    const auto isDocument = [](const std::string& path) {
        return path == projectFileName || std::ranges::any_of(projectParts, [&path](const char* part) {
                   return isJsonIn(part, path);
               });
    };
    for (const auto& [path, bytes] : stored.files) {
        if (pictures.contains(path)) {
            files[path] = bytes;
        } else if (isDocument(path)) {
            files[path] = withoutLayout(bytes, path);
        }
    }
    return files;
}

void addTheme(Kit& kit, const Theme& theme, const PackArt& art)
{
    for (const Problem& problem : checkSheets(theme)) {
        if (problem.severity == Severity::Error) {
            throw Failure{problem};
        }
    }
    const std::string& folder = art.folderOfTheme(theme.name);
    KitTheme& listed = kit.themes[theme.name];
    listed = {folder + std::string{themeFileName}, folder + theme.sheets.front().image.file};
    for (auto& [path, bytes] : art.filesOfTheme(theme.name)) {
        if (path.starts_with(folder)) {
            kit.files[path] = path == listed.file ? withoutLayout(bytes, path) : std::move(bytes);
        }
    }
    if (const Sheet& last = theme.sheets.back(); last.isComposed) {
        listed.composed = folder + last.image.file;
        kit.files[listed.composed] = *last.image.png;
    }
}

} // namespace

std::string kitOf(const StoredProject& stored)
{
    requireUndamaged(stored.project, stored.problems);
    const PackArt art{stored.project};
    Kit kit{stored.project};
    for (const auto& theme : stored.project.themes) {
        addTheme(kit, *theme, art);
    }
    std::string bytes = writeKit(kit, filesNeededBy(withoutEditorsParts(stored)));
    // Edits that have never been saved have never been read back either.
    readKit(bytes);
    return bytes;
}

std::string describeKit(const Project& project)
{
    return listed({counted(countOf(project.presets), "preset"),
                   counted(countOf(project.campaigns), "campaign"),
                   counted(countOf(project.themes), "theme")});
}

} // namespace mattock
