#include "model/project/edits/pins.h"

#include "model/map/level_difference.h"
#include "model/project/edits/flow_edits.h"

#include <algorithm>

namespace mattock {

bool Pin::operator==(const Pin& other) const
{
    return seed == other.seed && depth == other.depth && overrides == other.overrides && note == other.note
           && unknown == other.unknown
           && (accepted == other.accepted || changedCells(*accepted, *other.accepted).empty());
}

LevelOrder orderOf(const Preset& preset, const Pin& pin)
{
    return {withOverrides(shapeOf(preset), pin.overrides), pin.seed, pin.depth};
}

FieldValues overridesIn(const LevelOrder& order, const Preset& saved)
{
    FieldValues overrides = order.preset.parameters;
    std::erase_if(overrides, [&saved](const auto& entry) { return contains(saved.parameters, entry); });
    return overrides;
}

Preset shapeOf(Preset preset)
{
    preset.expectations.clear();
    preset.pins.clear();
    return preset;
}

bool changesLevels(const Patch& patch)
{
    return std::ranges::any_of(patch, [](const Edit& edit) {
        if (const auto* drawn = std::get_if<EditOf<Flow>>(&edit);
            drawn != nullptr && drawn->before && drawn->after) {
            return withoutPlaces(*drawn->before) != withoutPlaces(*drawn->after);
        }
        const auto* change = std::get_if<EditOf<Preset>>(&edit);
        return change == nullptr || !change->before || !change->after
               || shapeOf(*change->before) != shapeOf(*change->after);
    });
}

} // namespace mattock
