#include "model/exchange/import/map_files.h"
#include "model/files/saving/deflate.h"
#include "model/map/outcome.h"
#include "tests/support/ascii.h"
#include "tests/support/reading.h"
#include "tests/support/wording.h"

#include <QTest>

#include <fmt/format.h>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

std::string layer(std::string_view name, std::string_view csv)
{
    return fmt::format(R"(<layer name="{}" width="4" height="1"><data encoding="csv">{}</data></layer>)",
                       name, csv);
}

/// A map of 4×1 cells.
std::string tmx(std::string_view tiles, std::string_view layers)
{
    return fmt::format(
        R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" name="set">{}</tileset>{}</map>)",
        tiles, layers);
}

/// Every way that the vault with these lines can come out.
QString outcomesOf(const std::string& lines, const std::string& row)
{
    const Level level = read("NAME: v\n" + lines + "\nMAP\n" + row + "\nENDMAP\n").maps.at(0).level;
    std::set<QString> outcomes;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Map map = resolved(level, Seed{seed}).map;
        outcomes.insert(drawn(map).trimmed() + QString{countOf(map.entities), 'g'});
    }
    return QStringList{outcomes.begin(), outcomes.end()}.join(' ');
}

} // namespace

class ForeignMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void digitsAreReadPlainOrWithSeparators()
    {
        for (const char* text : {"111\n100\n", "1,1,1\r\n1,0,0\r\n", "1;1;1;\n1;0;0;\n", " 1 1 1\n 1 0 0\n",
                                 "A,B,C\n1,1,1\n1,0,0\n", "[[1,1,1],[1,0,0]]",
                                 "int map[2][3] = {\n\t{1, 1, 1}, // top\n\t{1, 0, 0}\n};\n",
                                 "Cellar 2\n```\n\"111\",\n\"100\"\n```\n"}) {
            QCOMPARE(read(text).cells, "###\n#..\n");
        }
        VERIFY_CONTAINS(read("10\n10\n").warnings,
                        "1 was taken for wall; if it is not, name its tile with --map '1=floor'");
        QCOMPARE(read("10\n10\n", {"0=wall"}).cells, ".#\n.#\n");
        VERIFY_CONTAINS(read("1,1\n1,12\n").cells,
                        "map:2: unknown number 12 at cell 1,1; name its tile with --map '12=");
        VERIFY_CONTAINS(read("NaN,1,1\n1,0,1\n").cells, "map:1: this row holds something");
        VERIFY_CONTAINS(read("1111\n1o01\n1111\n").cells, "map:2: unknown glyph 'o' at cell 1,1");
        QCOMPARE(read("1,D,1\nD,0,D\n1,<,-1\n", {"D=door"}).cells, "#+#\n+.+\n#. \n");
    }

    void crawlGlyphsAreRecognisedWithoutAHeader()
    {
        const Reading reading = read("Small lair\nxxxcc\n+.1wx\n");
        QCOMPARE(reading.cells, "#####\n+..O#\n");
        QCOMPARE(reading.entities(), "monster 2,1");
    }

    void aVaultKeepsItsHeaderAndListsWhatIsSkipped()
    {
        const Reading reading = read(
            "default-depth: D:2-\nNAME: hall\nTAGS: a \\\n b\nTAGS: c\nWEIGHT: 3\nDEPTH: D:7-13, !Orc:$\n"
            "{{\nMAP\n}}\nMONS: rat\nMAP\n x{{\nx?}\nENDMAP\nNAME: plain\nMAP\nx\nENDMAP\nNAME: none\n");
        QCOMPARE(reading.cells, " #..\n#.. \n");
        QCOMPARE(reading.entities(), "start 2,0; exit 2,1");
        const Piece hall = pieceOf(reading.maps.at(0), {});
        QCOMPARE(hall.name + ' ' + listed(hall.tags), "hall a, b and c");
        QCOMPARE(hall.weight, 3);
        QCOMPARE(hall.depths, DepthRange(7, 13));
        QCOMPARE(pieceOf(reading.maps.at(1), {}).depths, DepthRange{2});
        VERIFY_CONTAINS(reading.warnings, "map:2: piece 'hall': skipped Lua and MONS");
        VERIFY_CONTAINS(reading.warnings, "piece 'none': skipped the whole vault");
        VERIFY_CONTAINS(read("NAME: cut\nMAP\nxx\n").cells, "map:2: this MAP has no ENDMAP");
    }

    void depthsAndWeightsFollowCrawlsSyntax_data()
    {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* lines, const char* expected) { QTest::newRow(lines) << expected; };
        row("DEPTH: D:*", "1- 10");
        row("DEPTH: D:$", "15- 10");
        row("DEPTH: 4-12, !D:4-5, !Orc, Lair", "6-12 10");
        row("DEPTH: D:9-, !D:$", "9-14 10");
        row("DEPTH: !D:1-3", "4- 10");
        row("DEPTH: D:2\nDEPTH: D:3-4", "2-4 10");
        row("DEPTH: 7-20, !12-14", "7-20 10 the gaps in its depths");
        row("DEPTH: Lair:3-6", "1- 10 its depths, which lie outside the main dungeon");
        row("WEIGHT: 100 (Crypt, Zot)", "1- 10");
        row("WEIGHT: 20 (Crypt), 3", "1- 3");
        row("WEIGHT: 0 (D:1-2), 7", "3- 7");
        row("WEIGHT: 100 (D:2-4), 5\nDEPTH: D:3-4", "3-4 100");
        row("WEIGHT: 100 (D:2-4)", "1- 10 its other weights at some depths");
        row("WEIGHT: 0\nDEPTH: D:3-4", "3-4 0");
    }

    void depthsAndWeightsFollowCrawlsSyntax()
    {
        QFETCH(const QString, expected);
        const Reading reading = read(fmt::format("NAME: v\n{}\nMAP\nx\nENDMAP\n", QTest::currentDataTag()));
        const Piece piece = pieceOf(reading.maps.at(0), {});
        const std::string got =
            fmt::format("{}-{} {} ", piece.depths.min,
                        piece.depths.max ? std::to_string(*piece.depths.max) : "", piece.weight);
        QCOMPARE((QString::fromStdString(got) + reading.warnings.section("skipped ", 1)).trimmed(), expected);
    }

    void aVaultThatMayNotBeMirroredCanStillBeTurned()
    {
        const auto allowed = [](const std::string& tags) {
            return pieceOf(read("NAME: v\nTAGS: " + tags + "\nMAP\nx\nENDMAP\n").maps.at(0), {})
                .orientations.to_string();
        };
        QCOMPARE(allowed("no_hmirror no_vmirror"), "01100001");
        QCOMPARE(allowed("no_rotate no_hmirror"), "00000101");
        QCOMPARE(allowed("no_rotate no_vmirror"), "00000011");
    }

    void allUnknownValuesAreNamedWithWhatTheyAreLikelyToBe()
    {
        QCOMPARE(read("WWWDWWW\nW.g.$.W\nW.ss..W\nWWWWWWW\n").cells,
                 "map:1:1: unknown glyph 'W', glyph 'D', glyph 'g', glyph '$' and glyph 's'; name their "
                 "tiles with --map 'W=wall' "
                 "--map 'D=door' --map 'g=monster' --map '$=item' --map 's=water'");
        VERIFY_CONTAINS(read("5,5,7,5,5\n5,2,2,2,5\n5,2,2,2,5\n5,5,5,5,5\n").cells,
                        "--map '5=wall' --map '7=door' --map '2=floor'");
    }

    void anOgmoLevelIsReadFromItsGridOrElseItsTiles()
    {
        const std::string start =
            R"({"ogmoVersion": "3.4.0", "width": 32, "height": 16, "values": {"music": "drip"}, "layers": [
            {"name": "Things", "offsetX": 8, "entities": [{"name": "Goblin", "x": 4, "y": 16, "originX": 4, "originY": 8,
              "values": {"Health": 9, "mood": "sour"}}]}, )";
        const auto layer = [](const std::string& name, const std::string& cells) {
            return fmt::format(
                R"({{"name": "{}", "gridCellWidth": 8, "gridCellHeight": 8, "gridCellsX": 3, "gridCellsY": 2, {}}})",
                name, cells);
        };
        for (const char* cells :
             {R"("grid": ["1", "1", "1", "1", "0", "0"])", R"("grid2D": [["1", "1", "1"], ["a", "0", "0"]])",
              R"("data": [0, 4, 2147483652, 0, -1, -1])", R"("data2D": [[0, 0, 0], [0, -1, -1]])",
              R"("dataCoords": [[0, 0], [1, 0], [0, 2], [0, 0], [-1], [-1]])"}) {
            const Reading reading = read(start + layer("Walls", cells) + "]}");
            QCOMPARE(reading.cells, "###\n#..\n");
            QCOMPARE(reading.entityLines(),
                     "{kind: monster, type: goblin, x: 1, y: 1, health: 9, fields: {mood: sour}}\n");
            QCOMPARE(fieldText(reading.map().fields.at("music")), "drip");
        }
        const std::string both = start + layer("Water", R"("data": [-1, -1, 3, 3, 3, 3])") + ", "
                                 + layer("Level", R"("grid": ["w", "w", "w", "w", "0", "0"])") + "]}";
        VERIFY_CONTAINS(read(both).cells, "unknown value w at cell 0,0 of layer 'Level'");
        QCOMPARE(read(both, {"w=wall"}).cells, "###\n#..\n");
        QCOMPARE(read(both, {}, "Water").cells, "..~\n~~~\n");
        VERIFY_CONTAINS(read(start + layer("Walls", R"("grid": ["1"])") + "]}").cells,
                        "holds 1 cell, but the layer is 3×2");
    }

    void aWatabouDungeonIsWalledIn()
    {
        const Reading reading = read(R"({"title": "Damp hall", "story": "It drips.",
            "rects": [{"x": -2, "y": 1, "w": 5, "h": 5, "rotunda": true}, {"x": 4, "y": 2, "w": 2, "h": 3},
                      {"x": 0, "y": 0, "w": 1, "h": 1}, {"x": 3, "y": 3, "w": 1, "h": 1}, {"x": 5, "y": 5, "w": 1, "h": 1}],
            "doors": [{"x": 0, "y": 0, "type": 3}, {"x": 3, "y": 3, "type": 6}, {"x": 5, "y": 5, "type": 8}],
            "notes": [{"text": "A rusty key.", "ref": "1", "pos": {"x": 4.5, "y": 2.5}}],
            "columns": [{"x": 0, "y": 2}], "water": [{"x": 0, "y": 3}, {"x": -2, "y": 1}]})");
        QCOMPARE(reading.cells, drawn({"  ###     ", " ##.##    ", "##...#####", "#.....#..#", "#..~..+..#",
                                       "#.....#..#", "##...###.#", " ##### ###"}));
        QCOMPARE(reading.entities(), "start 3,1; secret 6,4; exit 8,6");
        QCOMPARE(reading.maps.at(0).name, "Damp hall");
        QCOMPARE(reading.maps.at(0).level.rooms.size(), 2);
        QCOMPARE(reading.map().regions.at(0).bounds, Rect::at({7, 3}));
        QCOMPARE(fieldText(reading.map().regions.at(0).fields.at("text")), "A rusty key.");
        VERIFY_CONTAINS(reading.warnings, "skipped 1 column");
    }

    void aTabletopsWallsGetCellsOfTheirOwn()
    {
        const auto tabletop = [](const std::vector<std::vector<double>>& lines,
                                 const std::string& portals = {}) {
            std::vector<std::string> walls;
            for (const std::vector<double>& line : lines) {
                std::vector<std::string> points;
                for (std::size_t at = 0; at < line.size(); at += 2) {
                    points.push_back(fmt::format(R"({{"x": {}, "y": {}}})", line[at], line[at + 1]));
                }
                walls.push_back(fmt::format("[{}]", fmt::join(points, ",")));
            }
            return read(
                       fmt::format(
                           R"({{"resolution": {{"map_origin": {{"x": 0, "y": 0}}, "map_size": {{"x": 4, "y": 4}}}},
                "line_of_sight": [{}], "portals": [{}]}})",
                           fmt::join(walls, ","), portals))
                .cells;
        };
        const std::vector<double> border{0, 0, 4, 0, 4, 4, 0, 4, 0, 0};
        QCOMPARE(tabletop({}), drawn({"....", "....", "....", "...."}));
        QCOMPARE(tabletop({border, {1, 1, 2, 1, 2, 2, 1, 2, 1, 1}}),
                 drawn({"######", "#....#", "#.#..#", "#....#", "#....#", "######"}));
        QCOMPARE(tabletop({border, {0, 1, 4, 1}, {2, 1, 2, 4}},
                          R"({"bounds": [{"x": 0, "y": 1}, {"x": 1, "y": 1}]})"),
                 drawn({"#######", "#.....#", "#+#####", "#..#..#", "#..#..#", "#..#..#", "#######"}));
        QCOMPARE(tabletop({{2, 0, 4, 2, 2, 4, 0, 2, 2, 0}}).count('.'), 8);
    }

    void substAndShuffleBecomeChances()
    {
        QCOMPARE(outcomesOf("SUBST: ? = x.", "??"), "## #. .# ..");
        QCOMPARE(outcomesOf("SUBST: ? : x.", "??"), "## ..");
        QCOMPARE(outcomesOf("SHUFFLE: ABC\nSUBST: A=+, BC=x", "ABC"), "##+ #+# +##");
        QCOMPARE(outcomesOf("SHUFFLE: xW/.+", "xW.+"), "#~.+ .+#~");
        QCOMPARE(outcomesOf("SUBST: ? = x1", "?"), "# .g");
        QCOMPARE(outcomesOf(": if x then\nSUBST: ?=W\n: else\nSUBST: W=x\n: end", "?"), "~");
        const Map weighted = read("NAME: v\nSUBST: ? = x:30 .\nMAP\n?\nENDMAP\n").maps.at(0).level.map;
        QCOMPARE(describe(weighted.chances.at(0).chance, {}), "wall 75%, else floor");
    }

    void tiledMeaningComesFromRulesThenTilesThenLayerNames()
    {
        const std::string typed = tmx(R"(<tile id="0" type="Water"/><tile id="1" class="door"/>)",
                                      layer("Walls", "1,2147483650,3,0"));
        QCOMPARE(read(typed).cells, "~+#.\n");
        QCOMPARE(read(typed, {"1=pit", "*=rubble", "0=void"}).cells, "O+: \n");
        const std::string marked =
            R"(<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>)"
            R"(<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>)";
        QCOMPARE(read(tmx(marked, layer("Level", "1,2,3,0"))).cells, "##. \n");
        const std::string stacked =
            tmx("", layer("Collision", "0,5,0,0") + "<group name='g'>" + layer("Ground", "7,7,7,0")
                        + layer("Moss", "9,0,0,0") + "</group>");
        QCOMPARE(read(stacked).cells, ".#. \n");
        VERIFY_CONTAINS(read(stacked).warnings,
                        "gave no meaning to the unknown tile number 9 at cell 0,0 of layer 'g/Moss'");
        QCOMPARE(read(stacked, {"*=water"}, "moss").cells, "~...\n");
        VERIFY_CONTAINS(read(stacked, {}, "roof").cells,
                        "--layer can be 'Collision' or 'g/Ground' or 'g/Moss'");
        VERIFY_CONTAINS(
            read(tmx("", layer("Level", "0,4,0,0"))).cells,
            "unknown tile number 4 at cell 1,0 of layer 'Level'; name its tile with --map '4=wall'");
    }

    void tiledObjectsBecomeEntitiesOrAreSkippedAloud()
    {
        const std::string map =
            tmx("", layer("Floor", "1,1,1,1")
                        + R"(<objectgroup name="Things"><object type="PlayerStart" x="3" y="3"/>
            <object type="enemy" name="Goblin" gid="1" x="8" y="8" width="8" height="8"><properties><property name="mood" value="sour"/></properties></object>
            <object type="Gizmo" x="17" y="1"/><object type="exit" x="99" y="0"/><object type="water" x="24" y="0" width="8" height="8"/></objectgroup>)");
        const Reading reading = read(map);
        QCOMPARE(reading.cells, "...~\n");
        QCOMPARE(reading.entities(), "start 0,0; monster/goblin 1,0; Gizmo 2,0");
        QCOMPARE(fieldText(reading.maps.at(0).level.map.entities.at(1).fields.at("mood")), "sour");

        VERIFY_CONTAINS(reading.warnings, "skipped the object 'exit' at cell 12,0: it lies outside the map");
        VERIFY_CONTAINS(read(map, {"Gizmo=chest"}).entities(), "chest 2,0");
    }

    void aMissingTilesetDoesNotStopAMappedImport()
    {
        const Reading reading =
            read(replaced(tmx("", layer("a", "1,2,2,1")), R"(name="set")", R"(source="gone.tsx")"),
                 {"1=wall", "2=floor"});
        QCOMPARE(reading.cells, "#..#\n");
        VERIFY_CONTAINS(reading.warnings, "the tileset gone.tsx is missing");
    }

    void aBadMapIsRefusedBeforeMemoryIsTaken()
    {
        const std::string good = tmx("", layer("Walls", "1,1,1,1"));
        const auto packed = [&](const std::string& bytes) {
            return replaced(good, R"("csv">1,1,1,1)",
                            R"("base64" compression="gzip">)"
                                + QByteArray::fromStdString(gzipped(bytes)).toBase64().toStdString());
        };
        QCOMPARE(read(packed(std::string(16, '\1'))).cells, "####\n");
        VERIFY_CONTAINS(read(packed(std::string(1'000'000, '\0'))).cells,
                        "or more of it than 4×1 cells take");
        VERIFY_CONTAINS(read(replaced(good, R"(width="4")", R"(width="2000000000")")).cells,
                        "the map is 2000000000×1 cells");
        VERIFY_CONTAINS(read(replaced(good, "orthogonal", "hexagonal")).cells, "the map is hexagonal");
        VERIFY_CONTAINS(read(replaced(good, "1,1,1,1", "1,1")).cells,
                        "layer 'Walls' holds 2 cells, but its size is 4×1");
        VERIFY_CONTAINS(read(good.substr(0, 150)).cells, "cut short");
        VERIFY_CONTAINS(
            read(
                R"(<map infinite="1"><layer><data encoding="csv"><chunk x="-99999" y="0" width="1" height="1">1</chunk>)"
                R"(<chunk x="0" y="0" width="1" height="1">1</chunk></data></layer></map>)")
                .cells,
            "the map is 100000×1 cells");
        VERIFY_CONTAINS(read(gzipped({"\xff\xff\xff\xff\1\0\0\0\0\x10\0\0\0\x10\0\0", 16})).cells,
                        "damaged or cut short");
    }

    void ldtkEntitiesStandWhereTheirPivotPutsThem()
    {
        const Reading reading = read(
            R"({"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 2, "identifier": "walls"}]}]},
            "levels": [{"identifier": "Cave", "layerInstances": [
            {"__type": "Entities", "entityInstances": [{"__identifier": "Mob", "px": [12, 8], "__pivot": [0.5, 1], "width": 8, "height": 8,
                "fieldInstances": [{"__identifier": "Type", "__type": "String", "__value": "Rat"}]}]},
            {"__type": "IntGrid", "__identifier": "Grid", "layerDefUid": 1, "__cWid": 3, "__cHei": 1, "__gridSize": 8, "intGridCsv": [2, 0, 2]}]}]})");
        QCOMPARE(reading.cells, "#.#\n");
        QCOMPARE(reading.entities(), "monster/rat 1,0");
        VERIFY_CONTAINS(reading.warnings, "the empty ones were taken for floor");
    }
};

QTEST_GUILESS_MAIN(ForeignMapsTest)
#include "foreign_maps_test.moc"
