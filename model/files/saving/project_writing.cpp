// `withEdits`: turns an edited project back into files.

#include "model/files/json/json_writer.h"
#include "model/files/json/limit_checks.h"
#include "model/files/project/content_files.h"
#include "model/files/project/document_formats.h"
#include "model/files/saving/free_paths.h"

#include <ranges>
#include <set>

namespace mattock {

namespace {

/// A save that could not be opened again would be worse than none.
void requireReadable(const Piece& piece)
{
    try {
        checkEntityCount(piece.map.entities.size());
        checkChanceCount(piece.map.chances.size());
    } catch (const Failure& failure) {
        Problem problem = failure.problem();
        problem.piece = piece.name;
        throw Failure{std::move(problem)};
    }
}

/// Whether the file that `base` has for `document` may stay as it is.
template <class T>
bool keepsItsFile(const DocumentFormat<T>& format, const T& document, const StoredProject& base,
                  const StoredProject& stored, bool contentChanged)
{
    const T* old = base.project.find<T>(document.name);
    if (old == nullptr || !contentChanged || !format.leansOnContent) {
        return old != nullptr && isSameValue(*old, document);
    }
    const std::string path = base.pathOf<T>(document.name);
    if (path.empty()
        || format.write(*old, path, *base.project.content)
               != format.write(document, path, *stored.project.content)) {
        return false;
    }
    try {
        return format.read(JsonNode::parse(base.files.at(path), path), path, stored) == document;
    } catch (const Failure&) {
        return false;
    }
}

/// Where a document that has no file yet lay before, perhaps under another name; empty if it is new.
template <class T>
std::string formerPathOf(const std::string& name, const StoredProject& base, const Project& edited)
{
    std::string former = name;
    for (const DocumentRename& step : std::views::reverse(edited.renames)) {
        if (step.noun == Project::kindOf<T>.noun && step.to == former && base.pathOf<T>(former).empty()) {
            former = step.from;
        }
    }
    const std::string path = base.pathOf<T>(former);
    return path.empty() ? edited.pathOf<T>(former) : path;
}

/// A path in the same subfolder as `former`, if that is not empty.
template <class T>
std::string claimPath(FreePaths& freePaths, const DocumentFormat<T>& format, const std::string& name,
                      std::string_view former)
{
    former.remove_suffix(former.ends_with(format.ending) ? format.ending.size() : 0);
    const std::size_t slash = former.rfind('/');
    const std::string_view folder = slash == std::string_view::npos ? format.folder : former.substr(0, slash);
    return format.ending.starts_with('/') ? freePaths.claim(folder, name, "/").append(format.ending.substr(1))
                                          : freePaths.claim(folder, name, format.ending);
}

/// Those of `paths` that are missing stay so.
void keepFiles(FileSet& files, const FileSet& before, const std::vector<std::string>& paths)
{
    for (const std::string& path : paths) {
        if (const auto old = before.find(path); old != before.end()) {
            files[path] = old->second;
        }
    }
}

/// A file that no document names is the designer's own.
void requireNotInTheWay(const FileSet& files, const std::string& path, const std::string& bytes)
{
    if (const auto there = files.find(path); there != files.end() && there->second != bytes) {
        throw Failure::inFile(path,
                              "this file is in the way of a new sheet of the same name; move or rename it");
    }
}

template <class T>
void writeDocuments(const DocumentKind<T>& kind, StoredProject& stored, const StoredProject& base,
                    bool contentChanged)
{
    const DocumentFormat<T>& format = documentFormatOf(kind);
    const Project& edited = stored.project;
    PathsByName& paths = stored.paths[kind.noun];
    const auto companionsOf = [&](const std::string& name) {
        const T* old = format.companionsOf != nullptr ? base.project.find<T>(name) : nullptr;
        const std::string folder = folderOf(base.pathOf<T>(name));
        return old != nullptr && !folder.empty() ? format.companionsOf(*old, folder)
                                                 : std::vector<std::string>{};
    };
    FreePaths freePaths{base.files};
    std::set<std::string> companions;
    for (const auto& [name, path] : std::exchange(paths, {})) {
        // Companions may be shared, so they all go, and those that are still needed come back.
        for (const std::string& companion : companionsOf(name)) {
            stored.files.erase(companion);
            companions.insert(companion);
        }
        if (edited.find<T>(name) != nullptr) {
            paths[name] = path;
        } else {
            stored.files.erase(path);
            freePaths.release(path);
        }
    }
    for (const HandleOf<T>& handle : edited.all<T>()) {
        const T& document = heldBy(handle);
        if (keepsItsFile(format, document, base, stored, contentChanged)) {
            keepFiles(stored.files, base.files, companionsOf(document.name));
            continue;
        }
        std::string& path = paths[document.name];
        if (path.empty()) {
            path = claimPath(freePaths, format, document.name, formerPathOf<T>(document.name, base, edited));
        }
        for (auto& [written, bytes] : format.write(document, path, *edited.content)) {
            if (written != path && !companions.contains(written)) {
                requireNotInTheWay(base.files, written, bytes);
            }
            stored.files[written] = std::move(bytes);
        }
    }
}

void writeProjectFile(StoredProject& stored, const Project& before)
{
    const Project& after = stored.project;
    std::string& bytes = stored.files[std::string{projectFileName}];
    const JsonNode old = JsonNode::parse(bytes, std::string{projectFileName});
    const auto oldTheme = old.find("theme");
    const bool keepsTheme = oldTheme ? before.theme({})->name == after.theme({})->name
                                     : namesOf(before.themes) == namesOf(after.themes);
    if (keepsTheme && namesOf(before.campaigns) == namesOf(after.campaigns)
        && before.settings == after.settings) {
        return;
    }
    JsonList campaigns = JsonList::of(namesOf(after.campaigns));
    // One whose file is damaged just now stays listed.
    for (const JsonNode& name : old.itemsOf("campaigns")) {
        if (name.isText() && findNamed(before.campaigns, name.text()) == nullptr
            && findNamed(after.campaigns, name.text()) == nullptr) {
            campaigns.add(name.text());
        }
    }
    JsonObject importRules;
    for (const auto& [format, rules] : after.settings.importRules) {
        importRules.add(format, JsonList::of(rules).line());
    }
    bytes =
        JsonObject::document("mattock-project")
            .add("name", old["name"].text())
            .add("theme", keepsTheme && oldTheme ? JsonText::raw(oldTheme->dump()) : after.theme({})->name)
            .add("campaigns", campaigns.line())
            .addIf(!after.settings.importRules.empty(), "import_rules", importRules.block())
            .addUnknown(
                old.unknownFields({"format", "version", "name", "theme", "campaigns", "import_rules"}))
            .file();
}

} // namespace

StoredProject withEdits(const StoredProject& base, const Project& edited)
{
    const Project& before = base.project;
    StoredProject stored = base;
    stored.project = edited;

    const bool contentChanged = !isSameValue(*before.content, *edited.content);
    if (contentChanged) {
        for (auto& [path, bytes] : writeContentFiles(base.files, *before.content, *edited.content)) {
            stored.files[path] = std::move(bytes);
        }
    }
    checkPieceCount(edited.pieces.size(), "pieces/");
    for (const PiecePtr& piece : edited.pieces) {
        requireReadable(*piece);
    }
    forEachDocumentKind([&](const auto& kind) { writeDocuments(kind, stored, base, contentChanged); });
    writeProjectFile(stored, before);
    return stored;
}

StoredProject withEditsToSave(const StoredProject& base, const Project& edited)
{
    StoredProject stored = withEdits(base, edited);
    const auto isNew = [&](const std::string& path) {
        return !base.files.contains(path) || base.files.at(path) != stored.files.at(path);
    };
    FileSet sample;
    std::ranges::copy_if(stored.files, std::inserter(sample, sample.end()), [&isNew](const auto& file) {
        return !isJsonIn("pieces", file.first) || isNew(file.first);
    });
    for (Problem& problem : readProject(std::move(sample), base.makeTheme).problems) {
        // The project's own file goes on naming a theme or a campaign that is damaged.
        if (problem.file != projectFileName && stored.files.contains(problem.file) && isNew(problem.file)) {
            problem.message += "; it could not be opened again, so nothing was saved";
            throw Failure{std::move(problem)};
        }
    }
    return stored;
}

FileSet withoutPieces(const StoredProject& stored, const std::vector<std::string>& parameters)
{
    Project project = stored.project;
    project.pieces.clear();
    project.campaigns.clear();
    // Flows ask for pieces. A preset makes nothing without its flow, its example or its stamp.
    project.flows.clear();
    std::erase_if(project.presets, [](const Preset& preset) {
        const auto needsOwnPieces = [](std::string_view id) {
            return id == flowGenerator || id == learnGenerator || id == stampPassId;
        };
        return needsOwnPieces(preset.generator)
               || std::ranges::any_of(preset.passes, needsOwnPieces, &ListedPass::pass);
    });
    for (Preset& preset : project.presets) {
        forEachValuesIn(preset, [&](FieldValues& values) {
            std::erase_if(
                values, [&](const auto& entry) { return contains(parameters, parameterInKey(entry.first)); });
        });
    }

    FileSet files = withEdits(stored, project).files;
    files[std::string{projectFileName}] = JsonObject::document("mattock-project")
                                              .add("name", "Untitled")
                                              .add("theme", project.theme({})->name)
                                              .add("campaigns", JsonList{}.line())
                                              .file();
    return files;
}

} // namespace mattock
