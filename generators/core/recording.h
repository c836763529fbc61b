#pragma once

#include "model/map/map.h"

namespace mattock {

/// The steps by which a level was made. Each holds only what changed, both before and after, so it plays in
/// either direction.
class Recording {
public:
    /// Nothing outside `changed` may differ from the step before, apart from entities added at the end.
    void add(std::string caption, const Map& map, Rect changed);

    int length() const { return static_cast<int>(m_steps.size()); }
    const std::string& caption(int step) const { return m_steps[step].caption; }
    /// The map as it stood after `step`. The cost follows the distance from the step asked for last.
    const Map& seek(int step);

private:
    struct CellDelta {
        Point at;
        TileId tile;
        FloorStyle floor;
    };

    /// Holds whichever side of the change is not in `m_map` just now.
    struct Step {
        std::string caption;
        std::vector<CellDelta> cells;
        std::size_t keptEntities = 0;
        std::vector<Entity> laterEntities;
    };

    void toggle(Step& step);

    std::vector<Step> m_steps;
    Map m_map;
    int m_shown = -1;
};

} // namespace mattock
