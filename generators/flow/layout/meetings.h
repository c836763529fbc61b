#pragma once

#include "generators/flow/layout/building_site.h"

namespace mattock {

/// A laid room, and the ports that it has for one link.
struct LinkEnd {
    LaidRoom room;
    std::vector<int> ports;
};

/// The link's `from`, and its `to`.
std::array<LinkEnd, 2> endsOf(const BuildingSite& site, int link);

/// The door at which two rooms that are laid wall to wall can meet: the middle one, if there are several.
std::optional<std::array<LaidDoor, 2>> meetingOf(const BuildingSite& site, const LinkEnd& one,
                                                 const LinkEnd& other);

/// A joint of a laid room, or the stretch of a door place that a link may take, on the plane.
struct Berth {
    const Joint* joint = nullptr;
    bool isDug = false;
    Rect mouth;
};

std::vector<Berth> berthsOf(const LinkEnd& end);

/// The corners at which `joint` of `shape` meets the berth: a row or a column of them, or none.
Rect cornersMeeting(const Berth& berth, const RoomShape& shape, const Joint& joint,
                    const JointWidths& widths);

/// Adds to `shared` what `cells` has in common with each of the `others`.
inline void addShared(Rect cells, std::span<const Rect> others, std::vector<Rect>& shared)
{
    for (const Rect other : cells.empty() ? std::span<const Rect>{} : others) {
        if (const Rect both = cells.intersected(other); !both.empty()) {
            shared.push_back(both);
        }
    }
}

/// The corners at which the shape meets a berth of each list, by joints that pass `suits(joint, list)`.
template <class Suits>
std::vector<Rect> cornersMeetingAll(std::span<const std::vector<Berth>> lists, const RoomShape& shape,
                                    const JointWidths& widths, const Suits& suits)
{
    std::vector<Rect> corners;
    for (int list = 0; list < countOf(lists) && (list == 0 || !corners.empty()); ++list) {
        std::vector<Rect> narrowed;
        for (const Joint& joint : shape.joints()) {
            for (const Berth& berth : lists[list]) {
                const bool canMeet = berth.joint->side == opposite(joint.side) && suits(joint, list);
                const Rect own = canMeet ? cornersMeeting(berth, shape, joint, widths) : Rect{};
                addShared(own, list == 0 ? std::span{&own, 1} : std::span<const Rect>{corners}, narrowed);
            }
        }
        corners = std::move(narrowed);
    }
    return corners;
}

/// A way through a hallway piece that has a door at each of the ends, and no more floor than `longest`.
std::optional<LaidWay> wayThroughPiece(const BuildingSite& site, int link, const std::array<LinkEnd, 2>& ends,
                                       int longest, Rng& dice);

} // namespace mattock
