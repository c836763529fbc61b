#pragma once

#include "model/project/edits/entity_ids.h"

#include <map>

namespace mattock {

/// What the edits of one drag share. A brush paints each repeat of a stamp bit by bit and many times over, so
/// the ids of its copies must be remembered.
class Stroke {
public:
    /// For ink that comes from another piece, which is called `home`.
    static Stroke from(std::string home);
    /// For what has just been lifted from the piece. It adds nothing, so no most applies.
    static Stroke moving();

    bool isMove() const { return m_isMove; }

    /// For the copy of `original` whose top left lands on `cell`. It keeps its id where that is free, as
    /// after a cut.
    const std::string& idOfCopy(const Map& map, const Entity& original, Point cell);

    /// For a reference to something that is not copied with it. Away from home it becomes `home/id`, which is
    /// reported as broken and leads to no stranger.
    void keepOutward(EntityRef& reference);

    /// What the designer should be told.
    struct Notes {
        /// Some were left out, as the piece has the most that it may.
        std::optional<EntityKind> capped;
        /// One was moved instead of a second being added.
        std::optional<EntityKind> moved;
        /// One was left out, as it would reach past the edge.
        std::optional<EntityKind> overhanging;
        /// The sprites for this layer were left out, as it is locked or there is no room for it.
        std::string refusingLayer;
        bool brokeReferences = false;
    };

    Notes& notes() { return m_notes; }

private:
    std::optional<std::string> m_home;
    bool m_isMove = false;
    /// Of the map as the stroke found it. Most strokes never need it.
    std::optional<IdSupply> m_ids;
    std::map<std::pair<Point, std::string>, std::string> m_copies;
    Notes m_notes;
};

} // namespace mattock
