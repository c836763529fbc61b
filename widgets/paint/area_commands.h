#pragma once

#include "widgets/paint/select_tool.h"

#include <QMenu>

namespace mattock {

/// Cut, copy, paste, flip and rotate: for the selection while there is one, and otherwise for the whole piece
/// (copy) or the stamp on the brush (flip and rotate).
class AreaCommands : public QObject {
    Q_OBJECT

public:
    AreaCommands(PaintSession& session, SelectTool& selection, QMenu& menu);

Q_SIGNALS:
    void selectToolWanted();
    void brushWanted();
    void changed();

private:
    void copy();
    void paste();
    void turn(Orientation orientation);

    PaintSession& m_session;
    SelectTool& m_selection;
};

} // namespace mattock
