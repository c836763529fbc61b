#include "model/play/explorer.h"

#include "model/grid/flood.h"
#include "model/grid/walk.h"
#include "model/play/combat.h"

#include <limits>

namespace mattock {

namespace {

int worthOf(const ItemType* item)
{
    return item == nullptr ? 0 : countOf(item->damage) + item->armour + item->glow.radius;
}

std::optional<Action> heal(const Run& run)
{
    const Creature& player = run.player();
    const ItemType* best = nullptr;
    for (const Stack& stack : run.inventory.bag) {
        const ItemType* item = findNamed(run.content->items, stack.item);
        if (item != nullptr && countOf(item->effect) > (best != nullptr ? countOf(best->effect) : 0)) {
            best = item;
        }
    }
    const bool badlyHurt = player.health * 5 <= player.stats.health * 2;
    return best != nullptr && badlyHurt ? std::optional<Action>{action::Use{best->name}} : std::nullopt;
}

std::optional<Action> fight(const Run& run)
{
    std::optional<Point> target;
    int leastHealth = std::numeric_limits<int>::max();
    for (const Point step : eightSteps) {
        const Point cell = run.player().at + step;
        const auto id = run.occupants.valueOr(cell, std::nullopt);
        if (id && canStrike(run, run.player(), run[*id]) && run[*id].health < leastHealth) {
            target = cell;
            leastHealth = run[*id].health;
        }
    }
    return target ? std::optional<Action>{action::Attack{*target}} : std::nullopt;
}

std::optional<Action> upgrade(const Run& run)
{
    if (countOf(run.inventory.bag) >= run.content->rules.bagSize) {
        return std::nullopt;
    }
    for (const Stack& stack : run.inventory.bag) {
        const ItemType* item = findNamed(run.content->items, stack.item);
        if (item != nullptr && !item->slots.empty()
            && worthOf(item) > worthOf(run.equipped(item->slots.front()))) {
            return action::Equip{item->name};
        }
    }
    return std::nullopt;
}

bool canCarry(const Run& run, const std::string& item)
{
    const ItemType* type = findNamed(run.content->items, item);
    return (type != nullptr && type->gold > 0) || run.inventory.hasRoomFor(item, run.content->rules.bagSize);
}

std::vector<Point> lootInSight(const Run& run)
{
    std::vector<Point> cells;
    for (const Entity& thing : run.things) {
        if (thing.kind == EntityKind::Item && run.knowledge[thing.at] != Knowledge::Unknown
            && canCarry(run, thing.type)) {
            cells.push_back(thing.at);
        }
    }
    return cells;
}

std::vector<Point> placesOf(const Run& run, EntityKind kind)
{
    std::vector<Point> cells;
    for (const Entity& thing : run.things) {
        if (thing.kind == kind) {
            cells.push_back(thing.at);
        }
    }
    return cells;
}

/// The cells from the player to the nearest goal, the first one last; empty if none can be reached.
std::vector<Point> routeTo(const Run& run, const std::vector<Point>& goals)
{
    Mask open = run.passable;
    for (const Entity& thing : run.things) {
        if (thing.kind == EntityKind::Lock && contains(run.inventory.keys, thing.key)) {
            open[thing.at] = run.level->tileSet[run.level->map.tiles[thing.at]].walkable;
        }
    }
    const Grid<int> steps = stepsFrom(open, goals);
    std::vector<Point> route;
    for (Point cell = run.player().at; steps[cell] > 0; route.push_back(cell)) {
        const Point from = cell;
        for (const Point step : eightSteps) {
            // A lock opens only to a straight step.
            const Mask& ground = manhattanLength(step) == 1 ? open : run.passable;
            if (canStep(ground, from, step) && steps[from + step] < steps[cell]) {
                cell = from + step;
            }
        }
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace

std::optional<Action> Explorer::choose(const Run& run)
{
    if (run.over()) {
        return std::nullopt;
    }
    for (const auto urge : {heal, fight, upgrade}) {
        if (auto action = urge(run)) {
            return action;
        }
    }
    return travel(run);
}

std::optional<Action> Explorer::travel(const Run& run)
{
    const Point here = run.player().at;
    const std::vector<Point> loot = lootInSight(run);
    const std::vector<Point> keys = placesOf(run, EntityKind::Key);
    if (contains(loot, here) || contains(keys, here)) {
        return action::Take{};
    }
    if (run.thingAt(here, EntityKind::Exit) != nullptr) {
        return action::Descend{};
    }
    if (m_route.empty() || kingLength(m_route.back() - here) != 1 || loot.size() != m_goals) {
        m_goals = loot.size();
        m_route.clear();
        for (const std::vector<Point>& goals : {loot, placesOf(run, EntityKind::Exit), keys}) {
            if (m_route.empty() && !goals.empty()) {
                m_route = routeTo(run, goals);
            }
        }
    }
    if (m_route.empty()) {
        return std::nullopt;
    }
    const Point next = m_route.back();
    m_route.pop_back();
    return action::Move{next - here};
}

} // namespace mattock
