#include "model/files/kit/kit_file.h"

#include "model/files/art/sheet_json.h"
#include "model/files/json/json_writer.h"
#include "model/files/kit/kit_archive.h"
#include "model/files/project/project_reading.h"

namespace mattock {

namespace {

constexpr std::string_view kitFormat = "mattock-kit";
constexpr std::string_view kitProjectFolder = "project/";

std::string writeKitManifest(const Kit& kit)
{
    const auto writePreset = [](const Preset& preset) {
        return JsonObject{}.add("name", preset.name).add("generator", preset.generator).line();
    };
    const auto writeCampaign = [](const Campaign& campaign) {
        return JsonObject{}
            .add("name", campaign.name)
            .addIf(!campaign.title.empty(), "title", campaign.title)
            .add("length", campaign.length)
            .add("village", campaign.village.has_value())
            .line();
    };
    JsonList themes;
    for (const auto& [name, theme] : kit.themes) {
        themes.add(JsonObject{}
                       .add("name", name)
                       .add("file", theme.file)
                       .add("sheet", theme.sheet)
                       .addIf(!theme.composed.empty(), "composed", theme.composed)
                       .line());
    }
    return JsonObject::document(kitFormat)
        .add("name", kit.project.name)
        .add("presets", JsonList::of(kit.project.presets, writePreset).block())
        .add("campaigns", JsonList::of(kit.project.campaigns, writeCampaign).block())
        .add("themes", themes.block())
        .file();
}

KitThemes readKitThemes(const FileSet& files)
{
    const auto found = files.find(kitManifestPath);
    const JsonNode manifest =
        JsonNode::parse(found != files.end() ? found->second : std::string{}, std::string{kitManifestPath});
    const auto heldPathOf = [&files](const JsonNode& path) {
        path.expect(files.contains(path.text()), "a file of the kit");
        return path.text();
    };
    KitThemes themes;
    for (const JsonNode& entry : manifest.expectFormat(kitFormat)["themes"].items()) {
        KitTheme& theme = themes[entry["name"].name()];
        theme = {heldPathOf(entry["file"]), heldPathOf(entry["sheet"])};
        entry.read("composed", theme.composed, heldPathOf);
    }
    return themes;
}

void attachComposedSheets(Kit& kit)
{
    for (std::shared_ptr<const Theme>& theme : kit.project.themes) {
        const auto listed = kit.themes.find(theme->name);
        const bool isComposed = theme->sheets.back().isComposed;
        if (listed == kit.themes.end() || (isComposed && listed->second.composed.empty())) {
            throw Failure::inFile(std::string{kitManifestPath},
                                  "lacks the sheets of the theme '" + theme->name + '\'');
        }
        if (isComposed) {
            Theme whole = *theme;
            const std::string& path = listed->second.composed;
            whole.sheets.back().image = sheetImageOf(path, kit.files.at(path));
            theme = std::make_shared<const Theme>(std::move(whole));
        }
    }
}

} // namespace

std::string writeKit(const Kit& kit, const FileSet& projectFiles)
{
    FileSet files = kit.files;
    for (const auto& [path, bytes] : projectFiles) {
        files[std::string{kitProjectFolder} + path] = bytes;
    }
    files[std::string{kitManifestPath}] = writeKitManifest(kit);
    return writeKitArchive(files);
}

Kit readKit(std::string_view bytes)
{
    Kit kit;
    FileSet projectFiles;
    for (auto& [path, file] : readKitArchive(bytes)) {
        const bool isOfProject = path.starts_with(kitProjectFolder);
        (isOfProject ? projectFiles[path.substr(kitProjectFolder.size())] : kit.files[path]) =
            std::move(file);
    }
    kit.themes = readKitThemes(kit.files);
    StoredProject stored = readProjectToGenerate(std::move(projectFiles), themeWithoutPixels);
    // Its content was checked as it was exported, which takes a good part of the time that opening may.
    if (!stored.problems.empty()) {
        throw Failure{stored.problems.front()};
    }
    kit.project = std::move(stored.project);
    attachComposedSheets(kit);
    return kit;
}

} // namespace mattock
