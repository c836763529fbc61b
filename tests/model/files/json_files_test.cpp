#include "model/files/maps/entity_json.h"
#include "model/files/maps/level_file.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/preset_file.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

#include <QJsonDocument>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr const char* levelText = R"({
  "format": "mattock-level", "version": 1,
  "generator": {"id": "snap", "version": 1, "seed": "42", "parameters": {"path_rooms": 8}},
  "depth": 1, "width": 9, "height": 3,
  "legend": {
    "#": {"tile": "wall", "walkable": false, "opaque": true},
    ".": {"tile": "floor", "walkable": true, "opaque": false},
    "+": {"tile": "door", "walkable": true, "opaque": true}
  },
  "rows": ["#########", "#...+...#", "#########"],
  "start": [1, 1], "exit": [7, 1],
  "rooms": [{"x": 0, "y": 0, "width": 5, "height": 3, "role": "path", "piece": "gate", "orientation": 5}],
  "entities": [{"kind": "monster", "type": "goblin", "x": 6, "y": 1, "health": 6, "strength": 2}]
})";

Level levelFrom(const std::string& text)
{
    return readLevel(JsonNode::parse(text, "level.json"), *starter().content);
}

Piece pieceFrom(const std::string& text)
{
    return readPiece(JsonNode::parse(text, "piece.json"), *starter().content);
}

std::string fileOf(const Piece& piece)
{
    return writePiece(piece, starter().content->tiles);
}

Piece busyPiece()
{
    Piece piece = *pieceOf("Höhle \"7\"\\\t", PieceKind::Cavern, {"#<*g!", "~kL$>"}, {"wet", "two words"});
    piece.weight = 0;
    piece.depths = {2, 5};
    piece.orientations = 0b00100001;
    piece.map.floors[{1, 0}] = FloorStyle::Threshold;
    piece.map.entities.push_back(
        {.at = {0, 0},
         .type = "sign",
         .values = TypedValues{fields::mounted, true}.set(fields::text, "Two\nlines")});
    piece.map.entities.push_back(
        {.kind = kinds::monster,
         .at = {1, 0},
         .values = TypedValues{fields::encounters, "undead"}.set(fields::giant, true)});
    piece.map.sortEntities();
    return piece;
}

} // namespace

class JsonFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPieceSurvivesTheRoundTripWithOneRowALine()
    {
        const std::string text = fileOf(busyPiece());
        QVERIFY(pieceFrom(text) == busyPiece());
        VERIFY_CONTAINS(QString::fromStdString(text), "\n    \"#....\",\n    \"~.+..\"\n");
        QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject());
        for (const PiecePtr& piece : starter().pieces) {
            QVERIFY2(pieceFrom(fileOf(*piece)) == *piece, piece->name.c_str());
        }
    }

    void aPresetSurvivesTheRoundTrip()
    {
        const Preset preset{.name = "deep",
                            .generator = "snap",
                            .generatorVersion = 3,
                            .parameters = {{"locks", 2}, {"variety", true}, {"tags", std::string{"a, b"}}},
                            .theme = "cave",
                            .ambient = {1, 2, 3},
                            .unknown = R"("note": [1,{"a":null}])"};
        QVERIFY(readPreset(JsonNode::parse(writePreset(preset), "preset.json")) == preset);
    }

    void unknownFieldsOfAPieceAndItsEntitiesSurviveAnEdit()
    {
        const std::string text =
            replaced(fileOf(busyPiece()), R"("weight")", R"("author": {"id": 7}, "weight")");
        Piece piece = pieceFrom(replaced(text, R"("kind": "key")", R"("kind": "key", "shape": "star")"));
        piece.weight = 3;
        VERIFY_CONTAINS(QString::fromStdString(fileOf(piece)), R"("author": {"id":7})");
        VERIFY_CONTAINS(QString::fromStdString(fileOf(piece)), R"("key": 1, "shape": "star"})");
    }

    void aLevelSurvivesTheRoundTrip()
    {
        Level level = levelFrom(levelText);
        QCOMPARE(drawn(level.map), "#########\n#...+...#\n#########\n");
        QCOMPARE(level.exit(), Point(7, 1));
        QCOMPARE(level.rooms.at(0).orientation.code, 5);
        level.map = busyPiece().map;
        level.rooms.at(0).bounds = {1, 0, 3, 2};
        level.depth = 4;
        level.ambient = {9, 8, 7};
        const Level again = levelFrom(writeLevel(level).file());
        QVERIFY(again.map == level.map && again.rooms == level.rooms && again.origin == level.origin);
        QVERIFY(again.depth == level.depth && again.ambient == level.ambient);
    }

    void theLargestSeedKeepsEveryDigitEvenAsANumber()
    {
        const Level level = levelFrom(replaced(levelText, R"("42")", "18446744073709551615"));
        VERIFY_CONTAINS(QString::fromStdString(writeLevel(level).file()),
                        R"("seed": "18446744073709551615")");
    }

    void aLevelsOwnLegendSaysWhatItsTilesDo()
    {
        const Level level = levelFrom(replaced(levelText, R"("door", "walkable": true, "opaque": true)",
                                               R"("window", "walkable": false, "opaque": false)"));
        QVERIFY(!level.walkable()[Point(4, 1)] && !level.opaque()[Point(4, 1)]);
    }

    void anEntityIsWrittenAsItWasRead_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* text) {
            QTest::newRow(name) << QString{text}.replace('`', '"');
        };
        row("unknown kind", "{`kind`: `turret`, `type`: `twin`, `x`: 1, `y`: 2, `chance`: 50, `fields`: "
                            "{`ammo`: 3}, `id`: `north`, `count`: 0, `level`: `high`}");
        row("unknown kind whose keys are not ours",
            "{`kind`: `portal`, `x`: 1, `y`: 2, `chance`: `rare`, `type`: 7}");
        row("keys of other kinds",
            "{`kind`: `lock`, `x`: 1, `y`: 2, `key`: 0, `text`: `Keep out`, `level`: 3, `radius`: 4}");
        row("every number of a monster",
            "{`kind`: `monster`, `type`: `rat`, `x`: 1, `y`: 2, `health`: 5, `strength`: 0, `points`: 9, "
            "`variant`: {`name`: `bog rat`, `tint`: `#000000`}, `giant`: false}");
        row("a table", "{`kind`: `monster`, `table`: `undead`, `x`: 1, `y`: 2, `strength`: 0}");
    }

    void anEntityIsWrittenAsItWasRead()
    {
        QFETCH(const QString, text);
        const auto read = [&text] {
            return readEntity(JsonNode::parse(text.toStdString(), "a.json"), {0, 0, 4, 4}, Content{});
        };
        QCOMPARE(QString::fromStdString(writeEntity(read()).text()), text);
        QVERIFY(read() == read());
    }

    void aLevelKeepsAnEntityOfAnUnknownKind()
    {
        const Level level = levelFrom(replaced(levelText, "monster", "portal"));
        QCOMPARE(level.map.find(EntityKind::unknown("portal")), (Point{6, 1}));
        QVERIFY(levelFrom(writeLevel(level).file()).map == level.map);
    }

    void badJsonGetsASentenceWithFileAndPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sentence");
        const auto whole = [](const char* name, const std::string& text, const char* sentence) {
            QTest::newRow(name) << QString::fromStdString(text) << sentence;
        };
        const auto slip = [&](const char* name, const char* from, const char* to, const char* sentence) {
            whole(name, replaced(levelText, from, to), sentence);
        };
        whole("empty", " \n", "level.json: the file is empty");
        whole("cut short", "{\n\"rows\": [", "level.json:2:10: the file ends in the middle");
        whole("deep", std::string(200'000, '['), "level.json:1:65: the JSON nests deeper than 64");
        whole("a list", "[]", "level.json: the file must be an object, not a list");
        whole("fence", "```json\n{}\n```", "level.json:1:1: this is a Markdown fence");
        whole("comment", "{\n  // why\n}", "level.json:2:3: JSON allows no comments");
        whole("last comma", "{\"a\": 1,\n}", "level.json:2:1: JSON allows no comma before");
        slip("no comma", "9,", "9", "level.json:4:33: this is not valid JSON");
        slip("conflict", "  \"depth", "<<<<<<< HEAD\n\"depth",
             "level.json:4:1: the file holds an unresolved merge");
        slip("huge", "9,", "1e999,", "level.json:4:24: this number is too large");
        slip("other format", "-level", "-theme", R"(level.json: format must be "mattock-level", not)");
        slip("newer", "\"version\": 1", "\"version\": 2", "level.json: this is format version 2");
        slip("missing", "\"rows\"", "\"lines\"", R"(level.json: the file has no "rows")");
        slip("text for a number", "9,", "\"9\",",
             R"(level.json: width must be a whole number from 1 to 4096, not "9")");
        slip("fraction", "\"x\": 6", "\"x\": 6.5",
             "level.json: entities[0].x must be a whole number from 0 to 8");
        slip("off the map", "[7, 1]", "[7, 3]",
             "level.json: exit[1] must be a whole number from 0 to 2, not 3");
        slip("wrong width", "9,", "8,", "level.json: width must be 9, as the rows are");
        slip("short row", "#...+...#", "#..", "level.json: rows[1] is 3 cells long, but the first row is 9");
        slip("stray glyph", "#...+", "#.é.+", "level.json: rows[1] has the unknown glyph 'é' at cell 2,1");
        slip("emoji", "#...+", "#🗝.+", "level.json: rows[1] has the unknown glyph '🗝' at cell 1,1");
        slip("long glyph", "\"+\":", "\"++\":", "level.json: legend has the glyph '++'");
        slip("one name for two tiles", "\"door\"", "\"wall\"",
             "level.json: legend makes '#' and '+' both wall");
        slip("unknown choice", "\"path\"", "\"hub\"",
             "level.json: rooms[0].role must be room, path, side or filler");
        slip("colour", "\"depth\"", R"("ambient": "red", "depth")", "level.json: ambient must be a colour");
    }

    void badJsonGetsASentenceWithFileAndPlace()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, sentence);
        VERIFY_CONTAINS(sentenceOf([&] { levelFrom(text.toStdString()); }), sentence);
    }

    void aPieceMustUseKnownTilesAndAllowAnOrientation()
    {
        const auto sentence = [](const char* from, const char* to) {
            return sentenceOf([&] { pieceFrom(replaced(fileOf(busyPiece()), from, to)); });
        };
        VERIFY_CONTAINS(sentence("\"water\"", "\"unheard-of\""), "piece.json: legend.~ must be a tile");
        VERIFY_CONTAINS(sentence("[0, 5]", "[]"), "piece.json: orientations must allow at least one");
    }
};

QTEST_GUILESS_MAIN(JsonFilesTest)
#include "json_files_test.moc"
