#pragma once

#include "model/grid/geometry.h"
#include "model/text.h"

#include <bit>

namespace mattock {

enum class Side { Up, Right, Down, Left };

inline constexpr std::array allSides{Side::Up, Side::Right, Side::Down, Side::Left};
inline constexpr EnumNames<Side, 4> sideNames{{"up", "right", "down", "left"}};
inline constexpr EnumNames<Side, 4> compassNames{{"n", "e", "s", "w"}};

constexpr std::size_t indexOf(Side side)
{
    return static_cast<std::size_t>(side);
}

constexpr Point stepTo(Side side)
{
    return fourSteps.at(indexOf(side));
}

constexpr Side opposite(Side side)
{
    return allSides.at((indexOf(side) + 2) % 4);
}

/// The side that one of the four straight steps leads to.
constexpr Side sideOf(Point step)
{
    if (step.x != 0) {
        return step.x > 0 ? Side::Right : Side::Left;
    }
    return step.y > 0 ? Side::Down : Side::Up;
}

/// One of the 16 sets of sides.
struct Sides {
    unsigned bits = 0;

    constexpr bool operator==(const Sides&) const = default;
    constexpr bool has(Side side) const { return ((bits >> indexOf(side)) & 1U) != 0; }
    constexpr bool hasAll(Sides others) const { return (bits & others.bits) == others.bits; }
    constexpr void add(Side side) { bits |= 1U << indexOf(side); }
    constexpr int count() const { return std::popcount(bits); }
};

/// "left and up".
inline std::string describe(Sides sides)
{
    std::vector<std::string> names;
    for (const Side side : {Side::Left, Side::Right, Side::Up, Side::Down}) {
        if (sides.has(side)) {
            names.emplace_back(sideNames[side]);
        }
    }
    return listed(names);
}

} // namespace mattock
