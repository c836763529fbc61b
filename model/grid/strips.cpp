#include "model/grid/strips.h"

#include "model/collections.h"
#include "model/grid/bit_mask.h"

#include <bit>

namespace mattock {

namespace {

constexpr std::size_t flagsInAWord = 64;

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
