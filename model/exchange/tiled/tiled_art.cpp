#include "model/exchange/tiled/tiled_art.h"

#include "model/exchange/reading/shape_cells.h"
#include "model/exchange/tiled/tiled_cells.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/writing/art_properties.h"

#include <QDir>

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <numeric>

namespace mattock {

namespace {

/// Tiled too transposes first.
Orientation flipsOfGid(std::uint32_t gid)
{
    return {((gid & 0x8000'0000U) != 0 ? 1 : 0) + ((gid & 0x4000'0000U) != 0 ? 2 : 0)
            + ((gid & 0x2000'0000U) != 0 ? 4 : 0)};
}

TilesetPicture pictureOfElement(const TiledElement& element, const QString& folder, const MapSource& source)
{
    const QString file = QString::fromStdString(element.text("image"));
    return {file.isEmpty() ? std::string{} : source.pathOf(QDir{folder}.filePath(file).toStdString()),
            {element.whole("imagewidth"), element.whole("imageheight")}};
}

/// For a tile that shows only a part of its image.
Rect partOfTile(const TiledElement& tile)
{
    const auto pixels = [&tile](const char* name) {
        return std::clamp(tile.whole(name), 0, limits::sheetSide);
    };
    return {pixels("x"), pixels("y"), pixels("width"), pixels("height")};
}

ForeignTileset described(const TiledTilesets::Tileset& tileset, const MapSource& source)
{
    const TiledElement& element = tileset.element;
    ForeignTileset found{.name = tileset.name,
                         .grid = {.margin = element.whole("margin"),
                                  .spacing = element.whole("spacing"),
                                  .tile = Size{element.whole("tilewidth"), element.whole("tileheight")}},
                         .picture = pictureOfElement(element, tileset.folder, source),
                         .transparent = colorInTiled(element.text("transparentcolor"))};
    for (const TiledElement& offset : element.childrenTagged("tileoffset")) {
        found.grid.offset = {offset.whole("x"), offset.whole("y")};
    }
    for (const auto& [id, tile] : tileset.tiles) {
        const auto number = static_cast<int>(id);
        if (found.picture.path.empty() && !tile.text("image").empty()) {
            (found.collection[number] = pictureOfElement(tile, tileset.folder, source)).part =
                partOfTile(tile);
        }
        for (const TiledElement& frame : tile.childrenTagged("frame")) {
            found.animations[number].push_back({frame.whole("tileid"), frame.whole("duration")});
        }
    }
    if (const Properties properties = element.properties(); properties.contains(artProperties::sheet)) {
        found.origin =
            SheetName{textOf(properties, artProperties::theme), textOf(properties, artProperties::sheet)};
    }
    return found;
}

Point wholePixels(QPointF cells, int side)
{
    const auto along = [side](double length) {
        return static_cast<int>(
            std::lround(std::clamp<double>(length * side, -limits::statistic, limits::statistic)));
    };
    return {along(cells.x()), along(cells.y())};
}

} // namespace

std::optional<bool> statedFlagOf(const TiledLayer& layer, std::string_view name)
{
    const Properties properties = layer.element.properties();
    for (const std::string_view spelling : {name, name.substr(name.find('.') + 1)}) {
        if (const auto found = properties.find(spelling); found != properties.end()) {
            return found->second == FieldValue{true};
        }
    }
    return std::nullopt;
}

std::optional<ShownLayer::Source> sourceOfOurLayer(const TiledLayer& layer)
{
    const Properties properties = layer.element.properties();
    if (properties.contains(artProperties::painted)) {
        return ShownLayer::Source::Painted;
    }
    if (properties.contains(artProperties::props)) {
        return ShownLayer::Source::Props;
    }
    const std::string name = layer.element.text("name");
    return layer.element.tag() == "layer" && name.starts_with("art ") && parseInt(name.substr(4))
               ? std::optional{ShownLayer::Source::Derived}
               : std::nullopt;
}

TiledArt::TiledArt(const MapSource& source, const TiledElement& map, const TiledTilesets& tilesets,
                   FoundMap& found, Point origin)
    : m_source{source},
      m_map{map},
      m_tilesets{tilesets},
      m_origin{origin},
      m_gatherer{source, found, {cellSizeOf(map).toSize().width(), cellSizeOf(map).toSize().height()}, origin}
{
    if (m_gatherer.art().isOurs) {
        m_place = ArtPlace::Under;
        return;
    }
    for (const TiledTilesets::Tileset& tileset : tilesets.all()) {
        if (const std::optional<int> place = sheetOf(tileset)) {
            FoundSheet& sheet = m_gatherer.art().sheets[*place];
            sheet.isWanted = !sheet.hasStandIn;
        }
    }
}

std::optional<int> TiledArt::sheetOf(const TiledTilesets::Tileset& tileset)
{
    const auto [known, isNew] = m_sheets.try_emplace(&tileset);
    if (isNew) {
        known->second = m_gatherer.addSheet(described(tileset, m_source));
        if (tileset.element.tag().empty()) {
            m_gatherer.leaveOut(fmt::format("any art from '{}'", tileset.name), "that tileset was not read");
        } else if (tileset.element.text("tilerendersize") == "grid") {
            m_source.warn(fmt::format("the tiles of '{}' keep their own size, and are not fitted to the grid",
                                      tileset.name));
        }
    }
    return known->second;
}

Sprite TiledArt::spriteOf(const TiledTilesets& tilesets, std::uint32_t gid)
{
    const TiledTilesets::Tileset* tileset = tilesets.tilesetOf(withoutFlips(gid));
    const std::optional<int> sheet = tileset != nullptr ? sheetOf(*tileset) : std::nullopt;
    if (!sheet || tileset == nullptr) {
        return noSprite;
    }
    return m_gatherer.spriteOf(*sheet, static_cast<int>(withoutFlips(gid) - tileset->firstNumber))
        .turned(flipsOfGid(gid));
}

QRectF TiledArt::boxOf(Sprite sprite, QSizeF size, QPointF anchor)
{
    const Size own = m_gatherer.sizeOf(sprite);
    const Point offset = m_gatherer.art().sheets[sprite.sheet()].sheet.grid.offset;
    size = size.isEmpty() ? QSizeF{QSize{own.width, own.height}} : size;
    return {QPointF{(offset.x * size.width() / own.width) - (anchor.x() * size.width()),
                    (offset.y * size.height() / own.height) - (anchor.y() * size.height())},
            size};
}

void TiledArt::addObject(const TiledLayer& layer, const std::optional<TileObject>& tile, const Entity* entity)
{
    if (entity != nullptr && !layer.style.isHidden) {
        m_entityLayer = layer.order;
    }
    if (tile && entity == nullptr) {
        m_objects[layer.order].push_back(*tile);
    } else if (tile && isFreeForm(entity->kind)) {
        m_gatherer.art().kinds[entity->kind->name].insert(tile->look.sprite);
    }
}

void TiledArt::compareWithRecord(const std::vector<TiledLayer>& layers)
{
    ArtDigests digests;
    for (const TiledLayer& layer : layers) {
        const std::optional<ShownLayer::Source> source = sourceOfOurLayer(layer);
        if (!source) {
            continue;
        }
        LayerStyle style = layer.style;
        style.offset = wholePixels(layer.offset, m_gatherer.art().spriteSize);
        digests.add(*source, style);
        for (const auto& [block, area] : blocksOf(layer, m_map, m_source.file)) {
            digests.add(*source, readTiledCells(m_source, layer.element, block, area.size(), Flips::Kept),
                        area.corner() - shiftOf(layer.offset));
        }
    }
    m_gatherer.compareWithRecord(digests);
}

void TiledArt::warnOfEffects(const TiledLayer& layer) const
{
    const TiledElement& element = layer.element;
    if (element.real("parallaxx", 1) != 1 || element.real("parallaxy", 1) != 1 || element.flag("repeatx")
        || element.flag("repeaty") || (element.has("mode") && element.text("mode") != "normal")) {
        m_gatherer.leaveOut(fmt::format("the parallax, repeating or blending of the layer '{}'", layer.name),
                            "art layers have none");
    }
}

GatheredLayer TiledArt::modelFor(const TiledLayer& layer)
{
    GatheredLayer model{{.name = layer.name,
                         .style = layer.style,
                         .isLocked = layer.isLocked,
                         .isForShutJoints = layer.isForShutJoints}};
    const std::optional<ArtPlace> stated =
        artPlaceNames.find(textOf(layer.element.properties(), artProperties::place));
    model.hasStatedPlace = stated.has_value();
    model.art.style.place = stated.value_or(m_place);
    if (const auto source = m_gatherer.art().isOurs ? sourceOfOurLayer(layer) : std::nullopt) {
        model.source = *source;
        if (layer.isForShutJoints) {
            model.art.style.isHidden = statedFlagOf(layer, artProperties::hidden).value_or(false);
        }
    }
    return model;
}

/// Its cell `corner` is the map's first. Tiles with a number below `lowest` are left out. Empty if there are
/// none.
Grid<Sprite> TiledArt::spritesOf(const TiledLayer& layer, Point corner, std::uint32_t lowest)
{
    Grid<Sprite> sprites;
    const Rect bounds = Rect::at(corner, m_gatherer.mapSize());
    bool hasSomeOutside = false;
    for (const auto& [block, area] : blocksOf(layer, m_map, m_source.file)) {
        const Grid<std::uint32_t> gids =
            readTiledCells(m_source, layer.element, block, area.size(), Flips::Kept);
        for (const Point cell : area) {
            const std::uint32_t gid = gids[cell - area.corner()];
            const Sprite sprite = withoutFlips(gid) < lowest ? noSprite : spriteOf(m_tilesets, gid);
            if (sprite == noSprite) {
                continue;
            }
            if (sprites.empty()) {
                sprites = Grid<Sprite>{bounds.size()};
            }
            if (bounds.contains(cell)) {
                sprites[cell - corner] = sprite;
            } else {
                hasSomeOutside = true;
            }
        }
    }
    if (hasSomeOutside) {
        m_gatherer.warnOfOutside(layer.name);
    }
    return sprites;
}

void TiledArt::addTiles(const TiledLayer& layer)
{
    const FoundArt& art = m_gatherer.art();
    const bool wasWritten = art.isOurs && sourceOfOurLayer(layer);
    GatheredLayer model = modelFor(layer);
    if (wasWritten || (art.isOurs && layer.name == meaningLayerName)) {
        m_place = std::max(m_place, model.hasStatedPlace ? model.art.style.place : ArtPlace::Over);
    }
    if (!m_gatherer.wants(model.source)) {
        return;
    }
    // Whole cells of an offset move the sprites to other cells, but what Mattock wrote comes back as it was.
    const int side = std::clamp(art.spriteSize, 1, SheetGrid::largest);
    const Point offset = wholePixels(layer.offset, side);
    const Point moved = wasWritten ? Point{} : Point{offset.x / side, offset.y / side};
    model.art.style.offset = offset - (moved * side);
    // Mattock's first tileset is only a key to the meaning.
    const std::vector<TiledTilesets::Tileset>& tilesets = m_tilesets.all();
    std::uint32_t lowest = 1;
    if (art.isOurs && !wasWritten && !tilesets.empty() && tilesets.front().name == "mattock") {
        lowest = tilesets.size() > 1 ? tilesets[1].firstNumber : std::numeric_limits<std::uint32_t>::max();
    }
    model.art.cells = spritesOf(layer, m_origin + shiftOf(layer.offset) - moved, lowest);
    if (!model.art.cells.empty() || model.hasStatedPlace) {
        warnOfEffects(layer);
        m_gatherer.addLayer(std::move(model));
    }
}

void TiledArt::addObjects(const TiledLayer& layer)
{
    const std::vector<TileObject>& objects = m_objects[layer.order];
    std::vector<std::size_t> order(objects.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    if (layer.element.text("draworder") != "index") {
        std::ranges::sort(order, {},
                          [&objects](std::size_t index) { return std::pair{objects[index].y, index}; });
    }
    for (const bool isHidden : {false, true}) {
        std::vector<LooseSprite> sprites;
        for (const std::size_t index : order) {
            if (objects[index].isHidden == isHidden) {
                sprites.push_back(objects[index].look);
            }
        }
        GatheredLayer model = modelFor(layer);
        model.art.style.isHidden = model.art.style.isHidden || isHidden;
        m_gatherer.addLoose(model, std::move(sprites));
    }
    if (layer.order == m_entityLayer) {
        m_place = ArtPlace::Above;
    }
}

void TiledArt::addImage(const TiledLayer& layer)
{
    const TilesetPicture picture = pictureOfElement(layer.element, ".", m_source);
    const std::optional<int> sheet =
        picture.path.empty()
            ? std::nullopt
            : m_gatherer.addSheet({.name = layer.name,
                                   .collection = {{0, picture}},
                                   .transparent = colorInTiled(layer.element.text("transparentcolor"))});
    if (!sheet) {
        return;
    }
    if (m_gatherer.art().sheets[*sheet].hasStandIn) {
        m_gatherer.leaveOut(fmt::format("the layer '{}'", layer.name), "its image was not read");
        return;
    }
    warnOfEffects(layer);
    const Sprite sprite = m_gatherer.spriteOf(*sheet, 0);
    const Point corner =
        wholePixels(layer.offset - QPoint{m_origin.x, m_origin.y}, m_gatherer.art().spriteSize);
    m_gatherer.addLoose(
        modelFor(layer),
        {{.sprite = sprite, .box = boxOf(sprite, {}, {}).translated(corner.x, corner.y), .isPicture = true}});
}

void TiledArt::finish(const std::vector<TiledLayer>& layers) &&
{
    if (m_gatherer.art().isOurs) {
        compareWithRecord(layers);
    }
    for (const TiledLayer& layer : layers) {
        if (layer.element.tag() == "layer") {
            addTiles(layer);
        } else if (layer.element.tag() == "objectgroup") {
            addObjects(layer);
        } else {
            addImage(layer);
        }
    }
    m_gatherer.art().background = colorInTiled(m_map.text("backgroundcolor"));
    std::move(m_gatherer).finish();
}

} // namespace mattock
