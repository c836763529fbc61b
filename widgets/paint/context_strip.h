#pragma once

#include "widgets/common/controls/fields.h"
#include "widgets/paint/session/paint_session.h"
#include "widgets/workspace/level_card.h"

#include <QDeadlineTimer>
#include <QLabel>
#include <QTimer>

namespace mattock {

/// Live levels with the open piece forced into them and outlined, or learnt from it.
class ContextStrip : public QWidget {
    Q_OBJECT

public:
    ContextStrip(PaintSession& session, QMenu& menu);

    void setLit(bool lit);

Q_SIGNALS:
    void chosen(const mattock::LevelOrder& order);
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);
    void seedChanged(const mattock::Seed& first);

private:
    void open(const LevelCard& card);
    void offerPresets();
    void refresh();

    PaintSession& m_session;
    ChoiceField* m_preset;
    QWidget* m_controls;
    QLabel* m_hint;
    std::vector<LevelCard*> m_cards;
    Seed m_firstSeed{std::uint64_t{1}};
    bool m_lit = false;
    QTimer m_afterEdit;
    QDeadlineTimer m_rest;
};

} // namespace mattock
