#pragma once

#include "widgets/dressing/dressing_session.h"

#include <QIcon>

namespace mattock {

/// What a choice looks like, and the cells that it then covers, counted from the one that it is put on.
struct ChoicePicture {
    QImage image;
    Rect cells{0, 0, 1, 1};
};

/// Draws the parts of rules in the theme of a session's preset. Equal ones draw alike.
class RulePictures {
public:
    RulePictures() = default;
    explicit RulePictures(const DressingSession& session);
    /// For patterns alone. Without a preset, it takes the default theme.
    RulePictures(const Document& document, const Preset* preset);

    bool operator==(const RulePictures&) const = default;

    int spriteSize() const { return m_art->theme().spriteSize; }
    const TileSet& tiles() const { return m_content->tiles; }
    /// The tiles that a pattern names, joined up as in a level. It is clear where anything will do.
    QImage tilesOf(const Grid<PatternCell>& pattern) const;
    /// As `rule` puts it where the pattern lies as drawn.
    ChoicePicture pictureOf(const DressingChoice& choice, const DressingRule& rule = {}) const;

    /// These fit a square of `side` units of the screen whose pixels `ratio` gives.
    QPixmap iconOf(const Grid<PatternCell>& pattern, int side, double ratio) const;
    QPixmap iconOf(const DressingRule& rule, int side, double ratio) const;
    QPixmap iconOf(const DressingChoice& choice, int side, double ratio) const;

    /// "Not wall".
    QString titleOf(const PatternCell& cell) const;
    /// "Barrel", or "2×1 sprites of crypt".
    QString titleOf(const DressingChoice& choice) const;

private:
    /// The tile that stands for what a cell asks or forbids.
    std::optional<TileId> tileOf(const PatternCell& cell) const;

    std::shared_ptr<const ThemeArt> m_art;
    std::shared_ptr<const Content> m_content;
    std::vector<SheetName> m_sheets;
};

/// Draws `pattern` over all of `area`, given its `tilesOf`, with a sign on each cell that needs one.
void drawPattern(QPainter& painter, const QRectF& area, const Grid<PatternCell>& pattern,
                 const QImage& tiles);
/// Enlarging keeps its pixels sharp, and reducing takes their mean.
void drawPixelArt(QPainter& painter, const QRectF& area, const QImage& image);
/// An icon that a selected row shows as it is.
QIcon untinted(const QPixmap& picture);
/// Where `cells` lie, given where the cell at 0,0 does.
QRectF areaOfCells(const QRectF& origin, Rect cells);

} // namespace mattock
