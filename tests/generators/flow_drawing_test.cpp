#include "generators/catalogue/catalogue.h"
#include "generators/flow/drawing/level_flow.h"
#include "generators/flow/drawing/tidying.h"
#include "generators/flow/plan/flow_check.h"
#include "model/disk/project_loading.h"
#include "model/project/edits/flow_edits.h"
#include "model/project/edits/pins.h"

#include <QLineF>
#include <QTest>

#include <fmt/core.h>

#include <set>

using namespace mattock;

namespace {

/// "a-b b-c": nodes of one letter each, in the order that they come. The first is the start, and the last the
/// exit.
Flow flowFrom(std::string_view links)
{
    Flow flow{.name = "drawn"};
    for (const std::string_view link : words(links)) {
        flow.links.push_back({.from = std::string{link.front()}, .to = std::string{link.back()}});
        for (const std::string& name : {flow.links.back().from, flow.links.back().to}) {
            if (findNamed(flow.nodes, name) == nullptr) {
                flow.nodes.push_back({.name = name});
            }
        }
    }
    flow.nodes.front().isStart = true;
    flow.nodes.back().isExit = true;
    return flow;
}

QString linksOf(const Flow& flow)
{
    QStringList links;
    for (const FlowLink& link : flow.links) {
        links += QString::fromStdString(
            fmt::format("{}>{}{}{}", link.from, link.to, link.lock.empty() ? "" : ":", link.lock));
    }
    return links.join(' ');
}

/// A tree with some loops, which is planar since each loop joins two neighbours in one face's outline.
Flow planarFlow(int nodes, int loops, Rng dice)
{
    Flow flow{.nodes = {{.name = "0"}}};
    std::vector<int> outline{0};
    for (int node = 1; node < nodes; ++node) {
        int place = dice.below(countOf(outline));
        while (std::ranges::count(outline, outline[place]) >= 6) {
            place = dice.below(countOf(outline));
        }
        const int parent = outline[place];
        flow.nodes.push_back({.name = std::to_string(node)});
        addLink(flow, parent, node);
        outline.insert(outline.begin() + place, {parent, node});
    }
    for (int loop = 0; loop < loops; ++loop) {
        const int place = dice.below(countOf(outline) - 4);
        addLink(flow, outline[place], outline[place + 3]);
        outline.erase(outline.begin() + place + 1, outline.begin() + place + 3);
    }
    return flow;
}

std::vector<Point> placesIn(const Flow& flow)
{
    return transformed(flow.nodes, [](const FlowNode& node) { return node.at.value_or(Point{}); });
}

bool standApart(const Flow& flow)
{
    const std::vector<Point> places = placesIn(flow);
    return std::set<Point>{places.begin(), places.end()}.size() == places.size();
}

int crossingsIn(const Flow& flow)
{
    const std::vector<Point> places = placesIn(flow);
    const auto lineOf = [&places](std::pair<int, int> ends) {
        return QLineF(places[ends.first].x, places[ends.first].y, places[ends.second].x,
                      places[ends.second].y);
    };
    const auto links = endsOfLinks(flow);
    int crossings = 0;
    for (const auto& one : links) {
        for (const auto& other : links) {
            const bool areApart = std::set{one.first, one.second, other.first, other.second}.size() == 4;
            if (areApart && lineOf(one).intersects(lineOf(other)) == QLineF::BoundedIntersection) {
                ++crossings;
            }
        }
    }
    return crossings / 2;
}

Level levelFrom(Project project, Flow flow, std::uint64_t seed)
{
    flow.name = "taken";
    project.put(std::move(flow));
    return generate(PreparedProject{project},
                    {withOverrides(defaultPreset("flow"), {{"flow", std::string{"taken"}}}), Seed{seed}});
}

QString errorsOf(const Flow& flow, const PreparedProject& prepared)
{
    QStringList errors;
    for (const Problem& problem : checkFlow(flow, prepared)) {
        if (problem.severity == Severity::Error) {
            errors += QString::fromStdString(describe(problem));
        }
    }
    return errors.join("; ");
}

/// Rooms of one cell of floor, five cells apart in a row, and a link between each two.
Level rowOfRooms(int count)
{
    Level level{.tileSet = Content{}.tiles, .map = Map{{5 * count, 3}, TileId::Wall}};
    level.owners = Grid<RoomIndex>{level.map.size(), noRoom};
    level.map.tiles.fill({0, 1, 5 * count, 1}, TileId::Floor);
    for (RoomIndex room = 0; room < count; ++room) {
        level.rooms.push_back({.bounds = {5 * room, 0, 5, 3}});
        level.owners.fill(level.rooms.back().bounds, room);
        if (room > 0) {
            level.links.push_back({room - 1, room, {{5 * room, 1}}});
        }
    }
    level.map.entities = {{.kind = kinds::start, .at = {0, 1}},
                          {.kind = kinds::exit, .at = {(5 * count) - 1, 1}}};
    return level;
}

void addLock(Level& level, int keyAt, int lockAt)
{
    level.map.entities.push_back({.kind = kinds::key, .at = {keyAt, 1}, .values = {fields::key, 1}});
    level.map.entities.push_back({.kind = kinds::lock, .at = {lockAt, 1}, .values = {fields::key, 1}});
}

} // namespace

class FlowDrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linksFollowARename()
    {
        Flow flow = flowFrom("a-b b-c");
        renameNode(flow, 1, "hub");
        QCOMPARE(linksOf(flow), "a>hub hub>c");
    }

    void aNodeTakesItsLinksWithIt()
    {
        Flow flow = flowFrom("a-b b-c c-d a-d");
        removeParts(flow, {.nodes = {1}, .links = {2}});
        QCOMPARE(linksOf(flow), "a>d");
        QCOMPARE(countOf(flow.nodes), 3);
    }

    void aSplitLinkKeepsItsLockAndItsChance()
    {
        Flow flow = flowFrom("a-b");
        flow.links[0].lock = "red";
        flow.links[0].chance = 40;
        QCOMPARE(splitLink(flow, 0, {}), 2);
        QCOMPARE(linksOf(flow), "a>room:red room>b");
        QCOMPARE(flow.nodes[2].chance, 40);
        QCOMPARE(flow.links[0].chance, 100);
    }

    void aPasteTakesFreeNamesAndNoSecondStart()
    {
        Flow flow = flowFrom("a-b b-c");
        QVERIFY((pasteInto(flow, excerptOf(flow, {.nodes = {0, 1}})).nodes == std::vector{3, 4}));
        QCOMPARE(linksOf(flow), "a>b b>c a-2>b-2");
        QVERIFY(!flow.nodes[3].isStart);
    }

    void problemsAreTracedToWhatIsDrawn()
    {
        const Flow flow = flowFrom("a-b b-c");
        QVERIFY((partsAt(flow, {.nodes = {"b/2"}, .links = {{"b/3", "c"}}}) == FlowParts{{1}, {1}}));
        QVERIFY((partsAt(flow, {.links = {{"c/in", "c/out"}}}) == FlowParts{{2}, {}}));
    }

    void aMoveChangesNoLevel()
    {
        const Flow before = newFlow("new");
        Flow after = before;
        moveNodes(after, {0}, {8, 0});
        QVERIFY(!changesLevels({EditOf<Flow>{before, after}}));
        after.links[0].isSecret = true;
        QVERIFY(changesLevels({EditOf<Flow>{before, after}}));
    }

    void aLoopOfFourIsASquare()
    {
        const Rect bounds = Rect::spanning(placesIn(tidied(flowFrom("a-b b-c c-d d-a"))));
        QVERIFY((bounds.size() == Size{nodePitch.width + 1, nodePitch.height + 1}));
    }

    void loopsArePulledTogether()
    {
        const Flow tidy = tidied(flowFrom("a-b b-c c-d d-a d-e e-f f-g g-h h-e g-i i-j j-k k-l l-i"));
        const std::vector<Point> places = placesIn(tidy);
        for (const auto& [from, to] : endsOfLinks(tidy)) {
            QVERIFY(manhattanLength(places[to] - places[from]) <= nodePitch.width);
        }
    }

    void aLinkIsDrawnInItsDirection()
    {
        for (const Side side : allSides) {
            Flow flow = flowFrom("a-b b-c c-d");
            flow.links[1].direction = side;
            const std::vector<Point> places = placesIn(tidied(flow));
            QVERIFY(unitStep(places[2] - places[1]) == stepTo(side));
        }
    }

    void planarFlowsAreDrawnWithoutCrossings()
    {
        std::vector flows{
            flowFrom("a-b a-c a-d b-c b-d c-d"),
            flowFrom("a-c a-d a-e a-f a-g a-h a-i c-b d-b e-b f-b g-b h-b i-b"),
            flowFrom("a-b b-c c-a d-e e-f f-d g-h h-i i-g a-d b-e c-f d-g e-h f-i a-e b-f c-d")};
        for (int seed = 1; seed <= 6; ++seed) {
            flows.push_back(planarFlow(5 + (10 * seed), 2 * seed, Rng{1}.fork(seed)));
        }
        for (const Flow& flow : flows) {
            const Flow tidy = tidied(flow);
            QCOMPARE(crossingsIn(tidy), 0);
            QVERIFY(standApart(tidy));
            QVERIFY(withoutPlaces(tidy) == flow);
        }
    }

    void brokenFlowsAreDrawnToo()
    {
        Flow flow = flowFrom("a-a a-d a-e a-f b-d b-e b-f c-d c-e c-f c-f x-y");
        flow.links.push_back({.from = "a", .to = "nowhere"});
        flow.nodes.push_back({.name = "a"});
        QVERIFY(standApart(tidied(flow)));
        QVERIFY(tidied(Flow{}).nodes.empty());
        QVERIFY_THROWS_EXCEPTION(Cancelled, tidied(flow, [] { return true; }));
    }

    void placesThatWereGivenStay()
    {
        Flow flow = flowFrom("a-b b-c x-y");
        flow.nodes[1].at = Point{13, 7};
        const Flow placed = withPlaces(flow);
        QVERIFY((placesIn(placed)[1] == Point{13, 7}));
        QVERIFY(standApart(placed));
    }

    void aLockWithinARoomMovesToTheLinkBehindIt()
    {
        Level level = rowOfRooms(3);
        addLock(level, 6, 8);
        const Flow flow = flowOf(level, PreparedProject{Project{}}).flow;
        QCOMPARE(linksOf(flow), "room>room-2 room-2>room-3:key-1");
        QVERIFY(flow.nodes[1].keys == std::vector<std::string>{"key-1"});
    }

    void aKeyIsNeverLeftBehindItsLock()
    {
        Level level = rowOfRooms(3);
        addLock(level, 11, 12);
        const TakenFlow taken = flowOf(level, PreparedProject{Project{}});
        QCOMPARE(linksOf(taken.flow), "room>room-2 room-2>room-3:key-1");
        QVERIFY(taken.flow.nodes[1].keys == std::vector<std::string>{"key-1"});
        QCOMPARE(countOf(taken.changes), 1);
    }

    void aOneWayPassageTurnsItsLink()
    {
        Level level = rowOfRooms(2);
        level.map.entities.push_back({.kind = kinds::oneWay, .at = {5, 1}, .facing = Side::Left});
        const Flow flow = flowOf(level, PreparedProject{Project{}}).flow;
        QCOMPARE(linksOf(flow), "room-2>room");
        QVERIFY(flow.links[0].isOneWay);
    }

    void strayRoomsAreLinkedAndCrossingLinksBecomeStairs()
    {
        Level level = rowOfRooms(6);
        level.links.pop_back();
        for (const auto& [from, to] : {std::pair{0, 2}, {0, 3}, {0, 4}, {1, 3}, {1, 4}, {2, 4}}) {
            level.links.push_back({from, to});
        }
        const TakenFlow taken = flowOf(level, PreparedProject{Project{}});
        QCOMPARE(countOf(taken.flow.links), 11);
        QCOMPARE(std::ranges::count(taken.flow.links, true, &FlowLink::isStairs), 1);
        QCOMPARE(countOf(taken.changes), 2);
    }

    void everyRoomGraphCanBeLaidOutAgain_data()
    {
        QTest::addColumn<QString>("generator");
        for (const char* generator : {"snap", "bsp", "chunks", "caverns", "accretion", "corridors"}) {
            QTest::newRow(generator) << generator;
        }
    }

    void everyRoomGraphCanBeLaidOutAgain()
    {
        QFETCH(const QString, generator);
        const PreparedProject prepared{loadStarterProject().project};
        const Preset preset = withOverrides(defaultPreset(generator.toStdString()), {{"locks", 1}});
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            const Level level = generate(prepared, {preset, Seed{seed}});
            const Flow flow = flowOf(level, prepared).flow;
            QCOMPARE(countOf(flow.nodes),
                     countOf(level.rooms) - std::ranges::count(level.rooms, RoomRole::Filler, &Room::role));
            QCOMPARE(errorsOf(flow, prepared), "");
            QCOMPARE(levelFrom(prepared.project(), flow, seed).links.size(), flow.links.size());
        }
    }

    void aFlowsLevelGivesItsLinksBack()
    {
        Flow flow = flowFrom("a-b b-c c-a b-d a-e");
        flow.links[1].isSecret = true;
        flow.links[2].isOneWay = true;
        flow.links[3].isStairs = true;
        flow.links[4].gate = "far";
        flow.nodes[3].levers = {"far"};
        const PreparedProject prepared{loadStarterProject().project};
        const Flow taken = flowOf(levelFrom(prepared.project(), flow, 1), prepared).flow;
        QCOMPARE(countOf(taken.nodes[3].levers), 1);
        flow.links[4].gate = taken.nodes[3].levers.front();
        QVERIFY(taken.links == flow.links);
    }

    void aCaveHasNoRoomGraph()
    {
        const PreparedProject prepared{loadStarterProject().project};
        const Level level = generate(prepared, {defaultPreset("caves"), Seed{std::uint64_t{1}}});
        QVERIFY_THROWS_EXCEPTION(Failure, flowOf(level, prepared));
    }
};

QTEST_GUILESS_MAIN(FlowDrawingTest)
#include "flow_drawing_test.moc"
