#include "widgets/flow/flow_workspace.h"

#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/flow/flow_problems.h"
#include "widgets/flow/forms/flow_properties.h"
#include "widgets/flow/preview_controls.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>

namespace mattock {

FlowWorkspace::FlowWorkspace(Document& document)
    : Workspace{tr("Fl&ow")},
      m_session{document},
      m_preview{m_session},
      m_marks{m_session, m_preview},
      m_view{new FlowView{m_session, m_preview}},
      m_commands{m_session, *m_view, menu()},
      m_pages{new QStackedWidget}
{
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(1);
    halves->setStyleSheet("QSplitter::handle { background: palette(mid); }");
    halves->addWidget(m_view);
    halves->addWidget(&canvas());
    halves->setSizes({5400, 4600});
    m_pages->addWidget(halves);
    m_pages->addWidget(makeEmptyPage());
    arrange(makeBar(), m_pages);
    addPanels();
    connectCanvas();

    const auto showPage = [this] {
        m_pages->setCurrentIndex(m_session.flow() != nullptr || playing() ? 0 : 1);
    };
    connect(&m_session, &FlowSession::changed, this, showPage);
    connect(&m_session, &FlowSession::attentionWanted, this, &Workspace::attentionWanted);
    connect(&m_session, &FlowSession::message, this, &Workspace::message);
    showPage();
}

FlowWorkspace::~FlowWorkspace()
{
    // Qt would delete the view only after the session that it refers to has gone.
    retireControls(*m_view);
    delete m_view;
}

QToolBar* FlowWorkspace::makeBar()
{
    QToolBar* bar = makeToolBar("flow_bar", tr("Flow"));
    auto* flows = new ChoiceField{"flow_choice", tr("Flow")};
    flows->setMinimumContentsLength(14);
    flows->setPlaceholderText(tr("No flows"));
    connect(flows, &ChoiceField::edited, &m_session, [this](const std::string& name) {
        finishTyping();
        m_session.open(name);
    });
    connect(&m_session, &FlowSession::changed, flows, [this, flows] {
        flows->offer(namesOf(m_session.document().project().flows));
        flows->display(m_session.drawn().name);
    });
    bar->addWidget(flows);
    bar->addActions({m_commands["new_flow"], m_commands["duplicate_flow"], m_commands["delete_flow"]});
    bar->addSeparator();
    for (const char* id : {"flow_add_node", "flow_link", "flow_tidy", "flow_fit"}) {
        bar->addAction(m_commands[id]);
    }
    bar->addWidget(makeSpacer());

    menu().addSeparator();
    addPreviewControls(*bar, menu(), m_session, m_preview);
    QAction* names =
        makeToggle(this, {"flow_room_names", tr("Name the rooms"), "room-tag", {Qt::SHIFT | Qt::Key_R}},
                   [this](bool on) {
                       m_marks.setNamesShown(on);
                       canvas().update();
                   });
    names->setChecked(true);
    QAction* generate = makeAction(this, {"flow_to_generate", tr("Open the level in Generate"), "generate"},
                                   [this] { Q_EMIT levelChosen(m_preview.order().value_or(LevelOrder{})); });
    generate->setEnabled(false);
    connect(&m_preview, &FlowPreview::started, generate,
            [this, generate] { generate->setEnabled(!m_preview.request().preset.empty()); });
    bar->addSeparator();
    bar->addActions({names, generate});
    menu().addActions({names, generate});
    return bar;
}

QWidget* FlowWorkspace::makeEmptyPage()
{
    QLabel* picture = makeLabel();
    picture->setPixmap(icon("flow", marks::accent).pixmap(64, 64));
    QLabel* heading = makeHeading(tr("Draw how a level unfolds"));
    QLabel* hint =
        makeHint(tr("A flow is a plan of rooms and the ways between them: a hub, a key down one wing, "
                    "the boss behind the lock. Every seed gives another level that plays that way.\n\n"
                    "Start one here, or take any level of rooms as a flow in Generate."));
    hint->setFixedWidth(420);
    auto* start = named(new QPushButton{tr("New flow")}, "first_flow", tr("New flow"));
    start->setDefault(true);
    // The style makes it bold only after it has been measured.
    start->setMinimumWidth(start->sizeHint().width() * 3 / 2);
    connect(start, &QPushButton::clicked, m_commands["new_flow"], &QAction::trigger);
    for (QLabel* label : {picture, heading, hint}) {
        label->setAlignment(Qt::AlignCenter);
    }
    QBoxLayout* column = makeColumn(
        {emptySpace, picture, heading, hint, makeRow({emptySpace, start, emptySpace}), emptySpace}, 12);
    return layOut(new QWidget, {}, makeRow({emptySpace, column, emptySpace}));
}

/// Enter and Esc lead from Properties back to the drawing, whose keys are letters that a field would take as
/// text.
bool FlowWorkspace::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (dynamic_cast<FlowProperties*>(watched) != nullptr
        && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)) {
        m_view->setFocus();
        return true;
    }
    return Workspace::eventFilter(watched, event);
}

