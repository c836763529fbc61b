#include "generators/shaping/floor_parts.h"

#include "model/map/passages.h"
#include "model/map/reachable.h"

namespace mattock {

namespace {

Mask floorToReach(const Level& level)
{
    Mask floor = level.walkable();
    subtract(floor, sealedOnPurpose(level.map, level.rooms, floor));
    return floor;
}

} // namespace

FloorParts::FloorParts(const Draft& draft)
    : floor{floorToReach(draft.level)}, regions{floor}, joined{regions.count()}
{
    const auto join = [this](Point one, Point other) {
        if (regions.at(one) != Regions::none && regions.at(other) != Regions::none) {
            joined.join(regions.at(one), regions.at(other));
        }
    };
    const Level& level = draft.level;
    const Passages passages{level.map.entities};
    for (const auto& [from, to] : passages.stairs()) {
        join(from, to);
    }
    const auto insideOf = [&level](RoomIndex room) { return level.rooms[room].inside.value_or(Point{}); };
    for (std::size_t link = 0; link < draft.plan.links.size(); ++link) {
        if (draft.plan.links[link].isStairs) {
            join(insideOf(level.links[link].from), insideOf(level.links[link].to));
        }
    }
}

std::optional<Point> FloorParts::cutOffCell()
{
    if (joined.groups() < 2) {
        return std::nullopt;
    }
    const int main =
        joined.groupOf(static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin()));
    std::optional<Point> first;
    regions.forEachStrip([&](Strip strip, int region) {
        if (!first && joined.groupOf(region) != main) {
            first = strip.cells().corner();
        }
    });
    return first;
}

} // namespace mattock
