#include "model/disk/project_loading.h"
#include "model/game/replay/showroom.h"
#include "model/project/edits/content_uses.h"
#include "model/project/edits/field_changes.h"
#include "model/project/edits/kind_changes.h"
#include "model/project/edits/value_conversion.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr RecordPlace turret{ContentList::Kinds, 0};
constexpr RecordPlace alarmKind{ContentList::Kinds, 1};
constexpr int patrol = 0;
constexpr int turretPower = 2;
constexpr int mood = 3;
constexpr int alarmPower = 4;

StoredProject smallGame()
{
    FileSet files = loadStarterProject().files;
    std::erase_if(files, [](const auto& file) {
        return file.first != "mattock.json" && !file.first.starts_with("themes/");
    });
    files["content/a.json"] = R"({"format": "mattock-content", "version": 1,
        "tiles": [{"name": "lava", "glyph": "=", "walkable": true, "opaque": false, "color": "#ff4000",
                   "fields": {"power": 9}}],
        "kinds": [{"name": "turret", "width": 2, "facing": true, "resizable": true}, {"name": "alarm"}],
        "fields": [{"name": "patrol", "type": "points", "owners": ["turret"]},
                   {"name": "wakes", "type": "entity", "list": true, "owners": ["alarm"]},
                   {"name": "power", "type": "number", "default": 1, "owners": ["turret", "tile"]},
                   {"name": "mood", "type": "choice", "choices": ["calm", "grim"], "default": "calm",
                    "owners": ["piece", "region"]}],
        "scatter": [{"name": "guards", "entries": [{"kind": "turret"}, {"kind": "alarm", "min_depth": 3}]}]})";
    files["content/b.json"] = R"({"format": "mattock-content", "version": 1,
        "fields": [{"name": "power", "type": "integer", "owners": ["alarm"]}]})";
    files["pieces/hall.json"] = R"({"format": "mattock-piece", "version": 1, "name": "hall", "kind": "room",
        "rows": ["########", "+......#", "#......#", "#......#", "#......#", "########"],
        "fields": {"mood": "calm"},
        "entities": [
            {"kind": "turret", "id": "a", "x": 1, "y": 1, "facing": "e",
             "fields": {"patrol": [[1, 1], [4, 1]], "power": 2.5}},
            {"kind": "turret", "x": 6, "y": 1, "width": 1, "height": 2, "facing": "n", "fields": {"power": 4}},
            {"kind": "turret", "x": 1, "y": 3, "width": 4, "facing": "w"},
            {"kind": "alarm", "id": "b", "x": 1, "y": 4, "fields": {"wakes": ["a", "b"], "power": 7}},
            {"kind": "drone", "x": 3, "y": 4, "fields": {"patrol": [[3, 4]]}}]})";
    return loadProjectFiles(std::move(files));
}

/// Makes edits, and checks that each can be saved, loaded and undone.
struct Workshop {
    StoredProject stored = smallGame();
    Project project = stored.project;

    const Content& content() const { return *project.content; }
    const Map& map() const { return project.pieces.at(0)->map; }
    const Entity& entity(int index) const { return map().entities.at(index); }

    void make(const Patch& patch)
    {
        const Project before = project;
        applyPatch(project, patch);
        const StoredProject loaded = loadProjectFiles(withEditsToSave(stored, project).files);
        QVERIFY(*loaded.project.content == content());
        QVERIFY(loaded.project.pieces.at(0)->map == map());
        QVERIFY(loaded.project.theme({})->entities == project.theme({})->entities);
        Project undone = project;
        applyPatch(undone, inverseOf(patch));
        QVERIFY(patchBetween(before, undone).empty());
    }

    void set(RecordPlace place, const std::string& key, const FieldValue& value)
    {
        make(changeRecord(project, place, [&](const Record& record) { record.find(key)->set(value); }));
    }

    FieldRevision revised(int index, const std::string& key, const FieldValue& value) const
    {
        CustomField field = content().fields.at(index);
        describeField(field).find(key)->set(value);
        return reviseField(project, index, field);
    }
};

