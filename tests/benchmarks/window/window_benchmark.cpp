#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"

#include <QApplication>

#include <benchmark/benchmark.h>

using namespace mattock;
using namespace mattock::test;

namespace {

/// 1920×1080 pixels of a cave, with 50 lights of radius 8 on its floor. The argument is the map's width.
struct LitCave {
    static constexpr Rect view{0, 0, 120, 68};
    Scene scene;
    std::vector<Lamp> lamps;

    explicit LitCave(int width)
    {
        Preset preset = defaultPreset("caves");
        preset.parameters = {{"width", width}, {"height", width * 3 / 4}, {"rock_chance", 44}};
        const auto level = std::make_shared<const Level>(generate(Stock{starter()}, {preset, Seed{"1"}}));
        scene = sceneOf(level, std::make_shared<const ThemeArt>(starter().theme("cave")));
        for (Rng rng{1}; lamps.size() < 50;) {
            if (const Point cell = rng.cellIn(view); level->map.tiles[cell] == TileId::Floor) {
                lamps.push_back({centreOf(cell), {8, {255, 180, 110}, 100, 10}});
            }
        }
    }

    Frame frame(double seconds) const
    {
        Frame result{.cells = view, .seconds = seconds, .lighting = Lighting{scene.ambient, lamps}};
        addFigures(result, scene.art->theme(), scene.map->entities);
        return result;
    }
};

/// All 50 flicker, and the second argument says how many of them move.
void litFrame(benchmark::State& state)
{
    LitCave cave{static_cast<int>(state.range(0))};
    SceneRenderer renderer{cave.scene};
    renderer.render(cave.frame(0));
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += 0.016;
        for (Lamp& lamp : std::span{cave.lamps}.first(state.range(1))) {
            lamp.centre = centreOf(cellAt(lamp.centre)) + QPointF{0.15 * std::sin(seconds), 0};
        }
        benchmark::DoNotOptimize(renderer.render(cave.frame(seconds)).constBits());
    }
}

/// From a click on the canvas until all four previews have been made again and painted.
void strokeToPreviews(benchmark::State& state)
{
    Studio studio;
    studio.key(Qt::Key_N, Qt::ControlModifier);
    if (state.range(0) != 0) {
        studio.key(Qt::Key_L);
    }
    int redrawn = 0;
    const QObject listener;
    for (const LevelCard* card : studio.find("context_dock").findChildren<LevelCard*>()) {
        QObject::connect(card, &LevelCard::redrawn, &listener, [&redrawn] { ++redrawn; });
    }
    QTest::qWait(500);
    PaintSession& session = studio.find<PaintWorkspace>("paint").session();
    while (state.KeepRunning()) {
        redrawn = 0;
        session.setInk(studio.map().tiles[{6, 6}] == TileId::Wall ? TileId::Floor : TileId::Wall);
        studio.click({6, 6});
        while (redrawn < 4) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    }
}

/// One move of a dragged brush on a populated 1280×960 cave, from the mouse event to the redrawn canvas. The
/// argument is the zoom in pixels a cell; 0 shows the whole level.
void strokeOnALargeLevel(benchmark::State& state)
{
    Studio studio;
    Preset preset = defaultPreset("caves");
    preset.parameters = {{"width", 1280}, {"height", 960}};
    PaintSession& session = studio.find<PaintWorkspace>("paint").session();
    session.addPiece({.name = "large",
                      .kind = PieceKind::Level,
                      .map = generate(Stock{starter()}, {preset, Seed{"1"}}).map});
    Canvas& canvas = studio.canvas();
    if (state.range(0) != 0) {
        canvas.setScale(static_cast<double>(state.range(0)));
    }
    QTest::qWait(500);
    QWindow* window = studio.window().windowHandle();
    const QPoint start = canvas.mapTo(&studio.window(), QPoint{40, canvas.height() / 2});
    constexpr int movesAcross = 40;
    constexpr int pixelsAMove = 16;
    for (int move = 0; state.KeepRunning(); ++move) {
        // Each pass paints over the last in another tile, so that every move changes something.
        const QPoint at = start + QPoint{pixelsAMove * (move % movesAcross), 0};
        if (move % movesAcross == 0) {
            QTest::mouseRelease(window, Qt::LeftButton, {}, at);
            session.setInk(move / movesAcross % 2 == 0 ? TileId::Water : TileId::Grass);
            QTest::mousePress(window, Qt::LeftButton, {}, at);
        } else {
            QTest::mouseMove(window, at);
        }
        QCoreApplication::processEvents();
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, start);
    state.counters["entities"] = static_cast<double>(session.piece()->map.entities.size());
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application{argc, argv};
    const auto inMedians = [](benchmark::internal::Benchmark* each) {
        return each->Unit(benchmark::kMillisecond)
            ->UseRealTime()
            ->MinTime(0.1)
            ->Repetitions(9)
            ->ReportAggregatesOnly();
    };
    inMedians(benchmark::RegisterBenchmark("litFrame", litFrame))
        ->ArgNames({"width", "moving"})
        ->Args({128, 1})
        ->Args({1280, 1})
        ->Args({128, 50});
    inMedians(benchmark::RegisterBenchmark("strokeToPreviews", strokeToPreviews))
        ->ArgName("lit")
        ->Arg(0)
        ->Arg(1);
    // Making the level takes far longer than the strokes, so it is made only once.
    benchmark::RegisterBenchmark("strokeOnALargeLevel", strokeOnALargeLevel)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->Iterations(400)
        ->ArgName("zoom")
        ->Arg(0)
        ->Arg(16);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
