#include "model/collections.h"
#include "model/exchange/ldtk/ldtk_boilerplate.h"
#include "model/exchange/ldtk/ldtk_entities.h"
#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/ldtk/ldtk_written_art.h"
#include "model/exchange/objects/map_objects.h"
#include "model/exchange/writing/art_properties.h"
#include "model/exchange/writing/art_record.h"
#include "model/exchange/writing/writers.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_art_json.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// The parts of a layer that differ by its type.
struct Layer {
    std::string_view type;
    std::string name;
    JsonList values;
    JsonList cells;
    JsonList tiles;
    JsonList entities;
    LayerStyle style;
    std::optional<std::string> doc;
    /// Any of its tiles, for their tileset.
    Sprite anyTile = noSprite;
};

JsonText intGridValue(int value, const std::string& identifier, Color color)
{
    return JsonObject{}
        .add("value", value)
        .add("identifier", identifier)
        .add("color", color)
        .add("tile", JsonText::null())
        .add("groupUid", 0)
        .line();
}

template <class Value>
JsonList rowsOf(const Grid<Value>& grid)
{
    JsonList rows;
    for (int y = 0; y < grid.height(); ++y) {
        std::string row;
        for (int x = 0; x < grid.width(); ++x) {
            row.append(x == 0 ? "" : ",").append(fmt::format_int{static_cast<int>(grid[{x, y}])}.c_str());
        }
        rows.add(JsonText::raw(std::move(row)));
    }
    return rows;
}

class LdtkWriter {
public:
    explicit LdtkWriter(const MapExport& job)
        : m_job{job},
          m_map{job.level.map},
          m_ids{fmt::format("{} {}", job.name, artSeedOf(job.level))},
          m_tilesets{job, m_ids}
    {
        m_parts.place = fmt::format(R"("layerIid": "{}", "levelIid": "{}", "worldIid": "{}")",
                                    m_ids.iidOf("Entities"), m_ids.iidOf("level"), m_ids.iidOf("world"));
    }

    WrittenMap write() &&
    {
        const JsonList tilesets = addLayers();
        const Properties properties = levelProperties();
        LdtkFields fields;
        if (const Definitions* declared = declaredBy(m_job)) {
            fields.define(mapFieldsOf(*declared), m_parts);
        }
        fields.declare(properties, m_parts);
        std::set<std::string> taken;
        JsonObject level;
        level.add("identifier", ldtkIdentifier(m_job.name, taken))
            .add("iid", iidOf("level"))
            .add("pxWid", m_map.size().width * m_tilesets.side())
            .add("pxHei", m_map.size().height * m_tilesets.side())
            .add("__bgColor", m_job.themes.main().background)
            .add("bgColor", m_job.themes.main().background)
            .addUnknown(ldtk::usualLevel)
            .add("fieldInstances", fields.instances(properties, m_parts).line())
            .add("layerInstances", m_layers.block());
        JsonObject definitions;
        definitions.add("layers", m_layerDefinitions.block())
            .add("entities", m_entityDefinitions.block())
            .add("tilesets", tilesets.block())
            .add("enums", m_parts.enums.definitions().block())
            .add("externalEnums", JsonList{}.line())
            .add("levelFields", fields.definitions().block());
        m_written.bytes = JsonObject{}
                              .add("__header__", JsonText::raw(ldtk::usualHeader))
                              .add("iid", m_ids.nextIid())
                              .add("dummyWorldIid", iidOf("world"))
                              .add("nextUid", m_ids.nextUid())
                              .add("defaultLevelBgColor", m_job.themes.main().background)
                              .add("defaultGridSize", m_tilesets.side())
                              .add("defaultEntityWidth", m_tilesets.side())
                              .add("defaultEntityHeight", m_tilesets.side())
                              .addUnknown(ldtk::usualProject)
                              .add("defs", definitions.block())
                              .add("levels", JsonList{}.add(level.block()).block())
                              .file();
        return std::move(m_written);
    }

private:
    /// Once the layers have been added.
    Properties levelProperties() const
    {
        JsonObject art;
        writeMapArt(art, m_map.art);
        Properties properties = flattened(art.line(), {}, artProperties::art);
        properties[std::string{artProperties::record}] = writeArtRecord(m_digests, m_map);
        properties.merge(propertiesOf(m_job));
        return properties;
    }

    /// Where there may be references, they need it before it is written.
    std::string iidOf(std::string_view name)
    {
        return declaredBy(m_job) != nullptr ? m_ids.iidOf(name) : m_ids.nextIid();
    }

