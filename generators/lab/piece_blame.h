#pragma once

#include "model/map/level.h"
#include "model/problems/problem.h"

namespace mattock {

/// A level's problem, told as a cell of the piece that it lies in, which is where it can be mended.
inline Problem blamedOnPiece(Problem problem, const Level& level)
{
    const Point cell = problem.cell.value_or(Point{-1, -1});
    if (const Room* room = level.roomAt(cell); room != nullptr && !room->piece.empty()) {
        problem.piece = room->piece;
        problem.cell = cellInPiece(*room, cell);
    }
    return problem;
}

} // namespace mattock
