#include "tests/support/link_audit.h"

#include "model/grid/connections.h"
#include "model/grid/regions.h"

#include <fmt/core.h>

#include <set>

namespace mattock::test {

namespace {

std::string brokenInside(const Level& level, const Mask& walkable)
{
    for (const Room& room : level.rooms) {
        if (room.inside ? !walkable[*room.inside] || !room.bounds.contains(*room.inside)
                        : room.role != RoomRole::Filler) {
            return fmt::format("the room at {},{} has no inside to stand on", room.bounds.x, room.bounds.y);
        }
    }
    return {};
}

/// Without the links' cells, the rooms of `snap` and `flow` fall apart, and each link joins just its two.
std::string brokenRegions(const Level& level, Mask open)
{
    for (const Link& link : level.links) {
        for (const Point cell : link.cells) {
            open[cell] = false;
        }
    }
    const Regions regions{open};
    const auto regionOf = [&](RoomIndex room) {
        return regions.at(level.rooms[room].inside.value_or(Point{}));
    };
    std::set<int> taken;
    for (RoomIndex room = 0; room < countOf(level.rooms); ++room) {
        if (regionOf(room) != Regions::none && !taken.insert(regionOf(room)).second) {
            return fmt::format("room {} is joined to another by no link", room);
        }
    }
    for (const Link& link : level.links) {
        std::set<int> touched{Regions::none};
        for (const Point cell : link.cells) {
            for (const Point step : fourSteps) {
                touched.insert(regions.at(cell + step));
            }
        }
        if (!touched.contains(regionOf(link.from)) || !touched.contains(regionOf(link.to))) {
            return fmt::format("the link from {} to {} does not join them", link.from, link.to);
        }
    }
    return {};
}

} // namespace

std::string brokenLink(const Level& level)
{
    const std::string generator = level.origin.value_or(Origin{}).generator;
    const Mask walkable = level.walkable();
    const bool mayLackLinks = contains(std::array{"caves", "world", "learn", "custom"}, generator);
    if (std::string fault = brokenInside(level, walkable);
        !fault.empty() || (level.links.empty() && mayLackLinks)) {
        return fault;
    }
    Connections joined{countOf(level.rooms)};
    for (const Link& link : level.links) {
        if (link.from == link.to || link.cells.empty()
            || !std::ranges::all_of(link.cells, [&walkable](Point cell) -> bool { return walkable[cell]; })) {
            return fmt::format("the link from {} to {} cannot be walked", link.from, link.to);
        }
        joined.join(link.from, link.to);
    }
    if (joined.groups() != 1 + std::ranges::count(level.rooms, RoomRole::Filler, &Room::role)) {
        return "the links do not join all rooms";
    }
    return generator == "snap" || generator == "flow" ? brokenRegions(level, walkable) : "";
}

} // namespace mattock::test
