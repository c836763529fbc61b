#include "model/formats/maps/map_source.h"
#include "model/problem.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QtEndian>

#include <fmt/core.h>
#include <zlib.h>

#include <numeric>

namespace mattock {

namespace {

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
    if (const QSize size = reader.size(); size.isValid()) {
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
    explicit Palette(const MapSource& source) : m_source{source}
    {
        for (const auto& [from, meaning] : source.mapping.all()) {
            if (const auto color = Color::parse(from)) {
                m_colors.emplace_back(*color, meaning);
            }
        }
        m_colors.emplace_back(Color{255, 0, 0}, Meaning{TileId::Floor, Entity{.kind = EntityKind::Monster}});
        for (const TileId id : source.content.tiles.ids()) {
            m_colors.emplace_back(source.content.tiles[id].color, Meaning{id});
        }
    }

    const Meaning* meaningAt(const QImage& image, Point pixel)
    {
        const QRgb rgb = image.pixel(pixel.x, pixel.y);
        const Meaning*& meaning = m_known[rgb];
        if (meaning == nullptr) {
            meaning = qAlpha(rgb) < 128 ? &m_outside : nearest(rgb);
        }
        if (meaning == nullptr) {
            throw Failure::inFile(
                m_source.file,
                fmt::format("unknown colour {0} at pixel {1},{2}; name its tile with --map '{0}=rubble'",
                            QColor{rgb}.name().toStdString(), pixel.x, pixel.y));
        }
        return meaning;
    }

private:
    const Meaning* nearest(QRgb rgb) const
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
        return distanceTo(*best) <= allowed * allowed ? &meaning : m_source.mapping.rest();
    }

    const MapSource& m_source;
    Meaning m_outside;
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

} // namespace

std::vector<FoundMap> readBitmapMaps(const MapSource& source)
{
    const QImage image = decode(source);
    Palette palette{source};
    Meanings pixels{{image.width(), image.height()}};
    for (const Point pixel : pixels.bounds()) {
        pixels[pixel] = palette.meaningAt(image, pixel);
    }
    const int factor = enlargementOf(pixels);
    const Size cells{image.width() / factor, image.height() / factor};
    const bool isSheet =
        source.cutIntoChunks && cells.width % chunkSide == 0 && cells.height % chunkSide == 0;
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

} // namespace mattock
