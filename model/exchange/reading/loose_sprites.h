#pragma once

#include "model/exchange/reading/found_art.h"

#include <QImage>
#include <QTransform>

#include <span>

namespace mattock {

/// A sprite that may lie anywhere: a tile object, or one of the tiles that LDtk stacks in a cell.
struct LooseSprite {
    Sprite sprite;
    /// What it is stretched over, once flipped.
    QRectF box;
    /// From there to the map's pixels.
    QTransform toMap;
    double opacity = 1;
    /// It is a picture and no tile, and so is cut up along the cells.
    bool isPicture = false;

    /// The cells that it touches, as far as they are within `bounds`.
    Rect cellsIn(Rect bounds, int side) const;
};

/// Sprites that share their distance from the grid and their opacity, at most one to a cell.
struct SpriteLayer {
    Point offset;
    double opacity = 1;
    Grid<Sprite> cells;
};

struct SortedSprites {
    /// Bottom first.
    std::vector<SpriteLayer> layers;
    /// Those that no layer can hold. They belong on top, in this order.
    std::vector<LooseSprite> rest;
};

/// Sorts sprites, bottom first, into few layers that give the same picture on a map of `size` cells.
SortedSprites sortIntoLayers(std::span<const LooseSprite> sprites, const FoundArt& art, Size size);

/// The picture that the sprites give in some cells of the map.
QImage pictureOfSprites(std::span<const LooseSprite> sprites, const FoundArt& art, Rect cells);

} // namespace mattock
