#include "model/exchange/import/map_import.h"
#include "model/exchange/writing/writers.h"
#include "model/sheets/theme_sheet.h"
#include "tests/support/ascii.h"
#include "tests/support/reading.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace mattock;
using namespace mattock::test;

namespace {

/// 6×3 cells of floor, of 10 pixels each.
std::string tmxWith(const std::string& objects)
{
    return "<map width='6' height='3' tilewidth='10' tileheight='10'><layer name='Floor'><data "
           "encoding='csv'>"
           "1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1</data></layer><objectgroup>"
           + objects + "</objectgroup></map>";
}

/// The same in JSON, written with single quotes.
std::string tmjWith(const QString& objects)
{
    return QString("{'width': 6, 'height': 3, 'tilewidth': 10, 'tileheight': 10, 'layers': [{'type': "
                   "'tilelayer', "
                   "'name': 'Floor', "
                   "'data': [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]}, {'type': 'objectgroup', 'objects': ["
                   + objects + "]}]}")
        .replace('\'', '"')
        .toStdString();
}

std::string object(const std::string& attributes, const std::string& properties)
{
    return "<object " + attributes + "><properties>" + properties + "</properties></object>";
}

std::string writtenAs(WrittenMap (*write)(const MapExport&), const Level& level)
{
    return write({level, starter().themeSet({}), "level"}).bytes;
}

} // namespace

