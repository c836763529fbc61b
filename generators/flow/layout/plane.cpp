#include "generators/flow/layout/plane.h"

namespace mattock {

bool Plane::hasSpaceFor(const Footprint& footprint, Point corner) const
{
    const Rect shared = Rect::at(corner, footprint.bars.size()).intersected(bounds());
    for (int y = shared.y; y < shared.bottom(); ++y) {
        const std::span there = m_cells.row(y - m_corner.y).subspan(shared.x - m_corner.x, shared.width);
        const std::span bars = footprint.bars.row(y - corner.y).subspan(shared.x - corner.x, shared.width);
        Claim clashes = 0;
        for (std::size_t x = 0; x < there.size(); ++x) {
            clashes |= there[x] & bars[x];
        }
        if (clashes != 0) {
            return false;
        }
    }
    return true;
}

bool Plane::has(Rect cells, Claim sought) const
{
    const Rect shared = cells.intersected(bounds()).moved(m_corner * -1);
    for (int y = shared.y; y < shared.bottom(); ++y) {
        for (const Claim claim : m_cells.row(y).subspan(shared.x, shared.width)) {
            if ((claim & sought) != 0) {
                return true;
            }
        }
    }
    return false;
}

Mask Plane::emptyCells(Rect area) const
{
    return maskWhere(m_cells.cropped(area.moved(m_corner * -1)), [](Claim claim) { return claim == 0; });
}

void Plane::add(const Footprint& footprint, Point corner, int times)
{
    cover(Rect::at(corner, footprint.claims.size()));
    const Point own = corner - m_corner;
    for (int y = 0; y < footprint.claims.height(); ++y) {
        const std::span added = footprint.claims.row(y);
        const std::span there = m_cells.row(own.y + y).subspan(own.x, added.size());
        for (std::size_t x = 0; x < there.size(); ++x) {
            there[x] = static_cast<Claim>(there[x] + (added[x] * times));
        }
    }
}

void Plane::add(Rect cells, Claim claim, int times)
{
    cover(cells);
    for (const Point cell : cells.moved(m_corner * -1)) {
        m_cells[cell] = static_cast<Claim>(m_cells[cell] + (claim * times));
    }
}

void Plane::cover(Rect cells)
{
    if (!bounds().contains(cells)) {
        const int spare = 48 + (std::max(m_cells.width(), m_cells.height()) / 4);
        const Rect wider = bounds().united(cells.grown(spare));
        m_cells = m_cells.cropped(wider.moved(m_corner * -1));
        m_corner = wider.corner();
    }
}

} // namespace mattock
