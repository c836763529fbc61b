#include "app/window/main_window.h"

#include "widgets/campaign/campaign_workspace.h"
#include "widgets/campaign/export_dialog.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/common/controls/typing.h"
#include "widgets/content/content_workspace.h"
#include "widgets/exchange/kit_dialog.h"
#include "widgets/flow/flow_workspace.h"
#include "widgets/lab/lab_workspace.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

namespace mattock {

MainWindow::MainWindow()
    : m_projects{m_document, *this},
      m_exchange{m_document, *this, [this]() -> Workspace& { return workspace(); }},
      m_themes{m_document},
      m_history{m_document, *this},
      m_docks{*this, m_history.dock()},
      m_playtest{m_document, *this},
      m_plays{m_document, m_playtest, *this, [this]() -> Workspace& { return workspace(); }},
      m_workspaces{new QStackedWidget},
      m_paint{named(new PaintWorkspace{m_document}, "paint", tr("Paint"))},
      m_generate{named(new GenerateWorkspace{m_document}, "generate", tr("Generate"))},
      m_lab{named(new LabWorkspace{m_document}, "lab", tr("Lab"))},
      m_content{named(new ContentWorkspace{m_document}, "content", tr("Content"))},
      m_campaign{named(new CampaignWorkspace{m_document}, "campaign", tr("Campaign"))},
      m_flow{named(new FlowWorkspace{m_document}, "flow", tr("Flow"))},
      m_all{m_paint, m_generate, m_lab, m_content, m_campaign, m_flow},
      m_lightBar{new LightBar{m_document}},
      m_status{new StatusLine{m_document}}
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    // Or the tallest workspace would squeeze the docks of all the others.
    m_workspaces->setMinimumSize(320, 240);
    setCentralWidget(m_workspaces);
    setStatusBar(m_status);
    if (!restoreGeometry(QSettings{}.value("geometry").toByteArray())) {
        resize(usualSizeOf(*this));
    }
    for (Workspace* each : m_all) {
        m_workspaces->addWidget(each);
        m_docks.add(each->objectName(), each->panels());
    }
    m_docks.add("play", m_playtest.panels());
    addMenus();
    putCommandsBeforeEditingKeys(*this);
    addTopBar();
    connectCommands();
    connectWorkspaces();
    showMode();
    workspace().canvas().setFocus();
}

MainWindow::~MainWindow()
{
    // Qt would delete the widgets only after the members that they refer to have gone.
    disconnect(&m_playtest, nullptr, this, nullptr);
    m_playtest.stop();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete m_status;
    delete m_workspaces;
    delete m_lightBar;
    m_document.history().disconnect();
}

void MainWindow::connectCommands()
{
    connect(&m_exchange, &ExchangeCommands::imported, this,
            [this](const QString& title, const std::vector<PiecePtr>& pieces) {
                switchTo(*m_paint);
                m_paint->session().addPieces(title, pieces);
            });
    connect(&m_projects, &ProjectCommands::importWanted, this, &MainWindow::openFiles);
    connect(&m_exchange, &ExchangeCommands::message, m_status, &StatusLine::say);
    connect(&m_projects, &ProjectCommands::message, m_status, &StatusLine::say);
    connect(&m_plays, &PlayCommands::message, m_status, &StatusLine::say);
    connect(&m_themes, &ThemeCommands::message, m_status, &StatusLine::say);
    connect(&m_history, &HistoryPanel::message, m_status, &StatusLine::say);
}

void MainWindow::connectWorkspaces()
{
    connect(m_generate, &GenerateWorkspace::keptAsLevel, this, [this](const PiecePtr& piece) {
        switchTo(*m_paint);
        m_paint->session().addPieces(tr("Keep as level"), {piece});
    });
    connect(m_generate, &GenerateWorkspace::chunkWanted, this, [this](Sides openings) {
        switchTo(*m_paint);
        m_paint->session().addChunk(openings);
    });
    connect(m_generate, &GenerateWorkspace::saveWanted, this, [this] { m_projects.save(); });
    connect(&m_paint->session(), &PaintSession::fieldsWanted, this, [this] {
        m_content->chooseList(ContentList::Fields);
        switchTo(*m_content);
    });
    // A look at one of its levels must not end the Lab's sweep.
    connect(m_lab, &Workspace::levelChosen, this,
            [this](const LevelOrder& order) { m_presetTakenToLab = order.preset.name; });
    const auto openPiece = [this](const std::string& piece, std::optional<Point> cell) {
        switchTo(*m_paint);
        m_paint->goTo(piece, cell);
    };
    for (Workspace* each : m_all) {
        connect(each, &Workspace::replayChosen, this,
                [this, each](const std::shared_ptr<const Replay>& replay, int step) {
                    m_plays.watch(*each, *replay, step);
                });
        connect(each, &Workspace::message, m_status, &StatusLine::say);
        connect(each, &Workspace::attentionWanted, this, [this, each] { switchTo(*each); });
        connect(each, &Workspace::pieceChosen, this, openPiece);
        connect(each, &Workspace::levelChosen, this, [this](const LevelOrder& order) {
            m_generate->showLevel(order);
            switchTo(*m_generate);
        });
        connect(each, &Workspace::flowChosen, this, [this](const FlowPlace& place) {
            switchTo(*m_flow);
            m_flow->session().goTo(place);
        });
        connect(each, &Workspace::recordWanted, this, [this](const Problem& problem) {
            if (m_content->goToRecordOf(problem)) {
                switchTo(*m_content);
            }
        });
        connect(each, &Workspace::playWanted, this, [this] { m_plays.play(); });
    }
    connect(m_paint, &PaintWorkspace::toolChosen, this, [this] { m_showRuler->setChecked(false); });
    connect(m_lightBar, &LightBar::repaintWanted, this, [this] { workspace().canvas().update(); });
    connect(&m_playtest, &Playtest::modeChanged, this, &MainWindow::showMode);
    connect(&m_playtest, &Playtest::workspaceWanted, this, &MainWindow::switchTo);
    connect(&m_playtest, &Playtest::pieceChosen, this, openPiece);
}

