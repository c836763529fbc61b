#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/lab/charts/ranking.h"
#include "widgets/lab/pages/pin_view.h"

#include <QMenu>

namespace mattock {

/// The project's pinned seeds, and for one that has changed, the choice to accept that or to undo it.
class PinsPage : public LabPage {
    Q_OBJECT

public:
    /// Its commands go into `menu`.
    PinsPage(LabSession& lab, PinWatch& watch, QMenu& menu);

    /// The chosen pin's level as it is made today; null if there is none.
    std::shared_ptr<const Level> level() const
    {
        return chosen() != nullptr ? chosen()->state.level : nullptr;
    }
    void setLit(bool lit) { m_view->setLit(lit); }

Q_SIGNALS:
    void levelChosen(const mattock::LevelOrder& order);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* /*event*/) override { showChosen(); }

private:
    void addCommands(QMenu& menu);
    const PinWatch::Watched* chosen() const;
    void showChosen();
    void edit(const QString& title, const std::function<void(Pin&)>& change);

    PinWatch& m_watch;
    Ranking* m_list;
    QWidget* m_details;
    PinView* m_view;
    TextField* m_note;
    QLabel* m_verdict;
    QAction* m_accept = nullptr;
    QAction* m_restore = nullptr;
    QAction* m_open = nullptr;
    QAction* m_unpin = nullptr;
};

} // namespace mattock
