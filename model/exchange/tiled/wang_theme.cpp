#include "model/collections.h"
#include "model/disk/files.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/tiled/tiled_tilesets.h"
#include "model/exchange/tiled/wang_set.h"
#include "model/exchange/writing/writers.h"
#include "model/text.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

/// The numbers of the colours that stand for wall, counted from 1.
std::vector<std::uint32_t> wallColorsOf(const TiledElement& set, const Glossary& glossary)
{
    std::vector<Sighting> colors;
    std::vector<std::optional<Meaning>> meanings;
    for (const TiledElement& color : set.childrenTagged("wangcolor")) {
        const std::string name = color.text("name").empty() ? color.text("color") : color.text("name");
        colors.push_back({name, fmt::format("Wang colour '{}'", name)});
        // `*` is left to the map's tiles.
        const Meaning* given = glossary.rules().find(name);
        meanings.push_back(given != nullptr ? *given : meaningOfWord(name, glossary.source().content));
    }
    const auto open = std::ranges::find(meanings, std::optional<Meaning>{});
    if (!contains(meanings, Meaning{TileId::Wall}) && open != meanings.end()) {
        *open = Meaning{TileId::Wall};
        if (colors.size() > 1) {
            glossary.source().warnWithOptionAdvice(
                fmt::format("the {} was taken for wall", colors[open - meanings.begin()].label),
                "name another with " + mapOption("COLOUR", "wall"));
        }
    }
    std::vector<std::uint32_t> walls;
    for (std::uint32_t index = 0; index < colors.size(); ++index) {
        if (glossary.settle(colors[index], meanings[index].value_or(Meaning{TileId::Floor})).tile
            == TileId::Wall) {
            walls.push_back(index + 1);
        }
    }
    return walls;
}

WangSet::Tile tileOf(const TiledElement& element, const std::vector<std::uint32_t>& wallColors)
{
    std::vector<std::uint32_t> colors;
    const std::string listing = element.text("wangid");
    for (const std::string_view color : split(listing, ',')) {
        colors.push_back(parseInt(trimmed(color)).value_or(0));
    }
    WangSet::Tile tile{.id = element.whole("tileid")};
    colors.resize(tile.wall.size());
    std::ranges::transform(colors, tile.wall.begin(),
                           [&](std::uint32_t color) { return contains(wallColors, color); });
    return tile;
}

Theme themeOf(const MapSource& source, const TiledTilesets::Tileset& tileset, const TiledElement& set,
              const Theme& lender)
{
    const TiledElement& element = tileset.element;
    const QFileInfo image{QString::fromStdString(tileset.imagePath)};
    if (!image.isFile() || element.whole("tilewidth") != element.whole("tileheight")) {
        source.fail("a theme needs a tileset of square tiles, with its one image in place");
    }
    constexpr EnumNames<WangSet::Kind, 3> kinds{{"corner", "edge", "mixed"}};
    const bool isKeyed = element.has("transparentcolor");
    WangSet wang{.kind = kinds.find(set.text("type")).value_or(WangSet::Kind::Mixed),
                 .fileName = (isKeyed ? image.completeBaseName() + ".png" : image.fileName()).toStdString(),
                 .png = isKeyed ? encoded(tileset.loadImage()) : readFile(image.filePath()),
                 .grid = {element.whole("tilewidth"), element.whole("margin"), element.whole("spacing")}};
    const std::vector<std::uint32_t> wallColors = wallColorsOf(set, {source, "wang/" + tileset.name});
    wang.tiles = transformed(set.childrenTagged("wangtile"),
                             [&](const TiledElement& tile) { return tileOf(tile, wallColors); });
    try {
        return themeFromWangSet(trimmed(tileset.name).empty() ? "imported" : tileset.name, wang, lender);
    } catch (const Failure& failure) {
        source.fail(failure.what());
    }
}

} // namespace

Theme readWangTheme(const MapSource& source, const TiledElement& root, const Theme& lender)
{
    const TiledTilesets tilesets{source, root};
    for (const TiledTilesets::Tileset& tileset : tilesets.all()) {
        const std::vector<TiledElement> sets = tileset.element.childrenTagged("wangset");
        if (sets.empty()) {
            continue;
        }
        const auto names = transformed(sets, [](const TiledElement& set) { return set.text("name"); });
        const bool canChoose = root.tag() == "tileset";
        if (canChoose && sets.size() > 1 && source.layer.empty()) {
            source.warnWithOptionAdvice(fmt::format("used the first Wang set, '{}'", names.front()),
                                        "--layer names another");
        }
        return themeOf(source, tileset, sets[canChoose ? chosenLayers(source, names).front() : 0], lender);
    }
    source.fail("there is no Wang set to make a theme of; Tiled calls them terrain sets");
}

} // namespace mattock
