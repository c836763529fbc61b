#include "model/collections.h"
#include "model/disk/files.h"
#include "model/exchange/ldtk/ldtk_art.h"
#include "model/exchange/ldtk/ldtk_declarations.h"
#include "model/exchange/ldtk/ldtk_definitions.h"
#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/objects/object_placement.h"
#include "model/exchange/reading/layer_names.h"
#include "model/exchange/reading/shape_cells.h"
#include "model/files/json/limit_checks.h"
#include "model/text.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace mattock {

namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

QPointF pairAt(const JsonNode& node, std::string_view key)
{
    const JsonNode pair = node[key];
    const std::vector<JsonNode> items = pair.items();
    pair.expect(items.size() == 2, "two numbers");
    return {items[0].real(), items[1].real()};
}

/// In pixels. It includes the offset of the layer's definition.
QPointF offsetOf(const JsonNode& layer)
{
    return {layer.realOf("__pxTotalOffsetX"), layer.realOf("__pxTotalOffsetY")};
}

int gridSizeOf(const JsonNode& layer)
{
    return layer["__gridSize"].number(1, anyNumber);
}

std::string identifierOf(const JsonNode& node)
{
    return node["__identifier"].text();
}

class LdtkReader {
public:
    LdtkReader(const MapSource& source, const JsonNode& project)
        : m_source{source}, m_definitions{project, source.content}, m_art{source, project}
    {
    }

    /// Nothing if the level has no layer of cells.
    std::optional<FoundMap> read(const JsonNode& listing, std::string name) const
    {
        const JsonNode level = withLayers(listing);
        FoundMap found{.name = std::move(name), .declared = Declarations{}};
        const bool areOurs = isOurs(m_definitions.propertiesOf(level, false));
        readProperties(m_definitions.propertiesOf(level, areOurs), m_source, found);
        std::vector<JsonNode> layers = level.itemsOf("layerInstances");
        std::erase_if(layers, [](const JsonNode& layer) {
            return !isIntGrid(layer) && layer["__type"].text() != "Tiles";
        });
        std::ranges::reverse(layers);
        if (layers.empty()) {
            m_source.warn("skipped, since it has no IntGrid or Tiles layer", 0, found.name);
            return std::nullopt;
        }
        const Glossary glossary{m_source, vocabularyOf(layers)};
        std::vector<JsonNode> chosen = choose(layers, areOurs);
        const std::vector<std::string> shutLayers = takeShutLayers(level, chosen, glossary);
        const Point origin = readCells(chosen, glossary, areOurs, found);
        if (const auto styles = std::ranges::find(layers, ldtkFloorStyleLayer, identifierOf);
            areOurs && styles != layers.end()) {
            readFloorStyles(*styles, origin, found.level.map);
        }
        const int gridSize = gridSizeOf(chosen.front());
        forEachAmong<Point>(found.properties, [origin](Point& cell) { cell = cell - origin; });
        if (found.declared) {
            m_definitions.declare(gridSize, *found.declared);
        }
        placeObjects([&](const ObjectSink& place) { readObjects(level, gridSize, origin, areOurs, place); },
                     glossary, areOurs, found);
        if (areOurs && found.declared) {
            restoreLdtkChoices(*found.declared, found.level);
        }
        if (m_source.sheets != nullptr) {
            m_art.read(level, gridSize, origin, shutLayers, found);
        }
        return found;
    }

private:
    static std::string vocabularyOf(const std::vector<JsonNode>& layers)
    {
        const bool hasGrid = std::ranges::any_of(layers, isIntGrid);
        std::vector<std::string> names;
        for (const JsonNode& layer : layers) {
            if (isIntGrid(layer) || !hasGrid) {
                names.push_back(identifierOf(layer));
            }
        }
        return fmt::format("ldtk/{}", fmt::join(names, "+"));
    }

