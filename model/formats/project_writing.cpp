// `withEdits`: turns an edited project back into files.

#include "model/content/theme_recipe.h"
#include "model/formats/campaign_file.h"
#include "model/formats/content_files.h"
#include "model/formats/json/json_writer.h"
#include "model/formats/limit_checks.h"
#include "model/formats/piece_file.h"
#include "model/formats/preset_file.h"
#include "model/formats/project_files.h"
#include "model/formats/storage/free_paths.h"
#include "model/formats/theme_file.h"

#include <set>

namespace mattock {

namespace {

/// Makes one part of the project hold the items in `names`, of which those in `changed` have new bytes.
void writePart(FileSet& files, PathsByName& paths, std::string_view part,
               const std::vector<std::string>& names, const FileSet& changed)
{
    const std::set<std::string> kept{names.begin(), names.end()};
    FreePaths freePaths{files};
    for (const auto& [name, path] : paths) {
        if (!kept.contains(name)) {
            files.erase(path);
            freePaths.release(path);
        }
    }
    std::erase_if(paths, [&kept](const auto& entry) { return !kept.contains(entry.first); });
    for (const auto& [name, bytes] : changed) {
        std::string& path = paths[name];
        if (path.empty()) {
            path = freePaths.claim(part, name, ".json");
        }
        files[path] = bytes;
    }
}

template <class T>
void writeValues(FileSet& files, PathsByName& paths, std::string_view part, const std::vector<T>& before,
                 const std::vector<T>& after, std::string (*write)(const T&))
{
    FileSet changed;
    for (const T& item : after) {
        if (!contains(before, item)) {
            changed[item.name] = write(item);
        }
    }
    writePart(files, paths, part, namesOf(after), changed);
}

/// A piece's file leans on the content for the tiles' glyphs and names, and for what its lights leave out.
bool outlivesContentEdit(const StoredProject& base, const Piece& old, const Piece& piece,
                         const Content& content)
{
    const auto path = base.piecePaths.find(piece.name);
    if (path == base.piecePaths.end()
        || writePiece(old, base.project.content->tiles) != writePiece(piece, content.tiles)) {
        return false;
    }
    try {
        return readPiece(JsonNode::parse(base.files.at(path->second), path->second), content) == piece;
    } catch (const Failure&) {
        return false;
    }
}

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

void writePieces(StoredProject& stored, const StoredProject& base, bool contentChanged)
{
    checkPieceCount(stored.project.pieces.size(), "pieces/");
    const Content& content = *stored.project.content;
    std::vector<std::string> names;
    FileSet changed;
    for (const PiecePtr& piece : stored.project.pieces) {
        requireReadable(*piece);
        names.push_back(piece->name);
        const PiecePtr old = base.project.findPiece(piece->name);
        if (!old
            || (contentChanged ? !outlivesContentEdit(base, *old, *piece, content)
                               : old != piece && *old != *piece)) {
            changed[piece->name] = writePiece(*piece, content.tiles);
        }
    }
    writePart(stored.files, stored.piecePaths, "pieces", names, changed);
}

/// The paths of a stored theme's own file and of its sheets.
std::vector<std::string> pathsOf(const Theme& theme, const std::string& path)
{
    std::vector<std::string> paths{path, folderOf(path) + theme.sheetName};
    if (theme.recipe) {
        paths.push_back(folderOf(path) + theme.recipe->sheetName);
    }
    return paths;
}

void writeThemes(StoredProject& stored, const StoredProject& base)
{
    // Themes may share a sheet, so all their files go, and those that are still needed come back.
    const std::vector<std::string> names = stored.project.themeNames();
    for (const auto& [name, path] : base.themePaths) {
        for (const std::string& file : pathsOf(*base.project.theme(name), path)) {
            stored.files.erase(file);
        }
    }
    std::erase_if(stored.themePaths, [&](const auto& entry) { return !contains(names, entry.first); });
    FreePaths freePaths{base.files};
    for (const std::shared_ptr<const Theme>& theme : stored.project.themes) {
        std::string& path = stored.themePaths[theme->name];
        if (path.empty()) {
            path = freePaths.claim("themes", theme->name, "/").append(themeFileName);
        } else if (const auto& old = base.project.theme(theme->name); old == theme || *old == *theme) {
            for (const std::string& file : pathsOf(*old, path)) {
                stored.files[file] = base.files.at(file);
            }
            continue;
        }
        for (auto& [name, bytes] : writeTheme(*theme)) {
            stored.files[name == themeFileName ? path : folderOf(path) + name] = std::move(bytes);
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
                                     : before.themeNames() == after.themeNames();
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

    const bool contentChanged = before.content != edited.content && *before.content != *edited.content;
    if (contentChanged) {
        for (auto& [path, bytes] : writeContentFiles(base.files, *before.content, *edited.content)) {
            stored.files[path] = std::move(bytes);
        }
    }
    writePieces(stored, base, contentChanged);
    writeValues(stored.files, stored.presetPaths, "presets", before.presets, edited.presets, writePreset);
    writeValues(stored.files, stored.campaignPaths, "campaigns", before.campaigns, edited.campaigns,
                writeCampaign);
    writeThemes(stored, base);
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

} // namespace mattock
