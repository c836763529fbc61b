#pragma once

#include "generators/lab/examine.h"
#include "model/game/bots/bot.h"
#include "model/game/journey/heat.h"

namespace mattock {

/// One level of a sweep, which its bot plays again and again with other dice. Every run starts with the hero
/// that the sweep had there, and the first is the sweep's own.
class RepeatedPlay {
public:
    /// Throws a `Failure` if the sweep has no run at that seed and depth.
    RepeatedPlay(const PreparedProject& prepared, const SweepOrder& sweep, std::uint64_t seed, int depth,
                 const Watcher& watcher = {});

    void playOnce(const Watcher& watcher = {});

    const std::shared_ptr<const Level>& level() const { return m_setup.level; }
    const HeatTally& heat() const { return m_heat; }
    /// How many of the runs reached the exit.
    std::int64_t wins() const { return m_wins; }

private:
    RunSetup m_setup;
    BotKind m_bot;
    HeatTally m_heat;
    std::int64_t m_wins = 0;
};

} // namespace mattock
