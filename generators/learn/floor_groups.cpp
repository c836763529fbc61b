#include "generators/learn/floor_groups.h"

namespace mattock {

FloorGroups::FloorGroups(const Likeness& likeness, const Patterns& patterns)
    : m_likeness{&likeness},
      m_patterns{&patterns},
      m_regions{floorIn(likeness.tiles.bounds())},
      m_labels{m_regions.labels()},
      m_joined{m_regions.count()},
      m_count{m_regions.count()}
{
}

Mask FloorGroups::floorIn(Rect area) const
{
    return maskWhere(m_likeness->tiles.cropped(area),
                     [this](TileId tile) { return m_patterns->isOpen(tile); });
}

bool FloorGroups::areApart(Point one, Point other)
{
    return m_labels[one] != Regions::none && m_labels[other] != Regions::none
           && m_joined.groupOf(m_labels[one]) != m_joined.groupOf(m_labels[other]);
}

// The cells on the area's edge, and the fixed ones within it, are anchors: they are the same before and
// after. If anchors that were joined within the area still are, no way through it has been lost.
bool FloorGroups::follow(Rect area, int leastGain)
{
    area = area.intersected(m_labels.bounds());
    const Grid<int> labels = m_labels.cropped(area);
    const Regions former{maskWhere(labels, [](int label) { return label != Regions::none; })};
    const Regions present{floorIn(area)};
    const Grid<int> before = former.labels();
    const Grid<int> after = present.labels();
    std::vector<int> groups(former.count());
    std::vector<int> heirs(former.count(), Regions::none);
    for (const Point cell : labels.bounds()) {
        const int part = before[cell];
        if (part == Regions::none) {
            continue;
        }
        groups[part] = m_joined.groupOf(labels[cell]);
        if (labels.bounds().onEdge(cell) || m_likeness->fixed[cell + area.corner()]) {
            if (heirs[part] != Regions::none && heirs[part] != after[cell]) {
                return false;
            }
            heirs[part] = after[cell];
        }
    }

    // A part with no anchor is an island, whose label a new island can take over.
    std::vector<int> spare;
    std::vector<int> inherited(present.count(), Regions::none);
    Connections joinedAfter{present.count()};
    int groupsBefore = 0;
    for (int part = 0; part < former.count(); ++part) {
        const auto first = static_cast<int>(std::ranges::find(groups, groups[part]) - groups.begin());
        groupsBefore += static_cast<int>(first == part);
        if (heirs[part] == Regions::none) {
            spare.push_back(groups[part]);
        } else {
            inherited[heirs[part]] = groups[part];
            joinedAfter.join(heirs[part], heirs[first]);
        }
    }
    const int gain = groupsBefore - joinedAfter.groups();
    if (gain < leastGain || std::ranges::count(inherited, Regions::none) > countOf(spare)) {
        return false;
    }

    m_count -= gain;
    m_isStale = true;
    for (int part = 0; part < former.count(); ++part) {
        if (heirs[part] != Regions::none) {
            m_joined.join(groups[part], inherited[heirs[part]]);
        }
    }
    for (std::size_t next = 0; int& label : inherited) {
        label = label == Regions::none ? spare[next++] : label;
    }
    for (const Point cell : area) {
        const int part = after[cell - area.corner()];
        m_labels[cell] = part == Regions::none ? Regions::none : inherited[part];
    }
    return true;
}

} // namespace mattock
