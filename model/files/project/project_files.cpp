#include "model/files/project/project_files.h"

#include "model/files/project/content_files.h"
#include "model/files/project/document_formats.h"
#include "model/files/project/project_reading.h"
#include "model/game/records/content_check.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::string shownPath(const std::string& folder, std::string_view path)
{
    return fmt::format("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", path);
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

/// Reads every JSON file in a kind's folder, noting those that fail or repeat a name.
template <class T>
void readDocuments(const DocumentKind<T>& kind, StoredProject& stored, const JsonNode& projectFile,
                   const std::string& folder)
{
    const DocumentFormat<T>& format = documentFormatOf(kind);
    std::vector<T> items;
    for (const auto& [path, bytes] : stored.files) {
        try {
            if (isJsonIn(format.folder, path)) {
                const JsonNode file = JsonNode::parse(bytes, shownPath(folder, path));
                T item = format.read(file, path, stored);
                if (const auto [other, isNew] = stored.paths[kind.noun].emplace(item.name, path); !isNew) {
                    file.fail(
                        fmt::format("repeats the name '{}' of {}; rename one", item.name, other->second));
                }
                items.push_back(std::move(item));
            }
        } catch (const Failure& failure) {
            stored.problems.push_back(failure.problem());
        }
    }
    if (format.isNeeded && items.empty()) {
        if (!stored.problems.empty()) {
            throw Failure{stored.problems.front()};
        }
        projectFile.fail(fmt::format("belongs to a project with nothing in {}/; copy a {} from a new project",
                                     format.folder, kind.noun));
    }
    if (format.firstIn != nullptr) {
        putFirst(items, format.firstIn(projectFile), stored.problems);
    }
    for (T& item : items) {
        stored.project.put(handleTo(std::move(item)));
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

StoredProject readProjectToGenerate(FileSet files, ThemeMaker makeTheme, const std::string& folder)
{
    StoredProject stored{.files = std::move(files), .makeTheme = makeTheme};
    Project& project = stored.project;
    const JsonNode projectFile =
        JsonNode::parse(stored.files[std::string{projectFileName}], shownPath(folder, projectFileName));
    project.name = projectFile.expectFormat("mattock-project")["name"].name();
    project.content = std::make_shared<const Content>(readContent(contentDocuments(stored.files, folder)));
    project.settings = readSettings(projectFile);
    forEachDocumentKind([&](const auto& kind) { readDocuments(kind, stored, projectFile, folder); });
    project.sources = std::make_shared<const SourceFiles>(SourceFiles{stored.paths});
    return stored;
}

StoredProject readProject(FileSet files, ThemeMaker makeTheme, const std::string& folder)
{
    StoredProject stored = readProjectToGenerate(std::move(files), makeTheme, folder);
    stored.project.sources =
        std::make_shared<const SourceFiles>(SourceFiles{stored.paths, recordPathsIn(stored.files)});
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
