#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/flow_samples.h"

namespace mattock::test {

namespace {

void layingOut(benchmark::State& state, const Project& project, const Preset& preset)
{
    const PreparedProject prepared{project};
    Latencies latencies;
    for (LevelOrder order{preset}; state.KeepRunning();) {
        order.seed = order.seed.advanced(1);
        latencies.time([&] { benchmark::DoNotOptimize(generate(prepared, order)); });
    }
    latencies.report(state);
}

void addFlowBenchmark(const std::string& rooms, const Project& project, const std::string& flow, int seeds,
                      FieldValues values = {})
{
    values[std::string{flowParameter}] = flow;
    addBenchmark(fmt::format("flow/{}/{}", flow, rooms), layingOut, project,
                 withOverrides(defaultPreset(flowGenerator), values))
        ->Iterations(seeds);
}

} // namespace

void addFlowBenchmarks()
{
    Project samples = sampleFlowProject();
    Project starters = starter();
    for (const Flow& flow : samples.flows) {
        starters.put(flow);
        addFlowBenchmark("samples", samples, flow.name, 1000);
        addFlowBenchmark("door-to-door", samples, flow.name, 1000, {{"hallway", 0}});
        addFlowBenchmark("starter", starters, flow.name, 1000);
    }
    Rng rng{1};
    for (const Flow& flow : {flowOfPairs(thinned(gridPairs({13, 5}), 11, rng), "rooms-65"),
                             flowOfPairs(thinned(gridPairs({20, 10}), 20, rng), "rooms-200")}) {
        samples.put(flow);
        starters.put(flow);
        addFlowBenchmark("samples", samples, flow.name, 100);
        addFlowBenchmark("starter", starters, flow.name, 100);
    }
}

} // namespace mattock::test
