#include "generators/lab/expectations.h"

#include "generators/lab/sweep_runner.h"
#include "model/project/edits/pins.h"

#include <fmt/core.h>

#include <algorithm>

namespace mattock {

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
    for (SweepRunner runner{project, order, workers}; !runner.finished();) {
        for (const SweepRow& row : runner.take(std::chrono::seconds{1})) {
            summary.add(row);
            std::ranges::for_each(expectations, [&row](Expectation& expectation) { expectation.test(row); });
        }
    }

    const auto sentence = [&](const std::string& what, const Sightings& sightings) {
        return fmt::format("preset '{}': {}, in {} of {} levels ({})", preset.name, what, sightings.count,
                           summary.levels(), sightings.describeSeeds());
    };
    Problems problems;
    for (const FailureGroup& group : summary.failures()) {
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
