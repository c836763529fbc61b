#include "generators/core/brief.h"
#include "generators/passes/art_merging.h"
#include "generators/passes/passes.h"
#include "generators/passes/room_tags.h"
#include "model/map/art_refitting.h"

namespace mattock {

namespace {

/// Puts what the designer drew for shut joints in the place of all else, wherever a run of it touches a way
/// that has been walled up, and makes the rest of it go.
void showShutJoints(MapArt& art, const Mask& walledUp)
{
    Mask drawn{walledUp.size()};
    for (const ArtLayer& layer : art.layers) {
        for (const Point cell : layer.isForShutJoints ? drawn.bounds() : Rect{}) {
            drawn[cell] = drawn[cell] || layer.cells[cell] != noSprite;
        }
    }
    Mask shown{drawn.size()};
    std::vector<Point> waiting;
    std::ranges::copy_if(drawn.bounds(), std::back_inserter(waiting),
                         [&](Point cell) { return walledUp[cell]; });
    while (!waiting.empty()) {
        const Point cell = waiting.back();
        waiting.pop_back();
        if (drawn.valueOr(cell, false) && !std::exchange(shown[cell], true)) {
            std::ranges::transform(fourSteps, std::back_inserter(waiting),
                                   [cell](Point step) { return cell + step; });
        }
    }
    for (ArtLayer& layer : art.layers) {
        for (const Point cell : shown.bounds()) {
            if (static_cast<bool>(shown[cell]) != layer.isForShutJoints) {
                layer.cells[cell] = noSprite;
            }
        }
        // The designer hides such a layer only to see what is under it.
        layer.style.isHidden = layer.style.isHidden && !layer.isForShutJoints;
        layer.isForShutJoints = false;
    }
}

/// A room's art as it lies in the level, made to suit the tiles that the level has there.
MapArt fittedArt(const Level& level, const Room& room, const Map& painted)
{
    MapArt art = painted.art;
    Mask walledUp{painted.size()};
    for (const Point cell : room.bounds) {
        const Point own = cellInPiece(room, cell);
        const TileId now = level.map.tiles[cell];
        if (painted.tiles[own] != TileId::Void) {
            refitArt(art, painted.tiles, own, now, level.tileSet);
            walledUp[own] = now == TileId::Wall && level.tileSet[painted.tiles[own]].walkable;
        }
    }
    showShutJoints(art, walledUp);
    return art.oriented(room.orientation);
}

/// Whether a room's art is the one for a cell. Rooms share their walls, and the first to be placed draws
/// those, unless only the other was painted with the way that is there now. Art may also hang out over the
/// void.
bool drawsCell(const Draft& draft, RoomIndex index, const Map& painted, Point cell)
{
    const Level& level = draft.level;
    const TileId own = painted.tiles[cellInPiece(level.rooms[index], cell)];
    const Room* owner = level.roomAt(cell);
    if (owner == nullptr || own == TileId::Void) {
        return owner == nullptr && (own != TileId::Void || !level.isOpen(cell));
    }
    if (owner == &level.rooms[index]) {
        return true;
    }
    const PiecePtr first = draft.prepared.project().findPiece(owner->piece);
    return !first || !first->map.art.isPainted()
           || (own == level.map.tiles[cell] && first->map.tiles[cellInPiece(*owner, cell)] != own);
}

void layRoomArt(Draft& draft, RoomIndex index, const Map& painted)
{
    Map& map = draft.level.map;
    const Room& room = draft.level.rooms[index];
    const MapArt art = fittedArt(draft.level, room, painted);
    std::vector<Point> cells;
    std::ranges::copy_if(room.bounds, std::back_inserter(cells),
                         [&](Point cell) { return drawsCell(draft, index, painted, cell); });
    for (const Point cell : cells) {
        const bool isVoid = painted.tiles[cellInPiece(room, cell)] == TileId::Void;
        for (ArtLayer& layer : isVoid ? std::span<ArtLayer>{} : map.art.layers) {
            layer.cells[cell] = noSprite;
        }
        // Round a vault, the void of its piece is the level's rock.
        if (!isVoid || map.tiles[cell] == TileId::Void) {
            const bool hides = art.hidesDerivedAt(cell - room.bounds.corner());
            if (hides && map.art.hidesDerived.empty()) {
                map.art.hidesDerived = Mask{map.size()};
            }
            if (!map.art.hidesDerived.empty()) {
                map.art.hidesDerived[cell] = hides;
            }
        }
    }
    mergeArtLayers(map, art, room.bounds.corner(), cells);
}

/// Its piece's, or else that of its first tag that has one; empty if it has the level's.
std::string themeOfRoom(const std::vector<std::string>& tags, const Piece* piece, const Brief& brief)
{
    if (piece != nullptr && !piece->theme.empty()) {
        return piece->theme;
    }
    const auto tag = std::ranges::find_if(
        tags, [&brief](const std::string& each) { return brief.tagThemes.contains(each); });
    return tag != tags.end() ? brief.tagThemes.at(*tag) : std::string{};
}

void giveRoomTheme(Level& level, RoomIndex index, const std::string& theme)
{
    MapArt& art = level.map.art;
    if (!contains(art.themes, theme)) {
        if (countOf(art.themes) == limits::themesInLevel) {
            throw Failure{"too-large", fmt::format("a level can have at most {} themes besides its own",
                                                   limits::themesInLevel)};
        }
        art.themes.push_back(theme);
    }
    if (art.themeCells.empty()) {
        art.themeCells = Grid<std::uint8_t>{level.map.size()};
    }
    const auto number =
        static_cast<std::uint8_t>(std::ranges::find(art.themes, theme) - art.themes.begin() + 1);
    // A tall wall rises into the void behind it.
    const auto standsBehind = [&](Point cell) {
        while (level.owners.valueOr(cell, index) == noRoom && level.map.tiles[cell] == TileId::Void
               && cell.y < level.rooms[index].bounds.bottom()) {
            ++cell.y;
        }
        return level.owners.valueOr(cell, noRoom) == index;
    };
    for (const Point cell :
         level.rooms[index].bounds.grown(DerivedLayer::highestLift).intersected(level.map.bounds())) {
        if (standsBehind(cell)) {
            art.themeCells[cell] = number;
        }
    }
}

} // namespace

void layPaintedArt(Draft& draft)
{
    const Project& project = draft.prepared.project();
    std::vector<std::vector<std::string>> tags(draft.level.rooms.size());
    if (!draft.brief.tagThemes.empty()) {
        tags = tagsOfRooms(draft.level);
    }
    for (RoomIndex index = 0; index < countOf(draft.level.rooms); ++index) {
        const Room& room = draft.level.rooms[index];
        const Piece* piece = room.piece.empty() ? nullptr : project.find<Piece>(room.piece);
        if (piece != nullptr && piece->map.art.isPainted()) {
            layRoomArt(draft, index, piece->map);
        }
        if (const std::string theme = themeOfRoom(tags[index], piece, draft.brief);
            !theme.empty() && theme != draft.level.theme) {
            giveRoomTheme(draft.level, index, project.theme(theme)->name);
        }
    }
}

} // namespace mattock
