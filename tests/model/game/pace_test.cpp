#include "model/files/json/json_reader.h"
#include "model/game/content/spawning.h"
#include "model/game/files/run_files.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// A hero with three actions, beside a goblin that hunts them and outlasts any test.
Scenario duel()
{
    Scenario play{"g@..............."};
    play.content.rules.secondActionLevel = 1;
    play.content.rules.thirdActionLevel = 1;
    play.monsterType().health = 100;
    return play;
}

/// In the arena, the player stands at 3,4 and the goblin at 7,4.
Scenario plannedFight(int roundTurns, int fleeSteps)
{
    Scenario play{"......@g"};
    play.content.rules.combat = CombatMode::Planned;
    play.content.rules.roundTurns = roundTurns;
    play.content.rules.fleeSteps = fleeSteps;
    play.monsterType().health = 20;
    return play;
}

} // namespace

/// The settings that keep a game from being broken by running, waiting or stalling.
class PaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlowAndTwoStepsAreSafeUnlessMonstersKeepPace()
    {
        for (const bool keepPace : {false, true}) {
            Scenario play = duel();
            play.content.rules.keepPace = keepPace;
            play.act("w, e, e");
            QCOMPARE(play.run().damageTaken, keepPace ? 1 : 0);
        }
    }

    void aMonsterThatKeepsPaceCannotStrikeAPlayerWhoOnlyRuns()
    {
        Scenario play = duel();
        play.content.rules.keepPace = true;
        play.act("w, wait, wait, e, e, e, e, e, e");
        QCOMPARE(play.monster().at, play.player().at - Point(1, 0));
        QCOMPARE(play.run().damageTaken, 1);
    }

    void standingStillGivesMonstersNoExtraSteps()
    {
        Scenario play = duel();
        play.content.rules.keepPace = true;
        play.act("w, wait, wait");
        play.monster().delay = 1;
        play.act("e, e, e");
        const Point from = play.monster().at;
        play.act("wait, wait, wait");
        QCOMPARE(play.monster().at, from + Point(1, 0));
    }

    void aSpeedEffectStillOutrunsThem()
    {
        Scenario play = duel();
        play.content.rules.keepPace = true;
        play.player().conditions.push_back({{.name = "haste", .kind = EffectKind::Speed}, 0, 9});
        play.act("w, e, e, e");
        QCOMPARE(play.run().damageTaken, 0);
    }

    void aFastMonsterClosesInAndStrikesOnce()
    {
        Scenario play{"@..g"};
        play.monsterType().speed = 3;
        QCOMPARE(play.act("wait"), "goblin notice");
        QCOMPARE(play.act("wait"), "goblin move, goblin move, goblin attack");
        QCOMPARE(play.act("wait"), "goblin attack");
    }

    void restStopsAtItsShareAndTakesNothingAway()
    {
        Scenario play{"@."};
        play.content.rules.restTurns = 1;
        play.content.rules.restPercent = 65;
        play.player().health = 5;
        play.act("wait, wait, wait, wait");
        QCOMPARE(play.player().health, 7);
        play.player().health = 9;
        play.act("wait");
        QCOMPARE(play.player().health, 9);
    }

    void experienceCompoundsAndGrowthEnds()
    {
        const RuleSettings rules{.experiencePerLevel = 10, .experienceGrowth = 50, .lastGrowthDepth = 3};
        QCOMPARE(experienceNeeded({.level = 1}, rules), 10);
        QCOMPARE(experienceNeeded({.level = 3}, rules), 67);
        QVERIFY(experienceNeeded({.level = 999}, rules) > 1'000'000);
        QCOMPARE(grownAt(100, 2, rules), 110);
        QCOMPARE(grownAt(100, 50, rules), 120);
    }

    void anEffectCanGoByFullHealth()
    {
        Scenario play{"@x"};
        play.content.effects.at(1).healthPercent = 20;
        play.content.effects.at(2).healthPercent = 70;
        play.give("healing-potion");
        play.act("e");
        QCOMPARE(play.player().health, 1);
        play.act("use healing-potion");
        QCOMPARE(play.player().health, 7);
    }

    void theThreatScalesMonstersAloneAndIsReplayed()
    {
        Scenario play{"c@.g"};
        play.monsterType().strength = 4;
        play.setup.threat = 150;
        QCOMPARE(play.monster(2).stats, MonsterStats(5, 6, 10));
        QCOMPARE(play.monster(1).stats.health, 4);
        const Replay stored = readReplay(JsonNode::parse(writeReplay({play.setup}).file(), "replay"));
        QCOMPARE(hashOf(startRun(stored.setup)), hashOf(play.run()));
        QCOMPARE(underThreat({1, 1, 7}, 10), MonsterStats(1, 1, 7));
    }

    void aRoundTakesItsTurnsHoweverLittleIsPlanned()
    {
        for (const char* plan :
             {"wait, go", "wait, wait, wait, wait, wait, wait, go", "wait, wait, go once, go"}) {
            Scenario play = plannedFight(3, 0);
            play.act("e");
            play.act(plan);
            QCOMPARE(play.monster().at, Point(4, 4));
            play.act("attack 4 4, go");
            QCOMPARE(std::pair(play.monster().health, play.run().damageTaken), std::pair(19, 3));
            play.act("attack 4 4, attack 4 4, attack 4 4, go");
            QCOMPARE(std::pair(play.monster().health, play.run().damageTaken), std::pair(16, 6));
        }
    }

    void moreActionsMeanMoreBlowsInARound()
    {
        Scenario play = plannedFight(3, 0);
        play.content.rules.secondActionLevel = 1;
        play.act("e, wait, go");
        play.act("attack 4 4, attack 4 4, attack 4 4, attack 4 4, attack 4 4, attack 4 4, go");
        QCOMPARE(std::pair(play.monster().health, play.run().damageTaken), std::pair(14, 3));
    }

    void fleeingCostsABlowAndGivesAStart()
    {
        Scenario play = plannedFight(3, 4);
        QCOMPARE(play.act("flee"), "refused: there is no planned fight to flee from");
        play.act("e, wait, go, attack 4 4, go, wait");
        QCOMPARE(play.act("flee"),
                 "goblin attack, player leave_arena, player move, player move, player move, player move");
        QVERIFY(!play.run().arena);
        QCOMPARE(std::pair(play.player().at, play.player().health), std::pair(Point(2, 0), 6));
        QCOMPARE(std::pair(play.monster().at, play.monster().health), std::pair(Point(7, 0), 19));
    }

    void fleeingAtOnceIsNotFreeNorPossibleFromACorner()
    {
        Scenario play = plannedFight(3, 8);
        play.place({.kind = kinds::trap, .at = {3, 0}, .type = "spikes"});
        play.act("e, flee");
        QCOMPARE(std::pair(play.player().at, play.run().damageTaken), std::pair(Point(0, 0), 1 + 2));
        Scenario cornered{"@g"};
        cornered.content.rules = play.content.rules;
        QCOMPARE(cornered.act("e, flee"), "refused: you are cornered, and cannot flee");
    }

    void nobodyFleesUnlessTheRulesAllowIt()
    {
        Scenario play = plannedFight(0, 0);
        QCOMPARE(play.act("e, flee"), "refused: there is no fleeing from a fight");
    }

    void aClosedDoorHidesThePlayerAgain()
    {
        Scenario play{"@+.."};
        QCOMPARE(play.act("close"), "refused: there is no open door beside you");
        play.act("e, e");
        QCOMPARE(play.knows({0, 0}), Knowledge::Seen);
        QCOMPARE(play.act("close e"), "refused: there is no open door there");
        QCOMPARE(play.act("close w"), "player close");
        QCOMPARE(play.knows({0, 0}), Knowledge::Remembered);
    }

    void aDoorDoesNotCloseOnAnything()
    {
        Scenario play{"@+."};
        play.give("sword");
        QCOMPARE(play.act("e, drop sword, e, close"), "refused: something lies in the doorway");
    }

    void givingUpIsNoEscapeFromAMonster()
    {
        Scenario hunted{"@....g"};
        QCOMPARE(hunted.act("wait, give up"), "refused: you cannot give up while you are hunted");
        Scenario marooned{"@.g"};
        marooned.level.map.tiles[{1, 0}] = marooned.content.tiles.find("pit").value_or(TileId::Wall);
        QCOMPARE(marooned.act("wait"), "goblin notice");
        marooned.act("give up");
        QCOMPARE(marooned.run().ending, Ending::GaveUp);
    }
};

QTEST_APPLESS_MAIN(PaceTest)
#include "pace_test.moc"
