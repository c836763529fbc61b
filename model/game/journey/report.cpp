#include "model/game/journey/report.h"

#include "model/problems/problem.h"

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
    return later.place == earlier.place && laterSetup.seed == setup.seed
           && laterSetup.level->map.tiles == setup.level->map.tiles
           && std::ranges::mismatch(steps, later.replay.steps, {}, &ReplayStep::hash, &ReplayStep::hash).in1
                  == steps.end();
}

std::vector<Point> routeOf(const Replay& replay)
{
    std::vector<Point> route;
    try {
        for (Timeline timeline{replay};; timeline.forward()) {
            if (const Point cell = timeline.run().dungeon().player().at;
                route.empty() || route.back() != cell) {
                route.push_back(cell);
            }
            if (timeline.atEnd()) {
                return route;
            }
        }
    } catch (const Failure&) {
        // Watching the replay says where it goes astray.
        return route;
    }
}

std::optional<PieceCell> originOf(Point cell, const Level& level, const Project& project)
{
    std::optional<PieceCell> best;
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
            best = PieceCell{piece->name, inPiece};
        }
    }
    return best;
}

} // namespace mattock
