#include "model/files/art/theme_recipe_json.h"

#include "model/collections.h"
#include "model/files/art/sheet_json.h"
#include "model/limits.h"

#include <fmt/core.h>

namespace mattock {

namespace {

/// The one that a pick is in unless it says otherwise.
const Sheet& usualSheetOf(const Theme& base)
{
    return base.sheets.at(base.sheets.size() > 1 ? 1 : 0);
}

PickedCells readPickedCells(const std::vector<JsonNode>& list)
{
    PickedCells cells;
    for (const JsonNode& cell : list) {
        if (cell.dump() == "null") {
            cells.emplace_back();
        } else if (const std::vector<JsonNode> pair = cell.items(); pair.size() == 2) {
            cells.emplace_back(
                Point{pair[0].number(0, Sprite::side - 1), pair[1].number(0, Sprite::side - 1)});
        } else {
            cell.reject("a column and a row, or null");
        }
    }
    return cells;
}

/// A list of cells of the designer's first sheet, or an object with `cells` and perhaps another `sheet`.
TilePick readPick(const JsonNode& node, const Theme& base, PickForm form)
{
    TilePick pick{form, readPickedCells((node.isList() ? node : node["cells"]).items()),
                  usualSheetOf(base).name};
    if (const auto sheet = node.isList() ? std::nullopt : node.find("sheet")) {
        pick.sheet = sheet->name();
        sheet->expect(base.findSheet(pick.sheet).has_value(), "the name of one of the theme's sheets");
    }
    return pick;
}

JsonText writePick(const TilePick& pick, const Theme& base, bool statesForm)
{
    JsonText cells = JsonList::of(pick.cells, JsonText::orNull<Point>).line();
    const bool statesSheet = !pick.empty() && pick.sheet != usualSheetOf(base).name;
    if (!statesForm && !statesSheet) {
        return cells;
    }
    return JsonObject{}
        .addIf(statesForm, "form", pickFormNames[pick.form])
        .addIf(statesSheet, "sheet", pick.sheet)
        .add("cells", cells)
        .line();
}

} // namespace

ThemeRecipe readThemeRecipe(const JsonNode& node, Theme base)
{
    ThemeRecipe recipe{std::move(base)};
    node.read("face_height", recipe.faceHeight, 1, DerivedLayer::highestLift);
    if (const auto face = node.find("face"); face && (!face->isList() || !face->items().empty())) {
        recipe.face = readPick(*face, recipe.base, PickForm::Variants);
    }
    for (const auto& [tile, picked] : node["tiles"].members()) {
        const TilePick pick = readPick(picked, recipe.base, picked["form"].choice(pickFormNames));
        if (const int wanted = slotCount(pick.form).value_or(countOf(pick.cells));
            countOf(pick.cells) != wanted) {
            picked.fail(fmt::format("has {}, but the form '{}' takes {}",
                                    counted(countOf(pick.cells), "cell"), pickFormNames[pick.form], wanted));
        }
        recipe.tiles[tile] = pick;
    }
    for (const auto& [entity, frames] : node.membersOf("entities")) {
        recipe.entities[entity] = readPick(frames, recipe.base, PickForm::Frames);
    }
    return recipe;
}

JsonText writeThemeRecipe(const ThemeRecipe& recipe)
{
    JsonObject tiles;
    for (const auto& [tile, pick] : recipe.tiles) {
        tiles.add(tile, writePick(pick, recipe.base, true));
    }
    JsonObject entities;
    for (const auto& [entity, frames] : recipe.entities) {
        entities.add(entity, writePick(frames, recipe.base, false));
    }
    return (recipe.base.sheets.size() > 1 ? writeSheet(recipe.base.sheets[1])
                                          : JsonObject{}.add("name", mainSheetName))
        .add("face_height", recipe.faceHeight)
        .add("face", writePick(recipe.face, recipe.base, false))
        .add("tiles", tiles.block())
        .add("entities", entities.block())
        .block();
}

} // namespace mattock
