#include "model/disk/output_guard.h"
#include "model/game/content/game_kinds.h"
#include "model/godot/godot_writer.h"
#include "model/godot/shadow_lines.h"
#include "model/shapes/level_shapes.h"
#include "tests/support/ascii.h"
#include "tests/support/godot_scene.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/sheets.h"
#include "tests/support/wording.h"
#include "widgets/render/export/map_writers.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int side = usualSpriteSize;
constexpr const char* oddText = "say \"hi\"\\\n[node] é: 50%/@.";

/// With double quotes for single ones, since moc cannot read raw strings that hold those.
QString spelt(QString text)
{
    return text.replace('\'', '"');
}

MapExport jobFor(const Level& level)
{
    return {
        .level = level, .themes = starter().themeSet({}), .name = "map", .content = starter().content.get()};
}

WrittenMap writtenAs(const QString& format, const Level& level)
{
    return exportMap(*findNamed(mapWriters(), format.toStdString()), jobFor(level));
}

/// In the version that the test is run for.
WrittenMap writtenScene(const Level& level)
{
    QFETCH_GLOBAL(const QString, format);
    return writtenAs(format, level);
}

QImage mattocksPictureOf(const Level& level)
{
    return QImage::fromData(QByteArrayView{writtenAs("png", level).bytes});
}

/// Blending rounds in more than one way.
bool looksLike(const QImage& one, const QImage& other)
{
    const auto isAlike = [&](Point pixel) {
        const QRgb a = one.pixel(pixel.x, pixel.y);
        const QRgb b = other.pixel(pixel.x, pixel.y);
        return std::max({qAbs(qRed(a) - qRed(b)), qAbs(qGreen(a) - qGreen(b)), qAbs(qBlue(a) - qBlue(b))})
               <= 3;
    };
    const Rect pixels{0, 0, one.width(), one.height()};
    return one.size() == other.size() && std::ranges::all_of(pixels, isAlike);
}

/// For each cell, how many of the shapes under `path` cover it.
QString coveredBy(const GodotScene& scene, const QString& path, Size size)
{
    std::vector<std::string> rows(size.height, std::string(size.width, '0'));
    for (const GodotSection& node : scene.nodes(path, "CollisionShape2D")) {
        const GodotSection& shape = scene.resource(node["shape"]);
        const QPointF half = shape.vector("extents", shape.vector("size") / 2);
        const QPointF first = (scene.placeOf(node) - half) / side;
        for (const Point cell : Rect{qRound(first.x()), qRound(first.y()), qRound(2 * half.x() / side),
                                     qRound(2 * half.y() / side)}) {
            ++rows.at(cell.y).at(cell.x);
        }
    }
    return drawn(rows);
}

/// The length of the edges that cast shadows now, in cells.
int shadowLengthIn(const GodotScene& scene)
{
    double length = 0;
    for (const GodotSection& node : scene.nodes({}, "LightOccluder2D")) {
        const GodotSection& polygon = scene.resource(node["occluder"]);
        const QList<double> corners = numbersIn(polygon["polygon"]);
        for (qsizetype at = 2; at < corners.size() && scene.shows(node) && node["name"].startsWith("Edge");
             ++at) {
            length += qAbs(corners[at] - corners[at - 2]);
        }
    }
    return qRound(length / side);
}

Level withEntity(Level level, Entity entity)
{
    level.map.entities.push_back(std::move(entity));
    level.map.sortEntities();
    return level;
}

Level twoRooms()
{
    return levelOf({"########", "#<.*..g#", "###++###", "#~~...>#", "########"});
}

void openDoor(GodotScene& scene, const QString& door)
{
    scene.node(door + "/Shut").values["visible"] = "false";
    scene.node(door + "/Open").values["visible"] = "true";
}

} // namespace

