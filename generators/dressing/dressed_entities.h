#pragma once

#include "generators/passes/kind_spots.h"
#include "generators/passes/kind_tally.h"

namespace mattock {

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
    void finish(Entity& entity, Rng& rng) const;

    Draft& m_draft;
    const Mask& m_spared;
    KindSpots m_spots;
    KindTally m_tally;
    std::optional<Point> m_start;
};

} // namespace mattock
