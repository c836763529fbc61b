#include "generators/layouts/caverns/cavern_hallways.h"

#include "model/grid/connections.h"

namespace mattock {

namespace {

struct Entry {
    RoomIndex room;
    const Joint* joint;
    /// The buffer cells straight ahead, across any padding.
    Rect mouth;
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
        for (const Joint& joint : m_caverns[room].joints()) {
            if (joint.side == side && m_grid.innerSides(m_grid.slotAt(room)).has(side)) {
                Rect mouth = joint.mouth().moved(m_draft.level.rooms[room].bounds.corner());
                while (!m_grid.isBuffer(mouth.corner())) {
                    mouth = mouth.moved(stepTo(side));
                }
                entries.push_back({room, &joint, mouth});
            }
        }
        return entries;
    }

    /// Digs a part of the hallway that joins entry points called `name`.
    void digHallway(Rect cells, const std::string& name)
    {
        m_draft.level.map.tiles.fill(cells, TileId::Floor);
        std::ranges::copy(cells, std::back_inserter(m_draft.ways));
        for (const Point cell : name.empty() ? Rect{} : cells) {
            m_names[cell] = name;
        }
    }

    /// Whether digging `cell` would break into a hallway of another name.
    bool touchesOther(Point cell, const std::string& name) const
    {
        return (!name.empty() || !m_names.empty()) && std::ranges::any_of(fourSteps, [&](Point step) {
                   const auto other = m_names.find(cell + step);
                   return m_draft.isOpen(cell + step)
                          && (other == m_names.end() ? "" : other->second) != name;
               });
    }

    Rect open(const Entry& entry)
    {
        const Rect cells = entry.joint->cells.moved(m_draft.level.rooms[entry.room].bounds.corner());
        digHallway(cells.united(entry.mouth), entry.joint->name);
        m_draft.openJoint(entry.room, m_caverns[entry.room], *entry.joint);
        return cells.united(entry.mouth);
    }

    /// Caverns are crossed rightward and downward, from the start to the exit. One buffer carries one name:
    /// that of a required entry point if it can.
    std::vector<Entry> entriesToJoin(RoomIndex room, RoomIndex other, Side side) const
    {
        std::vector<Entry> entries = entriesOf(room, side);
        std::ranges::copy(entriesOf(other, opposite(side)), std::back_inserter(entries));
        std::erase_if(entries, [room](const Entry& entry) {
            return !(entry.room == room ? entry.joint->leadsOut() : entry.joint->leadsIn());
        });
        const Joint* chosen = nullptr;
        for (const Entry& entry : entries) {
            const bool isMet = std::ranges::any_of(entries, [&entry](const Entry& facing) {
                return facing.room != entry.room && facing.joint->name == entry.joint->name;
            });
            if (isMet && (chosen == nullptr || (entry.joint->use.required && !chosen->use.required))) {
                chosen = entry.joint;
            }
        }
        std::erase_if(entries, [chosen](const Entry& entry) {
            return chosen == nullptr || entry.joint->name != chosen->name;
        });
        return entries;
    }

    void joinFacing(RoomIndex room, Side side)
    {
        const RoomIndex other = m_grid.indexAt(m_grid.slotAt(room) + stepTo(side));
        const std::vector<Entry> entries = entriesToJoin(room, other, side);
        if (entries.empty()) {
            return;
        }
        Rect hallway;
        for (const Entry& entry : entries) {
            open(entry);
            hallway = hallway.united(entry.mouth);
        }
        digHallway(hallway, entries.front().joint->name);
        m_joined.join(room, other);
        const Rect both = m_grid.areaOf(m_grid.slotAt(room)).united(m_grid.areaOf(m_grid.slotAt(other)));
        m_draft.step(both, "Join {} to {} along the buffer", sideNames[side], sideNames[opposite(side)]);
    }

    void indexMouths()
    {
        for (RoomIndex room = 0; room < countOf(m_caverns); ++room) {
            for (const Side side : allSides) {
                for (const Entry& entry : entriesOf(room, side)) {
                    for (const Point cell : entry.mouth) {
                        m_mouths.emplace(cell, entry);
                    }
                }
            }
        }
    }

    void joinByBuffers(RoomIndex room)
    {
        if (m_mouths.empty()) {
            indexMouths();
        }
        for (const Side side : allSides) {
            if (std::ranges::any_of(entriesOf(room, side),
                                    [this](const Entry& from) { return joinByBuffers(from); })) {
                return;
            }
        }
        throw Misplaced{
            Problem{.rule = "no-fit",
                    .message = "none of its entry points can reach one of another cavern that it may meet",
                    .piece = m_draft.level.rooms[room].piece}};
    }

    /// Searches the buffers for the nearest entry point of a cavern that `from` cannot reach yet. Of the two,
    /// the one that is joined to the start leads out.
    bool joinByBuffers(const Entry& from)
    {
        const std::string& name = from.joint->name;
        const auto mayMeet = [&](const Entry& to) {
            const bool comesFirst = m_joined.groupOf(to.room) < m_joined.groupOf(from.room);
            return to.joint->name == name && (comesFirst ? to : from).joint->leadsOut()
                   && (comesFirst ? from : to).joint->leadsIn();
        };
        std::map<Point, Point> cameFrom;
        std::vector<Point> queue;
        const auto visit = [&](Point cell, Point before) {
            if (m_draft.bounds().grown(-1).contains(cell) && m_grid.isBuffer(cell)
                && !touchesOther(cell, name) && cameFrom.emplace(cell, before).second) {
                queue.push_back(cell);
            }
        };
        visit(from.mouth.corner(), from.mouth.corner());
        for (std::size_t next = 0; next < queue.size();) {
            const Point cell = queue[next++];
            for (auto [entry, end] = m_mouths.equal_range(cell); entry != end; ++entry) {
                if (mayMeet(entry->second) && m_joined.join(from.room, entry->second.room)) {
                    digBetween(from, entry->second, cell, cameFrom);
                    return true;
                }
            }
            for (const Point step : fourSteps) {
                visit(cell + step, cell);
            }
        }
        return false;
    }

    void digBetween(const Entry& from, const Entry& to, Point end, const std::map<Point, Point>& cameFrom)
    {
        Rect touched = open(from);
        touched = touched.united(open(to));
        for (Point cell = end; cell != from.mouth.corner(); cell = cameFrom.at(cell)) {
            digHallway(Rect::at(cell), from.joint->name);
            touched = touched.united(Rect::at(cell));
        }
        m_draft.step(touched, "Follow the buffers to a cavern that is cut off");
    }

    Draft& m_draft;
    const CavernGrid& m_grid;
    const std::vector<Pose>& m_caverns;
    Connections m_joined;
    std::multimap<Point, Entry> m_mouths;
    /// The dug cells of hallways that have a name.
    std::map<Point, std::string> m_names;
};

} // namespace

void digHallways(Draft& draft, const CavernGrid& grid, const std::vector<Pose>& caverns)
{
    Hallways hallways{draft, grid, caverns};
    hallways.joinNeighbours();
    hallways.joinStragglers();
}

} // namespace mattock
