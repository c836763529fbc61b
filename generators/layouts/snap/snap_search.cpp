#include "generators/layouts/snap/snap_search.h"

#include "generators/layouts/snap/snap_thorough_search.h"

namespace mattock {

namespace {

/// Gives each spot the first room that fits, and when none does, takes back a random number of rooms: the
/// longer it has been stuck, the more. That gets out of a blind alley of any depth at little cost, which
/// suits large levels from roomy libraries. It forgets what it has tried, so it can miss a layout that needs
/// a long run of lucky choices; the thorough search takes over then.
class QuickSearch {
public:
    QuickSearch(const Draft& draft, SnapPlan& plan, SnapResult& result)
        : m_draft{draft},
          m_plan{plan},
          m_result{result},
          m_layout{draft.dice(Stage::Layout)},
          m_choices{draft.dice(Stage::Pieces)}
    {
    }

    bool run()
    {
        int furthest = 0;
        while (m_plan.left() > 0) {
            m_draft.checkCancelled();
            if (m_plan.placed() == 0) {
                m_plan.planPacing(m_choices);
            }
            if (m_plan.placed() == 0 ? placeFirst() : placeNext()) {
                m_setbacks = m_plan.placed() > furthest ? 0 : m_setbacks;
                furthest = std::max(furthest, m_plan.placed());
            } else if (m_plan.work() > patience) {
                return false;
            } else {
                backtrack();
            }
        }
        return true;
    }

private:
    /// The work after which it gives up.
    static constexpr std::int64_t patience = 40'000'000;
    static constexpr std::size_t mostDeadEndsShown = 40;

    void backtrack()
    {
        ++m_setbacks;
        const int kept = std::max(0, m_plan.placed() - m_layout.between(1, m_setbacks));
        if (m_draft.isRecorded() && m_result.deadEnds.size() < mostDeadEndsShown) {
            m_result.deadEnds.emplace_back(m_plan.rooms(), kept);
        }
        m_plan.keepFirst(kept);
        std::erase_if(m_blocked, [kept](const auto& door) { return door.second > kept; });
    }

    /// Being stuck for long usually means that the doors have run out, so rooms with many then go first.
    Shelf rankedPieces(int doorsFree)
    {
        constexpr int setbacksOfRunningOut = 3;
        constexpr int setbacksOfBeingStuck = 20;
        constexpr int chanceWhenStuck = 50;
        constexpr int doorsToSpare = 12;
        const Rng race = m_choices.fork(m_choices.next());
        m_ranOut = m_ranOut || (m_setbacks > setbacksOfRunningOut && !m_plan.isOnPath());
        const bool runsLow =
            m_ranOut && !m_plan.isOnPath() && doorsFree < std::min(doorsToSpare, m_plan.left());
        const bool wantsDoors = (runsLow && m_layout.percent(mostDoorsFirstChance))
                                || (m_setbacks > setbacksOfBeingStuck && m_layout.percent(chanceWhenStuck));
        return m_plan.ranked(race, wantsDoors);
    }

    Point placeOf(RoomJoint at) const
    {
        return m_plan.rooms()[at.room].corner + m_plan.jointAt(at).mouth().corner();
    }

    bool placeFirst()
    {
        const Shelf ranked = rankedPieces(0);
        if (!ranked.empty()) {
            const std::vector<Pose> poses = posesOf({ranked.front()});
            m_plan.add({m_layout.pick(poses)});
        }
        return !ranked.empty();
    }

    bool attach(const PreparedPiece& prepared, RoomJoint at)
    {
        const std::vector<SnappedRoom> ways = m_plan.waysToSnap(prepared, at, m_layout);
        const auto found =
            std::ranges::find_if(ways, [this](const SnappedRoom& way) { return m_plan.fits(way); });
        if (found != ways.end()) {
            m_plan.add(*found);
        }
        return found != ways.end();
    }

    bool placeNext()
    {
        std::vector<RoomJoint> joints = m_plan.freeJoints();
        std::erase_if(joints,
                      [this](RoomJoint at) { return !m_blocked.empty() && m_blocked.contains(placeOf(at)); });
        m_layout.shuffle(joints);
        m_plan.prioritise(joints);
        const Shelf ranked = rankedPieces(countOf(joints));
        for (const RoomJoint at : joints) {
            for (const PreparedPiece* prepared : ranked) {
                if (m_plan.work() <= patience && attach(*prepared, at)) {
                    return true;
                }
            }
            if (!m_plan.isOnPath() && !m_plan.isSetAside()) {
                m_blocked.emplace(placeOf(at), m_plan.placed());
            }
        }
        return false;
    }

    const Draft& m_draft;
    SnapPlan& m_plan;
    SnapResult& m_result;
    Rng m_layout;
    Rng m_choices;
    /// Dead ends since it last got further than ever before.
    int m_setbacks = 0;
    /// Whether the side rooms have ever used up the doors.
    bool m_ranOut = false;
    /// Doors that no side room fits, each with the number of rooms that stood when that was found.
    std::map<Point, int> m_blocked;
};

} // namespace

SnapResult snapRooms(const Draft& draft, const SnapSettings& settings)
{
    SnapPlan plan{draft, settings};
    SnapResult result;
    if (!QuickSearch{draft, plan, result}.run()) {
        searchThoroughly(draft, plan);
        if (!result.deadEnds.empty()) {
            result.deadEnds.back().second = 0;
        }
    }
    result.rooms = plan.rooms();
    return result;
}

} // namespace mattock
