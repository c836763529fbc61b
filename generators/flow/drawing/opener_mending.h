#pragma once

#include "model/project/flow.h"

namespace mattock {

// What makes the keys and levers of a flow work, once it has been taken from a level. No key there has the
// name of a lever.

/// What a link needs, and what a node holds, for one mechanism.
struct FlowMechanism {
    std::string FlowLink::* barrier;
    std::vector<std::string> FlowNode::* openers;
};

inline constexpr FlowMechanism keysAndLocks{&FlowLink::lock, &FlowNode::keys};
inline constexpr FlowMechanism leversAndGates{&FlowLink::gate, &FlowNode::levers};

/// Takes out what opens nothing, and what nothing opens. Returns how many there were of the former.
int dropIdleMechanisms(Flow& flow, FlowMechanism mechanism);

/// A key that lay before its lock may have come to be behind it, where both were in one room or hallway. Each
/// such goes to the node before its link. Returns how many did.
int bringOpenersInReach(Flow& flow, int start);

} // namespace mattock
