#include "model/disk/text_decoding.h"
#include "model/game/files/run_files.h"
#include "model/game/records/content_check.h"
#include "model/game/records/records.h"
#include "tests/support/random_play.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// With the starter's own content and everything that can be done in it. Odd rounds have planned combat.
RunSetup crowdedRooms(int round)
{
    const Scenario play{"###########", //
                        "#@!C#.G..!#", //
                        "#$xc+..O#k#", //
                        "#/.p&r.*.g#", //
                        "##L#H#S####", //
                        "#>.!$..r.g#", //
                        "###########"};
    Content content = *starter().content;
    content.rules.combat = round % 2 == 0 ? CombatMode::Direct : CombatMode::Planned;
    content.rules.bagSize = 30;
    content.rules.experiencePerLevel = 2;
    Hero hero = newHero(content, "scribe");
    hero.identified.erase("harm-scroll");
    for (const Stack& stack : {Stack{"bow"}, {"arrows", 9}, {"mattock"}, {"mop"}, {"bone", 9}, {"fang", 9}}) {
        hero.inventory.add(stack, content);
    }
    return {std::make_shared<const Level>(play.level),
            std::make_shared<const Content>(std::move(content)),
            Seed{static_cast<std::uint64_t>(round)},
            std::nullopt,
            std::move(hero),
            round < 12};
}

/// How many of each item there are, treasure aside: on the floor, in the bag or equipped.
std::map<std::string, int> tallyOf(const Run& run)
{
    std::map<std::string, int> tally;
    for (const std::optional<Stack>& stack : run.hero.inventory.bag) {
        tally[stack.value_or(Stack{}).item] += stack.value_or(Stack{}).count;
    }
    for (const std::string& item : run.hero.inventory.equipped) {
        ++tally[item];
    }
    for (const Run* place : std::set{&run, &run.dungeon()}) {
        for (const RunObject* object : place->objects.ofKind(kinds::item)) {
            tally[object->type] += (*object)[fields::count];
        }
    }
    std::erase_if(tally, [&run](const auto& entry) {
        return entry.first.empty() || run.itemType(entry.first).gold > 0;
    });
    return tally;
}

/// These are the only ways for an item to come into the world or leave it.
void account(const Event& happened, std::map<std::string, int>& tally)
{
    std::visit(Overloaded{[&](const event::Drop& e) {
                              tally[e.stack.item] += e.who == CreatureId::Player ? 0 : e.stack.count;
                          },
                          [&](const event::Craft& e) { tally[e.stack.item] += e.stack.count; },
                          [&](const event::Use& e) { tally[e.stack.item] -= e.stack.count; },
                          [&](const event::Spend& e) { tally[e.stack.item] -= e.stack.count; },
                          [](const auto&) {}},
               happened);
}

bool everyoneStandsApart(const Run& run)
{
    Grid<std::optional<CreatureId>> occupants{run.passable.size()};
    for (const Creature& creature : run.creatures) {
        for (const Point cell : creature.present() || creature.isPlayer() ? creature.footprint() : Rect{}) {
            if (run.opaque[cell] || occupants[cell]) {
                return false;
            }
            occupants[cell] = creature.id;
        }
    }
    return occupants == run.occupants;
}

