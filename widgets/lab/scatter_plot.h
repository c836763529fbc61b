#pragma once

#include "widgets/common/fields.h"
#include "widgets/lab/lab_session.h"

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
    struct Axis {
        ChoiceField* chooser = nullptr;
        const Column* column = nullptr;
        double low = 0;
        double high = 1;

        /// Levels are counted in so many spots, each a whole number of values wide, so that drawing costs the
        /// same for any number of levels.
        int spots = 1;

        void fit(const LabSession& session, double pixels);
        /// From 0 at the low end to 1 at the high one.
        double placeOf(double value) const { return (value - low) / (high - low); }
        QString search(double fromPlace, double toPlace) const;
        std::vector<std::int64_t> ticks(int most) const;
    };

    void offerColumns();
    QRectF plot() const;
    void count(const SweepRow& row, Grid<int>& spots) const;
    void drawDots();
    void drawAxes(QPainter& painter) const;

    LabSession& m_session;
    Axis m_across;
    Axis m_up;
    /// Drawn when next painted, if null.
    QImage m_dots;
    std::optional<QRectF> m_box;
};

} // namespace mattock
