#include "model/map/checks/piece_check.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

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
        QCOMPARE(problemsOf(PieceKind::Chunk, {"###", "..."}).left(10), "wrong-size");
        QCOMPARE(problemsOf(PieceKind::Chunk, {"####", "....", "####"}), "");
        QCOMPARE(roomProblems({"#+#", "#+#"}), "");
        QCOMPARE(roomProblems({"###"}), "wrong-size");
        QCOMPARE(problemsOf(PieceKind::Chunk,
                            Picture(defaultChunkSize.width, std::string(defaultChunkSize.width, '.'))),
                 "");
    }

    void missingContentAndABadRadiusAreFaults()
    {
        const Picture room{"####", "+..#", "####"};
        QCOMPARE(roomProblems(room, {{.kind = kinds::monster, .at = {1, 1}, .type = "unheard-of"}}),
                 "missing-content 1,1");
        QCOMPARE(
            roomProblems(room, {{.kind = kinds::item, .at = {1, 1}, .values = {fields::loot, "unheard-of"}}}),
            "missing-content 1,1");
        QCOMPARE(roomProblems(room, {{.kind = kinds::light, .at = {2, 1}}}), "light-radius 2,1");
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
        const Entity light{.kind = kinds::light, .at = {2, 1}, .values = lightValues({4})};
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
        QCOMPARE(roomProblems({"#######", "+..+#.#", "#.###.#", "#.....#", "#######"}),
                 "door-to-nowhere 3,1");
    }

    void aGapIsAJointButFloorRoundACornerIsAWarning()
    {
        QCOMPARE(roomProblems({"##..#", "+...#", "#####"}), "");
        const Picture open{"###..", "+....", "#####"};
        QCOMPARE(roomProblems(open), "open-floor 4,0");
        QVERIFY(!hasErrors(checkPiece(*pieceOf("porch", PieceKind::Room, open), *starter().content)));
    }

    void aJointMarkerMustMarkOneJointInOneWay()
    {
        const Picture room{"#++##", "#...#", "#####"};
        const auto marker = [](Point cell, std::string name) {
            return Entity{.kind = kinds::joint, .at = cell, .type = std::move(name)};
        };
        QCOMPARE(roomProblems(room, {marker({1, 0}, "a"), marker({2, 0}, "a"), marker({2, 2}, "b")}), "");
        QCOMPARE(roomProblems(room, {marker({1, 0}, "a"), marker({2, 0}, "b")}), "stray-joint 2,0");
        QCOMPARE(roomProblems(room, {marker({2, 1}, ""), marker({4, 2}, "")}),
                 "stray-joint 2,1; stray-joint 4,2");
    }

    void cutOffFloorIsAWarningUnlessSealedOnPurpose()
    {
        const Picture room{"######", "+..#.#", "######"};
        QCOMPARE(roomProblems(room), "cut-off-floor 4,1");
        QVERIFY(!hasErrors(checkPiece(*pieceOf("vault", PieceKind::Room, room), *starter().content)));
        QCOMPARE(roomProblems(room, {{.kind = kinds::sealed, .at = {4, 1}}}), "");
    }

    void onlyMountedThingsMayBeInRock()
    {
        const Picture room{"####", "+..#", "####"};
        QCOMPARE(roomProblems(room, {{.at = {1, 0}}}), "entity-in-rock 1,0");
        QCOMPARE(roomProblems(room, {{EntityKind::unknown("vent"), {1, 0}}}), "unknown-kind 1,0");
        QCOMPARE(roomProblems(room, {{.at = {1, 0}, .values = {fields::mounted, true}}}), "");
        QCOMPARE(
            roomProblems(room, {{.kind = kinds::monster, .at = {1, 1}, .values = {fields::giant, true}}}),
            "entity-in-rock 1,1");
    }

    void aProblemNamesItsPieceAndCell()
    {
        const Problems problems =
            checkPiece(*pieceOf("hall", PieceKind::Room, {"##..", "+..#", "####"}), *starter().content);
        VERIFY_CONTAINS(QString::fromStdString(describe(problems.at(0))),
                        "piece 'hall', cell 3,0: floor meets");
    }
};

QTEST_APPLESS_MAIN(PieceCheckTest)
#include "piece_check_test.moc"
