#include "model/exchange/objects/object_references.h"

#include "model/exchange/objects/own_entities.h"
#include "model/project/numbering.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// The custom fields of a holder, and whose they are.
std::pair<FieldValues*, std::string_view> valuesHeldBy(Level& level, ObjectReferences::Holder holder,
                                                       std::size_t index)
{
    switch (holder) {
    case ObjectReferences::Holder::Room: return {&level.rooms[index].fields, owners::piece};
    case ObjectReferences::Holder::Region: return {&level.map.regions[index].fields, owners::region};
    case ObjectReferences::Holder::Entity:
        return {&level.map.entities[index].fields, level.map.entities[index].kind->name};
    case ObjectReferences::Holder::Map: break;
    }
    return {&level.map.fields, owners::piece};
}

} // namespace

void ObjectReferences::want(const Properties& properties)
{
    forEachAmong<EntityRef>(properties,
                            [this](const EntityRef& reference) { m_wanted.insert(reference.id); });
}

void ObjectReferences::addHolder(Holder holder, std::size_t index, const Properties& properties)
{
    for (const auto& [name, value] : properties) {
        if (isStructured(value)) {
            m_held.push_back({holder, index, fieldNameOf(name), value});
        }
    }
}

void ObjectReferences::addEntity(const MapObject& object, std::size_t index)
{
    addHolder(Holder::Entity, index, object.properties);
    m_entities.emplace_back(object.id, index);
}

void ObjectReferences::addShape(const MapObject& shape)
{
    m_targets[shape.id] = valueOfShape(shape);
}

void ObjectReferences::nameEntities(const MapSource& source, bool areOurs, FoundMap& found)
{
    std::vector<Entity>& entities = found.level.map.entities;
    std::map<std::string, int> bearers;
    for (const Entity& entity : entities) {
        if (!entity.id.empty()) {
            ++bearers[entity.id];
        }
    }
    Numbering numbering;
    const auto freeId = [&](const std::string& stem) {
        return numbering.freeName(
            stem, [&bearers](const std::string& id) { return !bearers.emplace(id, 1).second; });
    };
    std::set<std::string> met;
    for (const auto& [fileId, index] : m_entities) {
        Entity& entity = entities[index];
        const bool isShared = !entity.id.empty() && bearers.at(entity.id) > 1;
        // In another tool's file, a name that many objects have says what they are, and not which.
        if (isShared && !areOurs && entity.fields.try_emplace("name", entity.id).second) {
            entity.id.clear();
        } else if (isShared && !met.insert(entity.id).second) {
            const std::string former = std::exchange(entity.id, freeId(entity.id));
            source.warn(fmt::format("the {} at cell {},{} is now '{}', since another entity is '{}'",
                                    entity.kind->name, entity.at.x, entity.at.y, entity.id, former),
                        0, found.name);
        }
        if (m_wanted.contains(fileId)) {
            const std::string name = textOf(entity.fields, "name");
            entity.id =
                entity.id.empty() ? freeId(name.empty() ? dashed(entity.kind->name) : name) : entity.id;
            m_targets.try_emplace(fileId, EntityRef{entity.id});
        }
    }
}

FieldValue ObjectReferences::resolved(FieldValue value, std::vector<std::string>& lost) const
{
    if (const auto* reference = std::get_if<EntityRef>(&value)) {
        if (const auto target = m_targets.find(reference->id); target != m_targets.end()) {
            return target->second;
        }
        lost.push_back(reference->id);
    } else if (auto* list = std::get_if<FieldList>(&value)) {
        for (FieldItem& item : *list) {
            item.value = resolved(std::move(item.value), lost);
        }
    }
    return value;
}

void ObjectReferences::resolve(const MapSource& source, bool areOurs, FoundMap& found)
{
    nameEntities(source, areOurs, found);
    for (const Held& held : m_held) {
        const auto [values, owner] = valuesHeldBy(found.level, held.holder, held.index);
        // It is absent where the property was one of Mattock's own, such as a room's tags.
        if (const auto value = values->find(held.field); value != values->end()) {
            std::vector<std::string> lost;
            value->second = resolved(held.value, lost);
            source.content.conform(*values, owner);
            if (!lost.empty()) {
                source.warn(
                    fmt::format("the {} field '{}' refers to the object {}, which is no entity of this map",
                                owner, held.field, listed(lost)),
                    0, found.name);
            }
        }
    }
}

} // namespace mattock
