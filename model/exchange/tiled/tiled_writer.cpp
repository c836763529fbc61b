#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/exchange/objects/map_objects.h"
#include "model/exchange/tiled/tiled_art_parts.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/tiled/tiled_values.h"
#include "model/exchange/writing/art_layers.h"
#include "model/exchange/writing/art_properties.h"
#include "model/exchange/writing/art_record.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/sheet_json.h"

#include <algorithm>

namespace mattock {

namespace {

constexpr int floorStyles = static_cast<int>(FloorStyle::Threshold);

/// A tile lies on no map, so a point or a reference of its own is only text.
FieldValues withoutPlaces(FieldValues values)
{
    for (auto& [name, value] : values) {
        bool isPlace = false;
        forEachIn<Point>(value, [&isPlace](Point /*cell*/) { isPlace = true; });
        forEachIn<EntityRef>(value, [&isPlace](const EntityRef& /*entity*/) { isPlace = true; });
        if (isPlace) {
            value = fieldText(value);
        }
    }
    return values;
}

/// The first tileset is of plain colours: each tile but void, so that its number is the same in every theme,
/// then the theme's background, and each floor style but the plain one. The sprites follow.
class TiledWriter {
public:
    TiledWriter(const MapExport& job, WrittenMap& written)
        : m_job{job},
          m_map{job.level.map},
          m_written{written},
          m_declared{declaredBy(job)},
          m_background{countOf(job.level.tileSet.all())},
          m_side{job.spriteSize()}
    {
    }

    TiledPart write() &&
    {
        m_root.set("version", "1.8")
            .set("orientation", "orthogonal")
            .set("renderorder", "right-down")
            .set("width", m_map.size().width)
            .set("height", m_map.size().height)
            .set("tilewidth", m_side)
            .set("tileheight", m_side)
            .set("infinite", FieldValue{false})
            .set("backgroundcolor", m_job.themes.main().background);
        std::vector<MapObject> objects = objectsOf(m_job);
        TiledValues values{objects, m_side};
        values.put(m_root, propertiesOf(m_job),
                   m_declared != nullptr ? mapFieldsOf(*m_declared) : PropertyFields{});
        addColors(values);
        addLayers(std::move(objects), values);
        m_root.properties[std::string{artProperties::record}] = writeArtRecord(m_digests, m_map);
        if (const Definitions* own = m_job.definitions;
            own != nullptr && !(own->customKinds.empty() && own->fields.empty())) {
            addCompanion(m_written, "mattock", tiledProjectEnding, tiledProjectOf(*own));
        }
        m_root.set("nextlayerid", m_layers + 1).set("nextobjectid", values.lastId() + 1);
        return std::move(m_root);
    }

private:
    void addColors(TiledValues& values)
    {
        const std::vector<Tile>& tiles = m_job.level.tileSet.all();
        QImage colors{m_background + floorStyles, 1, QImage::Format_RGB32};
        for (int number = 1; number <= m_background; ++number) {
            const Color color = number == m_background ? m_job.themes.main().background : tiles[number].color;
            colors.setPixel(number - 1, 0, qRgb(color.red, color.green, color.blue));
        }
        for (int style = 0; style < floorStyles; ++style) {
            colors.setPixelColor(m_background + style, 0,
                                 QColor::fromHsv(360 * style / floorStyles, 96, 224));
        }
        const std::string png = encoded(colors.scaled(colors.size() * m_side));
        TiledPart& tileset = addTileset(
            m_root, sheetOf("mattock", sheetImageOf(addPicture(m_written, "mattock", png), png), {m_side}),
            1);
        const PropertyFields declared = m_declared != nullptr
                                            ? propertyFieldsOf(*m_declared, owners::tile, ownTileProperties)
                                            : PropertyFields{};
        for (int number = 1; number < m_background; ++number) {
            const Tile& tile = tiles[number];
            const JsonText own =
                JsonObject{}.add("walkable", tile.walkable).add("opaque", tile.opaque).line();
            values.put(tileset.add("tile").set("id", number - 1).set("type", tile.name),
                       flattened(own, withoutPlaces(tile.fields), ownTileProperties), declared);
        }
        for (int style = 0; style < floorStyles; ++style) {
            tileset.add("tile").set("id", m_background + style).properties = {{"floor_style", style + 1.0}};
        }
    }

    TiledPart& addLayer(std::string_view tag, std::string_view name, const LayerStyle& style)
    {
        TiledPart& layer = m_root.add(tag)
                               .set("id", ++m_layers)
                               .set("name", std::string{name})
                               .set("x", 0)
                               .set("y", 0)
                               .set("visible", FieldValue{!style.isHidden})
                               .set("opacity", FieldValue{style.opacity});
        if (style.tint != noTint) {
            layer.set("tintcolor", style.tint);
        }
        if (style.offset != Point{}) {
            layer.set("offsetx", style.offset.x).set("offsety", style.offset.y);
        }
        return layer;
    }

    TiledPart& addTileLayer(std::string_view name, const LayerStyle& style, Grid<std::uint32_t> numbers)
    {
        TiledPart& layer = addLayer("layer", name, style);
        layer.set("width", numbers.width()).set("height", numbers.height());
        layer.cells = std::move(numbers);
        return layer;
    }

    /// The first value of `Value` stays empty, and the others count on from `zero`.
    template <class Value>
    static Grid<std::uint32_t> numbered(const Grid<Value>& values, int zero)
    {
        Grid<std::uint32_t> numbers{values.size()};
        std::ranges::transform(values.cells(), numbers.cells().begin(), [zero](Value value) {
            return value == Value{} ? 0 : zero + static_cast<int>(value);
        });
        return numbers;
    }

