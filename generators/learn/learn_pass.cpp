#include "generators/learn/learn_pass.h"

#include "generators/layouts/dug/chambers.h"
#include "generators/layouts/dug/digging.h"
#include "generators/layouts/dug/vaults.h"
#include "generators/layouts/layouts.h"
#include "generators/learn/examples.h"
#include "generators/learn/imitation.h"
#include "generators/shaping/ground.h"

namespace mattock {

namespace {

struct LearnSettings {
    int width = 64;
    int height = 48;
    std::string example;
    std::string exampleTags;
};

void requireEnough(const std::string& lack, const std::vector<PiecePtr>& pieces)
{
    if (!lack.empty()) {
        throw Failure{
            Problem{.rule = "poor-example",
                    .message = fmt::format("there is too little to learn from{}: {}",
                                           pieces.size() > 1 ? ", even with the other examples" : "", lack),
                    .piece = pieces.front()->name}};
    }
}

/// The vaults with the floor at their doors, and whatever must stay of the level round a part.
Likeness fixedPartsOf(const Draft& draft)
{
    Likeness start{draft.level.map.tiles, draft.level.walkable()};
    for (const Point cell : draft.bounds()) {
        start.fixed[cell] = start.fixed[cell] || draft.reserved[cell];
        if (draft.surroundings != nullptr && draft.surroundings->fixed[cell]) {
            start.fixed[cell] = true;
            start.tiles[cell] = draft.surroundings->tiles[cell];
        }
    }
    return start;
}

void layLearnt(Draft& draft, const LearnSettings& settings)
{
    const TileSet& tileSet = draft.level.tileSet;
    const std::vector<PiecePtr> pieces = ExampleChoice{settings.example, settings.exampleTags}.among(
        draft.prepared.project(), draft.level.depth);
    std::vector<Example> examples;
    for (const PiecePtr& piece : pieces) {
        std::ranges::move(examplesOf(*piece, tileSet), std::back_inserter(examples));
    }
    const Patterns patterns{examples, tileSet};
    const bool isWholeMap = draft.surroundings == nullptr;
    requireEnough(whyTooLittle(examples, patterns, isWholeMap), pieces);

    draft.begin({settings.width, settings.height}, TileId::Wall);
    embedVaults(draft);
    const Likeness start = fixedPartsOf(draft);
    const auto show = [&](const Grid<TileId>& tiles, Rect cells) {
        for (const Point cell : cells) {
            if (!start.fixed[cell]) {
                draft.tile(cell) = tiles[cell] != TileId::Void ? tiles[cell] : TileId::Wall;
            }
        }
    };
    const auto record = [&](const Grid<TileId>& tiles, Rect changed, std::string_view caption) {
        draft.checkCancelled();
        if (draft.isRecorded() && !changed.empty()) {
            show(tiles, changed);
            draft.step(changed, "{}", caption);
        }
    };
    Grid<TileId> tiles =
        imitate(examples, patterns, start, Care::Quick, draft.dice(Stage::Layout).fork("learn"), record);

    const auto floor = std::ranges::count_if(
        tiles.cells(), [&patterns](TileId tile) { return patterns.isOpen(tile) && tile != TileId::Door; });
    constexpr int leastFloor = 4;
    if (isWholeMap && floor < leastFloor) {
        // The map is too small for anything that the examples show.
        tiles.fill(draft.bounds().grown(-1), patterns.ground());
    }
    show(tiles, draft.bounds());
    draft.step(draft.bounds(), "Keep the closest likeness");
    if (isWholeMap && asksForVaults(draft.brief)) {
        joinRegions(draft);
    }
    // A lock's wall or a loop may leave a door idle, and in a whole map the upkeep looks only at ways.
    std::ranges::copy_if(isWholeMap ? draft.bounds() : Rect{}, std::back_inserter(draft.ways),
                         [&](Point cell) { return draft.tile(cell) == TileId::Door && !start.fixed[cell]; });
    // The exit needs floor outside the start's room.
    if (const Mask open = draft.level.walkable();
        std::ranges::count(open.cells(), true, &Flag::value) != boundsOfCells(open).size().area()) {
        listChambers(draft);
    }
    draft.hasWays = false;
}

} // namespace

Pass learnPass()
{
    return makePass(
        {.id = std::string{learnGenerator}, .summary = "Makes more of a painted example", .blendsIn = true},
        sizedTable<LearnSettings>()
            .text(std::string{exampleParameter}, &LearnSettings::example,
                  "The piece to learn from; those tagged 'example' if this and example_tags are empty",
                  "pieces")
            .text(std::string{exampleTagsParameter}, &LearnSettings::exampleTags,
                  "Also learns from the pieces with one of these tags, and none with a tag after a minus"),
        layLearnt);
}

} // namespace mattock
