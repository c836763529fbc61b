#include "generators/flow/layout/faces.h"

#include <utility>

namespace mattock {

namespace {

/// What of a block has been built.
class BuiltPart {
public:
    explicit BuiltPart(const FlowGraph& graph) : m_nodes(graph.nodeCount()), m_links(graph.linkCount()) {}

    void add(const Face& face)
    {
        for (const Dart dart : face) {
            m_nodes[dart.node] = true;
            m_links[dart.link] = true;
        }
    }

    /// Where the face's new links start and how many they are, if it meets this along one stretch of links
    /// and nowhere else.
    std::optional<std::pair<int, int>> gapIn(const Face& face) const
    {
        int first = 0;
        int newLinks = 0;
        int departures = 0;
        for (int place = 0; place < countOf(face); ++place) {
            if (!m_links[face[place].link]) {
                ++newLinks;
                first = m_nodes[face[place].node] ? place : first;
                departures += m_nodes[face[place].node] ? 1 : 0;
            }
        }
        return departures == 1 && newLinks < countOf(face) ? std::optional{std::pair{first, newLinks}}
                                                           : std::nullopt;
    }

private:
    std::vector<Flag> m_nodes;
    std::vector<Flag> m_links;
};

} // namespace

std::vector<Face> facesOf(const FlowGraph& graph, const BlockDrawing& drawing)
{
    std::vector<std::array<Flag, 2>> walked(graph.linkCount());
    const auto walk = [&](Dart dart) {
        return !std::exchange(walked[dart.link].at(graph.ends(dart.link).from == dart.node ? 0 : 1), true);
    };
    std::vector<Face> faces;
    for (const auto& [node, links] : drawing) {
        for (const int link : links) {
            Face face;
            for (Dart dart{node, link}; walk(dart);) {
                face.push_back(dart);
                dart.node = graph.ends(dart.link).other(dart.node);
                const std::vector<int>& around = drawing.at(dart.node);
                dart.link =
                    around[(std::ranges::find(around, dart.link) - around.begin() + 1) % around.size()];
            }
            if (!face.empty()) {
                faces.push_back(std::move(face));
            }
        }
    }
    return faces;
}

std::vector<Ear> earsOf(std::vector<Face> faces, const FlowGraph& graph, int entry, Rng& dice)
{
    dice.shuffle(faces);
    BuiltPart built{graph};
    std::vector<Ear> ears;
    const auto gapIn = [&](const Face& face) -> std::optional<std::pair<int, int>> {
        if (!ears.empty()) {
            return built.gapIn(face);
        }
        const auto first = entry < 0 ? face.begin() : std::ranges::find(face, entry, &Dart::node);
        return first == face.end()
                   ? std::nullopt
                   : std::optional{std::pair{static_cast<int>(first - face.begin()), countOf(face)}};
    };
    while (!faces.empty()) {
        int best = 0;
        std::pair bestGap{0, std::numeric_limits<int>::max()};
        for (int place = 0; place < countOf(faces); ++place) {
            if (const auto gap = gapIn(faces[place]); gap && gap->second < bestGap.second) {
                best = place;
                bestGap = *gap;
            }
        }
        Ear& ear = ears.emplace_back(Ear{std::move(faces[best]), bestGap.second});
        faces.erase(faces.begin() + best);
        std::ranges::rotate(ear.face, ear.face.begin() + bestGap.first);
        built.add(ear.face);
    }
    return ears;
}

} // namespace mattock
