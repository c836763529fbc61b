#include "tests/benchmarks/window/window_benchmarks.h"

#include "model/heap.h"

#include <QApplication>

#include <benchmark/benchmark.h>

using namespace mattock;

int main(int argc, char** argv)
{
    keepFreedMemory();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (argc == 3 && std::string_view{argv[1]} == test::startOption) {
        return test::runStartedWindow(argv[0], QString::fromLocal8Bit(argv[2]));
    }
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    const QApplication application{argc, argv};
    test::addStartBenchmarks();
    test::addStrokeBenchmarks();
    test::addCameraBenchmarks();
    test::addLightBenchmarks();
    test::addIdleBenchmarks();
    test::addLabBenchmarks();
    test::addWindowGrowthBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
