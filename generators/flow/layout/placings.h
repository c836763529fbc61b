#pragma once

#include "generators/flow/layout/hallways.h"
#include "generators/flow/layout/meetings.h"

namespace mattock {

/// What has been built before a step.
struct BuiltSoFar {
    Rect bounds;
    /// Of the middles of the rooms in this part of the graph.
    Point sum;
    int rooms = 0;
};

/// Proposes places for the room of one step, best first. They may collide with what is there.
class Placings {
public:
    /// The more `tries` the step has had, the more it varies.
    Placings(const BuildingSite& site, const BuildingStep& step, const BuiltSoFar& built, int tries,
             Rng& dice);

    /// Whether each earlier room that it must be linked to has a port left for that.
    bool arePossible() const;
    /// Whether it closes a loop.
    bool areTight() const { return m_links.size() > 1; }

    /// Where it meets all those rooms door to door.
    std::vector<LaidRoom> doorToDoor(ShapeChoice choice);
    /// Where it does so but for one of them, which it meets through a hallway piece.
    std::vector<LaidRoom> pastHallwayPiece(std::span<const ShapeChoice> choices);
    /// Where hallways of up to `reach` cells may join it to them, and `gap` cells lie between it and all
    /// else. Places whose hallways differ by less than `slack` count as alike. Adds the cells that it has
    /// looked at to `work`.
    std::vector<LaidRoom> withinReach(std::span<const ShapeChoice> choices, int reach, int gap, int slack,
                                      std::int64_t& work);
    /// For the first room of a part of the graph: clear of all that is built.
    std::vector<LaidRoom> apart(ShapeChoice choice, int gap);

private:
    void aimAlongRow();
    void addMeeting(ShapeChoice choice, std::span<const std::vector<Berth>> berths,
                    std::vector<std::pair<int, LaidRoom>>& costed);
    Point cornerAmong(Rect corners, const RoomShape& shape);
    int costOf(const LaidRoom& room);
    LaidRoom drawnBeforeBerth(const RoomShape& shape, int span, int gap);
    int hallwayCellsFor(const LaidRoom& room, int list, const HallwayLengths& lengths) const;

    const BuildingSite& m_site;
    const BuildingStep& m_step;
    const BuiltSoFar& m_built;
    int m_restlessness;
    Rng& m_dice;
    /// Its links to earlier rooms, the anchor first, and where those rooms can be met.
    std::vector<int> m_links;
    std::vector<std::vector<Berth>> m_berths;
    Rect m_anchor;
    /// The link to its anchor has a direction, so it belongs straight ahead of that.
    bool m_isBound = false;
    /// In a row that has yet to close a loop: where this room and the next should lie.
    std::optional<std::pair<Point, Point>> m_aims;
};

} // namespace mattock
