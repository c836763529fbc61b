#include "generators/flow/drawing/level_flow.h"

#include "generators/flow/drawing/opener_mending.h"
#include "generators/flow/drawing/tidying.h"
#include "generators/flow/plan/node_pieces.h"
#include "generators/flow/plan/planarity.h"
#include "model/grid/connections.h"
#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/limits.h"
#include "model/map/links.h"
#include "model/project/edits/flow_edits.h"
#include "model/project/numbering.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

FlowMechanism flowMechanismOf(const Entity& entity)
{
    return entity.kind->mechanism == Mechanism::Key ? keysAndLocks : leversAndGates;
}

std::string openerNameOf(const Entity& entity)
{
    return fmt::format("{}-{}", entity.kind->mechanism == Mechanism::Key ? "key" : "lever",
                       entity[fields::key]);
}

class FlowTaker {
public:
    FlowTaker(const Level& level, const PreparedProject& prepared)
        : m_level{level}, m_prepared{prepared}, m_nodeOfRoom(level.rooms.size(), -1)
    {
    }

    TakenFlow take()
    {
        takeRooms();
        takeLinks();
        const int start = nodeAt(m_level.start().value_or(m_middles.front()));
        m_flow.nodes[start].isStart = true;
        m_flow.nodes[nodeAt(m_level.exit().value_or(m_middles.back()))].isExit = true;
        takeEntities();
        linkStrayRooms(start);
        uncrossLinks();
        digWhatLacksJoints();
        note(dropIdleMechanisms(m_flow, keysAndLocks), "lock", "left out, for barring no link");
        note(dropIdleMechanisms(m_flow, leversAndGates), "gate", "left out, for barring no link");
        note(bringOpenersInReach(m_flow, start), "key", "moved to the room before the lock");
        return {drawnLike(std::move(m_flow), m_middles), std::move(m_changes)};
    }

private:
    void note(int count, std::string_view noun, std::string_view change)
    {
        if (count > 0) {
            m_changes.push_back(fmt::format("{} {}", counted(count, noun), change));
        }
    }

    void takeRooms()
    {
        Numbering numbering;
        std::set<std::string> names;
        for (RoomIndex index = 0; index < countOf(m_level.rooms); ++index) {
            const Room& room = m_level.rooms[index];
            if (room.role == RoomRole::Filler) {
                continue;
            }
            std::string name = room.node.empty() ? room.piece : room.node;
            std::ranges::replace(name, nodePartSeparator, '-');
            FlowNode node{
                .name = numbering.freeName(name.empty() ? std::string{"room"} : name,
                                           [&names](const auto& tried) { return names.contains(tried); })};
            names.insert(node.name);
            const auto* piece = m_prepared.project().find<Piece>(room.piece);
            if (piece != nullptr && piece->kind == PieceKind::Room) {
                node.piece = room.piece;
            } else if (room.piece.empty()) {
                digLike(room, node);
            }
            m_nodeOfRoom[index] = countOf(m_flow.nodes);
            m_flow.nodes.push_back(std::move(node));
            m_middles.push_back(room.bounds.centre());
            m_rooms.push_back(&room);
        }
        if (countOf(m_flow.nodes) > limits::flowNodes) {
            throw Failure{"too-many-nodes",
                          fmt::format("this level has {} rooms, and a flow can have {} at most",
                                      m_flow.nodes.size(), limits::flowNodes)};
        }
    }

    static void digLike(const Room& room, FlowNode& node)
    {
        const auto floorOf = [](int side) {
            return std::clamp(side - 2, FlowNode::leastSide, FlowNode::mostSide);
        };
        node.piece.clear();
        node.dig = DugShape::Room;
        node.size = Size{floorOf(room.bounds.width), floorOf(room.bounds.height)};
    }

