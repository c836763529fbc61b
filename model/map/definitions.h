#pragma once

#include "model/collections.h"
#include "model/fields/custom_field.h"
#include "model/map/entity.h"
#include "model/map/tile_set.h"

namespace mattock {

/// The depths at which something may appear, both ends included.
struct DepthRange {
    int min = 1;
    std::optional<int> max;

    bool operator==(const DepthRange&) const = default;
    bool contains(int depth) const { return depth >= min && depth <= max.value_or(depth); }
};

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
    /// In drawing order.
    std::vector<EntityKind> kinds;
    /// Those that Mattock's own files may give an entity of any of the kinds.
    std::vector<const Field*> commonFields;
    std::vector<LightType> lights;
    std::vector<DecorType> decor;
    std::vector<CustomField> fields;

    Definitions();
    virtual ~Definitions() = default;

    bool operator==(const Definitions&) const = default;

    std::optional<EntityKind> findKind(std::string_view name) const;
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

/// A new entity, with the light or the mounting of its type.
Entity entityOfType(const EntityKind& kind, std::string type, const Definitions& definitions);

} // namespace mattock
