#include "model/exchange/import/map_import.h"
#include "model/files/maps/entity_json.h"
#include "model/files/project/content_files.h"
#include "model/map/checks/field_check.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// 4×3 cells of floor, of 10 pixels each.
std::string tmxWith(const std::string& objects)
{
    return "<map width='4' height='3' tilewidth='10' tileheight='10'><layer name='Floor'><data "
           "encoding='csv'>"
           "1,1,1,1,1,1,1,1,1,1,1,1</data></layer><objectgroup>"
           + objects + "</objectgroup></map>";
}

std::string objectWith(const std::string& attributes, const std::string& property)
{
    return "<object " + attributes + "><properties><property " + property + "/></properties></object>";
}

/// What an import has made of some files.
struct Outcome {
    Import found;
    Content content;
    /// A line each, and without quotes.
    QString entities;
    QString added;
    QString warnings;
};

Outcome outcomeOf(const QStringList& paths, const Content& content = {})
{
    Project project = starter();
    project.content = std::make_shared<const Content>(content);
    ReadingNotes notes;
    Outcome outcome{importFiles(paths, project, {.reading = {.notes = &notes}})};
    outcome.content = outcome.found.additions.addedTo(content);
    for (const PiecePtr& piece : outcome.found.pieces) {
        for (const Entity& entity : piece->map.entities) {
            outcome.entities += QString::fromStdString(writeEntity(entity).text()).remove('"') + '\n';
        }
        std::ranges::move(checkFields(piece->map, outcome.content), std::back_inserter(notes.warnings));
    }
    for (const std::string& line : outcome.found.additions.lines()) {
        outcome.added += QString::fromStdString(line + '\n');
    }
    for (const Problem& warning : notes.warnings) {
        outcome.warnings += QString::fromStdString(warning.message + '\n');
    }
    return outcome;
}

} // namespace

