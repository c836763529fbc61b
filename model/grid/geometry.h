#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdlib>
#include <span>

namespace mattock {

/// A cell, or a step between cells. 0,0 is the top left; points sort in reading order.
struct Point {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Point&) const = default;
    constexpr std::strong_ordering operator<=>(const Point& other) const
    {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

constexpr int squaredLength(Point step)
{
    return (step.x * step.x) + (step.y * step.y);
}

inline int manhattanLength(Point step)
{
    return std::abs(step.x) + std::abs(step.y);
}

/// How many steps it takes on open floor, where a diagonal counts as one.
inline int kingLength(Point step)
{
    return std::max(std::abs(step.x), std::abs(step.y));
}

/// The single step that heads the same way as `offset`.
constexpr Point unitStep(Point offset)
{
    return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)};
}

/// A step turned a quarter clockwise.
constexpr Point turned(Point step)
{
    return {-step.y, step.x};
}

/// Both run clockwise from north.
inline constexpr std::array<Point, 4> fourSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Point, 8> eightSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

struct Size {
    int width = 0;
    int height = 0;

    constexpr bool operator==(const Size&) const = default;
    constexpr int area() const { return width * height; }
};

/// A block of cells. Iterating it visits each cell in reading order.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point corner, Size size = {1, 1})
    {
        return {corner.x, corner.y, size.width, size.height};
    }
    /// The smallest block that holds both cells.
    static constexpr Rect spanning(Point a, Point b) { return at(a).united(at(b)); }

    static constexpr Rect spanning(std::span<const Point> cells)
    {
        Rect block;
        for (const Point cell : cells) {
            block = block.united(at(cell));
        }
        return block;
    }

    constexpr bool operator==(const Rect&) const = default;
    /// One past the last column and row.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + (width / 2), y + (height / 2)}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    constexpr bool contains(Rect other) const { return intersected(other) == other; }
    constexpr bool onEdge(Point p) const { return contains(p) && !grown(-1).contains(p); }
    constexpr bool intersects(Rect other) const { return !intersected(other).empty(); }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + (2 * by), height + (2 * by)}; }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }

    constexpr Rect intersected(Rect other) const
    {
        const Point first{std::max(x, other.x), std::max(y, other.y)};
        const Rect common{first.x, first.y, std::min(right(), other.right()) - first.x,
                          std::min(bottom(), other.bottom()) - first.y};
        return common.empty() ? Rect{} : common;
    }

    constexpr Rect united(Rect other) const
    {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        const Point first{std::min(x, other.x), std::min(y, other.y)};
        return {first.x, first.y, std::max(right(), other.right()) - first.x,
                std::max(bottom(), other.bottom()) - first.y};
    }

    /// The squares that it touches, on a map that is cut into squares of `side` cells. It must lie on the
    /// map.
    constexpr Rect inBlocksOf(int side) const
    {
        return empty() ? Rect{}
                       : spanning({x / side, y / side}, {(right() - 1) / side, (bottom() - 1) / side});
    }

    struct Iterator {
        using value_type = Point;
        using difference_type = std::ptrdiff_t;

        Point cell;
        int left = 0;
        int right = 0;

        constexpr Point operator*() const { return cell; }
        constexpr bool operator==(const Iterator& other) const
        {
            return cell.y == other.cell.y && cell.x == other.cell.x;
        }
        constexpr Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        constexpr Iterator& operator++()
        {
            if (++cell.x == right) {
                cell = {left, cell.y + 1};
            }
            return *this;
        }
    };
    constexpr Iterator begin() const { return {corner(), x, right()}; }
    constexpr Iterator end() const { return {{x, empty() ? y : bottom()}, x, right()}; }
};

} // namespace mattock
