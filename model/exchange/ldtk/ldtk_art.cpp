#include "model/exchange/ldtk/ldtk_art.h"

#include "model/exchange/ldtk/ldtk_definitions.h"
#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/writing/art_properties.h"
#include "model/files/maps/field_json.h"

#include <fmt/format.h>

namespace mattock {

namespace {

int pixelsAt(const JsonNode& node, std::string_view key)
{
    return static_cast<int>(std::clamp<double>(node.realOf(key), -limits::statistic, limits::statistic));
}

Point pixelPairAt(const JsonNode& node, std::string_view key)
{
    const std::vector<JsonNode> items = node[key].items();
    node[key].expect(items.size() == 2, "two numbers");
    const auto whole = [](const JsonNode& item) {
        return static_cast<int>(std::clamp<double>(item.real(), -limits::statistic, limits::statistic));
    };
    return {whole(items[0]), whole(items[1])};
}

/// Bottom first.
std::vector<JsonNode> tilesIn(const JsonNode& layer)
{
    std::vector<JsonNode> tiles = layer.itemsOf("autoLayerTiles", limits::longList);
    std::ranges::move(layer.itemsOf("gridTiles", limits::longList), std::back_inserter(tiles));
    return tiles;
}

/// LDtk's flips are the first four orientations.
Orientation flipsOfTile(const JsonNode& tile)
{
    Orientation turn;
    tile.read("f", turn.code, 0, 3);
    return turn;
}

/// LDtk's own ids also count a column that is cut short, so its pixel is the surer guide.
int numberOfTile(const JsonNode& tile, const Sheet& sheet)
{
    if (!tile.find("src")) {
        return pixelsAt(tile, "t");
    }
    const int step = sheet.grid.spriteSize().width + sheet.grid.spacing;
    const int columns = sheet.grid.cellsIn(sheet.image.size).width;
    const Point from = pixelPairAt(tile, "src") - Point{sheet.grid.margin, sheet.grid.margin};
    return from.x / step < columns ? (from.y / step * columns) + (from.x / step) : -1;
}

LayerStyle styleOfLayer(const JsonNode& layer)
{
    bool isVisible = true;
    layer.read("visible", isVisible);
    return {.isHidden = !isVisible,
            .opacity = std::clamp(layer.realOf("__opacity", 1), 0.0, 1.0),
            .offset = {pixelsAt(layer, "__pxTotalOffsetX"), pixelsAt(layer, "__pxTotalOffsetY")}};
}

ForeignTileset describedTileset(const JsonNode& tileset, const MapSource& source)
{
    const int side = pixelsAt(tileset, "tileGridSize");
    ForeignTileset found{.grid = {.margin = pixelsAt(tileset, "padding"),
                                  .spacing = pixelsAt(tileset, "spacing"),
                                  .tile = Size{side, side}},
                         .picture = {.stated = {pixelsAt(tileset, "pxWid"), pixelsAt(tileset, "pxHei")}}};
    tileset.read("identifier", found.name);
    tileset.read("relPath", found.picture.path,
                 [&source](const JsonNode& path) { return source.pathOf(path.text()); });
    std::vector<std::string> tags;
    tileset.read("tags", tags);
    const auto valueOf = [&tags](std::string_view key) {
        const std::string start = std::string{key} + '=';
        const auto tag =
            std::ranges::find_if(tags, [&start](const std::string& each) { return each.starts_with(start); });
        return tag != tags.end() ? tag->substr(start.size()) : std::string{};
    };
    if (const SheetName origin{valueOf(artProperties::theme), valueOf(artProperties::sheet)};
        !origin.sheet.empty()) {
        found.origin = origin;
        found.name = origin.sheet == mainSheetName ? origin.theme : origin.sheet;
    }
    return found;
}

} // namespace

class LdtkArt::LevelReader {
public:
    LevelReader(const LdtkArt& project, int gridSize, Point origin, FoundMap& found)
        : m_project{project},
          m_gatherer{project.m_source, found, {gridSize, gridSize}, origin},
          m_corner{origin * std::min(gridSize, SheetGrid::largest)},
          m_place{m_gatherer.art().isOurs ? ArtPlace::Under : ArtPlace::Over}
    {
    }

