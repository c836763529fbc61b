#include "model/exchange/tiled/tiled_cells.h"

#include "model/exchange/reading/compression.h"
#include "model/files/json/limit_checks.h"
#include "model/files/saving/deflate.h"

#include <QByteArray>
#include <QtEndian>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace mattock {

namespace {

using Numbers = std::vector<std::uint32_t>;

std::optional<Numbers> numbersInCsv(std::string_view text, std::size_t expected)
{
    Numbers numbers;
    numbers.reserve(std::min(expected, text.size()));
    const char* const end = std::to_address(text.end());
    for (const char* next = text.data(); next != end;) {
        if (*next == ',' || *next == '\n' || *next == '\r' || *next == ' ' || *next == '\t') {
            ++next;
            continue;
        }
        // `std::from_chars` takes twice as long over such short numbers.
        constexpr std::uint64_t largest = std::numeric_limits<std::uint32_t>::max();
        const char* const first = next;
        std::uint64_t number = 0;
        for (; next != end && *next >= '0' && *next <= '9' && number <= largest; ++next) {
            number = (number * 10) + (*next - '0');
        }
        if (next == first || number > largest) {
            return std::nullopt;
        }
        numbers.push_back(static_cast<std::uint32_t>(number));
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

} // namespace

void appendCsv(std::string& text, const Grid<std::uint32_t>& numbers)
{
    // Each small number is spelled once, and then copied as one word with its comma. Flips make large ones.
    struct Spelling {
        std::array<char, 8> letters{};
        std::size_t length = 0;
    };
    constexpr std::uint32_t mostSpelt = 0xffff;
    constexpr std::size_t longest = std::string_view{"4294967295,"}.size();
    std::vector<Spelling> spellings(std::min(std::ranges::max(numbers.cells()), mostSpelt) + 1);
    for (int number = 0; Spelling & spelling : spellings) {
        spelling.length =
            fmt::format_to_n(spelling.letters.data(), spelling.letters.size(), "{},", number++).size;
    }
    std::string line(numbers.width() * longest, '\0');
    for (int y = 0; y < numbers.height(); ++y) {
        char* next = line.data();
        for (const std::uint32_t number : numbers.row(y)) {
            if (number > mostSpelt) {
                next = fmt::format_to(next, "{},", number);
                continue;
            }
            const Spelling spelling = spellings[number];
            std::memcpy(next, spelling.letters.data(), spelling.letters.size());
            next += spelling.length;
        }
        text.append(line.data(), next) += '\n';
    }
    text.resize(text.size() - std::string_view{",\n"}.size());
}

Grid<std::uint32_t> readTiledCells(const MapSource& source, const TiledElement& layer,
                                   const TiledElement& block, Size size, Flips flips)
{
    checkMapSize(size, source.file, block.line());
    const auto complaint = [&](const std::string& words) {
        return Failure::inFile(source.file, fmt::format("layer '{}' {}", layer.text("name"), words),
                               block.line());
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
    const std::optional<Numbers> numbers = encoding == "base64"
                                               ? numbersInBase64(block.data(), compression, size.area())
                                               : numbersInCsv(block.data(), size.area());
    if (!numbers) {
        throw complaint(
            fmt::format("has damaged data, or more of it than {}×{} cells take", size.width, size.height));
    }
    if (countOf(*numbers) != size.area()) {
        throw complaint(fmt::format("holds {}, but its size is {}×{}", counted(countOf(*numbers), "cell"),
                                    size.width, size.height));
    }
    Grid<std::uint32_t> cells{size};
    std::ranges::transform(*numbers, cells.cells().begin(), [flips](std::uint32_t number) {
        return flips == Flips::Kept ? number : withoutFlips(number);
    });
    return cells;
}

bool needsPacking(const Grid<std::uint32_t>& numbers)
{
    constexpr int mostCellsAsText = 2'000'000;
    return numbers.size().area() > mostCellsAsText;
}

std::string packedCells(const Grid<std::uint32_t>& numbers)
{
    std::vector<quint32_le> stored(numbers.cells().size());
    std::ranges::copy(numbers.cells(), stored.begin());
    const std::string_view bytes{reinterpret_cast<const char*>(stored.data()),
                                 stored.size() * sizeof(quint32)};
    return QByteArray::fromStdString(zlibStream(bytes, 1)).toBase64().toStdString();
}

} // namespace mattock
