#include "generators/catalogue/listed_presets.h"
#include "generators/lab/examine.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/ascii.h"
#include "tests/support/fixed_generators.h"

namespace mattock::test {

namespace {

/// The starter, with its caverns copied until there are enough for the grid, since none may come twice.
Project libraryFor(const Preset& preset)
{
    Project project = starter();
    if (preset.generator != "caverns") {
        return project;
    }
    int wanted = std::get<int>(preset.parameters.at("columns")) * std::get<int>(preset.parameters.at("rows"));
    wanted -= static_cast<int>(std::ranges::count_if(project.pieces, [](const PiecePtr& piece) {
        return piece->kind == PieceKind::Cavern && piece->depths.contains(1);
    }));
    while (wanted > 0) {
        for (const PiecePtr& piece : starter().pieces) {
            if (piece->kind == PieceKind::Cavern && piece->depths.contains(1)) {
                Piece copy = *piece;
                copy.name += std::to_string(wanted--);
                project.put(std::make_shared<const Piece>(std::move(copy)));
            }
        }
    }
    return project;
}

Preset sizedTo(Preset preset, Size size)
{
    for (const auto& [name, value] : parametersForSize(preset.generator, size)) {
        preset.parameters[name] = value;
    }
    return preset;
}

void generating(benchmark::State& state, const Preset& preset)
{
    const PreparedProject prepared{libraryFor(preset)};
    Latencies latencies;
    for (LevelOrder order{preset}; state.KeepRunning();) {
        order.seed = order.seed.advanced(1);
        latencies.time([&] { benchmark::DoNotOptimize(generate(prepared, order)); });
    }
    latencies.report(state);
}

/// All that a sweep does for a seed: a populated level, its checks and its figures.
void measuring(benchmark::State& state, const Preset& preset)
{
    const PreparedProject prepared{starter()};
    const SweepOrder sweep{preset};
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        benchmark::DoNotOptimize(examine(prepared, sweep, seed));
    }
}

} // namespace

FieldValues parametersForSize(const std::string& generator, Size size)
{
    if (generator == "chunks") {
        return {{"columns", size.width / defaultChunkSize.width},
                {"rows", size.height / defaultChunkSize.width}};
    }
    if (generator == "caverns") {
        return {{"columns", std::min(32, (size.width + 11) / 12)},
                {"rows", std::min(32, (size.height + 11) / 12)}};
    }
    const int rooms = size.area() / 400;
    if (generator == "snap") {
        return {{"path_rooms", std::min(200, rooms / 2)}, {"side_rooms", std::min(200, rooms / 2)}};
    }
    FieldValues values{{"width", size.width}, {"height", size.height}};
    if (generator == "corridors") {
        values.insert({{"min_rooms", rooms}, {"max_rooms", rooms}});
    } else if (generator == "pockets") {
        values.emplace("pockets", rooms);
    }
    return values;
}

void addGeneratorBenchmarks()
{
    for (const std::string example : {"example-catacombs", "example-sewer", "example-temple"}) {
        const Preset preset = withOverrides(defaultPreset(learnGenerator), {{"example", example}});
        for (const Size size : {Size{48, 48}, Size{128, 128}, Size{512, 512}}) {
            addBenchmark(fmt::format("learnt/{}/{}", example, nameOf(size)), generating,
                         sizedTo(preset, size));
        }
    }
    for (const Preset& preset : starter().presets) {
        const bool isList = preset.generator == customGenerator;
        if (isList || preset.name == preset.generator) {
            addBenchmark(fmt::format("listed/{}/list", preset.name), generating, openedUp(preset));
        }
        if (!isList && preset.name == preset.generator) {
            addBenchmark(fmt::format("listed/{}/named", preset.name), generating, preset);
        }
    }
    for (const std::string id : {"accretion", "caves", "chunks"}) {
        addBenchmark("measured/" + id, measuring, sizedTo(starter().preset(id), usualSize));
    }
    for (const Generator& generator : fixedGenerators()) {
        // Its size is that of the flow, and no parameter.
        if (generator.id == flowGenerator) {
            continue;
        }
        for (const Size size : {usualSize, hugeSize}) {
            addBenchmark(fmt::format("generate/{}/defaults/{}", generator.id, nameOf(size)), generating,
                         sizedTo(defaultPreset(generator.id), size));
            addBenchmark(fmt::format("generate/{}/preset/{}", generator.id, nameOf(size)), generating,
                         sizedTo(starter().preset(generator.id), size));
        }
    }
}

} // namespace mattock::test