    /// Top first.
    void add(const Layer& layer)
    {
        const int uid = m_ids.nextUid();
        const bool hasTiles = layer.anyTile != noSprite;
        const JsonText tileset = hasTiles ? JsonText{m_tilesets.uidOf(layer.anyTile)} : JsonText::null();
        const LayerStyle& style = layer.style;
        m_layerDefinitions.add(JsonObject{}
                                   .add("identifier", layer.name)
                                   .add("__type", layer.type)
                                   .add("type", layer.type)
                                   .add("uid", uid)
                                   .add("tilesetDefUid", tileset)
                                   .add("doc", JsonText::orNull(layer.doc))
                                   .add("gridSize", m_tilesets.side())
                                   .add("displayOpacity", style.opacity)
                                   .add("pxOffsetX", style.offset.x)
                                   .add("pxOffsetY", style.offset.y)
                                   .addUnknown(ldtk::usualLayerDefinition)
                                   .add("intGridValues", layer.values.block())
                                   .block());
        m_layers.add(JsonObject{}
                         .add("__identifier", layer.name)
                         .add("__type", layer.type)
                         .add("__cWid", m_map.size().width)
                         .add("__cHei", m_map.size().height)
                         .add("__tilesetDefUid", tileset)
                         .add("__tilesetRelPath", hasTiles
                                                      ? JsonText{m_tilesets.sheetOf(layer.anyTile).image.file}
                                                      : JsonText::null())
                         .add("iid", iidOf(layer.name))
                         .add("layerDefUid", uid)
                         .add("visible", layer.type == "IntGrid" ? !hasArt() : !style.isHidden)
                         .add("__gridSize", m_tilesets.side())
                         .add("__opacity", style.opacity)
                         .add("__pxTotalOffsetX", style.offset.x)
                         .add("__pxTotalOffsetY", style.offset.y)
                         .addUnknown(ldtk::usualLayer)
                         .add("intGridCsv", layer.cells.block())
                         .add("gridTiles", layer.tiles.block())
                         .add("entityInstances", layer.entities.block())
                         .block());
    }

    void addMeaning()
    {
        Layer meaning{.type = "IntGrid", .name = std::string{ldtkMeaningLayer}, .cells = rowsOf(m_map.tiles)};
        const std::vector<Tile>& tiles = m_job.level.tileSet.all();
        std::set<std::string> taken;
        for (int value = 1; value < countOf(tiles); ++value) {
            meaning.values.add(
                intGridValue(value, ldtkIdentifier(tiles[value].name, taken), tiles[value].color));
        }
        add(meaning);
        if (hasFloorStyles(m_map)) {
            Layer styles{
                .type = "IntGrid", .name = std::string{ldtkFloorStyleLayer}, .cells = rowsOf(m_map.floors)};
            for (int style = 1; style <= static_cast<int>(FloorStyle::Threshold); ++style) {
                styles.values.add(intGridValue(style, fmt::format("style_{}", style),
                                               {static_cast<std::uint8_t>(style * 40), 160, 160}));
            }
            add(styles);
        }
    }

    /// LDtk spends a line on every sprite.
    bool hasArt() const { return m_map.size().area() <= 512 * 512; }

    /// A painted layer gives way to Mattock's own, and the lowest part of a layer has its plain name.
    static void giveIdentifiers(std::vector<LdtkWrittenArt>& art)
    {
        std::set<std::string> taken{"entities", lowered(ldtkMeaningLayer), lowered(ldtkFloorStyleLayer),
                                    "level", "world"};
        for (const bool isDerived : {true, false}) {
            for (LdtkWrittenArt& layer : art) {
                if (layer.marks.empty() == isDerived) {
                    layer.name = ldtkIdentifier(layer.name, taken);
                }
            }
        }
    }

    void addArt(const LdtkWrittenArt& art)
    {
        Layer layer{.type = "Tiles", .name = art.name, .style = art.style};
        if (!art.marks.empty()) {
            layer.doc = writeValues(art.marks).line().text();
        }
        for (const auto& [cell, tile] : art.tiles) {
            const Point pixel = cell * m_tilesets.side();
            const Point source = m_tilesets.cornerOf(tile);
            // LDtk's flips are the first four orientations.
            layer.tiles.add(JsonText::raw(fmt::format(
                R"({{"px":[{},{}],"src":[{},{}],"f":{},"t":{},"d":[{}],"a":1}})", pixel.x, pixel.y, source.x,
                source.y, tile.turn().code, m_tilesets.idOf(tile), (cell.y * m_map.size().width) + cell.x)));
            layer.anyTile = tile;
            m_digests.add(art.source, pixel, ldtkDigestNumber(m_tilesets.idOf(tile), tile.turn()));
        }
        // The tint has been drawn into the tiles.
        layer.style.tint = noTint;
        m_digests.add(art.source, layer.style);
        m_digests.endLayer(art.source);
        add(layer);
    }

    /// Gives the definitions of the tilesets.
    JsonList addLayers()
    {
        LdtkEntities entities = ldtkEntitiesOf(m_job, m_tilesets, m_parts);
        m_entityDefinitions = std::move(entities.definitions);
        std::vector<LdtkWrittenArt> art;
        if (hasArt()) {
            art = ldtkWrittenArtOf(m_job, m_tilesets);
        } else {
            addWarning(m_written, "the level has more than 512×512 cells, so its art layers were left out");
        }
        giveIdentifiers(art);
        JsonList tilesets = m_tilesets.write(m_written);
        for (; !art.empty() && art.back().style.place == ArtPlace::Above; art.pop_back()) {
            addArt(art.back());
        }
        add({.type = "Entities", .name = "Entities", .entities = std::move(entities.instances)});
        addMeaning();
        for (; !art.empty(); art.pop_back()) {
            addArt(art.back());
        }
        return tilesets;
    }

    const MapExport& m_job;
    const Map& m_map;
    WrittenMap m_written;
    LdtkIds m_ids;
    LdtkProjectParts m_parts{m_ids};
    LdtkWrittenTilesets m_tilesets;
    JsonList m_layerDefinitions;
    JsonList m_entityDefinitions;
    JsonList m_layers;
    ArtDigests m_digests;
};

} // namespace

WrittenMap writeLdtk(const MapExport& job)
{
    return LdtkWriter{job}.write();
}

} // namespace mattock
