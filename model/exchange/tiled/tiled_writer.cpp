#include "model/art/entity_art.h"
#include "model/collections.h"
#include "model/exchange/objects/map_objects.h"
#include "model/exchange/tiled/tiled_art_parts.h"
#include "model/exchange/tiled/tiled_drawn_tiles.h"
#include "model/exchange/tiled/tiled_game_parts.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/tiled/tiled_values.h"
#include "model/exchange/writing/art_layers.h"
#include "model/exchange/writing/art_properties.h"
#include "model/exchange/writing/art_record.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/sheet_json.h"
#include "model/shapes/level_shapes.h"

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
/// then the theme's background, each floor style but the plain one, and the two clear tiles of the layer
/// `solid`. The sprites follow.
///
/// A level is written for games. Any other piece is only ever edited, so it has no layers that would go
/// stale, and its hidden ones show at one click.
class TiledWriter {
public:
    TiledWriter(const MapExport& job, WrittenMap& written)
        : m_job{job},
          m_map{job.level.map},
          m_written{written},
          m_declared{declaredBy(job)},
          m_background{countOf(job.level.tileSet.all())},
          m_solid{m_background + floorStyles + 1},
          m_side{job.spriteSize()},
          m_isForGames{job.piece == nullptr || job.piece->kind == PieceKind::Level}
    {
    }

    TiledPart write() &&
    {
        // Excalibur refuses a map that names no version of Tiled, and warns of any before this one.
        m_root.set("version", "1.8")
            .set("tiledversion", "1.10.1")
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
        m_root.set("nextlayerid", m_layers + 1).set("nextobjectid", values.nextId());
        return std::move(m_root);
    }

private:
    std::string pngOfColors() const
    {
        const std::vector<Tile>& tiles = m_job.level.tileSet.all();
        QImage colors{m_solid + 1, 1, QImage::Format_ARGB32};
        colors.fill(Qt::transparent);
        for (int number = 1; number <= m_background; ++number) {
            const Color color = number == m_background ? m_job.themes.main().background : tiles[number].color;
            colors.setPixel(number - 1, 0, qRgb(color.red, color.green, color.blue));
        }
        for (int style = 0; style < floorStyles; ++style) {
            colors.setPixelColor(m_background + style, 0,
                                 QColor::fromHsv(360 * style / floorStyles, 96, 224));
        }
        return encoded(colors.scaled(colors.size() * m_side));
    }

    void addColors(TiledValues& values)
    {
        const TileSet& tiles = m_job.level.tileSet;
        const std::string png = pngOfColors();
        TiledPart& tileset = addTileset(
            m_root, sheetOf("mattock", sheetImageOf(addPicture(m_written, "mattock", png), png), {m_side}),
            1);
        const PropertyFields declared = m_declared != nullptr
                                            ? propertyFieldsOf(*m_declared, owners::tile, ownTileProperties)
                                            : PropertyFields{};
        for (int number = 1; number < m_background; ++number) {
            const Tile& tile = tiles.all()[number];
            const bool isSolid = collides(static_cast<TileId>(number), tiles);
            const JsonText own = JsonObject{}
                                     .add("walkable", tile.walkable)
                                     .add("opaque", tile.opaque)
                                     .add("collides", isSolid)
                                     .line();
            TiledPart& described = tileset.add("tile").set("id", number - 1).set("type", tile.name);
            values.put(described, flattened(own, withoutPlaces(tile.fields), ownTileProperties), declared);
            if (isSolid) {
                addCollisionShape(described, m_side);
            }
        }
        for (int style = 0; style < floorStyles; ++style) {
            tileset.add("tile").set("id", m_background + style).properties = {{"floor_style", style + 1.0}};
        }
        // Excalibur merges solid tiles only if they have no shapes. Those of walls are in the meaning.
        tileset.add("tile").set("id", m_solid - 1).properties = {{"collides", true}};
        TiledPart& obstacle = tileset.add("tile").set("id", m_solid);
        obstacle.properties = {{"collides", true}};
        addCollisionShape(obstacle, m_side);
    }

    /// Phaser draws a hidden layer, but not one without opacity.
    bool losesOpacity(const LayerStyle& style) const { return style.isHidden && m_isForGames; }

    TiledPart& addLayer(std::string_view tag, std::string_view name, const LayerStyle& style)
    {
        TiledPart& layer = m_root.add(tag)
                               .set("id", ++m_layers)
                               .set("name", std::string{name})
                               .set("x", 0)
                               .set("y", 0)
                               .set("visible", FieldValue{!style.isHidden})
                               .set("opacity", FieldValue{losesOpacity(style) ? 0 : style.opacity});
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

    TiledPart& addObjectLayer(std::string_view name, bool isHidden, std::vector<TiledPart> objects)
    {
        TiledPart& layer = addLayer("objectgroup", name, {.isHidden = isHidden}).set("draworder", "index");
        layer.children = std::move(objects);
        if (!isHidden) {
            // Excalibur numbers the layers of tiles from 0, and would put every object at 0 too.
            layer.properties["zindex"] = m_layers - 1.0;
        }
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
            if (losesOpacity(shown.style)) {
                layer.properties[std::string{artProperties::opacity}] = shown.style.opacity;
            }
            m_digests.add(shown.source, shown.style);
            m_digests.add(shown.source, layer.cells);
            if (shown.painted != nullptr && shown.painted->isLocked) {
                layer.set("locked", FieldValue{true});
            }
        }
    }

