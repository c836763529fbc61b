#pragma once

#include "widgets/flow/flow_commands.h"
#include "widgets/flow/view/room_marks.h"
#include "widgets/workspace/workspace.h"

class QStackedWidget;

namespace mattock {

/// A flow's nodes and links, and beside them a level that is remade as they are drawn.
class FlowWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit FlowWorkspace(Document& document);
    FlowWorkspace(const FlowWorkspace&) = delete;
    FlowWorkspace& operator=(const FlowWorkspace&) = delete;
    ~FlowWorkspace() override;

    FlowSession& session() { return m_session; }
    const FlowPreview& preview() const { return m_preview; }

    std::shared_ptr<const Level> level() const override { return m_preview.level(); }
    QWidget& mainView() override;
    void zoom(Zoom step) override;

protected:
    void restoreCanvas() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QToolBar* makeBar();
    QWidget* makeEmptyPage();
    void addPanels();
    void connectCanvas();
    void showLevel();

    FlowSession m_session;
    FlowPreview m_preview;
    RoomMarks m_marks;
    FlowView* m_view;
    FlowCommands m_commands;
    QStackedWidget* m_pages;
};

} // namespace mattock
