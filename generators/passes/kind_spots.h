#pragma once

#include "generators/core/draft.h"

#include <set>

namespace mattock {

/// One way for an entity to lie.
struct KindSpot {
    Rect cells;
    /// Its own cells, but for one that hangs on a wall: the row of floor before it.
    Rect floor;
    /// Away from the wall, or through the door.
    Side facing = Side::Down;
};

/// One of the designer's own kinds, as it lies on that spot.
Entity entityOn(const KindSpot& spot, const EntityKind& kind);

/// Knows where in a level an entity of the designer's own fits, as more and more of them are put there.
class KindSpots {
public:
    explicit KindSpots(const Draft& draft);

    /// The spot round `cell` for one that looks that way, if it is free and the sort of place that is asked
    /// for.
    std::optional<KindSpot> find(const KindDefinition& kind, ScatterPlace place, Point cell,
                                 Side facing) const;
    void take(const KindDefinition& kind, const KindSpot& spot);

    /// The spot of an entity of any kind, just as it lies and looks, if that is free. It may stand on
    /// `alsoOn` though that is no tile to scatter on.
    std::optional<KindSpot> spotOf(const Entity& entity, std::optional<TileId> alsoOn) const;
    /// Only one that has a front keeps the floor before it clear, so others can stand in rows.
    void take(const Entity& entity, const KindSpot& spot);

private:
    std::optional<KindSpot> findOnFloor(const KindDefinition& kind, ScatterPlace place, KindSpot spot) const;
    std::optional<KindSpot> findOnWall(ScatterPlace place, KindSpot spot, int depth) const;
    std::optional<KindSpot> findOnDoor(KindSpot spot) const;
    bool isPlace(ScatterPlace place, Rect floor, Side facing) const;
    bool canBeBlocked(Rect cells) const;
    void cover(const KindDefinition& kind, Rect cells);
    bool leavesNoPocket(const Entity& solid) const;

    const Tile& tileAt(Point cell) const;
    bool isWall(Rect cells) const;
    bool isDoor(Rect cells) const;

    const Level& m_level;
    const Mask& m_doorways;
    /// Floor that may be scattered on, whether or not something has been.
    Mask m_floor;
    /// The cells of any tile that no entity covers.
    Mask m_bare;
    /// Walkable, and under nothing solid.
    Mask m_open;
    /// Nothing solid may go here, since something is used from it.
    Mask m_approaches;
    /// They pass for wall, and nothing must give them away.
    std::set<Point> m_secretDoors;
};

} // namespace mattock
