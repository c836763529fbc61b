#pragma once

#include "generators/core/generator.h"
#include "generators/lists/step.h"

namespace mattock {

/// What it takes to make a level by some steps, which must be runnable and outlive it. `values` are the
/// generator's own: the size of the map, and the seeds of its stages.
LevelRecipe recipeOf(Steps steps, const FieldValues& values, const Seed& seed);

/// Whether the pass, as the first of its list, makes the whole map by itself.
inline bool beginsMap(const Pass& pass, const ListedPass& entry)
{
    return pass.role == PassRole::Layout && entry.scope.isWholeMap();
}

} // namespace mattock
