#pragma once

#include "model/formats/maps/glossary.h"
#include "model/formats/maps/map_objects.h"
#include "model/formats/maps/memo.h"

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
