#include "model/exchange/reading/tileset_sheets.h"

#include "model/collections.h"
#include "model/disk/files.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/sheet_json.h"
#include "model/files/bytes/png.h"
#include "model/sheets/theme_sheet.h"

#include <QFileInfo>
#include <QImageReader>

#include <fmt/format.h>

namespace mattock {

namespace {

std::string pngNameFor(const std::string& path)
{
    return QFileInfo{QString::fromStdString(path)}.completeBaseName().toStdString() + ".png";
}

void requireSheetSize(Size size, const std::string& path)
{
    if (std::max(size.width, size.height) > limits::sheetSide) {
        throw Failure{"bad-sheet", fmt::format("{} is {}×{} pixels, but a sheet may have at most {} a side",
                                               path, size.width, size.height, limits::sheetSide)};
    }
}

/// Left alone, the resolution could be that of the screen, and the same picture would give other bytes.
std::string steadyPng(QImage picture)
{
    constexpr int dotsPerMetre = 2835;
    picture.setDotsPerMeterX(dotsPerMetre);
    picture.setDotsPerMeterY(dotsPerMetre);
    return encoded(picture);
}

std::optional<std::string> pngIn(const std::string& path)
{
    std::string bytes = readFile(QString::fromStdString(path));
    if (bytes.starts_with("\x89PNG")) {
        requireSheetSize(pixelSizeOf(bytes), path);
        const bool isSound = isWholePng(bytes) && !QImage::fromData(QByteArrayView{bytes}, "png").isNull();
        return isSound ? std::optional{std::move(bytes)} : std::nullopt;
    }
    QImageReader reader{QString::fromStdString(path)};
    reader.setDecideFormatFromContent(true);
    requireSheetSize({reader.size().width(), reader.size().height()}, path);
    const QImage picture = reader.read();
    return picture.isNull() ? std::nullopt : std::optional{steadyPng(picture)};
}

SheetImage standInImage(const std::string& path, Size size)
{
    if (std::min(size.width, size.height) < 1) {
        throw Failure{"bad-sheet", path + " cannot be read"};
    }
    requireSheetSize(size, path);
    QImage clear{size.width, size.height, QImage::Format_ARGB32};
    clear.fill(Qt::transparent);
    // It also keeps two stand-ins of one size from being taken for the same sheet.
    clear.setText("Description", "Stands in for " + QFileInfo{QString::fromStdString(path)}.fileName());
    return sheetImageOf(pngNameFor(path), steadyPng(std::move(clear)));
}

void requireSheetGrid(const SheetGrid& grid)
{
    const Size tile = grid.spriteSize();
    if (std::min(tile.width, tile.height) < SheetGrid::smallest
        || std::max(tile.width, tile.height) > limits::sheetSide) {
        throw Failure{"bad-sheet",
                      fmt::format("its tiles are {}×{} pixels, and must have {} to {} a side", tile.width,
                                  tile.height, SheetGrid::smallest, limits::sheetSide)};
    }
    if (std::min(grid.margin, grid.spacing) < 0 || std::max(grid.margin, grid.spacing) > SheetGrid::largest
        || !Rect::at({}).grown(limits::artOffset).contains(grid.offset)) {
        throw Failure{"bad-sheet", fmt::format("its margin, spacing and offset must be within {} pixels",
                                               limits::artOffset)};
    }
}

void addSheetAnimations(const ForeignTileset& tileset, Sheet& sheet)
{
    const auto isHeld = [&sheet](int number) { return number >= 0 && number < sheet.count(); };
    for (const auto& [number, frames] : tileset.animations) {
        for (const ForeignTileset::Frame frame : frames) {
            if (isHeld(number) && isHeld(frame.number)) {
                sheet.animations[sheet.cellOf(number)].push_back(
                    {sheet.cellOf(frame.number), std::clamp(frame.milliseconds, 0, limits::statistic)});
            }
        }
    }
}

} // namespace

SheetImage TilesetSheets::imageFor(const TilesetPicture& picture, const MapSource& source, FoundSheet& found)
{
    const std::string& path = picture.path;
    const bool isThere = source.has(path, "the image");
    if (!m_images.contains(path)) {
        m_images.emplace(path, sheetImageOf(pngNameFor(path), isThere ? pngIn(path) : std::nullopt));
    }
    const SheetImage& whole = m_images.at(path);
    if (!whole.isSound()) {
        if (isThere) {
            source.warn(
                fmt::format("the image {} is damaged, or of a format that Mattock cannot read", path));
        }
        found.hasStandIn = true;
        return standInImage(path, picture.part.empty() ? picture.stated : picture.part.size());
    }
    const Rect part = picture.part.intersected(Rect::at({}, whole.size));
    if (part.empty() || part.size() == whole.size) {
        return whole;
    }
    return sheetImageOf(
        whole.file, steadyPng(decodeSheet(*whole.png, path).copy(part.x, part.y, part.width, part.height)));
}

FoundSheet TilesetSheets::sheetFor(const ForeignTileset& tileset, const MapSource& source)
{
    FoundSheet found{.sheet = {.name = trimmed(tileset.name).empty() ? "tileset" : tileset.name,
                               .grid = tileset.grid,
                               .transparent = tileset.transparent},
                     .origin = tileset.origin};
    Sheet& sheet = found.sheet;
    if (!tileset.collection.empty() || sheet.grid.tile == Size{sheet.grid.size, sheet.grid.size}) {
        sheet.grid.tile.reset();
    }
    requireSheetGrid(sheet.grid);
    for (const auto& [number, picture] : tileset.collection) {
        if (number >= 0 && number < Sprite::side * Sprite::side) {
            sheet.collection[number] = imageFor(picture, source, found);
        }
    }
    if (sheet.collection.empty()) {
        sheet.image = imageFor(tileset.picture, source, found);
        sheet.expected = sheet.image.size;
    }
    addSheetAnimations(tileset, sheet);
    return found;
}

} // namespace mattock
