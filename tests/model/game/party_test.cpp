#include "model/game/rules/planning.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// The player stands at 3,4 and one goblin at 7,4.
Scenario inArena()
{
    Scenario play{"@g"};
    play.content.rules.combat = CombatMode::Planned;
    play.monsterType().resources = {{"hide"}};
    play.act("e");
    return play;
}

} // namespace

class PartyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCaptiveJoinsFollowsAndSwapsPlaces()
    {
        Scenario play{"c@...."};
        QCOMPARE(play.act("e, e, e"), "player move");
        QCOMPARE(play.act("w, w, w, w"), "soldier join");
        play.act("e, e, e");
        QCOMPARE(play.monster().at, Point(2, 0));
        QCOMPARE(play.act("w, w"), "soldier move, player move");
        QCOMPARE(play.monster().at, Point(3, 0));
    }

    void aCompanionKeepsUpWithAQuickPlayer()
    {
        Scenario play{"@........"};
        play.setup.hero = Hero{.level = 10, .companions = {{"soldier"}}};
        play.act("e, e, e, e, e, e");
        QCOMPARE(play.monster().at, Point(4, 0));
    }

    void aSoldierClosesInAndCanDie()
    {
        Scenario play{"@c..g"};
        play.monsterType().health = 99;
        play.level.ambient = {255, 255, 255};
        play.act("e");
        QCOMPARE(play.act("wait"), "soldier move, goblin move");
        QCOMPARE(play.act("wait"), "soldier attack, goblin attack");
        play.act("wait, wait, wait");
        QVERIFY(!play.monster().alive());
        QVERIFY(heroOf(play.run()).companions.empty());
    }

    void aWizardShootsFromBehind()
    {
        Scenario play{"c@.g"};
        play.content.companions.front().tactic = Tactic::Shoot;
        play.content.companions.front().range = 5;
        QCOMPARE(play.act("w, wait"), "soldier attack, goblin move");
        QCOMPARE(play.monster().at, Point(0, 0));
    }

    void aBardSingsForTheHurt()
    {
        Scenario play{"c@g"};
        play.content.companions.front().tactic = Tactic::Support;
        play.content.companions.front().effect = "cure";
        QCOMPARE(play.act("w, wait, wait"), "player effect, player heal, goblin attack");
    }

    void companionsTakeTheStairsWithTheirWounds()
    {
        Scenario first{"c@>"};
        first.act("w");
        first.monster().health = 1;
        first.player().health = 6;
        first.act("e, descend");
        Scenario second{"@.."};
        second.setup.hero = heroOf(first.run());
        QCOMPARE(second.monster().team, Team::Friend);
        QCOMPARE(second.monster().health, 1);
        QCOMPARE(second.player().health, 6);
    }

    void meetingAMonsterOpensAnArenaWithUpToFiveOfItsKind()
    {
        Scenario play{"r@gggggg"};
        play.content.rules.combat = CombatMode::Planned;
        QCOMPARE(play.act("e"), "player enter_arena");
        QCOMPARE(countOf(play.run().foesInSight()), 5);
        QVERIFY(play.monster(1).away && play.monster(7).away);
        QCOMPARE(play.monster(2).health, 3);
        QCOMPARE(play.act("take"), "refused: that has to wait until the fight is over");
    }

    void aPlanHasLimitedPointsAndCanBeChanged()
    {
        Scenario play = inArena();
        play.give("healing-potion");
        QCOMPARE(play.act("go"), "refused: nothing is planned");
        play.act("e, attack 7 4, use healing-potion");
        QCOMPARE(play.act("wait"), "refused: that takes 1 point, and you have 0 left");
        play.act("unplan 2, n");
        QVERIFY((std::get<event::Plan>(play.events().front()).actions
                 == std::vector<std::string>{"e", "use healing-potion", "n"}));
        QCOMPARE(pointsLeft(play.run()), 1);
        QCOMPARE(play.player().at, Point(3, 4));
    }

    void aPlanRunsInOrderWithTheCreaturesReactingAfterEachAction()
    {
        Scenario play = inArena();
        play.act("attack 7 4, e, wait, attack 7 4");
        QCOMPARE(play.act("go once"), "player fizzle, goblin move");
        QCOMPARE(play.act("unplan"), "refused: the plan is under way");
        QCOMPARE(play.act("go"), "player move, goblin move, goblin attack, player attack, goblin attack");
    }

    void theResultCarriesBackToTheDungeon()
    {
        Scenario play = inArena();
        play.act("wait, wait, wait, go, e, e, e");
        VERIFY_CONTAINS(play.act("go"), "goblin death, goblin drop, player leave_arena, player take");
        QVERIFY(!play.run().arena);
        QCOMPARE(play.player().at, Point(0, 0));
        QCOMPARE(play.player().health, 8);
        QCOMPARE(play.bag(), "hide");
        QCOMPARE(play.act("e"), "player move");
    }
};

QTEST_APPLESS_MAIN(PartyTest)
#include "party_test.moc"
