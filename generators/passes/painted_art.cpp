#include "generators/core/brief.h"
#include "generators/passes/art_merging.h"
#include "generators/passes/passes.h"
#include "generators/passes/room_art.h"
#include "generators/passes/room_tags.h"

namespace mattock {

namespace {

/// A tall wall rises into the void behind it. This is the cell whose derived art may show at `cell`.
Point footOfDerived(const Map& map, Point cell)
{
    for (int lift = 0; lift <= DerivedLayer::highestLift; ++lift) {
        if (const Point foot = cell + Point{0, lift}; map.tiles.valueOr(foot, TileId::Void) != TileId::Void) {
            return foot;
        }
    }
    return cell;
}

/// Copies the art of one room after another into a level.
///
/// Rooms share their walls. The first that has art for a cell draws it, unless only a later one was painted
/// with the way that is open there now. Art may also hang out over the void of its piece, as far as it covers
/// no other room and no floor.
class RoomArtist {
public:
    explicit RoomArtist(Level& level) : m_level{level} {}

    void lay(RoomIndex index, const Map& painted)
    {
        Map& map = m_level.map;
        const Room& room = m_level.rooms[index];
        const MapArt art = fittedArt(m_level, room, painted);
        if (m_claims.empty()) {
            m_claims = Grid<Claim>{map.size()};
        }
        std::vector<Point> cells;
        for (const Point cell : room.bounds) {
            const TileId own = painted.tiles[cellInPiece(room, cell)];
            const Point inArt = cell - room.bounds.corner();
            if (own == TileId::Void) {
                if (m_level.owners[cell] == noRoom && !m_level.isOpen(cell)) {
                    cells.push_back(cell);
                }
            } else if (claim(cell, own, showsPaintedArt(art, inArt))) {
                cells.push_back(cell);
                clear(cell, art.hidesDerivedAt(inArt));
            }
        }
        hideDerivedInVoid(index, art);
        mergeArtLayers(map, art, room.bounds.corner(), cells);
    }

private:
    enum class Claim : std::uint8_t { None, Blank, Refitted, Whole };

    bool claim(Point cell, TileId painted, bool showsArt)
    {
        const bool wasOpened = m_level.isOpen(cell) && painted != m_level.map.tiles[cell];
        const Claim withArt = wasOpened ? Claim::Refitted : Claim::Whole;
        const Claim own = showsArt ? withArt : Claim::Blank;
        return std::exchange(m_claims[cell], std::max(m_claims[cell], own)) < own;
    }

    void clear(Point cell, bool hidesDerived)
    {
        MapArt& art = m_level.map.art;
        for (ArtLayer& layer : art.layers) {
            layer.cells[cell] = noSprite;
        }
        if (hidesDerived && art.hidesDerived.empty()) {
            art.hidesDerived = Mask{m_level.map.size()};
        }
        if (!art.hidesDerived.empty()) {
            art.hidesDerived[cell] = hidesDerived;
        }
    }

    /// The derived top of a wall that is hidden must not float behind the room, nor a neighbour's be cut off.
    void hideDerivedInVoid(RoomIndex index, const MapArt& art)
    {
        Map& map = m_level.map;
        const Rect bounds = m_level.rooms[index].bounds;
        const Rect reach =
            bounds.united(bounds.moved({0, -DerivedLayer::highestLift})).intersected(map.bounds());
        for (const Point cell : map.art.hidesDerived.empty() ? Rect{} : reach) {
            if (map.tiles[cell] != TileId::Void) {
                continue;
            }
            const Point foot = footOfDerived(map, cell);
            const bool hides = foot == cell
                                   ? art.hidesDerivedAt(cell - bounds.corner())
                                   : art.hidesDerivedAt(foot - bounds.corner()) && map.art.hidesDerived[foot];
            map.art.hidesDerived[cell] = map.art.hidesDerived[cell] || hides;
        }
    }

