#pragma once

#include "model/map/definitions.h"
#include "model/map/map.h"

#include <set>

namespace mattock {

/// What a player who has just arrived sees of a map, however well it is lit: a secret door is wall, and
/// neither a hidden trap nor a mark for the editor is there. The map and the definitions must outlive it.
class Concealment {
public:
    /// Without `definitions` it is the designer's view, in which nothing is hidden.
    Concealment(const Map& map, const TileSet& tiles, const Definitions* definitions);

    /// The cells and art to draw. Ask `hides` about its entities.
    const Map& cells() const { return m_secrets.empty() ? m_map : m_walledUp; }
    bool hides(const Entity& entity) const;
    /// Those cells with the entities that show.
    Map visible() const;

private:
    const Map& m_map;
    const Definitions* m_definitions;
    std::set<Point> m_secrets;
    Map m_walledUp;
};

} // namespace mattock
