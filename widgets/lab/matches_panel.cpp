#include "widgets/lab/matches_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QGridLayout>

#include <algorithm>

namespace mattock {

namespace {

constexpr Rect viewPlaces{0, 0, 2, 8};
constexpr int fewestRows = 3;
/// An order is a column's name after one of these.
constexpr char lowestMark = '+';
constexpr char highestMark = '-';

bool differs(const SweepRow& row, const SweepRow* other)
{
    return other != nullptr
           && (row.figures != other->figures || row.kinds != other->kinds || row.playout != other->playout
               || row.ok() != other->ok());
}

} // namespace

MatchesPanel::MatchesPanel(LabSession& lab, QMenu& menu)
    : LabPage{lab},
      m_order{new ChoiceField{"match_order", tr("The order of the levels")}},
      m_onlyDifferent{named(new QCheckBox{tr("Only where the figures differ")}, "only_different",
                            tr("Only where the figures differ"))},
      m_sides{new QWidget},
      m_place{named(makeHint(), "match_place", {})},
      m_hint{makeHint()}
{
    auto* sides = new QHBoxLayout{m_sides};
    sides->setContentsMargins(0, 0, 0, 0);
    for (const QString& side : {tr("Baseline"), tr("This sweep")}) {
        QLabel* label = makeLabel(side);
        label->setFont(strongFont(font()));
        sides->addWidget(label, 1);
    }
    auto* grid = new QGridLayout;
    grid->setSpacing(gap);
    for (const Point place : viewPlaces) {
        grid->addWidget(m_views.emplace_back(new MatchView{countOf(m_views)}), place.y, place.x);
    }
    showRows(fewestRows);
    m_hint->setAlignment(Qt::AlignCenter);
    layOut(this, {gap, 2, gap, 4},
           makeColumn({m_order, m_onlyDifferent, m_sides, m_hint, {grid, 1}, makePager(menu)}));

    const auto rewind = [this] { turnTo(0); };
    connect(m_order, &ChoiceField::edited, this, rewind);
    connect(m_onlyDifferent, &QCheckBox::clicked, this, rewind);
    connect(&lab, &LabSession::searchChanged, this, [this] { m_page = 0; });
    connect(&lab, &LabSession::settingsChanged, this, &MatchesPanel::offerOrders);
    offerOrders();
}

void MatchesPanel::showRows(int rows)
{
    m_viewsShown = rows * viewPlaces.width;
    for (int index = 0; index < countOf(m_views); ++index) {
        m_views[index]->setVisible(index < m_viewsShown);
    }
}

void MatchesPanel::resizeEvent(QResizeEvent* /*event*/)
{
    // As many as keep the pictures about square.
    const int rowHeight = (width() / viewPlaces.width) + (2 * fontMetrics().height());
    const int rows = std::clamp(height() / rowHeight, fewestRows, viewPlaces.height);
    if (rows * viewPlaces.width != m_viewsShown) {
        showRows(rows);
        refresh();
    }
}

QLayout* MatchesPanel::makePager(QMenu& menu)
{
    m_previous =
        makeAction(this, {"previous_matches", tr("Previous levels"), "previous", {Qt::Key_BracketLeft}},
                   [this] { turnTo(m_page - 1); });
    m_next = makeAction(this, {"next_matches", tr("Next levels"), "next", {Qt::Key_BracketRight}},
                        [this] { turnTo(m_page + 1); });
    menu.addActions({m_previous, m_next});
    m_place->setAlignment(Qt::AlignCenter);
    return makeRow({makeButton(m_previous), {m_place, 1}, makeButton(m_next)});
}

void MatchesPanel::offerOrders()
{
    const QString before = m_order->currentData().toString();
    m_order->clear();
    m_order->addItem(tr("In order of seed"));
    for (const Column& column : session().columns()) {
        const QString label = labelFor(column.title()).toLower();
        m_order->addItem(tr("Lowest %1 first").arg(label), QString{lowestMark + qt(column.name)});
        m_order->addItem(tr("Highest %1 first").arg(label), QString{highestMark + qt(column.name)});
    }
    m_order->setCurrentIndex(std::max(0, m_order->findData(before)));
}

void MatchesPanel::sortBy(const Column& column, bool highestFirst)
{
    m_order->display((highestFirst ? highestMark : lowestMark) + column.name);
    turnTo(0);
}

void MatchesPanel::setLit(bool lit)
{
    for (MatchView* view : m_views) {
        view->setLit(lit);
    }
}

const MatchView& MatchesPanel::chosenView() const
{
    const auto focused =
        std::ranges::find_if(m_views, [](const MatchView* view) { return view->card().hasFocus(); });
    return focused != m_views.end() ? **focused : *m_views.at(session().baseline() != nullptr ? 1 : 0);
}

std::shared_ptr<const Level> MatchesPanel::level() const
{
    const LevelCard& card = chosenView().card();
    return card.isHidden() ? nullptr : card.level();
}

void MatchesPanel::turnTo(int page)
{
    m_page = std::max(0, page);
    refresh();
}

std::vector<const SweepRow*> MatchesPanel::sorted(std::size_t wanted) const
{
    std::vector<const SweepRow*> rows = session().matches();
    if (const LiveSweep* baseline = session().baseline();
        baseline != nullptr && m_onlyDifferent->isChecked()) {
        std::erase_if(rows,
                      [baseline](const SweepRow* row) { return !differs(*row, baseline->rowLike(*row)); });
    }
    if (const std::string order = m_order->chosen(); !order.empty()) {
        const Column& column = session().column(order.substr(1));
        const int sign = order.front() == highestMark ? -1 : 1;
        std::ranges::partial_sort(
            rows, rows.begin() + static_cast<std::ptrdiff_t>(std::min(wanted, rows.size())), {},
            [&](const SweepRow* row) {
                const std::optional<int> value = column.read(*row);
                return std::tuple{!value, sign * value.value_or(0), row->seed, row->depth};
            });
    }
    return rows;
}

void MatchesPanel::refresh()
{
    const LiveSweep* baseline = session().baseline();
    const int viewsPerRow = baseline != nullptr ? 2 : 1;
    const int perPage = m_viewsShown / viewsPerRow;
    const std::vector<const SweepRow*> rows = sorted(static_cast<std::size_t>(perPage) * (m_page + 1));
    // Fewer levels may match than when the page was turned to.
    m_page = std::min(m_page, std::max(0, countOf(rows) - 1) / perPage);
    const int first = m_page * perPage;
    const int end = std::min(countOf(rows), first + perPage);
    const std::string order = m_order->chosen();
    const Column& column = session().column(order.empty() ? "path_length" : order.substr(1));
    for (int index = 0; index < countOf(m_views); ++index) {
        const int place = first + (index / viewsPerRow);
        const bool isBaseline = baseline != nullptr && index % 2 == 0;
        if (place < end) {
            m_views[index]->display(isBaseline ? *baseline : *session().sweep(), *rows[place], column,
                                    isBaseline);
        } else {
            m_views[index]->clear();
        }
    }
    m_onlyDifferent->setVisible(baseline != nullptr);
    m_sides->setVisible(baseline != nullptr);
    m_hint->setVisible(rows.empty());
    m_hint->setText(session().summary().levels() == 0 ? tr("Levels will appear here.")
                                                      : tr("No level matches."));
    m_place->setText(
        rows.empty() ? QString{}
                     : tr("%1–%2 of %3").arg(countText(first + 1), countText(end), countText(rows.size())));
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(end < countOf(rows));
}

} // namespace mattock
