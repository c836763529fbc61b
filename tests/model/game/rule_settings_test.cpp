#include "generators/game/variants.h"
#include "model/game/journey/trade.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

/// The other tests play by these settings' defaults. Here each is turned away from its default.
class RuleSettingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChestHoldsItsDraws()
    {
        Scenario play{"@C"};
        play.content.rules.chestDraws = 1;
        QCOMPARE(play.act("e"), "player open, drop");
    }

    void aGiantIsScaledByItsPercentages()
    {
        Scenario play{"G.@", //
                      "..."};
        play.content.rules.giantHealthPercent = 100;
        play.content.rules.giantStrengthPercent = 400;
        play.content.rules.giantRewardPercent = 250;
        play.monsterType().experience = 2;
        play.monsterType().resources = {{"hide"}};
        QCOMPARE(play.monster().stats, MonsterStats(3, 4, 25, true));
        play.act("w, w, w");
        QCOMPARE(play.run().hero.experience, 5);
        QCOMPARE(play.run().objects.ofKind(kinds::item).at(0)->stack().count, 2);
    }

    void aVariantKeepsToItsRanges()
    {
        Entity monster{.kind = kinds::monster, .type = "rat"};
        setStats(monster, {10, 10, 10});
        makeVariant(monster,
                    {.variantMinHealth = 300,
                     .variantMaxHealth = 300,
                     .variantMinStrength = 50,
                     .variantMaxStrength = 50},
                    Rng{1});
        QCOMPARE(statsOf(monster), MonsterStats(30, 5, 15, false));
    }

    void aLightSleeperHearsAsFarAsEver()
    {
        Scenario play{"@....g"};
        play.monsterType().sleepChance = 100;
        play.monsterType().hearing = 100;
        play.content.rules.stepNoise = 4;
        play.content.rules.sleepHearingPercent = 100;
        QCOMPARE(play.act("e"), "player move, goblin notice");
    }

    void anArcherNeedNotKeepAway()
    {
        Scenario play{"@..g..."};
        play.monsterType().tactic = Tactic::Shoot;
        play.monsterType().range = 4;
        play.content.rules.keepAwayRange = 1;
        QCOMPARE(play.act("wait, wait, e"), "player move, goblin attack");
    }

    void companionsGuardAndFollowAtTheirRanges()
    {
        Scenario guard{"@c..g"};
        guard.level.ambient = {255, 255, 255};
        guard.content.rules.guardRange = 1;
        QCOMPARE(guard.act("e, wait"), "goblin move");

        Scenario follow{"c@....."};
        follow.content.rules.followRange = 1;
        follow.act("w, e, e, e");
        QCOMPARE(follow.monster().at, Point(3, 0));
    }

    void monstersActOnlyWithinTheActiveRangeButEffectsTickAnywhere()
    {
        Scenario play{".@......g"};
        play.level.ambient = {255, 255, 255};
        play.content.rules.activeRange = 8;
        play.monsterType().sight = 20;
        play.content.effects.front() = {
            .name = "spell", .kind = EffectKind::Poison, .amount = 1, .turns = 9, .range = 9};
        play.run().hero.identified = {"scroll"};
        play.give("scroll");
        QCOMPARE(play.act("w"), "player move");
        QCOMPARE(play.act("use scroll, wait, wait"), "hurt, goblin death");
        QCOMPARE(play.monster().at, Point(8, 0));
    }

    void aSummoningAndABlastKeepToTheirLimits()
    {
        Scenario play{"..@.."};
        play.content.effects.front() = {
            .name = "spell", .kind = EffectKind::Summon, .amount = 4, .turns = 9, .companion = "soldier"};
        play.content.effects.at(1).kind = EffectKind::Blast;
        play.content.rules.mostSummoned = 2;
        play.content.rules.blastNoise = 5;
        play.give("scroll, healing-potion");
        play.act("use scroll");
        QCOMPARE(countOf(play.run().allies()), 2);
        play.act("use healing-potion");
        QCOMPARE(play.run().lastNoises.at(0).loudness, 5);
    }

    void anArenaOfAnySizeHoldsThoseWhoRally()
    {
        for (const auto& [size, rallyRange] : {std::pair{Size{11, 7}, 8}, {Size{25, 25}, 1}}) {
            Scenario play{"@ggggg"};
            RuleSettings& rules = play.content.rules;
            rules.combat = CombatMode::Planned;
            rules.arenaWidth = size.width;
            rules.arenaHeight = size.height;
            rules.rallyRange = rallyRange;
            rules.activeRange = 8;
            play.act("e");
            QCOMPARE(play.run().tiles.size(), size);
            QCOMPARE(countOf(play.run().foesInSight()), std::min(5, rallyRange + 1));
            VERIFY_CONTAINS(play.act("wait, go"), "goblin move");
        }
    }

    void aShopPaysItsPercentage()
    {
        Scenario play{"@"};
        play.itemType("sword").price = 40;
        play.content.rules.sellPercent = 25;
        play.give("sword");
        QCOMPARE(dealsAt(Situation::Shop, play.run().hero, {}, play.content).back().price, 10);
    }
};

QTEST_APPLESS_MAIN(RuleSettingsTest)
#include "rule_settings_test.moc"
