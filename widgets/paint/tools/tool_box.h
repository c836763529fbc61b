#pragma once

#include "widgets/paint/tools/brush_tool.h"
#include "widgets/paint/tools/entity_tools.h"
#include "widgets/paint/tools/region_tool.h"
#include "widgets/paint/tools/select_tool.h"
#include "widgets/paint/tools/shape_tool.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

namespace mattock {

/// The tools, their options, and the bar and menu entries that choose among them.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(PaintSession& session, QToolBar& bar, QMenu& menu);

    /// The tool in use, and above it what takes the right button.
    std::vector<CanvasLayer*> layers();

    bool selectsEntities() const { return m_current == &m_move; }

Q_SIGNALS:
    void changed();

private:
    QAction* addTool(CanvasLayer& tool, const QString& id, const QString& text, Qt::Key key);
    void addMirrors(QToolBar& bar, QMenu& menu);
    void addOptions(QToolBar& bar, QMenu& menu);
    /// Keeps the tool and the session's row in step: only the brush's like work on an art layer.
    void followRows(PaintSession& session, QAction& brush, QAction& pointer);
    void addPreferences(QMenu& menu);
    QSpinBox* makeNumber(const QString& id, const QString& spoken, int ToolOptions::* option, int most);
    bool isSelecting() const { return m_current == &m_select || m_current == &m_wand; }
    bool paints() const;

    ToolOptions m_options;
    BrushTool m_brush;
    ScatterTool m_scatter;
    ShapeTool m_shape;
    FillTool m_fill;
    EraseTool m_erase;
    RightEraser m_rightEraser{m_erase};
    SelectTool m_select;
    WandTool m_wand;
    MoveTool m_move;
    RegionTool m_region;
    CanvasLayer* m_current = &m_brush;
    QActionGroup m_actions{this};
    QSpinBox* m_brushSize = nullptr;
};

} // namespace mattock
