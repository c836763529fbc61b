#include "model/formats/maps/object_placement.h"

#include "model/formats/limit_checks.h"
#include "model/formats/map_extras_json.h"
#include "model/formats/map_json.h"
#include "model/formats/maps/memo.h"
#include "model/level/spawning.h"
#include "model/limits.h"
#include "model/text.h"

#include <fmt/format.h>

#include <cmath>

namespace mattock {

namespace {

int cellOf(double position)
{
    // Unlike `clamp`, these also bound the NaN that sums of huge numbers give.
    return static_cast<int>(
        std::floor(std::fmin(std::fmax(position, -limits::statistic), limits::statistic)));
}

/// The cells whose middles an object covers, or else the one that it lies in.
Rect cellsOf(const QRectF& area)
{
    const Point first{cellOf(area.left() + 0.5), cellOf(area.top() + 0.5)};
    const Rect cells{first.x, first.y, cellOf(area.right() + 0.5) - first.x,
                     cellOf(area.bottom() + 0.5) - first.y};
    return cells.empty() ? Rect::at({cellOf(area.center().x()), cellOf(area.center().y())}) : cells;
}

class Placer {
public:
    Placer(const Glossary& glossary, bool areOurs, FoundMap& found)
        : m_glossary{glossary},
          m_content{glossary.source().content},
          m_areOurs{areOurs},
          m_name{found.name},
          m_level{found.level}
    {
    }

    void place(const MapObject& object)
    {
        const Rect cells = cellsOf(object.area).intersected(m_level.map.bounds());
        const std::string kind = m_glossary.rules().find(object.type) == nullptr ? lowered(object.type) : "";
        checkEntityCount(m_level.map.entities.size());
        checkChanceCount(kind == "chance" ? m_level.map.chances.size() + cells.size().area() : 0);
        try {
            if (cells.empty()) {
                skip(object, "it lies outside the map");
            } else if (kind == "room") {
                m_level.rooms.push_back(
                    readRoom(nested({}, object.properties, ownRoomProperties), cells, m_content));
            } else if (kind == "region") {
                const JsonNode node = nested({}, object.properties, ownRegionProperties);
                m_level.map.regions.push_back({trimmed(object.name).empty() ? kind : object.name, cells,
                                               readFieldValues(node, m_content)});
            } else if (kind == "chance") {
                placeChance(object, cells);
            } else {
                placeByMeaning(object, cells);
            }
        } catch (const Failure& failure) {
            skip(object, fmt::format("among its properties, {}", failure.what()));
        }
    }

private:
    void skip(const MapObject& object, const std::string& reason) const
    {
        const std::string& name = object.type.empty() ? object.name : object.type;
        const Point cell = cellsOf(object.area).corner();
        m_glossary.source().warn(fmt::format("skipped the object {}at cell {},{}: {}",
                                             name.empty() ? "" : '\'' + name + "' ", cell.x, cell.y, reason),
                                 object.line, m_name);
    }

