#pragma once

#include "widgets/flow/session/flow_session.h"

namespace mattock {

// What the mouse, the keys and the menus do to the open flow. Each is one step of the history, and selects
// what it makes.

/// Dragged nodes keep to multiples of this.
inline constexpr int flowSnap = 8;

void addNodeAt(FlowSession& session, Point at);
/// Without `at`, in the nearest free place.
void addLinkedNode(FlowSession& session, int from, std::optional<Point> at = {});
/// Each to the next.
void linkInTurn(FlowSession& session, const std::vector<int>& nodes);
void splitLinkAt(FlowSession& session, int link, Point at);
/// Says why not, if the name is empty or taken.
void renameNodeTo(FlowSession& session, int node, const std::string& name);
void moveSelection(FlowSession& session, Point by, FlowSession::Step step);
void removeSelection(FlowSession& session);

/// As the text of a flow's file.
void copySelection(FlowSession& session);
/// With its middle at `at`, or as near to that as there is room.
void pasteNear(FlowSession& session, Point at);
void duplicateSelection(FlowSession& session);

} // namespace mattock
