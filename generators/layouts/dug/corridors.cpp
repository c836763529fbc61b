#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/plots.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"

namespace mattock {

namespace {

struct CorridorSettings {
    int width = 72;
    int height = 52;
    int minRooms = 4;
    int maxRooms = 18;
    int minRoom = 3;
    int maxRoom = 11;
    int doorChance = 60;
};

void layCorridors(Draft& draft, const CorridorSettings& settings)
{
    requireOrder("min_rooms", settings.minRooms, "max_rooms", settings.maxRooms);
    requireOrder("min_room", settings.minRoom, "max_room", settings.maxRoom);
    Rng rng = draft.dice(Stage::Layout);
    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);

    const int wanted = rng.between(settings.minRooms, settings.maxRooms);
    const std::vector<Rect> floors =
        scatterPlots(draft, {settings.minRooms, wanted, settings.minRoom, settings.maxRoom}, "room", rng);
    for (const Rect floor : floors) {
        digRoom(draft, floor);
        draft.step(floor, "Dig a room");
    }
    for (std::size_t next = 1; next < floors.size(); ++next) {
        const Point from = rng.cellIn(floors[next - 1]);
        const Point to = rng.cellIn(floors[next]);
        draft.step(digElbow(draft, from, to, rng), "Join room {} to room {}", next, next + 1);
    }
    joinRegions(draft);
    hangDoors(draft, settings.doorChance, rng);
}

} // namespace

Pass corridorsPass()
{
    return makePass(
        {.id = "corridors", .summary = "Rectangular rooms, each joined to the next by an L-shaped corridor"},
        sizedTable<CorridorSettings>()
            .number("min_rooms", &CorridorSettings::minRooms, 2, 5000, "The fewest rooms")
            .scaledAs(Scaling::Area)
            .number("max_rooms", &CorridorSettings::maxRooms, 2, 5000, "The most rooms")
            .scaledAs(Scaling::Area)
            .number("min_room", &CorridorSettings::minRoom, 2, 100, "The shortest side of a room's floor")
            .number("max_room", &CorridorSettings::maxRoom, 2, 200, "The longest side of a room's floor")
            .percent("door_chance", &CorridorSettings::doorChance, "How often a doorway has a door"),
        layCorridors);
}

} // namespace mattock
