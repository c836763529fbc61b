#include "model/sheets/wall_sets.h"

#include "model/art/wall_block.h"

#include <bit>

namespace mattock {

namespace {

/// One step towards each quarter of a cell, in the order of a corner set's bits.
constexpr std::array<Point, 4> quarters{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// Of a sprite of odd size, the quarters to the right and below have the middle.
void copyQuarter(const QImage& from, Point fromQuarter, QImage& to, Point toQuarter)
{
    const int side = to.width();
    const Size size{toQuarter.x > 0 ? side - (side / 2) : side / 2,
                    toQuarter.y > 0 ? side - (side / 2) : side / 2};
    const auto cornerOf = [&](Point quarter) {
        return Point{quarter.x > 0 ? side - size.width : 0, quarter.y > 0 ? side - size.height : 0};
    };
    const QImage part = from.copy(cornerOf(fromQuarter).x, cornerOf(fromQuarter).y, size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        std::copy_n(rowOf(part, y), size.width, &rowOf(to, cornerOf(toQuarter).y + y)[cornerOf(toQuarter).x]);
    }
}

QImage fromQuarters(const CutSheet& sheet, const PickedCells& cells, unsigned mask)
{
    constexpr std::size_t lone = 0;
    constexpr std::size_t innerCorners = 1;
    constexpr std::size_t island = 2;
    if (mask == 0 && cells[lone]) {
        return sheet.spriteAt(cells[lone]);
    }
    QImage sprite = blankSprite(sheet.grid().size);
    for (const Point quarter : quarters) {
        const bool across = joinsTowards(mask, {quarter.x, 0});
        const bool along = joinsTowards(mask, {0, quarter.y});
        // An open side takes its quarter from the rim of the island, and a joined one from the middle.
        const std::size_t column = (quarter.x > 0) != across ? 1 : 0;
        const std::size_t row = (quarter.y > 0) != along ? 1 : 0;
        const bool isInner = across && along && !joinsTowards(mask, quarter) && cells[innerCorners];
        copyQuarter(sheet.spriteAt(cells[isInner ? innerCorners : island + (2 * row) + column]), quarter,
                    sprite, quarter);
    }
    return sprite;
}

QImage fromBlock(const CutSheet& sheet, const PickedCells& cells, unsigned mask)
{
    QImage sprite = blankSprite(sheet.grid().size);
    for (const Point quarter : quarters) {
        copyQuarter(sheet.spriteAt(blockCellFor(cells, mask, quarter)), quarter, sprite, quarter);
    }
    return sprite;
}

/// Each quarter of the cell is the opposite quarter of the sprite that lies on that corner of the grid.
QImage fromCorners(const CutSheet& sheet, const PickedCells& cells, unsigned mask, bool filled)
{
    QImage sprite = blankSprite(sheet.grid().size);
    for (const Point quarter : quarters) {
        unsigned wanted = 0;
        for (std::size_t bit = 0; bit < quarters.size(); ++bit) {
            const Point step{(quarter.x + quarters[bit].x) / 2, (quarter.y + quarters[bit].y) / 2};
            const bool likeThisCell = step == Point{} || joinsTowards(mask, step);
            wanted |= likeThisCell == filled ? 1U << bit : 0U;
        }
        const auto cell =
            nearestSlot(cells, [wanted](unsigned slot) { return std::popcount(slot ^ wanted); });
        copyQuarter(sheet.spriteAt(cell), quarter * -1, sprite, quarter);
    }
    return sprite;
}

} // namespace

QImage spriteFromSet(const CutSheet& sheet, const TilePick& set, unsigned mask)
{
    if (set.form == PickForm::Block) {
        return fromBlock(sheet, set.cells, mask);
    }
    return set.form == PickForm::Corners ? fromCorners(sheet, set.cells, mask, true)
                                         : fromQuarters(sheet, set.cells, mask);
}

QImage overhangOfCornerSet(const CutSheet& sheet, const TilePick& set, unsigned mask)
{
    constexpr unsigned allGround = 0xff;
    const QImage ground =
        set.cells.front() ? fromCorners(sheet, set.cells, allGround, false) : blankSprite(sheet.grid().size);
    QImage sprite = fromCorners(sheet, set.cells, mask, false);
    for (const Point pixel : Rect{0, 0, sprite.width(), sprite.width()}) {
        const Point quarter{pixel.x < sprite.width() / 2 ? -1 : 1, pixel.y < sprite.width() / 2 ? -1 : 1};
        if (joinsTowards(mask, quarter) || sprite.pixel(pixel.x, pixel.y) == ground.pixel(pixel.x, pixel.y)) {
            sprite.setPixel(pixel.x, pixel.y, 0);
        }
    }
    return sprite;
}

} // namespace mattock
