#include "model/exchange/objects/properties.h"

#include "model/collections.h"
#include "model/exchange/objects/definitions_text.h"
#include "model/exchange/writing/art_layers.h"
#include "model/exchange/writing/writers.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_art_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/files/maps/map_json.h"
#include "model/files/maps/pass_list_json.h"
#include "model/files/maps/piece_file.h"
#include "model/limits.h"
#include "model/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

constexpr std::string_view fieldPrefix = "field.";
constexpr std::string_view mapNames =
    "mattock name depth theme ambient tiles generator generator_version seed "
    "parameters kind tags weight min_depth max_depth orientations mattock.links mattock.no_scatter "
    "mattock.definitions mattock.joints mattock.art mattock.art_theme mattock.written mattock.passes";
/// Goes before those of our names that version 1.0.0 left free for custom fields.
constexpr std::string_view ownPrefix = "mattock.";

constexpr std::string_view jsonPrefix = "mattock.json.";

bool isAmong(std::string_view name, std::string_view names)
{
    for (std::size_t first = 0; first < names.size();) {
        const std::size_t end = std::min(names.find(' ', first), names.size());
        if (names.substr(first, end - first) == name) {
            return true;
        }
        first = end + 1;
    }
    return false;
}

std::string ourSpellingOf(std::string_view name)
{
    std::string plain = dashed(name);
    std::ranges::replace(plain, '-', '_');
    return plain == "colour" ? "color" : plain;
}

std::string propertyNameOf(const std::string& field, std::string_view ownNames)
{
    return isAmong(field, ownNames) || field.starts_with(fieldPrefix) ? std::string{fieldPrefix} + field
                                                                      : field;
}

JsonText ownJsonOf(const std::string& name, const FieldValue& value)
{
    if (isStructured(value)
        || !isAmong(name, "tags variant parameters orientations tiles outcomes mattock.inside mattock.links "
                          "mattock.no_scatter mattock.definitions mattock.variant mattock.joints mattock.art "
                          "mattock.passes")) {
        return jsonOf(value);
    }
    const std::string text = fieldText(value);
    if (name != "tags" || text.starts_with('[')) {
        return JsonText::raw(JsonNode::parse(text, name).dump());
    }
    JsonList tags;
    for (const std::string_view tag : split(text, ',')) {
        if (!trimmed(tag).empty()) {
            tags.add(trimmed(tag));
        }
    }
    return tags.line();
}

Piece pieceIn(const JsonNode& node)
{
    Piece piece = readPieceSettings(node);
    Orientations allowed;
    for (const JsonNode& code : node.itemsOf("orientations")) {
        allowed.set(code.number(0, Orientation::count - 1));
    }
    piece.orientations = allowed.any() ? allowed : piece.orientations;
    return piece;
}

void readOwnProperties(const JsonNode& node, FoundMap& found)
{
    Level& level = found.level;
    for (const JsonNode& entry : node.itemsOf("tiles")) {
        found.legend.push_back(level.tileSet.define(readMapTile(entry)));
    }
    if (const auto definitions = node.find("definitions"); definitions && found.declared) {
        readDefinitions(*definitions, *found.declared);
    }
    node.read("name", found.name);
    node.read("depth", level.depth, 1, limits::depth);
    node.read("theme", level.theme);
    node.read("ambient", level.ambient);
    if (const auto generator = node.find("generator")) {
        level.origin = Origin{generator->name(), node["generator_version"].number(1, limits::statistic),
                              node["seed"].seed(), readParameters(node), readPasses(node)};
    }
    if (node.find("links") || node.find("joints")) {
        found.links = node;
    }
    if (node.find("kind")) {
        found.piece = pieceIn(node);
    }
}

} // namespace

PropertyFields propertyFieldsOf(const Definitions& definitions, std::string_view owner,
                                std::string_view ownNames)
{
    return transformed(definitions.fieldsOf(owner), [ownNames](const CustomField& field) {
        return PropertyField{propertyNameOf(field.name, ownNames), field};
    });
}

PropertyFields mapFieldsOf(const Definitions& definitions)
{
    return propertyFieldsOf(definitions, owners::piece, mapNames);
}

std::string fieldNameOf(const std::string& property)
{
    return property.substr(property.starts_with(fieldPrefix) ? fieldPrefix.size() : 0);
}

const Definitions* declaredBy(const MapExport& job)
{
    return job.definitions != nullptr && hasOwnGame(*job.definitions) ? job.definitions : nullptr;
}

bool isStructured(const FieldValue& value)
{
    return std::holds_alternative<Point>(value) || std::holds_alternative<EntityRef>(value)
           || std::holds_alternative<FieldList>(value);
}

std::pair<std::string, FieldValue> wrappedInJson(const std::string& name, const FieldValue& value)
{
    return {std::string{jsonPrefix} + name, jsonOf(value).text()};
}

void unwrapJson(Properties& properties)
{
    Properties unwrapped;
    auto next = properties.lower_bound(jsonPrefix);
    for (; next != properties.end() && next->first.starts_with(jsonPrefix); next = properties.erase(next)) {
        const std::string name = next->first.substr(jsonPrefix.size());
        try {
            unwrapped[name] = readPlainValue(JsonNode::parse(fieldText(next->second), name));
        } catch (const Failure&) {
            // A slip in editing it must not cost the text.
            unwrapped[name] = next->second;
        }
    }
    properties.merge(unwrapped);
}

