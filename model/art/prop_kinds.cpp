#include "model/art/prop_kinds.h"

#include "model/art/entity_art.h"

namespace mattock {

std::vector<std::string> ownKindsBesidesProps(const Definitions& definitions, const ThemeSet& themes)
{
    std::vector<std::string> names;
    for (const CustomKind& kind : definitions.customKinds) {
        if (!isProp({.kind = EntityKind{&kind}}, themes)) {
            names.push_back(kind.name);
        }
    }
    return names;
}

} // namespace mattock
