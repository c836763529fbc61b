#pragma once

#include "model/map/map.h"

#include <map>
#include <vector>

namespace mattock {

/// A map's one-way passages and linked stairs: what makes a walk other than its floor suggests.
class Passages {
public:
    Passages() = default;
    explicit Passages(const std::vector<Entity>& entities);

    bool empty() const { return m_oneWays.empty() && m_stairs.empty(); }
    /// The way that each one-way cell faces.
    const std::map<Point, Side>& oneWays() const { return m_oneWays; }
    /// Where each of the linked stairs leads. Only those that come in a pair lead anywhere.
    const std::map<Point, Point>& stairs() const { return m_stairs; }

    /// Whether the one-way passages let one take `step`, straight or diagonal, from `from`.
    bool allows(Point from, Point step) const;

private:
    std::map<Point, Side> m_oneWays;
    std::map<Point, Point> m_stairs;
};

} // namespace mattock
