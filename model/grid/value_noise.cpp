#include "model/grid/value_noise.h"

namespace mattock {

namespace {

/// The steps between two points of a lattice.
constexpr int latticeUnit = 256;

/// From `one` to `other`, slowly at both ends.
int easedBetween(int one, int other, int along)
{
    const int weight = along * along * ((3 * latticeUnit) - (2 * along)) / (latticeUnit * latticeUnit);
    return one + ((other - one) * weight / latticeUnit);
}

/// `place` is in steps, and not negative.
int latticeHeight(std::uint64_t key, Point place)
{
    const auto corner = [&](int right, int down) {
        const auto column = static_cast<std::uint64_t>(place.x / latticeUnit) + right;
        const auto row = static_cast<std::uint64_t>(place.y / latticeUnit) + down;
        return static_cast<int>(scramble(key + (row << 32U) + column) % ValueNoise::top);
    };
    const int across = place.x % latticeUnit;
    return easedBetween(easedBetween(corner(0, 0), corner(1, 0), across),
                        easedBetween(corner(0, 1), corner(1, 1), across), place.y % latticeUnit);
}

} // namespace

// Each octave has a random height at every point of a square lattice, and eases between them. A lattice that
// lay along the map's rows would show as boxy hills, so each is turned by an angle of its own.
int ValueNoise::at(Point cell) const
{
    // The cosine and sine, in steps, times 1, 2 and 4.
    constexpr std::array<Point, 3> axes{{{226, 120}, {196, 473}, {1004, 201}}};
    constexpr int farOff = 1 << 26;
    std::uint64_t key = m_key;
    int weight = 100;
    int sum = 0;
    int weights = 0;
    for (const Point axis : axes) {
        const Point place = (axis * cell.x) + (turned(axis) * cell.y) + Point{farOff, farOff};
        key = scramble(key);
        sum += weight * latticeHeight(key, {place.x / m_scale, place.y / m_scale});
        weights += weight;
        weight = weight * m_roughness / 100;
    }
    return sum / weights;
}

} // namespace mattock
