#include "model/exchange/reading/art_gatherer.h"

#include "model/collections.h"
#include "model/exchange/reading/layer_names.h"
#include "model/exchange/writing/art_properties.h"
#include "model/files/art/sheet_json.h"
#include "model/files/json/limit_checks.h"
#include "model/files/maps/map_art_json.h"
#include "model/project/numbering.h"
#include "model/sheets/theme_sheet.h"

#include <QFileInfo>

#include <fmt/format.h>

namespace mattock {

namespace {

bool isClearPicture(const QImage& picture)
{
    return std::ranges::all_of(Rect{0, 0, picture.width(), picture.height()}, [&picture](Point pixel) {
        return qAlpha(rowOf(picture, pixel.y)[pixel.x]) == 0;
    });
}

} // namespace

ArtGatherer::ArtGatherer(const MapSource& source, FoundMap& found, Size cellSize, Point origin)
    : m_source{source},
      m_found{found},
      m_cellSize{cellSize},
      m_art{.spriteSize = cellSize.width, .isOurs = found.properties.contains("mattock"), .origin = origin}
{
    if (m_art.isOurs) {
        readStatedArt();
    }
}

void ArtGatherer::readStatedArt()
{
    const FieldValues& properties = m_found.properties;
    if (const auto record = properties.find(artProperties::record); record != properties.end()) {
        m_art.record = readArtRecord(fieldText(record->second));
    }
    const auto stated = properties.find(artProperties::art);
    if (stated == properties.end()) {
        return;
    }
    const Size size = m_art.record ? m_art.record->tiles.size() : mapSize();
    try {
        const JsonNode file = JsonNode::parse(fmt::format(R"({{"art": {}}})", fieldText(stated->second)), {});
        m_art.stated = readMapArt(file, size).cropped(Rect::at(m_art.origin, mapSize()));
    } catch (const Failure& failure) {
        leaveOut(fmt::format("the property '{}'", artProperties::art), failure.what());
    }
    if (size != mapSize() && (!m_art.stated.hidesDerived.empty() || !m_art.stated.themes.empty())) {
        m_source.warn(
            "the map has been resized, so the themes of its rooms, and the cells that hide derived art, "
            "may be out of place",
            0, m_found.name);
    }
}

void ArtGatherer::compareWithRecord(const ArtDigests& digests)
{
    const auto differs = [&](ShownLayer::Source source) {
        return !m_art.record || m_art.record->digests.of(source) != digests.of(source);
    };
    if (differs(ShownLayer::Source::Derived)) {
        m_art.derived.emplace();
    }
    if (m_art.record && differs(ShownLayer::Source::Props)) {
        m_art.props.emplace();
    }
    m_art.isRetouched = m_art.record && differs(ShownLayer::Source::Painted);
}

bool ArtGatherer::wants(ShownLayer::Source source) const
{
    return source == ShownLayer::Source::Painted
           || (source == ShownLayer::Source::Derived ? m_art.derived : m_art.props).has_value();
}

void ArtGatherer::leaveOut(const std::string& what, const std::string& reason) const
{
    m_source.warn(fmt::format("left out {}, since {}", what, reason), 0, m_found.name);
}

std::optional<int> ArtGatherer::addSheet(ForeignTileset tileset)
{
    if (!tileset.hasPictures()) {
        return std::nullopt;
    }
    const auto [width, height] = m_cellSize;
    if (width != height || width < SheetGrid::smallest || width > SheetGrid::largest) {
        leaveOut("the map's art", fmt::format("its cells are {}×{} pixels, and art needs squares of {} to {}",
                                              width, height, SheetGrid::smallest, SheetGrid::largest));
        return std::nullopt;
    }
    if (countOf(m_art.sheets) >= limits::sheets) {
        m_source.fail(fmt::format("the map has more than {} tilesets and pictures", limits::sheets));
    }
    tileset.grid.size = width;
    try {
        m_art.sheets.push_back(m_source.sheets->sheetFor(tileset, m_source));
        return countOf(m_art.sheets) - 1;
    } catch (const Failure& failure) {
        leaveOut(fmt::format("the art from '{}'", tileset.name), failure.what());
        if (tileset.origin) {
            // All that was drawn from it would seem to have been erased.
            m_art.record.reset();
        }
        return std::nullopt;
    }
}

Sprite ArtGatherer::spriteOf(int sheet, int number)
{
    const Sheet& held = m_art.sheets[sheet].sheet;
    if (number >= 0 && number < held.count() && held.sourceOf(held.cellOf(number))) {
        return {sheet, held.cellOf(number)};
    }
    if (m_lacking.insert(sheet).second) {
        leaveOut(fmt::format("some art from '{}'", held.name),
                 "that has no picture for all the tiles in use");
    }
    return noSprite;
}

Size ArtGatherer::sizeOf(Sprite sprite) const
{
    const std::optional<Sheet::Source> source = m_art.sheets[sprite.sheet()].sheet.sourceOf(sprite.cell());
    return sprite.turn().apply(source.value_or(Sheet::Source{}).pixels.size());
}

void ArtGatherer::addLayer(GatheredLayer layer)
{
    if (layer.art.cells.empty()) {
        layer.art.cells = Grid<Sprite>{mapSize()};
    }
    if (auto& written = layer.source == ShownLayer::Source::Derived ? m_art.derived : m_art.props;
        layer.source != ShownLayer::Source::Painted && written) {
        layer.art.style.isHidden = false;
        layer.art.style.place =
            dashed(layer.art.name).starts_with("prop-tops") ? ArtPlace::Above : ArtPlace::Over;
        written->push_back(std::move(layer.art));
        return;
    }
    if (countOf(m_layers) == limits::artLayers) {
        m_source.fail(fmt::format("the map has more than {} art layers; merge some", limits::artLayers));
    }
    checkUnpackedSize(sizeof(Sprite) * mapSize().area() * (m_layers.size() + 1), m_source.file);
    const auto isTaken = [this](const std::string& name) {
        return std::ranges::any_of(m_layers,
                                   [&name](const GatheredLayer& other) { return other.art.name == name; });
    };
    layer.art.name =
        Numbering{}.freeName(trimmed(layer.art.name).empty() ? "layer" : layer.art.name, isTaken);
    m_layers.push_back(std::move(layer));
}

void ArtGatherer::warnOfOutside(const std::string& layer) const
{
    leaveOut(fmt::format("some art of the layer '{}'", layer), "it lies outside the map's cells");
}

void ArtGatherer::addLoose(const GatheredLayer& model, std::vector<LooseSprite> sprites)
{
    const auto isOutside = [this](const LooseSprite& loose) {
        return loose.cellsIn(Rect::at({}, mapSize()), m_art.spriteSize).empty();
    };
    if (std::erase_if(sprites, isOutside) > 0) {
        warnOfOutside(model.art.name);
    }
    if (sprites.empty()) {
        return;
    }
    SortedSprites sorted = sortIntoLayers(sprites, m_art, mapSize());
    for (SpriteLayer& part : sorted.layers) {
        GatheredLayer layer = model;
        layer.art.cells = std::move(part.cells);
        layer.art.style.offset = layer.art.style.offset + part.offset;
        layer.art.style.opacity *= part.opacity;
        addLayer(std::move(layer));
    }
    if (!sorted.rest.empty()) {
        addAsPicture(model, sorted.rest);
    }
}

void ArtGatherer::addAsPicture(GatheredLayer layer, std::span<const LooseSprite> sprites)
{
    const int side = m_art.spriteSize;
    Rect area;
    for (const LooseSprite& loose : sprites) {
        area = area.united(loose.cellsIn(Rect::at({}, mapSize()), side));
    }
    if (std::max(area.width, area.height) * side > limits::sheetSide
        || countOf(m_art.sheets) >= limits::sheets) {
        leaveOut(fmt::format("the art of the layer '{}' that is off the grid", layer.art.name),
                 fmt::format("no sheet of at most {} pixels a side can be made of it", limits::sheetSide));
        return;
    }
    const QImage picture = pictureOfSprites(sprites, m_art, area);
    std::vector<QImage> parts;
    layer.art.cells = Grid<Sprite>{mapSize()};
    for (const Point cell : area) {
        const Point own = cell - area.corner();
        if (!isClearPicture(parts.emplace_back(picture.copy(own.x * side, own.y * side, side, side)))) {
            layer.art.cells[cell] = {countOf(m_art.sheets), own};
        }
    }
    const std::string map =
        m_found.name.empty()
            ? QFileInfo{QString::fromStdString(m_source.file)}.completeBaseName().toStdString()
            : m_found.name;
    const std::string name = map + ' ' + layer.art.name;
    m_art.sheets.push_back(
        {sheetOf(name, sheetImageOf(name + ".png", pngOfSprites(parts, area.width)), {side})});
    if (!sprites.front().isPicture) {
        m_source.warn(fmt::format("drew {} of the layer '{}' into a new sheet, since layers hold only a few "
                                  "offsets, and nothing stretched or slanted",
                                  counted(countOf(sprites), "tile"), layer.art.name),
                      0, m_found.name);
    }
    addLayer(std::move(layer));
}

bool ArtGatherer::shows(const ArtLayer& layer, Point cell) const
{
    const Sprite sprite = layer.cells[cell];
    return sprite != noSprite && !layer.style.isHidden && !layer.isForShutJoints
           && !(m_art.sheets[sprite.sheet()].hasStandIn
                && m_art.sheets[sprite.sheet()].sheet.collection.empty());
}

bool ArtGatherer::coversMostFloor(const ArtLayer& layer) const
{
    const Map& map = m_found.level.map;
    int lead = 0;
    for (const Point cell : layer.style.opacity == 1 ? map.bounds() : Rect{}) {
        if (map.tiles[cell] == TileId::Floor) {
            lead += shows(layer, cell) ? 1 : -1;
        }
    }
    return lead > 0;
}

/// A few sprites on a map whose cells come from a key are only its decoration.
bool ArtGatherer::isWholeLook() const
{
    const Map& map = m_found.level.map;
    int cells = 0;
    int shown = 0;
    for (const Point cell : map.bounds()) {
        const auto showsHere = [&](const GatheredLayer& layer) { return shows(layer.art, cell); };
        cells += map.tiles[cell] != TileId::Void ? 1 : 0;
        shown += std::ranges::any_of(m_layers, showsHere) ? 1 : 0;
    }
    return shown > 0 && shown * 4 >= cells;
}

/// All that lies on a layer above the entities goes there too, so that the picture stays the same. No floor
/// does, whatever its name or its place in the file, since it would hide them all.
void ArtGatherer::settlePlaces()
{
    bool isAbove = false;
    std::size_t lowest = 0;
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        if (!m_layers[index].hasStatedPlace && coversMostFloor(m_layers[index].art)) {
            lowest = index + 1;
        }
    }
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        ArtLayer& layer = m_layers[index].art;
        if (!m_layers[index].hasStatedPlace && layer.style.place != ArtPlace::Under) {
            isAbove = index >= lowest
                      && (isAbove || layer.style.place == ArtPlace::Above || isNamedAsOverhead(layer.name));
            layer.style.place = isAbove && !layer.isForShutJoints ? ArtPlace::Above : ArtPlace::Over;
        }
    }
}

void ArtGatherer::finish() &&
{
    const auto hasSprites = [](const GatheredLayer& layer) {
        return std::ranges::any_of(layer.art.cells.cells(), [](Sprite sprite) { return sprite != noSprite; });
    };
    if (!m_art.isOurs && std::ranges::none_of(m_layers, hasSprites)) {
        return;
    }
    m_art.hidesDerived = !m_art.isOurs && isWholeLook();
    m_art.isRetouched = m_art.isRetouched || !std::ranges::all_of(m_layers, &GatheredLayer::hasStatedPlace);
    settlePlaces();
    for (const ArtPlace place : {ArtPlace::Under, ArtPlace::Over, ArtPlace::Above}) {
        for (GatheredLayer& layer : m_layers) {
            if (layer.art.style.place == place) {
                m_art.layers.push_back(std::move(layer.art));
            }
        }
    }
    m_found.art = std::move(m_art);
}

} // namespace mattock
