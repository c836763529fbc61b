#pragma once

#include "model/game/content/rule_settings.h"
#include "model/grid/rng.h"
#include "model/map/entity.h"

namespace mattock {

/// Gives a settled monster a made-up name, a tint and other numbers. All monsters of one type that are varied
/// with the same `dice` come out alike, so that a level has a few strange breeds rather than a crowd of
/// strangers.
void makeVariant(Entity& monster, const RuleSettings& rules, const Rng& dice);

} // namespace mattock
