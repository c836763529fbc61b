#include "generators/flow/layout/building_order.h"

#include "generators/flow/layout/face_flips.h"
#include "generators/flow/layout/faces.h"

namespace mattock {

namespace {

/// The graph falls into blocks: single links that lie on no loop, and knots of loops. They hang together as a
/// tree, which is walked from the largest knot. Each knot is built face by face, from the inside out. What
/// hangs on its rim comes afterwards, the smallest first, so that the largest carries on from open ground.
/// What hangs on a room inside it comes just before the face that will shut it in.
class OrderMaker {
public:
    OrderMaker(const FlowGraph& graph, const Rotations& rotations, const std::vector<int>& blocks, Rng dice)
        : m_graph{graph},
          m_drawn{rotations},
          m_blockOfLink{blocks},
          m_dice{dice},
          m_blocks(blocks.empty() ? 0 : std::ranges::max(blocks) + 1),
          m_hanging(graph.nodeCount()),
          m_order{Rotations(graph.nodeCount()),
                  {},
                  std::vector<Branch>(graph.linkCount()),
                  std::vector<Flag>(graph.linkCount())},
          m_isWeighed(graph.nodeCount())
    {
        for (int link = 0; link < graph.linkCount(); ++link) {
            m_blocks[blocks[link]].links.push_back(link);
        }
        for (int node = 0; node < graph.nodeCount(); ++node) {
            for (const int link : graph.linksAt(node)) {
                Block& block = m_blocks[blocks[link]];
                m_order.isOnLoop[link] = block.links.size() > 1;
                if (block.nodes.empty() || block.nodes.back() != node) {
                    block.nodes.push_back(node);
                    m_hanging[node].push_back(blocks[link]);
                }
            }
        }
    }

    BuildingOrder order(int start) &&
    {
        std::vector<std::pair<int, int>> knots;
        for (int block = 0; block < countOf(m_blocks); ++block) {
            if (m_blocks[block].links.size() > 1) {
                knots.emplace_back(-countOf(m_blocks[block].links), block);
            }
        }
        std::ranges::sort(knots);
        for (const auto& [size, block] : knots) {
            if (!m_isWeighed[m_blocks[block].nodes.front()]) {
                weighBlock(block, BuildingStep::none);
                addKnot(block, BuildingStep::none, 0);
            }
        }
        addTreeFrom(start);
        for (int node = 0; node < m_graph.nodeCount(); ++node) {
            addTreeFrom(node);
        }
        return std::move(m_order);
    }

private:
    struct Block {
        std::vector<int> links;
        std::vector<int> nodes;
        /// Its own but for the one that it hangs on, and all beyond.
        int rooms = 0;
    };

    void addTreeFrom(int node)
    {
        if (!m_isWeighed[node]) {
            weighNode(node);
            m_order.steps.push_back({node});
            addHanging(node, BuildingStep::none);
        }
    }

    int weighNode(int node)
    {
        m_isWeighed[node] = true;
        for (const int block : m_hanging[node]) {
            weighBlock(block, node);
        }
        std::ranges::sort(m_hanging[node], {}, [this](int block) {
            return std::pair{m_blocks[block].rooms, m_dice.fork(block).state()};
        });
        return 1 + roomsHangingOn(node);
    }

    void weighBlock(int block, int entry)
    {
        Block& own = m_blocks[block];
        for (const int node : own.nodes) {
            if (node != entry) {
                std::erase(m_hanging[node], block);
                own.rooms += weighNode(node);
            }
        }
        for (const int link : own.links) {
            if (const auto [from, to] = m_graph.ends(link); from == entry || to == entry) {
                m_order.branches[link] = {entry, own.rooms};
            }
        }
    }

    int roomsHangingOn(int node) const
    {
        int rooms = 0;
        for (const int block : m_hanging[node]) {
            rooms += m_blocks[block].rooms;
        }
        return rooms;
    }

