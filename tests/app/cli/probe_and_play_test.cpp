#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QJsonArray>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr const char* levelText = R"({
  "format": "mattock-level", "version": 1,
  "legend": {
    "#": {"tile": "wall", "walkable": false, "opaque": true},
    ".": {"tile": "floor", "walkable": true, "opaque": false},
    "+": {"tile": "door", "walkable": true, "opaque": true}
  },
  "rows": ["########",
           "#..+...#",
           "#..#####",
           "########"],
  "start": [1, 1], "exit": [6, 1],
  "entities": [
    {"kind": "light", "x": 1, "y": 2, "radius": 5, "color": "#ff3300"},
    {"kind": "monster", "type": "rat", "x": 5, "y": 1, "health": 1, "strength": 0}
  ]
})";

struct ShellWithLevel : Shell {
    ShellWithLevel() { write("level.json", levelText); }
};

/// The names of the events that are the player's own, or nobody's.
QString playerEvents(const Reply& reply)
{
    QStringList names;
    for (const QJsonObject& event : reply.jsonLines()) {
        if (event["actor_id"].toInt() == 0 && event["event"] != "discover" && event["event"] != "reward") {
            names += event["event"].toString();
        }
    }
    return names.join(' ');
}

} // namespace

class ProbeAndPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void probeAnswersEachQueryOnALine()
    {
        const Reply reply = ShellWithLevel{}.mattock(
            "probe level.json", "path 1 2 3 1\r\n\npath 1 1 0 0\nFOV 5 1 1\nlight 1 2\nlight 4 1");
        QCOMPARE(reply.status, 0);
        QCOMPARE(reply.out, "{\"length\": 2.41421356237, \"cells\": [[1, 2], [2, 1], [3, 1]]}\n"
                            "{\"length\": null, \"cells\": []}\n"
                            "{\"cells\": [[5, 0], [4, 1], [5, 1], [6, 1], [5, 2]]}\n"
                            "{\"color\": [1.000000, 0.200000, 0.000000]}\n"
                            "{\"color\": [0.000000, 0.000000, 0.000000]}\n");
    }

    void aBadQueryStillGetsItsLine()
    {
        const Reply reply =
            ShellWithLevel{}.mattock("probe level.json", "fov 99 0 1\nlight a b\nfov 1 1 -1\nfov 5 1 0\n");
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply.jsonLines().size(), 4);
        QCOMPARE(reply.out.count("\"error\""), 3);
        VERIFY_CONTAINS(reply.err, "line 1: 99,0 lies outside the map");
        QVERIFY(reply.jsonLines().last()["cells"].toArray().contains(QJsonArray{3, 1}));
    }

    void probeLocatesALightInRockAndCarriesOn()
    {
        const Shell shell;
        shell.write("level.json", replaced(levelText, R"("x": 1)", R"("x": 0)"));
        const Reply reply = shell.mattock("probe level.json", "light 1 2\n");
        QCOMPARE(reply.err, "level.json, cell 0,2: the light stands in rock\n");
        QCOMPARE(reply.out, "{\"color\": [0.000000, 0.000000, 0.000000]}\n");
    }

    void anActionsFileIsPlayedToTheExit()
    {
        const ShellWithLevel shell;
        shell.write("moves.txt", "North\r\nE\r\n\r\ne\r\ne\r\nattack 5 1\r\ne\r\ne\r\ndescend\r\nwait\r\n");
        const Reply reply = shell.mattock("play level.json --actions moves.txt --json");
        QCOMPARE(reply.status, 0);
        QVERIFY2(playerEvents(reply).startsWith("refused move open move move attack move"),
                 qPrintable(reply.out));
        const QJsonObject end = reply.jsonLines().last();
        QCOMPARE(end["outcome"].toString(), "exit");
        QCOMPARE(end["turns"].toInt(), 7);
        QCOMPARE(end["hash"].toString().size(), 16);
    }

    void typedPlayShowsTheMapAndForgivesATypo()
    {
        const Reply reply = ShellWithLevel{}.mattock("play level.json", "dance\ne\nquit\ne\n");
        QCOMPARE(reply.status, 0);
        VERIFY_CONTAINS(reply.out, "Unknown action 'dance'");
        VERIFY_CONTAINS(reply.out, "#.@+");
        VERIFY_CONTAINS(reply.out, "Outcome: stopped, after 1 turn,");
    }

    void aBotsRecordingReplaysWithoutItsLevel()
    {
        const ShellWithLevel shell;
        const Reply played =
            shell.mattock("play level.json --bot explorer --seed 5 --record run.json --json");
        VERIFY_CONTAINS(played.out, R"("outcome": "exit")");
        QVERIFY(played.out != shell.mattock("play level.json --bot explorer --seed 6 --json").out);
        QVERIFY(QFile::remove(shell.path("level.json")));
        const Reply replayed = shell.mattock("play --replay run.json --json");
        QCOMPARE(replayed.status, 0);
        QCOMPARE(replayed.out, played.out);
    }

    void aChangedRecordingIsCaughtAtItsTurn()
    {
        const ShellWithLevel shell;
        QCOMPARE(shell.mattock("play level.json --record run.json", "e\nwait\ne\n").status, 0);
        shell.write("run.json", replaced(shell.read("run.json"), "\"wait\"", "\"s\""));
        const Reply reply = shell.mattock("play --replay run.json");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.err, "run.json: the run differs from the recording at step 2");
    }
};

QTEST_GUILESS_MAIN(ProbeAndPlayTest)
#include "probe_and_play_test.moc"
