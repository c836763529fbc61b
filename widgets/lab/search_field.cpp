#include "widgets/lab/search_field.h"

#include "generators/lab/search/search_hints.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/keys.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainterPath>

namespace mattock {

SearchField::SearchField(LabSession& session) : m_session{session}, m_completer{&m_choices}
{
    named(this, "lab_search", tr("Search the levels"));
    setPlaceholderText(tr("Search, such as: path_length > 200 and dead_ends < 20"));
    setToolTip(tr("Down lists what can come next; Tab takes it"));
    setClearButtonEnabled(true);
    addAction(icon("search"), LeadingPosition);
    m_completer.setWidget(this);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setMaxVisibleItems(12);
    m_completer.popup()->setStyleSheet("QListView { border: 1px solid palette(mid); }");
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &SearchField::complete);
    connect(this, &QLineEdit::textEdited, this, [this] { offerCompletions(false); });
    connect(this, &QLineEdit::textChanged, &session, &LabSession::setSearch);
    connect(&session, &LabSession::searchChanged, this, [this] {
        if (text() != m_session.searchText()) {
            setText(m_session.searchText());
        }
        update();
    });
}

void SearchField::offerCompletions(bool asked)
{
    const std::string before = text().left(cursorPosition()).toStdString();
    const Completions found =
        completionsFor(before, m_session.document().project(), m_session.settings().hasBot());
    const std::string typed = before.substr(found.from);
    const bool wantsName = !found.choices.empty() && found.choices.front().starts_with('"');
    if (found.choices.empty()
        || (!asked && ((typed.empty() && !wantsName) || found.choices.front() == typed))) {
        m_completer.popup()->hide();
        return;
    }
    QStringList choices;
    std::ranges::transform(found.choices, std::back_inserter(choices), qt);
    m_choices.setStringList(choices);
    m_completedFrom = static_cast<int>(qt(before.substr(0, found.from)).size());
    const int left = cursorRect().center().x() - fontMetrics().horizontalAdvance(qt(typed)) - 6;
    m_completer.complete({left, 0, m_completer.popup()->sizeHintForColumn(0) + 30, height()});
    m_completer.popup()->setCurrentIndex(m_completer.completionModel()->index(0, 0));
}

void SearchField::complete(const QString& choice)
{
    m_completer.popup()->hide();
    setSelection(m_completedFrom, cursorPosition() - m_completedFrom);
    insert(choice.endsWith('(') ? choice : choice + ' ');
}

bool SearchField::event(QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if ((key == Qt::Key_Tab || isEnterKey(key)) && m_completer.popup()->isVisible()) {
        complete(m_completer.popup()->currentIndex().data().toString());
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void SearchField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down) {
        offerCompletions(true);
    } else if (event->key() == Qt::Key_Escape && !m_completer.popup()->isVisible()) {
        clear();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    const int from = m_session.searchMistake().value_or(Problem{}).column - 1;
    if (from < 0 || from >= text().size()) {
        return;
    }
    // The cursor is the one place whose position is known once the text has scrolled.
    const auto placeOf = [this](qsizetype index) {
        return cursorRect().center().x() + fontMetrics().horizontalAdvance(text().left(index))
               - fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    };
    const qsizetype space = text().indexOf(' ', from);
    const double y = cursorRect().bottom();
    QPainterPath wave{QPointF{static_cast<double>(placeOf(from)), y}};
    const int right = placeOf(space < 0 ? text().size() : space);
    for (int x = placeOf(from) + 2, rise = 2; x <= right + 2; x += 2, rise = 2 - rise) {
        wave.lineTo(x, y - rise);
    }
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(wave, QPen{ChartInk{}.bad, 1.2});
}

} // namespace mattock
