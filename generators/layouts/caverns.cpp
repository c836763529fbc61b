#include "generators/layouts/cavern_deal.h"
#include "generators/layouts/layouts.h"
#include "generators/passes/dungeon.h"

namespace mattock {

namespace {

struct CavernSettings {
    int columns = 4;
    int rows = 3;
};

/// The least slot that every cavern fits, as painted if it may stand that way.
Size slotSizeFor(const Shelf& shelf, const LockedSlots& locks)
{
    Rect slot;
    for (const StockPiece* stock : shelf) {
        slot = slot.united(Rect::at({}, posesOf({stock}).front().size()));
    }
    for (const auto& [place, lock] : locks) {
        slot = slot.united(Rect::at({}, lock.pose.size()));
    }
    return slot.size();
}

void layCaverns(Draft& draft, const CavernSettings& settings)
{
    const Size slots{settings.columns, settings.rows};
    if (slots.area() < 2) {
        throw Failure{"no-space",
                      "one cavern cannot hold both the start and the exit; raise columns or rows"};
    }
    const Shelf shelf = shelfOf(draft, PieceKind::Cavern, pieceTable().bind(draft.values));
    if (countOf(shelf) < slots.area()) {
        throw Failure{"too-few-pieces",
                      fmt::format("needs {} different caverns; the library has {} for depth {}", slots.area(),
                                  shelf.size(), draft.level.depth)};
    }
    const LockedSlots locks = lockedSlotsOf(draft, PieceKind::Cavern, slots);
    const CavernGrid grid{slots, slotSizeFor(shelf, locks)};
    draft.begin(grid.mapSize(), TileId::Wall);
    for (const auto& [slot, lock] : locks) {
        draft.keptSeeds[grid.indexAt(slot)] = lock.room.seeds;
    }
    const std::vector<Pose> caverns = dealCaverns(draft, grid, shelf, locks);

    for (const Point slot : Rect::at({}, slots)) {
        const Pose pose = caverns[grid.indexAt(slot)];
        const Rect area = grid.areaOf(slot);
        const Point padding{(area.width - pose.size().width) / 2, (area.height - pose.size().height) / 2};
        draft.place(pose, area.corner() + padding, RoomRole::Room);
        draft.step(area, "Draw {} from the stack", pose.stock->piece->name);
    }
    digHallways(draft, grid, caverns);
    draft.ends = {0, slots.area() - 1};
}

} // namespace

Generator cavernsGenerator()
{
    constexpr int mostSlots = 32;
    Generator generator = dungeonGenerator(
        {.id = "caverns",
         .summary = "A grid of painted caverns, none twice, joined along the buffers between them",
         .builtFrom = PieceKind::Cavern},
        ParameterTable<CavernSettings>{}
            .number("columns", &CavernSettings::columns, 1, mostSlots, "Caverns across")
            .number("rows", &CavernSettings::rows, 1, mostSlots, "Caverns down"),
        layCaverns);
    generator.setDefault("floor_variety", 0);
    allowLockedRooms(generator);
    return generator;
}

} // namespace mattock