void MainWindow::openFiles(const QStringList& paths)
{
    if (std::ranges::all_of(paths, ReportDesk::looksLikeReport)) {
        switchTo(*m_campaign);
        m_campaign->reports().open(paths);
    } else {
        m_exchange.importFiles(paths);
    }
}

void MainWindow::takePresetToLab()
{
    const std::string& preset = m_generate->session().request().preset;
    const Preset* swept = m_lab->session().preset();
    if (std::exchange(m_presetTakenToLab, preset) != preset && (swept == nullptr || swept->name != preset)) {
        m_lab->session().change([&preset](LabSettings& settings) {
            settings.subject = preset;
            settings.isCampaign = false;
        });
    }
}

void MainWindow::switchTo(Workspace& next)
{
    if (m_playtest.session() != nullptr) {
        m_playtest.pause(false);
    }
    if (&next == m_lab && &workspace() == m_generate) {
        takePresetToLab();
    }
    if (&next != &workspace()) {
        m_showRuler->setChecked(false);
        m_workspaces->setCurrentWidget(&next);
        next.mainView().setFocus();
    }
    showMode();
}

void MainWindow::showMode()
{
    const bool playing = m_playtest.session() != nullptr;
    Workspace& current = workspace();
    const QString docks = playing ? QStringLiteral("play") : current.objectName();
    m_docks.show(m_hideDocks->isChecked() ? QString{} : docks);
    m_history.setAvailable(!playing && !m_hideDocks->isChecked());
    // A menu that is not shown holds no keys, so each workspace, and the game, can give them its own meaning.
    for (const auto& [each, tab] : m_tabs) {
        const bool inUse = each == &current && !playing;
        each->menu().menuAction()->setVisible(inUse);
        each->menu().menuAction()->setEnabled(inUse);
        tab->setChecked(each == &current);
    }
    for (QAction* action : std::as_const(m_editingOnly)) {
        action->setEnabled(!playing);
    }
    m_playtest.bar().setVisible(playing);
    m_playtest.floatOver(current);
    m_playButton->removeAction(m_playButton->defaultAction());
    m_playButton->setDefaultAction(playing ? m_playtest.stopAction() : m_plays.actions().front());
    m_lightBar->setVisible(m_light->isChecked() && !playing);
    m_status->watch(current.canvas(), playing);
    if (playing) {
        return;
    }
    std::vector<CanvasLayer*> layers;
    if (m_light->isChecked()) {
        layers.push_back(&m_lightBar->layer());
    }
    if (m_showRuler->isChecked()) {
        layers.push_back(&m_ruler);
    }
    current.canvas().setTopLayers(std::move(layers));
    current.canvas().setGridVisible(m_grid->isChecked());
    current.setLit(m_light->isChecked());
}

void MainWindow::exportPack()
{
    finishTyping();
    ExportDialog dialog{m_document, &workspace() == m_generate ? m_generate->session().order() : std::nullopt,
                        this};
    if (const CampaignSession& shown = m_campaign->session();
        &workspace() == m_campaign && shown.campaign() != nullptr) {
        dialog.choose(shown.campaign()->name, shown.difficulty());
    }
    if (dialog.exec() == QDialog::Accepted) {
        m_status->say(dialog.summary());
    }
}

void MainWindow::exportKit()
{
    finishTyping();
    KitDialog dialog{m_document, this};
    dialog.exec();
    if (!dialog.summary().isEmpty()) {
        m_status->say(dialog.summary());
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_projects.mayLeave());
    if (event->isAccepted()) {
        m_docks.store();
        QSettings{}.setValue("geometry", saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    event->acceptProposedAction();
    // Later, so that a question does not hold up the program that the files were dragged from.
    QMetaObject::invokeMethod(
        this,
        [this, paths] {
            m_playtest.stop();
            m_projects.acceptDrop(paths);
        },
        Qt::QueuedConnection);
}

} // namespace mattock
