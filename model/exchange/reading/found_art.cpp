#include "model/exchange/reading/found_art.h"

#include "model/exchange/reading/compression.h"
#include "model/limits.h"

#include <QByteArray>

namespace mattock {

std::optional<ArtRecord> readArtRecord(std::string_view text)
{
    const std::vector<std::string_view> parts = words(text);
    if (parts.size() != 6) {
        return std::nullopt;
    }
    const Size size{std::clamp(parseInt(parts[3]).value_or(1), 1, limits::mapSide),
                    std::clamp(parseInt(parts[4]).value_or(1), 1, limits::mapSide)};
    const auto count = static_cast<std::size_t>(size.area());
    const std::string cells =
        inflated(QByteArray::fromBase64(QByteArrayView{parts[5]}.toByteArray()).toStdString(), 2 * count)
            .value_or("");
    if (cells.size() != 2 * count) {
        return std::nullopt;
    }
    ArtRecord record{.tiles = Grid<TileId>{size}, .floors = Grid<FloorStyle>{size}};
    for (std::size_t index = 0; index < record.digests.sums.size(); ++index) {
        record.digests.sums.at(index) = QByteArrayView{parts[index]}.toULongLong(nullptr, 16);
    }
    for (std::size_t index = 0; index < count; ++index) {
        record.tiles.cells()[index] = static_cast<TileId>(cells[index]);
        record.floors.cells()[index] =
            std::min(static_cast<FloorStyle>(cells[count + index]), FloorStyle::Threshold);
    }
    return record;
}

} // namespace mattock
