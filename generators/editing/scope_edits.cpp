#include "generators/editing/scope_edits.h"

#include "generators/lists/scopes.h"

namespace mattock {

namespace {

Size maskSizeFor(const PassScope& scope, Size map)
{
    constexpr int longestSide = 256;
    const Rect frame = frameOf(scope, map);
    return {std::min(frame.width, std::max(longestSide, scope.mask.width())),
            std::min(frame.height, std::max(longestSide, scope.mask.height()))};
}

} // namespace

Rect middleOf(Size map)
{
    const Point margin{map.width / 4, map.height / 4};
    return {margin.x, margin.y, map.width - (2 * margin.x), map.height - (2 * margin.y)};
}

Mask blankMaskFor(const PassScope& scope, Size map)
{
    return Mask{maskSizeFor(scope, map)};
}

std::vector<Point> brushAt(Point centre, int width)
{
    const Rect square = Rect::at(centre - Point{width / 2, width / 2}, {width, width});
    std::vector<Point> cells;
    // In half cells, so that an even brush has a middle too.
    std::ranges::copy_if(square, std::back_inserter(cells), [&](Point cell) {
        return squaredLength(((cell - square.corner()) * 2) - Point{width - 1, width - 1}) <= width * width;
    });
    return cells;
}

void paintMask(PassScope& scope, Size map, std::span<const Point> cells, bool isInside)
{
    const Rect frame = frameOf(scope, map);
    const Size size = maskSizeFor(scope, map);
    if (scope.mask.size() != size) {
        scope.mask = cellsDrawnFor({.mask = scope.mask}, size);
    }
    for (const Point cell : cells) {
        if (const Point own = cell - frame.corner(); frame.contains(cell)) {
            scope.mask[{own.x * size.width / frame.width, own.y * size.height / frame.height}] = isInside;
        }
    }
}

} // namespace mattock
