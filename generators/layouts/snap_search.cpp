#include "generators/layouts/snap_search.h"

#include <ranges>
#include <tuple>

namespace mattock {

namespace {

/// Pairs of rooms to compare before giving up. It is a count and not a time, so that every machine agrees.
constexpr std::int64_t patience = 40'000'000;
constexpr std::size_t mostDeadEndsShown = 40;

int doorsOf(const StockPiece& stock)
{
    return countOf(stock.joints.usable);
}

class SnapSearch {
public:
    SnapSearch(const Draft& draft, const SnapSettings& settings)
        : m_draft{draft},
          m_settings{settings},
          m_pieces{pieceTable().bind(draft.values)},
          m_shelf{shelfOf(draft, PieceKind::Room, m_pieces)},
          m_pacing{parsePacing(m_pieces.pacing), spotsAlongPath(settings.pathRooms, settings.sideRooms)},
          m_chosen(settings.pathRooms + settings.sideRooms),
          m_layout{draft.dice(Stage::Layout)},
          m_choices{draft.dice(Stage::Pieces)}
    {
    }

    SnapResult run() &&
    {
        requireRoomsForEachRole();
        int furthest = 0;
        while (placed() < countOf(m_chosen)) {
            m_draft.checkCancelled();
            if (placed() == 0) {
                planPacing();
            }
            if (!placeNext()) {
                backtrack(furthest);
            } else if (placed() > furthest) {
                furthest = placed();
                m_setbacks = 0;
            }
        }
        return std::move(m_result);
    }

private:
    int placed() const { return countOf(m_result.rooms); }

    bool suitsRole(int spot, const StockPiece& stock) const
    {
        const Piece& piece = *stock.piece;
        const bool onPath = spot < m_settings.pathRooms;
        const bool leadsOn = spot < m_settings.pathRooms - 1;
        return doorsOf(stock) >= (leadsOn && spot > 0 ? 2 : 1) && (leadsOn || !piece.hasTag("corridor"))
               && !(onPath && piece.hasTag("loot"));
    }

    void requireRoomsForEachRole() const
    {
        const auto require = [&](int spot, std::string_view what) {
            if (std::ranges::none_of(m_shelf,
                                     [&](const StockPiece* stock) { return suitsRole(spot, *stock); })) {
                throw Failure{"too-few-pieces", fmt::format("needs a room {}; the library has none", what)};
            }
        };
        require(m_settings.pathRooms - 1,
                "with a door in its outer wall, tagged neither 'corridor' nor 'loot', to end the path");
        require(m_settings.pathRooms - 2,
                "with two or more doors, not tagged 'loot', for the middle of the path");
    }

    void planPacing()
    {
        const auto fitOf = [this](int spot, const StockPiece& stock) {
            return suitsRole(spot, stock) ? Fit::Exact : Fit::None;
        };
        std::optional<Problem> problem;
        for (int tries = 0; tries == 0 || (problem && tries < 10); ++tries) {
            m_work += std::int64_t{8} * countOf(m_chosen) * countOf(m_shelf);
            problem = m_pacing.plan(m_shelf, m_pieces.feature, fitOf, m_choices.fork(m_choices.next()));
        }
        if (problem) {
            throw Failure{*problem};
        }
    }

    /// The longer it stays stuck, the further back it may go.
    void backtrack(int furthest)
    {
        if (m_work > patience) {
            const int onPath = std::min(furthest, m_settings.pathRooms);
            throw Failure{"no-fit",
                          fmt::format("could fit only {} of {} path rooms and {} of {} side rooms; add rooms "
                                      "with more doors, loosen the pacing or ask for fewer",
                                      onPath, m_settings.pathRooms, furthest - onPath, m_settings.sideRooms)};
        }
        ++m_setbacks;
        const int kept = std::max(0, placed() - m_layout.between(1, m_setbacks));
        if (m_draft.watcher.recording != nullptr && m_result.deadEnds.size() < mostDeadEndsShown) {
            m_result.deadEnds.emplace_back(m_result.rooms, kept);
        }
        m_result.rooms.resize(kept);
        std::erase_if(m_blocked, [kept](const auto& door) { return door.second > kept; });
        std::fill(m_chosen.begin() + kept, m_chosen.end(), nullptr);
    }