/// Every test runs for both versions.
class GodotScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("Godot 3") << "godot3";
        QTest::newRow("Godot 4") << "godot4";
    }

    void aSceneLooksLikeMattocksPicture()
    {
        Level level = twoRooms();
        std::ranges::find(level.map.entities, kinds::monster, &Entity::kind)->at = {4, 1};
        level = withEntity(
            level, {.kind = kinds::monster, .at = {5, 1}, .type = "rat", .values = {fields::giant, true}});
        level.map.art.sheets = {{starter().theme({})->name, std::string{mainSheetName}}};
        level.map.art.layers.push_back({"roof", {.place = ArtPlace::Above}, Grid<Sprite>{level.map.size()}});
        const Sprite sprite = starter().theme({})->entities.at("player").front();
        level.map.art.layers.back().cells.fill({3, 1, 2, 2}, sprite.turned({5}));
        QVERIFY(looksLike(GodotScene{writtenScene(level)}.drawn(), mattocksPictureOf(level)));
    }

    void waterRunsThroughTheSameFramesInBothVersions()
    {
        const GodotScene scene{writtenScene(twoRooms())};
        QVERIFY(scene.drawn(1) != scene.drawn(0));
        QCOMPARE(scene.drawn(2), GodotScene{writtenAs("godot3", twoRooms())}.drawn(2));
    }

    void shapesCoverExactlyWhatStopsAWalker()
    {
        CustomKind crate{"crate"};
        crate.isSolid = true;
        const Level level = withEntity(levelOf({"###### ", "#<.+.. ", "#.####.", "###    "}),
                                       {.kind = EntityKind::copyOf(crate), .at = {1, 2}});
        const GodotScene scene{writtenScene(level)};
        QCOMPARE(coveredBy(scene, "Walls/", {7, 4}), drawn({"1111110", "1000000", "1011110", "1110000"}));
        QCOMPARE(coveredBy(scene, "Obstacles/", {7, 4}), drawn({"0000001", "0000001", "0100000", "0000011"}));
        QCOMPARE(coveredBy(scene, "Doors/", {7, 4}), drawn({"0000000", "0001000", "0000000", "0000000"}));
    }

    void aWideDoorIsOneNodeThatOpens()
    {
        GodotScene scene{writtenScene(twoRooms())};
        QCOMPARE(countOf(scene.nodes("Doors/", "StaticBody2D")), 1);
        QCOMPARE(scene.node("Doors/Door")["groups"], spelt("['mattock_doors']"));
        const QImage shut = scene.drawn();
        const int shadows = shadowLengthIn(scene);
        openDoor(scene, "Doors/Door");
        QCOMPARE(shadowLengthIn(scene), shadows - 6);
        QImage opened = scene.drawn();
        for (const int x : {3, 4}) {
            const QRect cell{x * side, 2 * side, side, side};
            QVERIFY(opened.copy(cell) != shut.copy(cell));
            QPainter{&opened}.drawImage(cell, shut, cell);
        }
        QCOMPARE(opened, shut);
    }

    void aSecretDoorIsWallUntilItIsFound()
    {
        const Level plain = twoRooms();
        const Level level = withEntity(plain, {.kind = kinds::secret, .at = {3, 2}});
        GodotScene scene{writtenScene(level)};
        QVERIFY(scene.node("Doors/Door").hasMeta("secret", "true"));
        QVERIFY(looksLike(scene.drawn(), mattocksPictureOf(level)));
        QCOMPARE(shadowLengthIn(scene), 28);
        scene.node("Doors/Door/Shut/Wall").values["visible"] = "false";
        scene.node("Doors/Door/Shut/Found").values["visible"] = "true";
        GodotScene plainScene{writtenScene(plain)};
        QCOMPARE(scene.drawn(), plainScene.drawn());
        openDoor(scene, "Doors/Door");
        openDoor(plainScene, "Doors/Door");
        QCOMPARE(scene.drawn(), plainScene.drawn());
        QCOMPARE(shadowLengthIn(scene), 24);
    }

    void aHiddenTrapHasItsSpriteButIsNotShown()
    {
        const auto hidden = std::ranges::find_if(starter().content->traps, &TrapType::hidden);
        const Level level =
            withEntity(twoRooms(), {.kind = kinds::trap, .at = {2, 1}, .type = hidden->name, .id = "trap"});
        const GodotScene scene{writtenScene(level)};
        QVERIFY(!scene.shows(scene.node("Entities/trap/Sprite")));
    }

    void wallsAreLitUpTheirFaceAndAlongTheirRim()
    {
        const Level level = levelOf({"###", "#.#", "###"});
        const ShadowLine line =
            shadowLinesOf(shadowOutlinesOf(level.map, level.tileSet), {}).at(noShadowOwner).at(0);
        QCOMPARE(line.edge.front(), line.edge.back());
        QCOMPARE(QPolygonF(QList<QPointF>(line.edge.begin(), line.edge.end())).boundingRect(),
                 QRectF(1, 1, 1, 1));
        QCOMPARE(QPolygonF(QList<QPointF>(line.inner.begin(), line.inner.end())).boundingRect(),
                 QRectF(QPointF(9, 1) / 16, QPointF(39, 39) / 16));
    }

    void aLampBelongsToItsEntity()
    {
        const Level level = withEntity(levelOf({"<..>"}), {.kind = kinds::light,
                                                           .at = {2, 0},
                                                           .values = lightValues({3, {255, 0, 51}, 150}),
                                                           .id = "lamp"});
        const GodotScene scene{writtenScene(level)};
        const GodotSection& lamp = scene.node("Entities/lamp/Light");
        QCOMPARE(scene.placeOf(lamp), QPointF(2.5, 0.5) * side);
        QCOMPARE(lamp["color"], "Color(1, 0, 0.2, 1)");
        QCOMPARE(lamp["energy"], "1.5");
        QCOMPARE(lamp["texture_scale"].toDouble() * 256, 7.0 * side);
        QCOMPARE(scene.node("Ambient").type, "CanvasModulate");
    }

    void aPictureOfTheLightTakesThePlaceOfLamps()
    {
        QFETCH_GLOBAL(const QString, format);
        const Level level = twoRooms();
        MapExport job = jobFor(level);
        job.lightPicture = pngOf({flatSprite(0xff808080)}, 1);
        const WrittenMap written = findNamed(mapWriters(), format.toStdString())->write(job);
        const GodotScene scene{written};
        const GodotSection& picture = scene.node("LightPicture");
        QCOMPARE(picture.vector("scale"), QPointF(8, 5));
        QCOMPARE(scene.resource(picture["material"])["blend_mode"], "3");
        QVERIFY(written.companions.at(scene.resource(picture["texture"])["path"].toStdString())
                == job.lightPicture);
        QVERIFY(scene.nodes({}, "Light2D").empty() && !scene.has("Ambient"));
    }

    void entitiesRoomsAndRegionsKeepTheirFields()
    {
        QFETCH_GLOBAL(const QString, format);
        const QString cell = format == "godot3" ? "Vector2(%1, %2)" : "Vector2i(%1, %2)";
        Entity boss{.kind = kinds::monster, .at = {2, 1}, .type = "rat", .id = "boss"};
        boss.values.set(fields::variantName, "Red").set(fields::variantTint, Color{255, 0, 0});
        boss.fields = {
            {"pace", 2.0}, {"route", listOf(std::vector{Point{1, 1}})}, {"wakes", EntityRef{"boss"}}};
        Level level = withEntity(twoRooms(), boss);
        level.rooms.push_back({.bounds = {0, 0, 8, 3}, .piece = "hall", .fields = {{"danger", 3}}});
        level.map.regions.push_back({"ambush", {1, 3, 2, 1}});
        const GodotScene scene{writtenScene(level)};
        const GodotSection& node = scene.node("Entities/boss");
        QCOMPARE(node["groups"], spelt("['monster']"));
        QVERIFY(node.hasMeta("variant_name", spelt("'Red'")));
        QVERIFY(node.hasMeta("giant", "false"));
        QVERIFY(node.hasMeta("fields", spelt("{'pace': 2.0, 'route': [") + cell.arg(1).arg(1)
                                           + spelt("], 'wakes': 'boss'}")));
        QCOMPARE(scene.node("Entities/boss/Sprite")["modulate"], "Color(1, 0, 0, 1)");
        QVERIFY(scene.node(".").hasMeta("exit", cell.arg(6).arg(3)));
        QVERIFY(scene.node("Rooms/hall").hasMeta("fields", spelt("{'danger': 3}")));
        QCOMPARE(coveredBy(scene, "Regions/ambush", {4, 4}), drawn({"0000", "0000", "0000", "0110"}));
    }

    void aDesignersTextStaysText()
    {
        Level level = twoRooms();
        const Entity odd{.kind = EntityKind::copyOf(CustomKind{oddText}),
                         .at = {2, 1},
                         .fields = {{oddText, std::string{oddText}}}};
        level = withEntity(withEntity(level, odd), odd);
        const GodotScene scene{writtenScene(level)};
        const QString spelling = spelt("'say \\'hi\\'\\\\\\n[node] é: 50%/@.'");
        const QString path = QString::fromUtf8("Entities/say__hi____node__é__50____");
        QVERIFY(scene.has(path + '2'));
        QCOMPARE(scene.node(path)["groups"], '[' + spelling + ']');
        QVERIFY(scene.node(path).hasMeta("fields", '{' + spelling + ": " + spelling + '}'));
    }

    void textThatGodotCannotHoldIsToldOf()
    {
        Level level = twoRooms();
        level.map.fields["note"] = std::string{'a', '\0', 'b'};
        const WrittenMap written = writtenScene(level);
        QVERIFY(GodotScene{written}.node(".").hasMeta("fields", spelt("{'note': 'a b'}")));
        QCOMPARE(rulesAndCells(written.warnings), "export");
    }

    void mapsShareAFolderThatGodotHasImported()
    {
        const ScratchFolder folder;
        const WrittenMap first = writtenScene(twoRooms());
        QVERIFY(first.bytes == writtenScene(twoRooms()).bytes);
        QVERIFY(first.bytes.find("res://") == std::string::npos);
        saveMap(folder.path("first.tscn"), first, {});
        for (const auto& [name, bytes] : first.companions) {
            if (name.ends_with(godotImportEnding)) {
                folder.write(QString::fromStdString(name), bytes + "flags/repeat=0\n");
            }
        }
        FileSet expected = folder.contents();
        const WrittenMap second = writtenScene(levelOf({"<~*>"}));
        saveMap(folder.path("second.tscn"), second, {});
        expected["second.tscn"] = second.bytes;
        QVERIFY(folder.contents() == expected);
    }

    void theExtensionMeansGodot4() { QVERIFY(writerForFile("level.tscn")->name == "godot4"); }
};

QTEST_GUILESS_MAIN(GodotScenesTest)
#include "godot_scenes_test.moc"
