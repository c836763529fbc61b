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

/// For each layer that is used, one row of sprite numbers a line.
JsonText writeLayers(const Map& map, const Autotiler& autotiler)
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
                    .append(fmt::format_int{static_cast<int>(art[layer])}.c_str());
                used = art[layer] == Sprite::None ? used : std::max(used, layer + 1);
            }
        }
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            layers[layer].add(JsonText::raw(rows[layer] + ']'));
        }
    }
    return JsonList::of(std::span{layers}.first(used), [](const JsonList& rows) { return rows.block(); })
        .block();
}

JsonText numbersOf(std::span<const Sprite> sprites)
{
    return JsonList::of(sprites, [](Sprite sprite) { return static_cast<int>(sprite); }).line();
}

/// The cells that look different once the secret door at `cell` is found. `seen` is left as it was.
JsonText writeFoundCells(Map& seen, const Level& level, Point cell, const Autotiler& autotiler)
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
            cells.add(
                JsonObject{}.add("x", each.x).add("y", each.y).add("layers", numbersOf(after[index])).line());
        }
        ++index;
    }
    return cells.line();
}

} // namespace

std::string writeArt(const Level& level, const Theme& theme, const Definitions& definitions,
                     const std::string& sheetPath)
{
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
            isSecret ? none : numbersOf(framesInPlace(theme, entity, level.map.tiles, level.tileSet));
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
            object.add("found",
                       JsonObject{}
                           .add("frames", frames)
                           .add("cells", isSecret ? writeFoundCells(seen, level, entity.at, autotiler) : none)
                           .line());
        }
        entities.add(object.line());
    }
    JsonList animations;
    for (const auto& [first, frames] : theme.animations) {
        animations.add(numbersOf(frames));
    }
    return JsonObject::document("mattock-art")
        .add("sheet", sheetPath)
        .add("sprite_size", spritePixels)
        .add("sheet_columns", spriteGridOf(theme.sheet).width)
        .add("background", theme.background)
        .add("layers", writeLayers(concealment.cells(), autotiler))
        .add("animations", animations.line())
        .add("entities", entities.block())
        .file();
}

} // namespace mattock
