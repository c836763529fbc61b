#include "generators/flow/layout/hallways.h"

#include "model/grid/beside.h"

#include <queue>

#include <ranges>
#include <set>

namespace mattock {

namespace {

/// A door from which a hallway could start.
struct HallwayHead {
    LaidDoor door;
    Side side = Side::Up;
    Point first;
};

/// Doors at both ends of a link that agree in name, and how wide a hallway between them is.
struct HallwayHeads {
    int width = 1;
    std::array<std::vector<HallwayHead>, 2> ends;
};

bool hasName(const LinkEnd& end, int port, std::string_view name)
{
    return end.room.shape->isDug() || end.room.jointAt(port).name == name;
}

/// The widths of an end's painted joints of one name; 0 stands for a door place.
std::set<int> widthsAt(const LinkEnd& end, std::string_view name)
{
    std::set<int> widths;
    for (const int port : end.ports) {
        if (hasName(end, port, name)) {
            widths.insert(end.room.jointAt(port).isDoorPlace ? 0 : end.room.jointAt(port).width());
        }
    }
    return widths;
}

/// The widest that both have; or else the narrowest painted one, to which the others are narrowed.
int widthBetween(const std::set<int>& one, const std::set<int>& other)
{
    int narrowest = 0;
    std::set<int> all = one;
    all.insert(other.begin(), other.end());
    for (const int width : std::views::reverse(all)) {
        if (width > 0 && one.contains(width) && other.contains(width)) {
            return width;
        }
        narrowest = width > 0 ? width : narrowest;
    }
    return std::max(1, narrowest);
}

std::vector<HallwayHead> headsAt(const BuildingSite& site, const LinkEnd& end, std::string_view name,
                                 int width, bool narrows)
{
    std::vector<HallwayHead> heads;
    for (const int port : end.ports) {
        const Joint& joint = end.room.jointAt(port);
        const Rect own = end.room.port(port).mouth;
        const Rect mouth = joint.isDoorPlace ? own.united(own.moved(joint.along() * (width - 1)))
                                             : doorRangeOf(joint, width);
        const bool isOfWidth = joint.isDoorPlace || joint.width() == width || narrows;
        const LaidDoor door{port, mouth.moved(end.room.corner)};
        if (hasName(end, port, name) && isOfWidth && joint.mouth().contains(mouth)
            && (width == 1 || site.canOpen(end.room, door))) {
            heads.push_back({door, joint.side, firstSquareBefore(door.mouth, joint.side)});
        }
    }
    return heads;
}

/// A* over the places of a square as wide as the hallway. Each place keeps only its cheapest way in, which is
/// enough to keep bends few.
class HallwaySearch {
public:
    HallwaySearch(const BuildingSite& site, int link, const HallwayHeads& heads, int longest, int margin)
        : m_plane{site.plane()}, m_heads{heads}, m_longest{longest - heads.width + 1}
    {
        Rect sources;
        for (const HallwayHead& head : heads.ends[0]) {
            sources = sources.united(Rect::at(head.first));
        }
        for (const HallwayHead& head : heads.ends[1]) {
            m_targets = m_targets.united(Rect::at(head.first));
        }
        const int spare = m_longest - 1 - stepsApart(sources, m_targets);
        if (spare < 0) {
            return;
        }
        m_window = sources.united(m_targets).grown(spare / 2).intersected(
            site.plane().bounds().grown(heads.width + 2));
        m_places = Grid<Place>{m_window.size()};
        for (const int node : site.unfinished()) {
            if (site.linksToCome(node) > (contains(site.task().graph.linksAt(node), link) ? 1 : 0)) {
                addToll(site.room(node).bounds().grown(margin), stepCost);
            }
        }
        // To cross a lane that leads right out is to go the wrong way round the level, and shut its link in.
        for (const Rect lane : site.lanesOfLinks(m_window, {&link, 1})) {
            addToll(lane.grown(1), m_window.contains(lane) ? stepCost : 200);
        }
        for (int head = 0; head < countOf(heads.ends[1]); ++head) {
            placeAt(heads.ends[1][head].first).target = static_cast<std::int16_t>(head);
        }
        for (const HallwayHead& head : heads.ends[0]) {
            reach(head.first, head.side, 1 + offCentre(heads.ends[0], head), 1);
        }
    }

