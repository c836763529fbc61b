#pragma once

#include "widgets/paint/library_model.h"

#include <QLabel>
#include <QListView>
#include <QMenu>

namespace mattock {

/// Browses, searches, adds, duplicates and deletes pieces.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    LibraryPanel(PaintSession& session, const LiveChecks& checks, QMenu& menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeFilters();
    QLayout* makeButtons(QMenu& menu);
    void add(Piece piece);
    void showCurrent();

    PaintSession& m_session;
    LibraryModel* m_model;
    QListView* m_list;
    QLabel* m_hint;
};

} // namespace mattock
