#include "model/exchange/ldtk/ldtk_definitions.h"

#include "model/exchange/ldtk/ldtk_fields.h"
#include "model/exchange/ldtk/ldtk_names.h"

#include <fmt/format.h>

#include <limits>

namespace mattock {

namespace {

/// -1 where it is absent.
int uidAt(const JsonNode& node, std::string_view key)
{
    int uid = -1;
    node.read(key, uid, 0, std::numeric_limits<int>::max());
    return uid;
}

std::optional<FieldValue> valueOfField(const JsonNode& field)
{
    const auto value = field.find("__value");
    if (!value) {
        return std::nullopt;
    }
    const std::string type = field["__type"].text();
    if (type == "Color") {
        return value->color();
    }
    return propertyOf(type == "EntityRef" ? (*value)["entityIid"] : *value);
}

} // namespace

LdtkDefinitions::LdtkDefinitions(const JsonNode& project, const Content& content)
{
    const auto definitions = project.find("defs");
    if (!definitions) {
        return;
    }
    for (const JsonNode& layer : definitions->itemsOf("layers")) {
        noteValues(layer, content);
    }
    for (const JsonNode& tileset : definitions->itemsOf("tilesets")) {
        noteTiles(tileset, content);
    }
    noteFieldNames(definitions->itemsOf("levelFields"));
    for (const JsonNode& entity : definitions->itemsOf("entities")) {
        noteFieldNames(entity.itemsOf("fieldDefs"));
    }
}

void LdtkDefinitions::noteValues(const JsonNode& layer, const Content& content)
{
    for (const JsonNode& value : layer.itemsOf("intGridValues")) {
        NumberHint& hint = m_values[{uidAt(layer, "uid"), uidAt(value, "value")}];
        value.read("identifier", hint.name);
        hint.stated = meaningOfWord(hint.name, content);
        Color color;
        value.read("color", color);
        hint.picture = QImage{1, 1, QImage::Format_RGB32};
        hint.picture.fill(qRgb(color.red, color.green, color.blue));
    }
}

/// A tile may have several tags, of which the first that means something counts.
void LdtkDefinitions::noteTiles(const JsonNode& tileset, const Content& content)
{
    for (const JsonNode& tag : tileset.itemsOf("enumTags")) {
        const std::string name = tag["enumValueId"].text();
        const NumberHint named{name, meaningOfWord(name, content)};
        for (const std::uint32_t id : tag["tileIds"].wholeNumbers()) {
            NumberHint& hint = m_tiles[{uidAt(tileset, "uid"), id + 1}];
            hint = hint.stated ? hint : named;
        }
    }
}

/// An identifier has only plain letters, so Mattock writes a field's own name as its documentation. A
/// designer who adds a field or renames one means something else by that.
void LdtkDefinitions::noteFieldNames(const std::vector<JsonNode>& definitions)
{
    for (const JsonNode& definition : definitions) {
        std::string name;
        std::string identifier;
        definition.read("doc", name);
        definition.read("identifier", identifier);
        std::set<std::string> none;
        const std::string plain = lowered(ldtkIdentifier(name, none));
        identifier = lowered(identifier);
        if (identifier == plain
            || (identifier.starts_with(plain + '_') && parseInt(identifier.substr(plain.size() + 1)))) {
            m_fieldNames[uidAt(definition, "uid")] = name;
        }
    }
}

NumberHint LdtkDefinitions::hintFor(const JsonNode& layer, std::uint32_t number,
                                    const std::vector<JsonNode>& layers) const
{
    const auto find = [number](const Hints& hints, int uid) {
        const auto found = hints.find({uid, number});
        return found == hints.end() ? std::nullopt : std::optional{found->second};
    };
    if (!isIntGrid(layer)) {
        NumberHint hint = find(m_tiles, uidAt(layer, "__tilesetDefUid")).value_or(NumberHint{});
        hint.spelling = fmt::format("t{}", number - 1);
        hint.isLayersOwn = std::ranges::any_of(layers, [&layer](const JsonNode& other) {
            return !isIntGrid(other) && uidAt(other, "__tilesetDefUid") != uidAt(layer, "__tilesetDefUid");
        });
        return hint;
    }
    const int uid = uidAt(layer, "layerDefUid");
    NumberHint hint = find(m_values, uid).value_or(NumberHint{});
    for (const JsonNode& other : layers) {
        if (const auto twin = find(m_values, uidAt(other, "layerDefUid"));
            twin && uidAt(other, "layerDefUid") != uid) {
            hint.isLayersOwn = true;
            hint.ignoresBareRule = hint.ignoresBareRule || (hint.stated && !twin->stated);
        }
    }
    return hint;
}

Properties LdtkDefinitions::propertiesOf(const JsonNode& owner, bool areOurs) const
{
    Properties properties;
    for (const JsonNode& field : owner.itemsOf("fieldInstances")) {
        const auto own = areOurs ? m_fieldNames.find(uidAt(field, "defUid")) : m_fieldNames.end();
        const std::string name = own != m_fieldNames.end() ? own->second : field["__identifier"].text();
        const std::optional<FieldValue> value = valueOfField(field);
        // A flag that was never set still has a value.
        const bool isUnset = own != m_fieldNames.end() && value == FieldValue{false}
                             && field.itemsOf("realEditorValues").empty();
        if (value && !isUnset && (own != m_fieldNames.end() || name != ldtkSpriteField)) {
            properties[name] = *value;
        }
    }
    return properties;
}

std::vector<std::string> ldtkReferencesOf(const JsonNode& entity)
{
    std::vector<std::string> ids;
    for (const JsonNode& field : entity.itemsOf("fieldInstances")) {
        const auto value = field.find("__value");
        if (!value || field["__type"].text().find("EntityRef") == std::string::npos) {
            continue;
        }
        for (const JsonNode& reference : value->isList() ? value->items() : std::vector{*value}) {
            if (reference.isObject()) {
                ids.push_back(reference["entityIid"].text());
            }
        }
    }
    return ids;
}

} // namespace mattock
