#include "model/map/wide_doors.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

class ExploringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wallsAndTheEdgeBlockTheWay()
    {
        Scenario play{"#@."};
        for (const char* way : {"w", "n", "se"}) {
            QCOMPARE(play.act(way), "refused: the way is blocked");
        }
    }

    void aDoorOpensInPassingAndLetsLightThroughAtOnce()
    {
        Scenario play{"@+...*"};
        QCOMPARE(play.knows({5, 0}), Knowledge::Unknown);
        QCOMPARE(play.act("e"), "player open, player move");
        QCOMPARE(play.knows({5, 0}), Knowledge::Seen);
        QCOMPARE(play.act("w, e"), "player move");
    }

    void anyTileThatIsWalkableButOpaqueOpensLikeADoor()
    {
        Scenario play{"@..."};
        play.level.map.tiles.fill({0, 0, 2, 1}, play.level.tileSet.define({"curtain", '(', true, true}));
        QCOMPARE(play.knows({0, 0}), Knowledge::Seen);
        QCOMPARE(play.act("e"), "player open, player move");
        QCOMPARE(play.knows({2, 0}), Knowledge::Seen);
    }

    void aLockTakesItsKey()
    {
        Scenario play{"k@L."};
        QCOMPARE(play.act("e"), "refused: the door is locked, and you do not have its key");
        QCOMPARE(play.act("w"), "player move, player take");
        QCOMPARE(play.act("e, e"), "player unlock, player open, player move");
        QVERIFY(play.inventory().keys.empty());
    }

    void aLockOnAWideDoorCoversAllOfItAndOpensAsOne()
    {
        Scenario play{"#######", "k@+...#", "#.+...#", "#.L...#", "#######"};
        coverWideDoors(play.level.map, play.level.tileSet);
        VERIFY_CONTAINS(play.act("e"), "locked");
        QCOMPARE(play.act("w, e, e"), "player unlock, player open, player move");
        QVERIFY(play.run().objects.ofKind(kinds::lock).empty());
        QVERIFY(play.inventory().keys.empty());
    }

    void aWideSecretDoorIsHiddenAndFoundAsOne()
    {
        Scenario play{"#####", "#@+.#", "#.+.#", "#####"};
        play.place({.kind = kinds::secret, .at = {2, 2}});
        coverWideDoors(play.level.map, play.level.tileSet);
        QCOMPARE((play.run().tiles[{2, 1}]), TileId::Wall);
        play.act("e");
        QCOMPARE((play.run().tiles[{2, 1}]), TileId::Door);
        QCOMPARE((play.run().tiles[{2, 2}]), TileId::Door);
    }

    void anotherLocksKeyDoesNotFit()
    {
        Scenario play{"@L."};
        play.inventory().keys = {2};
        VERIFY_CONTAINS(play.act("e"), "locked");
    }

    void oneKeyOpensEveryLockOfItsNumber()
    {
        Scenario play{"@kL.L."};
        QCOMPARE(play.act("e, e, e, e"), "player unlock, player open, player move");
        QVERIFY(play.inventory().keys.empty());
    }

    void treasureGoesToThePurseButOtherThingsMustBeTaken()
    {
        Scenario play{"@$!!"};
        QCOMPARE(play.act("e"), "player move, player take");
        QCOMPARE(play.inventory().gold, 5);
        QCOMPARE(play.act("e"), "player move");
        QCOMPARE(play.act("take"), "player take");
        QCOMPARE(play.act("take"), "refused: there is nothing here to take");
        play.act("e, take");
        QCOMPARE(play.bag(), "2 healing-potion");
    }

    void thePlayersLightComesFromWhatIsEquipped()
    {
        Scenario play{"@l........"};
        play.act("e, take");
        QCOMPARE(play.knows({3, 0}), Knowledge::Seen);
        QCOMPARE(play.knows({4, 0}), Knowledge::Unknown);
        play.act("equip lantern");
        QCOMPARE(play.knows({7, 0}), Knowledge::Seen);
    }

    void whatIsLeftInTheDarkIsRemembered()
    {
        Scenario play{"@...."};
        play.act("e, e, e");
        QCOMPARE(play.knows({0, 0}), Knowledge::Remembered);
    }

    void aSignIsReadInPassing()
    {
        Scenario play{"@."};
        play.level.map.entities.push_back({.at = {1, 0}, .values = {fields::text, "Turn back."}});
        QCOMPARE(play.act("e"), "player move, player read");
    }

    void descendingOnTheExitEndsTheRunBeforeMonstersAct()
    {
        Scenario play{"@>g"};
        QCOMPARE(play.act("descend"), "refused: you are not on the exit");
        QCOMPARE(play.act("e, descend"), "player descend");
        QCOMPARE(play.run().ending, Ending::Exit);
    }

    void withoutAStartThePlayerBeginsNearTheMiddle()
    {
        QCOMPARE(Scenario{"..#g#.."}.player().at, Point(1, 0));
        QCOMPARE(sentenceOf([] { Scenario{"#g#"}.run(); }), "the map has no free walkable cell to start on");
    }
};

QTEST_APPLESS_MAIN(ExploringTest)
#include "exploring_test.moc"
