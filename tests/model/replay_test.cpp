#include "model/formats/project_files.h"
#include "model/formats/run_files.h"
#include "model/play/explorer.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

Scenario crowdedRooms()
{
    Scenario play{"###########", //
                  "#@!s#.G..!#", "#$al+...#k#", "#!.s#r.*.g#", "##L########", "#>.!$######", "###########"};
    play.content.rules.playerHealth = 60;
    play.content.rules.bagSize = 3;
    return play;
}

Action randomAction(const Run& run, Rng& rng)
{
    const std::string item = rng.pick(run.content->items).name;
    const std::array<Action, 8> others{
        action::Take{},     action::Take{},
        action::Use{item},  action::Equip{item},
        action::Drop{item}, action::Wait{},
        action::Descend{},  action::Attack{run.player().at + rng.pick(eightSteps)}};
    return rng.percent(60) ? action::Move{rng.pick(eightSteps)} : rng.pick(others);
}

/// How many of each item there are: on the floor, in the bag, equipped or turned into gold.
std::map<std::string, int> stockOf(const Run& run)
{
    std::map<std::string, int> stock;
    for (const ItemType& item : run.content->items) {
        stock[item.name] = run.inventory.countOf(item.name)
                           + (contains(run.inventory.equipped, item.name) ? 1 : 0)
                           + (item.gold > 0 ? run.inventory.gold / item.gold : 0);
    }
    for (const Entity& thing : run.things) {
        if (thing.kind == EntityKind::Item) {
            stock[thing.type] += thing.count;
        }
    }
    return stock;
}

bool everyoneStandsApartOnFloor(const Run& run)
{
    Grid<std::optional<CreatureId>> occupants{run.passable.size()};
    for (const Creature& creature : run.creatures) {
        const bool isPresent = creature.alive() || creature.id == CreatureId::Player;
        for (const Point cell : isPresent ? creature.footprint() : Rect{}) {
            if (!run.passable[cell] || occupants[cell]) {
                return false;
            }
            occupants[cell] = creature.id;
        }
    }
    return occupants == run.occupants;
}

std::string hashAfter(const Replay& replay)
{
    Run run = replay.start();
    for (const ReplayTurn& turn : replay.turns) {
        act(run, turn.action);
    }
    return hashOf(run);
}

/// Lets the bot play until it stops. False if it was refused or would not stop.
bool explore(Run& run)
{
    Explorer bot;
    for (auto action = bot.choose(run); action; action = bot.choose(run)) {
        if (std::holds_alternative<Refusal>(act(run, *action)) || run.turn > 1000) {
            return false;
        }
    }
    return true;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomActionsConserveItemsAndRefusalsCostNothing()
    {
        const Run start = crowdedRooms().run();
        Rng rng{7};
        for (int round = 0; round < 40; ++round) {
            Run run = start;
            std::map<std::string, int> stock = stockOf(run);
            for (int step = 0; step < 400; ++step) {
                const std::string before = hashOf(run);
                const Action action = randomAction(run, rng);
                const bool refused = std::holds_alternative<Refusal>(act(run, action));
                if (const auto* use = refused ? nullptr : std::get_if<action::Use>(&action)) {
                    --stock[use->item];
                }
                QCOMPARE(hashOf(run) == before, refused);
                QVERIFY(stockOf(run) == stock);
                QVERIFY(countOf(run.inventory.bag) <= run.content->rules.bagSize);
                QVERIFY(everyoneStandsApartOnFloor(run));
            }
        }
    }

    void randomActionsReplayFromTheirFileToTheSameHash()
    {
        const StoredProject stored = loadStarterProject();
        const auto level = std::make_shared<const Level>(levelOf({"..g.!$", ".#+#r.", "!.kL.g"}));
        Rng rng{8};
        for (int round = 0; round < 10; ++round) {
            Replay replay{level, stored.project.content, Seed{rng.next()}, Point{0, 1}};
            Run run = replay.start();
            for (int step = 0; step < 300; ++step) {
                replay.record(run, randomAction(run, rng));
            }
            QCOMPARE(countOf(replay.turns), run.turn);
            QCOMPARE(hashAfter(readReplay(writeReplay(replay, stored.files), "run.json")), hashOf(run));
            replay.seed = replay.seed.advanced(1);
            QVERIFY(hashAfter(replay) != hashOf(run));
        }
    }

    void actionsAreReadAsPeopleTypeThem()
    {
        std::vector<std::string> read;
        for (const Action& action : readActions("\xef\xbb\xbfNorth\r\n\r\n# a note\r\n  go south-east \r\n"
                                                "ATTACK 6, 1\ruse Healing Scroll\nwait",
                                                "moves.txt")) {
            read.push_back(textOf(action));
        }
        QCOMPARE(listed(read), "n, se, attack 6 1, use healing-scroll and wait");
        VERIFY_CONTAINS(sentenceOf([] { readActions("n\n\ndance\n", "moves.txt"); }),
                        "moves.txt:3: unknown action 'dance'");
        for (const char* line : {"", "go", "use", "attack 1", "attack a b", "wait 3", "n n"}) {
            QVERIFY2(!parseAction(line), line);
        }
    }

    void theExplorerFightsLootsFetchesTheKeyAndLeaves()
    {
        Scenario play = crowdedRooms();
        QVERIFY(explore(play.run()));
        QCOMPARE(play.run().outcome, Outcome::Exit);
        QCOMPARE(play.inventory().in(Slot::Weapon), "sword");
        QVERIFY(play.run().points > 0 && play.inventory().gold > 0);
    }

    void theExplorerFetchesTreasureEvenWithAFullBag()
    {
        Scenario play{"s$@>"};
        play.content.rules.bagSize = 1;
        play.content.rules.loadout = {"healing-potion"};
        QVERIFY(explore(play.run()));
        QCOMPARE(play.inventory().gold, 5);
        QCOMPARE(play.run().outcome, Outcome::Exit);
    }

    void theExplorerHealsWhenBadlyHurt()
    {
        Scenario play{"@g>"};
        play.content.rules.loadout = {"healing-potion"};
        play.player().health = 2;
        QCOMPARE(textOf(Explorer{}.choose(play.run()).value_or(action::Wait{})), "use healing-potion");
    }

    void theExplorerStopsWhenThereIsNoWayOn()
    {
        Scenario play{"!.@.Lk>"};
        QVERIFY(explore(play.run()));
        QCOMPARE(play.run().outcome, Outcome::Stopped);
        QCOMPARE(play.inventory().countOf("healing-potion"), 1);
    }
};

QTEST_APPLESS_MAIN(ReplayTest)
#include "replay_test.moc"
