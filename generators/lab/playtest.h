#pragma once

#include "generators/core/draft.h"
#include "generators/lab/search/sweep_row.h"
#include "generators/lab/sweep_order.h"

namespace mattock {

struct Hero;
struct Replay;
struct Run;

std::vector<std::string> sweepBots();

/// Has a sweep's bot play the levels of one seed in order, with one hero. A hero that dies goes on at full
/// health, so that every depth of a campaign gets as many runs as the first.
class Playtester {
public:
    /// Throws a `Failure` for an unknown bot or loadout.
    Playtester(const SweepOrder& sweep, const Project& project);

    /// The careful bot picks up what lies in the campaign's village on its first visit, and does its
    /// shopping.
    void visitVillage(const Watcher& watcher);

    /// Throws a `Failure` if there is nowhere to stand. `observe` is as for `playByBot`.
    Playout play(const std::shared_ptr<const Level>& level, const Watcher& watcher, bool record = false,
                 const std::function<void(const Run&)>& observe = {});
    /// That of the last level, if it was recorded.
    const std::shared_ptr<const Replay>& replay() const { return m_replay; }

private:
    std::string m_bot;
    std::shared_ptr<const Content> m_content;
    std::shared_ptr<const Hero> m_hero;
    int m_threat = 100;
    std::shared_ptr<const Level> m_village;
    Services m_services;
    bool m_hasVisited = false;
    std::shared_ptr<const Replay> m_replay;
};

} // namespace mattock
