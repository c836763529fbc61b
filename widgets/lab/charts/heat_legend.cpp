#include "widgets/lab/charts/heat_legend.h"

#include "widgets/canvas/canvas.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/session/number_text.h"

#include <QLocale>

namespace mattock {

namespace {

QString heatRateText(double rate, HeatMeasure measure)
{
    if (measure == HeatMeasure::Deaths) {
        return percentText(rate);
    }
    if (rate <= 0 || rate >= 1) {
        return numberText(rate);
    }
    // Two digits, however many zeros come before them.
    return QLocale{}.toString(rate, 'f', 1 - qFloor(std::log10(rate)));
}

} // namespace

class HeatLegend::Scale : public QWidget {
public:
    explicit Scale(const HeatLayer& layer) : m_layer{layer}
    {
        setFixedSize(13 * fontMetrics().height(), fontMetrics().height() + rampHeight + 2);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        const HeatPicture& picture = m_layer.picture();
        const int indent = picture.measure == HeatMeasure::Deaths ? 18 : 0;
        const QRectF ramp = QRect{indent, 1, width() - indent, rampHeight};
        QLinearGradient colors{ramp.topLeft(), ramp.topRight()};
        constexpr int stops = 12;
        for (int stop = 0; stop <= stops; ++stop) {
            const double along = static_cast<double>(stop) / stops;
            colors.setColorAt(along, HeatLayer::colorAt(along));
        }
        painter.fillRect(ramp, colors);
        painter.setFont(smallFont(font()));
        const QRectF below{ramp.bottomLeft(), QRectF{rect()}.bottomRight()};
        const double most = picture.tally.perVisit(m_layer.most());
        const ChartInk ink;
        drawLine(painter, below, heatRateText(0, picture.measure), ink.muted);
        drawLine(painter, below, heatRateText(most / 4, picture.measure), ink.muted, Qt::AlignHCenter);
        drawLine(painter, below, heatRateText(most, picture.measure), ink.muted, Qt::AlignRight);
        if (indent > 0) {
            HeatLayer::drawDeath(painter, {6, 6}, 7);
        }
    }

private:
    static constexpr int rampHeight = 9;

    const HeatLayer& m_layer;
};

HeatLegend::HeatLegend(Canvas& canvas, const QString& id)
    : m_canvas{canvas},
      m_unit{named(makeLabel(), id + "_unit", {})},
      m_scale{named(new Scale{m_layer}, id + "_scale", tr("The scale of the heat"))},
      m_readout{named(makeLabel(), id + "_readout", {})}
{
    setObjectName(id + "_legend");
    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_readout->setMinimumHeight(m_scale->height());
    layOut(this, {8, 5, 8, 3}, makeRow({m_unit, m_scale, {m_readout, 1}}, 10));
    connect(&canvas, &Canvas::pointerMoved, this, &HeatLegend::readPointer);
}

void HeatLegend::display(HeatPicture picture)
{
    m_layer.display(std::move(picture));
    const HeatPicture& shown = m_layer.picture();
    const bool hasAny = m_layer.most() > 0;
    const std::array nothing{tr("No steps were taken here."), tr("No damage was taken here."),
                             tr("Nobody died here."), tr("No turn was spent here.")};
    if (hasAny) {
        m_unit->setText(capitalised(unitText(shown.measure, shown.isOfPiece)));
    } else {
        m_unit->setText(shown.tally.visits > 0 ? nothing.at(static_cast<std::size_t>(shown.measure))
                                               : QString{});
    }
    m_scale->setVisible(hasAny);
    m_scale->setAccessibleDescription(
        tr("From 0 to %1").arg(rateText(shown.tally, m_layer.most(), shown.measure)));
    m_scale->update();
    m_canvas.update();
    readPointer();
}

void HeatLegend::readPointer()
{
    const HeatPicture& shown = m_layer.picture();
    const auto& pointer = m_canvas.pointer();
    const bool isOnMap =
        pointer && m_canvas.hasScene() && m_canvas.scene().map->bounds().contains(pointer->cell);
    const std::optional<Point> cell = isOnMap ? pointer->cell : shown.tally.hottest(shown.measure);
    if (!cell || m_layer.most() == 0) {
        m_readout->clear();
        return;
    }
    const std::int64_t amount = shown.tally.at(*cell, shown.measure);
    m_readout->setText((isOnMap ? tr("At %1, %2: %3 (%4 in all)") : tr("Most at %1, %2: %3 (%4 in all)"))
                           .arg(cell->x)
                           .arg(cell->y)
                           .arg(rateText(shown.tally, amount, shown.measure), countText(amount)));
}

ChoiceField* HeatLegend::makeChooser(const QString& id, const QString& emptyText)
{
    auto* chooser = new ChoiceField{id, tr("What the heat measures")};
    chooser->offer({}, emptyText);
    const std::array titles{tr("Routes"), tr("Damage"), tr("Deaths"), tr("Time")};
    for (std::size_t index = 0; const std::string& name : heatMeasureNames.all()) {
        chooser->addItem(titles.at(index++), qt(name));
    }
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return chooser;
}

QString HeatLegend::rateText(const HeatTally& tally, std::int64_t amount, HeatMeasure measure)
{
    return heatRateText(tally.perVisit(amount), measure);
}

QString HeatLegend::unitText(HeatMeasure measure, bool isOfPiece)
{
    const std::array ofLevel{tr("steps per run"), tr("damage per run"), tr("deaths per run"),
                             tr("turns per run")};
    const std::array ofPiece{tr("steps per visit"), tr("damage per visit"), tr("deaths per visit"),
                             tr("turns per visit")};
    return (isOfPiece ? ofPiece : ofLevel).at(static_cast<std::size_t>(measure));
}

} // namespace mattock
