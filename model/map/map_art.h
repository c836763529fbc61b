#pragma once

#include "model/fields/color.h"
#include "model/map/sprite.h"
#include "model/text.h"
#include "model/unknown_fields.h"

#include <optional>
#include <string>
#include <vector>

namespace mattock {

/// One sheet of one theme, which need not be the theme of the map that shows it.
struct SheetName {
    std::string theme;
    std::string sheet;

    bool operator==(const SheetName&) const = default;
};

/// The place of `sheet` in `sheets`, to which it is added if need be.
int enlistSheet(std::vector<SheetName>& sheets, const SheetName& sheet);

/// Under the derived art, over it, or above the entities too.
enum class ArtPlace : std::uint8_t { Under, Over, Above };
inline constexpr EnumNames<ArtPlace, 3> artPlaceNames{{"under", "over", "above"}};

inline constexpr Color noTint{255, 255, 255};

/// How a layer is drawn.
struct LayerStyle {
    ArtPlace place = ArtPlace::Over;
    bool isHidden = false;
    double opacity = 1;
    /// Multiplies its colours.
    Color tint = noTint;
    /// In the pixels of its sheets.
    Point offset;

    bool operator==(const LayerStyle&) const = default;
};

/// Sprites that were painted straight from a sheet.
struct ArtLayer {
    std::string name;
    LayerStyle style;
    /// Of the map's size. They count their sheets in `MapArt::sheets`.
    Grid<Sprite> cells;
    bool isLocked = false;
    /// It shows only where a joint stays shut, in the place of the wall beside that.
    bool isForShutJoints = false;
    UnknownFields unknown;

    bool operator==(const ArtLayer&) const = default;
};

/// All of a map's look that does not follow from its tiles. It changes no meaning.
struct MapArt {
    std::vector<SheetName> sheets;
    /// Bottom first, and so in the order of their places. No two share a name.
    std::vector<ArtLayer> layers;
    /// The cells that show no derived art. Empty if there are none.
    Mask hidesDerived;
    /// The themes that parts of a level have in place of its own.
    std::vector<std::string> themes;
    /// Counts `themes` from 1, with 0 for the level's own. Empty if there are none.
    Grid<std::uint8_t> themeCells;
    /// Shuffles the derived art, in place of the level's seed.
    std::optional<std::uint64_t> seed;
    UnknownFields unknown;

    bool operator==(const MapArt&) const = default;

    /// Whether it has layers, or hides derived art.
    bool isPainted() const { return !layers.empty() || !hidesDerived.empty(); }
    bool hidesDerivedAt(Point cell) const { return hidesDerived.valueOr(cell, false); }
    bool hidesAllDerived() const;

    /// The sprites turn with their cells.
    MapArt oriented(Orientation orientation) const;
    /// What hides all derived art goes on doing so.
    MapArt cropped(Rect area) const;
};

} // namespace mattock
