#pragma once

#include "generators/core/brief.h"
#include "model/project/patch.h"

namespace mattock {

/// Throws a `Failure` for a frozen room that the flow can no longer have: its node or its piece is gone.
void requireFrozenNodesExist(const std::vector<FrozenRoom>& rooms, const Flow& flow, const Project& project);

/// Whether the draft has the seeds under which a room was frozen. It should then come out as it is by itself,
/// and forcing it would shift the rest of the level under the hand that locks it.
bool comesByItself(const FrozenRoom& room, const Draft& draft);

/// Throws `Misplaced` if such a room has not, since the project has changed. Later attempts force it.
void requireFrozenNodesKept(Draft& draft);

struct NodeRename {
    std::string flow;
    std::string from;
    std::string to;
};

/// The one node that has another name in `after`, if there is one.
std::optional<NodeRename> nodeRenamedBetween(const Flow& before, const Flow& after);

/// Makes the locked rooms among `values` follow. They are a preset's parameters, or go over those. The
/// project may be that before the rename or after it.
void renameNodeIn(FieldValues& values, const Preset& preset, const NodeRename& rename,
                  const Project& project);

/// The edits that do so in all presets, pins and campaigns, after those of `patch`.
Patch followingNodeRename(const Project& project, const NodeRename& rename, Patch patch = {});

} // namespace mattock
