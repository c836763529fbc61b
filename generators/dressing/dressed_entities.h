#pragma once

#include "generators/passes/kind_spots.h"
#include "generators/passes/kind_tally.h"
#include "model/game/content/spawning.h"

namespace mattock {

/// What a piece or a region would call it in `no_scatter`.
Scattered scatteredSortOf(const EntityKind& kind);

/// Gives an entity that has its place what is left to chance: a sign its text, and a monster its numbers.
void finishEntity(Entity& entity, const Content& content, const Habitat& habitat, Rng& rng);

/// Adds the entities that rules put to a level, wherever they are in nobody's way.
class DressedEntities {
public:
    /// None goes on a cell of `spared`, which must outlive it.
    DressedEntities(Draft& draft, const Mask& spared);

    /// Puts `model`, from `entityOfChoice`, turned about `at`, if it fits. Returns the cells that it covers.
    /// It keeps off water and what hurts, unless that is the tile `asked` for.
    std::optional<Rect> put(const Entity& model, Point at, Orientation turn, std::optional<TileId> asked,
                            Rng& rng);

private:
    bool isWelcome(const Entity& entity, const KindSpot& spot) const;

    Draft& m_draft;
    const Mask& m_spared;
    KindSpots m_spots;
    KindTally m_tally;
    std::optional<Point> m_start;
};

} // namespace mattock
