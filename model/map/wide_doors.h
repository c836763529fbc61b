#pragma once

#include "model/map/level.h"

namespace mattock {

/// The step that leads through the door at `cell`: right or down. Other cells of the same door say nothing of
/// that, since they may lie beside it or behind it; where the floor leaves it open, the walls decide.
template <std::predicate<TileId> IsWalkable>
Point wayThrough(const Grid<TileId>& tiles, Point cell, IsWalkable isWalkable)
{
    const auto tileAt = [&](Point step) { return tiles.valueOr(cell + step, TileId::Void); };
    const bool isAlone =
        std::ranges::none_of(fourSteps, [&](Point step) { return tileAt(step) == tiles[cell]; });
    const auto openness = [&](Point step) {
        const TileId tile = tileAt(step);
        if (tile != tiles[cell] && isWalkable(tile)) {
            return 3;
        }
        return !isAlone && (tile == tiles[cell] || tile == TileId::Void) ? 1 : 0;
    };
    const bool runsAcross = openness({1, 0}) + openness({-1, 0}) > openness({0, 1}) + openness({0, -1});
    return runsAcross ? Point{1, 0} : Point{0, 1};
}

Point wayThrough(const Grid<TileId>& cells, Point cell, const TileSet& tiles);

/// The whole width of the door that `cell` is part of; that cell alone if it is no door.
Rect doorAt(const Grid<TileId>& cells, Point cell, const TileSet& tiles);

/// Gives every cell of a wide door the lock, gate, secret or one-way passage that is painted on any of them.
void coverWideDoors(Map& map, const TileSet& tiles);

/// A hand-made level as it is played: the outcome that `seed` gives it, with its wide doors covered.
Level asPlayed(Level level, const Seed& seed);

} // namespace mattock