    /// `what` is as in `artProperties::forGames`.
    static Properties& markForGames(TiledPart& layer, FieldValue what)
    {
        layer.set("locked", FieldValue{true}).properties[std::string{artProperties::forGames}] =
            std::move(what);
        return layer.properties;
    }

    void addSolid(const TiledGameParts& game)
    {
        // Excalibur collides with no hidden layer.
        TiledPart& layer = addTileLayer("solid", {.opacity = 0}, game.solidCells(m_solid, m_solid + 1));
        markForGames(layer, true)["solid"] = true;
    }

    void addShapes(const TiledGameParts& game, TiledValues& values)
    {
        const auto add = [this](std::string_view name, std::string_view type,
                                std::vector<TiledPart> objects) -> Properties& {
            return markForGames(addObjectLayer(name, true, std::move(objects)), std::string{type});
        };
        add("collision", collisionObjectType, game.collision(values))["collidable"] = true;
        add("obstacles", obstacleObjectType, game.obstacles(values))["collidable"] = true;
        add("outlines", outlineObjectType, game.outlines(values));
    }

    /// It is hidden, since few loaders can multiply, and the rest would paint it over the map.
    void addLight()
    {
        const std::string& png = m_job.lightPicture;
        const SheetImage image = sheetImageOf(addPicture(m_written, "light", png), png);
        markForGames(addLayer("imagelayer", "light", {.isHidden = true})
                         .set("mode", "multiply")
                         .set("image", image.file)
                         .set("imagewidth", image.size.width)
                         .set("imageheight", image.size.height),
                     true);
    }

    void addLayers(std::vector<MapObject> objects, TiledValues& values)
    {
        const Concealment concealment = m_job.concealment();
        const Map& seen = concealment.cells();
        std::vector<ShownLayer> layers = artLayersOf(m_job, seen);
        TiledArtParts art{m_job, layers, objects, m_solid + 2, m_root, m_written};
        std::optional<TiledGameParts> game;
        std::vector<TiledDoor> doors;
        if (m_isForGames) {
            doors = art.drawDoors(seen, game.emplace(m_job, seen, m_written).doorCells());
        }
        const auto above = std::ranges::find(layers, ArtPlace::Above,
                                             [](const ShownLayer& layer) { return layer.style.place; });
        addBackground(seen.art.hidesDerived);
        addArt({layers.begin(), above}, art);
        addTileLayer(meaningLayerName, {.isHidden = true}, numbered(m_map.tiles, 0));
        if (hasFloorStyles(m_map)) {
            addTileLayer(floorStyleLayerName, {.isHidden = true}, numbered(m_map.floors, m_background));
        }
        if (game) {
            addSolid(*game);
            markForGames(addObjectLayer("doors", false, game->doors(doors, values)),
                         std::string{doorObjectType});
        }
        addObjects(std::move(objects), art, values);
        addArt({above, layers.end()}, art);
        if (game) {
            addShapes(*game, values);
        }
        if (!m_job.lightPicture.empty()) {
            addLight();
        }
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

    void addObjects(std::vector<MapObject> objects, const TiledArtParts& art, TiledValues& values)
    {
        std::map<std::string, std::vector<TiledPart>> layers;
        std::map<std::string, PropertyFields> declared;
        for (int id = 0; MapObject & object : objects) {
            if (object.isOfOwnKind()) {
                object.name = object.entity->id;
                object.properties.erase(std::string{idProperty});
            }
            const QRect pixels = QRectF{object.area.topLeft() * m_side, object.area.size() * m_side}.toRect();
            const std::span frames = art.framesOf(object);
            TiledPart& element = layers[layerOf(object)].emplace_back(tiledObject(
                ++id, object.name, object.type, {pixels.x(), pixels.y(), pixels.width(), pixels.height()},
                frames.empty() ? 0 : frames.front()));
            // STI moves an object up by a cell if its tile is animated, and Phaser would not play that.
            if (frames.size() > 1 && m_isForGames) {
                object.properties[std::string{artProperties::frames}] =
                    fmt::format("[{}]", fmt::join(frames, ","));
            }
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
            const bool isShown = name == "entities" || (name == "points and routes" && !m_isForGames);
            addObjectLayer(name, !isShown, std::move(elements));
        }
    }

    const MapExport& m_job;
    const Map& m_map;
    WrittenMap& m_written;
    const Definitions* m_declared;
    int m_background;
    /// The number of the first of the clear tiles.
    int m_solid;
    int m_side;
    bool m_isForGames;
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
