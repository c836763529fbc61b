#pragma once

#include "model/game/journey/piece_heat.h"
#include "widgets/campaign/session/report_desk.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStackedWidget;

namespace mattock {

class Canvas;
class CanvasLayer;
class ChoiceField;
class HeatLegend;
class PieceHeatView;

/// Holds the workspace's canvas. While that shows a report, it offers the heat of all the open reports: on
/// the chosen map, or by piece in the canvas's place.
class ReportHeat : public QWidget {
    Q_OBJECT

public:
    /// Its command goes into `menu`.
    ReportHeat(ReportDesk& desk, Document& document, Canvas& canvas, QMenu& menu);

    /// Whether the canvas shows a report's map, and is not the game's.
    void setOffered(bool offered);
    /// Null while no measure is chosen.
    CanvasLayer* layer() const;

Q_SIGNALS:
    void layerChanged();

private:
    std::optional<HeatMeasure> measure() const;
    bool showsPieces() const;
    void refresh();
    void showMap();
    void fold();
    /// Of these entries, how many count, and how many only in part.
    QString describeVisits(const std::vector<int>& entries) const;

    ReportDesk& m_desk;
    Document& m_document;
    bool m_offered = false;
    /// Whether the pieces' view has, or is about to have, the reports and the project as they are now.
    bool m_isFolded = false;
    QWidget* m_bar;
    ChoiceField* m_measure;
    QAction* m_byPiece;
    QLabel* m_status;
    QStackedWidget* m_views;
    HeatLegend* m_legend;
    PieceHeatView* m_pieces;
    LatestJob<PieceHeats> m_folding;
};

} // namespace mattock
