#include "model/sheets/wall_sets.h"

#include <bit>

namespace mattock {

namespace {

constexpr int halfSprite = spritePixels / 2;
/// One step towards each quarter of a cell, in the order of a corner set's bits.
constexpr std::array<Point, 4> quarters{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

bool joins(unsigned mask, Point step)
{
    return ((mask >> (std::ranges::find(eightSteps, step) - eightSteps.begin())) & 1U) != 0;
}

void copyQuarter(const QImage& from, Point fromQuarter, QImage& to, Point toQuarter)
{
    const auto cornerOf = [](Point quarter) {
        return QPoint{quarter.x > 0 ? halfSprite : 0, quarter.y > 0 ? halfSprite : 0};
    };
    for (const Point pixel : Rect{0, 0, halfSprite, halfSprite}) {
        const QPoint offset{pixel.x, pixel.y};
        to.setPixel(cornerOf(toQuarter) + offset, from.pixel(cornerOf(fromQuarter) + offset));
    }
}

/// The filled slot that `distance` puts nearest.
template <class Distance>
std::optional<Point> nearest(const PickedCells& cells, Distance distance)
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

QImage fromQuarters(const CutSheet& sheet, const PickedCells& cells, unsigned mask)
{
    constexpr std::size_t lone = 0;
    constexpr std::size_t innerCorners = 1;
    constexpr std::size_t island = 2;
    if (mask == 0 && cells[lone]) {
        return sheet.spriteAt(cells[lone]);
    }
    QImage sprite = blankSprite();
    for (const Point quarter : quarters) {
        const bool across = joins(mask, {quarter.x, 0});
        const bool along = joins(mask, {0, quarter.y});
        // An open side takes its quarter from the rim of the island, and a joined one from the middle.
        const std::size_t column = (quarter.x > 0) != across ? 1 : 0;
        const std::size_t row = (quarter.y > 0) != along ? 1 : 0;
        const bool isInner = across && along && !joins(mask, quarter) && cells[innerCorners];
        copyQuarter(sheet.spriteAt(cells[isInner ? innerCorners : island + (2 * row) + column]), quarter,
                    sprite, quarter);
    }
    return sprite;
}

/// Each quarter of the cell is the opposite quarter of the sprite that lies on that corner of the grid.
QImage fromCorners(const CutSheet& sheet, const PickedCells& cells, unsigned mask, bool filled)
{
    QImage sprite = blankSprite();
    for (const Point quarter : quarters) {
        unsigned wanted = 0;
        for (std::size_t bit = 0; bit < quarters.size(); ++bit) {
            const Point step{(quarter.x + quarters[bit].x) / 2, (quarter.y + quarters[bit].y) / 2};
            const bool likeThisCell = step == Point{} || joins(mask, step);
            wanted |= likeThisCell == filled ? 1U << bit : 0U;
        }
        const auto cell = nearest(cells, [wanted](unsigned slot) { return std::popcount(slot ^ wanted); });
        copyQuarter(sheet.spriteAt(cell), quarter * -1, sprite, quarter);
    }
    return sprite;
}

QImage fromBlob(const CutSheet& sheet, const PickedCells& cells, unsigned mask)
{
    // A wrong edge shows more than all four corners do.
    constexpr unsigned edges = 0b01010101;
    return sheet.spriteAt(nearest(cells, [mask](unsigned slot) {
        const unsigned different = blobMasks().at(slot) ^ mask;
        return std::popcount(different) + (4 * std::popcount(different & edges));
    }));
}

} // namespace

QImage spriteFromSet(const CutSheet& sheet, const TilePick& set, unsigned mask)
{
    if (set.form == PickForm::Quarters) {
        return fromQuarters(sheet, set.cells, mask);
    }
    return set.form == PickForm::Corners ? fromCorners(sheet, set.cells, mask, true)
                                         : fromBlob(sheet, set.cells, mask);
}

QImage overhangOfCornerSet(const CutSheet& sheet, const TilePick& set, unsigned mask)
{
    constexpr unsigned allGround = 0xff;
    const QImage ground = set.cells.front() ? fromCorners(sheet, set.cells, allGround, false) : blankSprite();
    QImage sprite = fromCorners(sheet, set.cells, mask, false);
    for (const Point pixel : Rect{0, 0, spritePixels, spritePixels}) {
        const Point quarter{pixel.x < halfSprite ? -1 : 1, pixel.y < halfSprite ? -1 : 1};
        if (joins(mask, quarter) || sprite.pixel(pixel.x, pixel.y) == ground.pixel(pixel.x, pixel.y)) {
            sprite.setPixel(pixel.x, pixel.y, 0);
        }
    }
    return sprite;
}

} // namespace mattock
