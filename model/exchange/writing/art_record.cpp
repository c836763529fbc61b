#include "model/exchange/writing/art_record.h"

#include "model/files/saving/deflate.h"
#include "model/grid/rng.h"

#include <QByteArray>

#include <fmt/format.h>

#include <cmath>

namespace mattock {

void ArtDigests::add(ShownLayer::Source source, Point cell, std::uint32_t number)
{
    const std::uint64_t place =
        (std::uint64_t{static_cast<std::uint16_t>(cell.y)} << 16U) | static_cast<std::uint16_t>(cell.x);
    sums.at(static_cast<std::size_t>(source)) += scramble((place << 32U) | number);
}

void ArtDigests::add(ShownLayer::Source source, const Grid<std::uint32_t>& numbers, Point corner)
{
    for (const Point cell : numbers.bounds()) {
        if (numbers[cell] != 0) {
            add(source, cell + corner, numbers[cell]);
        }
    }
}

void ArtDigests::add(ShownLayer::Source source, const LayerStyle& style)
{
    const bool isHidden = style.isHidden && source == ShownLayer::Source::Painted;
    const std::array<int, 7> parts{isHidden ? 1 : 0, static_cast<int>(std::lround(style.opacity * 100)),
                                   style.tint.red,   style.tint.green,
                                   style.tint.blue,  style.offset.x,
                                   style.offset.y};
    for (int place = 0; const int part : parts) {
        add(source, {place++, -1}, static_cast<std::uint32_t>(part));
    }
}

void ArtDigests::endLayer(ShownLayer::Source source)
{
    std::uint64_t& sum = sums.at(static_cast<std::size_t>(source));
    sum = scramble(sum);
}

std::string writeArtRecord(const ArtDigests& digests, const Map& map)
{
    std::string cells(2 * map.tiles.cells().size(), '\0');
    const auto asChar = [](auto value) { return static_cast<char>(value); };
    std::ranges::transform(map.floors.cells(),
                           std::ranges::transform(map.tiles.cells(), cells.begin(), asChar).out, asChar);
    return fmt::format("{:x} {} {} {}", fmt::join(digests.sums, " "), map.size().width, map.size().height,
                       QByteArray::fromStdString(zlibStream(cells, 1)).toBase64().toStdString());
}

} // namespace mattock
