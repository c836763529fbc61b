#include "widgets/play/session/play_session.h"

#include "model/game/rules/planning.h"
#include "model/game/rules/using.h"
#include "model/game/run/ground.h"
#include "model/game/run/reach.h"
#include "model/problems/problem.h"
#include "widgets/play/session/player_choices.h"

namespace mattock {

namespace {

bool inDanger(const Run& run)
{
    return std::ranges::any_of(run.foesInSight(),
                               [](const Creature* foe) { return foe->mind.mood == Mood::Hunting; });
}

} // namespace

PlaySession::PlaySession(Replay replay, int position) : PlaySession{Timeline{std::move(replay)}}
{
    m_timeline.seek(position);
}

PlaySession::PlaySession(Timeline timeline) : m_timeline{std::move(timeline)}
{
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
    if (run().over()) {
        return false;
    }
    if (!m_timeline.atEnd()) {
        Q_EMIT branching();
    }
    const ActionResult result = m_timeline.play(action);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        Q_EMIT refused(*refusal);
        return false;
    }
    Q_EMIT acted(std::get<Events>(result));
    Q_EMIT changed();
    return true;
}

void PlaySession::amend(const Amendment& amendment)
{
    jump([&] { m_timeline.play(amendment); });
}

void PlaySession::interact()
{
    if (run().arena && !planOf(run()).empty() && !m_pace.isActive()) {
        setAim(std::nullopt);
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
    } else if (m_route = knownRouteTo(run(), cell); m_route.empty()) {
        act(action::Move{unitStep(cell - from)});
    } else if (run().arena) {
        const std::vector<Point> route = std::exchange(m_route, {});
        std::size_t next = 1;
        while (next < route.size() && act(action::Move{route[next] - route[next - 1]})) {
            ++next;
        }
    } else {
        std::ranges::reverse(m_route);
        m_route.pop_back();
        begin(Errand::Walk);
    }
}

void PlaySession::stopWalking()
{
    if (m_errand == Errand::Walk) {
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

void PlaySession::begin(Errand errand)
{
    constexpr std::array stepMilliseconds{85, 330, 120};
    m_errand = errand;
    m_idlePaces = 0;
    m_pace.start(stepMilliseconds.at(static_cast<std::size_t>(errand)));
    Q_EMIT modeChanged();
    carryOn();
}

void PlaySession::carryOn()
{
    if (m_errand == Errand::Walk) {
        walkOn();
    } else if (m_errand == Errand::Watch) {
        stepForward();
    } else if (!perform(action::Go{true}) || planOf(run()).empty()) {
        m_pace.stop();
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
    if (!perform(action::Move{next - run().player().at}) || m_route.empty() || run().player().at != next
        || run().arena || inDanger(run()) || (m_route.size() > 1 && run().showsTrapAt(m_route.back()))
        || stepsIntoHarm(run(), run().player(), m_route.back() - next)) {
        m_pace.stop();
    }
}

void PlaySession::setAim(std::optional<Aim> aim)
{
    m_aim = aim;
    Q_EMIT modeChanged();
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
