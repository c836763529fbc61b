#include "model/exchange/objects/object_entities.h"

#include "model/exchange/objects/own_entities.h"
#include "model/files/maps/entity_json.h"
#include "model/limits.h"

namespace mattock {

namespace {

/// The properties that set a field of an entity like `model`. Mattock's own files may have `common` ones too.
std::string fieldNamesOf(const Entity& model, std::vector<const Field*> common)
{
    if (model.kind == kinds::joint) {
        return std::string{ownJointProperties};
    }
    std::string names = "type chance chance_from chance_group mattock.id";
    names += standsOnDoor(model.kind) ? " mattock.wide" : "";
    names += model.kind == kinds::decor ? " mattock.facing" : "";
    names += model.kind->hasFacing ? " facing" : "";
    for (const KindField& own : model.kind->fields) {
        if (own.applies(model)) {
            common.push_back(own.field);
        }
    }
    for (const Field* field : common) {
        names += ' ' + field->name.substr(0, field->name.find('.'));
    }
    return names;
}

} // namespace

bool ObjectEntities::namesType(const std::string& word, const std::string& type) const
{
    if (word == type) {
        return true;
    }
    const auto named = meaningOfWord(word, m_glossary.source().content);
    return named && named->entity && named->entity->type == type;
}

/// A rule has the last word on the type. Otherwise a property gives it, or a name that the content knows.
std::string ObjectEntities::typeOf(const MapObject& object, const std::string& key, const Entity& model) const
{
    const std::string given = textOf(object.properties, spellingOf(object.properties, "type", !m_areOurs));
    if (model.kind == kinds::joint && model.type.empty()) {
        return given.empty() && !object.type.empty() ? object.name : given;
    }
    if (m_areOurs && (!given.empty() || object.name.empty())) {
        return given.empty() || !model.type.empty() ? model.type : given;
    }
    const auto named = meaningOfWord(given.empty() ? object.name : given, m_glossary.source().content);
    const bool isRuled = !model.type.empty() && m_glossary.rules().find(key) != nullptr;
    if (!isRuled && named && named->entity && named->entity->kind == model.kind
        && !named->entity->type.empty()) {
        return named->entity->type;
    }
    const bool isOnlyAKind = model.type.empty() || m_glossary.source().content.findKind(dashed(key));
    return isOnlyAKind && !given.empty() ? given : model.type;
}

Entity ObjectEntities::read(const EntityKind& kind, const Properties& properties, int line) const
{
    const MapSource& source = m_glossary.source();
    const std::string names =
        fieldNamesOf({.kind = kind, .type = textOf(properties, "type")},
                     m_areOurs ? source.content.commonFields : std::vector<const Field*>{});
    Entity entity;
    readSuited(source, line, properties, names, !m_areOurs, [&](const Properties& suited) {
        const JsonNode node =
            nested(JsonObject{}.add("kind", kind->name).add("x", 0).add("y", 0), suited, names);
        entity = readEntity(node, Rect::at({}, {2, 2}), source.content);
        // Our own files may be wrong in these ways, for a check to find; in another tool's they mean
        // something else.
        if (const auto radius = node.find("radius"); radius && !m_areOurs) {
            radius->number(1, limits::lightRadius);
        }
        if (const std::string missing = source.content.missingFor(entity);
            !m_areOurs && entity.type.empty() && !missing.empty()) {
            throw Failure{"missing-content", "the content has no " + missing};
        }
    });
    return entity;
}

Entity ObjectEntities::entityOf(const MapObject& object, const std::string& key, const Entity& model)
{
    const MapSource& source = m_glossary.source();
    std::string type = typeOf(object, key, model);
    if (const std::string missing = source.content.missingFor({.kind = model.kind, .type = type});
        !m_areOurs && !missing.empty()) {
        source.warn("kept the property 'type' as a custom field, since the content has no " + missing,
                    object.line);
        type = model.type;
    }
    Properties properties = object.properties;
    FieldValues kept;
    if (const auto given = properties.extract(spellingOf(properties, "type", !m_areOurs));
        given && !fieldText(given.mapped()).empty() && !namesType(fieldText(given.mapped()), type)) {
        kept.emplace(given.key(), given.mapped());
    }
    if (!m_areOurs && !object.name.empty() && object.name != key && !namesType(object.name, type)) {
        kept.emplace("name", object.name);
    }
    const auto number = properties.find(spellingOf(properties, "key", !m_areOurs));
    const bool hasNumber = number != properties.end() && std::holds_alternative<double>(number->second);
    if (number != properties.end() && !hasNumber) {
        kept.insert(properties.extract(number));
    }
    if (const auto facing = !m_areOurs && model.kind->hasFacing ? takeFacing(properties) : std::nullopt) {
        properties["facing"] = std::string{compassNames[*facing]};
    }
    properties["type"] = type;
    Entity entity = m_known[{model.kind, type}].valueFor(
        properties, [&] { return read(model.kind, properties, object.line); });
    entity.values.set(fields::key, (hasNumber ? entity : model)[fields::key]);
    entity.fields.merge(kept);
    return entity;
}

} // namespace mattock
