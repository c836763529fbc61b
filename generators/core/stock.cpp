#include "generators/core/stock.h"

#include "model/grid/rng.h"
#include "model/level/level_check.h"
#include "model/level/piece_check.h"

namespace mattock {

namespace {

/// Walls in whatever floor would otherwise meet the outside.
void enclose(Piece& piece, const TileSet& tiles)
{
    Grid<TileId>& cells = piece.map.tiles;
    if (piece.kind != PieceKind::Room) {
        std::ranges::replace(cells.cells(), TileId::Void, TileId::Wall);
        return;
    }
    Mask floor = tiles.walkable(cells);
    for (const Joint door : findJoints(piece, tiles).all()) {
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
    for (const PiecePtr& piece : m_project.pieces) {
        if (piece->kind != PieceKind::Level) {
            m_pieces.push_back(study(piece, content()));
        }
    }
}

} // namespace mattock
