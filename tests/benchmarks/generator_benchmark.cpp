#include "generators/core/catalogue.h"
#include "tests/support/ascii.h"

#include <benchmark/benchmark.h>

namespace mattock {

namespace {

/// The parameters that bring a generator as near to `size` as it can get.
ParameterValues sized(const std::string& generator, Size size)
{
    if (generator == "chunks") {
        return {{"columns", size.width / chunkSide}, {"rows", size.height / chunkSide}};
    }
    if (generator == "caverns") {
        return {{"columns", std::min(32, (size.width + 11) / 12)},
                {"rows", std::min(32, (size.height + 11) / 12)}};
    }
    const int rooms = size.area() / 400;
    if (generator == "snap") {
        return {{"path_rooms", std::min(200, rooms / 2)}, {"side_rooms", std::min(200, rooms / 2)}};
    }
    ParameterValues values{{"width", size.width}, {"height", size.height}};
    if (generator == "corridors") {
        values.insert({{"min_rooms", rooms}, {"max_rooms", rooms}});
    } else if (generator == "pockets") {
        values.emplace("pockets", rooms);
    }
    return values;
}

/// The starter, with its caverns copied until there are enough for the grid, since none may come twice.
Project libraryFor(const Preset& preset)
{
    Project project = test::starter();
    if (preset.generator != "caverns") {
        return project;
    }
    int wanted = std::get<int>(preset.parameters.at("columns")) * std::get<int>(preset.parameters.at("rows"));
    while (wanted > 0) {
        for (const PiecePtr& piece : test::starter().pieces) {
            if (piece->kind == PieceKind::Cavern && piece->depths.contains(1)) {
                Piece copy = *piece;
                copy.name += std::to_string(wanted--);
                project.put(std::make_shared<const Piece>(std::move(copy)));
            }
        }
    }
    return project;
}

/// The arguments are the width, the height, and whether to start from the starter's preset or the defaults.
void generating(benchmark::State& state, const std::string& generator)
{
    LevelOrder order{state.range(2) != 0 ? test::starter().preset(generator) : defaultPreset(generator)};
    const Size size{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    for (const auto& [name, value] : sized(generator, size)) {
        order.preset.parameters[name] = value;
    }
    const Stock stock{libraryFor(order.preset)};
    while (state.KeepRunning()) {
        order.seed = order.seed.advanced(1);
        benchmark::DoNotOptimize(generate(stock, order));
    }
}

void atBothSizes(benchmark::internal::Benchmark* runs)
{
    runs->ArgNames({"width", "height", "preset"})->Unit(benchmark::kMillisecond);
    for (const int preset : {0, 1}) {
        runs->Args({128, 128, preset})->Args({1280, 960, preset});
    }
}

BENCHMARK_CAPTURE(generating, chunks, "chunks")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, caverns, "caverns")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, snap, "snap")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, accretion, "accretion")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, corridors, "corridors")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, pockets, "pockets")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, world, "world")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, caves, "caves")->Apply(atBothSizes);
BENCHMARK_CAPTURE(generating, bsp, "bsp")->Apply(atBothSizes);

} // namespace

} // namespace mattock
