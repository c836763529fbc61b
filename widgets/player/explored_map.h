#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/player/playable.h"
#include "widgets/player/visit_store.h"

namespace mattock {

/// A picture of as much of a map as the player saw on their last visit, and of nothing else.
class ExploredMap : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    explicit ExploredMap(std::shared_ptr<const Playable> playable);

    void display(const VisitStore& visits, Place place);
    bool busy() const { return m_job.busy(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Explored {
        Run run;
        Scene scene;
        /// All that is known counts as seen, so that it is not drawn dim.
        Grid<Knowledge> shown;
        Rect bounds;
    };

    static Explored explore(const Replay& replay, const Playable& playable);
    void receive(LatestJob<Explored>::ResultOrProblem result);
    void fitExplored();
    void compose(const Canvas& canvas, Frame& frame) override;
    /// The run says what shows.
    bool hides(const Entity& /*entity*/) const override { return true; }

    std::shared_ptr<const Playable> m_playable;
    Canvas* m_canvas;
    Explored m_explored;
    LatestJob<Explored> m_job;
};

} // namespace mattock
