#pragma once

#include "model/grid/side.h"
#include "model/map/depth_range.h"
#include "model/map/map_art.h"

namespace mattock {

/// What one cell of a rule's pattern asks of the level. Off the map lies void.
struct PatternCell {
    enum class Test : std::uint8_t { Anything, Tile, Walkable };

    Test test = Test::Anything;
    /// The name, for `Test::Tile`.
    std::string tile;
    /// It asks for the opposite.
    bool isNegated = false;

    bool operator==(const PatternCell&) const = default;
};

/// In which other orientations a rule is tried. What it puts turns with the pattern.
enum class RuleTurns : std::uint8_t { None, Mirror, All };
inline constexpr EnumNames<RuleTurns, 3> ruleTurnsNames{{"none", "mirror", "all"}};

enum class RuleArea : std::uint8_t { Anywhere, Rooms, Corridors };
inline constexpr EnumNames<RuleArea, 3> ruleAreaNames{{"anywhere", "rooms", "corridors"}};

/// One thing that a rule may put: sprites, or else a prop or another entity.
struct DressingChoice {
    int weight = 10;
    /// They count their sheets in `Dressing::sheets`.
    Grid<Sprite> sprites;
    std::string kind;
    std::string type;
    std::optional<Side> facing;
    UnknownFields unknown;

    bool operator==(const DressingChoice&) const = default;
};

/// Wherever the tiles are as its pattern says, it may put one of its choices.
struct DressingRule {
    static constexpr int largestPattern = 9;

    std::string name;
    bool isOn = true;
    Grid<PatternCell> pattern;
    /// The cell of the pattern on which the top left of a choice goes.
    Point at;
    RuleTurns turns = RuleTurns::None;
    /// In percent, for each place that suits.
    int chance = 100;
    /// The fewest cells between two places that it dresses.
    int spacing = 0;
    RuleArea area = RuleArea::Anywhere;
    /// Those that the room must have or lack, as in the parameter `tags`.
    std::string tags;
    DepthRange depths;
    /// The art layer that its sprites go in. There they never cover those of an earlier rule.
    std::string layer = "dressing";
    ArtPlace place = ArtPlace::Over;
    std::vector<DressingChoice> choices;
    UnknownFields unknown;

    bool operator==(const DressingRule&) const = default;
};

/// Rules that make generated levels look hand-dressed. A preset names it in its parameter `dressing`.
struct Dressing {
    std::string name;
    std::vector<SheetName> sheets;
    /// The first has the first pick of the places.
    std::vector<DressingRule> rules;
    UnknownFields unknown;

    bool operator==(const Dressing&) const = default;
};

inline constexpr std::string_view dressingParameter = "dressing";

} // namespace mattock
