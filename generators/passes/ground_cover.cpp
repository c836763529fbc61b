#include "generators/passes/passes.h"
#include "generators/passes/scatter.h"

namespace mattock {

namespace {

struct CoverSettings {
    int chance = 0;
};

void coverGround(Draft& draft, const CoverSettings& settings)
{
    if (settings.chance == 0) {
        return;
    }
    constexpr int side = 12;
    Mask stairs{draft.bounds().size()};
    for (const Entity& entity : draft.level.map.entities) {
        if (entity.kind == kinds::start || entity.kind == kinds::exit) {
            stairs.fill(Rect::at(entity.at).grown(1), true);
        }
    }
    const auto isBare = [&](Point cell) {
        return draft.tile(cell) == TileId::Floor && !stairs[cell] && !draft.isPainted(cell);
    };
    DecorTiles tiles{draft};
    forEachPatch(draft, Stage::Decor, "cover", side, [&](ScatterPatch& patch) {
        const TileId cover = patch.rng.percent(45) ? TileId::Water : TileId::Grass;
        Point centre = patch.rng.cellIn(patch.area);
        if (!patch.rng.percent(settings.chance) || !draft.isOpen(centre) || !patch.owns(centre)) {
            return;
        }
        for (int discs = patch.rng.between(2, 4); discs > 0; --discs) {
            const int squaredRadius = patch.rng.between(2, 8);
            for (const Point cell : Rect::at(centre).grown(2).intersected(draft.bounds())) {
                if (squaredLength(cell - centre) <= squaredRadius && isBare(cell) && patch.owns(cell)) {
                    tiles.lay(cell, cover);
                    draft.freeFloor[cell] = draft.freeFloor[cell] && cover != TileId::Water;
                }
            }
            centre = patch.rng.cellIn(Rect::at(centre).grown(2));
        }
    });
    tiles.takeBack();
    draft.step(draft.bounds(), "Spread pools and grass");
}

} // namespace

Pass coverPass()
{
    return makePass(
        {.id = "cover", .summary = "Spreads small pools and grass over dug floor", .role = PassRole::Furnish},
        ParameterTable<CoverSettings>{ParameterGroup::Decor}.percent(
            "cover_chance", &CoverSettings::chance,
            "The chance of a pool or grass in each 12×12 cells of dug floor"),
        coverGround);
}

} // namespace mattock