/// The kinds, fields and tiles that Tiled's and LDtk's own files bring.
class ForeignDefinitionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anLdtkProjectNeedsNoRules()
    {
        const ScratchFolder folder;
        const Outcome outcome = outcomeOf({folder.write(
            "game.ldtk", readFile(MATTOCK_SOURCE_DIR "/tests/model/exchange/cases/ldtk/own-game.ldtk"))});
        QCOMPARE(outcome.entities, "{kind: Door, x: 0, y: 1, id: door}\n"
                                   "{kind: Gun, x: 1, y: 1, width: 2, height: 1, fields: {ammo: [Bolt], "
                                   "life: 3, opens: door, path: [[1, 2], [3, 2]]}}\n"
                                   "{kind: start, x: 1, y: 2}\n");
        QCOMPARE(outcome.added,
                 "cells-1: new tile, not walkable\nacid: new tile, walkable\nGun: new kind, 2×1\n"
                 "Door: new kind, 1×1\nChest: new kind, 1×1, resizable\nlife: new field of Gun, integer\n"
                 "ammo: new field of Gun, list of choice\npath: new field of Gun, points\n"
                 "opens: new field of Gun, entity\nmusic: new field of piece, text\n");
        QCOMPARE(writeTextMap(outcome.found.pieces.at(0)->map, outcome.content.tiles),
                 "ccccc\n+...c\nc<a.c\nccccc\n");
        const QString content = QString::fromStdString(writeContent(outcome.content).file()).remove('"');
        VERIFY_CONTAINS(content,
                        "color: #112233, help: Bang, width: 2, stands_on: anywhere, max_per_piece: 2");
        VERIFY_CONTAINS(content, "min: 1, max: 9, default: 3, owners: [Gun], help: Hits");

        const Outcome again = outcomeOf({folder.path("game.ldtk")}, outcome.content);
        QCOMPARE(again.added, "");
        QVERIFY(again.found.pieces.at(0)->map == outcome.found.pieces.at(0)->map);
        // With the built-in game, a chest is its chest.
        QVERIFY(!outcomeOf({folder.path("game.ldtk")}, *starter().content).added.contains("Chest"));
    }

    void aTiledProjectGivesItsClassesAndItsMaps()
    {
        const ScratchFolder folder;
        const QString project =
            folder.write("game.tiled-project",
                         readFile(MATTOCK_SOURCE_DIR "/tests/model/exchange/cases/own/tiled-types.json"));
        const std::string map = tmxWith(
            "<object id='1' name='Bob' class='Guard' x='10' y='0' width='10' height='20'><properties>"
            "<property name='mood' type='int' propertytype='Mood' value='1'/><property name='beat' "
            "type='object' value='2'/>"
            "</properties></object><object id='2' x='5' y='5'><polyline points='0,0 30,20'/></object>");
        for (const QString& path : {folder.write("maps/deep/a.tmx", map), project}) {
            const Outcome outcome = outcomeOf({path});
            QCOMPARE(outcome.entities, "{kind: Guard, x: 1, y: 0, width: 1, height: 2, fields: {beat: [[0, "
                                       "0], [3, 2]], mood: cross, "
                                       "senses: [sight], stats.pace: 2}, id: Bob}\n");
            QCOMPARE(outcome.added,
                     "Guard: new kind, 1×2\nSpare: new kind, 1×1\nmood: new field of Guard, choice\n"
                     "senses: new field of Guard, list of choice\nstats.pace: new field of Guard, number\n"
                     "beat: new field of Guard, points\n");
            QCOMPARE(outcome.warnings, "");
        }
        QVERIFY(!outcomeOf({folder.write("elsewhere/b.tmx", map)}).added.contains("Spare"));
    }

    void objectTypesGiveDefaultsAndADamagedFileIsAWarning()
    {
        const ScratchFolder folder;
        folder.write(
            "objecttypes.xml",
            "<objecttypes><objecttype name='bat' color='#010203'><property name='wings' type='int' "
            "default='2'/><property name='tame' type='bool' default='true'/></objecttype></objecttypes>");
        folder.write("cut.tiled-project", "{");
        const Outcome outcome =
            outcomeOf({folder.write("a.tmx", tmxWith("<object type='bat' x='5' y='5'/>"))});
        QCOMPARE(outcome.entities, "{kind: bat, x: 0, y: 0, fields: {tame: true, wings: 2}}\n");
        QCOMPARE(outcome.content.customKinds.at(0).color.text(), "#010203");
        VERIFY_CONTAINS(outcome.warnings, "Tiled's types were not all read");
    }

    void inferredDefinitionsSuitEveryFile()
    {
        const ScratchFolder folder;
        const Outcome outcome = outcomeOf(
            {folder.write("a.tmx", tmxWith(objectWith("type='fan' x='0' y='0' width='10' height='10'",
                                                      "name='spin' type='int' value='1'")
                                           + objectWith("type='sign' name='a' x='10' y='0'",
                                                        "name='spin' value='never'")
                                           + objectWith("type='sign' name='a' x='20' y='0'",
                                                        "name='spin' type='bool' value='true'"))),
             folder.write("b.tmx", tmxWith(objectWith("type='fan' x='0' y='0' width='20' height='10'",
                                                      "name='spin' type='float' value='0.5'")))});
        QCOMPARE(outcome.added,
                 "fan: new kind, 1×1, resizable\nsign: new kind, 1×1\nspin: new field of fan, number\n"
                 "name: new field of sign, text\nspin: new field of sign, text\n");
        QCOMPARE(outcome.warnings,
                 "the values of the sign field 'spin' are of several types, so all became text\n");
    }

    void theProjectsOwnDefinitionsAreUsedAndNeverChanged()
    {
        Content content;
        content.customKinds.emplace_back("gun-post").size = {2, 1};
        content.fields = {CustomField{"range", FieldType::Integer, {"gun-post"}},
                          CustomField{"rate", FieldType::Number, {"gun-post"}}};
        content.refreshKinds();
        const ScratchFolder folder;
        const QString map =
            folder.write("a.tmx", tmxWith(objectWith("type='GunPost' x='0' y='0'", "name='range' value='far'")
                                          + objectWith("type='GunPost' x='0' y='10' width='30' height='10'",
                                                       "name='rate' type='int' value='2'")));
        const Outcome outcome = outcomeOf({map}, content);
        QCOMPARE(outcome.entities,
                 "{kind: gun-post, x: 0, y: 0, width: 2, height: 1, fields: {range-2: far}}\n"
                 "{kind: gun-post, x: 0, y: 1, width: 2, height: 1, fields: {rate: 2}}\n");
        QCOMPARE(outcome.added, "range-2: new field of gun-post, text\n");
        VERIFY_CONTAINS(outcome.warnings, "is drawn 3×1, but has the 2×1 of its kind");
        VERIFY_CONTAINS(outcome.warnings,
                        "field 'range' cannot hold the file's values, so they are in 'range-2'");
        QCOMPARE(outcomeOf({map}, outcome.content).added, "");
    }
};

QTEST_GUILESS_MAIN(ForeignDefinitionsTest)
#include "foreign_definitions_test.moc"
