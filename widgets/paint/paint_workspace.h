#pragma once

#include "widgets/paint/context_strip.h"
#include "widgets/paint/marks/chance_marks.h"
#include "widgets/paint/marks/ghost_neighbours.h"
#include "widgets/paint/marks/layer_marks.h"
#include "widgets/paint/marks/link_marks.h"
#include "widgets/paint/marks/piece_marks.h"
#include "widgets/paint/marks/tie_marks.h"
#include "widgets/paint/tools/selected_cells.h"
#include "widgets/paint/tools/tie_tool.h"
#include "widgets/paint/tools/tool_box.h"
#include "widgets/workspace/workspace.h"

#include <QTimer>

namespace mattock {

class PaintWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PaintWorkspace(Document& document);

    PaintSession& session() { return m_session; }
    /// Opens a piece and points at a cell of it.
    void goTo(const std::string& piece, std::optional<Point> cell);

    /// With its chances as the outcome on show has them.
    std::shared_ptr<const Level> level() const override;
    void setLit(bool lit) override { m_context->setLit(lit); }

Q_SIGNALS:
    void toolChosen();

protected:
    void restoreCanvas() override;

private:
    void addTitle();
    void addViews();
    void addPanels();
    void showPiece();
    void showPainted(Rect cells);
    void showRevisited(Rect cells);
    void showNextOutcome();
    void stackLayers();

    PaintSession m_session;
    LiveChecks m_checks;
    QToolBar* m_bar;
    ToolBox m_tools;
    GhostNeighbours m_neighbours{m_session};
    LayerMarks m_layer{m_session};
    ChanceMarks m_chances{m_session};
    RegionMarks m_regions{m_session};
    LinkMarks m_links{m_session};
    TieMarks m_ties{m_session};
    PieceMarks m_marks{m_session, m_checks};
    SelectedCells m_cells{m_session};
    SelectionHandles m_handles{m_session};
    TieTool m_tieTool{m_session};
    QAction* m_showNeighbours = nullptr;
    QAction* m_showOrientations = nullptr;
    QWidget* m_orientations = nullptr;
    ContextStrip* m_context = nullptr;
    std::string m_shownName;
    QTimer m_flash;
};

} // namespace mattock
