#pragma once

#include "model/fields/color.h"

#include <algorithm>
#include <cstdint>

namespace mattock {

/// The light on a cell, in whole numbers so that the rules come out the same on every machine.
/// Its colours lie side by side in one word, so that one addition sums all three.
class Shade {
public:
    static constexpr int full = 255 * 256;

    /// A brightness that any one colour can reach.
    class Threshold;

    Shade() = default;
    Shade(int red, int green, int blue)
        : m_colors{inOneWord(std::min(red, full), std::min(green, full), std::min(blue, full))}
    {
    }
    static Shade of(Color color) { return {color.red * 256, color.green * 256, color.blue * 256}; }

    int red() const { return colorAt(0); }
    int green() const { return colorAt(1); }
    int blue() const { return colorAt(2); }
    int brightness() const { return std::max({red(), green(), blue()}); }

    bool operator==(Shade other) const
    {
        return red() == other.red() && green() == other.green() && blue() == other.blue();
    }

    /// Light adds up, each colour to at most `full`.
    Shade operator+(Shade other) const
    {
        // A colour that reaches `spill` is far past full, and is folded back to where it is still past full.
        const std::uint64_t sum = m_colors + other.m_colors;
        const std::uint64_t spilt = sum & inOneWord(spill, spill, spill);
        Shade result;
        result.m_colors = (sum ^ spilt) | (spilt >> 1U);
        return result;
    }

private:
    static constexpr unsigned colorBits = 21;
    static constexpr int spill = 1 << 17;

    static constexpr std::uint64_t inOneWord(std::uint64_t red, std::uint64_t green, std::uint64_t blue)
    {
        return red | (green << colorBits) | (blue << (2 * colorBits));
    }
    int colorAt(unsigned index) const
    {
        return std::min(full, static_cast<int>((m_colors >> (index * colorBits)) % spill));
    }

    std::uint64_t m_colors = 0;
};

class Shade::Threshold {
public:
    /// `given` is light that every cell has anyway. Nothing reaches more than `full`.
    Threshold(int brightness, Shade given)
    {
        const auto headStart = [brightness](int color) { return spill - std::max(0, brightness - color); };
        m_headStarts = brightness > full ? 0
                                         : inOneWord(headStart(given.red()), headStart(given.green()),
                                                     headStart(given.blue()));
    }

    bool isReachedBy(Shade light) const
    {
        return ((light.m_colors + m_headStarts) & inOneWord(spill, spill, spill)) != 0;
    }

private:
    /// What takes a colour to `spill` just when it is bright enough.
    std::uint64_t m_headStarts = 0;
};

} // namespace mattock
