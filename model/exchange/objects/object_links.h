#pragma once

#include "model/exchange/objects/map_objects.h"

#include <set>

namespace mattock {

/// Other editors tie a lever to its gate by a reference from one to the other, or by a name in the `key` of
/// both. This gives each such group a number of its own.
class ObjectLinks {
public:
    /// `entity` is the place among the map's entities of what `object` has become.
    void add(const MapObject& object, std::size_t entity, const std::optional<FieldValue>& key);
    void number(const MapSource& source, FoundMap& found) const;

private:
    struct Member {
        std::size_t entity = 0;
        bool hasNumber = false;
        std::string keyName;
        std::vector<std::string> references;
    };

    /// For each member, those that it is tied to.
    std::vector<std::set<int>> ties(const std::vector<Entity>& entities) const;

    std::vector<Member> m_members;
    std::map<std::string, int> m_memberById;
};

} // namespace mattock
