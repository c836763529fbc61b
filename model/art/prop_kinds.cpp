#include "model/art/prop_kinds.h"

#include "model/art/entity_art.h"

namespace mattock {

std::vector<std::string> ownKindsBesidesProps(const Definitions& definitions, const ThemeSet& themes)
{
    std::vector<std::string> names;
    for (const EntityKind& kind : definitions.kinds) {
        if (kind->isCustom && !isProp({.kind = kind}, themes)) {
            names.push_back(kind->name);
        }
    }
    return names;
}

} // namespace mattock
