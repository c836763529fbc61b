#pragma once

#include "model/level/entity.h"

#include <map>

namespace mattock {

enum class ThingState {
    Plain,
    /// A trap or secret door that has not been found.
    Hidden,
    /// An open chest, a pulled lever, a pressed plate.
    Spent,
};

/// An entity in a run that is not a creature.
struct Thing : Entity {
    ThingState state = ThingState::Plain;
};

/// The things of a run, by cell. No operation but `ofKind` costs more on a larger map. A pointer to
/// a thing is good until that thing is removed.
class Things {
public:
    void add(Thing thing);
    Thing remove(const Thing& thing);
    void setState(const Thing& thing, ThingState state);

    /// The first one there, or null.
    const Thing* find(Point cell, EntityKind kind) const;
    /// In reading order.
    std::vector<const Thing*> within(Rect area) const;
    std::vector<const Thing*> ofKind(EntityKind kind) const;
    /// Changes whenever they do.
    std::uint64_t digest() const { return m_digest; }

private:
    using ByCell = std::multimap<Point, Thing>;

    ByCell::iterator placeOf(const Thing& thing);

    ByCell m_things;
    std::uint64_t m_digest = 0;
};

} // namespace mattock
