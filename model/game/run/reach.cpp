#include "model/game/run/reach.h"

#include "model/sight/field_of_view.h"

namespace mattock {

namespace {

/// A blow passes over pits and between bars, but not through a wall or a closed door, nor past its corner.
bool blowPasses(const Run& run, Point from, Point step)
{
    const auto isClear = [&run](Point cell) { return !run.opaque.valueOr(cell, true); };
    return isClear(from + step) && isClear({from.x + step.x, from.y}) && isClear({from.x, from.y + step.y});
}

std::vector<Point> lineFrom(const Run& run, Point from, Point step, int range)
{
    std::vector<Point> cells;
    for (Point cell = from; countOf(cells) < range && blowPasses(run, cell, step); cell = cell + step) {
        cells.push_back(cell + step);
    }
    return cells;
}

} // namespace

Weapon weaponOf(const Run& run, const Creature& creature)
{
    if (!creature.isPlayer()) {
        return creature.nature->tactic == Tactic::Shoot ? Weapon{Reach::Ranged, creature.nature->range}
                                                        : Weapon{};
    }
    const ItemType& item = run.equipped(Slot::Weapon);
    if (!item.ammo.empty() && run.hero.inventory.countOf(item.ammo) == 0) {
        return {};
    }
    return {item.reach, item.reach == Reach::Adjacent ? 1 : item.range, &item};
}

bool areInTouch(const Run& run, const Creature& one, const Creature& other)
{
    for (const Point from : one.footprint().intersected(other.footprint().grown(1))) {
        for (const Point to : other.footprint().intersected(Rect::at(from).grown(1))) {
            if (blowPasses(run, from, to - from)) {
                return true;
            }
        }
    }
    return false;
}

std::vector<Point> cellsInReach(const Run& run, Point from, const Weapon& weapon)
{
    std::vector<Point> cells;
    if (weapon.reach == Reach::Ranged) {
        cells = fieldOfView(run.opaque, from, weapon.range);
        std::erase_if(cells, [&](Point cell) { return run.opaque[cell] || kingLength(cell - from) <= 1; });
        std::ranges::sort(cells);
    }
    for (const Point step : eightSteps) {
        std::ranges::copy(lineFrom(run, from, step, weapon.reach == Reach::Line ? weapon.range : 1),
                          std::back_inserter(cells));
    }
    return cells;
}

std::vector<Point> cellsStruck(const Run& run, Point from, const Weapon& weapon, Point target)
{
    if (!run.tiles.contains(target) || kingLength(target - from) > weapon.range
        || !contains(cellsInReach(run, from, weapon), target)) {
        return {};
    }
    return weapon.reach == Reach::Line ? lineFrom(run, from, unitStep(target - from), weapon.range)
                                       : std::vector{target};
}

std::optional<Point> cellToStrike(const Run& run, const Creature& attacker, const Creature& target)
{
    const Weapon weapon = weaponOf(run, attacker);
    for (const Point from : attacker.footprint()) {
        for (const Point cell : target.footprint()) {
            const bool canAim = !attacker.isPlayer() || run.knowledge[cell] == Knowledge::Seen
                                || kingLength(cell - from) == 1;
            if (canAim && !cellsStruck(run, from, weapon, cell).empty()) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

const Creature* weakestInReach(const Run& run, const Creature& attacker)
{
    const Creature* weakest = nullptr;
    for (const Point cell : attacker.footprint().grown(weaponOf(run, attacker).range)) {
        const Creature* other = run.creatureAt(cell);
        if (other != nullptr && attacker.opposes(*other)
            && (weakest == nullptr || other->health < weakest->health)
            && cellToStrike(run, attacker, *other)) {
            weakest = other;
        }
    }
    return weakest;
}

} // namespace mattock
