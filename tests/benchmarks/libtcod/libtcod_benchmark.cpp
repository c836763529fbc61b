#include "tests/benchmarks/grid_work.h"
#include "tests/benchmarks/support/measures.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <memory>
#include <numbers>

// Its maps and searchers are made once, outside the timing.
namespace mattock::test {

namespace {

auto tcodMapOf(const Mask& opaque, const Mask& walkable)
{
    std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)> map{
        TCOD_map_new(walkable.width(), walkable.height()), TCOD_map_delete};
    for (const Point cell : walkable.bounds()) {
        TCOD_map_set_properties(map.get(), cell.x, cell.y, !opaque.valueOr(cell, false), walkable[cell]);
    }
    return map;
}

void tcodSight(benchmark::State& state, Size size)
{
    const CaveWork cave{size};
    const auto map = tcodMapOf(cave.opaque, cave.walkable);
    for (std::size_t pass = 0; state.KeepRunning(); ++pass) {
        const Point origin = cave.originOf(pass);
        benchmark::DoNotOptimize(
            TCOD_map_compute_fov(map.get(), origin.x, origin.y, sightRadius, true, FOV_SYMMETRIC_SHADOWCAST));
    }
}

void tcodDistances(benchmark::State& state, Size size)
{
    constexpr float noDiagonals = 0;
    const CaveWork cave{size};
    const auto map = tcodMapOf(cave.opaque, cave.walkable);
    const std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)> search{
        TCOD_dijkstra_new(map.get(), noDiagonals), TCOD_dijkstra_delete};
    for (std::size_t pass = 0; state.KeepRunning(); ++pass) {
        const Point origin = cave.originOf(pass);
        TCOD_dijkstra_compute(search.get(), origin.x, origin.y);
    }
}

void tcodPaths(benchmark::State& state)
{
    const std::vector<PathWork> maps = movingAiWork(state);
    while (state.KeepRunning()) {
        for (const PathWork& work : maps) {
            state.PauseTiming();
            const auto map = tcodMapOf({}, work.walkable);
            const std::unique_ptr<std::remove_pointer_t<TCOD_path_t>, decltype(&TCOD_path_delete)> search{
                TCOD_path_new_using_map(map.get(), std::numbers::sqrt2_v<float>), TCOD_path_delete};
            state.ResumeTiming();
            for (const auto& [from, to] : work.problems) {
                benchmark::DoNotOptimize(TCOD_path_compute(search.get(), from.x, from.y, to.x, to.y));
            }
        }
    }
}

} // namespace

void addLibtcodBenchmarks()
{
    for (const Size size : {usualSize, hugeSize}) {
        addBenchmark("sight/libtcod/" + nameOf(size), tcodSight, size);
        addBenchmark("distances/libtcod/" + nameOf(size), tcodDistances, size);
    }
    addBenchmark("paths/libtcod", tcodPaths);
}

} // namespace mattock::test
