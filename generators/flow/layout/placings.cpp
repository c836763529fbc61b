#include "generators/flow/layout/placings.h"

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

Placings::Placings(const BuildingSite& site, const BuildingStep& step, const BuiltSoFar& built, int tries,
                   Rng& dice)
    : m_site{site},
      m_step{step},
      m_built{built},
      m_restlessness{std::min(3 * tries, site.task().pitch)},
      m_dice{dice}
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
    m_isBound = site.task().links[step.anchor].direction.has_value();
    if (step.toGo > 0 && !m_isBound) {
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
    if (m_isBound && m_dice.percent(70)) {
        return nearestIn(corners, lined.front());
    }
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
    int strain = 0;
    for (const Tether tether : m_step.tethers) {
        strain += 2
                  * std::max(0, lengthOf(bounds.centre() - m_site.room(tether.node).bounds().centre())
                                    - (tether.links * pitch * 7 / 8));
    }
    if (m_isBound) {
        const Point offset = bounds.centre() - m_anchor.centre();
        return (strain / 4) + std::min(std::abs(offset.x), std::abs(offset.y))
               + m_dice.below(1 + m_restlessness);
    }
    if (!m_aims) {
        const Point middle{m_built.sum.x / m_built.rooms, m_built.sum.y / m_built.rooms};
        return strain + lengthOf(bounds.centre() - middle) + m_dice.below(pitch);
    }
    // It must also have a joint that looks the way that the row goes on.
    int onward = std::numeric_limits<int>::max();
    for (const Joint& joint : room.shape->joints()) {
        const Rect before = joint.mouth().moved(room.corner + (stepTo(joint.side) * (pitch / 2)));
        onward = std::min(onward, stepsApart(before, Rect::at(m_aims->second)));
    }
    return strain + lengthOf(bounds.centre() - m_aims->first) + onward + m_dice.below(1 + (pitch / 2));
}

void Placings::addMeeting(ShapeChoice choice, std::span<const std::vector<Berth>> berths, CostedRooms& costed)
{
    // Most shapes are too small to reach from one neighbour to another.
    const auto spanOf = [](const std::vector<Berth>& list) {
        Rect span;
        for (const Berth& berth : list) {
            span = span.united(berth.mouth);
        }
        return span;
    };
    const Rect first = spanOf(berths.front());
    const Rect last = spanOf(berths.back());
    for (const RoomShape& shape : choice) {
        if (!Rect{first.x - shape.size().width, first.y - shape.size().height,
                  first.width + (2 * shape.size().width), first.height + (2 * shape.size().height)}
                 .intersects(last)) {
            continue;
        }
        const auto suits = [&](const Joint& joint, int list) {
            return m_site.suits(joint, shape.isDug(), m_step.node, m_links[list]);
        };
        for (const Rect corners : cornersMeetingAll(berths, shape, m_site.task().widths, suits)) {
            // A dug room has few shapes, so each is tried in more places.
            for (int tries = std::min(corners.size().area(), choice.size() > 2 ? 1 : 3); tries > 0; --tries) {
                const LaidRoom room{&shape, cornerAmong(corners, shape)};
                if ((m_site.plane().at(room.bounds().centre()) & claims::allButWalls) == 0) {
                    costed.emplace_back(costOf(room), room);
                }
            }
        }
    }
}

std::vector<LaidRoom> Placings::doorToDoor(ShapeChoice choice)
{
    CostedRooms costed;
    addMeeting(choice, m_berths, costed);
    return cheapestOf(costed, m_aims ? 8 : 24);
}

std::vector<LaidRoom> Placings::pastHallwayPiece(std::span<const ShapeChoice> choices)
{
    const LayoutTask& task = m_site.task();
    CostedRooms costed;
    for (int draw = 0; draw < 12 && costed.empty() && !task.hallwayPieces.empty(); ++draw) {
        const int list = m_dice.below(countOf(m_berths));
        const RoomShape& shape = m_dice.pick(m_dice.pick(task.hallwayPieces));
        const std::vector<Rect> corners =
            cornersMeetingAll(std::span{m_berths}.subspan(list, 1), shape, task.widths,
                              [](const Joint& /*joint*/, int /*list*/) { return true; });
        const LaidRoom piece{&shape, corners.empty() ? Point{} : m_dice.cellIn(m_dice.pick(corners))};
        const auto isNear = [&](const std::vector<Berth>& others) {
            return std::ranges::any_of(others, [&](const Berth& berth) {
                return stepsApart(berth.mouth, piece.bounds()) <= task.pitch;
            });
        };
        if (corners.empty() || !std::ranges::all_of(m_berths, isNear) || !m_site.hasSpaceFor(piece, 0)) {
            continue;
        }
        std::vector<std::vector<Berth>> berths = m_berths;
        berths[list] = transformed(shape.joints(), [&piece](const Joint& joint) {
            return Berth{&joint, false, joint.mouth().moved(piece.corner)};
        });
        std::erase_if(berths[list], [&](const Berth& berth) {
            return m_site.plane().at(rowBeside(berth.mouth, berth.joint->side).corner()) != 0;
        });
        for (const ShapeChoice choice : choices) {
            addMeeting(choice, berths, costed);
        }
    }
    return cheapestOf(costed, countOf(costed));
}

