#include "model/project/edits/content_edits.h"

#include "model/art/theme_recipe.h"
#include "model/game/records/references.h"
#include "model/project/edits/content_patch.h"
#include "model/project/edits/content_uses.h"
#include "model/project/edits/dressing_uses.h"
#include "model/project/edits/field_changes.h"
#include "model/project/edits/kind_changes.h"
#include "model/project/edits/pass_uses.h"

#include <fmt/core.h>

namespace mattock {

namespace {

Patch joined(Patch first, Patch second)
{
    std::ranges::move(second, std::back_inserter(first));
    return first;
}

/// An edit accepts the values that stood in for those out of range.
void settleCorrections(Content& content, ContentList list, const std::string& name)
{
    std::erase_if(content.corrections, [&](const Correction& correction) {
        return correction.list == list && correction.record == name;
    });
}

void requireOwnTile(RecordPlace place, const std::string& name)
{
    if (place.list == ContentList::Tiles && place.index < countOf(TileSet{}.all())) {
        refuseContentEdit(fmt::format("generators rely on the tile '{}'", name));
    }
}

char freeGlyph(const TileSet& tiles)
{
    for (const char glyph :
         std::string_view{"=;%*`'\"()[]{}ABCDEFGHIJKLMNPQRSUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"}) {
        if (!tiles.findGlyph(glyph)) {
            return glyph;
        }
    }
    refuseContentEdit("there is no glyph left for another tile");
}

/// Tiles are numbered by their place, so those after a removed one move down.
Patch closeTileGap(const Project& project, TileId removed)
{
    const auto shift = [removed](TileId& tile) {
        tile = tile > removed ? static_cast<TileId>(static_cast<int>(tile) - 1) : tile;
    };
    return changingEach(project, [&shift](Piece& shifted) {
        std::ranges::for_each(shifted.map.tiles.cells(), shift);
        for (ChanceCell& cell : shifted.map.chances) {
            shift(cell.chance.otherwise);
            for (Chance::Outcome& outcome : cell.chance.outcomes) {
                shift(outcome.tile);
            }
        }
    });
}

/// Gives the tile `name` the art that `source` has, and joins it to whatever joins `source`.
void shareTileArt(Theme& theme, const std::string& name, const std::string& source)
{
    if (const auto layers = theme.tiles.find(source); layers != theme.tiles.end()) {
        theme.tiles[name] = layers->second;
    }
    for (auto& [tile, layers] : theme.tiles) {
        for (DerivedLayer& layer : layers) {
            if (contains(layer.neighbours, source) && !contains(layer.neighbours, name)) {
                layer.neighbours.push_back(name);
            }
        }
    }
    if (theme.recipe) {
        ThemeRecipe recipe = *theme.recipe;
        shareTileArt(recipe.base, name, source);
        if (const auto pick = recipe.tiles.find(source); pick != recipe.tiles.end()) {
            recipe.tiles[name] = pick->second;
        }
        theme.recipe = std::make_shared<const ThemeRecipe>(std::move(recipe));
    }
}

/// Makes the record `name` look like the record `source` in every theme.
Patch borrowArt(const Project& project, ContentList list, const std::string& name, const std::string& source)
{
    if (list != ContentList::Tiles) {
        return borrowSprite(project, spriteKeyOf(list, name), spriteKeyOf(list, source));
    }
    return changingEach(project, [&](Theme& theme) { shareTileArt(theme, name, source); });
}

void forgetTileArt(Theme& theme, const std::string& name)
{
    theme.tiles.erase(name);
    for (auto& [tile, layers] : theme.tiles) {
        for (DerivedLayer& layer : layers) {
            std::erase(layer.neighbours, name);
        }
    }
    if (theme.recipe) {
        ThemeRecipe recipe = *theme.recipe;
        forgetTileArt(recipe.base, name);
        recipe.tiles.erase(name);
        theme.recipe = std::make_shared<const ThemeRecipe>(std::move(recipe));
    }
}

std::string freeRecordName(const Records& records, std::string stem)
{
    std::ranges::replace(stem, ' ', '-');
    const std::vector<std::string> taken = records.names();
    std::string name = stem;
    for (int number = 2; contains(taken, name); ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

} // namespace

Patch changeRecord(const Project& project, RecordPlace place,
                   const std::function<void(const Record&)>& change)
{
    Content content = *project.content;
    const Record record = recordsOf(content, place.list).at(place.index);
    change(record);
    settleCorrections(content, place.list, record.name());
    if (place.list == ContentList::Fields) {
        return reviseField(project, place.index, content.fields.at(place.index)).patch;
    }
    if (place.list == ContentList::Kinds) {
        return changeKind(project, std::move(content), place.index);
    }
    if (place.list == ContentList::Tiles) {
        const auto id = static_cast<TileId>(place.index);
        if (const std::string fault = faultOf(content.tiles[id], project.content->tiles, id);
            !fault.empty()) {
            refuseContentEdit("that " + fault);
        }
    }
    return contentPatch(project, std::move(content));
}

Patch renameRecord(const Project& project, RecordPlace place, const std::string& name)
{
    Content content = *project.content;
    const Records records = recordsOf(content, place.list);
    const std::string old = records.at(place.index).name();
    if (name == old) {
        return {};
    }
    if (place.list == ContentList::Fields) {
        return changeRecord(project, place,
                            [&name](const Record& record) { record.find("name")->set(name); });
    }
    if (trimmed(name).empty() || records.find(name)) {
        refuseContentEdit(trimmed(name).empty() ? "a name cannot be empty"
                                                : describeRecord(place.list, name) + " exists already");
    }
    requireOwnTile(place, old);
    records.at(place.index).find("name")->set(name);
    settleCorrections(content, place.list, old);
    renameReferences(content, place.list, old, name);
    if (place.list == ContentList::Kinds) {
        return renameKind(project, std::move(content), place.index);
    }
    return joined(
        joined(contentPatch(project, std::move(content)), renameUses(project, place.list, old, name)),
        borrowArt(project, place.list, name, old));
}

Patch addField(const Project& project, std::string_view owner)
{
    Content content = *project.content;
    const std::string name = freeRecordName(recordsOf(content, ContentList::Fields), "new-field");
    content.fields.push_back(CustomField{name, FieldType::Text, {std::string{owner}}});
    return contentPatch(project, std::move(content));
}

Patch addRecord(const Project& project, ContentList list, std::optional<int> copied)
{
    if (list == ContentList::Fields && !copied) {
        return addField(project, owners::entity);
    }
    Content content = *project.content;
    const Records records = recordsOf(content, list);
    const std::string original = copied ? records.at(*copied).name() : "";
    const std::string name =
        freeRecordName(records, copied ? original : fmt::format("new-{}", recordNouns[list]));
    records.insert(records.count(), copied);
    const Record record = records.at(records.count() - 1);
    record.find("name")->set(name);
    if (list == ContentList::Kinds) {
        return addKind(project, std::move(content), original);
    }
    if (list == ContentList::Tiles) {
        record.find("glyph")->set(std::string{freeGlyph(project.content->tiles)});
        if (!copied) {
            record.find("walkable")->set(true);
            record.find("opaque")->set(false);
            record.find("color")->set(colorAfter(project.content->tiles.all().back().color));
        }
    }
    return joined(contentPatch(project, std::move(content)),
                  copied ? borrowArt(project, list, name, original) : Patch{});
}

Patch removeRecord(const Project& project, RecordPlace place)
{
    if (place.list == ContentList::Kinds || place.list == ContentList::Fields) {
        return place.list == ContentList::Kinds ? removeKind(project, place.index).patch
                                                : removeField(project, place.index).patch;
    }
    Content content = *project.content;
    const Records records = recordsOf(content, place.list);
    const std::string name = records.at(place.index).name();
    requireOwnTile(place, name);
    const bool isTile = place.list == ContentList::Tiles;
    for (const ContentUse& use : isTile ? usesOf(project, place.list, name) : std::vector<ContentUse>{}) {
        if (use.by == ContentUse::By::Piece) {
            refuseContentEdit(fmt::format("the piece '{}' has that tile; paint over it first", use.name));
        }
    }
    records.erase(place.index);
    settleCorrections(content, place.list, name);
    const auto inDressing = [&](Dressing& dressing) { followInDressing(dressing, place.list, name, {}); };
    const auto inPreset = [&](Preset& preset) { followInPasses(preset, place.list, name, {}); };
    return joined(
        changingEach(project, Overloaded{inDressing, inPreset}, contentPatch(project, std::move(content))),
        isTile ? closeTileGap(project, static_cast<TileId>(place.index)) : Patch{});
}

std::string spriteKeyOf(ContentList list, std::string_view name)
{
    if (list == ContentList::Kinds) {
        return std::string{name};
    }
    const std::optional<EntityKind> kind = entityKindOf(list);
    return kind ? fmt::format("{}/{}", (*kind)->name, name) : "";
}

Patch borrowSprite(const Project& project, const std::string& key, const std::string& source)
{
    Patch patch;
    for (const std::shared_ptr<const Theme>& theme : project.themes) {
        if (const auto frames = theme->entities.find(source);
            frames != theme->entities.end() && key != source) {
            Theme changed = *theme;
            changed.entities[key] = frames->second;
            patch.emplace_back(EditOf<Theme>{theme, std::make_shared<const Theme>(std::move(changed))});
        }
    }
    return patch;
}

Patch redrawTile(const Project& project, const std::string& name, const std::string& source)
{
    return changingEach(project, [&](Theme& theme) {
        forgetTileArt(theme, name);
        shareTileArt(theme, name, source);
    });
}

} // namespace mattock
