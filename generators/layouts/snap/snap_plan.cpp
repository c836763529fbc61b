#include "generators/layouts/snap/snap_plan.h"

#include "generators/core/kind_caps.h"
#include "generators/passes/room_tags.h"

#include <ranges>
#include <tuple>

namespace mattock {

namespace {

// What each job is charged, in the units of `SnapPlan::work`.
constexpr std::int64_t pacingWorkPerPieceAndSpot = 8;
constexpr std::int64_t workPerRanking = 200;
/// A piece costs one more to rank for every few spots, since pacing and variety look through those.
constexpr std::int64_t workPerRankedPiece = 20;
constexpr std::int64_t spotsPerUnitOfWork = 4;
constexpr std::int64_t workPerJoint = 10;
constexpr std::int64_t workPerSnap = 100;

JointWidths widthsOn(const Shelf& shelf)
{
    std::vector<JointedPiece> rooms;
    std::ranges::transform(shelf, std::back_inserter(rooms), [](const PreparedPiece* prepared) {
        return JointedPiece{prepared->piece.get(), &prepared->joints};
    });
    return JointWidths{rooms};
}

/// Keeps the order within both parts. Returns whether any comes first.
template <class ComesFirst>
bool putFirst(std::vector<RoomJoint>& joints, const ComesFirst& comesFirst)
{
    std::vector<RoomJoint> rest;
    std::ranges::remove_copy_if(joints, std::back_inserter(rest), comesFirst);
    std::erase_if(joints, std::not_fn(comesFirst));
    const bool hasFirst = !joints.empty();
    joints.insert(joints.end(), rest.begin(), rest.end());
    return hasFirst;
}

} // namespace

SnapPlan::SnapPlan(const Draft& draft, const SnapSettings& settings)
    : m_settings{settings},
      m_brief{draft.brief},
      m_shelf{shelfOf(draft, PieceKind::Room, m_brief.pieces)},
      m_widths{widthsOn(m_shelf)},
      m_pacing{m_brief.pacing, spotsAlongPath(settings.pathRooms, settings.sideRooms)},
      m_chosen(settings.pathRooms + settings.sideRooms),
      m_hasSetBackDoors{std::ranges::any_of(m_shelf,
                                            [](const PreparedPiece* prepared) {
                                                return std::ranges::any_of(
                                                    prepared->joints.usable,
                                                    [](const Joint& joint) { return joint.depth() > 1; });
                                            })},
      m_sideRoomsLeadOn{mostDoorsFor(settings.pathRooms) > 1},
      m_mostPathDoors{std::max(mostDoorsFor(0), mostDoorsFor(1))}
{
    requireRoomsForEachRole();
}

bool SnapPlan::suitsRole(int spot, const PreparedPiece& prepared) const
{
    const Piece& piece = *prepared.piece;
    const DoorCounts& doors = prepared.doors;
    const bool onPath = spot < m_settings.pathRooms;
    const bool leadsOn = spot < m_settings.pathRooms - 1;
    const int waysIn = spot > 0 ? 1 : 0;
    const int waysOut = leadsOn ? 1 : 0;
    const bool holdsStairs = onPath && (spot == 0 || !leadsOn);
    return doors.all >= waysIn + waysOut && doors.in >= waysIn && doors.out >= waysOut
           && doors.requiredIn <= waysIn && !(holdsStairs && prepared.joints.areBackToBack)
           && (leadsOn || !piece.hasTag(corridorTag)) && !(onPath && piece.hasTag("loot"));
}

int SnapPlan::mostDoorsFor(int spot) const
{
    int most = 0;
    for (const PreparedPiece* prepared : m_shelf) {
        most = prepared->doors.all > most && suitsRole(spot, *prepared) ? prepared->doors.all : most;
    }
    return most;
}

void SnapPlan::requireRoomsForEachRole() const
{
    const auto require = [](bool isThere, std::string_view what) {
        if (!isThere) {
            throw Failure{"too-few-pieces",
                          fmt::format("needs a room {}; the library has none, so draw one", what)};
        }
    };
    require(mostDoorsFor(m_settings.pathRooms - 1) > 0,
            "with a way in, tagged neither 'corridor' nor 'loot', to end the path");
    require(m_settings.pathRooms == 2 || mostDoorsFor(1) > 0,
            "with two or more doors, not tagged 'loot', for the middle of the path");
    require(mostDoorsFor(0) > 0, "with a way out, not tagged 'loot', to start the path");
    require(hasDoorsEnough(),
            fmt::format("with more than {} for {} to branch off", counted(m_mostPathDoors, "door"),
                        counted(m_settings.sideRooms, "side room")));
}

bool SnapPlan::hasDoorsEnough() const
{
    const int pathLeft = std::max(0, m_settings.pathRooms - placed());
    const int links = placed() + pathLeft - 1;
    int spare = (pathLeft * m_mostPathDoors) - (2 * links);
    for (const SnappedRoom& room : m_rooms) {
        spare += room.pose.prepared->doors.all;
    }
    const int sideLeft = left() - pathLeft;
    return spare >= (m_sideRoomsLeadOn ? std::min(1, sideLeft) : sideLeft);
}

void SnapPlan::planPacing(Rng& choices)
{
    constexpr int mostTries = 10;
    const auto fitOf = [this](int spot, const PreparedPiece& prepared) {
        return suitsRole(spot, prepared) ? Fit::Exact : Fit::None;
    };
    std::optional<Problem> problem;
    for (int tries = 0; tries == 0 || (problem && tries < mostTries); ++tries) {
        m_work += pacingWorkPerPieceAndSpot * countOf(m_chosen) * countOf(m_shelf);
        problem = m_pacing.plan(m_shelf, m_brief.pieces.feature, fitOf, choices.fork(choices.next()));
    }
    if (problem) {
        throw Failure{*problem};
    }
}

Shelf SnapPlan::ranked(const Rng& race, bool mostDoorsFirst)
{
    const int spot = placed();
    CapTally caps{m_brief};
    for (const SnappedRoom& room : m_rooms) {
        caps.add(*room.pose.prepared);
    }
    std::vector<std::tuple<bool, bool, int, std::ptrdiff_t, std::uint64_t, const PreparedPiece*>> runners;
    for (const PreparedPiece* prepared : m_shelf) {
        const Piece& piece = *prepared->piece;
        if (suitsRole(spot, *prepared) && m_pacing.admits(spot, piece, m_chosen)) {
            runners.emplace_back(caps.isAgainst(*prepared),
                                 !marksEnd(piece, m_pacing.spot(spot).first, m_pacing.spot(spot).last),
                                 mostDoorsFirst ? -prepared->doors.all : 0,
                                 m_settings.variety ? std::ranges::count(m_chosen, &piece) : 0,
                                 raceTime(race, *prepared), prepared);
        }
    }
    m_work +=
        workPerRanking + (countOf(m_shelf) * (workPerRankedPiece + (countOf(m_chosen) / spotsPerUnitOfWork)));
    std::ranges::sort(runners);
    Shelf pieces;
    std::ranges::transform(runners, std::back_inserter(pieces),
                           [](const auto& runner) { return std::get<const PreparedPiece*>(runner); });
    return pieces;
}

std::vector<RoomJoint> SnapPlan::freeJoints()
{
    std::vector<RoomJoint> used;
    for (RoomIndex index = 1; !isOnPath() && index < placed(); ++index) {
        used.push_back(m_rooms[index].parent);
    }
    std::ranges::sort(used);
    std::vector<RoomJoint> joints;
    for (RoomIndex index = isOnPath() ? placed() - 1 : 0; index < placed(); ++index) {
        const SnappedRoom& room = m_rooms[index];
        for (RoomJoint at{index}; at.joint < room.pose.prepared->doors.all; ++at.joint) {
            m_work += workPerJoint;
            if ((index == 0 || at.joint != room.entrance) && room.joint(at.joint).leadsOut()
                && !std::ranges::binary_search(used, at)) {
                joints.push_back(at);
            }
        }
    }
    return joints;
}

void SnapPlan::prioritise(std::vector<RoomJoint>& joints) const
{
    putFirst(joints, [this](RoomJoint at) { return at.room != m_settings.pathRooms - 1; });
    if (owed() > 0) {
        const bool hasRequired = putFirst(joints, [this](RoomJoint at) { return jointAt(at).use.required; });
        if (!isOnPath()) {
            joints.resize(hasRequired ? 1 : 0);
        }
    }
}

std::vector<SnappedRoom> SnapPlan::waysToSnap(const PreparedPiece& prepared, RoomJoint at, Rng& layout)
{
    const SnappedRoom& parent = m_rooms[at.room];
    if (!m_pacing.admits(placed(), *prepared.piece, m_chosen, at.room)
        || (prepared.joints.areBackToBack && parent.pose.prepared->joints.areBackToBack)) {
        return {};
    }
    std::vector<SnappedRoom> ways = mattock::waysToSnap(prepared, parent, at, m_widths);
    layout.shuffle(ways);
    m_work += workPerSnap + (countOf(ways) * workPerWay(placed()));
    return ways;
}

int SnapPlan::owedWith(const SnappedRoom& room) const
{
    const int all = owed() + room.pose.prepared->doors.required;
    return placed() == 0 ? all
                         : all - (room.joint(room.entrance).use.required ? 1 : 0)
                               - (jointAt(room.parent).use.required ? 1 : 0);
}

/// Thick walls may overlap so far that two rooms' passages would run into each other.
bool SnapPlan::touchesAnotherWay(const SnappedRoom& way) const
{
    const auto passageOf = [this](const SnappedRoom& room) {
        const SnappedRoom& parent = m_rooms[room.parent.room];
        return room.partAt(room.entrance, room.door)
            .cells.moved(room.corner)
            .united(parent.partAt(room.parent.joint, room.door).cells.moved(parent.corner));
    };
    const Rect own = passageOf(way);
    for (RoomIndex index = 1; index < placed(); ++index) {
        const Rect other = passageOf(m_rooms[index]);
        const bool isSameHallway =
            index == way.parent.room && m_rooms[index].pose.prepared->joints.areBackToBack;
        if (!isSameHallway && std::ranges::any_of(fourSteps, [&](Point step) {
                return own.moved(step).intersects(other);
            })) {
            return true;
        }
    }
    return false;
}

bool SnapPlan::fits(const SnappedRoom& way) const
{
    const DoorCounts& doors = way.pose.prepared->doors;
    const Joint& entrance = way.joint(way.entrance);
    // Side rooms take the joints that are owed, and the path can take one more of this room's own.
    const bool pathTakesOne =
        placed() < m_settings.pathRooms - 1 && doors.required > (entrance.use.required ? 1 : 0);
    const int payable = std::min(left() - 1, m_settings.sideRooms) + (pathTakesOne ? 1 : 0);
    return (doors.requiredIn == 0 || (entrance.use.required && !entrance.leadsOut()))
           && owedWith(way) <= payable
           && std::ranges::none_of(std::views::reverse(m_rooms),
                                   [&way](const SnappedRoom& room) { return collide(way, room); })
           && !(m_hasSetBackDoors && touchesAnotherWay(way));
}

void SnapPlan::add(const SnappedRoom& room)
{
    m_owed.push_back(owedWith(room));
    m_chosen[placed()] = room.pose.prepared->piece.get();
    m_rooms.push_back(room);
}

void SnapPlan::keepFirst(int count)
{
    std::fill(m_chosen.begin() + count, m_chosen.begin() + placed(), nullptr);
    m_rooms.resize(count);
    m_owed.resize(count);
}

} // namespace mattock
