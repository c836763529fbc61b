#pragma once

#include "model/map/links.h"
#include "model/map/passages.h"
#include "tests/support/generator_orders.h"

#include <map>
#include <set>

namespace mattock::test {

/// Besides `mapOf`'s glyphs: `N`, `E`, `S` and `W` are one-way doors, `1` is linked stairs, `?` a secret
/// door, `G` a gate and `v` its lever.
inline Map passageMapOf(Picture rows)
{
    const std::map<char, Entity> inks{{'N', {.kind = kinds::oneWay, .facing = Side::Up}},
                                      {'E', {.kind = kinds::oneWay, .facing = Side::Right}},
                                      {'S', {.kind = kinds::oneWay, .facing = Side::Down}},
                                      {'W', {.kind = kinds::oneWay, .facing = Side::Left}},
                                      {'1', {.kind = kinds::linkedStairs, .values = {fields::key, 1}}},
                                      {'?', {.kind = kinds::secret}},
                                      {'G', {.kind = kinds::gate, .values = {fields::key, 1}}},
                                      {'v', {.kind = kinds::lever, .values = {fields::key, 1}}}};
    std::vector<Entity> painted;
    for (const Point cell : Rect{0, 0, countOf(rows.front()), countOf(rows)}) {
        if (char& glyph = rows[cell.y][cell.x]; inks.contains(glyph)) {
            painted.emplace_back(inks.at(glyph)).at = cell;
            glyph = standsOnDoor(painted.back().kind) ? '+' : '.';
        }
    }
    Map map = mapOf(rows);
    std::ranges::copy(painted, std::back_inserter(map.entities));
    map.sortEntities();
    return map;
}

/// A piece that leads from left to right through a one-way door, with stairs to a walled cell before that.
inline Piece passagePieceOf(PieceKind kind)
{
    if (kind == PieceKind::Room) {
        return {.name = "drop",
                .kind = kind,
                .map = passageMapOf({"#########", "#1#1#...#", "###.#...#", "+...E...+", "#########"})};
    }
    Piece piece = kind == PieceKind::Chunk ? chunkOf("drop", "lr") : cavernOf("drop", {13, 9}, "lr");
    const Size size = piece.map.size();
    const Point door{size.width / 2, size.height / 2};
    const Point cell{door.x - 1, size.height - 2};
    piece.map.tiles.fill(Rect{door.x, 0, 1, size.height}, TileId::Wall);
    piece.map.tiles.fill(Rect::at(cell).grown(1), TileId::Wall);
    piece.map.tiles[door] = TileId::Door;
    piece.map.tiles[cell] = TileId::Floor;
    piece.map.entities = {{.kind = kinds::oneWay, .at = door, .facing = Side::Right},
                          {.kind = kinds::linkedStairs, .at = door - Point{2, 1}},
                          {.kind = kinds::linkedStairs, .at = cell}};
    piece.map.sortEntities();
    return piece;
}

struct StateSearch {
    Mask reached;
    /// The exit can be reached, but not from everywhere that a player can get to.
    bool canBeTrapped = false;
};

/// Walks every cell with every set of keys, and so shares nothing with the checks but the rule for one step.
inline StateSearch searchEveryState(const Level& level)
{
    using State = std::pair<Point, std::set<Pairing>>;
    const Mask open = level.passable();
    const Passages passages{level.map.entities};
    std::multimap<Point, const Entity*> linked;
    for (const auto& [number, entity] : linkedEntities(level.map)) {
        linked.emplace(entity->at, entity);
    }
    std::map<State, std::vector<State>> comesFrom{{{placeOf(level, kinds::start), {}}, {}}};
    std::vector<State> waiting{comesFrom.begin()->first};
    const auto offer = [&](const State& from, const State& to) {
        const auto [first, last] = linked.equal_range(to.first);
        const auto isShut = [&to](const auto& each) {
            return isBarrier(each.second->kind) && !to.second.contains(pairingOf(*each.second));
        };
        if (open.valueOr(to.first, false) && std::none_of(first, last, isShut)) {
            if (!comesFrom.contains(to)) {
                waiting.push_back(to);
            }
            comesFrom[to].push_back(from);
        }
    };
    StateSearch search{Mask{open.size()}};
    std::vector<State> safe;
    const Point exit = placeOf(level, kinds::exit);
    while (!waiting.empty()) {
        const State state = waiting.back();
        waiting.pop_back();
        search.reached[state.first] = true;
        safe.insert(safe.end(), state.first == exit ? 1 : 0, state);
        for (const Point step : fourSteps) {
            offer(state,
                  {passages.allows(state.first, step) ? state.first + step : state.first, state.second});
        }
        if (passages.stairs().contains(state.first)) {
            offer(state, {passages.stairs().at(state.first), state.second});
        }
        for (auto [each, last] = linked.equal_range(state.first); each != last; ++each) {
            State richer = state;
            richer.second.insert(pairingOf(*each->second));
            offer(state, richer);
        }
    }
    for (std::size_t next = 0; next < safe.size(); ++next) {
        if (const auto found = comesFrom.extract(safe[next])) {
            std::ranges::copy(found.mapped(), std::back_inserter(safe));
        }
    }
    search.canBeTrapped = !safe.empty() && !comesFrom.empty();
    return search;
}

} // namespace mattock::test
