#pragma once

#include "model/play/action.h"
#include "model/play/run.h"

namespace mattock {

/// A bot that fights what is next to it, heals when hurt, loots what it has seen, fetches keys and heads for
/// the exit. It knows the layout and where keys lie, but monsters and items only once they are seen.
class Explorer {
public:
    /// An action that the rules allow; nothing once the run is over or there is nowhere left to go.
    std::optional<Action> choose(const Run& run);

private:
    std::optional<Action> travel(const Run& run);

    /// The cells still to walk, the next one last.
    std::vector<Point> m_route;
    /// How many goals there were when the route was planned.
    std::size_t m_goals = 0;
};

} // namespace mattock
