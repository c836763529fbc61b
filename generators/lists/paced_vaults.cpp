#include "generators/lists/paced_vaults.h"

#include "generators/core/pacing.h"
#include "generators/layouts/dug/vaults.h"
#include "model/map/passage_walks.h"

namespace mattock {

namespace {

/// How far along the way from start to exit the rooms of a level lie.
class WayGauge {
public:
    explicit WayGauge(const Draft& draft) : m_draft{draft}
    {
        const Mask passable = draft.level.passable();
        const Passages passages{draft.level.map.entities};
        m_fromStart = stepsFrom(passable, draft.start, passages);
        m_fromExit = stepsFrom(passable, draft.exit, passages);
    }

    /// A detour adds as much to the steps from one end as to those from the other. So their difference tells
    /// where it leaves the way.
    Spot spotOf(RoomIndex room) const
    {
        const Level& level = m_draft.level;
        Spot spot{.first = level.owners[m_draft.start] == room, .last = level.owners[m_draft.exit] == room};
        const Point cell = level.rooms[room].inside.value_or(Point{});
        const int length = m_fromStart[m_draft.exit];
        if (spot.first || spot.last) {
            spot.progress = spot.first ? 0 : 100;
        } else if (length > 0 && m_fromStart[cell] != unreachable && m_fromExit[cell] != unreachable) {
            spot.progress = std::clamp((m_fromStart[cell] - m_fromExit[cell] + length) * 50 / length, 0, 100);
        }
        return spot;
    }

private:
    const Draft& m_draft;
    Grid<int> m_fromStart;
    Grid<int> m_fromExit;
};

} // namespace

void PacedVaults::note(const Step& step, RoomIndex first, const Draft& draft)
{
    if (step.pass->role != PassRole::Layout || !step.values->contains(vaultsParameter)) {
        return;
    }
    for (const PacingRule& rule : pacingIn(*step.values)) {
        for (RoomIndex room = first; room < countOf(draft.level.rooms); ++room) {
            // The room itself may have the name of its pass for a tag too.
            const auto* piece = draft.prepared.project().find<Piece>(draft.level.rooms[room].piece);
            if (rule.zone != PacingRule::Zone::Anywhere && piece != nullptr && piece->hasTag(rule.tag)) {
                m_vaults.push_back({&step, room, rule});
            }
        }
    }
}

void PacedVaults::requireInPlace(const Draft& draft) const
{
    if (m_vaults.empty()) {
        return;
    }
    const WayGauge gauge{draft};
    for (const auto& [step, room, rule] : m_vaults) {
        if (Pacing{{rule}, {gauge.spotOf(room)}}.suits(0, Piece{.tags = {rule.tag}})) {
            continue;
        }
        const Problem problem{
            .rule = "pacing-unmet",
            .message =
                fmt::format("cannot keep the pacing rule '{}': in every layout that was tried, {}", rule.text,
                            rule.zone == PacingRule::Zone::Stretch
                                ? "some vault lay outside its stretch of the way; widen the stretch"
                                : "another pass or vault had that end of the level; leave it to one")};
        throw Misplaced{step->place ? inPass(problem, *step->entry, *step->place) : problem};
    }
}

} // namespace mattock
