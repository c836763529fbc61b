#pragma once

#include "model/content/game_kinds.h"
#include "model/play/inventory.h"
#include "model/sight/light.h"

#include <map>
#include <set>

namespace mattock {

enum class ThingState {
    Plain,
    /// A trap or secret door that has not been found.
    Hidden,
    /// An open chest, a pulled lever, a pressed plate.
    Spent,
};
inline constexpr EnumNames<ThingState, 3> thingStateNames{{"plain", "hidden", "spent"}};

/// An entity in a run that is not a creature.
struct Thing : Entity {
    ThingState state = ThingState::Plain;

    bool spent() const { return state == ThingState::Spent; }
    /// What an item would be in the bag.
    Stack stack() const { return {type, values[fields::count], values[fields::level]}; }
};

/// The things of a run, by cell. What an operation costs follows what it finds, and not the size of the map.
/// Lists come in reading order. A pointer to a thing is good until that thing is removed.
class Things {
public:
    void add(Thing thing);
    Thing remove(const Thing& thing);
    void setState(const Thing& thing, ThingState state);

    /// The first one there, or null.
    const Thing* find(Point cell, const EntityKind& kind) const;
    /// The same, unless it is spent.
    const Thing* findUnspent(Point cell, const EntityKind& kind) const;
    std::vector<const Thing*> at(Point cell) const { return within(Rect::at(cell)); }
    std::vector<const Thing*> at(Point cell, const EntityKind& kind) const;
    std::vector<const Thing*> within(Rect area) const;
    std::vector<const Thing*> ofKind(const EntityKind& kind) const;
    /// The lights that could reach `area`.
    std::vector<Light> lightsOn(Rect area) const;
    /// Changes whenever they do.
    std::uint64_t digest() const { return m_digest; }

private:
    using ByCell = std::multimap<Point, Thing>;

    ByCell::iterator placeOf(const Thing& thing);

    ByCell m_things;
    std::map<EntityKind, std::set<Point>> m_cellsByKind;
    /// No light has a greater radius.
    int m_widestLight = 0;
    std::uint64_t m_digest = 0;
};

} // namespace mattock
