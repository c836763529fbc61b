#include "generators/catalogue/catalogue.h"
#include "model/disk/project_loading.h"
#include "tests/support/generator_audit.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QImage>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

/// What a placed piece has lost or gained, other than at its joints; empty if nothing.
std::string changeIn(const Level& level, const Room& room, const Project& project)
{
    const Piece& piece = *project.findPiece(room.piece);
    const Joints joints = findJoints(piece, level.tileSet);
    for (const Point cell : room.bounds) {
        const Point own = cellInPiece(room, cell);
        const TileId tile = level.map.tiles[cell];
        const bool isLinked =
            std::ranges::any_of(level.links, [cell](const Link& link) { return contains(link.cells, cell); });
        const bool isOpen = level.tileSet[tile].walkable;
        const bool isVoid = joints.outline[own] == TileId::Void;
        if (!isVoid && isOpen != (joints.interior[own] || isLinked)) {
            return fmt::format("{} differs at {},{}", piece.name, own.x, own.y);
        }
    }
    return {};
}

} // namespace

class RoomLibrariesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWholeLoopRuns_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* library :
             {"few-through-rooms", "inset-doors", "no-doors", "open-gaps", "short-hallways", "wide-doors"}) {
            QTest::newRow(library) << "room";
        }
        QTest::newRow("small-chunks") << "chunk";
    }

    void theWholeLoopRuns()
    {
        QFETCH(const QString, kind);
        const QString library = QTest::currentDataTag();
        const QString preset = kind == "room" ? "snap" : "chunks";
        const Shell shell;
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        const Reply imported = shell.mattock("import \"" MATTOCK_SOURCE_DIR "/tests/generators/libraries/"
                                             + library + "\" --project p --kind " + kind);
        QCOMPARE(imported.err, "");
        QCOMPARE(shell.mattock("check p --json").out, "[]\n");

        const PreparedProject prepared{loadProject(shell.path("p")).project};
        std::set<std::string> placed;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const LevelOrder order{prepared.project().preset(preset.toStdString()), Seed{seed}};
            const Level level = generate(prepared, order);
            QCOMPARE(QString::fromStdString(brokenPromise(level, order)), "");
            for (const Room& room : level.rooms) {
                placed.insert(room.piece);
                QCOMPARE(QString::fromStdString(changeIn(level, room, prepared.project())), "");
            }
        }
        QCOMPARE(placed.size(), prepared.pieces().size());

        QCOMPARE(shell.mattock("generate --project p --seed 1 -o l.json --preset " + preset).status, 0);
        VERIFY_CONTAINS(shell.mattock("play l.json --project p --bot rusher --god").out, "Outcome: exit");
        QCOMPARE(shell.mattock("export p --seeds 1..3 -o p.levelpack --preset " + preset).status, 0);
        QCOMPARE(shell.mattock("verify p.levelpack").status, 0);
    }

    void jointMarkersComeBackFromTiledAndLdtk()
    {
        const Shell shell;
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        shell.write("hall.json", readFile(MATTOCK_SOURCE_DIR "/tests/generators/libraries/marked-hall.json"));
        for (const char* file : {"hall.tmx", "hall.tmj", "hall.ldtk"}) {
            QCOMPARE(shell.mattock(QString{"convert hall.json -o "} + file).status, 0);
        }
        QCOMPARE(shell.mattock("import hall.json hall.tmx hall.tmj hall.ldtk --project p").status, 0);
        const Project project = loadProject(shell.path("p")).project;
        QCOMPARE(countOf(project.pieces), 4);
        QCOMPARE(useOf(project.pieces.front()->map.entities.front()), (JointUse{JointWay::In, true}));
        for (const PiecePtr& piece : project.pieces) {
            QVERIFY2(piece->map == project.pieces.front()->map, piece->name.c_str());
        }
    }

    void mattocksOwnBitmapIsNeverReducedAndAnothersIsWithAWarning()
    {
        const Shell shell;
        const std::string thick =
            readFile(MATTOCK_SOURCE_DIR "/tests/generators/libraries/painted/thick.txt");
        shell.write("thick.txt", thick);
        for (const QString output : {"own.bmp", "own.png --format bitmap"}) {
            QCOMPARE(shell.mattock("convert thick.txt -o " + output).status, 0);
            const Reply own = shell.mattock("convert " + output.section(' ', 0, 0));
            QCOMPARE(own.out + own.err, QString::fromStdString(thick));
        }
        QImage other{shell.path("own.bmp")};
        other.setDotsPerMeterX(2835);
        QVERIFY(other.save(shell.path("other.bmp")));
        const Reply reduced = shell.mattock("convert other.bmp");
        QCOMPARE(reduced.out.count('\n'), 5);
        VERIFY_CONTAINS(reduced.err, "each block was taken for one cell");
        QCOMPARE(shell.mattock("convert other.bmp --every-pixel").out, QString::fromStdString(thick));
    }

    void aBitmapIsCutIntoChunksOfTheSizeAskedForAndThenOfTheProjects()
    {
        const Shell shell;
        QImage sheet{30, 16, QImage::Format_RGB32};
        sheet.fill(Qt::black);
        for (int x = 0; x < sheet.width(); ++x) {
            sheet.setPixel(x, 3, 0xffffffffU);
        }
        QVERIFY(sheet.save(shell.path("a.png")) && sheet.copy(0, 0, 20, 8).save(shell.path("b.png")));
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        VERIFY_CONTAINS(shell.mattock("import a.png --project p --chunk-size 7").err,
                        "cannot be cut into chunks of 7×7");
        QCOMPARE(shell.mattock("import a.png --project p --chunk-size 10by8").status, 2);
        QCOMPARE(shell.mattock("import a.png --project p --chunk-size 10x8").out.count("chunk, 10×8"), 6);
        QCOMPARE(shell.mattock("import b.png --project p").out.count("chunk, 10×8"), 2);
    }
};

QTEST_GUILESS_MAIN(RoomLibrariesTest)
#include "room_libraries_test.moc"
