#pragma once

#include "widgets/paint/brush_tool.h"
#include "widgets/paint/entity_tools.h"
#include "widgets/paint/select_tool.h"
#include "widgets/paint/shape_tool.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace mattock {

/// The tools, their options, and the bar and menu entries that choose among them.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(PaintSession& session, QToolBar& bar, QMenu& menu);

    CanvasLayer& current() const { return *m_current; }

Q_SIGNALS:
    void changed();

private:
    QAction* addTool(CanvasLayer& tool, const QString& id, const QString& text, Qt::Key key);
    void addOptions(QToolBar& bar, QMenu& menu, QAction* shape);

    ToolOptions m_options;
    BrushTool m_brush;
    ShapeTool m_shape;
    FillTool m_fill;
    EraseTool m_erase;
    SelectTool m_select;
    MoveTool m_move;
    CanvasLayer* m_current = &m_brush;
    QActionGroup m_actions{this};
};

} // namespace mattock
