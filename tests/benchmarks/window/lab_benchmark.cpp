#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"
#include "widgets/lab/lab_workspace.h"

#include <QThread>

namespace mattock::test {

namespace {

/// Sweeps the starter's `chunks` with the charts in view. The latencies are those of a wait of no length,
/// which is how long a click would wait.
void sweepingInTheLab(benchmark::State& state, std::size_t seeds)
{
    using namespace std::chrono_literals;
    Studio studio;
    studio.window().resize(Stage::canvasSize);
    studio.command("show_lab");
    const LabSession& lab = studio.find<LabWorkspace>("lab").session();
    Latencies latencies;
    while (state.KeepRunning()) {
        studio.type("lab_seeds", QStringLiteral("1..%1").arg(seeds));
        while (!lab.finished()) {
            latencies.time([] { runEventsFor(0ms); });
            QThread::msleep(10);
        }
    }
    if (lab.settings().subject != "chunks" || lab.sweep()->rows().size() != seeds) {
        throw std::runtime_error{"the Lab swept something else"};
    }
    latencies.report(state);
    state.counters["peak_mb"] = peakMegabytes();
}

} // namespace

void addLabBenchmarks()
{
    addPasses("lab", 1, sweepingInTheLab, std::size_t{100'000});
}

} // namespace mattock::test
