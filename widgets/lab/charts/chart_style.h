#pragma once

#include "widgets/common/controls/look.h"

#include <QApplication>
#include <QPainter>
#include <QWidget>

// What the Lab's charts share, so that they look alike in both looks.
namespace mattock {

struct ChartInk {
    QColor card = QApplication::palette().color(QPalette::Base);
    QColor line = QApplication::palette().color(QPalette::Mid);
    QColor text = QApplication::palette().color(QPalette::WindowText);
    QColor muted = QApplication::palette().color(QPalette::PlaceholderText);
    /// What is measured or selected, what is left out, and what it is compared with.
    QColor main = marks::accent;
    QColor rest = marks::faded(muted, 80);
    QColor baseline = marks::cool;
    QColor good = marks::good;
    QColor bad = marks::bad;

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
