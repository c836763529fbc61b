#include "widgets/lab/pages/heat_page.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QGridLayout>
#include <QMouseEvent>

#include <algorithm>

namespace mattock {

class HeatPage::Chart : public QWidget {
public:
    Chart(HeatLayer layer, QString meaning) : m_layer{layer}, m_meaning{std::move(meaning)}
    {
        setMouseTracking(true);
    }

    void display(const HeatMaps& maps)
    {
        m_bins = maps[m_layer];
        m_binSide = maps.binSide();
        m_chances = static_cast<std::uint64_t>(maps.levels()) * m_binSide * m_binSide;
        m_most = m_bins.empty() ? 0 : std::ranges::max(m_bins.cells());
        m_image = QImage{m_bins.width(), m_bins.height(), QImage::Format_RGB32};
        constexpr int shades = 64;
        std::array<QRgb, shades + 1> colors{};
        for (int shade = 0; shade <= shades; ++shade) {
            colors.at(shade) = heatColor(static_cast<double>(shade) / shades).rgb();
        }
        for (const Point bin : m_bins.bounds()) {
            const std::int64_t count = m_bins[bin];
            rowOf(m_image, bin.y)[bin.x] =
                count == 0 ? marks::backdrop.rgb() : colors.at(count * shades / m_most);
        }
        update();
    }

protected:
    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QPointF along =
            (event->position() - plot().topLeft()) * m_bins.width() / std::max(1., plot().width());
        m_hovered = {qFloor(along.x()), qFloor(along.y())};
        update();
    }

    void leaveEvent(QEvent* /*event*/) override
    {
        m_hovered = nowhere;
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        drawCard(painter, *this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, plot().width() < 3 * m_bins.width());
        painter.drawImage(plot(), m_image);
        if (m_layer == HeatLayer::Start || m_layer == HeatLayer::Exit) {
            drawDots(painter);
        }
        drawLegend(painter);
    }

private:
    static constexpr Point nowhere{-1, -1};
    static constexpr int legendWidth = 150;

    QRectF plot() const
    {
        const QRectF room =
            QRectF{rect()}.adjusted(cardPadding + legendWidth, cardPadding, -cardPadding, -cardPadding);
        QRectF area{{}, QSizeF{m_image.size()}.scaled(room.size(), Qt::KeepAspectRatio)};
        area.moveCenter(room.center());
        return area;
    }

    /// Stairs stand on so few cells that, at one pixel each, they would be lost.
    void drawDots(QPainter& painter) const
    {
        constexpr double side = 5;
        constexpr std::size_t mostDots = 1000;
        std::vector<Point> used;
        for (const Point bin : m_bins.bounds()) {
            if (m_bins[bin] > 0) {
                used.push_back(bin);
            }
        }
        const QRectF area = plot();
        const double binSize = area.width() / std::max(1, m_bins.width());
        if (binSize >= side || used.size() > mostDots) {
            return;
        }
        std::ranges::sort(used, {}, [this](Point bin) { return m_bins[bin]; });
        for (const Point bin : used) {
            QRectF dot{0, 0, side, side};
            dot.moveCenter(area.topLeft() + (QPointF{bin.x + 0.5, bin.y + 0.5} * binSize));
            painter.fillRect(dot, m_image.pixelColor(bin.x, bin.y));
        }
    }

    QString shareOf(std::int64_t count) const { return percentText(rateOf(count, m_chances).share); }

    void drawLegend(QPainter& painter) const
    {
        const ChartInk ink;
        const double line = fontMetrics().height();
        const QRectF room{cardPadding, 8, legendWidth - cardPadding, height() - 8. - cardPadding};
        painter.setFont(strongFont(font()));
        drawLine(painter, {room.topLeft(), QSizeF{room.width(), line}}, accessibleName(), ink.text);
        painter.setFont(smallFont(font()));
        painter.setPen(ink.muted);
        painter.drawText(room.adjusted(0, line + 3, 0, 0), Qt::TextWordWrap, m_meaning);

        const QRectF scale{room.left(), room.bottom() - line - 10, room.width(), 8};
        QLinearGradient ramp{scale.topLeft(), scale.topRight()};
        for (const double stop : {0., 1. / 3, 2. / 3, 1.}) {
            ramp.setColorAt(stop, heatColor(stop));
        }
        painter.fillRect(scale, ramp);
        const QRectF below{room.left(), room.bottom() - line, room.width(), line};
        drawLine(painter, below, HeatPage::tr("rare"), ink.muted);
        drawLine(painter, below, shareOf(m_most), ink.muted, Qt::AlignRight);
        if (m_bins.contains(m_hovered)) {
            const Point cell = m_hovered * m_binSide;
            drawLine(painter, below.translated(0, -line - 16),
                     HeatPage::tr("At %1, %2: %3").arg(cell.x).arg(cell.y).arg(shareOf(m_bins[m_hovered])),
                     ink.text);
        }
    }

    HeatLayer m_layer;
    QString m_meaning;
    Grid<std::int64_t> m_bins;
    int m_binSide = 1;
    /// What a bin would count if each of its cells held one in every level.
    std::uint64_t m_chances = 0;
    std::int64_t m_most = 0;
    QImage m_image;
    Point m_hovered = nowhere;
};

HeatPage::HeatPage(LabSession& lab) : LabPage{lab}
{
    const std::array titles{tr("Floor"), tr("Start"), tr("Exit"), tr("Monsters")};
    const std::array meanings{tr("How often each cell can be walked on. Black is never."),
                              tr("How often the player starts on each cell."),
                              tr("How often the exit lies on each cell."),
                              tr("How often a monster stands on each cell.")};
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(pageMargins);
    grid->setSpacing(gap);
    for (const HeatLayer layer : allHeatLayers) {
        const int index = static_cast<int>(layer);
        m_charts.push_back(named(new Chart{layer, meanings.at(index)},
                                 QStringLiteral("heat_map_%1").arg(index), titles.at(index)));
        grid->addWidget(m_charts.back(), index / 2, index % 2);
    }
}

void HeatPage::refresh()
{
    const HeatMaps maps = session().sweep() != nullptr ? session().sweep()->heatMaps() : HeatMaps{};
    for (Chart* chart : m_charts) {
        chart->display(maps);
    }
}

} // namespace mattock
