#pragma once

#include "model/map/level.h"

#include <map>

namespace mattock {

/// How many of each of the designer's own kinds a level and its rooms hold, against the kinds' limits.
class KindTally {
public:
    /// Counts those that are there already.
    explicit KindTally(const Level& level);

    bool isLevelFull(const KindDefinition& kind) const;
    /// A hallway never is.
    bool isRoomFull(const KindDefinition& kind, RoomIndex room) const;
    void addToLevel(const KindDefinition& kind) { ++m_counts[kind.name].inLevel; }
    void addToRoom(const KindDefinition& kind, RoomIndex room) { ++m_counts[kind.name].inRoom[room]; }

private:
    struct Counts {
        int inLevel = 0;
        std::map<RoomIndex, int> inRoom;
    };

    std::map<std::string, Counts> m_counts;
};

} // namespace mattock
