#include "model/exchange/import/map_import.h"
#include "model/exchange/writing/writers.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/content_files.h"
#include "model/map/map_values.h"
#include "tests/support/ascii.h"
#include "tests/support/other_programs.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"

#include <QRegularExpression>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Project projectWith(const Content& content)
{
    Project project = starter();
    project.pieces.clear();
    project.content = std::make_shared<const Content>(content);
    return project;
}

} // namespace

/// A designer's own kinds and fields, out to Tiled and LDtk and back.
class OwnKindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const Level level = levelOf(m_piece, m_project);
        for (const auto& [name, write] :
             {std::pair{"post.tmx", &writeTmx}, {"post.tmj", &writeTmj}, {"post.ldtk", &writeLdtk}}) {
            const WrittenMap written = write({.level = level,
                                              .themes = m_project.themeSet({}),
                                              .name = "post",
                                              .piece = &m_piece,
                                              .definitions = &m_content});
            m_folder.write(name, written.bytes);
            for (const auto& [companion, bytes] : written.companions) {
                m_folder.write(QString::fromStdString(companion), bytes);
            }
        }
    }

    void aRoundTripChangesNothing()
    {
        for (const char* file : {"post.tmx", "post.tmj", "post.ldtk"}) {
            ReadingNotes notes;
            const Import found =
                importFiles({m_folder.path(file)}, m_project, {.reading = {.notes = &notes}});
            QCOMPARE(textOf(*found.pieces.at(0)), textOf(m_piece));
            QVERIFY(*found.pieces.at(0) == m_piece);
            QCOMPARE(listed(found.additions.lines()), "");
            QCOMPARE(rulesAndCells(notes.warnings), "");
        }
    }

    void aProjectWithoutTheDefinitionsGetsThemAll()
    {
        for (const char* file : {"post.tmx", "post.tmj", "post.ldtk"}) {
            const Import found = importFiles({m_folder.path(file)}, projectWith({}), {});
            QCOMPARE(writeContent(found.additions.addedTo({})).file(), writeContent(m_content).file());
            QCOMPARE(textOf(*found.pieces.at(0)), textOf(m_piece));
        }
    }

    void aLevelKeepsItsJointsAndTheFieldsOfItsRooms()
    {
        Level level = levelOf(m_piece, m_project);
        level.rooms = {{.bounds = level.map.bounds(), .fields = m_piece.map.fields}};
        level.joints = {{0, {4, 0, 1, 1}, "gate", {{"tint", Color{1, 2, 3}}}}};
        for (const auto write : {writeTmx, writeTmj, writeLdtk}) {
            const WrittenMap written = write({.level = level,
                                              .themes = m_project.themeSet({}),
                                              .name = "post",
                                              .definitions = &m_content});
            const Level read = readMapFile(m_folder.write("level", written.bytes), m_project).level;
            QVERIFY(read.rooms == level.rooms);
            QVERIFY(read.joints == level.joints);
        }
    }

    void tilesKeepTheirMeaningInAProjectThatOrdersThemOtherwise()
    {
        Content other;
        other.tiles.define({"ice", 'l', true, false});
        for (const char* file : {"post.tmx", "post.ldtk"}) {
            const Import found = importFiles({m_folder.path(file)}, projectWith(other), {});
            const Tile tile = found.additions.addedTo(other).tiles[found.pieces.at(0)->map.tiles[{5, 2}]];
            QCOMPARE(tile.name + ' ' + tile.glyph, "lava a");
        }
    }

    void theyAreTheEditorsOwnThings()
    {
        const QString tmx = text("post.tmx");
        VERIFY_CONTAINS(tmx, R"(name="north" type="turret" x="16" y="16" width="32" height="16")");
        VERIFY_CONTAINS(tmx, R"(name="rate" type="float" value="2")");
        VERIFY_CONTAINS(tmx,
                        R"(name="type" type="string" propertytype="turret.type" value="rocket-launcher")");
        VERIFY_CONTAINS(tmx, R"(<polyline points="0,0 80,0"/>)");
        VERIFY_CONTAINS(tmx, R"(name="heat" type="int" value="900")");
        const QString ldtk = text("post.ldtk");
        VERIFY_CONTAINS(ldtk,
                        R"("__type": "Array<Point>", "__value": [{"cx": 1, "cy": 1}, {"cx": 6, "cy": 1}])");
        VERIFY_CONTAINS(ldtk, R"("__type": "LocalEnum.type", "__value": "rocket_launcher")");
        VERIFY_CONTAINS(ldtk, R"("maxCount": 4)");
        VERIFY_CONTAINS(ldtk, R"("identifier": "unused")");
    }

    void theTiledProjectServesANewMap()
    {
        const QString map = m_folder.write(
            "new.tmx", "<map width='3' height='3' tilewidth='8' tileheight='8'><layer name='floor'>"
                       "<data encoding='csv'>1,1,1,1,1,1,1,1,1</data></layer></map>");
        const Content content = importFiles({map}, projectWith({}), {}).additions.addedTo({});
        const CustomField* type = content.findField("type", "turret");
        QVERIFY(type != nullptr);
        QCOMPARE(listed(type->choices) + ": " + fieldText(type->defaultValue),
                 "rocket-launcher and gun: gun");
    }

    void whatIsChangedInTiledComesBack()
    {
        QString tmx = text("post.tmx").replace("0,0 80,0", "0,0 50,35 81,-3");
        const auto idOf = [&tmx](const QString& name) {
            return QRegularExpression{"id=\"(\\d+)\" name=\"" + name}.match(tmx).captured(1);
        };
        const QString wakes = R"(name="wakes" type="object" value="%1")";
        tmx.replace(wakes.arg(idOf("north")), wakes.arg(idOf("south")));
        const Map map = readMapFile(m_folder.write("edited.tmx", tmx.toStdString()), m_project).level.map;
        QCOMPARE(textIn(findById(map, "north")->fields, "patrol"), "1,1 4,3 6,1");
        QCOMPARE(textIn(map.entities.at(1).fields, "wakes"), "south");
    }

    void whatIsChangedInLdtkComesBack()
    {
        QString ldtk = text("post.ldtk").replace(R"({"cx": 6, "cy": 1})", R"({"cx": 5, "cy": 3})");
        // The other bell has no id yet.
        const QString bell =
            QRegularExpression{R"(__grid.: \[4, 2\].*?\Wiid.: .([\w-]+))"}.match(ldtk).captured(1);
        ldtk.replace(QRegularExpression{R"((__type.: .EntityRef., .__value.: ..entityIid.: .)[\w-]+)"},
                     "\\1" + bell);
        const Map map = readMapFile(m_folder.write("edited.ldtk", ldtk.toStdString()), m_project).level.map;
        QCOMPARE(textIn(findById(map, "north")->fields, "patrol"), "1,1 5,3");
        const Entity* woken = findById(map, textIn(map.entities.at(1).fields, "wakes"));
        QVERIFY(woken != nullptr && woken->at == Point(4, 2));
    }

    void nothingIsLostWhenTiledSavesThemAgain()
    {
        if (!isInstalled("tiled")) {
            QSKIP("Tiled is not installed");
        }
        for (const auto& [from, format, to] :
             {std::tuple{"post.tmx", "json", "saved.tmj"}, {"post.tmj", "tmx", "saved.tmx"}}) {
            QCOMPARE(runIn(m_folder, "tiled", {"--export-map", format, from, to}), 0);
            QCOMPARE(textOf(*importFiles({m_folder.path(to)}, m_project, {}).pieces.at(0)), textOf(m_piece));
        }
    }

    void theLdtkProjectPassesLdtksSchema()
    {
        if (!canCheckLdtk(m_folder)) {
            QSKIP("LDtk's schema or Python's jsonschema is absent");
        }
        QVERIFY(passesLdtkSchema(m_folder, "post.ldtk"));
    }

    void aBlockOfGlyphsIsOneLargeEntity()
    {
        ReadOptions options;
        options.mapping.add("X=turret", m_content);
        const QString file = m_folder.write("hut.txt", "######\n#XXXX#\n#X...#\n######\n");
        QStringList found;
        for (const Entity& entity : readMapFile(file, m_project, options).level.map.entities) {
            found += QString{"%1,%2 %3"}.arg(entity.at.x).arg(entity.at.y).arg(entity.size.width);
        }
        QCOMPARE(found.join("; "), "1,1 2; 3,1 2; 1,2 2");
    }

private:
    QString text(const QString& file) const { return QString::fromStdString(m_folder.read(file)); }
    QString textOf(const Piece& piece) const
    {
        return QString::fromStdString(writePiece(piece, m_content.tiles));
    }

    ScratchFolder m_folder;
    Content m_content =
        readContent({readJsonFile(MATTOCK_SOURCE_DIR "/tests/model/exchange/cases/own/content.json")});
    Project m_project = projectWith(m_content);
    Piece m_piece =
        readPiece(readJsonFile(MATTOCK_SOURCE_DIR "/tests/model/exchange/cases/own/piece.json"), m_content);
};

QTEST_GUILESS_MAIN(OwnKindsTest)
#include "own_kinds_test.moc"
