#include "generators/flow/layout/steering.h"

#include <cstdint>

namespace mattock {

namespace {

constexpr int arcUnit = 1024;

int wholeRoot(std::int64_t square)
{
    std::int64_t root = square;
    for (std::int64_t next = (root + 1) / 2; next < root; next = (root + (square / root)) / 2) {
        root = next;
    }
    return static_cast<int>(root);
}

/// Bhaskara's approximation, in `arcUnit`s, from -180 to 180 degrees.
int sineOf(int degrees)
{
    const int product = std::abs(degrees) * (180 - std::abs(degrees));
    return (degrees < 0 ? -4 : 4) * arcUnit * product / (40'500 - product);
}

} // namespace

int lengthOf(Point step)
{
    return wholeRoot(squaredLength(step));
}

Point nextOnArc(Point from, Point goal, int steps, int pitch, bool bulgesRight)
{
    const Point chord = goal == from ? Point{1, 0} : goal - from;
    const int distance = lengthOf(chord);
    // An arc leaves its chord at the angle whose sin(x) / x is the ratio of their lengths. This is within 2
    // degrees of it.
    const int slack = std::max(0, arcUnit - (distance * arcUnit / (steps * pitch)));
    const int tangent =
        (140 * wholeRoot(std::int64_t{slack} * arcUnit) / arcUnit) + (40 * slack / arcUnit * slack / arcUnit);
    const int degrees = tangent * (steps - 1) / steps;
    const Point heading =
        (chord * sineOf(90 - degrees)) + (turned(chord) * sineOf(bulgesRight ? degrees : -degrees));
    return from + Point{heading.x / distance * pitch / arcUnit, heading.y / distance * pitch / arcUnit};
}

} // namespace mattock
