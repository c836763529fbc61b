#include "model/exchange/tiled/tiled_objects.h"

#include "model/exchange/reading/layer_names.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/exchange/tiled/tiled_cells.h"
#include "model/exchange/writing/art_properties.h"

#include <QFileInfo>
#include <QTransform>

#include <algorithm>
#include <cmath>
#include <limits>

namespace mattock {

namespace {

/// The share of its size by which a tile object lies left of and above its position.
QPointF anchorOf(std::string_view alignment)
{
    const auto share = [](bool isFirst, bool isLast) {
        return 0.5 - (isFirst ? 0.5 : 0) + (isLast ? 0.5 : 0);
    };
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

QPolygonF pointsOf(const TiledElement& shape)
{
    QPolygonF points;
    const std::string text = shape.text("points");
    for (const std::string_view point : words(text)) {
        if (const std::vector<std::string_view> parts = split(point, ','); parts.size() == 2) {
            points += QPointF{QByteArrayView{parts[0]}.toDouble(), QByteArrayView{parts[1]}.toDouble()};
        }
    }
    return points;
}

/// A rectangle with round ends: the two halves of a circle, drawn apart.
QPolygonF capsuleIn(const QRectF& box)
{
    const double across = std::min(box.width(), box.height());
    QPolygonF points = ellipseIn({0, 0, across, across});
    for (QPointF& point : points) {
        point += {point.x() > across / 2 ? box.width() - across : 0,
                  point.y() > across / 2 ? box.height() - across : 0};
    }
    return points;
}

/// Gives `object` the outline that `element` has, if any. `box` is its size.
void readShape(const TiledElement& element, const QRectF& box, MapObject& object)
{
    for (const TiledElement& child : element.children()) {
        if (const std::string_view tag = child.tag(); tag == "polygon" || tag == "polyline") {
            object.outline = pointsOf(child);
            object.isLine = tag == "polyline";
            object.isPath = !object.outline.isEmpty();
        } else if ((tag == "ellipse" || tag == "capsule") && !box.isEmpty()) {
            object.outline = tag == "ellipse" ? ellipseIn(box) : capsuleIn(box);
        }
    }
}

/// A slanted rectangle. One that is thinner than a cell would slip between the cells' middles, and is a line.
void slant(const QRectF& box, double cellSide, MapObject& object)
{
    const QPointF half =
        box.width() > box.height() ? QPointF{box.width() / 2, 0} : QPointF{0, box.height() / 2};
    object.isLine = std::min(box.width(), box.height()) < cellSide;
    object.outline = object.isLine ? QPolygonF{{box.center() - half, box.center() + half}} : QPolygonF{box};
}

/// Without those that Mattock worked out for games.
std::vector<TiledElement> designedObjectsOf(const TiledLayer& layer)
{
    std::vector<TiledElement> objects = layer.element.childrenTagged("object");
    if (const std::string type = textOf(layer.element.properties(), artProperties::forGames); !type.empty()) {
        std::erase_if(objects, [&type](const TiledElement& object) { return object.type() == type; });
    }
    return objects;
}

class TiledObjectReader {
public:
    TiledObjectReader(const TiledElement& map, const TiledTilesets& tilesets, TiledClasses* classes,
                      const Glossary& glossary, TiledArt* art)
        : m_source{glossary.source()},
          m_tilesets{tilesets},
          m_classes{classes},
          m_glossary{glossary},
          m_art{art},
          m_cellSize{cellSizeOf(map)}
    {
    }

    void read(const TiledLayer& layer, Point origin, const ObjectSink& place)
    {
        const std::string name = layer.element.text("name");
        const bool namesType =
            m_glossary.rules().find(name) != nullptr || meaningOfWord(name, m_source.content);
        const bool isDecoration = m_glossary.rules().find(name) == nullptr && isNamedAsDecoration(name);
        for (const TiledElement& element : designedObjectsOf(layer)) {
            const Template& from = templateOf(element);
            const QPointF offset = layer.offset - QPoint{origin.x, origin.y};
            MapObject object = objectOf(element, from, offset);
            const bool isNameless = object.type.empty() && object.name.empty();
            if (layer.isOnlyArt && !isNameless) {
                continue;
            }
            if (m_classes != nullptr) {
                m_classes->complete(element, object.type,
                                    ownerForClass(object.type.empty() ? object.name : object.type),
                                    object.properties);
            }
            // The entities of Mattock's own maps have their look from the theme.
            const std::optional<TileObject> tile = m_art != nullptr && (isNameless || m_classes != nullptr)
                                                       ? tileOf(element, from, offset)
                                                       : std::nullopt;
            object.sprite = tile ? tile->look.sprite : noSprite;
            if (object.type.empty() && namesType && !(tile && isDecoration)) {
                object.type = name;
            }
            const Entity* entity = layer.isOnlyArt ? nullptr : place(object);
            if (m_art != nullptr) {
                m_art->addObject(layer, tile, entity);
            }
        }
    }

private:
    /// What supplies all that an object leaves out. It numbers its tile by a tileset of its own.
    struct Template {
        TiledElement object;
        std::optional<TiledTilesets> tilesets;
    };

    /// Empty if the object has none.
    const Template& templateOf(const TiledElement& object)
    {
        const auto [known, isNew] = m_templates.try_emplace(object.text("template"));
        if (isNew && !known->first.empty()) {
            const TiledElement file = readReferred(m_source, m_source.pathOf(known->first), "the template")
                                          .value_or(TiledElement{});
            for (const TiledElement& model : file.childrenTagged("object")) {
                known->second.object = model;
            }
            known->second.tilesets.emplace(
                m_source, file, QFileInfo{QString::fromStdString(known->first).replace('\\', '/')}.path());
        }
        return known->second;
    }

    static std::uint32_t gidOf(const TiledElement& object)
    {
        return static_cast<std::uint32_t>(
            std::clamp<double>(object.real("gid"), 0, std::numeric_limits<std::uint32_t>::max()));
    }

    /// Nothing unless it shows a tile whose picture is kept.
    std::optional<TileObject> tileOf(const TiledElement& element, const Template& from, QPointF offset) const
    {
        const TiledElement& model = from.object;
        const auto real = [&](const char* name) { return element.real(name, model.real(name)); };
        const TiledTilesets& tilesets = !element.has("gid") && from.tilesets ? *from.tilesets : m_tilesets;
        const std::uint32_t gid = gidOf(element.has("gid") ? element : model);
        const TiledTilesets::Tileset* tileset = tilesets.tilesetOf(withoutFlips(gid));
        const Sprite sprite = m_art->spriteOf(tilesets, gid);
        if (sprite == noSprite || tileset == nullptr) {
            return std::nullopt;
        }
        const QPointF position{std::round(real("x") + (offset.x() * m_cellSize.width())),
                               std::round(real("y") + (offset.y() * m_cellSize.height()))};
        return TileObject{{sprite,
                           m_art->boxOf(sprite, {real("width"), real("height")},
                                        anchorOf(tileset->element.text("objectalignment"))),
                           QTransform::fromTranslate(position.x(), position.y()).rotate(real("rotation")),
                           std::clamp(element.real("opacity", 1), 0.0, 1.0)},
                          real("y"),
                          !element.flag("visible", model.flag("visible", true))};
    }

    /// Takes what the object's tile says, and moves `box` to where that is drawn. Returns the tile's number.
    std::uint32_t inheritFromTile(const TiledElement& owner, const TiledTilesets& tilesets, QRectF& box,
                                  MapObject& object) const
    {
        const std::uint32_t number = withoutFlips(gidOf(owner));
        const TiledTilesets::Tileset* tileset = tilesets.tilesetOf(number);
        const QPointF anchor = anchorOf(tileset != nullptr ? tileset->element.text("objectalignment") : "");
        box.setSize(box.isEmpty() ? m_cellSize : box.size());
        box.translate(-anchor.x() * box.width(), -anchor.y() * box.height());
        if (const TiledElement* tile = tilesets.tile(number)) {
            object.type = object.type.empty() ? tile->type() : object.type;
            object.properties.merge(tile->properties());
        }
        return number;
    }

    MapObject objectOf(const TiledElement& element, const Template& from, QPointF offset) const
    {
        const TiledElement& model = from.object;
        const auto real = [&](const char* name) { return element.real(name, model.real(name)); };
        MapObject object{.type = element.type().empty() ? model.type() : element.type(),
                         .name = (element.has("name") ? element : model).text("name"),
                         .properties = element.properties(),
                         .line = element.line(),
                         .id = element.text("id"),
                         .references = element.references()};
        object.properties.merge(model.properties());
        if (const auto frames = object.properties.find(artProperties::frames);
            frames != object.properties.end()) {
            object.properties.erase(frames);
        }
        QRectF box{0, 0, real("width"), real("height")};
        if (element.has("gid")) {
            object.tileNumber = inheritFromTile(element, m_tilesets, box, object);
        } else if (model.has("gid") && from.tilesets) {
            inheritFromTile(model, *from.tilesets, box, object);
        } else {
            readShape(model, box, object);
            readShape(element, box, object);
        }
        const double rotation = real("rotation");
        object.rotation = object.isPath ? 0 : rotation;
        if (object.outline.isEmpty() && !box.isEmpty() && std::fmod(rotation, 90) != 0) {
            slant(box, m_cellSize.width(), object);
        }
        // Tiled turns an object about its position.
        const QTransform toCells = QTransform::fromTranslate(offset.x(), offset.y())
                                       .scale(1 / m_cellSize.width(), 1 / m_cellSize.height())
                                       .translate(real("x"), real("y"))
                                       .rotate(rotation);
        object.outline = toCells.map(object.outline);
        object.area = object.outline.isEmpty() ? toCells.mapRect(box) : object.outline.boundingRect();
        // Rounding must not move a point that lies on a line of the grid into the cell before it.
        object.area.translate(1e-7, 1e-7);
        return object;
    }

    const MapSource& m_source;
    const TiledTilesets& m_tilesets;
    TiledClasses* m_classes;
    const Glossary& m_glossary;
    TiledArt* m_art;
    QSizeF m_cellSize;
    std::map<std::string, Template> m_templates;
};

} // namespace

void readTiledObjects(const TiledElement& map, const std::vector<TiledLayer>& layers,
                      const TiledTilesets& tilesets, TiledClasses* classes, const Glossary& glossary,
                      Point origin, TiledArt* art, const ObjectSink& place)
{
    TiledObjectReader reader{map, tilesets, classes, glossary, art};
    for (const TiledLayer& layer : layers) {
        reader.read(layer, origin, place);
    }
}

} // namespace mattock
