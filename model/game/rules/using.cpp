#include "model/game/rules/using.h"

#include "model/game/rules/items.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// Where an effect falls when the player names no cell.
std::optional<Point> defaultAim(const Run& run, const EffectType& effect)
{
    if (effect.range == 0 || effect.kind == EffectKind::Fling) {
        return run.player().at;
    }
    const std::vector<Point> allowed = cellsToAimAt(run, effect);
    for (const Creature* foe : run.foesInSight()) {
        for (const Point cell : foe->footprint()) {
            if (contains(allowed, cell)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

Verdict whyItWouldBeWasted(const Run& run, const Casting& casting)
{
    const EffectKind kind = casting.effect->kind;
    const Creature* target = run.creatureAt(casting.at);
    if (kind == EffectKind::Fling) {
        return cellsAffected(run, casting).empty() ? Verdict{{"there is no room to fly that way"}}
                                                   : std::nullopt;
    }
    if (kind == EffectKind::Blast || kind == EffectKind::Summon || kind == EffectKind::Alarm) {
        return std::nullopt;
    }
    if (target == nullptr) {
        return Refusal{"there is nobody there"};
    }
    if (kind == EffectKind::Heal && target->health == target->stats.health) {
        return Refusal{target->isPlayer() ? "you are not hurt" : "it is not hurt"};
    }
    return kind == EffectKind::Light && !run.carriedLight() ? Verdict{{"you have no light equipped"}}
                                                            : std::nullopt;
}

void learn(Run& run, const ItemType& item, Events& events)
{
    if (!run.hero.knows(item)) {
        run.hero.identified.insert(item.name);
        events.emplace_back(event::Identify{item.name});
    }
}

} // namespace

const EffectType* effectOf(const Run& run, const Stack& stack)
{
    return findNamed(run.content->effects, run.itemType(stack.item).effect);
}

int effectLevelOf(const Stack& stack, const ItemType& type)
{
    return type.scroll ? stack.level : type.level;
}

Casting castingOf(const Run& run, const Stack& stack, Point at)
{
    return {effectOf(run, stack), effectLevelOf(stack, run.itemType(stack.item)), at, CreatureId::Player};
}

std::vector<Point> cellsToAimAt(const Run& run, const EffectType& effect)
{
    std::vector<Point> cells;
    std::ranges::copy_if(run.seen, std::back_inserter(cells), [&](Point cell) {
        return !run.opaque[cell] && squaredLength(cell - run.player().at) <= effect.range * effect.range;
    });
    return cells;
}

Verdict useItem(Run& run, const action::Use& use, Events& events)
{
    const auto cell = findCarried(run, use.item);
    if (!cell) {
        return notCarried(use.item);
    }
    const Stack stack = *run.hero.inventory.at(*cell);
    const EffectType* effect = effectOf(run, stack);
    if (effect == nullptr) {
        return Refusal{fmt::format("the {} cannot be used", itemName(stack.item, run))};
    }
    const ItemType& type = run.itemType(stack.item);
    const bool isKnown = run.hero.knows(type);
    const std::optional<Point> target = isKnown && effect->range > 0 ? use.target : std::nullopt;
    if (target && !contains(cellsToAimAt(run, *effect), *target)) {
        return Refusal{"that is out of range, or out of sight"};
    }
    const std::optional<Point> aim = target ? target : defaultAim(run, *effect);
    if (Verdict waste = aim ? whyItWouldBeWasted(run, castingOf(run, stack, *aim))
                            : Refusal{"there is no monster in range"};
        waste && isKnown) {
        return waste;
    }
    events.emplace_back(event::Use{run.hero.inventory.take(*cell, 1)});
    learn(run, type, events);
    if (aim) {
        applyEffect(run, castingOf(run, stack, *aim), events);
    }
    return std::nullopt;
}

int identifyCost(const Stack& scroll, const RuleSettings& rules)
{
    return rules.identifyCost * scroll.level;
}

Verdict identifyScroll(Run& run, const Carried& typed, Events& events)
{
    const auto cell = findCarried(run, typed);
    if (!cell) {
        return notCarried(typed);
    }
    const Stack& stack = *run.hero.inventory.at(*cell);
    const ItemType& type = run.itemType(stack.item);
    if (run.hero.knows(type)) {
        return Refusal{"you know what that is"};
    }
    const int cost = identifyCost(stack, run.rules());
    if (run.hero.experience < cost) {
        return Refusal{fmt::format("that takes {} experience, and you have {}", cost, run.hero.experience)};
    }
    run.hero.experience -= cost;
    learn(run, type, events);
    return std::nullopt;
}

} // namespace mattock