    /// Their links go in clockwise from `after`, the small ones to either side of the large.
    void addHanging(int node, int after)
    {
        const std::vector<int>& around = m_order.rotations[node];
        int place =
            around.empty() ? 0 : static_cast<int>(std::ranges::find(around, after) - around.begin()) + 1;
        for (const int block : m_hanging[node]) {
            const int before = countOf(around);
            if (m_blocks[block].links.size() > 1) {
                addKnot(block, node, place);
            } else {
                addLoneLink(m_blocks[block].links.front(), node, place);
            }
            place += m_dice.percent(50) ? countOf(around) - before : 0;
        }
    }

    void addLoneLink(int link, int entry, int place)
    {
        const int node = m_graph.ends(link).other(entry);
        m_order.rotations[entry].insert(m_order.rotations[entry].begin() + place, link);
        m_order.rotations[node] = {link};
        m_order.steps.push_back({node, link});
        addHanging(node, link);
    }

    /// How much it is worth that a node lies on the rim of its knot.
    int rimWeight(int node, int entry) const
    {
        return node == entry ? 10'000 : 2 + std::min(40, 3 * roomsHangingOn(node));
    }

    /// The best face to have outside is long, and has what hangs on the knot on its rim.
    Face takeOuterFace(std::vector<Face>& faces, int entry)
    {
        const std::vector<int> merits = transformed(faces, [&](const Face& face) {
            int merit = m_dice.below(4);
            for (const Dart dart : face) {
                merit += rimWeight(dart.node, entry) * (dart.node == entry ? 100 : 1);
            }
            return merit;
        });
        const auto best = faces.begin() + (std::ranges::max_element(merits) - merits.begin());
        Face outer = std::move(*best);
        faces.erase(best);
        return outer;
    }

    void addKnot(int block, int entry, int placeAtEntry)
    {
        BlockDrawing clockwise;
        for (const int node : m_blocks[block].nodes) {
            std::ranges::copy_if(m_drawn[node], std::back_inserter(clockwise[node]),
                                 [&](int link) { return m_blockOfLink[link] == block; });
        }
        std::vector<Face> faces =
            tightenFaces(m_graph, clockwise, [&](int node) { return rimWeight(node, entry); });
        for (const auto& [node, links] : clockwise) {
            if (node != entry) {
                m_order.rotations[node] = links;
            }
        }
        const Face outer = takeOuterFace(faces, entry);
        std::vector<std::tuple<int, int, int>> rim;
        for (int place = 0; place < countOf(outer); ++place) {
            const Dart dart = outer[place];
            if (dart.node == entry) {
                std::vector<int>& own = clockwise[entry];
                std::ranges::rotate(own, std::ranges::find(own, dart.link));
                m_order.rotations[entry].insert(m_order.rotations[entry].begin() + placeAtEntry, own.begin(),
                                                own.end());
            } else {
                rim.emplace_back(roomsHangingOn(dart.node), dart.node, linkInto(outer, place));
            }
        }
        const std::vector<Ear> ears = earsOf(std::move(faces), m_graph, entry, m_dice);
        if (entry == BuildingStep::none) {
            m_order.steps.push_back({ears.front().face.front().node});
        }
        addEars(ears, outer);
        std::ranges::sort(rim);
        for (const auto& [rooms, node, after] : rim) {
            addHanging(node, after);
        }
    }

    void addEars(const std::vector<Ear>& ears, const Face& outer)
    {
        // What hangs on a room inside the knot goes in the largest of its faces but the first, which lays the
        // room.
        std::map<int, const Face*> hosts;
        for (const Ear& ear : ears) {
            for (const Dart dart : ear.face) {
                const auto [host, isFirst] = hosts.try_emplace(dart.node, nullptr);
                if (!isFirst && (host->second == nullptr || host->second->size() < ear.face.size())) {
                    host->second = &ear.face;
                }
            }
        }
        for (const Dart dart : outer) {
            hosts[dart.node] = nullptr;
        }
        for (const Ear& ear : ears) {
            for (int place = 0; place < countOf(ear.face); ++place) {
                if (hosts.at(ear.face[place].node) == &ear.face) {
                    addHanging(ear.face[place].node, linkInto(ear.face, place));
                }
            }
            addEar(ear);
        }
    }

