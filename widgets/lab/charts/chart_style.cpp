#include "widgets/lab/charts/chart_style.h"

namespace mattock {

ChartInk::ChartInk()
{
    if (text.lightness() < card.lightness()) {
        main = QColor{0xe0, 0x8c, 0x1c};
        baseline = QColor{0x1c, 0x6c, 0xc0};
        good = QColor{0x1c, 0x88, 0x50};
        bad = QColor{0xc8, 0x34, 0x2c};
    }
}

void drawCard(QPainter& painter, const QWidget& widget)
{
    const ChartInk ink;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(widget.hasFocus() ? ink.main : marks::faded(ink.line, 150));
    painter.setBrush(ink.card);
    painter.drawRoundedRect(QRectF{widget.rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.setBrush(Qt::NoBrush);
}

void drawLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
              Qt::Alignment alignment)
{
    painter.setPen(color);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qCeil(area.width()) + 1));
}

QFont strongFont(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(QFontInfo{font}.pointSizeF() * 0.88);
    return font;
}

} // namespace mattock
