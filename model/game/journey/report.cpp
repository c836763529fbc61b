#include "model/game/journey/report.h"

namespace mattock {

VisitFigures figuresOf(const Run& run)
{
    return {.ending = run.ending,
            .turns = run.turn,
            .damageTaken = run.damageTaken,
            .kills = run.kills,
            .heroLevel = run.hero.level,
            .lastCell = run.dungeon().player().at,
            .killer = run.killer};
}

bool goesOnFrom(const Visit& later, const Visit& earlier)
{
    const auto& [setup, steps] = earlier.replay;
    const RunSetup& laterSetup = later.replay.setup;
    return later.place == earlier.place && laterSetup.seed == setup.seed && laterSetup.from == setup.from
           && laterSetup.threat == setup.threat && laterSetup.level->map.tiles == setup.level->map.tiles
           && std::ranges::mismatch(steps, later.replay.steps, {}, &ReplayStep::hash, &ReplayStep::hash).in1
                  == steps.end();
}

const Room* roomOfPieceAt(Point cell, const Level& level, const Project& project)
{
    if (!level.owners.empty()) {
        const Room* owner = level.roomAt(cell);
        return owner != nullptr && owner->bounds.contains(cell) && project.findPiece(owner->piece) ? owner
                                                                                                   : nullptr;
    }
    const Room* best = nullptr;
    int bestMerit = 0;
    for (const Room& room : level.rooms) {
        const PiecePtr piece = room.bounds.contains(cell) ? project.findPiece(room.piece) : nullptr;
        if (!piece) {
            continue;
        }
        // Where bounds overlap, the cell belongs to a piece that has ground there, rather than wall or
        // nothing.
        const Point inPiece = cellInPiece(room, cell);
        const TileId tile = piece->map.tiles.valueOr(inPiece, TileId::Void);
        const int merit = (tile != TileId::Void ? 1 : 0) + (project.content->tiles[tile].walkable ? 1 : 0);
        if (merit > bestMerit) {
            bestMerit = merit;
            best = &room;
        }
    }
    return best;
}

std::optional<PieceCell> originOf(Point cell, const Level& level, const Project& project)
{
    const Room* room = roomOfPieceAt(cell, level, project);
    return room != nullptr ? std::optional{PieceCell{room->piece, cellInPiece(*room, cell)}} : std::nullopt;
}

} // namespace mattock
