#include "model/disk/files.h"
#include "model/grid/flood.h"
#include "model/grid/walk.h"
#include "model/sight/field_of_view.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/grid_work.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/ascii.h"
#include "tests/support/reading.h"
#include "tests/support/scratch_folder.h"

#include <QDir>

namespace mattock::test {

namespace {

void sight(benchmark::State& state, Size size)
{
    const CaveWork cave{size};
    for (std::size_t pass = 0; state.KeepRunning(); ++pass) {
        benchmark::DoNotOptimize(fieldOfView(cave.opaque, cave.originOf(pass), sightRadius));
    }
}

void distances(benchmark::State& state, Size size)
{
    const CaveWork cave{size};
    for (std::size_t pass = 0; state.KeepRunning(); ++pass) {
        benchmark::DoNotOptimize(stepsFrom(cave.walkable, cave.originOf(pass)));
    }
}

void paths(benchmark::State& state)
{
    const std::vector<PathWork> maps = movingAiWork(state);
    while (state.KeepRunning()) {
        for (const PathWork& map : maps) {
            for (const auto& [from, to] : map.problems) {
                benchmark::DoNotOptimize(shortestWalk(map.walkable, from, to));
            }
        }
    }
}

} // namespace

CaveWork::CaveWork(Size size)
{
    const Level level = caveOf(size);
    opaque = level.opaque();
    walkable = level.walkable();
    // So many that no branch predictor learns them.
    constexpr std::size_t wanted = 4096;
    for (Rng rng{1}; origins.size() < wanted;) {
        if (const Point cell = rng.cellIn(walkable.bounds()); level.map.tiles[cell] == TileId::Floor) {
            origins.push_back(cell);
        }
    }
}

std::vector<PathWork> movingAiWork(benchmark::State& state)
{
    const QDir folder{qEnvironmentVariable("MATTOCK_SAMPLES", samplePath({})) + "/movingai"};
    std::vector<PathWork> maps;
    for (const QFileInfo& file : folder.entryInfoList({"*.map"})) {
        PathWork& map = maps.emplace_back(PathWork{readLevelFile(file.filePath(), starter()).walkable()});
        const QString scenario = QString::fromStdString(readFile(file.filePath() + ".scen"));
        for (const QString& line : scenario.trimmed().split('\n').mid(1)) {
            const QStringList at = line.split('\t');
            map.problems.emplace_back(Point{at[4].toInt(), at[5].toInt()},
                                      Point{at[6].toInt(), at[7].toInt()});
        }
    }
    if (maps.empty()) {
        state.SkipWithError("the Moving AI samples are absent; set MATTOCK_SAMPLES");
    }
    return maps;
}

void addGridBenchmarks()
{
    for (const Size size : {usualSize, hugeSize}) {
        addBenchmark("sight/mattock/" + nameOf(size), sight, size);
        addBenchmark("distances/mattock/" + nameOf(size), distances, size);
    }
    addBenchmark("paths/mattock", paths);
#ifdef MATTOCK_HAS_LIBTCOD
    addLibtcodBenchmarks();
#endif
}

} // namespace mattock::test