/// Objects, properties and layers of Tiled and LDtk.
class EditorObjectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShapeCoversTheCellsThatItDoesInTiled()
    {
        QCOMPARE(read(tmxWith("<object type='wall' x='10' y='12' width='40' height='3'/>")).cells,
                 "......\n.####.\n......\n");
        QCOMPARE(read(tmxWith("<object type='wall' x='5' y='5'><polyline points='0,0 20,0 20,20'/></object>"))
                     .cells,
                 "###...\n..#...\n..#...\n");
        QCOMPARE(
            read(tmxWith("<object type='wall' x='20' y='0' width='30' height='10' rotation='90'/>")).cells,
            ".#....\n.#....\n.#....\n");
        QCOMPARE(read(tmjWith("{'type': 'water', 'x': 0, 'y': 0, 'polygon': [{'x': 0, 'y': 0}, {'x': 60, "
                              "'y': 0}, {'x': 0, 'y': 30}]}"))
                     .cells,
                 "~~~~~.\n~~~...\n~.....\n");
        QCOMPARE(
            read(tmjWith("{'type': 'water', 'x': 0, 'y': 0, 'width': 60, 'height': 30, 'ellipse': true}"))
                .cells,
            ".~~~~.\n~~~~~~\n.~~~~.\n");
    }

    void noPropertyIsLostOrCostsItsObject()
    {
        const Reading reading = read(tmxWith(
            object("type='goblin' name='Snag' x='0' y='0'",
                   "<property name='Type' value='elite'/><property name='Health' value='lots'/><property "
                   "name='Strength' type='int' value='4'/>")
            + object("type='torch' x='10' y='0'", "<property name='radius' type='int' value='9000'/>")
            + object("type='chest' x='20' y='0'",
                     "<property name='table' value='oak'/><property name='health' type='int' value='3'/>")));
        QCOMPARE(reading.entities(), "monster/goblin 0,0; light/torch 1,0; chest 2,0");
        QCOMPARE(read(tmxWith(object("type='enemy' x='0' y='0'", "<property name='type' value='melee'/>")))
                     .entityLines(),
                 "{kind: monster, x: 0, y: 0, fields: {type: melee}}\n");
        VERIFY_CONTAINS(reading.entityLines(),
                        "strength: 4, fields: {Health: lots, Type: elite, name: Snag}");
        VERIFY_CONTAINS(reading.entityLines(), "fields: {radius: 9000");
        VERIFY_CONTAINS(reading.entityLines(), "fields: {health: 3");
        VERIFY_CONTAINS(
            reading.warnings,
            "kept the property 'table' as a custom field, since the content has no loot table 'oak'");
    }

    void classesAndListsAreReadFromJsonToo()
    {
        const Reading reading =
            read(tmjWith("{'type': 'chest', 'x': 0, 'y': 0, 'properties': [{'name': 'prize', 'type': "
                         "'class', 'value': {'rare': true, 'gem': {'cut': 'round'}}},"
                         "{'name': 'cries', 'type': 'list', 'value': [{'type': 'string', 'value': 'ho'}, "
                         "{'type': 'int', 'value': 2}]}]}"));
        QCOMPARE(reading.map().entities.at(0).fields, (FieldValues{{"prize.rare", true},
                                                                   {"prize.gem.cut", std::string{"round"}},
                                                                   {"cries", std::string{"[\"ho\", 2]"}}}));
    }

    void referencesAndNamesBecomeLinkNumbers()
    {
        const auto named = [](const char* name) {
            return std::string{"<property name='key' value='"} + name + "'/>";
        };
        const Reading reading = read(tmxWith(
            object("type='key' x='0' y='0'", named("red")) + object("type='key' x='10' y='0'", named("blue"))
            + object("type='lock' x='20' y='0'", named("blue"))
            + object("type='lock' x='30' y='0'", named("red"))
            + object("id='7' type='gate' x='40' y='0'",
                     "<property name='by' type='list'><item type='object' value='8'/></property>")
            + object("id='8' type='plate' x='50' y='0'", "") + object("type='lever' x='0' y='10'", "")));
        std::vector<int> keys;
        std::ranges::transform(reading.map().entities, std::back_inserter(keys),
                               [](const Entity& entity) { return entity[fields::key]; });
        QCOMPARE(keys, (std::vector{2, 3, 3, 2, 4, 4, 1}));
        QCOMPARE(reading.cells, "..+++.\n......\n......\n");
    }

    void aLayerMovedPastTheEdgeIsKept()
    {
        const std::string moved =
            "<group offsetx='-10'><layer name='Walls' offsety='10'><data encoding='csv'>"
            "1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0</data></layer></group></map>";
        const Reading reading = read(replaced(tmxWith("<object type='rat' x='0' y='0'/>"), "</map>", moved));
        QCOMPARE(reading.cells, " ......\n#......\n ......\n  #    \n");
        QCOMPARE(reading.entities(), "monster/rat 1,0");
    }

    void aLayerAddedToOurMapIsRead()
    {
        const std::string added =
            "<layer name='Water' width='4' height='1'><data encoding='csv'>0,9999,0,0</data></layer></map>";
        QCOMPARE(read(replaced(writtenAs(writeTmx, levelOf({"#..#"})), "</map>", added)).cells, "#~.#\n");
    }

    void anUnknownKindComesBackWhateverItsName()
    {
        Level level = levelOf({"#.......#"});
        for (int x = 1;
             const char* name : {"npc", "wall", "room", "region", "Start", "goblin", "große Tür"}) {
            level.map.entities.push_back({.kind = EntityKind::unknown(name),
                                          .at = {x++, 0},
                                          .type = "old",
                                          .odds = {.percent = 40},
                                          .fields = {{"mood", true}}});
        }
        for (const auto write : {writeTmx, writeTmj, writeLdtk}) {
            QCOMPARE(read(writtenAs(write, level)).map(), level.map);
        }
    }

    void fieldsAddedOrRenamedInLdtkKeepTheirNames()
    {
        Level level = levelOf({"#gr#"});
        level.map.entities.front().fields = {
            {"Type", std::string{"a"}}, {"two words", false}, {"mattock_sprite", 2.5}, {"mood", true}};
        const std::string ours = writtenAs(writeLdtk, level);
        QCOMPARE(read(ours).map().entities, level.map.entities);
        const QString renamed =
            QString::fromStdString(ours).replace(R"(identifier": "mood")", R"(identifier": "temper")");
        QVERIFY(read(renamed.toStdString()).map().entities.at(0).fields.contains("temper"));
    }

    void eachLdtkEntityKeepsItsOwnPicture()
    {
        const QJsonDocument project =
            QJsonDocument::fromJson(QByteArray::fromStdString(writtenAs(writeLdtk, levelOf({"#gr#"}))));
        const QJsonArray entities = project["levels"][0]["layerInstances"][0]["entityInstances"].toArray();
        QVERIFY(entities[0]["__tile"] != entities[1]["__tile"]);
        for (const QJsonValue entity : entities) {
            QCOMPARE(entity["fieldInstances"].toArray().last()["__tile"], entity["__tile"]);
        }
        QCOMPARE(project["defs"]["entities"][0]["fieldDefs"].toArray().last()["editorDisplayMode"],
                 "EntityTile");
    }

    void aTilesetsTransparentColourIsClearInItsTheme()
    {
        const ScratchFolder folder;
        const QString cases = MATTOCK_SOURCE_DIR "/tests/model/exchange/cases/tiled/cavern-walls";
        QImage sheet = QImage{cases + ".png"}.convertToFormat(QImage::Format_RGB32);
        for (const Point pixel : Rect{0, 0, sheet.width() / 16, sheet.height() / 16}) {
            sheet.setPixel(pixel.x * 16, pixel.y * 16, qRgb(255, 0, 254));
        }
        QVERIFY(sheet.save(folder.path("cavern-walls.png")));
        const auto keyedPixels = [&](const std::string& tileset) {
            const Import found = importFiles({folder.write("set.json", tileset)}, starter(), {});
            const QImage made = CutSheet{found.themes.at(0)->sheets.at(1)}.picture();
            return std::ranges::count_if(Rect{0, 0, made.width(), made.height()}, [&made](Point pixel) {
                return made.pixel(pixel.x, pixel.y) == qRgb(255, 0, 254);
            });
        };
        const std::string plain = readFile(cases + ".json");
        QVERIFY(keyedPixels(plain) > 0);
        QCOMPARE(keyedPixels(replaced(plain, "{", "{\"transparentcolor\": \"#ff00fe\",")), 0);
    }
};

QTEST_GUILESS_MAIN(EditorObjectsTest)
#include "editor_objects_test.moc"
