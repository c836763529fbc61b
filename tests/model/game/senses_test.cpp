#include "model/game/run/run_cells.h"
#include "model/game/wording/emoji_map.h"
#include "model/game/wording/naming.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// Blinds the goblin, and lets it hear steps from this far.
void listen(Scenario& play, int stepNoise)
{
    play.monsterType().sight = 0;
    play.monsterType().hearing = 100;
    play.content.rules.stepNoise = stepNoise;
}

void smell(Scenario& play)
{
    play.monsterType().sight = 0;
    play.monsterType().smells = true;
}

} // namespace

class SensesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMonsterSeesFarOnlyWhenThePlayerIsLit()
    {
        Scenario play{"@....g"};
        play.monsterType().darkSight = 2;
        play.give("lantern");
        QCOMPARE(play.act("wait"), "");
        QCOMPARE(play.act("equip lantern"), "player equip, goblin notice");
        QCOMPARE(play.monster().mind.sense, Sense::Sight);
    }

    void noiseTravelsRoundWallsButNotThroughThem()
    {
        Scenario round{"@.#g", //
                       "#..."};
        Scenario through{"@.#g", //
                         "#.#."};
        for (Scenario* play : {&round, &through}) {
            listen(*play, 4);
        }
        QCOMPARE(round.act("e"), "player move, goblin notice");
        QCOMPARE(describe(round.monster().mind), "investigating: heard a noise");
        QCOMPARE(through.act("e"), "player move");
    }

    void aClosedDoorMufflesNoise()
    {
        Scenario muffled{"@.+g"};
        Scenario loud{"@.+g"};
        listen(muffled, 5);
        listen(loud, 6);
        QCOMPARE(muffled.act("e"), "player move");
        QCOMPARE(loud.act("e"), "player move, goblin notice");
    }

    void doorsAndFightsAreLouderThanSteps()
    {
        Scenario door{"@+......g"};
        Scenario fight{"r@.......g"};
        for (Scenario* play : {&door, &fight}) {
            listen(*play, 3);
        }
        QCOMPARE(door.act("e"), "player open, player move, goblin notice");
        QCOMPARE(fight.act("w"), "player attack, rat death, goblin notice");
    }

    void softBootsAndStandingStillMakeNoNoise()
    {
        Scenario play{"@...g"};
        listen(play, 6);
        play.give("boots");
        QCOMPARE(play.act("wait, equip boots, e"), "player move");
    }

    void aMonsterInvestigatesANoiseAndThenGivesUp()
    {
        Scenario play{"....@...g"};
        listen(play, 5);
        play.content.rules.memoryTurns = 4;
        play.give("boots");
        play.act("w, equip boots, w, w");
        QCOMPARE(play.monster().at, Point(5, 0));
        QCOMPARE(play.act("w"), "player move, goblin lose_track");
        QCOMPARE(play.monster().mind.mood, Mood::Wandering);
    }

    void aSleeperSeesNothingAndHearsHalfAsFar()
    {
        Scenario play{"@....g"};
        play.monsterType().sleepChance = 100;
        play.monsterType().hearing = 100;
        play.content.rules.stepNoise = 4;
        QCOMPARE(play.act("e, e"), "player move");
        QCOMPARE(play.act("e"), "player move, goblin notice");
    }

    void anIdleMonsterWandersButLeavesDoorsShut()
    {
        Scenario play{"@+.g.", //
                      "##..."};
        play.monsterType().wanderChance = 100;
        std::set<Point> visited;
        for (int turn = 0; turn < 60; ++turn) {
            play.act("wait");
            visited.insert(play.monster().at);
        }
        QCOMPARE(countOf(visited), 6);
    }

    void aHoundFollowsScentRoundACorner()
    {
        Scenario play{"g@...", //
                      "####.", //
                      "....."};
        smell(play);
        play.act("wait, e, e, e, s, s, w, w, w");
        QCOMPARE(play.monster().at, Point(2, 2));
        QCOMPARE(play.monster().mind.mood, Mood::Hunting);
    }

    void aMonsterPicksUpATrailThatItCrosses()
    {
        Scenario play{"@......", //
                      "#####.g"};
        smell(play);
        play.act("e, e, e, e");
        QCOMPARE(play.monster().mind.mood, Mood::Wandering);
        lift(play.run(), play.monster());
        put(play.run(), play.monster(), {2, 0});
        QCOMPARE(play.act("e"), "player move, goblin notice");
        QCOMPARE(describe(play.monster().mind), "hunting: on your scent");
        QCOMPARE(play.act("wait"), "goblin move");
        play.act("wait");
        QVERIFY(play.run().hero.bestiary.at("goblin").contains({FactKind::Sense, "smell"}));
    }

    void scentFadesAndItemsMaskOrProlongIt()
    {
        const auto trailWith = [](int effectPercent, int wornPercent) {
            Scenario play{"@........"};
            play.content.rules.scentTurns = 2;
            play.content.effects.front() = {
                .name = "spell", .kind = EffectKind::Scent, .amount = effectPercent, .turns = 99};
            play.itemType("boots").scent = wornPercent;
            play.give("boots, scroll");
            play.act("equip boots, use scroll, e, e, e, e, e, e, e, e");
            return countOf(play.run().scent);
        };
        QCOMPARE(trailWith(100, 100), 2);
        QCOMPARE(trailWith(0, 100), 0);
        QCOMPARE(trailWith(300, 100), 6);
        QCOMPARE(trailWith(100, 50), 1);
    }

    void theBestiaryStartsBlankAndHoldsOnlyWhatWasSeen()
    {
        Scenario play{"@....g"};
        QVERIFY(play.run().hero.bestiary.empty());
        play.act("wait, wait, wait");
        QVERIFY(play.run().hero.bestiary.empty());
        play.act("wait, wait");
        QVERIFY((play.run().hero.bestiary.at("goblin")
                 == std::set<Fact>{{FactKind::Met}, {FactKind::Sense, "sight"}}));
    }

    void theEmojiMapHoldsOnlyWhatHasBeenExplored()
    {
        Scenario play{"########", //
                      "#@!+..>#", //
                      "########"};
        QCOMPARE(play.act("map"), "player map");
        QCOMPARE(std::get<event::ShowMap>(play.events().front()).text, "🧱🧱🧱⬛\n🧱🧙💎🚪\n🧱🧱🧱⬛\n");
        QCOMPARE(play.run().turn, 0);
        VERIFY_CONTAINS(QString::fromStdString(emojiMap(play.level)), "🧱🏁💎🚪⬜⬜🔽🧱");
    }
};

QTEST_APPLESS_MAIN(SensesTest)
#include "senses_test.moc"
