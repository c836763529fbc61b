#include "generators/flow/sprawl/tree_wiring.h"

#include "generators/flow/layout/hallways.h"
#include "generators/flow/sprawl/yard.h"

#include <numeric>

namespace mattock {

namespace {

/// Leaves only the ends and the turns.
std::vector<Point> turnsAmong(const std::vector<Point>& path)
{
    std::vector<Point> turns;
    for (const Point cell : path) {
        if (turns.size() > 1
            && unitStep(cell - turns.back()) == unitStep(turns.back() - turns[turns.size() - 2])) {
            turns.back() = cell;
        } else if (turns.empty() || turns.back() != cell) {
            turns.push_back(cell);
        }
    }
    return turns;
}

class TreeWirer {
public:
    TreeWirer(const FlowGraph& graph, const Rotations& rotations, const ChosenDoors& chosen)
        : m_graph{graph},
          m_chosen{chosen},
          m_wiring{chosen.rooms},
          m_boughs(graph.nodeCount()),
          m_paths(graph.linkCount())
    {
        for (const std::array<LaidDoor, 2>& doors : chosen.doors) {
            m_wiring.wires.push_back({.width = doors.front().mouth.size().area()});
            m_spacing = std::max(m_spacing, m_wiring.wires.back().width + 1);
        }
        for (int node = 0; node < graph.nodeCount(); ++node) {
            m_boughs[node].links = rotations[node];
        }
    }

    Wiring wiring() &&
    {
        std::vector<int> nodes(m_graph.nodeCount());
        std::iota(nodes.begin(), nodes.end(), 0);
        std::ranges::sort(nodes, {},
                          [this](int node) { return std::pair{-countOf(m_graph.linksAt(node)), node}; });
        int right = 0;
        for (const int root : nodes) {
            if (!m_boughs[root].isInTree) {
                growTree(root);
                measure(root);
                hang(root, right, 0);
                right -= m_boughs[root].width;
            }
        }
        joinDrops();
        for (int link = 0; link < m_graph.linkCount(); ++link) {
            std::vector<Point> path = m_paths[link][0];
            path.insert(path.end(), m_paths[link][1].rbegin(), m_paths[link][1].rend());
            m_wiring.wires[link].turns = turnsAmong(path);
        }
        return std::move(m_wiring);
    }

private:
    /// A node and all that hangs below it.
    struct Bough {
        bool isInTree = false;
        int stem = -1;
        /// Clockwise, from the stem.
        std::vector<int> links;
        Yard yard;
        /// Of all of it, but for the links that drop out of it.
        int width = 0;
        int height = 0;
        bool hasDrops = false;
        /// Its boughs lie one below the other, rather than side by side, where that is squarer and no link
        /// must drop past them.
        bool isStacked = false;
    };

    std::size_t endAt(int node, int link) const { return m_graph.ends(link).from == node ? 0 : 1; }

    /// The node that hangs below `node` by that link, if any does.
    std::optional<int> childBy(int node, int link) const
    {
        const int other = m_graph.ends(link).other(node);
        return m_boughs[other].stem == link ? std::optional{other} : std::nullopt;
    }

    void growTree(int root)
    {
        m_boughs[root].isInTree = true;
        std::vector<int> reached{root};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const int node = reached[next];
            for (const int link : m_boughs[node].links) {
                const int other = m_graph.ends(link).other(node);
                if (Bough& bough = m_boughs[other]; !std::exchange(bough.isInTree, true)) {
                    bough.stem = link;
                    std::ranges::rotate(bough.links, std::ranges::find(bough.links, link));
                    reached.push_back(other);
                }
            }
        }
    }

    /// From the top of a bough to that of what hangs on it.
    int headOf(const Bough& bough) const
    {
        return bough.yard.bounds.height + ((countOf(bough.links) + 1) * m_spacing);
    }

