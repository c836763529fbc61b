#include "model/exchange/tiled/tiled_drawn_tiles.h"

#include "model/exchange/writing/writers.h"
#include "model/files/art/sheet_json.h"
#include "model/pixels/dye.h"

#include <QPainter>

namespace mattock {

namespace {

void setImage(TiledPart& part, const SheetImage& image)
{
    part.set("image", image.file).set("imagewidth", image.size.width).set("imageheight", image.size.height);
}

/// Those that have a picture or an animation of their own, by their numbers.
std::map<int, TiledPart> describedTilesOf(const Sheet& sheet)
{
    std::map<int, TiledPart> tiles;
    const auto tileFor = [&tiles](int number) -> TiledPart& {
        const auto [entry, isNew] = tiles.try_emplace(number, TiledPart{"tile"});
        return isNew ? entry->second.set("id", number) : entry->second;
    };
    for (const auto& [number, image] : sheet.collection) {
        setImage(tileFor(number), image);
    }
    for (const auto& [cell, frames] : sheet.animations) {
        TiledPart& animation = tileFor(sheet.numberOf(cell)).add("animation");
        for (const AnimationFrame& frame : frames) {
            animation.add("frame")
                .set("tileid", sheet.numberOf(frame.cell))
                .set("duration", frame.milliseconds);
        }
    }
    return tiles;
}

} // namespace

TiledPart& addTileset(TiledPart& map, const Sheet& sheet, int firstNumber)
{
    const bool isCollection = !sheet.collection.empty();
    Size tile = isCollection ? Size{} : sheet.grid.spriteSize();
    for (const auto& [number, image] : sheet.collection) {
        tile = {std::max(tile.width, image.size.width), std::max(tile.height, image.size.height)};
    }
    TiledPart& tileset = map.add("tileset");
    tileset.set("firstgid", firstNumber)
        .set("name", sheet.name)
        .set("tilewidth", tile.width)
        .set("tileheight", tile.height)
        .set("spacing", sheet.grid.spacing)
        .set("margin", sheet.grid.margin)
        .set("tilecount", isCollection ? countOf(sheet.collection) : sheet.count())
        .set("columns", isCollection ? 0 : sheet.grid.cellsIn(sheet.image.size).width);
    if (!isCollection) {
        setImage(tileset, sheet.image);
    }
    if (sheet.transparent && !isCollection) {
        tileset.set("transparentcolor", *sheet.transparent);
    }
    if (const Point offset = sheet.grid.offset; offset != Point{}) {
        tileset.add("tileoffset").set("x", offset.x).set("y", offset.y);
    }
    for (auto& [number, described] : describedTilesOf(sheet)) {
        tileset.children.push_back(std::move(described));
    }
    return tileset;
}

std::uint32_t DrawnTiles::add(QImage picture)
{
    m_pictures.push_back(std::move(picture));
    return static_cast<std::uint32_t>(m_firstNumber + countOf(m_pictures) - 1);
}

int DrawnTiles::addTo(TiledPart& map, const std::string& name, WrittenMap& written) const
{
    if (m_pictures.empty()) {
        return m_firstNumber;
    }
    // A graphics card takes a square picture sooner than a long one.
    int columns = 1;
    while (columns * columns < countOf(m_pictures)) {
        ++columns;
    }
    const std::string png = pngOfSprites(m_pictures, columns);
    const Sheet sheet =
        sheetOf(name, sheetImageOf(addPicture(written, name, png), png), {m_pictures.front().width()});
    addTileset(map, sheet, m_firstNumber);
    return m_firstNumber + sheet.count();
}

QImage dyedSprite(const QImage& sprite, Color tint)
{
    // The renderer's are multiplied too, so both round alike.
    QImage picture = sprite.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (const Point at : Rect{0, 0, picture.width(), picture.height()}) {
        QRgb& pixel = rowOf(picture, at.y)[at.x];
        pixel = dyed(pixel, tint);
    }
    return picture.convertToFormat(QImage::Format_ARGB32);
}

QImage flattenedCell(MapSheets& sheets, std::span<const DrawnSprite> stack, Color background)
{
    QImage picture{sheets.side(), sheets.side(), QImage::Format_RGB32};
    picture.fill(qRgb(background.red, background.green, background.blue));
    QPainter painter{&picture};
    for (const DrawnSprite& drawn : stack) {
        painter.drawImage(0, 0, sheets.pictureOf(drawn));
    }
    painter.end();
    return picture;
}

} // namespace mattock
