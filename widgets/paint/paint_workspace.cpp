#include "widgets/paint/paint_workspace.h"

#include "widgets/common/controls.h"
#include "widgets/common/strings.h"
#include "widgets/paint/entity_form.h"
#include "widgets/paint/library_panel.h"
#include "widgets/paint/palette_panel.h"
#include "widgets/paint/piece_form.h"
#include "widgets/paint/problems_panel.h"

namespace mattock {

PaintWorkspace::PaintWorkspace(Document& document)
    : Workspace{tr("P&aint")},
      m_session{document},
      m_checks{document},
      m_bar{makeToolBar("paint_tools", tr("Painting tools"))},
      m_tools{m_session, *m_bar, menu()},
      m_marks{m_session, m_checks},
      m_handles{m_session}
{
    canvas().setObjectName("paint_canvas");
    QLabel* title = makeLabel();
    title->setProperty("muted", true);
    m_bar->addWidget(makeSpacer());
    m_bar->addWidget(title);
    arrange(m_bar, &canvas());
    addPanels();

    const auto showTitle = [this, title] {
        const PiecePtr& piece = m_session.piece();
        const QString text =
            piece ? QStringLiteral("%1 · %2").arg(qt(piece->name), qt(pieceKindNames[piece->kind]))
                  : QString{};
        title->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 240));
    };
    connect(&m_session, &PaintSession::opened, this, showTitle);
    connect(&m_session, &PaintSession::opened, this, &PaintWorkspace::showPiece);
    connect(&m_session, &PaintSession::painted, this,
            [this](Rect cells) { canvas().updateMap({m_session.piece(), &m_session.piece()->map}, cells); });
    connect(&m_session, &PaintSession::selectionChanged, &canvas(), qOverload<>(&QWidget::update));
    connect(&m_session, &PaintSession::attentionWanted, this, &Workspace::attentionWanted);
    connect(&m_session, &PaintSession::message, this, &Workspace::message);
    connect(&m_checks, &LiveChecks::updated, &canvas(), qOverload<>(&QWidget::update));
    connect(&m_tools, &ToolBox::changed, this, &PaintWorkspace::stackLayers);
    connect(&m_tools, &ToolBox::changed, this, &PaintWorkspace::toolChosen);
    connect(&m_session, &PaintSession::inkChanged, this, &PaintWorkspace::toolChosen);
    stackLayers();
    showTitle();
    showPiece();
}

void PaintWorkspace::addPanels()
{
    addPanel(makeDock("library_dock", tr("Library"), new LibraryPanel{m_session, m_checks, menu()}),
             Qt::LeftDockWidgetArea, {242, 400});
    addPanel(makeDock("palette_dock", tr("Palette"), new PalettePanel{m_session}), Qt::RightDockWidgetArea,
             {260, 230});
    addPanel(makeDock("properties_dock", tr("Properties"), inScrollArea(makeProperties())),
             Qt::RightDockWidgetArea, {260, 230});

    auto* problems = new ProblemsPanel{m_checks};
    QDockWidget* problemsDock = makeDock("problems_dock", tr("Problems"), problems);
    addPanel(problemsDock, Qt::RightDockWidgetArea, {260, 150});
    connect(&m_checks, &LiveChecks::updated, problemsDock, [this, problemsDock] {
        const std::size_t count = m_checks.problems().size();
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(problems, &ProblemsPanel::chosen, this,
            [this](const Problem& problem) { goTo(problem.piece, problem.cell); });

    m_context = new ContextStrip{m_session, menu()};
    addPanel(makeDock("context_dock", tr("In context"), m_context), Qt::BottomDockWidgetArea, {600, 130});
    connect(m_context, &ContextStrip::chosen, this, &PaintWorkspace::levelChosen);
}

QWidget* PaintWorkspace::makeProperties()
{
    auto* panel = new QWidget;
    auto* entity = new EntityForm{m_session};
    auto* piece = new PieceForm{m_session};
    QLabel* hint = makeHint(tr("The open piece's name, tags and weight will appear here."));
    auto* column = new QVBoxLayout{panel};
    column->setContentsMargins(8, 2, 8, 4);
    column->addWidget(entity);
    column->addWidget(piece);
    column->addWidget(hint);
    column->addStretch();
    const auto showFitting = [this, entity, piece, hint] {
        entity->setVisible(m_session.selection().has_value());
        piece->setVisible(m_session.piece() && !m_session.selection());
        hint->setVisible(!m_session.piece());
    };
    connect(&m_session, &PaintSession::opened, panel, showFitting);
    connect(&m_session, &PaintSession::selectionChanged, panel, showFitting);
    showFitting();
    return panel;
}

void PaintWorkspace::goTo(const std::string& piece, std::optional<Point> cell)
{
    if (m_session.document().project().findPiece(piece)) {
        m_session.open(piece);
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
    level.theme = m_session.artFor(piece->kind)->theme().name;
    return std::make_shared<const Level>(std::move(level));
}

void PaintWorkspace::restoreCanvas()
{
    if (const PiecePtr& piece = m_session.piece()) {
        canvas().setScene(m_session.sceneOf(piece));
    } else {
        canvas().clearScene(
            tr("The library is empty. Press Ctrl+N to start a chunk, or drop text rooms or bitmaps here."));
    }
}

void PaintWorkspace::showPiece()
{
    restoreCanvas();
    const std::string name = m_session.piece() ? m_session.piece()->name : "";
    if (std::exchange(m_shownName, name) != name) {
        canvas().fit();
    }
}

void PaintWorkspace::stackLayers()
{
    canvas().setLayers({&m_marks, &m_tools.current(), &m_handles});
}

} // namespace mattock
