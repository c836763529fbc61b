#pragma once

#include "widgets/lab/session/lab_page.h"

class QLabel;
class QMenu;
class QStackedWidget;

namespace mattock {

class ChoiceField;
class LevelHeatView;
class PieceHeatView;

/// Where floor, start, exit and a kind of the designer's choosing fall over all levels. With a bot, also
/// where it walks, is hurt, dies and spends its time: on one level, and on each piece.
class HeatPage : public LabPage {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    HeatPage(LabSession& lab, QMenu& menu);

protected:
    void refresh() override;

private:
    class Chart;

    QWidget* makeCharts();
    void offerKinds();
    void showView();
    void showCharts();

    std::vector<Chart*> m_charts;
    ChoiceField* m_kind;
    /// Empty until the designer has chosen one.
    std::string m_chosen;
    QWidget* m_bar;
    ChoiceField* m_view;
    ChoiceField* m_measure;
    QLabel* m_botHint;
    LevelHeatView* m_level;
    PieceHeatView* m_pieces;
    /// In the order of `m_view`.
    QStackedWidget* m_views;
};

} // namespace mattock
