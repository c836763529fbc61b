#pragma once

#include "model/game/journey/piece_heat.h"
#include "widgets/common/document/document.h"

#include <QLabel>

namespace mattock {

class Canvas;
class HeatLegend;
class Ranking;

/// Ranks pieces by a measure, and shows the chosen one with its heat.
class PieceHeatView : public QWidget {
    Q_OBJECT

public:
    PieceHeatView(Document& document, const QString& id);

    /// `heats` must have been folded onto the pieces as the document has them now. `whenEmpty` says what
    /// would fill the view.
    void display(PieceHeats heats, const QString& whenEmpty);
    void setMeasure(HeatMeasure measure);

Q_SIGNALS:
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);

private:
    void showRanking();
    void showChosen();
    QString caveatsOf(const PieceHeat& chosen) const;

    Document& m_document;
    PieceHeats m_heats;
    HeatMeasure m_measure = HeatMeasure::Routes;
    QString m_whenEmpty;
    /// The piece on each row.
    std::vector<std::string> m_ranked;
    /// Until the designer has chosen a piece, the first is shown.
    bool m_hasChosen = false;
    /// What is on the canvas, and the project that it was drawn from.
    PiecePtr m_piece;
    std::shared_ptr<const Snapshot> m_drawn;
    Ranking* m_ranking;
    Canvas* m_canvas;
    HeatLegend* m_legend;
    QLabel* m_caveats;
};

} // namespace mattock
