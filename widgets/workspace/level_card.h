#pragma once

#include "generators/campaign/level_orders.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/common/document/snapshot.h"

#include <QAbstractButton>

namespace mattock {

/// A button that shows a level, made and drawn off the interface thread.
class LevelCard : public QAbstractButton {
    Q_OBJECT

public:
    struct Request {
        std::shared_ptr<const Snapshot> snapshot;
        LevelOrder order;
        /// A piece to outline and look closely at; the whole level is shown if empty.
        std::string closeUpOn;
        bool lit = false;
        /// Whether a click mends a failure, or goes to its piece, rather than opens the level.
        bool leadsToCause = false;
        /// For a campaign's level: what is made in place of `order`, which must be its own.
        std::optional<PlannedLevel> planned;

        /// Null unless the level is hand-made.
        PiecePtr piece() const { return planned ? planned->piece : nullptr; }
        bool makesSameLevelAs(const Request& other) const;
    };

    explicit LevelCard(QWidget* parent = nullptr);

    /// A hidden card waits until it is shown.
    void request(Request request);
    const LevelOrder& order() const { return m_request.order; }
    /// Null while there is none, or if it could not be made.
    const std::shared_ptr<const Level>& level() const { return m_shown.level; }

    const std::optional<Problem>& failure() const { return m_failure; }

    QSize minimumSizeHint() const override { return {60, 60}; }

Q_SIGNALS:
    void redrawn();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Picture {
        std::shared_ptr<const Level> level;
        QImage image;
        /// In the image's pixels.
        std::vector<QRectF> outlines;
    };

    using LevelPtr = std::shared_ptr<const Level>;

    static Picture draw(const Request& request, const LevelPtr& level, QSize pixels, double ratio);
    void refresh();
    void receive(LatestJob<Picture>::ResultOrProblem result);

    Request m_request;
    /// The request's level, kept for drawing again. Only jobs touch what it points to, and they run one at a
    /// time.
    std::shared_ptr<LevelPtr> m_made;
    Picture m_shown;
    std::optional<Problem> m_failure;
    LatestJob<Picture> m_job;
};

} // namespace mattock
