#include "model/formats/tiled/tiled_objects.h"

#include "model/formats/tiled/tiled_cells.h"
#include "model/formats/tiled/tiled_layers.h"

#include <QTransform>

#include <algorithm>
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

class TiledObjectReader {
public:
    TiledObjectReader(const TiledElement& map, const TiledTilesets& tilesets, const Glossary& glossary)
        : m_source{glossary.source()},
          m_map{map},
          m_tilesets{tilesets},
          m_glossary{glossary},
          m_tileSize{
              QSize{map.whole("tilewidth", spritePixels), map.whole("tileheight", spritePixels)}.expandedTo(
                  {1, 1})}
    {
    }

    void read(Point origin, const ObjectSink& place)
    {
        for (const TiledLayer& layer : layersOf(m_map, "objectgroup")) {
            const std::string name = layer.element.text("name");
            const bool namesType =
                m_glossary.rules().find(name) != nullptr || meaningOfWord(name, m_source.content);
            for (const TiledElement& element : layer.element.childrenTagged("object")) {
                MapObject object = objectOf(element, templateOf(element), layer.offset);
                object.area.translate(-origin.x, -origin.y);
                if (object.type.empty() && namesType) {
                    object.type = name;
                }
                place(object);
            }
        }
    }

private:
    /// What supplies all that an object leaves out; empty if it has no template.
    const TiledElement& templateOf(const TiledElement& object)
    {
        const auto [known, isNew] = m_templates.try_emplace(object.text("template"));
        if (isNew && !known->first.empty()) {
            const TiledElement file = readReferred(m_source, m_source.pathOf(known->first), "the template")
                                          .value_or(TiledElement{});
            for (const TiledElement& model : file.childrenTagged("object")) {
                known->second = model;
            }
        }
        return known->second;
    }

    MapObject objectOf(const TiledElement& element, const TiledElement& model, QPointF offset) const
    {
        const auto real = [&](const char* name) { return element.real(name, model.real(name)); };
        MapObject object{.type = element.type(),
                         .name = (element.has("name") ? element : model).text("name"),
                         .properties = element.properties(),
                         .line = element.line()};
        if (object.type.empty()) {
            object.type = model.type();
        }
        object.properties.merge(model.properties());
        QRectF pixels{0, 0, real("width"), real("height")};
        if (element.has("gid") || model.has("gid")) {
            // A template numbers its tile by a tileset of its own, so only the object's number counts.
            object.tileNumber = withoutFlips(static_cast<std::uint32_t>(
                std::clamp<double>(element.real("gid"), 0, std::numeric_limits<std::uint32_t>::max())));
            const TiledTilesets::Tileset* tileset = m_tilesets.tilesetOf(object.tileNumber);
            const QPointF anchor =
                anchorOf(tileset != nullptr ? tileset->element.text("objectalignment") : "");
            pixels.setSize(pixels.isEmpty() ? m_tileSize : pixels.size());
            pixels.translate(-anchor.x() * pixels.width(), -anchor.y() * pixels.height());
            if (const TiledElement* tile = m_tilesets.tile(object.tileNumber);
                tile != nullptr && object.type.empty()) {
                object.type = tile->type();
                object.properties.merge(tile->properties());
            }
        }
        // Tiled turns an object about its position.
        pixels = QTransform{}
                     .rotate(real("rotation"))
                     .mapRect(pixels)
                     .translated(offset + QPointF{real("x"), real("y")});
        object.area = {pixels.x() / m_tileSize.width(), pixels.y() / m_tileSize.height(),
                       pixels.width() / m_tileSize.width(), pixels.height() / m_tileSize.height()};
        return object;
    }

    const MapSource& m_source;
    const TiledElement& m_map;
    const TiledTilesets& m_tilesets;
    const Glossary& m_glossary;
    QSizeF m_tileSize;
    std::map<std::string, TiledElement> m_templates;
};

} // namespace

void readTiledObjects(const TiledElement& map, const TiledTilesets& tilesets, const Glossary& glossary,
                      Point origin, const ObjectSink& place)
{
    TiledObjectReader{map, tilesets, glossary}.read(origin, place);
}

} // namespace mattock
