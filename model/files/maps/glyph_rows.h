#pragma once

#include "model/collections.h"
#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/grid/grid.h"

#include <fmt/format.h>

#include <bit>

namespace mattock {

/// Reads rows of text, all of one length, into a grid.
template <class T, class Decode>
Grid<T> readRows(const JsonNode& node, Decode decode)
{
    const std::vector<JsonNode> rows = node.items();
    const Size size{rows.empty() ? 0 : countOf(rows.front().text()), countOf(rows)};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mapSide) {
        node.fail(fmt::format("make a map of {}×{} cells; each side must be from 1 to {}", size.width,
                              size.height, limits::mapSide));
    }
    Grid<T> grid{size};
    for (int y = 0; y < size.height; ++y) {
        const std::string row = rows[y].text();
        for (int x = 0; x < std::min(size.width, countOf(row)); ++x) {
            const std::optional<T> value = decode(row[x]);
            if (!value) {
                // In UTF-8, the leading ones of a letter's first byte count its bytes.
                const std::string glyph =
                    row.substr(x, std::max(1, std::countl_one(static_cast<std::uint8_t>(row[x]))));
                rows[y].fail(fmt::format("has the unknown glyph '{}' at cell {},{}", glyph, x, y));
            }
            grid[{x, y}] = *value;
        }
        if (countOf(row) != size.width) {
            rows[y].fail(fmt::format("is {} cells long, but the first row is {}", row.size(), size.width));
        }
    }
    return grid;
}

template <class T, class Encode>
JsonText writeRows(const Grid<T>& grid, Encode encode)
{
    JsonList rows;
    std::string row(grid.width(), ' ');
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.cells().subspan(y * row.size(), row.size()), row.begin(), encode);
        rows.add(row);
    }
    return rows.block();
}

} // namespace mattock
