#include "generators/editing/pass_trial.h"

#include "generators/catalogue/catalogue.h"
#include "generators/catalogue/listed_presets.h"
#include "generators/passes/passes.h"

namespace mattock {

namespace {

/// Cuts a list that is refused as a whole back to the passes before its fault, and returns how many of them
/// are left. They may have been given ends besides.
int cutToRunnable(Preset& preset)
{
    foldOverrides(preset.parameters, preset.passes);
    for (int length = countOf(preset.passes); length > 0;) {
        try {
            requireSound(preset);
            return length;
        } catch (const Failure& failure) {
            const PassFault& fault = failure.problem().inList;
            const bool lacksEnds = fault.mend == endsPassId;
            length = lacksEnds ? fault.mendPlace : std::min(fault.place.value_or(0), length - 1);
            preset.passes.resize(length);
            if (lacksEnds) {
                preset.passes.push_back({.pass = fault.mend});
            }
        }
    }
    return 0;
}

} // namespace

Mask tryPasses(const PreparedProject& prepared, LevelOrder order, int chosen, const Watcher& watcher)
{
    const int length = cutToRunnable(order.preset);
    Mask reach;
    if (length == 0) {
        return reach;
    }
    Watcher ofOwnPasses = watcher;
    ofOwnPasses.afterPass = [&](int place, const Level& level) {
        if (place < length) {
            watcher.afterPass(place, level);
        }
    };
    // A pass that does nothing, with the same scope and just before it, is shown the same cells.
    Pass probe{.bind = [&reach](const FieldValues& /*values*/) {
        return [&reach](Draft& draft) { reach = draft.scope; };
    }};
    const auto addProbe = [&](Steps& steps) {
        const auto step = std::ranges::find(steps, std::optional{chosen}, &Step::place);
        if (step != steps.end() && step != steps.begin()
            && !(step->entry->scope.part.empty() && step->entry->scope.rooms.empty())) {
            probe.role = std::max(step->pass->role, PassRole::Shape);
            steps.insert(step, Step{&probe, step->entry, step->values});
        }
    };
    try {
        generate(prepared, order, ofOwnPasses, addProbe);
    } catch (const Failure&) {
        // Whoever wants the level itself is told why there is none.
        return reach;
    }
    return reach;
}

} // namespace mattock
