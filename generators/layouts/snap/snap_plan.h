#pragma once

#include "generators/core/pacing.h"
#include "generators/layouts/snap/snapped_room.h"

namespace mattock {

struct SnapSettings {
    int pathRooms = 8;
    int sideRooms = 4;
    bool variety = false;
};

/// How often, in percent, a search that is short of doors puts the rooms with most first. Doing so always
/// would try the same few rooms every time.
constexpr int mostDoorsFirstChance = 75;

/// The rooms that a search has snapped together so far, and the rules for the next one. Spots are filled in
/// order: the main path, and then the side rooms.
///
/// It counts the work that is asked of it, in units of about one comparison of two rooms' bounds. Searches
/// stop on that count and not on a clock, so that every machine agrees. Stored seeds depend on each charge.
class SnapPlan {
public:
    /// Throws a `Failure` that says what to draw if the rooms on offer plainly cannot do.
    SnapPlan(const Draft& draft, const SnapSettings& settings);

    const SnapSettings& settings() const { return m_settings; }
    const std::vector<SnappedRoom>& rooms() const { return m_rooms; }
    int placed() const { return countOf(m_rooms); }
    int left() const { return countOf(m_chosen) - placed(); }
    bool isOnPath() const { return placed() < m_settings.pathRooms; }
    /// Whether pacing or a feature has plans for the next spot, or for any.
    bool isSetAside() const { return m_pacing.isSetAside(placed()); }
    bool isPaced() const { return !m_brief.pacing.empty() || !m_brief.pieces.feature.empty(); }
    /// How many joints that must be used are still shut.
    int owed() const { return m_owed.empty() ? 0 : m_owed.back(); }
    std::int64_t work() const { return m_work; }
    /// The charge for one way to snap a room on: a fixed part, and a comparison with each of `others`.
    static std::int64_t workPerWay(std::int64_t others)
    {
        constexpr std::int64_t fixedPart = 60;
        return fixedPart + others;
    }

    /// Sets spots aside afresh, with draws from `choices`. Throws a `Failure` if pacing cannot be kept.
    void planPacing(Rng& choices);
    /// The pieces that suit the next spot, best first.
    Shelf ranked(const Rng& race, bool mostDoorsFirst);
    /// The joints that the next room may take, room by room.
    std::vector<RoomJoint> freeJoints();
    /// Puts those past the exit last. If some must be used, only the first of those is left for a side room.
    void prioritise(std::vector<RoomJoint>& joints) const;
    const Joint& jointAt(RoomJoint at) const { return m_rooms[at.room].joint(at.joint); }

    /// None where pacing keeps the piece from that neighbour.
    std::vector<SnappedRoom> waysToSnap(const PreparedPiece& prepared, RoomJoint at, Rng& layout);
    bool fits(const SnappedRoom& way) const;
    /// False once there can no longer be a free door for each side room.
    bool hasDoorsEnough() const;

    void add(const SnappedRoom& room);
    void keepFirst(int count);

private:
    bool suitsRole(int spot, const PreparedPiece& prepared) const;
    int mostDoorsFor(int spot) const;
    void requireRoomsForEachRole() const;
    int owedWith(const SnappedRoom& room) const;
    bool touchesAnotherWay(const SnappedRoom& way) const;

    const SnapSettings& m_settings;
    const Brief& m_brief;
    Shelf m_shelf;
    JointWidths m_widths;
    Pacing m_pacing;
    Pacing::Chosen m_chosen;
    std::vector<SnappedRoom> m_rooms;
    /// `owed` as it stood after each room.
    std::vector<int> m_owed;
    bool m_hasSetBackDoors = false;
    bool m_sideRoomsLeadOn = false;
    int m_mostPathDoors = 0;
    std::int64_t m_work = 0;
};

} // namespace mattock
