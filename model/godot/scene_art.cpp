#include "model/godot/scene_art.h"

#include "model/collections.h"
#include "model/exchange/writing/writers.h"
#include "model/godot/godot_writer.h"
#include "model/pixels/level_sheets.h"
#include "model/sheets/picture_images.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mattock {

namespace {

constexpr double usualFrameRate = 3;

/// Godot 3 blurs a picture unless its import says otherwise. It fills in the rest of this file itself.
constexpr std::string_view sharpImport = R"([remap]

importer="texture"
type="StreamTexture"

[params]

compress/mode=0
flags/filter=false
flags/mipmaps=false
detect_3d=false
)";

double secondsOfFrame(const std::vector<int>& milliseconds, int frame)
{
    return milliseconds.empty() ? 1 / usualFrameRate : milliseconds[frame] / 1000.0;
}

} // namespace

SceneArt::SceneArt(const ArtFile& art, const ThemeSet& themes, SceneText& scene, WrittenMap& written)
    : m_art{art},
      m_scene{scene},
      m_written{written},
      m_stem{themes.main().name},
      m_sheet{LevelSheets{}.sheetFor(art, themes)},
      m_sheetTexture{addSharpPicture(m_stem, m_sheet)}
{
    gatherReels();
}

void SceneArt::gatherReels()
{
    const int mostRows = limits::sheetSide / m_art.spriteSize;
    std::map<std::pair<int, std::vector<int>>, int> sourcesByTiming;
    for (const NumberedAnimation& animation : m_art.animations) {
        int& source = sourcesByTiming[{countOf(animation.frames), animation.milliseconds}];
        if (source == 0 || countOf(m_reels[source - 1].rows) >= mostRows) {
            m_reels.emplace_back();
            source = countOf(m_reels);
        }
        Reel& reel = m_reels[source - 1];
        m_animated[animation.frames.front()] = {source, {0, countOf(reel.rows)}};
        reel.rows.push_back(&animation);
    }
}

std::string SceneArt::addSharpPicture(const std::string& stem, const Picture& picture)
{
    const std::string name = addPicture(m_written, stem, pngOfPicture(picture));
    if (m_scene.isGodot3()) {
        m_written.companions[name + std::string{godotImportEnding}] = sharpImport;
    }
    return m_scene.picture(name);
}

QPointF SceneArt::middleOf(Rect cells) const
{
    return QPointF{cells.x + (cells.width / 2.0), cells.y + (cells.height / 2.0)} * m_art.spriteSize;
}

Rect SceneArt::pixelsOf(Point cell) const
{
    return Rect::at(cell * m_art.spriteSize, {m_art.spriteSize, m_art.spriteSize});
}

SceneArt::TilePlace SceneArt::placeOf(int number) const
{
    const auto animated = m_animated.find(number);
    return animated != m_animated.end() ? animated->second : TilePlace{0, cellInSheet(number)};
}

const NumberedAnimation& SceneArt::animationAt(TilePlace place) const
{
    return *m_reels[place.source - 1].rows[place.cell.y];
}

std::string SceneArt::addFrames(const Reel& reel, int first, int count)
{
    std::vector<Picture> sprites;
    sprites.reserve(reel.rows.size() * count);
    for (const NumberedAnimation* animation : reel.rows) {
        for (const int number : std::span{animation->frames}.subspan(first, count)) {
            sprites.push_back(m_sheet.cropped(pixelsOf(cellInSheet(number))));
        }
    }
    return addSharpPicture(m_stem + "-frames", joinedSprites(sprites, count));
}

