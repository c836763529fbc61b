#include "model/disk/files.h"
#include "model/game/files/run_files.h"
#include "model/game/rules/planning.h"
#include "tests/support/scenario.h"
#include "tests/support/window/trial.h"
#include "tests/support/wording.h"
#include "widgets/play/pages/inventory_grid.h"
#include "widgets/play/paused_run.h"
#include "widgets/play/session/player_choices.h"

#include <QCheckBox>
#include <QClipboard>

using namespace mattock;
using namespace mattock::test;

namespace {

void dragItem(Studio& studio, InventoryGrid::Place from, InventoryGrid::Place to,
              Qt::KeyboardModifiers modifiers = {})
{
    auto& grid = studio.find<InventoryGrid>("inventory");
    const QPoint start = grid.mapTo(&studio.window(), grid.boxOf(from).center());
    const QPoint end = grid.mapTo(&studio.window(), grid.boxOf(to).center());
    QTest::mousePress(studio.window().windowHandle(), Qt::LeftButton, modifiers, start);
    QTest::mouseMove(studio.window().windowHandle(), end);
    QTest::mouseRelease(studio.window().windowHandle(), Qt::LeftButton, modifiers, end);
}

Stack inCell(Studio& studio, BagCell cell)
{
    return studio.run().hero.inventory.bag.at(cell).value_or(Stack{"nothing"});
}

constexpr auto bag = InventoryGrid::placeOfCell;

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void draggingMovesSplitsEquipsAndDrops()
    {
        Studio studio;
        play(studio, {"<.."}, "ranger");
        QCOMPARE(inCell(studio, 0), Stack("arrows", 30));
        dragItem(studio, bag(0), bag(9), Qt::ShiftModifier);
        dragItem(studio, bag(0), bag(10));
        QCOMPARE(inCell(studio, 9), Stack("arrows", 15));
        QCOMPARE(inCell(studio, 10), Stack("arrows", 15));
        QCOMPARE(studio.run().turn, 0);

        dragItem(studio, bag(1), InventoryGrid::placeOf(Slot::Head));
        VERIFY_CONTAINS(logOf(studio), "The spear does not fit the head slot.");
        VERIFY_CONTAINS(studio.find<QLabel>("item_title").text(), "Head");
        QCOMPARE(studio.find<InventoryGrid>("inventory").describe(bag(1)).join('|'),
                 "Spear|Damage 3 piercing|Hits a line of 2  ▼ 4|Compared with your bow|Goes into pike");
        dragItem(studio, bag(1), InventoryGrid::placeOf(Slot::Weapon));
        QCOMPARE(inCell(studio, 1), Stack("bow"));
        dragItem(studio, InventoryGrid::placeOf(Slot::Light), bag(20));
        QCOMPARE(inCell(studio, 20), Stack("lantern"));
        dragItem(studio, bag(9), InventoryGrid::floor, Qt::ControlModifier);
        QCOMPARE(inCell(studio, 9), Stack("arrows", 14));
        QCOMPARE(studio.run().objects.find({0, 0}, kinds::item)->stack().count, 1);
    }

