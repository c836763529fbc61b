#include "model/files/art/art_file.h"

#include "model/art/autotiler.h"
#include "model/art/concealment.h"
#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/files/art/theme_plan.h"
#include "model/files/json/json_writer.h"
#include "model/map/wide_doors.h"

#include <fmt/format.h>

namespace mattock {

namespace {

int numberIn(const Sheet& sheet, Sprite sprite)
{
    return sprite == noSprite ? -1 : sheet.numberOf(sprite.cell());
}

/// For each layer that is used, one row of sprite numbers a line.
JsonText writeLayers(const Map& map, const Autotiler& autotiler, const Sheet& sheet)
{
    std::array<JsonList, Theme::mostLayers> layers;
    std::size_t used = 1;
    for (int y = 0; y < map.size().height; ++y) {
        std::array<std::string, Theme::mostLayers> rows;
        for (int x = 0; x < map.size().width; ++x) {
            const CellArt art = autotiler.artAt(map, {x, y});
            for (std::size_t layer = 0; layer < art.size(); ++layer) {
                rows[layer]
                    .append(x == 0 ? "[" : ",")
                    .append(fmt::format_int{numberIn(sheet, art[layer])}.c_str());
                used = art[layer] == noSprite ? used : std::max(used, layer + 1);
            }
        }
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            layers[layer].add(JsonText::raw(rows[layer] + ']'));
        }
    }
    return JsonList::of(std::span{layers}.first(used), [](const JsonList& rows) { return rows.block(); })
        .block();
}

JsonText numbersOf(std::span<const Sprite> sprites, const Sheet& sheet)
{
    return JsonList::of(sprites, [&sheet](Sprite sprite) { return numberIn(sheet, sprite); }).line();
}

/// The cells that look different once the secret door at `cell` is found. `seen` is left as it was.
JsonText writeFoundCells(Map& seen, const Level& level, Point cell, const Autotiler& autotiler,
                         const Sheet& sheet)
{
    const Rect door = doorAt(level.map.tiles, cell, level.tileSet);
    const Rect around = door.grown(autotiler.reach()).intersected(seen.bounds());
    const auto artAround = [&] {
        return transformed(around, [&](Point each) { return autotiler.artAt(seen, each); });
    };
    const std::vector<CellArt> before = artAround();
    for (const Point part : door) {
        seen.tiles[part] = level.map.tiles[part];
        seen.floors[part] = level.map.floors[part];
    }
    const std::vector<CellArt> after = artAround();
    seen.tiles.fill(door, TileId::Wall);
    seen.floors.fill(door, FloorStyle::Plain);
    JsonList cells;
    for (std::size_t index = 0; const Point each : around) {
        if (before[index] != after[index]) {
            cells.add(JsonObject{}
                          .add("x", each.x)
                          .add("y", each.y)
                          .add("layers", numbersOf(after[index], sheet))
                          .line());
        }
        ++index;
    }
    return cells.line();
}

} // namespace

std::string writeArt(const Level& level, const Theme& theme, const Definitions& definitions,
                     const std::string& sheetPath)
{
    const Sheet& sheet = theme.sheets.front();
    const Autotiler autotiler{theme, level.tileSet, artSeedOf(level)};
    const Concealment concealment{level.map, level.tileSet, &definitions};
    Map seen = level.map.find(kinds::secret) ? concealment.cells() : Map{};
    JsonList entities;
    for (const Entity& entity : level.map.entities) {
        if (entity.kind->isEditorMark) {
            continue;
        }
        const bool isSecret = entity.kind == kinds::secret;
        const JsonText none = JsonList{}.line();
        const JsonText frames =
            isSecret ? none : numbersOf(framesInPlace(theme, entity, level.map.tiles, level.tileSet), sheet);
        const Size cells = entity.footprint().size();
        JsonObject object;
        object.add("kind", entity.kind->name)
            .add("x", entity.at.x)
            .add("y", entity.at.y)
            .add("size", std::min(cells.width, cells.height))
            .addIf(cells.width != cells.height, "width", cells.width)
            .addIf(cells.width != cells.height, "height", cells.height)
            .add("frames", concealment.hides(entity) ? none : frames);
        if (concealment.hides(entity)) {
            object.add(
                "found",
                JsonObject{}
                    .add("frames", frames)
                    .add("cells", isSecret ? writeFoundCells(seen, level, entity.at, autotiler, sheet) : none)
                    .line());
        }
        entities.add(object.line());
    }
    JsonList animations;
    for (const auto& [first, frames] : theme.animations) {
        animations.add(numbersOf(frames, sheet));
    }
    return JsonObject::document("mattock-art")
        .add("sheet", sheetPath)
        .add("sprite_size", theme.spriteSize)
        .add("sheet_columns", sheet.cells().width)
        .add("background", theme.background)
        .add("layers", writeLayers(concealment.cells(), autotiler, sheet))
        .add("animations", animations.line())
        .add("entities", entities.block())
        .file();
}

} // namespace mattock
