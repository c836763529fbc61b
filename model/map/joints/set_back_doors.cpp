#include "model/map/joints/set_back_doors.h"

#include "model/map/footing.h"
#include "model/map/joints/outline.h"

namespace mattock {

namespace {

class PassageFinder {
public:
    PassageFinder(const RoomCells& room, const Map& painted)
        : m_room{room}, m_roomsOwn{maskWhere(painted.tiles, [](TileId tile) { return tile == TileId::Void; })}
    {
        subtract(m_roomsOwn, outsideOf(painted.tiles));
        for (const Entity& entity : painted.entities) {
            if (entity.kind != kinds::joint) {
                m_roomsOwn.fill(cellsHeldBy(entity, room.walkable), true);
            }
        }
    }

    /// The run of doors that starts at `first` and faces `side`, if it has floor behind and wall at each end.
    std::optional<Joint> doorsFrom(Point first, Side side) const
    {
        const Joint lane{Rect::at(first), side};
        int width = 0;
        for (Point cell = first; m_room.isDoor(cell) && m_room.isOpen(cell - stepTo(side));
             cell = cell + lane.along()) {
            ++width;
        }
        const bool isFramed =
            m_room.isSolid(first - lane.along()) && m_room.isSolid(first + lane.along() * width);
        return width > 0 && isFramed ? std::optional{lane.part(lane.offset(), width)} : std::nullopt;
    }

    /// `doors` grown outward row by row until they meet the open outside; nothing if they never do.
    std::optional<Joint> withPassage(Joint doors) const
    {
        const Point out = stepTo(doors.side);
        for (Rect row = doors.cells.moved(out);; row = row.moved(out)) {
            const Point before = row.corner() - doors.along();
            const Point after = row.corner() + doors.along() * doors.width();
            if (std::ranges::all_of(row, [this](Point cell) { return m_room.isOutside(cell); })) {
                if (!isWallNear(before, doors.along() * -1) || !isWallNear(after, doors.along())) {
                    return doors;
                }
            } else if (m_room.isOpen(before) || m_room.isOpen(after)
                       || !std::ranges::all_of(row, [&](Point cell) { return leadsOn(cell, out); })) {
                return std::nullopt;
            }
            doors.cells = doors.cells.united(row);
        }
    }

private:
    /// Void counts as a notch in the wall if it is at most a cell wider than the door on either hand.
    bool isWallNear(Point cell, Point step) const
    {
        return m_room.isSolid(cell) || (m_room.isOutside(cell) && m_room.isSolid(cell + step));
    }

    /// Floor that ends in a wall is a closet.
    bool leadsOn(Point cell, Point out) const
    {
        const bool followsFloor = m_room.isOpen(cell - out) && !m_room.isDoor(cell - out);
        return m_room.isOutside(cell)
               || (!m_roomsOwn[cell]
                   && (m_room.isOpen(cell) ? !m_room.isDoor(cell)
                                           : isPlainWall(m_room.tiles[cell]) && !followsFloor));
    }

    const RoomCells& m_room;
    /// Courtyards, and the cells on which an entity is painted.
    Mask m_roomsOwn;
};

} // namespace

std::vector<Joint> setBackDoors(const RoomCells& room, const Map& painted)
{
    const PassageFinder finder{room, painted};
    std::vector<Joint> found;
    for (const Point cell : room.tiles.bounds()) {
        std::optional<Joint> shortest;
        for (const Side side :
             room.isDoor(cell) ? std::span<const Side>{allSides} : std::span<const Side>{}) {
            const auto doors = finder.doorsFrom(cell, side);
            const auto joint = doors ? finder.withPassage(*doors) : std::nullopt;
            if (joint && (!shortest || joint->depth() < shortest->depth())) {
                shortest = joint;
            }
        }
        // Two passages that cross in a thick corner would join their doors behind the room's back.
        const auto crosses = [own = shortest.value_or(Joint{})](const Joint& other) {
            return other.framed().intersects(own.cells) || other.cells.intersects(own.framed());
        };
        if (shortest && shortest->depth() > 1 && std::ranges::none_of(found, crosses)) {
            found.push_back(*shortest);
        }
    }
    return found;
}

} // namespace mattock
