// Frames of a populated 1280×960 cave, from the wheel's event to the painted canvas. A scale is in pixels to
// a cell.

#include "tests/benchmarks/window/material.h"
#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"

#include <QWheelEvent>

namespace mattock::test {

namespace {

constexpr QPoint notchUp{0, QWheelEvent::DefaultDeltasPerStep};

void showHugeCave(Stage& stage, double scale, bool lit)
{
    stage.openLevel(hugeCave());
    if (lit) {
        stage.key(Qt::Key_L);
        stage.restoreCanvasSize();
    }
    stage.redraw([&] { stage.canvas().setScale(scale); });
}

/// Goes round and round a square, by 15 pixels a frame.
void panning(benchmark::State& state, double scale, bool lit, bool hasOwnArt)
{
    Stage stage;
    if (hasOwnArt) {
        stage.useOwnArt();
    }
    showHugeCave(stage, scale, lit);
    Latencies latencies;
    for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
        const Point step = fourSteps.at(frame / 25 % fourSteps.size()) * 30;
        latencies.time([&] { stage.redraw([&] { stage.turnWheel({step.x, step.y}); }); });
    }
    latencies.report(state);
}

/// Arrives at a scale from the next larger one.
void zooming(benchmark::State& state, double scale)
{
    Stage stage;
    showHugeCave(stage, scale, false);
    Latencies latencies;
    while (state.KeepRunning()) {
        stage.redraw([&] { stage.turnWheel(notchUp, Qt::ControlModifier); });
        latencies.time([&] { stage.redraw([&] { stage.turnWheel(-notchUp, Qt::ControlModifier); }); });
    }
    latencies.report(state);
}

/// Goes notch by notch from life size to the whole level, with nothing kept from before.
void zoomingOutAfresh(benchmark::State& state, bool lit)
{
    Stage stage;
    showHugeCave(stage, usualSpriteSize, lit);
    Canvas& canvas = stage.canvas();
    Latencies latencies;
    while (state.KeepRunning()) {
        stage.redraw([&] {
            canvas.setScale(usualSpriteSize);
            canvas.setScene(canvas.scene());
        });
        while (canvas.camera().scale() > 1) {
            latencies.time([&] { stage.redraw([&] { stage.turnWheel(-notchUp, Qt::ControlModifier); }); });
        }
    }
    latencies.report(state);
}

} // namespace

void addCameraBenchmarks()
{
    for (const double scale : {0.125, 0.5, 1., 2., 3., 4., 6., 12., 16., 32., 192.}) {
        addPasses(fmt::format("pan/{:g}", scale), 101, panning, scale, false, false);
        addPasses(fmt::format("zoom/{:g}", scale), 101, zooming, scale);
    }
    for (const double scale : {1., 4., 6., 16.}) {
        addPasses(fmt::format("pan_lit/{:g}", scale), 101, panning, scale, true, false);
    }
    for (const double scale : {8., 32.}) {
        addPasses(fmt::format("own_art/pan_at/{:g}", scale), 101, panning, scale, false, true);
    }
    addPasses("zoom_out/unlit", 15, zoomingOutAfresh, false);
    addPasses("zoom_out/lit", 15, zoomingOutAfresh, true);
}

} // namespace mattock::test
