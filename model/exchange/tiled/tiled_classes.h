#pragma once

#include "model/exchange/tiled/tiled_element.h"
#include "model/exchange/tiled/tiled_type_files.h"

#include <set>

namespace mattock {

/// What a Tiled project's classes and enums mean for one map.
class TiledClasses {
public:
    TiledClasses(TiledTypes types, const TiledElement& map);

    /// Gives the `properties` of the `element` of class `name` their types, such as a choice for an enum's
    /// number, and the defaults that they inherit. `owner` is whose fields they are.
    void complete(const TiledElement& element, const std::string& name, const std::string& owner,
                  Properties& properties);

    /// For a map that Mattock wrote they are only hints, since it says itself what it needs.
    void declare(Declarations& declared) const;
    /// Adds what the properties that have been completed said of their own types.
    void addHints(Declarations& declared) const;

private:
    /// A member that is a class gives a field for each of its own.
    void addFields(const TiledMember& member, int depth, std::vector<CustomField>& fields) const;

    TiledTypes m_types;
    std::string m_mapClass;
    /// By class, without owners.
    std::map<std::string, std::vector<CustomField>> m_fields;
    /// What single properties have said of themselves, by owner and name.
    std::map<std::pair<std::string, std::string>, CustomField> m_hints;
};

} // namespace mattock
