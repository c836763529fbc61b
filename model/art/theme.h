#pragma once

#include "model/art/sheet.h"
#include "model/fields/color.h"
#include "model/text.h"

#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace mattock {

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

struct DerivedLayer {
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

    bool operator==(const DerivedLayer&) const = default;
};

struct ThemeRecipe;

/// What a theme's first sheet is called.
inline constexpr std::string_view mainSheetName = "main";

/// How tiles and entities look. Swapping it changes no level.
struct Theme {
    static constexpr std::size_t mostLayers = 4;

    std::string name;
    /// Pixels to a cell.
    int spriteSize = usualSpriteSize;
    /// The main sheet, then the designer's, and last any that was composed. The theme's sprites count these.
    std::vector<Sheet> sheets;
    Color background;
    /// Layers by tile name, bottom first.
    std::map<std::string, std::vector<DerivedLayer>, std::less<>> tiles;
    /// Animation frames by `kind/type`, or by `kind` for all the rest.
    std::map<std::string, std::vector<Sprite>, std::less<>> entities;
    /// The pictures of the designer's kinds that are props, by `kind` or `kind/facing`.
    std::map<std::string, Grid<Sprite>, std::less<>> props;
    /// The frames that a tile's sprite runs through, three a second.
    std::map<Sprite, std::vector<Sprite>> animations;
    /// Where a designer has pointed at sprites for its parts: what it was put together from.
    std::shared_ptr<const ThemeRecipe> recipe;
    std::string unknown;

    bool operator==(const Theme& other) const;

    /// Its place among `sheets`.
    std::optional<int> findSheet(std::string_view sought) const;
    /// `wanted`, numbered if one of its sheets has that name.
    std::string freeSheetName(const std::string& wanted) const;
    void forEachSprite(const std::function<void(Sprite)>& visit) const;
    /// Replaces each sprite that it names with what `change` makes of it. It leaves the recipe alone.
    void changeSprites(const std::function<Sprite(Sprite)>& change);
};

} // namespace mattock
