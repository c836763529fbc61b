#include "generators/passes/stepping_aside.h"

#include "model/grid/regions.h"
#include "model/map/footing.h"
#include "model/map/solids.h"

#include <algorithm>

namespace mattock {

namespace {

/// The floor that an entity has to choose from. Its masks cover the room's bounds alone.
class RoomFloor {
public:
    RoomFloor(const Draft& draft, const Entity& mover, RoomIndex room)
        : m_area{draft.level.rooms[room].bounds}, m_open{m_area.size()}
    {
        const bool isSolid = mover.kind->isSolid;
        Mask taken{m_area.size()};
        for (const Point cell : m_area) {
            m_open[local(cell)] = draft.isOpen(cell) && draft.level.owners[cell] == room;
            taken[local(cell)] = draft.tile(cell) == TileId::Door || (isSolid && draft.doorways[cell]);
        }
        bool isDivided = false;
        for (const Entity& other : draft.level.map.entities) {
            // A thing of the designer's own may be large, and need only shift a little.
            if (&other == &mover && mover.kind->isCustom) {
                continue;
            }
            if (other.kind->isSolid) {
                clearBlockedCells(m_open, other, m_area.corner());
                taken.fill(local(other.footprint()), true);
                isDivided = true;
            } else if (!mayCoverOthers(other) && !mayCoverOthers(mover)) {
                taken.fill(local(other.footprint()), true);
            }
        }
        for (const Entity& marker : isSolid ? std::span{draft.markers} : std::span<const Entity>{}) {
            taken.fill(local(marker.footprint()), true);
        }
        const Regions parts{m_open};
        const int home = parts.at(local(draft.level.rooms[room].inside.value_or(m_area.centre())));
        m_parts = parts.count();
        m_free = parts.maskOf([&](int part) { return !isDivided || home == Regions::none || part == home; });
        subtract(m_free, taken);
    }

    bool isFree(Rect cells) const
    {
        return std::ranges::all_of(local(cells),
                                   [this](Point cell) -> bool { return m_free.valueOr(cell, false); });
    }

    bool isSplitBy(Rect cells) const
    {
        Mask left = m_open;
        left.fill(local(cells), false);
        return Regions{left}.count() != m_parts;
    }

private:
    Point local(Point cell) const { return cell - m_area.corner(); }
    Rect local(Rect cells) const { return cells.moved(m_area.corner() * -1); }

    Rect m_area;
    Mask m_open;
    Mask m_free;
    int m_parts = 0;
};

} // namespace

void stepAside(Draft& draft, Entity& entity)
{
    const RoomIndex index = draft.level.owners[entity.at];
    const Room& room = draft.level.rooms[index];
    const RoomFloor floor{draft, entity, index};
    std::optional<Point> best;
    for (const Point cell : room.bounds) {
        const Rect cells = Rect::at(cell, entity.footprint().size());
        const bool isNearer = !best || squaredLength(cell - entity.at) < squaredLength(*best - entity.at);
        if (isNearer && floor.isFree(cells)
            && !(entity.kind->isSolid
                 && (cells.contains(room.inside.value_or(entity.at)) || floor.isSplitBy(cells)))) {
            best = cell;
        }
    }
    if (!best) {
        throw Misplaced{draft.problemIn(
            index, entity.at, "no-space",
            fmt::format("the {} is in the way, and its room has no free floor for it", entity.kind->name))};
    }
    entity.at = *best;
}

} // namespace mattock
