#include "generators/core/catalogue.h"
#include "model/play/ground.h"
#include "model/play/replay.h"
#include "tests/support/ascii.h"

#include <benchmark/benchmark.h>

using namespace mattock;

namespace {

constexpr int awakeMonsters = 200;

/// A populated cave with a hall cleared in its middle, where monsters of every type stand round the player.
RunSetup siege(Size size)
{
    Preset preset = test::starter().preset("caves");
    preset.parameters["width"] = size.width;
    preset.parameters["height"] = size.height;
    Level level = generate(Stock{test::starter()}, {preset, Seed{1}});
    const Rect hall = Rect::at(level.map.bounds().centre()).grown(16);
    level.map.tiles.fill(hall, TileId::Floor);
    std::erase_if(level.map.entities,
                  [hall](const Entity& entity) { return entity.footprint().intersects(hall); });

    // They must stay awake and after the player for the whole run.
    Content content = *test::starter().content;
    for (MonsterType& type : content.monsters) {
        type.sleepChance = 0;
        type.sight = type.darkSight = 24;
    }
    for (int placed = 0; placed < awakeMonsters; ++placed) {
        const Point cell = hall.corner() + Point{1 + (placed % 16 * 2), 1 + (placed / 16 * 2)};
        level.map.entities.push_back({.kind = EntityKind::Monster,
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
void turnWith200AwakeMonsters(benchmark::State& state)
{
    Timeline timeline{{siege({static_cast<int>(state.range(0)), static_cast<int>(state.range(1))})}};
    for ([[maybe_unused]] const auto pass : state) {
        benchmark::DoNotOptimize(timeline.play(action::Wait{}));
    }
    state.counters["awake"] = static_cast<double>(std::ranges::count_if(
        timeline.run().creatures, [](const Creature& creature) { return creature.mind.isAlert(); }));
}

} // namespace

BENCHMARK(turnWith200AwakeMonsters)
    ->Args({128, 128})
    ->Args({1280, 960})
    ->Iterations(40)
    ->Unit(benchmark::kMillisecond);
