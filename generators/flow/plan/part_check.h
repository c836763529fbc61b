#pragma once

#include "generators/flow/plan/flow_graph.h"
#include "model/map/definitions.h"

// What can be told of a flow's nodes and links without walking it, be it drawn or unfolded.

namespace mattock {

/// Throws a `Failure` for the first error.
void requireNoErrors(const Problems& problems);
/// "the link from 'hub' to 'vault'".
std::string describeLink(std::string_view from, std::string_view to);
/// The number of the first node with that flag; -1 if there is none.
int nodeWith(const Flow& flow, bool FlowNode::* flag);

void checkFlowSize(const Flow& flow, Problems& problems);
/// That there is one start and one exit, and that both are certain.
void checkFlowEnds(const Flow& flow, Problems& problems);
void checkNodeNames(const Flow& flow, Problems& problems);
void checkLinkEnds(const Flow& flow, Problems& problems);
/// Links that ask for two things which do not go together.
void checkLinkTraits(const Flow& flow, Problems& problems);
/// The entities that no level can be made with.
void checkHeldEntities(const Flow& flow, const Definitions& definitions, Problems& problems);
/// The unknown kinds and the bad values, with which levels are made all the same.
void checkNodeValues(const Flow& flow, const Definitions& definitions, Problems& problems);

} // namespace mattock
