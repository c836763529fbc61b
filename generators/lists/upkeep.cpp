#include "generators/lists/upkeep.h"

#include "generators/core/kind_caps.h"
#include "generators/flow/flow_passes.h"
#include "generators/flow/locked_nodes.h"
#include "generators/lists/draft_merging.h"
#include "generators/lists/open_links.h"
#include "generators/passes/passes.h"

namespace mattock {

void beginRoute(Draft& draft)
{
    if (!draft.plan.nodes.empty()) {
        requireFrozenNodesKept(draft);
    }
    if (!draft.isLand) {
        settleDoors(draft);
        settleOwnThings(draft);
        placeStart(draft);
    }
}

void settleWalls(Draft& draft)
{
    if (draft.isLand && !draft.isReshaped) {
        return;
    }
    if (draft.isReshaped) {
        // Pieces may have come since the route was begun.
        settleDoors(draft);
        settleOwnThings(draft);
    }
    // A flow has only the doors and the ways that are drawn, until a pass digs more.
    const bool isFlow = !draft.plan.nodes.empty();
    const bool isDug = !isFlow || draft.isReshaped || !draft.ways.empty();
    if (isDug) {
        removeIdleDoors(draft);
    }
    settleEntities(draft);
    if (isFlow) {
        furnishNodes(draft);
        requireWithinCaps(draft);
    }
    sealPockets(draft);
    requirePaintedPartsWork(draft);
    if (isDug) {
        requireLocksHold(draft);
        traceLinks(draft);
    }
    if (draft.isReshaped && (draft.hasWays || !draft.level.links.empty())) {
        linkAcrossOpenFloor(draft.level);
    }
}

void settleRooms(Draft& draft)
{
    const int nodes = countOf(draft.plan.nodes);
    if (!draft.isReshaped && draft.hallwayPieces == 0) {
        return;
    }
    std::vector<Flag> isDropped(draft.level.rooms.size());
    for (RoomIndex index = nodes; index < countOf(isDropped); ++index) {
        const Room& room = draft.level.rooms[index];
        isDropped[index] = index < nodes + draft.hallwayPieces || (room.piece.empty() && !room.inside);
    }
    dropRooms(draft.level, isDropped);
}

} // namespace mattock
