#include "model/files/maps/level_schema.h"

#include "model/files/maps/field_json.h"

#include <cmath>
#include <set>

namespace mattock {
namespace {

JsonText schemaWith(std::string_view keyword, const JsonText& value)
{
    return JsonObject{}.add(keyword, value).line();
}

/// Of an object, by one of its members.
JsonText schemaOfMember(std::string_view name, const JsonText& schema)
{
    return schemaWith("properties", schemaWith(name, schema));
}

JsonObject schemaOfSingle(const Field& field)
{
    const JsonText cell = schemaWith("$ref", "#/definitions/cell");
    JsonObject schema;
    switch (field.type) {
    case FieldType::Integer:
    case FieldType::Number:
        schema.add("type", fieldTypeNames[field.type]);
        for (const auto& [keyword, bound] : {std::pair{"minimum", field.min}, {"maximum", field.max}}) {
            if (std::isfinite(bound)) {
                schema.add(keyword, bound);
            }
        }
        return schema;
    case FieldType::Flag: return schema.add("type", "boolean");
    case FieldType::Choice: return schema.add("enum", JsonList::of(field.choices).line());
    case FieldType::Color: return schema.add("type", "string").add("pattern", "^#[0-9a-fA-F]{6}$");
    case FieldType::Point: return schema.add("allOf", JsonList{}.add(cell).line());
    case FieldType::Points: return schema.add("type", "array").add("items", cell);
    case FieldType::Entity:
        return schema.add("type", "string").add("$comment", "The id of an entity of this level");
    default: return schema.add("type", "string");
    }
}

JsonText schemaOfField(const CustomField& field)
{
    JsonObject schema = field.isList
                            ? JsonObject{}.add("type", "array").add("items", schemaOfSingle(field).line())
                            : schemaOfSingle(field);
    return schema.addIf(!field.help.empty(), "description", field.help)
        .addIf(field.hasDefault(), "default", jsonOf(field.defaultValue))
        .line();
}

JsonText schemaOfValues(const Definitions& definitions, std::string_view owner)
{
    JsonObject members;
    for (const CustomField& field : definitions.fieldsOf(owner)) {
        members.add(field.name, schemaOfField(field));
    }
    return JsonObject{}.add("properties", members.block()).block();
}

/// Of whatever has `fields`.
JsonText schemaOfOwner(const Definitions& definitions, std::string_view owner)
{
    return schemaOfMember("fields", schemaOfValues(definitions, owner));
}

JsonText schemaOfKind(const Definitions& definitions, const KindDefinition& kind)
{
    JsonObject members;
    members.add("fields", schemaOfValues(definitions, kind.name));
    JsonList required;
    if (kind.isCustom && !kind.isResizable) {
        // It may have been turned.
        const JsonText side =
            schemaWith("enum", JsonList::of(std::set{kind.size.width, kind.size.height}).line());
        members.add("width", side).add("height", side);
        required =
            JsonList::of(kind.size.area() > 1 ? std::vector{"width", "height"} : std::vector<const char*>{});
    }
    if (kind.hasFacing) {
        members.add("facing", schemaWith("enum", JsonList::of(compassNames.all()).line()));
        required.add("facing");
    }
    return JsonObject{}
        .add("title", kind.name)
        .addIf(!kind.help.empty(), "description", kind.help)
        .add("if", schemaOfMember("kind", schemaWith("const", kind.name)))
        .add("then", JsonObject{}.add("required", required.line()).add("properties", members.block()).block())
        .block();
}

} // namespace

std::string withOwnDefinitions(const std::string& schema, const Definitions& definitions)
{
    if (definitions.customKinds.empty() && definitions.fields.empty()) {
        return schema;
    }
    JsonList entities = JsonList{}.add(JsonObject{}.line());
    for (const EntityKind& kind : definitions.kinds) {
        if (kind->isCustom || !definitions.fieldsOf(kind->name).empty()) {
            entities.add(schemaOfKind(definitions, *kind));
        }
    }
    const auto eachOf = [&definitions](std::string_view owner) {
        return schemaWith("items", schemaOfOwner(definitions, owner));
    };
    const JsonText members =
        JsonObject{}
            .add("fields", schemaOfValues(definitions, owners::piece))
            .add("legend", schemaWith("additionalProperties", schemaOfOwner(definitions, owners::tile)))
            .add("rooms", eachOf(owners::piece))
            .add("joints", eachOf(kinds::joint->name))
            .add("regions", eachOf(owners::region))
            .add("entities", schemaWith("items", schemaWith("allOf", entities.block())))
            .block();
    const JsonText own =
        JsonObject{}.add("title", "This game's own kinds and fields").add("properties", members).block();
    return JsonObject{}
        .add("allOf", JsonList{}.add(own).block())
        .addUnknown(JsonNode::parse(schema, "level.schema.json").unknownFields({}))
        .file();
}

} // namespace mattock
