#include "model/level/joints.h"
#include "model/level/piece_check.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// The picture with an arrow on each usable joint and `x` on each that is cut off.
QString jointsOf(PieceKind kind, Picture rows)
{
    const Joints joints = findJoints(*pieceOf("piece", kind, rows), starter().content->tiles);
    for (const Joint joint : joints.usable) {
        rows[joint.at.y][joint.at.x] = std::string_view{"^>v<"}[indexOf(joint.side)];
    }
    for (const Joint joint : joints.cutOff) {
        rows[joint.at.y][joint.at.x] = 'x';
    }
    return drawn(rows);
}

QString problemsOf(PieceKind kind, const Picture& rows, const std::vector<Entity>& entities = {})
{
    Piece piece = *pieceOf("piece", kind, rows);
    std::ranges::copy(entities, std::back_inserter(piece.map.entities));
    return rulesAndCells(checkPiece(piece, *starter().content));
}

QString roomProblems(const Picture& rows, const std::vector<Entity>& entities = {})
{
    return problemsOf(PieceKind::Room, rows, entities);
}

} // namespace

class PieceCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoomsJointsAreItsOuterDoors()
    {
        QCOMPARE(jointsOf(PieceKind::Room, {"#+#    ", //
                                            "#.###+#", "+..+..#", "#####+#"}),
                 drawn({"#^#    ", //
                        "#.###^#", "<..+..#", "#####v#"}));
    }

    void aDoorOntoEnclosedVoidIsNoJoint()
    {
        QCOMPARE(jointsOf(PieceKind::Room, {"######", "+.+ ##", "######"}),
                 drawn({"######", "<.+ ##", "######"}));
    }

    void aCavernsJointsAreItsOpenEdgeCellsButNotCorners()
    {
        QCOMPARE(jointsOf(PieceKind::Cavern, {"...##", "#....", "#.###"}),
                 drawn({".^^##", "#...>", "#v###"}));
    }

    void theRegionWithMoreJointsWinsOverTheLarger()
    {
        QCOMPARE(jointsOf(PieceKind::Room, {"#+######", "+.#....+", "########"}),
                 drawn({"#^######", "<.#....x", "########"}));
    }

    void aSoundRoomAndEveryStarterPieceHaveNoErrors()
    {
        QCOMPARE(roomProblems({"#####", "+*g!+", "#####"}), "");
        QVERIFY(!starter().pieces.empty());
        for (const PiecePtr& piece : starter().pieces) {
            QVERIFY2(!hasErrors(checkPiece(*piece, *starter().content)), piece->name.c_str());
        }
    }

    void aPieceOfTheWrongSizeIsAFault()
    {
        QCOMPARE(problemsOf(PieceKind::Chunk, {"###", "...", "###"}), "wrong-size");
        QCOMPARE(roomProblems({"###"}), "wrong-size");
        QCOMPARE(problemsOf(PieceKind::Chunk, Picture(chunkSide, std::string(chunkSide, '.'))), "");
    }

    void missingContentAndABadRadiusAreFaults()
    {
        const Picture room{"####", "+..#", "####"};
        QCOMPARE(roomProblems(room, {{.kind = EntityKind::Monster, .at = {1, 1}, .type = "unheard-of"}}),
                 "missing-content 1,1");
        QCOMPARE(roomProblems(room, {{.kind = EntityKind::Item, .at = {1, 1}, .table = "unheard-of"}}),
                 "missing-content 1,1");
        QCOMPARE(roomProblems(room, {{.kind = EntityKind::Light, .at = {2, 1}}}), "light-radius 2,1");
    }

    void aDiagonalGapDoesNotConnectADoor()
    {
        QCOMPARE(roomProblems({"######", //
                               "+..###", "###..+", "######"}),
                 "unconnected 5,2");
    }

    void aWideOpeningThatIsCutOffIsOneProblem()
    {
        QCOMPARE(problemsOf(PieceKind::Cavern, {"#.####", "..#...", "###...", "######"}), "unconnected 5,1");
    }

    void aLightOnADoorCastsNothing()
    {
        const Entity light{.kind = EntityKind::Light, .at = {2, 1}, .glow = {4}};
        QCOMPARE(roomProblems({"#####", "+.+.#", "#####"}, {light}), "light-blocked 2,1");
    }

    void aLevelsExitMustBeReachable()
    {
        QCOMPARE(problemsOf(PieceKind::Level, {"######", "#<L.>#", "######"}),
                 "unlinked 2,1; unconnected 4,1");
        QCOMPARE(problemsOf(PieceKind::Level, {"######", "#<kL>#", "######"}), "");
    }

    void misplacedDoorsAreNamed()
    {
        QCOMPARE(roomProblems({"###+", "+..#", "####"}), "door-in-corner 3,0; cut-off-floor 3,0");
        QCOMPARE(roomProblems({"#####", "+..+#", "#####"}), "door-to-nowhere 3,1");
    }

    void aGapInARoomsWallIsOneProblem()
    {
        QCOMPARE(roomProblems({"##..#", "+...#", "#####"}), "open-floor 2,0");
    }

    void cutOffFloorIsAWarningUnlessSealedOnPurpose()
    {
        const Picture room{"######", "+..#.#", "######"};
        QCOMPARE(roomProblems(room), "cut-off-floor 4,1");
        QVERIFY(!hasErrors(checkPiece(*pieceOf("vault", PieceKind::Room, room), *starter().content)));
        QCOMPARE(roomProblems(room, {{.kind = EntityKind::Sealed, .at = {4, 1}}}), "");
    }

    void onlyMountedThingsMayBeInRock()
    {
        const Picture room{"####", "+..#", "####"};
        QCOMPARE(roomProblems(room, {{.at = {1, 0}}}), "entity-in-rock 1,0");
        QCOMPARE(roomProblems(room, {{.at = {1, 0}, .mounted = true}}), "");
        QCOMPARE(roomProblems(room, {{.kind = EntityKind::Monster, .at = {1, 1}, .stats = {.giant = true}}}),
                 "entity-in-rock 1,1");
    }

    void aProblemNamesItsPieceAndCell()
    {
        const Problems problems =
            checkPiece(*pieceOf("hall", PieceKind::Room, {"##.#", "+..#", "####"}), *starter().content);
        VERIFY_CONTAINS(QString::fromStdString(describe(problems.at(0))),
                        "piece 'hall', cell 2,0: floor meets");
    }
};

QTEST_APPLESS_MAIN(PieceCheckTest)
#include "piece_check_test.moc"
