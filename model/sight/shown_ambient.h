#pragma once

#include <cmath>

namespace mattock {

/// How bright one colour of an ambient is drawn, both from 0 to 1. Dim ones are lifted so that the layout
/// still reads; daylight shows the art as it was drawn.
inline double shownAmbient(double strength)
{
    return std::pow(strength, 0.68);
}

} // namespace mattock
