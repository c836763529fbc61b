#include "generators/lab/examine.h"

#include "generators/campaign/campaign_levels.h"
#include "generators/lab/piece_blame.h"
#include "generators/lab/playtest.h"
#include "model/game/journey/heat.h"
#include "model/map/checks/generated_check.h"

#include <algorithm>

namespace mattock {

namespace {

std::vector<PieceUse> piecesIn(const Level& level, const Project& project)
{
    std::vector<int> placed;
    placed.reserve(level.rooms.size());
    const auto count = [&](const std::string& name) {
        const auto found = std::ranges::lower_bound(project.pieces, name, {}, &Piece::name);
        if (found != project.pieces.end() && (*found)->name == name) {
            placed.push_back(static_cast<int>(found - project.pieces.begin()));
        }
    };
    for (const Room& room : level.rooms) {
        count(room.piece);
    }
    for (const Link& link : level.links) {
        if (!link.piece.empty()) {
            count(link.piece);
        }
    }
    std::ranges::sort(placed);
    std::vector<PieceUse> uses;
    for (const int piece : placed) {
        if (uses.empty() || uses.back().piece != piece) {
            uses.push_back({piece});
        }
        ++uses.back().times;
    }
    uses.shrink_to_fit();
    return uses;
}

/// The level's first fault.
std::shared_ptr<const Problem> faultOf(const Level& level)
{
    for (Problem& problem : checkMadeLevel(level)) {
        if (problem.severity == Severity::Error) {
            return std::make_shared<const Problem>(blamedOnPiece(std::move(problem), level));
        }
    }
    return nullptr;
}

/// Examines the levels of one seed, which must come in order.
class Examiner {
public:
    Examiner(const PreparedProject& prepared, const SweepOrder& sweep, const Watcher& watcher,
             HeatObserver observeHeat = {})
        : m_prepared{prepared}, m_watcher{watcher}, m_observeHeat{std::move(observeHeat)}
    {
        if (sweep.bot) {
            m_tester.emplace(sweep, prepared.project());
            m_tester->visitVillage(watcher);
        }
    }

    void fill(SweepRow& row, const PlannedLevel& planned, const LevelObserver& observe, bool record = false)
    {
        try {
            const auto level = std::make_shared<const Level>(makeLevel(planned, m_prepared, m_watcher));
            row.figures = measure(*level, *m_prepared.project().content);
            row.pieces = piecesIn(*level, m_prepared.project());
            row.kinds = countKinds(*level);
            // A hand-made level makes no promises; the checks of its piece speak for it.
            row.failure = planned.piece ? nullptr : faultOf(*level);
            if (observe) {
                observe(*level);
            }
            if (m_tester && row.ok()) {
                if (findSite(level->map, sites::warp)) {
                    m_tester->visitVillage(m_watcher);
                }
                row.playout = play(*m_tester, level, record);
            }
        } catch (const Failure& failure) {
            row.failure = std::make_shared<const Problem>(failure.problem());
        }
    }

    std::shared_ptr<const Replay> replay() const { return m_tester ? m_tester->replay() : nullptr; }

private:
    Playout play(Playtester& tester, const std::shared_ptr<const Level>& level, bool record) const
    {
        if (!m_observeHeat) {
            return tester.play(level, m_watcher, record);
        }
        RunTracer tracer;
        Playout playout =
            tester.play(level, m_watcher, record, [&tracer](const Run& run) { tracer.see(run); });
        m_observeHeat(*level, tracer.trace().heat);
        return playout;
    }

    const PreparedProject& m_prepared;
    const Watcher& m_watcher;
    HeatObserver m_observeHeat;
    std::optional<Playtester> m_tester;
};

} // namespace

std::vector<PlannedLevel> levelsOf(const SweepOrder& sweep, const Project& project, std::uint64_t seed)
{
    if (const auto* preset = std::get_if<Preset>(&sweep.subject)) {
        return {{.order = {*preset, Seed{seed}, sweep.depth}}};
    }
    Campaign campaign = std::get<Campaign>(sweep.subject);
    campaign.seed = Seed{seed};
    const std::vector<MadeLand> lands = makeLands(campaign, project);
    campaign.length = std::min(campaign.length, sweep.depth);
    return planLevels(campaign, project, lands, sweep.difficulty);
}

std::vector<LevelOrder> ordersOf(const SweepOrder& sweep, const Project& project, std::uint64_t seed)
{
    std::vector<LevelOrder> orders;
    for (PlannedLevel& planned : levelsOf(sweep, project, seed)) {
        if (!planned.piece) {
            orders.push_back(std::move(planned.order));
        }
    }
    return orders;
}

void requireSweepable(const SweepOrder& sweep, const Project& project)
{
    for (const LevelOrder& order : ordersOf(sweep, project, sweep.seeds.first)) {
        const Preset& preset = order.preset;
        requireSound(preset);
        project.theme(preset.theme);
    }
    if (sweep.bot) {
        const Playtester tester{sweep, project};
    }
}

std::vector<SweepRow> examine(const PreparedProject& prepared, const SweepOrder& sweep, std::uint64_t seed,
                              const Watcher& watcher, const LevelObserver& observe,
                              const HeatObserver& observeHeat)
{
    Examiner examiner{prepared, sweep, watcher, observeHeat};
    std::vector<SweepRow> rows;
    Career career{.won = true};
    for (const PlannedLevel& planned : levelsOf(sweep, prepared.project(), seed)) {
        const LevelOrder& order = planned.order;
        SweepRow& row =
            rows.emplace_back(SweepRow{seed, order.depth, sweep.isCampaign() ? order.preset.name : ""});
        examiner.fill(row, planned, observe);
        if (career.won) {
            career = {row.playout && row.playout->ending == Ending::Exit, order.depth};
        }
        if (sweep.oneRowEach && !career.won) {
            break;
        }
    }
    if (sweep.oneRowEach) {
        rows.erase(rows.begin(), std::prev(rows.end()));
    }
    for (SweepRow& row : rows) {
        row.career = sweep.isCampaign() && sweep.bot ? std::optional{career} : std::nullopt;
    }
    return rows;
}

std::shared_ptr<const Replay> replayOf(const PreparedProject& prepared, const SweepOrder& sweep,
                                       std::uint64_t seed, int depth, const Watcher& watcher)
{
    Examiner examiner{prepared, sweep, watcher};
    for (const PlannedLevel& planned : levelsOf(sweep, prepared.project(), seed)) {
        if (planned.order.depth <= depth) {
            SweepRow row;
            examiner.fill(row, planned, {}, planned.order.depth == depth);
        }
    }
    if (!examiner.replay()) {
        throw Failure{"no-run", "no bot played this level"};
    }
    return examiner.replay();
}

} // namespace mattock
