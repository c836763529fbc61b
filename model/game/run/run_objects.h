#pragma once

#include "model/game/content/game_kinds.h"
#include "model/game/run/inventory.h"
#include "model/sight/light.h"

#include <map>
#include <set>

namespace mattock {

enum class ObjectState {
    Plain,
    /// A trap or secret door that has not been found.
    Hidden,
    /// An open chest, a pulled lever, a pressed plate.
    Spent,
};
inline constexpr EnumNames<ObjectState, 3> objectStateNames{{"plain", "hidden", "spent"}};

/// An entity in a run that is not a creature.
struct RunObject : Entity {
    ObjectState state = ObjectState::Plain;

    bool spent() const { return state == ObjectState::Spent; }
    /// What an item would be in the bag.
    Stack stack() const { return {type, values[fields::count], values[fields::level]}; }
};

/// The objects of a run, by cell. What an operation costs follows what it finds, and not the size of the map.
/// Lists come in reading order. A pointer to an object is good until that object is removed.
class RunObjects {
public:
    void add(RunObject object);
    RunObject remove(const RunObject& object);
    void setState(const RunObject& object, ObjectState state);

    /// The first one there, or null.
    const RunObject* find(Point cell, const EntityKind& kind) const;
    /// The same, unless it is spent.
    const RunObject* findUnspent(Point cell, const EntityKind& kind) const;
    std::vector<const RunObject*> at(Point cell) const { return within(Rect::at(cell)); }
    std::vector<const RunObject*> at(Point cell, const EntityKind& kind) const;
    /// Those whose top left cell lies in `area`.
    std::vector<const RunObject*> within(Rect area) const;
    /// Those that have any cell in `area`.
    std::vector<const RunObject*> overlapping(Rect area) const;
    /// One that covers the cell, or null.
    const RunObject* solidAt(Point cell) const;
    std::vector<const RunObject*> ofKind(const EntityKind& kind) const;
    /// Those that give light and are near enough that it might reach `area`.
    std::vector<const RunObject*> shiningNear(Rect area) const;
    /// Of the designer's own kinds.
    std::vector<const RunObject*> ofOwnKinds() const;
    /// Changes whenever they do.
    std::uint64_t digest() const { return m_digest; }

private:
    using ByCell = std::multimap<Point, RunObject>;

    ByCell::iterator placeOf(const RunObject& object);

    ByCell m_objects;
    std::map<EntityKind, std::set<Point>> m_cellsByKind;
    /// No light reaches further from the top left cell of its object.
    int m_widestLight = 0;
    /// No object is wider or higher.
    Size m_largest{1, 1};
    std::uint64_t m_digest = 0;
};

} // namespace mattock
