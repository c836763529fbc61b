#pragma once

#include "model/exchange/objects/map_objects.h"
#include "model/exchange/reading/glossary.h"

#include <set>

namespace mattock {

/// Says what each type of object stands for, and gathers the kinds that the project lacks. Until it has them,
/// their entities are of unknown kinds.
class ObjectKinds {
public:
    ObjectKinds(const Glossary& glossary, bool areOurs, FoundMap& found);

    /// What a rule, the project or our own file makes of `key`.
    const std::optional<Meaning>& meaningOf(const std::string& key);
    /// The same, noted for the user. Without a meaning it is a new kind, if the format can bring any and the
    /// key `isName`.
    std::optional<Meaning> settle(const std::string& key, bool isName);
    /// The project's own kind that is called `key`, however that is spelled.
    std::optional<EntityKind> ownKindFor(const std::string& key) const;
    /// That, or else a new one. Nothing if the format can bring none.
    std::optional<EntityKind> kindFor(const std::string& key);

    /// Puts what the file declares into the project's terms.
    void finish();

private:
    std::optional<Meaning> find(const std::string& key) const;
    std::optional<Meaning> findInOurs(const std::string& key) const;
    std::optional<EntityKind> ownerFor(const std::string& name);
    std::vector<CustomField> withOwners(const std::vector<CustomField>& declared);

    const Glossary& m_glossary;
    const Content& m_content;
    bool m_areOurs;
    FoundMap& m_found;
    std::map<std::string, std::optional<Meaning>> m_meanings;
    std::set<std::string> m_noted;
    std::vector<CustomKind> m_new;
};

} // namespace mattock
