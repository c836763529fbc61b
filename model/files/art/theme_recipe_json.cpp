#include "model/files/art/theme_recipe_json.h"

#include "model/collections.h"
#include "model/limits.h"

#include <fmt/core.h>

namespace mattock {

namespace {

PickedCells readPickedCells(const std::vector<JsonNode>& list)
{
    PickedCells cells;
    for (const JsonNode& cell : list) {
        if (cell.dump() == "null") {
            cells.emplace_back();
        } else if (const std::vector<JsonNode> pair = cell.items(); pair.size() == 2) {
            cells.emplace_back(
                Point{pair[0].number(0, limits::sheetSide), pair[1].number(0, limits::sheetSide)});
        } else {
            cell.reject("a column and a row, or null");
        }
    }
    return cells;
}

JsonText writePickedCells(const PickedCells& cells)
{
    return JsonList::of(cells, JsonText::orNull<Point>).line();
}

} // namespace

void readThemeRecipe(const JsonNode& node, ThemeRecipe& recipe)
{
    node.read("sprite_size", recipe.grid.size, SheetGrid::smallest, SheetGrid::largest);
    node.read("margin", recipe.grid.margin, 0, SheetGrid::largest);
    node.read("spacing", recipe.grid.spacing, 0, SheetGrid::largest);
    node.read("face_height", recipe.faceHeight, 1, ArtLayer::highestLift);
    recipe.face = readPickedCells(node.itemsOf("face"));
    for (const auto& [tile, picked] : node["tiles"].members()) {
        const TilePick pick{picked["form"].choice(pickFormNames), readPickedCells(picked["cells"].items())};
        if (const int wanted = slotCount(pick.form).value_or(countOf(pick.cells));
            countOf(pick.cells) != wanted) {
            picked.fail(fmt::format("has {}, but the form '{}' takes {}",
                                    counted(countOf(pick.cells), "cell"), pickFormNames[pick.form], wanted));
        }
        recipe.tiles[tile] = pick;
    }
    for (const auto& [entity, frames] : node.membersOf("entities")) {
        recipe.entities[entity] = readPickedCells(frames.items());
    }
    recipe.unknown = node.unknownFields(
        {"sheet", "sprite_size", "margin", "spacing", "face_height", "face", "tiles", "entities"});
}

JsonText writeThemeRecipe(const ThemeRecipe& recipe)
{
    JsonObject tiles;
    for (const auto& [tile, pick] : recipe.tiles) {
        tiles.add(tile, JsonObject{}
                            .add("form", pickFormNames[pick.form])
                            .add("cells", writePickedCells(pick.cells))
                            .line());
    }
    JsonObject entities;
    for (const auto& [entity, frames] : recipe.entities) {
        entities.add(entity, writePickedCells(frames));
    }
    return JsonObject{}
        .add("sheet", recipe.sheetName)
        .add("sprite_size", recipe.grid.size)
        .add("margin", recipe.grid.margin)
        .add("spacing", recipe.grid.spacing)
        .add("face_height", recipe.faceHeight)
        .add("face", writePickedCells(recipe.face))
        .add("tiles", tiles.block())
        .add("entities", entities.block())
        .addUnknown(recipe.unknown)
        .block();
}

} // namespace mattock