    void read(const JsonNode& level, const std::vector<std::string>& shutLayers) &&
    {
        std::vector<JsonNode> layers = level.itemsOf("layerInstances");
        const auto entities = std::ranges::find_if(layers, [](const JsonNode& layer) {
            return !layer.itemsOf("entityInstances").empty() && !styleOfLayer(layer).isHidden;
        });
        // How many lie above the highest that shows entities.
        const auto above = entities != layers.end() ? entities - layers.begin() : 0;
        if (m_gatherer.art().isOurs) {
            compareWithRecord(layers);
        }
        for (auto index = std::ssize(layers) - 1; index >= 0; --index) {
            m_place = index < above ? ArtPlace::Above : m_place;
            add(layers[index], shutLayers);
        }
        flush();
        if (level.find("bgRelPath")) {
            m_gatherer.leaveOut("the level's background image", "it is no layer");
        }
        level.read("__bgColor", m_gatherer.art().background,
                   [](const JsonNode& color) { return Color::parse(color.text()); });
        std::move(m_gatherer).finish();
    }

private:
    void compareWithRecord(const std::vector<JsonNode>& layers)
    {
        ArtDigests digests;
        for (const JsonNode& layer : layers) {
            const std::optional<ShownLayer::Source> source = m_project.sourceOfOurLayer(layer);
            if (!source) {
                continue;
            }
            digests.add(*source, styleOfLayer(layer));
            for (const JsonNode& tile : tilesIn(layer)) {
                digests.add(*source, pixelPairAt(tile, "px"),
                            tile.realOf("a", 1) == 1
                                ? ldtkDigestNumber(pixelsAt(tile, "t"), flipsOfTile(tile))
                                : ~0U);
            }
            digests.endLayer(*source);
        }
        m_gatherer.art().hasWholeArt = true;
        m_gatherer.compareWithRecord(digests);
    }

    std::optional<int> sheetOf(const JsonNode& layer)
    {
        const int uid = ldtkUidAt(layer, "__tilesetDefUid");
        const auto [known, isNew] = m_sheets.try_emplace(uid);
        if (isNew) {
            const auto definition = m_project.m_tilesets.find(uid);
            const ForeignTileset tileset = definition != m_project.m_tilesets.end()
                                               ? describedTileset(definition->second, m_project.m_source)
                                               : ForeignTileset{};
            known->second = m_gatherer.addSheet(tileset);
            if (!tileset.hasPictures()) {
                m_gatherer.leaveOut(fmt::format("the art of the layer '{}'", layer["__identifier"].text()),
                                    "the file names no image for its tileset");
            }
        }
        return known->second;
    }

    GatheredLayer modelFor(const JsonNode& layer, const std::vector<std::string>& shutLayers) const
    {
        GatheredLayer model{{.name = layer["__identifier"].text(), .style = styleOfLayer(layer)}};
        const FieldValues marks = m_project.marksOf(layer);
        const auto isMarked = [&marks](std::string_view name) {
            const auto mark = marks.find(name);
            return mark != marks.end() && mark->second == FieldValue{true};
        };
        const std::optional<ArtPlace> stated = artPlaceNames.find(textOf(marks, artProperties::place));
        model.hasStatedPlace = stated.has_value();
        model.art.style.place = stated.value_or(m_place);
        model.art.isForShutJoints =
            contains(shutLayers, model.art.name) || isMarked(artProperties::shutJoints);
        model.art.isLocked = isMarked(artProperties::locked);
        if (isMarked(artProperties::shutJoints)) {
            model.art.style.isHidden = isMarked(artProperties::hidden);
        }
        if (const std::string name = textOf(marks, artProperties::name); !name.empty()) {
            model.art.name = name;
        }
        return model;
    }

    void add(const JsonNode& layer, const std::vector<std::string>& shutLayers)
    {
        GatheredLayer model = modelFor(layer, shutLayers);
        const auto source = m_gatherer.art().isOurs ? m_project.sourceOfOurLayer(layer) : std::nullopt;
        if (source || layer["__identifier"].text() == ldtkMeaningLayer) {
            m_place = std::max(m_place, model.hasStatedPlace ? model.art.style.place : ArtPlace::Over);
        }
        model.source = source.value_or(ShownLayer::Source::Painted);
        if (!m_gatherer.wants(model.source)) {
            return;
        }
        // What Mattock wrote keeps its offset as it was.
        const Point offset = source ? Point{} : std::exchange(model.art.style.offset, {});
        // Mattock parts a painted layer by its sheets.
        if (!m_model || m_model->art.name != model.art.name) {
            flush();
            m_model = std::move(model);
        }
        addSprites(layer, offset - m_corner);
    }

