#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// Gives the player some known scrolls with this effect.
void learn(Scenario& play, EffectType effect, int level = 1)
{
    effect.name = "spell";
    play.content.effects.front() = std::move(effect);
    play.run().hero.identified = {"scroll"};
    play.inventory().add({"scroll", 5, level}, play.content);
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void healingGrowsWithTheScrollsLevel()
    {
        Scenario play{"@"};
        learn(play, {.amount = 2, .amountPerLevel = 3}, 3);
        play.player().health = 1;
        play.act("use scroll");
        QCOMPARE(play.player().health, 9);
    }

    void harmGoesWhereItIsAimedOrElseToTheNearest()
    {
        Scenario play{"g.@g...g"};
        learn(play, {.kind = EffectKind::Harm, .amount = 9, .range = 3});
        QCOMPARE(play.act("use scroll at 7 0"), "refused: that is out of range, or out of sight");
        QCOMPARE(play.act("use scroll at 1 0"), "refused: there is nobody there");
        play.act("use scroll at 0 0, use scroll");
        QVERIFY(!play.monster(1).alive() && !play.monster(2).alive() && play.monster(3).alive());
    }

    void anExplosionHurtsEveryoneInSightOfIt()
    {
        Scenario play{"@.r#r", //
                      "..r#."};
        learn(play, {.kind = EffectKind::Blast, .amount = 3, .range = 3, .radius = 2});
        play.act("use scroll 2 0");
        QVERIFY(!play.monster(1).alive() && play.monster(2).alive() && !play.monster(3).alive());
        QCOMPARE(play.player().health, 7);
    }

    void aSlingshotFlingsTheReaderOverPitsAndIntoMonsters()
    {
        Scenario play{"@OO..r.OO"};
        learn(play, {.kind = EffectKind::Fling, .amount = 6, .range = 9});
        play.act("use scroll");
        QCOMPARE(play.player().at, Point(4, 0));
        QVERIFY(!play.monster().alive());
        play.act("use scroll");
        QCOMPARE(play.player().at, Point(6, 0));
    }

    void regenerationLastsItsTurns()
    {
        Scenario play{"@"};
        learn(play, {.kind = EffectKind::Regeneration, .amount = 2, .turns = 2, .turnsPerLevel = 1}, 2);
        play.player().health = 1;
        play.act("use scroll");
        QCOMPARE(play.player().under(EffectKind::Regeneration)->turnsLeft, 2);
        QCOMPARE(play.act("wait, wait"), "player heal, player expire");
        play.act("wait");
        QCOMPARE(play.player().health, 7);
    }

    void speedGivesOneMoreAction()
    {
        Scenario play{"@g"};
        learn(play, {.kind = EffectKind::Speed, .turns = 9});
        QCOMPARE(play.act("use scroll, wait, wait"), "");
        QCOMPARE(play.act("wait"), "goblin attack");
    }

    void sluggishnessHalvesACreaturesPace()
    {
        Scenario play{"@g"};
        learn(play, {.kind = EffectKind::Sluggishness, .turns = 9, .range = 2});
        play.act("wait, use scroll, wait, wait, wait");
        QCOMPARE(play.player().health, 8);
        QCOMPARE(play.act("use scroll at 0 0"), "player use, player effect, goblin attack, goblin attack");
    }

    void featherfallCrossesPitsAndTrapsUntilItEnds()
    {
        Scenario play{"@Ox.OO#"};
        learn(play, {.kind = EffectKind::Featherfall, .turns = 6});
        QCOMPARE(play.act("e"), "refused: you would fall into the pit");
        QCOMPARE(play.act("use scroll, e, e"), "player move");
        QCOMPARE(play.act("e, e, e"), "player move, player expire, player move, hurt");
        QCOMPARE(play.player().at, Point(3, 0));
        QCOMPARE(play.player().health, 8);
    }

    void aSummonedAllyFightsAndThenFades()
    {
        Scenario play{"@.r"};
        learn(play, {.kind = EffectKind::Summon, .amount = 1, .turns = 3, .companion = "soldier"});
        play.act("use scroll, wait");
        QVERIFY(!play.monster().alive());
        QVERIFY(heroOf(play.run()).companions.empty());
        QCOMPARE(play.act("wait"), "soldier leave");
    }

    void aMonstersBlowCanCarryAnEffect()
    {
        Scenario play{"@r"};
        play.content.effects.front() = {.name = "spell", .kind = EffectKind::Poison, .amount = 5, .turns = 3};
        play.monsterType("rat").effect = "spell";
        QCOMPARE(play.act("wait, wait"), "rat attack, player effect, hurt");
        play.act("e");
        QCOMPARE(play.run().killer, "spell");
    }

    void aHiddenTrapIsSprungOrFoundBySearching()
    {
        Scenario play{"@x.x"};
        QCOMPARE(play.act("e"), "player move, player trap, player effect, hurt");
        QCOMPARE(play.player().health, 8);
        QVERIFY(!play.run().shows(*play.run().objects.find({3, 0}, kinds::trap)));
        QCOMPARE(play.act("search"), "player spot");
        QVERIFY(play.run().shows(*play.run().objects.find({3, 0}, kinds::trap)));
    }

    void anAlarmTrapWakesSleepersOnce()
    {
        Scenario play{"@x.....g"};
        play.content.effects.back() = {.name = "prick", .kind = EffectKind::Alarm, .amount = 12};
        play.content.traps.front().once = true;
        play.monsterType().sleepChance = 100;
        play.monsterType().hearing = 100;
        QCOMPARE(play.act("e"), "player move, player trap, player effect, goblin notice");
        QVERIFY(play.run().objects.find({1, 0}, kinds::trap) == nullptr);
    }

    void aSecretDoorIsAWallUntilItIsFound()
    {
        for (const char* way : {"search", "e"}) {
            Scenario play{"@S."};
            QCOMPARE(play.run().tiles[Point(1, 0)], TileId::Wall);
            QCOMPARE(play.act(way), "player spot");
            QCOMPARE(play.act("e"), "player open, player move");
        }
    }

    void aLeverOrAPlateOpensItsGate()
    {
        Scenario lever{"/@H."};
        QCOMPARE(lever.act("e"), "refused: the gate is shut; a lever or a plate opens it");
        QCOMPARE(lever.act("w, pull"), "player open, player open");
        QCOMPARE(lever.act("pull"), "refused: there is nothing here to open or pull");
        QCOMPARE(lever.act("e, e"), "player move");

        Scenario plate{"H@.pg"};
        QCOMPARE(plate.act("wait, wait"), "goblin move, goblin open, goblin open");
        QVERIFY(plate.run().passable[Point(0, 0)]);
    }

    void aChestOpensOnceAndHoldsThreeDraws()
    {
        Scenario play{"@C"};
        QCOMPARE(play.act("e"), "player open, drop, drop, drop");
        play.act("e");
        QCOMPARE(play.inventory().gold, 30);
        QCOMPARE(play.act("open"), "refused: there is nothing here to open or pull");
    }

    void aMattockDigsCrackedWallsAndIntoFillers()
    {
        Scenario play{"########", //
                      "##&@##.#", //
                      "########"};
        play.level.rooms = {{.bounds = {4, 0, 4, 3}, .role = RoomRole::Filler}};
        QCOMPARE(play.act("w"), "refused: the wall is cracked, but you have nothing to dig with");
        play.give("mattock");
        QCOMPARE(play.act("w"), "player dig");
        QCOMPARE(play.act("w, w"), "refused: the way is blocked");
        QCOMPARE(play.act("e, e"), "refused: the way is blocked");
        QCOMPARE(play.act("equip mattock, e, e, e, e, e, e"), "refused: the way is blocked");
        QCOMPARE(play.player().at, Point(6, 1));
    }

    void filthMustBeMoppedBeforeTheExitOpens()
    {
        Scenario play{">@..g"};
        play.level.origin = Origin{.parameters = {{"clean_percent", 100}}};
        play.monsterType().filthChance = 100;
        play.monsterType().health = 1;
        QCOMPARE(play.bag(), "mop");
        QCOMPARE(play.act("clean"), "refused: there is nothing to clean here");
        play.act("wait, wait, wait, e");
        QCOMPARE(countOf(play.run().filth), 2);
        QCOMPARE(play.act("clean, w, descend"),
                 "refused: 100% of the filth must be cleaned first, and only 50% is");
        QCOMPARE(play.act("e, e, clean, w, w, descend"), "player descend");
    }

    void aKillLeavesBloodThatNeedsAMop()
    {
        Scenario play{"@r"};
        play.act("e");
        QCOMPARE(play.run().filth.at({1, 0}), Filth::Blood);
        QCOMPARE(play.act("clean"), "refused: you have nothing to clean with");
    }
};

QTEST_APPLESS_MAIN(EffectsTest)
#include "effects_test.moc"