    /// Beside an IntGrid, tiles are art, unless a designer has added them to our own level.
    std::vector<JsonNode> choose(const std::vector<JsonNode>& layers, bool areOurs) const
    {
        const std::vector<std::string> names = transformed(layers, identifierOf);
        const bool hasGrid = std::ranges::any_of(layers, isIntGrid);
        std::vector<JsonNode> chosen;
        for (const std::size_t index : chosenLayers(m_source, names)) {
            const std::string& name = names[index];
            const bool isArt = areOurs ? name == ldtkFloorStyleLayer || name.starts_with(ldtkArtLayer)
                                             || m_art.sourceOfOurLayer(layers[index])
                                       : hasGrid && !isIntGrid(layers[index]);
            if (!isArt || !m_source.layer.empty()) {
                chosen.insert(areOurs && name == ldtkMeaningLayer ? chosen.begin() : chosen.end(),
                              layers[index]);
            }
        }
        return chosen.empty() ? layers : chosen;
    }

    /// The names of the layers for shut joints, which it takes out of `chosen`. One that is only named so is
    /// not, if it gives the map its doors.
    std::vector<std::string> takeShutLayers(const JsonNode& level, std::vector<JsonNode>& chosen,
                                            const Glossary& glossary) const
    {
        std::vector<std::string> names;
        for (const JsonNode& layer : level.itemsOf("layerInstances")) {
            if (!contains(words("Tiles AutoLayer"), layer["__type"].text())
                || !isNamedForShutJoints(identifierOf(layer)) || m_art.sourceOfOurLayer(layer)) {
                continue;
            }
            const auto hints = [&](std::uint32_t value) {
                return m_definitions.hintFor(layer, value, chosen);
            };
            if (const auto own = std::ranges::find(chosen, identifierOf(layer), identifierOf);
                own != chosen.end()) {
                if (chosen.size() == 1 || holdsDoors(numbersOf(layer), glossary, hints)) {
                    continue;
                }
                chosen.erase(own);
            }
            names.push_back(identifierOf(layer));
        }
        return names;
    }

    JsonNode withLayers(const JsonNode& level) const
    {
        const auto external = level.find("externalRelPath");
        if (!external || level.find("layerInstances")) {
            return level;
        }
        const std::string path = m_source.pathOf(external->text());
        if (!QFileInfo{QString::fromStdString(path)}.isFile()) {
            m_source.fail(fmt::format("the level '{}' is kept in {}, which is missing",
                                      level["identifier"].text(), path));
        }
        return readJsonFile(QString::fromStdString(path));
    }

    Size sizeOf(const JsonNode& layer) const
    {
        const Size size{layer["__cWid"].number(0, anyNumber), layer["__cHei"].number(0, anyNumber)};
        checkMapSize(size, m_source.file);
        return size;
    }

    /// One more than each tile's id. Of those that are stacked, the top one counts.
    Grid<std::uint32_t> tilesOf(const JsonNode& layer) const
    {
        Grid<std::uint32_t> cells{sizeOf(layer)};
        for (const JsonNode& tile : layer.itemsOf("gridTiles")) {
            cells.fill(Rect::at(shiftOf(pairAt(tile, "px") / gridSizeOf(layer))),
                       tile["t"].number(0, anyNumber) + 1U);
        }
        return cells;
    }

    Grid<std::uint32_t> numbersOf(const JsonNode& layer) const
    {
        if (!isIntGrid(layer)) {
            return tilesOf(layer);
        }
        const Size size = sizeOf(layer);
        const std::vector<std::uint32_t> numbers = layer["intGridCsv"].wholeNumbers();
        if (countOf(numbers) != size.area()) {
            layer["intGridCsv"].fail(fmt::format("holds {}, but the layer is {}×{}",
                                                 counted(countOf(numbers), "cell"), size.width, size.height));
        }
        Grid<std::uint32_t> cells{size};
        std::ranges::copy(numbers, cells.cells().begin());
        return cells;
    }

