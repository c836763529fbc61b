#include "widgets/lab/lab_workspace.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/pages/bots_page.h"
#include "widgets/lab/pages/failures_page.h"
#include "widgets/lab/pages/figures_page.h"
#include "widgets/lab/pages/heat_page.h"
#include "widgets/lab/pages/pieces_page.h"
#include "widgets/lab/search_bar.h"
#include "widgets/lab/session/number_text.h"
#include "widgets/lab/session/pinning.h"
#include "widgets/lab/sweep_bar.h"
#include "widgets/lab/sweep_status.h"

namespace mattock {

LabWorkspace::LabWorkspace(Document& document)
    : Workspace{tr("La&b")},
      m_session{document},
      m_pinWatch{document},
      m_tabs{named(new QTabBar, "lab_tabs", tr("Views of the sweep"))},
      m_pages{new QStackedWidget},
      m_trouble{named(makeLabel(), "lab_trouble", {})},
      m_replaying{[this](const ReplayJob::ResultOrProblem& result) {
          if (const auto* problem = std::get_if<Problem>(&result)) {
              Q_EMIT message(tr("The run cannot be shown: %1.").arg(qt(describe(*problem))));
          } else {
              Q_EMIT message(tr("This is the bot's run. Esc returns to the Lab."));
              Q_EMIT replayChosen(std::get<0>(result), 0);
          }
      }}
{
    canvas().setObjectName("lab_canvas");
    addPages();
    m_pages->addWidget(&canvas());
    menu().addSeparator();
    arrange(makeHeader(), m_pages);
    m_matches = new MatchesPanel{m_session, menu()};
    addPanel(makeDock("matches_dock", tr("Levels"), m_matches), Qt::RightDockWidgetArea, {310, 500});
    connectMatches();
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(&m_pinWatch, &PinWatch::message, this, &Workspace::message);
    connect(&m_pinWatch, &PinWatch::updated, this, &LabWorkspace::showCounts);
    connect(&m_session, &LabSession::pieceChosen, this, &Workspace::pieceChosen);
    connect(&m_session, &LabSession::flowChosen, this, &Workspace::flowChosen);
    connect(&m_session, &LabSession::updated, this, &LabWorkspace::showCounts);
    showCounts();
}

QWidget* LabWorkspace::makeHeader()
{
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setStyleSheet("QTabBar::tab { padding: 6px 0 6px 6px; margin-right: 8px; }");
    // The window hands the focus to the canvas, which is hidden here.
    canvas().setFocusProxy(m_tabs);
    m_trouble->setWordWrap(true);
    m_trouble->setContentsMargins(10, 6, 10, 0);
    QLayout* views = makeRow({m_tabs, {new SweepStatus{m_session, menu()}, 1}});
    views->setContentsMargins(8, 2, 8, 0);
    auto* settings = new SweepBar{m_session, menu()};
    auto* search = new SearchBar{m_session, menu()};
    connect(settings, &SweepBar::message, this, &Workspace::message);
    connect(search, &SearchBar::expectationAdded, this, [this] { m_tabs->setCurrentIndex(m_failuresTab); });

    return layOut(new QWidget, {}, makeColumn({settings, search, views, m_trouble}, 0));
}

void LabWorkspace::addPages()
{
    auto* figures = new FiguresPage{m_session};
    auto* failures = new FailuresPage{m_session, menu()};
    auto* heat = new HeatPage{m_session, menu()};
    m_pins = new PinsPage{m_session, m_pinWatch, menu()};
    menu().addSeparator();
    addPage(figures, "figures", tr("Figures"), "chart");
    m_failuresTab = addPage(failures, "failures", tr("Failures"), "warning");
    addPage(new PiecesPage{m_session}, "pieces", tr("Pieces"), "grid");
    addPage(heat, "heat_maps", tr("Heat maps"), "map");
    addPage(new BotsPage{m_session}, "bots", tr("Bots"), "bot");
    m_pinsTab = addPage(m_pins, "pins", tr("Pins"), "pin");
    connect(figures, &FiguresPage::extremeChosen, this, [this](const Column& column, bool highest) {
        m_session.setSearch({});
        m_matches->sortBy(column, highest);
    });
    connect(m_pins, &PinsPage::levelChosen, this, &Workspace::levelChosen);
}

int LabWorkspace::addPage(LabPage* page, const QString& id, const QString& title, const QString& iconName)
{
    const int tab = m_tabs->addTab(icon(iconName), title);
    m_pages->addWidget(named(page, id + "_page", title));
    QAction* open = makeAction(this, {"show_" + id, title, iconName, {static_cast<Qt::Key>(Qt::Key_1 + tab)}},
                               [this, tab] { m_tabs->setCurrentIndex(tab); });
    menu().addAction(open);
    m_tabs->setTabToolTip(tab, open->toolTip());
    return tab;
}

void LabWorkspace::connectMatches()
{
    for (const MatchView* view : m_matches->views()) {
        connect(view, &MatchView::opened, this,
                [this](const LevelOrder& order) { Q_EMIT levelChosen(LevelOrder{order}); });
        connect(view, &MatchView::pieceOpened, this,
                [this](const std::string& piece) { Q_EMIT pieceChosen(piece, std::nullopt); });
        connect(view, &MatchView::replayWanted, this, &LabWorkspace::watchReplay);
        connect(view, &MatchView::pinWanted, this,
                [this](const LevelOrder& order, const std::shared_ptr<const Level>& shown) {
                    askToPin(m_session.document(), order, shown, this);
                });
    }
}

void LabWorkspace::showCounts()
{
    const auto label = [this](int tab, const QString& text) {
        if (m_tabs->tabText(tab) != text) {
            m_tabs->setTabText(tab, text);
        }
    };
    std::uint64_t causes = m_session.summary().failures().size();
    for (const Expectation& expectation : m_session.expectations()) {
        causes += expectation.broken.count > 0 || !expectation.search ? 1 : 0;
    }
    label(m_failuresTab, causes == 0 ? tr("Failures") : tr("Failures (%1)").arg(countText(causes)));
    const int changed = m_pinWatch.changedCount();
    const QString pins =
        m_pinWatch.pins().empty() ? tr("Pins") : tr("Pins (%1)").arg(m_pinWatch.pins().size());
    label(m_pinsTab, changed == 0 ? pins : tr("Pins (%1 changed)").arg(changed));
    m_trouble->setText(m_session.trouble());
    m_trouble->setVisible(!m_session.trouble().isEmpty());
}

void LabWorkspace::watchReplay(bool ofBaseline, std::uint64_t seed, int depth)
{
    if (const LiveSweep* sweep = ofBaseline ? m_session.baseline() : m_session.sweep()) {
        Q_EMIT message(tr("Recording the bot's run…"));
        m_replaying.start([snapshot = sweep->snapshot(), order = sweep->order(), seed,
                           depth](const IsCancelled& cancelled) {
            return replayOf(snapshot->prepared(), order, seed, depth, {cancelled});
        });
    }
}

std::shared_ptr<const Level> LabWorkspace::level() const
{
    if (playing()) {
        return m_played;
    }
    return m_tabs->currentIndex() == m_pinsTab ? m_pins->level() : m_matches->level();
}

int LabWorkspace::threat() const
{
    const LiveSweep* sweep = m_matches->chosenView().isBaseline() ? m_session.baseline() : m_session.sweep();
    const auto* campaign = sweep != nullptr ? std::get_if<Campaign>(&sweep->order().subject) : nullptr;
    return campaign != nullptr && m_tabs->currentIndex() != m_pinsTab
               ? campaign->threats[sweep->order().difficulty]
               : 100;
}

void LabWorkspace::setLit(bool lit)
{
    m_matches->setLit(lit);
    m_pins->setLit(lit);
}

void LabWorkspace::restoreCanvas()
{
    m_played = m_tabs->currentIndex() == m_pinsTab ? m_pins->level() : m_matches->level();
    m_session.setActive(isVisible() && !playing());
    canvas().setFocusProxy(playing() ? nullptr : m_tabs);
    m_pages->setCurrentIndex(playing() ? m_pages->indexOf(&canvas()) : m_tabs->currentIndex());
    if (playing() && m_played) {
        canvas().setScene(m_session.document().snapshot()->sceneOf(m_played));
    } else {
        canvas().clearScene({});
    }
}

void LabWorkspace::showEvent(QShowEvent* /*event*/)
{
    m_session.setActive(!playing());
}

void LabWorkspace::hideEvent(QHideEvent* event)
{
    // A long sweep goes on in a minimised window.
    if (!event->spontaneous()) {
        m_replaying.cancel();
        m_session.setActive(false);
    }
}

} // namespace mattock
