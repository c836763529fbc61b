#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// Decor and population keep to different colours of a chessboard, so neither need know of the other.
constexpr bool belongsTo(Stage stage, Point cell)
{
    return ((cell.x + cell.y) % 2 == 0) == (stage == Stage::Population);
}

/// A square of the map with dice of its own. Scattering patch by patch spreads things evenly, and an edit
/// to one patch moves nothing in any other.
class ScatterPatch {
public:
    /// With an `owner`, it holds only that room's part of the square.
    ScatterPatch(const Draft& draft, Stage stage, std::optional<RoomIndex> owner, Rect area, Rng dice)
        : rng{dice}, m_owners{draft.level.owners}, m_stage{stage}, m_owner{owner}, m_area{area}
    {
    }

    Rect area() const { return m_area; }
    /// Whether a cell is this patch's to fill.
    bool holds(Point cell) const
    {
        return m_area.contains(cell) && m_owners.contains(cell) && (!m_owner || m_owners[cell] == *m_owner);
    }
    /// A random cell of the stage's colour, if it is free.
    std::optional<Point> tryCell(const Mask& free)
    {
        Point cell = rng.cellIn(m_area);
        cell.x ^= belongsTo(m_stage, cell) ? 0 : 1;
        return holds(cell) && free[cell] ? std::optional{cell} : std::nullopt;
    }

    Rng rng;

private:
    const Grid<RoomIndex>& m_owners;
    Stage m_stage;
    std::optional<RoomIndex> m_owner;
    Rect m_area;
};

/// Calls `visit` for each patch of an even `side`. `purpose` keeps one use of a stage's dice from another.
template <class Visit>
void forEachPatch(const Draft& draft, Stage stage, std::string_view purpose, int side, Visit visit)
{
    const std::uint64_t key = hashText(purpose);
    for (const auto& [bounds, owner] : draft.scatterAreas) {
        const Rng dice = draft.diceIn(stage, owner.value_or(noRoom)).fork(key);
        for (const Point place : bounds.inBlocksOf(side)) {
            ScatterPatch patch{draft, stage, owner, Rect::at(place * side, {side, side}), dice.forkAt(place)};
            visit(patch);
        }
    }
}

} // namespace mattock
