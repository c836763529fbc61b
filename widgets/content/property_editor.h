#pragma once

#include "widgets/common/controls/field_editor.h"
#include "widgets/content/content_session.h"

namespace mattock {

/// The control for one value, in a form or in a table's cell. It sends the user's edits to the session.
FieldEditor makePropertyEditor(ContentSession& session, const PropertyPlace& place,
                               Qt::ConnectionType sending = Qt::DirectConnection);

} // namespace mattock
