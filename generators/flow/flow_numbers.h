#pragma once

#include "model/project/flow.h"

#include <map>

namespace mattock {

/// The numbers that tie a plan's keys to their locks, its levers to their gates, and its stairs together.
/// They count from 1 in the order in which the nodes hold them, so a key keeps its number from seed to seed.
class FlowNumbers {
public:
    explicit FlowNumbers(const Flow& plan);

    /// A key, lock, lever or gate with the number of that name.
    Entity entity(const EntityKind& kind, const std::string& name) const;
    Entity stairs(int link) const;

private:
    std::map<std::pair<Mechanism, std::string>, int> m_numbers;
    std::map<int, int> m_stairs;
};

} // namespace mattock
