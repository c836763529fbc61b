#pragma once

#include <QColor>
#include <QPainter>
#include <QWidget>

// What the Lab's charts share, so that they look alike in both looks.
namespace mattock {

struct ChartInk {
    QColor card;
    QColor line;
    QColor text;
    QColor muted;
    /// What is measured or selected, what is left out, and what it is compared with.
    QColor main;
    QColor rest;
    QColor baseline;
    QColor good;
    QColor bad;

    /// Those of the look in force.
    ChartInk();
};

inline constexpr int cardPadding = 10;

/// Fills a widget with a rounded plate, rimmed in the accent while it has the focus.
void drawCard(QPainter& painter, const QWidget& widget);
/// One line of text, shortened to fit.
void drawLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft);
QFont strongFont(QFont font);
QFont smallFont(QFont font);

} // namespace mattock
