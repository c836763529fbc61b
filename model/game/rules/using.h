#pragma once

#include "model/game/rules/effects.h"

namespace mattock {

/// What using a stack would do; null if it has no effect.
const EffectType* effectOf(const Run& run, const Stack& stack);
int effectLevelOf(const Stack& stack, const ItemType& type);
/// Its casting at a cell, whether or not that would be allowed. The stack must have an effect.
Casting castingOf(const Run& run, const Stack& stack, Point at);
/// The cells at which an effect can be aimed.
std::vector<Point> cellsToAimAt(const Run& run, const EffectType& effect);

/// An unknown scroll is used up and learnt even where it does no good; anything else is refused there.
Verdict useItem(Run& run, const action::Use& use, Events& events);

int identifyCost(const Stack& scroll, const RuleSettings& rules);
Verdict identifyScroll(Run& run, const Carried& typed, Events& events);

} // namespace mattock