    Point readCells(const std::vector<JsonNode>& layers, const Glossary& glossary, bool areOurs,
                    FoundMap& found) const
    {
        std::vector<NumberLayer> stacked;
        for (const JsonNode& layer : layers) {
            const auto hints = [&](std::uint32_t value) {
                NumberHint hint = m_definitions.hintFor(layer, value, layers);
                if (areOurs && identifierOf(layer) == ldtkMeaningLayer && value < found.legend.size()) {
                    hint.stated = Meaning{found.legend[value]};
                }
                return hint;
            };
            const Size size = sizeOf(layer);
            stacked.push_back({identifierOf(layer), isIntGrid(layer) ? "value" : "tile",
                               Rect::at(shiftOf(offsetOf(layer) / gridSizeOf(layer)), size),
                               [this, &layer] { return numbersOf(layer); }, hints,
                               areOurs && !isIntGrid(layer)});
        }
        return stackLayers(stacked, glossary, areOurs ? std::optional{Meaning{}} : std::nullopt, found.level);
    }

    void readFloorStyles(const JsonNode& layer, Point origin, Map& map) const
    {
        const Grid<std::uint32_t> styles = numbersOf(layer);
        for (const Point cell : map.bounds()) {
            map.floors[cell] = static_cast<FloorStyle>(std::min(
                styles.valueOr(cell + origin, 0), static_cast<std::uint32_t>(FloorStyle::Threshold)));
        }
    }

    void readObjects(const JsonNode& level, double gridSize, Point origin, bool areOurs,
                     const ObjectSink& place) const
    {
        for (const JsonNode& layer : level.itemsOf("layerInstances")) {
            const QPointF offset = offsetOf(layer) - (QPointF{QPoint{origin.x, origin.y}} * gridSize);
            for (const JsonNode& entity : layer.itemsOf("entityInstances")) {
                const QSizeF size{entity["width"].real(), entity["height"].real()};
                const QPointF pivot = pairAt(entity, "__pivot");
                const QPointF corner = offset + pairAt(entity, "px")
                                       - QPointF{pivot.x() * size.width(), pivot.y() * size.height()};
                MapObject object{.type = m_definitions.typeOf(entity, areOurs),
                                 .area = {corner / gridSize, size / gridSize},
                                 .properties = m_definitions.propertiesOf(entity, areOurs),
                                 .references = ldtkReferencesOf(entity)};
                entity.read("iid", object.id);
                // A point is a cell of the entity's own layer, whose grid may differ.
                forEachAmong<Point>(object.properties, [&](Point& cell) {
                    const QPointF middle = offset + (QPointF{cell.x + 0.5, cell.y + 0.5} * gridSizeOf(layer));
                    cell = cellsOf({middle / gridSize, QSizeF{0, 0}}).corner();
                });
                place(object);
            }
        }
    }

    const MapSource& m_source;
    LdtkDefinitions m_definitions;
    LdtkArt m_art;
};

} // namespace

std::vector<FoundMap> readLdtkLevels(const MapSource& source, const JsonNode& file)
{
    // Each level with its world's name, since its own is unique only there.
    std::vector<std::pair<JsonNode, std::string>> levels;
    for (const JsonNode& level : file.find("layerInstances") ? std::vector{file} : file.itemsOf("levels")) {
        levels.emplace_back(level, "");
    }
    std::map<std::string, int> namesakes;
    for (const JsonNode& world : file.itemsOf("worlds")) {
        std::string name;
        world.read("identifier", name);
        for (const JsonNode& level : world.itemsOf("levels")) {
            levels.emplace_back(level, name + '-');
            ++namesakes[level["identifier"].text()];
        }
    }
    checkPieceCount(levels.size(), source.file);
    const LdtkReader reader{source, file};
    std::vector<FoundMap> maps;
    for (const auto& [level, world] : levels) {
        const std::string name = level["identifier"].text();
        if (auto found = reader.read(level, namesakes[name] > 1 ? world + name : name)) {
            maps.push_back(*std::move(found));
        }
    }
    if (maps.empty()) {
        source.fail("no level has an IntGrid or Tiles layer, which is where Mattock finds walls and floor");
    }
    return maps;
}

} // namespace mattock
