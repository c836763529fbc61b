#include "model/game/content/figures.h"
#include "model/game/records/content_check.h"
#include "model/map/checks/level_check.h"
#include "model/map/checks/piece_check.h"
#include "tests/support/thing_library.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Piece hall()
{
    return sketchOf("hall", PieceKind::Room, {"#######", "#.....#", "+.....+", "#.....#", "#######"});
}

Piece corridor()
{
    return sketchOf("corridor", PieceKind::Level, {"#######", "#<...>#", "###.###", "###.###", "#######"});
}

QString problemsWith(std::string_view things, const Piece& piece = hall())
{
    return rulesAndCells(checkPiece(withThings(piece, things), thingContent()));
}

Level levelWith(std::string_view things, const Piece& piece = corridor())
{
    return {.map = withThings(piece, things).map};
}

} // namespace

class KindCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThingOverTheEdgeStillStartsOnTheMapOnceThatIsTurned()
    {
        Map map{{5, 4}, TileId::Floor};
        map.entities = {{.kind = EntityKind::unknown("cart"), .at = {3, 2}, .size = {4, 3}}};
        for (const Orientation orientation : allOrientations) {
            const Map turnedMap = map.oriented(orientation);
            QVERIFY(turnedMap.bounds().contains(turnedMap.entities.front().at));
        }
    }

    void findsWhatIsWrongWithAThing_data()
    {
        QTest::addColumn<QString>("things");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* things, const char* expected) {
            QTest::newRow(things) << things << expected;
        };
        row(R"({"kind":"alarm","x":1,"y":1,"id":"a","fields":{"wakes":"a","volume":5}})", "");
        row(R"({"kind":"alarm","x":1,"y":1,"id":"a","fields":{"all":["a","b"]}})", "dangling-reference 1,1");
        row(R"({"kind":"turret","x":2,"y":1,"fields":{"patrol":[[6,4],[7,4]]}})", "point-off-map 2,1");
        row(R"({"kind":"alarm","x":1,"y":1,"fields":{"volume":6}})", "out-of-range 1,1");
        row(R"({"kind":"alarm","x":1,"y":1,"fields":{"volume":"loud"}})", "bad-field 1,1");
        row(R"({"kind":"crate","x":2,"y":1,"fields":{"volume":2}})", "unknown-field 2,1");
        row(R"({"kind":"alarm","x":1,"y":1,"id":"a"},{"kind":"alarm","x":2,"y":1,"id":"a"})",
            "duplicate-id 2,1");
        row(R"({"kind":"idol","x":1,"y":1},{"kind":"idol","x":2,"y":1})", "too-many 2,1");
        row(R"({"kind":"idol","x":1,"y":1,"chance":50,"chance_group":1},)"
            R"({"kind":"idol","x":2,"y":1,"chance":50,"chance_from":50,"chance_group":1})",
            "");
        row(R"({"kind":"banner","x":1,"y":0,"width":3},{"kind":"bell","x":0,"y":2})", "");
        row(R"({"kind":"banner","x":1,"y":0,"height":2})", "wrong-footing 1,0");
        row(R"({"kind":"bell","x":1,"y":1})", "wrong-footing 1,1");
        row(R"({"kind":"rug","x":5,"y":1,"width":2})", "entity-in-rock 5,1");
        row(R"({"kind":"zone","x":0,"y":0,"width":7,"height":5})", "");
        row(R"({"kind":"zone","x":1,"y":0,"width":7})", "over-the-edge 1,0");
        row(R"({"kind":"turret","x":3,"y":1,"width":1,"height":2})", "");
        row(R"({"kind":"turret","x":2,"y":1,"width":3})", "fixed-size 2,1");
        row(R"({"kind":"crate","x":1,"y":2})", "unconnected 0,2");
        row(R"({"kind":"crate","x":0,"y":2})", "unconnected 0,2");
        row(R"({"kind":"crate","x":1,"y":2,"chance":10})", "might-not-connect 0,2");
        row(R"({"kind":"crate","x":3,"y":1},{"kind":"start","x":3,"y":1})", "under-solid 3,1");
    }

    void findsWhatIsWrongWithAThing()
    {
        QFETCH(const QString, things);
        QFETCH(const QString, expected);
        QCOMPARE(problemsWith(things.toStdString()), expected);
    }

    void saysTheRange()
    {
        const Problems problems = checkPiece(
            withThings(hall(), R"({"kind":"alarm","x":1,"y":1,"fields":{"volume":0}})"), thingContent());
        QCOMPARE(problems.at(0).message, "the field 'volume' holds 0; it must be from 1 to 5");
        QCOMPARE(problems.at(0).piece, "hall");
    }

    void aWideJointOrADoorPlaceNeedsOnlyOneFreeLane()
    {
        const Piece wide = sketchOf("wide", PieceKind::Room, {"#++##", "#...#", "#...#", "#####"});
        QCOMPARE(problemsWith(R"({"kind":"crate","x":1,"y":1})", wide), "");
        QCOMPARE(problemsWith(R"({"kind":"turret","x":1,"y":1})", wide), "unconnected 1,0");
        const Piece marked =
            withThings(sketchOf("shut", PieceKind::Room, {"#####", "#...#", "#...#", "#####"}),
                       R"({"kind":"joint","x":1,"y":0},{"kind":"joint","x":2,"y":0})");
        QCOMPARE(problemsWith(R"({"kind":"crate","x":1,"y":1})", marked), "");
        QCOMPARE(problemsWith(R"({"kind":"turret","x":1,"y":1})", marked), "unconnected 1,0");
    }

    void solidThingsCountInAHandMadeLevel()
    {
        QCOMPARE(problemsWith(R"({"kind":"crate","x":3,"y":3})", corridor()), "");
        QCOMPARE(problemsWith(R"({"kind":"crate","x":3,"y":2})", corridor()), "cut-off-floor 3,3");
        QCOMPARE(problemsWith(R"({"kind":"crate","x":4,"y":1})", corridor()),
                 "unconnected 5,1; cut-off-floor 5,1");
        QCOMPARE(problemsWith(R"({"kind":"crate","x":4,"y":1,"chance":5})", corridor()),
                 "might-not-connect 5,1");

        QCOMPARE(rulesAndCells(
                     checkLevel(levelWith(R"({"kind":"crate","x":3,"y":3},{"kind":"rug","x":1,"y":1})"))),
                 "");
        QCOMPARE(rulesAndCells(checkLevel(levelWith(R"({"kind":"crate","x":4,"y":1})"))),
                 "unreachable-exit 5,1; unreachable-floor 5,1");
        QCOMPARE(
            rulesAndCells(checkLevel(levelWith(
                R"({"kind":"idol","x":2,"y":1},{"kind":"idol","x":3,"y":1},{"kind":"idol","x":4,"y":1})"))),
            "too-many 4,1");
    }

    void aKeyBehindASolidThingOpensNothing()
    {
        const Piece locked = withThings(
            sketchOf("locked", PieceKind::Level, {"#######", "#<..+>#", "###.###", "###.###", "#######"}),
            R"({"kind":"lock","x":4,"y":1,"key":1},{"kind":"key","x":3,"y":3,"key":1})");
        QCOMPARE(problemsWith("", locked), "");
        VERIFY_CONTAINS(problemsWith(R"({"kind":"crate","x":3,"y":2})", locked), "key-behind-lock 4,1");
    }

    void thePathGoesRoundSolidThings()
    {
        const Piece open = sketchOf("open", PieceKind::Level, {"#######", "#<...>#", "#.....#", "#######"});
        QCOMPARE(measure(levelWith("", open), thingContent()).pathLength, 4);
        QCOMPARE(measure(levelWith(R"({"kind":"crate","x":3,"y":1})", open), thingContent()).pathLength, 6);
    }

    void findsWhatIsWrongWithDefinitions()
    {
        const auto rulesOf = [](std::string_view lists) {
            Problems problems = checkContent(contentWith(lists));
            std::erase_if(problems,
                          [](const Problem& problem) { return !problem.message.starts_with("in the"); });
            return rulesAndCells(problems);
        };
        QCOMPARE(rulesOf(R"("fields": [{"name":"a","type":"flag","owners":["door","tile","joint"]}])"),
                 "unknown-owner");
        QCOMPARE(
            rulesOf(R"("fields": [{"name":"a","type":"integer","max":3,"default":4,"owners":["tile"]}])"),
            "bad-default");
        QCOMPARE(rulesOf(R"("fields": [{"name":"a","type":"point","owners":["tile"]}])"), "unusable-field");
        QCOMPARE(rulesOf(R"("fields": [{"name":"a","type":"number","min":2,"max":1,"owners":["tile"]}])"),
                 "out-of-range");
        QCOMPARE(
            rulesOf(R"("fields": [{"name":"a","type":"integer","max":3,"owners":["tile"]}],)"
                    R"("tiles": [{"name":"ice","glyph":"i","walkable":true,"opaque":false,"color":"#abcdef",)"
                    R"("fields":{"a":4,"b":1}}])"),
            "out-of-range; unknown-field");
        QCOMPARE(
            rulesOf(
                R"("kinds": [{"name":"bar","stands_on":"door","solid":true},{"name":"bell","stands_on":"door"}],)"
                R"("scatter": [{"name":"t","entries":[{"kind":"bar","min_count":3,"max_count":2},)"
                R"({"kind":"bell","place":"corner"}]}])"),
            "out-of-range; solid-on-door; never-placed");
    }
};

QTEST_APPLESS_MAIN(KindCheckTest)
#include "kind_check_test.moc"
