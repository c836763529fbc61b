#include "generators/flow/plan/flow_check.h"

namespace mattock {

Problems checkFlow(const Flow& /*flow*/, const PreparedProject& /*prepared*/)
{
    return {};
}
Problems checkFlow(const Flow& /*flow*/, const Project& /*project*/)
{
    return {};
}
void requireSoundPlan(const Flow& /*plan*/, const FlowGraph& /*graph*/, const Definitions& /*definitions*/) {}
std::optional<Problem> findCrossing(const Flow& /*plan*/, const FlowGraph& /*graph*/)
{
    return {};
}

} // namespace mattock
