#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/lab/match_view.h"
#include "widgets/lab/session/lab_page.h"

#include <QCheckBox>
#include <QMenu>

namespace mattock {

/// The levels that the search finds, as pages of pictures. With a baseline, each has its counterpart beside
/// it.
class MatchesPanel : public LabPage {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    MatchesPanel(LabSession& lab, QMenu& menu);

    void sortBy(const Column& column, bool highestFirst);
    void setLit(bool lit);
    /// That of the view with the focus, or else the first; null if there is none.
    std::shared_ptr<const Level> level() const;
    /// The view that `level` comes from.
    const MatchView& chosenView() const;
    const std::vector<MatchView*>& views() const { return m_views; }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makePager(QMenu& menu);
    void showRows(int rows);
    void offerOrders();
    void turnTo(int page);
    /// The matches, with the first `wanted` in order.
    std::vector<const SweepRow*> sorted(std::size_t wanted) const;

    ChoiceField* m_order;
    QCheckBox* m_onlyDifferent;
    QWidget* m_sides;
    QLabel* m_place;
    QLabel* m_hint;
    QAction* m_previous = nullptr;
    QAction* m_next = nullptr;
    std::vector<MatchView*> m_views;
    /// How many of them the panel has room for.
    int m_viewsShown = 0;
    int m_page = 0;
};

} // namespace mattock
