#include "model/formats/map_json.h"
#include "model/formats/maps/glossary.h"
#include "model/formats/writers/writers.h"
#include "model/limits.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <fmt/core.h>
#include <zlib.h>

#include <deque>
#include <numeric>

namespace mattock {

namespace {

constexpr Color enemyColor{255, 0, 0};
/// Mattock's own PNG notes its size under this key. While that holds, it is neither enlarged nor a sheet.
constexpr auto ownMark = "Mattock cells";

QString sizeOf(const QImage& image)
{
    return QStringLiteral("%1x%2").arg(image.width()).arg(image.height());
}

/// Whether a PNG's chunks run to its end mark, with the right checksum on each that cannot be skipped.
/// libpng would find the same faults, but would print its own complaint before ours.
bool isWholePng(std::string_view bytes)
{
    constexpr std::size_t signature = 8;
    constexpr std::size_t framing = 12;
    for (std::size_t at = signature; at + framing <= bytes.size();) {
        const std::size_t length = qFromBigEndian<quint32>(&bytes[at]);
        if (length > bytes.size() - at - framing) {
            return false;
        }
        const std::string_view chunk = bytes.substr(at + 4, length + 4);
        const bool isCritical = chunk.front() < 'a';
        if (isCritical
            && crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size())
                   != qFromBigEndian<quint32>(&bytes[at + 8 + length])) {
            return false;
        }
        if (chunk.starts_with("IEND")) {
            return true;
        }
        at += framing + length;
    }
    return false;
}

QImage decode(const MapSource& source)
{
    const std::string damaged = "the picture is damaged or cut short";
    if (source.bytes.starts_with("\x89PNG") && !isWholePng(source.bytes)) {
        throw Failure::inFile(source.file, damaged);
    }
    QByteArray bytes = QByteArray::fromRawData(source.bytes.data(), source.bytes.size());
    QBuffer buffer{&bytes};
    QImageReader reader{&buffer};
    // An enlarged map may be wider than any map can be, until it has been reduced.
    constexpr std::int64_t mostPixels = std::int64_t{2} * limits::mapSide * limits::mapSide;
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > mostPixels) {
        checkMapSize(source, {size.width(), size.height()});
    }
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Failure::inFile(source.file, damaged);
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
        m_colors.emplace_back(enemyColor, Meaning::of(EntityKind::Monster));
        for (const TileId id : source.content.tiles.ids()) {
            m_colors.emplace_back(source.content.tiles[id].color, Meaning{id});
        }
    }

    /// Equal meanings have the same address.
    const Meaning* meaningAt(const QImage& image, Point pixel)
    {
        const QRgb rgb = image.pixel(pixel.x, pixel.y);
        const Meaning*& known = m_known[rgb];
        if (known == nullptr) {
            const Meaning meaning = qAlpha(rgb) < 128 ? Meaning{} : settle(rgb, pixel);
            const auto same = std::ranges::find(m_meanings, meaning);
            known = same != m_meanings.end() ? &*same : &m_meanings.emplace_back(meaning);
        }
        return known;
    }

private:
    Meaning settle(QRgb rgb, Point pixel) const
    {
        constexpr std::size_t mostColors = 1U << 16U;
        if (m_known.size() > mostColors) {
            throw Failure::inFile(m_glossary.source().file,
                                  "the picture has too many colours to be a map of one pixel a cell");
        }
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

using Meanings = Grid<const Meaning*>;

/// How many pixels make one cell. A chunk drawn in 2×2 blocks is not enlarged, so whole chunks stay whole.
int enlargementOf(const Meanings& pixels)
{
    int factor = std::gcd(pixels.width(), pixels.height());
    for (const Point pixel : pixels.bounds()) {
        factor = pixels.valueOr(pixel - Point{1, 0}, nullptr) == pixels[pixel] ? factor
                                                                               : std::gcd(factor, pixel.x);
        factor = pixels.valueOr(pixel - Point{0, 1}, nullptr) == pixels[pixel] ? factor
                                                                               : std::gcd(factor, pixel.y);
    }
    const int sides = std::gcd(pixels.width(), pixels.height());
    const bool isTiny = std::min(pixels.width(), pixels.height()) / factor < 3;
    if (sides % chunkSide == 0 && (isTiny || factor <= 4 || sides / factor % chunkSide == 0)) {
        return std::gcd(factor, sides / chunkSide);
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
        if (entity.kind == EntityKind::Monster && map.tiles[entity.at] == TileId::Floor) {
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
    Meanings pixels{{image.width(), image.height()}};
    for (const Point pixel : pixels.bounds()) {
        pixels[pixel] = palette.meaningAt(image, pixel);
    }
    const bool isOurs = image.text(ownMark) == sizeOf(image);
    const int factor = isOurs ? 1 : enlargementOf(pixels);
    const Size cells{image.width() / factor, image.height() / factor};
    checkMapSize(source, cells);
    const bool isSheet =
        source.cutIntoChunks && !isOurs && cells.width % chunkSide == 0 && cells.height % chunkSide == 0;
    const Size part = isSheet ? chunkSize : cells;

    std::vector<FoundMap> maps;
    for (const Point place : Rect{0, 0, cells.width / part.width, cells.height / part.height}) {
        Map map{part, TileId::Void};
        for (const Point cell : map.bounds()) {
            pixels[(place * chunkSide + cell) * factor]->paint(map, cell);
        }
        if (std::ranges::any_of(map.tiles.cells(), [](TileId tile) { return tile != TileId::Void; })) {
            maps.push_back({.level = {.tileSet = source.content.tiles, .map = std::move(map)}});
        }
    }
    if (maps.empty()) {
        throw Failure::inFile(source.file,
                              "the picture is wholly transparent; draw black for wall and white for floor");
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
    written.bytes = encoded(bitmapOf(job.level, written).convertToFormat(QImage::Format_RGB32), "bmp");
    return written;
}

} // namespace mattock
