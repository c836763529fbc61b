#include "model/grid/cell_set.h"

#include <utility>

namespace mattock {

CellSet::CellSet(Rect block)
    : m_corner{block.corner()}, m_mask{block.size(), true}, m_count{block.size().area()}
{
}

CellSet::CellSet(const std::vector<Point>& cells)
{
    const Rect block = Rect::spanning(cells);
    m_corner = block.corner();
    m_mask = Mask{block.size()};
    for (const Point cell : cells) {
        m_count += std::exchange(m_mask[cell - m_corner], true) ? 0 : 1;
    }
}

bool CellSet::contains(Rect block) const
{
    bool all = bounds().contains(block);
    for (auto cell = block.begin(); all && cell != block.end(); ++cell) {
        all = contains(*cell);
    }
    return all;
}

std::vector<Point> CellSet::cells() const
{
    std::vector<Point> found;
    found.reserve(m_count);
    for (const Point cell : m_mask.bounds()) {
        if (m_mask[cell]) {
            found.push_back(cell + m_corner);
        }
    }
    return found;
}

CellSet CellSet::moved(Point by) const
{
    CellSet result = *this;
    result.m_corner = m_corner + by;
    return result;
}

CellSet CellSet::oriented(Orientation orientation) const
{
    const Size size = orientation.apply(m_mask.size());
    CellSet result = moved({(m_mask.width() - size.width) / 2, (m_mask.height() - size.height) / 2});
    result.m_mask = orientation.apply(m_mask);
    return result;
}

CellSet CellSet::with(const CellSet& other) const
{
    std::vector<Point> both = cells();
    const std::vector<Point> others = other.cells();
    both.insert(both.end(), others.begin(), others.end());
    return CellSet{both};
}

CellSet CellSet::without(const CellSet& other) const
{
    std::vector<Point> left = cells();
    std::erase_if(left, [&other](Point cell) { return other.contains(cell); });
    return CellSet{left};
}

CellSet CellSet::within(Rect block) const
{
    std::vector<Point> left = cells();
    std::erase_if(left, [block](Point cell) { return !block.contains(cell); });
    return CellSet{left};
}

} // namespace mattock
