#include "widgets/campaign/pages/report_page.h"

#include "widgets/campaign/pages/page_parts.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/sentence_list.h"
#include "widgets/common/controls/strings.h"

#include <QFileDialog>
#include <QListWidget>
#include <QMenu>

namespace mattock {

namespace {

QString describeEnding(const VisitFigures& figures)
{
    if (figures.ending == Ending::Death) {
        return ReportPage::tr("killed by %1").arg(qt(figures.killer));
    }
    if (figures.ending == Ending::GaveUp) {
        return ReportPage::tr("gave up");
    }
    return figures.ending == Ending::Exit ? ReportPage::tr("reached the exit") : ReportPage::tr("unfinished");
}

QString describeSource(const ReportDesk::Entry& entry)
{
    const QString file = QFileInfo{entry.file}.fileName();
    const QString tester = qt(entry.tester).simplified();
    const QString from = tester == file ? ReportPage::tr("From %1").arg(file)
                                        : ReportPage::tr("From %1, in %2").arg(tester, file);
    return entry.pack.empty() ? from : ReportPage::tr("%1, playing %2").arg(from, qt(entry.pack));
}

QIcon iconOf(Ending ending)
{
    if (ending == Ending::Death) {
        return icon("skull", marks::bad);
    }
    if (ending == Ending::GaveUp) {
        return icon("flag");
    }
    return ending == Ending::Exit ? icon("check", marks::good) : icon("footsteps");
}

} // namespace

ReportPage::ReportPage(ReportDesk& desk, QMenu& menu)
    : m_desk{desk},
      m_close{makeAction(this, {"reports_close", tr("Close the reports"), "delete"},
                         [this] { m_desk.closeAll(); })},
      m_summary{makeAction(this, {"reports_summary", tr("Sum up the reports"), "chart"})},
      m_watch{
          makeAction(this, {"report_watch", tr("Watch the replay from here"), "play"}, [this] { watch(); })},
      m_goToPiece{makeAction(this, {"report_piece", tr("Go to the piece of this cell"), "paint"},
                             [this] { m_desk.openPieceAt(m_desk.chosenCell()); })},
      m_list{makeSentenceList("report_list", tr("Visits and notes"))},
      m_details{named(makeHint(), "report_details", {})}
{
    QAction* open = makeAction(this, {"reports_open", tr("Open reports…"), "report"}, [this] { browse(); });
    m_close->setIconText(tr("Close"));
    open->setIconText(tr("Open…"));
    m_summary->setCheckable(true);
    m_summary->setIconText(tr("Summary"));
    m_watch->setIconText(tr("Watch"));
    m_goToPiece->setIconText(tr("Go to piece"));
    menu.addActions({open, m_summary, m_watch, m_goToPiece, m_close});
    layOut(this, {8, 8, 8, 8},
           makeColumn({makeButtonRow({open, m_summary, m_close}),
                       {m_list, 1},
                       m_details,
                       makeButtonRow({m_watch, m_goToPiece})}));

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_desk.choose(m_rows.at(row)); });
    connect(m_list, &QListWidget::activated, m_watch, &QAction::trigger);
    connect(&desk, &ReportDesk::listChanged, this, &ReportPage::showList);
    connect(&desk, &ReportDesk::choiceChanged, this, &ReportPage::showChoice);
    connect(m_list, &QListWidget::clicked, this, [this] { m_summary->setChecked(false); });
    connect(&desk, &ReportDesk::opened, this, [this] { m_summary->setChecked(m_desk.testerCount() > 1); });
    connect(&desk, &ReportDesk::failed, m_details, &QLabel::setText);
    showChoice();
}

void ReportPage::browse()
{
    const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Open playtesters' reports"), {},
                                                            tr("Reports (*.json);;All files (*)"));
    if (!paths.isEmpty()) {
        m_desk.open(paths);
    }
}

void ReportPage::watch()
{
    const std::shared_ptr<const ReportedVisit>& reported = m_desk.chosen()->reported;
    const Note* note = m_desk.chosenNote();
    Q_EMIT replayChosen({reported, &reported->visit.replay}, note != nullptr ? note->step : 0);
}

void ReportPage::showList()
{
    const QSignalBlocker quiet{m_list};
    m_list->clear();
    m_rows.clear();
    for (int entry = 0; entry < countOf(m_desk.entries()); ++entry) {
        const ReportedVisit& reported = *m_desk.entries()[entry].reported;
        const QString text = tr("%1: %2").arg(qt(reported.title), describeEnding(reported.figures));
        const QString tester = qt(m_desk.entries()[entry].tester).simplified();
        auto* heading =
            new QListWidgetItem{iconOf(reported.figures.ending),
                                m_desk.testerCount() > 1 ? tr("%1 · %2").arg(tester, text) : text, m_list};
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        heading->setFont(bold);
        m_rows.push_back({entry});
        for (int note = 0; note < countOf(reported.notes); ++note) {
            m_list->addItem(new QListWidgetItem{icon("note", marks::accent),
                                                qt(reported.notes[note].text).left(Note::longest)});
            m_rows.push_back({entry, note});
        }
    }
}

void ReportPage::showChoice()
{
    const ReportDesk::Entry* entry = m_desk.chosen();
    const Point cell = m_desk.chosenCell();
    const auto origin = m_desk.pieceAt(cell);
    m_close->setEnabled(entry != nullptr);
    m_summary->setEnabled(entry != nullptr);
    m_summary->setChecked(false);
    m_watch->setEnabled(entry != nullptr);
    m_goToPiece->setEnabled(origin.has_value());
    m_list->setVisible(entry != nullptr);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setSizePolicy(QSizePolicy::Ignored,
                             entry != nullptr ? QSizePolicy::Preferred : QSizePolicy::Expanding);
    if (entry == nullptr) {
        m_details->setText(tr("Playtesters who open a pack can pin notes and save a report. Open reports "
                              "here to see their notes, routes and deaths on the map."));
        return;
    }
    const QSignalBlocker quiet{m_list};
    m_list->setCurrentRow(static_cast<int>(std::ranges::find(m_rows, m_desk.choice()) - m_rows.begin()));
    const VisitFigures& figures = entry->reported->figures;
    const Note* note = m_desk.chosenNote();
    const QStringList lines{
        tr("%1, %2 damage taken, %3, hero level %4")
            .arg(qt(counted(figures.turns, "turn")))
            .arg(figures.damageTaken)
            .arg(qt(counted(figures.kills, "kill")))
            .arg(figures.heroLevel),
        (note != nullptr ? tr("Pinned on turn %1 at %2, %3") : tr("Ended on turn %1 at %2, %3"))
                .arg(note != nullptr ? note->turn : figures.turns)
                .arg(cell.x)
                .arg(cell.y)
            + (origin ? tr(", in “%1”").arg(qt(origin->piece)) : tr(", in none of the project's pieces")),
        describeSource(*entry)};
    m_details->setText(lines.join('\n'));
}

} // namespace mattock
