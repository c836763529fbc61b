#pragma once

#include "model/art/theme.h"
#include "model/grid/geometry.h"

#include <optional>

namespace mattock {

/// How a designer's sheet is cut into sprites, in pixels.
struct SheetGrid {
    static constexpr int smallest = 4;
    static constexpr int largest = 256;

    int size = spritePixels;
    int margin = 0;
    int spacing = 0;

    bool operator==(const SheetGrid&) const = default;

    /// The columns and rows that fit in a picture.
    Size cellsIn(Size pixels) const;
    Rect pixelsOf(Point cell) const;
};

/// What the sprites that were pointed at for a tile stand for.
enum class PickForm {
    /// Any number, of which each cell shows one.
    Variants,
    /// Any number, shown in turn.
    Frames,
    /// The cases of `ArtRule::Door`.
    Door,
    /// A block of 2×3 sprites that is cut into quarters: a lone one, the four inner corners, and a 2×2
    /// island.
    Quarters,
    /// 16 sprites by which of their corners are filled: 1 top right, 2 bottom right, 4 bottom left, 8 top
    /// left.
    Corners,
    /// The cases of `ArtRule::Blob`.
    Blob,
};
inline constexpr EnumNames<PickForm, 6> pickFormNames{
    {"variants", "frames", "door", "quarters", "corners", "blob"}};

/// How many sprites a form takes; nothing if any number will do.
std::optional<int> slotCount(PickForm form);

/// Cells of a designer's sheet, by column and row. A place that has not been filled is empty.
using PickedCells = std::vector<std::optional<Point>>;

struct TilePick {
    PickForm form = PickForm::Variants;
    PickedCells cells;

    bool operator==(const TilePick&) const = default;
    bool empty() const;
};

/// A designer's own sheet and the sprites that they pointed at, laid over a theme that supplies all the rest.
struct ThemeRecipe {
    /// It gives the name and the background too, and has no recipe itself.
    Theme base;
    std::string sheetName;
    /// The bytes of a PNG file.
    std::string sheet;
    SheetGrid grid;
    std::map<std::string, TilePick, std::less<>> tiles;
    /// The front face under the walls' own sprites, from the foot upward, and how many cells high it is.
    PickedCells face;
    int faceHeight = 1;
    /// Frames, by the keys of `Theme::entities`.
    std::map<std::string, PickedCells, std::less<>> entities;
    std::string unknown;

    bool operator==(const ThemeRecipe&) const = default;
};

} // namespace mattock
