#include "generators/catalogue/catalogue.h"

#include "generators/core/frozen_rooms.h"
#include "generators/core/kind_caps.h"
#include "generators/core/piece_choice.h"
#include "generators/dressing/dressing_pass.h"
#include "generators/flow/flow_passes.h"
#include "generators/flow/locked_nodes.h"
#include "generators/game/population.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"
#include "generators/passes/passes.h"

namespace mattock {

namespace {

std::vector<Generator> listGenerators()
{
    // From a bare layout, whose floor is all one region, to a level that can be played through.
    const Passes route{makePass(settleDoors),      makePass(settleOwnThings),
                       makePass(placeStart),       loopsPass(),
                       makePass(placeExit),        locksPass(),
                       makePass(removeIdleDoors),  makePass(settleEntities),
                       makePass(sealPockets),      makePass(requirePaintedPartsWork),
                       makePass(requireLocksHold), makePass(traceLinks)};
    const Passes population{makePass(findFreeFloor), kindsPass(), populationPass()};
    // Pools and grass spread only over dug floor, and a level of pieces has next to none.
    const auto dugDecor = [](int floorVariety) {
        return Passes{floorsPass(floorVariety), coverPass(),   cracksPass(), decorPass(),
                      makePass(layPaintedArt),  dressingPass()};
    };
    const auto pieceDecor = [](int floorVariety) {
        return Passes{floorsPass(floorVariety), cracksPass(), decorPass(), makePass(layPaintedArt),
                      dressingPass()};
    };
    const Passes dugRerolls{rerollsPass({Stage::Layout, Stage::Decor, Stage::Population})};
    const Passes rerolls{rerollsPass({Stage::Layout, Stage::Pieces, Stage::Decor, Stage::Population})};
    const Passes vaults{vaultsPass(), rerollsPass({Stage::Pieces})};
    const Passes frozenRooms{frozenRoomsPass()};
    // A flow has only the ways that are drawn, so it gets no loops, locks or cracks besides.
    const Passes flowRoute{makePass(requireFrozenNodesKept),
                           makePass(settleDoors),
                           makePass(settleOwnThings),
                           makePass(placeStart),
                           makePass(placeExit),
                           makePass(settleEntities),
                           makePass(furnishNodes),
                           makePass([](Draft& draft) { requireWithinCaps(draft); }),
                           makePass(sealPockets),
                           makePass(requirePaintedPartsWork)};
    const Passes flowDecor{floorsPass(100),         coverPass(),    decorPass(),
                           makePass(layPaintedArt), dressingPass(), makePass(foldHallwayPieces)};
    constexpr Color daylight{0xf0, 0xec, 0xe0};
    return {
        Generator({{chunksPass(), piecesPass()}, route, population, pieceDecor(35), rerolls, frozenRooms}),
        Generator({{cavernsPass(), piecesPass()}, route, population, pieceDecor(0), rerolls, frozenRooms}),
        Generator({{snapPass(), piecesPass()}, route, population, pieceDecor(100), rerolls}),
        Generator({{accretionPass()}, route, population, dugDecor(35), dugRerolls, vaults}),
        Generator({{corridorsPass()}, route, population, dugDecor(35), dugRerolls, vaults}),
        Generator({{pocketsPass()}, route, population, dugDecor(0), dugRerolls}),
        Generator({Passes{worldPass(), dressingPass(), rerollsPass({Stage::Layout})}}, daylight),
        Generator({{cavesPass()}, route, population, dugDecor(0), dugRerolls, vaults}),
        Generator({{bspPass()}, route, population, dugDecor(35), dugRerolls, vaults}),
        Generator({{flowPass(), piecesPass()}, flowRoute, population, flowDecor, rerolls, frozenRooms}),
    };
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

bool buildsFrom(const Preset& preset, PieceKind kind)
{
    return std::ranges::any_of(allGenerators(), [&](const Generator& generator) {
        return generator.id == preset.generator && generator.builtFrom == kind;
    });
}

std::vector<std::string> briefParameters()
{
    std::vector<std::string> names;
    for (const Generator& generator : allGenerators()) {
        for (const Pass& pass : generator.passes) {
            if (pass.addToBrief != nullptr) {
                std::ranges::copy(namesOf(pass.parameters), std::back_inserter(names));
            }
        }
    }
    return names;
}

Preset defaultPreset(std::string_view generatorId)
{
    const Generator& generator = findGenerator(generatorId);
    return {.name = generator.id,
            .generator = generator.id,
            .generatorVersion = generator.version,
            .ambient = generator.ambient};
}

Level generate(const PreparedProject& prepared, const LevelOrder& order, const Watcher& watcher)
{
    return generate(findGenerator(order.preset, prepared.project()), prepared, order, watcher);
}

} // namespace mattock
