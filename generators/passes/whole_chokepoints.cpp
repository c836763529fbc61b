#include "generators/passes/chokepoints.h"
#include "model/grid/flood.h"

#include <tuple>

namespace mattock {

namespace {

/// Splits the floor in two at a door. The path before the door and the path after it spread out, a step at a
/// time, and kept floor goes to whichever gets there first, all that is connected at once. So the two sides
/// meet only where a wall may be built.
class Divide {
public:
    Divide(const LockSite& site, Chokepoint& choke) : m_site{site}, m_choke{choke}, m_shares{site.open.size()}
    {
        m_shares.fill(choke.door, Share::Door);
    }

    /// Adds the walls. False if the sides meet where none can stand.
    bool wallUp()
    {
        for (int step = 0; step < countOf(m_site.path); ++step) {
            claim(m_site.path[step], step < m_choke.step ? Share::Before : Share::After);
        }
        for (std::size_t next = 0; next < m_queue.size();) {
            const Point cell = m_queue[next++];
            for (const Point step : fourSteps) {
                claim(cell + step, m_shares[cell]);
            }
        }
        Mask firm = m_site.kept;
        for (const Point cell : m_site.path) {
            firm[cell] = true;
        }
        for (const Point cell : m_queue) {
            for (const Point step : fourSteps) {
                if (m_shares[cell] == Share::Before && m_shares[cell + step] == Share::After) {
                    const Point wall = firm[cell + step] ? cell : cell + step;
                    if (firm[wall]) {
                        return false;
                    }
                    m_shares[wall] = Share::None;
                    m_choke.walls.push_back(wall);
                }
            }
        }
        return m_shares[m_site.path.back()] == Share::After;
    }

private:
    enum class Share : std::uint8_t { None, Door, Before, After };

    void claim(Point first, Share share)
    {
        const auto take = [&](Point cell) {
            const bool isFree = m_site.open[cell] && m_shares[cell] == Share::None;
            if (isFree) {
                m_shares[cell] = share;
                m_queue.push_back(cell);
            }
            return isFree;
        };
        if (!m_site.kept[first]) {
            take(first);
        } else if (m_shares[first] == Share::None) {
            flood(m_shares.bounds(), first, [&](Point cell) { return m_site.kept[cell] && take(cell); });
        }
    }

    const LockSite& m_site;
    Chokepoint& m_choke;
    Grid<Share> m_shares;
    std::vector<Point> m_queue;
};

/// From wall to wall across the path.
Rect widthAt(const LockSite& site, int step, Point way)
{
    Rect door = Rect::at(site.path[step]);
    for (const Point across : {turned(way), turned(way) * -1}) {
        for (Point cell = site.path[step] + across; site.open[cell]; cell = cell + across) {
            door = door.united(Rect::at(cell));
        }
    }
    return door;
}

} // namespace

std::optional<Chokepoint> wholeChokepoint(const LockSite& site, int first, int last,
                                          std::optional<int> wanted)
{
    // Any wider, and a door that nobody painted would be a wall across a room.
    constexpr int widestNewDoor = 4;
    std::vector<std::tuple<bool, int, bool, int>> ranking;
    for (int step = first; step <= last; ++step) {
        const auto way = site.wayAt(step);
        const Rect door = way ? widthAt(site, step, *way) : Rect{};
        const bool isJoint =
            std::ranges::any_of(site.draft.wideJoints, [door](Rect joint) { return joint.contains(door); });
        const bool isDoor = site.draft.level.map.tiles[site.path[step]] == TileId::Door;
        if (way && (isJoint || door.size().area() <= widestNewDoor) && site.takesDoor(door, *way)) {
            const bool isInRoom = !isJoint && !isDoor && site.kept[site.path[step]];
            ranking.emplace_back(wanted && isInRoom, wanted ? std::abs(step - *wanted) / 4 : step, !isDoor,
                                 step);
        }
    }
    std::ranges::sort(ranking);
    for (const auto& ranked : std::span{ranking}.first(std::min(countOf(ranking), site.triesAllowed()))) {
        site.draft.checkCancelled();
        const int step = std::get<3>(ranked);
        Chokepoint choke{step, widthAt(site, step, site.path[step] - site.path[step - 1])};
        if (Divide{site, choke}.wallUp()) {
            choke.lost = site.floorLostTo(choke);
            if (!site.keepsAny(choke.lost)) {
                return choke;
            }
        }
    }
    return std::nullopt;
}

} // namespace mattock
