#include "model/disk/project_loading.h"
#include "model/map/joints/joints.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>

using namespace mattock;
using namespace mattock::test;

namespace {

QJsonArray listIn(const Reply& reply)
{
    return QJsonDocument::fromJson(reply.out.toUtf8()).array();
}

/// The brightness of the middle of a cell.
int brightnessAt(const QImage& picture, Point cell)
{
    return qGray(picture.pixel((cell.x * usualSpriteSize) + 8, (cell.y * usualSpriteSize) + 8));
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void realRoomsBecomeLevelsThatArePlayedAndPacked()
    {
        const QString rooms = samplePath("ascii/pathway-rooms.txt");
        if (!QFile::exists(rooms)) {
            QSKIP("the sample rooms are absent");
        }
        const Shell shell;
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        const Reply imported = shell.mattock("import \"" + rooms + "\" --project p");
        QCOMPARE(imported.err, "");
        QCOMPARE(imported.status, 0);
        const Project project = loadProject(shell.path("p")).project;
        QStringList doors;
        for (const PiecePtr& piece : project.pieces) {
            doors += QString::number(findJoints(*piece, project.content->tiles).usable.size());
        }
        QCOMPARE(doors.join(' '), "2 2 2 2 2 4 3");

        int exits = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            QCOMPARE(
                shell.mattock(QString{"generate --project p --generator snap --seed %1 -o l.json"}.arg(seed))
                    .err,
                "");
            QCOMPARE(shell.mattock("check l.json --project p --json").out, "[]\n");
            exits += shell.mattock("play l.json --project p --bot explorer").out.count("Outcome: exit");
        }
        QVERIFY(exits > 0);
        QCOMPARE(shell.mattock("export p --preset snap --seeds 1..20 -o p.levelpack").status, 0);
        VERIFY_CONTAINS(shell.mattock("verify p.levelpack").out, "p.levelpack is sound: 20 levels");
    }

    void aNewProjectIsSoundAndExportsAsTheBuiltInOneDoes()
    {
        const Shell shell;
        QCOMPARE(shell.mattock("new \"my dungeon\"").status, 0);
        QCOMPARE(shell.mattock("check \"my dungeon\"").status, 0);
        QCOMPARE(shell.mattock("export \"my dungeon\" -o a.levelpack").status, 0);
        QCOMPARE(shell.mattock("export -o b.zip").status, 0);
        QVERIFY(shell.read("a.levelpack") == shell.read("b.zip"));
        QCOMPARE(shell.mattock("verify b.zip").status, 0);

        std::string bytes = shell.read("b.zip");
        shell.write("b.zip", bytes.replace(bytes.find("levels/0001.json") + 60, 4, "junk"));
        const Reply reply = shell.mattock("verify b.zip");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.err, "levels/0001.json");
    }

    void everyListedGeneratorMakesALevelThatConvertsUnchanged()
    {
        const Shell shell;
        const QJsonArray generators = listIn(shell.mattock("generators --json"));
        QVERIFY(generators.size() >= 2);
        for (const auto& generator : generators) {
            const QString id = generator.toObject()["id"].toString();
            QCOMPARE(shell.mattock("generate --seed 18446744073709551615 -o l.json --generator " + id).status,
                     0);
            QVERIFY2(shell.mattock("convert l.json --format json").out.toStdString() == shell.read("l.json"),
                     qPrintable(id));
        }
    }

    void aPickedSeedIsReportedAndGivesTheLevelAgain()
    {
        const Shell shell;
        const Reply picked = shell.mattock("generate --generator bsp");
        VERIFY_CONTAINS(picked.out, "<");
        QCOMPARE(shell.mattock("generate --generator bsp --" + picked.err.trimmed()).out, picked.out);
    }

    void settingsAreRecordedInTheLevel()
    {
        const QString level =
            Shell{}
                .mattock("generate --preset snap --seed moon --depth 3 --set path_rooms=9 --format json")
                .out;
        for (const char* field : {R"("seed": "moon")", R"("depth": 3)", R"("path_rooms": 9)"}) {
            VERIFY_CONTAINS(level, field);
        }
    }

    void importingTwiceNumbersTheNameAndCheckLocatesItsProblem()
    {
        const Shell shell;
        shell.write("hut.txt", "##+#\n+%.+\n+###\n");
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        const QString import = "import hut.txt --project p --map %=rubble --tag old";
        QCOMPARE(shell.mattock(import).out, "hut: room, 4×3\n");
        QCOMPARE(shell.mattock(import).out, "hut-2: room, 4×3\n");
        QVERIFY(loadProject(shell.path("p")).project.pieces.at(1)->hasTag("old"));

        const Reply reply = shell.mattock("check p --json");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.out,
                        R"({"severity": "error", "rule": "door-in-corner", "piece": "hut", "x": 0, "y": 2,)");
        QVERIFY(!listIn(reply).isEmpty());
    }

    void checkNamesTheNodesAndLinksOfAFlow()
    {
        const Shell shell;
        QCOMPARE(shell.mattock("new p").status, 0);
        shell.write("p/flows/slip.json", "{\"format\": \"mattock-flow\", \"version\": 1, \"name\": \"slip\", "
                                         "\"nodes\": [{\"name\": \"a\", \"start\": true}, "
                                         "{\"name\": \"b\", \"exit\": true, \"keys\": [\"red\"]}], "
                                         "\"links\": [{\"from\": \"a\", \"to\": \"b\", \"lock\": \"red\"}]}");
        const Reply reply = shell.mattock("check p --json");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.out, R"("flow": "slip", "nodes": ["b"], "links": [{"from": "a", "to": "b"}]})");
    }

    void aDamagedPieceStopsGeneratingSinceSeedsWouldChange()
    {
        const Shell shell;
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        shell.write("p/pieces/torn.json", "{");
        const Reply reply = shell.mattock("generate --project p --generator bsp --seed 1");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.err, "p/pieces/torn.json:1:2: ");
        VERIFY_CONTAINS(shell.mattock("check p").out, "p/pieces/torn.json:1:2: ");
    }

    void litPicturesAreDarkBehindAWall()
    {
        const Shell shell;
        shell.write("map.txt", "#######\n#t.#..#\n#..#..#\n#######\n");
        QCOMPARE(shell.mattock("convert map.txt --map t=light -o plain.png").status, 0);
        QCOMPARE(shell.mattock("convert map.txt --map t=light --lit -o lit.png").status, 0);
        const QImage plain{shell.path("plain.png")};
        const QImage lit{shell.path("lit.png")};
        QCOMPARE(lit.size(), QSize(7, 4) * usualSpriteSize);
        QVERIFY(brightnessAt(lit, {2, 2}) * 2 > brightnessAt(plain, {2, 2}));
        QVERIFY(brightnessAt(lit, {4, 2}) * 2 < brightnessAt(plain, {4, 2}));
    }
};

QTEST_GUILESS_MAIN(WorkflowTest)
#include "workflow_test.moc"
