#include "model/exchange/objects/map_objects.h"

#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/exchange/objects/memo.h"
#include "model/files/maps/entity_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/text.h"

#include <algorithm>

namespace mattock {

namespace {

std::string ownPropertiesOf(const EntityKind& kind)
{
    if (kind->isUnknown) {
        return std::string{ownUnknownProperties};
    }
    if (kind->isCustom) {
        return std::string{ownKindProperties};
    }
    std::string names{kind == kinds::joint ? ownJointProperties : ownEntityProperties};
    names += kind->hasFacing ? " facing" : "";
    for (const KindField& own : kind->fields) {
        names += ' ' + own.field->name.substr(0, own.field->name.find('.'));
    }
    return names;
}

QRectF areaOf(Rect cells)
{
    return QRect{cells.x, cells.y, cells.width, cells.height};
}

Properties propertiesOf(const Room& room)
{
    JsonObject object;
    object.add("role", roomRoleNames[room.role])
        .addIf(!room.node.empty(), "node", room.node)
        .addIf(!room.piece.empty(), "piece", room.piece)
        .addIf(!room.piece.empty(), "orientation", room.orientation.code)
        .addIf(!room.tags.empty(), "tags", JsonList::of(room.tags).line())
        .addIf(room.inside.has_value(), "inside", JsonText::orNull(room.inside));
    return flattened(object.line(), room.fields, ownRoomProperties);
}

Properties propertiesOf(const Chance& chance, const TileSet& tiles)
{
    return flattened(JsonObject{}
                         .add("outcomes", writeOutcomes(chance, tiles))
                         .addIf(chance.group != noGroup, "group", chance.group)
                         .line(),
                     {}, ownChanceProperties);
}

} // namespace

bool isAreaType(std::string_view type)
{
    return contains(std::array{"room", "region", "chance"}, lowered(type));
}

std::string objectTypeOf(const KindDefinition& kind)
{
    return kind.isCustom && isAreaType(kind.name) ? "mattock." + kind.name : kind.name;
}

PropertyFields propertyFieldsOf(const Definitions& definitions, const EntityKind& kind)
{
    PropertyFields own = propertyFieldsOf(definitions, kind->name, ownPropertiesOf(kind));
    if (kind->hasFacing) {
        CustomField facing{"facing", FieldType::Choice, {"mattock"}};
        facing.choices = compassNames.all();
        facing.defaultValue = std::string{compassNames[Side::Down]};
        own.insert(own.begin(), {facing.name, facing});
    }
    return own;
}

PropertyFields propertyFieldsOf(const Definitions& definitions, const MapObject& object)
{
    if (object.entity != nullptr) {
        return propertyFieldsOf(definitions, object.entity->kind);
    }
    if (object.type == "room") {
        return propertyFieldsOf(definitions, owners::piece, ownRoomProperties);
    }
    return object.type == "region" ? propertyFieldsOf(definitions, owners::region, ownRegionProperties)
                                   : PropertyFields{};
}

std::vector<MapObject> objectsOf(const MapExport& job)
{
    const Level& level = job.level;
    const Concealment concealment = job.concealment();
    const Map& map = level.map;
    std::vector entities = transformed(map.entities, [](const Entity& entity) { return &entity; });
    std::ranges::sort(entities, {}, [](const Entity* entity) { return std::pair{entity->kind, entity}; });
    std::vector<MapObject> objects;
    objects.reserve(entities.size() + level.rooms.size() + map.regions.size() + map.chances.size());
    std::map<std::string, Memo<Entity, Properties>> byType;
    for (const Entity* entity : entities) {
        Entity anywhere = *entity;
        anywhere.at = {};
        const Properties& properties = byType[entity->type].valueFor(anywhere, [&] {
            return flattened(writeEntity(anywhere), anywhere.fields, ownPropertiesOf(anywhere.kind));
        });
        const std::span<const Sprite> frames =
            isProp(*entity, job.themes)
                ? std::span<const Sprite>{}
                : framesInPlace(themeOf(*entity, map.art, job.themes), *entity, map.tiles, level.tileSet);
        objects.push_back({objectTypeOf(*entity->kind), entity->type, areaOf(entity->footprint()), properties,
                           frames.empty() || concealment.hides(*entity) ? noSprite : frames.front()});
        objects.back().entity = entity;
        objects.back().frames = frames;
    }
    for (const Room& room : level.rooms) {
        objects.push_back({"room", room.piece, areaOf(room.bounds), propertiesOf(room)});
    }
    for (const NamedRegion& region : map.regions) {
        JsonObject own;
        writeNoScatter(own.add("name", region.name), region.noScatter);
        objects.push_back({"region", region.name, areaOf(region.bounds),
                           flattened(own.line(), region.fields, ownRegionProperties)});
    }
    for (const ChanceCell& cell : map.chances) {
        objects.push_back(
            {"chance", {}, areaOf(Rect::at(cell.at)), propertiesOf(cell.chance, level.tileSet)});
    }
    return objects;
}

} // namespace mattock
