#include "generators/flow/plan/unfolding.h"
#include "model/files/project/flow_file.h"
#include "model/map/checks/route_graph.h"
#include "tests/support/ascii.h"
#include "tests/support/flow_sketch.h"
#include "tests/support/wording.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

Project projectWith(const std::vector<Flow>& flows)
{
    Project project;
    for (const Flow& flow : flows) {
        project.put(flow);
    }
    return project;
}

/// Every plan that comes of a hundred seeds.
QString outcomesOf(const Flow& flow, const std::vector<Flow>& others = {})
{
    const Project project = projectWith(others);
    QStringList plans;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        plans += wordsOfFlow(unfolded(flow, project, Rng{seed}));
    }
    plans.removeDuplicates();
    plans.sort();
    return plans.join(" | ");
}

QString refusalOf(const Flow& flow, const std::vector<Flow>& others = {})
{
    return sentenceOf([&] { outcomesOf(flow, others); });
}

Flow flowFromFile(const std::string& text)
{
    return readFlow(JsonNode::parse(text, "keep.json"), *starter().content);
}

const char* const fullFlowFile = R"({"format": "mattock-flow", "version": 1, "name": "keep", "later": 1,
"nodes": [
  {"name": "gate", "start": true, "piece": "porch", "at": [-3, 4], "mood": "calm"},
  {"name": "wing", "dig": "cave", "size": [7, 9], "keys": ["red"], "levers": ["sluice"], "chance": 40,
   "rooms": [2, 4], "entities": [{"kind": "monster", "type": "goblin"}, {"kind": "ufo", "legs": 3}]},
  {"name": "end", "exit": true, "tags": "boss, -wet", "flows": ["a", "b"], "fields": {"tier": 2}}],
"links": [
  {"from": "gate", "to": "wing", "secret": true, "one_way": true, "joint": "arch", "direction": "w", "chance": 70},
  {"from": "gate", "to": "end", "lock": "red", "note": "x"},
  {"from": "wing", "to": "end", "gate": "sluice", "stairs": true}]})";

/// A place, and the keys in hand as bits.
using Stand = std::pair<int, unsigned>;

bool opensWith(const RouteGraph::Way& way, unsigned keys)
{
    return !way.key || ((keys >> static_cast<unsigned>(*way.key)) & 1U) != 0;
}

std::set<Stand> everyStandFrom(const RouteGraph& graph, Stand first)
{
    std::set<Stand> seen;
    for (std::vector<Stand> waiting{first}; !waiting.empty();) {
        const auto [place, keys] = waiting.back();
        waiting.pop_back();
        if (!seen.emplace(place, keys).second) {
            continue;
        }
        for (const RouteGraph::Key& held : graph.keys) {
            if (held.place == place) {
                waiting.emplace_back(place, keys | (1U << static_cast<unsigned>(held.key)));
            }
        }
        for (const RouteGraph::Way& way : graph.ways) {
            if (opensWith(way, keys) && (way.from == place || (way.to == place && !way.isOneWay))) {
                waiting.emplace_back(way.from + way.to - place, keys);
            }
        }
    }
    return seen;
}

Routes routesByBruteForce(const RouteGraph& graph, int goal)
{
    const auto wins = [&](int place, unsigned keys) {
        return std::ranges::count(everyStandFrom(graph, {place, keys}), goal, &Stand::first) > 0;
    };
    const std::set<Stand> stands = everyStandFrom(graph, {0, 0U});
    Routes routes{.isReached = std::vector<bool>(graph.places)};
    for (const Stand& stand : stands) {
        routes.isReached[stand.first] = true;
    }
    for (int number = 0; number < countOf(graph.ways); ++number) {
        const RouteGraph::Way& way = graph.ways[number];
        const auto meets = [&](const Stand& at) {
            return at.first == way.from || (at.first == way.to && !way.isOneWay);
        };
        const auto opens = [&](const Stand& at) { return meets(at) && opensWith(way, at.second); };
        const auto loses = [&](const Stand& at) {
            return way.isOneWay && opens(at) && wins(way.from, at.second) && !wins(way.to, at.second);
        };
        if (std::ranges::any_of(stands, meets) && std::ranges::none_of(stands, opens)) {
            routes.shutWays.push_back(number);
        }
        if (std::ranges::any_of(stands, loses)) {
            routes.traps.push_back({number});
        }
    }
    return routes;
}

