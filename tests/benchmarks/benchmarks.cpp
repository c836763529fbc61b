#include "tests/benchmarks/benchmarks.h"

#include "model/heap.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_orders.h"

#include <benchmark/benchmark.h>

using namespace mattock;

Level test::caveOf(Size size)
{
    Preset preset = starter().preset("caves");
    preset.parameters["width"] = size.width;
    preset.parameters["height"] = size.height;
    return generate(preparedStarter(), {preset, Seed{1}});
}

int main(int argc, char** argv)
{
    keepFreedMemory();
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    test::addGridBenchmarks();
    test::addGeneratorBenchmarks();
    test::addFlowBenchmarks();
    test::addRuntimeBenchmarks();
    test::addTurnBenchmarks();
    test::addGrowthBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
