#pragma once

#include "model/grid/rng.h"

namespace mattock {

/// Smooth hills and hollows over the whole plane, in whole numbers.
class ValueNoise {
public:
    /// Heights are below this, and gather round half of it.
    static constexpr int top = 1 << 16;

    /// Hills are about `scale` cells across. `roughness` is the percentage of their height that hills of half
    /// the size add, and so on.
    ValueNoise(Rng dice, int scale, int roughness)
        : m_key{dice.next()}, m_scale{scale}, m_roughness{roughness}
    {
    }

    int at(Point cell) const;

private:
    std::uint64_t m_key;
    int m_scale;
    int m_roughness;
};

} // namespace mattock
