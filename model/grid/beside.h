#pragma once

#include "model/grid/side.h"

namespace mattock {

/// The row or column of cells that lies along one side of `cells`, outside them.
constexpr Rect rowBeside(Rect cells, Side side)
{
    switch (side) {
    case Side::Up: return {cells.x, cells.y - 1, cells.width, 1};
    case Side::Right: return {cells.right(), cells.y, 1, cells.height};
    case Side::Down: return {cells.x, cells.bottom(), cells.width, 1};
    case Side::Left: break;
    }
    return {cells.x - 1, cells.y, 1, cells.height};
}

} // namespace mattock
