#include "model/formats/pack_art.h"

#include "model/formats/json/json_writer.h"
#include "model/formats/theme_file.h"
#include "model/level/autotiler.h"
#include "model/level/entity_art.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// For each layer that is used, one row of sprite numbers a line.
JsonText writeLayers(const Level& level, const Theme& theme)
{
    const Autotiler autotiler{theme, level.tileSet, artSeedOf(level)};
    std::array<JsonList, Theme::mostLayers> layers;
    std::size_t used = 1;
    for (int y = 0; y < level.map.size().height; ++y) {
        std::array<std::string, Theme::mostLayers> rows;
        for (int x = 0; x < level.map.size().width; ++x) {
            const CellArt art = autotiler.artAt(level.map, {x, y});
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
    JsonList all;
    for (const JsonList& layer : std::span{layers}.first(used)) {
        all.add(layer.block());
    }
    return all.block();
}

JsonText numbersOf(std::span<const Sprite> sprites)
{
    JsonList numbers;
    for (const Sprite sprite : sprites) {
        numbers.add(static_cast<int>(sprite));
    }
    return numbers.line();
}

} // namespace

std::string writeArt(const Level& level, const Theme& theme, const std::string& sheetPath)
{
    JsonList entities;
    for (const Entity& entity : level.map.entities) {
        if (!isEditorMark(entity.kind)) {
            entities.add(
                JsonObject{}
                    .add("kind", entityKindNames[entity.kind])
                    .add("x", entity.at.x)
                    .add("y", entity.at.y)
                    .add("size", entity.footprint().width)
                    .add("frames", numbersOf(framesInPlace(theme, entity, level.map.tiles, level.tileSet)))
                    .line());
        }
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
        .add("layers", writeLayers(level, theme))
        .add("animations", animations.line())
        .add("entities", entities.block())
        .file();
}

} // namespace mattock
