#pragma once

#include "model/files/json/json_writer.h"
#include "model/game/bots/chores.h"
#include "model/game/replay/replay.h"

namespace mattock {

/// A run that reports on standard output, as sentences or as JSON lines.
class TerminalRun {
public:
    TerminalRun(Replay replay, bool json) : m_timeline{std::move(replay)}, m_json{json} {}

    const Run& run() const { return m_timeline.run(); }
    const Replay& replay() const { return m_timeline.replay(); }

    /// False if it is refused.
    bool play(const Action& action);
    /// Until it is done or interrupted, which it says.
    void play(ChoreKind kind);
    /// Reads actions from standard input until that or the run ends.
    void playTyped(bool showSurroundings);
    /// Throws a `Failure` if the run differs from its recording.
    void playRecorded();
    void finish() const;

private:
    void report(const Events& events) const;
    void report(const JsonObject& object, const std::string& sentence) const;

    Timeline m_timeline;
    bool m_json;
};

} // namespace mattock
