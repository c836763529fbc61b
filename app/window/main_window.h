#pragma once

#include "app/window/dock_keeper.h"
#include "app/window/exchange_commands.h"
#include "app/window/history_panel.h"
#include "app/window/play_commands.h"
#include "app/window/project_commands.h"
#include "app/window/status_line.h"
#include "widgets/canvas/light_bar.h"
#include "widgets/canvas/ruler.h"
#include "widgets/generate/generate_workspace.h"
#include "widgets/paint/paint_workspace.h"
#include "widgets/play/playtest.h"
#include "widgets/themes/theme_commands.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace mattock {

class CampaignWorkspace;
class ContentWorkspace;
class FlowWorkspace;
class LabWorkspace;

/// Joins the workspaces, the light and the playtest to one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    Document& document() { return m_document; }
    ProjectCommands& projects() { return m_projects; }
    const Playtest& playtest() const { return m_playtest; }
    Workspace& workspace() const { return *static_cast<Workspace*>(m_workspaces->currentWidget()); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // These are in main_menus.cpp.
    void addMenus();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void addTopBar();

    void connectWorkspaces();
    void connectCommands();
    /// Reports go to the Campaign workspace, and anything else is imported.
    void openFiles(const QStringList& paths);
    void switchTo(Workspace& next);
    /// The Lab turns to the preset that is in Generate, if that has changed since it last did.
    void takePresetToLab();
    /// Brings docks, menus, bars and layers into line with the workspace, the light and the playtest.
    void showMode();
    void exportPack();
    void exportKit();

    Document m_document;
    ProjectCommands m_projects;
    ExchangeCommands m_exchange;
    ThemeCommands m_themes;
    HistoryPanel m_history;
    DockKeeper m_docks;
    Playtest m_playtest;
    PlayCommands m_plays;
    Ruler m_ruler;
    QStackedWidget* m_workspaces;
    PaintWorkspace* m_paint;
    GenerateWorkspace* m_generate;
    LabWorkspace* m_lab;
    ContentWorkspace* m_content;
    CampaignWorkspace* m_campaign;
    FlowWorkspace* m_flow;
    /// In the order of their tabs.
    std::vector<Workspace*> m_all;
    LightBar* m_lightBar;
    StatusLine* m_status;

    std::map<Workspace*, QAction*> m_tabs;
    QAction* m_light = nullptr;
    QAction* m_showRuler = nullptr;
    QAction* m_grid = nullptr;
    QAction* m_hideDocks = nullptr;
    QAction* m_export = nullptr;
    QToolButton* m_playButton = nullptr;
    QList<QAction*> m_editingOnly;
    std::string m_presetTakenToLab;
};

} // namespace mattock
