#pragma once

#include "widgets/paint/session/paint_session.h"

class QWidget;

namespace mattock {

/// Shows how many chunks there are for each set of openings at each depth. A click starts a chunk for that
/// place. False if none was started.
bool startChunkByCoverage(PaintSession& session, QWidget* parent);

} // namespace mattock
