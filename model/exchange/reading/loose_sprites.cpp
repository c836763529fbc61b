#include "model/exchange/reading/loose_sprites.h"

#include "model/collections.h"
#include "model/limits.h"
#include "model/sheets/theme_sheet.h"

#include <QPainter>

#include <cmath>

namespace mattock {

namespace {

/// A sprite as a layer would hold it.
struct SeatedSprite {
    Sprite sprite;
    Point cell;
    Point offset;
};

QTransform transformOf(Orientation turn)
{
    const Point across = turn.apply({1, 0}, {1, 1});
    const Point down = turn.apply({0, 1}, {1, 1});
    return {1.0 * across.x, 1.0 * across.y, 1.0 * down.x, 1.0 * down.y, 0, 0};
}

/// Nothing if it stretches, or turns by other than right angles.
std::optional<Orientation> orientationIn(const QTransform& transform)
{
    for (const Orientation turn : allOrientations) {
        const QTransform exact = transformOf(turn);
        if (std::abs(exact.m11() - transform.m11()) + std::abs(exact.m12() - transform.m12())
                + std::abs(exact.m21() - transform.m21()) + std::abs(exact.m22() - transform.m22())
            < 1e-6) {
            return turn;
        }
    }
    return std::nullopt;
}

/// The sprite must touch the map.
std::optional<SeatedSprite> seated(const LooseSprite& loose, const FoundArt& art, Size size)
{
    const Sheet& sheet = art.sheets[loose.sprite.sheet()].sheet;
    const Size own = loose.sprite.turn().apply(
        sheet.sourceOf(loose.sprite.cell()).value_or(Sheet::Source{}).pixels.size());
    const std::optional<Orientation> turn = orientationIn(loose.toMap);
    if (loose.isPicture || !turn || loose.box.size() != QSizeF{QSize{own.width, own.height}}) {
        return std::nullopt;
    }
    const int side = art.spriteSize;
    const QPoint foot = loose.toMap.mapRect(loose.box).bottomLeft().toPoint();
    const Point corner = Point{foot.x(), foot.y() - side} - sheet.grid.offset;
    // Tiled moves its whole picture to make room for an offset to the left or up.
    const auto cellAt = [side](int pixels, int cells) { return std::clamp(pixels / side, 0, cells - 1); };
    const Point cell{cellAt(corner.x, size.width), cellAt(corner.y, size.height)};
    const Point offset = corner - (cell * side);
    return kingLength(offset) <= limits::artOffset
               ? std::optional{SeatedSprite{loose.sprite.turned(*turn), cell, offset}}
               : std::nullopt;
}

/// Each offset and opacity takes a layer, in every level that has the piece. So many are worth that.
bool haveFewStyles(std::span<const LooseSprite> sprites, const FoundArt& art, Size size)
{
    constexpr std::size_t mostStyles = 8;
    std::set<std::pair<Point, double>> styles;
    for (const LooseSprite& loose : sprites) {
        if (const std::optional<SeatedSprite> seat = seated(loose, art, size)) {
            styles.emplace(seat->offset, loose.opacity);
        }
    }
    return styles.size() <= mostStyles;
}

} // namespace

Rect LooseSprite::cellsIn(Rect bounds, int side) const
{
    const QRectF pixels = toMap.mapRect(box).intersected(
        QRect{bounds.x * side, bounds.y * side, bounds.width * side, bounds.height * side});
    const QRect whole = pixels.isEmpty() ? QRect{} : pixels.toAlignedRect();
    return Rect{whole.x(), whole.y(), whole.width(), whole.height()}.inBlocksOf(side).intersected(bounds);
}

// A sprite goes into the lowest layer of its style that lies above all that it touches. What lies on one that
// no layer can hold has to go with that.
SortedSprites sortIntoLayers(std::span<const LooseSprite> sprites, const FoundArt& art, Size size)
{
    constexpr int mostLayers = 32;
    const bool keepsStyles = haveFewStyles(sprites, art, size);
    SortedSprites sorted;
    Grid<int> lowestFree{size};
    for (const LooseSprite& loose : sprites) {
        const std::optional<SeatedSprite> seat = seated(loose, art, size);
        const Rect touched =
            loose.cellsIn(lowestFree.bounds(), art.spriteSize).united(seat ? Rect::at(seat->cell) : Rect{});
        int place = 0;
        for (const Point cell : touched) {
            place = std::max(place, lowestFree[cell]);
        }
        const bool isHeld = seat && (keepsStyles || (seat->offset == Point{} && loose.opacity == 1));
        while (seat && place < countOf(sorted.layers)
               && (sorted.layers[place].offset != seat->offset
                   || sorted.layers[place].opacity != loose.opacity)) {
            ++place;
        }
        if (!seat || !isHeld || place >= mostLayers) {
            sorted.rest.push_back(loose);
            lowestFree.fill(touched, mostLayers);
            continue;
        }
        if (place == countOf(sorted.layers)) {
            sorted.layers.push_back({seat->offset, loose.opacity, Grid<Sprite>{size}});
        }
        sorted.layers[place].cells[seat->cell] = seat->sprite;
        lowestFree.fill(touched, place + 1);
    }
    return sorted;
}

QImage pictureOfSprites(std::span<const LooseSprite> sprites, const FoundArt& art, Rect cells)
{
    const int side = art.spriteSize;
    QImage picture{cells.width * side, cells.height * side, QImage::Format_ARGB32};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    std::map<int, CutSheet> sheets;
    for (const LooseSprite& loose : sprites) {
        const int sheet = loose.sprite.sheet();
        const QImage upright =
            sheets.try_emplace(sheet, art.sheets[sheet].sheet).first->second.spriteAt(loose.sprite.cell());
        painter.setTransform(loose.toMap * QTransform::fromTranslate(-cells.x * side, -cells.y * side));
        painter.setOpacity(loose.opacity);
        painter.drawImage(loose.box, upright.transformed(transformOf(loose.sprite.turn())));
    }
    painter.end();
    return picture;
}

} // namespace mattock
