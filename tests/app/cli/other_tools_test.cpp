#include "model/exchange/import/map_import.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/project_files.h"
#include "tests/support/ascii.h"
#include "tests/support/other_programs.h"
#include "tests/support/reading.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QImage>
#include <QJsonDocument>
#include <QTest>

#ifdef MATTOCK_HAS_LIBTCOD
#include <libtcod/console_rexpaint.h>
#endif

using namespace mattock;
using namespace mattock::test;

namespace {

/// A piece with all that a piece can have, under names that would break careless XML, JSON or LDtk.
Piece awkwardPiece()
{
    Piece piece = *pieceOf("<b>Höhle & \"7\"\\", PieceKind::Room, {" ##L# ", "#*<g$#", "+~k:>#", "######"},
                           {"wet, dark", "</map>"});
    piece.weight = 3;
    piece.depths = {2, 5};
    piece.orientations = 5;
    piece.map.floors[{2, 1}] = FloorStyle::Threshold;
    piece.map.setChance({3, 2}, {{{TileId::Wall, 30}, {TileId::Water, 5}}, piece.map.tiles[{3, 2}], 4});
    piece.map.fields = {{"depth", std::string{"deep"}}, {"two words", 0.25}};
    piece.map.regions = {
        {"ambush <1>", {1, 1, 3, 2}, {{"name", std::string{"line\nbreak \\n"}}, {"armed", true}}},
        {"lair", {0, 0, 1, 1}}};
    Entity& monster = *std::ranges::find(piece.map.entities, kinds::monster, &Entity::kind);
    monster.odds = {40, 10, 4};
    monster.fields = {{"health", false}, {"größe", 3.0}};
    return piece;
}

} // namespace

class OtherToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(m_shell.mattock("generate --preset snap --seed 5 --depth 4 -o level.json").err, "");
        m_shell.write("piece.json", writePiece(awkwardPiece(), starter().content->tiles));
        for (const QString format : {"tmx", "tmj", "ldtk"}) {
            QCOMPARE(m_shell.mattock("convert level.json -o level." + format).err, "");
            QCOMPARE(m_shell.mattock("convert piece.json -o piece." + format).err, "");
        }
    }

    void editorsFormatsKeepAllOfALevelAndOfAPiece()
    {
        for (const QString format : {"tmx", "tmj", "ldtk"}) {
            QCOMPARE(levelIn("level." + format), text("level.json"));
            QCOMPARE(pieceIn("piece." + format), text("piece.json"));
        }
    }

    void plainerFormatsKeepWhatTheyCanHold()
    {
        m_shell.write("hut.txt", "####### \n#<.+*.##\n#.##g>.+\n########\n");
        const auto throughFormat = [&](const QString& options, const QString& file) {
            m_shell.mattock("convert hut.txt --map *=torch --map g=goblin " + options + " -o " + file);
            const Map map = readLevelFile(m_shell.path(file), starter()).map;
            QStringList parts{drawn(map)};
            for (const Entity& entity : map.entities) {
                parts += QString::fromStdString(Meaning::of(entity).name({}));
            }
            return parts.join(' ');
        };
        QCOMPARE(m_shell.mattock("convert hut.txt --map *=floor --format emoji").out.count('\n'), 4);
        const QString cells = "####### \n#..+..##\n#.##...+\n########\n";
        QCOMPARE(throughFormat("", "hut.XP"), cells + " start light/torch monster/goblin exit");
        QCOMPARE(throughFormat("--format bitmap", "hut.png"), cells + " monster");
        QCOMPARE(throughFormat("", "hut.bmp"), cells + " monster");
        QCOMPARE(throughFormat("", "hut.uvtt"), QString{cells}.replace(' ', '#') + " light/torch");

        m_shell.write("drop.txt", "#####\n#s.s#\n##o##\n#...#\n#####\n");
        const QString lost =
            m_shell.mattock("convert drop.txt --map s=linked_stairs --map o=one_way -o drop.uvtt").err;
        VERIFY_CONTAINS(lost, "cannot hold one-way passages");
        VERIFY_CONTAINS(lost, "cannot hold linked stairs");
    }

    void aClassFromTiledIsConvertedAndImportedWithoutRules()
    {
        m_shell.write(
            "yard/yard.tmx",
            "<map width='3' height='3' tilewidth='8' tileheight='8'><layer name='floor'><data encoding='csv'>"
            "1,1,1,1,1,1,1,1,1</data></layer><objectgroup><object type='turret' x='8' y='8' width='16' "
            "height='8'>"
            "<properties><property name='range' type='int' "
            "value='4'/></properties></object></objectgroup></map>");
        VERIFY_CONTAINS(
            levelIn("yard/yard.tmx"),
            R"({"kind": "turret", "x": 1, "y": 1, "width": 2, "height": 1, "fields": {"range": 4}})");
        VERIFY_CONTAINS(m_shell.mattock("convert yard/yard.tmx").err,
                        "cannot hold the project's own kinds, so it has no turret");
        m_shell.mattock("new game --empty");
        VERIFY_CONTAINS(m_shell.mattock("import yard/yard.tmx --project game").out,
                        "turret: new kind, 2×1\nrange: new field of turret, integer\n");
        QVERIFY(!m_shell.mattock("import yard/yard.tmx --project game").out.contains("new"));
    }

    void aTabletopGetsClosedWallsAndADoorAcrossEachDoorway()
    {
        m_shell.write("two.txt", "#####\n#.+.#\n#####\n");
        const Reply reply = m_shell.mattock("convert two.txt --format uvtt --cell-size 20");
        VERIFY_CONTAINS(
            reply.out,
            R"([{"x": 4, "y": 1}, {"x": 4, "y": 2}, {"x": 1, "y": 2}, {"x": 1, "y": 1}, {"x": 4, "y": 1}])");
        VERIFY_CONTAINS(
            reply.out,
            R"("bounds": [{"x": 2.5, "y": 1}, {"x": 2.5, "y": 2}], "rotation": 1.57079632679, "closed": true)");
        const QString image = QJsonDocument::fromJson(reply.out.toUtf8())["image"].toString();
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(image.toLatin1())).size(), QSize(100, 60));
    }

    void nothingIsLostWhenTiledSavesOurMapsAgain()
    {
        if (!isInstalled("tiled")) {
            QSKIP("Tiled is not installed");
        }
        for (const auto& [from, format, to] : {std::tuple{"tmx", "json", "tmj"}, {"tmj", "tmx", "tmx"}}) {
            for (const QString name : {"level.", "piece."}) {
                QCOMPARE(runIn(m_shell, "tiled", {"--export-map", format, name + from, "saved-" + name + to}),
                         0);
            }
            QCOMPARE(levelIn(QString{"saved-level."} + to), text("level.json"));
            QCOMPARE(pieceIn(QString{"saved-piece."} + to), text("piece.json"));
        }
    }

    void tiledDrawsTheSamePixelsAsWeDo()
    {
        if (!isInstalled("tmxrasterizer")) {
            QSKIP("Tiled is not installed");
        }
        for (const auto& [theme, file] :
             {std::pair<QString, QString>{"stone", "drawn.tmx"}, {"cave", "drawn.tmj"}}) {
            m_shell.write("giant.json",
                          replaced(m_shell.read("level.json"), R"("giant": false)", R"("giant": true)"));
            m_shell.mattock("convert giant.json --theme " + theme + " -o " + file);
            m_shell.mattock("convert giant.json --theme " + theme + " -o ours.png");
            QCOMPARE(runIn(m_shell, "tmxrasterizer", {file, "theirs.png"}), 0);
            const QImage ours = QImage{m_shell.path("ours.png")}.convertToFormat(QImage::Format_ARGB32);
            QVERIFY(!ours.isNull());
            QVERIFY(QImage{m_shell.path("theirs.png")}.convertToFormat(QImage::Format_ARGB32) == ours);
        }
    }

    void ldtkProjectsPassLdtksSchema()
    {
        if (!canCheckLdtk(m_shell)) {
            QSKIP("LDtk's schema or Python's jsonschema is absent");
        }
        QVERIFY(passesLdtkSchema(m_shell, "piece.ldtk"));
        QVERIFY(passesLdtkSchema(m_shell, "level.ldtk"));
    }

    void libtcodReadsOurRexPaintFiles()
    {
#ifdef MATTOCK_HAS_LIBTCOD
        m_shell.mattock("convert level.json -o level.xp");
        const std::vector<tcod::ConsolePtr> layers = tcod::load_xp(m_shell.path("level.xp").toStdString());
        const Level level = readLevelFile(m_shell.path("level.json"), starter());
        QCOMPARE(Size(layers.at(0)->w, layers.at(0)->h), level.map.size());
        for (const Point cell : level.map.bounds()) {
            QCOMPARE(layers.at(0)->at(cell.x, cell.y).ch, level.tileSet[level.map.tiles[cell]].glyph);
        }
        const Point start = level.start().value_or(Point{});
        QCOMPARE(layers.at(1)->at(start.x, start.y).ch, '<');
#else
        QSKIP("libtcod is not installed");
#endif
    }

private:
    QString text(const QString& file) const { return QString::fromStdString(m_shell.read(file)); }

    QString levelIn(const QString& file) const
    {
        const Reply reply = m_shell.mattock("convert --format json " + file);
        return reply.err + reply.out;
    }

    QString pieceIn(const QString& file) const
    {
        return QString::fromStdString(writePiece(
            *importFiles({m_shell.path(file)}, starter(), {}).pieces.at(0), starter().content->tiles));
    }

    Shell m_shell;
};

QTEST_GUILESS_MAIN(OtherToolsTest)
#include "other_tools_test.moc"
