#pragma once

#include "generators/core/generator.h"

namespace mattock {

/// Adds the parameters of the passes that every dungeon goes through.
void addDungeonParameters(Generator& generator);

/// Turns a bare layout, whose floor is all one region, into a level: start, loops, exit, locks, population
/// and decor.
void finishDungeon(Draft& draft);

/// A generator that lays out a dungeon with `lay`, and then finishes it.
template <class Settings>
Generator dungeonGenerator(Generator generator, const ParameterTable<Settings>& table,
                           void (*lay)(Draft&, const Settings&))
{
    generator.parameters = table.parameters();
    addDungeonParameters(generator);
    generator.make = [table, lay](Draft& draft) {
        lay(draft, table.bind(draft.values));
        finishDungeon(draft);
    };
    return generator;
}

} // namespace mattock
