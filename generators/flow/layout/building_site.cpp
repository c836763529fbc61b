#include "generators/flow/layout/building_site.h"

#include "model/grid/beside.h"

#include <ranges>

namespace mattock {

namespace {

constexpr int leastApron = 4;
constexpr int deepestApron = 40;

} // namespace

BuildingSite::BuildingSite(const LayoutTask& task, const BuildingOrder& order, bool keepsOrder)
    : m_task{task},
      m_order{order},
      m_keepsOrder{keepsOrder},
      m_layout{std::vector<LaidRoom>(task.graph.nodeCount()), std::vector<LaidWay>(task.graph.linkCount())},
      m_shapes(task.graph.nodeCount()),
      m_isMade(task.graph.linkCount()),
      m_linksToCome(task.graph.nodeCount())
{
}

void BuildingSite::lay(int node, LaidRoom room)
{
    m_layout.rooms[node] = room;
    m_shapes[node] = room.shape;
    m_plane.add(room.shape->footprint(), room.corner, 1);
    m_linksToCome[node] = countOf(m_task.graph.linksAt(node));
    if (m_linksToCome[node] > 0) {
        m_unfinished.push_back(node);
    }
}

void BuildingSite::lift(int node)
{
    m_plane.add(room(node).shape->footprint(), room(node).corner, -1);
    m_shapes[node] = nullptr;
    std::erase(m_unfinished, node);
}

void BuildingSite::make(int link, LaidWay way)
{
    m_layout.ways[link] = std::move(way);
    stamp(link, 1);
}

void BuildingSite::unmake(int link)
{
    stamp(link, -1);
}

void BuildingSite::stamp(int link, int times)
{
    const LaidWay& way = m_layout.ways[link];
    const auto stampDoor = [&](const LaidRoom& laid, const LaidDoor& door) {
        m_plane.add(partOf(laid, door).cells.moved(laid.corner), claims::passage, times);
    };
    for (const int node : {m_task.graph.ends(link).from, m_task.graph.ends(link).to}) {
        stampDoor(room(node), doorOf(node, link));
        if (m_linksToCome[node] == 0) {
            m_unfinished.push_back(node);
        }
        m_linksToCome[node] -= times;
        if (m_linksToCome[node] == 0) {
            std::erase(m_unfinished, node);
        }
    }
    for (const Rect run : way.hallway) {
        m_plane.add(run.grown(1), claims::wall, times);
        m_plane.add(run, claims::passage, times);
    }
    if (way.piece.shape != nullptr) {
        m_plane.add(way.piece.shape->footprint(), way.piece.corner, times);
        stampDoor(way.piece, way.pieceDoors[0]);
        stampDoor(way.piece, way.pieceDoors[1]);
    }
    m_isMade[link] = times > 0;
}

const LaidDoor& BuildingSite::doorOf(int node, int link) const
{
    return m_layout.ways[link].doors.at(m_task.graph.ends(link).from == node ? 0 : 1);
}

bool BuildingSite::suits(const Joint& joint, bool isDug, int node, int link) const
{
    const LinkNeeds& needs = m_task.links[link];
    const bool isFrom = m_task.graph.ends(link).from == node;
    return (isFrom == needs.leadsForward ? joint.leadsOut() : joint.leadsIn())
           && (isDug || needs.joint.empty() || needs.joint == joint.name)
           && (!needs.direction || *needs.direction == (isFrom ? joint.side : opposite(joint.side)));
}

bool BuildingSite::hasSpaceFor(const LaidRoom& room, int gap) const
{
    return (m_plane.at(room.bounds().centre()) & claims::allButWalls) == 0
           && (gap > 0 ? !m_plane.has(room.bounds().grown(gap), claims::all)
                       : m_plane.hasSpaceFor(room.shape->footprint(), room.corner));
}

bool BuildingSite::canOpen(const LaidRoom& room, const LaidDoor& door) const
{
    return !m_plane.has(partOf(room, door).framed().moved(room.corner), claims::anyPassage);
}

/// Whether the joints that must be used need all the links that are left.
bool BuildingSite::owesEveryLink(int node) const
{
    const LaidRoom& laid = room(node);
    int owed = laid.shape->isDug() ? 0 : laid.shape->pose().prepared->doors.required;
    if (owed == 0) {
        return false;
    }
    for (int joint = 0; joint < countOf(laid.shape->joints()); ++joint) {
        const auto takesIt = [&](int link) {
            return isMade(link) && laid.port(doorOf(node, link).port).joint == joint;
        };
        owed -= laid.shape->joints()[joint].use.required
                        && std::ranges::any_of(m_task.graph.linksAt(node), takesIt)
                    ? 1
                    : 0;
    }
    return owed >= m_linksToCome[node];
}

bool BuildingSite::isFree(int node, int port, int link) const
{
    const LaidRoom& laid = room(node);
    return suits(laid.jointAt(port), laid.shape->isDug(), node, link)
           && !m_plane.has(laid.port(port).frame.moved(laid.corner), claims::anyPassage);
}

/// `link` may be none, for any.
bool BuildingSite::isClear(int node, int port, int link, Demand demand) const
{
    const LaidRoom& laid = room(node);
    const Port& own = laid.port(port);
    const Rect mouth = own.mouth.moved(laid.corner);
    Rect needed = rowBeside(mouth, own.side);
    const Point first = needed.corner();
    // A painted door must do, however its room hems it in.
    if (demand.leeway != Leeway::Least && (!own.isRecessed || laid.jointAt(port).isDoorPlace)) {
        const bool isBranch = demand.leeway == Leeway::Ample && link != BuildingStep::none
                              && m_order.branches[link].root == node;
        needed =
            apronOf(mouth, own.side,
                    std::min(deepestApron, leastApron + (isBranch ? 3 * m_order.branches[link].rooms : 0)));
    }
    return m_plane.at(first) == 0 && !m_plane.has(needed, claims::all)
           && (demand.ground == nullptr || demand.ground->contains(first));
}

/// Once its loops are closed, a room's other links can go anywhere.
bool BuildingSite::isOrdered(int node) const
{
    return m_keepsOrder && std::ranges::any_of(m_task.graph.linksAt(node), [this](int link) {
               return m_order.isOnLoop[link] && !isMade(link);
           });
}

/// One for each gap between two made doors in which links are to come; none if no door is made.
std::vector<BuildingSite::Stretch> BuildingSite::stretchesOf(int node) const
{
    const std::vector<int>& around = m_order.rotations[node];
    const int ports = countOf(room(node).shape->footprint().ports);
    const auto firstMade = static_cast<int>(
        std::ranges::find_if(around, [this](int link) { return isMade(link); }) - around.begin());
    std::vector<Stretch> stretches;
    Stretch next;
    for (int turn = 0; firstMade < countOf(around) && turn <= countOf(around); ++turn) {
        const int link = around[(firstMade + turn) % countOf(around)];
        if (!isMade(link)) {
            next.links.push_back(link);
            continue;
        }
        const int port = doorOf(node, link).port;
        if (!next.links.empty()) {
            next.length = (port - next.first + ports) % ports;
            stretches.push_back(std::move(next));
        }
        next = {(port + 1) % ports};
    }
    return stretches;
}

/// Walks round from the port `from`, by `step`, and sets a clear port aside for each of `links` in turn.
/// Returns how many ports that takes, which is above `most` if they run out.
int BuildingSite::skipPorts(int node, int from, int step, int most, std::span<const int> links,
                            Demand demand) const
{
    const LaidRoom& laid = room(node);
    const int ports = countOf(laid.shape->footprint().ports);
    const int spacing = std::clamp(ports * 2 / (3 * countOf(m_task.graph.linksAt(node))), 2, 6);
    const auto portAt = [&](int passed) { return (from + (passed * step) + ports) % ports; };
    int passed = 0;
    for (int turn = 0; turn < countOf(links); ++turn) {
        const int link = links[step > 0 ? turn : countOf(links) - 1 - turn];

        while (passed < most
               && !(isClear(node, portAt(passed), link, demand) && isFree(node, portAt(passed), link))) {
            ++passed;
        }
        if (passed == most) {
            return most + 1;
        }
        const int joint = laid.port(portAt(passed++)).joint;
        for (int apart = 1; apart < spacing && passed < most && laid.port(portAt(passed)).joint == joint;
             ++apart) {
            ++passed;
        }
    }
    return passed;
}

std::vector<int> BuildingSite::portsFor(int node, int link) const
{
    const LaidRoom& laid = room(node);
    const int count = countOf(laid.shape->footprint().ports);
    int first = 0;
    int length = count;
    for (const Stretch& stretch : isOrdered(node) ? stretchesOf(node) : std::vector<Stretch>{}) {
        if (const auto own = std::ranges::find(stretch.links, link); own != stretch.links.end()) {
            const int last = (stretch.first + stretch.length + count - 1) % count;
            const int before =
                skipPorts(node, stretch.first, 1, stretch.length, {stretch.links.begin(), own}, {});
            const int after = skipPorts(node, last, -1, stretch.length, {own + 1, stretch.links.end()}, {});
            first = stretch.first + before;
            length = stretch.length - before - after;
        }
    }
    const bool owesIt = owesEveryLink(node);
    std::vector<int> ports;
    ports.reserve(count);
    for (int passed = 0; passed < length; ++passed) {
        const int port = (first + passed) % count;
        if (isFree(node, port, link) && (!owesIt || laid.jointAt(port).use.required)) {
            ports.push_back(port);
        }
    }
    return ports;
}

bool BuildingSite::hasWaysOn(int node, Demand demand) const
{
    const std::vector<Stretch> stretches = isOrdered(node) ? stretchesOf(node) : std::vector<Stretch>{};
    if (!stretches.empty()) {
        return std::ranges::all_of(stretches, [&](const Stretch& stretch) {
            return skipPorts(node, stretch.first, 1, stretch.length, stretch.links, demand) <= stretch.length;
        });
    }
    // In any order: each link must have a port, and there must be ports enough for all.
    const int ports = countOf(room(node).shape->footprint().ports);
    int clear = 0;
    for (int port = 0; port < ports && clear < 3 * m_linksToCome[node]; ++port) {
        const bool isPlace = room(node).jointAt(port).isDoorPlace && ports > 6 * m_linksToCome[node];
        const int worth = isPlace ? 1 : 3;
        clear += isClear(node, port, BuildingStep::none, demand) ? worth : 0;
    }
    return clear > 3 * (m_linksToCome[node] - 1)
           && std::ranges::all_of(m_task.graph.linksAt(node), [&](const int& link) {
                  return isMade(link) || skipPorts(node, 0, 1, ports, {&link, 1}, demand) <= ports;
              });
}

bool BuildingSite::leavesWaysOn(Rect changed, Leeway leeway, bool looksFar) const
{
    const auto holdsNear = [&](Rect near, Demand demand) {
        return std::ranges::all_of(std::views::reverse(m_unfinished), [&](int node) {
            return !near.intersects(room(node).bounds()) || hasWaysOn(node, demand);
        });
    };
    if (!holdsNear(changed.grown(leeway == Leeway::Ample ? deepestApron : leastApron), {leeway})) {
        return false;
    }
    if (!looksFar) {
        return true;
    }
    const Rect area = changed.grown(4 * m_task.pitch);
    const OpenGround ground{m_plane, area.intersected(m_plane.bounds())};
    return holdsNear(area, {Leeway::Least, &ground});
}

Rect BuildingSite::laneBefore(int node, int port, Rect area) const
{
    const Port& own = room(node).port(port);
    const Point first = rowBeside(own.mouth, own.side).corner() + room(node).corner;
    Point last = first;
    while (area.contains(last) && m_plane.at(last) == 0) {
        last = last + stepTo(own.side);
    }
    return Rect::spanning(first, last);
}

/// Of a few ports, the middle one first. Empty if the link has none.
Rect BuildingSite::longestLane(int node, int link, Rect area) const
{
    const std::vector<int> ports = portsFor(node, link);
    const auto merit = [area](Rect lane) {
        return area.contains(lane) ? lane.size().area() : limits::mapSide;
    };
    Rect best;
    for (const int sixth : ports.empty() ? std::vector<int>{} : std::vector{3, 2, 4, 1, 5}) {
        const Rect lane = laneBefore(node, ports[countOf(ports) * sixth / 6], area);
        best = best.empty() || merit(lane) > merit(best) ? lane : best;
    }
    return best;
}

std::vector<Rect> BuildingSite::lanesOfLinks(Rect area, std::span<const int> others) const
{
    std::vector<Rect> lanes;
    for (const int node : m_unfinished) {
        for (const int link :
             area.intersects(room(node).bounds()) ? m_task.graph.linksAt(node) : std::span<const int>{}) {
            if (!contains(others, link) && !isMade(link)) {
                lanes.push_back(longestLane(node, link, area));
            }
        }
    }
    std::erase(lanes, Rect{});
    return lanes;
}

} // namespace mattock
