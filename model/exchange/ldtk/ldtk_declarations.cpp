#include "model/exchange/ldtk/ldtk_declarations.h"

#include "model/exchange/ldtk/ldtk_ids.h"
#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/objects/properties.h"
#include "model/limits.h"
#include "model/map/map_values.h"

#include <cmath>

namespace mattock {

namespace {

constexpr std::string_view arrayPrefix = "Array<";

std::string textAt(const JsonNode& node, std::string_view key)
{
    std::string text;
    node.read(key, text);
    return text;
}

/// `Int` for both `Int` and `Array<Int>`.
std::string_view itemTypeOf(std::string_view type)
{
    return type.starts_with(arrayPrefix) && type.ends_with('>')
               ? type.substr(arrayPrefix.size(), type.size() - arrayPrefix.size() - 1)
               : type;
}

/// Empty unless `type` is an enum's.
std::vector<std::string> choicesOf(std::string_view type, const JsonNode& definitions)
{
    const bool isLocal = type.starts_with("LocalEnum.");
    for (const JsonNode& each : definitions.itemsOf(isLocal ? "enums" : "externalEnums")) {
        if (type == (isLocal ? "LocalEnum." : "ExternEnum.") + textAt(each, "identifier")) {
            return transformed(each.itemsOf("values"),
                               [](const JsonNode& value) { return value["id"].text(); });
        }
    }
    return {};
}

FieldValue defaultInLdtk(const JsonNode& given, const CustomField& field)
{
    const std::vector<JsonNode> parts = given.isObject() ? given.itemsOf("params") : std::vector{given};
    if (parts.empty() || field.type == FieldType::Entity) {
        return noValue();
    }
    FieldValue value = conformed(propertyOf(parts.front()), field);
    if (field.type == FieldType::Color && parts.front().isNumber()) {
        const auto bits = static_cast<unsigned>(std::clamp<double>(parts.front().real(), 0, 0xffffff));
        value = Color{static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                      static_cast<std::uint8_t>(bits)};
    }
    return suits(value, field) ? value : noValue();
}

CustomKind kindInLdtk(const JsonNode& entity, int pixelsToACell)
{
    CustomKind kind = foreignKind(entity["identifier"].name());
    const auto cellsAt = [&](std::string_view key) {
        return static_cast<int>(
            std::clamp<double>(std::round(entity.realOf(key) / pixelsToACell), 1, limits::kindSide));
    };
    kind.size = {cellsAt("width"), cellsAt("height")};
    bool isTall = false;
    entity.read("resizableX", kind.isResizable);
    entity.read("resizableY", isTall);
    kind.isResizable = kind.isResizable || isTall;
    entity.read("color", kind.color);
    entity.read("doc", kind.help);
    const std::string shape = textAt(entity, "renderMode");
    for (const auto& [mode, icon] : {std::pair{"Rectangle", KindIcon::Square},
                                     {"Ellipse", KindIcon::Circle},
                                     {"Cross", KindIcon::Cross}}) {
        kind.icon = shape == mode ? icon : kind.icon;
    }
    // One of LDtk's levels is a piece, and its world a level.
    if (const double most = entity.realOf("maxCount"); most >= 1) {
        kind.mostInPiece = static_cast<int>(std::min<double>(most, limits::entities));
        kind.mostInLevel = textAt(entity, "limitScope") == "PerWorld" ? kind.mostInPiece : std::nullopt;
    }
    return kind;
}

/// In a level of our own, only those count that a designer has added in LDtk.
void declareFields(const std::vector<JsonNode>& nodes, const std::string& owner, const JsonNode& definitions,
                   Declarations& declared)
{
    for (const JsonNode& node : nodes) {
        CustomField field = fieldInLdtk(node, definitions);
        field.owners = {owner};
        const auto isKnown = [&field](const CustomField& other) { return other.clashesWith(field); };
        const bool isOurs = declared.areOurs
                            && (nameInLdtkDoc(field.help, field.name) || field.name == "facing"
                                || std::ranges::any_of(declared.fields, isKnown));
        if (!isOurs && field.name != ldtkSpriteField) {
            declared.fields.push_back(std::move(field));
        }
    }
}

} // namespace

FieldValue valueInLdtk(const JsonNode& value, std::string_view type)
{
    if (value.isList() && type.starts_with(arrayPrefix)) {
        FieldList list;
        for (const JsonNode& item : value.items()) {
            if (item.isObject() || item.dump() != "null") {
                list.push_back({valueInLdtk(item, itemTypeOf(type))});
            }
        }
        return list;
    }
    if (type == "Color") {
        return value.color();
    }
    if (type == "Point") {
        return Point{value["cx"].number(-limits::statistic, limits::statistic),
                     value["cy"].number(-limits::statistic, limits::statistic)};
    }
    return type == "EntityRef" ? EntityRef{value["entityIid"].text()} : propertyOf(value);
}

CustomField fieldInLdtk(const JsonNode& field, const JsonNode& definitions)
{
    const std::string whole = textAt(field, "__type");
    const std::string_view type = itemTypeOf(whole);
    CustomField read{textAt(field, "identifier")};
    for (const auto& [name, ours] : {std::pair{"Int", FieldType::Integer},
                                     {"Float", FieldType::Number},
                                     {"Bool", FieldType::Flag},
                                     {"Color", FieldType::Color},
                                     {"Point", FieldType::Point},
                                     {"EntityRef", FieldType::Entity}}) {
        read.type = type == name ? ours : read.type;
    }
    read.isList = type != whole;
    read.choices = choicesOf(type, definitions);
    read.help = textAt(field, "doc");
    if (!read.choices.empty()) {
        read.type = FieldType::Choice;
    } else if (read.type == FieldType::Point && read.isList) {
        read.type = FieldType::Points;
        read.isList = false;
    } else if (read.type == FieldType::Integer || read.type == FieldType::Number) {
        read.min = field.realOf("min", read.min);
        read.max = field.realOf("max", read.max);
    }
    if (const auto given = field.find("defaultOverride")) {
        read.defaultValue = defaultInLdtk(*given, read);
    }
    return read;
}

void declareLdtkDefinitions(const JsonNode& definitions, int pixelsToACell, Declarations& declared)
{
    for (const JsonNode& entity : definitions.itemsOf("entities")) {
        CustomKind kind = kindInLdtk(entity, pixelsToACell);
        const std::string name =
            declared.areOurs ? nameInLdtkDoc(kind.help, kind.name).value_or(kind.name) : kind.name;
        declareFields(entity.itemsOf("fieldDefs"), ownerForClass(name), definitions, declared);
        (declared.areOurs ? declared.kindHints : declared.kinds).push_back(std::move(kind));
    }
    declareFields(definitions.itemsOf("levelFields"), std::string{owners::piece}, definitions, declared);
}

void restoreLdtkChoices(const Declarations& declared, Level& level)
{
    for (const CustomField& field : declared.fields) {
        const std::vector<std::string> identifiers = ldtkIdentifiers(field.choices);
        if (identifiers == field.choices) {
            continue;
        }
        const auto restore = [&](FieldValues& values, std::string_view owner, std::optional<Point> /*cell*/) {
            if (const auto value = values.find(field.name); value != values.end() && field.belongsTo(owner)) {
                forEachIn<std::string>(value->second, [&](std::string& text) {
                    if (const auto found = std::ranges::find(identifiers, text); found != identifiers.end()) {
                        text = field.choices[found - identifiers.begin()];
                    }
                });
            }
        };
        forEachOwnerIn(level.map, restore);
        for (Room& room : level.rooms) {
            restore(room.fields, owners::piece, std::nullopt);
        }
    }
}

} // namespace mattock
