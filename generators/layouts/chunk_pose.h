#pragma once

#include "generators/core/stock.h"

namespace mattock {

/// The open cells along one edge of a chunk: bit N is the cell N from the left, or from the top.
using EdgeCells = std::uint16_t;

/// A chunk turned one way, with its openings in a form that is quick to match.
struct ChunkPose {
    Pose pose;
    Sides sides;
    std::array<EdgeCells, 4> edges{};
    /// Whether a pacing rule speaks of one of its tags.
    bool isPaced = false;

    explicit ChunkPose(Pose turnedPiece);
    EdgeCells edge(Side side) const { return edges.at(indexOf(side)); }
    /// The joints of each whole opening on `side` that meets some opening of `neighbour`.
    std::vector<Joint> jointsMeeting(Side side, const ChunkPose& neighbour) const;
    const Piece& piece() const { return *pose.stock->piece; }
};

} // namespace mattock