    void takeLinks()
    {
        for (const Link& link : m_level.links) {
            const int from = m_nodeOfRoom[link.from];
            const int to = m_nodeOfRoom[link.to];
            if (from >= 0 && to >= 0 && from != to) {
                const int number = addLink(m_flow, from, to);
                m_ways.push_back(&link);
                for (const Point cell : link.cells) {
                    m_linksOnCell[cell].push_back(number);
                }
            }
        }
        if (m_flow.links.empty()) {
            throw Failure{"no-room-graph", "this level has no separate rooms with ways between them"};
        }
    }

    /// That of the room which holds the cell, or else of the nearest.
    int nodeAt(Point cell) const
    {
        if (const RoomIndex owner = m_level.owners.valueOr(cell, noRoom);
            owner != noRoom && m_nodeOfRoom[owner] >= 0) {
            return m_nodeOfRoom[owner];
        }
        const auto nearest = std::ranges::min_element(
            m_middles, {}, [cell](Point middle) { return squaredLength(middle - cell); });
        return static_cast<int>(nearest - m_middles.begin());
    }

    void takeEntities()
    {
        for (const Entity& entity : m_level.map.entities) {
            // What is painted in a piece comes back with it.
            if (isLinked(entity.kind) && entity[fields::key] >= firstPaintedKey
                && !m_flow.nodes[nodeAt(entity.at)].piece.empty()) {
                continue;
            }
            const auto links = m_linksOnCell.find(entity.at);
            if (isOpener(entity.kind)) {
                std::vector<std::string>& held =
                    m_flow.nodes[nodeAt(entity.at)].*flowMechanismOf(entity).openers;
                if (!contains(held, openerNameOf(entity))) {
                    held.push_back(openerNameOf(entity));
                }
            } else if (links != m_linksOnCell.end()) {
                std::ranges::for_each(links->second, [&](int link) { putOnLink(entity, link); });
            } else if (isBarrier(entity.kind)) {
                moveOutOfRoom(entity);
            }
        }
    }

    void putOnLink(const Entity& entity, int number)
    {
        FlowLink& link = m_flow.links[number];
        if (isBarrier(entity.kind)) {
            std::string& needed = link.*flowMechanismOf(entity).barrier;
            needed = needed.empty() ? openerNameOf(entity) : needed;
        }
        link.isSecret = link.isSecret || entity.kind == kinds::secret;
        link.isStairs = link.isStairs || entity.kind == kinds::linkedStairs;
        if (entity.kind == kinds::oneWay && !std::exchange(link.isOneWay, true)
            && roomAhead(entity, *m_ways[number]) == m_ways[number]->from) {
            reverseLink(link);
        }
    }

