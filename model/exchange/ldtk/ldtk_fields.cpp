#include "model/exchange/ldtk/ldtk_fields.h"

#include "model/exchange/ldtk/ldtk_boilerplate.h"
#include "model/files/maps/field_json.h"
#include "model/text.h"

#include <QRegularExpression>
#include <QUuid>

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <limits>

namespace mattock {

namespace {

/// What LDtk calls a type: in a field, in its definition, and in the editor's own copy of its value.
struct TypeNames {
    std::string_view shown;
    std::string_view declared;
    std::string_view edited;
};

TypeNames namesOfType(std::size_t index, bool isWhole)
{
    // In the order of `FieldValue`. No property holds a list.
    constexpr std::array<TypeNames, 5> names{{{"Int", "F_Int", "V_Int"},
                                              {"Float", "F_Float", "V_Float"},
                                              {"Bool", "F_Bool", "V_Bool"},
                                              {"Multilines", "F_Text", "V_String"},
                                              {"Color", "F_Color", "V_Int"}}};
    return names.at(index == 1 && isWhole ? 0 : index);
}

JsonText editorValueOf(const FieldValue& value)
{
    if (const auto* color = std::get_if<Color>(&value)) {
        return (color->red * 0x10000) + (color->green * 0x100) + color->blue;
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        // The editor keeps backslashes and line breaks escaped once more.
        return QString::fromStdString(*text).replace('\\', "\\\\").replace('\n', "\\n").toStdString();
    }
    return JsonText::raw(fieldText(value));
}

} // namespace

LdtkIds::LdtkIds(std::string_view seed) : m_seed{seed} {}

std::string LdtkIds::nextIid()
{
    return QUuid::createUuidV5({}, QByteArray::fromStdString(fmt::format("{} {}", m_seed, ++m_iids)))
        .toString(QUuid::WithoutBraces)
        .toStdString();
}

std::string ldtkIdentifier(std::string_view name, std::set<std::string>& taken)
{
    static const QRegularExpression forbidden{R"([^A-Za-z0-9_]+|^(?=\d)|^$)"};
    const std::string plain = QString::fromUtf8(QByteArrayView{name}).replace(forbidden, "_").toStdString();
    std::string identifier = plain;
    for (int number = 2; !taken.insert(lowered(identifier)).second; ++number) {
        identifier = fmt::format("{}_{}", plain, number);
    }
    return identifier;
}

void LdtkFields::declare(const Properties& properties, LdtkIds& ids)
{
    for (const auto& [name, value] : properties) {
        const auto [field, isNew] = m_fields.try_emplace({name, value.index()});
        if (isNew) {
            field->second = {ids.nextUid(), ldtkIdentifier(name, m_identifiers)};
        }
        if (const auto* number = std::get_if<double>(&value)) {
            field->second.isWhole = field->second.isWhole && *number == std::floor(*number)
                                    && std::abs(*number) <= std::numeric_limits<int>::max();
        }
    }
}

JsonList LdtkFields::definitions() const
{
    JsonList list;
    for (const auto& [key, field] : m_fields) {
        const TypeNames type = namesOfType(key.second, field.isWhole);
        list.add(JsonObject{}
                     .add("identifier", field.identifier)
                     .add("doc", key.first)
                     .add("__type", type.shown)
                     .add("uid", field.uid)
                     .add("type", type.declared)
                     .add("canBeNull", type.shown != "Bool")
                     .add("editorDisplayMode", "Hidden")
                     .add("tilesetUid", JsonText::null())
                     .addUnknown(ldtk::usualFieldDefinition)
                     .line());
    }
    return list;
}

JsonList LdtkFields::instances(const Properties& properties) const
{
    JsonList list;
    for (const auto& [key, field] : m_fields) {
        const TypeNames type = namesOfType(key.second, field.isWhole);
        JsonText value = type.shown == "Bool" ? JsonText{false} : JsonText::null();
        JsonList edited;
        if (const auto found = properties.find(key.first);
            found != properties.end() && found->second.index() == key.second) {
            value = jsonOf(found->second);
            edited.add(JsonObject{}
                           .add("id", type.edited)
                           .add("params", JsonList{}.add(editorValueOf(found->second)).line())
                           .line());
        }
        list.add(JsonObject{}
                     .add("__identifier", field.identifier)
                     .add("__type", type.shown)
                     .add("__value", value)
                     .add("__tile", JsonText::null())
                     .add("defUid", field.uid)
                     .add("realEditorValues", edited.line())
                     .line());
    }
    return list;
}

} // namespace mattock
