// Work in the window at one size and at ten times that.

#include "tests/benchmarks/window/material.h"
#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"

namespace mattock::test {

namespace {

template <class Work>
void measureUntilSettled(benchmark::State& state, Work work)
{
    const PeakMemory memory;
    while (state.KeepRunning()) {
        work();
        settle();
    }
    memory.report(state);
}

/// Opening a level, with its checks, and painting twenty entities on it.
void inEntities(benchmark::State& state, int times)
{
    Map map = caveMap({640, 480});
    const std::vector<Entity> models = std::exchange(map.entities, {});
    for (Rng rng{1}; countOf(map.entities) < 10'000 * times;) {
        const Entity& model = rng.pick(models);
        const Point cell = rng.cellIn(map.bounds());
        if (map.tiles[cell] == TileId::Floor && model.kind != kinds::start && model.kind != kinds::exit) {
            map.entities.emplace_back(model).at = cell;
        }
    }
    map.sortEntities();
    Stage stage;
    measureUntilSettled(state, [&] {
        stage.openLevel(map);
        stage.session().setInk(Entity{.kind = kinds::chest});
        for (const Point cell : Rect{300, 240, 20, 1}) {
            stage.redraw([&] { stage.click(cell); });
        }
    });
}

/// The first lit frame, in which every shadow is cast.
void inLightsDrawn(benchmark::State& state, int times)
{
    Map map = caveMap({120, 66});
    scatterLights(map, 100 * times, map.bounds());
    Stage stage;
    stage.openLevel(std::move(map));
    stage.key(Qt::Key_L);
    stage.restoreCanvasSize();
    Canvas& canvas = stage.canvas();
    canvas.setScale(usualSpriteSize);
    const Scene scene = canvas.scene();
    canvas.clearScene({});
    measureUntilSettled(state, [&] { stage.redraw([&] { canvas.setScene(scene); }); });
}

/// Painting so many single cells with History open, and undoing and redoing them all.
void inUndoSteps(benchmark::State& state, int times)
{
    Studio studio;
    studio.command("new_level");
    studio.command("show_history");
    settle();
    PaintSession& session = studio.find<PaintWorkspace>("paint").session();
    QUndoStack& history = studio.window().document().history();
    measureUntilSettled(state, [&] {
        for (int step = 0; step < 200 * times; ++step) {
            session.setInk(step % 2 == 0 ? TileId::Water : TileId::Grass);
            studio.click({6, 6});
        }
        history.setIndex(1);
        history.setIndex(history.count());
    });
}

} // namespace

void addWindowGrowthBenchmarks()
{
    for (const int times : {1, 10}) {
        addPasses(fmt::format("growth/entities_edited/{}", times), 1, inEntities, times);
        addPasses(fmt::format("growth/lights_drawn/{}", times), 3, inLightsDrawn, times);
        addPasses(fmt::format("growth/undo_steps/{}", times), 1, inUndoSteps, times);
    }
}

} // namespace mattock::test
