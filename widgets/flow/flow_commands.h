#pragma once

#include "widgets/common/controls/controls.h"
#include "widgets/flow/view/flow_view.h"

namespace mattock {

/// The commands for flows and for their parts, in the workspace's menu and in that of the drawing.
class FlowCommands : public QObject {
    Q_OBJECT

public:
    FlowCommands(FlowSession& session, FlowView& view, QMenu& menu);

    /// By its object name.
    QAction* operator[](const QString& id) const { return findChild<QAction*>(id); }

Q_SIGNALS:
    void renamingWanted();

private:
    using Applies = std::function<bool()>;

    void add(QMenu& menu, const ActionLook& look, Applies applies, std::function<void()> run);
    void addFlowCommands(QMenu& menu);
    void addDrawingCommands(QMenu& menu);
    void addPartCommands(QMenu& menu);
    void addClipboardCommands(QMenu& menu);
    void addSelectionCommands(QMenu& menu);

    bool canDraw() const { return m_session.flow() != nullptr && m_session.isPlaced(); }
    const std::vector<int>& nodes() const { return m_session.selection().nodes; }
    const std::vector<int>& links() const { return m_session.selection().links; }

    void addNextNode();
    void removeFlow();
    void popUp(QPoint onScreen, Point inDrawing);

    FlowSession& m_session;
    FlowView& m_view;
};

} // namespace mattock
