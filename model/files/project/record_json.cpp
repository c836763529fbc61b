#include "model/files/project/record_json.h"

#include "model/files/maps/field_json.h"
#include "model/files/maps/map_extras_json.h"

#include <fmt/core.h>

namespace mattock {

namespace {

FieldValue readClamped(const JsonNode& node, const Field& field, std::vector<std::string>& complaints)
{
    if (field.type != FieldType::Integer || (node.real() >= field.min && node.real() <= field.max)) {
        return readValue(node, field);
    }
    const int nearest = node.real() < field.min ? field.wholeMin() : field.wholeMax();
    complaints.push_back(fmt::format("{} is {} but must be from {} to {}; {} is used", field.name,
                                     node.dump(), field.min, field.max, nearest));
    return nearest;
}

JsonText writeRecordRows(const Records& rows)
{
    return rows.isWide() ? writeRecords(rows).block() : writeRecords(rows).line();
}

} // namespace

void readRecord(const JsonNode& node, const Record& record, std::vector<std::string>& complaints)
{
    std::vector<std::string_view> known;
    for (const Property& property : record.properties) {
        known.push_back(property.name);
        const std::optional<JsonNode> given =
            property.required ? node[property.name] : node.find(property.name);
        if (!given) {
            continue;
        }
        if (!property.rows) {
            property.set(readClamped(*given, property, complaints));
            continue;
        }
        for (const JsonNode& row : given->items()) {
            const int index = property.rows->count();
            property.rows->insert(index, std::nullopt);
            readRecord(row, property.rows->at(index), complaints);
        }
    }
    if (const auto fields = node.find("fields"); record.fields != nullptr && fields && fields->isObject()) {
        *record.fields = readPlainValues(node);
        known.emplace_back("fields");
    }
    *record.unknown = node.unknownFields(known);
}

JsonObject writeRecord(const Record& record, const Record* blank)
{
    JsonObject object;
    for (const Property& property : record.properties) {
        const bool isDefault = blank != nullptr && !property.required
                               && (property.rows ? property.rows->count() == 0
                                                 : property.get() == blank->find(property.name)->get());
        if (!isDefault) {
            object.add(property.name,
                       property.rows ? writeRecordRows(*property.rows) : jsonOf(property.get()));
        }
    }
    if (record.fields != nullptr) {
        writeFieldValues(object, *record.fields);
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
