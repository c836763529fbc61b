#pragma once

#include "generators/flow/layout/building_order.h"
#include "generators/flow/layout/layout_task.h"
#include "generators/flow/layout/open_ground.h"
#include "generators/flow/layout/plane.h"

namespace mattock {

/// How much ground a link that is still to come needs before its door.
enum class Leeway : std::uint8_t {
    /// Enough for all the rooms that it leads to.
    Ample,
    /// Enough to start one room.
    Usual,
    /// Enough for a hallway.
    Least,
};

/// The rooms and ways that have been laid so far, and the ports that are left for the links to come.
class BuildingSite {
public:
    /// With `keepsOrder`, doors go round their rooms as the order's rotations say.
    BuildingSite(const LayoutTask& task, const BuildingOrder& order, bool keepsOrder);

    const LayoutTask& task() const { return m_task; }
    const Plane& plane() const { return m_plane; }
    const LaidRoom& room(int node) const { return m_layout.rooms[node]; }
    std::span<const RoomShape* const> shapes() const { return m_shapes; }
    const FlowLayout& layout() const { return m_layout; }
    bool isMade(int link) const { return m_isMade[link]; }
    /// The laid rooms that still have links to come.
    const std::vector<int>& unfinished() const { return m_unfinished; }

    int linksToCome(int node) const { return m_linksToCome[node]; }

    void lay(int node, LaidRoom room);
    /// Its links must have been unmade.
    void lift(int node);
    void make(int link, LaidWay way);
    void unmake(int link);

    /// Whether a joint of that node's room is of the name, side and use that the link needs.
    bool suits(const Joint& joint, bool isDug, int node, int link) const;
    /// The ports of a laid room that the link may take, clockwise. They leave enough to either side for the
    /// links that must come between it and those that are made.
    std::vector<int> portsFor(int node, int link) const;
    /// With a `gap`, it must keep so far from all else.
    bool hasSpaceFor(const LaidRoom& room, int gap) const;
    /// Whether no way lies in or beside the cells that a door would open.
    bool canOpen(const LaidRoom& room, const LaidDoor& door) const;
    /// Whether each link to come, at the rooms near `changed`, still has a port with ground before it. If it
    /// `looksFar`, that ground must not be shut in either.
    bool leavesWaysOn(Rect changed, Leeway leeway, bool looksFar) const;
    /// For each link to come but the `others`, at the rooms in `area`: the longest straight lane that leads
    /// away from it.
    std::vector<Rect> lanesOfLinks(Rect area, std::span<const int> others) const;

private:
    /// Some ports that follow each other clockwise, and the links that must take them in that order.
    struct Stretch {
        int first = 0;
        int length = 0;
        std::vector<int> links;
    };

    struct Demand {
        Leeway leeway = Leeway::Least;
        /// If there is any, the ground before a port must be part of it.
        const OpenGround* ground = nullptr;
    };

    bool isOrdered(int node) const;
    std::vector<Stretch> stretchesOf(int node) const;
    bool isFree(int node, int port, int link) const;
    bool isClear(int node, int port, int link, Demand demand) const;
    int skipPorts(int node, int from, int step, int most, std::span<const int> links, Demand demand) const;
    bool hasWaysOn(int node, Demand demand) const;
    Rect laneBefore(int node, int port, Rect area) const;
    Rect longestLane(int node, int link, Rect area) const;
    bool owesEveryLink(int node) const;
    const LaidDoor& doorOf(int node, int link) const;
    void stamp(int link, int times);

    const LayoutTask& m_task;
    const BuildingOrder& m_order;
    bool m_keepsOrder;
    Plane m_plane;
    FlowLayout m_layout;
    std::vector<const RoomShape*> m_shapes;
    std::vector<Flag> m_isMade;
    /// By node.
    std::vector<int> m_linksToCome;
    std::vector<int> m_unfinished;
};

} // namespace mattock
