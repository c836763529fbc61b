#include "generators/layouts/caverns/cavern_deal.h"
#include "generators/layouts/layouts.h"

namespace mattock {

namespace {

struct CavernSettings {
    int columns = 4;
    int rows = 3;
};

/// The least slot that every cavern fits, as painted if it may stand that way.
Size slotSizeFor(const Shelf& shelf, const FrozenSlots& frozenSlots)
{
    Rect slot;
    for (const PreparedPiece* prepared : shelf) {
        slot = slot.united(Rect::at({}, posesOf({prepared}).front().size()));
    }
    for (const auto& [place, frozen] : frozenSlots) {
        slot = slot.united(Rect::at({}, frozen.pose.size()));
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
    const Shelf shelf = shelfOf(draft, PieceKind::Cavern, draft.brief.pieces);
    if (countOf(shelf) < slots.area()) {
        throw Failure{"too-few-pieces",
                      fmt::format("needs {} different caverns; the library has {} for depth {}", slots.area(),
                                  shelf.size(), draft.level.depth)};
    }
    const FrozenSlots frozenSlots = frozenSlotsOf(draft, PieceKind::Cavern, slots);
    const CavernGrid grid{slots, slotSizeFor(shelf, frozenSlots)};
    draft.begin(grid.mapSize(), TileId::Wall);
    for (const auto& [slot, frozen] : frozenSlots) {
        draft.frozenSeeds[grid.indexAt(slot)] = frozen.room.seeds;
    }
    const std::vector<Pose> caverns = dealCaverns(draft, grid, shelf, frozenSlots);

    for (const Point slot : Rect::at({}, slots)) {
        const Pose pose = caverns[grid.indexAt(slot)];
        const Rect area = grid.areaOf(slot);
        const Point padding{(area.width - pose.size().width) / 2, (area.height - pose.size().height) / 2};
        draft.place(pose, area.corner() + padding, RoomRole::Room);
        draft.step(area, "Draw {} from the stack", pose.prepared->piece->name);
    }
    digHallways(draft, grid, caverns);
    draft.ends = {0, slots.area() - 1};
}

/// No cavern is used twice in a level, so a larger grid gives up rows and columns until there are enough.
void fitToCaverns(FieldValues& scaled, const FieldValues& usual, int depth, const Project& project)
{
    const std::string tags = pieceFilterIn(usual).tags;
    const auto available = std::ranges::count_if(project.pieces, [&](const PiecePtr& piece) {
        return piece->kind == PieceKind::Cavern && canBeDrawn(*piece, depth, tags);
    });
    int& columns = std::get<int>(scaled.at(std::string{columnsParameter}));
    int& rows = std::get<int>(scaled.at(std::string{rowsParameter}));
    const Size least = slotsIn(usual);
    while (Size{columns, rows}.area() > std::max(static_cast<int>(available), least.area())) {
        --(rows - least.height >= columns - least.width ? rows : columns);
    }
}

} // namespace

Pass cavernsPass()
{
    constexpr int mostSlots = 32;
    return makePass(
        {.id = "caverns",
         .summary = "A grid of painted caverns, none twice, joined along the buffers between them",
         .builtFrom = PieceKind::Cavern,
         .fitScaled = fitToCaverns},
        slotTable<CavernSettings>("Caverns", mostSlots), layCaverns);
}

} // namespace mattock