std::string SceneArt::animatedTextureOf(const Reel& reel)
{
    constexpr int mostFrames = 256;
    const NumberedAnimation& timing = *reel.rows.front();
    const int count = std::min(countOf(timing.frames), mostFrames);
    if (count < countOf(timing.frames)) {
        addWarning(m_written, fmt::format("Godot 3 plays only the first {} of an animation's {} frames",
                                          count, timing.frames.size()));
    }
    GodotValues properties{{"frames", std::to_string(count)}, {"fps", godotReal(0)}};
    for (int frame = 0; frame < count; ++frame) {
        properties.emplace_back(fmt::format("frame_{}/texture", frame), addFrames(reel, frame, 1));
        properties.emplace_back(fmt::format("frame_{}/delay_sec", frame),
                                godotReal(secondsOfFrame(timing.milliseconds, frame)));
    }
    return m_scene.resource("AnimatedTexture", properties);
}

std::string SceneArt::textureOf(int source)
{
    if (source == 0) {
        return m_sheetTexture;
    }
    Reel& reel = m_reels[source - 1];
    if (reel.texture.empty()) {
        reel.texture = m_scene.isGodot3() ? animatedTextureOf(reel)
                                          : addFrames(reel, 0, countOf(reel.rows.front()->frames));
    }
    return reel.texture;
}

std::string SceneArt::regionOf(TilePlace place)
{
    return m_scene.resource("AtlasTexture", {{"atlas", textureOf(place.source)},
                                             {"region", godotRect(pixelsOf(place.cell))},
                                             {"filter_clip", godotFlag(true)}});
}

std::string SceneArt::godot3TileSet(const std::set<int>& numbers)
{
    GodotValues tiles;
    for (const int number : numbers) {
        const TilePlace place = placeOf(number);
        tiles.emplace_back(fmt::format("{}/name", number), godotText(std::to_string(number)));
        tiles.emplace_back(fmt::format("{}/texture", number), textureOf(place.source));
        tiles.emplace_back(fmt::format("{}/region", number), godotRect(pixelsOf(place.cell)));
    }
    return m_scene.resource("TileSet", tiles);
}

std::string SceneArt::godot4TileSet(const std::set<int>& numbers)
{
    const std::string tileSize = m_scene.size(pixelsOf({}).size());
    std::map<int, GodotValues> atlases;
    for (const int number : numbers) {
        const TilePlace place = placeOf(number);
        GodotValues& atlas = atlases[place.source];
        if (atlas.empty()) {
            // These come first, since a tile is refused unless it lies within the texture.
            atlas = {{"texture", textureOf(place.source)}, {"texture_region_size", tileSize}};
        }
        const std::string tile = fmt::format("{}:{}", place.cell.x, place.cell.y);
        const int frames = place.source == 0 ? 0 : countOf(animationAt(place).frames);
        for (int frame = 0; frame < frames; ++frame) {
            atlas.emplace_back(fmt::format("{}/animation_frame_{}/duration", tile, frame),
                               godotReal(secondsOfFrame(animationAt(place).milliseconds, frame)));
        }
        atlas.emplace_back(tile + "/0", "0");
    }
    GodotValues properties{{"tile_size", tileSize}};
    for (const auto& [source, atlas] : atlases) {
        properties.emplace_back(fmt::format("sources/{}", source),
                                m_scene.resource("TileSetAtlasSource", atlas));
    }
    return m_scene.resource("TileSet", properties);
}

/// A cell is three numbers: its row and column in 16 bits each, its tile, and a place in an autotile.
GodotNode SceneArt::godot3Layer(const Grid<int>& layer) const
{
    std::vector<int> data;
    for (const Point cell : layer.bounds()) {
        if (layer[cell] != noNumber) {
            data.insert(data.end(), {(cell.y * 0x10000) + cell.x, layer[cell], 0});
        }
    }
    return {.type = "TileMap",
            .properties = {{"cell_size", m_scene.size(pixelsOf({}).size())},
                           {"cell_clip_uv", godotFlag(true)},
                           {"format", "1"},
                           {"tile_data", fmt::format("PoolIntArray({})", fmt::join(data, ", "))}}};
}

