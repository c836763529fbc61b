#include "widgets/render/cell_light.h"

#include <cmath>

namespace mattock {

namespace {

MATTOCK_PIXEL_LOOP void addLight(CellLight::Channels& channels, int pixels, const std::uint8_t* strengths,
                                 Tint tint)
{
    // So that the sums fit 16 bits.
    constexpr std::int16_t brightest = 8000;
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        std::int16_t* light = channels[channel].data();
        const std::uint16_t factor = tint[channel];
        for (int i = 0; i < pixels; ++i) {
            const auto strength = static_cast<std::uint16_t>(strengths[i] << 8U);
            const auto sum = static_cast<std::int16_t>(light[i] + ((unsigned{strength} * factor) >> 16U));
            light[i] = std::min<std::int16_t>(brightest, sum);
        }
    }
}

MATTOCK_PIXEL_LOOP void compressLight(CellLight::Channels& channels, int pixels)
{
    const auto strongestAt = [&channels](int i) {
        const std::int16_t warmest = std::max(channels[0][i], channels[1][i]);
        const std::int16_t blue = channels[2][i];
        return std::max(warmest, blue);
    };
    // Most cells need none, and looking is far quicker than dividing.
    std::int16_t strongest = 0;
    for (int i = 0; i < pixels; ++i) {
        strongest = std::max(strongest, strongestAt(i));
    }
    if (strongest <= fullTint) {
        return;
    }
    for (int i = 0; i < pixels; ++i) {
        const float scale = compressionAt(strongestAt(i));
        for (auto& channel : channels) {
            channel[i] = static_cast<std::int16_t>(static_cast<float>(channel[i]) * scale);
        }
    }
}

MATTOCK_PIXEL_LOOP void storeLight(const CellLight::Channels& channels, int detail, QRgb* corner,
                                   std::ptrdiff_t stride)
{
    for (int y = 0; y < detail; ++y) {
        QRgb* row = &corner[y * stride];
        for (int x = 0; x < usualSpriteSize; ++x) {
            const int i = (y * detail) + x;
            row[x] = packedTint(channels[0][i], channels[1][i], channels[2][i]);
        }
    }
}

/// A value at the corners, the middles of the edges and the centre of a cell.
using Lattice = std::array<std::array<float, 3>, 3>;

/// How far each lattice point lies within what is known at least as well as `least`. A wall neither takes
/// from its neighbours nor gives to them, so that nothing shows through it.
Lattice shareKnown(const Grid<Knowledge>& knowledge, const Mask& opaque, Point cell, Knowledge least)
{
    const auto isClear = [&](Point step) { return !opaque.valueOr(cell + step, true); };
    const auto valueAt = [&](Point step) {
        const bool joined = isClear({}) && isClear(step) && (isClear({step.x, 0}) || isClear({0, step.y}));
        return knowledge[joined ? cell + step : cell] >= least ? 1.F : 0.F;
    };
    Lattice lattice{};
    for (const Point step : Rect{-1, -1, 3, 3}) {
        lattice.at(step.y + 1).at(step.x + 1) =
            (valueAt({}) + valueAt({step.x, 0}) + valueAt({0, step.y}) + valueAt(step)) / 4;
    }
    return lattice;
}

bool isEven(const Lattice& lattice)
{
    return std::ranges::all_of(lattice,
                               [&](const auto& row) { return std::ranges::count(row, lattice[1][1]) == 3; });
}

float along(const std::array<float, 3>& values, float position)
{
    return values[1] + ((values[position < 0.5F ? 0 : 2] - values[1]) * std::abs((2 * position) - 1));
}

std::array<float, 3> rowAt(const Lattice& lattice, float position)
{
    std::array<float, 3> row{};
    for (std::size_t x = 0; x < row.size(); ++x) {
        row[x] = along({lattice[0][x], lattice[1][x], lattice[2][x]}, position);
    }
    return row;
}

} // namespace

CellLight::CellLight(int detail, Color ambient)
    : m_detail{detail}, m_pixels{detail * detail}, m_ambient{ambientTintOf(ambient)}
{
}

void CellLight::reset()
{
    m_even = m_ambient;
}

void CellLight::spread()
{
    if (const auto even = std::exchange(m_even, std::nullopt)) {
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
            std::fill_n(m_channels[channel].begin(), m_pixels, (*even)[channel]);
        }
    }
}

void CellLight::add(const std::uint8_t* strengths, Tint tint)
{
    spread();
    addLight(m_channels, m_pixels, strengths, tint);
}

void CellLight::addFromFoot(const std::uint8_t* strengths, Tint tint, int height)
{
    constexpr int percentLostEachCell = 18;
    std::array<std::uint8_t, mostPixels> carried{};
    for (int y = 0; y < m_detail; ++y) {
        const int percent = 100 - (percentLostEachCell * ((height * m_detail) - y) / m_detail);
        for (int x = 0; x < m_detail; ++x) {
            carried[(y * m_detail) + x] = static_cast<std::uint8_t>(strengths[x] * percent / 100);
        }
    }
    add(carried.data(), tint);
}

void CellLight::compress()
{
    if (!m_even) {
        compressLight(m_channels, m_pixels);
    }
}

void CellLight::veil(const Grid<Knowledge>& knowledge, const Mask& opaque, Point cell)
{
    const Lattice known = shareKnown(knowledge, opaque, cell, Knowledge::Remembered);
    const Lattice seen = shareKnown(knowledge, opaque, cell, Knowledge::Seen);
    if (knowledge[cell] != Knowledge::Seen && isEven(known) && isEven(seen)) {
        m_even = knowledge[cell] == Knowledge::Remembered ? memoryTint : Tint{};
        return;
    }
    spread();
    const auto positionOf = [this](int pixel) {
        return (static_cast<float>(pixel) + 0.5F) / static_cast<float>(m_detail);
    };
    // Easing keeps the middle of each cell at its own value, and rounds the steps between cells.
    const auto eased = [](float share) {
        const float steep = std::clamp((share - 0.15F) / 0.7F, 0.F, 1.F);
        return steep * steep * (3 - (2 * steep));
    };
    for (int y = 0; y < m_detail; ++y) {
        const auto knownRow = rowAt(known, positionOf(y));
        const auto seenRow = rowAt(seen, positionOf(y));
        for (int x = 0; x < m_detail; ++x) {
            const float inSight = eased(along(seenRow, positionOf(x)));
            const float inMemory = std::max(0.F, eased(along(knownRow, positionOf(x))) - inSight);
            for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
                std::int16_t& light = m_channels[channel][(y * m_detail) + x];
                light = static_cast<std::int16_t>(
                    (inSight * static_cast<float>(std::max(light, leastSeenTint[channel])))
                    + (inMemory * static_cast<float>(memoryTint[channel])));
            }
        }
    }
}

void CellLight::store(QRgb* corner, std::ptrdiff_t stride) const
{
    if (!m_even) {
        storeLight(m_channels, m_detail, corner, stride);
        return;
    }
    const QRgb tint = packedTint((*m_even)[0], (*m_even)[1], (*m_even)[2]);
    for (std::ptrdiff_t y = 0; y < m_detail; ++y) {
        std::fill_n(&corner[y * stride], usualSpriteSize, tint);
    }
}

} // namespace mattock
