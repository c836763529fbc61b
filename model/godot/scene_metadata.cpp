#include "model/godot/scene_metadata.h"

#include "model/collections.h"

namespace mattock {

namespace {

std::string godotLegendOf(const Level& level, const SceneText& scene)
{
    return godotDictionary(transformed(tilesUsedIn(level.map), [&](TileId id) {
        const Tile& tile = level.tileSet[id];
        return std::pair{std::string{tile.glyph},
                         godotDictionary({{"tile", godotText(tile.name)},
                                          {"walkable", godotFlag(tile.walkable)},
                                          {"opaque", godotFlag(tile.opaque)},
                                          {"step_damage", std::to_string(tile.stepDamage)},
                                          {"step_turns", std::to_string(tile.stepTurns)},
                                          {"fields", scene.values(tile.fields)}})};
    }));
}

std::string godotRowsOf(const Level& level)
{
    std::vector<std::string> rows;
    rows.reserve(level.map.size().height);
    for (int y = 0; y < level.map.size().height; ++y) {
        std::string glyphs;
        for (const TileId tile : level.map.tiles.row(y)) {
            glyphs += level.tileSet[tile].glyph;
        }
        rows.push_back(godotText(glyphs));
    }
    return godotList(rows);
}

} // namespace

GodotValues metadataOf(const Level& level, const SceneText& scene)
{
    const auto ofLink = [&scene](const Link& link) {
        return scene.values(
            {{"from", link.from}, {"to", link.to}, {"cells", listOf(link.cells)}, {"piece", link.piece}});
    };
    const auto ofJoint = [&scene](const UsedJoint& joint) {
        return godotDictionary({{"room", std::to_string(joint.room)},
                                {"cells", scene.area(joint.cells)},
                                {"name", godotText(joint.name)},
                                {"fields", scene.values(joint.fields)}});
    };
    GodotValues metadata{{"size", scene.size(level.map.size())},
                         {"depth", std::to_string(level.depth)},
                         {"theme", godotText(level.theme)},
                         {"ambient", godotColor(level.ambient)},
                         {"fields", scene.values(level.map.fields)},
                         {"legend", godotLegendOf(level, scene)},
                         {"rows", godotRowsOf(level)},
                         {"links", godotList(transformed(level.links, ofLink))},
                         {"joints", godotList(transformed(level.joints, ofJoint))}};
    if (level.origin) {
        metadata.emplace_back("seed", godotText(level.origin->seed.text()));
    }
    for (const EntityKind& kind : {kinds::start, kinds::exit}) {
        if (const std::optional<Point> cell = level.map.find(kind)) {
            metadata.emplace_back(kind->name, scene.cell(*cell));
        }
    }
    return metadata;
}

GodotValues metadataOf(const Entity& entity, const SceneText& scene)
{
    GodotValues metadata{{"kind", godotText(entity.kind->name)},
                         {"type", godotText(entity.type)},
                         {"id", godotText(entity.id)},
                         {"cell", scene.cell(entity.at)},
                         {"size", scene.size(entity.footprint().size())}};
    if (entity.facing || entity.kind->hasFacing) {
        metadata.emplace_back("facing", godotText(compassNames[entity.facing.value_or(Side::Down)]));
    }
    if (!entity.kind->solidRows.empty()) {
        metadata.emplace_back("orientation", std::to_string(entity.turn.code));
    }
    // Defaults are spelt out, since asking for metadata that is not there is an error in Godot.
    FieldValues own;
    for (const KindField& field : entity.kind->fields) {
        own[field.field->name] = field.field->defaultValue;
    }
    for (const TypedValues::Entry& entry : entity.values.entries()) {
        own[entry.field->name] = entry.value;
    }
    for (const auto& [name, value] : own) {
        if (value != noValue()) {
            std::ranges::replace(metadata.emplace_back(name, scene.value(value)).first, '.', '_');
        }
    }
    metadata.emplace_back("fields", scene.values(entity.fields));
    return metadata;
}

GodotValues metadataOf(const Room& room, const SceneText& scene)
{
    GodotValues metadata{
        {"cells", scene.area(room.bounds)},   {"role", godotText(roomRoleNames[room.role])},
        {"piece", godotText(room.piece)},     {"orientation", std::to_string(room.orientation.code)},
        {"node", godotText(room.node)},       {"tags", scene.value(listOf(room.tags))},
        {"fields", scene.values(room.fields)}};
    if (room.inside) {
        metadata.emplace_back("inside", scene.cell(*room.inside));
    }
    return metadata;
}

GodotValues metadataOf(const NamedRegion& region, const SceneText& scene)
{
    return {{"cells", scene.area(region.bounds)},
            {"name", godotText(region.name)},
            {"fields", scene.values(region.fields)}};
}

} // namespace mattock