void FlowWorkspace::addPanels()
{
    auto* properties = new FlowProperties{m_session, m_commands["flow_reverse"]};
    properties->installEventFilter(this);
    auto* problems = new FlowProblems{m_session, m_preview};
    QDockWidget* problemsDock = makeDock("flow_problems_dock", tr("Problems"), problems);
    addPanel(makeDock("flow_properties_dock", tr("Properties"), inScrollArea(properties)),
             Qt::LeftDockWidgetArea, {264, 490});
    addPanel(problemsDock, Qt::LeftDockWidgetArea, {264, 130});
    connect(&m_commands, &FlowCommands::renamingWanted, properties, &FlowProperties::startRenamingFlow);
    connect(problems, &FlowProblems::counted, problemsDock, [problemsDock](int count) {
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(problems, &FlowProblems::chosen, this, &Workspace::goToCause);
}

void FlowWorkspace::connectCanvas()
{
    named(&canvas(), "flow_canvas", tr("The flow's level"));
    canvas().setLayers({&m_marks});
    canvas().addOverlay(makePreviewNotice(m_preview), Qt::AlignTop | Qt::AlignHCenter);
    connect(&m_marks, &RoomMarks::pieceChosen, this, &Workspace::pieceChosen);
    connect(&m_preview, &FlowPreview::finished, this, &FlowWorkspace::showLevel);
    connect(&m_session, &FlowSession::redrawn, this, [this] {
        if (!playing()) {
            canvas().fit();
        }
    });
    for (const auto signal :
         {&FlowSession::changed, &FlowSession::selectionChanged, &FlowSession::pointedChanged}) {
        connect(&m_session, signal, &canvas(), qOverload<>(&QWidget::update));
    }
    connect(&canvas(), &Canvas::pointerMoved, this, [this] {
        const std::optional<Pointer> pointer = playing() ? std::nullopt : canvas().pointer();
        m_session.point(pointer ? m_marks.partAt(pointer->cell) : FlowParts{});
    });
}

QWidget& FlowWorkspace::mainView()
{
    return playing() ? static_cast<QWidget&>(canvas()) : *m_view;
}

void FlowWorkspace::zoom(Zoom step)
{
    if (playing() || canvas().hasFocus()) {
        Workspace::zoom(step);
        return;
    }
    switch (step) {
    case Zoom::In: m_view->zoomBy(1); break;
    case Zoom::Out: m_view->zoomBy(-1); break;
    case Zoom::LifeSize: m_view->setScale(1); break;
    case Zoom::Fit: m_view->fit(); break;
    }
}

void FlowWorkspace::restoreCanvas()
{
    m_view->setVisible(!playing());
    m_pages->setCurrentIndex(m_session.flow() != nullptr || playing() ? 0 : 1);
    if (!playing()) {
        showLevel();
    } else if (m_preview.level()) {
        canvas().setScene(m_session.document().snapshot()->sceneOf(m_preview.level()));
    }
}

void FlowWorkspace::showLevel()
{
    if (playing()) {
        return;
    }
    if (m_preview.level()) {
        canvas().setScene(m_session.document().snapshot()->sceneOf(m_preview.level()));
    } else {
        canvas().clearScene({});
    }
}

void FlowWorkspace::showEvent(QShowEvent* /*event*/)
{
    m_session.setActive(true);
}

void FlowWorkspace::hideEvent(QHideEvent* /*event*/)
{
    m_session.setActive(false);
}

} // namespace mattock
