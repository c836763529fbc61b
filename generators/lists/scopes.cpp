#include "generators/lists/scopes.h"

#include "generators/core/piece_choice.h"
#include "generators/passes/room_tags.h"

namespace mattock {

namespace {

void keepOnly(Mask& cells, const Mask& others)
{
    std::ranges::transform(cells.cells(), others.cells(), cells.cells().begin(), std::logical_and{});
}

/// A flow's room also goes by the name of its node, and a painted one by that of its piece.
Mask cellsOfRooms(const std::string& filter, const Level& level)
{
    std::vector<std::vector<std::string>> tags = tagsOfRooms(level);
    std::vector<Flag> isWanted(tags.size());
    for (std::size_t room = 0; room < tags.size(); ++room) {
        tags[room].push_back(level.rooms[room].node);
        tags[room].push_back(level.rooms[room].piece);
        isWanted[room] = passesTags(tags[room], filter);
    }
    return maskWhere(level.owners, [&isWanted](RoomIndex room) { return room != noRoom && isWanted[room]; });
}

} // namespace

Mask cellsDrawnFor(const PassScope& scope, Size size)
{
    Mask cells{size};
    const Rect area = scope.area.value_or(cells.bounds());
    if (scope.mask.empty()) {
        cells.fill(area, true);
        return cells;
    }
    for (const Point cell : area.intersected(cells.bounds())) {
        const Point own = cell - area.corner();
        cells[cell] =
            scope.mask[{own.x * scope.mask.width() / area.width, own.y * scope.mask.height() / area.height}];
    }
    return cells;
}

Mask cellsOfScope(const PassScope& scope, const Draft& draft)
{
    const Size size = draft.bounds().size();
    if (scope.area && !scope.area->intersects(draft.bounds())) {
        throw Failure{"no-space",
                      fmt::format("its area lies outside the map of {}×{} cells", size.width, size.height)};
    }
    Mask cells = cellsDrawnFor(scope, size);
    if (!scope.part.empty()) {
        keepOnly(cells, draft.cellsOfParts(scope.part));
    }
    if (!scope.rooms.empty()) {
        keepOnly(cells, cellsOfRooms(scope.rooms, draft.level));
    }
    return cells;
}

} // namespace mattock
