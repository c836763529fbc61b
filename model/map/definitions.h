#pragma once

#include "model/collections.h"
#include "model/fields/custom_field.h"
#include "model/map/entity.h"
#include "model/map/scatter_table.h"
#include "model/map/tile_set.h"

namespace mattock {

struct LightType {
    std::string name;
    Glow glow{6};
    /// How often generators place it, against other lights.
    int weight = 0;
    UnknownFields unknown;

    bool operator==(const LightType&) const = default;
};

struct DecorType {
    std::string name;
    /// Hangs on a wall's face instead of standing on the floor.
    bool mounted = false;
    int weight = 0;
    /// What a generated one may say. Decor with texts is a sign.
    std::vector<std::string> texts;
    UnknownFields unknown;

    bool operator==(const DecorType&) const = default;
};

/// What the tiles and entities of a project's maps are. A game derives from it, to add its kinds and to
/// answer for them.
struct Definitions {
    TileSet tiles;
    /// In drawing order. `refreshKinds` adds the designer's.
    std::vector<EntityKind> kinds;
    /// Those that Mattock's own files may give an entity of any of the kinds.
    std::vector<const Field*> commonFields;
    std::vector<LightType> lights;
    std::vector<DecorType> decor;
    std::vector<CustomKind> customKinds;
    std::vector<CustomField> fields;
    std::vector<ScatterTable> scatterTables;

    Definitions();
    virtual ~Definitions() = default;

    bool operator==(const Definitions&) const = default;

    /// Makes `kinds` follow a change to `customKinds`.
    void refreshKinds();
    std::optional<EntityKind> findKind(std::string_view name) const;
    /// Why the designer cannot have a kind of this name, other than that they have one; empty if they can.
    std::string whyNotAKind(std::string_view name) const;

    /// `owner` is the name of a kind, or one of `owners::all`. Null if it has no such field.
    const CustomField* findField(std::string_view name, std::string_view owner) const;
    std::vector<CustomField> fieldsOf(std::string_view owner) const;
    /// Makes each of an owner's values what its field takes it for. See `conformed`.
    void conform(FieldValues& values, std::string_view owner) const;
    /// What `entity` names that is not defined, such as "light 'candle'"; empty if nothing.
    virtual std::string missingFor(const Entity& entity) const;
    /// Why nothing can be drawn at `depth` for an entity that leaves its type to chance; empty if something
    /// can.
    virtual std::string whyNothingIsDrawn(const Entity& /*entity*/, int /*depth*/) const { return {}; }
    /// Whether a player must find it before it is seen.
    virtual bool isHidden(const Entity& /*entity*/) const { return false; }
};

/// "light 'candle'" if `name` is none of the `known`; empty if it is, or is empty.
template <class T>
std::string missingAmong(const std::vector<T>& known, const std::string& noun, const std::string& name)
{
    return name.empty() || findNamed(known, name) != nullptr ? "" : noun + " '" + name + "'";
}

/// A new entity, with the size and facing of its kind, and the light or the mounting of its type.
Entity entityOfType(const EntityKind& kind, std::string type, const Definitions& definitions);

} // namespace mattock
