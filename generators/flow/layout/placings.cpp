#include "generators/flow/layout/placings.h"

#include "generators/flow/layout/hallways.h"
#include "generators/flow/layout/steering.h"
#include "model/grid/beside.h"

namespace mattock {

namespace {

using CostedRooms = std::vector<std::pair<int, LaidRoom>>;

std::vector<LaidRoom> cheapestOf(const CostedRooms& costed, int most)
{
    std::vector<std::pair<int, int>> order;
    order.reserve(costed.size());
    for (const auto& [cost, room] : costed) {
        order.emplace_back(cost, countOf(order));
    }
    std::ranges::sort(order);
    order.resize(std::min(most, countOf(order)));
    return transformed(order, [&costed](std::pair<int, int> each) { return costed[each.second].second; });
}

Point nearestIn(Rect cells, Point cell)
{
    return {std::clamp(cell.x, cells.x, cells.right() - 1), std::clamp(cell.y, cells.y, cells.bottom() - 1)};
}

} // namespace

Placings::Placings(const BuildingSite& site, const BuildingStep& step, const BuiltSoFar& built, Rng& dice)
    : m_site{site}, m_step{step}, m_built{built}, m_dice{dice}
{
    const FlowGraph& graph = site.task().graph;
    if (step.anchor == BuildingStep::none) {
        return;
    }
    m_links = {step.anchor};
    std::ranges::copy_if(step.closing, std::back_inserter(m_links),
                         [&](int link) { return contains(graph.linksAt(step.node), link); });
    m_berths = transformed(m_links, [&](int link) {
        const int other = graph.ends(link).other(step.node);
        return berthsOf({site.room(other), site.portsFor(other, link)});
    });
    m_anchor = site.room(graph.ends(step.anchor).other(step.node)).bounds();
    if (step.toGo > 0) {
        aimAlongRow();
    }
}

bool Placings::arePossible() const
{
    return std::ranges::none_of(m_berths, [](const std::vector<Berth>& berths) { return berths.empty(); });
}

/// The row should end before one of its goal's ports, near the inside of the loop so that the others stay
/// outside.
void Placings::aimAlongRow()
{
    const int pitch = m_site.task().pitch;
    const LaidRoom& goal = m_site.room(m_step.goal);
    std::vector<int> ports = m_site.portsFor(m_step.goal, m_step.lastLink);
    const auto middleBefore = [&](int port) {
        return goal.port(port).mouth.centre() + goal.corner + (stepTo(goal.port(port).side) * (pitch / 2));
    };
    std::erase_if(ports, [&](int port) {
        return m_site.plane().has(Rect::at(middleBefore(port)).grown(2), claims::all);
    });
    if (m_step.hasInsideLeft) {
        std::ranges::reverse(ports);
    }
    const Point last =
        ports.empty() ? goal.bounds().centre() : middleBefore(ports[m_dice.below((countOf(ports) + 2) / 3)]);
    const Point own = nextOnArc(m_anchor.centre(), last, m_step.toGo + 1, pitch, m_step.hasInsideLeft);
    m_aims = {own, m_step.toGo == 1 ? last : nextOnArc(own, last, m_step.toGo, pitch, m_step.hasInsideLeft)};
}

/// Rooms that line up with their neighbour, by their middles or by a wall, look planned.
Point Placings::cornerAmong(Rect corners, const RoomShape& shape)
{
    const Rect own = Rect::at({}, shape.size());
    const std::array lined{m_anchor.centre() - own.centre(), m_anchor.centre() - own.centre(),
                           m_anchor.corner(),
                           Point{m_anchor.right() - own.width, m_anchor.bottom() - own.height}};
    if (m_dice.percent(m_aims ? 40 : 80)) {
        const Point wanted = m_dice.pick(lined);
        const Point corner = nearestIn(corners, wanted);
        if (corner.x == wanted.x || corner.y == wanted.y) {
            return corner;
        }
    }
    return m_aims && m_dice.percent(50) ? nearestIn(corners, m_aims->first - own.centre())
                                        : m_dice.cellIn(corners);
}

int Placings::costOf(const LaidRoom& room)
{
    const int pitch = m_site.task().pitch;
    const Rect bounds = room.bounds();
    if (!m_aims) {
        const Point middle{m_built.sum.x / m_built.rooms, m_built.sum.y / m_built.rooms};
        return lengthOf(bounds.centre() - middle) + m_dice.below(pitch);
    }
    // It must also have a joint that looks the way that the row goes on.
    int onward = std::numeric_limits<int>::max();
    for (const Joint& joint : room.shape->joints()) {
        const Rect before = joint.mouth().moved(room.corner + (stepTo(joint.side) * (pitch / 2)));
        onward = std::min(onward, stepsApart(before, Rect::at(m_aims->second)));
    }
    return lengthOf(bounds.centre() - m_aims->first) + onward + m_dice.below(1 + (pitch / 2));
}

std::vector<LaidRoom> Placings::doorToDoor(ShapeChoice choice)
{
    CostedRooms costed;
    for (const RoomShape& shape : choice) {
        const auto suits = [&](const Joint& joint, int list) {
            return m_site.suits(joint, shape.isDug(), m_step.node, m_links[list]);
        };
        for (const Rect corners : cornersMeetingAll(m_berths, shape, m_site.task().widths, suits)) {
            // A dug room has few shapes, so each is tried in more places.
            for (int tries = std::min(corners.size().area(), choice.size() > 2 ? 1 : 3); tries > 0; --tries) {
                const LaidRoom room{&shape, cornerAmong(corners, shape)};
                if (m_site.plane().at(room.bounds().centre()) == 0) {
                    costed.emplace_back(costOf(room), room);
                }
            }
        }
    }
    return cheapestOf(costed, m_aims ? 8 : 24);
}

/// At a guess, from the nearest two doors.
int Placings::hallwayCellsFor(const LaidRoom& room, int list) const
{
    int fewest = limits::mapSide;
    for (const Joint& joint : room.shape->joints()) {
        const Rect own = joint.mouth().moved(room.corner);
        for (const Berth& berth : m_berths[list]) {
            const bool meet = joint.side == opposite(berth.joint->side) && own.intersects(berth.mouth);
            const int cells =
                1 + stepsApart(own.moved(stepTo(joint.side)), berth.mouth.moved(stepTo(berth.joint->side)));
            fewest = std::min(fewest, meet ? 0 : cells);
        }
    }
    return fewest;
}

std::vector<LaidRoom> Placings::withinReach(std::span<const ShapeChoice> choices, int reach, int gap)
{
    constexpr int draws = 60;
    CostedRooms costed;
    for (int draw = 0; draw < draws; ++draw) {
        const RoomShape& shape =
            m_dice.pick(choices[m_dice.below(std::min(countOf(choices), 1 + (draw / 4)))]);
        const int list = m_dice.below(countOf(m_links));
        const Berth& berth = m_dice.pick(m_berths[list]);
        std::vector<const Joint*> facing;
        for (const Joint& joint : shape.joints()) {
            if (joint.side == opposite(berth.joint->side)
                && m_site.suits(joint, shape.isDug(), m_step.node, m_links[list])) {
                facing.push_back(&joint);
            }
        }
        const Joint& joint = facing.empty() ? m_dice.pick(shape.joints()) : *m_dice.pick(facing);
        const Point out = stepTo(berth.joint->side);
        const bool touches = gap == 0 && !facing.empty() && m_dice.percent(40);
        const int span = 1 + m_dice.below(std::max(1, reach - gap));
        const int ahead = touches ? 0 : gap + 2 + m_dice.below(span);
        const int aside = touches || m_dice.percent(60) ? 0 : m_dice.between(-span, span);
        const Point door = m_dice.cellIn(berth.mouth) + (out * ahead) + (turned(out) * aside);
        const Point within = joint.isDoorPlace ? m_dice.cellIn(joint.mouth()) : joint.mouth().corner();
        const LaidRoom room{&shape, door - within};
        if (m_site.plane().at(room.bounds().centre()) != 0) {
            continue;
        }
        int longest = 0;
        int all = 0;
        for (int each = 0; each < countOf(m_links); ++each) {
            const int cells = hallwayCellsFor(room, each);
            longest = std::max(longest, cells);
            all += cells;
        }
        if (longest <= reach) {
            costed.emplace_back((2 * all) + (costOf(room) / (m_aims ? 1 : 4)), room);
        }
    }
    return cheapestOf(costed, draws);
}

std::vector<LaidRoom> Placings::apart(ShapeChoice choice, int gap)
{
    CostedRooms costed;
    for (int draw = 0; draw < 8; ++draw) {
        const RoomShape& shape = m_dice.pick(choice);
        const Rect ring = m_built.bounds.grown(gap + 2);
        const Rect taken{ring.x - shape.size().width, ring.y - shape.size().height,
                         ring.width + shape.size().width, ring.height + shape.size().height};
        const Side side = m_dice.pick(allSides);
        const LaidRoom room{&shape, m_built.rooms == 0 ? Point{} : m_dice.cellIn(rowBeside(taken, side))};
        costed.emplace_back(m_built.rooms == 0 ? 0 : costOf(room), room);
    }
    return cheapestOf(costed, countOf(costed));
}

} // namespace mattock
