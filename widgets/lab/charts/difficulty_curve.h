#pragma once

#include "widgets/lab/session/lab_session.h"

#include <QWidget>

namespace mattock {

/// How a bot fares at each depth of a campaign. A click searches for a depth.
class DifficultyCurve : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyCurve(LabSession& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int deepest() const;
    QRectF plot() const;
    QPointF placeOf(double depth, double share) const;
    int depthAt(QPointF position) const;
    QPolygonF lineOf(const Summary& summary, const std::function<double(const BotTally&)>& shareOf) const;
    void search(int depth);
    void drawAxes(QPainter& painter) const;
    void drawDamage(QPainter& painter) const;
    void drawLegend(QPainter& painter) const;

    LabSession& m_session;
    /// The depth whose numbers are spelled out; 0 for none.
    int m_pointed = 0;
};

} // namespace mattock
