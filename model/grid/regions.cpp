#include "model/grid/regions.h"

#include "model/grid/connections.h"

namespace mattock {

namespace {

/// The strips that touch each other, as the index of the upper one and of the lower one.
std::vector<std::pair<int, int>> findTouching(const std::vector<Strip>& strips)
{
    // Two cursors go along, one row apart. Whichever strip ends first can touch nothing more. Each pair is
    // written and only some are kept, which is faster than branches that cannot be predicted.
    constexpr int rowShift = 16;
    const auto place = [](int y, int x) { return (std::int64_t{y} << rowShift) + x; };
    std::vector<std::pair<int, int>> pairs(2 * strips.size());
    std::size_t count = 0;
    for (int upper = 0, lower = 0; lower < countOf(strips);) {
        const Strip above = strips[upper];
        const Strip below = strips[lower];
        const std::int64_t aboveEnd = place(above.y + 1, above.to);
        const std::int64_t belowEnd = place(below.y, below.to);
        pairs[count] = {upper, lower};
        count += static_cast<std::size_t>(std::max(place(above.y + 1, above.from), place(below.y, below.from))
                                          < std::min(aboveEnd, belowEnd));
        upper += static_cast<int>(aboveEnd < belowEnd);
        lower += static_cast<int>(aboveEnd >= belowEnd);
    }
    pairs.resize(count);
    return pairs;
}

} // namespace

Regions::Regions(const Mask& open)
    : m_size{open.size()}, m_strips{stripsOf(open)}, m_regionOfStrip(m_strips.size())
{
    Connections joined{countOf(m_strips)};
    for (const auto& [upper, lower] : findTouching(m_strips)) {
        // Where two meet that were joined already, they have gone round something.
        m_holes += static_cast<int>(!joined.join(upper, lower));
    }
    for (int index = 0; index < countOf(m_strips); ++index) {
        const int first = joined.groupOf(index);
        if (first == index) {
            m_regionOfStrip[index] = count();
            m_sizes.push_back(0);
        }
        m_regionOfStrip[index] = m_regionOfStrip[first];
        m_sizes[m_regionOfStrip[index]] += m_strips[index].length();
    }
}

int Regions::at(Point cell) const
{
    const auto strip =
        std::ranges::upper_bound(m_strips, cell, {}, [](Strip each) { return Point{each.to, each.y}; });
    const bool holdsIt = strip != m_strips.end() && strip->y == cell.y && strip->from <= cell.x;
    return holdsIt ? m_regionOfStrip[strip - m_strips.begin()] : none;
}

Grid<int> Regions::labels() const
{
    Grid<int> labels{m_size, none};
    forEachStrip([&labels](Strip strip, int region) { std::ranges::fill(strip.in(labels), region); });
    return labels;
}

} // namespace mattock
