#include "model/art/concealment.h"

#include "model/map/art_refitting.h"
#include "model/map/wide_doors.h"

namespace mattock {

Concealment::Concealment(const Map& map, const TileSet& tiles, const Definitions* definitions)
    : m_map{map}, m_definitions{definitions}
{
    for (const Entity& entity : map.entities) {
        if (definitions != nullptr && entity.kind == kinds::secret) {
            const Rect door = doorAt(map.tiles, entity.at, tiles);
            std::ranges::copy(door, std::inserter(m_secrets, m_secrets.end()));
        }
    }
    if (!m_secrets.empty()) {
        m_walledUp.tiles = map.tiles;
        m_walledUp.floors = map.floors;
        m_walledUp.art = map.art;
        std::ranges::copy_if(map.entities, std::back_inserter(m_walledUp.entities),
                             [this](const Entity& entity) { return !hides(entity); });
    }
    for (const Point cell : m_secrets) {
        m_walledUp.tiles[cell] = TileId::Wall;
        m_walledUp.floors[cell] = FloorStyle::Plain;
        refitArt(m_walledUp.art, map.tiles, cell, TileId::Wall, tiles);
    }
}

bool Concealment::hides(const Entity& entity) const
{
    if (m_definitions == nullptr) {
        return false;
    }
    return entity.kind->isEditorMark || m_definitions->isHidden(entity) || m_secrets.contains(entity.at);
}

Map Concealment::visible() const
{
    Map map;
    map.tiles = cells().tiles;
    map.floors = cells().floors;
    map.art = cells().art;
    std::ranges::copy_if(m_map.entities, std::back_inserter(map.entities),
                         [this](const Entity& entity) { return !hides(entity); });
    return map;
}

} // namespace mattock
