// A cave at life size that fills the canvas, with 50 flickering lights of radius 8 in view.

#include "tests/benchmarks/window/material.h"
#include "tests/benchmarks/window/painter_view.h"
#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTest>

namespace mattock::test {

namespace {

void showLitCave(Stage& stage, int lights)
{
    Map map = caveMap({160, 120});
    scatterLights(map, lights, {20, 27, 120, 66});
    stage.openLevel(std::move(map));
    stage.key(Qt::Key_L);
    stage.restoreCanvasSize();
    stage.redraw([&] { stage.canvas().setScale(usualSpriteSize); });
}

void timeFrames(benchmark::State& state, QWidget& view)
{
    const PaintCounter paints{view};
    Latencies latencies;
    while (state.KeepRunning()) {
        latencies.time([&] { paints.awaitAfter([&] { view.update(); }); });
    }
    latencies.report(state);
}

void litByMattock(benchmark::State& state)
{
    Stage stage;
    showLitCave(stage, 50);
    stage.find<QCheckBox>("light_flicker").setChecked(true);
    timeFrames(state, stage.canvas());
}

/// At 32 pixels with four art layers, a quarter as many cells are in view, and as many lights.
void litWithOwnArt(benchmark::State& state)
{
    Stage stage;
    stage.useOwnArt();
    Map map = caveMap({160, 120});
    scatterLights(map, 50, {50, 44, 60, 32});
    stage.openLevel(std::move(map));
    stage.key(Qt::Key_L);
    stage.restoreCanvasSize();
    stage.redraw([&] { stage.canvas().setScale(ownArtSize); });
    stage.find<QCheckBox>("light_flicker").setChecked(true);
    timeFrames(state, stage.canvas());
}

void litByQPainter(benchmark::State& state)
{
    Stage stage;
    showLitCave(stage, 50);
    PainterView view{stage.canvas().scene(), stage.canvas().camera().visibleCells()};
    view.resize(Stage::canvasSize);
    view.show();
    settle();
    timeFrames(state, view);
}

/// The fiftieth light is on the pointer, and its shadows are cast anew for each frame.
void litWithOneMoving(benchmark::State& state)
{
    Stage stage;
    showLitCave(stage, 49);
    stage.find<QCheckBox>("light_flicker").setChecked(true);
    stage.choose("light_torch", stage.find<QComboBox>("light_torch").itemText(1));
    const Camera& camera = stage.canvas().camera();
    Latencies latencies;
    for (Rng rng{1}; state.KeepRunning();) {
        Point cell;
        while (stage.map().tiles[cell] != TileId::Floor) {
            cell = rng.cellIn(camera.visibleCells().grown(-1));
        }
        const QPoint at = stage.place(camera.toView(centreOf(cell)).toPoint());
        latencies.time([&] { stage.redraw([&] { QTest::mouseMove(stage.window().windowHandle(), at); }); });
    }
    latencies.report(state);
}

} // namespace

void addLightBenchmarks()
{
    addPasses("lit/mattock", 201, litByMattock);
    addPasses("own_art/lit", 201, litWithOwnArt);
    addPasses("lit/qpainter", 201, litByQPainter);
    addPasses("lit/one_moving", 201, litWithOneMoving);
}

} // namespace mattock::test
