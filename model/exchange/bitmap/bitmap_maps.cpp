#include "model/exchange/reading/glossary.h"
#include "model/exchange/writing/writers.h"
#include "model/files/bytes/png.h"
#include "model/files/json/limit_checks.h"
#include "model/grid/rng.h"
#include "model/limits.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <fmt/core.h>

#include <deque>
#include <numeric>
#include <utility>

namespace mattock {

namespace {

constexpr Color enemyColor{255, 0, 0};
/// Mattock's own PNG notes its size under this key. While that holds, it is neither enlarged nor a sheet.
constexpr auto ownMark = "Mattock cells";

QString sizeOf(const QImage& image)
{
    return QStringLiteral("%1x%2").arg(image.width()).arg(image.height());
}

/// A BMP holds no text, so Mattock's own has a resolution that follows from its size and that nothing else
/// uses.
int ownResolutionOf(const QImage& image)
{
    constexpr int least = 4000;
    return least + Rng{0}.forkAt({image.width(), image.height()}).below(least / 4);
}

QImage decode(const MapSource& source)
{
    const std::string damaged = "the picture is damaged or cut short";
    if (source.bytes.starts_with("\x89PNG") && !isWholePng(source.bytes)) {
        source.fail(damaged);
    }
    QByteArray bytes = QByteArray::fromRawData(source.bytes.data(), source.bytes.size());
    QBuffer buffer{&bytes};
    QImageReader reader{&buffer};
    // An enlarged map may be wider than any map can be, until it has been reduced.
    constexpr std::int64_t mostPixels = std::int64_t{2} * limits::mapSide * limits::mapSide;
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > mostPixels) {
        checkMapSize({size.width(), size.height()}, source.file);
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        source.fail(damaged);
    }
    return image.convertToFormat(QImage::Format_ARGB32);
}

/// Snaps colours to the nearest that has a meaning.
class Palette {
public:
    explicit Palette(const MapSource& source) : m_glossary{source, "bitmap"}
    {
        for (const auto& [from, meaning] : m_glossary.rules().all()) {
            if (const auto color = Color::parse(from)) {
                m_colors.emplace_back(*color, meaning);
            }
        }
        m_colors.emplace_back(enemyColor, Meaning::of(kinds::monster));
        for (const TileId id : source.content.tiles.ids()) {
            m_colors.emplace_back(source.content.tiles[id].color, Meaning{id});
        }
    }

    /// Equal meanings have the same address.
    const Meaning* meaningAt(const QImage& image, Point pixel)
    {
        const QRgb rgb = reinterpret_cast<const QRgb*>(image.constScanLine(pixel.y))[pixel.x];
        const Meaning*& known = m_known[rgb];
        if (known == nullptr) {
            checkValueCount(m_known.size());
            const Meaning meaning = qAlpha(rgb) < 128 ? Meaning{} : settle(rgb, pixel);
            const auto same = std::ranges::find(m_meanings, meaning);
            known = same != m_meanings.end() ? &*same : &m_meanings.emplace_back(meaning);
        }
        return known;
    }

private:
    Meaning settle(QRgb rgb, Point pixel) const
    {
        const std::string name = QColor{rgb}.name().toStdString();
        return m_glossary.settle({.from = name,
                                  .label = "colour " + name,
                                  .place = fmt::format(" at pixel {},{}", pixel.x, pixel.y)},
                                 m_glossary.find(name, nearest(rgb)));
    }

    std::optional<Meaning> nearest(QRgb rgb) const
    {
        // Wide enough for a paint program's stock red, and narrow enough that grey is nobody's guess.
        constexpr int tolerance = 64;
        const auto distanceTo = [rgb](const auto& entry) {
            const Color color = entry.first;
            return squaredLength({color.red - qRed(rgb), color.green - qGreen(rgb)})
                   + squaredLength({color.blue - qBlue(rgb), 0});
        };
        const auto best = std::ranges::min_element(m_colors, {}, distanceTo);
        const Meaning& meaning = best->second;
        const bool isBasic = meaning.tile == TileId::Wall || meaning.tile == TileId::Floor;
        const int allowed = isBasic ? tolerance : tolerance / 4;
        return distanceTo(*best) <= allowed * allowed ? std::optional{meaning} : std::nullopt;
    }

    Glossary m_glossary;
    std::deque<Meaning> m_meanings;
    std::vector<std::pair<Color, Meaning>> m_colors;
    std::map<QRgb, const Meaning*> m_known;
};

/// The side of the largest squares that each have one meaning. Most pictures show within a few rows that
/// it is 1.
int blockSideOf(const QImage& image, Palette& palette)
{
    int side = std::gcd(image.width(), image.height());
    std::vector<const Meaning*> row(image.width());
    for (int y = 0; y < image.height() && side > 1; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Meaning* above = std::exchange(row[x], palette.meaningAt(image, {x, y}));
            side = x == 0 || row[x - 1] == row[x] ? side : std::gcd(side, x);
            side = above == row[x] ? side : std::gcd(side, y);
        }
    }
    return side;
}

