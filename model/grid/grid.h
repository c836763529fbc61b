#pragma once

#include "model/grid/geometry.h"

#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace mattock {

/// GCC's `std::fill` sets a one-byte struct at a time.
template <class T>
void fillCells(std::span<T> cells, const T& value)
{
    if constexpr (sizeof(T) == 1) {
        std::ranges::fill(std::as_writable_bytes(cells), std::bit_cast<std::byte>(value));
    } else {
        std::ranges::fill(cells, value);
    }
}

/// One value for each cell of a map.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : m_size{size}, m_cells{filled(size.area(), value)} {}

    Grid(const Grid& other) : m_size{other.m_size}, m_cells{copied(other.m_cells)} {}
    Grid(Grid&&) noexcept = default;
    Grid& operator=(const Grid&) = default;
    Grid& operator=(Grid&&) noexcept = default;
    ~Grid() = default;

    bool operator==(const Grid&) const = default;

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    Rect bounds() const { return Rect::at({}, m_size); }
    bool empty() const { return m_cells.empty(); }
    bool contains(Point cell) const
    {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width())
               && static_cast<unsigned>(cell.y) < static_cast<unsigned>(height());
    }

    T& operator[](Point cell) { return m_cells[indexOf(cell)]; }
    const T& operator[](Point cell) const { return m_cells[indexOf(cell)]; }
    T valueOr(Point cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    /// Every cell in reading order.
    std::span<T> cells() { return m_cells; }
    std::span<const T> cells() const { return m_cells; }

    std::span<T> row(int y) { return cells().subspan(static_cast<std::size_t>(y) * width(), width()); }
    std::span<const T> row(int y) const
    {
        return cells().subspan(static_cast<std::size_t>(y) * width(), width());
    }

    /// Fills the part of `area` that lies on the grid.
    void fill(Rect area, T value)
    {
        area = area.intersected(bounds());
        for (int y = area.y; y < area.bottom(); ++y) {
            fillCells(row(y).subspan(area.x, area.width), value);
        }
    }

    /// A copy of `area`, which may reach past the edges.
    Grid cropped(Rect area, const T& outside = T{}) const
    {
        Grid result{area.size(), outside};
        const Rect shared = area.intersected(bounds());
        for (int y = shared.y; y < shared.bottom(); ++y) {
            std::copy_n(&(*this)[{shared.x, y}], shared.width, &result[Point{shared.x, y} - area.corner()]);
        }
        return result;
    }

private:
    static std::vector<T> filled(std::size_t count, const T& value)
    {
        if constexpr (sizeof(T) == 1) {
            std::vector<T> bytes(count);
            fillCells(std::span{bytes}, value);
            return bytes;
        } else {
            return std::vector<T>(count, value);
        }
    }

    /// GCC's vector also copies a one-byte struct at a time.
    static std::vector<T> copied(const std::vector<T>& cells)
    {
        if constexpr (sizeof(T) == 1 && std::is_class_v<T>) {
            std::vector<T> bytes(cells.size());
            std::ranges::copy(std::as_bytes(std::span{cells}),
                              std::as_writable_bytes(std::span{bytes}).begin());
            return bytes;
        } else {
            return cells;
        }
    }

    std::size_t indexOf(Point cell) const
    {
        assert(contains(cell));
        return (static_cast<std::size_t>(cell.y) * m_size.width) + cell.x;
    }

    Size m_size;
    std::vector<T> m_cells;
};

/// A `bool` that keeps a byte of its own in a vector, so that grids of them are fast and addressable.
struct Flag {
    /// 0 or 1. Compilers vectorise sums of bytes, but not of `bool`s.
    std::uint8_t value = 0;

    constexpr Flag(bool set = false) : value{static_cast<std::uint8_t>(set)} {}
    constexpr operator bool() const { return value != 0; }
};

using Mask = Grid<Flag>;

/// Clears each cell of `mask` that is set in `other`, which has the same size.
inline void subtract(Mask& mask, const Mask& other)
{
    const std::span kept = mask.cells();
    const std::span taken = other.cells();
    for (std::size_t cell = 0; cell < kept.size(); ++cell) {
        kept[cell].value &= ~taken[cell].value;
    }
}

/// The cells of `grid` whose values pass `test`.
template <class T, class Test>
Mask maskWhere(const Grid<T>& grid, Test test)
{
    Mask mask{grid.size()};
    const std::span values = grid.cells();
    const std::span flags = mask.cells();
    for (std::size_t cell = 0; cell < flags.size(); ++cell) {
        flags[cell].value = static_cast<std::uint8_t>(test(values[cell]));
    }
    return mask;
}

} // namespace mattock
