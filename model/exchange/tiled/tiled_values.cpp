#include "model/exchange/tiled/tiled_values.h"

#include "model/files/maps/field_json.h"
#include "model/limits.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

bool isRoute(const FieldValue& value)
{
    return suits(value, {.type = FieldType::Points}) && value != noValue();
}

bool isPlainItem(const FieldItem& item)
{
    return !std::holds_alternative<FieldList>(item.value) || isRoute(item.value);
}

/// In a project, as Tiled spells it there.
std::string tiledColorOf(Color color)
{
    return "#ff" + color.text().substr(1);
}

/// Every member of a class has a value, whether or not its field has a default.
JsonText memberValueOf(const CustomField& field)
{
    const bool hasDefault = field.hasDefault() && !isStructured(field.defaultValue);
    if (const auto* color = std::get_if<Color>(&field.defaultValue)) {
        return tiledColorOf(*color);
    }
    if (hasDefault) {
        return jsonOf(field.defaultValue);
    }
    const std::string type = tiledTypeFor(field).type;
    if (type == "string" || type == "color") {
        return "";
    }
    return type == "bool" ? JsonText{false} : JsonText{0};
}

class TiledProjectTypes {
public:
    void addClass(const std::string& name, std::string_view use, Color color, const PropertyFields& fields)
    {
        JsonList members;
        for (const auto& [property, field] : fields) {
            const TiledPropertyType type = tiledTypeFor(field);
            if (!type.custom.empty() && m_enums.insert(type.custom).second) {
                m_types.add(begun(type.custom, "enum")
                                .add("storageType", "string")
                                .add("values", JsonList::of(field.choices).line())
                                .add("valuesAsFlags", false)
                                .line());
            }
            members.add(JsonObject{}
                            .add("name", field.isList ? property + "[0]" : property)
                            .add("type", type.type)
                            .addIf(!type.custom.empty(), "propertyType", type.custom)
                            .add("value", memberValueOf(field))
                            .line());
        }
        m_types.add(begun(name, "class")
                        .add("color", tiledColorOf(color))
                        .add("useAs", JsonList{}.add(use).line())
                        .add("members", members.block())
                        .block());
    }

    JsonText block() const { return m_types.block(); }

private:
    JsonObject begun(const std::string& name, std::string_view type)
    {
        return JsonObject{}.add("id", ++m_lastId).add("name", name).add("type", type);
    }

    JsonList m_types;
    std::set<std::string> m_enums;
    int m_lastId = 0;
};

} // namespace

TiledPropertyType tiledTypeFor(const CustomField& field)
{
    switch (field.type) {
    case FieldType::Integer: return {"int"};
    case FieldType::Number: return {"float"};
    case FieldType::Flag: return {"bool"};
    case FieldType::Color: return {"color"};
    case FieldType::Point:
    case FieldType::Points:
    case FieldType::Entity: return {"object"};
    // No two fields share both a name and an owner.
    case FieldType::Choice:
        return {"string", fmt::format("{}.{}", field.owners.empty() ? "" : field.owners.front(), field.name)};
    default: return {"string"};
    }
}

TiledValues::TiledValues(const std::vector<MapObject>& objects, int cellSize) : m_cellSize{cellSize}
{
    for (const MapObject& object : objects) {
        ++m_lastId;
        if (object.entity != nullptr && !object.entity->id.empty()) {
            m_objectOfEntity.try_emplace(object.entity->id, m_lastId);
        }
    }
}

int TiledValues::addShape(const std::string& name, const FieldValue& value)
{
    std::vector<Point> pixels;
    forEachIn<Point>(value, [&](Point cell) {
        const auto middleOf = [this](int place) {
            return (std::clamp(place, -limits::statistic, limits::statistic) * m_cellSize) + (m_cellSize / 2);
        };
        pixels.push_back({middleOf(cell.x), middleOf(cell.y)});
    });
    if (std::holds_alternative<Point>(value)) {
        const Point pixel = pixels.front();
        m_shapes.emplace_back(tiledObject(nextId(), name, pointShapeType, {pixel.x, pixel.y, 0, 0}))
            .add("point");
    } else {
        m_shapes.push_back(tiledPolyline(nextId(), name, routeShapeType, pixels));
    }
    return m_lastId;
}

void TiledValues::putSingle(TiledPart& part, const std::string& name, const FieldValue& value,
                            const CustomField* field)
{
    const auto* reference = std::get_if<EntityRef>(&value);
    if (reference != nullptr && !m_objectOfEntity.contains(reference->id)) {
        part.properties[name] = reference->id;
    } else if (isStructured(value)) {
        part.properties[name] =
            reference != nullptr ? m_objectOfEntity.at(reference->id) : addShape(name, value);
        part.propertyTypes[name] = {"object"};
    } else {
        part.properties[name] = value;
        if (field != nullptr
            && suits(
                value,
                {.type = field->type, .min = field->min, .max = field->max, .choices = field->choices})) {
            part.propertyTypes[name] = tiledTypeFor(*field);
        }
    }
}

void TiledValues::put(TiledPart& part, Properties properties, const PropertyFields& declared)
{
    const auto isPlain = [](const auto& entry) {
        return !isStructured(entry.second) && !entry.first.ends_with(']');
    };
    if (declared.empty() && std::ranges::all_of(properties, isPlain)) {
        part.properties = std::move(properties);
        return;
    }
    for (const auto& [name, value] : properties) {
        const PropertyField* known = findNamed(declared, name);
        const CustomField* field = known != nullptr ? &known->field : nullptr;
        const auto* list = std::get_if<FieldList>(&value);
        const bool arePointsApart = field != nullptr && field->type == FieldType::Point;
        if (name.ends_with(']')
            || (list != nullptr && (list->empty() || !std::ranges::all_of(*list, isPlainItem)))) {
            part.properties.insert(wrappedInJson(name, value));
        } else if (list == nullptr || (isRoute(value) && !arePointsApart)) {
            putSingle(part, name, value, field);
        } else {
            for (std::size_t index = 0; index < list->size(); ++index) {
                putSingle(part, fmt::format("{}[{}]", name, index), (*list)[index].value, field);
            }
        }
    }
}

std::string tiledProjectOf(const Definitions& definitions)
{
    constexpr Color grey{0xa0, 0xa0, 0xa4};
    TiledProjectTypes types;
    for (const EntityKind& kind : definitions.kinds) {
        if (const PropertyFields fields = propertyFieldsOf(definitions, kind);
            kind->isCustom || !fields.empty()) {
            types.addClass(objectTypeOf(*kind), "object", kind->isCustom ? kind->color : grey, fields);
        }
    }
    const auto addUnlessEmpty = [&](std::string_view owner, std::string_view use,
                                    const PropertyFields& fields) {
        if (!fields.empty()) {
            types.addClass(std::string{owner}, use, grey, fields);
        }
    };
    addUnlessEmpty(owners::region, "object",
                   propertyFieldsOf(definitions, owners::region, ownRegionProperties));
    addUnlessEmpty(owners::piece, "map", mapFieldsOf(definitions));
    addUnlessEmpty(owners::tile, "tile", propertyFieldsOf(definitions, owners::tile, ownTileProperties));
    return JsonObject{}
        .add("automappingRulesFile", "")
        .add("commands", JsonList{}.line())
        .add("extensionsPath", "extensions")
        .add("folders", JsonList{}.add(".").line())
        .add("propertyTypes", types.block())
        .file();
}

} // namespace mattock
