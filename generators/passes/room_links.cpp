#include "generators/passes/passes.h"
#include "model/grid/connections.h"
#include "model/map/solids.h"

namespace mattock {

namespace {

/// Dug ways cross and merge, so what was dug as one way need not end up as one. Each connected stretch of
/// them is therefore looked at as a whole. One that touches two rooms is a link. Where more rooms share a
/// stretch, each claims the cells nearest to it, and rooms whose claims meet are linked, nearest first, until
/// all are joined. So a junction adds no loop that cannot be walked.
///
/// Ways are a large share of some levels' cells, so cells are counted in reading order here, and the floods
/// avoid branches that cannot be foreseen. No way lies on the map's edge.
class LinkTracer {
public:
    explicit LinkTracer(Draft& draft)
        : m_draft{draft},
          m_width{draft.bounds().width},
          m_states(draft.bounds().size().area()),
          m_memberOfRoom(draft.level.rooms.size(), none),
          m_queue(draft.ways.size() + 1)
    {
        for (const TileId tile : draft.level.tileSet.ids()) {
            m_isWalkable.at(static_cast<std::size_t>(tile)) = draft.level.tileSet[tile].walkable;
        }
        for (const Point cell : draft.ways) {
            m_states[placeOf(cell)] = isOpen(placeOf(cell)) ? waiting : noWay;
        }
    }

    void trace()
    {
        for (const Point first : m_draft.ways) {
            if (m_states[placeOf(first)] != waiting) {
                continue;
            }
            const std::span cells = gather(first);
            if (m_members.size() == 2) {
                addLink(0, 1, {cells.begin(), cells.end()});
            } else if (m_members.size() > 2) {
                linkNeighbours();
            }
            for (const RoomIndex room : m_members) {
                m_memberOfRoom[room] = none;
            }
        }
    }

    bool isRoomFloor(Point cell, RoomIndex room) const
    {
        return isOpen(placeOf(cell)) && m_states[placeOf(cell)] == noWay
               && m_draft.level.owners[cell] == room;
    }

private:
    /// From `claimed` up, it tells which member has the cell.
    using State = std::uint16_t;
    static constexpr State noWay = 0;
    static constexpr State waiting = 1;
    static constexpr State gathered = 2;
    static constexpr State claimed = 3;
    static constexpr int none = -1;

    int placeOf(Point cell) const { return (cell.y * m_width) + cell.x; }
    bool isOpen(int place) const
    {
        return m_isWalkable[static_cast<std::size_t>(m_draft.level.map.tiles.cells()[place])];
    }

    /// Collects the stretch that holds `first`, the rooms that it touches, and where.
    std::span<const Point> gather(Point first)
    {
        m_members.clear();
        m_contacts.clear();
        m_queue[0] = first;
        m_states[placeOf(first)] = gathered;
        std::size_t count = 1;
        for (std::size_t next = 0; next < count; ++next) {
            const Point cell = m_queue[next];
            for (const Point step : fourSteps) {
                const int place = placeOf(cell + step);
                const State state = m_states[place];
                const auto isNew = static_cast<State>(state == waiting);
                m_queue[count] = cell + step;
                count += isNew;
                m_states[place] = state + isNew;
                // Open, and no way, in one test.
                if (static_cast<int>(isOpen(place)) > state) {
                    touch(cell, m_draft.level.owners.cells()[place]);
                }
            }
        }
        return std::span{m_queue}.first(count);
    }

    void touch(Point cell, RoomIndex room)
    {
        if (room == noRoom) {
            return;
        }
        if (m_memberOfRoom[room] == none) {
            m_memberOfRoom[room] = countOf(m_members);
            m_members.push_back(room);
        }
        m_contacts.emplace_back(cell, m_memberOfRoom[room]);
    }

    void linkNeighbours()
    {
        std::vector<std::pair<int, int>> pairs;
        Connections joined{countOf(m_members)};
        std::size_t count = 0;
        const auto reach = [&](Point cell, State claim) {
            State& state = m_states[placeOf(cell)];
            const bool isFree = state == gathered;
            m_queue[count] = cell;
            count += static_cast<std::size_t>(isFree);
            state = isFree ? claim : state;
            if ((state == noWay ? claim : state) != claim && joined.join(state - claimed, claim - claimed)) {
                pairs.emplace_back(state - claimed, claim - claimed);
            }
        };
        for (const auto& [cell, member] : m_contacts) {
            reach(cell, static_cast<State>(claimed + member));
        }
        std::vector<std::vector<Point>> shares(m_members.size());
        for (std::size_t next = 0; next < count; ++next) {
            const Point cell = m_queue[next];
            const State claim = m_states[placeOf(cell)];
            constexpr std::size_t usualShare = 32;
            shares[claim - claimed].reserve(usualShare);
            shares[claim - claimed].push_back(cell);
            for (const Point step : fourSteps) {
                reach(cell + step, claim);
            }
        }
        for (const auto& [one, other] : pairs) {
            std::vector<Point> cells(shares[one].size() + shares[other].size());
            std::ranges::reverse_copy(shares[other], std::ranges::copy(shares[one], cells.begin()).out);
            addLink(one, other, std::move(cells));
        }
    }

    void addLink(int one, int other, std::vector<Point> cells)
    {
        const auto [from, to] = std::minmax(m_members[one], m_members[other]);
        m_draft.level.links.push_back({from, to, std::move(cells)});
    }

    Draft& m_draft;
    int m_width;
    std::array<bool, 256> m_isWalkable{};
    std::vector<State> m_states;
    std::vector<int> m_memberOfRoom;
    /// Of the stretch at hand: its cells and one to spare, its rooms, and each cell that touches one with
    /// that room's place among them.
    std::vector<Point> m_queue;
    std::vector<RoomIndex> m_members;
    std::vector<std::pair<Point, int>> m_contacts;
};

/// What is left of a link that a lock has narrowed or walled up is traced like any dug way.
void dissolveBrokenLinks(Draft& draft)
{
    std::erase_if(draft.level.links, [&draft](const Link& link) {
        const bool isWhole =
            std::ranges::all_of(link.cells, [&draft](Point cell) { return draft.isOpen(cell); });
        if (!isWhole) {
            draft.ways.insert(draft.ways.end(), link.cells.begin(), link.cells.end());
        }
        return !isWhole;
    });
}

std::optional<Point> floorNearMiddle(const LinkTracer& tracer, const Room& room, RoomIndex index,
                                     const Mask& clear)
{
    const Point centre = room.bounds.centre();
    for (int ring = 0; ring <= std::max(room.bounds.width, room.bounds.height); ++ring) {
        for (const Point cell : Rect::at(centre).grown(ring).intersected(room.bounds)) {
            if (tracer.isRoomFloor(cell, index) && clear.valueOr(cell, true)) {
                return cell;
            }
        }
    }
    return std::nullopt;
}

} // namespace

void traceLinks(Draft& draft)
{
    dissolveBrokenLinks(draft);
    if (!draft.hasWays) {
        draft.ways.clear();
    }
    LinkTracer tracer{draft};
    tracer.trace();
    const Mask clear = hasSolids(draft.level.map) ? draft.level.passable() : Mask{};
    for (RoomIndex index = 0; Room & room : draft.level.rooms) {
        if (room.piece.empty() || (room.inside && !draft.isOpen(*room.inside))) {
            room.inside = floorNearMiddle(tracer, room, index, clear);
        }
        ++index;
    }
}

} // namespace mattock
