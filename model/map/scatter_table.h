#pragma once

#include "model/map/depth_range.h"
#include "model/text.h"
#include "model/unknown_fields.h"

namespace mattock {

/// Where in a room a scattered entity goes.
enum class ScatterPlace { Anywhere, Wall, Corner, Door, DeadEnd };

inline constexpr EnumNames<ScatterPlace, 5> scatterPlaceNames{
    {"anywhere", "against_wall", "corner", "beside_door", "dead_end"}};

struct ScatterEntry {
    /// One of the designer's own.
    std::string kind;
    int weight = 10;
    DepthRange depths;
    int minCount = 1;
    int maxCount = 1;
    ScatterPlace place = ScatterPlace::Anywhere;
    /// The tags that its room must have or lack, such as `crypt, -water`.
    std::string tags;
    /// In steps from the start.
    int minFromStart = 0;
    std::optional<int> maxFromStart;
    /// The fewest cells from one to another of its kind.
    int spacing = 0;
    UnknownFields unknown;

    bool operator==(const ScatterEntry&) const = default;
};

/// What generators draw the designer's own kinds from.
struct ScatterTable {
    std::string name;
    std::vector<ScatterEntry> entries;
    UnknownFields unknown;

    bool operator==(const ScatterTable&) const = default;
};

} // namespace mattock
