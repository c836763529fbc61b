#include "widgets/player/explored_map.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/strings.h"
#include "widgets/play/drawing/run_sprites.h"

namespace mattock {

ExploredMap::ExploredMap(std::shared_ptr<const Playable> playable)
    : m_playable{std::move(playable)},
      m_canvas{named(new Canvas{this}, "player_preview", tr("Picture of the level"))},
      m_job{[this](LatestJob<Explored>::ResultOrProblem result) { receive(std::move(result)); }}
{
    // A canvas takes the keys when the pointer enters it, and here they belong to the buttons.
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_canvas->setFocusPolicy(Qt::NoFocus);
    m_canvas->setLayers({this});
}

void ExploredMap::display(const VisitStore& visits, Place place)
{
    m_job.cancel();
    const auto last = visits.lastAt(place);
    m_canvas->clearScene(last ? QString{} : tr("What you have seen of a level will show here."));
    if (last) {
        m_job.start([playable = m_playable, visits, key = *last](const IsCancelled& /*cancelled*/) {
            return explore(visits.at(key).visit.replay, *playable);
        });
    }
}

ExploredMap::Explored ExploredMap::explore(const Replay& replay, const Playable& playable)
{
    Timeline timeline{replay};
    timeline.seek(countOf(replay.steps));
    const Run& run = timeline.run().dungeon();
    Explored explored{run, sceneOf(run, playable.artOf(*run.level)), run.knowledge,
                      Rect::at(run.player().at)};
    for (const Point cell : run.knowledge.bounds()) {
        if (run.knowledge[cell] != Knowledge::Unknown) {
            explored.shown[cell] = Knowledge::Seen;
            explored.bounds = explored.bounds.united(Rect::at(cell));
        }
    }
    return explored;
}

void ExploredMap::receive(LatestJob<Explored>::ResultOrProblem result)
{
    if (const auto* problem = std::get_if<Problem>(&result)) {
        m_canvas->clearScene(qt(describe(*problem)));
        return;
    }
    m_explored = std::get<Explored>(std::move(result));
    m_canvas->setScene(m_explored.scene);
    for (const Point cell : m_explored.bounds) {
        if (!m_explored.run.opaque[cell] && m_canvas->opaque()[cell]) {
            m_canvas->openDoor(cell);
        }
    }
    fitExplored();
}

/// Fitting the whole map would give away how far it goes on, and in which direction.
void ExploredMap::fitExplored()
{
    constexpr int leastSide = 16;
    if (m_canvas->hasScene()) {
        const Rect cells = m_explored.bounds.grown(2);
        Camera camera = m_canvas->camera();
        camera.setView(size(), devicePixelRatioF());
        camera.fit({std::max(leastSide, cells.width), std::max(leastSide, cells.height)});
        m_canvas->setScale(camera.scale());
        m_canvas->lookAt(cornerOf(cells.corner()) + (QPointF(cells.width, cells.height) / 2));
    }
}

void ExploredMap::resizeEvent(QResizeEvent* /*event*/)
{
    m_canvas->resize(size());
    fitExplored();
}

void ExploredMap::compose(const Canvas& canvas, Frame& frame)
{
    constexpr Color daylight{255, 255, 255};
    composeRun(frame, m_explored.run, canvas.scene().art->themes(), PlayEffects{});
    frame.lighting = Lighting{daylight, {}, &m_explored.shown};
}

} // namespace mattock
