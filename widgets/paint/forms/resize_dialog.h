#pragma once

#include "widgets/paint/session/paint_session.h"

class QWidget;

namespace mattock {

/// Asks for a new size and an anchor, showing what would be kept, and resizes the open piece.
void resizeByDialog(PaintSession& session, QWidget* parent);

} // namespace mattock
