#include "widgets/campaign/summary_table.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QHeaderView>

namespace mattock {

SummaryTable::SummaryTable()
{
    const std::vector<std::pair<QString, QString>> headings{
        {tr("Map"), tr("A double click shows the visits on the map")},
        {tr("Testers"), tr("How many came here")},
        {tr("Tries"), tr("Their visits")},
        {tr("Exits"), tr("The tries that reached the exit")},
        {tr("Deaths"), tr("The tries that ended in death")},
        {tr("Gave up"), tr("The tries that were given up")},
        {tr("Stopped"), tr("Those who did not finish, and played this map last")},
        {tr("Time"), tr("Minutes and seconds of a try, where the reports tell them")},
        {tr("Turns"), tr("The mean of a try; the bot's is in brackets")},
        {tr("Damage"), tr("The mean of a try; the bot's is in brackets")},
        {tr("Level"), tr("The hero's experience level at the end of a try; the bot's is in brackets")},
        {tr("Notes"), tr("The notes that were pinned here")},
        {tr("Killed by"), tr("The deadliest first")}};
    named(this, "report_table", tr("Playtesters, map by map"))->setColumnCount(countOf(headings));
    for (int column = 0; const auto& [title, tip] : headings) {
        auto* heading = new QTableWidgetItem{title};
        heading->setToolTip(tip);
        const bool isText = column == 0 || column == columnCount() - 1;
        heading->setTextAlignment(Qt::AlignVCenter | (isText ? Qt::AlignLeft : Qt::AlignRight));
        setHorizontalHeaderItem(column++, heading);
    }
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setStyleSheet("QTableView::item { padding: 0 4px; }");
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
}

void SummaryTable::display(const ReportSummary& people, const Summary* bots)
{
    setRowCount(countOf(people.places) + 1);
    for (int row = 0; const PlaceSummary& place : people.places) {
        const int depth = place.place.number;
        const bool hasBot =
            bots != nullptr && place.place.kind == PlaceKind::Dungeon && bots->depths().contains(depth);
        fillRow(row++, place, hasBot ? &bots->depths().at(depth).bot : nullptr);
    }
    fillRow(rowCount() - 1,
            {.title = tr("All").toStdString(),
             .testers = countOf(people.testers),
             .stopped = countOf(people.testers) - people.finished(),
             .tally = people.total},
            nullptr);
    for (int column = 0; column < columnCount(); ++column) {
        item(rowCount() - 1, column)->setFont(strongFont(font()));
        if (column < columnCount() - 1) {
            resizeColumnToContents(column);
        }
    }
}

void SummaryTable::fillRow(int row, const PlaceSummary& place, const BotTally* bot)
{
    const VisitTally& tally = place.tally;
    const auto count = [](std::uint64_t number) { return number > 0 ? countText(number) : QString{"–"}; };
    const auto mean = [&](std::uint64_t sum, std::uint64_t BotTally::* ofBot) {
        const QString own = numberText(tally.perTry(sum));
        return bot != nullptr ? QStringLiteral("%1 (%2)").arg(own, numberText(bot->perRun(bot->*ofBot)))
                              : own;
    };
    const qint64 seconds = qRound64(tally.secondsPerTry().value_or(0));
    QStringList killers;
    for (const auto& [name, deaths] : ranked(tally.killers)) {
        killers << (deaths > 1 ? QStringLiteral("%1 ×%2").arg(qt(name), countText(deaths)) : qt(name));
    }
    const QStringList cells{
        qt(place.title),
        count(place.testers),
        count(tally.tries),
        count(tally.exits),
        count(tally.deaths),
        count(tally.givenUp),
        count(place.stopped),
        seconds > 0 ? QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar{u'0'})
                    : count(0),
        mean(tally.turns, &BotTally::turns),
        mean(tally.damage, &BotTally::damage),
        mean(tally.heroLevel, &BotTally::heroLevel),
        count(tally.notes),
        killers.join(", ")};
    for (int column = 0; column < cells.size(); ++column) {
        auto* cell = new QTableWidgetItem{cells[column]};
        cell->setData(Qt::TextAlignmentRole, horizontalHeaderItem(column)->data(Qt::TextAlignmentRole));
        setItem(row, column, cell);
    }
    item(row, columnCount() - 1)->setToolTip(killers.isEmpty() ? QString{} : plainTip(killers.join('\n')));
}

} // namespace mattock
