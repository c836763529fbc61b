#include "model/project/starter_pieces.h"

#include "model/project/painting.h"

#include <array>

namespace mattock {

Piece starterPiece(PieceKind kind, std::string name)
{
    constexpr std::array<Size, 4> sizes{{chunkSize, {11, 11}, {13, 11}, {48, 32}}};
    Map map{sizes.at(static_cast<std::size_t>(kind)), blankTileOf(kind)};
    const Rect whole = map.bounds();
    const Point centre = whole.centre();
    const Rect floor = whole.grown(kind == PieceKind::Chunk ? -4 : -2);
    map.tiles.fill(floor.grown(1), TileId::Wall);
    map.tiles.fill(floor, TileId::Floor);
    switch (kind) {
    case PieceKind::Chunk: map.tiles.fill({0, centre.y - 1, whole.width, 2}, TileId::Floor); break;
    case PieceKind::Cavern:
        map.tiles.fill({0, centre.y, whole.width, 1}, TileId::Floor);
        map.tiles.fill({centre.x, 0, 1, whole.height}, TileId::Floor);
        break;
    case PieceKind::Room:
        map.tiles[{floor.x - 1, centre.y}] = map.tiles[{floor.right(), centre.y}] = TileId::Door;
        break;
    case PieceKind::Level:
        map.entities = {{.kind = EntityKind::Start, .at = {floor.x + 1, centre.y}},
                        {.kind = EntityKind::Exit, .at = {floor.right() - 2, centre.y}}};
        break;
    }
    return {.name = std::move(name), .kind = kind, .map = std::move(map)};
}

Piece starterChunk(Sides openings, std::string name)
{
    Map map{chunkSize, TileId::Wall};
    const Rect centre = map.bounds().grown(1 - (chunkSide / 2));
    map.tiles.fill(map.bounds().grown(-4), TileId::Floor);
    for (const Side side : allSides) {
        if (openings.has(side)) {
            map.tiles.fill(centre.united(centre.moved(stepTo(side) * chunkSide)), TileId::Floor);
        }
    }
    return {.name = std::move(name), .kind = PieceKind::Chunk, .map = std::move(map)};
}

} // namespace mattock
