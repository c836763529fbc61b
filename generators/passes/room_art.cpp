#include "generators/passes/room_art.h"

#include "model/grid/flood.h"
#include "model/map/art_refitting.h"

namespace mattock {

namespace {

void copyArtAt(Point cell, const MapArt& from, MapArt& to)
{
    for (std::size_t layer = 0; layer < from.layers.size(); ++layer) {
        to.layers[layer].cells[cell] = from.layers[layer].cells[cell];
    }
    if (!from.hidesDerived.empty()) {
        to.hidesDerived[cell] = from.hidesDerived[cell];
    }
}

/// `now` is in the piece's own orientation.
MapArt refittedArt(const Map& painted, const Grid<TileId>& now, const TileSet& tiles)
{
    const auto isWall = [&painted](Point cell) {
        return painted.tiles.valueOr(cell, TileId::Void) == TileId::Wall;
    };
    MapArt art = painted.art;
    // Each cell borrows from its neighbours as they were painted, whatever has become of them.
    MapArt scratch = painted.art;
    for (const Point cell : painted.bounds()) {
        if (painted.tiles[cell] == TileId::Void || painted.tiles[cell] == now[cell]) {
            continue;
        }
        // No painted wall is like a pillar that chance has put in the open, so that shows its derived art.
        const bool isPillar =
            now[cell] == TileId::Wall && painted.chanceAt(cell) != nullptr
            && std::ranges::none_of(fourSteps, [&](Point step) { return isWall(cell + step); });
        refitArt(scratch, painted.tiles, cell, isPillar ? TileId::Void : now[cell], tiles);
        copyArtAt(cell, scratch, art);
        copyArtAt(cell, painted.art, scratch);
    }
    return art;
}

/// What the designer drew for shut joints shows wherever a run of it touches a way that has been walled up.
/// It never covers a way that is open.
Mask shownOfShutJoints(const Map& painted, const Grid<TileId>& now, const TileSet& tiles)
{
    const auto isOutside = [&painted](Point cell) {
        return painted.tiles.valueOr(cell, TileId::Void) == TileId::Void;
    };
    const auto isOpenWay = [&](Point cell) {
        return tiles[now[cell]].walkable
               && (now[cell] == TileId::Door || !tiles[painted.tiles[cell]].walkable
                   || std::ranges::any_of(fourSteps, [&](Point step) { return isOutside(cell + step); }));
    };
    const auto isDrawn = [&painted](Point cell) {
        return std::ranges::any_of(painted.art.layers, [cell](const ArtLayer& layer) {
            return layer.isForShutJoints && layer.cells[cell] != noSprite;
        });
    };
    Mask shown{painted.size()};
    for (const Point origin : painted.bounds()) {
        if (now[origin] == TileId::Wall && tiles[painted.tiles[origin]].walkable) {
            flood(painted.bounds(), origin, [&](Point cell) {
                return isDrawn(cell) && !isOpenWay(cell) && !std::exchange(shown[cell], true);
            });
        }
    }
    return shown;
}

/// On floor, such as a wall's shadow, it adds to the other layers. Elsewhere it takes their place.
void showShutJoints(MapArt& art, const Mask& shown, const Mask& walkable)
{
    for (ArtLayer& layer : art.layers) {
        for (const Point cell : shown.bounds()) {
            if (layer.isForShutJoints ? !shown[cell] : shown[cell] && !walkable[cell]) {
                layer.cells[cell] = noSprite;
            }
        }
        // The designer hides such a layer only to see what is under it.
        layer.style.isHidden = layer.style.isHidden && !layer.isForShutJoints;
        layer.isForShutJoints = false;
    }
}

} // namespace

MapArt fittedArt(const Level& level, const Room& room, const Map& painted)
{
    const Grid<TileId> now = room.orientation.inverse().apply(level.map.tiles.cropped(room.bounds));
    MapArt art = refittedArt(painted, now, level.tileSet);
    if (std::ranges::any_of(art.layers, &ArtLayer::isForShutJoints)) {
        showShutJoints(art, shownOfShutJoints(painted, now, level.tileSet), level.tileSet.walkable(now));
    }
    return room.orientation == Orientation{} ? std::move(art) : art.oriented(room.orientation);
}

} // namespace mattock
