#include "generators/lab/examine.h"
#include "model/map/checks/level_check.h"
#include "model/sight/light.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_orders.h"

// Each piece of work at one size and at ten times that.
namespace mattock::test {

namespace {

template <class Work>
void measureGrowth(benchmark::State& state, Work work)
{
    const PeakMemory memory;
    for (std::uint64_t pass = 0; state.KeepRunning(); ++pass) {
        benchmark::DoNotOptimize(work(pass));
    }
    memory.report(state);
}

/// Making, checking and measuring a level.
void inCells(benchmark::State& state, const std::string& generator, int times)
{
    Preset preset = starter().preset(generator);
    for (const auto& [name, value] : parametersForSize(generator, times == 1 ? Size{400, 304} : hugeSize)) {
        preset.parameters[name] = value;
    }
    const SweepOrder sweep{preset};
    const PreparedProject& prepared = preparedStarter();
    measureGrowth(state, [&](std::uint64_t seed) { return examine(prepared, sweep, seed); });
}

/// Studying a library, and making a level from it.
void inPieces(benchmark::State& state, int times)
{
    Project project = starter();
    for (int copy = 1; copy < 7 * times; ++copy) {
        for (const PiecePtr& original : starter().pieces) {
            Piece piece = *original;
            piece.name += std::to_string(copy);
            project.pieces.push_back(std::make_shared<const Piece>(std::move(piece)));
        }
    }
    const SweepOrder sweep{project.preset("chunks")};
    measureGrowth(state, [&](std::uint64_t seed) { return examine(PreparedProject{project}, sweep, seed); });
}

/// Checking a hall in which each lock's key lies behind the lock before.
void inLocks(benchmark::State& state, int times)
{
    const int locks = 100 * times;
    Level level{.map = Map{{(2 * locks) + 4, 3}, TileId::Wall}};
    level.map.tiles.fill(level.map.bounds().grown(-1), TileId::Floor);
    level.map.entities.push_back({.kind = kinds::exit, .at = {1, 1}});
    for (int key = 1; key <= locks; ++key) {
        level.map.tiles[{2 * key, 1}] = TileId::Door;
        level.map.entities.push_back({.kind = kinds::lock, .at = {2 * key, 1}, .values = {fields::key, key}});
        level.map.entities.push_back(
            {.kind = kinds::key, .at = {(2 * key) + 1, 1}, .values = {fields::key, key}});
    }
    level.map.entities.push_back({.kind = kinds::start, .at = {(2 * locks) + 2, 1}});
    measureGrowth(state, [&](std::uint64_t /*pass*/) { return checkLevel(level); });
}

/// Working out the light that the rules see on a whole cave.
void inLights(benchmark::State& state, int times)
{
    const Mask opaque = caveOf({400, 304}).opaque();
    std::vector<Light> lights;
    for (Rng rng{1}; countOf(lights) < 1000 * times;) {
        if (const Point cell = rng.cellIn(opaque.bounds()); !opaque[cell]) {
            lights.push_back({cell, {8, {255, 180, 110}, 100}});
        }
    }
    measureGrowth(state, [&](std::uint64_t /*pass*/) { return castLight(opaque, lights, opaque.bounds()); });
}

} // namespace

void addGrowthBenchmarks()
{
    for (const int times : {1, 10}) {
        // `snap` and `caverns` have too few rooms to fill the larger map.
        for (const std::string generator :
             {"chunks", "accretion", "corridors", "pockets", "world", "caves", "bsp", "learn"}) {
            addBenchmark(fmt::format("growth/cells_{}/{}", generator, times), inCells, generator, times);
        }
        addBenchmark(fmt::format("growth/pieces_generated_from/{}", times), inPieces, times);
        addBenchmark(fmt::format("growth/locks_checked/{}", times), inLocks, times);
        addBenchmark(fmt::format("growth/lights_cast/{}", times), inLights, times);
    }
}

} // namespace mattock::test
