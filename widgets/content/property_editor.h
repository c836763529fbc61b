#pragma once

#include "widgets/content/content_session.h"

class QWidget;

namespace mattock {

/// The control for one value, in a form or in a table's cell. It sends the user's edits to the session.
struct PropertyEditor {
    QWidget* widget = nullptr;
    /// Shows the value as the session now has it.
    std::function<void()> display;
};

PropertyEditor makePropertyEditor(ContentSession& session, const PropertyPlace& place);

} // namespace mattock
