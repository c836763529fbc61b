#include "generators/checks/project_check.h"
#include "generators/core/frozen_nodes.h"
#include "generators/flow/locked_nodes.h"
#include "generators/lab/examine.h"
#include "generators/lab/piece_usage.h"
#include "tests/support/flow_sketch.h"
#include "tests/support/generator_audit.h"
#include "tests/support/scattered_kinds.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Piece roomOf(std::string name, const Picture& rows, std::vector<std::string> tags = {})
{
    return sketchOf(std::move(name), PieceKind::Room, rows, std::move(tags));
}

/// Large enough for plenty to be scattered, and with chances of its own.
Piece greatHall(std::string name, int width)
{
    Piece hall = cavernOf(std::move(name), {width, 11}, "lrud", 4);
    hall.kind = PieceKind::Room;
    for (const int x : {2, 4, 6, 8}) {
        hall.map.setChance({x, 7}, {{{TileId::Wall, 50}}, TileId::Floor});
    }
    hall.map.entities.push_back({.kind = kinds::monster, .at = {6, 3}});
    return hall;
}

Project projectWith(const std::vector<Flow>& flows, const std::vector<Piece>& pieces)
{
    Project project = projectOf(pieces);
    for (const Flow& flow : flows) {
        project.put(flow);
    }
    project.put(defaultPreset("flow"));
    return project;
}

Project hallsWith(const std::vector<Flow>& flows)
{
    return projectWith(flows,
                       {greatHall("long hall", 15), greatHall("short hall", 11), greatHall("wide hall", 13)});
}

Flow keep()
{
    Flow flow =
        flowSketch("s-hall hall-den den-grotto grotto-hall hall-x:red den:red den-attic attic?", "keep");
    nodeIn(flow, "grotto").dig = DugShape::Cave;
    nodeIn(flow, "den").entities = {{.kind = kinds::chest}, {.kind = kinds::monster}};
    return flow;
}

LevelOrder crowded(int seed)
{
    return orderOf("flow",
                   {{"monster_chance", 50},
                    {"treasure_chance", 40},
                    {"decor_chance", 80},
                    {"cover_chance", 90},
                    {"scatter_chance", 20}},
                   seed);
}

const Room& roomIn(const Level& level, std::string_view node)
{
    return level.rooms.at(std::ranges::find(level.rooms, node, &Room::node) - level.rooms.begin());
}

QString nodesOf(const Level& level)
{
    return QString::fromStdString(
        listed(transformed(level.rooms, [](const Room& room) { return room.node; })));
}

/// Without its walls, which it shares.
std::string insideOf(const Level& level, std::string_view node)
{
    const Map map = level.map.cropped(roomIn(level, node).bounds.grown(-1), TileId::Void);
    return dumpOf(map, map.bounds());
}

Mask floorOf(const Level& level, std::string_view node)
{
    const Room& room = roomIn(level, node);
    Mask floor = level.walkable();
    for (const Point cell : room.bounds) {
        floor[cell] = floor[cell] && level.roomAt(cell) == &room;
    }
    for (const Link& link : level.links) {
        for (const Point cell : link.cells) {
            floor[cell] = false;
        }
    }
    return floor.cropped(room.bounds, false);
}

LevelOrder locking(const PreparedProject& prepared, const LevelOrder& order, std::string_view node)
{
    const Level level = generate(prepared, order);
    return with(order, {{"locked_rooms", withFrozenToggled(level, roomIn(level, node))}});
}

QString failureWithLock(const Project& project, const std::string& lock, std::string_view generator = "flow")
{
    return failureOf(PreparedProject{project}, orderOf(generator, {{"locked_rooms", lock}}));
}

QString findingsOf(const Project& project)
{
    QStringList findings;
    for (const Problem& problem : ProjectChecker{}.check(project)) {
        if (!problem.piece.empty() || problem.message.starts_with("preset")) {
            findings += QString::fromStdString(problem.rule + ' ' + problem.piece).trimmed();
        }
    }
    return findings.join("; ");
}

Piece closet()
{
    return roomOf("closet", {"#####", "#...+", "#...#", "#####"}, {"small"});
}

Piece passage()
{
    return roomOf("passage", {"#######", "+.....+", "#######"}, {"corridor"});
}

} // namespace

class FlowUpkeepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLockedPieceKeepsAllThatItHoldsWhereverItLands()
    {
        const PreparedProject prepared{withScatter(hallsWith({keep()}), sampleKinds(), {{.kind = "crate"}})};
        for (int seed = 0; seed < 6; ++seed) {
            const Level before = generate(prepared, crowded(seed));
            LevelOrder order = locking(prepared, locking(prepared, crowded(seed), "den"), "hall");
            for (const Stage stage : {Stage::Population, Stage::Decor, Stage::Pieces, Stage::Layout}) {
                order = with(order, {{seedParameterOf(stage), "again"}});
                const Level after = generate(prepared, order);
                QCOMPARE(brokenPromise(after, order), "");
                QVERIFY(dumpOf(after) != dumpOf(before));
                for (const char* node : {"den", "hall"}) {
                    QCOMPARE(roomIn(after, node).piece, roomIn(before, node).piece);
                    QCOMPARE(roomIn(after, node).orientation.code, roomIn(before, node).orientation.code);
                    QCOMPARE(insideOf(after, node), insideOf(before, node));
                }
            }
        }
    }

    void aLockedCaveKeepsItsShape()
    {
        const PreparedProject prepared{hallsWith({keep()})};
        for (int seed = 0; seed < 6; ++seed) {
            const Mask floor = floorOf(generate(prepared, crowded(seed)), "grotto");
            LevelOrder order = locking(prepared, crowded(seed), "grotto");
            order.seed = Seed{"another"};
            QVERIFY(floorOf(generate(prepared, order), "grotto") == floor);
            QVERIFY(floorOf(generate(prepared, with(order, {{"locked_rooms", ""}})), "grotto") != floor);
        }
    }

    void lockingARoomChangesNothingInTheLevelOnShow()
    {
        const PreparedProject prepared{hallsWith({keep()})};
        for (int seed = 0; seed < 4; ++seed) {
            LevelOrder order = crowded(seed);
            for (const char* node : {"den", "grotto", "s"}) {
                const Level before = generate(prepared, order);
                order = locking(prepared, order, node);
                QVERIFY(dumpOf(generate(prepared, order)) == dumpOf(before));
                order = with(order, {{"pieces_seed", node}});
            }
            QCOMPARE(countOf(frozenRoomsIn(locking(prepared, order, "grotto").preset.parameters)), 2);
        }
    }

    void aLockOutlivesAnEditThatWouldHaveGivenItAnotherPiece()
    {
        const PreparedProject prepared{hallsWith({keep()})};
        const Level before = generate(prepared, crowded(1));
        Project edited = prepared.project();
        Piece favourite = greatHall("favourite", 12);
        favourite.weight = 100'000;
        edited.put(std::make_shared<const Piece>(favourite));
        const Level after = generate(PreparedProject{edited}, locking(prepared, crowded(1), "den"));
        QVERIFY(std::ranges::count(after.rooms, "favourite", &Room::piece) > 1);
        QCOMPARE(insideOf(after, "den"), insideOf(before, "den"));
    }

    void aLockIsPassedOverOrFailsByName()
    {
        const Project project = hallsWith({keep()});
        const std::vector<Level> levels = levelsOf(
            PreparedProject{project}, orderOf("flow", {{"locked_rooms", "node attic 0 9 9 9 9 dug 3 4"}}), 8);
        int withAttic = 0;
        for (const Level& level : levels) {
            if (nodesOf(level).contains("attic")) {
                QCOMPARE(roomIn(level, "attic").bounds.size(), Size(5, 6));
                ++withAttic;
            }
        }
        QVERIFY(withAttic > 0 && withAttic < 8);
        VERIFY_CONTAINS(failureWithLock(project, "node loft 0 1 1 1 1 dug 5 5"),
                        "'loft' is locked, but the flow 'keep' has no such node");
        VERIFY_CONTAINS(failureWithLock(project, "node den/2 0 1 1 1 1 dug 5 5"), "no such node");
        VERIFY_CONTAINS(failureWithLock(project, "node den 0 1 1 1 1 piece gone"), "'den' holds 'gone'");
        VERIFY_CONTAINS(failureWithLock(project, "node den 0 1 1 1 1 dug 5"), "cannot read the locked room");
        VERIFY_CONTAINS(failureWithLock(project, "1 1 path 0 1 1 1 long hall"),
                        "a flow has nodes and no slots");
        VERIFY_CONTAINS(failureWithLock(fixedProject().project(), "node den 0 1 1 1 1 dug 5 5", "chunks"),
                        "only a flow has nodes");
        Project more = project;
        more.put(std::make_shared<const Piece>(closet()));
        VERIFY_CONTAINS(failureWithLock(more, "node hall 0 1 1 1 1 piece closet"),
                        "node 'hall': it is locked as 'closet', whose joints do not suit its 4 links");
        more.presets.front().parameters["locked_rooms"] = std::string{"node loft 0 1 1 1 1 dug 5 5"};
        QCOMPARE(findingsOf(more), "missing-node");
    }

    void anyNameSurvivesTheSpelling()
    {
        const std::vector<FrozenRoom> rooms{{.orientation = {5},
                                             .seeds = {{1, 2, 3, ~std::uint64_t{0}}},
                                             .piece = " 50%; or %3B\tso ",
                                             .node = "Höhle 1; %20\n"},
                                            {.orientation = {4}, .node = "node", .dugSize = {7, 5}},
                                            {.slot = {2, 3}, .role = RoomRole::Side, .piece = "node 100%20"}};
        QVERIFY(parseFrozenRooms(textOf(rooms)) == rooms);
    }

    void locksFollowARenamedNodeAndKeepTheirRooms()
    {
        const Flow outer = withChain(flowSketch("s-wing wing-x wing@spur", "keep"), "wing", 2, 2);
        Project project = hallsWith({outer, flowSketch("s-x s-nook", "spur")});
        const Level before = generate(PreparedProject{project}, crowded(3));
        Preset preset = locking(PreparedProject{project}, crowded(3), "wing/2/nook").preset;
        preset.pins = {{.overrides = preset.parameters, .accepted = std::make_shared<const Level>(before)}};
        project.put(preset);
        project.put(Campaign{.name = "tour", .stages = {{.preset = "flow", .overrides = preset.parameters}}});

        for (const NodeRename& rename :
             {NodeRename{"spur", "nook", "cosy nook"}, NodeRename{"keep", "wing", "arm"}}) {
            const Flow old = project.named<Flow>(rename.flow);
            Flow renamed = old;
            nodeIn(renamed, rename.from).name = rename.to;
            for (FlowLink& link : renamed.links) {
                link.from = link.from == rename.from ? rename.to : link.from;
                link.to = link.to == rename.from ? rename.to : link.to;
            }
            QCOMPARE(nodeRenamedBetween(old, renamed).value_or(NodeRename{}).from, rename.from);
            applyPatch(project, followingNodeRename(project, rename, {EditOf<Flow>{old, renamed}}));
        }
        preset = project.preset("flow");
        QCOMPARE(preset.pins.front().overrides, preset.parameters);
        QCOMPARE(project.campaign("tour").stages.front().overrides, preset.parameters);
        const Level after = generate(PreparedProject{project}, {preset, Seed{"3"}});
        QCOMPARE(insideOf(after, "arm/2/cosy nook"), insideOf(before, "wing/2/nook"));
    }

    void aLockOnANamesakeInAnotherInnerFlowStays()
    {
        const Project project =
            hallsWith({flowSketch("s-wing wing-x wing@one wing@two", "keep"),
                       flowSketch("s-nook nook-x", "one"), flowSketch("s-nook nook-x", "two")});
        FieldValues values{{"locked_rooms", std::string{"node wing/nook 0 1 1 1 1 dug 5 5"}}};
        renameNodeIn(values, project.preset("flow"), {"one", "nook", "den"}, project);
        QCOMPARE(transformed(frozenRoomsIn(values), [](const FrozenRoom& room) { return room.node; }),
                 (std::vector<std::string>{"wing/den", "wing/nook"}));
    }

    void rerollsKeepThePlanAndAllButPiecesKeepTheWalls()
    {
        // Things by chance, in a room that often has no place for them all.
        Flow flow = withChain(flowSketch("s-a a-x a-b b? s-box"), "a", 1, 3);
        nodeIn(flow, "box").piece = "closet";
        nodeIn(flow, "box").entities.assign(6, {.kind = kinds::chest, .odds = {.percent = 70}});
        const PreparedProject prepared{
            projectWith({flow}, {closet(), greatHall("a", 11), greatHall("b", 13)})};
        for (int seed = 0; seed < 8; ++seed) {
            const Level before = generate(prepared, crowded(seed));
            for (const char* stage : {"decor_seed", "population_seed"}) {
                const Level after = generate(prepared, with(crowded(seed), {{stage, "again"}}));
                QVERIFY(after.walkable() == before.walkable() && dumpOf(after) != dumpOf(before));
            }
            const LevelOrder fortress = orderOf("flow", {}, seed);
            QCOMPARE(nodesOf(generate(fixedProject(), with(fortress, {{"pieces_seed", "again"}}))),
                     nodesOf(generate(fixedProject(), fortress)));
        }
    }

    void aFeaturedRoomTakesTheNodeThatSuitsItBest()
    {
        Flow flow = flowSketch("s-a a-b b-x b-c b-e e-d");
        nodeIn(flow, "c").tags = "small";
        for (const char* node : {"s", "a", "b", "d", "e", "x"}) {
            nodeIn(flow, node).tags = "-small";
        }
        nodeIn(flow, "a").entities = {{.kind = kinds::chest}};
        Piece shelved = closet();
        shelved.weight = 0;
        const PreparedProject prepared{projectWith(
            {flow}, {greatHall("hall", 11), shelved, passage(), roomOf("hatch", {"##", "++", "##"})})};
        for (const auto& [piece, node] : {std::pair{"closet", "c"}, {"passage", "e"}, {"hatch", "e"}}) {
            for (int seed = 0; seed < 4; ++seed) {
                const Level level = generate(prepared, orderOf("flow", {{"feature", piece}}, seed));
                QCOMPARE(roomIn(level, node).piece, piece);
                QCOMPARE(brokenPromise(level, orderOf("flow")), "");
            }
        }
    }

    void aRoomThatNoNodeCanTakeSaysWhy()
    {
        const auto failureIn = [](const Flow& flow, const char* piece = "closet") {
            return failureOf(PreparedProject{projectWith({flow}, {greatHall("hall", 11), closet()})},
                             orderOf("flow", {{"feature", piece}}));
        };
        VERIFY_CONTAINS(failureIn(flowSketch("s-a a-x x-s")),
                        "no node of the flow 'test' can take it: it has 1 joint, and each that is free has 2 "
                        "links or more");
        Flow closed = flowSketch("s-x");
        nodeIn(closed, "s").dig = DugShape::Room;
        nodeIn(closed, "x").piece = "hall";
        VERIFY_CONTAINS(failureIn(closed), "each is dug, locked or names another piece");
        QCOMPARE(failureIn(closed, "hall"), "");
        VERIFY_CONTAINS(failureIn(closed, "attic"), "no room named 'attic'");
    }

    void theLabCountsHallwaysAndExplainsUnusedRooms()
    {
        const PreparedProject& prepared = fixedProject();
        const auto usagesIn = [](const PreparedProject& library, std::uint64_t seeds,
                                 const LevelObserver& observe = {}) {
            const SweepOrder sweep{.subject = defaultPreset("flow"), .seeds = {1, seeds}};
            Summary summary;
            for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
                summary.add(examine(library, sweep, seed, {}, observe).front());
            }
            std::map<std::string, PieceUsage> usages;
            for (const PieceUsage& usage : pieceUsageOf(summary, sweep, library.project())) {
                usages[usage.piece->name] = usage;
            }
            return usages;
        };
        std::uint64_t hallways = 0;
        const auto ofFortress = usagesIn(prepared, 40, [&hallways](const Level& level) {
            hallways += std::ranges::count(level.links, "passage", &Link::piece);
        });
        QVERIFY(hallways > 0);
        QCOMPARE(ofFortress.at("passage").tally.placements, hallways);

        Flow flow = flowSketch("s-x x-never s-mid mid-x");
        nodeIn(flow, "s").piece = "hall";
        nodeIn(flow, "x").tags = "small, great";
        nodeIn(flow, "never").chance = 0;
        nodeIn(flow, "never").piece = "spare";
        nodeIn(flow, "mid").dig = DugShape::Room;
        Piece great = greatHall("great", 12);
        great.tags = {"great"};
        Piece spare = greatHall("spare", 13);
        spare.weight = 0;
        const auto usages =
            usagesIn(PreparedProject{projectWith(
                         {flow}, {greatHall("hall", 11), greatHall("stray", 14), great, spare, closet()})},
                     3);
        QCOMPARE(usages.at("stray").absence,
                 "no node of the flow 'test' asks for it, by its name or its tags");
        QCOMPARE(usages.at("spare").absence,
                 "the flow 'test' names it, but no level that was made has that node");
        VERIFY_CONTAINS(QString::fromStdString(usages.at("closet").absence), "with 1 joint");
    }

    void theChecksJudgeARoomByWhatFlowsAsk()
    {
        Flow flow = flowSketch("s-x s-cell");
        nodeIn(flow, "s").piece = "hall";
        nodeIn(flow, "x").tags = "small";
        nodeIn(flow, "cell").piece = "cell";
        flow.links.back().isStairs = true;
        Project project =
            projectWith({flow}, {greatHall("hall", 11), closet(), passage(),
                                 roomOf("cell", {" ### ", "##.##", "#...#", "##.##", " ### "}),
                                 roomOf("stray", {"#######", "+.....+", "+.....+", "#######"})});
        // Its dug rooms have the tags of their nodes.
        flow = flowSketch("s-x", "yard");
        nodeIn(flow, "s").dig = DugShape::Room;
        nodeIn(flow, "s").tags = "lawn";
        nodeIn(flow, "x").dig = DugShape::Room;
        project.put(flow);
        project.presets.front().tagThemes = {{"lawn", "plain"}};
        QCOMPARE(findingsOf(project), "unusable stray");
    }
};

QTEST_APPLESS_MAIN(FlowUpkeepTest)
#include "flow_upkeep_test.moc"
