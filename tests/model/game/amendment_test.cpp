#include "model/game/files/run_files.h"
#include "model/game/replay/run_edits.h"
#include "tests/support/scenario.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// A designer who plays a level of one row, which is the piece "hall", and repaints it.
struct Designer {
    explicit Designer(const std::string& row) : play{row}
    {
        play.run();
        project.content = play.setup.content;
        repaint(row);
        edits = {project, "hall"};
    }

    void repaint(const std::string& row) { project.put(pieceOf("hall", PieceKind::Level, {row})); }
    void catchUp(Timeline& timeline) const { timeline.play(edits.outstanding(timeline, project)); }

    Scenario play;
    Project project;
    RunEdits edits;
};

QString groundOf(const Timeline& timeline)
{
    Map map = timeline.run().level->map;
    map.tiles = timeline.run().tiles;
    return drawn(map).trimmed();
}

Timeline throughItsFile(const Timeline& timeline)
{
    Timeline again{readReplay(JsonNode::parse(writeReplay(timeline.past()).file(), "run.json"))};
    again.seek(timeline.position());
    return again;
}

} // namespace

class AmendmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEditOfAPieceReachesEveryRoomThatHasItAndTheReplay()
    {
        Scenario play{"@.g.g.."};
        play.level.rooms = {{.bounds = {1, 0, 3, 1}, .piece = "hall"},
                            {.bounds = {3, 0, 3, 1}, .piece = "hall", .orientation = {1}}};
        play.run();
        Project before{.content = play.setup.content};
        before.put(pieceOf("hall", PieceKind::Room, {".g."}));
        Project after = before;
        after.put(pieceOf("hall", PieceKind::Room, {"~r."}));
        play.monsterType("rat").health = 5;
        after.content = std::make_shared<const Content>(play.content);

        Timeline timeline{{play.setup}};
        timeline.play(RunEdits{before}.outstanding(timeline, after));
        const Run& run = timeline.run();
        QVERIFY(run.tiles[Point(1, 0)] == TileId::Water && run.tiles[Point(5, 0)] == TileId::Water);
        QCOMPARE(run.creatureAt({4, 0})->type, "rat");
        QCOMPARE(run.creatureAt({2, 0})->health, 5);

        timeline.play(action::Wait{});
        QCOMPARE(hashOf(throughItsFile(timeline).run()), hashOf(run));
    }

    void anEditThatHasBeenWoundBackIsOutstandingAgain()
    {
        Designer designer{"@...."};
        Timeline timeline{{designer.play.setup}};
        timeline.play(action::Wait{});
        designer.repaint("@.~..");
        designer.catchUp(timeline);
        QVERIFY(designer.edits.outstanding(timeline, designer.project).empty());
        QVERIFY(!hasEditsAhead(timeline));

        timeline.seek(0);
        QVERIFY(hasEditsAhead(timeline));
        timeline.play(action::Wait{});
        designer.repaint("@.~.~");
        designer.catchUp(timeline);
        QCOMPARE(groundOf(timeline), "..~.~");
        QCOMPARE(groundOf(throughItsFile(timeline)), "..~.~");
    }

    void rewindingStopsAfterAnEditBeforeItUndoesIt()
    {
        Designer designer{"@...."};
        Timeline timeline{{designer.play.setup}};
        timeline.play(action::Wait{});
        designer.repaint("@.~..");
        designer.catchUp(timeline);
        timeline.play(action::Wait{});
        for (const auto& [turn, ground] : {std::pair{1, "..~.."}, {1, "....."}, {0, "....."}}) {
            timeline.rewind();
            QCOMPARE(timeline.run().turn, turn);
            QCOMPARE(groundOf(timeline), ground);
        }
    }

    void aRestartHasTheProjectAsItIsAndTheEditsOfAReplaysFile()
    {
        Designer designer{"@...."};
        Timeline timeline{{designer.play.setup}};
        timeline.play(Amendment{.tiles = {{{4, 0}, "water"}}});
        designer.repaint("@.r..");
        designer.catchUp(timeline);
        designer.repaint("@~r..");
        const Timeline fresh =
            designer.edits.restarted(timeline.replay(), designer.play.setup, designer.project);
        QCOMPARE(groundOf(fresh), ".~..~");
        QCOMPARE(countOf(fresh.run().creatures), 2);
    }

    void whoeverAnEditWallsInStepsOut()
    {
        Scenario play{"@.g."};
        amend(play.run(), {.tiles = {{{0, 0}, "wall"}, {{2, 0}, "wall"}}});
        QCOMPARE(play.player().at, Point(1, 0));
        QCOMPARE(play.monster().at, Point(3, 0));
    }

    void aRemovedLightGoesOut()
    {
        Scenario play{"@....*"};
        QCOMPARE(play.knows({5, 0}), Knowledge::Seen);
        amend(play.run(), {.removed = {{.kind = kinds::light, .at = {5, 0}}}});
        QCOMPARE(play.knows({5, 0}), Knowledge::Remembered);
    }

    void recolouringADoorLeavesItOpen()
    {
        Scenario play{"@+."};
        play.act("e, e");
        Tile door = play.content.tiles[TileId::Door];
        door.color = {1, 2, 3};
        play.content.tiles.define(door);
        amend(play.run(), {.content = std::make_shared<const Content>(play.content)});
        QCOMPARE(play.act("w"), "player move");
    }

    void aCompanionWhoIsRemovedDuringAFightStaysAway()
    {
        Scenario play{"c@r"};
        play.content.rules.combat = CombatMode::Planned;
        play.act("w, e");
        amend(play.run(), {.removed = {{.kind = kinds::companion, .at = {0, 0}}}});
        for (int round = 0; round < 9 && play.run().arena; ++round) {
            play.act("wait, go");
        }
        QVERIFY(!play.run().arena);
        QVERIFY(heroOf(play.run()).companions.empty());
    }
};

QTEST_APPLESS_MAIN(AmendmentTest)
#include "amendment_test.moc"
