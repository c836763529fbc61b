#pragma once

#include "model/game/run/run.h"

namespace mattock {

struct Project;

struct TileChange {
    Point at;
    std::string tile;
};

/// A change to a run from outside the rules: a designer's edit, or a purchase in a campaign.
struct Amendment {
    std::vector<TileChange> tiles;
    /// Only the kind and the cell count. A creature is found by where the level had it.
    std::vector<Entity> removed;
    std::vector<Entity> added;
    std::shared_ptr<const Content> content;
    std::optional<Hero> hero;
    /// For a designer's edit, the project that it brings the run up to. It is not stored.
    std::shared_ptr<const Project> source;

    bool empty() const { return tiles.empty() && removed.empty() && added.empty() && !content && !hero; }
};

/// A monster or a companion.
bool isCreature(const Entity& entity);

/// In an arena, changes to the map go to the dungeon that waits. Anyone left in rock steps out of it.
void amend(Run& run, const Amendment& amendment);

} // namespace mattock
