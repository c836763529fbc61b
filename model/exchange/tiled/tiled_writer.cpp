#include "model/collections.h"
#include "model/exchange/objects/map_objects.h"
#include "model/exchange/tiled/tiled_part.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/tiled/tiled_values.h"
#include "model/exchange/writing/art_layers.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/theme_file.h"
#include "model/files/bytes/png.h"

#include <fmt/format.h>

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
          m_firstSprite{m_background + floorStyles + 1}
    {
    }

    TiledPart write() &&
    {
        m_root.set("version", "1.8")
            .set("orientation", "orthogonal")
            .set("renderorder", "right-down")
            .set("width", m_map.size().width)
            .set("height", m_map.size().height)
            .set("tilewidth", usualSpriteSize)
            .set("tileheight", usualSpriteSize)
            .set("infinite", FieldValue{false})
            .set("backgroundcolor", m_job.themes.main().background);
        std::vector<MapObject> objects = objectsOf(m_job);
        TiledValues values{objects};
        values.put(m_root, propertiesOf(m_job),
                   m_declared != nullptr ? mapFieldsOf(*m_declared) : PropertyFields{});
        addColors(values);
        addTileset(m_job.themes.main().name, m_firstSprite, *m_job.themes.main().sheets.front().image.png);
        addGiants(objects);
        addCells();
        addObjects(std::move(objects), values);
        if (const Definitions* own = m_job.definitions;
            own != nullptr && !(own->customKinds.empty() && own->fields.empty())) {
            addCompanion(m_written, "mattock", tiledProjectEnding, tiledProjectOf(*own));
        }
        m_root.set("nextlayerid", m_layers + 1).set("nextobjectid", values.lastId() + 1);
        return std::move(m_root);
    }

private:
    TiledPart& addTileset(const std::string& name, int firstNumber, const std::string& png,
                          int cellsAcross = 1)
    {
        const int side = cellsAcross * usualSpriteSize;
        const Size sprites = SheetGrid{}.cellsIn(pixelSizeOf(png));
        const Size grid{sprites.width / cellsAcross, sprites.height / cellsAcross};
        return m_root.add("tileset")
            .set("firstgid", firstNumber)
            .set("name", name)
            .set("tilewidth", side)
            .set("tileheight", side)
            .set("spacing", 0)
            .set("margin", 0)
            .set("tilecount", grid.area())
            .set("columns", grid.width)
            .set("image", addPicture(m_written, name, png))
            .set("imagewidth", grid.width * side)
            .set("imageheight", grid.height * side);
    }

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
        TiledPart& tileset =
            addTileset("mattock", 1, encoded(colors.scaled(colors.size() * usualSpriteSize)));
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

    /// Tiled blurs a tile that it has to enlarge, so giants get tiles of their own size, and their numbers.
    void addGiants(std::vector<MapObject>& objects)
    {
        constexpr int cellsAcross = 2;
        constexpr int side = cellsAcross * usualSpriteSize;
        const int firstNumber = m_firstSprite + m_job.themes.main().sheets.front().cells().area();
        std::vector<Sprite> giants;
        for (MapObject& object : objects) {
            object.tileNumber =
                m_firstSprite + m_job.themes.main().sheets.front().numberOf(object.sprite.cell());
            if (object.sprite != noSprite && object.area.width() > 1) {
                const auto place = std::ranges::find(giants, object.sprite) - giants.begin();
                giants.resize(std::max<std::size_t>(giants.size(), place + 1), object.sprite);
                object.tileNumber = firstNumber + place;
            }
        }
        if (giants.empty()) {
            return;
        }
        const QImage sheet =
            QImage::fromData(QByteArrayView{*m_job.themes.main().sheets.front().image.png}, "png");
        const int columns = m_job.themes.main().sheets.front().cells().width;
        QImage enlarged{countOf(giants) * side, side, QImage::Format_ARGB32};
        enlarged.fill(Qt::transparent);
        for (const Point pixel : sheet.isNull() ? Rect{} : Rect{0, 0, enlarged.width(), side}) {
            const int sprite = m_job.themes.main().sheets.front().numberOf(giants[pixel.x / side].cell());
            const Point source = (Point{sprite % columns, sprite / columns} * usualSpriteSize)
                                 + Point{pixel.x % side / cellsAcross, pixel.y / cellsAcross};
            enlarged.setPixel(pixel.x, pixel.y, sheet.pixel(source.x, source.y));
        }
        addTileset("giants", firstNumber, encoded(enlarged), cellsAcross);
    }

    TiledPart& addLayer(std::string_view tag, std::string_view name, bool isVisible)
    {
        return m_root.add(tag)
            .set("id", ++m_layers)
            .set("name", std::string{name})
            .set("x", 0)
            .set("y", 0)
            .set("visible", FieldValue{isVisible})
            .set("opacity", 1);
    }

    void addTileLayer(std::string_view name, bool isVisible, Grid<std::uint16_t> numbers)
    {
        TiledPart& layer = addLayer("layer", name, isVisible);
        layer.set("width", numbers.width()).set("height", numbers.height());
        layer.cells = std::move(numbers);
    }

    /// The first value of `Value` stays empty, and the others count on from `zero`.
    template <class Value>
    static Grid<std::uint16_t> numbered(const Grid<Value>& values, int zero)
    {
        Grid<std::uint16_t> numbers{values.size()};
        std::ranges::transform(values.cells(), numbers.cells().begin(), [zero](Value value) {
            return value == Value{} ? 0 : zero + static_cast<int>(value);
        });
        return numbers;
    }

    void addCells()
    {
        addTileLayer("background", true, Grid{m_map.size(), static_cast<std::uint16_t>(m_background)});
        for (int number = 0; Grid<std::uint16_t> & layer : artLayersOf(m_job)) {
            addTileLayer(fmt::format("art {}", ++number), true,
                         numbered(std::exchange(layer, {}), m_firstSprite - 1));
        }
        addTileLayer(meaningLayerName, false, numbered(m_map.tiles, 0));
        if (hasFloorStyles(m_map)) {
            addTileLayer(floorStyleLayerName, false, numbered(m_map.floors, m_background));
        }
    }

    /// Only what Mattock itself draws is on show.
    static std::string layerOf(const MapObject& object)
    {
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
            const QRect pixels =
                QRectF{object.area.topLeft() * usualSpriteSize, object.area.size() * usualSpriteSize}
                    .toRect();
            const bool hasSprite = object.sprite != noSprite;
            TiledPart& element = layers[layerOf(object)].emplace_back(TiledPart{"object"});
            constexpr std::size_t mostAttributes = 10;
            element.attributes.reserve(mostAttributes);
            element.set("id", ++id).set("name", object.name).set("type", object.type);
            if (hasSprite) {
                element.set("gid", static_cast<int>(object.tileNumber));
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
            addLayer("objectgroup", name, name == "entities" || name == "points and routes")
                .set("draworder", "index")
                .children = std::move(elements);
        }
    }

    const MapExport& m_job;
    const Map& m_map;
    WrittenMap& m_written;
    const Definitions* m_declared;
    int m_background;
    int m_firstSprite;
    TiledPart m_root{"map"};
    int m_layers = 0;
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
