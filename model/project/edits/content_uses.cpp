#include "model/project/edits/content_uses.h"

#include "model/game/records/references.h"
#include "model/map/outcome.h"
#include "model/project/edits/document_edits.h"
#include "model/project/edits/dressing_uses.h"
#include "model/project/edits/field_changes.h"
#include "model/project/edits/node_values.h"
#include "model/project/edits/pass_uses.h"

namespace mattock {

namespace {

bool rename(std::string& name, const std::string& from, const std::string& to)
{
    const bool matches = name == from;
    name = matches ? to : name;
    return matches;
}

bool renameIn(Entity& entity, ContentList list, const std::string& from, const std::string& to)
{
    for (const KindField& own : entity.kind->fields) {
        if (own.field->source == contentListNames[list] && entity.values.of(*own.field) == FieldValue{from}) {
            entity.values.set(*own.field, to);
            return true;
        }
    }
    return entityKindOf(list) == entity.kind && rename(entity.type, from, to);
}

bool renameIn(FieldValues& values, ContentList list, const std::string& from, const std::string& to)
{
    // The three parameters are named as the lists are.
    bool found = false;
    if (list == ContentList::Encounters || list == ContentList::Loot || list == ContentList::Scatter) {
        forEachTextOf(contentListNames[list], values,
                      [&](std::string& name) { found = rename(name, from, to) || found; });
    }
    return found;
}

bool renameIn(Preset& preset, ContentList list, const std::string& from, const std::string& to)
{
    bool found = followInPasses(preset, list, from, to) > 0;
    forEachValuesIn(preset, [&](FieldValues& values) { found = renameIn(values, list, from, to) || found; });
    return found;
}

bool renameIn(Campaign& campaign, const Project& project, ContentList list, const std::string& from,
              const std::string& to)
{
    bool found = list == ContentList::Loadouts && rename(campaign.loadout, from, to);
    found = followInPasses(campaign, project, list, from, to) > 0 || found;
    for (CampaignStage& stage : campaign.stages) {
        found = renameIn(stage.overrides, list, from, to) || found;
    }
    for (Land& land : campaign.lands) {
        found = renameIn(land.overrides, list, from, to) || found;
    }
    if (campaign.village && (list == ContentList::Items || list == ContentList::Companions)) {
        Services& services = campaign.village->services;
        for (std::string& name : list == ContentList::Items ? services.wares : services.companions) {
            found = rename(name, from, to) || found;
        }
    }
    return found;
}

bool isUsedIn(const Flow& flow, ContentList list, const std::string& name)
{
    bool found = false;
    forEachHeldIn(flow, [&](Entity entity) {
        found =
            found
            || (list == ContentList::Kinds ? entity.kind->name == name : renameIn(entity, list, name, name));
    });
    return found;
}

std::optional<Point> firstUseIn(const Map& map, ContentList list, const std::string& name,
                                const TileSet& tiles)
{
    if (const std::optional<TileId> tile = list == ContentList::Tiles ? tiles.find(name) : std::nullopt) {
        for (const Point cell : map.bounds()) {
            const Chance* chance = map.chanceAt(cell);
            if (map.tiles[cell] == *tile
                || (chance != nullptr
                    && (chance->otherwise == *tile || contains(possibleTiles(*chance), *tile)))) {
                return cell;
            }
        }
    }
    if (list == ContentList::Kinds) {
        return map.find(EntityKind::unknown(name));
    }
    for (Entity entity : map.entities) {
        if (renameIn(entity, list, name, name)) {
            return entity.at;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<EntityKind> entityKindOf(ContentList list)
{
    static const std::map<ContentList, EntityKind> kinds{
        {ContentList::Monsters, kinds::monster}, {ContentList::Companions, kinds::companion},
        {ContentList::Items, kinds::item},       {ContentList::Traps, kinds::trap},
        {ContentList::Lights, kinds::light},     {ContentList::Decor, kinds::decor}};
    return kinds.contains(list) ? std::optional{kinds.at(list)} : std::nullopt;
}

std::vector<ContentUse> usesOf(const Project& project, ContentList list, const std::string& name)
{
    std::vector<ContentUse> uses;
    for (const Reference& reference : referencesIn(*project.content)) {
        const bool isRepeat =
            !uses.empty() && uses.back().list == reference.userList && uses.back().name == reference.user;
        if (reference.list == list && reference.name == name && !isRepeat) {
            uses.push_back({ContentUse::By::Record, reference.user, reference.userList});
        }
    }
    for (int index = 0; list == ContentList::Kinds && index < countOf(project.content->fields); ++index) {
        if (const CustomField& field = project.content->fields[index]; contains(field.owners, name)) {
            uses.push_back({.name = field.name, .list = ContentList::Fields, .index = index});
        }
    }
    for (const PiecePtr& piece : project.pieces) {
        if (const auto cell = firstUseIn(piece->map, list, name, project.content->tiles)) {
            uses.push_back({.by = ContentUse::By::Piece, .name = piece->name, .cell = cell});
        }
    }
    for (Dressing dressing : project.dressings) {
        if (followInDressing(dressing, list, name, name) > 0) {
            uses.push_back({ContentUse::By::Dressing, dressing.name});
        }
    }
    for (const Flow& flow : project.flows) {
        if (isUsedIn(flow, list, name)) {
            uses.push_back({ContentUse::By::Flow, flow.name});
        }
    }
    for (Preset preset : project.presets) {
        if (renameIn(preset, list, name, name)) {
            uses.push_back({ContentUse::By::Preset, preset.name});
        }
    }
    for (Campaign campaign : project.campaigns) {
        if (renameIn(campaign, project, list, name, name)) {
            uses.push_back({ContentUse::By::Campaign, campaign.name});
        }
    }
    return uses;
}

std::vector<ContentUse> usesOfField(const Project& project, int index)
{
    const CustomField& field = project.content->fields.at(index);
    std::vector<ContentUse> uses;
    for (const CustomKind& kind : project.content->customKinds) {
        if (contains(field.owners, kind.name)) {
            uses.push_back({ContentUse::By::Record, kind.name, ContentList::Kinds});
        }
    }
    for (const Tile& tile : project.content->tiles.all()) {
        if (field.belongsTo(owners::tile) && tile.fields.contains(field.name)) {
            uses.push_back({ContentUse::By::Record, tile.name, ContentList::Tiles});
        }
    }
    for (const PiecePtr& piece : project.pieces) {
        bool isNoted = false;
        forEachValueIn(*piece, field, [&](const FieldValue& /*value*/, std::optional<Point> cell) {
            if (!std::exchange(isNoted, true)) {
                uses.push_back({.by = ContentUse::By::Piece, .name = piece->name, .cell = cell});
            }
        });
    }
    for (const Flow& flow : project.flows) {
        if (!valuesIn(flow, field).empty()) {
            uses.push_back({ContentUse::By::Flow, flow.name});
        }
    }
    return uses;
}

Patch renameUses(const Project& project, ContentList list, const std::string& from, const std::string& to)
{
    const auto inPiece = [&](Piece& piece) {
        for (Entity& entity : piece.map.entities) {
            renameIn(entity, list, from, to);
        }
    };
    const auto inPreset = [&](Preset& preset) { renameIn(preset, list, from, to); };
    const auto inCampaign = [&](Campaign& campaign) { renameIn(campaign, project, list, from, to); };
    const auto inDressing = [&](Dressing& dressing) { followInDressing(dressing, list, from, to); };
    const auto inFlow = [&](Flow& flow) {
        forEachHeldIn(flow, [&](Entity& entity) { renameIn(entity, list, from, to); });
    };
    return changingEach(project, Overloaded{inPiece, inDressing, inFlow, inPreset, inCampaign});
}

} // namespace mattock
