#pragma once

#include "widgets/paint/session/paint_session.h"

#include <QDialog>
#include <QTableWidget>

namespace mattock {

/// How many chunks there are for each set of openings at each depth. A click starts a chunk for that place.
class CoverageDialog : public QDialog {
    Q_OBJECT

public:
    CoverageDialog(PaintSession& session, QWidget* parent);

private:
    void fill();
    void startChunk(const QModelIndex& index);

    PaintSession& m_session;
    Coverage m_coverage;
    QTableWidget* m_table;
};

} // namespace mattock
