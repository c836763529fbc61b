#include "generators/passes/kind_tally.h"

#include "model/collections.h"

namespace mattock {

KindTally::KindTally(const Level& level)
{
    for (const Entity& entity : level.map.entities) {
        if (!entity.kind->isCustom) {
            continue;
        }
        addToLevel(*entity.kind);
        // A wall or a door may be shared, and then either room may have brought what is on it.
        const bool mayBeShared = !level.isOpen(entity.at) || level.map.tiles[entity.at] == TileId::Door;
        for (RoomIndex room = 0; entity.kind->mostInPiece && room < countOf(level.rooms); ++room) {
            if (level.rooms[room].bounds.contains(entity.at)
                && (mayBeShared || level.owners[entity.at] == room)) {
                addToRoom(*entity.kind, room);
            }
        }
    }
}

bool KindTally::isLevelFull(const KindDefinition& kind) const
{
    if (!kind.mostInLevel) {
        return false;
    }
    const auto counts = m_counts.find(kind.name);
    return (counts != m_counts.end() ? counts->second.inLevel : 0) >= *kind.mostInLevel;
}

bool KindTally::isRoomFull(const KindDefinition& kind, RoomIndex room) const
{
    if (!kind.mostInPiece || room == noRoom) {
        return false;
    }
    const auto counts = m_counts.find(kind.name);
    const bool holdsAny = counts != m_counts.end() && counts->second.inRoom.contains(room);
    return (holdsAny ? counts->second.inRoom.at(room) : 0) >= *kind.mostInPiece;
}

} // namespace mattock
