#include "model/collections.h"
#include "model/formats/ldtk/ldtk_names.h"
#include "model/formats/limit_checks.h"
#include "model/formats/maps/layer_stack.h"
#include "model/formats/maps/object_placement.h"
#include "model/formats/storage/files.h"
#include "model/text.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace mattock {

namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

std::optional<FieldValue> valueOf(const JsonNode& field)
{
    const auto value = field.find("__value");
    if (!value) {
        return std::nullopt;
    }
    if (value->isFlag()) {
        return value->flag();
    }
    if (value->isNumber()) {
        return value->real();
    }
    if (field["__type"].text() == "Color") {
        return value->color();
    }
    return value->isText() ? value->text() : value->dump();
}

class LdtkReader {
public:
    LdtkReader(const MapSource& source, const JsonNode& project) : m_source{source}
    {
        const auto definitions = project.find("defs");
        if (!definitions) {
            return;
        }
        for (const JsonNode& layer : definitions->itemsOf("layers")) {
            for (const JsonNode& value : layer.itemsOf("intGridValues")) {
                NumberHint& hint =
                    m_hints[{layer["uid"].number(0, anyNumber), value["value"].number(0, anyNumber)}];
                value.read("identifier", hint.name);
                hint.stated = meaningOfWord(hint.name, source.content);
                Color color;
                value.read("color", color);
                hint.picture = QImage{1, 1, QImage::Format_RGB32};
                hint.picture.fill(qRgb(color.red, color.green, color.blue));
            }
        }
        noteFieldNames(definitions->itemsOf("levelFields"));
        for (const JsonNode& entity : definitions->itemsOf("entities")) {
            noteFieldNames(entity.itemsOf("fieldDefs"));
        }
    }

    /// Nothing if the level has no IntGrid layer.
    std::optional<FoundMap> read(const JsonNode& listing)
    {
        const JsonNode level = withLayers(listing);
        FoundMap found{.name = level["identifier"].text()};
        const bool areOurs = isOurs(propertiesOf(level, false));
        readProperties(propertiesOf(level, areOurs), m_source, found);
        std::vector<JsonNode> grids = level.itemsOf("layerInstances");
        std::erase_if(grids, [](const JsonNode& layer) { return layer["__type"].text() != "IntGrid"; });
        std::ranges::reverse(grids);
        if (grids.empty()) {
            m_source.warn("skipped, since it has no IntGrid layer", 0, found.name);
            return std::nullopt;
        }
        std::vector<std::string> names;
        std::ranges::transform(grids, std::back_inserter(names),
                               [](const JsonNode& layer) { return layer["__identifier"].text(); });
        const Glossary glossary{m_source, fmt::format("ldtk/{}", fmt::join(names, "+"))};
        std::vector<JsonNode> chosen;
        for (const std::size_t index : chosenLayers(m_source, names)) {
            if (!areOurs || !m_source.layer.empty() || names[index] != ldtkFloorStyleLayer) {
                chosen.push_back(grids[index]);
            }
        }
        chosen = chosen.empty() ? grids : chosen;
        readCells(chosen, glossary, areOurs, found.level);
        if (const auto styles = std::ranges::find(names, ldtkFloorStyleLayer);
            areOurs && styles != names.end()) {
            readFloorStyles(grids[styles - names.begin()], found.level.map);
        }
        const int gridSize = chosen.front()["__gridSize"].number(1, anyNumber);
        placeObjects([&](const ObjectSink& place) { readObjects(level, gridSize, areOurs, place); }, glossary,
                     areOurs, found);
        return found;
    }

private:
    /// An identifier has only plain letters, so Mattock writes a field's own name as its documentation.
    void noteFieldNames(const std::vector<JsonNode>& definitions)
    {
        for (const JsonNode& definition : definitions) {
            if (const auto name = definition.find("doc")) {
                m_fieldNames[definition["uid"].number(0, anyNumber)] = name->text();
            }
        }
    }

    Properties propertiesOf(const JsonNode& owner, bool areOurs) const
    {
        Properties properties;
        for (const JsonNode& field : owner.itemsOf("fieldInstances")) {
            const auto own =
                areOurs ? m_fieldNames.find(field["defUid"].number(0, anyNumber)) : m_fieldNames.end();
            // A flag that was never set still has a value.
            const bool isSet = own == m_fieldNames.end() || !field.itemsOf("realEditorValues").empty();
            if (auto value = valueOf(field); value && isSet) {
                properties[own != m_fieldNames.end() ? own->second : field["__identifier"].text()] =
                    *std::move(value);
            }
        }
        return properties;
    }