/// At a guess, which takes no account of the room's own walls.
int Placings::hallwayCellsFor(const LaidRoom& room, int list, const HallwayLengths& lengths) const
{
    int fewest = HallwayLengths::endless;
    for (const Joint& joint : room.shape->joints()) {
        const Rect own = joint.mouth().moved(room.corner);
        const auto meets = [&](const Berth& berth) {
            return joint.side == opposite(berth.joint->side) && own.intersects(berth.mouth);
        };
        if (!m_site.suits(joint, room.shape->isDug(), m_step.node, m_links[list])) {
            continue;
        }
        if (std::ranges::any_of(m_berths[list], meets)) {
            return 0;
        }
        for (const Point cell : rowBeside(own, joint.side)) {
            fewest = std::min(fewest, lengths.to(cell));
        }
    }
    return fewest;
}

/// Door to door with one of its neighbours, or facing it from up to `span` cells beyond the gap.
LaidRoom Placings::drawnBeforeBerth(const RoomShape& shape, int span, int gap)
{
    const Berth& berth = m_dice.pick(m_dice.pick(m_berths));
    std::vector<const Joint*> facing;
    for (const Joint& joint : shape.joints()) {
        if (joint.side == opposite(berth.joint->side)) {
            facing.push_back(&joint);
        }
    }
    const Joint& joint = facing.empty() ? m_dice.pick(shape.joints()) : *m_dice.pick(facing);
    const Point out = stepTo(berth.joint->side);
    const bool touches = gap == 0 && !facing.empty() && m_dice.percent(50);
    const int ahead = touches ? 0 : gap + 2 + m_dice.below(span);
    const int aside = touches || m_dice.percent(60) ? 0 : m_dice.between(-span, span);
    const bool isCentred = m_dice.percent(m_isBound ? 70 : 30);
    const Point door = (isCentred ? berth.mouth.centre() : m_dice.cellIn(berth.mouth)) + (out * ahead)
                       + (turned(out) * aside);
    return {&shape, door - (isCentred ? joint.mouth().centre() : m_dice.cellIn(joint.mouth()))};
}

std::vector<LaidRoom> Placings::withinReach(std::span<const ShapeChoice> choices, int reach, int gap,
                                            int slack, std::int64_t& work)
{
    const int pitch = m_site.task().pitch;
    const Rect area =
        m_anchor.grown(reach + (2 * pitch)).intersected(m_built.bounds.grown((3 * pitch) + gap));
    // The lanes that lead right out keep hallways from going the wrong way round the level.
    Mask open = m_site.plane().emptyCells(area);
    for (const Rect lane : m_site.lanesOfLinks(area, m_links)) {
        open.fill(area.contains(lane) ? Rect{} : lane.moved(area.corner() * -1), false);
    }
    const std::vector<HallwayLengths> lengths = transformed(m_links, [&](int link) {
        work += area.size().area() / 16;
        return HallwayLengths{m_site, m_site.task().graph.ends(link).other(m_step.node), link, area.corner(),
                              open};
    });
    const int draws = 60 + std::min(reach, 200);
    CostedRooms costed;
    for (int draw = 0; draw < draws; ++draw) {
        const RoomShape& shape =
            m_dice.pick(choices[m_dice.below(std::min(countOf(choices), 1 + (draw / 4)))]);
        const int span =
            1 + (std::min(reach, std::max(area.width, area.height)) * draw / draws * draw / draws);
        const LaidRoom room =
            draw % 3 < 2 ? drawnBeforeBerth(shape, std::min(span, 2 * pitch), gap)
                         : LaidRoom{&shape, m_dice.cellIn(m_anchor.grown(span + pitch).intersected(area))
                                                - Rect::at({}, shape.size()).centre()};
        if (!m_site.hasSpaceFor(room, gap)) {
            continue;
        }
        int longest = 0;
        int all = 0;
        for (int list = 0; list < countOf(m_links); ++list) {
            const int cells = hallwayCellsFor(room, list, lengths[list]);
            longest = std::max(longest, cells);
            all += cells;
        }
        if (longest <= reach) {
            const int astray = costOf(room) / (m_aims ? 1 : 4);
            costed.emplace_back((2 * all) + longest + astray + m_dice.below(1 + slack), room);
        }
    }
    return cheapestOf(costed, draws);
}

std::vector<LaidRoom> Placings::apart(ShapeChoice choice, int gap)
{
    CostedRooms costed;
    for (int draw = 0; draw < 8; ++draw) {
        const RoomShape& shape = m_dice.pick(choice);
        const Rect ring = m_built.bounds.grown(gap + (m_site.task().pitch / 2) + 2);
        const Rect taken{ring.x - shape.size().width, ring.y - shape.size().height,
                         ring.width + shape.size().width, ring.height + shape.size().height};
        const Side side = m_dice.pick(allSides);
        const LaidRoom room{&shape, m_built.rooms == 0 ? Point{} : m_dice.cellIn(rowBeside(taken, side))};
        costed.emplace_back(m_built.rooms == 0 ? 0 : costOf(room), room);
    }
    return cheapestOf(costed, countOf(costed));
}

} // namespace mattock