FieldValue names(const std::vector<std::string>& texts)
{
    return listOf(texts);
}

} // namespace

class DefinitionEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRenamedKindIsFollowedEverywhere()
    {
        Workshop shop;
        shop.make(borrowSprite(shop.project, "turret", "monster/rat"));
        shop.make(borrowSprite(shop.project, "turret/e", "monster/bat"));
        shop.project.settings.importRules["ascii"] = {"T=turret", "turret=wall"};
        const auto accepted =
            std::make_shared<const Level>(levelOf(*shop.project.pieces.at(0), shop.project));
        shop.project.put(Preset{.name = "p", .generator = "bsp", .pins = {{.accepted = accepted}}});

        shop.make(renameRecord(shop.project, turret, "gun"));
        QCOMPARE(shop.entity(0).kind->name, "gun");
        QVERIFY(shop.entity(0).kind->isCustom);
        QCOMPARE(listed(shop.content().fields.at(turretPower).owners), "gun and tile");
        QCOMPARE(shop.content().scatterTables.at(0).entries.at(0).kind, "gun");
        QCOMPARE(listed(shop.project.settings.importRules.at("ascii")), "T=gun and turret=wall");
        const auto& sprites = shop.project.theme({})->entities;
        QVERIFY(sprites.at("gun") == sprites.at("monster/rat")
                && sprites.at("gun/e") == sprites.at("monster/bat"));
        QVERIFY(!sprites.contains("turret") && !sprites.contains("turret/e"));

        shop.make(renameRecord(shop.project, {ContentList::Fields, patrol}, "beat"));
        QVERIFY(shop.project.presets.at(0).pins.at(0).accepted->map == shop.map());
    }

    void aKindAdoptsTheUnknownEntitiesOfItsName()
    {
        Workshop shop;
        shop.make(renameRecord(shop.project, turret, "drone"));
        const Entity& drone = shop.entity(4);
        QVERIFY(drone.kind->isCustom && drone.size == (Size{2, 1}) && drone.facing == Side::Down);
        QVERIFY(drone.fields.at("patrol") == FieldValue{listOf(std::vector<Point>{{3, 4}})});
    }

    void reservedNamesAreRefused()
    {
        const Workshop shop;
        const auto refusalOf = [&shop](const char* name) {
            return sentenceOf([&] { renameRecord(shop.project, turret, name); });
        };
        VERIFY_CONTAINS(refusalOf("lever"), "Mattock has a kind 'lever' of its own");
        VERIFY_CONTAINS(refusalOf("region"), "among the owners of fields");
        VERIFY_CONTAINS(refusalOf("player"), "a sprite of Mattock's own");
        VERIFY_CONTAINS(refusalOf("monster/rat"), "cannot have a '/'");
        VERIFY_CONTAINS(refusalOf("alarm"), "exists already");
    }

    void aNewKindLooksUnlikeTheLastAndACopyHasItsFields()
    {
        Workshop shop;
        shop.make(addRecord(shop.project, ContentList::Kinds, {}));
        const std::vector<CustomKind> kinds = shop.content().customKinds;
        QVERIFY(kinds.at(2).icon != kinds.at(1).icon && kinds.at(2).color != kinds.at(1).color);
        shop.make(addRecord(shop.project, ContentList::Kinds, 0));
        QCOMPARE(listed(namesOf(shop.content().fieldsOf("turret-2"))), "patrol and power");
    }

    void aTileTakesAnothersArtAndGivesItBack()
    {
        Workshop shop;
        const Theme before = *shop.project.theme({});
        shop.make(redrawTile(shop.project, "lava", "water"));
        QVERIFY(shop.project.theme({})->tiles.at("lava").back().cases
                == before.tiles.at("water").back().cases);
        shop.make(redrawTile(shop.project, "lava", {}));
        QVERIFY(*shop.project.theme({}) == before);
    }

    void entitiesFollowTheSizeAndFacingOfTheirKind()
    {
        Workshop shop;
        shop.set(turret, "width", 3);
        QVERIFY(shop.entity(0).size == (Size{3, 1}));
        QVERIFY(shop.entity(1).size == (Size{1, 3}));
        QVERIFY(shop.entity(2).size == (Size{4, 1}));
        QVERIFY(shop.entity(0).facing == Side::Right);
        shop.set(turret, "facing", false);
        QVERIFY(!shop.entity(0).facing);
        shop.set(alarmKind, "facing", true);
        QVERIFY(shop.entity(3).facing == Side::Down);
    }

    void aDeletedKindTakesItsEntitiesAndTheReferencesToThem()
    {
        Workshop shop;
        const KindRemoval removal = removeKind(shop.project, turret.index);
        QCOMPARE((std::array{removal.entities, removal.pieces, removal.references, removal.scatterLines}),
                 (std::array{3, 1, 1, 1}));
        QCOMPARE(listed(removal.fieldsDeleted), "patrol");
        shop.make(removal.patch);
        QCOMPARE(countOf(shop.map().entities), 2);
        QCOMPARE(textIn(shop.entity(0).fields, "wakes"), "b");
        QCOMPARE(countOf(shop.content().scatterTables.at(0).entries), 1);
    }

    void orHandsThemToAnother()
    {
        Workshop shop;
        const KindRemoval removal = removeKind(shop.project, turret.index, "alarm");
        QCOMPARE(listed(removal.fieldsHandedOn), "patrol");
        QCOMPARE(removal.valuesLost, 1);
        shop.make(removal.patch);
        QCOMPARE(shop.map().count(EntityKind::unknown("alarm")), 4);
        QCOMPARE(textIn(shop.entity(0).fields, "patrol"), "1,1 4,1");
        QVERIFY(shop.entity(1).fields == (FieldValues{{"power", 4}}));
        QVERIFY(shop.entity(2).size == (Size{1, 1}) && !shop.entity(2).facing);
        QCOMPARE(textIn(shop.entity(3).fields, "wakes"), "a, b");
        QCOMPARE(shop.content().scatterTables.at(0).entries.at(0).kind, "alarm");
    }

    void aFieldIsRenamedApartFromItsNamesakeAndEachKeepsItsFile()
    {
        Workshop shop;
        shop.make(renameRecord(shop.project, turret, "gun"));
        shop.set({ContentList::Fields, alarmPower}, "help", "Loudness");
        const FileSet files = withEdits(shop.stored, shop.project).files;
        QVERIFY(files.at("content/a.json").find(R"("power", "type": "number")") != std::string::npos);
        QVERIFY(files.at("content/b.json").find("Loudness") != std::string::npos);

        shop.make(renameRecord(shop.project, {ContentList::Fields, turretPower}, "heat"));
        QVERIFY(shop.entity(1).fields == (FieldValues{{"heat", 4.0}}));
        QVERIFY(shop.content().tiles.all().back().fields == (FieldValues{{"heat", 9.0}}));
        QCOMPARE(textIn(shop.entity(3).fields, "power"), "7");
    }

    void lossesAreCountedAndANarrowerRangeKeepsTheValues()
    {
        Workshop shop;
        QCOMPARE(shop.revised(turretPower, "type", "integer").valuesLost, 1);
        QCOMPARE(shop.revised(turretPower, "owners", names({"tile"})).valuesLost, 2);
        QVERIFY(shop.revised(turretPower, "type", "color").losesDefault);
        QCOMPARE(removeField(shop.project, turretPower).valuesLost, 3);
        shop.make(shop.revised(turretPower, "max", 3.0).patch);
        QCOMPARE(textIn(shop.entity(1).fields, "power"), "4");
        shop.make(shop.revised(turretPower, "type", "choice").patch);
        QCOMPARE(listed(shop.content().fields.at(turretPower).choices), "1, 9, 2.5 and 4");
        shop.make(removeField(shop.project, turretPower).patch);
        QVERIFY(shop.entity(1).fields.empty() && shop.content().tiles.all().back().fields.empty());
    }

    void aChoiceThatIsTypedOverIsRenamed()
    {
        Workshop shop;
        shop.make(shop.revised(mood, "choices", names({"still", "grim"})).patch);
        QCOMPARE(textIn(shop.map().fields, "mood"), "still");
        QCOMPARE(fieldText(shop.content().fields.at(mood).defaultValue), "still");
    }

    void faultsOfAFieldAreRefused()
    {
        Workshop shop;
        shop.make(shop.revised(turretPower, "max", 5.0).patch);
        const auto refusalOf = [&shop](const char* key, const FieldValue& value) {
            return sentenceOf([&] { shop.revised(turretPower, key, value); });
        };
        VERIFY_CONTAINS(refusalOf("min", 6.0), "the min, 6, would be above the max, 5");
        VERIFY_CONTAINS(refusalOf("default", 8.0), "must be a number of at most 5");
        VERIFY_CONTAINS(refusalOf("owners", names({"entity"})), "there is a field 'power' for alarm");
        VERIFY_CONTAINS(refusalOf("name", "patrol"), "there is a field 'patrol' for turret");
        VERIFY_CONTAINS(refusalOf("owners", names({})), "at least one owner");
        VERIFY_CONTAINS(refusalOf("type", "point"), "cannot hold cells");
    }

    void valuesAreConvertedAsFarAsTheyCanBe()
    {
        const auto converted = [](const char* text, const Field& from, const Field& to) {
            const ConvertedValue result = convertValue(parseValue(text, from), from, to);
            const bool isSound = !result.value || to.type == FieldType::Integer || suits(*result.value, to);
            return (isSound ? fieldText(result.value.value_or("nothing")) : "unsuited")
                   + (result.isLossy ? "!" : "");
        };
        const Field texts{.isList = true};
        const Field cells{.type = FieldType::Point, .isList = true};
        QCOMPARE(converted("a", {}, texts), "a");
        QCOMPARE(converted("a", texts, {}), "a");
        QCOMPARE(converted("a, b", texts, {}), "a!");
        QCOMPARE(converted("1, x, 3", texts, {.type = FieldType::Integer, .isList = true}), "1, 3!");
        QCOMPARE(converted("2.5", {.type = FieldType::Number}, {.type = FieldType::Integer}), "nothing!");
        QCOMPARE(converted("1", {.type = FieldType::Integer}, {.type = FieldType::Flag}), "true");
        QCOMPARE(converted("1", {.type = FieldType::Integer}, {.type = FieldType::Entity}), "nothing!");
        QCOMPARE(converted("1,2", {.type = FieldType::Point}, {.type = FieldType::Points}), "1,2");
        QCOMPARE(converted("1,2 3,4", {.type = FieldType::Points}, {.type = FieldType::Point}), "1,2!");
        QCOMPARE(converted("1,2 3,4", cells, {.type = FieldType::Points, .isList = true}), "1,2 3,4");
        QCOMPARE(converted("1,2 3,4", {.type = FieldType::Points}, {}), "1,2 3,4");
        QCOMPARE(converted("1,2 3,4", {}, {.type = FieldType::Points}), "1,2 3,4");
    }

    void usesAreFoundForKindsAndFields()
    {
        const Workshop shop;
        QCOMPARE(listed(namesOf(usesOf(shop.project, ContentList::Kinds, "turret"))),
                 "guards, patrol, power and hall");
        QCOMPARE(listed(namesOf(usesOfField(shop.project, turretPower))), "turret, lava and hall");
        QVERIFY(usesOfField(shop.project, alarmPower).back().cell == (Point{1, 4}));
    }

    void theShowroomGivesAKindItsGround()
    {
        Workshop shop;
        shop.set(turret, "height", 9);
        for (const auto& [footing, ground] :
             {std::pair{"floor", TileId::Floor}, {"wall", TileId::Wall}, {"door", TileId::Door}}) {
            shop.set(turret, "stands_on", footing);
            const Map map = showroomOf(shop.project, turret, 1).map;
            QCOMPARE(map.count(EntityKind::unknown("turret")), 4);
            for (const Entity& entity : map.entities) {
                for (const Point cell : entity.footprint()) {
                    QCOMPARE(map.tiles[cell], entity.kind->isCustom ? ground : TileId::Floor);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(DefinitionEditsTest)
#include "definition_edits_test.moc"
