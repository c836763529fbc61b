#include "model/map/joints/joints.h"
#include "model/map/outcome.h"
#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"

#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QWindow>

#include <set>

using namespace mattock;
using namespace mattock::test;

class PaintToolsTest : public QObject {
    Q_OBJECT

private:
    /// The 8×8 floor in the middle of a new chunk.
    QString hall() { return drawn(map().cropped({4, 4, 8, 8}, TileId::Void)); }
    QString rowsOfHall(int count) { return hall().left(qsizetype{9} * count); }
    const Map& map() { return m_studio->map(); }
    PaintWorkspace& workspace() { return m_studio->find<PaintWorkspace>("paint"); }
    void undo() { m_studio->key(Qt::Key_Z, Qt::ControlModifier); }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->key(Qt::Key_N, Qt::ControlModifier);
    }

    void cleanup() { m_studio.reset(); }

    void theWandSelectsAShapeThatMovesTurnsAndHoldsPaintIn()
    {
        m_studio->pickInk("Tiles", "Water");
        m_studio->drag({centreOf({4, 4}), centreOf({4, 5}), centreOf({6, 5})});
        m_studio->click({10, 4});
        m_studio->key(Qt::Key_W);
        m_studio->click({5, 5});
        m_studio->key(Qt::Key_X);
        QCOMPARE(rowsOfHall(2), drawn({"#.~...~.", "~~~....."}));
        m_studio->drag({5, 5}, {6, 6});
        QCOMPARE(rowsOfHall(3), drawn({"#.#...~.", "###~....", ".~~~...."}));
        m_studio->click({10, 4}, Qt::LeftButton, Qt::ShiftModifier);
        m_studio->pickInk("Tiles", "Floor");
        m_studio->key(Qt::Key_P);
        m_studio->drag({4, 4}, {11, 11});
        QCOMPARE(rowsOfHall(3), drawn({"#.#.....", "###.....", "........"}));
        m_studio->key(Qt::Key_Escape);
        m_studio->drag({4, 4}, {11, 11});
        QVERIFY(!hall().contains('#'));
    }

    void aSelectionGoesThroughTheClipboardAsTextAndIsTurnedAsAStamp()
    {
        m_studio->click({4, 4});
        m_studio->key(Qt::Key_R);
        m_studio->drag({4, 4}, {6, 4});
        m_studio->key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "#..\n");
        QGuiApplication::clipboard()->setText("~~#\n");
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        m_studio->key(Qt::Key_Z);
        m_studio->click({8, 5});
        QCOMPARE(rowsOfHall(3), drawn({"#...~...", "....~...", "....#..."}));
    }

    void scatterPaintsAShareAndKeepsEntitiesOutOfRock()
    {
        m_studio->key(Qt::Key_S);
        m_studio->type("scatter_size", "32");
        m_studio->type("scatter_density", "50");
        m_studio->click({8, 8});
        const qsizetype walls = hall().count('#');
        QVERIFY(walls > 18 && walls < 46);
        m_studio->pickInk("Monsters", "Rat");
        m_studio->drag({7, 8}, {9, 8});
        QVERIFY(map().entities.size() > 8);
        for (const Entity& rat : map().entities) {
            QCOMPARE(map().tiles[rat.at], TileId::Floor);
        }
        undo();
        QVERIFY(map().entities.empty());
    }

    void aStoredBrushComesBackWithItsSize()
    {
        m_studio->pickInk("Tiles", "Water");
        m_studio->key(Qt::Key_Period);
        m_studio->key(Qt::Key_3, Qt::ControlModifier);
        m_studio->key(Qt::Key_Comma);
        m_studio->pickInk("Tiles", "Wall");
        m_studio->key(Qt::Key_4);
        m_studio->click({4, 4});
        m_studio->key(Qt::Key_E);
        m_studio->key(Qt::Key_3);
        m_studio->click({8, 5});
        QCOMPARE(rowsOfHall(2), drawn({"#..~~...", "...~~..."}));
    }

    void thePreferencesChangeTheRightButtonAndTheWheel()
    {
        Canvas& canvas = m_studio->canvas();
        const double scale = canvas.camera().scale();
        const auto turnWheel = [&canvas] {
            QWheelEvent wheel{
                {99, 99}, canvas.mapToGlobal(QPointF{99, 99}), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                false};
            QCoreApplication::sendEvent(&canvas, &wheel);
        };
        m_studio->command("right_click_erases");
        m_studio->drag({centreOf({4, 4}), centreOf({6, 4})}, Qt::RightButton);
        QCOMPARE(rowsOfHall(1), drawn({"###....."}));
        turnWheel();
        QCOMPARE(canvas.camera().scale(), scale);
        m_studio->command("wheel_zooms");
        turnWheel();
        QVERIFY(canvas.camera().scale() > scale);
    }

    void aRegionIsDrawnMovedPulledNamedAndTurnedWithItsCells()
    {
        m_studio->key(Qt::Key_G);
        m_studio->drag({4, 4}, {6, 5});
        m_studio->drag({5, 4}, {6, 6});
        m_studio->drag({{8, 7}, {10, 7}});
        m_studio->type("region_name", "ambush");
        QCOMPARE(map().regions, (std::vector<NamedRegion>{{"ambush", {5, 6, 5, 2}}}));
        m_studio->key(Qt::Key_R);
        m_studio->drag({4, 4}, {11, 11});
        m_studio->key(Qt::Key_Z);
        QCOMPARE(map().regions, (std::vector<NamedRegion>{{"ambush", {8, 5, 2, 5}}}));
        m_studio->key(Qt::Key_Escape);
        m_studio->key(Qt::Key_G);
        m_studio->click({8, 7});
        m_studio->key(Qt::Key_Delete);
        QVERIFY(map().regions.empty());
    }

    void aChanceIsPaintedEditedAndCycledThrough()
    {
        auto& problems = m_studio->find<QListWidget>("problems");
        m_studio->pickInk("Chances", "Wall 30%, else floor");
        m_studio->type("chance_percent_0", "45");
        m_studio->drag({8, 4}, {8, 11});
        QCOMPARE(map().chances.size(), 8);
        QTRY_COMPARE(problems.count(), 1);
        m_studio->key(Qt::Key_V);
        m_studio->click({8, 6});
        m_studio->type("chance_group", "2");
        m_studio->choose("chance_tile_0", "grass");
        QCOMPARE(map().chances.back().chance, (Chance{{{TileId::Grass, 45}}, TileId::Floor, 2}));
        QTRY_COMPARE(problems.count(), 0);
        std::set<std::ptrdiff_t> counts;
        for (int press = 0; press < 2; ++press) {
            m_studio->key(Qt::Key_O);
            QCOMPARE(workspace().level()->map, map());
            counts.insert(std::ranges::count(map().tiles.cells(), TileId::Grass));
        }
        QCOMPARE(counts, (std::set<std::ptrdiff_t>{0, 8}));
        m_studio->key(Qt::Key_O);
        QVERIFY(hasChance(map()));
        QVERIFY(!hasChance(workspace().level()->map));
    }

    void aGateBringsItsDoorAndTheNextLeverOpensIt()
    {
        for (const auto& [name, cell] : {std::pair{"Gate", Point{6, 3}},
                                         {"Lock", Point{9, 3}},
                                         {"Key", Point{9, 6}},
                                         {"Lever", Point{6, 6}}}) {
            m_studio->pickInk("Locks, levers and traps", name);
            m_studio->click(cell);
        }
        QCOMPARE(map().tiles[Point(6, 3)], TileId::Door);
        std::vector<int> numbers;
        std::ranges::transform(map().entities, std::back_inserter(numbers),
                               [](const Entity& entity) { return entity[fields::key]; });
        QCOMPARE(numbers, (std::vector{1, 2, 1, 2}));
        m_studio->type("entity_link", "7");
        m_studio->type("entity_chance", "40");
        m_studio->type("entity_group", "3");
        m_studio->type("entity_first_roll", "90");
        QCOMPARE(map().entities.at(2)[fields::key], 7);
        QCOMPARE(map().entities.at(2).odds, (Odds{40, 60, 3}));
    }

    void aOneWayPassageFacesThroughItsDoorAndTurnsRound()
    {
        const auto facing = [this] { return topEntityAt(map(), {3, 5})->facing; };
        for (const char* name : {"Secret door", "One-way passage", "Lock"}) {
            m_studio->pickInk("Locks, levers and traps", name);
            m_studio->click({3, 5});
        }
        QCOMPARE(std::pair(map().count(kinds::oneWay), map().count(kinds::lock)), std::pair(1, 1));
        QCOMPARE(map().tiles[Point(3, 5)], TileId::Door);
        QCOMPARE(facing(), Side::Right);
        m_studio->key(Qt::Key_V);
        m_studio->click({3, 5});
        m_studio->key(Qt::Key_Z);
        QCOMPARE(facing(), Side::Left);
        m_studio->choose("entity_facing", "East");
        QCOMPARE(facing(), Side::Right);
        m_studio->canvas().setFocus();
        m_studio->key(Qt::Key_Escape);
        m_studio->key(Qt::Key_A, Qt::ControlModifier);
        m_studio->key(Qt::Key_X);
        QCOMPARE(topEntityAt(map(), {12, 5})->facing, Side::Left);
    }

    void aWideOneWayPassageTurnsAsOne()
    {
        m_studio->pickInk("Locks, levers and traps", "One-way passage");
        m_studio->drag({3, 4}, {3, 5});
        m_studio->key(Qt::Key_V);
        m_studio->key(Qt::Key_Z);
        QCOMPARE(std::ranges::count(map().entities, Side::Left, &Entity::facing), 2);
        undo();
        QCOMPARE(std::ranges::count(map().entities, Side::Right, &Entity::facing), 2);
    }

    void linkedStairsAreNumberedInPairs()
    {
        m_studio->pickInk("Locks, levers and traps", "Linked stairs");
        for (int x = 5; x < 9; ++x) {
            m_studio->click({x, 6});
        }
        QCOMPARE(transformed(map().entities, [](const Entity& entity) { return entity[fields::key]; }),
                 (std::vector{1, 1, 2, 2}));
        QVERIFY(m_studio->find("entity_link").isVisible());
    }

    void customFieldsAreDefinedSetAndRenamed()
    {
        m_studio->clickAction("custom_fields");
        m_studio->clickAction("new_record");
        m_studio->type("content_name", "speed");
        m_studio->choose("content_type", "number");
        auto& ticks = m_studio->find<QListWidget>("content_owners");
        ticks.setCurrentItem(ticks.findItems("Pieces", Qt::MatchExactly).at(0));
        QTest::keyClick(&ticks, Qt::Key_Space);
        m_studio->key(Qt::Key_1, Qt::AltModifier);
        m_studio->type("piece_field_speed", "2");
        m_studio->pickInk("Monsters", "Rat");
        m_studio->click({5, 5});
        m_studio->type("entity_field_speed", "1.5");
        m_studio->type("entity_field_speed", "fast");
        m_studio->command("custom_fields");
        m_studio->type("content_name", "pace");
        m_studio->key(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(map().entities.at(0).fields.size(), 1);
        const std::string name = m_studio->project().content->fields.at(0).name;
        QVERIFY(name != "speed");
        QCOMPARE(map().entities.at(0).fields, (FieldValues{{name, 1.5}}));
        QCOMPARE(map().fields, (FieldValues{{name, 2.}}));
        undo();
        m_studio->key(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(map().entities.at(0).fields, (FieldValues{{"speed", 1.5}}));
    }

    void aRoomIsResizedAtAnAnchorTrimmedAndCropped()
    {
        m_studio->command("new_room");
        const Map before = map();
        m_studio->onDialog([this](QDialog& dialog) {
            m_studio->click(m_studio->find("resize_anchor_8"));
            m_studio->find<QSpinBox>("resize_width").selectAll();
            QTest::keyClicks(&m_studio->find("resize_width"), "20");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        m_studio->click(m_studio->find("piece_size"));
        QCOMPARE(map(), before.cropped({-7, 0, 20, 11}, TileId::Void));
        m_studio->command("trim_piece");
        QCOMPARE(map(), before.cropped(before.bounds().grown(-1), TileId::Void));
        m_studio->canvas().setFocus();
        m_studio->key(Qt::Key_R);
        m_studio->drag({0, 3}, {3, 5});
        m_studio->command("crop_to_selection");
        QCOMPARE(drawn(map()), drawn({"#...", "+...", "#..."}));
    }

    void aStretchOfJointMarkersIsNamedAsOneAndSharesACellWithALock()
    {
        m_studio->command("new_room");
        const auto joints = [this] { return findJoints({.map = map()}, starter().content->tiles).usable; };
        m_studio->pickInk("Tiles", "Joint marker");
        m_studio->drag({4, 1}, {7, 1});
        m_studio->key(Qt::Key_V);
        m_studio->click({5, 1});
        m_studio->type("joint_name", "sewer");
        m_studio->choose("joint_way", "Out only");
        m_studio->click(m_studio->find("joint_required"), QPoint{8, 8});
        QCOMPARE(joints().front(), (Joint{{4, 1, 4, 1}, Side::Up, true, "sewer", {JointWay::Out, true}}));
        m_studio->canvas().setFocus();
        undo();
        QVERIFY(!joints().front().use.required && joints().front().width() == 4);

        m_studio->pickInk("Tiles", "Joint marker");
        m_studio->click({1, 5});
        m_studio->pickInk("Locks, levers and traps", "Secret door");
        m_studio->click({1, 5});
        m_studio->key(Qt::Key_V);
        m_studio->click({1, 5});
        QVERIFY(m_studio->find("joint_name").isVisible());
        m_studio->click({1, 5});
        QVERIFY(!m_studio->find("joint_name").isVisible());
        m_studio->drag({1, 5}, {1, 6});
        QCOMPARE(map().find(kinds::secret), Point(1, 6));
    }

    void aChunkCanBeResizedAndTheNextFollowsIt()
    {
        m_studio->onDialog([this](QDialog& dialog) {
            QTest::keyClicks(&m_studio->find("resize_width"), "9");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        m_studio->click(m_studio->find("piece_size"));
        QCOMPARE(map().size(), (Size{9, 16}));
        QVERIFY(m_studio->find("orientation_3").isEnabled() && !m_studio->find("orientation_4").isEnabled());
        m_studio->command("new_chunk");
        QCOMPARE(drawn(map().cropped({0, 6, 9, 2}, TileId::Void)), drawn({"##.....##", "........."}));
    }

    void aCopyKeepsItsChancesAndRegions()
    {
        m_studio->pickInk("Chances", "Water 40%, else floor");
        m_studio->click({4, 4});
        m_studio->key(Qt::Key_G);
        m_studio->drag({4, 4}, {6, 4});
        m_studio->key(Qt::Key_R);
        m_studio->drag({4, 4}, {6, 4});
        m_studio->key(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(map().chances.empty() && map().regions.empty());
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        m_studio->key(Qt::Key_X);
        m_studio->click({8, 8});
        QCOMPARE(map().chances, (std::vector<ChanceCell>{{{9, 8}, {{{TileId::Water, 40}}}}}));
        QCOMPARE(map().regions, (std::vector<NamedRegion>{{"region", {7, 8, 3, 1}}}));
    }

    void aLevelLooksTheSameDuringADragAsAfterIt()
    {
        m_studio->command("new_level");
        QWindow* window = m_studio->window().windowHandle();
        Canvas& canvas = m_studio->canvas();
        const QRect area{canvas.mapTo(&m_studio->window(), QPoint{}), canvas.size()};
        const QImage before = m_studio->canvasOnScreen();
        QTest::mousePress(window, Qt::LeftButton, {}, area.center());
        for (const QPoint offset : {QPoint{30, 0}, QPoint{130, 60}, QPoint{-90, 80}}) {
            QCoreApplication::processEvents();
            QTest::mouseMove(window, area.center() + offset);
        }
        const QImage during = m_studio->canvasOnScreen();
        QVERIFY(during != before);
        QCOMPARE(during, canvas.grab().toImage().convertToFormat(during.format()));
        QTest::mouseRelease(window, Qt::LeftButton, {}, area.center());
    }

    void neighboursAndOrientationsShowOnRequest()
    {
        m_studio->key(Qt::Key_H);
        const QColor nothing = m_studio->colorAt({2.5, -1.5});
        QVERIFY(m_studio->colorAt({-0.7, 7.5}) != nothing);
        m_studio->key(Qt::Key_T);
        m_studio->click(m_studio->find("oriented_5"));
        QCOMPARE(workspace().session().piece()->orientations, Orientations{}.set().reset(5));
    }
};

QTEST_MAIN(PaintToolsTest)
#include "paint_tools_test.moc"
