#include "app/window/main_window.h"
#include "generators/catalogue/catalogue.h"
#include "model/disk/example_projects.h"
#include "model/disk/project_loading.h"
#include "widgets/common/controls/command_palette.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/themes/new_sheet_dialog.h"
#include "widgets/themes/prop_dialog.h"
#include "widgets/themes/themes_dialog.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

// The main window's menus and top bar.
namespace mattock {

void MainWindow::addMenus()
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    for (Workspace* each : m_all) {
        menuBar()->addMenu(&each->menu());
    }
    QMenu* playMenu = menuBar()->addMenu(tr("&Play"));
    playMenu->addActions(m_plays.actions());
    m_playtest.addTo(*playMenu);
    addHelpMenu();
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QList<QAction*> opening{
        makeAction(
            this,
            {"new_project", tr("&New project from the starter"), "new", {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
            [this] { m_projects.startNew(loadStarterProject); }),
        makeAction(this, {"new_empty_project", tr("New &empty project")},
                   [this] {
                       m_projects.startNew([] {
                           return loadProjectFiles(withoutPieces(loadStarterProject(), briefParameters()));
                       });
                   }),
        makeAction(this, {"new_blank_project", tr("New &blank project, for a game of your own")},
                   [this] { m_projects.startNew(loadBlankProject); })};
    for (const std::string_view example : exampleNames) {
        opening += makeAction(
            this, {"new_example_" + qt(example), tr("New project from the %1 example").arg(qt(example))},
            [this, example] { m_projects.startNew([example] { return loadExampleProject(example); }); });
    }
    opening += makeAction(this, {"open", tr("&Open project…"), "open", {QKeySequence::Open}},
                          [this] { m_projects.chooseProject(); });
    QList<QAction*> exchanging = m_exchange.actions();
    exchanging.prepend(makeAction(this, {"add_sheet", tr("Add a s&heet of sprites…"), "add"},
                                  [this] { addSheet(m_document, *this); }));
    exchanging.prepend(makeAction(this, {"add_theme", tr("Add a &theme from a sheet…"), "theme"},
                                  [this] { m_themes.add(*this); }));
    m_editingOnly += opening + exchanging;
    m_export = makeAction(this, {"export", tr("E&xport pack…"), "export", {Qt::CTRL | Qt::Key_E}},
                          [this] { exportPack(); });
    menu->addActions(opening);
    menu->addSeparator();
    menu->addAction(
        makeAction(this, {"save", tr("&Save"), "save", {QKeySequence::Save}}, [this] { m_projects.save(); }));
    menu->addAction(makeAction(this, {"save_as", tr("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                               [this] { m_projects.saveAs(); }));
    menu->addSeparator();
    menu->addActions(exchanging);
    menu->addAction(m_export);
    menu->addAction(makeAction(this, {"export_kit", tr("Export &kit…"), "export"}, [this] { exportKit(); }));
    menu->addSeparator();
    menu->addAction(makeAction(this, {"quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));
}

void MainWindow::addEditMenu()
{
    QUndoStack& history = m_document.history();
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = makeAction(this, {"undo", tr("&Undo"), "undo", {Qt::CTRL | Qt::Key_Z}},
                               [&history] { history.undo(); });
    QAction* redo = makeAction(
        this, {"redo", tr("&Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [&history] { history.redo(); });
    const auto describeSteps = [&history, undo, redo] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(withoutMnemonic(history.undoText()))
                                        : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(withoutMnemonic(history.redoText()))
                                        : tr("&Redo"));
    };
    connect(&history, &QUndoStack::indexChanged, this, describeSteps);
    describeSteps();
    menu->addActions({undo, redo, m_history.toggle()});
    menu->addSeparator();
    menu->addAction(makeAction(this, {"edit_themes", tr("&Themes…"), "theme"},
                               [this] { ThemesDialog{m_document, m_themes, this}.exec(); }));
    menu->addAction(makeAction(this, {"new_prop", tr("New &prop…"), "own-kinds"},
                               [this] { editProp(m_document, {}, *this); }));
    menu->addAction(m_generate->dressingAction());
    m_editingOnly += {menu->menuAction(), m_generate->dressingAction()};
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* tabs = new QActionGroup{this};
    for (int number = 0; Workspace * each : m_all) {
        const ActionLook look{"show_" + each->objectName(),
                              each->accessibleName(),
                              each->objectName(),
                              {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + number++)}};
        QAction* tab = m_tabs[each] =
            tabs->addAction(makeAction(this, look, [this, each] { switchTo(*each); }));
        tab->setCheckable(true);
        menu->addAction(tab);
    }
    const auto refresh = [this] { showMode(); };
    m_light = makeToggle(this, {"light", tr("&Light"), "light", {Qt::Key_L}}, refresh);
    m_showRuler = makeToggle(this, {"ruler", tr("&Ruler"), "ruler", {Qt::Key_M}}, [this] {
        m_ruler.clear();
        showMode();
    });
    m_grid = makeToggle(this, {"grid", tr("&Grid"), "grid", {Qt::CTRL | Qt::Key_G}}, refresh);
    m_editingOnly += {m_light, m_showRuler, m_grid};
    menu->addSeparator();
    menu->addActions({m_light, m_showRuler, m_grid});

    menu->addSeparator();
    menu->addAction(makeAction(
        this, {"zoom_in", tr("Zoom &in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [this] { workspace().zoom(Workspace::Zoom::In); }));
    menu->addAction(makeAction(this, {"zoom_out", tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                               [this] { workspace().zoom(Workspace::Zoom::Out); }));
    menu->addAction(makeAction(this, {"zoom_life_size", tr("Zoom to 100%"), {}, {Qt::CTRL | Qt::Key_0}},
                               [this] { workspace().zoom(Workspace::Zoom::LifeSize); }));
    menu->addAction(makeAction(this, {"zoom_fit", tr("&Fit the map"), "fit", {Qt::CTRL | Qt::Key_Slash}},
                               [this] { workspace().zoom(Workspace::Zoom::Fit); }));

    menu->addSeparator();
    // Elsewhere Tab must go on moving the focus, so the key belongs to the canvases and the menu only names
    // it.
    m_hideDocks = makeToggle(this, {"hide_docks", tr("&Hide the panels\tTab")}, refresh);
    for (const auto& [each, tab] : m_tabs) {
        QAction* key =
            makeAction(this, {{}, m_hideDocks->text(), {}, {Qt::Key_Tab}}, [this] { m_hideDocks->toggle(); });
        key->setShortcutContext(Qt::WidgetShortcut);
        each->canvas().addAction(key);
    }
    menu->addAction(m_hideDocks);
    menu->addAction(makeAction(this, {"next_panel", tr("&Next panel"), {}, {Qt::Key_F6}},
                               [this] { m_docks.focusNext(workspace().mainView()); }));
    menu->addAction(
        makeAction(this, {"reset_panels", tr("Put the panels back")}, [this] { m_docks.reset(); }));
    QAction* lightLook = makeToggle(this, {"light_look", tr("Light in&terface")},
                                    [](bool light) { applyLook(light ? Look::Light : Look::Dark); });
    const QSignalBlocker quiet{lightLook};
    lightLook->setChecked(storedLook() == Look::Light);
    menu->addAction(lightLook);
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(
        makeAction(this, {"commands", tr("&Find a command…"), "search", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
                   [this] { CommandPalette{*menuBar()}.exec(); }));
    menu->addAction(makeAction(this, {"about", tr("&About Mattock")}, [this] {
        QMessageBox::about(this, tr("About Mattock"),
                           tr("Mattock %1\n\nPaint pieces, see them in live levels, light them, play them "
                              "and export a pack.")
                               .arg(MATTOCK_VERSION));
    }));
}

void MainWindow::addTopBar()
{
    QToolBar* bar = makeToolBar("workspaces", tr("Workspaces"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({18, 18});
    for (Workspace* each : m_all) {
        bar->addAction(m_tabs.at(each));
    }
    bar->addWidget(makeSpacer());
    bar->addActions({m_showRuler, m_light});
    m_playButton = makeButton(m_plays.actions().front(), Qt::ToolButtonTextBesideIcon);
    bar->addWidget(m_playButton);
    bar->addAction(m_export);
    addToolBar(bar);
    addToolBarBreak();
    addToolBar(m_lightBar);
    addToolBar(&m_playtest.bar());
}

} // namespace mattock