bool isMadeOf(Size whole, Size part)
{
    return whole.width % part.width == 0 && whole.height % part.height == 0;
}

/// How many pixels make one cell. A chunk drawn in 2×2 blocks is not enlarged, so whole chunks stay whole.
int enlargementOf(const QImage& image, Palette& palette, const std::vector<Size>& chunkSizes)
{
    const int factor = blockSideOf(image, palette);
    const Size pixels{image.width(), image.height()};
    const bool isTiny = std::min(pixels.width, pixels.height) / factor < 3;
    const auto chunk =
        std::ranges::find_if(chunkSizes, [pixels](Size size) { return isMadeOf(pixels, size); });
    if (const Size part = chunk == chunkSizes.end() ? defaultChunkSize : *chunk;
        isMadeOf(pixels, part)
        && (isTiny || factor <= 4 || isMadeOf({pixels.width / factor, pixels.height / factor}, part))) {
        return std::gcd(factor, std::gcd(pixels.width / part.width, pixels.height / part.height));
    }
    return isTiny ? 1 : factor;
}

QImage bitmapOf(const Level& level, WrittenMap& written)
{
    const Map& map = level.map;
    QImage image{map.size().width, map.size().height, QImage::Format_ARGB32};
    const auto put = [&image](Point cell, Color color, int alpha) {
        image.setPixel(cell.x, cell.y, qRgba(color.red, color.green, color.blue, alpha));
    };
    for (const Point cell : map.bounds()) {
        put(cell, level.tileSet[map.tiles[cell]].color, map.tiles[cell] == TileId::Void ? 0 : 255);
    }
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::monster && map.tiles[entity.at] == TileId::Floor) {
            put(entity.at, enemyColor, 255);
        }
    }
    std::map<std::string, std::string> tileOfColor;
    for (const TileId id : tilesUsedIn(map)) {
        const Tile& tile = level.tileSet[id];
        if (const auto [other, isNew] = tileOfColor.try_emplace(tile.color.text(), tile.name); !isNew) {
            addWarning(
                written,
                fmt::format("the tiles {} and {} have one colour, so the bitmap cannot tell them apart",
                            other->second, tile.name));
        }
    }
    image.setText(ownMark, sizeOf(image));
    return image;
}

} // namespace

std::vector<FoundMap> readBitmapMaps(const MapSource& source)
{
    const QImage image = decode(source);
    Palette palette{source};
    const bool isOurs =
        image.text(ownMark) == sizeOf(image) || image.dotsPerMeterX() == ownResolutionOf(image);
    const int factor =
        isOurs || !source.reducesPictures ? 1 : enlargementOf(image, palette, source.chunkSizes);
    const Size cells{image.width() / factor, image.height() / factor};
    checkMapSize(cells, source.file);
    if (factor > 1) {
        source.warnWithOptionAdvice(
            fmt::format(
                "the picture is drawn in blocks of {0}×{0} pixels, so each block was taken for one cell",
                factor),
            "keep every pixel with --every-pixel");
        if (source.notes != nullptr) {
            source.notes->hasReducedPicture = true;
        }
    }
    const auto chunk =
        std::ranges::find_if(source.chunkSizes, [cells](Size size) { return isMadeOf(cells, size); });
    const Size part = isOurs || chunk == source.chunkSizes.end() ? cells : *chunk;

    std::vector<FoundMap> maps;
    for (const Point place : Rect{0, 0, cells.width / part.width, cells.height / part.height}) {
        Map map{part, TileId::Void};
        for (const Point cell : map.bounds()) {
            palette.meaningAt(image, (Point{place.x * part.width, place.y * part.height} + cell) * factor)
                ->paint(map, cell);
        }
        if (std::ranges::any_of(map.tiles.cells(), [](TileId tile) { return tile != TileId::Void; })) {
            checkPieceCount(maps.size() + 1, source.file);
            maps.push_back({.level = {.tileSet = source.content.tiles, .map = std::move(map)}});
        }
    }
    if (maps.empty()) {
        source.fail("the picture is wholly transparent; draw black for wall and white for floor");
    }
    return maps;
}

WrittenMap writeBitmapAsPng(const MapExport& job)
{
    WrittenMap written;
    written.bytes = encoded(bitmapOf(job.level, written));
    return written;
}

WrittenMap writeBitmapAsBmp(const MapExport& job)
{
    WrittenMap written;
    QImage image = bitmapOf(job.level, written).convertToFormat(QImage::Format_RGB32);
    image.setDotsPerMeterX(ownResolutionOf(image));
    image.setDotsPerMeterY(ownResolutionOf(image));
    written.bytes = encoded(image, "bmp");
    return written;
}

} // namespace mattock