RouteGraph randomRoutes(Rng& rng)
{
    RouteGraph graph{.places = rng.between(2, 8)};
    const int keys = rng.between(1, 4);
    const int ways = graph.places + rng.below(4);
    for (int way = 1; way < ways; ++way) {
        const int to = way < graph.places ? way : rng.below(graph.places);
        graph.ways.push_back({rng.below(std::min(way, graph.places)), to, rng.percent(35)});
        if (rng.percent(30)) {
            graph.ways.back().key = rng.below(keys);
        }
    }
    for (int held = 0; held <= keys; ++held) {
        graph.keys.push_back({rng.below(keys), rng.below(graph.places)});
    }
    return graph;
}

/// Each stage is a hub, a wing with a key and a drop back, and a locked drop to the next hub.
RouteGraph stagedRoutes(int stages)
{
    RouteGraph graph{.places = (2 * stages) + 1};
    for (int stage = 0; stage < stages; ++stage) {
        const int hub = 2 * stage;
        graph.ways.insert(graph.ways.end(),
                          {{hub, hub + 1, true}, {hub + 1, hub, true}, {hub, hub + 2, true, stage}});
        graph.keys.push_back({stage, hub + 1});
    }
    return graph;
}

std::vector<int> trapWaysOf(const Routes& routes)
{
    std::vector<int> ways = transformed(routes.traps, [](const RouteTrap& trap) { return trap.way; });
    std::ranges::sort(ways);
    return ways;
}

} // namespace

class FlowPlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFlowThatDoesNotVaryIsItsOwnPlan()
    {
        const Flow flow = flowSketch("s-a a>s s-x:red a:red");
        QVERIFY(unfolded(flow, {}, Rng{1}) == flow);
    }

    void whatIsReachedOnlyThroughAChanceGoesWithIt()
    {
        QCOMPARE(outcomesOf(flowSketch("s-x s-a a-b b>s a?")), "a-b b>s s-a s-x | s-x");
        QCOMPARE(outcomesOf(flowSketch("s-x s-a a-b b-x a?")), "a-b b-x s-a s-x | b-x s-x");
        QCOMPARE(outcomesOf(flowSketch("s-x s-a? a-b")), "a-b s-a s-x | s-x");
        QCOMPARE(outcomesOf(flowSketch("s-x s-a? s-a?")), "s-a s-a s-x | s-a s-x | s-x");
    }

    void chanceDoesNotHideWhatNeverCouldBeReached()
    {
        QCOMPARE(outcomesOf(flowSketch("s-x s-a? b-c")), "b-c s-a s-x | b-c s-x");
    }

    void aChanceComesUpAsOftenAsItSays()
    {
        Flow flow = flowSketch("s-x s-a");
        nodeIn(flow, "a").chance = 20;
        int kept = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            kept += countOf(unfolded(flow, {}, Rng{seed}).nodes) - 2;
        }
        QVERIFY2(kept > 160 && kept < 240, qPrintable(QString::number(kept)));
    }

    void theEndsCannotBeLeftToChance()
    {
        VERIFY_CONTAINS(refusalOf(flowSketch("s-x s?")), "node 's': the start cannot be left to chance");
        VERIFY_CONTAINS(refusalOf(flowSketch("s-a a-x a?")), "node 'a': when chance leaves it out, no way");
        VERIFY_CONTAINS(refusalOf(flowSketch("s-x?")), "link from 's' to 'x': when chance leaves it out");
    }

    void aChainIsEnteredAtItsFirstRoomAndHoldsItsThingsInTheLast()
    {
        Flow flow = withChain(flowSketch("s-a a-x:red a:red"), "a", 1, 2);
        QCOMPARE(outcomesOf(flow), "a/1-a/2 a/2-x:red a/2:red s-a/1 | a/1-x:red a/1:red s-a/1");

        flow = withChain(withChain(flowSketch("s-x"), "s", 2, 2), "x", 2, 2);
        nodeIn(flow, "s").tags = "crypt";
        nodeIn(flow, "s").entities = {Entity{.kind = kinds::decor}};
        const Flow plan = unfolded(flow, {}, Rng{1});
        QCOMPARE(namesOf(plan.nodes), (std::vector<std::string>{"s/1", "s/2", "x/1", "x/2"}));
        QVERIFY(plan.nodes[0] == (FlowNode{.name = "s/1", .isStart = true, .tags = "crypt"}));
        QVERIFY(plan.nodes[1]
                == (FlowNode{.name = "s/2", .tags = "crypt", .entities = flow.nodes[0].entities}));
        QVERIFY(!plan.nodes[2].isExit && plan.nodes[3].isExit);
    }

    void aNodeStandsForOneOfItsFlows()
    {
        QCOMPARE(outcomesOf(flowSketch("s-a a-x a@one a@two a=lift"),
                            {flowSketch("s-x", "one"), flowSketch("s>x", "two")}),
                 "a/s-a/x a/x-x a/x=lift s-a/s | a/s>a/x a/x-x a/x=lift s-a/s");
    }

    void innerNodesTakeTheOutersRoomsUnlessTheyChoose()
    {
        Flow inner = flowSketch("s-x", "inner");
        nodeIn(inner, "x").piece = "vault";
        nodeIn(inner, "x").fields = {{"tier", 3}};
        Flow flow = flowSketch("s-a a-x a@inner");
        nodeIn(flow, "a").dig = DugShape::Cave;
        nodeIn(flow, "a").fields = {{"tier", 1}};
        Flow plan = unfolded(flow, projectWith({inner}), Rng{1});
        QVERIFY(nodeIn(plan, "a/s")
                == (FlowNode{.name = "a/s", .dig = DugShape::Cave, .fields = {{"tier", 1}}}));
        QVERIFY(nodeIn(plan, "a/x") == (FlowNode{.name = "a/x", .piece = "vault", .fields = {{"tier", 3}}}));
    }

    void aKeyThatAnInnerFlowHoldsAndUsesIsItsOwn()
    {
        const Flow flow = withChain(flowSketch("s-a a-x:red s:red s=lift a@inner"), "a", 2, 2);
        QCOMPARE(outcomesOf(flow, {flowSketch("s-x:red s-b=lift s:red", "inner")}),
                 "a/1/s-a/1/b=lift a/1/s-a/1/x:a/1/red a/1/s:a/1/red a/1/x-a/2/s a/2/s-a/2/b=lift "
                 "a/2/s-a/2/x:a/2/red a/2/s:a/2/red a/2/x-x:red s-a/1/s s:red s=lift");
        QCOMPARE(outcomesOf(flowSketch("s-x s@middle"),
                            {flowSketch("s-x:red s@deep", "middle"), flowSketch("s-x x:red", "deep")}),
                 "s/s/s-s/s/x s/s/x-s/x:s/red s/s/x:s/red s/x-x");
    }

    void eachFlowOfAChainIsDrawnAnew()
    {
        const Flow flow = withChain(flowSketch("s-x s@one s@two"), "s", 2, 2);
        QCOMPARE(outcomesOf(flow, {flowSketch("s-x", "one"), flowSketch("s>x", "two")}).count('|'), 3);
    }

    void editingOneNodeLeavesTheOthersOutcomesAlone()
    {
        const Flow before = withChain(flowSketch("s-x s-a s-b? s-c c?"), "a", 1, 9);
        const Flow after =
            withChain(withChain(flowSketch("n? s-n s-m? s-x s-a s-b? s-c c?"), "a", 1, 9), "n", 1, 5);
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            std::vector<std::string> names = namesOf(unfolded(after, {}, Rng{seed}).nodes);
            std::erase_if(names, [](const std::string& name) { return name[0] == 'n' || name[0] == 'm'; });
            QCOMPARE(names, namesOf(unfolded(before, {}, Rng{seed}).nodes));
        }
    }

    void aFlowThatIsMissingOrHoldsItselfIsRefused()
    {
        VERIFY_CONTAINS(refusalOf(flowSketch("s-x x@gone")),
                        "flow 'test', node 'x': there is no flow 'gone'");
        VERIFY_CONTAINS(refusalOf(flowSketch("s-x x@test")), "node 'x': it makes the flow hold itself");
        VERIFY_CONTAINS(refusalOf(flowSketch("s-x x@b"), {flowSketch("s-x s@test", "b")}),
                        "take 'test' out of the flows that 's' in 'b' stands for");
        VERIFY_CONTAINS(refusalOf(flowSketch("s-x x@b"), {flowSketch("s-a", "b")}),
                        "node 'x': a flow inside it cannot be used: flow 'b': it has no exit");
    }

    void aFlowThatIsOrCanGrowTooLargeIsRefused()
    {
        Flow drawn = flowSketch("s-x");
        drawn.nodes.resize(limits::flowNodes + 1);
        VERIFY_CONTAINS(refusalOf(drawn), "flow 'test': it has 2001 nodes, and a flow may have 2000");
        QCOMPARE(countOf(unfolded(withChain(flowSketch("s-x"), "x", 1999, 1999), {}, Rng{1}).nodes), 2000);
        VERIFY_CONTAINS(refusalOf(withChain(flowSketch("s-x"), "x", 1, 2000)),
                        "flow 'test', node 'x': it lets the flow unfold into more than 2000 rooms");

        std::vector<Flow> doubling{flowSketch("s-x", "f0")};
        std::vector<Flow> deep = doubling;
        for (int level = 1; level < 40; ++level) {
            doubling.push_back(
                flowSketch(fmt::format("s-x s@f{0} x@f{0}", level - 1), fmt::format("f{}", level)));
            deep.push_back(flowSketch(fmt::format("s-x s@f{}", level - 1), fmt::format("f{}", level)));
        }
        VERIFY_CONTAINS(refusalOf(doubling[30], doubling), "more than 2000 rooms");
        VERIFY_CONTAINS(refusalOf(deep.back(), deep), "flows lie more than 32 deep");
    }

    void aFlowFileKeepsEverything()
    {
        const Flow flow = flowFromFile(fullFlowFile);
        const std::string written = writeFlow(flow);
        QVERIFY(flowFromFile(written) == flow);
        QCOMPARE(writeFlow(flowFromFile(written)), written);
        for (const char* const part :
             {"later",  "mood",      "note",   "legs", "porch",      "cave",   "[7, 9]",
              "[2, 4]", "[-3, 4]",   "goblin", "tier", "arch",       "secret", "one_way",
              "stairs", "direction", "40",     "70",   "boss, -wet", "flows",  "levers"}) {
            VERIFY_CONTAINS(QString::fromStdString(written), part);
        }
    }

    void aBadFlowFileNamesThePlace()
    {
        const auto complaint = [](std::string_view from, std::string_view to) {
            return sentenceOf([&] { flowFromFile(replaced(fullFlowFile, from, to)); });
        };
        VERIFY_CONTAINS(complaint("[2, 4]", "[4, 2]"), "keep.json: nodes[1].rooms must be");
        VERIFY_CONTAINS(complaint("[2, 4]", "[0, 2]"), "nodes[1].rooms[0] must be");
        VERIFY_CONTAINS(complaint("[7, 9]", "[7]"), "nodes[1].size must be");
        VERIFY_CONTAINS(complaint("40", "140"), "nodes[1].chance must be");
        VERIFY_CONTAINS(complaint("cave", "pit"), "nodes[1].dig must be");
        VERIFY_CONTAINS(complaint("\"w\"", "\"up\""), "links[0].direction must be");
        VERIFY_CONTAINS(complaint("\"gate\"", "\" \""), "nodes[0].name must be a name");
    }

    void theSearchForTrapsAgreesWithBruteForce()
    {
        int trapped = 0;
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            Rng rng{seed};
            const RouteGraph graph = randomRoutes(rng);
            const int goal = rng.below(graph.places);
            const Routes found = findRoutes(graph, 0, goal);
            const Routes expected = routesByBruteForce(graph, goal);
            QVERIFY2(found.isComplete && found.isReached == expected.isReached
                         && found.shutWays == expected.shutWays && trapWaysOf(found) == trapWaysOf(expected),
                     qPrintable(QString::number(seed)));
            trapped += found.traps.empty() ? 0 : 1;
        }
        QVERIFY(trapped > 200);
    }

    void theSearchIsNotSwampedByManyKeys()
    {
        const Routes sound = findRoutes(stagedRoutes(1000), 0, 2000);
        QVERIFY(sound.isComplete && sound.traps.empty() && !contains(sound.isReached, false));

        constexpr int stages = 70;
        RouteGraph graph = stagedRoutes(stages);
        graph.keys.back().place = 1;
        const Routes trapped = findRoutes(graph, 0, 2 * stages);
        QVERIFY(trapped.isComplete);
        QCOMPARE(trapWaysOf(trapped), std::vector{2});
        QCOMPARE(trapped.traps[0].missedKeys, std::vector{stages - 1});
    }
};

QTEST_APPLESS_MAIN(FlowPlanTest)
#include "flow_plan_test.moc"
