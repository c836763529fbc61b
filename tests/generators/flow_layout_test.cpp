#include "generators/flow/plan/flow_check.h"
#include "model/map/checks/generated_check.h"
#include "model/map/passages.h"
#include "tests/support/flow_samples.h"
#include "tests/support/generator_orders.h"
#include "tests/support/link_audit.h"
#include "tests/support/wording.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

std::vector<Piece> flowLibrary(const QString& name)
{
    return roomsInFolder(MATTOCK_SOURCE_DIR "/tests/generators/libraries/" + name);
}

PreparedProject withOnlyFlow(const std::vector<Piece>& rooms, Flow flow)
{
    Project project = projectOf(rooms);
    project.put(std::move(flow));
    return PreparedProject{std::move(project)};
}

/// How a level differs from its flow, which must not vary; empty if it does not.
QString strayFrom(const Flow& flow, const Level& level)
{
    if (const Problems problems = checkMadeLevel(level); !problems.empty()) {
        return QString::fromStdString(describe(problems.front()));
    }
    if (transformed(level.rooms, std::mem_fn(&Room::node)) != namesOf(flow.nodes)
        || level.links.size() != flow.links.size()) {
        return "its rooms and links are not the flow's";
    }
    std::map<Point, std::size_t> linkOfCell;
    for (std::size_t index = 0; index < flow.links.size(); ++index) {
        const Link& link = level.links[index];
        if (level.rooms[link.from].node != flow.links[index].from
            || level.rooms[link.to].node != flow.links[index].to) {
            return "a link joins other rooms";
        }
        for (const Point cell : link.cells) {
            linkOfCell[cell] = index;
            for (const Point step : fourSteps) {
                const auto beside = linkOfCell.find(cell + step);
                if (beside != linkOfCell.end() && beside->second != index && link.piece.empty()
                    && level.links[beside->second].piece.empty()) {
                    return "two links touch";
                }
            }
        }
    }
    return QString::fromStdString(brokenLink(level));
}

QString firstStray(const std::vector<Piece>& rooms, const Flow& flow, int seeds,
                   const FieldValues& values = {})
{
    for (const Level& level : levelsOf(withOnlyFlow(rooms, flow), orderOf("flow", values), seeds)) {
        if (QString stray = strayFrom(flow, level); !stray.isEmpty()) {
            return stray;
        }
    }
    return {};
}

std::vector<Entity> entitiesOnLink(const Level& level, int link, const EntityKind& kind)
{
    std::vector<Entity> found = entitiesOf(level, kind);
    std::erase_if(found, [&](const Entity& entity) { return !contains(level.links[link].cells, entity.at); });
    return found;
}

Piece squareRoom(std::string name = "square")
{
    return sketchOf(std::move(name), PieceKind::Room,
                    {"###+###", "#.....#", "#.....#", "+.....+", "#.....#", "#.....#", "###+###"});
}

} // namespace

class FlowLayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSamplesMeetDoorToDoor()
    {
        const PreparedProject prepared{sampleFlowProject()};
        if (prepared.project().flows.empty()) {
            QSKIP("the samples are absent");
        }
        for (const Flow& flow : prepared.project().flows) {
            for (const Level& level :
                 levelsOf(prepared, orderOf("flow", {{"flow", flow.name}, {"hallway", 0}}), 20)) {
                QCOMPARE(strayFrom(flow, level), "");
                QVERIFY(std::ranges::all_of(level.links,
                                            [](const Link& link) { return link.cells.size() == 1; }));
            }
        }
    }

    void everySortOfJointCanBeLinked_data()
    {
        QTest::addColumn<bool>("hasHubs");
        for (const char* library : {"inset-doors", "no-doors", "open-gaps", "short-hallways", "wide-doors"}) {
            QTest::newRow(library) << true;
        }
        QTest::newRow("few-through-rooms") << false;
    }

    void everySortOfJointCanBeLinked()
    {
        Flow flow = flowSketch("s-a a-b b-c c-a b-d d>c d-x:red d:red");
        flow.links[2].isSecret = true;
        QFETCH(const bool, hasHubs);
        for (const char* name : {"a", "b", "c", "d"}) {
            nodeIn(flow, name).dig = hasHubs ? std::nullopt : std::optional{DugShape::Room};
        }
        QCOMPARE(firstStray(flowLibrary(QTest::currentDataTag()), flow, 60), "");
    }

    void sparsePlanarFlowsAreLaidOutCompactly()
    {
        Rng rng{1};
        std::int64_t cells = 0;
        std::int64_t used = 0;
        std::size_t links = 0;
        std::ptrdiff_t hallways = 0;
        for (int graph = 0; graph < 12; ++graph) {
            const Flow flow = flowOfPairs(thinned(gridPairs({8, 8}), 11, rng));
            const Level level = generate(withOnlyFlow({}, flow), orderOf("flow", {}, graph));
            QCOMPARE(strayFrom(flow, level), "");
            cells += level.map.size().area();
            used += level.map.size().area() - std::ranges::count(level.map.tiles.cells(), TileId::Void);
            links += level.links.size();
            hallways +=
                std::ranges::count_if(level.links, [](const Link& link) { return link.cells.size() > 1; });
        }
        QVERIFY(used * 100 / cells > 35);
        QVERIFY(hallways * 100 / links < 20);
    }

    void tangledPlanarFlowsAreLaidOut()
    {
        Rng rng{2};
        for (const auto& [nodes, loops] : {std::pair{4, 3}, {9, 20}, {20, 11}, {30, 60}, {65, 11}}) {
            QCOMPARE(firstStray({}, flowOfPairs(thinned(trianglePairs(nodes, rng), loops, rng)), 2), "");
        }
        QCOMPARE(firstStray(flowLibrary("no-doors"), flowSketch("s-a a-s a-x a-x a-x"), 20), "");
    }

    void aBushyTreeFitsOnAMap()
    {
        NodePairs pairs;
        for (int node = 1; node < 1000; ++node) {
            pairs.emplace_back((node - 1) / 3, node);
        }
        QCOMPARE(firstStray({}, flowOfPairs(pairs), 1), "");
    }

    void everyJointOfARoomCanBeInUse()
    {
        // An octahedron: each of the four doors of each room leads somewhere.
        const Flow flow = flowOfPairs(
            {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {2, 3}, {3, 4}, {4, 1}, {5, 1}, {5, 2}, {5, 3}, {5, 4}});
        QCOMPARE(firstStray({squareRoom()}, flow, 10), "");
    }

    void aHallwayIsNoLongerThanAllowed()
    {
        const Flow flow = flowSketch("s-a a-x x-s");
        const PreparedProject prepared = withOnlyFlow({squareRoom()}, flow);
        for (const Level& level : levelsOf(prepared, orderOf("flow", {{"hallway", 9}}), 20)) {
            QCOMPARE(strayFrom(flow, level), "");
            QVERIFY(std::ranges::all_of(level.links,
                                        [](const Link& link) { return link.cells.size() <= 9 + 2; }));
        }
        const QString failure = failureOf(prepared, orderOf("flow", {{"hallway", 0}}));
        VERIFY_CONTAINS(failure, "flow 'test', link from");
        VERIFY_CONTAINS(failure, "raise hallway from 0");
    }

    void aHallwayPieceIsPartOfItsLink()
    {
        Piece bend = squareRoom("bend");
        bend.tags = {"corridor"};
        const Flow flow = flowSketch("s-a a-x x-s");
        for (const Level& level : levelsOf(withOnlyFlow({squareRoom(), bend}, flow), orderOf("flow"), 10)) {
            QCOMPARE(strayFrom(flow, level), "");
            QVERIFY(!contains(transformed(level.rooms, std::mem_fn(&Room::piece)), "bend"));
            const auto through = std::ranges::find(level.links, "bend", &Link::piece);
            QVERIFY(through != level.links.end());
            QCOMPARE(countOf(through->cells), 25 + 2);
        }
    }

    void whatALinkAsksForStandsOnItsDoor()
    {
        Flow flow = flowSketch("s-a:red s:red a-x=winch a=winch a-b b>s");
        flow.links[3].isSecret = true;
        for (const Level& level :
             levelsOf(withOnlyFlow(flowLibrary("no-doors"), flow), orderOf("flow"), 20)) {
            QCOMPARE(strayFrom(flow, level), "");
            QCOMPARE(entitiesOnLink(level, 0, kinds::lock).at(0)[fields::key],
                     entitiesOf(level, kinds::key).at(0)[fields::key]);
            QCOMPARE(level.roomAt(placeOf(level, kinds::key))->node, "s");
            QCOMPARE(entitiesOnLink(level, 1, kinds::gate).size(), 1U);
            QCOMPARE(level.roomAt(placeOf(level, kinds::lever))->node, "a");
            QCOMPARE(entitiesOnLink(level, 3, kinds::secret).size(), 1U);
            const Entity oneWay = entitiesOnLink(level, 3, kinds::oneWay).at(0);
            QCOMPARE(level.roomAt(oneWay.at - stepTo(oneWay.facing.value_or(Side::Up)))->node, "b");
        }
    }

    void stairsJoinWhatWouldCross()
    {
        Flow flow = flowOfPairs(
            {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}, {4, 5}});
        VERIFY_CONTAINS(failureOf(withOnlyFlow({}, flow), orderOf("flow")), "stairs");
        flow.links[0].isStairs = true;
        flow.links.back() = {.from = "4", .to = "5", .lock = "red", .isStairs = true};
        flow.nodes[2].keys = {"red"};
        for (const Level& level : levelsOf(withOnlyFlow({}, flow), orderOf("flow"), 10)) {
            QCOMPARE(strayFrom(flow, level), "");
            const std::vector<Point>& ends = level.links[0].cells;
            QCOMPARE(Passages{level.map.entities}.stairs().at(ends.at(0)), ends.at(1));
            QCOMPARE(entitiesOnLink(level, 10, kinds::linkedStairs).size(), 2U);
            QCOMPARE(entitiesOnLink(level, 10, kinds::lock).size(), 1U);
        }
    }

    void roomsLieInTheDirectionsOfTheirLinks()
    {
        Flow flow = flowOfPairs(gridPairs({3, 3}));
        for (FlowLink& link : flow.links) {
            link.direction = std::stoi(link.to) == std::stoi(link.from) + 1 ? Side::Right : Side::Down;
        }
        for (const Level& level : levelsOf(withOnlyFlow({}, flow), orderOf("flow"), 10)) {
            QCOMPARE(strayFrom(flow, level), "");
            for (const Link& link : level.links) {
                const Point offset =
                    level.rooms[link.to].bounds.centre() - level.rooms[link.from].bounds.centre();
                QVERIFY((link.to == link.from + 1 ? offset.x : offset.y) > 0);
            }
        }
    }

    void aLinkTakesJointsOfItsName()
    {
        Piece drained = squareRoom();
        drained.map.entities.push_back({.kind = kinds::joint, .at = {3, 0}, .type = "sewer"});
        Flow flow = flowSketch("s-a a-x");
        flow.links[1].joint = "sewer";
        for (const Level& level : levelsOf(withOnlyFlow({drained}, flow), orderOf("flow"), 10)) {
            for (const RoomIndex room : {1, 2}) {
                QCOMPARE(cellInPiece(level.rooms[room], level.links[1].cells.at(0)), (Point{3, 0}));
            }
        }
    }

    void aNodeGetsItsRoomAndWhatItHolds()
    {
        Piece throne = squareRoom("throne");
        throne.tags = {"boss"};
        Flow flow = flowSketch("s-a a-b b-x");
        nodeIn(flow, "s").piece = "square";
        nodeIn(flow, "a").dig = DugShape::Room;
        nodeIn(flow, "a").size = Size{9, 4};
        nodeIn(flow, "a").fields = {{"music", std::string{"drums"}}};
        nodeIn(flow, "a").entities = {{.kind = kinds::chest, .id = "first"},
                                      {.kind = kinds::chest, .id = "second"}};
        nodeIn(flow, "b").tags = "unpainted";
        nodeIn(flow, "x").tags = "boss";
        std::set<std::string> different;
        for (const Level& level : levelsOf(withOnlyFlow({squareRoom(), throne}, flow), orderOf("flow"), 10)) {
            QCOMPARE(transformed(level.rooms, std::mem_fn(&Room::piece)),
                     (std::vector<std::string>{"square", "", "", "throne"}));
            QCOMPARE(level.rooms[1].bounds.size(), (Size{11, 6}));
            QCOMPARE(textIn(level.rooms[1].fields, "music"), "drums");
            QCOMPARE(std::ranges::count_if(level.map.entities,
                                           [&level](const Entity& entity) {
                                               return !entity.id.empty() && level.owners[entity.at] == 1;
                                           }),
                     2);
            different.insert(drawn(level.map).toStdString());
        }
        QCOMPARE(different.size(), 10U);
    }

    void aChainLiesOnTheWayHoweverItsLinksAreDrawn()
    {
        for (const char* words : {"s-c c-x", "s-c x-c", "c-s c-x"}) {
            const Level level =
                generate(withOnlyFlow({}, withChain(flowSketch(words), "c", 3, 3)), orderOf("flow"));
            QCOMPARE(roomsOf(level, RoomRole::Path).size(), 5U);
        }
    }

    void nothingButTheDrawingOpensOrBarsALink()
    {
        Piece hidden = squareRoom("hidden");
        hidden.map.entities.push_back({.kind = kinds::secret, .at = {3, 0}});
        Flow flow = flowSketch("s-a a:red s-x:red");
        nodeIn(flow, "s").entities = {{.kind = kinds::key, .values = {fields::key, 1}}};
        for (const Level& level : levelsOf(withOnlyFlow({squareRoom(), hidden}, flow), orderOf("flow"), 10)) {
            QVERIFY(!contains(transformed(level.rooms, std::mem_fn(&Room::piece)), "hidden"));
            for (const Entity& key : entitiesOf(level, kinds::key)) {
                QCOMPARE(key[fields::key] == entitiesOf(level, kinds::lock).at(0)[fields::key],
                         level.roomAt(key.at)->node == "a");
            }
        }
    }

    void aSmallRoomTakesAllTheDoorsThatItsWallsHold()
    {
        Flow flow = flowSketch("s-hub hub-a hub-b hub-c hub-d hub-e hub-f hub-x");
        nodeIn(flow, "hub").dig = DugShape::Room;
        nodeIn(flow, "hub").size = Size{3, 3};
        QCOMPARE(firstStray({}, flow, 2), "");
        flow.links.push_back({"hub", "x"});
        VERIFY_CONTAINS(QString::fromStdString(describe(checkFlow(flow, withOnlyFlow({}, flow)).at(0))),
                        "node 'hub': its walls are too short for 9 doors");
    }

    void aNodeWithTooFewJointsIsNamed()
    {
        const PreparedProject prepared =
            withOnlyFlow({squareRoom()}, flowSketch("s-hub hub-a hub-b hub-c hub-x"));
        VERIFY_CONTAINS(failureOf(prepared, orderOf("flow")),
                        "node 'hub': it has 5 links, but none of its pieces has more than 4 joints");
    }
};

QTEST_GUILESS_MAIN(FlowLayoutTest)
#include "flow_layout_test.moc"
