#pragma once

#include "model/fields/custom_field.h"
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
    std::string nextIid() { return iidOf(std::to_string(++m_iids)); }
    /// One that can be known before its turn.
    std::string iidOf(std::string_view name) const;

private:
    std::string m_seed;
    int m_uids = 0;
    int m_iids = 0;
};

/// `name` in the letters that LDtk allows, and unlike all that are `taken`, to which it is added.
std::string ldtkIdentifier(std::string_view name, std::set<std::string>& taken);
/// Those of an enum's values.
std::vector<std::string> ldtkIdentifiers(const std::vector<std::string>& choices);

/// An identifier has only plain letters, so where it is not the `name`, that is the first line of the
/// documentation. Nothing if there is nothing to say.
std::optional<std::string> ldtkDocOf(const std::string& name, const std::string& identifier,
                                     const std::string& help);
/// The name in such a `doc`. Nothing if a designer has written it, or has changed the identifier since.
std::optional<std::string> nameInLdtkDoc(const std::string& doc, const std::string& identifier);

/// A project's enums. Fields with one name and the same choices share one.
class LdtkEnums {
public:
    struct Entry {
        std::string identifier;
        int uid = 0;
    };

    const Entry& enumFor(const CustomField& field, LdtkIds& ids);
    const JsonList& definitions() const { return m_definitions; }

private:
    std::map<std::pair<std::string, std::vector<std::string>>, Entry> m_entries;
    std::set<std::string> m_identifiers;
    JsonList m_definitions;
};

} // namespace mattock
