#include "model/exchange/text/split_maps.h"

#include "model/collections.h"
#include "model/files/json/limit_checks.h"

namespace mattock {

namespace {

/// Whether a row looks like one from within a room, whose floor spans at least half of it.
bool isInnerRow(const Map& map, int y)
{
    Rect floor;
    for (const Point cell : Rect{0, y, map.size().width, 1}) {
        floor = map.tiles[cell] == TileId::Floor ? floor.united(Rect::at(cell)) : floor;
    }
    return floor.width * 2 >= map.size().width - 1;
}

bool continues(const FoundMap& upper, const FoundMap& lower)
{
    const Map& above = upper.level.map;
    const Map& below = lower.level.map;
    return lower.name.empty() && above.size().width == below.size().width
           && (above.size().height == 1 || isInnerRow(above, above.size().height - 1))
           && (below.size().height == 1 || isInnerRow(below, 0));
}

/// Nothing unless the whole has floor, and none of it on its edge.
std::optional<Map> joinedIfClosed(std::span<const FoundMap> parts)
{
    Size size{parts.front().level.map.size().width, 0};
    for (const FoundMap& part : parts) {
        size.height += part.level.map.size().height;
    }
    if (size.height > limits::mapSide) {
        return std::nullopt;
    }
    Map whole{size, TileId::Void};
    for (int top = 0; const FoundMap& part : parts) {
        for (const Point cell : part.level.map.bounds()) {
            const TileId tile = whole.tiles[cell + Point{0, top}] = part.level.map.tiles[cell];
            if (tile == TileId::Floor && whole.bounds().onEdge(cell + Point{0, top})) {
                return std::nullopt;
            }
        }
        for (const Entity& entity : part.level.map.entities) {
            whole.entities.emplace_back(entity).at.y += top;
        }
        top += part.level.map.size().height;
    }
    checkEntityCount(whole.entities.size());
    return contains(whole.tiles.cells(), TileId::Floor) ? std::optional{std::move(whole)} : std::nullopt;
}

} // namespace

std::vector<FoundMap> withSplitMapsJoined(std::vector<FoundMap> maps, const MapSource& source)
{
    // Chunks are all of one size, and are open by design.
    const auto isAsFirst = [&maps](const FoundMap& found) {
        return found.level.map.size() == maps.front().level.map.size();
    };
    if (maps.size() > 2 && maps.front().level.map.size().height > 1 && std::ranges::all_of(maps, isAsFirst)) {
        return maps;
    }
    std::vector<FoundMap> joined;
    for (auto first = maps.begin(); first != maps.end();) {
        const auto last = std::adjacent_find(first, maps.end(), std::not_fn(continues));
        const auto end = last == maps.end() ? last : last + 1;
        if (std::optional<Map> whole = end - first > 1 ? joinedIfClosed({first, end}) : std::nullopt) {
            joined.emplace_back(std::move(*first)).level.map = *std::move(whole);
            source.warn("a blank line was taken to lie within a map, which is closed only across it; a title "
                        "there would part two maps",
                        0, joined.back().name);
        } else {
            std::move(first, end, std::back_inserter(joined));
        }
        first = end;
    }
    return joined;
}

} // namespace mattock
