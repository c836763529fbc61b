#pragma once

#include "generators/core/draft.h"

namespace mattock {

/// The floor that generated entities may stand on: not a door, not under water, not taken, not sealed off.
Mask freeFloor(const Draft& draft);

/// Decor and population keep to different colours of a chessboard, so neither need know of the other.
constexpr bool belongsTo(Stage stage, Point cell)
{
    return ((cell.x + cell.y) % 2 == 0) == (stage == Stage::Population);
}

/// A square of the map with dice of its own. Scattering patch by patch spreads things evenly, and an edit
/// to one patch moves nothing in any other.
class ScatterPatch {
public:
    ScatterPatch(const Draft& draft, Stage stage, const Rng& stream, Rect area, Rng dice)
        : rng{dice}, m_draft{draft}, m_stage{stage}, m_stream{stream.state()}, m_area{area}
    {
    }

    Rect area() const { return m_area; }
    /// Whether a cell is this patch's to fill: one that a locked room overlaps is visited once for each seed.
    bool holds(Point cell) const
    {
        return m_area.contains(cell) && m_draft.bounds().contains(cell)
               && (m_draft.keptSeeds.empty() || m_draft.diceAt(m_stage, cell).state() == m_stream);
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
    const Draft& m_draft;
    Stage m_stage;
    std::uint64_t m_stream;
    Rect m_area;
};

/// Calls `visit` for each patch of an even `side`. `purpose` keeps one use of a stage's dice from another.
void forEachPatch(const Draft& draft, Stage stage, std::string_view purpose, int side,
                  const std::function<void(ScatterPatch&)>& visit);

} // namespace mattock
