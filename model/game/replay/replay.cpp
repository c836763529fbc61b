#include "model/game/replay/replay.h"

#include "model/problems/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

int turnsCompleteIn(const Run& run)
{
    return run.turn - (run.actionsUsed > 0 ? 1 : 0);
}

} // namespace

Timeline::Timeline(Replay replay) : m_replay{std::move(replay)}, m_run{startRun(m_replay.setup)} {}

Replay Timeline::past() const
{
    return {m_replay.setup, {m_replay.steps.begin(), m_replay.steps.begin() + position()}};
}

ActionResult Timeline::play(const Action& action)
{
    ActionResult result = act(m_run, action);
    if (std::holds_alternative<Events>(result)) {
        record(action);
    }
    return result;
}

void Timeline::play(const Amendment& amendment)
{
    amend(m_run, amendment);
    record(amendment);
}

void Timeline::record(std::variant<Action, Amendment> move)
{
    m_replay.steps.resize(position());
    m_checkpoints.erase(m_checkpoints.upper_bound(position()), m_checkpoints.end());
    m_replay.steps.push_back({std::move(move), hashOf(m_run)});
    advance();
}

void Timeline::advance()
{
    m_turns.push_back(std::exchange(m_turnsComplete, turnsCompleteIn(m_run)));
    // Copying a very large run would be felt as a hitch, and its turns are as quick to play again as any.
    constexpr int mostCells = 256 * 256;
    constexpr std::size_t mostCheckpoints = 32;
    if (position() % m_spacing != 0 || m_run.dungeon().tiles.size().area() > mostCells) {
        return;
    }
    m_checkpoints.try_emplace(position(), std::make_shared<const Run>(m_run));
    if (m_checkpoints.size() > mostCheckpoints) {
        m_spacing *= 2;
        std::erase_if(m_checkpoints,
                      [this](const auto& checkpoint) { return checkpoint.first % m_spacing != 0; });
    }
}

Events Timeline::forward()
{
    const ReplayStep& step = m_replay.steps.at(position());
    const auto* action = std::get_if<Action>(&step.move);
    ActionResult result;
    if (action != nullptr) {
        result = act(m_run, *action);
    } else {
        amend(m_run, std::get<Amendment>(step.move));
    }
    advance();
    if (std::holds_alternative<Refusal>(result) || hashOf(m_run) != step.hash) {
        throw Failure{
            "replay-differs",
            fmt::format("the run differs from the recording at step {} ({}); the file has been changed",
                        position(), action != nullptr ? '\'' + textOf(*action) + '\'' : "an edit")};
    }
    return std::get<Events>(std::move(result));
}

void Timeline::seek(int position)
{
    const int wanted = std::clamp(position, 0, countOf(m_replay.steps));
    if (wanted < this->position()) {
        const auto after = m_checkpoints.upper_bound(wanted);
        const bool hasCheckpoint = after != m_checkpoints.begin();
        m_run = hasCheckpoint ? *std::prev(after)->second : startRun(m_replay.setup);
        m_turns.resize(hasCheckpoint ? std::prev(after)->first : 0);
        m_turnsComplete = turnsCompleteIn(m_run);
    }
    while (this->position() < wanted) {
        forward();
    }
}

void Timeline::rewind()
{
    if (m_turns.empty()) {
        return;
    }
    int start = static_cast<int>(std::ranges::lower_bound(m_turns, m_turns.back()) - m_turns.begin());
    while (start + 1 < position() && std::holds_alternative<Amendment>(m_replay.steps[start].move)) {
        ++start;
    }
    seek(start);
}

} // namespace mattock
