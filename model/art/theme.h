#pragma once

#include "model/fields/color.h"
#include "model/text.h"

#include <map>
#include <memory>
#include <vector>

namespace mattock {

constexpr int spritePixels = 16;

/// A sprite's place in its sheet, counted in reading order.
enum class Sprite : std::int16_t { None = -1 };

/// How a layer chooses among its cases.
enum class ArtRule {
    /// Always the one case.
    Plain,
    /// By the cell's floor style.
    Floor,
    /// By the run of the wall, and whether it stands open.
    Door,
    /// By which of the 8 neighbours join it.
    Blob,
};
inline constexpr EnumNames<ArtRule, 4> artRuleNames{{"plain", "floor", "door", "blob"}};

constexpr int caseCount(ArtRule rule)
{
    constexpr std::array counts{1, 7, 4, 47};
    return counts.at(static_cast<std::size_t>(rule));
}

struct ArtLayer {
    static constexpr int highestLift = 3;
    ArtRule rule = ArtRule::Plain;
    /// For each case, the variants that the cell's position chooses from.
    std::vector<std::vector<Sprite>> cases;
    /// The tiles that a blob joins or, if `joinsOthers`, the only ones that it does not.
    std::vector<std::string> neighbours;
    bool joinsOthers = false;
    /// Makes a blob the top of a wall, drawn up to this many cells above the wall's foot.
    int lift = 0;
    /// What the layer shows below a lifted top, from the foot upward. The last sprite repeats.
    std::vector<Sprite> face;
    /// Fields of the file that this version does not know.
    std::string unknown;

    bool operator==(const ArtLayer&) const = default;
};

struct ThemeRecipe;

/// How tiles and entities look. Swapping it changes no level.
struct Theme {
    static constexpr std::size_t mostLayers = 4;

    std::string name;
    /// The bytes of a PNG file.
    std::string sheet;
    Color background;
    /// Layers by tile name, bottom first.
    std::map<std::string, std::vector<ArtLayer>, std::less<>> tiles;
    /// Animation frames by `kind/type`, or by `kind` for all the rest.
    std::map<std::string, std::vector<Sprite>, std::less<>> entities;
    /// The frames that a tile's sprite runs through.
    std::map<Sprite, std::vector<Sprite>> animations;
    /// The sheet's file, beside the theme's own.
    std::string sheetName = "sheet.png";
    /// Where a designer's own sheet went into it: what its sheet and tiles were put together from.
    std::shared_ptr<const ThemeRecipe> recipe;
    std::string unknown;

    bool operator==(const Theme& other) const;
};

} // namespace mattock
