#pragma once

#include "generators/sweep/columns.h"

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

/// With as many decimals as are worth reading.
QString numberText(double value);
QString countText(std::uint64_t count);
/// Never rounds a share to 0% or 100% that is not.
QString percentText(double share);

/// The search for values from `low` to `high`.
QString rangeSearch(const Column& column, std::int64_t low, std::int64_t high);
/// Such as `uses("crypt")`.
QString testSearch(const QString& test, std::string_view name);

} // namespace mattock
