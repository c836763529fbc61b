#pragma once

#include "model/game/journey/end_summary.h"

#include <QCoreApplication>
#include <QWidget>

class QGridLayout;

namespace mattock {

/// The figures of a run that is over, each above its label.
class FigureGrid : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FigureGrid)

public:
    explicit FigureGrid(int columns);

    /// It hides if there are none.
    void display(const std::vector<EndFigure>& figures);

private:
    int m_columns;
    QGridLayout* m_grid;
};

} // namespace mattock
