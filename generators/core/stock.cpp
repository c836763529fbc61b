#include "generators/core/stock.h"

#include "model/grid/rng.h"
#include "model/level/level_check.h"
#include "model/level/outcome.h"
#include "model/level/piece_check.h"
#include "model/level/reachable.h"

namespace mattock {

namespace {

/// Walls in whatever floor of a room would otherwise meet the outside.
void wallIn(Piece& room, const TileSet& tiles)
{
    Grid<TileId>& cells = room.map.tiles;
    Mask floor = tiles.walkable(cells);
    for (const Joint door : findJoints(room, tiles).all()) {
        floor[door.at] = false;
    }
    for (const Point cell : cells.bounds()) {
        const bool besideFloor =
            std::ranges::any_of(eightSteps, [&](Point step) { return floor.valueOr(cell + step, false); });
        if ((floor[cell] && cells.bounds().onEdge(cell)) || (cells[cell] == TileId::Void && besideFloor)) {
            cells[cell] = TileId::Wall;
        }
    }
}

void enclose(Piece& piece, const TileSet& tiles)
{
    if (piece.kind != PieceKind::Room) {
        std::ranges::replace(piece.map.tiles.cells(), TileId::Void, TileId::Wall);
        return;
    }
    // A new wall can cut a door off from the outside, and that door then needs walls like any floor.
    for (Grid<TileId> before; before != piece.map.tiles;) {
        before = piece.map.tiles;
        wallIn(piece, tiles);
    }
}

/// A piece that is closed to the void under every outcome, with its tiles at their most open.
Piece enclosed(Piece piece, const TileSet& tiles)
{
    const Grid<TileId> open = mostOpenTiles(piece.map, tiles);
    std::vector<ChanceCell> chances = std::exchange(piece.map.chances, {});
    piece.map.tiles = open;
    enclose(piece, tiles);
    std::erase_if(chances, [&](const ChanceCell& cell) {
        return piece.map.tiles[cell.at] != open[cell.at] || open[cell.at] == TileId::Void;
    });
    piece.map.chances = std::move(chances);
    return piece;
}

/// An entity off the piece's own floor would turn up in whatever lies next to the piece.
bool belongs(const Entity& entity, const Grid<TileId>& ground, const Mask& floor, const Joints& joints,
             PieceKind kind)
{
    if (entity.mounted) {
        return ground.valueOr(entity.at, TileId::Void) != TileId::Void;
    }
    if (entity.kind == EntityKind::Sealed) {
        // On floor that joins up, the marker would call the whole level sealed.
        return floor.valueOr(entity.at, false) && (joints.usable.empty() || !joints.interior[entity.at]);
    }
    // A room's door is shared with the next room, but an opening is the piece's own.
    const bool inJoint = (kind != PieceKind::Room || standsOnDoor(entity.kind)) && !entity.stats.giant
                         && std::ranges::count(joints.usable, entity.at, &Joint::at) > 0;
    return inJoint || !standsInRock(entity, floor);
}

Ground groundOf(const Map& map, const Joints& joints, PieceKind kind, const TileSet& tiles)
{
    Mask walkable = tiles.walkable(map.tiles);
    for (const Joint joint : joints.all()) {
        walkable[joint.at] = false;
    }
    const Mask sealed = sealedOnPurpose(map, {}, walkable);
    Ground ground{map.tiles};
    for (const Point cell : map.bounds()) {
        const bool stays = joints.interior[cell] || (sealed[cell] && !map.bounds().onEdge(cell));
        if (tiles[ground.tiles[cell]].walkable && !stays) {
            ground.tiles[cell] = TileId::Wall;
        }
    }
    const Mask floor = tiles.walkable(ground.tiles);
    std::ranges::copy_if(map.entities, std::back_inserter(ground.entities), [&](const Entity& entity) {
        return belongs(entity, ground.tiles, floor, joints, kind);
    });
    return ground;
}

StockPiece study(const PiecePtr& original, const Content& content)
{
    Piece piece = enclosed(*original, content.tiles);
    StockPiece stock{
        .piece = original, .key = hashText(piece.name), .joints = findJoints(piece, content.tiles)};
    stock.ground = groundOf(piece.map, stock.joints, piece.kind, content.tiles);
    stock.hasFloorStyles = std::ranges::any_of(piece.map.floors.cells(),
                                               [](FloorStyle style) { return style != FloorStyle::Plain; });
    if (piece.kind == PieceKind::Chunk && piece.map.size() == chunkSize) {
        stock.openings = ChunkOpenings{stock.joints.usable};
    }
    if (hasChance(piece.map)) {
        stock.unsettled = std::move(piece.map);
    }
    if (const Problems faults = findFaults(*original, content); !faults.empty()) {
        stock.fault = faults.front();
    }
    return stock;
}

} // namespace

std::optional<Ground> StockPiece::outcome(const TileSet& tiles, const Rng& dice) const
{
    if (!unsettled) {
        return std::nullopt;
    }
    Map map = resolved(*unsettled, tiles, dice);
    for (const ChanceCell& cell : unsettled->chances) {
        if (map.tiles[cell.at] == TileId::Void) {
            map.tiles[cell.at] = TileId::Wall;
        }
    }
    Joints drawn = joints;
    drawn.interior = interiorWithin(joints, tiles.walkable(map.tiles), piece->kind);
    return groundOf(map, drawn, piece->kind, tiles);
}

Sides Pose::sides() const
{
    Sides sides;
    for (const Joint joint : stock->joints.usable) {
        sides.add(orientation.apply(joint.side));
    }
    return sides;
}

std::vector<Joint> Pose::joints() const
{
    std::vector<Joint> joints;
    joints.reserve(stock->joints.usable.size());
    for (const Joint joint : stock->joints.usable) {
        joints.push_back(oriented(joint, orientation, stock->size()));
    }
    return joints;
}

Stock::Stock(Project project) : m_project{std::move(project)}
{
    std::ranges::sort(m_project.pieces, {}, &Piece::name);
    for (const PiecePtr& piece : m_project.pieces) {
        if (piece->kind != PieceKind::Level) {
            m_pieces.push_back(study(piece, content()));
        }
    }
}

} // namespace mattock