FieldValue propertyOf(const JsonNode& value)
{
    if (value.isFlag()) {
        return value.flag();
    }
    if (value.isNumber()) {
        return value.real();
    }
    return value.isText() ? value.text() : value.dump();
}

Properties flattened(const JsonText& object, const FieldValues& fields, std::string_view ownNames)
{
    Properties properties;
    for (const auto& [name, value] : JsonNode::parse(object.text(), {}).members()) {
        const bool isNull = !value.isText() && !value.isNumber() && value.dump() == "null";
        if (const std::string own = isAmong(name, ownNames) ? name : std::string{ownPrefix} + name;
            isAmong(own, ownNames) && !isNull) {
            properties[own] = isAmong(name, "color ambient") ? FieldValue{value.color()} : propertyOf(value);
        }
    }
    for (const auto& [name, value] : fields) {
        properties[propertyNameOf(name, ownNames)] = value;
    }
    return properties;
}

JsonNode nested(JsonObject object, const Properties& properties, std::string_view ownNames)
{
    JsonObject fields;
    for (const auto& [name, value] : properties) {
        if (isAmong(name, ownNames)) {
            object.add(name.substr(name.starts_with(ownPrefix) ? ownPrefix.size() : 0),
                       ownJsonOf(name, value));
        } else {
            fields.add(fieldNameOf(name), jsonOf(value));
        }
    }
    return JsonNode::parse(object.add("fields", fields.line()).line().text(), {});
}

std::string spellingOf(const Properties& properties, std::string_view name, bool anyCase)
{
    if (anyCase && !properties.contains(name)) {
        for (const auto& [other, value] : properties) {
            if (ourSpellingOf(other) == name) {
                return other;
            }
        }
    }
    return std::string{name};
}

void readSuited(const MapSource& source, int line, const Properties& properties, std::string_view ownNames,
                bool anyCase, const std::function<void(const Properties&)>& read)
{
    Properties suited;
    // Each of our names, with the file's spelling of it.
    std::map<std::string, std::string> own;
    for (const auto& [name, value] : properties) {
        const std::string ours = anyCase ? ourSpellingOf(name) : name;
        const bool isOwn = isAmong(ours, ownNames) && spellingOf(properties, ours, anyCase) == name;
        suited[isOwn ? ours : name] = value;
        if (isOwn) {
            own[ours] = name;
        }
    }
    try {
        read(suited);
    } catch (const Failure&) {
        std::erase_if(
            suited, [&own](const auto& entry) { return own.contains(entry.first) && entry.first != "type"; });
        for (const auto& [ours, theirs] : own) {
            suited[ours] = properties.at(theirs);
            try {
                read(suited);
            } catch (const Failure& failure) {
                suited.erase(ours);
                suited[std::string{fieldPrefix} + theirs] = properties.at(theirs);
                source.warn(fmt::format("kept the property '{}' as a custom field, since {}", theirs,
                                        failure.problem().message),
                            line);
            }
        }
        read(suited);
    }
}

std::string textOf(const Properties& properties, std::string_view name)
{
    const auto found = properties.find(name);
    const auto* text = found == properties.end() ? nullptr : std::get_if<std::string>(&found->second);
    return text != nullptr ? *text : std::string{};
}

Properties propertiesOf(const MapExport& job)
{
    const Level& level = job.level;
    JsonObject object;
    object.add("mattock", formatVersion)
        .add("depth", level.depth)
        .add("theme", job.themes.main().name)
        .add("ambient", level.ambient)
        .add("tiles", writeMapTiles(level.tileSet))
        .addIf(!level.links.empty(), "links", writeLinks(level.links).line());
    if (const auto& origin = level.origin) {
        object.add("generator", origin->generator)
            .add("generator_version", origin->version)
            .add("seed", origin->seed.text())
            .add("parameters", writeValues(origin->parameters).line())
            .addIf(!origin->passes.empty(), "passes", writePasses(origin->passes).line());
    }
    if (const Definitions* definitions = declaredBy(job)) {
        object.add("definitions", writeDefinitions(*definitions))
            .addIf(!level.joints.empty(), "joints", writeJoints(level.joints).line());
    }
    if (job.piece != nullptr) {
        writePieceSettings(object, *job.piece);
    }
    writeMapArt(object, artBesideLayersOf(job));
    return flattened(object.line(), level.map.fields, mapNames);
}

bool isOurs(const Properties& properties)
{
    return properties.contains("mattock");
}

void readProperties(const Properties& properties, const MapSource& source, FoundMap& found)
{
    found.level.tileSet = source.content.tiles;
    found.properties = properties;
    if (found.declared) {
        found.declared->areOurs = isOurs(properties);
    }
    if (isOurs(properties)) {
        checkFormatVersion(parseInt(fieldText(properties.at("mattock"))).value_or(formatVersion),
                           source.file);
    }
    try {
        // Someone else's `depth` or `kind` need not mean what ours does.
        const JsonNode node = nested({}, properties, isOurs(properties) ? mapNames : "");
        readOwnProperties(node, found);
        for (Tile& tile : found.level.tileSet.definitions()) {
            source.content.conform(tile.fields, owners::tile);
        }
        found.level.map.fields = readFieldValues(node, source.content, owners::piece);
    } catch (const Failure& failure) {
        source.fail(std::string{"among the map's properties, "} + failure.what());
    }
}

} // namespace mattock
