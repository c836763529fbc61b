#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"
#include "widgets/lab/lab_workspace.h"

#include <ctime>

namespace mattock::test {

namespace {

/// The processor time that all threads use in a second in which nothing is touched, with Light on.
void idling(benchmark::State& state, const QString& workspace)
{
    using namespace std::chrono_literals;
    Studio studio;
    studio.command("light");
    studio.command("show_" + workspace);
    // The Lab starts a sweep when it is first shown.
    for (const LabSession& lab = studio.find<LabWorkspace>("lab").session();
         workspace == "lab" && !lab.finished();) {
        runEventsFor(100ms);
    }
    settle();
    runEventsFor(700ms);
    settle();
    const std::clock_t before = std::clock();
    while (state.KeepRunning()) {
        runEventsFor(1s);
    }
    state.counters["cpu_ms"] = {1000. * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
                                benchmark::Counter::kAvgIterations};
}

} // namespace

void addIdleBenchmarks()
{
    for (const char* workspace : {"paint", "generate", "lab", "content", "campaign"}) {
        addPasses(fmt::format("idle/{}", workspace), 1, idling, QString{workspace});
    }
}

} // namespace mattock::test
