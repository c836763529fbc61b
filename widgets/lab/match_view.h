#pragma once

#include "widgets/lab/session/live_sweep.h"
#include "widgets/workspace/level_card.h"

#include <QLabel>
#include <QToolButton>

namespace mattock {

/// One level of a sweep: its picture, a caption, and the buttons to pin it and to watch the bot play it.
class MatchView : public QWidget {
    Q_OBJECT

public:
    explicit MatchView(int number);

    /// Shows the sweep's level of the same seed and depth as `row`.
    void display(const LiveSweep& sweep, const SweepRow& row, const Column& column, bool isBaseline);
    /// Keeps its place in the grid, empty.
    void clear();
    void setLit(bool lit);
    const LevelCard& card() const { return *m_card; }
    bool isBaseline() const { return m_isBaseline; }

Q_SIGNALS:
    void opened(const mattock::LevelOrder& order);
    /// In place of `opened`, for a hand-made level.
    void pieceOpened(const std::string& piece);
    void pinWanted(const mattock::LevelOrder& order, const std::shared_ptr<const mattock::Level>& level);
    void replayWanted(bool ofBaseline, std::uint64_t seed, int depth);

private:
    void pin();

    LevelCard* m_card;
    QLabel* m_caption;
    QToolButton* m_watch;
    QToolButton* m_pin;
    LevelCard::Request m_request;
    std::uint64_t m_seed = 0;
    bool m_isBaseline = false;
};

} // namespace mattock
