#include "model/exchange/objects/own_entities.h"

#include "model/exchange/reading/shape_cells.h"
#include "model/files/maps/entity_json.h"
#include "model/limits.h"

#include <fmt/format.h>

#include <cmath>

namespace mattock {

namespace {

Point cellHolding(QPointF point)
{
    // Rounding must not move a point that lies on a line of the grid into the cell before it.
    return cellsOf({point + QPointF{1e-7, 1e-7}, QSizeF{0, 0}}).corner();
}

/// Things of one size get the same number of cells, wherever they lie against the grid.
Rect cellsDrawn(const MapObject& object)
{
    if (object.isPath && object.isLine) {
        return Rect::at(cellHolding(object.outline.front()));
    }
    const auto whole = [](double side) { return std::round(std::fmin(std::fmax(side, 1), limits::mapSide)); };
    QRectF area{0, 0, whole(object.area.width()), whole(object.area.height())};
    area.moveCenter(object.area.center());
    return cellsOf(area);
}

/// A kind of a fixed size keeps that, however another tool has drawn it.
Size sizeFor(const MapObject& object, const EntityKind& kind, bool isRuled, const MapSource& source,
             const FoundMap& found)
{
    const Rect drawn = cellsDrawn(object);
    const Size size = drawn.size();
    const bool isTurned = kind->hasFacing && kind->size == Size{size.height, size.width};
    if (isRuled && size.area() == 1) {
        return kind->size;
    }
    if (kind->isUnknown || kind->isResizable || isTurned) {
        return size;
    }
    if (size != kind->size && size.area() > 1) {
        source.warn(fmt::format("the {} at cell {},{} is drawn {}×{}, but has the {}×{} of its kind",
                                kind->name, drawn.x, drawn.y, size.width, size.height, kind->size.width,
                                kind->size.height),
                    object.line, found.name);
    }
    return kind->size;
}

} // namespace

std::optional<Side> takeFacing(Properties& properties)
{
    constexpr EnumNames<Side, 4> longNames{{"north", "east", "south", "west"}};
    const std::string name = spellingOf(properties, "facing", true);
    const std::string word = lowered(textOf(properties, name));
    for (const EnumNames<Side, 4>& names : {compassNames, sideNames, longNames}) {
        if (const std::optional<Side> side = names.find(word)) {
            properties.erase(name);
            return side;
        }
    }
    return std::nullopt;
}

FieldValue valueOfShape(const MapObject& shape)
{
    if (!shape.isPath) {
        return cellHolding(shape.area.topLeft());
    }
    return listOf(transformed(shape.outline, cellHolding));
}

Entity ownEntityOf(const MapObject& object, const std::string& key, const EntityKind& kind,
                   const Glossary& glossary, bool areOurs, const FoundMap& found)
{
    const MapSource& source = glossary.source();
    Properties properties = object.properties;
    const std::optional<Side> facing = !areOurs && kind->hasFacing ? takeFacing(properties) : std::nullopt;
    const std::string_view names = areOurs ? ownKindProperties : "";
    Entity entity;
    readSuited(source, object.line, properties, names, false, [&](const Properties& suited) {
        entity =
            readEntity(nested(JsonObject{}.add("kind", kind->name).add("x", 0).add("y", 0), suited, names),
                       Rect::at({}), source.content);
    });
    entity.facing = facing ? facing : entity.facing;
    if (!object.name.empty() && (areOurs || object.name != key)) {
        entity.id = object.name;
    }
    if (object.isPath) {
        entity.fields.try_emplace("points", valueOfShape(object));
    }
    if (object.rotation != 0) {
        entity.fields.try_emplace("rotation", object.rotation);
    }

    Rect cells = cellsDrawn(object);
    if (object.area.isNull()) {
        cells = Rect::at(cells.corner(), kind->size);
    } else if (!areOurs) {
        cells = Rect::at(cells.corner(),
                         sizeFor(object, kind, glossary.rules().find(key) != nullptr, source, found));
    }
    const Rect bounds = found.level.map.bounds();
    entity.at = {std::clamp(cells.x, 0, bounds.width - 1), std::clamp(cells.y, 0, bounds.height - 1)};
    entity.size = kind->isResizable || kind->isUnknown ? Size{std::max(1, cells.right() - entity.at.x),
                                                              std::max(1, cells.bottom() - entity.at.y)}
                                                       : cells.size();
    return entity;
}

} // namespace mattock
