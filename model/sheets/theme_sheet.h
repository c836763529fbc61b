#pragma once

#include "model/art/cell_stacks.h"
#include "model/art/theme_recipe.h"

#include <QImage>

namespace mattock {

/// Throws a `Failure` that names the file if `png` is not a whole picture of a size that a sheet may have.
QImage decodeSheet(const std::string& png, const std::string& fileName);

inline QRgb* rowOf(QImage& image, int y)
{
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

inline const QRgb* rowOf(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QImage blankSprite(int side);

/// A square sprite at another size. Enlarging repeats pixels; reducing takes their mean.
QImage resizedSprite(const QImage& sprite, int side);

/// The pixels of a sheet, cut into its sprites.
class CutSheet {
public:
    CutSheet() = default;
    explicit CutSheet(Sheet sheet);

    const Sheet& sheet() const { return m_sheet; }
    /// Null for a collection, and for a sheet that is missing.
    const QImage& picture() const { return m_picture; }
    const SheetGrid& grid() const { return m_sheet.grid; }
    Size cells() const { return m_sheet.cells(); }

    /// Exactly as it was drawn. Blank for no cell, and for one that the sheet does not hold.
    QImage spriteAt(std::optional<Point> cell) const;
    /// What a sprite of this sheet adds to a cell, at `side` pixels. One that the sheet does not hold is
    /// hatched.
    QImage cellOf(const DrawnSprite& drawn, int side) const;

private:
    Sheet m_sheet;
    QImage m_picture;
};

/// Sprites of one size in reading order, as a PNG that depends on nothing else.
std::string pngOfSprites(const std::vector<QImage>& sprites, int columns);

} // namespace mattock
