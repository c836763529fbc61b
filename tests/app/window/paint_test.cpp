#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"
#include "widgets/workspace/level_card.h"

#include <QStatusBar>

using namespace mattock;
using namespace mattock::test;

class PaintTest : public QObject {
    Q_OBJECT

private:
    /// The 8×8 floor in the middle of a new chunk.
    QString hall() { return drawn(m_studio->map().cropped({4, 4, 8, 8}, TileId::Void)); }
    const Entity& onlyEntity() { return m_studio->map().entities.at(0); }
    int brightnessAt(Point cell) { return m_studio->colorAt(centreOf(cell)).value(); }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->key(Qt::Key_N, Qt::ControlModifier);
    }

    void cleanup() { m_studio.reset(); }

    void aFastDragLeavesNoGapsAndUndoesAsOneStep()
    {
        const QString before = hall();
        m_studio->drag({centreOf({4, 4}), centreOf({11, 4}), centreOf({8, 7})});
        m_studio->click({8, 10}, Qt::LeftButton, Qt::ShiftModifier);
        const QString after = hall();
        QCOMPARE(after, drawn({"########", "......#.", ".....#..", "....#...", "....#...", "....#...",
                               "....#...", "........"}));
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(hall(), before);
        m_studio->key(Qt::Key_Y, Qt::ControlModifier);
        m_studio->key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(hall(), after);
    }

    void partialRedrawsDuringAStrokeLeaveNothingStale()
    {
        Canvas& canvas = m_studio->canvas();
        MainWindow& window = m_studio->window();
        canvas.setScale(usualSpriteSize);
        const auto pointOf = [&](Point cell) {
            return canvas.mapTo(&window, canvas.camera().toView(centreOf(cell)).toPoint());
        };
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, pointOf({6, 4}));
        // The stroke ends by shutting the left passage, which changes the marks of the openings.
        for (const Point cell : {Point{6, 5}, {6, 6}, {5, 6}, {4, 6}, {4, 7}, {4, 8}}) {
            QCoreApplication::processEvents();
            QTest::mouseMove(window.windowHandle(), pointOf(cell));
            const QImage onScreen = m_studio->canvasOnScreen();
            QCOMPARE(onScreen, canvas.grab().toImage().convertToFormat(onScreen.format()));
        }
    }

    void shapesFillAndMirrorsWorkTogether()
    {
        m_studio->clickAction("mirror-x");
        m_studio->key(Qt::Key_P);
        m_studio->choose("shape_kind", "Rectangle");
        m_studio->drag({4, 4}, {6, 7});
        m_studio->pickInk("Tiles", "Water");
        m_studio->key(Qt::Key_F);
        m_studio->click({5, 5});
        QCOMPARE(hall(), drawn({"###..###", "#~#..#~#", "#~#..#~#", "###..###", "........", "........",
                                "........", "........"}));
    }

    void eraseTakesTheEntityFirstAndThenTheFloor()
    {
        m_studio->pickInk("Monsters", "Goblin");
        m_studio->click({5, 5});
        m_studio->key(Qt::Key_E);
        m_studio->click({5, 5});
        QVERIFY(m_studio->map().entities.empty());
        QCOMPARE(m_studio->map().tiles[Point(5, 5)], TileId::Floor);
        m_studio->click({5, 5});
        QCOMPARE(m_studio->map().tiles[Point(5, 5)], TileId::Wall);
    }

    void aRightClickPicksTheInkAndTheKeyboardPaints()
    {
        m_studio->click({8, 8}, Qt::RightButton);
        m_studio->hover(centreOf({8, 4}));
        m_studio->key(Qt::Key_Up);
        m_studio->key(Qt::Key_Return);
        QCOMPARE(m_studio->map().tiles[Point(8, 3)], TileId::Floor);
    }

    void zoomKeepsThePointerOnItsCellAndTheMiddleButtonPans()
    {
        Canvas& canvas = m_studio->canvas();
        const QPointF at = canvas.camera().toView(centreOf({5, 5}));
        const double scale = canvas.camera().scale();
        QWheelEvent wheel{
            at, canvas.mapToGlobal(at), {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false};
        QCoreApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.camera().scale() > scale);
        QCOMPARE(cellAt(canvas.camera().toMap(at)), Point(5, 5));
        const Map before = m_studio->map();
        m_studio->drag({centreOf({5, 5}), centreOf({7, 6})}, Qt::MiddleButton);
        QCOMPARE(cellAt(canvas.camera().toMap(at)), Point(3, 4));
        QCOMPARE(m_studio->map(), before);
        m_studio->key(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(canvas.camera().scale(), scale);
    }

    void aProblemAppearsAsItIsPaintedAndLeadsToItsCell()
    {
        auto& problems = m_studio->find<QListWidget>("problems");
        m_studio->pickInk("Lights", "Torch");
        m_studio->click({1, 1});
        QTRY_COMPARE(problems.count(), 1);
        m_studio->key(Qt::Key_N, Qt::ControlModifier);
        m_studio->click(*problems.viewport(),
                        problems.visualItemRect(problems.item(0)).topLeft() + QPoint{8, 8});
        QCOMPARE(m_studio->find<QLineEdit>("piece_name").text(), "new-chunk");
        QCOMPARE(m_studio->canvas().pointer().value_or(Pointer{}).cell, Point(1, 1));
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(problems.count(), 0);
    }

    void theLibrarySearchesOpensAndRefusesATakenName()
    {
        auto& library = m_studio->find<QListView>("library");
        m_studio->type("library_search", "spiral-descent");
        QCOMPARE(library.model()->rowCount(), 1);
        m_studio->click(*library.viewport(), library.visualRect(library.model()->index(0, 0)).center());
        QCOMPARE(m_studio->map(), m_studio->project().findPiece("spiral-descent")->map);
        m_studio->type("piece_name", "new-chunk");
        QCOMPARE(m_studio->find<QLineEdit>("piece_name").text(), "spiral-descent");
        m_studio->clickAction("delete_piece");
        QVERIFY(!m_studio->project().findPiece("spiral-descent"));
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_studio->find<QLineEdit>("piece_name").text(), "spiral-descent");
    }

    void aLightIsDraggedPulledAndRecoloured()
    {
        m_studio->key(Qt::Key_L);
        m_studio->pickInk("Lights", "Candles");
        m_studio->click({5, 5});
        m_studio->key(Qt::Key_V);
        m_studio->drag({5, 5}, {5, 8});
        QCOMPARE(onlyEntity().at, Point(5, 8));
        const int unlit = brightnessAt({10, 9});
        m_studio->drag({{6. + onlyEntity()[fields::radius], 8.5}, {15, 8.5}});
        QCOMPARE(onlyEntity()[fields::radius], 9);
        QVERIFY(brightnessAt({10, 9}) > unlit + 20);
        m_studio->choose("light_type", "crystal");
        const QColor lit = m_studio->colorAt(centreOf({6, 9}));
        QVERIFY(lit.blue() > lit.red() + 20);
        m_studio->canvas().setFocus();
        m_studio->key(Qt::Key_Delete);
        QVERIFY(m_studio->map().entities.empty());
    }

    void thePointerCarriesATorchAndTheSliderLiftsTheDark()
    {
        m_studio->key(Qt::Key_L);
        m_studio->hover(centreOf({6, 6}));
        const int dark = brightnessAt({8, 6});
        m_studio->choose("light_torch", "torch");
        QVERIFY(brightnessAt({8, 6}) > 2 * dark);
        m_studio->choose("light_torch", "No light");
        QTest::keyClick(&m_studio->find("light_ambient"), Qt::Key_End);
        QVERIFY(brightnessAt({8, 6}) > 2 * dark);
    }

    void thePlayersViewShowsOnlyTheMonstersThatTheRulesSee()
    {
        m_studio->key(Qt::Key_L);
        m_studio->choose("light_mode", "What the player sees from here");
        m_studio->drag({8, 4}, {8, 9});
        const auto showsMonsterAt = [&](Point cell) {
            m_studio->hover(centreOf({5, 5}));
            const QColor bare = m_studio->colorAt(centreOf(cell));
            m_studio->pickInk("Monsters", "Slime");
            m_studio->click(cell);
            m_studio->hover(centreOf({5, 5}));
            const bool shows = m_studio->colorAt(centreOf(cell)) != bare;
            m_studio->key(Qt::Key_Z, Qt::ControlModifier);
            return shows;
        };
        QVERIFY(showsMonsterAt({6, 5}));
        QVERIFY(!showsMonsterAt({5, 10}));
        QTest::keyClick(&m_studio->find("light_ambient"), Qt::Key_End);
        QVERIFY(!showsMonsterAt({5, 10}));
        m_studio->choose("light_torch", "torch");
        QVERIFY(showsMonsterAt({5, 10}));
        QVERIFY(!showsMonsterAt({10, 5}));
    }

    void theOverlayMarksOnlyTheCellsLeftDark()
    {
        m_studio->key(Qt::Key_L);
        m_studio->pickInk("Lights", "Candles");
        m_studio->click({4, 4});
        const QColor lit = m_studio->colorAt({5.15, 5.15});
        const QColor dark = m_studio->colorAt({10.15, 10.15});
        m_studio->choose("light_overlay", "Cells left dark");
        QCOMPARE(m_studio->colorAt({5.15, 5.15}), lit);
        QVERIFY(m_studio->colorAt({10.15, 10.15}).blue() > dark.blue() + 40);
    }

    void theOverlayMarksOnlyTheMonstersThatTheLightSways()
    {
        m_studio->key(Qt::Key_L);
        for (const auto& [page, ink, cell] : {std::tuple{"Lights", "Glowcap", Point{7, 8}},
                                              {"Monsters", "Goblin", {5, 8}},
                                              {"Monsters", "Crab", {9, 8}}}) {
            m_studio->pickInk(page, ink);
            m_studio->click(cell);
        }
        const QColor goblin = m_studio->colorAt({5, 8.5});
        const QColor crab = m_studio->colorAt({9, 8.5});
        m_studio->choose("light_overlay", "Monsters swayed");
        QVERIFY(m_studio->colorAt({5, 8.5}).red() > goblin.red() + 80);
        QCOMPARE(m_studio->colorAt({9, 8.5}), crab);
    }

    void theRulerDrawsTheWalkRoundAWallAndPaintsNothing()
    {
        m_studio->drag({8, 4}, {8, 10});
        const Map before = m_studio->map();
        m_studio->key(Qt::Key_M);
        m_studio->drag({6, 5}, {10, 5});
        QCOMPARE(m_studio->map(), before);
        const QColor belowTheWall = m_studio->colorAt(centreOf({8, 11}));
        QVERIFY(belowTheWall.blue() > belowTheWall.red() + 60);
    }

    void aSelectionIsFilledInTheStyleOfTheRest()
    {
        Studio& studio = *m_studio;
        studio.find<PaintWorkspace>("paint").goTo("example-temple", std::nullopt);
        const Map painted = studio.map();
        const Rect selection{6, 4, 14, 14};
        studio.canvas().setFocus();
        studio.key(Qt::Key_R);
        studio.drag(selection.corner(), {selection.right() - 1, selection.bottom() - 1});
        studio.key(Qt::Key_F, Qt::ShiftModifier);
        QTRY_VERIFY(studio.map() != painted);
        const Map first = studio.map();
        QVERIFY(first.entities == painted.entities);
        for (const Point cell : painted.bounds()) {
            QVERIFY(selection.contains(cell) || first.tiles[cell] == painted.tiles[cell]);
        }
        studio.key(Qt::Key_F, Qt::ShiftModifier);
        QTRY_VERIFY(studio.map() != first);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.map() == first);

        studio.key(Qt::Key_A, Qt::ControlModifier);
        studio.key(Qt::Key_F, Qt::ShiftModifier);
        QTRY_VERIFY(studio.window().statusBar()->currentMessage().contains("too little to learn from"));
        QVERIFY(studio.map() == first);
    }

    void levelsFollowAnExampleAsItIsPainted()
    {
        Studio& studio = *m_studio;
        studio.window().document().apply("Delete",
                                         {EditOf<Preset>{.before = studio.project().preset("learn")}});
        studio.find<PaintWorkspace>("paint").goTo("example-catacombs", std::nullopt);
        auto& card = studio.find<LevelCard>("context_card_0");
        const auto showsWater = [&card] {
            return card.level() && contains(card.level()->map.tiles.cells(), TileId::Water);
        };
        QTRY_VERIFY(card.level() && card.order().preset.generator == "learn" && !showsWater());
        studio.pickInk("Tiles", "Water");
        studio.drag({6, 21}, {12, 21});
        QTRY_VERIFY(showsWater());
        studio.click(card);
        QVERIFY(studio.project().find<Preset>("learn") != nullptr);
        QVERIFY(contains(studio.generated()->map.tiles.cells(), TileId::Water));
    }
};

QTEST_MAIN(PaintTest)
#include "paint_test.moc"
