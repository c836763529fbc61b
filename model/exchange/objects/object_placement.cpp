#include "model/exchange/objects/object_placement.h"

#include "model/exchange/objects/object_entities.h"
#include "model/exchange/objects/object_kinds.h"
#include "model/exchange/objects/object_links.h"
#include "model/exchange/objects/object_references.h"
#include "model/exchange/objects/own_entities.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/files/json/limit_checks.h"
#include "model/files/maps/entity_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/text.h"

#include <fmt/format.h>

namespace mattock {

namespace {

class Placer {
public:
    Placer(const Glossary& glossary, bool areOurs, FoundMap& found)
        : m_glossary{glossary},
          m_content{glossary.source().content},
          m_areOurs{areOurs},
          m_name{found.name},
          m_found{found},
          m_level{found.level},
          m_kinds{glossary, areOurs, found},
          m_entities{glossary, areOurs}
    {
        m_references.want(found.properties);
        m_references.addHolder(Holder::Map, 0, found.properties);
    }

    const Entity* take(const MapObject& object)
    {
        const std::vector<Entity>& entities = m_level.map.entities;
        const std::size_t before = entities.size();
        m_references.want(object.properties);
        if (mayBeAValue(object)) {
            checkEntityCount(m_shapes.size());
            m_shapes.push_back(object);
        } else {
            place(object);
        }
        return entities.size() > before ? &entities.back() : nullptr;
    }

    /// Settles what depends on whether an object is referred to.
    void finish()
    {
        for (const MapObject& shape : m_shapes) {
            if (m_references.isWanted(shape)) {
                m_references.addShape(shape);
            } else if (isOurShape(shape)) {
                skip(shape, "no property refers to it");
            } else {
                place(shape);
            }
        }
        for (const MapObject& object : m_painted) {
            const std::string key = keyOf(object);
            if (!object.properties.empty() || m_references.isWanted(object) || m_kinds.ownKindFor(key)) {
                if (const std::optional<EntityKind> kind = m_kinds.kindFor(key)) {
                    addEntity(object, ownEntityOf(object, key, *kind, m_glossary, m_areOurs, m_found));
                }
            }
        }
        m_links.number(m_glossary.source(), m_found);
        m_references.resolve(m_glossary.source(), m_areOurs, m_found);
        m_kinds.finish();
    }

private:
    using Holder = ObjectReferences::Holder;

    static bool isOurShape(const MapObject& object)
    {
        return object.type == pointShapeType || object.type == routeShapeType;
    }

    /// A point or a path that says nothing but where it is.
    bool mayBeAValue(const MapObject& object)
    {
        if (isOurShape(object)) {
            return true;
        }
        if (!object.isPath && !(object.area.isNull() && object.type.empty())) {
            return false;
        }
        const std::string key = keyOf(object);
        return key.empty()
               || (object.properties.empty() && !isAreaType(object.type) && !m_kinds.meaningOf(key));
    }

    /// `room`, `region` or `chance` for those objects, unless a rule or a kind has taken the name.
    std::string areaTypeOf(const MapObject& object) const
    {
        const bool isTaken = m_glossary.rules().find(object.type) != nullptr
                             || (!m_areOurs && findNamed(m_content.customKinds, object.type) != nullptr);
        return isTaken ? "" : lowered(object.type);
    }

    void addEntity(const MapObject& object, Entity entity)
    {
        m_references.addEntity(object, m_level.map.entities.size());
        m_level.map.entities.push_back(std::move(entity));
    }

