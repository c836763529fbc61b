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

/// The faces of one block, whose links are `links`. `clockwise` has them in their order at each node.
std::vector<Face> facesOf(const FlowGraph& graph, const std::vector<int>& links,
                          const std::map<int, std::vector<int>>& clockwise);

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
