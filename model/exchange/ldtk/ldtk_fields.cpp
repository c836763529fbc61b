#include "model/exchange/ldtk/ldtk_fields.h"

#include "model/exchange/ldtk/ldtk_boilerplate.h"
#include "model/fields/field_rules.h"
#include "model/files/maps/field_json.h"

#include <QString>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>

namespace mattock {

namespace {

/// What LDtk calls a type: in a field, and in its definition.
struct TypeNames {
    std::string_view shown;
    std::string_view declared;
};

TypeNames namesOfPlain(std::size_t index, bool isWhole)
{
    // In the order of `FieldValue`.
    constexpr std::array<TypeNames, 5> names{{{"Int", "F_Int"},
                                              {"Float", "F_Float"},
                                              {"Bool", "F_Bool"},
                                              {"Multilines", "F_Text"},
                                              {"Color", "F_Color"}}};
    return names.at(index == 1 && isWhole ? 0 : index);
}

TypeNames namesOfType(FieldType type)
{
    switch (type) {
    case FieldType::Integer: return {"Int", "F_Int"};
    case FieldType::Number: return {"Float", "F_Float"};
    case FieldType::Flag: return {"Bool", "F_Bool"};
    case FieldType::Color: return {"Color", "F_Color"};
    case FieldType::Point:
    case FieldType::Points: return {"Point", "F_Point"};
    case FieldType::Entity: return {"EntityRef", "F_EntityRef"};
    default: return {"String", "F_String"};
    }
}

std::string_view displayModeOf(const CustomField& field)
{
    switch (field.type) {
    case FieldType::Point: return "PointStar";
    case FieldType::Points: return "PointPath";
    case FieldType::Entity: return "RefLinkBetweenCenters";
    default: return "Hidden";
    }
}

/// The editor's own copy of a value that is no list and no reference.
JsonText editorValueOf(const FieldValue& value, std::string_view editorType)
{
    std::string_view id = "V_String";
    JsonText given = fieldText(value);
    if (const auto* color = std::get_if<Color>(&value)) {
        id = "V_Int";
        given = (color->red * 0x10000) + (color->green * 0x100) + color->blue;
    } else if (editorType == "F_Text") {
        // The editor keeps backslashes and line breaks escaped once more.
        given =
            QString::fromStdString(fieldText(value)).replace('\\', "\\\\").replace('\n', "\\n").toStdString();
    } else if (editorType == "F_Int" || editorType == "F_Float") {
        id = editorType == "F_Int" ? "V_Int" : "V_Float";
        given = jsonOf(value);
    } else if (editorType == "F_Bool") {
        id = "V_Bool";
        given = jsonOf(value);
    }
    return JsonObject{}.add("id", id).add("params", JsonList{}.add(given).line()).line();
}

/// A choice as its identifier, and a reference as the `iid` of its entity.
FieldValue inLdtkTerms(const FieldValue& value, const CustomField& field, const LdtkProjectParts& parts)
{
    if (const auto* reference = std::get_if<EntityRef>(&value)) {
        return parts.entityIids.at(reference->id);
    }
    if (field.type != FieldType::Choice) {
        return value;
    }
    return ldtkIdentifiers(field.choices)
        .at(std::ranges::find(field.choices, fieldText(value)) - field.choices.begin());
}

JsonText shownValueOf(const FieldValue& value, const CustomField& field, const LdtkProjectParts& parts)
{
    if (const auto* cell = std::get_if<Point>(&value)) {
        return JsonObject{}.add("cx", cell->x).add("cy", cell->y).line();
    }
    const JsonText given = jsonOf(inLdtkTerms(value, field, parts));
    return field.type == FieldType::Entity
               ? JsonObject{}.add("entityIid", given).addUnknown(parts.place).line()
               : given;
}

/// LDtk has no default for a list, a point or a reference.
bool hasLdtkDefault(const CustomField& field)
{
    return !isStructured(field.defaultValue) && suits(field.defaultValue, field);
}

JsonText instanceOf(const std::string& identifier, int uid, std::string_view type, const JsonText& value,
                    const JsonList& edited)
{
    return JsonObject{}
        .add("__identifier", identifier)
        .add("__type", type)
        .add("__value", value)
        .add("__tile", JsonText::null())
        .add("defUid", uid)
        .add("realEditorValues", edited.line())
        .line();
}

/// `value` is null where the field is not set.
JsonText ownInstanceOf(const CustomField& field, const LdtkFieldDefinition& definition,
                       const FieldValue* value, const LdtkProjectParts& parts)
{
    JsonList shown;
    JsonList edited;
    JsonText single = field.type == FieldType::Flag ? JsonText{false} : JsonText::null();
    if (value != nullptr) {
        for (const FieldItem& item : definition.isArray ? std::get<FieldList>(*value) : FieldList{{*value}}) {
            single = shownValueOf(item.value, field, parts);
            shown.add(single);
            edited.add(editorValueOf(inLdtkTerms(item.value, field, parts), definition.editorType));
        }
    } else if (hasLdtkDefault(field)) {
        single = shownValueOf(field.defaultValue, field, parts);
    }
    return instanceOf(definition.identifier, definition.uid, definition.shownType,
                      definition.isArray ? shown.line() : single, edited);
}

} // namespace

JsonText LdtkFieldDefinition::line() const
{
    const bool isReference = editorType == "F_EntityRef";
    return JsonObject{}
        .add("identifier", identifier)
        .add("doc", JsonText::orNull(doc))
        .add("__type", shownType)
        .add("uid", uid)
        .add("type", editorType)
        .add("canBeNull", editorType != "F_Bool" && !isArray)
        .add("editorDisplayMode", displayMode)
        .add("tilesetUid", JsonText::orNull(tilesetUid))
        .add("isArray", isArray)
        .addUnknown(ldtk::usualFieldDisplay)
        .add("min", JsonText::orNull(min))
        .add("max", JsonText::orNull(max))
        .addUnknown(R"("regex": null, "acceptFileTypes": null)")
        .add("defaultOverride", defaultValue)
        .addUnknown(R"("textLanguageMode": null, "symmetricalRef": false)")
        .add("autoChainRef", !isReference)
        .add("allowOutOfLevelRef", !isReference)
        .add("allowedRefs", isReference ? "Any" : "OnlySame")
        .addUnknown(R"("allowedRefsEntityUid": null, "allowedRefTags": [])")
        .line();
}

void LdtkFields::define(const PropertyFields& fields, LdtkProjectParts& parts)
{
    for (const auto& [name, field] : fields) {
        if (field.type == FieldType::Points && field.isList) {
            // LDtk has no array of arrays.
            continue;
        }
        const TypeNames type = namesOfType(field.type);
        LdtkFieldDefinition definition{.identifier = ldtkIdentifier(name, m_identifiers),
                                       .uid = parts.ids.nextUid(),
                                       .shownType = std::string{type.shown},
                                       .editorType = std::string{type.declared},
                                       .isArray = field.isList || field.type == FieldType::Points,
                                       .displayMode = displayModeOf(field)};
        definition.doc = ldtkDocOf(name, definition.identifier, field.help);
        if (field.type == FieldType::Choice) {
            const LdtkEnums::Entry& choices = parts.enums.enumFor(field, parts.ids);
            definition.shownType = "LocalEnum." + choices.identifier;
            definition.editorType = fmt::format("F_Enum({})", choices.uid);
        } else if (field.type == FieldType::Integer || field.type == FieldType::Number) {
            definition.min = std::isfinite(field.min) ? std::optional{field.min} : std::nullopt;
            definition.max = std::isfinite(field.max) ? std::optional{field.max} : std::nullopt;
        }
        if (hasLdtkDefault(field)) {
            definition.defaultValue =
                editorValueOf(inLdtkTerms(field.defaultValue, field, parts), definition.editorType);
        }
        if (definition.isArray) {
            definition.shownType = fmt::format("Array<{}>", definition.shownType);
        }
        m_own.push_back({name, field, std::move(definition)});
    }
}

bool LdtkFields::isHeldByOwn(const std::string& name, const FieldValue& value,
                             const LdtkProjectParts& parts) const
{
    const Own* own = findNamed(m_own, name);
    // An empty array is one that was never set.
    if (own == nullptr || value == noValue()) {
        return false;
    }
    bool leadsSomewhere = true;
    forEachIn<EntityRef>(value, [&](const EntityRef& reference) {
        leadsSomewhere = leadsSomewhere && parts.entityIids.contains(reference.id);
    });
    return leadsSomewhere && suits(value, withoutRange(own->field));
}

Properties LdtkFields::plainAmong(const Properties& properties, const LdtkProjectParts& parts) const
{
    Properties plain;
    for (const auto& [name, value] : properties) {
        if (!isHeldByOwn(name, value, parts)) {
            plain.insert(isStructured(value) ? wrappedInJson(name, value) : std::pair{name, value});
        }
    }
    return plain;
}

void LdtkFields::declare(const Properties& properties, LdtkProjectParts& parts)
{
    for (const auto& [name, value] : plainAmong(properties, parts)) {
        const auto [field, isNew] = m_plain.try_emplace({name, value.index()});
        if (isNew) {
            field->second = {parts.ids.nextUid(), ldtkIdentifier(name, m_identifiers)};
        }
        if (const auto* number = std::get_if<double>(&value)) {
            field->second.isWhole = field->second.isWhole && *number == std::floor(*number)
                                    && std::abs(*number) <= std::numeric_limits<int>::max();
        }
    }
    // A `String` would lose its line breaks when it is edited.
    for (Own& own : m_own) {
        if (own.definition.editorType == "F_String"
            && textIn(properties, own.name).find_first_of("\n\\") != std::string::npos) {
            own.definition.editorType = "F_Text";
            own.definition.shownType = own.definition.isArray ? "Array<Multilines>" : "Multilines";
        }
    }
}

JsonList LdtkFields::definitions() const
{
    JsonList list = JsonList::of(m_own, [](const Own& own) { return own.definition.line(); });
    for (const auto& [key, field] : m_plain) {
        const TypeNames type = namesOfPlain(key.second, field.isWhole);
        list.add(LdtkFieldDefinition{field.identifier, field.uid, key.first, std::string{type.shown},
                                     std::string{type.declared}}
                     .line());
    }
    return list;
}

JsonList LdtkFields::instances(const Properties& properties, const LdtkProjectParts& parts) const
{
    JsonList list = JsonList::of(m_own, [&](const Own& own) {
        const auto found = properties.find(own.name);
        const bool isHeld = found != properties.end() && isHeldByOwn(own.name, found->second, parts);
        return ownInstanceOf(own.field, own.definition, isHeld ? &found->second : nullptr, parts);
    });
    const Properties plain = plainAmong(properties, parts);
    for (const auto& [key, field] : m_plain) {
        const TypeNames type = namesOfPlain(key.second, field.isWhole);
        JsonText value = type.shown == "Bool" ? JsonText{false} : JsonText::null();
        JsonList edited;
        if (const auto found = plain.find(key.first);
            found != plain.end() && found->second.index() == key.second) {
            value = jsonOf(found->second);
            edited.add(editorValueOf(found->second, type.declared));
        }
        list.add(instanceOf(field.identifier, field.uid, type.shown, value, edited));
    }
    return list;
}

} // namespace mattock
