#include "generators/checks/project_check.h"
#include "generators/flow/plan/flow_check.h"
#include "generators/flow/plan/unfolding.h"
#include "model/game/content/game_kinds.h"
#include "tests/support/flow_sketch.h"
#include "tests/support/generator_library.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Each problem as its rule and what it speaks of: "missing-key s-x; unused-key a".
QString rulesAndParts(const Problems& problems)
{
    QStringList parts;
    for (const Problem& problem : problems) {
        const FlowPlace& place = problem.inFlow;
        std::string part = problem.rule;
        if (!place.nodes.empty()) {
            part += ' ' + place.nodes[0];
        } else if (!place.links.empty()) {
            part += ' ' + place.links[0].first + '-' + place.links[0].second;
        }
        parts += QString::fromStdString(part);
    }
    return parts.join("; ");
}

Project libraryWith(const std::vector<Flow>& flows, const std::vector<Piece>& pieces = {})
{
    Project project = projectOf(pieces);
    for (const Flow& flow : flows) {
        project.put(flow);
    }
    return project;
}

QString findingsIn(const Flow& flow, const Project& project = libraryWith({}))
{
    return rulesAndParts(checkFlow(flow, project));
}

QString findingsIn(const char* words)
{
    return findingsIn(flowSketch(words));
}

QString sentencesIn(const Flow& flow, const Project& project = libraryWith({}))
{
    QStringList lines;
    for (const Problem& problem : checkFlow(flow, project)) {
        lines += QString::fromStdString(describe(problem));
    }
    return lines.join('\n');
}

/// What making a level of it would say.
QString refusalOf(const Flow& flow, const Project& project = libraryWith({}), std::uint64_t seed = 0)
{
    return sentenceOf([&] {
        const Flow plan = unfolded(flow, project, Rng{seed});
        requireSoundPlan(plan, graphOf(plan), *project.content);
    });
}

Piece twoDoorRoom(std::string name, std::vector<std::string> tags = {})
{
    return sketchOf(std::move(name), PieceKind::Room, {"#####", "+...+", "#####"}, std::move(tags));
}

Preset flowPreset(std::string flow, std::string tags = {})
{
    return {.name = "keep",
            .generator = "flow",
            .parameters = {{"flow", std::move(flow)}, {"tags", std::move(tags)}}};
}

Flow randomFlow(Rng& rng, int nodes, int links)
{
    Flow flow = flowSketch("s-x");
    for (int link = 1; link < links; ++link) {
        const std::string from = rng.pick(flow.nodes).name;
        const std::string to = countOf(flow.nodes) < nodes ? nodeIn(flow, fmt::format("n{}", link)).name
                                                           : rng.pick(flow.nodes).name;
        if (from != to) {
            flow.links.push_back({from, to});
        }
    }
    return flow;
}

const char* const threeByThree = "s-a s-b s-c x-a x-b x-c m-a m-b m-c";

} // namespace

class FlowCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundFlowHasNoProblems()
    {
        const Flow flow =
            flowSketch("s-hub hub-wing wing-den den>hub den:red hub-x:red hub-wing=lift den=lift");
        QCOMPARE(findingsIn(flow), "");
        QCOMPARE(refusalOf(flow), "no failure");
    }

    void itHasOneStartAndOneExitInDifferentRooms()
    {
        QCOMPARE(findingsIn(Flow{.name = "empty"}), "no-start; no-exit");
        Flow flow = flowSketch("s-a a-x");
        nodeIn(flow, "a").isStart = true;
        QCOMPARE(findingsIn(flow), "second-start a");
        flow = flowSketch("s");
        flow.nodes[0].isExit = true;
        QCOMPARE(findingsIn(flow), "start-is-exit s");
        VERIFY_CONTAINS(refusalOf(flow), "cannot share a room");
        QCOMPARE(findingsIn(withChain(flow, "s", 2, 3)), "");
        QCOMPARE(findingsIn(withChain(flow, "s", 1, 3)), "start-is-exit s");
    }

    void malformedPartsAreAllReportedAndTheRestIsStillChecked()
    {
        Flow flow = flowSketch("s-x a-a s-a:red s:red s=lift s-b s-c:blue");
        flow.links[2].gate = "lift";
        flow.links[3].isStairs = true;
        flow.links[3].direction = Side::Up;
        QCOMPARE(findingsIn(flow),
                 "link-to-itself a-a; lock-and-gate s-a; stairs-direction s-b; missing-key s-c");

        flow = flowSketch("s-a a-x");
        flow.nodes.push_back({.name = "a"});
        QCOMPARE(findingsIn(flow), "duplicate-node a");
        VERIFY_CONTAINS(refusalOf(flow), "node 'a': another node has this name too");
        flow = flowSketch("s-a a-x");
        flow.nodes[1].name = "b";
        QCOMPARE(findingsIn(flow), "missing-node s-a");
        QCOMPARE(findingsIn(withChain(flowSketch("s-a a-x s-a/1"), "a", 2, 2)), "duplicate-node a/1");
    }

    void nodesThatCannotBeReachedAreReportedByTheGroup()
    {
        QCOMPARE(findingsIn("s-x a-b b-c d"), "unreachable-node a; unreachable-node d");
        QCOMPARE(findingsIn("s-x:red a-b b>s a:red"), "unreachable-node b");
        VERIFY_CONTAINS(refusalOf(flowSketch("x>s")),
                        "node 'x': no way leads from the start to it, as its link");
    }

    void everyLockHasAKeyAndEveryKeyALock()
    {
        QCOMPARE(findingsIn("s-a:red a-x:red s-b=red"), "missing-key s-a; missing-lever s-b");
        QCOMPARE(findingsIn("s-x:red s=red"), "missing-key s-x; unused-lever s");
        QVERIFY(!hasErrors(checkFlow(flowSketch("s-x s:red"), libraryWith({}))));
    }

    void aKeyLiesBeforeItsLock()
    {
        QCOMPARE(findingsIn("s-a:red a:red a:blue s-x:blue"), "key-behind-lock a");
        QCOMPARE(findingsIn("s-x=lift x=lift"), "lever-behind-gate x");
        QCOMPARE(findingsIn("s-x s-a:red s-b:blue a:blue b:red"), "key-behind-lock b");
        QCOMPARE(findingsIn("s-a a-x s-x=lift x=lift"), "");
        VERIFY_CONTAINS(
            refusalOf(flowSketch("s-v:red s>a a:red a-x")),
            "one-way links keep a player who has found the key 'red' from its lock on the link from "
            "'s' to 'v'");
    }

    void noPlayerCanGetStuck()
    {
        QCOMPARE(findingsIn("s-x s>pit pit>deeper"), "no-way-out s-pit");
        QCOMPARE(findingsIn("s-x x>pit"), "no-way-out x-pit");
        VERIFY_CONTAINS(refusalOf(flowSketch("s-a a:red s>b b-x:red")),
                        "link from 's' to 'b': a player can pass the key 'red' by");
        QCOMPARE(findingsIn("s-a a:red s>b:red b-x:red"), "");
        QCOMPARE(findingsIn("s-a a:red s>b b>s b-x:red"), "");
    }

    void linksThatMustCrossAreNamed()
    {
        Flow flow = flowSketch(threeByThree);
        QCOMPARE(findingsIn(flow), "links-cross m-c");
        QCOMPARE(countOf(checkFlow(flow, libraryWith({}))[0].inFlow.links), 9);
        QCOMPARE(findingsIn(withChain(flowSketch("s-a s-b s-c x-a x-b x-c m-a m-b m-w w-c"), "w", 3, 3)),
                 "links-cross w-c");
        flow.links.push_back(flow.links.back());
        QCOMPARE(findingsIn(flow), "links-cross m-b");
        flow.links[0].isStairs = true;
        QCOMPARE(findingsIn(flow), "");
    }

    void theLinkThatIsNamedEndsTheCrossingIfAnyOneDoes()
    {
        int cured = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Rng rng{seed};
            const Flow flow = randomFlow(rng, 12, 24);
            const FlowGraph graph = graphOf(flow);
            const std::optional<Problem> problem = findCrossing(flow, graph);
            if (!problem) {
                continue;
            }
            std::vector<std::pair<std::string, std::string>> cures;
            for (int link = 0; link < graph.linkCount(); ++link) {
                Flow mended = flow;
                mended.links[link].isStairs = true;
                if (!findCrossing(mended, graph)) {
                    cures.emplace_back(flow.links[link].from, flow.links[link].to);
                }
            }
            QCOMPARE(problem->message.ends_with("mark it as stairs, or remove it"), !cures.empty());
            QVERIFY(cures.empty() || contains(cures, problem->inFlow.links[0]));
            cured += cures.empty() ? 0 : 1;
        }
        QVERIFY(cured > 5);
    }

    void theOneLinkAcrossALargeGridIsFound()
    {
        constexpr int side = 24;
        Flow flow;
        for (int node = 0; node < side * side; ++node) {
            flow.nodes.push_back({.name = std::to_string(node)});
        }
        flow.links.push_back({"130", "450"});
        for (int node = 0; node < side * side; ++node) {
            if (node % side > 0) {
                flow.links.push_back({std::to_string(node - 1), std::to_string(node)});
            }
            if (node >= side) {
                flow.links.push_back({std::to_string(node - side), std::to_string(node)});
            }
        }
        QCOMPARE(rulesAndParts({findCrossing(flow, graphOf(flow)).value_or(Problem{})}),
                 "links-cross 130-450");
    }

    void directionsDoNotLeadInACircle()
    {
        Flow flow = flowSketch("s-a a-x s-x");
        for (FlowLink& link : flow.links) {
            link.direction = Side::Right;
        }
        QCOMPARE(findingsIn(flow), "");
        flow.links[2].direction = Side::Left;
        VERIFY_CONTAINS(refusalOf(flow),
                        "it puts 'x' west of 's', but the link from 'a' to 'x' and 1 more put");
        flow.links[1].direction = Side::Up;
        QCOMPARE(findingsIn(flow), "");
    }

    void aNodesPiecesMustSuitIt()
    {
        const Project project = libraryWith({}, {twoDoorRoom("hall", {"crypt"})});
        Flow flow = flowSketch("s-a a-b a-x");
        nodeIn(flow, "b").piece = "gone";
        nodeIn(flow, "x").tags = "boss";
        QCOMPARE(findingsIn(flow, project), "too-few-joints a; missing-piece b; dug-instead x");
        QCOMPARE(findingsIn(flow), "missing-piece b");
        flow = flowSketch("s-x");
        flow.links[0].joint = "arch";
        nodeIn(flow, "x").dig = DugShape::Room;
        VERIFY_CONTAINS(sentencesIn(flow, project), "node 's': its links need 1 joint named 'arch'");
    }

    void piecesAreCheckedWhereTheFlowIsUsed()
    {
        Piece cross = sketchOf("cross", PieceKind::Room, {"##+##", "+...+", "#####"}, {"wet"});
        cross.depths.max = 3;
        const Flow flow = flowSketch("s-a a-b a-x");
        Project project = libraryWith({flow}, {twoDoorRoom("hall"), cross});
        QCOMPARE(findingsIn(flow, project), "");
        project.put(flowPreset("test", "-wet"));
        VERIFY_CONTAINS(sentencesIn(flow, project), "node 'a': with a preset's tags '-wet', it has 3 links");
        project.put(flowPreset("test"));
        project.put(Campaign{.name = "tour", .length = 9, .stages = {{.preset = "keep"}}});
        VERIFY_CONTAINS(sentencesIn(flow, project), "node 'a': at depth 4, it has 3 links");
    }

    void entitiesAndFieldsAreChecked()
    {
        auto content = std::make_shared<Content>(*libraryWith({}).content);
        content->fields.emplace_back("tier", FieldType::Integer, std::vector<std::string>{"piece"}).max = 3;
        const Project project{.content = content};
        Flow flow = flowSketch("s-a a-x");
        flow.nodes[0].entities = {{.kind = kinds::lock}, {.kind = kinds::lock}, {.kind = kinds::exit}};
        flow.nodes[1].entities = {{.kind = kinds::monster, .type = "yeti"},
                                  {.kind = EntityKind::unknown("ufo")}};
        flow.nodes[2].fields = {{"tier", 9}, {"what", 1}};
        QCOMPARE(findingsIn(flow, project), "cannot-hold s; cannot-hold s; missing-content a; unknown-kind "
                                            "a; out-of-range x; unknown-field x");
        VERIFY_CONTAINS(refusalOf(flow, project), "a node cannot hold an entity of the kind 'lock'");

        CustomKind altar{"altar"};
        altar.mostInLevel = 1;
        flow = flowSketch("s-x");
        flow.nodes[0].entities = flow.nodes[1].entities = {{.kind = EntityKind::copyOf(altar)}};
        QCOMPARE(findingsIn(flow), "too-many x");
    }

    void whatChanceBreaksIsPutDownToTheChance()
    {
        QCOMPARE(
            sentencesIn(flowSketch("s-a a-b b:red a? s-x:red")),
            "flow 'test', node 'a': when chance leaves it out, the key 'red' goes too, but the link from 's' "
            "to 'x' keeps its lock; make its chance 100, or move that lock behind it");
        QCOMPARE(findingsIn("s-x s-a a-v:red a:red a?"), "");
        QCOMPARE(findingsIn("s-x s>pit pit-x?"), "no-way-out pit-x");
        QCOMPARE(findingsIn("s-a a-x s-b b-x a? b?"), "end-by-chance a");
        VERIFY_CONTAINS(sentencesIn(flowSketch("s-a s-b a:red b:red a? b? s-x:red")),
                        "link from 's' to 'x': for some seeds, no node holds the key 'red'");
    }

    void eachChoiceOfFlowIsCheckedAndReportedOnTheDrawnNode()
    {
        const Flow outer = withChain(flowSketch("s-a a-x a@good a@bad"), "a", 2, 4);
        const Project project = libraryWith({flowSketch("s-x", "good"), flowSketch("s-x s>pit", "bad")});
        QCOMPARE(findingsIn(outer, project), "no-way-out a");
        VERIFY_CONTAINS(sentencesIn(outer, project),
                        "the link from 'a/1/s' to 'a/1/pit' in its flow 'bad' goes");
        QCOMPARE(findingsIn(flowSketch("s-a a-x a@gone a@test x@good"), project),
                 "missing-flow a; flow-in-itself a");
    }

    void anInnerFlowMayLeaveItsKeyToTheOuter()
    {
        const Flow inner = flowSketch("s-x:red x:blue", "inner");
        const Flow outer = flowSketch("s-a a-x:blue s:red a@inner");
        Project project = libraryWith({inner, outer});
        QCOMPARE(findingsIn(inner, project), "");
        QCOMPARE(findingsIn(outer, project), "");
        QCOMPARE(findingsIn(flowSketch("s-a a-x a@inner"), project), "missing-key a; unused-key a");
        project.put(flowPreset("inner"));
        QCOMPARE(findingsIn(inner, project), "missing-key s-x; unused-key x");
    }

    void aFlowThatPassesTheCheckUnfoldsSoundlyForEverySeed()
    {
        const Project project = libraryWith({});
        int passed = 0;
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
            Rng rng{seed};
            Flow flow = randomFlow(rng, 6, 8);
            for (FlowLink& link : flow.links) {
                link.isOneWay = rng.percent(20);
                link.chance = rng.percent(15) ? 50 : 100;
            }
            flow.links[rng.below(countOf(flow.links))].lock = "red";
            flow.nodes[rng.below(6)].keys = {"red"};
            flow.nodes[rng.between(2, 5)].chance = 50;
            if (!hasErrors(checkFlow(flow, project))) {
                ++passed;
                for (std::uint64_t level = 100; level < 130; ++level) {
                    QCOMPARE(refusalOf(flow, project, level), "no failure");
                }
            }
        }
        QVERIFY(passed > 10);
    }

    void theProjectsCheckFollowsEdits()
    {
        Project project = libraryWith({flowSketch("s-a a-x a@inner"), flowSketch("s-x", "inner")});
        project.themes.clear();
        ProjectChecker checker;
        const auto inFlows = [&] {
            Problems problems = checker.check(project);
            std::erase_if(problems, [](const Problem& problem) { return problem.inFlow.flow.empty(); });
            return rulesAndParts(problems);
        };
        QCOMPARE(inFlows(), "");
        project.put(flowSketch("s-x:red", "inner"));
        QCOMPARE(inFlows(), "missing-key a");
        QCOMPARE(inFlows(), "missing-key a");
        project.put(flowSketch("s-x s-a s-b"));
        QCOMPARE(inFlows(), "missing-key s-x");
        project.put(std::make_shared<const Piece>(twoDoorRoom("hall")));
        QCOMPARE(inFlows(), "missing-key s-x; too-few-joints s");
    }

    void aPresetNamesAFlowOfTheProject()
    {
        Project project = starter();
        project.flows.clear();
        project.campaigns.clear();
        project.presets.clear();
        project.pieces.clear();
        project.dressings.clear();
        project.put(flowPreset(""));
        QCOMPARE(rulesAndParts(ProjectChecker{}.check(project)), "missing-flow");
        project.put(flowPreset("gone"));
        QCOMPARE(rulesAndParts(ProjectChecker{}.check(project)), "missing-flow");
        project.put(flowSketch("s-x", "gone"));
        QCOMPARE(rulesAndParts(ProjectChecker{}.check(project)), "");
        project.put(flowPreset(""));
        QCOMPARE(rulesAndParts(ProjectChecker{}.check(project)), "");
    }
};

QTEST_APPLESS_MAIN(FlowCheckTest)
#include "flow_check_test.moc"
