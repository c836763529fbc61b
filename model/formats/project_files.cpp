#include "model/formats/project_files.h"

#include "model/content/content_check.h"
#include "model/formats/campaign_file.h"
#include "model/formats/content_files.h"
#include "model/formats/piece_file.h"
#include "model/formats/preset_file.h"
#include "model/formats/theme_file.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::string shownPath(const std::string& folder, std::string_view path)
{
    return fmt::format("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", path);
}

/// Reads every JSON file of one part of the project, noting those that fail or repeat a name.
template <class Read>
auto readPart(StoredProject& stored, const std::string& folder, std::string_view part, PathsByName& paths,
              Read read)
{
    std::vector<std::invoke_result_t<Read, JsonNode, std::string>> items;
    for (const auto& [path, bytes] : stored.files) {
        try {
            if (isJsonIn(part, path)) {
                const JsonNode file = JsonNode::parse(bytes, shownPath(folder, path));
                auto item = read(file, path);
                if (const auto [other, isNew] = paths.emplace(item.name, path); !isNew) {
                    file.fail(
                        fmt::format("repeats the name '{}' of {}; rename one", item.name, other->second));
                }
                items.push_back(std::move(item));
            }
        } catch (const Failure& failure) {
            stored.problems.push_back(failure.problem());
        }
    }
    return items;
}

/// Moves the items that the project's own file lists to the front, in that order, and notes any that are
/// missing.
template <class T>
void putFirst(std::vector<T>& items, const std::vector<JsonNode>& names, Problems& problems)
{
    auto next = items.begin();
    for (const JsonNode& name : names) {
        try {
            if (const auto found = std::ranges::find(next, items.end(), name.text(), &T::name);
                found != items.end()) {
                std::rotate(next++, found, found + 1);
            } else if (findNamed(items, name.text()) == nullptr) {
                name.fail(fmt::format("names '{}', which the project does not have", name.text()));
            }
        } catch (const Failure& failure) {
            problems.push_back(failure.problem());
        }
    }
}

void readThemes(StoredProject& stored, const JsonNode& projectFile, const std::string& folder)
{
    auto themes = readPart(stored, folder, "themes", stored.themePaths,
                           [&](const JsonNode& file, const std::string& path) {
                               return readTheme(file, stored.files, folderOf(path), stored.makeTheme);
                           });
    if (themes.empty() && !stored.problems.empty()) {
        throw Failure{stored.problems.front()};
    }
    if (themes.empty()) {
        projectFile.fail("belongs to a project with nothing in themes/; copy a theme from a new project");
    }
    if (const auto usual = projectFile.find("theme")) {
        putFirst(themes, {*usual}, stored.problems);
    }
    for (Theme& theme : themes) {
        stored.project.themes.push_back(std::make_shared<const Theme>(std::move(theme)));
    }
}

ProjectSettings readSettings(const JsonNode& projectFile)
{
    ProjectSettings settings;
    if (const auto formats = projectFile.find("import_rules")) {
        for (const auto& [format, rules] : formats->members()) {
            formats->read(format, settings.importRules[format]);
        }
    }
    return settings;
}

} // namespace

StoredProject readProject(FileSet files, ThemeMaker makeTheme, const std::string& folder)
{
    StoredProject stored{.files = std::move(files), .makeTheme = makeTheme};
    Project& project = stored.project;
    const JsonNode projectFile =
        JsonNode::parse(stored.files[std::string{projectFileName}], shownPath(folder, projectFileName));
    project.name = projectFile.expectFormat("mattock-project")["name"].name();
    project.content = std::make_shared<const Content>(readContent(contentDocuments(stored.files, folder)));
    project.settings = readSettings(projectFile);
    readThemes(stored, projectFile, folder);

    const auto pieceOf = [&](const JsonNode& file, const std::string&) {
        return readPiece(file, *project.content);
    };
    for (Piece& piece : readPart(stored, folder, "pieces", stored.piecePaths, pieceOf)) {
        project.put(std::make_shared<const Piece>(std::move(piece)));
    }
    const auto presetOf = [](const JsonNode& file, const std::string&) { return readPreset(file); };
    for (Preset& preset : readPart(stored, folder, "presets", stored.presetPaths, presetOf)) {
        project.put(std::move(preset));
    }
    project.campaigns = readPart(stored, folder, "campaigns", stored.campaignPaths,
                                 [](const JsonNode& file, const std::string&) { return readCampaign(file); });
    putFirst(project.campaigns, projectFile.itemsOf("campaigns"), stored.problems);
    project.sources = std::make_shared<const SourceFiles>(SourceFiles{
        stored.piecePaths, stored.presetPaths, stored.campaignPaths, recordPathsIn(stored.files)});
    return stored;
}

void requireUndamaged(const Project& project, const Problems& unread)
{
    if (!unread.empty()) {
        throw Failure{unread.front()};
    }
    for (const Problem& problem : checkContent(*project.content, {}, project.sources->records)) {
        if (problem.severity == Severity::Error) {
            throw Failure{problem};
        }
    }
}

FileSet withoutPieces(const StoredProject& stored)
{
    Project project = stored.project;
    project.pieces.clear();
    project.campaigns.clear();
    for (Preset& preset : project.presets) {
        for (const char* parameter : {"tags", "pacing", "feature", "vaults"}) {
            preset.parameters.erase(parameter);
        }
    }
    FileSet files = withEdits(stored, project).files;
    files[std::string{projectFileName}] = JsonObject::document("mattock-project")
                                              .add("name", "Untitled")
                                              .add("theme", project.theme({})->name)
                                              .add("campaigns", JsonList{}.line())
                                              .file();
    return files;
}

std::vector<JsonNode> contentDocuments(const FileSet& files, const std::string& folder)
{
    std::vector<JsonNode> documents;
    for (const auto& [path, bytes] : files) {
        if (isJsonIn("content", path)) {
            documents.push_back(JsonNode::parse(bytes, shownPath(folder, path)));
        }
    }
    return documents;
}

} // namespace mattock
