#pragma once

#include "model/art/theme.h"
#include "model/grid/geometry.h"

#include <limits>
#include <optional>

namespace mattock {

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
    /// 13 sprites: a block of 3×3 in reading order, and then the inner corners, which are open to the top
    /// left,
    /// top right, bottom left and bottom right.
    Block,
};
inline constexpr EnumNames<PickForm, 7> pickFormNames{
    {"variants", "frames", "door", "quarters", "corners", "blob", "block"}};

/// How many sprites a form takes; nothing if any number will do.
std::optional<int> slotCount(PickForm form);

/// Cells of a designer's sheet, by column and row. A place that has not been filled is empty.
using PickedCells = std::vector<std::optional<Point>>;

struct TilePick {
    PickForm form = PickForm::Variants;
    PickedCells cells;
    /// The name of the sheet that they are in.
    std::string sheet;

    bool operator==(const TilePick&) const = default;
    bool empty() const;
};

/// The sprites that a designer pointed at, laid over a theme that supplies all the rest.
struct ThemeRecipe {
    /// It gives the name, the sheets and the props too, and has no recipe itself.
    Theme base;
    std::map<std::string, TilePick, std::less<>> tiles;
    /// The front face under the walls' own sprites, from the foot upward, and how many cells high it is.
    TilePick face;
    int faceHeight = 1;
    /// Frames, by the keys of `Theme::entities`.
    std::map<std::string, TilePick, std::less<>> entities;

    bool operator==(const ThemeRecipe&) const = default;

    bool hasPicks() const;
};

/// The filled slot that `distance` puts nearest.
template <class Distance>
std::optional<Point> nearestSlot(const PickedCells& cells, Distance distance)
{
    std::optional<Point> best;
    int least = std::numeric_limits<int>::max();
    for (unsigned slot = 0; slot < cells.size(); ++slot) {
        if (cells[slot] && distance(slot) < least) {
            least = distance(slot);
            best = cells[slot];
        }
    }
    return best;
}

/// The sprite of a 47-tile set for a cell whose joined neighbours are `mask`, or else the most similar one.
std::optional<Point> blobCellFor(const PickedCells& cells, unsigned mask);

} // namespace mattock
