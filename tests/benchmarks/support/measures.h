#pragma once

#include "model/grid/geometry.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <string>
#include <vector>

namespace mattock::test {

inline constexpr Size usualSize{128, 128};
inline constexpr Size hugeSize{1280, 960};

/// `128x128`, for a benchmark's name.
std::string nameOf(Size size);

/// Times each pass on its own, because a mean hides the stalls that a designer feels.
class Latencies {
public:
    template <class Work>
    void time(Work work)
    {
        const auto start = std::chrono::steady_clock::now();
        work();
        m_times.emplace_back(std::chrono::steady_clock::now() - start);
    }

    /// Sets the counters `median_ms` and `p99_ms`.
    void report(benchmark::State& state);

private:
    std::vector<std::chrono::duration<double, std::milli>> m_times;
};

/// The most memory that the process has held, or 0 where the system does not say.
double peakMegabytes();

/// How far the process's resident memory rises while it lives. Only Linux tells; elsewhere it reports
/// nothing.
class PeakMemory {
public:
    PeakMemory();

    /// Sets the counter `peak_mb`.
    void report(benchmark::State& state) const;

private:
    double m_megabytesBefore = 0;
};

/// Registers a benchmark that is told in milliseconds.
template <class Run, class... Arguments>
benchmark::internal::Benchmark* addBenchmark(const std::string& name, Run run, const Arguments&... arguments)
{
    return benchmark::RegisterBenchmark(name.c_str(), run, arguments...)->Unit(benchmark::kMillisecond);
}

} // namespace mattock::test
