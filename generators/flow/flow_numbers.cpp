#include "generators/flow/flow_numbers.h"

#include "model/map/links.h"

namespace mattock {

FlowNumbers::FlowNumbers(const Flow& plan)
{
    // Placed pieces take the numbers from `firstPaintedKey` on, so a flow that needs more goes on far above
    // them.
    int count = 0;
    const auto next = [&count] {
        return ++count < firstPaintedKey ? count : (limits::statistic / 2) + count;
    };
    const auto number = [&](Mechanism mechanism, const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (const auto [entry, isNew] = m_numbers.try_emplace({mechanism, name}); isNew) {
                entry->second = next();
            }
        }
    };
    for (const FlowNode& node : plan.nodes) {
        number(Mechanism::Key, node.keys);
        number(Mechanism::Switch, node.levers);
    }
    for (int link = 0; link < countOf(plan.links); ++link) {
        if (plan.links[link].isStairs) {
            m_stairs[link] = next();
        }
    }
}

Entity FlowNumbers::entity(const EntityKind& kind, const std::string& name) const
{
    const auto found = m_numbers.find({kind->mechanism, name});
    return {.kind = kind,
            .type = kind->mechanism == Mechanism::Key ? kind->name : std::string{},
            .values = {fields::key, found != m_numbers.end() ? found->second : 0}};
}

Entity FlowNumbers::stairs(int link) const
{
    return {.kind = kinds::linkedStairs, .values = {fields::key, m_stairs.at(link)}};
}

} // namespace mattock