    void place(const MapObject& object)
    {
        const Rect cells = cellsOf(object.area).intersected(m_level.map.bounds());
        const std::string kind = areaTypeOf(object);
        checkEntityCount(m_level.map.entities.size());
        checkChanceCount(kind == "chance" ? m_level.map.chances.size() + cells.size().area() : 0);
        try {
            if (cells.empty()) {
                skip(object, "it lies outside the map");
            } else if (m_areOurs && object.properties.contains("mattock.kind")) {
                const JsonNode node = nested(JsonObject{}.add("x", cells.x).add("y", cells.y),
                                             object.properties, ownUnknownProperties);
                addEntity(object, readEntity(node, m_level.map.bounds(), m_content));
            } else if (kind == "room") {
                placeRoom(object, cells);
            } else if (kind == "region") {
                placeRegion(object, cells);
            } else if (kind == "chance") {
                placeChance(object, cells);
            } else {
                placeByMeaning(object, cells);
            }
        } catch (const Failure& failure) {
            skip(object, fmt::format("among its properties, {}", failure.what()));
        }
    }

    void skip(const MapObject& object, const std::string& reason, std::string advice = {}) const
    {
        const std::string& name = object.type.empty() ? object.name : object.type;
        const Point cell = cellsOf(object.area).corner();
        m_glossary.source().warnWithOptionAdvice(fmt::format("skipped the object {}at cell {},{}: {}",
                                                             name.empty() ? "" : '\'' + name + "' ", cell.x,
                                                             cell.y, reason),
                                                 std::move(advice), object.line, m_name);
    }

    /// The cells of its true shape, where `block` is the rectangle round that.
    std::vector<Point> cellsCoveredBy(const MapObject& object, Rect block) const
    {
        const Rect bounds = m_level.map.bounds();
        std::vector<Point> cells;
        if (object.outline.isEmpty()) {
            std::ranges::copy(block, std::back_inserter(cells));
        } else if (!object.isLine) {
            cells = cellsInside(object.outline, bounds);
        }
        return cells.empty() ? cellsAlong(object.outline, bounds) : cells;
    }

    void warnIfSquared(const MapObject& object) const
    {
        if (!object.outline.isEmpty()) {
            m_glossary.source().warn(
                fmt::format("a {} is a rectangle, so '{}' became the one round its shape",
                            lowered(object.type), object.name),
                object.line, m_name);
        }
    }

    void placeRoom(const MapObject& object, Rect cells)
    {
        Room room;
        readSuited(m_glossary.source(), object.line, object.properties, ownRoomProperties, !m_areOurs,
                   [&](const Properties& suited) {
                       room = readRoom(nested({}, suited, ownRoomProperties), cells, m_content);
                   });
        m_references.addHolder(Holder::Room, m_level.rooms.size(), object.properties);
        m_level.rooms.push_back(std::move(room));
        warnIfSquared(object);
    }

    void placeRegion(const MapObject& object, Rect cells)
    {
        Properties properties = object.properties;
        std::string name = object.name;
        if (const std::string key = spellingOf(properties, "name", !m_areOurs); name.empty()) {
            name = textOf(properties, key);
            properties.erase(name.empty() ? "name" : key);
        }
        const JsonNode node = nested({}, properties, ownRegionProperties);
        m_level.map.regions.push_back({trimmed(name).empty() ? "region" : name, cells,
                                       readFieldValues(node, m_content, owners::region),
                                       readNoScatter(node)});
        m_references.addHolder(Holder::Region, m_level.map.regions.size() - 1, properties);
        warnIfSquared(object);
    }

    /// Where its roll gives no outcome, each cell keeps the tile that it has.
    void placeChance(const MapObject& object, Rect cells)
    {
        const TileSet& tiles = m_level.tileSet;
        Chance chance = readChance(nested(JsonObject{}.add("else", tiles[TileId::Void].name),
                                          object.properties, ownChanceProperties),
                                   tiles);
        for (const Point cell : cellsCoveredBy(object, cells)) {
            chance.otherwise = m_level.map.tiles[cell];
            m_level.map.setChance(cell, chance);
        }
    }

    /// An object is known by its type, else by its name, else by the number of its tile.
    static std::string keyOf(const MapObject& object)
    {
        if (!object.type.empty() || !object.name.empty()) {
            return object.type.empty() ? object.name : object.type;
        }
        return object.tileNumber == 0 ? "" : std::to_string(object.tileNumber);
    }

