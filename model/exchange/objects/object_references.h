#pragma once

#include "model/exchange/objects/map_objects.h"

#include <set>

namespace mattock {

/// In an editor, a property refers to an object by the number that the file gives it, and that object may
/// come later. Once all are placed, this makes each such property a point, a route, or the id of an entity.
class ObjectReferences {
public:
    enum class Holder { Map, Room, Region, Entity };

    /// Notes which objects the properties refer to.
    void want(const Properties& properties);
    bool isWanted(const MapObject& object) const { return m_wanted.contains(object.id); }

    /// `index` is the place of what has these properties among the level's rooms, regions or entities.
    void addHolder(Holder holder, std::size_t index, const Properties& properties);
    void addEntity(const MapObject& object, std::size_t index);
    /// A reference to `shape` stands for its point or its route.
    void addShape(const MapObject& shape);

    void resolve(const MapSource& source, bool areOurs, FoundMap& found);

private:
    struct Held {
        Holder holder = Holder::Map;
        std::size_t index = 0;
        std::string field;
        FieldValue value;
    };

    /// Gives each entity that is referred to an id, and makes sure that no two have the same.
    void nameEntities(const MapSource& source, bool areOurs, FoundMap& found);
    FieldValue resolved(FieldValue value, std::vector<std::string>& lost) const;

    std::set<std::string> m_wanted;
    std::vector<Held> m_held;
    std::vector<std::pair<std::string, std::size_t>> m_entities;
    /// By the file's id.
    FieldValues m_targets;
};

} // namespace mattock
