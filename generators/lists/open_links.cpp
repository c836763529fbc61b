#include "generators/lists/open_links.h"

#include "model/grid/connections.h"

namespace mattock {

// Every room spreads over the floor round it. Where two meet that are not joined yet, the walk back to each
// is their link.
void linkAcrossOpenFloor(Level& level)
{
    Connections joined{countOf(level.rooms)};
    for (const Link& link : level.links) {
        joined.join(link.from, link.to);
    }
    if (joined.groups() < 2) {
        return;
    }
    const Mask open = level.passable();
    Grid<RoomIndex> nearest{open.size(), noRoom};
    Grid<Point> cameFrom{open.size()};
    std::vector<Point> queue;
    for (const Point cell : open.bounds()) {
        if (const Room* room = level.roomAt(cell); open[cell] && room != nullptr && room->inside) {
            nearest[cell] = level.owners[cell];
            cameFrom[queue.emplace_back(cell)] = cell;
        }
    }
    const auto walkBack = [&](Point cell, std::vector<Point>& cells) {
        for (cells.push_back(cell); cameFrom[cell] != cell; cells.push_back(cell)) {
            cell = cameFrom[cell];
        }
    };
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point cell = queue[next];
        for (const Point step : fourSteps) {
            const Point beside = cell + step;
            if (!open.valueOr(beside, false)) {
                continue;
            }
            if (nearest[beside] == noRoom) {
                nearest[beside] = nearest[cell];
                cameFrom[queue.emplace_back(beside)] = cell;
            } else if (joined.join(nearest[cell], nearest[beside])) {
                Link link{nearest[cell], nearest[beside]};
                walkBack(cell, link.cells);
                std::ranges::reverse(link.cells);
                walkBack(beside, link.cells);
                level.links.push_back(std::move(link));
            }
        }
    }
}

} // namespace mattock
