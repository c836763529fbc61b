#pragma once

#include "widgets/lab/search_field.h"

#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace mattock {

/// The search, what it finds or where it goes wrong, and the way to make an expectation of it.
class SearchBar : public QToolBar {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    SearchBar(LabSession& session, QMenu& menu);

Q_SIGNALS:
    void expectationAdded();

private:
    void display();
    void expect();

    LabSession& m_session;
    SearchField* m_field;
    QLabel* m_verdict;
    QAction* m_expect;
};

} // namespace mattock
