#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "model/grid/value_noise.h"

namespace mattock {

namespace {

struct ErodeSettings {
    int rounds = 2;
    int crumbleChance = 20;
    int heapChance = 8;
    std::string rubbleTile;
    int rubbleChance = 60;
};

/// Whether turning the cell from rock to floor, or back, would leave two cells that touch only by a corner.
bool wouldChequer(const Masonry& masonry, Point cell)
{
    const bool isFloor = masonry.isFloor(cell);
    return std::ranges::any_of(fourSteps, [&](Point step) {
        return masonry.isFloor(cell + step) == isFloor && masonry.isFloor(cell + turned(step)) == isFloor
               && masonry.isFloor(cell + step + turned(step)) != isFloor;
    });
}

/// The cells of rock that touch floor, and those of floor that touch rock.
std::vector<Point> cellsAtWalls(const Draft& draft, const Masonry& masonry)
{
    std::vector<Point> cells;
    for (const Point cell : masonry.bounds()) {
        const auto leadsToRock = [&](Point step) { return isRockAt(draft, cell + step); };
        if (masonry.isFloor(cell) ? std::ranges::any_of(fourSteps, leadsToRock)
                                  : masonry.floorSides(cell) > 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

// Decay that was the same everywhere would look like fur. So noise says where the rock is soft: it crumbles
// there in bites, and heaps up where it is hard. Corners that stand out go first, and hollow ones fill first.
// A wall seldom gives way right through, or thin ones would be gone at once.
void erodeWalls(Draft& draft, const ErodeSettings& settings)
{
    const bool hasRubble = !settings.rubbleTile.empty();
    const TileId rubble = hasRubble ? tileNamed(draft, "rubble_tile", settings.rubbleTile) : TileId::Floor;
    const Rng dice = draft.dice(Stage::Layout).fork("erode");
    const ValueNoise noise{dice, 4, 30};
    Masonry masonry{draft};
    for (int round = 0; round < settings.rounds; ++round) {
        for (const Point cell : cellsAtWalls(draft, masonry)) {
            // In percent of the usual.
            const int softness = std::clamp((noise.at(cell) * 600 / ValueNoise::top) - 200, 0, 200);
            const int sides = masonry.floorSides(cell);
            Rng rng = dice.fork(round).forkAt(cell);
            const int roll = rng.below(100 * 100);
            if (wouldChequer(masonry, cell)) {
                continue;
            }
            const int exposure = hasWayRound(masonry.floor(), cell) ? 2 + std::min(sides, 2) : 1;
            if (sides > 0 && masonry.canDig(cell)
                && roll < settings.crumbleChance * softness * exposure / 3) {
                masonry.dig(cell);
                if (hasRubble && rng.percent(settings.rubbleChance)) {
                    masonry.lay(cell, rubble);
                }
            } else if (sides > 0 && roll < settings.heapChance * (200 - softness) * (4 - sides)
                       && masonry.canFill(cell)) {
                masonry.lay(cell, TileId::Wall);
            }
        }
        draft.step(masonry.bounds().grown(1), "Wear the walls away");
    }
}

} // namespace

Pass erodePass()
{
    return makePass(
        {.id = "erode", .summary = "Roughens walls, for ruins and natural edges", .role = PassRole::Shape},
        ParameterTable<ErodeSettings>{}
            .number("rounds", &ErodeSettings::rounds, 1, 12, "How many cells deep the wear can go")
            .percent("crumble_chance", &ErodeSettings::crumbleChance, "How often a wall gives way in a round")
            .percent("heap_chance", &ErodeSettings::heapChance,
                     "How often rock falls in at the foot of a wall")
            .text("rubble_tile", &ErodeSettings::rubbleTile, "What a fallen wall leaves; only floor if empty",
                  "tiles")
            .percent("rubble_chance", &ErodeSettings::rubbleChance, "How often it leaves that tile"),
        erodeWalls);
}

} // namespace mattock