    void addEar(const Ear& ear)
    {
        Face row(ear.face.begin(), ear.face.begin() + ear.newLinks);
        const bool isForward = m_dice.percent(50);
        if (!isForward) {
            std::ranges::reverse(row);
            for (Dart& dart : row) {
                dart.node = m_graph.ends(dart.link).other(dart.node);
            }
        }
        const Dart last = row.back();
        for (int place = 1; place < countOf(row); ++place) {
            m_order.steps.push_back({.node = row[place].node,
                                     .anchor = row[place - 1].link,
                                     .toGo = countOf(row) - 1 - place,
                                     .lastLink = last.link,
                                     .goal = m_graph.ends(last.link).other(last.node),
                                     .hasInsideLeft = isForward});
        }
        m_order.steps.back().closing.push_back(last.link);
    }

    const FlowGraph& m_graph;
    const Rotations& m_drawn;
    const std::vector<int>& m_blockOfLink;
    Rng m_dice;
    std::vector<Block> m_blocks;
    /// For each node, the blocks that hang on it; until it is weighed, also the one that it is part of.
    std::vector<std::vector<int>> m_hanging;
    BuildingOrder m_order;
    std::vector<Flag> m_isWeighed;
};

/// The rooms before each step that it is still to be joined to, through a few rooms that come later.
void addTethers(BuildingOrder& order, const FlowGraph& graph)
{
    constexpr int longest = 8;
    std::vector<int> stepOf(graph.nodeCount());
    for (int index = 0; const BuildingStep& step : order.steps) {
        stepOf[step.node] = index++;
    }
    std::vector<int> seenBy(graph.nodeCount(), BuildingStep::none);
    for (BuildingStep& step : order.steps) {
        std::vector<Tether> reached{{step.node, 0}};
        seenBy[step.node] = step.node;
        for (std::size_t next = 0; next < reached.size() && reached[next].links < longest; ++next) {
            const Tether from = reached[next];
            for (const int link : graph.linksAt(from.node)) {
                const int node = graph.ends(link).other(from.node);
                const bool isOwn = link == step.anchor || contains(step.closing, link);
                if (order.isOnLoop[link] && !isOwn && std::exchange(seenBy[node], step.node) != step.node) {
                    (stepOf[node] < stepOf[step.node] ? step.tethers : reached)
                        .push_back({node, from.links + 1});
                }
            }
        }
    }
}

} // namespace

BuildingOrder buildingOrderOf(const FlowGraph& graph, const Rotations& rotations,
                              const std::vector<int>& blocks, int start, Rng dice)
{
    BuildingOrder order = OrderMaker{graph, rotations, blocks, dice}.order(start);
    addTethers(order, graph);
    return order;
}

void hastenBoundRooms(BuildingOrder& order, const FlowGraph& graph,
                      const std::function<bool(int link)>& isBound)
{
    std::vector<std::vector<BuildingStep>> followers(graph.nodeCount());
    std::vector<BuildingStep> others;
    for (BuildingStep& step : std::exchange(order.steps, {})) {
        const bool isHastened = step.anchor != BuildingStep::none && isBound(step.anchor)
                                && !order.isOnLoop[step.anchor] && step.closing.empty();
        (isHastened ? followers[graph.ends(step.anchor).other(step.node)] : others)
            .push_back(std::move(step));
    }
    for (BuildingStep& step : others) {
        std::size_t next = order.steps.size();
        for (order.steps.push_back(std::move(step)); next < order.steps.size(); ++next) {
            std::ranges::move(followers[order.steps[next].node], std::back_inserter(order.steps));
        }
    }
}

} // namespace mattock
