#include "model/art/entity_art.h"
#include "model/map/joints/joints.h"
#include "model/map/wide_doors.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

Joints jointsIn(PieceKind kind, const Picture& rows, const std::vector<Entity>& entities = {})
{
    Piece piece = *pieceOf("piece", kind, rows);
    std::ranges::copy(entities, std::back_inserter(piece.map.entities));
    return findJoints(piece, starter().content->tiles);
}

/// The picture with arrows on each usable joint, `o` on each door place and `x` on each joint that is cut
/// off.
QString jointsOf(PieceKind kind, Picture rows, const std::vector<Entity>& entities = {})
{
    const Joints joints = jointsIn(kind, rows, entities);
    for (const Joint& joint : joints.all()) {
        const char arrow = joint.isDoorPlace ? 'o' : std::string_view{"^>v<"}[indexOf(joint.side)];
        for (const Point cell : joint.cells) {
            rows[cell.y][cell.x] = contains(joints.usable, joint) ? arrow : 'x';
        }
    }
    return drawn(rows);
}

QString roomJoints(const Picture& rows, const std::vector<Entity>& entities = {})
{
    return jointsOf(PieceKind::Room, rows, entities);
}

QString widthsOf(const Joints& joints)
{
    QStringList widths;
    for (const Joint& joint : joints.usable) {
        widths += QString::fromStdString(describeDoor(joint));
    }
    return widths.join(", ");
}

Entity marker(Point cell, std::string name = {}, JointUse use = {})
{
    return {.kind = kinds::joint, .at = cell, .type = std::move(name), .values = jointValues(use)};
}

/// Each door as `-` where it is passed from left to right, and `|` where from top to bottom.
QString waysThrough(Picture rows)
{
    const Map map = mapOf(rows);
    for (const Point cell : map.bounds()) {
        if (map.tiles[cell] == TileId::Door) {
            rows[cell.y][cell.x] = wayThrough(map.tiles, cell, starter().content->tiles).x != 0 ? '-' : '|';
        }
    }
    return drawn(rows);
}

} // namespace

class JointsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoomsJointsAreItsOuterDoors()
    {
        QCOMPARE(roomJoints({"#+#    ", //
                             "#.###+#", "+..+..#", "#####+#"}),
                 drawn({"#^#    ", //
                        "#.###^#", "<..+..#", "#####v#"}));
    }

    void aDoorOntoEnclosedVoidIsNoJoint()
    {
        QCOMPARE(roomJoints({"######", "+.+ ##", "######"}), drawn({"######", "<.+ ##", "######"}));
    }

    void aCavernsJointsAreItsOpenEdgeCellsButNotCorners()
    {
        QCOMPARE(jointsOf(PieceKind::Cavern, {"...##", "#....", "#.###"}),
                 drawn({".^^##", "#...>", "#v###"}));
    }

    void theRegionWithMoreJointsWinsOverTheLarger()
    {
        QCOMPARE(roomJoints({"#+######", "+.#....+", "########"}),
                 drawn({"#^######", "<.#....x", "########"}));
    }

    void aRunOfDoorsOrFloorIsOneJoint()
    {
        QCOMPARE(widthsOf(jointsIn(PieceKind::Room, {"#+++#.#", "+.....#", "+.....#", "##..###"})),
                 "3-wide door, door, 2-wide door, 2-wide door");
    }

    void aSetBackDoorTakesInItsPassage()
    {
        QCOMPARE(roomJoints({"###.### ###",
                             "###+###+###", //
                             "##.......##", //
                             "#+.......+#", //
                             "#+.......##", //
                             "#####+#####", //
                             "####   ####"}),
                 drawn({"###^###^###",
                        "###^###^###", //
                        "##.......##", //
                        "<<.......>>", //
                        "<<.......##", //
                        "#####v#####", //
                        "#### v ####"}));
    }

    void aClosetOrAFurnishedPorchIsPartOfTheRoom()
    {
        QCOMPARE(roomJoints({"#####", "+...#", "##+##", "##.##", "#####"}),
                 drawn({"#####", "<...#", "##+##", "##.##", "#####"}));
        QCOMPARE(roomJoints({"#####", "+...#", "##+##", "##$##", "##.##"}),
                 drawn({"#####", "<...#", "##+##", "##$##", "##v##"}));
    }

    void floorAllRoundABuildingLeavesItsDoor()
    {
        QCOMPARE(roomJoints({".......", ".#####.", ".#...#.", ".##+##.", "......."}),
                 drawn({".......", ".#####.", ".#...#.", ".##v##.", "...v..."}));
    }

    void aRoomWithNoJointTakesDoorsWhereverFloorLiesBehind()
    {
        QCOMPARE(roomJoints({"####  ", "#..#  ", "#..###", "#.#..#", "######"}),
                 drawn({"#oo#  ", "o..o  ", "o..###", "o.#..#", "#o####"}));
        QCOMPARE(roomJoints({"#####", "#####", "##.##", "#####", "#####"}),
                 drawn({"##o##", "##o##", "oo.oo", "##o##", "##o##"}));
    }

    void noDoorPlaceLeadsRoundAPaintedLock()
    {
        QCOMPARE(roomJoints({"#######", "#k.L..#", "#######"}), drawn({"#oo####", "ok.L..#", "#oo####"}));
    }

    void markedWallIsADoorPlaceAndNoOtherIs()
    {
        const Picture room{"######", "#....#", "######"};
        const std::vector markers{marker({1, 0}), marker({2, 0}), marker({3, 0}, "sewer"), marker({5, 1})};
        QCOMPARE(roomJoints(room, markers), drawn({"#ooo##", "#....o", "######"}));
        QCOMPARE(widthsOf(jointsIn(PieceKind::Room, room, markers)), "door, 'sewer' door, door");
    }

    void aMarkerOnAnyCellSpeaksForTheWholeJoint()
    {
        const JointUse use{JointWay::In, true};
        const Joints joints =
            jointsIn(PieceKind::Room, {"#+++#", "#...#", "#####"}, {marker({3, 0}, "sewer", use)});
        QCOMPARE(widthsOf(joints), "3-wide 'sewer' door");
        QCOMPARE(joints.usable.front().use, use);
    }

    void twoDoorsBackToBackAreAHallway()
    {
        QCOMPARE(roomJoints({"#+#", "#+#"}), drawn({"#^#", "#v#"}));
        QCOMPARE(roomJoints({"#+#", "#+#", "   "}), drawn({"#^#", "#v#", "   "}));
        QCOMPARE(roomJoints({"##", "++", "++", "##"}), drawn({"##", "<>", "<>", "##"}));
        QVERIFY(jointsIn(PieceKind::Room, {"#.#", "#.#"}).areBackToBack);
    }

    void everyCellOfAWideDoorFacesTheSameWay()
    {
        QCOMPARE(waysThrough({"#+++###", "+...+.#", "+...+.#", "+...+.#", "#+#####", "#+#####", "#.#####"}),
                 drawn({"#|||###", "-...-.#", "-...-.#", "-...-.#", "#|#####", "#|#####", "#.#####"}));
        QCOMPARE(waysThrough({"##", "++", "++", "##"}), drawn({"##", "--", "--", "##"}));
    }

    void aGateInASideWallHasItsOwnArtInEveryCell()
    {
        Map map = mapOf({"###", ".+.", ".+.", ".+.", "###"});
        map.entities.push_back({.kind = kinds::gate, .at = {1, 3}, .values = {fields::key, 4}});
        const TileSet& tiles = starter().content->tiles;
        coverWideDoors(map, tiles);
        QCOMPARE(map.count(kinds::gate), 3);
        const Theme& theme = *starter().theme("stone");
        QVERIFY(theme.entities.at("gate/side") != theme.entities.at("gate"));
        for (const Entity& gate : map.entities) {
            QCOMPARE(gate[fields::key], 4);
            QCOMPARE(framesInPlace(theme, gate, map.tiles, tiles).front(),
                     theme.entities.at("gate/side").front());
        }
    }
};

QTEST_APPLESS_MAIN(JointsTest)
#include "joints_test.moc"
