#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"

namespace mattock {

namespace {

struct SmoothSettings {
    int rounds = 2;
    int radius = 2;
};

/// Whether rock has the majority round each cell of `bounds`, in a mask of that size.
Mask rockMajorities(const Draft& draft, Rect bounds, int radius)
{
    // Each cell holds how much rock its row has up to there, so any stretch is counted by one subtraction.
    const Rect seen = bounds.grown(radius + 1);
    Grid<std::uint16_t> sums{seen.size()};
    for (const Point cell : sums.bounds()) {
        sums[cell] = sums.valueOr(cell - Point{1, 0}, 0) + (isRockAt(draft, cell + seen.corner()) ? 1 : 0);
    }
    Mask majorities{bounds.size()};
    for (const Point cell : majorities.bounds()) {
        const Point middle = cell + Point{radius + 1, radius + 1};
        int lead = 0;
        for (int down = -radius; down <= radius; ++down) {
            // A larger block goes without its corners, which would favour straight walls.
            const int reach = radius > 1 && std::abs(down) == radius ? radius - 1 : radius;
            const int rock = sums[middle + Point{reach, down}] - sums[middle + Point{-reach - 1, down}];
            lead += (2 * rock) - ((2 * reach) + 1);
        }
        majorities[cell] = lead > 0;
    }
    return majorities;
}

void smoothWalls(Draft& draft, const SmoothSettings& settings)
{
    Masonry masonry{draft};
    const Rect bounds = masonry.bounds();
    for (int round = 0; round < settings.rounds; ++round) {
        const Mask majorities = rockMajorities(draft, bounds, settings.radius);
        for (const Point cell : bounds) {
            if (majorities[cell - bounds.corner()]) {
                if (masonry.canFill(cell)) {
                    masonry.lay(cell, TileId::Wall);
                }
            } else if (masonry.canDig(cell) && masonry.floorSides(cell) > 0) {
                masonry.dig(cell);
            }
        }
        draft.step(bounds.grown(1), "Let each cell follow its neighbours");
    }
}

} // namespace

Pass smoothPass()
{
    return makePass(
        {.id = "smooth", .summary = "Rounds off corners, and clears specks of rock", .role = PassRole::Shape},
        ParameterTable<SmoothSettings>{}
            .number("rounds", &SmoothSettings::rounds, 1, 12,
                    "How many times each cell follows its neighbours")
            .number("radius", &SmoothSettings::radius, 1, 4,
                    "How far off a cell still counts as a neighbour"),
        smoothWalls);
}

} // namespace mattock
