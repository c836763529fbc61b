#pragma once

#include "generators/flow/layout/building_order.h"
#include "generators/flow/layout/layout_task.h"
#include "generators/flow/layout/plane.h"

namespace mattock {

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
    /// Whether no way lies in or beside the cells that a door would open.
    bool canOpen(const LaidRoom& room, const LaidDoor& door) const;
    /// Whether each link to come, at the rooms near `changed`, still has a port with open ground before it.
    /// Unless the site `isCramped`, a link to many rooms needs much.
    bool leavesWaysOn(Rect changed, bool isCramped) const;

private:
    /// Some ports that follow each other clockwise, and the links that must take them in that order.
    struct Stretch {
        int first = 0;
        int length = 0;
        std::vector<int> links;
    };

    bool isOrdered(int node) const;
    std::vector<Stretch> stretchesOf(int node) const;
    bool isFree(int node, int port, int link) const;
    bool isClear(int node, int port, int depth) const;
    int apronDepth(int node, int link, bool isCramped) const;
    int skipPorts(int node, int from, int step, int most, std::span<const int> links, bool isCramped) const;
    bool hasWaysOn(int node, bool isCramped) const;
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

/// All that a way adds to the plane beyond its two rooms.
Rect boundsOf(const LaidWay& way);

} // namespace mattock
