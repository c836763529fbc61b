#include "model/exchange/rexpaint/rexpaint_image.h"

#include "model/collections.h"
#include "model/exchange/reading/compression.h"
#include "model/files/json/limit_checks.h"
#include "model/files/saving/deflate.h"
#include "model/limits.h"

#include <QtEndian>

#include <utility>

namespace mattock {

namespace {

constexpr std::size_t cellBytes = 10;
/// The file's, or a layer's.
constexpr std::size_t headerBytes = 8;

class XpReader {
public:
    XpReader(const MapSource& source, std::string bytes) : m_source{source}, m_bytes{std::move(bytes)} {}

    /// What the whole file unpacks to, judging by its first layer.
    std::size_t expectedBytes()
    {
        const std::size_t count = layerCount();
        return headerBytes + (count * (headerBytes + (cellBytes * layerSize().area())));
    }

    std::vector<XpLayer> layers()
    {
        const int count = layerCount();
        std::vector<XpLayer> all;
        while (countOf(all) < count) {
            all.push_back(layer());
        }
        return all;
    }

private:
    void require(bool isSound) const
    {
        if (!isSound) {
            m_source.fail("this is not a REXPaint image, or it is damaged or cut short");
        }
    }

    int number()
    {
        require(m_at + 4 <= m_bytes.size());
        return qFromLittleEndian<qint32>(&m_bytes[std::exchange(m_at, m_at + 4)]);
    }

    Color color()
    {
        const auto next = [this] { return static_cast<std::uint8_t>(m_bytes[m_at++]); };
        return {next(), next(), next()};
    }

    int layerCount()
    {
        constexpr int mostLayers = 9;
        int count = number();
        // Old files start with their layers, and newer ones with a negative version.
        count = count < 0 ? number() : count;
        require(count >= 1 && count <= mostLayers);
        return count;
    }

    Size layerSize()
    {
        const Size size{number(), number()};
        checkMapSize(size, m_source.file);
        return size;
    }

    XpLayer layer()
    {
        const Size size = layerSize();
        require(m_at + (cellBytes * size.area()) <= m_bytes.size());
        XpLayer cells{size};
        for (const Point turned : Rect{0, 0, size.height, size.width}) {
            cells[{turned.y, turned.x}] = {static_cast<std::uint32_t>(number()), color(), color()};
        }
        return cells;
    }

    const MapSource& m_source;
    std::string m_bytes;
    std::size_t m_at = 0;
};

void append(std::string& bytes, std::uint32_t number)
{
    const quint32 stored = qToLittleEndian(number);
    bytes.append(reinterpret_cast<const char*>(&stored), sizeof(stored));
}

void append(std::string& bytes, const XpLayer& layer)
{
    append(bytes, layer.width());
    append(bytes, layer.height());
    for (const Point turned : Rect{0, 0, layer.height(), layer.width()}) {
        const XpCell cell = layer[{turned.y, turned.x}];
        append(bytes, cell.code);
        for (const Color color : {cell.ink, cell.paper}) {
            bytes.append({static_cast<char>(color.red), static_cast<char>(color.green),
                          static_cast<char>(color.blue)});
        }
    }
}

} // namespace

QChar XpCell::glyph() const
{
    constexpr std::u16string_view low = u" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
    constexpr std::u16string_view high = u"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                         u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
    constexpr std::uint32_t firstHigh = 127;
    static_assert(low.size() == ' ' && firstHigh + high.size() == 256);
    if (code < low.size()) {
        return low[code];
    }
    if (code >= firstHigh && code - firstHigh < high.size()) {
        return high[code - firstHigh];
    }
    // Custom fonts go on past the code page.
    constexpr std::uint32_t firstSurrogate = 0xd800;
    return code < firstSurrogate ? QChar{code} : QChar{QChar::ReplacementCharacter};
}

std::vector<XpLayer> readXpLayers(const MapSource& source)
{
    const std::size_t expected =
        XpReader{source, inflatedStart(source.bytes, 2 * headerBytes)}.expectedBytes();
    // Other tools write layers that differ in size.
    return XpReader{source, inflated(source.bytes, std::max(expected, limits::fileBytes)).value_or("")}
        .layers();
}

std::string xpFileOf(const std::vector<XpLayer>& layers)
{
    constexpr auto version = static_cast<std::uint32_t>(-1);
    std::string bytes;
    append(bytes, version);
    append(bytes, static_cast<std::uint32_t>(layers.size()));
    for (const XpLayer& layer : layers) {
        append(bytes, layer);
    }
    return gzipped(bytes);
}

} // namespace mattock
