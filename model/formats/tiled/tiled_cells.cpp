#include "model/formats/tiled/tiled_cells.h"

#include "model/formats/maps/compression.h"

#include <QByteArray>
#include <QtEndian>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace mattock {

namespace {

using Numbers = std::vector<std::uint32_t>;

std::optional<Numbers> numbersInCsv(std::string_view text)
{
    Numbers numbers;
    const char* const end = std::to_address(text.end());
    for (const char* next = text.data(); next != end;) {
        if (*next == ',' || *next == '\n' || *next == '\r' || *next == ' ' || *next == '\t') {
            ++next;
            continue;
        }
        const auto [rest, error] = std::from_chars(next, end, numbers.emplace_back());
        if (error != std::errc{}) {
            return std::nullopt;
        }
        next = rest;
    }
    return numbers;
}

std::optional<Numbers> numbersInBase64(std::string_view text, const std::string& compression,
                                       std::size_t most)
{
    std::optional bytes = QByteArray::fromBase64(QByteArrayView{text}.toByteArray()).toStdString();
    if (!compression.empty()) {
        bytes = (compression == "zstd" ? unpackedZstd : inflated)(*bytes, most * sizeof(std::uint32_t));
    }
    if (!bytes) {
        return std::nullopt;
    }
    Numbers numbers(bytes->size() / sizeof(std::uint32_t));
    if (!numbers.empty()) {
        qFromLittleEndian<quint32>(bytes->data(), std::ssize(numbers), numbers.data());
    }
    return numbers;
}

std::string csvOf(const Grid<std::uint16_t>& numbers)
{
    // Each number is spelled once, and then copied as one word with its comma.
    struct Spelling {
        std::array<char, 8> letters{};
        std::size_t length = 0;
    };
    std::vector<Spelling> spellings(std::ranges::max(numbers.cells()) + 1);
    for (int number = 0; Spelling & spelling : spellings) {
        spelling.length =
            fmt::format_to_n(spelling.letters.data(), spelling.letters.size(), "{},", number++).size;
    }
    std::string text((numbers.cells().size() * spellings.back().length) + numbers.height() + sizeof(Spelling),
                     '\n');
    std::size_t length = 0;
    for (int column = 0; const std::uint16_t number : numbers.cells()) {
        const Spelling& spelling = spellings[number];
        std::memcpy(&text[length], spelling.letters.data(), spelling.letters.size());
        length += spelling.length;
        if (++column == numbers.width()) {
            text[length++] = '\n';
            column = 0;
        }
    }
    text.resize(length - std::string_view{",\n"}.size());
    return text;
}

} // namespace

Grid<std::uint32_t> readTiledCells(const MapSource& source, const TiledElement& layer,
                                   const TiledElement& block, Size size)
{
    checkMapSize(source, size, block.line);
    const auto complaint = [&](const std::string& words) {
        return Failure::inFile(source.file, fmt::format("layer '{}' {}", layer.text("name"), words),
                               block.line);
    };
    const std::string encoding = layer.text("encoding");
    const std::string compression = layer.text("compression");
    if (!contains(words("csv base64"), encoding) && !encoding.empty()) {
        throw complaint(fmt::format("has the unknown encoding '{}'; save the map with CSV layers", encoding));
    }
    if (!contains(words("zlib gzip zstd"), compression) && !compression.empty()) {
        throw complaint(
            fmt::format("has the unknown compression '{}'; save the map with CSV layers", compression));
    }
    std::optional numbers = block.numbers;
    if (block.numbers.empty()) {
        numbers = encoding == "base64" ? numbersInBase64(block.data, compression, size.area())
                                       : numbersInCsv(block.data);
    }
    if (!numbers) {
        throw complaint(
            fmt::format("has damaged data, or more of it than {}×{} cells take", size.width, size.height));
    }
    if (countOf(*numbers) != size.area()) {
        throw complaint(fmt::format("holds {}, but its size is {}×{}", counted(countOf(*numbers), "cell"),
                                    size.width, size.height));
    }
    Grid<std::uint32_t> cells{size};
    std::ranges::transform(*numbers, cells.cells().begin(), withoutFlips);
    return cells;
}

void writeTiledCells(TiledElement& layer, const Grid<std::uint16_t>& numbers)
{
    constexpr int mostCellsAsText = 2'000'000;
    if (numbers.size().area() <= mostCellsAsText) {
        layer.set("encoding", "csv").data = csvOf(numbers);
        return;
    }
    std::vector<quint32_le> stored(numbers.cells().size());
    std::ranges::copy(numbers.cells(), stored.begin());
    // Qt puts the length before the zlib stream.
    const QByteArray packed = qCompress(reinterpret_cast<const uchar*>(stored.data()),
                                        std::ssize(stored) * qsizetype{sizeof(quint32)}, 1)
                                  .sliced(4);
    layer.set("encoding", "base64").set("compression", "zlib").data = packed.toBase64().toStdString();
}

} // namespace mattock
