#pragma once

#include "model/exchange/ldtk/ldtk_names.h"
#include "model/exchange/objects/properties.h"
#include "model/files/json/json_writer.h"

#include <set>

namespace mattock {

/// Hands out what LDtk wants to be unique within a project.
class LdtkIds {
public:
    /// Projects with the same `seed` get the same ids.
    explicit LdtkIds(std::string_view seed);

    int nextUid() { return ++m_uids; }
    /// A UUID.
    std::string nextIid();

private:
    std::string m_seed;
    int m_uids = 0;
    int m_iids = 0;
};

/// `name` in the letters that LDtk allows, and unlike all that are `taken`, to which it is added.
std::string ldtkIdentifier(std::string_view name, std::set<std::string>& taken);

/// The fields of one kind of entity, or of the level. LDtk declares them first, and lists them all each time.
class LdtkFields {
public:
    /// Declares those of `properties` that are new.
    void declare(const Properties& properties, LdtkIds& ids);
    JsonList definitions() const;
    JsonList instances(const Properties& properties) const;

private:
    struct Declaration {
        int uid = 0;
        std::string identifier;
        /// False once it has held a fraction.
        bool isWhole = true;
    };
    /// A property's name, and the index of its value's type.
    using Key = std::pair<std::string, std::size_t>;

    std::map<Key, Declaration> m_fields;
    std::set<std::string> m_identifiers{std::string{ldtkSpriteField}};
};

} // namespace mattock
