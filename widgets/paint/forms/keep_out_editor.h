#pragma once

#include "widgets/common/controls/field_editor.h"
#include "widgets/paint/session/paint_session.h"

namespace mattock {

/// One control for all that generators must not scatter in a piece or a region.
FieldEditor makeKeepOutEditor(const PaintSession& session, const QString& id,
                              const std::function<std::vector<Scattered>()>& get,
                              const std::function<void(const std::vector<Scattered>&)>& set, QObject& owner);

} // namespace mattock
