#include "model/collections.h"
#include "model/exchange/ldtk/ldtk_boilerplate.h"
#include "model/exchange/ldtk/ldtk_entities.h"
#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/objects/map_objects.h"
#include "model/exchange/writing/art_layers.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/theme_file.h"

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
          m_tileset{m_ids.nextUid(), job.themes.main().sheets.front().cells()},
          m_sheetName{
              addPicture(m_written, job.themes.main().name, *job.themes.main().sheets.front().image.png)}
    {
        m_parts.place = fmt::format(R"("layerIid": "{}", "levelIid": "{}", "worldIid": "{}")",
                                    m_ids.iidOf("Entities"), m_ids.iidOf("level"), m_ids.iidOf("world"));
    }

    WrittenMap write() &&
    {
        addEntities();
        addMeaning();
        addArt();
        const Properties properties = propertiesOf(m_job);
        LdtkFields fields;
        if (const Definitions* declared = declaredBy(m_job)) {
            fields.define(mapFieldsOf(*declared), m_parts);
        }
        fields.declare(properties, m_parts);
        std::set<std::string> taken;
        JsonObject level;
        level.add("identifier", ldtkIdentifier(m_job.name, taken))
            .add("iid", iidOf("level"))
            .add("pxWid", m_map.size().width * usualSpriteSize)
            .add("pxHei", m_map.size().height * usualSpriteSize)
            .add("__bgColor", m_job.themes.main().background)
            .add("bgColor", m_job.themes.main().background)
            .addUnknown(ldtk::usualLevel)
            .add("fieldInstances", fields.instances(properties, m_parts).line())
            .add("layerInstances", m_layers.block());
        JsonObject tileset;
        tileset.add("uid", m_tileset.uid)
            .add("relPath", m_sheetName)
            .add("__cWid", m_tileset.grid.width)
            .add("__cHei", m_tileset.grid.height)
            .add("pxWid", m_tileset.grid.width * usualSpriteSize)
            .add("pxHei", m_tileset.grid.height * usualSpriteSize)
            .addUnknown(ldtk::usualTileset);
        JsonObject definitions;
        definitions.add("layers", m_layerDefinitions.block())
            .add("entities", m_entityDefinitions.block())
            .add("tilesets", JsonList{}.add(tileset.line()).block())
            .add("enums", m_parts.enums.definitions().block())
            .add("externalEnums", JsonList{}.line())
            .add("levelFields", fields.definitions().block());
        m_written.bytes = JsonObject{}
                              .add("__header__", JsonText::raw(ldtk::usualHeader))
                              .add("iid", m_ids.nextIid())
                              .add("dummyWorldIid", iidOf("world"))
                              .add("nextUid", m_ids.nextUid())
                              .add("defaultLevelBgColor", m_job.themes.main().background)
                              .addUnknown(ldtk::usualProject)
                              .add("defs", definitions.block())
                              .add("levels", JsonList{}.add(level.block()).block())
                              .file();
        return std::move(m_written);
    }

private:
    /// Where there may be references, they need it before it is written.
    std::string iidOf(std::string_view name)
    {
        return declaredBy(m_job) != nullptr ? m_ids.iidOf(name) : m_ids.nextIid();
    }

    /// Top first.
    void add(const Layer& layer)
    {
        const int uid = m_ids.nextUid();
        const bool isArt = layer.type == "Tiles";
        const JsonText tileset = isArt ? JsonText{m_tileset.uid} : JsonText::null();
        m_layerDefinitions.add(JsonObject{}
                                   .add("identifier", layer.name)
                                   .add("__type", layer.type)
                                   .add("type", layer.type)
                                   .add("uid", uid)
                                   .add("tilesetDefUid", tileset)
                                   .addUnknown(ldtk::usualLayerDefinition)
                                   .add("intGridValues", layer.values.block())
                                   .block());
        m_layers.add(JsonObject{}
                         .add("__identifier", layer.name)
                         .add("__type", layer.type)
                         .add("__cWid", m_map.size().width)
                         .add("__cHei", m_map.size().height)
                         .add("__tilesetDefUid", tileset)
                         .add("__tilesetRelPath", isArt ? JsonText{m_sheetName} : JsonText::null())
                         .add("iid", iidOf(layer.name))
                         .add("layerDefUid", uid)
                         .add("visible", layer.type != "IntGrid" || !hasArt())
                         .addUnknown(ldtk::usualLayer)
                         .add("intGridCsv", layer.cells.block())
                         .add("gridTiles", layer.tiles.block())
                         .add("entityInstances", layer.entities.block())
                         .block());
    }

    void addEntities()
    {
        LdtkEntities entities = ldtkEntitiesOf(m_job, m_tileset, m_parts);
        m_entityDefinitions = std::move(entities.definitions);
        add({.type = "Entities", .name = "Entities", .entities = std::move(entities.instances)});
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

    void addArt()
    {
        if (!hasArt()) {
            addWarning(m_written, "the level has more than 512×512 cells, so its art layers were left out");
            return;
        }
        const std::vector<Grid<std::uint16_t>> art = artLayersOf(m_job);
        for (std::size_t number = art.size(); number > 0; --number) {
            Layer layer{"Tiles", fmt::format("{}{}", ldtkArtLayer, number)};
            for (const Point cell : m_map.bounds()) {
                if (const int sprite = art[number - 1][cell] - 1; sprite >= 0) {
                    const Point source = m_tileset.cornerOf(sprite);
                    layer.tiles.add(JsonText::raw(
                        fmt::format(R"({{"px":[{},{}],"src":[{},{}],"f":0,"t":{},"d":[{}],"a":1}})",
                                    cell.x * usualSpriteSize, cell.y * usualSpriteSize, source.x, source.y,
                                    sprite, (cell.y * m_map.size().width) + cell.x)));
                }
            }
            add(layer);
        }
    }

    const MapExport& m_job;
    const Map& m_map;
    WrittenMap m_written;
    LdtkIds m_ids;
    LdtkProjectParts m_parts{m_ids};
    LdtkTileset m_tileset;
    std::string m_sheetName;
    JsonList m_layerDefinitions;
    JsonList m_entityDefinitions;
    JsonList m_layers;
};

} // namespace

WrittenMap writeLdtk(const MapExport& job)
{
    return LdtkWriter{job}.write();
}

} // namespace mattock
