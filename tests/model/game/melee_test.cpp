#include "model/game/wording/narration.h"
#include "tests/support/scenario.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

class MeleeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMonsterNoticesThenClosesInThenStrikes()
    {
        Scenario play{"@..g"};
        QCOMPARE(play.act("wait"), "goblin notice");
        QCOMPARE(play.act("wait, wait"), "goblin move");
        QCOMPARE(play.monster().at, Point(1, 0));
        QCOMPARE(play.act("wait"), "goblin attack");
        QCOMPARE(play.player().health, 9);
    }

    void walkingIntoAMonsterAttacksItUntilItDies()
    {
        Scenario play{"@g"};
        QCOMPARE(play.act("e"), "player attack, goblin notice, goblin attack");
        QCOMPARE(play.act("attack 1 0"), "player attack, goblin attack");
        QCOMPARE(play.act("e"), "player attack, goblin death");
        QCOMPARE(play.run().hero.points, 10);
        QCOMPARE(play.act("e"), "player move");
    }

    void aBlowDealsFromHalfItsPowerToAllOfIt()
    {
        Scenario play{"@g"};
        play.content.loadouts = {{.items = {{"sword"}}}};
        play.content.monsters.front() = {.name = "goblin", .health = 10'000, .strength = 0};
        std::set<int> blows;
        for (int turn = 0; turn < 100; ++turn) {
            const int before = play.monster().health;
            play.act("e");
            blows.insert(before - play.monster().health);
        }
        QVERIFY((blows == std::set{4, 5, 6, 7, 8}));
    }

    void armourAbsorbsSomeBlowsButNeverHeals()
    {
        Scenario play{"@g"};
        play.content.loadouts = {{.items = {{"armour"}}}};
        play.content.rules.playerHealth = 200;
        for (int turn = 0; turn < 101; ++turn) {
            play.act("wait");
        }
        // A blow of 1 gets through 3 armour one time in four.
        QVERIFY(play.player().health > 160 && play.player().health < 190);
    }

    void nobodyStrikesOrStepsRoundACorner()
    {
        Scenario play{"@#", //
                      ".g"};
        QCOMPARE(play.act("se"), "refused: it is out of reach");
        QCOMPARE(play.act("wait, wait"), "goblin move");
        QCOMPARE(play.monster().at, Point(0, 1));
        QCOMPARE(play.act("se"), "refused: the way is blocked");
    }

    void anAttackNeedsANeighbour()
    {
        Scenario play{"@.g"};
        QCOMPARE(play.act("attack 2 0"), "refused: it is out of reach");
        for (const char* action : {"attack 0 0", "attack 1 0", "attack -5 2147483647"}) {
            QCOMPARE(play.act(action), "refused: there is nothing to attack there");
        }
    }

    void aMonsterSeesNoFurtherThanItsSightNorThroughADoor()
    {
        Scenario play{"r+@......g"};
        QCOMPARE(play.act("wait"), "");
        QCOMPARE(play.act("e"), "player move, goblin notice");
    }

    void monstersQueueInACorridor()
    {
        Scenario play{"@gr"};
        QCOMPARE(play.act("wait, wait"), "goblin attack");
    }

    void aMonsterWalksRoundWhatItCanSeeAcross()
    {
        Scenario play{"@Og", //
                      "..."};
        QCOMPARE(play.act("wait, wait, wait, wait, wait"), "goblin attack");
        QCOMPARE(play.monster().at, Point(1, 1));
    }

    void aMonsterLosesTrackOfAPlayerOutOfSight()
    {
        Scenario play{"@.|g", //
                      ".###", ".###"};
        play.content.rules.memoryTurns = 2;
        QCOMPARE(play.act("wait, s"), "player move");
        QCOMPARE(play.act("s"), "player move, goblin lose_track");
    }

    void aGiantIsStrongerAndCanBeHitOnAnyCell()
    {
        Scenario play{"G..", //
                      "..@"};
        QCOMPARE(play.monster().stats, MonsterStats(6, 2, 30, true));
        QCOMPARE(play.act("w"), "player attack, goblin notice, goblin attack");
        QCOMPARE(play.act("nw"), "player attack, goblin attack");
    }

    void aGiantDoesNotFitIntoACorridor()
    {
        Scenario play{"G....@", //
                      "...###"};
        QCOMPARE(play.act("wait, wait"), "goblin move");
        QCOMPARE(play.act("wait"), "");
        QCOMPARE(play.monster().at, Point(1, 0));
    }

    void monstersGrowWithDepth()
    {
        Scenario play{"@g"};
        play.content.rules.growthPerDepth = 50;
        play.level.depth = 3;
        QCOMPARE(play.monster().stats, MonsterStats(6, 2, 20, false));
    }

    void aSlainMonsterMayDropLoot()
    {
        Scenario play{"@r"};
        play.content.monsters.back().drops = "pockets";
        play.content.monsters.back().dropChance = 100;
        QCOMPARE(play.act("e"), "player attack, rat death, rat drop");
        play.act("e");
        QCOMPARE(play.inventory().gold, 10);
    }

    void deathEndsTheRunAtOnce()
    {
        Scenario play{"g@r"};
        play.content.rules.playerHealth = 1;
        play.content.rules.restTurns = 1;
        QCOMPARE(play.act("wait, wait"), "goblin attack, player death");
        QCOMPARE(play.run().ending, Ending::Death);
        QCOMPARE(play.player().health, 0);
        QCOMPARE(play.act("wait"), "refused: the run is over");
    }

    void restingHealsUpToFullHealth()
    {
        Scenario play{"@"};
        play.content.rules.restTurns = 2;
        play.player().health = 8;
        play.act("wait, wait, wait");
        QCOMPARE(play.player().health, 9);
        play.act("wait, wait, wait, wait");
        QCOMPARE(play.player().health, 10);
    }

    void theLogDoesNotGiveAwayAMonsterInTheDark()
    {
        Scenario play{"r@....g"};
        QCOMPARE(narrate(event::Notice{play.run().creatures.at(1).id, Sense::Sight}, play.run()),
                 "The rat sees you.");
        QCOMPARE(narrate(event::Notice{play.run().creatures.at(2).id, Sense::Sight}, play.run()), "");
    }
};

QTEST_APPLESS_MAIN(MeleeTest)
#include "melee_test.moc"
