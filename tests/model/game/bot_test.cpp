#include "generators/catalogue/catalogue.h"
#include "model/game/bots/bot.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

BotResult playOut(Scenario& play, BotKind kind = BotKind::Explorer)
{
    play.run();
    return playByBot(play.setup, kind);
}

} // namespace

class BotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExplorerFightsLootsFetchesTheKeyAndLeaves()
    {
        Scenario play{"###########", //
                      "#@!s#.G..!#", //
                      "#$al+...#k#", //
                      "#!.C#r.*.g#", //
                      "##L########", //
                      "#>.!$######", //
                      "###########"};
        play.content.rules.playerHealth = 60;
        const BotResult result = playOut(play);
        QCOMPARE(result.ending, Ending::Exit);
        QCOMPARE(result.hero.inventory.in(Slot::Weapon), "sword");
        QVERIFY(result.hero.points > 0 && result.hero.inventory.gold > 30);
    }

    void theRusherLeavesTheLootAlone()
    {
        Scenario play{"s$.@r.>"};
        const BotResult result = playOut(play, BotKind::Rusher);
        QCOMPARE(std::tuple(result.ending, result.turns, result.hero.inventory.gold),
                 std::tuple(Ending::Exit, 5, 0));
    }

    void botsUnderstandLeversPlatesSecretDoorsAndTraps()
    {
        for (const char* row : {"/.@H>", "p.@H>", "@S.S>", "@x.>"}) {
            Scenario play{row};
            QCOMPARE(playOut(play).ending, Ending::Exit);
        }
        Scenario play{"@.x.>", //
                      "....."};
        play.content.traps.front().hidden = false;
        QCOMPARE(playOut(play).damageTaken, 0);
    }

    void aBotDoesNotStrikePastAClosedDoor()
    {
        Scenario play{"@+#", //
                      ".g>"};
        QCOMPARE(playOut(play, BotKind::Rusher).ending, Ending::Exit);
    }

    void theExplorerMopsWhenTheExitAsksForIt()
    {
        Scenario play{"@...g.>"};
        play.level.origin = Origin{.parameters = {{"clean_percent", 100}}};
        play.monsterType().filthChance = 100;
        QCOMPARE(playOut(play).ending, Ending::Exit);
    }

    void theExplorerHealsWhenBadlyHurt()
    {
        Scenario play{"@g>"};
        play.give("healing-potion");
        play.player().health = 2;
        QCOMPARE(textOf(Bot{BotKind::Explorer}.choose(play.run()).value_or(action::Wait{})), "use @1");
    }

    void aBotStopsWhenThereIsNoWayOn()
    {
        Scenario play{"!.@.Lk>"};
        const BotResult result = playOut(play);
        QCOMPARE(result.ending, Ending::Stopped);
        QCOMPARE(result.hero.inventory.countOf("healing-potion"), 1);
    }

    void botsNeverGetStuckInTheStarterPresets()
    {
        const PreparedProject prepared{starter()};
        Content planned = *starter().content;
        planned.rules.combat = CombatMode::Planned;
        const std::array contents{starter().content, std::make_shared<const Content>(planned)};
        for (const Preset& preset : starter().presets) {
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                const auto level = std::make_shared<const Level>(generate(prepared, {preset, Seed{seed}}));
                const BotResult result =
                    playByBot({level, contents.at(seed % 2), Seed{seed}}, static_cast<BotKind>(seed / 2));
                QVERIFY2(result.ending != Ending::Stopped,
                         (preset.name + ' ' + std::to_string(seed)).c_str());
            }
        }
    }

    void aPresetsVariantsAreFixedByTheSeed()
    {
        const PreparedProject prepared{starter()};
        const auto breedsOf = [&prepared](std::uint64_t seed) {
            Preset preset = starter().preset("bsp");
            preset.parameters["variant_chance"] = 100;
            std::set<std::string> breeds;
            for (const Entity& entity : generate(prepared, {preset, Seed{seed}}).map.entities) {
                if (const std::optional<Variant> variant = variantOf(entity)) {
                    breeds.insert(variant->name + variant->tint.text());
                }
            }
            return breeds;
        };
        QVERIFY(!breedsOf(1).empty());
        QVERIFY(breedsOf(1) == breedsOf(1));
        QVERIFY(breedsOf(1) != breedsOf(2));
    }
};

QTEST_APPLESS_MAIN(BotTest)
#include "bot_test.moc"
