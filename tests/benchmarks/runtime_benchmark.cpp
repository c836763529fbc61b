#include "generators/lab/examine.h"
#include "model/disk/project_loading.h"
#include "model/packs/kit_writer.h"
#include "runtime/include/mattock.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/generator_orders.h"

namespace mattock::test {

namespace {

/// Every way of making a preset's levels is timed on the same seeds.
constexpr int comparedSeeds = 200;

mattock_kit* openStarterKit()
{
    static const std::string bytes = kitOf(loadStarterProject());
    return mattock_open(bytes.data(), bytes.size(), nullptr);
}

void openingKit(benchmark::State& state)
{
    mattock_close(openStarterKit());
    while (state.KeepRunning()) {
        mattock_kit* kit = openStarterKit();
        state.PauseTiming();
        if (kit == nullptr) {
            state.SkipWithError("the kit did not open");
            return;
        }
        mattock_close(kit);
        state.ResumeTiming();
    }
}

void sweepingPreset(benchmark::State& state, const std::string& preset)
{
    const PreparedProject& prepared = preparedStarter();
    const SweepOrder sweep{prepared.project().preset(preset)};
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
        benchmark::DoNotOptimize(examine(prepared, sweep, seed));
    }
}

/// Each makes a level and lets it go. False if there was none.
using LibraryCall = bool (*)(const mattock_kit* kit, const char* request);

template <int (*Ask)(mattock_level*)>
bool askOfLevel(const mattock_kit* kit, const char* request)
{
    mattock_level* level = mattock_generate(kit, request, nullptr);
    const bool isMade = Ask(level) > 0;
    mattock_release(level);
    return isMade;
}

bool askForJson(const mattock_kit* kit, const char* request)
{
    char* answer = mattock_generate_json(kit, request);
    const bool isMade = answer != nullptr && std::string_view{answer}.starts_with(R"({"level")");
    mattock_free(answer);
    return isMade;
}

void callingLibrary(benchmark::State& state, const std::string& preset, LibraryCall call)
{
    mattock_kit* kit = openStarterKit();
    for (int seed = 1; state.KeepRunning(); ++seed) {
        if (!call(kit, fmt::format(R"({{"preset": "{}", "seed": {}}})", preset, seed).c_str())) {
            state.SkipWithError("a level could not be made");
            break;
        }
    }
    mattock_close(kit);
}

} // namespace

void addRuntimeBenchmarks()
{
    addBenchmark("runtime/open", openingKit);
    for (const std::string preset : {"snap", "chunks", "caves", "accretion", "flow"}) {
        const std::string name = "runtime/" + preset;
        addBenchmark(name + "/sweep", sweepingPreset, preset)->Iterations(comparedSeeds);
        for (const auto& [way, call] :
             {std::pair<const char*, LibraryCall>{"/level", askOfLevel<mattock_width>},
              {"/sprites", askOfLevel<mattock_layer_count>},
              {"/json", askForJson}}) {
            addBenchmark(name + way, callingLibrary, preset, call)->Iterations(comparedSeeds);
        }
    }
}

} // namespace mattock::test
