#pragma once

#include "widgets/paint/session/paint_session.h"

#include <QMenu>
#include <QWidget>

namespace mattock {

/// The form for whatever is selected: an entity, a region, a chance, several pieces, or else the open piece.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    PropertiesPanel(PaintSession& session, QMenu& menu);
};

} // namespace mattock
