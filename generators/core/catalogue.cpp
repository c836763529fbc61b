#include "generators/core/catalogue.h"

#include "generators/layouts/layouts.h"

namespace mattock {

namespace {

/// The seeds for another try at a level in which something was misplaced. New pieces come first, since they
/// keep a route of chunks. Decor and population have no part in it, so rerolling those moves no wall.
StageSeeds seedsForAttempt(StageSeeds seeds, int attempt, const Generator& generator)
{
    constexpr int attemptsOnOneLayout = 10;
    if (attempt > 0) {
        seeds[Stage::Pieces] = Rng{seeds[Stage::Pieces]}.fork(attempt).state();
    }
    if (attempt >= (generator.builtFrom ? attemptsOnOneLayout : 1)) {
        seeds[Stage::Layout] = Rng{seeds[Stage::Layout]}.fork(attempt).state();
    }
    return seeds;
}

} // namespace

const std::vector<Generator>& allGenerators()
{
    static const std::vector<Generator> generators{
        chunksGenerator(),  cavernsGenerator(), snapGenerator(),  accretionGenerator(), corridorsGenerator(),
        pocketsGenerator(), worldGenerator(),   cavesGenerator(), bspGenerator(),
    };
    return generators;
}

const Generator& findGenerator(std::string_view id)
{
    const auto found = std::ranges::find(allGenerators(), id, &Generator::id);
    if (found == allGenerators().end()) {
        std::vector<std::string> ids;
        std::ranges::transform(allGenerators(), std::back_inserter(ids), &Generator::id);
        throw Failure{"unknown-generator",
                      fmt::format("there is no generator '{}'; there are {}", id, listed(ids))};
    }
    return *found;
}

const Generator& findGenerator(const Preset& preset)
{
    const Generator& generator = findGenerator(preset.generator);
    if (preset.generatorVersion != generator.version) {
        throw Failure{"unknown-generator",
                      fmt::format("this Mattock has no version {} of '{}'; use a newer Mattock",
                                  preset.generatorVersion, generator.id)};
    }
    return generator;
}

const Generator& findGenerator(const Preset& preset, const Project& project)
{
    try {
        return findGenerator(preset);
    } catch (const Failure& failure) {
        throw Failure{Problem{.rule = failure.problem().rule,
                              .message = fmt::format("preset '{}': {}", preset.name, failure.what()),
                              .file = project.pathOf<Preset>(preset.name)}};
    }
}

Preset defaultPreset(std::string_view generatorId)
{
    const Generator& generator = findGenerator(generatorId);
    return {.name = generator.id,
            .generator = generator.id,
            .generatorVersion = generator.version,
            .ambient = generator.ambient};
}

Level generate(const Stock& stock, const LevelOrder& order, const Watcher& watcher)
{
    const Preset& preset = order.preset;
    const Generator& generator = findGenerator(preset, stock.project());
    ParameterValues values = completed(generator.parameters, preset.parameters);
    const StageSeeds seeds = stageSeedsOf(order.seed, values);
    // Each attempt is charged its cells, and enough besides that a small level gets about a hundred.
    constexpr int cellsPerAttempt = 40'000;
    int cellsLeft = 5'000'000;
    for (int attempt = 0;; ++attempt) {
        Draft draft{.stock = stock,
                    .watcher = watcher,
                    .values = values,
                    .seeds = seedsForAttempt(seeds, attempt, generator),
                    .level = {.depth = order.depth,
                              .theme = stock.project().theme(preset.theme)->name,
                              .ambient = preset.ambient,
                              .tileSet = stock.content().tiles}};
        try {
            generator.make(draft);
        } catch (const Misplaced& misplaced) {
            cellsLeft -= cellsPerAttempt + draft.bounds().size().area();
            if (cellsLeft < 0) {
                throw Failure{misplaced.problem()};
            }
            if (draft.isRecorded()) {
                *watcher.recording = {};
            }
            continue;
        }
        draft.level.map.sortEntities();
        draft.level.origin = Origin{generator.id, generator.version, order.seed, std::move(values)};
        return std::move(draft.level);
    }
}

} // namespace mattock
