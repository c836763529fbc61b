#include "model/grid/flood.h"

#include "model/collections.h"

#include <numeric>

namespace mattock {

Grid<int> stepsFrom(const Mask& open, std::span<const Point> sources)
{
    Grid<int> steps{open.size(), unreachable};
    Mask waiting = open;
    std::vector<Point> ring;
    std::vector<Point> nextRing;
    int distance = 0;
    const auto enter = [&](Point cell) {
        if (waiting.valueOr(cell, false)) {
            waiting[cell] = false;
            steps[cell] = distance;
            nextRing.push_back(cell);
        }
    };
    std::ranges::for_each(sources, enter);
    while (!nextRing.empty()) {
        ring.swap(nextRing);
        nextRing.clear();
        ++distance;
        for (const Point cell : ring) {
            for (const Point step : fourSteps) {
                enter(cell + step);
            }
        }
    }
    return steps;
}

Grid<int> stepsFrom(const Mask& open, Point source)
{
    return stepsFrom(open, std::span{&source, 1});
}

Regions findRegions(const Mask& open)
{
    // Two passes in reading order touch memory far less than a flood from each region.
    Regions regions{Grid<int>{open.size(), Regions::none}, {}};
    Connections runs;
    for (int y = 0; y < open.height(); ++y) {
        int run = Regions::none;
        int lastAbove = Regions::none;
        for (int x = 0; x < open.width(); ++x) {
            if (!open[{x, y}]) {
                run = lastAbove = Regions::none;
                continue;
            }
            run = run == Regions::none ? runs.add() : run;
            regions.label[{x, y}] = run;
            const int above = regions.label.valueOr({x, y - 1}, Regions::none);
            if (above != Regions::none && above != lastAbove) {
                runs.join(run, above);
            }
            lastAbove = above;
        }
    }
    std::vector<int> regionOfRun;
    for (int& label : regions.label.cells()) {
        if (label == countOf(regionOfRun)) {
            const int first = runs.groupOf(label);
            if (first == label) {
                regions.sizes.push_back(0);
            }
            regionOfRun.push_back(first == label ? countOf(regions.sizes) - 1 : regionOfRun[first]);
        }
        if (label != Regions::none) {
            label = regionOfRun[label];
            ++regions.sizes[label];
        }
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
