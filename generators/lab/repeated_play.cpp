#include "generators/lab/repeated_play.h"

namespace mattock {

RepeatedPlay::RepeatedPlay(const PreparedProject& prepared, const SweepOrder& sweep, std::uint64_t seed,
                           int depth, const Watcher& watcher)
    : m_setup{replayOf(prepared, sweep, seed, depth, watcher)->setup},
      m_bot{botNames.find(sweep.bot.value_or(BotOrder{}).name).value_or(BotKind::Explorer)}
{
}

void RepeatedPlay::playOnce(const Watcher& watcher)
{
    RunSetup setup = m_setup;
    setup.seed = m_setup.seed.advanced(m_heat.visits);
    RunTracer tracer;
    const BotResult result =
        playByBot(setup, m_bot, false, watcher.cancelled, [&tracer](const Run& run) { tracer.see(run); });
    m_heat += tracer.trace().heat;
    m_wins += result.ending == Ending::Exit ? 1 : 0;
}

} // namespace mattock
