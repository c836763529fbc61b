#include "model/files/maps/field_json.h"

#include "model/collections.h"

#include <fmt/core.h>

namespace mattock {

namespace {

FieldValue readSingleValue(const JsonNode& node, const Field& field)
{
    switch (field.type) {
    case FieldType::Integer: return node.number(field.wholeMin(), field.wholeMax());
    case FieldType::Number: return node.real();
    case FieldType::Flag: return node.flag();
    case FieldType::Color: return node.color();
    case FieldType::Glyph: return std::string{glyphFrom(node.text(), node)};
    case FieldType::Text: return field.required ? node.name() : node.text();
    case FieldType::Point:
    case FieldType::Points:
    case FieldType::Entity:
    case FieldType::Any: return conformed(readPlainValue(node), {.type = field.type});
    case FieldType::Choice: break;
    }
    if (field.source.empty() && !contains(field.choices, node.text())) {
        node.reject(listed(field.choices, "or"));
    }
    return node.text();
}

} // namespace

FieldValue readValue(const JsonNode& node, const Field& field)
{
    if (!field.isList) {
        return readSingleValue(node, field);
    }
    return transformed(node.items(),
                       [&field](const JsonNode& item) { return FieldItem{readSingleValue(item, field)}; });
}

FieldValue readPlainValue(const JsonNode& node)
{
    if (node.isFlag()) {
        return node.flag();
    }
    if (node.isText()) {
        return node.text();
    }
    if (node.isList()) {
        return transformed(node.items(),
                           [](const JsonNode& item) { return FieldItem{readPlainValue(item)}; });
    }
    node.expect(node.isNumber(), "a number, text, true, false or a list");
    return node.real();
}

FieldValues readPlainValues(const JsonNode& node)
{
    FieldValues values;
    for (const auto& [name, value] : node.membersOf("fields")) {
        values[name] = readPlainValue(value);
    }
    return values;
}

JsonText jsonOf(const FieldValue& value)
{
    return std::visit(
        Overloaded{
            [](const FieldList& list) {
                return JsonList::of(list, [](const FieldItem& item) { return jsonOf(item.value); }).line();
            },
            [](double number) { return JsonText::raw(fmt::to_string(number)); },
            [](const EntityRef& reference) { return JsonText{reference.id}; },
            [](const auto& single) { return JsonText{single}; }},
        value);
}

JsonObject writeValues(const FieldValues& values)
{
    JsonObject object;
    for (const auto& [name, value] : values) {
        object.add(name, jsonOf(value));
    }
    return object;
}

std::string_view publicTypeOf(const Field& field)
{
    const FieldType type = field.type == FieldType::Choice ? FieldType::Text : field.type;
    return type == FieldType::Flag ? "boolean" : fieldTypeNames[type];
}

JsonText descriptionOf(const Field& field)
{
    const bool hasRange = field.type == FieldType::Integer;
    return JsonObject{}
        .add("name", field.name)
        .add("type", publicTypeOf(field))
        .add("default", jsonOf(field.defaultValue))
        .add("min", hasRange ? JsonText{field.wholeMin()} : JsonText::null())
        .add("max", hasRange ? JsonText{field.wholeMax()} : JsonText::null())
        .addIf(!field.choices.empty(), "choices", JsonList::of(field.choices).line())
        .add("help", field.help)
        .line();
}

char glyphFrom(const std::string& text, const JsonNode& node)
{
    if (!isGlyph(text)) {
        node.fail(fmt::format("has the glyph '{}'; a glyph is one printable ASCII character", text));
    }
    return text.front();
}

} // namespace mattock
