#include "generators/flow/sprawl/door_choice.h"

#include "generators/flow/layout/hallways.h"
#include "model/grid/beside.h"

namespace mattock {

namespace {

class DoorChooser {
public:
    DoorChooser(const BuildingSite& site, const Rotations& rotations)
        : m_site{site},
          m_graph{site.task().graph},
          m_rotations{rotations},
          m_shapes(m_graph.nodeCount()),
          m_ports(m_graph.linkCount())
    {
    }

    bool choose(int node)
    {
        for (const ShapeChoice choice : m_site.task().choicesFor(node, 0, m_shapes)) {
            for (const RoomShape& shape : choice) {
                const int ports = countOf(shape.footprint().ports);
                for (int first = 0; first < std::max(1, 2 * ports); ++first) {
                    const int stride = first < ports ? ports / std::max(1, countOf(m_rotations[node])) : 1;
                    if (takePorts(node, {&shape}, first, stride)) {
                        m_shapes[node] = &shape;
                        return true;
                    }
                }
            }
        }
        return false;
    }

    ChosenDoors chosen() const
    {
        ChosenDoors result{transformed(m_shapes, [](const RoomShape* shape) { return LaidRoom{shape}; })};
        for (int link = 0; link < m_graph.linkCount(); ++link) {
            const std::array rooms{result.rooms[m_graph.ends(link).from],
                                   result.rooms[m_graph.ends(link).to]};
            const auto mouthAt = [&](std::size_t end) {
                return rooms.at(end).port(m_ports[link].at(end)).mouth;
            };
            const int width = std::min(mouthAt(0).size().area(), mouthAt(1).size().area());
            const auto doorAt = [&](std::size_t end) {
                const int port = m_ports[link].at(end);
                return LaidDoor{port, doorRangeOf({mouthAt(end), rooms.at(end).port(port).side}, width)};
            };
            result.doors.push_back({doorAt(0), doorAt(1)});
        }
        return result;
    }

private:
    bool agreesWithFarEnd(const LaidRoom& room, int port, int node, int link) const
    {
        const bool isFrom = m_graph.ends(link).from == node;
        const LaidRoom far{m_shapes[m_graph.ends(link).other(node)]};
        return far.shape == nullptr || far.shape->isDug() || room.shape->isDug()
               || far.jointAt(m_ports[link].at(isFrom ? 1 : 0)).name == room.jointAt(port).name;
    }

    /// From a port to the edge of its room's bounds, if nothing of the room is in the way.
    static std::optional<Rect> laneOut(const LaidRoom& room, int port)
    {
        const Grid<Claim>& cells = room.shape->footprint().claims;
        const Side side = room.port(port).side;
        const Rect first = rowBeside(room.port(port).mouth, side);
        const Rect lane = first.united(first.moved(stepTo(side) * std::max(cells.width(), cells.height())))
                              .intersected(cells.bounds());
        return std::ranges::all_of(lane, [&cells](Point cell) { return cells[cell] == 0; })
                   ? std::optional{lane.united(room.port(port).mouth)}
                   : std::nullopt;
    }

    bool takePorts(int node, const LaidRoom& room, int first, int stride)
    {
        const int ports = countOf(room.shape->footprint().ports);
        std::vector<Rect> lanes;
        int required = 0;
        int next = first;
        for (const int link : m_rotations[node]) {
            const auto isFree = [&](int port) {
                const std::optional<Rect> lane = laneOut(room, port);
                return lane && m_site.suits(room.jointAt(port), room.shape->isDug(), node, link)
                       && agreesWithFarEnd(room, port, node, link)
                       && std::ranges::none_of(lanes,
                                               [&lane](Rect other) { return stepsApart(other, *lane) <= 1; });
            };
            while (next < first + ports && !isFree(next % ports)) {
                ++next;
            }
            if (next >= first + ports) {
                return false;
            }
            m_ports[link].at(m_graph.ends(link).from == node ? 0 : 1) = next % ports;
            lanes.push_back(laneOut(room, next % ports).value_or(Rect{}));
            required += room.jointAt(next % ports).use.required ? 1 : 0;
            next += std::max(1, stride);
        }
        return room.shape->isDug() || required >= room.shape->pose().prepared->doors.required;
    }

    const BuildingSite& m_site;
    const FlowGraph& m_graph;
    const Rotations& m_rotations;
    std::vector<const RoomShape*> m_shapes;
    std::vector<std::array<int, 2>> m_ports;
};

} // namespace

std::optional<ChosenDoors> chooseDoors(const BuildingSite& site, const Rotations& rotations)
{
    DoorChooser chooser{site, rotations};
    for (int node = 0; node < site.task().graph.nodeCount(); ++node) {
        if (!chooser.choose(node)) {
            return std::nullopt;
        }
    }
    return chooser.chosen();
}

} // namespace mattock
