#pragma once

#include "model/game/run/spread.h"

namespace mattock {

struct Sign {
    Sense sense = Sense::None;
    /// Where it seems to come from.
    Point at;
};

/// What monsters can make out of the player in one turn. The costly parts are worked out once, if needed.
class Perception {
public:
    explicit Perception(const Run& run) : m_run{&run} {}

    /// The clearest sign that `monster` has: sight, then touch, then smell, then hearing.
    Sign signFor(const Creature& monster);

private:
    bool isSeenBy(const Creature& monster);
    std::optional<Point> noiseHeardBy(const Creature& monster);

    const Run* m_run;
    /// Where the player stood when the next two were worked out.
    std::optional<Point> m_viewpoint;
    Mask m_inView;
    bool m_lit = false;
    std::map<std::size_t, Spread> m_sounds;
};

} // namespace mattock
