#include "generators/learn/style_fill.h"

#include "generators/learn/examples.h"
#include "generators/learn/imitation.h"
#include "model/map/footing.h"
#include "model/problems/problem.h"

namespace mattock {

namespace {

/// The piece near the selection. On a large piece, that is the style that is meant.
Example exampleRound(const Piece& piece, const CellSet& selection)
{
    constexpr int reach = 64;
    const Rect area = selection.bounds().grown(reach).intersected(piece.map.bounds());
    Example example{piece.map.tiles.cropped(area),
                    static_cast<unsigned>(piece.allowedOrientations().to_ulong())};
    for (const Point cell : example.tiles.bounds()) {
        TileId& tile = example.tiles[cell];
        if (selection.contains(cell + area.corner())) {
            tile = TileId::Void;
        } else if (tile == TileId::Void) {
            tile = TileId::Wall;
        }
    }
    return example;
}

/// Whether floor at `cell` would lie open to the outside.
bool isOnOutline(const Map& map, const CellSet& selection, Point cell)
{
    return std::ranges::any_of(eightSteps, [&](Point step) {
        return map.tiles.valueOr(cell + step, TileId::Void) == TileId::Void
               && !selection.contains(cell + step);
    });
}

} // namespace

std::vector<FilledCell> filledInStyle(const Piece& piece, const TileSet& tiles, const CellSet& selection,
                                      const Rng& rng, const std::function<bool()>& isCancelled)
{
    const Map& map = piece.map;
    const std::array examples{exampleRound(piece, selection)};
    const Patterns patterns{examples, tiles};
    if (patterns.count() == 0) {
        throw Failure{"poor-example", "no 3×3 cells lie outside the selection; select less, or paint more"};
    }
    if (const std::string lack = whyTooLittle(examples, patterns, false); !lack.empty()) {
        throw Failure{"poor-example", lack};
    }

    const Rect area = selection.bounds().grown(2).intersected(map.bounds());
    Likeness start{map.tiles.cropped(area), Mask{area.size()}};
    for (const Point cell : area) {
        start.fixed[cell - area.corner()] = !selection.contains(cell) || isOnOutline(map, selection, cell);
    }
    for (const Entity& entity : map.entities) {
        const bool isZone = mayCoverOthers(entity) && entity.footprint().size().area() > 1;
        const bool needsFrame =
            standsOnDoor(entity.kind) || entity.kind->footing == Footing::Door || entity.hangsOnWall();
        if (!isZone) {
            start.fixed.fill(entity.footprint().grown(needsFrame ? 1 : 0).moved(area.corner() * -1), true);
        }
    }
    constexpr int mostForCloseCare = 64 * 64;
    const Care care = area.size().area() <= mostForCloseCare ? Care::Close : Care::Quick;
    const Grid<TileId> laid =
        imitate(examples, patterns, start, care, rng, [&isCancelled](const auto&... /*step*/) {
            if (isCancelled && isCancelled()) {
                throw Cancelled{};
            }
        });
    std::vector<FilledCell> filled;
    for (const Point cell : selection.cells()) {
        if (!start.fixed[cell - area.corner()] || map.tiles[cell] == TileId::Void) {
            filled.push_back({cell, laid[cell - area.corner()]});
        }
    }
    return filled;
}

} // namespace mattock