    void measure(int node)
    {
        Bough& bough = m_boughs[node];
        const LaidRoom& room = m_chosen.rooms[node];
        const std::vector<WireHead> heads = transformed(bough.links, [&](int link) {
            const LaidDoor& door = m_chosen.doors[link].at(endAt(node, link));
            const Side side = room.port(door.port).side;
            return WireHead{firstSquareBefore(door.mouth, side), side};
        });
        bough.yard = yardRound(room.bounds(), heads, bough.stem >= 0, m_spacing);
        Size row;
        Size stack;
        for (const int link : std::span{bough.links}.subspan(bough.stem >= 0 ? 1 : 0)) {
            const std::optional<int> child = childBy(node, link);
            if (child) {
                measure(*child);
            }
            const Size own =
                child ? Size{m_boughs[*child].width, m_boughs[*child].height} : Size{m_spacing, 0};
            bough.hasDrops = bough.hasDrops || !child || m_boughs[*child].hasDrops;
            row = {row.width + own.width, std::max(row.height, own.height)};
            stack = {std::max(stack.width, own.width), stack.height + own.height + (2 * m_spacing)};
        }
        stack.width += (countOf(bough.links) + 1) * m_spacing;
        // Squeezing takes more off the width than off the height.
        const auto spanOf = [](Size size) { return std::max(size.width, 2 * size.height); };
        bough.isStacked = !bough.hasDrops && spanOf(stack) < spanOf(row);
        const Size below = bough.isStacked ? stack : row;
        bough.width = std::max(below.width, bough.yard.bounds.width + m_spacing);
        bough.height = headOf(bough) + below.height;
    }

    /// Puts a bough to the left of `right` and below `top`. Its wires then step sideways to what hangs on
    /// them, each in a row of its own: of those that go one way, the one that leads takes the highest.
    void hang(int node, int right, int top)
    {
        const Bough& bough = m_boughs[node];
        const Rect yard = bough.yard.bounds;
        const Point shift = Point{right - ((bough.width + m_spacing + yard.width) / 2), top} - yard.corner();
        m_wiring.rooms[node].corner = shift;
        const int count = countOf(bough.links);
        const int left = right - bough.width;
        int below = top + headOf(bough);
        m_bottom = std::max(m_bottom, top + bough.height);
        for (int wire = 0; wire < count; ++wire) {
            const int link = bough.links[wire];
            std::vector<Point>& path = m_paths[link].at(endAt(node, link));
            path = transformed(bough.yard.paths[wire], [shift](Point cell) { return cell + shift; });
            if (link == bough.stem) {
                continue;
            }
            const std::optional<int> child = childBy(node, link);
            int x = right - m_spacing;
            if (child) {
                hang(*child, right, below + (bough.isStacked ? 2 * m_spacing : 0));
                x = m_paths[link].at(endAt(*child, link)).back().x;
            } else {
                m_drops.push_back(link);
            }
            // In a stack, each wire passes the boughs above its own in a lane on the left.
            const int lane = bough.isStacked ? left + ((count - wire) * m_spacing) : x;
            const Point last = path.back();
            const int y = last.y + (m_spacing * (lane > last.x ? wire + 1 : count - wire));
            path.insert(path.end(), {{last.x, y}, {lane, y}});
            if (child && bough.isStacked) {
                path.insert(path.end(), {{lane, below + m_spacing}, {x, below + m_spacing}});
                below += m_boughs[*child].height + (2 * m_spacing);
            } else {
                right -= child ? m_boughs[*child].width : m_spacing;
            }
        }
    }

    void joinDrops()
    {
        // The links that are open, each with the depth of the deepest that it encloses.
        std::vector<std::pair<int, int>> open{{-1, 0}};
        for (const int link : m_drops) {
            if (open.back().first != link) {
                open.emplace_back(link, 0);
                continue;
            }
            const int depth = open.back().second + 1;
            open.pop_back();
            open.back().second = std::max(open.back().second, depth);
            for (std::vector<Point>& path : m_paths[link]) {
                path.push_back({path.back().x, m_bottom + (depth * m_spacing)});
            }
        }
    }

    const FlowGraph& m_graph;
    const ChosenDoors& m_chosen;
    Wiring m_wiring;
    std::vector<Bough> m_boughs;
    /// For each link, its wire from either end.
    std::vector<std::array<std::vector<Point>, 2>> m_paths;
    /// The ends of the links that are not in the tree, from right to left.
    std::vector<int> m_drops;
    int m_spacing = 2;
    int m_bottom = 0;
};

} // namespace

Wiring treeWiringOf(const FlowGraph& graph, const Rotations& rotations, const ChosenDoors& chosen)
{
    return TreeWirer{graph, rotations, chosen}.wiring();
}

} // namespace mattock
