#include "tests/support/generator_library.h"

#include <fmt/core.h>

namespace mattock::test {

namespace {

Content fixedContent()
{
    Content content;
    content.monsters = {{"ant", 10, 2, 5}, {"ogre", 30, 6, 40}, {"eel", 8, 3, 9}};
    content.items = {{.name = "coin", .gold = 1}, {.name = "salve"}};
    content.lights = {{"lamp", {.radius = 5}, 3}, {"ember", {.radius = 2}, 1}};
    content.decor = {{"bones", false, 3}, {"sign", true, 2, {"Turn back", "Welcome"}}};
    content.encounters = {{"common",
                           {{.type = "ant", .maxCount = 3},
                            {.type = "ogre", .depths = {.min = 5}},
                            {.type = "eel", .terrains = {"water"}}}},
                          {"guards", {{.type = "ogre"}}}};
    content.loot = {{"common", {{.type = "coin", .maxCount = 9}, {.type = "salve"}}},
                    {"medicine", {{.type = "salve"}}}};
    content.rules.growthPerDepth = 10;
    return content;
}

Piece hallOf(std::string name, PieceKind kind, Size size, std::string_view sides, int offset)
{
    Piece piece{.name = std::move(name), .kind = kind, .map = Map{size, TileId::Wall}};
    Grid<TileId>& tiles = piece.map.tiles;
    const int wide = kind == PieceKind::Chunk ? 2 : 1;
    tiles.fill(tiles.bounds().grown(-1), TileId::Floor);
    const std::map<char, Rect> ways{{'l', {0, offset, 1, wide}},
                                    {'r', {size.width - 1, offset, 1, wide}},
                                    {'u', {offset, 0, wide, 1}},
                                    {'d', {offset, size.height - 1, wide, 1}}};
    for (const char side : sides) {
        tiles.fill(ways.at(side), TileId::Floor);
    }
    return piece;
}

std::vector<Piece> fixedRooms()
{
    constexpr auto room = PieceKind::Room;
    return {
        sketchOf("cross", room, {"###+###", "#.....#", "+..m..+", "#.....#", "#.....#", "###+###"}),
        sketchOf("ell", room, {"#+###   ", "#...#   ", "#...####", "#......+", "+..t...#", "########"}),
        sketchOf("passage", room, {"#######", "+.....+", "#######"}, {"corridor"}),
        sketchOf("closet", room, {"#####", "#...+", "#...#", "#####"}),
        sketchOf("hoard", room, {"#####", "+.t.+", "#t..#", "#####"}, {"loot", "vault"}),
        sketchOf("crypt", room, {"########", "+..m.#s#", "#....#t#", "########"}, {"vault"}),
        sketchOf("porch", room, {"##+##", "#...#", "+.<.#", "#####"}, {"gate"}),
        sketchOf("lair", room, {"######", "+....#", "#.m>.#", "#....#", "###+##"}, {"boss"}),
        sketchOf("stall", room, {"##+###", "+..t.+", "#....#", "######"}, {"shop"}),
    };
}

} // namespace

Piece sketchOf(std::string name, PieceKind kind, const Picture& rows, std::vector<std::string> tags)
{
    const std::map<char, EntityKind> markers{{'<', kinds::start},
                                             {'>', kinds::exit},
                                             {'m', kinds::monster},
                                             {'t', kinds::item},
                                             {'s', kinds::sealed}};
    const TileSet tiles;
    Map map{{countOf(rows.front()), countOf(rows)}, TileId::Floor};
    for (const Point cell : map.bounds()) {
        const char glyph = rows.at(cell.y).at(cell.x);
        if (const auto tile = tiles.findGlyph(glyph)) {
            map.tiles[cell] = *tile;
        } else {
            map.entities.push_back({.kind = markers.at(glyph), .at = cell});
        }
    }
    return {.name = std::move(name), .kind = kind, .tags = std::move(tags), .map = std::move(map)};
}

Piece chunkOf(std::string name, std::string_view sides, std::vector<std::string> tags, int offset)
{
    Piece chunk = hallOf(std::move(name), PieceKind::Chunk, defaultChunkSize, sides, offset);
    chunk.tags = std::move(tags);
    // A pillar off centre shows how the chunk was turned.
    chunk.map.tiles.fill({3, 4, 3, 2}, TileId::Wall);
    chunk.map.entities.push_back({.kind = kinds::monster, .at = {10, 4}});
    return chunk;
}

Piece cavernOf(std::string name, Size size, std::string_view sides, int offset)
{
    return hallOf(std::move(name), PieceKind::Cavern, size, sides, offset);
}

Piece upright(Piece piece)
{
    piece.orientations = Orientations{}.set(0);
    return piece;
}

Piece oddPiece(std::string name, PieceKind kind, Rng& rng)
{
    const Size size =
        kind == PieceKind::Chunk ? defaultChunkSize : Size{rng.between(3, 11), rng.between(3, 11)};
    const int clutter = rng.between(5, 50);
    Picture rows(size.height, std::string(size.width, '.'));
    for (const Point cell : Rect::at({}, size)) {
        if (Rect::at({}, size).onEdge(cell)) {
            rows[cell.y][cell.x] = rng.pick(std::string_view{"######  ++."});
        } else if (rng.percent(clutter)) {
            rows[cell.y][cell.x] = rng.pick(std::string_view{"####   ++~&"});
        }
    }
    Piece piece = sketchOf(std::move(name), kind, rows, {"vault"});
    for (const Point cell : piece.map.bounds()) {
        if (rng.percent(5)) {
            piece.map.entities.push_back(
                {.kind = rng.pick(std::array{kinds::sealed, kinds::start, kinds::exit, kinds::lock,
                                             kinds::key, kinds::item, kinds::monster}),
                 .at = cell});
            // Without one, the piece would stop every level.
            if (piece.map.entities.back().kind == kinds::lock) {
                piece.map.tiles[cell] = TileId::Door;
            }
        }
    }
    return piece;
}

Project projectOf(const std::vector<Piece>& pieces)
{
    Project project{.content = std::make_shared<const Content>(fixedContent()),
                    .themes = {std::make_shared<const Theme>(Theme{.name = "plain"})}};
    for (const Piece& piece : pieces) {
        project.put(std::make_shared<const Piece>(piece));
    }
    return project;
}

std::vector<Piece> fixedPieces()
{
    std::vector<Piece> pieces = fixedRooms();
    for (const std::string_view sides : {"", "l", "lr", "lu", "lru", "lrud"}) {
        pieces.push_back(chunkOf(fmt::format("hall-{}", sides), sides));
        pieces.push_back(chunkOf(fmt::format("pool-{}", sides), sides, {"wet"}));
        pieces.back().map.tiles.fill({8, 9, 4, 3}, TileId::Water);
    }
    pieces.push_back(chunkOf("gate", "l", {"gate"}));
    pieces.push_back(chunkOf("throne", "l", {"boss"}));
    pieces.push_back(chunkOf("street", "lr", {"shop"}));
    pieces.push_back(chunkOf("corner-shop", "lu", {"shop"}));
    const std::array<std::string, 8> tags{"gate", "boss", "shop", "shop", "shop", "shop", "wet", "wet"};
    for (int number = 0; number < 16; ++number) {
        pieces.push_back(cavernOf(fmt::format("cavern-{}", number), {7 + (number % 4), 6 + (number % 5)},
                                  "lrud", 1 + (number % 3)));
        if (number < countOf(tags)) {
            pieces.back().tags = {tags.at(number)};
        }
    }
    return pieces;
}

} // namespace mattock::test
