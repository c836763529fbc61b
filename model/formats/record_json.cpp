#include "model/formats/record_json.h"

#include "model/formats/map_json.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::string optionFrom(const JsonNode& node, const Property& property)
{
    std::string text = node.text();
    if (!property.options.empty() && !contains(property.options, text)) {
        node.reject(listed(property.options, "or"));
    }
    return text;
}

int numberFrom(const JsonNode& node, const Property& property, std::vector<std::string>& complaints)
{
    const double given = node.real();
    if (given >= property.min && given <= property.max) {
        return node.number(property.min, property.max);
    }
    const int nearest = given < property.min ? property.min : property.max;
    complaints.push_back(fmt::format("{} is {} but must be from {} to {}; {} is used", property.key,
                                     node.dump(), property.min, property.max, nearest));
    return nearest;
}

PropertyValue valueFrom(const JsonNode& node, const Property& property, std::vector<std::string>& complaints)
{
    switch (property.type) {
    case PropertyType::Number:
    case PropertyType::Limit: return numberFrom(node, property, complaints);
    case PropertyType::Flag: return node.flag();
    case PropertyType::Text: return node.name();
    case PropertyType::Glyph: return std::string{glyphFrom(node.text(), node)};
    case PropertyType::Color: return node.color().text();
    case PropertyType::Choice: return optionFrom(node, property);
    default: break;
    }
    std::vector<std::string> texts;
    for (const JsonNode& item : node.items()) {
        texts.push_back(optionFrom(item, property));
    }
    return texts;
}

JsonText jsonOf(const Property& property)
{
    if (property.rows) {
        const JsonList rows = writeRecords(*property.rows);
        // Short rows share their record's line.
        return property.rows->blank().properties.size() > 2 ? rows.block() : rows.line();
    }
    return std::visit(
        Overloaded{[](const std::vector<std::string>& texts) { return JsonList::of(texts).line(); },
                   [](const auto& value) { return JsonText{value}; }},
        property.get());
}

} // namespace

void readRecord(const JsonNode& node, const Record& record, std::vector<std::string>& complaints)
{
    std::vector<std::string_view> known;
    for (const Property& property : record.properties) {
        known.push_back(property.key);
        const std::optional<JsonNode> given =
            property.required ? node[property.key] : node.find(property.key);
        if (!given) {
            continue;
        }
        if (!property.rows) {
            property.set(valueFrom(*given, property, complaints));
            continue;
        }
        for (const JsonNode& row : given->items()) {
            const int index = property.rows->count();
            property.rows->insert(index, std::nullopt);
            readRecord(row, property.rows->at(index), complaints);
        }
    }
    *record.unknown = node.unknownFields(known);
}

JsonObject writeRecord(const Record& record, const Record* blank)
{
    JsonObject object;
    for (const Property& property : record.properties) {
        const bool isDefault = blank != nullptr && !property.required
                               && (property.rows ? property.rows->count() == 0
                                                 : property.get() == blank->find(property.key)->get());
        if (!isDefault) {
            object.add(property.key, jsonOf(property));
        }
    }
    return object.addUnknown(*record.unknown);
}

JsonList writeRecords(const Records& records)
{
    const Record blank = records.blank();
    JsonList list;
    for (int index = 0; index < records.count(); ++index) {
        list.add(writeRecord(records.at(index), &blank).line());
    }
    return list;
}

} // namespace mattock
