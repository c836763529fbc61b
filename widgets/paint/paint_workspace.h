#pragma once

#include "widgets/common/workspace.h"
#include "widgets/paint/context_strip.h"
#include "widgets/paint/piece_marks.h"
#include "widgets/paint/tool_box.h"

namespace mattock {

class PaintWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PaintWorkspace(Document& document);

    PaintSession& session() { return m_session; }
    /// Opens a piece and points at a cell of it.
    void goTo(const std::string& piece, std::optional<Point> cell);

    std::shared_ptr<const Level> level() const override;
    void setLit(bool lit) override { m_context->setLit(lit); }

Q_SIGNALS:

    void toolChosen();

protected:
    void restoreCanvas() override;

private:
    void addPanels();
    QWidget* makeProperties();
    void showPiece();
    void stackLayers();

    PaintSession m_session;
    LiveChecks m_checks;
    QToolBar* m_bar;
    ToolBox m_tools;
    PieceMarks m_marks;
    SelectionHandles m_handles;
    ContextStrip* m_context = nullptr;
    std::string m_shownName;
};

} // namespace mattock