    void addSprites(const JsonNode& layer, Point offset)
    {
        const std::vector<JsonNode> tiles = tilesIn(layer);
        const std::optional<int> place = tiles.empty() ? std::nullopt : sheetOf(layer);
        if (!place) {
            return;
        }
        const Sheet& sheet = m_gatherer.art().sheets[*place].sheet;
        const int side = sheet.grid.spriteSize().width;
        // A tile that is not the size of its cell lies on that by the layer's pivot.
        QPointF shift = QPoint{offset.x, offset.y};
        if (const auto own = m_project.m_layers.find(ldtkUidAt(layer, "layerDefUid"));
            own != m_project.m_layers.end()) {
            shift += QPointF{own->second.realOf("tilePivotX"), own->second.realOf("tilePivotY")}
                     * (pixelsAt(layer, "__gridSize") - side);
        }
        for (const JsonNode& tile : tiles) {
            const Sprite sprite = m_gatherer.spriteOf(*place, numberOfTile(tile, sheet));
            const Point pixel = pixelPairAt(tile, "px");
            if (sprite != noSprite) {
                m_sprites.push_back({.sprite = sprite.turned(flipsOfTile(tile)),
                                     .box = QRectF{QRect{pixel.x, pixel.y, side, side}}.translated(shift),
                                     .opacity = std::clamp(tile.realOf("a", 1), 0.0, 1.0)});
            }
        }
    }

    void flush()
    {
        if (m_model && m_model->hasStatedPlace && m_sprites.empty()) {
            m_gatherer.addLayer(*m_model);
        } else if (m_model) {
            m_gatherer.addLoose(*m_model, std::exchange(m_sprites, {}));
        }
    }

    const LdtkArt& m_project;
    ArtGatherer m_gatherer;
    /// Of the map, in the level's pixels.
    Point m_corner;
    /// Where the layers that have been read so far have reached.
    ArtPlace m_place;
    /// By the uid of the tileset.
    std::map<int, std::optional<int>> m_sheets;
    /// The layer that is being read.
    std::optional<GatheredLayer> m_model;
    std::vector<LooseSprite> m_sprites;
};

LdtkArt::LdtkArt(const MapSource& source, const JsonNode& project) : m_source{source}
{
    if (const std::optional<JsonNode> definitions = project.find("defs")) {
        for (const JsonNode& tileset : definitions->itemsOf("tilesets")) {
            m_tilesets.emplace(ldtkUidAt(tileset, "uid"), tileset);
        }
        for (const JsonNode& layer : definitions->itemsOf("layers")) {
            m_layers.emplace(ldtkUidAt(layer, "uid"), layer);
        }
    }
}

FieldValues LdtkArt::marksOf(const JsonNode& layer) const
{
    std::string doc;
    if (const auto definition = m_layers.find(ldtkUidAt(layer, "layerDefUid"));
        definition != m_layers.end()) {
        definition->second.read("doc", doc);
    }
    FieldValues marks;
    if (doc.starts_with("{\"mattock.")) {
        for (const auto& [name, value] : JsonNode::parse(doc, m_source.file).members()) {
            marks[name] = readPlainValue(value);
        }
    }
    return marks;
}

std::optional<ShownLayer::Source> LdtkArt::sourceOfOurLayer(const JsonNode& layer) const
{
    const FieldValues marks = marksOf(layer);
    if (marks.contains(artProperties::painted)) {
        return ShownLayer::Source::Painted;
    }
    if (marks.contains(artProperties::props)) {
        return ShownLayer::Source::Props;
    }
    const std::string name = layer["__identifier"].text();
    return name.starts_with(ldtkArtLayer) && parseInt(name.substr(ldtkArtLayer.size(), 1))
               ? std::optional{ShownLayer::Source::Derived}
               : std::nullopt;
}

void LdtkArt::read(const JsonNode& level, int gridSize, Point origin,
                   const std::vector<std::string>& shutLayers, FoundMap& found) const
{
    LevelReader{*this, gridSize, origin, found}.read(level, shutLayers);
}

} // namespace mattock
