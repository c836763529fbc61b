#include "model/project/edits/starter_pieces.h"

#include "model/project/edits/painting.h"

#include <array>

namespace mattock {

Piece starterPiece(PieceKind kind, std::string name, Size chunkSize)
{
    const std::array<Size, 4> sizes{{chunkSize, {11, 11}, {13, 11}, {48, 32}}};
    Map map{sizes.at(static_cast<std::size_t>(kind)), blankTileOf(kind)};
    const Rect whole = map.bounds();
    const Point centre = whole.centre();
    const Rect floor = whole.grown(-2);
    map.tiles.fill(floor.grown(1), TileId::Wall);
    map.tiles.fill(floor, TileId::Floor);
    switch (kind) {
    case PieceKind::Chunk:
        return starterChunk({(1U << indexOf(Side::Left)) | (1U << indexOf(Side::Right))}, std::move(name),
                            chunkSize);
    case PieceKind::Cavern:
        map.tiles.fill({0, centre.y, whole.width, 1}, TileId::Floor);
        map.tiles.fill({centre.x, 0, 1, whole.height}, TileId::Floor);
        break;
    case PieceKind::Room:
        map.tiles[{floor.x - 1, centre.y}] = map.tiles[{floor.right(), centre.y}] = TileId::Door;
        break;
    case PieceKind::Level:
        map.entities = {{.kind = kinds::start, .at = {floor.x + 1, centre.y}},
                        {.kind = kinds::exit, .at = {floor.right() - 2, centre.y}}};
        break;
    }
    return {.name = std::move(name), .kind = kind, .map = std::move(map)};
}

Piece starterChunk(Sides openings, std::string name, Size size)
{
    Map map{size, TileId::Wall};
    // One or two cells across, so that it lies in the very middle and meets its like however it is flipped.
    const Rect centre = Rect::spanning({(size.width - 1) / 2, (size.height - 1) / 2}, map.bounds().centre());
    map.tiles.fill(map.bounds().grown(-std::max(1, std::min(size.width, size.height) / 4)), TileId::Floor);
    for (const Side side : allSides) {
        if (openings.has(side)) {
            map.tiles.fill(centre.united(centre.moved(stepTo(side) * (size.width + size.height))),
                           TileId::Floor);
        }
    }
    return {.name = std::move(name), .kind = PieceKind::Chunk, .map = std::move(map)};
}

} // namespace mattock
