#include "runtime/core/level_state.h"

#include "model/art/frame_timing.h"
#include "model/map/wide_doors.h"
#include "runtime/core/made_level.h"
#include "runtime/include/mattock.h"

namespace mattock {

int frameAmong(const std::vector<int>& frames, const std::vector<int>& milliseconds, double seconds)
{
    // A game's clock may hold anything. Beyond some years, its frames could not be counted.
    constexpr double longest = 5e8;
    const double time = seconds > 0 && seconds < longest ? seconds : 0;
    return frames.empty() ? noNumber : frames[frameNumberAt(countOf(frames), milliseconds, time)];
}

LevelState::LevelState(const Level& level, const ArtFile& art)
    : m_level{level}, m_art{art}, m_opaque{level.opaque()}, m_passable{level.passable()}, m_layers{art.layers}
{
    for (const NumberedDoor& door : art.doors) {
        m_doors[door.opened.at] = &door;
    }
    for (int index = 0; const NumberedEntity& numbered : art.entities) {
        const Entity& entity = level.map.entities[numbered.index];
        if (numbered.door) {
            m_opaque[entity.at] = level.tileSet[TileId::Wall].opaque;
        }
        if (numbered.isHidden) {
            m_hidden.insert(index);
        }
        if (entity.kind == kinds::lock || entity.kind == kinds::gate) {
            m_locked.insert(entity.at);
        }
        ++index;
    }
    for (const NumberedAnimation& animation : art.animations) {
        const auto first = static_cast<std::size_t>(animation.frames.at(0));
        m_animations.resize(std::max(m_animations.size(), first + 1));
        m_animations[first] = &animation;
    }
}

int LevelState::flagsAt(Point cell) const
{
    const TileId tile = m_level.map.tiles.valueOr(cell, TileId::Void);
    const bool isOpaque = m_opaque.valueOr(cell, true);
    const auto when = [](bool holds, int flag) { return holds ? flag : 0; };
    int flags = when(!m_passable.valueOr(cell, false), MATTOCK_BLOCKED) | when(isOpaque, MATTOCK_OPAQUE)
                | when(m_level.tileSet[tile].walkable, MATTOCK_WALKABLE)
                | when(tile == TileId::Void, MATTOCK_VOID);
    if (tile == TileId::Door) {
        flags |= (m_doors.contains(cell) ? MATTOCK_DOOR : MATTOCK_SECRET)
                 | when(!m_openDoors.contains(cell), MATTOCK_BLOCKED)
                 | when(m_locked.contains(cell), MATTOCK_LOCKED);
    }
    return flags;
}

std::vector<Point> LevelState::doors() const
{
    return transformed(m_doors, [](const auto& entry) { return entry.first; });
}

void LevelState::show(const NumberedCell& cell)
{
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        m_layers[layer][cell.at] = cell.layers[layer];
    }
}

bool LevelState::setDoor(Point cell, bool isOpen)
{
    if (m_level.map.tiles.valueOr(cell, TileId::Void) != TileId::Door) {
        return false;
    }
    if (!m_doors.contains(cell)) {
        reveal(cell);
    }
    for (const Point part : doorAt(m_level.map.tiles, cell, m_level.tileSet)) {
        m_opaque[part] = !isOpen && m_level.tileSet[TileId::Door].opaque;
        if (isOpen) {
            m_openDoors.insert(part);
        } else {
            m_openDoors.erase(part);
        }
        if (const auto door = m_doors.find(part); door != m_doors.end()) {
            show(isOpen ? door->second->opened : NumberedCell{part, door->second->shutLayers});
        }
    }
    m_light.forget();
    return true;
}

bool LevelState::revealEntitiesAt(Point cell)
{
    const auto isThere = [&](int index) {
        return m_level.map.entities[m_art.entities[index].index].at == cell;
    };
    for (const int index : m_hidden) {
        if (const NumberedEntity& entity = m_art.entities[index]; entity.door && isThere(index)) {
            m_doors[cell] = &*entity.door;
            m_opaque[cell] = m_level.tileSet[TileId::Door].opaque;
            m_light.forget();
            for (const NumberedCell& found : entity.found) {
                // A door beside it may stand open.
                if (!m_openDoors.contains(found.at)) {
                    show(found);
                }
            }
        }
    }
    return std::erase_if(m_hidden, isThere) > 0;
}

bool LevelState::reveal(Point cell)
{
    bool wasHidden = false;
    for (const Point part :
         m_opaque.contains(cell) ? doorAt(m_level.map.tiles, cell, m_level.tileSet) : Rect{}) {
        wasHidden = revealEntitiesAt(part) || wasHidden;
    }
    return wasHidden;
}

int LevelState::spriteAt(int layer, Point cell, double seconds) const
{
    const int sprite =
        layer >= 0 && layer < countOf(m_layers) ? m_layers[layer].valueOr(cell, noNumber) : noNumber;
    const NumberedAnimation* animation =
        sprite >= 0 && sprite < countOf(m_animations) ? m_animations[sprite] : nullptr;
    return animation != nullptr ? frameAmong(animation->frames, animation->milliseconds, seconds) : sprite;
}

const Picture& LevelState::light()
{
    return m_light.get([this] { return cellLightOf(m_level, m_opaque); });
}

} // namespace mattock
