#pragma once

#include "widgets/lab/charts/heat_layer.h"

#include <QLabel>

namespace mattock {

class ChoiceField;

/// The strip under a canvas that shows heat: the scale with its unit, and the cell under the pointer.
class HeatLegend : public QWidget {
    Q_OBJECT

public:
    HeatLegend(Canvas& canvas, const QString& id);

    /// For the canvas, which its owner must give it to.
    HeatLayer& layer() { return m_layer; }
    void display(HeatPicture picture);

    /// Offers the measures by `heatMeasureNames`, after `emptyText` if that is given.
    static ChoiceField* makeChooser(const QString& id, const QString& emptyText = {});
    /// An amount for each visit; for deaths, as a share.
    static QString rateText(const HeatTally& tally, std::int64_t amount, HeatMeasure measure);
    static QString unitText(HeatMeasure measure, bool isOfPiece);

private:
    class Scale;

    void readPointer();

    Canvas& m_canvas;
    HeatLayer m_layer;
    QLabel* m_unit;
    Scale* m_scale;
    QLabel* m_readout;
};

} // namespace mattock
