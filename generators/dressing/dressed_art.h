#pragma once

#include "generators/dressing/rule_matching.h"

namespace mattock {

/// The sprites that rules put, in their layers, until they join the level's art.
class DressedArt {
public:
    /// No sprite goes on a cell of `spared`, or on a secret door. Both must outlive it.
    DressedArt(const Dressing& dressing, const Mask& spared, const RuleMatcher& matcher);

    /// Puts all of the picture, turned about `at`, or else none of it. Returns the cells that it spans.
    std::optional<Rect> put(const DressingRule& rule, const Grid<Sprite>& picture, Point at,
                            Orientation turn);
    /// Once, when all is put.
    void mergeInto(Map& map);

private:
    Grid<Sprite>& cellsOf(const DressingRule& rule);

    const Mask& m_spared;
    const RuleMatcher& m_matcher;
    MapArt m_art;
    std::vector<Point> m_dressed;
};

} // namespace mattock
