#pragma once

#include "model/fields/field_value.h"
#include "model/grid/grid.h"

#include <optional>
#include <string_view>

namespace mattock {

/// The generator whose presets list their own passes.
inline constexpr std::string_view customGenerator = "custom";

/// Where a pass works: on the cells that meet all that is given.
struct PassScope {
    std::optional<Rect> area;
    /// It is stretched over the area, or else over the map.
    Mask mask;
    /// The labels of earlier passes, such as `cave, -keep`.
    std::string part;
    /// The tags of rooms, written likewise.
    std::string rooms;

    bool operator==(const PassScope&) const = default;
    bool isWholeMap() const { return !area && mask.empty() && part.empty() && rooms.empty(); }
};

/// One entry in a list of passes.
struct ListedPass {
    /// Its id in the catalogue.
    std::string pass;
    std::string name;
    bool isOn = true;
    /// Its stream of chance. Without one, it has the number of its like that come before it.
    std::optional<int> stream;
    PassScope scope;
    /// Those left out take the pass's defaults.
    FieldValues values;

    bool operator==(const ListedPass&) const = default;
    /// What other passes and overrides call it. Several may share one.
    const std::string& label() const { return name.empty() ? pass : name; }
};

using PassList = std::vector<ListedPass>;

/// Gives every pass its stream outright, so that it keeps that wherever it moves.
void fixStreams(PassList& passes);
/// Takes away those that go without saying.
void omitUsualStreams(PassList& passes);

/// An override's key is a parameter, for every pass that has it, or `LABEL.PARAMETER`.
std::string_view parameterInKey(std::string_view key);
/// The override that holds for that parameter of the pass; null if there is none.
const FieldValue* overrideFor(const ListedPass& pass, std::string_view parameter,
                              const FieldValues& overrides);

/// `overrides`, and the values of the passes that are on. Of passes that share a parameter, the first speaks.
FieldValues flattened(const FieldValues& overrides, const PassList& passes);

} // namespace mattock
