#pragma once

#include "widgets/lab/charts/scatter_axis.h"

namespace mattock {

/// Any figure against another. Dragging a box searches for the levels in it.
class ScatterPlot : public QWidget {
    Q_OBJECT

public:
    explicit ScatterPlot(LabSession& session);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void offerColumns();
    QRectF plot() const;
    void count(const SweepRow& row, Grid<int>& spots) const;
    void drawDots();
    void drawAxes(QPainter& painter) const;

    LabSession& m_session;
    ScatterAxis m_across;
    ScatterAxis m_up;
    /// Drawn when next painted, if null.
    QImage m_dots;
    std::optional<QRectF> m_box;
};

} // namespace mattock
