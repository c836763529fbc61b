#pragma once

#include "widgets/paint/session/paint_session.h"

class QWidget;

namespace mattock {

/// Lets the designer define the project's custom fields. The values in every piece follow, in one undo step.
void defineFieldsByDialog(PaintSession& session, QWidget* parent);

} // namespace mattock
