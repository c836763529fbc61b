#pragma once

#include "widgets/paint/library/library_filters.h"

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
    QLayout* makeButtons(QMenu& menu);
    void duplicateChosen();
    void deleteChosen();
    /// Names what uses the pieces, if anything does, and asks.
    bool mayDelete(const std::vector<PiecePtr>& pieces);
    void takeSelection();
    void showChosen();
    /// Drops the filters if they would hide the open piece.
    void reveal();

    PaintSession& m_session;
    LibraryModel* m_model;
    LibraryFilters* m_filters;
    QListView* m_list;
    QLabel* m_hint;
    /// Set while one of the list and the session is being made to follow the other.
    bool m_following = false;
};

} // namespace mattock
