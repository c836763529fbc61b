#include "generators/core/generator.h"

#include "generators/core/kind_caps.h"
#include "generators/core/room_dice.h"
#include "model/map/field_defaults.h"
#include "model/map/placed_values.h"
#include "model/map/solids.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

/// The seeds for another try at a level in which something was misplaced. New pieces come first, since they
/// keep a route of chunks. Decor and population have no part in it, so rerolling those moves no wall.
StageSeeds seedsForAttempt(StageSeeds seeds, int attempt, bool isBuiltFromPieces)
{
    constexpr int attemptsOnOneLayout = 10;
    seeds[Stage::Pieces] = seedOnAttempt(seeds[Stage::Pieces], attempt);
    if (attempt >= (isBuiltFromPieces ? attemptsOnOneLayout : 1)) {
        seeds[Stage::Layout] = seedOnAttempt(seeds[Stage::Layout], attempt);
    }
    return seeds;
}

/// Makes the designer's values whole, now that nothing more comes or goes.
void finishValues(Level& level, const Definitions& definitions)
{
    fillDefaults(level, definitions);
    settleIds(level);
    std::erase_if(level.joints, [&level](const UsedJoint& joint) {
        return joint.fields.empty()
               || std::ranges::none_of(joint.cells, [&level](Point cell) { return level.isOpen(cell); });
    });
}

} // namespace

Level makeLevel(LevelRecipe recipe, const PreparedProject& prepared, const LevelOrder& order,
                const Watcher& watcher)
{
    const Preset& preset = order.preset;
    Brief& brief = recipe.brief;
    brief.tagThemes = preset.tagThemes;
    // Each attempt is charged its cells, and enough besides that a small level gets about a hundred.
    constexpr int cellsPerAttempt = 40'000;
    int cellsLeft = 5'000'000;
    int triesBeforeSparing = 4;
    for (int attempt = 0;; ++attempt) {
        Draft draft{.prepared = prepared,
                    .watcher = watcher,
                    .brief = brief,
                    .seeds = seedsForAttempt(recipe.seeds, attempt, recipe.isBuiltFromPieces),
                    .level = {.depth = order.depth,
                              .theme = prepared.project().theme(preset.theme)->name,
                              .ambient = preset.ambient,
                              .tileSet = tilesForLevel(prepared.definitions())}};
        try {
            recipe.work(draft);
        } catch (const Misplaced& misplaced) {
            cellsLeft -= cellsPerAttempt + draft.bounds().size().area();
            if (cellsLeft < 0) {
                throw Failure{misplaced.problem()};
            }
            triesBeforeSparing -= misplaced.problem().rule == overCapRule ? 1 : 0;
            brief.sparesCappedKinds = triesBeforeSparing <= 0;
            if (draft.isRecorded()) {
                *watcher.recording = {};
            }
            continue;
        }

        draft.level.origin = Origin{preset.generator, preset.generatorVersion, order.seed};
        moveInsidesOffSolids(draft.level);
        finishValues(draft.level, prepared.definitions());
        draft.level.map.sortEntities();
        return std::move(draft.level);
    }
}

Parameters rerollParameters(std::span<const Stage> stages)
{
    return transformed(stages, [](Stage stage) {
        return textParameter(
            ParameterGroup::Rerolls, seedParameterOf(stage),
            fmt::format("A seed for the {} alone; the level's seed if empty", stageNames[stage]));
    });
}

StageSeeds stageSeedsOf(const Seed& seed, const FieldValues& values)
{
    StageSeeds seeds;
    for (const Stage stage : allStages) {
        const std::string text = textIn(values, seedParameterOf(stage));
        seeds[stage] = text.empty() ? seed.value() : Seed{text}.value();
    }
    return seeds;
}

} // namespace mattock
