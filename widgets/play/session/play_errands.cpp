// What `PlaySession` does by itself, a step at a time: walks, chores, plans and recordings.

#include "model/game/rules/planning.h"
#include "model/game/run/ground.h"
#include "model/game/wording/narration.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/session/play_session.h"

namespace mattock {

namespace {

bool inDanger(const Run& run)
{
    return std::ranges::any_of(run.foesInSight(),
                               [](const Creature* foe) { return foe->mind.mood == Mood::Hunting; });
}

/// A walk stops before ground that hurts, so a player who is on it has chosen to cross.
bool canGoOnCrossing(const Run& run)
{
    const Tile* ground = harmUnder(run, run.player(), run.player().at);
    return ground != nullptr && run.player().health > ground->stepDamage * ground->stepTurns;
}

} // namespace

void PlaySession::begin(Errand errand)
{
    constexpr std::array stepMilliseconds{85, 330, 120, 1, 45};
    m_errand = errand;
    m_idlePaces = 0;
    m_pace.start(stepMilliseconds.at(static_cast<std::size_t>(errand)));
    setAim(std::nullopt);
    carryOn();
}

void PlaySession::carryOn()
{
    if (m_errand == Errand::Walk) {
        walkOn();
    } else if (m_errand == Errand::Watch) {
        stepForward();
    } else if (m_errand != Errand::RunPlan) {
        choreOn();
    } else if (!perform(action::Go{true}) || planOf(run()).empty()) {
        m_pace.stop();
    }
}

void PlaySession::walk(std::vector<Point> route)
{
    m_route = std::move(route);
    m_vigil.emplace(run());
    begin(Errand::Walk);
}

void PlaySession::travelTo(Point cell)
{
    if (run().over() || run().arena || run().player().at == cell) {
        return;
    }
    std::vector<Point> route =
        routeOverKnown(run(), [cell](Point each) { return each == cell; }, Daring::Safe);
    if (route.empty()) {
        Q_EMIT refused({"you know no safe way there"});
    } else {
        walk(std::move(route));
    }
}

void PlaySession::walkOn()
{
    if (m_idlePaces > 0) {
        --m_idlePaces;
        return;
    }
    const Point next = m_route.back();
    m_route.pop_back();
    const bool hasEnded = !perform(action::Move{next - run().player().at}) || m_route.empty()
                          || run().player().at != next || run().arena || run().over();
    if (const Verdict alarm = m_vigil && !hasEnded ? m_vigil->alarm(run()) : std::nullopt;
        alarm && !canGoOnCrossing(run())) {
        m_pace.stop();
        Q_EMIT remarked(qt(narrate(*alarm)));
    } else if (hasEnded || inDanger(run()) || (m_route.size() > 1 && run().showsTrapAt(m_route.back()))
               || stepsIntoHarm(run(), run().player(), m_route.back() - next)) {
        m_pace.stop();
    }
}

void PlaySession::linger(int turns)
{
    m_idlePaces = turns;
    for (int turn = 0; turn < turns; ++turn) {
        perform(action::Wait{});
    }
}

void PlaySession::beginChore(ChoreKind kind)
{
    // A plan that is under way goes on.
    if (run().arena) {
        Q_EMIT refused({"that has to wait until the fight is over"});
    } else if (!run().over()) {
        m_chore.emplace(kind, run());
        m_choreBegan = run().turn;
        begin(kind == ChoreKind::Rest ? Errand::Rest : Errand::Explore);
    }
}

std::optional<ChoreKind> PlaySession::chore() const
{
    const bool isOn = m_pace.isActive() && (m_errand == Errand::Rest || m_errand == Errand::Explore);
    return isOn && m_chore ? std::optional{m_chore->kind()} : std::nullopt;
}

void PlaySession::choreOn()
{
    // There is nothing to watch in a rest, but the window must still answer during a long one.
    constexpr int waitsAtOnce = 100;
    for (int left = m_errand == Errand::Rest ? waitsAtOnce : 1; left > 0 && m_chore && chore(); --left) {
        const std::variant<Action, Refusal> next = m_chore->next(run());
        if (const auto* refusal = std::get_if<Refusal>(&next)) {
            endChore(run().over() || run().arena ? QString{} : qt(narrate(*refusal)));
        } else if (!play(std::get<Action>(next))) {
            endChore({});
        }
    }
    Q_EMIT changed();
}

void PlaySession::endChore(const QString& reason)
{
    m_pace.stop();
    const int turns = run().turn - m_choreBegan;
    const bool hasRested = m_errand == Errand::Rest && turns > 0 && !run().over();
    Q_EMIT remarked(hasRested ? tr("You rest for %1. %2").arg(qt(counted(turns, "turn")), reason).trimmed()
                              : reason);
    Q_EMIT modeChanged();
}

void PlaySession::interrupt()
{
    if (chore()) {
        endChore(tr("You stop."));
    } else if (isWalking()) {
        m_pace.stop();
    }
}

} // namespace mattock