    Shelf rankedPieces(int doorsFree)
    {
        const int spot = placed();
        const Rng race = m_choices.fork(m_choices.next());
        // Being stuck for long usually means that the doors have run out.
        m_ranOut = m_ranOut || (m_setbacks > 3 && spot >= m_settings.pathRooms);
        const bool runsLow = m_ranOut && doorsFree < std::min(12, countOf(m_chosen) - spot);
        const bool wantsDoors = (runsLow && spot >= m_settings.pathRooms && m_layout.percent(75))
                                || (m_setbacks > 20 && m_layout.percent(50));
        std::vector<std::tuple<bool, int, std::ptrdiff_t, std::uint64_t, const StockPiece*>> runners;
        for (const StockPiece* stock : m_shelf) {
            const Piece& piece = *stock->piece;
            if (suitsRole(spot, *stock) && m_pacing.admits(spot, piece, m_chosen)) {
                runners.emplace_back(!marksEnd(piece, m_pacing.spot(spot).first, m_pacing.spot(spot).last),
                                     wantsDoors ? -doorsOf(*stock) : 0,
                                     m_settings.variety ? std::ranges::count(m_chosen, &piece) : 0,
                                     raceTime(race, *stock), stock);
            }
        }
        m_work += std::int64_t{countOf(m_shelf)} * (20 + (countOf(m_chosen) / 4)) + 200;
        std::ranges::sort(runners);
        Shelf ranked;
        std::ranges::transform(runners, std::back_inserter(ranked),
                               [](const auto& runner) { return std::get<4>(runner); });
        return ranked;
    }

    /// The doors that the next room may take, in random order; those past the exit come last.
    std::vector<std::pair<RoomIndex, Joint>> freeDoors()
    {
        std::vector<Point> used;
        std::ranges::transform(std::span{m_result.rooms}.subspan(1), std::back_inserter(used),
                               &SnappedRoom::door);
        std::ranges::sort(used);
        std::vector<std::pair<RoomIndex, Joint>> doors;
        for (RoomIndex index = placed() < m_settings.pathRooms ? placed() - 1 : 0; index < placed();
             ++index) {
            const SnappedRoom& room = m_result.rooms[index];
            for (const Joint joint : room.pose.joints()) {
                m_work += 10;
                if (!std::ranges::binary_search(used, room.corner + joint.at)
                    && !m_blocked.contains(room.corner + joint.at)) {
                    doors.push_back({index, {room.corner + joint.at, joint.side}});
                }
            }
        }
        m_layout.shuffle(doors);
        const auto pastExit = [this](const auto& door) { return door.first == m_settings.pathRooms - 1; };
        std::vector<std::pair<RoomIndex, Joint>> ordered;
        std::ranges::remove_copy_if(doors, std::back_inserter(ordered), pastExit);
        std::ranges::copy_if(doors, std::back_inserter(ordered), pastExit);
        return ordered;
    }

    bool attach(const StockPiece& stock, RoomIndex parent, Joint door)
    {
        std::vector<SnappedRoom> ways = waysToSnap(stock, parent, door);
        m_layout.shuffle(ways);
        m_work += 100 + (std::int64_t{countOf(ways)} * (placed() + 60));
        const auto found = std::ranges::find_if(ways, [this](const SnappedRoom& way) {
            return std::ranges::none_of(std::views::reverse(m_result.rooms),
                                        [&](const SnappedRoom& room) { return collide(way, room); });
        });
        if (found != ways.end()) {
            add(*found);
        }
        return found != ways.end();
    }

    void add(const SnappedRoom& room)
    {
        m_chosen[placed()] = room.pose.stock->piece.get();
        m_result.rooms.push_back(room);
    }

    bool placeNext()
    {
        if (placed() == 0) {
            const Shelf ranked = rankedPieces(0);
            if (!ranked.empty()) {
                const std::vector<Pose> poses = posesOf({ranked.front()});
                add({m_layout.pick(poses)});
            }
            return !ranked.empty();
        }
        const auto doors = freeDoors();
        const Shelf ranked = rankedPieces(countOf(doors));
        for (const auto& [parent, door] : doors) {
            for (const StockPiece* stock : ranked) {
                if (m_work <= patience && m_pacing.admits(placed(), *stock->piece, m_chosen, parent)
                    && attach(*stock, parent, door)) {
                    return true;
                }
            }
            if (placed() >= m_settings.pathRooms && !m_pacing.isSetAside(placed())) {
                m_blocked.emplace(door.at, placed());
            }
        }
        return false;
    }

    const Draft& m_draft;
    const SnapSettings& m_settings;
    PieceSettings m_pieces;
    Shelf m_shelf;
    Pacing m_pacing;
    Pacing::Chosen m_chosen;
    Rng m_layout;
    Rng m_choices;
    SnapResult m_result;
    /// Dead ends since it last got further than ever before.
    int m_setbacks = 0;
    /// Whether the side rooms have ever used up the doors.
    bool m_ranOut = false;
    /// Doors that no side room fits, each with the number of rooms that stood when that was found.
    std::map<Point, int> m_blocked;
    std::int64_t m_work = 0;
};

} // namespace

SnapResult snapRooms(const Draft& draft, const SnapSettings& settings)
{
    return SnapSearch{draft, settings}.run();
}

} // namespace mattock
