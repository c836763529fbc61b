#include "model/art/autotiler.h"
#include "runtime/api/handles.h"

using namespace mattock;

int mattock_sprite_size(mattock_level* level)
{
    return guarded(level, [&] { return level->made.art().spriteSize; });
}

int mattock_sheet_columns(mattock_level* level)
{
    return guarded(level, [&] { return level->made.art().columns; });
}

const char* mattock_sheet_name(mattock_level* level)
{
    return guarded(level, [&] { return level->made.sheetName().c_str(); });
}

const void* mattock_sheet_png(mattock_level* level, size_t* size)
{
    storeIn(size, 0);
    return guarded(level, [&] {
        const std::string& png = level->made.sheetPng();
        storeIn(size, png.size());
        return png.data();
    });
}

const unsigned char* mattock_sheet_pixels(mattock_level* level, int* width, int* height)
{
    storeIn(width, 0);
    storeIn(height, 0);
    return guarded(level, [&] {
        const auto& [size, bytes] = level->sheetPixels.get([level] {
            const Picture sheet = level->made.drawSheet();
            return std::pair{sheet.size(), rgbaBytesOf(sheet)};
        });
        storeIn(width, size.width);
        storeIn(height, size.height);
        return bytes.empty() ? nullptr : reinterpret_cast<const unsigned char*>(bytes.data());
    });
}

int mattock_background(mattock_level* level)
{
    return guarded(level, [&] {
        const Color color = level->made.themes().main().background;
        return static_cast<int>(pixelOf({color.red, color.green, color.blue, 0}));
    });
}

int mattock_layer_count(mattock_level* level)
{
    return guarded(level, [&] { return countOf(level->made.art().layers); });
}

int mattock_entity_layer(mattock_level* level)
{
    return guarded(level, [&] { return level->made.art().layersUnderEntities; });
}

int mattock_sprite(mattock_level* level, int layer, int x, int y, double seconds)
{
    return guarded(level, [&] { return level->state().spriteAt(layer, {x, y}, seconds); }, noNumber);
}

int mattock_layer(mattock_level* level, int layer, double seconds, int* sprites, int capacity)
{
    return guarded(level, [&] {
        const Size size = level->level().map.size();
        const int count = layer >= 0 && layer < countOf(level->made.art().layers) ? size.area() : 0;
        const LevelState& state = level->state();
        for (int index = 0; sprites != nullptr && index < std::min(count, capacity); ++index) {
            sprites[index] = state.spriteAt(layer, {index % size.width, index / size.width}, seconds);
        }
        return count;
    });
}

int mattock_theme_sprite(mattock_level* level, const char* name, double seconds)
{
    return guarded(
        level,
        [&] {
            const std::string_view whole = name != nullptr ? name : "";
            const std::size_t slash = whole.find('/');
            const ThemeSet& themes = level->made.themes();
            SpriteNumbers& numbers = level->themeSprites.get([&themes] { return SpriteNumbers{themes}; });
            const auto frames = framesOf(themes.main(), whole.substr(0, slash),
                                         slash == std::string_view::npos ? "" : whole.substr(slash + 1));
            return frameAmong(
                transformed(frames, [&numbers](Sprite frame) { return numbers.ofStill({frame}); }), {},
                seconds);
        },
        noNumber);
}
