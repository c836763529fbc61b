#pragma once

#include "model/map/listed_pass.h"

namespace mattock {

/// The cells that a scope's mask is stretched over.
inline Rect frameOf(const PassScope& scope, Size map)
{
    return scope.area.value_or(Rect::at({}, map));
}

/// What a new rectangle starts as: the middle of the map.
Rect middleOf(Size map);

/// A mask with nothing in it yet.
Mask blankMaskFor(const PassScope& scope, Size map);

/// The cells under a round brush that is `width` cells across.
std::vector<Point> brushAt(Point centre, int width);

/// Puts cells of the map into the scope's mask, or takes them out. A large map gets a coarser mask, which
/// keeps its file and its history small.
void paintMask(PassScope& scope, Size map, std::span<const Point> cells, bool isInside);

} // namespace mattock
