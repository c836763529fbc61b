#pragma once

#include "model/game/content/content.h"
#include "model/grid/rng.h"
#include "model/map/entity.h"

namespace mattock {

/// Where monsters and treasure are being placed.
struct Habitat {
    int depth = 1;
    /// Suits every line of a table if empty.
    std::string terrain;
    /// The tables for entities that name none; the content's first ones if empty.
    std::string encounters;
    std::string loot;
};

/// Whether a line of a table can come up in the habitat.
bool suits(const TableEntry& entry, const Habitat& habitat);

/// A line of `table` that suits the habitat, by weight; null if none does.
const TableEntry* drawFrom(const Table& table, const Habitat& habitat, Rng& rng);

/// How many of a line come at once.
int countFor(const TableEntry& entry, Rng& rng);

/// The table that a chest, or a monster or item without a type is drawn from; null if the content lacks it.
const Table* tableFor(const Entity& entity, const Content& content, const Habitat& habitat);

/// A number given for depth 1, at `depth`.
int grownAt(int base, int depth, const RuleSettings& rules);

/// A monster's numbers at a depth.
MonsterStats statsAt(const MonsterType& type, int depth, bool giant, const RuleSettings& rules);

/// With its health and strength at that percentage. Neither comes down to 0.
MonsterStats underThreat(MonsterStats stats, int percent);

/// Gives a painted monster or item the type and numbers that it left open. False if nothing suits it.
bool settle(Entity& entity, const Content& content, const Habitat& habitat, Rng& rng);

/// Why `settle` found nothing for a random monster or item.
std::string describeUnsettled(const Entity& entity, const Content& content, const Habitat& habitat);

} // namespace mattock