    JsonNode withLayers(const JsonNode& level) const
    {
        const auto external = level.find("externalRelPath");
        if (!external || level.find("layerInstances")) {
            return level;
        }
        const std::string path = m_source.pathOf(external->text());
        if (!QFileInfo{QString::fromStdString(path)}.isFile()) {
            throw Failure::inFile(m_source.file, fmt::format("the level '{}' is kept in {}, which is missing",
                                                             level["identifier"].text(), path));
        }
        return JsonNode::parse(readFile(QString::fromStdString(path)), path);
    }

    Size sizeOf(const JsonNode& layer) const
    {
        const Size size{layer["__cWid"].number(0, anyNumber), layer["__cHei"].number(0, anyNumber)};
        checkMapSize(size, m_source.file);
        return size;
    }

    Grid<std::uint32_t> numbersOf(const JsonNode& layer) const
    {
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

    void readCells(const std::vector<JsonNode>& layers, const Glossary& glossary, bool areOurs, Level& level)
    {
        const Size size = sizeOf(layers.front());
        LayerStack stack{glossary, "value", size};
        for (const JsonNode& layer : layers) {
            const std::string name = layer["__identifier"].text();
            if (sizeOf(layer) != size) {
                m_source.warn(fmt::format(
                    "skipped the layer '{0}', whose grid is of another size; read it with --layer {0}",
                    name));
                continue;
            }
            stack.startLayer(name, [&](std::uint32_t value) {
                NumberHint hint = m_hints[{layer["layerDefUid"].number(0, anyNumber), value}];
                if (areOurs && name == ldtkMeaningLayer && value < level.tileSet.all().size()) {
                    hint.stated = Meaning{static_cast<TileId>(value)};
                }
                return hint;
            });
            stack.add(numbersOf(layer));
        }
        Map cells =
            std::move(stack).finish(Rect::at({}, size), areOurs ? std::optional{Meaning{}} : std::nullopt);
        cells.fields = std::move(level.map.fields);
        level.map = std::move(cells);
    }

    void readFloorStyles(const JsonNode& layer, Map& map) const
    {
        const Grid<std::uint32_t> styles = numbersOf(layer);
        for (const Point cell : map.bounds()) {
            map.floors[cell] = static_cast<FloorStyle>(
                std::min(styles.valueOr(cell, 0), static_cast<std::uint32_t>(FloorStyle::Threshold)));
        }
    }

    MapObject objectOf(const JsonNode& entity, double gridSize, bool areOurs) const
    {
        const auto pairIn = [&](std::string_view key) {
            const std::vector<JsonNode> items = entity[key].items();
            if (items.size() != 2) {
                entity[key].reject("two numbers");
            }
            return QPointF{items[0].real(), items[1].real()};
        };
        const QSizeF size{entity["width"].real(), entity["height"].real()};
        const QPointF pivot = pairIn("__pivot");
        const QPointF corner = pairIn("px") - QPointF{pivot.x() * size.width(), pivot.y() * size.height()};
        MapObject object{.type = entity["__identifier"].text(),
                         .area = {corner / gridSize, size / gridSize},
                         .properties = propertiesOf(entity, areOurs)};
        if (auto capitalised = object.properties.extract("Type"); !areOurs && capitalised) {
            object.properties.try_emplace("type", capitalised.mapped());
        } else if (capitalised) {
            object.properties.insert(std::move(capitalised));
        }
        object.name = lowered(object.type) == "region" ? textOf(object.properties, "name") : "";
        return object;
    }

    void readObjects(const JsonNode& level, int gridSize, bool areOurs, const ObjectSink& place) const
    {
        for (const JsonNode& layer : level.itemsOf("layerInstances")) {
            for (const JsonNode& entity : layer.itemsOf("entityInstances")) {
                place(objectOf(entity, gridSize, areOurs));
            }
        }
    }

    const MapSource& m_source;
    /// By the layer's uid and the value.
    std::map<std::pair<int, std::uint32_t>, NumberHint> m_hints;
    std::map<int, std::string> m_fieldNames;
};

} // namespace

std::vector<FoundMap> readLdtkLevels(const MapSource& source, const JsonNode& file)
{
    std::vector<JsonNode> levels = file.find("layerInstances") ? std::vector{file} : file.itemsOf("levels");
    for (const JsonNode& world : file.itemsOf("worlds")) {
        std::ranges::copy(world.itemsOf("levels"), std::back_inserter(levels));
    }
    checkPieceCount(levels.size(), source.file);
    LdtkReader reader{source, file};
    std::vector<FoundMap> maps;
    for (const JsonNode& level : levels) {
        if (auto found = reader.read(level)) {
            maps.push_back(*std::move(found));
        }
    }
    if (maps.empty()) {
        throw Failure::inFile(source.file,
                              "no level has an IntGrid layer, which is where Mattock finds walls and floor");
    }
    return maps;
}

} // namespace mattock
