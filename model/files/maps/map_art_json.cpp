#include "model/files/maps/map_art_json.h"

#include "model/files/maps/glyph_rows.h"
#include "model/files/maps/sprite_text.h"
#include "model/limits.h"

#include <set>

namespace mattock {

namespace {

/// Stand for the level's own theme, and then for the others.
constexpr std::string_view themeGlyphs = ".123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

ArtLayer readArtLayer(const JsonNode& node, Size size, int sheetCount)
{
    ArtLayer layer{.name = node["name"].name(),
                   .cells = readSpriteRows(node["rows"], sheetCount, size),
                   .unknown = node.unknownFields({"name", "place", "hidden", "locked", "shut_joints",
                                                  "opacity", "tint", "offset", "rows"})};
    node.read("place", layer.style.place, [](const JsonNode& place) { return place.choice(artPlaceNames); });
    node.read("hidden", layer.style.isHidden);
    node.read("locked", layer.isLocked);
    node.read("shut_joints", layer.isForShutJoints);
    node.read("opacity", layer.style.opacity, [](const JsonNode& opacity) {
        opacity.expect(opacity.real() >= 0 && opacity.real() <= 1, "a number from 0 to 1");
        return opacity.real();
    });
    node.read("tint", layer.style.tint);
    node.read("offset", layer.style.offset, readPixelOffset);
    return layer;
}

JsonText writeArtLayer(const ArtLayer& layer)
{
    const LayerStyle& style = layer.style;
    return JsonObject{}
        .add("name", layer.name)
        .add("place", artPlaceNames[style.place])
        .addIf(style.isHidden, "hidden", true)
        .addIf(layer.isLocked, "locked", true)
        .addIf(layer.isForShutJoints, "shut_joints", true)
        .addIf(style.opacity != 1, "opacity", style.opacity)
        .addIf(style.tint != noTint, "tint", style.tint)
        .addIf(style.offset != Point{}, "offset", style.offset)
        .addUnknown(layer.unknown)
        .add("rows", writeSpriteRows(layer.cells).block())
        .block();
}

/// Rows of the first `count` of `glyphs`, as their places there.
template <class T>
Grid<T> readPlaceRows(const JsonNode& node, Size size, std::string_view glyphs, std::size_t count)
{
    Grid<T> grid = readRows<T>(node, [&](char glyph) {
        const std::size_t place = glyphs.find(glyph);
        return place < count ? std::optional{static_cast<T>(place)} : std::nullopt;
    });
    if (grid.size() != size) {
        node.fail("must have the same size as the rows");
    }
    return grid;
}

Mask readHiddenDerived(const JsonNode& node, Size size)
{
    Mask hidden = node.isFlag() ? Mask{size, node.flag()} : readPlaceRows<Flag>(node, size, ".#", 2);
    return std::ranges::any_of(hidden.cells(), std::identity{}) ? std::move(hidden) : Mask{};
}

} // namespace

bool hasMapArt(const JsonNode& file)
{
    const std::optional<JsonNode> node = file.find("art");
    return node && node->isObject() && node->find("sheets") && node->find("layers");
}

MapArt readMapArt(const JsonNode& file, Size size)
{
    if (!hasMapArt(file)) {
        return {};
    }
    const JsonNode node = file["art"];
    MapArt art{.sheets = readSheetNames(node),
               .unknown =
                   node.unknownFields({"sheets", "layers", "hide_derived", "themes", "theme_rows", "seed"})};
    const std::vector<JsonNode> layers = node["layers"].items(limits::artLayers);
    if (std::uint64_t{layers.size()} * sizeof(Sprite) * size.area() > limits::unpackedBytes) {
        node["layers"].fail("are too many for a map of this size");
    }
    std::set<std::string> names;
    for (const JsonNode& entry : layers) {
        ArtLayer layer = readArtLayer(entry, size, countOf(art.sheets));
        if (!names.insert(layer.name).second) {
            entry.fail(fmt::format("repeats the name '{}'; rename one", layer.name));
        }
        const auto place = std::ranges::upper_bound(art.layers, layer.style.place, {},
                                                    [](const ArtLayer& other) { return other.style.place; });
        art.layers.insert(place, std::move(layer));
    }
    node.read("hide_derived", art.hidesDerived,
              [size](const JsonNode& hidden) { return readHiddenDerived(hidden, size); });
    node.read("themes", art.themes);
    if (!art.themes.empty()) {
        art.themeCells =
            readPlaceRows<std::uint8_t>(node["theme_rows"], size, themeGlyphs, art.themes.size() + 1);
    }
    node.read("seed", art.seed, [](const JsonNode& seed) { return seed.seed().value(); });
    return art;
}

void writeMapArt(JsonObject& file, const MapArt& art)
{
    static_assert(themeGlyphs.size() > limits::themesInLevel);
    if (art == MapArt{}) {
        return;
    }
    JsonObject object;
    object.add("sheets", writeSheetNames(art.sheets).block());
    if (!art.hidesDerived.empty()) {
        object.add("hide_derived",
                   art.hidesAllDerived() ? JsonText{true} : writeRows(art.hidesDerived, [](bool hides) {
                       return hides ? '#' : '.';
                   }));
    }
    if (!art.themes.empty()) {
        object.add("themes", JsonList::of(art.themes).line())
            .add("theme_rows",
                 writeRows(art.themeCells, [](std::uint8_t theme) { return themeGlyphs[theme]; }));
    }
    file.add("art", object.addIf(art.seed.has_value(), "seed", std::to_string(art.seed.value_or(0)))
                        .addUnknown(art.unknown)
                        .add("layers", JsonList::of(art.layers, writeArtLayer).block())
                        .block());
}

} // namespace mattock
