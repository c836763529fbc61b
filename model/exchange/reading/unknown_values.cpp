#include "model/exchange/reading/unknown_values.h"

#include "model/collections.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

constexpr int firstStandIn = 128;
constexpr int mostStandIns = 128;

/// Whether `a` and `b`, which face each other across a cell, are a wall that `c` and `d` pass through.
bool isGap(TileId own, TileId a, TileId b, TileId c, TileId d)
{
    return a == b && a != own && a != TileId::Void && a != TileId::Floor && c != a && d != a;
}

} // namespace

TileId UnknownValues::standInFor(const Sighting& value, const std::string& file)
{
    const auto index = static_cast<int>(
        std::ranges::find(m_values, value.from, [](const Value& each) { return each.first.from; })
        - m_values.begin());
    m_hasMore = m_hasMore || index == mostStandIns;
    if (index == countOf(m_values) && !m_hasMore) {
        m_values.push_back({value, file});
    }
    return static_cast<TileId>(firstStandIn + std::min(index, mostStandIns - 1));
}

std::vector<Point> UnknownValues::study(Map& map)
{
    std::vector<Point> cells;
    for (const Point cell : empty() ? Rect{} : map.bounds()) {
        const auto at = [&](Point step) { return map.tiles.valueOr(cell + step, TileId::Void); };
        const TileId own = at({});
        const std::array near{at({-1, 0}), at({1, 0}), at({0, -1}), at({0, 1})};
        const int onRim = own != TileId::Void && contains(near, TileId::Void) ? 1 : 0;
        m_rimCells += onRim;
        m_knowsFloor = m_knowsFloor || own == TileId::Floor;
        if (const int index = static_cast<int>(own) - firstStandIn; index >= 0 && index < countOf(m_values)) {
            const auto [left, right, above, below] = near;
            Value& value = m_values[index];
            ++value.cells;
            value.onRim += onRim;
            value.inGap +=
                isGap(own, left, right, above, below) || isGap(own, above, below, left, right) ? 1 : 0;
            value.besideItsLike += contains(near, own) ? 1 : 0;
            cells.push_back(cell);
        }
    }
    for (const Point cell : cells) {
        map.tiles[cell] = TileId::Void;
    }
    return cells;
}

std::string_view UnknownValues::likelyMeaningOf(const Value& value) const
{
    if (value.cells > 0 && value.inGap == value.cells) {
        return "door";
    }
    if (value.onRim * 2 > value.cells || value.onRim * 4 > m_rimCells) {
        return "wall";
    }
    const bool isPatch = value.besideItsLike * 2 > value.cells;
    if (value.first.isArt || (isPatch && !m_knowsFloor)) {
        return "floor";
    }
    if (isPatch) {
        return "water";
    }
    const QString from = QString::fromStdString(value.first.from);
    return from.size() == 1 && from.front().isLetter() ? "monster" : "item";
}

void UnknownValues::advise(std::vector<Term>& terms) const
{
    for (const Value& value : m_values) {
        for (Term& term : terms) {
            if (term.from == value.first.from && !term.meaning) {
                term.likely = likelyMeaningOf(value);
            }
        }
    }
}

void UnknownValues::requireNone() const
{
    if (empty()) {
        return;
    }
    std::vector<std::string> labels;
    std::vector<std::string> options;
    for (const Value& value : m_values) {
        labels.push_back(value.first.label + (labels.empty() ? value.first.place : ""));
        options.push_back(mapOption(value.first.from, likelyMeaningOf(value)));
    }
    if (m_hasMore) {
        labels.emplace_back("more");
    }
    const auto& [first, file] = std::tie(m_values.front().first, m_values.front().file);
    throw Failure::inFile(file, "unknown " + listed(labels), first.line, first.column)
        .withOptionAdvice(fmt::format(
            "name {} with {}{}", labels.size() == 1 ? "its tile" : "their tiles", fmt::join(options, " "),
            first.isArt || m_hasMore ? ", and that of all the rest with --map '*=floor'" : ""));
}

} // namespace mattock