    Level& m_level;
    Grid<Claim> m_claims;
};

/// Its piece's, or else that of its first tag that has one; empty if it has the level's.
std::string themeOfRoom(const std::vector<std::string>& tags, const Piece* piece, const Draft& draft)
{
    const auto require = [&draft](const std::string& theme, const std::string& whose,
                                  const std::string& pieceName) {
        if (draft.prepared.project().find<Theme>(theme) == nullptr) {
            throw Failure{Problem{.rule = "missing-theme",
                                  .message = fmt::format("{} theme '{}' is not in the project", whose, theme),
                                  .piece = pieceName}};
        }
        return theme;
    };
    if (piece != nullptr && !piece->theme.empty()) {
        return require(piece->theme, "its", piece->name);
    }
    for (const std::string& tag : tags) {
        if (const auto found = draft.brief.tagThemes.find(tag); found != draft.brief.tagThemes.end()) {
            return require(found->second, fmt::format("for the tag '{}', the", tag), {});
        }
    }
    return {};
}

/// As `MapArt::themeCells` counts it.
std::uint8_t enlistTheme(Level& level, const std::string& theme)
{
    std::vector<std::string>& themes = level.map.art.themes;
    if (theme.empty() || theme == level.theme) {
        return 0;
    }
    if (!contains(themes, theme)) {
        if (countOf(themes) == limits::themesInLevel) {
            throw Failure{"too-large", fmt::format("a level can have at most {} themes besides its own",
                                                   limits::themesInLevel)};
        }
        themes.push_back(theme);
    }
    return static_cast<std::uint8_t>(std::ranges::find(themes, theme) - themes.begin() + 1);
}

/// How many cells the walls of any of the level's themes rise above their feet.
int highestLiftIn(const Level& level, const Project& project)
{
    int highest = 0;
    for (const std::shared_ptr<const Theme>& theme : project.themes) {
        if (theme->name != level.theme && !contains(level.map.art.themes, theme->name)) {
            continue;
        }
        for (const auto& [tile, layers] : theme->tiles) {
            for (const DerivedLayer& layer : layers) {
                highest = std::max(highest, layer.lift);
            }
        }
    }
    return highest;
}

/// The rock or void into which a room's walls rise goes with that room, and a wall that two rooms share with
/// the one that sees its face.
RoomIndex roomShownAt(const Level& level, Point cell, int lift)
{
    Point foot = cell;
    while (foot.y < std::min(cell.y + lift, level.map.size().height - 1) && level.owners[foot] == noRoom
           && !level.isOpen(foot)) {
        ++foot.y;
    }
    if (foot != cell && level.isOpen(foot)) {
        return noRoom;
    }
    const Point before = foot + Point{0, 1};
    const Room* facing = !level.isOpen(foot) && level.isOpen(before) ? level.roomAt(before) : nullptr;
    return level.owners[facing != nullptr && facing->bounds.contains(foot) ? before : foot];
}

void giveRoomsThemes(Level& level, const std::vector<std::uint8_t>& themeByRoom, int lift)
{
    Grid<std::uint8_t>& themeCells = level.map.art.themeCells;
    themeCells = Grid<std::uint8_t>{level.map.size()};
    for (const Point cell : themeCells.bounds()) {
        if (const RoomIndex room = roomShownAt(level, cell, lift); room != noRoom) {
            themeCells[cell] = themeByRoom[room];
        }
    }
}

} // namespace

void layPaintedArt(Draft& draft)
{
    Level& level = draft.level;
    std::vector<std::vector<std::string>> tags(level.rooms.size());
    if (!draft.brief.tagThemes.empty()) {
        tags = tagsOfRooms(level);
    }
    RoomArtist artist{level};
    std::vector<std::uint8_t> themeByRoom;
    themeByRoom.reserve(level.rooms.size());
    for (RoomIndex index = 0; index < countOf(level.rooms); ++index) {
        const std::string& name = level.rooms[index].piece;
        const Piece* piece = name.empty() ? nullptr : draft.prepared.project().find<Piece>(name);
        if (piece != nullptr && piece->map.art.isPainted()) {
            artist.lay(index, piece->map);
        }
        themeByRoom.push_back(enlistTheme(level, themeOfRoom(tags[index], piece, draft)));
    }
    if (!level.map.art.themes.empty()) {
        giveRoomsThemes(level, themeByRoom, highestLiftIn(level, draft.prepared.project()));
    }
}

} // namespace mattock
