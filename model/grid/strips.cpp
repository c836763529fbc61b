#include "model/grid/strips.h"

#include "model/collections.h"

#include <bit>
#include <cstring>

namespace mattock {

namespace {

constexpr std::size_t flagsInAWord = 64;

/// Bit N is flag N.
std::uint64_t packed(std::span<const Flag> flags)
{
    // One multiplication gathers the low bits of eight bytes into the top byte.
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    std::uint64_t bits = 0;
    std::size_t done = 0;
    for (std::uint64_t eight = 0; done + sizeof eight <= flags.size(); done += sizeof eight) {
        std::memcpy(&eight, &flags[done], sizeof eight);
        bits |= ((eight * gather) >> 56U) << done;
    }
    for (; done < flags.size(); ++done) {
        bits |= std::uint64_t{flags[done].value} << done;
    }
    return bits;
}

/// Writes where each strip of a row starts and ends, and returns how many numbers that is.
std::size_t findEdges(std::span<const Flag> row, std::span<int> edges)
{
    std::size_t count = 0;
    std::uint64_t carried = 0;
    for (std::size_t x = 0; x < row.size(); x += flagsInAWord) {
        const std::uint64_t bits = packed(row.subspan(x, std::min(flagsInAWord, row.size() - x)));
        for (std::uint64_t changes = bits ^ ((bits << 1U) | carried); changes != 0; changes &= changes - 1) {
            edges[count++] = static_cast<int>(x) + std::countr_zero(changes);
        }
        carried = bits >> (flagsInAWord - 1);
    }
    edges[count] = countOf(row);
    return count + carried;
}

} // namespace

std::vector<Strip> stripsOf(const Mask& mask)
{
    constexpr int usualCellsPerStrip = 12;
    std::vector<Strip> strips;
    strips.reserve(mask.size().area() / usualCellsPerStrip);
    std::vector<int> edges(mask.width() + 2);
    for (int y = 0; y < mask.height(); ++y) {
        const std::size_t count = findEdges(mask.row(y), edges);
        for (std::size_t edge = 0; edge < count; edge += 2) {
            strips.push_back({y, edges[edge], edges[edge + 1]});
        }
    }
    return strips;
}

} // namespace mattock