    std::optional<LaidWay> run(std::int64_t& work)
    {
        work += m_window.size().area() / 16;
        for (; !m_open.empty(); ++work) {
            const auto [estimate, left, y, x] = m_open.top();
            m_open.pop();
            const Point cell{x, y};
            Place& place = placeAt(cell);
            if (std::exchange(place.isDone, true)) {
                continue;
            }
            if (place.target >= 0) {
                return wayTo(cell);
            }
            for (const Side side : allSides) {
                const int cost =
                    stepCost + (side != static_cast<Side>(place.way) ? bendCost : 0) + place.toll;
                reach(cell + stepTo(side), side, place.cost + cost, place.length + 1);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr int stepCost = 4;
    static constexpr int bendCost = 10;

    struct Place {
        /// 0 until it is reached.
        int cost = 0;
        std::int16_t length = 0;
        std::int16_t target = -1;
        /// The side towards which it was entered.
        std::uint8_t way = 0;
        bool isDone = false;
        /// What it costs to be in the way of links to come.
        std::uint8_t toll = 0;
    };

    /// Of equal ways, one from the middle of its wall looks best.
    static int offCentre(const std::vector<HallwayHead>& heads, const HallwayHead& head)
    {
        const auto isBeside = [&](int by) {
            const auto place = (&head - heads.data()) + by;
            return place >= 0 && place < countOf(heads)
                   && manhattanLength(heads[place].first - head.first) == std::abs(by);
        };
        return (isBeside(-2) ? 0 : 1) + (isBeside(2) ? 0 : 1);
    }

    void addToll(Rect cells, int toll)
    {
        for (const Point cell : cells.intersected(m_window)) {
            placeAt(cell).toll = static_cast<std::uint8_t>(std::max<int>(placeAt(cell).toll, toll));
        }
    }

    Place& placeAt(Point cell) { return m_places[cell - m_window.corner()]; }

    void reach(Point cell, Side way, int cost, int length)
    {
        const int left = stepsApart(Rect::at(cell), m_targets);
        if (!m_window.contains(cell) || length + left > m_longest) {
            return;
        }
        Place& place = placeAt(cell);
        if (place.isDone || (place.cost != 0 && place.cost <= cost)) {
            return;
        }
        const Rect floor = Rect::at(cell, {m_heads.width, m_heads.width});
        if (place.cost == 0
            && (m_plane.has(floor, claims::all) || m_plane.has(floor.grown(1), claims::allButWalls))) {
            place.isDone = true;
            return;
        }
        place.cost = cost;
        place.length = static_cast<std::int16_t>(length);
        place.way = static_cast<std::uint8_t>(way);
        m_open.emplace(cost + (left * stepCost), left, cell.y, cell.x);
    }

    LaidWay wayTo(Point last)
    {
        std::vector<Point> path{last};
        while (placeAt(path.back()).length > 1) {
            path.push_back(path.back() - fourSteps.at(placeAt(path.back()).way));
        }
        std::ranges::reverse(path);
        const auto source = std::ranges::find(m_heads.ends[0], path.front(), &HallwayHead::first);
        return {.doors = {source->door, m_heads.ends[1][placeAt(last).target].door},
                .hallway = runsAlong(path, m_heads.width)};
    }

    using Entry = std::tuple<int, int, int, int>;

    const Plane& m_plane;
    const HallwayHeads& m_heads;
    int m_longest;
    Rect m_targets;
    Rect m_window;
    Grid<Place> m_places;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
};

/// One entry for each name of joint that both ends have. A hallway is as wide as the doors that it joins.
std::vector<HallwayHeads> headsOf(const BuildingSite& site, const std::array<LinkEnd, 2>& ends)
{
    std::set<std::string_view> names;
    const LinkEnd& named = ends[0].room.shape->isDug() ? ends[1] : ends[0];
    for (const int port : named.ports) {
        names.insert(named.room.jointAt(port).name);
    }
    std::vector<HallwayHeads> all;
    for (const std::string_view name : names) {
        const std::array widths{widthsAt(ends[0], name), widthsAt(ends[1], name)};
        HallwayHeads heads{widthBetween(widths[0], widths[1])};
        for (std::size_t end = 0; end < ends.size(); ++end) {
            heads.ends.at(end) =
                headsAt(site, ends.at(end), name, heads.width, !widths.at(end).contains(heads.width));
        }
        if (!heads.ends[0].empty() && !heads.ends[1].empty()) {
            all.push_back(std::move(heads));
        }
    }
    return all;
}

} // namespace

Point firstSquareBefore(Rect mouth, Side side)
{
    const Rect beside = rowBeside(mouth, side);
    return beside.united(beside.moved(stepTo(side) * (mouth.size().area() - 1))).corner();
}

std::vector<Rect> runsAlong(const std::vector<Point>& path, int width)
{
    std::vector<Rect> runs{Rect::at(path.front(), {width, width})};
    for (std::size_t next = 1; next < path.size(); ++next) {
        if (next > 1 && unitStep(path[next] - path[next - 1]) != unitStep(path[next - 1] - path[next - 2])) {
            runs.push_back(Rect::at(path[next - 1], {width, width}));
        }
        runs.back() = runs.back().united(Rect::at(path[next], {width, width}));
    }
    return runs;
}

std::optional<LaidWay> dugWay(const BuildingSite& site, int link, const std::array<LinkEnd, 2>& ends,
                              int longest, int margin, std::int64_t& work)
{
    for (const HallwayHeads& heads : headsOf(site, ends)) {
        if (auto way = HallwaySearch{site, link, heads, longest, margin}.run(work)) {
            return way;
        }
    }
    return std::nullopt;
}

HallwayLengths::HallwayLengths(const BuildingSite& site, int node, int link, Point corner, const Mask& open)
    : m_corner{corner}
{
    const LaidRoom& room = site.room(node);
    std::vector<Point> heads = transformed(site.portsFor(node, link), [&](int port) {
        return rowBeside(room.port(port).mouth, room.port(port).side).corner() + room.corner - m_corner;
    });
    std::erase_if(heads, [&open](Point head) { return !open.contains(head); });
    m_steps = stepsFrom(open, heads);
}

} // namespace mattock
