#include "generators/core/stock.h"

#include "model/grid/rng.h"
#include "model/level/level_check.h"
#include "model/level/piece_check.h"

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

/// An entity off the piece's own floor would turn up in whatever lies next to the piece.
bool belongs(const Entity& entity, const StockPiece& stock, const Mask& floor)
{
    if (entity.mounted) {
        return stock.ground.valueOr(entity.at, TileId::Void) != TileId::Void;
    }
    if (entity.kind == EntityKind::Sealed) {
        // On floor that joins up, the marker would call the whole level sealed.
        return floor.valueOr(entity.at, false)
               && (stock.joints.usable.empty() || !stock.joints.interior[entity.at]);
    }
    // A room's door is shared with the next room, but an opening is the piece's own.
    const bool inOpening = stock.piece->kind != PieceKind::Room && !entity.stats.giant
                           && std::ranges::count(stock.joints.usable, entity.at, &Joint::at) > 0;
    return inOpening || !standsInRock(entity, floor);
}

StockPiece study(const PiecePtr& original, const Content& content)
{
    Piece piece = *original;
    enclose(piece, content.tiles);
    StockPiece stock{
        .piece = original, .key = hashText(piece.name), .joints = findJoints(piece, content.tiles)};

    Mask walkable = content.tiles.walkable(piece.map.tiles);
    for (const Joint joint : stock.joints.all()) {
        walkable[joint.at] = false;
    }
    const Mask sealed = sealedOnPurpose(piece.map, {}, walkable);
    stock.ground = piece.map.tiles;
    for (const Point cell : stock.ground.bounds()) {
        const bool stays =
            stock.joints.interior[cell] || (sealed[cell] && !stock.ground.bounds().onEdge(cell));
        if (content.tiles[stock.ground[cell]].walkable && !stays) {
            stock.ground[cell] = TileId::Wall;
        }
    }
    const Mask floor = content.tiles.walkable(stock.ground);
    std::ranges::copy_if(piece.map.entities, std::back_inserter(stock.entities),
                         [&](const Entity& entity) { return belongs(entity, stock, floor); });
    if (const Problems faults = findFaults(*original, content); !faults.empty()) {
        stock.fault = faults.front();
    }
    return stock;
}

} // namespace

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
        joints.push_back(oriented(joint, orientation, stock->ground.size()));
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