    void placeByMeaning(const MapObject& object, Rect cells)
    {
        const std::string key = keyOf(object);
        const bool isNamed = !trimmed(key).empty() && !(object.type.empty() && object.name.empty());
        const std::optional<Meaning> meaning = m_kinds.settle(key, isNamed);
        if (!meaning && object.sprite != noSprite) {
            // It is kept as art.
            return;
        }
        if (!meaning && key.empty()) {
            skip(object, "it has no type");
        } else if (!meaning) {
            skip(object, "its type is unknown", "say what it is with " + mapOption(key, "decor"));
        } else if (meaning->entity && isFreeForm(meaning->entity->kind)) {
            addEntity(object,
                      ownEntityOf(object, key, meaning->entity->kind, m_glossary, m_areOurs, m_found));
        } else if (meaning->entity) {
            placeEntity(object, m_entities.entityOf(object, key, *meaning->entity), cells);
        } else {
            for (const Point cell : cellsCoveredBy(object, cells)) {
                m_level.map.tiles[cell] = meaning->tile;
            }
            if (m_found.declared && m_glossary.rules().find(key) == nullptr) {
                m_painted.push_back(object);
            }
        }
    }

    void placeEntity(const MapObject& object, Entity entity, Rect cells)
    {
        entity.at = entity[fields::giant] ? cells.corner() : cells.centre();
        if (entity.kind == kinds::joint) {
            checkEntityCount(m_level.map.entities.size() + cells.size().area());
            for (const Point cell : cells) {
                entity.at = cell;
                addEntity(object, entity);
            }
        } else {
            if (!m_areOurs && standsOnDoor(entity.kind)) {
                m_level.map.tiles.fill(cells, TileId::Door);
            }
            if (isLinked(entity.kind) || entity.kind == kinds::linkedStairs) {
                const auto key = object.properties.find(spellingOf(object.properties, "key", !m_areOurs));
                m_links.add(object, m_level.map.entities.size(),
                            key == object.properties.end() ? std::nullopt : std::optional{key->second});
            }
            addEntity(object, std::move(entity));
        }
    }

    const Glossary& m_glossary;
    const Content& m_content;
    bool m_areOurs;
    const std::string& m_name;
    FoundMap& m_found;
    Level& m_level;
    ObjectKinds m_kinds;
    ObjectEntities m_entities;
    ObjectLinks m_links;
    ObjectReferences m_references;
    std::vector<MapObject> m_shapes;
    /// Those that became tiles. A cell holds no values and has no id, so some leave an entity as well.
    std::vector<MapObject> m_painted;
};

/// Links and joints count rooms by their order, which an edit in another tool may have upset.
void placeLinks(const MapSource& source, FoundMap& found)
{
    Level& level = found.level;
    const auto touches = [&level](const Link& link, RoomIndex room) {
        return level.rooms[room].bounds.grown(1).intersects(Rect::spanning(link.cells));
    };
    try {
        if (found.links) {
            level.links = readLinks(*found.links, level);
            level.joints = readJoints(*found.links, level, source.content);
        }
        if (std::ranges::all_of(level.links, [&](const Link& link) {
                return touches(link, link.from) && touches(link, link.to);
            })) {
            return;
        }
    } catch (const Failure& failure) {
        source.warn(std::string{"among the map's properties, "} + failure.what(), 0, found.name);
    }
    level.links.clear();
    level.joints.clear();
    source.warn("the links no longer fit the rooms, so they were left out", 0, found.name);
}

} // namespace

void placeObjects(const std::function<void(const ObjectSink&)>& read, const Glossary& glossary, bool areOurs,
                  FoundMap& found)
{
    Placer placer{glossary, areOurs, found};
    read([&placer](const MapObject& object) { return placer.take(object); });
    placer.finish();
    placeLinks(glossary.source(), found);
}

} // namespace mattock
