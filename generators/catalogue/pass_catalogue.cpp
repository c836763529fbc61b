#include "generators/catalogue/pass_catalogue.h"

#include "generators/core/frozen_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/dressing/dressing_pass.h"
#include "generators/dressing/placing_passes.h"
#include "generators/flow/flow_passes.h"
#include "generators/game/population.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"
#include "generators/learn/learn_pass.h"
#include "generators/lists/inlay.h"
#include "generators/passes/passes.h"
#include "generators/shaping/shaping.h"

namespace mattock {

namespace {

/// `layout`, with the parameters by which it is told what pieces to use.
Pass layoutWith(Pass layout, std::initializer_list<Pass> rules)
{
    for (const Pass& rule : rules) {
        layout.parameters.insert(layout.parameters.end(), rule.parameters.begin(), rule.parameters.end());
    }
    layout.addToBrief = [all = std::vector(rules)](Brief& brief, const FieldValues& values) {
        for (const Pass& rule : all) {
            rule.addToBrief(brief, values);
        }
    };
    const auto isSize = [](const Parameter& parameter) {
        return parameter.name == "width" || parameter.name == "height";
    };
    std::ranges::copy_if(layout.parameters, std::back_inserter(layout.sizeParameters), isSize);
    std::erase_if(layout.parameters, isSize);
    if (layout.id != landGenerator) {
        layout.parameters.push_back(overlayParameter());
    }
    return layout;
}

Pass dugLayout(Pass layout)
{
    return layoutWith(std::move(layout), {vaultsPass(), piecesPass()});
}

std::vector<Pass> listPasses()
{
    return {
        layoutWith(chunksPass(), {piecesPass(), frozenRoomsPass()}),
        layoutWith(cavernsPass(), {piecesPass(), frozenRoomsPass()}),
        layoutWith(snapPass(), {piecesPass()}),
        layoutWith(flowPass(), {piecesPass(), frozenRoomsPass()}),
        dugLayout(accretionPass()),
        dugLayout(corridorsPass()),
        dugLayout(bspPass()),
        dugLayout(pocketsPass()),
        dugLayout(cavesPass()),
        dugLayout(mazePass()),
        dugLayout(walkPass()),
        dugLayout(learnPass()),
        layoutWith(worldPass(), {}),

        connectPass(),
        widenPass(),
        smoothPass(),
        erodePass(),
        trimPass(),
        mirrorPass(),
        noisePass(),
        riverPass(),
        lakePass(),
        stampPass(),
        replacePass(),

        loopsPass(),
        endsPass(),
        locksPass(),

        kindsPass(),
        scatterPass(),
        populationPass(),
        floorsPass(),
        coverPass(),
        cracksPass(),
        decorPass(),

        dressingPass(),
    };
}

} // namespace

const std::vector<Pass>& allPasses()
{
    static const std::vector<Pass> passes = listPasses();
    return passes;
}

const Pass* passWithId(std::string_view id)
{
    const auto found = std::ranges::find(allPasses(), id, &Pass::id);
    return found != allPasses().end() ? &*found : nullptr;
}

const Pass& findPass(std::string_view id)
{
    const Pass* pass = passWithId(id);
    if (pass == nullptr) {
        throw Failure{"unknown-pass", fmt::format("there is no pass '{}'; there are {}", id,
                                                  listed(transformed(allPasses(), std::mem_fn(&Pass::id))))};
    }
    return *pass;
}

std::vector<std::string> briefParameters()
{
    std::vector<std::string> names;
    for (const Pass& rule : {piecesPass(), vaultsPass(), frozenRoomsPass()}) {
        std::ranges::copy(namesOf(rule.parameters), std::back_inserter(names));
    }
    return names;
}

} // namespace mattock
