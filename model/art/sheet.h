#pragma once

#include "model/fields/color.h"
#include "model/map/sprite.h"
#include "model/unknown_fields.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mattock {

/// Of a theme that says no other, and of Mattock's own icons.
constexpr int usualSpriteSize = 16;

/// How a sheet is cut into sprites, in pixels.
struct SheetGrid {
    /// Themes of format version 1 go down to this.
    static constexpr int smallest = 4;
    static constexpr int largest = 256;

    /// What one cell of a map measures.
    int size = usualSpriteSize;
    int margin = 0;
    int spacing = 0;
    /// Of a sprite, where that is not one cell. As in Tiled, it stands on its cell's bottom left corner.
    std::optional<Size> tile;
    /// How far each sprite is drawn from its place.
    Point offset;

    bool operator==(const SheetGrid&) const = default;

    Size spriteSize() const { return tile.value_or(Size{size, size}); }
    /// The columns and rows that fit in a picture.
    Size cellsIn(Size pixels) const;
    Rect pixelsOf(Point cell) const;
};

/// A PNG file beside a theme's own.
struct SheetImage {
    std::string file;
    /// Null if the file is missing.
    std::shared_ptr<const std::string> png;
    /// Nothing by nothing unless it is a whole picture of a size that Mattock reads.
    Size size;

    bool operator==(const SheetImage& other) const;

    bool isSound() const { return size.area() > 0; }
};

struct AnimationFrame {
    Point cell;
    int milliseconds = 0;

    bool operator==(const AnimationFrame&) const = default;
};

/// Sprites as their designer drew and numbered them.
struct Sheet {
    /// No other sheet of its theme has it.
    std::string name;
    SheetImage image;
    SheetGrid grid;
    /// What the image measured when the designer last said that it was right.
    Size expected;
    /// In place of `image`, a picture for each sprite, by its number.
    std::map<int, SheetImage> collection;
    /// The colour that stands for clear.
    std::optional<Color> transparent;
    /// What each of these cells shows in turn, wherever it is used.
    std::map<Point, std::vector<AnimationFrame>> animations;
    UnknownFields unknown;
    /// Mattock put it together from the theme's other sheets. It is not stored, and nothing is painted from
    /// it.
    bool isComposed = false;

    bool operator==(const Sheet&) const = default;

    /// The columns and rows by which sprites name its cells. They are the image's, unless that has too many.
    Size cells() const;
    /// One more than the highest number.
    int count() const;
    /// Numbers count from 0 in reading order, as Tiled's and LDtk's do.
    Point cellOf(int number) const;
    int numberOf(Point cell) const;

    struct Source {
        const SheetImage* image = nullptr;
        Rect pixels;
    };
    /// Nothing if the picture is missing, or does not reach that far.
    std::optional<Source> sourceOf(Point cell) const;
    /// Whether each sprite covers exactly its cell.
    bool fitsCells() const;
    /// `image`, or else those of the collection.
    std::vector<const SheetImage*> images() const;
};

} // namespace mattock
