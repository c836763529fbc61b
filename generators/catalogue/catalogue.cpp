#include "generators/catalogue/catalogue.h"

#include "generators/catalogue/listed_presets.h"
#include "generators/game/population.h"
#include "generators/layouts/layouts.h"
#include "generators/lists/list_order.h"
#include "generators/lists/list_runner.h"

namespace mattock {

namespace {

PassList listOfIds(std::initializer_list<std::string_view> ids)
{
    return transformed(ids, [](std::string_view id) { return ListedPass{.pass = std::string{id}}; });
}

/// The generator that is named after the layout with which `passes` begin.
Generator namedGenerator(PassList passes, int floorVariety, std::span<const Stage> stages = allStages)
{
    const Pass& layout = findPass(passes.front().pass);
    Generator generator{.id = layout.id,
                        .summary = layout.summary,
                        .builtFrom = layout.builtFrom,
                        .parameters = layout.sizeParameters};
    for (ListedPass& entry : passes) {
        for (Parameter parameter : findPass(entry.pass).parameters) {
            if (parameter.name == "floor_variety") {
                parameter.defaultValue = entry.values[parameter.name] = floorVariety;
            }
            if (!parameter.needsList) {
                generator.parameters.push_back(std::move(parameter));
            }
        }
    }
    std::ranges::move(rerollParameters(stages), std::back_inserter(generator.parameters));
    generator.passes = std::move(passes);
    return generator;
}

Generator dugGenerator(std::string_view layout, int floorVariety)
{
    return namedGenerator(listOfIds({layout, "loops", "ends", "locks", "kinds", "population", "floors",
                                     "cover", "cracks", "decor", "dressing"}),
                          floorVariety);
}

/// Pools and grass spread only over dug floor, and a level of pieces has next to none.
Generator pieceGenerator(std::string_view layout, int floorVariety)
{
    return namedGenerator(listOfIds({layout, "loops", "ends", "locks", "kinds", "population", "floors",
                                     "cracks", "decor", "dressing"}),
                          floorVariety);
}

/// Its walls are cracked only where the example's are.
Generator learningGenerator()
{
    Generator generator = dugGenerator(learnGenerator, 0);
    const std::string cracks = "crack_chance";
    std::ranges::find(generator.parameters, cracks, &Parameter::name)->defaultValue = 0;
    std::ranges::find(generator.passes, "cracks", &ListedPass::pass)->values[cracks] = 0;
    return generator;
}

Generator ownGenerator()
{
    struct MapSize {
        int width = 72;
        int height = 52;
    };
    constexpr int leastSide = 10;
    Generator generator{.id = std::string{customGenerator},
                        .summary = "Your own list of passes",
                        .passes = listOfIds({"caves", "connect", "ends", "kinds", "population", "decor"}),
                        .parameters = sizedTable<MapSize>(leastSide).parameters()};
    std::ranges::move(rerollParameters(allStages), std::back_inserter(generator.parameters));
    return generator;
}

std::vector<Generator> listGenerators()
{
    Generator world = namedGenerator(listOfIds({landGenerator, "dressing"}), 0, std::array{Stage::Layout});
    constexpr Color daylight{0xf0, 0xec, 0xe0};
    world.ambient = daylight;
    return {
        pieceGenerator("chunks", 35),
        pieceGenerator("caverns", 0),
        pieceGenerator("snap", 100),
        dugGenerator("accretion", 35),
        dugGenerator("corridors", 35),
        dugGenerator("pockets", 0),
        world,
        dugGenerator("caves", 0),
        dugGenerator("bsp", 35),
        // A flow has only the ways that are drawn, so it gets no loops, locks or cracks besides.
        namedGenerator(
            listOfIds({flowGenerator, "ends", "kinds", "population", "floors", "cover", "decor", "dressing"}),
            100),
        learningGenerator(),
        ownGenerator(),
    };
}

const Generator& knownGenerator(const Preset& preset)
{
    const Generator& generator = findGenerator(preset.generator);
    if (preset.generatorVersion != generator.version) {
        throw Failure{"unknown-generator",
                      fmt::format("this Mattock has no version {} of '{}'; use a newer Mattock",
                                  preset.generatorVersion, generator.id)};
    }
    return generator;
}

const Generator& knownGenerator(const Preset& preset, const Project& project)
{
    try {
        return knownGenerator(preset);
    } catch (const Failure& failure) {
        throw Failure{Problem{.rule = failure.problem().rule,
                              .message = fmt::format("preset '{}': {}", preset.name, failure.what()),
                              .file = project.pathOf<Preset>(preset.name)}};
    }
}

Generator withPassesOf(const Preset& preset, Generator generator)
{
    if (preset.generator != customGenerator) {
        return generator;
    }
    generator.passes = preset.passes;
    const Pass* layout = passWithId(preset.layout());
    generator.builtFrom = layout != nullptr ? layout->builtFrom : std::nullopt;
    std::ranges::move(overridableIn(preset.passes), std::back_inserter(generator.parameters));
    return generator;
}

/// The preset's values with every default, and any overrides in their passes.
Origin originOf(const Generator& generator, const Preset& preset, const Seed& seed)
{
    if (preset.generator != customGenerator) {
        return {generator.id, generator.version, seed, completed(generator.parameters, preset.parameters)};
    }
    Origin origin{generator.id, generator.version, seed, preset.parameters, preset.passes};
    foldOverrides(origin.parameters, origin.passes);
    if (std::ranges::any_of(origin.parameters,
                            [&generator](const auto& entry) { return !generator.has(entry.first); })) {
        // For the error, which lists what there is.
        completed(withPassesOf(preset, generator).parameters, origin.parameters);
    }
    origin.parameters = completed(generator.parameters, std::move(origin.parameters));
    completePasses(origin.passes);
    return origin;
}

/// Painted monsters and treasure that are left to chance must be drawn, even where a list scatters none.
void addPopulationIfMissing(Steps& steps)
{
    static const ListedPass entry{
        .pass = populationPass().id,
        .values = completed(populationPass().parameters, {{"monster_chance", 0}, {"treasure_chance", 0}})};
    auto place =
        std::ranges::find_if(steps, [](const Step& step) { return step.pass->role >= PassRole::Furnish; });
    for (auto step = place; step != steps.end(); ++step) {
        if (step->is(entry.pass) && step->entry->scope.isWholeMap()) {
            return;
        }
        place = step->is(entry.pass) ? step + 1 : place;
    }
    steps.insert(place, {&findPass(entry.pass), &entry, &entry.values});
}

Steps stepsOf(const Generator& generator, const Origin& origin)
{
    if (generator.id != customGenerator) {
        return transformed(generator.passes, [&origin](const ListedPass& entry) {
            return Step{&findPass(entry.pass), &entry, &origin.parameters};
        });
    }
    Steps steps;
    for (int place = 0; const ListedPass& entry : origin.passes) {
        if (entry.isOn) {
            steps.push_back({&findPass(entry.pass), &entry, &entry.values, place});
        }
        ++place;
    }
    requireRunnable(steps, origin.passes);
    if (!steps.front().is(landGenerator) || std::ranges::count_if(steps, &Step::movesWalls) > 1) {
        addPopulationIfMissing(steps);
    }
    return steps;
}

} // namespace

const std::vector<Generator>& allGenerators()
{
    static const std::vector<Generator> generators = listGenerators();
    return generators;
}

const Generator& findGenerator(std::string_view id)
{
    const auto found = std::ranges::find(allGenerators(), id, &Generator::id);
    if (found == allGenerators().end()) {
        const auto ids = transformed(allGenerators(), std::mem_fn(&Generator::id));
        throw Failure{"unknown-generator",
                      fmt::format("there is no generator '{}'; there are {}", id, listed(ids))};
    }
    return *found;
}

Generator findGenerator(const Preset& preset)
{
    return withPassesOf(preset, knownGenerator(preset));
}

Generator findGenerator(const Preset& preset, const Project& project)
{
    return withPassesOf(preset, knownGenerator(preset, project));
}

bool buildsFrom(const Preset& preset, PieceKind kind)
{
    const auto builds = [kind](std::string_view id) {
        const Pass* layout = passWithId(id);
        return layout != nullptr && layout->builtFrom == kind;
    };
    return builds(preset.generator) || std::ranges::any_of(preset.passes, [&builds](const ListedPass& entry) {
               return entry.isOn && builds(entry.pass);
           });
}

Preset defaultPreset(std::string_view generatorId)
{
    const Generator& generator = findGenerator(generatorId);
    return {.name = generator.id,
            .generator = generator.id,
            .generatorVersion = generator.version,
            .ambient = generator.ambient,
            .passes = generator.id == customGenerator ? generator.passes : PassList{}};
}

void requireSound(const Preset& preset)
{
    const Generator& generator = knownGenerator(preset);
    const Origin origin = originOf(generator, preset, {});
    recipeOf(stepsOf(generator, origin), origin.parameters, {});
}

Level generate(const PreparedProject& prepared, const LevelOrder& order, const Watcher& watcher)
{
    return generate(prepared, order, watcher, [](Steps& /*steps*/) {});
}

Level generate(const PreparedProject& prepared, const LevelOrder& order, const Watcher& watcher,
               const std::function<void(Steps&)>& change)
{
    const Generator& generator = knownGenerator(order.preset, prepared.project());
    Origin origin = originOf(generator, order.preset, order.seed);
    Steps steps = stepsOf(generator, origin);
    change(steps);
    Level level =
        makeLevel(recipeOf(std::move(steps), origin.parameters, order.seed), prepared, order, watcher);
    omitUsualStreams(origin.passes);
    level.origin = std::move(origin);
    return level;
}

} // namespace mattock
