#pragma once

#include "widgets/generate/passes/pass_stack.h"

namespace mattock {

/// What the level looks like after each pass. That is found out once the level is on show, and on another
/// thread, so it never holds the level up.
class PassPreviews : public QObject {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{56, 38};

    /// Thumbnails are drawn for the screen that `viewer` is on.
    PassPreviews(PassStack& stack, const QWidget& viewer);

    /// Null for a pass that is off, or that the level never got past.
    QImage thumbnailAt(int place) const;
    /// To be shown in place of the finished level: that after the chosen pass, or as far as a failed one got.
    /// Otherwise null.
    std::shared_ptr<const Level> unfinished() const;
    /// The pass after which that stands.
    int unfinishedPlace() const { return m_made.place; }
    /// The cells that the chosen pass worked on, if it names parts or rooms and they are known; else null.
    const Mask* reach() const;
    bool busy() const { return m_job.busy(); }

    bool stopsAtChosen() const { return m_stopsAtChosen; }
    void setStopsAtChosen(bool stops);

Q_SIGNALS:
    void changed();
    /// `unfinished` is another.
    void levelChanged();

private:
    struct Question {
        std::shared_ptr<const Snapshot> snapshot;
        LevelOrder order;
        int chosen = 0;
        /// The level is kept as it stands after each pass from the one place to the other.
        int firstKept = 0;
        int lastKept = -1;
        double pixelRatio = 1;
    };

    struct Made {
        std::vector<QImage> thumbnails;
        std::shared_ptr<const Level> level;
        int place = 0;
        Mask reach;
        int chosen = 0;
    };

    static Made make(const Question& question, const IsCancelled& cancelled);
    void followStack();
    void refresh();
    void receive(Made made);

    PassStack& m_stack;
    const QWidget& m_viewer;
    bool m_stopsAtChosen = false;
    std::string m_presetName;
    int m_chosen = 0;
    Made m_made;
    LatestJob<Made> m_job;
};

} // namespace mattock
