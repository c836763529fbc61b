#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/objects/memo.h"
#include "model/exchange/reading/glossary.h"

namespace mattock {

/// Makes entities of objects. No property is lost, and none costs its object: one that is no field of that
/// kind of entity, or does not suit it, becomes a custom field.
class ObjectEntities {
public:
    ObjectEntities(const Glossary& glossary, bool areOurs) : m_glossary{glossary}, m_areOurs{areOurs} {}

    /// `model` is what the object's `key` means. The entity has no place yet.
    Entity entityOf(const MapObject& object, const std::string& key, const Entity& model);

private:
    std::string typeOf(const MapObject& object, const std::string& key, const Entity& model) const;
    bool namesType(const std::string& word, const std::string& type) const;
    Entity read(const EntityKind& kind, const Properties& properties, int line) const;

    const Glossary& m_glossary;
    bool m_areOurs;
    std::map<std::pair<EntityKind, std::string>, Memo<Properties, Entity>> m_known;
};

} // namespace mattock
