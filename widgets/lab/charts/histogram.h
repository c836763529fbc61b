#pragma once

#include "widgets/lab/session/lab_session.h"

#include <QToolButton>

namespace mattock {

/// How one figure is spread over the sweep, with the matches picked out and the baseline as a line.
/// Dragging across it, or the arrow keys, search for a range.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram(LabSession& session, const Column& figure);

    const Column& column() const { return m_column; }
    void refresh();

Q_SIGNALS:
    void extremeChosen(const mattock::Column& column, bool highest);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Bin {
        std::int64_t low = 0;
        std::int64_t high = 0;
        std::uint64_t count = 0;
        /// Shares of their sweeps.
        double all = 0;
        double matching = 0;
        double baseline = 0;
    };

    QRectF plot() const;
    int binAt(QPointF position) const;
    void search(int from, int to);
    void drawHeading(QPainter& painter) const;
    void drawBins(QPainter& painter) const;

    LabSession& m_session;
    Column m_column;
    QToolButton* m_lowest;
    QToolButton* m_highest;
    std::vector<Bin> m_bins;
    double m_mean = 0;
    std::optional<double> m_baselineMean;
    /// The bins at which the selection began and ends.
    int m_anchor = 0;
    int m_cursor = -1;
    bool m_dragging = false;
    /// What a drag with Shift narrows down.
    QString m_searchBefore;
    std::optional<int> m_hovered;
};

} // namespace mattock