/// The lookups that spare a turn the whole map find what a pass over all of it does.
bool shortcutsMissNothing(const Run& run)
{
    for (const Rect area : {Rect::at(run.player().at).grown(1), run.tiles.bounds()}) {
        std::vector<CreatureId> within;
        for (const Creature& creature : run.creatures) {
            if (creature.present() && creature.footprint().intersects(area)) {
                within.push_back(creature.id);
            }
        }
        if (within != run.creaturesWithin(area)) {
            return false;
        }
    }
    std::vector<const RunObject*> items = run.objects.within(run.tiles.bounds());
    std::erase_if(items, [](const RunObject* object) { return object->kind != kinds::item; });
    return items == run.objects.ofKind(kinds::item)
           && std::ranges::all_of(run.creatures, [&run](const Creature& creature) {
                  return !creature.needsTending() || run.tended.contains(creature.id);
              });
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomActionsConserveItemsAndRefusalsCostNothing()
    {
        Rng rng{7};
        std::set<std::size_t> kindsOfEvent;
        for (int round = 0; round < 16; ++round) {
            Run run = startRun(crowdedRooms(round));
            std::map<std::string, int> tally = tallyOf(run);
            for (int step = 0; step < 500 && !run.over(); ++step) {
                const std::string before = hashOf(run);
                const ActionResult result = act(run, randomAction(run, rng));
                const auto* events = std::get_if<Events>(&result);
                QVERIFY(events != nullptr || hashOf(run) == before);
                for (const Event& event : events != nullptr ? *events : Events{}) {
                    account(event, tally);
                    kindsOfEvent.insert(event.index());
                }
                std::erase_if(tally, [&run](const auto& entry) {
                    return entry.second == 0 || run.itemType(entry.first).gold > 0;
                });
                QVERIFY(tallyOf(run) == tally);
                QVERIFY(everyoneStandsApart(run));
                QVERIFY(shortcutsMissNothing(run));
            }
        }
        QVERIFY2(kindsOfEvent.size() >= 30, "the actions should reach nearly all of the rules");
    }

    void randomActionsReplayFromTheirFileToTheSameHash()
    {
        Rng rng{8};
        for (int round = 0; round < 6; ++round) {
            Timeline played{{crowdedRooms(round)}};
            for (int step = 0; step < 400; ++step) {
                played.play(randomAction(played.run(), rng));
            }
            Replay read = readReplay(JsonNode::parse(writeReplay(played.replay()).file(), "run.json"));
            Timeline again{read};
            again.seek(played.position());
            QCOMPARE(hashOf(again.run()), hashOf(played.run()));

            read.setup.seed = read.setup.seed.advanced(1);
            VERIFY_CONTAINS(sentenceOf([&] { Timeline{read}.forward(); }),
                            "differs from the recording at step 1");
        }
    }

    void aRunCanBeWoundToAnyStepAndGoesOnFromThere()
    {
        Rng rng{9};
        Timeline timeline{{crowdedRooms(0)}};
        while (timeline.position() < 200) {
            timeline.play(randomAction(timeline.run(), rng));
        }
        for (const int position : {150, 3, 64, 200, 65}) {
            timeline.seek(position);
            QCOMPARE(hashOf(timeline.run()), timeline.replay().steps.at(position - 1).hash);
        }
        timeline.play(action::Wait{});
        QCOMPARE(countOf(timeline.replay().steps), 66);
    }

    void rewindingGoesBackByWholeTurns()
    {
        Scenario play{"@......"};
        play.setup.hero = Hero{.level = 5};
        play.run();
        Timeline timeline{{play.setup}};
        for (int step = 0; step < 5; ++step) {
            timeline.play(action::Move{{1, 0}});
        }
        for (const int x : {4, 2, 0, 0}) {
            timeline.rewind();
            QCOMPARE(timeline.run().player().at.x, x);
        }
    }

    void aLevelWithSeveralExitsKeepsThemInItsReplay()
    {
        Scenario play{">.@>"};
        play.run();
        Timeline played{{play.setup}};
        played.play(action::Move{{1, 0}});
        played.play(action::Descend{});
        Timeline again{readReplay(JsonNode::parse(writeReplay(played.replay()).file(), "run.json"))};
        again.seek(2);
        QCOMPARE(again.run().ending, Ending::Exit);
    }

    void theHashGoesByNamesAndNotByTheOrderOfTiles()
    {
        const auto hashWith = [](const std::vector<Tile>& extras, const std::string& painted) {
            Scenario play{"@.."};
            for (const Tile& tile : extras) {
                play.level.tileSet.define(tile);
            }
            amend(play.run(), {.tiles = {{{2, 0}, painted}}});
            return hashOf(play.run());
        };
        const Tile moss{"moss", '"', true, false};
        const Tile sand{"sand", ':', true, false};
        QCOMPARE(hashWith({moss, sand}, "moss"), hashWith({sand, moss}, "moss"));
        QVERIFY(hashWith({moss, sand}, "moss") != hashWith({moss, sand}, "sand"));
    }

    void theHashTellsLevelsApartByMonstersHoweverFar()
    {
        const std::string hall = '@' + std::string(60, '.');
        QVERIFY(hashOf(Scenario{hall + 'g'}.run()) != hashOf(Scenario{hall + 'r'}.run()));
    }

    void aReplayOfNewerRulesIsRefusedBeforeItsContentIsRead()
    {
        std::string text = writeReplay({crowdedRooms(0)}).file();
        text = replaced(text, R"("rules_version": 1)", R"("rules_version": 2)");
        text = replaced(text, R"("kind": "heal")", R"("kind": "polymorph")");
        QCOMPARE(sentenceOf([&] { readReplay(JsonNode::parse(text, "run.json")); }),
                 "run.json: rules_version is 2, and this Mattock plays by rules up to version 1; open it "
                 "with a newer Mattock");
    }

    void contentThatNamesWhatIsMissingNeverCrashesARun()
    {
        Rng rng{10};
        for (const ContentList list : {ContentList::Monsters, ContentList::Companions, ContentList::Items,
                                       ContentList::Effects, ContentList::Traps, ContentList::Loot}) {
            const RunSetup setup = crowdedRooms(0);
            Content content = *setup.content;
            const Records records = recordsOf(content, list);
            while (records.count() > 0) {
                records.erase(0);
            }
            Timeline timeline{{setup}};
            timeline.play(Amendment{.content = std::make_shared<const Content>(content)});
            for (int step = 0; step < 200; ++step) {
                timeline.play(randomAction(timeline.run(), rng));
            }
            QVERIFY(timeline.run().turn > 0);
            QVERIFY(hasErrors(checkContent(content)) || list == ContentList::Traps);
        }
    }

    void actionsAreReadAsPeopleTypeThem()
    {
        std::vector<std::string> read;
        for (const Action& action : readActions(
                 decodeText(
                     "\xef\xbb\xbfNorth\r\n\r\n# a note\r\n  go south-east \r\nATTACK 6, 1\ruse Healing "
                     "Scroll\nequip leather armour\ndrop 2 hide\nwait"),
                 "moves.txt")) {
            read.push_back(textOf(action));
        }
        QCOMPARE(listed(read),
                 "n, se, attack 6 1, use healing-scroll, equip leather-armour, drop 2 hide and wait");
        VERIFY_CONTAINS(sentenceOf([] { readActions("n\n\ndance\n", "moves.txt"); }),
                        "moves.txt:3: unknown action 'dance'");
        for (const char* line :
             {"", "use", "attack 1", "attack a b", "wait 3", "n n", "unequip hat", "arrange 1", "unplan 0"}) {
            QVERIFY2(!parseAction(line), line);
        }
    }
};

QTEST_APPLESS_MAIN(ReplayTest)
#include "replay_test.moc"
