#include "model/formats/project_files.h"

#include "model/formats/campaign_file.h"
#include "model/formats/content_files.h"
#include "model/formats/piece_file.h"
#include "model/formats/preset_file.h"
#include "model/formats/storage/project_folder.h"
#include "model/formats/theme_file.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

using Paths = std::map<std::string, std::string>;

bool isJsonIn(std::string_view part, const std::string& path)
{
    return path.starts_with(std::string{part} + '/') && lowered(path).ends_with(".json");
}

std::string shownPath(const std::string& folder, std::string_view path)
{
    return fmt::format("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", path);
}

/// Reads every JSON file of one part of the project, noting those that fail or repeat a name.
template <class Read>
auto readPart(StoredProject& stored, const std::string& folder, std::string_view part, Paths& paths,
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

void readThemes(StoredProject& stored, const JsonNode& manifest, const std::string& folder)
{
    auto themes = readPart(
        stored, folder, "themes", stored.themePaths, [&](const JsonNode& file, const std::string& path) {
            const auto sheet = stored.files.find(path.substr(0, path.rfind('/') + 1) + file["sheet"].name());
            return readTheme(file, sheet == stored.files.end() ? "" : sheet->second);
        });
    if (themes.empty() && !stored.problems.empty()) {
        throw Failure{stored.problems.front()};
    }
    if (themes.empty()) {
        manifest.fail("belongs to a project with nothing in themes/; copy a theme from a new project");
    }
    if (const auto usual = manifest.find("theme")) {
        putFirst(themes, {*usual}, stored.problems);
    }
    for (Theme& theme : themes) {
        stored.project.themes.push_back(std::make_shared<const Theme>(std::move(theme)));
    }
}

/// Keeps the files of one part of the project in step with its items.
class PartWriter {
public:
    PartWriter(FileSet& files, Paths& paths, std::string_view part)
        : m_files{files}, m_paths{paths}, m_part{part}
    {
    }

    template <class Exists>
    void removeUnless(Exists exists)
    {
        std::erase_if(m_paths, [&](const auto& entry) {
            return !exists(entry.first) && m_files.erase(entry.second) > 0;
        });
        for (const auto& [path, bytes] : m_files) {
            m_taken.insert(lowered(path));
        }
    }

    void write(const std::string& name, std::string bytes)
    {
        std::string& path = m_paths[name];
        // Some file systems ignore letter case.
        for (int number = 1; path.empty(); ++number) {
            const std::string tried = fmt::format("{}/{}{}.json", m_part, fileStemFor(name),
                                                  number == 1 ? "" : fmt::format("-{}", number));
            path = m_taken.insert(lowered(tried)).second ? tried : "";
        }
        m_files[path] = std::move(bytes);
    }

private:
    FileSet& m_files;
    Paths& m_paths;
    std::string_view m_part;
    std::set<std::string> m_taken;
};

} // namespace

StoredProject readProject(FileSet files, const std::string& folder)
{
    StoredProject stored{.files = std::move(files)};
    Project& project = stored.project;
    const JsonNode manifest =
        JsonNode::parse(stored.files[std::string{projectFileName}], shownPath(folder, projectFileName));
    project.name = manifest.expectFormat("mattock-project")["name"].name();
    project.content = std::make_shared<const Content>(readContent(contentDocuments(stored.files, folder)));
    readThemes(stored, manifest, folder);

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
    Paths campaignPaths;
    project.campaigns = readPart(stored, folder, "campaigns", campaignPaths,
                                 [](const JsonNode& file, const std::string&) { return readCampaign(file); });
    putFirst(project.campaigns, manifest.itemsOf("campaigns"), stored.problems);
    return stored;
}

StoredProject loadProject(const QString& folder)
{
    return readProject(readProjectFolder(folder), folder.toStdString());
}

StoredProject loadStarterProject()
{
    return readProject(readProjectFolder(":/starter"));
}

StoredProject withEdits(const StoredProject& base, const Project& edited)
{
    StoredProject stored = base;
    stored.project = edited;

    PartWriter pieces{stored.files, stored.piecePaths, "pieces"};
    pieces.removeUnless([&](const std::string& name) { return edited.findPiece(name) != nullptr; });
    for (const PiecePtr& piece : edited.pieces) {
        if (const PiecePtr old = base.project.findPiece(piece->name);
            old != piece && (!old || *old != *piece)) {
            pieces.write(piece->name, writePiece(*piece, edited.content->tiles));
        }
    }
    PartWriter presets{stored.files, stored.presetPaths, "presets"};
    presets.removeUnless([&](const std::string& name) { return findNamed(edited.presets, name) != nullptr; });
    for (const Preset& preset : edited.presets) {
        if (!contains(base.project.presets, preset)) {
            presets.write(preset.name, writePreset(preset));
        }
    }
    return stored;
}

FileSet withoutPieces(const StoredProject& stored)
{
    Project project = stored.project;
    project.pieces.clear();
    for (Preset& preset : project.presets) {
        for (const char* parameter : {"tags", "pacing", "feature", "vaults"}) {
            preset.parameters.erase(parameter);
        }
    }
    FileSet files = withEdits(stored, project).files;
    std::erase_if(files, [](const auto& file) { return isJsonIn("campaigns", file.first); });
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
