#include "widgets/play/session/play_session.h"

#include "model/game/journey/end_summary.h"
#include "model/game/rules/planning.h"
#include "model/game/rules/using.h"
#include "model/game/run/reach.h"
#include "model/game/wording/looking.h"
#include "model/problems/problem.h"
#include "widgets/play/session/player_choices.h"

namespace mattock {

PlaySession::PlaySession(Replay replay, int position) : PlaySession{Timeline{std::move(replay)}}
{
    m_timeline.seek(position);
}

PlaySession::PlaySession(Timeline timeline)
    : m_timeline{std::move(timeline)},
      m_isTimedFromStart{std::ranges::none_of(m_timeline.replay().steps, [](const ReplayStep& step) {
          return std::holds_alternative<Action>(step.move);
      })}
{
    m_sinceAction.start();
    connect(&m_pace, &QTimer::timeout, this, &PlaySession::carryOn);
}

bool PlaySession::act(const Action& action)
{
    m_pace.stop();
    setAim(std::nullopt);
    // A key pressed while a plan runs hurries it to its end.
    const bool hurries = run().arena.value_or(Arena{}).underWay;
    return perform(hurries ? Action{action::Go{}} : action);
}

bool PlaySession::perform(const Action& action)
{
    if (!play(action)) {
        return false;
    }
    Q_EMIT changed();
    return true;
}

bool PlaySession::play(const Action& action)
{
    if (run().over()) {
        return false;
    }
    if (!m_timeline.atEnd()) {
        Q_EMIT branching();
    }
    countTime();
    ActionResult result = m_timeline.play(action);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        Q_EMIT refused(*refusal);
        return false;
    }
    auto& events = std::get<Events>(result);
    if (chore() == ChoreKind::Rest) {
        // One line tells of the whole rest.
        std::erase_if(events, [](const Event& each) { return std::holds_alternative<event::Heal>(each); });
    }
    Q_EMIT acted(events);
    return true;
}

void PlaySession::countTime()
{
    m_millisecondsPlayed += millisecondsPlayedOf(m_sinceAction.restart());
}

int PlaySession::secondsPlayed() const
{
    return static_cast<int>((m_millisecondsPlayed + 999) / 1000);
}

void PlaySession::amend(const Amendment& amendment)
{
    jump([&] { m_timeline.play(amendment); });
}

void PlaySession::interact()
{
    if (run().arena && !planOf(run()).empty() && !m_pace.isActive()) {
        begin(Errand::RunPlan);
    } else {
        act(obviousAction(run()).value_or(run().arena ? Action{action::Go{}} : Action{action::Take{}}));
    }
}

void PlaySession::useCell(BagCell cell)
{
    const Stack* stack = run().hero.inventory.at(cell);
    if (stack == nullptr) {
        return;
    }
    const ItemType& type = run().itemType(stack->item);
    const EffectType* effect = effectOf(run(), *stack);
    if (effect != nullptr && effect->range > 0 && run().hero.knows(type)) {
        beginAim(cell);
    } else if (effect == nullptr && !type.slots.empty()) {
        act(action::Equip{carriedIn(cell)});
    } else {
        act(type.tool == Tool::Mop ? Action{action::Clean{}} : Action{action::Use{carriedIn(cell)}});
    }
}

void PlaySession::goTo(Point cell)
{
    const Point from = plannedRoute(run()).back();
    const Creature* foe = run().foeAt(cell);
    if (foe != nullptr && run().sees(*foe) && (run().arena || cellToStrike(run(), run().player(), *foe))) {
        act(action::Attack{cell});
    } else if (cell == from) {
        act(run().arena ? action::Wait{} : obviousAction(run()).value_or(action::Wait{}));
    } else if (std::vector<Point> route = knownRouteTo(run(), cell); route.empty()) {
        act(action::Move{unitStep(cell - from)});
    } else if (run().arena) {
        std::size_t next = 1;
        while (next < route.size() && act(action::Move{route[next] - route[next - 1]})) {
            ++next;
        }
    } else {
        std::ranges::reverse(route);
        route.pop_back();
        walk(std::move(route));
    }
}

void PlaySession::headDown()
{
    const Point here = run().player().at;
    if (!run().arena && run().objects.find(here, kinds::exit) == nullptr
        && run().objects.find(here, kinds::linkedStairs) == nullptr) {
        for (const RunObject* stairs : run().objects.ofKind(kinds::exit)) {
            if (run().shows(*stairs)) {
                travelTo(stairs->at);
                return;
            }
        }
    }
    act(action::Descend{});
}

void PlaySession::setAim(std::optional<Aim> aim)
{
    m_aim = aim;
    setLook(std::nullopt);
}

void PlaySession::setLook(std::optional<Point> cell)
{
    if (std::exchange(m_look, cell) != cell) {
        Q_EMIT looked();
    }
    Q_EMIT modeChanged();
}

void PlaySession::toggleLook()
{
    const bool wasLooking = m_look.has_value();
    interrupt();
    setAim(std::nullopt);
    if (!wasLooking) {
        lookOn(1);
    }
}

void PlaySession::lookOn(int by)
{
    std::vector<Point> sights = sightsOf(run());
    if (!contains(sights, run().player().at)) {
        sights.push_back(run().player().at);
    }
    const int count = countOf(sights);
    const auto current = m_look ? std::ranges::find(sights, *m_look) : sights.end();
    setLook(current == sights.end()
                ? sights.front()
                : sights[(static_cast<int>(current - sights.begin()) + by + count) % count]);
}

void PlaySession::beginAim(std::optional<BagCell> item)
{
    m_pace.stop();
    Aim aim{item, run().player().at + run().facing};
    if (!run().foesInSight().empty()) {
        aim.cursor = run().player().at;
        aim.nextTarget(run());
    }
    setAim(run().over() ? std::nullopt : std::optional{aim});
}

void PlaySession::jump(const std::function<void()>& move)
{
    m_pace.stop();
    setAim(std::nullopt);
    try {
        move();
    } catch (const Failure& failure) {
        Q_EMIT refused({failure.what()});
    }
    Q_EMIT jumped();
    Q_EMIT changed();
}

void PlaySession::restore(const Timeline& timeline)
{
    jump([&] { m_timeline = timeline; });
}

void PlaySession::seek(int position)
{
    jump([&] { m_timeline.seek(position); });
}

void PlaySession::rewind()
{
    jump([this] { m_timeline.rewind(); });
}

void PlaySession::stepForward()
{
    if (m_timeline.atEnd()) {
        setWatching(false);
        return;
    }
    m_aim.reset();
    const bool isAction =
        std::holds_alternative<Action>(m_timeline.replay().steps[m_timeline.position()].move);
    try {
        const Events events = m_timeline.forward();
        if (isAction) {
            Q_EMIT acted(events);
        } else {
            Q_EMIT jumped();
        }
        Q_EMIT changed();
    } catch (const Failure& failure) {
        jump([&] { Q_EMIT refused({failure.what()}); });
    }
}

void PlaySession::setWatching(bool watching)
{
    m_pace.stop();
    if (watching && !m_timeline.atEnd()) {
        begin(Errand::Watch);
    }
    Q_EMIT modeChanged();
}

} // namespace mattock