/// All numbers have 16 bits, low byte first. After the version, 0, a cell is six: its column and row, its
/// source, the column and row in that, and the alternative tile.
GodotNode SceneArt::godot4Layer(const Grid<int>& layer) const
{
    std::vector<std::uint8_t> data{0, 0};
    for (const Point cell : layer.bounds()) {
        if (layer[cell] == noNumber) {
            continue;
        }
        const TilePlace place = placeOf(layer[cell]);
        for (const int number : {cell.x, cell.y, place.source, place.cell.x, place.cell.y, 0}) {
            data.push_back(static_cast<std::uint8_t>(number % 256));
            data.push_back(static_cast<std::uint8_t>(number / 256));
        }
    }
    // A quadrant is drawn as one item, and an item takes no more than 15 lights.
    return {.type = "TileMapLayer",
            .properties = {{"tile_map_data", fmt::format("PackedByteArray({})", fmt::join(data, ", "))},
                           {"rendering_quadrant_size", "4"}}};
}

void SceneArt::addLayers(const std::string& parent, const std::vector<Grid<int>>& layers)
{
    std::set<int> numbers;
    for (const Grid<int>& layer : layers) {
        numbers.insert(layer.cells().begin(), layer.cells().end());
    }
    numbers.erase(noNumber);
    const std::string tileSet = m_scene.isGodot3() ? godot3TileSet(numbers) : godot4TileSet(numbers);
    for (int index = 0; index < countOf(layers); ++index) {
        if (std::ranges::all_of(layers[index].cells(), [](int number) { return number == noNumber; })) {
            continue;
        }
        GodotNode node = m_scene.isGodot3() ? godot3Layer(layers[index]) : godot4Layer(layers[index]);
        node.name = fmt::format("Layer{}", index);
        node.properties.emplace(node.properties.begin(), "tile_set", tileSet);
        if (index >= m_art.layersUnderEntities) {
            node.properties.emplace_back("z_index", std::to_string(zAboveEntities));
        }
        m_scene.addNode(parent, node);
    }
}

std::string SceneArt::framesOf(const std::vector<int>& numbers, const std::vector<int>& milliseconds)
{
    std::vector<std::string> frames;
    frames.reserve(numbers.size());
    for (int frame = 0; frame < countOf(numbers); ++frame) {
        const std::string texture = regionOf({0, cellInSheet(numbers[frame])});
        const std::string duration = godotReal(secondsOfFrame(milliseconds, frame) * usualFrameRate);
        frames.push_back(
            m_scene.isGodot3() ? texture : godotDictionary({{"duration", duration}, {"texture", texture}}));
    }
    const std::string animation = godotDictionary({{"frames", godotList(frames)},
                                                   {"loop", godotFlag(true)},
                                                   {"name", m_scene.spelt("", "&") + godotText("default")},
                                                   {"speed", godotReal(usualFrameRate)}});
    return m_scene.resource("SpriteFrames", {{"animations", godotList({animation})}});
}

GodotNode SceneArt::animatedSprite(const std::string& frames) const
{
    if (m_scene.isGodot3()) {
        return {"Sprite", "AnimatedSprite", {{"frames", frames}, {"playing", godotFlag(true)}}};
    }
    return {"Sprite", "AnimatedSprite2D", {{"sprite_frames", frames}, {"autoplay", godotText("default")}}};
}

GodotNode SceneArt::spriteOf(const std::vector<int>& numbers)
{
    if (numbers.size() > 1) {
        return animatedSprite(framesOf(numbers));
    }
    return {"Sprite",
            m_scene.spelt("Sprite", "Sprite2D"),
            {{"texture", regionOf({0, cellInSheet(numbers.front())})}}};
}

GodotNode SceneArt::cellSpriteOf(int number)
{
    const TilePlace place = placeOf(number);
    if (place.source == 0) {
        return spriteOf({number});
    }
    if (m_scene.isGodot3()) {
        return {"Sprite", "Sprite", {{"texture", regionOf(place)}}};
    }
    return animatedSprite(framesOf(animationAt(place).frames, animationAt(place).milliseconds));
}

} // namespace mattock
