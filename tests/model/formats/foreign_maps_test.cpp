#include "model/formats/map_files.h"
#include "model/formats/maps/compression.h"
#include "model/level/outcome.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"

#include <QTest>

#include <fmt/format.h>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

struct Reading {
    std::vector<FoundMap> maps;
    /// The first map's tiles, or else the failure's sentence.
    QString cells;
    QString warnings;

    /// "monster/goblin 1,0; exit 2,0".
    QString entities() const
    {
        QStringList parts;
        for (const Entity& entity : maps.at(0).level.map.entities) {
            parts += QString::fromStdString(
                fmt::format("{} {},{}", Meaning::of(entity).name({}), entity.at.x, entity.at.y));
        }
        return parts.join("; ");
    }
};

Reading read(const std::string& bytes, const std::vector<std::string>& rules = {},
             const std::string& layer = {})
{
    Mapping mapping;
    for (const std::string& rule : rules) {
        mapping.add(rule, *starter().content);
    }
    Reading reading;
    ReadingNotes notes;
    reading.cells = sentenceOf([&] {
        reading.maps = readMaps({.file = "map",
                                 .bytes = bytes,
                                 .content = *starter().content,
                                 .mapping = mapping,
                                 .layer = layer,
                                 .notes = &notes});
    });
    reading.cells = reading.maps.empty() ? reading.cells : drawn(reading.maps.front().level.map);
    for (const Problem& warning : notes.warnings) {
        reading.warnings += QString::fromStdString(describe(warning)) + '\n';
    }
    return reading;
}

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
        VERIFY_CONTAINS(read("1111\n1o01\n1111\n").cells,
                        "map:2: this row holds something that is not a whole number");
    }

    void crawlGlyphsAreRecognisedWithoutAHeader()
    {
        const Reading reading = read("Small lair\nxxxcc\n+.1wx\n");
        QCOMPARE(reading.cells, "#####\n+..~#\n");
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

    void substAndShuffleBecomeChances()
    {
        QCOMPARE(outcomesOf("SUBST: ? = x.", "??"), "## #. .# ..");
        QCOMPARE(outcomesOf("SUBST: ? : x.", "??"), "## ..");
        QCOMPARE(outcomesOf("SHUFFLE: ABC\nSUBST: A=+, BC=x", "ABC"), "##+ #+# +##");
        QCOMPARE(outcomesOf("SHUFFLE: xw/.+", "xw.+"), "#~.+ .+#~");
        QCOMPARE(outcomesOf("SUBST: ? = x1", "?"), "# .g");
        QCOMPARE(outcomesOf(": if x then\nSUBST: ?=w\n: else\nSUBST: w=x\n: end", "?"), "~");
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
                        "ignored the unknown tile number 9 at cell 0,0 of layer 'g/Moss'");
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
        QCOMPARE(reading.entities(), "start 0,0; monster/goblin 1,0");
        QCOMPARE(fieldText(reading.maps.at(0).level.map.entities.at(1).fields.at("mood")), "sour");
        VERIFY_CONTAINS(reading.warnings, "skipped the object 'Gizmo' at cell 2,0: its type is unknown");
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
