#include "tests/benchmarks/support/measures.h"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mattock::test {

namespace {

/// 0 where the system does not say.
double megabytesOf(std::string_view field)
{
    std::ifstream status{"/proc/self/status"};
    for (std::string word; status >> word;) {
        if (double kilobytes = 0; word == field && status >> kilobytes) {
            return kilobytes / 1024;
        }
    }
    return 0;
}

} // namespace

std::string nameOf(Size size)
{
    return fmt::format("{}x{}", size.width, size.height);
}

void Latencies::report(benchmark::State& state)
{
    if (m_times.empty()) {
        return;
    }
    std::ranges::sort(m_times);
    state.counters["median_ms"] = m_times[m_times.size() / 2].count();
    state.counters["p99_ms"] = m_times[m_times.size() * 99 / 100].count();
}

double peakMegabytes()
{
    return megabytesOf("VmHWM:");
}

PeakMemory::PeakMemory()
{
#ifdef __GLIBC__
    // Otherwise the work would reuse what earlier benchmarks freed, and seem to need nothing.
    [[maybe_unused]] const bool releasedAny = malloc_trim(0) != 0;
#endif
    constexpr int resetPeak = 5;
    std::ofstream{"/proc/self/clear_refs"} << resetPeak;
    m_megabytesBefore = megabytesOf("VmRSS:");
}

void PeakMemory::report(benchmark::State& state) const
{
    if (m_megabytesBefore > 0) {
        state.counters["peak_mb"] = megabytesOf("VmHWM:") - m_megabytesBefore;
    }
}

} // namespace mattock::test
