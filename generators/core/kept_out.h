#pragma once

#include "model/map/level.h"

namespace mattock {

/// Where each sort of thing may not be scattered. A pass draws as if there were no such place, and then takes
/// back what has landed in one, so keeping something out of one place moves nothing in another.
class KeptOut {
public:
    KeptOut() = default;
    explicit KeptOut(Size size) : m_size{size} {}

    void add(Scattered sort, Rect cells);
    /// Nothing else may lie on or in an entity of the designer's own kinds.
    void makeWayFor(const Entity& own);

    /// Whether an entity of the designer's own kinds covers any of the cells.
    bool isCovered(Rect cells) const;
    bool bars(Scattered sort, Rect cells) const;
    /// What hangs on a wall is also kept from above such floor.
    bool bars(Scattered sort, const Entity& entity) const;
    /// Removes those from the index `first` on that it bars.
    void takeBack(Scattered sort, std::vector<Entity>& entities, int first) const;

private:
    const Mask& maskOf(Scattered sort) const { return m_masks.at(static_cast<std::size_t>(sort)); }

    Size m_size;
    /// Each is empty until it has a cell, so that most levels pay nothing.
    std::array<Mask, scatteredNames.names.size()> m_masks;
    Mask m_covered;
};

} // namespace mattock
