#include "widgets/render/cell_light.h"

#include <cmath>

namespace mattock {

namespace {

/// Themes are drawn in mid tones, so full light shows them brighter than drawn.
constexpr double exposure = 1.3;
/// Light adds up to at most this, so that the sums fit 16 bits.
constexpr std::int16_t brightest = 8000;
constexpr Tint memoryTint{30, 34, 50};
/// Whatever the rules say is seen must show, however the picture's own shadows fall.
constexpr Tint leastSeen{46, 44, 52};

inline QRgb multiplied(QRgb pixel, std::uint16_t red, std::uint16_t green, std::uint16_t blue)
{
    const auto scaled = [pixel](unsigned shift, std::uint16_t factor) -> unsigned {
        const auto product =
            static_cast<std::uint16_t>(static_cast<std::uint16_t>((pixel >> shift) & 0xffU) * factor);
        return std::min<std::int16_t>(255, static_cast<std::int16_t>(product >> 7U));
    };
    return 0xff000000U | (scaled(16, red) << 16U) | (scaled(8, green) << 8U) | scaled(0, blue);
}

/// The factor that brings light back under twice `fullTint`, given its strongest colour.
inline float compressionAt(std::int16_t strongest)
{
    constexpr float knee = fullTint;
    constexpr float headroom = 125;
    const float peak = std::max(knee, static_cast<float>(strongest));
    const float excess = peak - knee;
    return ((knee * (headroom + excess)) + (excess * headroom)) / ((headroom + excess) * peak);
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

Tint tintOf(Color color, double strength)
{
    const auto factor = [strength](int channel) {
        return static_cast<std::int16_t>(std::lround(channel * strength * exposure * 128 / 255));
    };
    return {factor(color.red), factor(color.green), factor(color.blue)};
}

Tint ambientTintOf(Color ambient)
{
    Tint tint = tintOf(ambient, 1);
    for (std::int16_t& factor : tint) {
        factor = static_cast<std::int16_t>(std::lround(128 * std::pow(factor / (128 * exposure), 0.68)));
    }
    return tint;
}

Tint compressed(Tint light)
{
    if (const std::int16_t strongest = std::max({light[0], light[1], light[2]}); strongest > fullTint) {
        const float scale = compressionAt(strongest);
        for (std::int16_t& factor : light) {
            factor = static_cast<std::int16_t>(static_cast<float>(factor) * scale);
        }
    }
    return light;
}

Tint veiled(Tint light, Knowledge knowledge)
{
    if (knowledge != Knowledge::Seen) {
        return knowledge == Knowledge::Remembered ? memoryTint : Tint{};
    }
    return {std::max(light[0], leastSeen[0]), std::max(light[1], leastSeen[1]),
            std::max(light[2], leastSeen[2])};
}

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
    const int pixels = m_pixels;
    for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
        std::int16_t* light = m_channels[channel].data();
        const std::uint16_t factor = tint[channel];
        for (int i = 0; i < pixels; ++i) {
            const auto strength = static_cast<std::uint16_t>(strengths[i] << 8U);
            const auto sum = static_cast<std::int16_t>(light[i] + ((unsigned{strength} * factor) >> 16U));
            light[i] = std::min<std::int16_t>(brightest, sum);
        }
    }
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
    const int pixels = m_even ? 0 : m_pixels;
    auto& [red, green, blue] = m_channels;
    const auto strongestAt = [this](int i) {
        const std::int16_t warmest = std::max(m_channels[0][i], m_channels[1][i]);
        return std::max(warmest, m_channels[2][i]);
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
        red[i] = static_cast<std::int16_t>(static_cast<float>(red[i]) * scale);
        green[i] = static_cast<std::int16_t>(static_cast<float>(green[i]) * scale);
        blue[i] = static_cast<std::int16_t>(static_cast<float>(blue[i]) * scale);
    }
}

void CellLight::veil(const Grid<Knowledge>& knowledge, const Mask& opaque, Point cell)
{
    const Lattice known = shareKnown(knowledge, opaque, cell, Knowledge::Remembered);
    const Lattice seen = shareKnown(knowledge, opaque, cell, Knowledge::Seen);
    if (knowledge[cell] != Knowledge::Seen && isEven(known) && isEven(seen)) {
        m_even = veiled({}, knowledge[cell]);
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
                    (inSight * static_cast<float>(std::max(light, leastSeen[channel])))
                    + (inMemory * static_cast<float>(memoryTint[channel])));
            }
        }
    }
}

void CellLight::shineOn(QRgb* corner, std::ptrdiff_t stride) const
{
    const auto shine = [&](auto detail) {
        for (int y = 0; y < detail; ++y) {
            QRgb* row = &corner[y * stride];
            if (m_even) {
                const Tint tint = *m_even;
                std::transform(row, row + detail, row,
                               [tint](QRgb pixel) { return multiplied(pixel, tint[0], tint[1], tint[2]); });
                continue;
            }
            for (int x = 0, i = y * detail; x < detail; ++x, ++i) {
                row[x] = multiplied(row[x], m_channels[0][i], m_channels[1][i], m_channels[2][i]);
            }
        }
    };
    // With the usual size known at compile time, each row becomes a few vector instructions.
    if (m_detail == spritePixels) {
        shine(std::integral_constant<int, spritePixels>{});
    } else {
        shine(m_detail);
    }
}

} // namespace mattock