    /// It belongs to the derived art, so what is painted in place of that keeps its clear pixels.
    void addBackground(const Mask& hidesDerived)
    {
        Grid numbers{m_map.size(), static_cast<std::uint32_t>(m_background)};
        // Between the rooms, derived art is hidden only so that no wall rises there.
        const std::vector<Room>& rooms = m_job.level.rooms;
        for (const Rect area :
             rooms.empty() ? std::vector{m_map.bounds()} : transformed(rooms, std::mem_fn(&Room::bounds))) {
            for (const Point cell : area.intersected(hidesDerived.bounds())) {
                numbers[cell] = hidesDerived[cell] ? 0 : numbers[cell];
            }
        }
        addTileLayer("background", {}, std::move(numbers));
    }

    void addArt(std::span<ShownLayer> layers, const TiledArtParts& art)
    {
        for (ShownLayer& shown : layers) {
            TiledPart& layer =
                addTileLayer(shown.name, shown.style, art.numbersOf(std::exchange(shown.cells, {})));
            layer.properties = marksOf(shown);
            m_digests.add(shown.source, shown.style);
            m_digests.add(shown.source, layer.cells);
            if (shown.painted != nullptr && shown.painted->isLocked) {
                layer.set("locked", FieldValue{true});
            }
        }
    }

    void addLayers(std::vector<MapObject> objects, TiledValues& values)
    {
        const Concealment concealment = m_job.concealment();
        std::vector<ShownLayer> layers = artLayersOf(m_job, concealment.cells());
        const TiledArtParts art{m_job, layers, objects, m_background + floorStyles + 1, m_root, m_written};
        const auto above = std::ranges::find(layers, ArtPlace::Above,
                                             [](const ShownLayer& layer) { return layer.style.place; });
        addBackground(concealment.cells().art.hidesDerived);
        addArt({layers.begin(), above}, art);
        addTileLayer(meaningLayerName, {.isHidden = true}, numbered(m_map.tiles, 0));
        if (hasFloorStyles(m_map)) {
            addTileLayer(floorStyleLayerName, {.isHidden = true}, numbered(m_map.floors, m_background));
        }
        addObjects(std::move(objects), values);
        addArt({above, layers.end()}, art);
    }

    /// Only what Mattock itself draws is on show.
    std::string layerOf(const MapObject& object) const
    {
        if (object.isOfOwnKind() && isProp(*object.entity, m_job.themes)) {
            return "props";
        }
        if (object.sprite != noSprite || object.isOfOwnKind()) {
            return "entities";
        }
        return contains(std::array{"room", "region", "chance"}, object.type) ? object.type + 's' : "markers";
    }

    void addObjects(std::vector<MapObject> objects, TiledValues& values)
    {
        std::map<std::string, std::vector<TiledPart>> layers;
        std::map<std::string, PropertyFields> declared;
        for (int id = 0; MapObject & object : objects) {
            if (object.isOfOwnKind()) {
                object.name = object.entity->id;
                object.properties.erase(std::string{idProperty});
            }
            const QRect pixels = QRectF{object.area.topLeft() * m_side, object.area.size() * m_side}.toRect();
            const bool hasSprite = object.sprite != noSprite;
            TiledPart& element = layers[layerOf(object)].emplace_back(TiledPart{"object"});
            constexpr std::size_t mostAttributes = 10;
            element.attributes.reserve(mostAttributes);
            element.set("id", ++id).set("name", object.name).set("type", object.type);
            if (hasSprite) {
                element.set("gid", FieldValue{static_cast<double>(object.tileNumber)});
            }
            // A tile stands on its position, and a rectangle hangs from it.
            element.set("x", pixels.x())
                .set("y", pixels.y() + (hasSprite ? pixels.height() : 0))
                .set("width", pixels.width())
                .set("height", pixels.height())
                .set("rotation", 0)
                .set("visible", FieldValue{true});
            if (object.type == "region") {
                object.properties.erase("name");
            }
            const auto [fields, isNew] = declared.try_emplace(object.type);
            if (isNew && m_declared != nullptr) {
                fields->second = propertyFieldsOf(*m_declared, object);
            }
            values.put(element, std::move(object.properties), fields->second);
        }
        if (std::vector<TiledPart> shapes = values.takeShapes(); !shapes.empty()) {
            layers["points and routes"] = std::move(shapes);
        }
        for (auto& [name, elements] : layers) {
            addLayer("objectgroup", name, {.isHidden = name != "entities" && name != "points and routes"})
                .set("draworder", "index")
                .children = std::move(elements);
        }
    }

    const MapExport& m_job;
    const Map& m_map;
    WrittenMap& m_written;
    const Definitions* m_declared;
    int m_background;
    int m_side;
    TiledPart m_root{"map"};
    int m_layers = 0;
    ArtDigests m_digests;
};

} // namespace

WrittenMap writeTmx(const MapExport& job)
{
    WrittenMap written;
    TiledXml xml = tiledXmlOf(TiledWriter{job, written}.write());
    written.bytes = std::move(xml.text);
    if (xml.hasBlanks) {
        addWarning(
            written,
            "XML cannot hold control characters, U+FFFE or U+FFFF, so they became spaces; TMJ keeps them");
    }
    return written;
}

WrittenMap writeTmj(const MapExport& job)
{
    WrittenMap written;
    written.bytes = tiledJsonOf(TiledWriter{job, written}.write());
    return written;
}

} // namespace mattock
