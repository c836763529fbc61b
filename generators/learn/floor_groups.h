#pragma once

#include "generators/learn/wave/wave.h"
#include "model/grid/connections.h"
#include "model/grid/regions.h"

namespace mattock {

/// Which floor of a map is joined to which, kept up to date at the cost of each change and not of the map.
class FloorGroups {
public:
    FloorGroups(const Likeness& likeness, const Patterns& patterns);

    /// As they were at first.
    const Regions& regions() const { return m_regions; }
    bool isStale() const { return m_isStale; }
    /// One of the regions that the cell is joined to; `Regions::none` for rock.
    int regionAt(Point cell) const { return m_labels[cell]; }
    bool areApart(Point one, Point other);
    int count() const { return m_count; }

    /// Takes note of a change well within `area`, if that cuts no way through the area and leaves fewer
    /// groups by `leastGain` or more. If not, it says false and the caller must put the tiles back.
    bool follow(Rect area, int leastGain);

private:
    Mask floorIn(Rect area) const;

    const Likeness* m_likeness;
    const Patterns* m_patterns;
    Regions m_regions;
    Grid<int> m_labels;
    Connections m_joined;
    int m_count;
    bool m_isStale = false;
};

} // namespace mattock
