#include "model/map/joints/door_places.h"

#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/map/footing.h"
#include "model/map/joints/outline.h"
#include "model/map/links.h"

#include <limits>
#include <utility>

namespace mattock {

namespace {

std::vector<Joint> everyDoorPlace(const Map& painted, const Grid<TileId>& outline, const Mask& floor)
{
    const Mask outside = outsideOf(outline);
    Mask diggable = maskWhere(outline, isPlainWall);
    for (const Entity& entity : painted.entities) {
        if (entity.kind != kinds::joint) {
            diggable.fill(cellsHeldBy(entity, floor), false);
        }
    }
    const auto frames = [&](Point cell) { return isPlainWall(outline.valueOr(cell, TileId::Void)); };
    std::vector<Joint> lanes;
    for (const Point from : floor.bounds()) {
        if (!floor[from] || outline[from] == TileId::Door) {
            continue;
        }
        for (const Side side : allSides) {
            const Point out = stepTo(side);
            Point cell = from + out;
            while (diggable.valueOr(cell, false) && frames(cell + turned(out))
                   && frames(cell - turned(out))) {
                cell = cell + out;
            }
            if (cell != from + out && outside.valueOr(cell, true)) {
                lanes.push_back({Rect::spanning(from + out, cell - out), side, true});
            }
        }
    }
    return lanes;
}

/// Keeps the lanes into the one part of the room that lies before its locks, gates and secret doors: that
/// with the most keys and levers, or else the largest.
void keepBeforeBarriers(std::vector<Joint>& lanes, const Map& painted, const Grid<TileId>& outline,
                        Mask floor)
{
    for (const Entity& entity : painted.entities) {
        if (standsOnDoor(entity.kind)) {
            flood(floor.bounds(), entity.at, [&](Point cell) {
                return outline[cell] == TileId::Door && std::exchange(floor[cell], false);
            });
        }
    }
    const Regions parts{floor};
    std::vector<int> openers(parts.count());
    for (const Entity& entity : painted.entities) {
        if (const int part = parts.at(entity.at); part != Regions::none && isOpener(entity.kind)) {
            ++openers[part];
        }
    }
    const auto partOf = [&parts](const Joint& lane) { return parts.at(lane.behind().corner()); };
    const int best = partOf(std::ranges::max(lanes, {}, [&](const Joint& lane) {
        return std::pair{openers[partOf(lane)], parts.sizes()[partOf(lane)]};
    }));
    std::erase_if(lanes, [&](const Joint& lane) { return partOf(lane) != best; });
}

} // namespace

std::vector<Joint> markedDoorPlaces(const Map& painted, const Grid<TileId>& outline, const Mask& floor)
{
    if (!painted.find(kinds::joint)) {
        return {};
    }
    std::map<Point, const Entity*> markers;
    for (const Entity& entity : painted.entities) {
        if (entity.kind == kinds::joint) {
            markers.emplace(entity.at, &entity);
        }
    }
    std::vector<Joint> marked;
    for (Joint& lane : everyDoorPlace(painted, outline, floor)) {
        const auto cell =
            std::ranges::find_if(lane.cells, [&](Point each) { return markers.contains(each); });
        if (cell != lane.cells.end()) {
            lane.name = markers.at(*cell)->type;
            lane.use = useOf(*markers.at(*cell));
            marked.push_back(std::move(lane));
        }
    }
    return marked;
}

std::vector<Joint> doorPlacesAllRound(const Map& painted, const Grid<TileId>& outline, const Mask& floor)
{
    std::vector<Joint> lanes = everyDoorPlace(painted, outline, floor);
    if (lanes.empty()) {
        return lanes;
    }
    keepBeforeBarriers(lanes, painted, outline, floor);
    std::array<int, allSides.size()> thinnest{};
    thinnest.fill(std::numeric_limits<int>::max());
    for (const Joint& lane : lanes) {
        thinnest.at(indexOf(lane.side)) = std::min(thinnest.at(indexOf(lane.side)), lane.depth());
    }
    std::erase_if(lanes, [&](const Joint& lane) { return lane.depth() > thinnest.at(indexOf(lane.side)); });
    return lanes;
}

} // namespace mattock
