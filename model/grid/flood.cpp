#include "model/grid/flood.h"

#include <utility>

namespace mattock {

namespace {

/// A breadth-first search, which hands over the cells at one distance after another.
class Wave {
public:
    Wave(const Mask& open, std::span<const Point> sources) : m_waiting{open.cropped(open.bounds().grown(1))}
    {
        for (const Point source : sources) {
            if (open.contains(source) && std::exchange(m_waiting[source + rim], false)) {
                m_ring.push_back(placeOf(source));
            }
        }
        m_count = m_ring.size();
    }

    /// A cell's index in the search, and in the map.
    struct Place {
        int inRim;
        int inMap;
    };

    std::span<const Place> ring() const { return std::span{m_ring}.first(m_count); }
    bool hasReached(Point cell) const { return !m_waiting[cell + rim]; }

    void spread()
    {
        if (m_nextRing.size() < 4 * m_count) {
            m_nextRing.resize(8 * m_count);
        }
        const std::span next{m_nextRing};
        const std::span waiting = m_waiting.cells();
        const int width = m_waiting.width() - 2;
        std::size_t found = 0;
        // Writing every neighbour and keeping only some is faster than a branch that cannot be predicted.
        const auto offer = [&](Place place, std::size_t isNew) {
            next[found] = place;
            found += isNew;
        };
        const auto take = [&](int inRim) { return std::exchange(waiting[inRim].value, 0); };
        for (const auto [inRim, inMap] : ring()) {
            // All four are read before any is written, so that no read waits to learn where a write goes.
            const std::array isNew{take(inRim - width - 2), take(inRim - 1), take(inRim + 1),
                                   take(inRim + width + 2)};
            offer({inRim - width - 2, inMap - width}, isNew[0]);
            offer({inRim - 1, inMap - 1}, isNew[1]);
            offer({inRim + 1, inMap + 1}, isNew[2]);
            offer({inRim + width + 2, inMap + width}, isNew[3]);
        }
        m_ring.swap(m_nextRing);
        m_count = found;
    }

private:
    static constexpr Point rim{1, 1};

    Place placeOf(Point cell) const
    {
        const int width = m_waiting.width() - 2;
        return {((cell.y + 1) * (width + 2)) + cell.x + 1, (cell.y * width) + cell.x};
    }

    /// The open cells that it has yet to reach. A shut rim round them saves checking bounds.
    Mask m_waiting;
    std::vector<Place> m_ring;
    std::vector<Place> m_nextRing;
    std::size_t m_count = 0;
};

} // namespace

Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources)
{
    Grid<int> steps{open.size(), unreachable};
    const std::span distances = steps.cells();
    Wave wave{open, sources};
    for (int distance = 0; !wave.ring().empty(); ++distance, wave.spread()) {
        for (const Wave::Place place : wave.ring()) {
            distances[place.inMap] = distance;
        }
    }
    return steps;
}

Grid<int> stepsFrom(const Mask& open, Point source)
{
    return stepsFrom(open, std::span{&source, 1});
}

int stepsBetween(const Mask& open, Point from, Point to)
{
    if (!open.valueOr(to, false)) {
        return unreachable;
    }
    Wave wave{open, std::span{&from, 1}};
    for (int distance = 0; !wave.ring().empty(); ++distance, wave.spread()) {
        if (wave.hasReached(to)) {
            return distance;
        }
    }
    return unreachable;
}

} // namespace mattock