    void theBagWorksByKeyboardAndEscReturnsToTheGame()
    {
        Studio studio;
        play(studio, {"<.."}, "ranger");
        studio.key(Qt::Key_I);
        studio.key(Qt::Key_Space, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Up, Qt::Key_Delete, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Escape, Qt::Key_Right}) {
            studio.key(key);
        }
        QCOMPARE(inCell(studio, 8), Stack("arrows", 15));
        QCOMPARE(inCell(studio, 0).item, "nothing");
        QCOMPARE(studio.run().hero.inventory.in(Slot::Weapon), "spear");
        QCOMPARE(studio.run().player().at, Point(1, 0));
    }

    void aimingShowsTheReachAndAHitCanBeExplainedAndRewound()
    {
        Studio studio;
        play(studio, {"<...g", "....."}, "ranger");
        const QColor plain = studio.colorAt({2.5, 1.5});
        studio.key(Qt::Key_F);
        QVERIFY(studio.colorAt({2.5, 1.5}).blue() > plain.blue() + 5);
        studio.key(Qt::Key_Escape);
        QVERIFY(studio.window().playtest().session() != nullptr);
        studio.key(Qt::Key_F);
        studio.key(Qt::Key_F);
        studio.command("show_arithmetic");
        VERIFY_CONTAINS(logOf(studio), "You shoot the goblin for");
        VERIFY_CONTAINS(logOf(studio), " of 7 = ");
        studio.key(Qt::Key_B);
        VERIFY_CONTAINS(studio.find<QListWidget>("bestiary").item(0)->text(), "Goblin");

        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.run().hero.inventory.countOf("arrows"), 30);
        QVERIFY(!logOf(studio).contains("shoot"));
        studio.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(studio.run().hero.inventory.countOf("arrows"), 29);
    }

    void eachOverlayMarksTheCellsThatTheRulesName()
    {
        Studio studio;
        play(studio, {"<.....g"});
        studio.key(Qt::Key_Right);
        QTRY_COMPARE(studio.canvas().camera().centre(), QPointF(1.5, 0.5));
        for (const auto& [overlay, x] : {std::pair{"overlay_reach", 2},
                                         {"overlay_sight", 4},
                                         {"overlay_noise", 3},
                                         {"overlay_scent", 1}}) {
            const QPointF spot{x + 0.1, 0.5};
            const QColor plain = studio.colorAt(spot);
            studio.command(overlay);
            const QColor marked = studio.colorAt(spot);
            QVERIFY2(std::abs(marked.hslHue() - plain.hslHue())
                             + std::abs(marked.hslSaturation() - plain.hslSaturation())
                         > 4,
                     overlay);
            studio.command(overlay);
        }
    }

    void aPausedRunTakesInAnOrdinaryEditAndItsReplayHoldsIt()
    {
        Studio studio;
        play(studio, {"<...>"});
        studio.key(Qt::Key_Right);
        studio.key(Qt::Key_F8);
        QVERIFY(studio.find("paused_run").isVisible());
        studio.pickInk("Tiles", "Water");
        studio.click({2, 0});
        studio.click({3, 0});
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        studio.key(Qt::Key_F8);
        QCOMPARE(drawn(studio.map()), drawn(Picture{"..~.."}));
        QCOMPARE(studio.run().player().at, Point(1, 0));
        studio.key(Qt::Key_Right);
        const std::string hash = hashOf(studio.run());

        for (const char* command : {"save_replay", "open_replay"}) {
            studio.onFileDialog(studio.path("run.json"));
            studio.command(command);
        }
        QVERIFY(hashOf(studio.run()) != hash);
        QTRY_COMPARE(hashOf(studio.run()), hash);
    }

    void anEditOutlivesARewindAndAnUndoneOneLeavesNoStep()
    {
        Studio studio;
        play(studio, {"<...>"});
        studio.key(Qt::Key_Space);
        studio.key(Qt::Key_Space);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        studio.key(Qt::Key_F8);
        studio.pickInk("Tiles", "Water");
        studio.click({2, 0});
        QTRY_COMPARE(studio.find<PausedRun>("paused_run").run().tiles[Point(2, 0)], TileId::Water);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        studio.key(Qt::Key_F8);
        studio.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(studio.run().turn, 2);
        QCOMPARE(drawn(studio.map()), drawn(Picture{"....."}));

        studio.key(Qt::Key_F8);
        studio.click({3, 0});
        studio.key(Qt::Key_F8);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(drawn(studio.map()), drawn(Picture{"....."}));
        studio.key(Qt::Key_Right);
        QCOMPARE(studio.run().player().at, Point(1, 0));
        QCOMPARE(drawn(studio.map()), drawn(Picture{"...~."}));
        studio.key(Qt::Key_F5);
        QCOMPARE(drawn(studio.map()), drawn(Picture{"...~."}));
    }

    void optionsChangeTheRunButNeitherTheProjectNorTheLevel()
    {
        Studio studio;
        play(studio, {"<.#.g"});
        const int edits = studio.window().document().history().count();
        const std::shared_ptr<const Level> level = studio.run().level;
        studio.onDialog([&studio](QDialog& dialog) {
            studio.choose("loadout", "captain");
            studio.click(studio.find("god"), QPoint{6, 8});
            studio.click(studio.find("reveal"), QPoint{6, 8});
            dialog.accept();
        });
        studio.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(studio.run().god && studio.run().hero.level == 5);
        QCOMPARE(studio.run().knowledge[Point(4, 0)], Knowledge::Remembered);
        QCOMPARE(studio.run().level, level);
        QCOMPARE(studio.window().document().history().count(), edits);

        studio.key(Qt::Key_M);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "🧙");
        QVERIFY(studio.find("minimap").isVisible());
        studio.command("old_school");
        QVERIFY(!studio.find("minimap").isVisible());
    }

    void aPlanIsShownAsIconsThatCanBeTakenBackAndThenRuns()
    {
        Studio studio;
        play(studio, {"<g."}, {}, CombatMode::Planned);
        studio.key(Qt::Key_Right);
        QVERIFY(studio.find("plan_bar").isVisible());
        studio.click({5, 4});
        studio.key(Qt::Key_Up);
        studio.click({7, 4});
        QCOMPARE(studio.find<QLabel>("plan_points").text(), "Points 1 / 6");
        studio.click(studio.find("planned_3"));
        QCOMPARE(countOf(planOf(studio.run())), 3);
        studio.key(Qt::Key_Return);
        QTRY_VERIFY(planOf(studio.run()).empty());
        VERIFY_CONTAINS(logOf(studio), "You hit the goblin");
    }

    void aClickWalksRoundLinkedStairsAndTheWrongSideOfAOneWayPassage()
    {
        Scenario hall{"@.+..", "..#..", "....."};
        hall.setup.reveal = true;
        hall.place({.kind = kinds::oneWay, .at = {2, 0}, .facing = Side::Left});
        for (const Point cell : {Point{1, 1}, {4, 1}}) {
            hall.place({.kind = kinds::linkedStairs, .at = cell, .values = {fields::key, 1}});
        }
        const std::vector<Point> route = knownRouteTo(hall.run(), {3, 0});
        QVERIFY(contains(route, Point{2, 2}) && !contains(route, Point{1, 1}));
        QCOMPARE(knownRouteTo(hall.run(), {1, 1}).size(), 2);
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
