#include "model/exchange/import/map_files.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

#include <QStringEncoder>

using namespace mattock;
using namespace mattock::test;

namespace {

std::vector<FoundMap> mapsIn(const std::string& bytes, const std::vector<std::string>& rules = {},
                             const std::string& file = "rooms.txt")
{
    Mapping mapping;
    for (const std::string& rule : rules) {
        mapping.add(rule, *starter().content);
    }
    return readMaps({file, bytes, *starter().content, mapping});
}

/// Every map's tiles with a blank line between, or else the failure's sentence.
QString read(const std::string& bytes, const std::vector<std::string>& rules = {},
             const std::string& file = "rooms.txt")
{
    QStringList maps;
    const QString sentence = sentenceOf([&] {
        for (const FoundMap& found : mapsIn(bytes, rules, file)) {
            maps += drawn(found.level.map);
        }
    });
    return maps.isEmpty() ? sentence : maps.join('\n');
}

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool marked)
{
    return QStringEncoder{encoding,
                          marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default}(text);
}

} // namespace

class TextMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoomIsReadAsPeopleReallySaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QString plain = " ####\n##..+\n####\n";
        row("plain", plain.toUtf8());
        row("dash dialect", ".####\n##--/\n####.\n");
        row("windows", " ####\r\n##..+\r\n####");
        row("old mac", " ####\r##..+\r####\r");
        row("byte order mark", encoded(plain, QStringConverter::Utf8, true));
        row("utf-16", encoded(plain, QStringConverter::Utf16LE, true));
        row("utf-16 unmarked", encoded(plain, QStringConverter::Utf16BE, false));
        row("padded", "\n \n ####   \n##..+\t\n####\n\n\n");
        row("indented", "\t ####\n\t##..+\n\t####\n");
        row("from a web page", "\xc2\xa0####\n##..+\n####\n");
        row("markdown", "# Rooms\n\nSome words, first.\n\n```text\n ####\n##..+\n####\n```\n");
        row("tilde fence", "~~~text\n ####\n##..+\n####\n~~~\n");
        row("numbered", "1.\n ####\n##..+\n####\n");
        row("javascript", "const room = [\n  ' ####', // top\n  '##..+',\n  '####',\n];\n");
        row("template", "const room = `\n ####\n##..+\n####`;\n");
        row("python", "room = \"\"\"\n ####\n##..+\n####\n\"\"\"\n");
        row("comments", "# ======\n#\n// 3 by 5\n ####\n##..+  # the way in\n####\n# ---\n");
        row("a program",
            "import os\nW = '#'\nF = '.'\nroom = [' ####',\n  '##..+',\n  '####']\nprint(room[0])\n");
        row("tight comments", "#!/bin/cat\n#rooms to try\n\n#------\n\n# 1\n ####\n##..+\n####\n#=====\n");
        row("prose", "These rooms never use # alone\n ####\n##..+\n####\n");
        row("with a key", "Legend:\n# wall\n. floor\n+ = door\n\n ####\n##..+\n####\n");
        row("spaces for floor", " ####\n##  +\n####\n");
        row("box drawing", " ╔══╗\n╔╝..+\n╚══╝\n");
        row("spaced out", "  # # # #\n# # . . +\n# # # #\n");
        row("spreadsheet", "\t#\t#\t#\t#\r\n#\t#\t.\t.\t+\r\n#\t#\t#\t#\t\r\n");
    }

    void aRoomIsReadAsPeopleReallySaveIt()
    {
        QFETCH(const QByteArray, bytes);
        QCOMPARE(read(bytes.toStdString()), " ####\n##..+\n#### \n");
    }

    void aTypedBoxHasCornersAndDoors()
    {
        QCOMPARE(read("+--+--+\n|  |  |\n|  +  |\n|  |  |\n+--+--+\n"),
                 "#######\n#..#..#\n#..+..#\n#..#..#\n#######\n");
    }

    void aBracketEndsAListOfRows()
    {
        QCOMPARE(read("[['#+#',\n  '###'],\n ['###',\n  '#+#']]\n"), "#+#\n###\n\n###\n#+#\n");
        QCOMPARE(read("{'#+#'},\n{'###'},\n"), "#+#\n###\n");
    }

    void aBlankLineWithinARoomDoesNotPartIt()
    {
        QCOMPARE(read("#####\n\n#...+\n\n#...#\n\n#####\n"), "#####\n#...+\n#...#\n#####\n");
        const char* deadEnds = "#######\n#.....#\n###.###\n\n###.###\n#.....#\n#######\n";
        QCOMPARE(read(deadEnds), deadEnds);
    }

    void aFilesOwnKeySaysWhatItsGlyphsAre()
    {
        const std::string text = "T = spike trap\n^ = trap\nKey: g goblin, $ is gold\n\nB: Pit\n#T^g$+\n";
        const FoundMap found = mapsIn(text).at(0);
        QCOMPARE(found.name, "B: Pit");
        QCOMPARE(found.level.map.count(kinds::trap), 2);
        QCOMPARE(found.level.map.entities.at(2).type, "goblin");
        QCOMPARE(found.level.map.entities.at(3).type, "gold");
        QCOMPARE(read("#^~+\n\nIn this room ^ marks a trap (~ = pit).\n"), "#.O+\n");
        QCOMPARE(read("^ = trap\n#^+\n", {"^=water"}), "#~+\n");
    }

    void commasSeparateCellsOnlyInACsvFile()
    {
        QCOMPARE(read(",#,#\n#,.,+\n", {}, "room.csv"), " ##\n#.+\n");
        QCOMPARE(read("#,.,+\n"), "#,.,+\n");
    }

    void rowsOfGrassAndWaterAreNotPunctuation()
    {
        const char* land = ",,,,,,\n~~~TT_\n~~~~~~\n,,#,,,\n";
        QCOMPARE(read(land), land);
    }

    void aLineOfDashesDividesMapsButARowOfThemIsFloor()
    {
        QCOMPARE(read("#..+\n---\n+..#\n==========\n#..#\n"), "#..+\n\n+..#\n\n#..#\n");
        QCOMPARE(read("#--#\n----\n#--#\n"), "#..#\n....\n#..#\n");
        VERIFY_CONTAINS(read("#..+\n----\n+..#\n"), "rooms.txt:2:1: unknown glyph '-'");
    }

    void mapsTakeTheirTitlesOrTheFilesName()
    {
        QCOMPARE(listed(namesOf(mapsIn("#.+\n"))), "rooms");
        QCOMPARE(listed(namesOf(
                     mapsIn("## Great hall\n#.+\n\n#.+\nH\xf6hle:\n-----\n#.+\n----- Den -----\n#.+\n"))),
                 "Great hall, rooms-2, Höhle and Den");
        QCOMPARE(listed(namesOf(mapsIn("A\n#.+\nT\n#.+\n\n# B2\n#.+\nCell\n#.+\nCell\n#.+\n"))),
                 "A, T, B2, Cell and Cell-2");
    }

    void anUnknownGlyphIsLocatedInTheFileAsItIsWritten()
    {
        QCOMPARE(read("\n  ####\n  #.%#\n"),
                 "rooms.txt:3:5: unknown glyph '%'; name its tile with --map '%=wall'");
        VERIFY_CONTAINS(read("[\n \"#.░\",\n]\n"), "rooms.txt:2:5: unknown glyph '░'");
        VERIFY_CONTAINS(read("# # #\n# . %\n"), "rooms.txt:2:5: ");
        VERIFY_CONTAINS(read("#######\n#..-..#\n"), "rooms.txt:2:4: unknown glyph '-'");
    }

    void aRowWithStrayLettersIsNotATitle()
    {
        VERIFY_CONTAINS(read("#####\n.g.k.\n#####\n"), "rooms.txt:2:2: unknown glyph 'g'");
    }

    void aMappingGivesGlyphsTheirMeaning()
    {
        QCOMPARE(read("█%=?.\n", {"█=wall", "%=rubble", "==door", "*=water"}), "#:+~.\n");
        const Map map = mapsIn("<g>\n", {"g=goblin"}).front().level.map;
        QCOMPARE(map.entities.at(1).type, "goblin");
        QCOMPARE(writeTextMap(map, starter().content->tiles), "<.>\n");
        VERIFY_CONTAINS(read("#\n", {"%=unheard-of"}), "names no tile or entity");
        VERIFY_CONTAINS(read("#\n", {"wall"}), "write FROM=TILE");
    }

    void aFileWithoutAMapSaysSo()
    {
        QCOMPARE(read(""), "rooms.txt: the file is empty");
        VERIFY_CONTAINS(read("Only some words\n"), "rooms.txt: the file holds no map");
        VERIFY_CONTAINS(read({"PK\3\4\0\0", 6}), "rooms.txt: this is not a map");
        VERIFY_CONTAINS(read(std::string(limits::mapSide + 1, '#')),
                        "rooms.txt:1: the map is more than the limit of 4096 cells wide");
    }

    void aBenchmarkMapIsRecognisedByItsHeader()
    {
        const std::string header = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n";
        QCOMPARE(read(header + "@.T\r\nGW.\r\n"), "#.#\n.O.\n");
        VERIFY_CONTAINS(read(header + "@.T\r\n..\r\n"), "rooms.txt:6: row 2 has 2 cells");
    }

    void aPiecesKindIsJudgedFromItsShape()
    {
        const auto kindOf = [](const Picture& rows) {
            return pieceOf({.level = levelOf(rows)}, starter().content->tiles).kind;
        };
        QCOMPARE(kindOf({"###", "+.#", "###"}), PieceKind::Room);
        QCOMPARE(kindOf({"###", "..#", "###"}), PieceKind::Cavern);
        QCOMPARE(kindOf({"####", "#<>#", "####"}), PieceKind::Level);
        QCOMPARE(kindOf(Picture(defaultChunkSize.width, std::string(defaultChunkSize.width, '.'))),
                 PieceKind::Chunk);
    }
};

QTEST_GUILESS_MAIN(TextMapsTest)
#include "text_maps_test.moc"
