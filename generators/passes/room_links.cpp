#include "generators/passes/room_links.h"

#include "model/grid/connections.h"

namespace mattock {

namespace {

/// Dug ways cross and merge, so what was dug as one way need not end up as one. Each connected stretch of
/// them is therefore looked at as a whole. One that touches two rooms is a link. Where more rooms share a
/// stretch, each claims the cells nearest to it, and rooms whose claims meet are linked, nearest first, until
/// all are joined. So a junction adds no loop that cannot be walked.
class LinkTracer {
public:
    explicit LinkTracer(Draft& draft)
        : m_draft{draft}, m_states{draft.bounds().size()}, m_memberOfRoom(draft.level.rooms.size(), none)
    {
        for (const Point cell : draft.ways) {
            m_states[cell] = draft.isOpen(cell) ? State::Waiting : State::NoWay;
        }
    }

    void trace()
    {
        for (const Point first : m_draft.ways) {
            if (m_states[first] != State::Waiting) {
                continue;
            }
            gather(first);
            std::ranges::sort(m_cells);
            if (m_members.size() == 2) {
                addLink(0, 1, m_cells);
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
        return m_draft.isOpen(cell) && m_states[cell] == State::NoWay && m_draft.level.owners[cell] == room;
    }

private:
    static constexpr int none = -1;
    enum class State : std::uint8_t { NoWay, Waiting, Gathered };

    /// Collects the stretch that holds `first`, the rooms that it touches, and where.
    void gather(Point first)
    {
        m_cells.assign(1, first);
        m_members.clear();
        m_contacts.clear();
        m_states[first] = State::Gathered;
        for (std::size_t next = 0; next < m_cells.size(); ++next) {
            for (const Point step : fourSteps) {
                const Point cell = m_cells[next] + step;
                if (m_states[cell] == State::Waiting) {
                    m_states[cell] = State::Gathered;
                    m_cells.push_back(cell);
                } else if (m_states[cell] == State::NoWay && m_draft.isOpen(cell)) {
                    touch(m_cells[next], m_draft.level.owners[cell]);
                }
            }
        }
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
        std::vector<int> claims(m_cells.size(), none);
        std::vector<std::vector<Point>> claimed(m_members.size());
        std::vector<std::pair<int, int>> pairs;
        Connections joined{countOf(m_members)};
        // The contacts are the start of a queue, each entry a cell and the member that has got to it.
        for (std::size_t next = 0; next < m_contacts.size(); ++next) {
            const auto [cell, member] = m_contacts[next];
            int& claim = claims[std::ranges::lower_bound(m_cells, cell) - m_cells.begin()];
            if (claim != none) {
                if (claim != member && joined.join(claim, member)) {
                    pairs.emplace_back(claim, member);
                }
                continue;
            }
            claim = member;
            claimed[member].push_back(cell);
            for (const Point step : fourSteps) {
                if (m_states[cell + step] == State::Gathered) {
                    m_contacts.emplace_back(cell + step, member);
                }
            }
        }
        for (const auto& [one, other] : pairs) {
            std::vector<Point> cells = claimed[one];
            cells.insert(cells.end(), claimed[other].begin(), claimed[other].end());
            std::ranges::sort(cells);
            addLink(one, other, std::move(cells));
        }
    }

    void addLink(int one, int other, std::vector<Point> cells)
    {
        const auto [from, to] = std::minmax(m_members[one], m_members[other]);
        m_draft.level.links.push_back({from, to, std::move(cells)});
    }

    Draft& m_draft;
    Grid<State> m_states;
    std::vector<int> m_memberOfRoom;
    /// Of the stretch at hand: its cells, its rooms, and each cell that touches one with that room's place
    /// among them.
    std::vector<Point> m_cells;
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

std::optional<Point> floorNearMiddle(const LinkTracer& tracer, const Room& room, RoomIndex index)
{
    const Point centre = room.bounds.centre();
    for (int ring = 0; ring <= std::max(room.bounds.width, room.bounds.height); ++ring) {
        for (const Point cell : Rect::at(centre).grown(ring).intersected(room.bounds)) {
            if (tracer.isRoomFloor(cell, index)) {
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
    for (RoomIndex index = 0; Room & room : draft.level.rooms) {
        if (room.piece.empty() || (room.inside && !draft.isOpen(*room.inside))) {
            room.inside = floorNearMiddle(tracer, room, index);
        }
        ++index;
    }
}

} // namespace mattock
