#include "model/exchange/objects/object_kinds.h"

#include "model/game/content/game_presence.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// Whether another tool's field is read as something that entities of `kind` have anyway.
bool isBuiltInto(const EntityKind& kind, const std::string& field)
{
    const std::string name = dashed(field);
    if (isFreeForm(kind) || name == "facing") {
        return kind->hasFacing && name == "facing";
    }
    return contains(words("type chance chance-from chance-group colour"), name)
           || std::ranges::any_of(kind->fields,
                                  [&name](const KindField& own) { return dashed(own.field->name) == name; });
}

} // namespace

ObjectKinds::ObjectKinds(const Glossary& glossary, bool areOurs, FoundMap& found)
    : m_glossary{glossary}, m_content{glossary.source().content}, m_areOurs{areOurs}, m_found{found}
{
}

std::optional<EntityKind> ObjectKinds::ownKindFor(const std::string& key) const
{
    const std::string name = allowedKindName(key, m_content);
    if (std::optional<EntityKind> exact = m_content.findKind(name)) {
        return exact;
    }
    const auto near = std::ranges::find(m_content.customKinds, dashed(name),
                                        [](const CustomKind& kind) { return dashed(kind.name); });
    return near != m_content.customKinds.end() ? m_content.findKind(near->name) : std::nullopt;
}

std::optional<Meaning> ObjectKinds::findInOurs(const std::string& key) const
{
    const auto hasType = [&key](const CustomKind& kind) { return objectTypeOf(kind) == key; };
    const auto own = std::ranges::find_if(m_content.customKinds, hasType);
    std::optional<EntityKind> kind =
        m_content.findKind(own != m_content.customKinds.end() ? own->name : lowered(key));
    if (m_found.declared && own == m_content.customKinds.end()) {
        const std::vector<CustomKind>& declared = m_found.declared->kinds;
        if (const auto lacking = std::ranges::find_if(declared, hasType); lacking != declared.end()) {
            kind = EntityKind::unknown(allowedKindName(lacking->name, m_content));
        }
    }
    return kind ? std::optional{Meaning::of(*kind)} : std::nullopt;
}

std::optional<Meaning> ObjectKinds::find(const std::string& key) const
{
    if (const Meaning* given = m_glossary.rules().find(key)) {
        return *given;
    }
    if (std::optional<Meaning> ours = m_areOurs ? findInOurs(key) : std::nullopt) {
        return ours;
    }
    // A `Door` is still painted once an earlier import has made a kind for its values.
    if (const std::optional<TileId> tile = m_content.tiles.find(dashed(key));
        tile && m_found.declared && !m_content.tiles.find(key)) {
        return Meaning{*tile};
    }
    static const Definitions everyGame;
    std::optional<Meaning> usual = meaningOfWord(key, m_content);
    // Without the built-in game, an `Enemy` or a `Chest` is the designer's own.
    const bool isOfAbsentGame = usual && usual->entity && !usual->entity->kind->isCustom && m_found.declared
                                && !usesBuiltInGame(m_content)
                                && !everyGame.findKind(usual->entity->kind->name);
    if (usual && !isOfAbsentGame) {
        return usual;
    }
    const std::optional<EntityKind> own = ownKindFor(key);
    return own ? std::optional{Meaning::of(*own)} : std::nullopt;
}

const std::optional<Meaning>& ObjectKinds::meaningOf(const std::string& key)
{
    const auto [known, isNew] = m_meanings.try_emplace(key);
    if (isNew && !key.empty()) {
        known->second = find(key);
    }
    return known->second;
}

std::optional<EntityKind> ObjectKinds::kindFor(const std::string& key)
{
    const std::string name = allowedKindName(key, m_content);
    if (findNamed(m_new, name) == nullptr) {
        if (std::optional<EntityKind> own = ownKindFor(key); own || !m_found.declared) {
            return own;
        }
        const CustomKind* declared = findNamed(m_found.declared->kinds, key);
        declared = declared != nullptr ? declared : findNamed(m_found.declared->kindHints, key);
        m_new.push_back(declared != nullptr ? *declared : foreignKind(key));
        m_new.back().name = name;
    }
    return EntityKind::unknown(name);
}

std::optional<Meaning> ObjectKinds::settle(const std::string& key, bool isName)
{
    std::optional<Meaning> meaning = meaningOf(key);
    if (const std::optional<EntityKind> kind = !meaning && isName ? kindFor(key) : std::nullopt) {
        meaning = Meaning::of(*kind);
    }
    if (!key.empty() && m_noted.insert(key).second) {
        const Sighting value{key, fmt::format("object '{}'", key)};
        if (meaning && meaning->entity && meaning->entity->kind->isUnknown) {
            m_glossary.noteNew(value, "kind");
        } else {
            m_glossary.note(value, meaning);
        }
    }
    return meaning;
}

std::optional<EntityKind> ObjectKinds::ownerFor(const std::string& name)
{
    const std::optional<Meaning>& meaning = meaningOf(name);
    if (meaning && meaning->entity) {
        return meaning->entity->kind;
    }
    const std::string own = allowedKindName(name, m_content);
    return findNamed(m_new, own) != nullptr ? EntityKind::unknown(own) : ownKindFor(name);
}

std::vector<CustomField> ObjectKinds::withOwners(const std::vector<CustomField>& declared)
{
    std::vector<CustomField> kept;
    for (CustomField field : declared) {
        for (const std::string& name : std::exchange(field.owners, {})) {
            if (contains(owners::all, name) || lowered(name) == owners::region) {
                field.owners.push_back(lowered(name));
            } else if (const auto kind = ownerFor(name);
                       kind && (m_areOurs || !isBuiltInto(*kind, field.name))) {
                field.owners.push_back((*kind)->name);
                // Many classes may stand for one of Mattock's kinds, each with a default of its own.
                field.defaultValue = m_areOurs || isFreeForm(*kind) ? field.defaultValue : noValue();
            }
        }
        if (!field.owners.empty()) {
            kept.push_back(std::move(field));
        }
    }
    return kept;
}

void ObjectKinds::finish()
{
    if (!m_found.declared) {
        return;
    }
    Declarations& declared = *m_found.declared;
    for (CustomKind kind : declared.kinds) {
        const std::optional<Meaning>& meaning = meaningOf(m_areOurs ? objectTypeOf(kind) : kind.name);
        const bool isOtherThing = isAreaType(kind.name) || m_found.level.tileSet.find(kind.name);
        const bool isNew = meaning ? meaning->entity && meaning->entity->kind->isUnknown : !isOtherThing;
        kind.name = allowedKindName(kind.name, m_content);
        if (isNew && findNamed(m_new, kind.name) == nullptr) {
            m_new.push_back(std::move(kind));
        }
    }
    declared.fields = withOwners(declared.fields);
    declared.fieldHints = withOwners(declared.fieldHints);
    declared.kinds = std::move(m_new);
    declared.kindHints.clear();
}

} // namespace mattock
