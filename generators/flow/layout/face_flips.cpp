#include "generators/flow/layout/face_flips.h"

#include <set>

namespace mattock {

namespace {

/// Two faces that share two nodes, and where those lie in each. The part between the faces hangs on just
/// these nodes, so it can be turned over. It borders the first face from `from` to `to`, and the second from
/// `to` to `from`.
struct FlippablePart {
    std::array<int, 2> faces;
    std::array<int, 2> from;
    std::array<int, 2> to;
};

/// For each face, its weight before each of its places, and last its whole weight.
using FaceWeights = std::vector<std::vector<std::int64_t>>;

/// That of the nodes between two places.
std::int64_t weightBetween(const std::vector<std::int64_t>& sums, int from, int to)
{
    return sums[to] - sums[from + 1] + (to > from ? 0 : sums.back());
}

/// Turning a part over swaps its two sides between the faces. That pays if it moves the heavier side to the
/// face that is heavier otherwise, for then the sum of the squares of the faces' weights grows. So this comes
/// to an end.
std::optional<FlippablePart> partWorthFlipping(const std::vector<Face>& faces, const BlockDrawing& drawing,
                                               const FaceWeights& weights)
{
    std::map<int, std::vector<std::pair<int, int>>> corners;
    for (int face = 0; face < countOf(faces); ++face) {
        for (int place = 0; place < countOf(faces[face]); ++place) {
            if (const int node = faces[face][place].node; drawing.at(node).size() > 2) {
                corners[node].emplace_back(face, place);
            }
        }
    }
    std::map<std::array<int, 2>, std::vector<std::array<int, 2>>> shared;
    for (const auto& [node, own] : corners) {
        for (std::size_t pair = 0; pair < own.size() * own.size(); ++pair) {
            const auto [one, onePlace] = own[pair / own.size()];
            const auto [other, otherPlace] = own[pair % own.size()];
            if (one >= other) {
                continue;
            }
            std::vector<std::array<int, 2>>& earlier = shared[{one, other}];
            for (const std::array<int, 2> from : earlier) {
                const std::int64_t inner = weightBetween(weights[other], otherPlace, from[1])
                                           - weightBetween(weights[one], from[0], onePlace);
                const std::int64_t outer = weightBetween(weights[one], onePlace, from[0])
                                           - weightBetween(weights[other], from[1], otherPlace);
                if (inner * outer > 0) {
                    return FlippablePart{{one, other}, from, {onePlace, otherPlace}};
                }
            }
            earlier.push_back({onePlace, otherPlace});
        }
    }
    return std::nullopt;
}

void flipPart(const FlowGraph& graph, BlockDrawing& drawing, const std::vector<Face>& faces,
              const FlippablePart& part)
{
    const Face& one = faces[part.faces[0]];
    const Face& other = faces[part.faces[1]];
    std::set<int> seen{one[part.from[0]].node, one[part.to[0]].node};
    std::vector<int> links;
    for (const auto& [first, last] : {std::pair{one[part.from[0]], linkInto(other, part.from[1])},
                                      std::pair{other[part.to[1]], linkInto(one, part.to[0])}}) {
        std::vector<int>& around = drawing.at(first.node);
        std::ranges::rotate(around, std::ranges::find(around, first.link));
        const auto end = std::ranges::find(around, last) + 1;
        links.insert(links.end(), around.begin(), end);
        std::reverse(around.begin(), end);
    }
    for (std::size_t next = 0; next < links.size(); ++next) {
        const FlowGraph::Ends ends = graph.ends(links[next]);
        for (const int node : {ends.from, ends.to}) {
            if (std::vector<int>& around = drawing.at(node); seen.insert(node).second) {
                std::ranges::reverse(around);
                links.insert(links.end(), around.begin(), around.end());
            }
        }
    }
}

} // namespace

std::vector<Face> tightenFaces(const FlowGraph& graph, BlockDrawing& drawing,
                               const std::function<int(int node)>& weightOf)
{
    while (true) {
        std::vector<Face> faces = facesOf(graph, drawing);
        const FaceWeights weights = transformed(faces, [&weightOf](const Face& face) {
            std::vector<std::int64_t> sums{0};
            for (const Dart dart : face) {
                sums.push_back(sums.back() + weightOf(dart.node));
            }
            return sums;
        });
        const std::optional<FlippablePart> part = partWorthFlipping(faces, drawing, weights);
        if (!part) {
            return faces;
        }
        flipPart(graph, drawing, faces, *part);
    }
}

} // namespace mattock
