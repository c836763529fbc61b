#include "model/game/rules/damage.h"
#include "model/game/run/senses.h"
#include "model/game/wording/narration.h"
#include "tests/support/ascii.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

class WeaponsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpearHitsEverythingInItsLine()
    {
        Scenario play{"@gr.", //
                      "..r."};
        play.level.ambient = {255, 255, 255};
        play.give("spear");
        QCOMPARE(play.act("equip spear, attack 2 1"), "refused: it is out of reach");
        play.act("attack 2 0");
        QCOMPARE(play.monster(1).health, 2);
        QVERIFY(!play.monster(2).alive() && play.monster(3).alive());
    }

    void aBowNeedsArrowsAndALineOfSight()
    {
        Scenario play{"g#@O..g"};
        play.level.ambient = {255, 255, 255};
        play.give("bow, 1 arrows");
        QCOMPARE(play.act("equip bow, attack 0 0"), "refused: there is nothing to attack there");
        QCOMPARE(play.act("attack 6 0"), "player attack, player spend, goblin move");
        QCOMPARE(play.act("attack 5 0"), "refused: you have no arrows");
    }

    void aBowCannotBeAimedIntoTheDark()
    {
        Scenario play{"@...g"};
        play.monsterType().sight = 0;
        play.give("bow, 1 arrows");
        QCOMPARE(play.act("equip bow, attack 4 0"), "refused: there is nothing to attack there");
    }

    void anArrowMayBePickedUpAgain()
    {
        Scenario play{"@.r"};
        play.content.rules.ammoRecovery = 100;
        play.give("bow, 2 arrows");
        play.act("equip bow, attack 2 0");
        QCOMPARE(play.inventory().countOf("arrows"), 1);
        play.act("e, e");
        QCOMPARE(play.inventory().countOf("arrows"), 2);
    }

    void eachDamageTypeMeetsItsOwnWeaknessOrStrength()
    {
        Scenario play{"@g"};
        play.content.rules.playerStrength = 0;
        play.itemType("sword").damage = {{"slashing", 1}, {"fire", 1}};
        play.content.rules.weakPercent = 400;
        play.content.rules.strongPercent = 0;
        play.monsterType().health = 9;
        play.monsterType().weakTo = {"fire"};
        play.monsterType().strongAgainst = {"slashing"};
        play.give("sword");
        play.act("equip sword, e");
        QCOMPARE(arithmeticOf(play.events().front()),
                 "slashing 1 of 1 × 0% strong = 0; fire 1 of 1 × 400% weak = 4");
        QCOMPARE(play.monster().health, 5);
        QVERIFY((play.run().hero.bestiary.at("goblin")
                 == std::set<Fact>{{FactKind::Met},
                                   {FactKind::Weak, "fire"},
                                   {FactKind::Strong, "slashing"},
                                   {FactKind::Sense, "sight"}}));
    }

    void armourResistsOnlyItsOwnTypes()
    {
        const auto healthAfterBlowsOf = [](const std::string& type) {
            Scenario play{"@g"};
            play.itemType("armour") = {
                .name = "armour", .slots = {Slot::Armour}, .resists = {{"fire", 100'000}}};
            play.monsterType().damageTypes = {type};
            play.give("armour");
            play.act("equip armour, wait, wait, wait");
            return play.player().health;
        };
        QCOMPARE(healthAfterBlowsOf("fire"), 10);
        QCOMPARE(healthAfterBlowsOf("blunt"), 7);
    }

    void anArcherShootsAndKeepsAway()
    {
        Scenario play{"@..g..."};
        play.monsterType().tactic = Tactic::Shoot;
        play.monsterType().range = 4;
        QCOMPARE(play.act("wait, wait"), "goblin attack");
        QCOMPARE(play.act("e"), "player move, goblin move");
        QCOMPARE(play.monster().at, Point(4, 0));
        QCOMPARE(play.act("e"), "player move, goblin attack");
    }

    void aHurtMonsterFleesAndFightsWhenCornered()
    {
        Scenario play{"@g."};
        play.monsterType().fleesBelow = 50;
        QCOMPARE(play.act("e, e"), "player attack, goblin flee, goblin move");
        QCOMPARE(play.act("e"), "player move, goblin attack");
    }

    void aShamanHealsItsOwnSide()
    {
        Scenario play{"@gr"};
        play.monsterType("rat").tactic = Tactic::Support;
        play.monsterType("rat").effect = "cure";
        play.act("wait, e");
        QCOMPARE(play.monster().health, 3);
    }

    void killsGivePointsExperienceGoldAndResources()
    {
        Scenario play{"@r"};
        play.content.rules.experiencePerLevel = 4;
        play.monsterType("rat").experience = 5;
        play.monsterType("rat").gold = 100'000;
        play.monsterType("rat").resources = {{"hide"}};
        QCOMPARE(play.act("e"), "player attack, rat death, player level_up, rat drop");
        const Hero& hero = play.run().hero;
        QCOMPARE(std::tuple(hero.points, hero.level, hero.experience), std::tuple(3, 2, 1));
        QVERIFY(hero.inventory.gold > 0);
        QCOMPARE(play.player().stats, MonsterStats(15, 2, 0, false));
        play.act("e");
        QCOMPARE(play.bag(), "hide");
    }

    void experienceBringsASecondAndAThirdAction()
    {
        for (const auto& [level, actions] : {std::pair{4, 1}, {5, 2}, {10, 3}}) {
            Scenario play{"@.g"};
            play.setup.hero = Hero{.level = level};
            for (int action = 1; action < actions; ++action) {
                QCOMPARE(play.act("wait"), "");
            }
            QCOMPARE(play.act("wait"), "goblin notice");
            QCOMPARE(play.run().turn, 1);
        }
    }

    void colouredLightWeakensOrStrengthens()
    {
        const auto blowsIn = [](Color color) {
            Scenario play{"@g"};
            play.content.rules.lightSway = 100;
            play.monsterType().health = 100;
            play.monsterType().weakenedBy = Hue::Red;
            play.monsterType().strengthenedBy = Hue::Green;
            play.place({.kind = kinds::light, .at = {1, 0}, .values = lightValues({3, color})});
            play.act("wait, e");
            return std::tuple{100 - play.monster().health, 10 - play.player().health,
                              countOf(play.run().hero.bestiary.at("goblin"))};
        };
        QCOMPARE(blowsIn({255, 230, 200}), std::tuple(1, 1, 2));
        QCOMPARE(blowsIn({255, 60, 60}), std::tuple(2, 0, 3));
        QCOMPARE(blowsIn({60, 255, 60}), std::tuple(0, 2, 3));
    }

    void aPowderRecoloursTheEquippedLightForSomeTurns()
    {
        Scenario play{"@"};
        play.content.effects.back() = {
            .name = "prick", .kind = EffectKind::Light, .turns = 2, .color = {255, 0, 0}};
        play.itemType("healing-potion").effect = "prick";
        play.give("healing-potion, lantern");
        QCOMPARE(play.act("use healing-potion"), "refused: you have no light equipped");
        play.act("equip lantern, use healing-potion");
        QCOMPARE(hueOn(play.run(), play.player()), Hue::Red);
        QCOMPARE(play.act("wait"), "player expire");
        QCOMPARE(hueOn(play.run(), play.player()), Hue::None);
    }

    void aGodLosesNoHealth()
    {
        Scenario play{"@g"};
        play.setup.god = true;
        QCOMPARE(play.act("wait, wait"), "goblin attack");
        QCOMPARE(play.player().health, 10);
    }

    void theMatrixCountsBlowsToKill()
    {
        const MonsterType weak{.weakTo = {"fire"}};
        const RuleSettings rules;
        QCOMPARE(blowsToKill({{"blunt", 1}}, {.nature = &weak}, 5, rules), 5.0);
        QCOMPARE(blowsToKill({{"fire", 1}}, {.nature = &weak}, 5, rules), 3.0);
        QVERIFY(!blowsToKill({{"fire", 0}}, {.nature = &weak}, 5, rules));
    }
};

QTEST_APPLESS_MAIN(WeaponsTest)
#include "weapons_test.moc"