    /// The room that one comes to by going on along `way` from a one-way passage.
    RoomIndex roomAhead(const Entity& passage, const Link& way) const
    {
        const Point step = stepTo(passage.facing.value_or(Side::Down));
        std::set<Point> seen{passage.at + step};
        // Not back through any cell of its door, which may be wide.
        for (const Entity& other : m_level.map.entities) {
            if (other.kind == kinds::oneWay) {
                seen.insert(other.at);
            }
        }
        std::vector<Point> reached{passage.at + step};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const Point cell = reached[next];
            if (!contains(way.cells, cell)) {
                return m_level.owners.valueOr(cell, noRoom);
            }
            for (const Point aside : fourSteps) {
                if (m_level.isOpen(cell + aside) && seen.insert(cell + aside).second) {
                    reached.push_back(cell + aside);
                }
            }
        }
        return way.to;
    }

    /// A lock or a gate that stands within a room goes on the links that lie behind it. If the exit lies
    /// behind it, it goes on those before it.
    void moveOutOfRoom(const Entity& barrier)
    {
        if (m_zones.empty()) {
            Mask open = m_level.walkable();
            m_steps = stepsFrom(open, m_level.start().value_or(barrier.at));
            for (const Entity& entity : m_level.map.entities) {
                open[entity.at] = open[entity.at] && !isBarrier(entity.kind);
            }
            m_zones = Regions{open}.labels();
        }
        int before = Regions::none;
        int behind = Regions::none;
        for (const Point step : fourSteps) {
            if (const int zone = m_zones.valueOr(barrier.at + step, Regions::none); zone != Regions::none) {
                (m_steps[barrier.at + step] < m_steps[barrier.at] ? before : behind) = zone;
            }
        }
        const int node = nodeAt(barrier.at);
        const bool barsExit =
            m_flow.nodes[node].isExit && m_zones[m_level.exit().value_or(barrier.at)] == behind;
        const auto isBarred = [&](Point cell) { return m_zones[cell] == (barsExit ? before : behind); };
        for (int link = 0; before != behind && link < countOf(m_ways); ++link) {
            const Link& way = *m_ways[link];
            if ((m_nodeOfRoom[way.from] == node || m_nodeOfRoom[way.to] == node)
                && std::ranges::any_of(way.cells, isBarred)) {
                putOnLink(barrier, link);
            }
        }
    }

    /// Rooms may merge, or be reached by way of a filler, and so have no link in the level.
    void linkStrayRooms(int start)
    {
        const int count = countOf(m_flow.nodes);
        Connections joined{count};
        for (const auto& [from, to] : endsOfLinks(m_flow)) {
            joined.join(from, to);
        }
        note(joined.groups() - 1, "link", "added, to reach rooms that had none");
        for (int stray = 0; stray < count; ++stray) {
            if (joined.groupOf(stray) == joined.groupOf(start)) {
                continue;
            }
            std::pair nearest{std::numeric_limits<int>::max(), start};
            for (int node = 0; node < count; ++node) {
                if (joined.groupOf(node) == joined.groupOf(start)) {
                    nearest = std::min(nearest, {squaredLength(m_middles[node] - m_middles[stray]), node});
                }
            }
            joined.join(nearest.second, stray);
            addLink(m_flow, nearest.second, stray);
        }
    }

    void uncrossLinks()
    {
        const std::vector<std::pair<int, int>> ends = endsOfLinks(m_flow);
        for (int changed = 0;; ++changed) {
            FlowGraph flat{countOf(m_flow.nodes)};
            std::vector<int> numbers;
            for (int link = 0; link < countOf(ends); ++link) {
                if (!m_flow.links[link].isStairs) {
                    flat.addLink(ends[link].first, ends[link].second);
                    numbers.push_back(link);
                }
            }
            const std::vector<int> crossing = crossingLinks(flat);
            if (crossing.empty()) {
                note(changed, "link", "made stairs, so that none cross");
                return;
            }
            const int longest = std::ranges::max(crossing, {}, [&](int link) {
                return squaredLength(m_middles[flat.ends(link).to] - m_middles[flat.ends(link).from]);
            });
            m_flow.links[numbers[longest]].isStairs = true;
        }
    }

    /// Other generators dig through a piece's wall for a loop, which a flow never does.
    void digWhatLacksJoints()
    {
        const FlowGraph graph = graphOf(m_flow);
        int lost = 0;
        for (int node = 0; node < graph.nodeCount(); ++node) {
            try {
                withJointsFor(roomsFor(m_flow, node, m_prepared, m_level.depth, {}), m_flow, graph, node);
            } catch (const Failure&) {
                lost += m_flow.nodes[node].piece.empty() ? 0 : 1;
                digLike(*m_rooms[node], m_flow.nodes[node]);
            }
        }
        note(lost, "piece", "replaced by a dug room, for want of the right joints");
    }

    const Level& m_level;
    const PreparedProject& m_prepared;
    Flow m_flow;
    std::vector<std::string> m_changes;
    /// -1 for a filler.
    std::vector<int> m_nodeOfRoom;
    // For each node.
    std::vector<const Room*> m_rooms;
    std::vector<Point> m_middles;
    /// For each link that the level has too.
    std::vector<const Link*> m_ways;
    std::map<Point, std::vector<int>> m_linksOnCell;
    /// What locks and gates cut the floor into, and the steps from the start. Both are made when first
    /// needed.
    Grid<int> m_zones;
    Grid<int> m_steps;
};

} // namespace

TakenFlow flowOf(const Level& level, const PreparedProject& prepared)
{
    return FlowTaker{level, prepared}.take();
}

} // namespace mattock
