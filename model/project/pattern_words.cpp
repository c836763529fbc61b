#include "model/project/pattern_words.h"

#include "model/collections.h"
#include "model/problems/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

constexpr std::string_view walkableWord = "@walkable";

std::vector<std::vector<std::string>> wordsByRow(const FieldValue& value)
{
    if (const auto* rows = std::get_if<FieldList>(&value)) {
        return transformed(*rows, [](const FieldItem& row) { return textsOf(row.value); });
    }
    const std::string text = fieldText(value);
    return transformed(split(text, ';'), [](std::string_view row) {
        return transformed(words(row), [](std::string_view word) { return std::string{word}; });
    });
}

} // namespace

std::optional<PatternCell> patternCellOf(std::string_view word)
{
    if (word == "*") {
        return PatternCell{};
    }
    const bool isNegated = word.starts_with('!');
    word.remove_prefix(isNegated ? 1 : 0);
    if (word.empty() || word == "*") {
        return std::nullopt;
    }
    return word == walkableWord ? PatternCell{PatternCell::Test::Walkable, {}, isNegated}
                                : PatternCell{PatternCell::Test::Tile, std::string{word}, isNegated};
}

std::string wordOf(const PatternCell& cell)
{
    if (cell.test == PatternCell::Test::Anything) {
        return "*";
    }
    return fmt::format("{}{}", cell.isNegated ? "!" : "",
                       cell.test == PatternCell::Test::Tile ? std::string_view{cell.tile} : walkableWord);
}

Grid<PatternCell> patternIn(const FieldValue& value, std::string_view parameter)
{
    const std::vector<std::vector<std::string>> rows = wordsByRow(value);
    const Size size{rows.empty() ? 0 : countOf(rows.front()), countOf(rows)};
    if (size.area() == 0 || std::max(size.width, size.height) > DressingRule::largestPattern
        || std::ranges::any_of(rows, [size](const auto& row) { return countOf(row) != size.width; })) {
        throw Failure{
            "bad-parameter",
            fmt::format(R"({} must be rows of one length, at most {} a side, such as [["wall"], ["floor"]])",
                        parameter, DressingRule::largestPattern)};
    }
    Grid<PatternCell> pattern{size};
    for (const Point cell : pattern.bounds()) {
        const std::optional<PatternCell> asked = patternCellOf(rows[cell.y][cell.x]);
        if (!asked) {
            throw Failure{
                "bad-parameter",
                fmt::format("{} has '{}', which must be *, a tile, @walkable, or ! and one of the last two",
                            parameter, rows[cell.y][cell.x])};
        }
        pattern[cell] = *asked;
    }
    return pattern;
}

FieldValue valueOfPattern(const Grid<PatternCell>& pattern)
{
    FieldList rows;
    for (int y = 0; y < pattern.height(); ++y) {
        rows.push_back({listOf(transformed(pattern.row(y), wordOf))});
    }
    return rows;
}

} // namespace mattock
