#include "widgets/play/play_session.h"

#include "model/grid/walk.h"

namespace mattock {

PlaySession::PlaySession(Replay setup) : m_replay{std::move(setup)}, m_run{m_replay.start()}
{
    constexpr int stepMilliseconds = 85;
    m_pace.setInterval(stepMilliseconds);
    connect(&m_pace, &QTimer::timeout, this, &PlaySession::walkOn);
}

bool PlaySession::act(const Action& action)
{
    m_pace.stop();
    return perform(action);
}

bool PlaySession::perform(const Action& action)
{
    if (m_run.over()) {
        return false;
    }
    const ActionResult result = m_replay.record(m_run, action);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        Q_EMIT refused(*refusal);
        return false;
    }
    Q_EMIT turned(std::get<Events>(result));
    return true;
}

void PlaySession::interact()
{
    const Point here = m_run.player().at;
    const bool onExit = m_run.thingAt(here, EntityKind::Exit) != nullptr;
    if (!onExit || m_run.thingAt(here, EntityKind::Item) != nullptr) {
        if (act(action::Take{}) || !onExit) {
            return;
        }
    }
    act(action::Descend{});
}

void PlaySession::useStack(int index)
{
    if (index < 0 || index >= countOf(m_run.inventory.bag)) {
        return;
    }
    const std::string item = m_run.inventory.bag[index].item;
    const ItemType* type = findNamed(m_run.content->items, item);
    act(type != nullptr && !type->slots.empty() ? Action{action::Equip{item}} : Action{action::Use{item}});
}

std::vector<Point> PlaySession::routeTo(Point cell) const
{
    // Looking no further than this keeps it quick on any map.
    constexpr int range = 64;
    const Point here = m_run.player().at;
    const Rect area = Rect::at(here).grown(range).intersected(m_run.passable.bounds());
    Mask known{area.size()};
    for (const Point place : area) {
        known[place - area.corner()] = m_run.passable[place] && m_run.knowledge[place] != Knowledge::Unknown;
    }
    if (area.contains(cell) && m_run.knowledge[cell] != Knowledge::Unknown
        && m_run.thingAt(cell, EntityKind::Lock) != nullptr) {
        known[cell - area.corner()] = true;
    }
    std::vector<Point> cells =
        shortestWalk(known, here - area.corner(), cell - area.corner()).value_or(Walk{}).cells;
    for (Point& step : cells) {
        step = step + area.corner();
    }
    return cells;
}

void PlaySession::goTo(Point cell)
{
    const Point here = m_run.player().at;
    if (cell == here) {
        const bool somethingHere = m_run.thingAt(here, EntityKind::Item) != nullptr
                                   || m_run.thingAt(here, EntityKind::Exit) != nullptr;
        somethingHere ? interact() : static_cast<void>(act(action::Wait{}));
        return;
    }
    m_route = routeTo(cell);
    if (m_route.empty()) {
        act(action::Move{unitStep(cell - here)});
        return;
    }
    std::ranges::reverse(m_route);
    m_route.pop_back();
    m_pace.start();
    walkOn();
}

void PlaySession::walkOn()
{
    const Point next = m_route.back();
    m_route.pop_back();
    if (!perform(action::Move{next - m_run.player().at}) || m_route.empty() || m_run.player().at != next
        || inDanger()) {
        m_pace.stop();
    }
}

bool PlaySession::inDanger() const
{
    return std::ranges::any_of(std::span{m_run.creatures}.subspan(1), [this](const Creature& monster) {
        return monster.alive() && monster.alertTurns > 0 && m_run.sees(monster);
    });
}

} // namespace mattock
