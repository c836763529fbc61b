#include "model/map/art_refitting.h"

namespace mattock {

namespace {

bool isWallTile(TileId tile)
{
    return tile == TileId::Wall || tile == TileId::CrackedWall;
}

/// Among the cells near `cell` that pass `suits`.
template <class Suits>
std::optional<Point> nearestTileCell(const Grid<TileId>& painted, Point cell, Suits suits)
{
    constexpr int farthest = 8;
    std::optional<Point> best;
    for (const Point other : Rect::at(cell).grown(farthest).intersected(painted.bounds())) {
        if (suits(painted[other]) && (!best || squaredLength(other - cell) < squaredLength(*best - cell))) {
            best = other;
        }
    }
    return best;
}

/// An end of the shortest straight run through `cell` that has wall at both ends. That wall runs the same way
/// as the one that will close the gap. It is the nearer end, unless only that one is a corner.
std::optional<Point> jambOf(const Grid<TileId>& painted, Point cell, const TileSet& tiles)
{
    const auto endTowards = [&](Point step) {
        Point end = cell + step;
        while (tiles[painted.valueOr(end, TileId::Void)].walkable) {
            end = end + step;
        }
        return end;
    };
    const auto unlikeness = [&](Point end, Point across) {
        const auto differs = [&](Point step) {
            return tiles[painted.valueOr(end + step, TileId::Void)].walkable
                   != tiles[painted.valueOr(cell + step, TileId::Void)].walkable;
        };
        return std::pair{differs(across) || differs(across * -1), kingLength(end - cell)};
    };
    std::optional<Point> jamb;
    int shortest = 0;
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
        const Point first = endTowards(step * -1);
        const Point last = endTowards(step);
        if (isWallTile(painted.valueOr(first, TileId::Void))
            && isWallTile(painted.valueOr(last, TileId::Void))
            && (!jamb || kingLength(last - first) < shortest)) {
            shortest = kingLength(last - first);
            jamb = unlikeness(first, turned(step)) <= unlikeness(last, turned(step)) ? first : last;
        }
    }
    return jamb ? jamb : nearestTileCell(painted, cell, isWallTile);
}

/// Whether a layer runs on `along` the wall at `cell`, or draws most walls near it. If not, it has only a
/// lamp or a crack there.
bool drawsWalls(const ArtLayer& layer, const Grid<TileId>& painted, Point cell, Point along)
{
    if (layer.cells.valueOr(cell + along, noSprite) != noSprite && isWallTile(painted[cell + along])) {
        return true;
    }
    constexpr int reach = 4;
    int lead = 0;
    for (const Point other : Rect::at(cell).grown(reach).intersected(painted.bounds())) {
        if (isWallTile(painted[other])) {
            lead += layer.cells[other] != noSprite ? 1 : -1;
        }
    }
    return lead >= 0;
}

} // namespace

void refitArt(MapArt& art, const Grid<TileId>& painted, Point cell, TileId now, const TileSet& tiles)
{
    const TileId was = painted[cell];
    if (was == now || !art.isPainted()) {
        return;
    }
    std::optional<Point> source;
    if (now == TileId::Wall) {
        source = jambOf(painted, cell, tiles);
    } else if (now == TileId::Floor && art.hidesDerivedAt(cell)) {
        source = nearestTileCell(painted, cell, [](TileId tile) { return tile == TileId::Floor; });
        // What is painted over derived floor is no ground.
        source = source && art.hidesDerivedAt(*source) ? source : std::nullopt;
    }
    // What lies on the neighbour's floor, or hangs on its wall, stays there.
    const Point from = source.value_or(cell);
    bool lacksGround = source && art.hidesDerivedAt(from);
    for (ArtLayer& layer : art.layers) {
        if (!layer.isForShutJoints) {
            const bool isCopied =
                lacksGround
                || (source && now == TileId::Wall && drawsWalls(layer, painted, from, unitStep(from - cell)));
            layer.cells[cell] = isCopied ? layer.cells[from] : noSprite;
            lacksGround = lacksGround && (layer.style.isHidden || layer.cells[cell] == noSprite);
        }
    }
    if (!art.hidesDerived.empty()) {
        art.hidesDerived[cell] = source && art.hidesDerived[*source];
    }
}

} // namespace mattock
