#pragma once

#include "generators/flow/plan/planarity.h"

#include <map>

namespace mattock {

/// A link, walked from one of its nodes.
struct Dart {
    int node = 0;
    int link = 0;
};

/// The ring of links round one area of a planar drawing, walked with that area on the left hand.
using Face = std::vector<Dart>;

/// The drawing of one block: for each of its nodes, its links of that block in clockwise order.
using BlockDrawing = std::map<int, std::vector<int>>;

std::vector<Face> facesOf(const FlowGraph& graph, const BlockDrawing& drawing);

/// The link by which a walk round `face` comes to the node at `place`.
inline int linkInto(const Face& face, int place)
{
    return face[(place + countOf(face) - 1) % countOf(face)].link;
}

/// A face, turned so that it starts with its links that are not yet there, and how many those are.
struct Ear {
    Face face;
    int newLinks = 0;
};

/// Orders the inner faces of a block so that each meets those before it along one unbroken stretch. What is
/// built thus never has a hole, and each face adds one row of rooms. The first has the node `entry`, if that
/// is not -1. Faces that need the fewest new rooms come first, while there is most freedom to close them.
std::vector<Ear> earsOf(std::vector<Face> faces, const FlowGraph& graph, int entry, Rng& dice);

} // namespace mattock
