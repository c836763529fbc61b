#include "widgets/lab/search_bar.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

namespace mattock {

SearchBar::SearchBar(LabSession& session, QMenu& menu)
    : m_session{session},
      m_field{new SearchField{session}},
      m_verdict{named(makeHint(), "search_verdict", {})},
      m_expect{makeAction(this, {"expect_search", tr("Expect"), "flag"}, [this] { expect(); })}
{
    named(this, "search_bar", tr("Search"))->setIconSize({18, 18});
    m_expect->setText(tr("Expect every level to match the search"));
    m_expect->setIconText(tr("Expect"));
    m_expect->setToolTip(m_expect->text());
    m_verdict->setFont(smallFont(font()));
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* middle = new QWidget;
    middle->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    middle->setFixedHeight(std::max(m_field->sizeHint().height(), 2 * m_verdict->fontMetrics().height()));
    addWidget(layOut(middle, {}, makeRow({{m_field, 5}, {m_verdict, 3}}, 10)));
    addWidget(makeButton(m_expect, Qt::ToolButtonTextBesideIcon));

    menu.addSeparator();
    menu.addAction(makeAction(this, {"find_levels", tr("Search"), "search", {QKeySequence::Find}}, [this] {
        m_field->setFocus();
        m_field->selectAll();
    }));
    menu.addAction(
        makeAction(this, {"clear_search", tr("Clear the search"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_A}},
                   [this] { m_field->clear(); }));
    menu.addAction(m_expect);
    connect(&session, &LabSession::updated, this, &SearchBar::display);
    display();
}

void SearchBar::display()
{
    const std::optional<Problem>& mistake = m_session.searchMistake();
    const Preset* preset = m_session.preset();
    m_expect->setEnabled(m_session.searching() && mistake.value_or(Problem{}).column == 0 && preset != nullptr
                         && !contains(preset->expectations, m_session.searchText().trimmed().toStdString()));
    QString verdict = tr("Or drag across a chart");
    if (mistake) {
        verdict = capitalised(qt(mistake->message));
    } else if (m_session.searching()) {
        const std::uint64_t found = m_session.matches().size();
        const std::uint64_t levels = m_session.summary().levels();
        verdict = tr("%1 of %2 match (%3)")
                      .arg(countText(found), countText(levels), percentText(rateOf(found, levels).share));
    }
    m_verdict->setText(verdict);
    m_verdict->setToolTip(plainTip(verdict));
    // A search that has only not been typed to its end is no error yet.
    const bool isWrong = mistake && mistake->column <= m_session.searchText().size();
    const QString look =
        isWrong ? QStringLiteral("QLabel#search_verdict { color: %1; }").arg(ChartInk{}.bad.name())
                : QString{};
    if (m_verdict->styleSheet() != look) {
        m_verdict->setStyleSheet(look);
    }
}

void SearchBar::expect()
{
    Preset changed = *m_session.preset();
    changed.expectations.push_back(m_session.searchText().trimmed().toStdString());
    m_session.document().apply(tr("Add an expectation"),
                               {EditOf<Preset>{*m_session.preset(), std::move(changed)}});
    m_field->clear();
    Q_EMIT expectationAdded();
}

} // namespace mattock
