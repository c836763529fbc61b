#include "widgets/paint/paint_workspace.h"

#include "model/map/field_defaults.h"
#include "model/map/outcome.h"
#include "model/map/wide_doors.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/art/layers_panel.h"
#include "widgets/paint/forms/orientations_view.h"
#include "widgets/paint/forms/properties_panel.h"
#include "widgets/paint/library/library_panel.h"
#include "widgets/paint/palette_panel.h"
#include "widgets/paint/problems_panel.h"
#include "widgets/paint/session/field_picker.h"

namespace mattock {

PaintWorkspace::PaintWorkspace(Document& document)
    : Workspace{tr("P&aint")},
      m_session{document},
      m_checks{document},
      m_bar{makeToolBar("paint_tools", tr("Painting tools"))},
      m_tools{m_session, *m_bar, menu()}
{
    canvas().setObjectName("paint_canvas");
    addTitle();
    addViews();
    arrange(m_bar, &canvas());
    addPanels();

    const auto redraw = [this] { canvas().update(); };
    connect(&m_session, &PaintSession::opened, this, &PaintWorkspace::showPiece);
    connect(&m_session, &PaintSession::restyled, this, &PaintWorkspace::showPiece);
    connect(&m_session, &PaintSession::painted, this, &PaintWorkspace::showPainted);
    connect(&m_session, &PaintSession::revisited, this, &PaintWorkspace::showRevisited);
    connect(&m_session, &PaintSession::selectionChanged, this, redraw);
    connect(&m_session, &PaintSession::cellsChanged, this, redraw);
    connect(&m_session, &PaintSession::rowChanged, this, redraw);
    connect(&m_session, &PaintSession::inkChanged, this, redraw);
    connect(&m_session, &PaintSession::inkChanged, this, &PaintWorkspace::toolChosen);
    connect(&m_session, &PaintSession::attentionWanted, this, &Workspace::attentionWanted);
    connect(&m_session, &PaintSession::message, this, &Workspace::message);
    connect(&m_checks, &LiveChecks::updated, this, redraw);
    connect(&m_tools, &ToolBox::changed, this, &PaintWorkspace::stackLayers);
    connect(&m_tools, &ToolBox::changed, this, &PaintWorkspace::toolChosen);
    connect(&m_tools, &ToolBox::changed, &m_session.picker(), &FieldPicker::finish);
    connect(&m_session.picker(), &FieldPicker::changed, this, [this] {
        if (m_session.picker().request() != nullptr) {
            Q_EMIT toolChosen();
            canvas().setFocus();
        }
        canvas().update();
    });
    m_flash.setSingleShot(true);
    m_flash.callOnTimeout(this, [this] {
        m_marks.highlight({});
        canvas().update();
    });
    showPiece();
}

void PaintWorkspace::addTitle()
{
    QLabel* title = makeCaption();
    title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    title->setContentsMargins(4, 0, 6, 0);
    title->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    title->setMinimumWidth(1);
    m_bar->addWidget(title);
    const auto showTitle = [this, title] {
        const PiecePtr& piece = m_session.piece();
        title->setText(piece ? fontMetrics().elidedText(qt(piece->name), Qt::ElideMiddle, 150) : QString{});
    };
    connect(&m_session, &PaintSession::opened, this, showTitle);
    showTitle();
}

void PaintWorkspace::addViews()
{
    const auto restack = [this] { stackLayers(); };
    m_showNeighbours =
        makeToggle(this, {"ghost_neighbours", tr("Ghost neighbours"), "map", {Qt::Key_H}}, restack);
    m_showOrientations = makeToggle(
        this, {"all_orientations", tr("All 8 orientations"), "orientations", {Qt::Key_T}}, restack);
    const QList<QAction*> views{makeAction(this,
                                           {"next_outcome", tr("Next chance outcome"), "chance", {Qt::Key_O}},
                                           [this] { showNextOutcome(); }),
                                m_showNeighbours, m_showOrientations};
    m_bar->addActions(views);
    menu().addSeparator();
    menu().addActions(views);
    m_orientations = new OrientationsView{m_session};
    canvas().addOverlay(m_orientations, Qt::AlignRight | Qt::AlignVCenter);
}

void PaintWorkspace::addPanels()
{
    addPanel(makeDock("library_dock", tr("Library"), new LibraryPanel{m_session, m_checks, menu()}),
             Qt::LeftDockWidgetArea, {242, 400});
    addPanel(makeDock("layers_dock", tr("Layers"), new LayersPanel{m_session, menu()}),
             Qt::LeftDockWidgetArea, {242, 60});
    addPanel(makeDock("palette_dock", tr("Palette"), new PalettePanel{m_session, menu()}),
             Qt::RightDockWidgetArea, {260, 230});
    addPanel(
        makeDock("properties_dock", tr("Properties"), inScrollArea(new PropertiesPanel{m_session, menu()})),
        Qt::RightDockWidgetArea, {260, 312});

    auto* problems = new ProblemsPanel{m_session, m_checks};
    QDockWidget* problemsDock = makeDock("problems_dock", tr("Problems"), problems);
    addPanel(problemsDock, Qt::RightDockWidgetArea, {260, 98});
    connect(&m_checks, &LiveChecks::updated, problemsDock, [this, problemsDock] {
        const std::size_t count = m_checks.problems().size();
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(problems, &ProblemsPanel::chosen, this, &Workspace::goToCause);

    m_context = new ContextStrip{m_session, menu()};
    addPanel(makeDock("context_dock", tr("In context"), m_context), Qt::BottomDockWidgetArea, {600, 130});
    connect(m_context, &ContextStrip::chosen, this, &PaintWorkspace::levelChosen);
    connect(m_context, &ContextStrip::pieceChosen, this, &PaintWorkspace::goTo);
    connect(m_context, &ContextStrip::seedChanged, this, [this](const Seed& seed) {
        m_neighbours.setSeed(seed);
        canvas().update();
    });
}

void PaintWorkspace::goTo(const std::string& piece, std::optional<Point> cell)
{
    if (m_session.document().project().findPiece(piece)) {
        m_session.choose({piece});
        if (cell) {
            canvas().pointAt(*cell);
        }
    }
}

std::shared_ptr<const Level> PaintWorkspace::level() const
{
    const PiecePtr& piece = m_session.piece();
    if (!piece) {
        return nullptr;
    }
    Level level = levelOf(*piece, m_session.document().project());
    fillDefaults(level, m_session.document().content());
    level = asPlayed(std::move(level), m_chances.seed());
    level.theme = m_session.art()->theme().name;
    return std::make_shared<const Level>(std::move(level));
}

void PaintWorkspace::restoreCanvas()
{
    if (const PiecePtr& piece = m_session.piece()) {
        Scene scene = m_session.sceneOf(piece);
        scene.map = m_chances.outcome() ? m_chances.outcome() : scene.map;
        canvas().setScene(std::move(scene));
    } else {
        canvas().clearScene(
            tr("The library is empty. Press Ctrl+N to start a chunk, or drop text rooms or bitmaps here."));
    }
    stackLayers();
}

void PaintWorkspace::showPiece()
{
    m_chances.showMarks();
    if (playing()) {
        return;
    }
    restoreCanvas();
    const std::string name = m_session.piece() ? m_session.piece()->name : "";
    if (std::exchange(m_shownName, name) != name) {
        canvas().fit();
    }
}

void PaintWorkspace::showPainted(Rect cells)
{
    if (m_chances.outcome() || playing()) {
        showPiece();
    } else {
        canvas().updateMap({m_session.piece(), &m_session.piece()->map}, cells);
        // A stroke anywhere can change the joints, and with them the neighbours.
        if (m_marks.study() || m_showNeighbours->isChecked()) {
            canvas().update();
        }
    }
}

void PaintWorkspace::showRevisited(Rect cells)
{
    constexpr int flashMilliseconds = 600;
    if (!cells.empty() && !cells.intersects(canvas().camera().visibleCells())) {
        canvas().lookAt(centreOf(cells.centre()));
    }
    m_marks.highlight(cells);
    m_flash.start(flashMilliseconds);
}

void PaintWorkspace::showNextOutcome()
{
    if (m_session.piece() && hasChance(m_session.piece()->map)) {
        m_chances.showNextOutcome();
        restoreCanvas();
    } else {
        Q_EMIT message(
            tr("Nothing here is left to chance. Paint a chance from the palette, or give an entity one."));
    }
}

void PaintWorkspace::stackLayers()
{
    const PiecePtr& piece = m_session.piece();
    const bool isChunk = piece && piece->kind == PieceKind::Chunk;
    m_showNeighbours->setEnabled(isChunk);
    m_showOrientations->setEnabled(piece && piece->kind != PieceKind::Level);
    m_orientations->setVisible(m_showOrientations->isEnabled() && m_showOrientations->isChecked()
                               && !playing());
    if (playing()) {
        return;
    }
    const bool showsNeighbours = isChunk && m_showNeighbours->isChecked();
    std::vector<CanvasLayer*> layers{&m_layer, &m_chances, &m_cells, &m_regions, &m_marks, &m_links, &m_ties};
    if (showsNeighbours) {
        layers.insert(layers.begin(), &m_neighbours);
    }
    std::ranges::copy(m_tools.layers(), std::back_inserter(layers));
    layers.insert(layers.end(), {&m_handles, &m_tieTool});
    m_tieTool.setReachesPiece(m_tools.selectsEntities());
    canvas().setLayers(std::move(layers));
    canvas().setSurround(showsNeighbours ? GhostNeighbours::reach : 0);
}

} // namespace mattock
