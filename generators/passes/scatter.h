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
struct ScatterPatch {
    const Grid<RoomIndex>& owners;
    Stage stage;
    /// With one, it holds only that room's part of the square.
    std::optional<RoomIndex> owner;
    Rect area;
    Rng rng;
    /// See `ScatterArea::origin`.
    Point origin;
    /// See `Draft::scope`.
    const Mask& scope;

    /// Whether a cell is of this patch's room, within the square or not.
    bool owns(Point cell) const
    {
        return owners.contains(cell) && (!owner || owners[cell] == *owner) && (scope.empty() || scope[cell]);
    }
    /// Whether a cell is this patch's to fill.
    bool holds(Point cell) const { return area.contains(cell) && owns(cell); }

    /// A random cell of the stage's colour, if it is free.
    std::optional<Point> tryCell(const Mask& free)
    {
        Point own = rng.cellIn(area) - origin;
        own.x ^= belongsTo(stage, own) ? 0 : 1;
        const Point cell = own + origin;
        return holds(cell) && free[cell] ? std::optional{cell} : std::nullopt;
    }
};

/// Calls `visit` for each patch of an even `side`. `purpose` keeps one use of a stage's dice from another.
template <class Visit>
void forEachPatch(const Draft& draft, Stage stage, std::string_view purpose, int side, Visit visit)
{
    const std::uint64_t key = hashText(purpose);
    for (const ScatterArea& area : draft.scatterAreas) {
        const Rng dice = draft.diceIn(stage, area.owner.value_or(noRoom)).fork(key);
        for (const Point place : area.bounds.moved(area.origin * -1).inBlocksOf(side)) {
            ScatterPatch patch{draft.level.owners, stage,
                               area.owner,         Rect::at(area.origin + (place * side), {side, side}),
                               dice.forkAt(place), area.origin,
                               draft.scope};
            visit(patch);
        }
    }
}

/// The cells from which pieces and regions keep one sort of thing.
Mask cellsKeptFrom(Scattered sort, const Draft& draft);

/// Lays the tiles of decor as if it could go anywhere, and then takes back those that are kept out.
class DecorTiles {
public:
    explicit DecorTiles(Draft& draft) : m_draft{draft} {}

    void lay(Point cell, TileId tile)
    {
        if (m_draft.keptOut.bars(Scattered::Decor, Rect::at(cell))) {
            m_barred.try_emplace(cell, m_draft.tile(cell));
        }
        m_draft.tile(cell) = tile;
    }

    void takeBack()
    {
        for (const auto& [cell, tile] : m_barred) {
            m_draft.tile(cell) = tile;
        }
    }

private:
    Draft& m_draft;
    std::map<Point, TileId> m_barred;
};

} // namespace mattock
