#include "model/exchange/ldtk/ldtk_definitions.h"

#include "model/exchange/ldtk/ldtk_declarations.h"
#include "model/exchange/ldtk/ldtk_ids.h"
#include "model/exchange/ldtk/ldtk_names.h"

#include <fmt/format.h>

#include <limits>

namespace mattock {

namespace {

/// Whether the editor holds no value of its own for a field, and shows its default.
bool isNeverSet(const JsonNode& field)
{
    return std::ranges::none_of(field.itemsOf("realEditorValues"), &JsonNode::isObject);
}

} // namespace

int ldtkUidAt(const JsonNode& node, std::string_view key)
{
    int uid = -1;
    node.read(key, uid, 0, std::numeric_limits<int>::max());
    return uid;
}

LdtkDefinitions::LdtkDefinitions(const JsonNode& project, const Content& content)
    : m_definitions{project.find("defs")}
{
    const std::optional<JsonNode>& definitions = m_definitions;
    if (!definitions) {
        return;
    }
    for (const JsonNode& layer : definitions->itemsOf("layers")) {
        noteValues(layer, content);
    }
    for (const JsonNode& tileset : definitions->itemsOf("tilesets")) {
        noteTiles(tileset, content);
    }
    noteFields(definitions->itemsOf("levelFields"), *definitions);
    for (const JsonNode& entity : definitions->itemsOf("entities")) {
        noteName(entity);
        noteFields(entity.itemsOf("fieldDefs"), *definitions);
    }
}

void LdtkDefinitions::noteValues(const JsonNode& layer, const Content& content)
{
    for (const JsonNode& value : layer.itemsOf("intGridValues")) {
        NumberHint& hint = m_values[{ldtkUidAt(layer, "uid"), ldtkUidAt(value, "value")}];
        value.read("identifier", hint.name);
        hint.stated = meaningOfWord(hint.name, content);
        Color color;
        value.read("color", color);
        std::string layerName;
        layer.read("identifier", layerName);
        hint.newTile = Tile{.name = trimmed(hint.name).empty()
                                        ? fmt::format("{}-{}", dashed(layerName), ldtkUidAt(value, "value"))
                                        : hint.name,
                            .color = color};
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
            NumberHint& hint = m_tiles[{ldtkUidAt(tileset, "uid"), id + 1}];
            hint = hint.stated ? hint : named;
        }
    }
}

void LdtkDefinitions::noteName(const JsonNode& definition)
{
    std::string doc;
    std::string identifier;
    definition.read("doc", doc);
    definition.read("identifier", identifier);
    if (const std::optional<std::string> name = nameInLdtkDoc(doc, identifier)) {
        m_names[ldtkUidAt(definition, "uid")] = *name;
    }
}

void LdtkDefinitions::noteFields(const std::vector<JsonNode>& fields, const JsonNode& definitions)
{
    for (const JsonNode& node : fields) {
        noteName(node);
        const CustomField field = fieldInLdtk(node, definitions);
        // A flag that was never set still has a value.
        m_defaults[ldtkUidAt(node, "uid")] =
            field.type == FieldType::Flag && !field.hasDefault() ? FieldValue{false} : field.defaultValue;
    }
}

void LdtkDefinitions::declare(int pixelsToACell, Declarations& declared) const
{
    if (m_definitions) {
        declareLdtkDefinitions(*m_definitions, pixelsToACell, declared);
    }
}

std::string LdtkDefinitions::typeOf(const JsonNode& entity, bool areOurs) const
{
    const auto own = areOurs ? m_names.find(ldtkUidAt(entity, "defUid")) : m_names.end();
    return own != m_names.end() ? own->second : entity["__identifier"].text();
}

NumberHint LdtkDefinitions::hintFor(const JsonNode& layer, std::uint32_t number,
                                    const std::vector<JsonNode>& layers) const
{
    const auto find = [number](const Hints& hints, int uid) {
        const auto found = hints.find({uid, number});
        return found == hints.end() ? std::nullopt : std::optional{found->second};
    };
    if (!isIntGrid(layer)) {
        NumberHint hint = find(m_tiles, ldtkUidAt(layer, "__tilesetDefUid")).value_or(NumberHint{});
        hint.spelling = fmt::format("t{}", number - 1);
        hint.isLayersOwn = std::ranges::any_of(layers, [&layer](const JsonNode& other) {
            return !isIntGrid(other)
                   && ldtkUidAt(other, "__tilesetDefUid") != ldtkUidAt(layer, "__tilesetDefUid");
        });
        return hint;
    }
    const int uid = ldtkUidAt(layer, "layerDefUid");
    NumberHint hint = find(m_values, uid).value_or(NumberHint{});
    for (const JsonNode& other : layers) {
        if (const auto twin = find(m_values, ldtkUidAt(other, "layerDefUid"));
            twin && ldtkUidAt(other, "layerDefUid") != uid) {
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
        const int uid = ldtkUidAt(field, "defUid");
        const auto own = areOurs ? m_names.find(uid) : m_names.end();
        const std::string name = own != m_names.end() ? own->second : field["__identifier"].text();
        const auto given = field.find("__value");
        if (!given || (own == m_names.end() && name == ldtkSpriteField)) {
            continue;
        }
        const FieldValue value = valueInLdtk(*given, field["__type"].text());
        const auto usual = areOurs ? m_defaults.find(uid) : m_defaults.end();
        const bool isDefault =
            usual != m_defaults.end() && fieldText(usual->second) == fieldText(value) && isNeverSet(field);
        if (value != noValue() && !isDefault) {
            properties.try_emplace(name, value);
        }
    }
    unwrapJson(properties);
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
