#include "generators/layouts/cavern_hallways.h"

#include "model/grid/connections.h"

namespace mattock {

namespace {

struct Entry {
    RoomIndex room;
    Joint joint;
    /// The buffer cell straight ahead, across any padding.
    Point mouth;
};

class Hallways {
public:
    Hallways(Draft& draft, const CavernGrid& grid, const std::vector<Pose>& caverns)
        : m_draft{draft}, m_grid{grid}, m_caverns{caverns}, m_joined{countOf(caverns)}
    {
    }

    void joinNeighbours()
    {
        for (RoomIndex room = 0; room < countOf(m_caverns); ++room) {
            for (const Side side : {Side::Right, Side::Down}) {
                if (m_grid.innerSides(m_grid.slotAt(room)).has(side)) {
                    joinFacing(room, side);
                }
            }
        }
    }

    void joinStragglers()
    {
        for (RoomIndex room = 0; room < countOf(m_caverns); ++room) {
            while (m_joined.groupOf(room) != 0) {
                joinByBuffers(room);
            }
        }
    }

private:
    std::vector<Entry> entriesOf(RoomIndex room, Side side) const
    {
        std::vector<Entry> entries;
        for (const Joint joint : m_caverns[room].joints()) {
            if (joint.side == side && m_grid.innerSides(m_grid.slotAt(room)).has(side)) {
                const Point at = m_draft.level.rooms[room].bounds.corner() + joint.at;
                Point mouth = at;
                while (!m_grid.isBuffer(mouth)) {
                    mouth = mouth + stepTo(side);
                }
                entries.push_back({room, {at, side}, mouth});
            }
        }
        return entries;
    }

    void open(const Entry& entry)
    {
        m_draft.level.map.tiles.fill(Rect::spanning(entry.joint.at, entry.mouth), TileId::Floor);
        m_draft.openJoint(entry.room, m_caverns[entry.room], entry.joint.at);
    }

    void joinFacing(RoomIndex room, Side side)
    {
        const RoomIndex other = m_grid.indexAt(m_grid.slotAt(room) + stepTo(side));
        std::vector<Entry> entries = entriesOf(room, side);
        const std::vector<Entry> facing = entriesOf(other, opposite(side));
        if (entries.empty() || facing.empty()) {
            return;
        }
        entries.insert(entries.end(), facing.begin(), facing.end());
        Rect hallway;
        for (const Entry& entry : entries) {
            open(entry);
            hallway = hallway.united(Rect::at(entry.mouth));
        }
        m_draft.level.map.tiles.fill(hallway, TileId::Floor);
        m_joined.join(room, other);
        const Rect both = m_grid.areaOf(m_grid.slotAt(room)).united(m_grid.areaOf(m_grid.slotAt(other)));
        m_draft.step(both, "Join {} to {} along the buffer", sideNames[side], sideNames[opposite(side)]);
    }

    void indexMouths()
    {
        for (RoomIndex room = 0; room < countOf(m_caverns); ++room) {
            for (const Side side : allSides) {
                for (const Entry& entry : entriesOf(room, side)) {
                    m_mouths.emplace(entry.mouth, entry);
                }
            }
        }
    }

    /// Searches the buffers from one of the room's entries for the nearest entry of a cavern that it cannot
    /// reach yet. The choice of caverns has made sure that there is one.
    void joinByBuffers(RoomIndex room)
    {
        if (m_mouths.empty()) {
            indexMouths();
        }
        std::vector<Entry> own;
        for (const Side side : allSides) {
            std::ranges::copy(entriesOf(room, side), std::back_inserter(own));
        }
        const Entry from = own.front();
        std::map<Point, Point> cameFrom{{from.mouth, from.mouth}};
        std::vector<Point> queue{from.mouth};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Point cell = queue[next];
            for (auto [entry, end] = m_mouths.equal_range(cell); entry != end; ++entry) {
                if (m_joined.join(room, entry->second.room)) {
                    digBetween(from, entry->second, cameFrom);
                    return;
                }
            }
            for (const Point step : fourSteps) {
                const Point beside = cell + step;
                if (m_draft.bounds().grown(-1).contains(beside) && m_grid.isBuffer(beside)
                    && cameFrom.emplace(beside, cell).second) {
                    queue.push_back(beside);
                }
            }
        }
        throw Failure{Problem{.rule = "no-fit",
                              .message = "none of its entry points can reach another cavern",
                              .piece = m_draft.level.rooms[room].piece}};
    }

    void digBetween(const Entry& from, const Entry& to, const std::map<Point, Point>& cameFrom)
    {
        open(from);
        open(to);
        Rect touched = Rect::spanning(from.joint.at, to.joint.at).united(Rect::at(from.mouth));
        for (Point cell = to.mouth; cell != from.mouth; cell = cameFrom.at(cell)) {
            m_draft.tile(cell) = TileId::Floor;
            touched = touched.united(Rect::at(cell));
        }
        m_draft.step(touched, "Follow the buffers to a cavern that is cut off");
    }

    Draft& m_draft;
    const CavernGrid& m_grid;
    const std::vector<Pose>& m_caverns;
    Connections m_joined;
    std::multimap<Point, Entry> m_mouths;
};

} // namespace

void digHallways(Draft& draft, const CavernGrid& grid, const std::vector<Pose>& caverns)
{
    Hallways hallways{draft, grid, caverns};
    hallways.joinNeighbours();
    hallways.joinStragglers();
}

} // namespace mattock
