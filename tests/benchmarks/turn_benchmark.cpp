#include "model/game/replay/replay.h"
#include "model/game/run/run_cells.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/ascii.h"

namespace mattock::test {

namespace {

constexpr int awakeMonsters = 200;

/// A populated cave with a hall cleared in its middle, where monsters of every type stand round the player.
RunSetup siege(Size size)
{
    Level level = caveOf(size);
    const Rect hall = Rect::at(level.map.bounds().centre()).grown(16);
    level.map.tiles.fill(hall, TileId::Floor);
    std::erase_if(level.map.entities,
                  [hall](const Entity& entity) { return entity.footprint().intersects(hall); });

    // They must stay awake and after the player for the whole run.
    Content content = *starter().content;
    for (MonsterType& type : content.monsters) {
        type.sleepChance = 0;
        type.sight = type.darkSight = 24;
    }
    for (int placed = 0; placed < awakeMonsters; ++placed) {
        const Point cell = hall.corner() + Point{1 + (placed % 16 * 2), 1 + (placed / 16 * 2)};
        level.map.entities.push_back({.kind = kinds::monster,
                                      .at = cell,
                                      .type = content.monsters.at(placed % content.monsters.size()).name});
    }
    level.map.sortEntities();
    return {.level = std::make_shared<const Level>(std::move(level)),
            .content = std::make_shared<const Content>(std::move(content)),
            .from = hall.centre(),
            .god = true};
}

/// As the window plays one: with its hash, and its share of the checkpoints.
void turns(benchmark::State& state, Size size)
{
    // In a longer siege the monsters would have thinned each other out.
    constexpr int turnsInASiege = 40;
    const RunSetup setup = siege(size);
    Latencies latencies;
    std::ptrdiff_t awake = 0;
    while (state.KeepRunningBatch(turnsInASiege)) {
        state.PauseTiming();
        Timeline timeline{{setup}};
        state.ResumeTiming();
        for (int turn = 0; turn < turnsInASiege; ++turn) {
            latencies.time([&timeline] { benchmark::DoNotOptimize(timeline.play(action::Wait{})); });
        }
        awake = std::ranges::count_if(timeline.run().creatures,
                                      [](const Creature& creature) { return creature.mind.isAlert(); });
    }
    latencies.report(state);
    state.counters["awake"] = static_cast<double>(awake);
}

} // namespace

void addTurnBenchmarks()
{
    for (const Size size : {usualSize, hugeSize}) {
        addBenchmark("turn/" + nameOf(size), turns, size);
    }
}

} // namespace mattock::test
