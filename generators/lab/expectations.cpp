#include "generators/lab/expectations.h"

#include "generators/lab/piece_blame.h"
#include "generators/lab/stranding.h"
#include "generators/lab/sweep_runner.h"
#include "model/project/edits/pins.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

namespace mattock {

namespace {

/// The warnings of a sweep's levels. Workers find them in any order, and they are met in that of the rows.
class SweepWarnings {
public:
    void inspect(const Level& level, const Content& content)
    {
        for (Problem& problem : findStrandings(level, content)) {
            const std::scoped_lock lock{m_mutex};
            m_waiting[level.origin.value_or(Origin{}).seed.value()].push_back(
                blamedOnPiece(std::move(problem), level));
        }
    }

    void add(const SweepRow& row)
    {
        const std::scoped_lock lock{m_mutex};
        std::set<Cause> met;
        for (const Problem& problem : m_waiting[row.seed]) {
            if (const Cause cause{problem.piece, problem.message}; met.insert(cause).second) {
                m_groups.try_emplace(cause, FailureGroup{problem}).first->second.sightings.add(row);
            }
        }
        m_waiting.erase(row.seed);
    }

    std::vector<FailureGroup> groups() const
    {
        return transformed(m_groups, [](const auto& entry) { return entry.second; });
    }

private:
    /// A piece and a sentence.
    using Cause = std::pair<std::string, std::string>;

    std::mutex m_mutex;
    std::map<std::uint64_t, Problems> m_waiting;
    std::map<Cause, FailureGroup> m_groups;
};

} // namespace

Expectation::Expectation(std::string expected, const Project& project) : text{std::move(expected)}
{
    try {
        search.emplace(text, project);
    } catch (const Failure& failure) {
        mistake = fmt::format("at column {}, {}", failure.problem().column, failure.problem().message);
    }
}

void Expectation::test(const SweepRow& row)
{
    if (search && row.ok() && (row.playout || !needsBot()) && !search->matches(row)) {
        broken.add(row);
    }
}

std::vector<Expectation> expectationsOf(const Preset& preset, const Project& project)
{
    return transformed(preset.expectations,
                       [&](const std::string& text) { return Expectation{text, project}; });
}

Problems findUnreadableExpectations(const Project& project)
{
    Problems problems;
    for (const Preset& preset : project.presets) {
        for (const Expectation& expectation : expectationsOf(preset, project)) {
            if (!expectation.search) {
                problems.push_back(
                    {.rule = "bad-expectation",
                     .message = fmt::format("preset '{}': cannot read the expectation '{}': {}", preset.name,
                                            expectation.text, expectation.mistake)});
            }
        }
    }
    return problems;
}

Problems checkSeeds(const Project& project, const Preset& preset, SeedRange seeds, int depth,
                    const Workers& workers)
{
    std::vector<Expectation> expectations = expectationsOf(preset, project);
    SweepOrder order{shapeOf(preset), seeds, depth};
    if (std::ranges::any_of(expectations, &Expectation::needsBot)) {
        order.bot = BotOrder{"explorer"};
    }
    Summary summary;
    SweepWarnings warnings;
    const auto inspect = [&](const Level& level) { warnings.inspect(level, *project.content); };
    for (SweepRunner runner{project, order, workers, inspect}; !runner.finished();) {
        for (const SweepRow& row : runner.take(std::chrono::seconds{1})) {
            summary.add(row);
            warnings.add(row);
            std::ranges::for_each(expectations, [&row](Expectation& expectation) { expectation.test(row); });
        }
    }

    const auto sentence = [&](const std::string& what, const Sightings& sightings) {
        return fmt::format("preset '{}': {}, in {} of {} levels ({})", preset.name, what, sightings.count,
                           summary.levels(), sightings.describeSeeds());
    };
    Problems problems;
    std::vector<FailureGroup> groups = summary.failures();
    std::ranges::copy(warnings.groups(), std::back_inserter(groups));
    for (const FailureGroup& group : groups) {
        problems.emplace_back(group.cause).message = sentence(group.cause.message, group.sightings);
    }
    for (const Expectation& expectation : expectations) {
        if (expectation.broken.count > 0) {
            const PiecePtr suspect = summary.suspectOf(expectation.broken, project);
            problems.push_back(
                {.rule = "expectation",
                 .message = sentence(fmt::format("the expectation '{}' is broken", expectation.text),
                                     expectation.broken)
                            + (suspect ? ", all of which hold this piece" : ""),
                 .piece = suspect ? suspect->name : ""});
        }
    }
    return problems;
}

} // namespace mattock