    /// Where its roll gives no outcome, each cell keeps the tile that it has.
    void placeChance(const MapObject& object, Rect cells)
    {
        const TileSet& tiles = m_level.tileSet;
        Chance chance = readChance(nested(JsonObject{}.add("else", tiles[TileId::Void].name),
                                          object.properties, ownChanceProperties),
                                   tiles);
        for (const Point cell : cells) {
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

    const std::optional<Meaning>& meaningOf(const std::string& key)
    {
        const auto [known, isNew] = m_meanings.try_emplace(key);
        if (isNew && !key.empty()) {
            const Meaning* given = m_glossary.rules().find(key);
            const auto kind = m_areOurs ? entityKindNames.find(lowered(key)) : std::nullopt;
            known->second = kind ? Meaning::of(*kind) : meaningOfWord(key, m_content);
            known->second = given != nullptr ? *given : known->second;
            m_glossary.note({key, fmt::format("object '{}'", key)}, known->second);
        }
        return known->second;
    }

    void placeByMeaning(const MapObject& object, Rect cells)
    {
        const std::string key = keyOf(object);
        const std::optional<Meaning>& meaning = meaningOf(key);
        if (!meaning) {
            skip(object, key.empty() ? "it has no type"
                                     : "its type is unknown; say what it is with " + mapOption(key, "decor"));
        } else if (meaning->entity) {
            placeEntity(object, *meaning->entity, cells);
        } else {
            m_level.map.tiles.fill(cells, meaning->tile);
        }
    }

    /// A rule has the last word on the type. Otherwise a property gives it, or a name that the content knows.
    std::string typeOf(const MapObject& object, const Entity& model) const
    {
        const std::string given = textOf(object.properties, "type");
        if (model.kind == EntityKind::Joint && model.type.empty()) {
            return given.empty() && !object.type.empty() ? object.name : given;
        }
        if (m_areOurs && (!given.empty() || object.name.empty())) {
            return given.empty() || !model.type.empty() ? model.type : given;
        }
        const auto named = meaningOfWord(given.empty() ? object.name : given, m_content);
        const bool isRuled = !model.type.empty() && m_glossary.rules().find(keyOf(object)) != nullptr;
        if (!isRuled && named && named->entity && named->entity->kind == model.kind
            && !named->entity->type.empty()) {
            return named->entity->type;
        }
        const bool isOnlyAKind = model.type.empty() || entityKindNames.find(dashed(keyOf(object)));
        return isOnlyAKind && !given.empty() ? given : model.type;
    }

    void placeEntity(const MapObject& object, const Entity& model, Rect cells)
    {
        Properties properties = object.properties;
        properties["type"] = typeOf(object, model);
        if (model.kind != EntityKind::Joint) {
            properties.try_emplace("key", static_cast<double>(model.key));
        }
        Entity entity = m_entities[{model.kind, textOf(properties, "type")}].valueFor(properties, [&] {
            const JsonNode node =
                nested(JsonObject{}.add("kind", entityKindNames[model.kind]).add("x", 0).add("y", 0),
                       properties, ownPropertiesOf(model.kind));
            return readEntity(node, m_level.map.bounds(), m_content);
        });
        entity.at = entity.stats.giant ? cells.corner() : cells.centre();
        if (const std::string missing = missingContent(entity, m_content); !m_areOurs && !missing.empty()) {
            skip(object, "the content has no " + missing);
        } else if (entity.kind == EntityKind::Joint) {
            checkEntityCount(m_level.map.entities.size() + cells.size().area());
            for (const Point cell : cells) {
                m_level.map.entities.emplace_back(entity).at = cell;
            }
        } else {
            m_level.map.entities.push_back(std::move(entity));
        }
    }

    const Glossary& m_glossary;
    const Content& m_content;
    bool m_areOurs;
    const std::string& m_name;
    Level& m_level;
    std::map<std::string, std::optional<Meaning>> m_meanings;
    std::map<std::pair<EntityKind, std::string>, Memo<Properties, Entity>> m_entities;
};

/// Links count rooms by their order, which an edit in another tool may have upset.
void placeLinks(const MapSource& source, FoundMap& found)
{
    Level& level = found.level;
    const auto touches = [&level](const Link& link, RoomIndex room) {
        return level.rooms[room].bounds.grown(1).intersects(Rect::spanning(link.cells));
    };
    try {
        level.links = found.links ? readLinks(*found.links, level) : std::vector<Link>{};
        if (std::ranges::all_of(level.links, [&](const Link& link) {
                return touches(link, link.from) && touches(link, link.to);
            })) {
            return;
        }
    } catch (const Failure& failure) {
        source.warn(std::string{"among the map's properties, "} + failure.what(), 0, found.name);
    }
    level.links.clear();
    source.warn("the links no longer fit the rooms, so they were left out", 0, found.name);
}

} // namespace

void placeObjects(const std::function<void(const ObjectSink&)>& read, const Glossary& glossary, bool areOurs,
                  FoundMap& found)
{
    Placer placer{glossary, areOurs, found};
    read([&placer](const MapObject& object) { placer.place(object); });
    placeLinks(glossary.source(), found);
}

} // namespace mattock
