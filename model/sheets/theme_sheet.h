#pragma once

#include "model/art/theme_recipe.h"

#include <QImage>

namespace mattock {

/// Throws a `Failure` that names the file if `png` is not a whole picture of a size that a sheet may have.
QImage decodeSheet(const std::string& png, const std::string& fileName);

QImage blankSprite();

/// A designer's sheet, cut into sprites of Mattock's size.
class CutSheet {
public:
    CutSheet(QImage picture, SheetGrid grid) : m_picture{std::move(picture)}, m_grid{grid} {}

    const QImage& picture() const { return m_picture; }
    const SheetGrid& grid() const { return m_grid; }
    Size cells() const { return m_grid.cellsIn({m_picture.width(), m_picture.height()}); }
    /// Blank for no cell, and for one that lies outside the sheet.
    QImage spriteAt(std::optional<Point> cell) const;

private:
    QImage m_picture;
    SheetGrid m_grid;
};

/// A theme's sheet with sprites added to its end, so that those already there keep their numbers.
std::string extendedSheet(const std::string& png, const std::vector<QImage>& added);

} // namespace mattock
