#pragma once

#include "model/grid/grid.h"

#include <benchmark/benchmark.h>

// The work on which Mattock and libtcod are compared, so that both sides get the same.
namespace mattock::test {

inline constexpr int sightRadius = 10;

struct CaveWork {
    Mask opaque;
    Mask walkable;
    /// Cells of floor from all over the cave.
    std::vector<Point> origins;

    explicit CaveWork(Size size);

    Point originOf(std::size_t pass) const { return origins[pass % origins.size()]; }
};

/// One Moving AI map, and both ends of each of its problems.
struct PathWork {
    Mask walkable;
    std::vector<std::pair<Point, Point>> problems;
};

/// From the folder that `MATTOCK_SAMPLES` names, or else the one beside the source. Skips the benchmark if
/// they are absent.
std::vector<PathWork> movingAiWork(benchmark::State& state);

/// Defined only where libtcod is installed.
void addLibtcodBenchmarks();

} // namespace mattock::test
