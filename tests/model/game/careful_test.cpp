#include "model/game/bots/bot.h"
#include "model/game/bots/chores.h"
#include "model/game/journey/shopping.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// Why it stopped.
QString doChore(Scenario& play, ChoreKind kind)
{
    Chore chore{kind, play.run()};
    for (int step = 0; step < 200; ++step) {
        const auto next = chore.next(play.run());
        if (const auto* reason = std::get_if<Refusal>(&next)) {
            return QString::fromStdString(reason->reason);
        }
        play.act(textOf(std::get<Action>(next)));
    }
    return "it never stopped";
}

/// The careful bot's actions, from how the scenario now stands to the end.
QString playCarefully(Scenario& play, int most = 500)
{
    Bot bot{BotKind::Careful};
    QStringList actions;
    for (auto action = bot.choose(play.run()); action && actions.size() < most;
         action = bot.choose(play.run())) {
        actions += QString::fromStdString(textOf(*action));
        if (const QString result = play.act(textOf(*action)); result.startsWith("refused")) {
            return actions.join(", ") + ' ' + result;
        }
    }
    return actions.join(", ");
}

Map villageWith(std::initializer_list<std::string_view> types)
{
    Map village{{8, 1}, TileId::Floor};
    for (const std::string_view type : types) {
        village.entities.push_back(
            {.kind = kinds::site, .at = {countOf(village.entities), 0}, .type = std::string{type}});
    }
    return village;
}

} // namespace

class CarefulTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void restGoesAsFarAsItCan()
    {
        Scenario play{"@."};
        play.content.rules.restTurns = 2;
        play.content.rules.restPercent = 80;
        QCOMPARE(doChore(play, ChoreKind::Rest), "you are at full health");
        play.player().health = 3;
        QCOMPARE(doChore(play, ChoreKind::Rest), "rest can do no more; your other wounds need healing");
        QCOMPARE(std::pair(play.player().health, play.run().turn), std::pair(8, 10));
    }

    void restStopsBeforeTheFirstBlow()
    {
        Scenario play{"@....g"};
        play.content.rules.restTurns = 9;
        play.player().health = 3;
        QCOMPARE(doChore(play, ChoreKind::Rest), "you see the goblin");
        QCOMPARE(doChore(play, ChoreKind::Rest), "you cannot rest while the goblin hunts you");
        QCOMPARE(play.run().damageTaken, 0);
    }

    void aVigilRaisesEachAlarmOnce()
    {
        Scenario play{"@x."};
        Vigil vigil{play.run()};
        QVERIFY(!vigil.alarm(play.run()));
        play.act("e");
        QCOMPARE(vigil.alarm(play.run()).value_or(Refusal{}).reason, "you are hurt");
        QVERIFY(!vigil.alarm(play.run()));
    }

    void exploringFetchesKeysAndGoldAndStopsForWhatIsNew()
    {
        Scenario play{"###############", //
                      "#k.$.@.+...L.>#", //
                      "###############"};
        QCOMPARE(doChore(play, ChoreKind::Explore), "you see the exit");
        QCOMPARE(doChore(play, ChoreKind::Explore), "you have seen all that you can reach");
        QVERIFY(play.inventory().gold > 0);
        QVERIFY(!play.run().over());
    }

    void exploringCrossesNoKnownTrap()
    {
        Scenario play{"@.x......"};
        play.content.traps.front().hidden = false;
        VERIFY_CONTAINS(doChore(play, ChoreKind::Explore), "the rest lies beyond");
        QCOMPARE(play.run().damageTaken, 0);
    }

    void aSleeperInTheWayIsNotForgottenOutOfSight()
    {
        const auto withSleeper = [] {
            Scenario play{"##########", //
                          "#.@...g..#", //
                          "#.########", //
                          "#.########", //
                          "#.########", //
                          "#..x....>#", //
                          "##########"};
            play.content.traps.front().hidden = false;
            play.monsterType().sleepChance = 100;
            play.monsterType().health = 99;
            play.monsterType().strength = 0;
            return play;
        };
        Scenario player = withSleeper();
        QCOMPARE(doChore(player, ChoreKind::Explore), "you see the goblin");
        VERIFY_CONTAINS(doChore(player, ChoreKind::Explore), "the rest lies beyond");
        Scenario bot = withSleeper();
        playCarefully(bot);
        QCOMPARE(bot.run().ending, Ending::Exit);
    }

    void itDoesNotKnowWhereTheExitIs()
    {
        Scenario west{">........@........."};
        Scenario east{".........@........>"};
        QCOMPARE(playCarefully(west, 4), playCarefully(east, 4));
    }

    void itFindsItsWayPastEveryKindOfDoor()
    {
        for (const char* row : {"/.@H>", "p.@H>", "@S.S>", "@x.>", "k...@.L..>", "@+..+..>"}) {
            Scenario play{row};
            playCarefully(play);
            QVERIFY2(play.run().ending == Ending::Exit, row);
        }
    }

    void itStopsWhenThereIsNoWayOn()
    {
        Scenario play{"#!.@.Lk>"};
        QVERIFY(playCarefully(play).count(',') < 20);
        QCOMPARE(play.run().ending, Ending::Stopped);
    }

    void itRestsBeforeItGoesOn()
    {
        Scenario play{"@>"};
        play.content.rules.restTurns = 1;
        play.player().health = 8;
        QCOMPARE(playCarefully(play), "wait, wait, e, descend");
    }

    void itShootsWhatComesAndThenDrawsItsSword()
    {
        Scenario play{"@....g>"};
        play.content.rules.playerStrength = 8;
        play.level.ambient = {255, 255, 255};
        play.monsterType().health = 40;
        play.itemType("bow").damage = {{"piercing", 1}};
        play.give("bow, 9 arrows, sword");
        const QString actions = playCarefully(play);
        QVERIFY2(actions.startsWith("equip @1 to weapon, attack 5 0, attack 4 0"), qPrintable(actions));
        VERIFY_CONTAINS(actions, "attack 2 0, equip @3 to weapon, attack 1 0");
        QCOMPARE(play.run().ending, Ending::Exit);
    }

    void itReadsAScrollOnlyWhenAFightIsHard()
    {
        for (const int health : {2, 12}) {
            Scenario play{"@.g>"};
            play.content.effects.front() = {
                .name = "spell", .kind = EffectKind::Harm, .amount = 20, .range = 5};
            play.content.rules.identifyCost = 0;
            play.monsterType().health = health;
            play.give("scroll");
            QCOMPARE(playCarefully(play).contains("use @1 at"), health == 12);
            QCOMPARE(play.run().ending, Ending::Exit);
        }
    }

    void itCraftsWhatItNeedsAndKeepsACellFree()
    {
        Scenario play{"@>"};
        play.content.recipes = {{"mail", "armour", 1, {{"hide", 2}}}, {"junk", "quill", 1, {{"hide"}}}};
        play.give("3 hide, quill, paper, healing-potion");
        playCarefully(play);
        QCOMPARE(play.inventory().in(Slot::Armour), "armour");
        QCOMPARE(play.bag(), "hide, -, -, healing-potion");
    }

    void havingRunFromAFightItDoesNotTurnBack()
    {
        Scenario play{"#############", //
                      "#>....@..G.$#", //
                      "#########..$#", //
                      "#############"};
        play.level.ambient = {255, 255, 255};
        play.monsterType().health = 99;
        play.monsterType().sight = 4;
        playCarefully(play, 40);
        QCOMPARE(play.run().ending, Ending::Exit);
    }

    void itFleesFromAPlannedFightThatItCannotWin()
    {
        Scenario play{">....@g"};
        play.content.rules.combat = CombatMode::Planned;
        play.content.rules.fleeSteps = 4;
        play.monsterType().health = 99;
        play.act("e");
        QCOMPARE(playCarefully(play), "flee, w, descend");
    }

    void itSellsRestsBuysAndHires()
    {
        Scenario play{"@"};
        for (const auto& [item, price] : {std::pair{"quill", 20}, {"sword", 30}, {"healing-potion", 5}}) {
            play.itemType(item).price = price;
        }
        play.content.companions.front().price = 40;
        play.give("quill");
        Hero hero = heroOf(play.run());
        hero.wounds = 4;
        hero.inventory.gold = 86;
        const Hero after =
            afterShopping(hero, villageWith({sites::shop, sites::inn, sites::hire}), {}, play.content);
        QCOMPARE(std::tuple(after.wounds, after.inventory.gold, countOf(after.companions)),
                 std::tuple(0, 1, 1));
        QCOMPARE(std::tuple(after.inventory.countOf("quill"), after.inventory.countOf("sword"),
                            after.inventory.countOf("healing-potion")),
                 std::tuple(0, 1, 3));
        QVERIFY(afterShopping(hero, villageWith({sites::warp}), {}, play.content) == hero);
    }
};

QTEST_APPLESS_MAIN(CarefulTest)
#include "careful_test.moc"
