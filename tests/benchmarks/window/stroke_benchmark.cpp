#include "tests/benchmarks/window/material.h"
#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"
#include "widgets/workspace/level_card.h"

#include <QTest>

namespace mattock::test {

namespace {

/// Drags the brush to and fro along a row of the canvas, and times each move until the canvas is redrawn.
void dragBrush(benchmark::State& state, Stage& stage, QPoint first, int pixelsAMove, int movesAcross,
               const std::array<Ink, 2>& inks = {TileId::Water, TileId::Grass})
{
    QWindow* window = stage.window().windowHandle();
    Latencies latencies;
    for (int move = 0; state.KeepRunning(); ++move) {
        const int step = move % movesAcross;
        if (step == 0) {
            // Each pass paints over the last in another ink, so that every move changes something.
            stage.session().setInk(inks.at(move / movesAcross % 2));
            stage.redraw([&] { QTest::mousePress(window, Qt::LeftButton, {}, stage.place(first)); });
        }
        const QPoint at = stage.place(first + QPoint{pixelsAMove * (step + 1), 0});
        latencies.time([&] { stage.redraw([&] { QTest::mouseMove(window, at); }); });
        // An ordinary mouse reports 125 times a second.
        runEventsFor(std::chrono::milliseconds{8});
        if (step == movesAcross - 1) {
            QTest::mouseRelease(window, Qt::LeftButton, {}, at);
        }
    }
    latencies.report(state);
}

/// The previews and the checks follow each move in the background.
void strokeOnAChunk(benchmark::State& state)
{
    Stage stage;
    const Camera& camera = stage.canvas().camera();
    dragBrush(state, stage, camera.toView(centreOf({2, 6})).toPoint(), static_cast<int>(camera.cellSize()),
              10);
}

/// `scale` is in pixels to a cell.
void strokeOnAHugeLevel(benchmark::State& state, int scale)
{
    Stage stage;
    stage.openLevel(hugeCave());
    stage.redraw([&] { stage.canvas().setScale(scale); });
    dragBrush(state, stage, {600, Stage::canvasSize.height() / 2}, usualSpriteSize, 40);
}

/// Among 10,000 entities of 200 kinds, it paints more of them or else tiles.
void strokeAmongOwnKinds(benchmark::State& state, bool paintsEntities)
{
    Stage stage;
    Document& document = stage.window().document();
    const auto content = std::make_shared<Content>(document.content());
    addOwnKinds(*content, 200);
    document.apply("Add kinds", {ContentEdit{document.project().content, content}});
    stage.openLevel(floorWithOwnKinds(*content, 10'000));
    stage.redraw([&] { stage.canvas().setScale(usualSpriteSize); });
    const auto inkOf = [&](int number, TileId tile) {
        return paintsEntities ? Ink{Entity{.kind = EntityKind::copyOf(content->customKinds.at(number))}}
                              : Ink{tile};
    };
    dragBrush(state, stage, {600, Stage::canvasSize.height() / 2}, usualSpriteSize, 40,
              {inkOf(0, TileId::Water), inkOf(2, TileId::Grass)});
}

/// At 32 pixels with four art layers, it paints sprites on the second: of a chunk, or of 1280×960 at life
/// size.
void strokeOnALayer(benchmark::State& state, bool isHuge)
{
    Stage stage;
    stage.useOwnArt();
    if (isHuge) {
        stage.openLevel(hugeCave());
        stage.redraw([&] { stage.canvas().setScale(ownArtSize); });
    }
    stage.session().chooseRow(LayerRow::art("layer 1"));
    stage.restoreCanvasSize();
    const auto inkOf = [&](int column) {
        return Ink{stampOfSprites(stage.map().art.sheets, Grid<Sprite>{{1, 1}, Sprite{0, {column, 7}}})};
    };
    const Camera& camera = stage.canvas().camera();
    const QPoint first =
        isHuge ? QPoint{300, Stage::canvasSize.height() / 2} : camera.toView(centreOf({2, 6})).toPoint();
    dragBrush(state, stage, first, static_cast<int>(camera.cellSize()), isHuge ? 40 : 10,
              {inkOf(0), inkOf(1)});
}

/// From a click on a chunk until all four previews have been made again and painted.
void strokeToPreviews(benchmark::State& state, int pieces, bool lit, bool hasOwnArt)
{
    Stage stage;
    stage.window().document().replace(libraryOf(pieces), {});
    if (hasOwnArt) {
        stage.useOwnArt();
    }
    stage.key(Qt::Key_N, Qt::ControlModifier);
    if (lit) {
        stage.key(Qt::Key_L);
    }
    stage.restoreCanvasSize();
    const QList<LevelCard*> cards = stage.find("context_dock").findChildren<LevelCard*>();
    int redrawn = 0;
    const QObject listener;
    for (const LevelCard* card : cards) {
        QObject::connect(card, &LevelCard::redrawn, &listener, [&redrawn] { ++redrawn; });
    }
    Latencies latencies;
    while (state.KeepRunning()) {
        constexpr Point cell{6, 6};
        stage.session().setInk(stage.map().tiles[cell] == TileId::Wall ? TileId::Floor : TileId::Wall);
        settle();
        redrawn = 0;
        latencies.time([&] {
            stage.click(cell);
            while (redrawn < cards.size()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::processEvents();
        });
    }
    latencies.report(state);
}

} // namespace

void addStrokeBenchmarks()
{
    addPasses("stroke/chunk", 200, strokeOnAChunk);
    addPasses("stroke/life_size", 200, strokeOnAHugeLevel, usualSpriteSize);
    addPasses("stroke/whole_level", 200, strokeOnAHugeLevel, 1);
    addPasses("stroke/among_own_kinds", 200, strokeAmongOwnKinds, false);
    addPasses("stroke/own_kinds", 200, strokeAmongOwnKinds, true);
    addPasses("own_art/stroke_chunk", 200, strokeOnALayer, false);
    addPasses("own_art/stroke_life_size", 200, strokeOnALayer, true);
    addPasses("own_art/previews", 101, strokeToPreviews, 0, false, true);
    addPasses("previews/starter", 101, strokeToPreviews, 0, false, false);
    addPasses("previews/lit", 101, strokeToPreviews, 0, true, false);
    addPasses("previews/1000_pieces", 101, strokeToPreviews, 1000, false, false);
}

} // namespace mattock::test
