#include "generators/flow/sprawl/wiring.h"

#include "model/grid/connections.h"

#include <utility>

namespace mattock {

namespace {

/// Squeezes along one axis. Rooms, and the stretches of wire that run across the axis, are rigid boxes; the
/// other stretches give. A box has the wall before it and not the one behind, so neighbours can share a wall.
class AxisSqueeze {
public:
    AxisSqueeze(Wiring& wiring, const FlowGraph& graph, bool isDown) : m_isDown{isDown}
    {
        for (LaidRoom& room : wiring.rooms) {
            addBox(room.bounds(), room.corner);
        }
        std::vector<std::pair<int, int>> ties;
        for (int link = 0; link < graph.linkCount(); ++link) {
            Wire& wire = wiring.wires[link];
            const Size square{wire.width, wire.width};
            ties.emplace_back(graph.ends(link).from, countOf(m_boxes));
            for (std::size_t turn = 0; turn < wire.turns.size(); ++turn) {
                const Point before = wire.turns[turn > 0 ? turn - 1 : 0];
                const bool runsAcross = turn > 0 && along(before).x == along(wire.turns[turn]).x;
                if (runsAcross) {
                    ties.emplace_back(countOf(m_boxes) - 1, countOf(m_boxes));
                }
                addBox(
                    Rect::at(wire.turns[turn], square).united(runsAcross ? Rect::at(before, square) : Rect{}),
                    wire.turns[turn]);
            }
            ties.emplace_back(graph.ends(link).to, countOf(m_boxes) - 1);
        }
        Connections tied{countOf(m_boxes)};
        for (const auto& [one, other] : ties) {
            tied.join(one, other);
        }
        for (int index = 0; Box & box : m_boxes) {
            box.group = tied.groupOf(index++);
        }
    }

    void run()
    {
        std::ranges::sort(m_boxes, {}, [](const Box& box) {
            return std::tuple{box.cells.x, box.cells.right(), box.group, box.cells.y, box.cells.height};
        });
        std::vector<int> shifts(m_boxes.size(), std::numeric_limits<int>::min());
        for (const Box& box : m_boxes) {
            shifts[box.group] = std::max(shifts[box.group], -box.cells.x);
        }
        const std::vector<Push> pushes = findPushes();
        for (bool hasMoved = true; std::exchange(hasMoved, false);) {
            for (const Push push : pushes) {
                hasMoved = hasMoved || shifts[push.behind] < shifts[push.before] - push.slack;
                shifts[push.behind] = std::max(shifts[push.behind], shifts[push.before] - push.slack);
            }
        }
        for (const Box& box : m_boxes) {
            *box.moved = *box.moved + along({shifts[box.group], 0});
        }
    }

private:
    struct Box {
        /// With the axis as x.
        Rect cells;
        Point* moved = nullptr;
        int group = 0;
    };

    /// One group may come no more than `slack` nearer to another.
    struct Push {
        int before = 0;
        int behind = 0;
        int slack = 0;
    };

    Point along(Point cell) const { return m_isDown ? Point{cell.y, cell.x} : cell; }

    void addBox(Rect cells, Point& moved)
    {
        m_boxes.push_back({Rect::spanning(along(cells.corner() - Point{1, 1}),
                                          along({cells.right() - 1, cells.bottom() - 1})),
                           &moved});
    }

    /// Each box is held by the last before it in each of its rows.
    std::vector<Push> findPushes() const
    {
        Rect all;
        for (const Box& box : m_boxes) {
            all = all.united(box.cells);
        }
        std::vector<const Box*> lastInRow(all.height);
        std::vector<Push> pushes;
        for (const Box& box : m_boxes) {
            const Box* met = nullptr;
            for (const Box*& last : std::span{lastInRow}.subspan(box.cells.y - all.y, box.cells.height)) {
                if (last != nullptr && last != std::exchange(met, last)) {
                    pushes.push_back(
                        {last->group, box.group, std::max(0, box.cells.x - last->cells.right())});
                }
                last = last != nullptr && last->cells.right() > box.cells.right() ? last : &box;
            }
        }
        return pushes;
    }

    bool m_isDown;
    std::vector<Box> m_boxes;
};

} // namespace

void squeeze(Wiring& wiring, const FlowGraph& graph)
{
    for (const bool isDown : {false, true, false, true}) {
        AxisSqueeze{wiring, graph, isDown}.run();
    }
}

} // namespace mattock
