#pragma once

#include "widgets/flow/session/flow_preview.h"

class QFrame;
class QMenu;
class QToolBar;

namespace mattock {

/// Adds the choice of a preset, a seed and a depth to `bar`, and their commands to `menu`.
void addPreviewControls(QToolBar& bar, QMenu& menu, FlowSession& session, FlowPreview& preview);

/// Floats over the level to say that it is out of date, or that the next is taking a while.
QFrame* makePreviewNotice(FlowPreview& preview);

} // namespace mattock
