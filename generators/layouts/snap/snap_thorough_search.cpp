#include "generators/layouts/snap/snap_thorough_search.h"

namespace mattock {

namespace {

/// Goes depth first through every joint, piece and way of turning it, so it never tries a layout twice. A
/// joint that led nowhere for one side room is left shut for the later ones, which spares trying the same
/// side rooms in another order.
///
/// A bad early choice could keep such a search busy for years. So each run gets a ration of work, and the
/// next starts over with other draws and a larger ration. A run that ends within its ration has shown that
/// there is no layout, unless pacing could have set other spots aside.
class ThoroughSearch {
public:
    ThoroughSearch(const Draft& draft, SnapPlan& plan)
        : m_draft{draft},
          m_plan{plan},
          m_layout{draft.dice(Stage::Layout).fork("thorough")},
          m_choices{draft.dice(Stage::Pieces).fork("thorough")}
    {
    }

    void run()
    {
        // A room costs more to place the more there are, so a large level gets more time.
        constexpr std::int64_t leastWork = 100'000'000;
        constexpr std::int64_t workPerPairOfRooms = 3000;
        // The first ration lets each room try this many ways, and each later one is a quarter larger.
        constexpr std::int64_t firstWaysPerRoom = 300;
        const std::int64_t rooms = m_plan.placed() + m_plan.left();
        const std::int64_t end = m_plan.work() + leastWork + (rooms * rooms * workPerPairOfRooms);
        std::int64_t ration = rooms * firstWaysPerRoom * SnapPlan::workPerWay(rooms);
        for (bool mayExist = true; mayExist && m_plan.work() < end; ration += ration / 4) {
            m_plan.keepFirst(0);
            m_shut.clear();
            m_plan.planPacing(m_choices);
            m_limit = std::min(end, m_plan.work() + ration);
            if (placeFirst()) {
                return;
            }
            mayExist = isSpent() || m_plan.isPaced();
            m_wantsDoors = !m_wantsDoors;
        }
        throw Failure{explanation()};
    }

private:
    bool isSpent() const { return m_plan.work() > m_limit; }
    Shelf rankedPieces()
    {
        return m_plan.ranked(m_choices.fork(m_choices.next()),
                             m_wantsDoors && m_layout.percent(mostDoorsFirstChance));
    }

    bool placeFirst()
    {
        for (const PreparedPiece* prepared : rankedPieces()) {
            std::vector<Pose> poses = posesOf({prepared});
            m_layout.shuffle(poses);
            if (std::ranges::any_of(poses, [this](Pose pose) { return !isSpent() && finishWith({pose}); })) {
                return true;
            }
        }
        return false;
    }

    bool finishWith(const SnappedRoom& room)
    {
        m_plan.add(room);
        if (m_plan.left() == 0 || (m_plan.hasDoorsEnough() && placeNext())) {
            return true;
        }
        m_plan.keepFirst(m_plan.placed() - 1);
        return false;
    }

    bool finishAt(RoomJoint at, const Shelf& pieces)
    {
        for (auto prepared = pieces.begin(); prepared != pieces.end() && !isSpent(); ++prepared) {
            for (const SnappedRoom& way : m_plan.waysToSnap(**prepared, at, m_layout)) {
                if (!isSpent() && m_plan.fits(way) && finishWith(way)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool placeNext()
    {
        m_draft.checkCancelled();
        std::vector<RoomJoint> joints = m_plan.freeJoints();
        std::erase_if(joints, [this](RoomJoint at) { return contains(m_shut, at); });
        m_layout.shuffle(joints);
        m_plan.prioritise(joints);
        noteProgress(joints);
        const Shelf pieces = joints.empty() ? Shelf{} : rankedPieces();
        const std::size_t shutBefore = m_shut.size();
        for (const RoomJoint at : joints) {
            if (finishAt(at, pieces)) {
                return true;
            }
            if (!m_plan.isOnPath() && !m_plan.isSetAside()) {
                m_shut.push_back(at);
            }
        }
        m_shut.resize(shutBefore);
        return false;
    }

    void noteProgress(const std::vector<RoomJoint>& joints)
    {
        if (m_plan.placed() > m_furthest || (m_plan.placed() == m_furthest && m_stuckIn == nullptr)) {
            m_furthest = m_plan.placed();
            m_stuckIn = joints.empty() ? nullptr : m_plan.rooms()[joints.front().room].pose.prepared;
            m_stuckAt = joints.empty() ? 0 : joints.front().joint;
        }
    }

    Problem explanation() const
    {
        const SnapSettings& settings = m_plan.settings();
        const int onPath = std::min(m_furthest, settings.pathRooms);
        Problem problem{.rule = "no-fit",
                        .message =
                            fmt::format("could fit only {} of {} path rooms and {} of {} side rooms", onPath,
                                        settings.pathRooms, m_furthest - onPath, settings.sideRooms)};
        if (m_stuckIn == nullptr) {
            problem.message += " before the doors ran out; draw a room with three or more doors";
        } else {
            const Joint& joint = m_stuckIn->joints.usable[m_stuckAt];
            problem.piece = m_stuckIn->piece->name;
            problem.cell = joint.door().corner();
            problem.message +=
                fmt::format(", and then no room fits at this door{}; draw a room that has a {} and "
                            "doors in its other walls, and let it turn",
                            joint.use.required ? ", which must be used" : "", describeDoor(joint));
        }
        problem.message += m_plan.isPaced() ? ", loosen the pacing or ask for fewer" : ", or ask for fewer";
        return problem;
    }

    const Draft& m_draft;
    SnapPlan& m_plan;
    Rng m_layout;
    Rng m_choices;
    std::int64_t m_limit = 0;
    /// Every other run favours rooms with many doors.
    bool m_wantsDoors = false;
    std::vector<RoomJoint> m_shut;
    /// The most rooms that have stood, and the first joint that was free then.
    int m_furthest = 0;
    const PreparedPiece* m_stuckIn = nullptr;
    int m_stuckAt = 0;
};

} // namespace

void searchThoroughly(const Draft& draft, SnapPlan& plan)
{
    ThoroughSearch{draft, plan}.run();
}

} // namespace mattock
