#include "generators/layouts/dug/tunnels.h"
#include "generators/shaping/floor_parts.h"
#include "generators/shaping/ground.h"
#include "generators/shaping/shaping.h"

namespace mattock {

namespace {

struct ConnectSettings {
    int tunnelWidth = 1;
    int minRegion = 4;
    int doorChance = 60;
};

/// Fills the regions that are not worth a tunnel, but never the largest. Returns whether there were any.
bool fillSpecks(Ground& ground, const Regions& regions, int minRegion)
{
    const int largest = regions.count() == 0 ? 0 : std::ranges::max(regions.sizes());
    std::vector<Flag> isSpeck =
        transformed(regions.sizes(), [&](int size) { return Flag{size < std::min(minRegion, largest)}; });
    regions.forEachStrip([&](Strip strip, int region) {
        isSpeck[region] = isSpeck[region] && std::ranges::all_of(strip.cells(), [&](Point cell) {
                              return ground.canChange(cell);
                          });
    });
    regions.forEachStrip([&](Strip strip, int region) {
        for (const Point cell : isSpeck[region] ? strip.cells() : Rect{}) {
            ground.set(cell, TileId::Wall);
        }
    });
    return contains(isSpeck, true);
}

/// `diggable`, and the floor on which a tunnel may end.
Mask cellsForTunnels(const Draft& draft, Mask diggable, const Mask& floor)
{
    const Mask passable = draft.level.passable();
    for (const Point cell : draft.bounds()) {
        if (draft.isOpen(cell)) {
            diggable[cell] = floor[cell] && passable[cell] && draft.tile(cell) != TileId::Door;
        }
    }
    return diggable;
}

bool piercesWallOfRoom(const Draft& draft, Point cell)
{
    const Room* room = draft.level.roomAt(cell);
    return room != nullptr && room->piece.empty() && room->bounds.onEdge(cell)
           && draft.tile(cell) == TileId::Wall;
}

void digConnection(Draft& draft, Ground& ground, std::span<const Point> tunnel,
                   const ConnectSettings& settings)
{
    const Rng dice = draft.dice(Stage::Layout).fork(connectPassId);
    const int width = settings.tunnelWidth;
    for (const Point cell : tunnel) {
        // One that turns out to have no frame is taken out again with the other idle doors.
        const bool hasDoor =
            width == 1 && piercesWallOfRoom(draft, cell) && dice.forkAt(cell).percent(settings.doorChance);
        layTile(draft, cell, hasDoor ? TileId::Door : TileId::Floor);
        draft.ways.push_back(cell);
        for (const Point beside : Rect::at(cell - Point{(width - 1) / 2, (width - 1) / 2}, {width, width})) {
            if (!draft.isOpen(beside) && ground.set(beside, TileId::Floor)) {
                draft.ways.push_back(beside);
            }
        }
    }
    draft.step(Rect::spanning(tunnel).grown(width + 1), "Tunnel between two regions");
}

/// Tunnels go round pieces, and through the plain wall of one only where nothing else will do.
void connectFloor(Draft& draft, const ConnectSettings& settings)
{
    FloorParts parts{draft};
    if (parts.joined.groups() < 2) {
        return;
    }
    Ground ground{draft};
    if (fillSpecks(ground, parts.regions, settings.minRegion)) {
        parts = FloorParts{draft};
        draft.step(draft.bounds(), "Fill the smallest regions");
    }
    const auto dig = [&](std::span<const Point> tunnel) { digConnection(draft, ground, tunnel, settings); };
    joinByTunnels(parts.regions, parts.joined, cellsForTunnels(draft, ground.changeable(), parts.floor), dig);
    if (parts.joined.groups() > 1) {
        parts = FloorParts{draft};
        joinByTunnels(parts.regions, parts.joined,
                      cellsForTunnels(draft, ground.withPaintedWalls(), parts.floor), dig);
    }
}

} // namespace

void connectAsUsual(Draft& draft)
{
    connectFloor(draft, {});
    // Beyond a scope, a later pass may still find a way.
    if (const auto cell = draft.scope.empty() ? FloorParts{draft}.cutOffCell() : std::nullopt) {
        throw Misplaced{
            Problem{.rule = "unreachable-floor",
                    .message = "in every layout that was tried, it leaves floor that no tunnel can reach "
                               "without spoiling what is painted or locked; keep it to a smaller part",
                    .cell = cell}};
    }
}

Pass connectPass()
{
    return makePass(
        {.id = std::string{connectPassId},
         .summary = "Joins all floor by the shortest tunnels",
         .role = PassRole::Shape},
        ParameterTable<ConnectSettings>{}
            .number("tunnel_width", &ConnectSettings::tunnelWidth, 1, 5, "Cells across a tunnel")
            .number("min_region", &ConnectSettings::minRegion, 1, 200, "Regions of fewer cells are filled in")
            .percent("door_chance", &ConnectSettings::doorChance,
                     "How often a narrow tunnel into a dug room has a door"),
        connectFloor);
}

} // namespace mattock
