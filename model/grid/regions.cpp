#include "model/grid/regions.h"

#include "model/grid/connections.h"

namespace mattock {

namespace {

/// The strips that touch each other, as the index of the upper one and of the lower one.
std::vector<std::pair<int, int>> findTouching(const std::vector<Strip>& strips, int width)
{
    // With the rows laid end to end, a strip touches those that it overlaps once it is moved on by one row.
    std::vector<int> starts(strips.size());
    std::vector<int> ends(strips.size());
    for (std::size_t index = 0; index < strips.size(); ++index) {
        starts[index] = (strips[index].y * width) + strips[index].from;
        ends[index] = starts[index] + strips[index].length();
    }
    // Whichever strip ends first can touch nothing more. Each pair is written and only some are kept, which
    // is faster than branches that cannot be predicted.
    std::vector<std::pair<int, int>> pairs(2 * strips.size());
    std::size_t count = 0;
    for (std::size_t upper = 0, lower = 0; lower < strips.size();) {
        const int upperEnd = ends[upper] + width;
        pairs[count] = {static_cast<int>(upper), static_cast<int>(lower)};
        count += static_cast<std::size_t>(std::max(starts[upper] + width, starts[lower])
                                          < std::min(upperEnd, ends[lower]));
        const auto upperEndsFirst = static_cast<std::size_t>(upperEnd < ends[lower]);
        upper += upperEndsFirst;
        lower += 1 - upperEndsFirst;
    }
    pairs.resize(count);
    return pairs;
}

} // namespace

Regions::Regions(const Mask& open)
    : m_size{open.size()}, m_strips{stripsOf(open)}, m_regionOfStrip(m_strips.size())
{
    Connections joined{countOf(m_strips)};
    for (const auto& [upper, lower] : findTouching(m_strips, open.width())) {
        joined.join(upper, lower);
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
