#include "model/grid/flood.h"

#include "model/collections.h"

#include <numeric>
#include <utility>

namespace mattock {

namespace {

/// Writes where each run of open cells starts and ends, and returns how many numbers that is.
int findEdges(std::span<const Flag> row, std::span<int> edges)
{
    int count = 0;
    bool before = false;
    for (int x = 0; x < countOf(row); ++x) {
        edges[count] = x;
        count += static_cast<int>(row[x].value != before);
        before = row[x];
    }
    edges[count] = countOf(row);
    return count + static_cast<int>(before);
}

} // namespace

Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources)
{
    // A shut rim round the cells that wait saves checking bounds, so each cell has two indices.
    struct Place {
        int inRim;
        int inMap;
    };
    const int width = open.width();
    const auto placeOf = [width](Point cell) {
        return Place{((cell.y + 1) * (width + 2)) + cell.x + 1, (cell.y * width) + cell.x};
    };
    Mask rimmed{{width + 2, open.height() + 2}};
    const std::span waiting = rimmed.cells();
    for (int y = 0; y < open.height(); ++y) {
        const Place row = placeOf({0, y});
        std::ranges::copy(open.cells().subspan(row.inMap, width), waiting.begin() + row.inRim);
    }
    std::vector<Place> ring;
    for (const Point source : sources) {
        if (open.contains(source) && std::exchange(waiting[placeOf(source).inRim], false)) {
            ring.push_back(placeOf(source));
        }
    }

    Grid<int> steps{open.size(), unreachable};
    const std::span distances = steps.cells();
    std::vector<Place> nextRing;
    std::size_t count = ring.size();
    for (int distance = 0; count > 0; ++distance) {
        nextRing.resize(std::max(nextRing.size(), 4 * count));
        const std::span next{nextRing};
        std::size_t found = 0;
        // Writing every neighbour and keeping only some is faster than a branch that cannot be predicted.
        const auto offer = [&](Place place) {
            next[found] = place;
            found += static_cast<std::size_t>(std::exchange(waiting[place.inRim].value, false));
        };
        for (const Place place : std::span{ring}.first(count)) {
            distances[place.inMap] = distance;
            offer({place.inRim - width - 2, place.inMap - width});
            offer({place.inRim - 1, place.inMap - 1});
            offer({place.inRim + 1, place.inMap + 1});
            offer({place.inRim + width + 2, place.inMap + width});
        }
        ring.swap(nextRing);
        count = found;
    }
    return steps;
}

Grid<int> stepsFrom(const Mask& open, Point source)
{
    return stepsFrom(open, std::span{&source, 1});
}

Regions findRegions(const Mask& open)
{
    // Joining whole runs of a row touches memory far less than a flood from each region.
    std::vector<Rect> runs;
    Connections joined;
    std::vector<int> edges(open.width() + 2);
    int above = 0;
    for (int y = 0; y < open.height(); ++y) {
        const int rowStart = countOf(runs);
        const int count =
            findEdges(open.cells().subspan(static_cast<std::size_t>(y) * open.width(), open.width()), edges);
        for (int edge = 0; edge < count; edge += 2) {
            const Rect run = runs.emplace_back(Rect{edges[edge], y, edges[edge + 1] - edges[edge], 1});
            const int index = joined.add();
            while (above < rowStart && runs[above].right() <= run.x) {
                ++above;
            }
            for (int other = above; other < rowStart && runs[other].x < run.right(); ++other) {
                joined.join(index, other);
            }
        }
        above = rowStart;
    }
    Regions regions{Grid<int>{open.size(), Regions::none}, {}};
    std::vector<int> regionOfRun(runs.size());
    for (int index = 0; index < countOf(runs); ++index) {
        const int first = joined.groupOf(index);
        if (first == index) {
            regionOfRun[index] = countOf(regions.sizes);
            regions.sizes.push_back(0);
        }
        std::fill_n(&regions.label[runs[index].corner()], runs[index].width, regionOfRun[first]);
        regions.sizes[regionOfRun[first]] += runs[index].width;
    }
    return regions;
}

Connections::Connections(int count) : m_parents(count), m_groups{count}
{
    std::iota(m_parents.begin(), m_parents.end(), 0);
}

int Connections::add()
{
    ++m_groups;
    return m_parents.emplace_back(countOf(m_parents));
}

int Connections::groupOf(int member)
{
    while (m_parents[member] != member) {
        m_parents[member] = m_parents[m_parents[member]];
        member = m_parents[member];
    }
    return member;
}

bool Connections::join(int a, int b)
{
    a = groupOf(a);
    b = groupOf(b);
    if (a == b) {
        return false;
    }
    m_parents[std::max(a, b)] = std::min(a, b);
    --m_groups;
    return true;
}

} // namespace mattock
