#include "model/exchange/import/map_files.h"
#include "model/exchange/writing/writers.h"
#include "model/files/maps/level_file.h"
#include "tests/support/ascii.h"
#include "tests/support/other_programs.h"
#include "tests/support/reading.h"
#include "tests/support/wording.h"
#include "widgets/render/export/map_writers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int side = 16;
constexpr Point plainDoor{4, 1};
constexpr Point secretDoor{2, 3};

/// With a door, a secret one, a goblin of a variant, a torch, and a gap that lies open to the void.
Level cellar()
{
    Level level = levelOf({"######## ", //
                           "#<.g+.*# ", //
                           "#...#.>  ", //
                           "##+##### ", //
                           " #.#     ", //
                           " ###     "});
    std::vector<Entity>& entities = level.map.entities;
    for (Entity& entity : entities) {
        if (entity.type == "goblin") {
            entity.values.set(fields::variantName, std::string{"fiery"})
                .set(fields::variantTint, Color{255, 64, 0});
        }
    }
    entities.push_back({.kind = kinds::secret, .at = secretDoor});
    level.map.art.sheets = {{"stone", "main"}};
    level.map.art.layers.push_back(
        {"sketch", {.isHidden = true, .opacity = 0.5}, Grid{level.map.size(), Sprite{0, {1, 0}}}});
    level.theme = "stone";
    return level;
}

MapExport jobFor(const Level& level)
{
    return {.level = level,
            .themes = starter().themeSet(level.theme),
            .name = "map",
            .content = starter().content.get()};
}

WrittenMap writtenAs(std::string_view format, const MapExport& job)
{
    return exportMap(*findNamed(mapWriters(), format), job);
}

QImage imageIn(const std::string& png)
{
    return QImage::fromData(QByteArrayView{png}).convertToFormat(QImage::Format_ARGB32);
}

QJsonValue named(const QJsonValue& list, const QString& name)
{
    for (const QJsonValue item : list.toArray()) {
        if (item["name"] == name) {
            return item;
        }
    }
    return {};
}

QJsonValue propertyIn(const QJsonValue& owner, const QString& name)
{
    const QJsonValue property = named(owner["properties"], name);
    return property["value"];
}

/// A TMJ, read as a game would.
struct LoadedMap {
    WrittenMap written;
    QJsonValue root;

    explicit LoadedMap(const MapExport& job)
        : written{writtenAs("tmj", job)},
          root(QJsonDocument::fromJson(QByteArray::fromStdString(written.bytes)).object())
    {
    }

    QJsonValue layer(const QString& name) const { return named(root["layers"], name); }
    QJsonArray objects(const QString& name) const { return layer(name)["objects"].toArray(); }
    Map blank() const { return {{root["width"].toInt(), root["height"].toInt()}, TileId::Floor}; }

    /// With the tile's place in it.
    std::pair<QJsonValue, int> tilesetOf(int number) const
    {
        QJsonValue found;
        for (const QJsonValue tileset : root["tilesets"].toArray()) {
            found = tileset["firstgid"].toInt() <= number ? tileset : found;
        }
        return {found, number - found["firstgid"].toInt()};
    }

    QImage pictureOf(const QJsonValue& number) const
    {
        const auto [tileset, place] = tilesetOf(number.toInt());
        const int columns = tileset["columns"].toInt();
        return imageIn(written.companions.at(tileset["image"].toString().toStdString()))
            .copy(place % columns * side, place / columns * side, side, side);
    }

    /// A wall wherever the tile of that layer passes `test`.
    QString cellsWhere(const QString& name, const std::function<bool(const QJsonValue&)>& test) const
    {
        Map map = blank();
        for (std::size_t cell = 0; const QJsonValue number : layer(name)["data"].toArray()) {
            const auto [tileset, place] = tilesetOf(number.toInt());
            for (const QJsonValue tile : tileset["tiles"].toArray()) {
                if (tile["id"] == place && test(tile)) {
                    map.tiles.cells()[cell] = TileId::Wall;
                }
            }
            ++cell;
        }
        return drawn(map);
    }

    /// A wall wherever a rectangle of that layer lies.
    QString cellsCoveredBy(const QString& name) const
    {
        Map map = blank();
        for (const QJsonValue object : objects(name)) {
            const auto cells = [&object](const char* key) { return object[key].toInt() / side; };
            map.tiles.fill({cells("x"), cells("y"), cells("width"), cells("height")}, TileId::Wall);
        }
        return drawn(map);
    }
};

bool saysItCollides(const QJsonValue& tile)
{
    return propertyIn(tile, "collides").toBool();
}

bool hasShape(const QJsonValue& tile)
{
    return tile["objectgroup"]["objects"][0]["width"] == side;
}

QImage cellIn(const QImage& picture, Point cell)
{
    return picture.copy(cell.x * side, cell.y * side, side, side);
}

std::string pngOfLight()
{
    QImage light{9, 6, QImage::Format_RGB32};
    light.fill(Qt::darkBlue);
    return encoded(light);
}

QString textOf(const Level& level)
{
    return QString::fromStdString(writeLevel(level).file());
}

} // namespace

/// Tiled's formats work in engines as they come. tests/engines tries them in the real loaders.
class TiledForGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLoaderFindsTheCellsThatCollide()
    {
        const Level level = cellar();
        const LoadedMap map{jobFor(level)};
        const QString walls =
            drawn({"########.", "#......#.", "#...#....", "##.#####.", ".#.#.....", ".###....."});
        QCOMPARE(map.cellsWhere("meaning", saysItCollides), walls);
        QCOMPARE(map.cellsWhere("meaning", hasShape), walls);
        QCOMPARE(map.cellsCoveredBy("collision"), walls);
        QVERIFY(map.objects("collision").size() <= 9);
        QCOMPARE(map.cellsCoveredBy("obstacles"),
                 drawn({".........", ".........", ".......#.", ".........", ".........", "........."}));
        QCOMPARE(map.cellsWhere("solid", saysItCollides),
                 drawn({"########.", "#......#.", "#...#..#.", "##.#####.", ".#.#.....", ".###....."}));
        QCOMPARE(map.cellsWhere("solid", hasShape), map.cellsCoveredBy("obstacles"));
        QVERIFY(propertyIn(map.layer("solid"), "solid").toBool() && map.layer("solid")["visible"].toBool());
        QVERIFY(propertyIn(map.layer("collision"), "collidable").toBool());
        QVERIFY(propertyIn(map.layer("obstacles"), "collidable").toBool());
    }

    void anOpenDoorCoversTheShutOne()
    {
        const Level level = cellar();
        const LoadedMap map{jobFor(level)};
        QCOMPARE(countOf(map.objects("doors")), 1);
        const QJsonValue door = map.objects("doors").first();
        QCOMPARE(Point(door["x"].toInt() / side, (door["y"].toInt() / side) - 1), plainDoor);
        QCOMPARE(door["gid"], propertyIn(door, "shut"));
        QVERIFY(map.pictureOf(door["gid"])
                == cellIn(imageIn(writtenAs("png", jobFor(level)).bytes), plainDoor));
        const QImage open = map.pictureOf(propertyIn(door, "open"));
        QVERIFY(open != map.pictureOf(door["gid"]));
        QVERIFY(open == open.convertToFormat(QImage::Format_RGB32).convertToFormat(open.format()));
    }

    void aSecretDoorIsWallUntilItIsRevealed()
    {
        const Level level = cellar();
        MapExport job = jobFor(level);
        const LoadedMap concealed{job};
        job.content = nullptr;
        const LoadedMap revealed{job};
        QCOMPARE(countOf(revealed.objects("doors")), 2);
        // The closet behind it has a loop of its own.
        QCOMPARE(countOf(concealed.objects("outlines")), countOf(revealed.objects("outlines")) + 1);
        const QJsonValue closet = concealed.objects("outlines").last();
        const QJsonArray corners = closet["polyline"].toArray();
        QCOMPARE(countOf(corners), 5);
        QCOMPARE(corners.first(), corners.last());
        QCOMPARE(Point(closet["x"].toInt(), closet["y"].toInt()), Point(3, 4) * side);
    }

    void aLevelWithoutDoorsStillHasTheirLayer()
    {
        const Level level = levelOf({"####", "#<>#", "####"});
        QVERIFY(LoadedMap{jobFor(level)}.layer("doors")["objects"].isArray());
    }

    void nothingHiddenHasAnyOpacity()
    {
        const Level level = cellar();
        MapExport job = jobFor(level);
        job.lightPicture = pngOfLight();
        const LoadedMap map{job};
        QStringList hidden;
        for (const QJsonValue layer : map.root["layers"].toArray()) {
            if (!layer["visible"].toBool()) {
                hidden += layer["name"].toString();
                QCOMPARE(layer["opacity"].toDouble(1), 0);
            }
        }
        QCOMPARE(hidden.join(' '), "sketch meaning markers collision obstacles outlines light");
        QVERIFY(map.written.companions.at(map.layer("light")["image"].toString().toStdString())
                == job.lightPicture);
    }

    void aRoomStaysEasyToEdit()
    {
        const PiecePtr room = pieceOf("hall", PieceKind::Room, {"#+#", "#.#", "###"});
        const Level level{.tileSet = starter().content->tiles, .map = room->map};
        MapExport job = jobFor(level);
        job.piece = room.get();
        const LoadedMap map{job};
        QCOMPARE(map.layer("meaning")["opacity"].toDouble(), 1);
        for (const char* name : {"solid", "doors", "collision", "obstacles", "outlines"}) {
            QVERIFY(map.layer(name).isNull());
        }
    }

    void entitiesHaveTheirFramesAndColoursOfSixDigits()
    {
        const Level level = cellar();
        const LoadedMap map{jobFor(level)};
        const QJsonValue torch = named(map.layer("entities")["objects"], "torch");
        QCOMPARE(propertyIn(torch, "color").toString().size(), 7);
        QCOMPARE(propertyIn(map.root, "ambient").toString().toStdString(), level.ambient.text());
        const QJsonValue goblin = named(map.layer("entities")["objects"], "goblin");
        const QJsonArray frames =
            QJsonDocument::fromJson(propertyIn(goblin, "mattock.frames").toString().toUtf8()).array();
        QCOMPARE(frames.at(0), goblin["gid"]);
        QVERIFY(map.pictureOf(frames.at(1)) != map.pictureOf(frames.at(0)));
    }

    void tiledDrawsAVariantAsWeDoWhateverItIsToldToShow()
    {
        if (!isInstalled("tmxrasterizer")) {
            QSKIP("Tiled is not installed");
        }
        const Level level = cellar();
        MapExport job = jobFor(level);
        const QImage ours = imageIn(writtenAs("png", job).bytes);
        job.lightPicture = pngOfLight();
        const ScratchFolder folder;
        saveMap(folder.path("map.tmx"), writtenAs("tmx", job), {});
        QCOMPARE(runIn(folder, "tmxrasterizer", {"--ignore-visibility", "map.tmx", "theirs.png"}), 0);
        QVERIFY(imageIn(folder.read("theirs.png")) == ours);
    }

    void noneOfItComesBackInAnImport()
    {
        const Level level = cellar();
        MapExport job = jobFor(level);
        job.lightPicture = pngOfLight();
        const ScratchFolder folder;
        const QString expected =
            textOf(readMapFile(folder.write("map.json", writeLevel(level).file()), starter()).level);
        for (const std::string format : {"tmx", "tmj"}) {
            const QString file = folder.path(QString::fromStdString("map." + format));
            saveMap(file, writtenAs(format, job), {});
            ReadingNotes notes;
            QCOMPARE(textOf(readMapFile(file, starter(), {.notes = &notes}).level), expected);
            QCOMPARE(countOf(notes.warnings), 0);
        }
    }

    void whatADesignerAddsToOurLayersIsKept()
    {
        const Level level = cellar();
        QString tmx = QString::fromStdString(writtenAs("tmx", jobFor(level)).bytes);
        tmx.insert(tmx.indexOf("</objectgroup>", tmx.indexOf("name=\"doors\" x")),
                   "<object type='water' x='16' y='32' width='32' height='16'/>");
        VERIFY_CONTAINS(read(tmx.toStdString()).cells, "#~~.#");
    }

    void tooManyShapesAreLeftOutWithAWarning()
    {
        Level level{.tileSet = starter().content->tiles, .map = {{600, 600}, TileId::Floor}};
        for (const Point cell : level.map.bounds()) {
            level.map.tiles[cell] = (cell.x + cell.y) % 2 == 0 ? TileId::Wall : TileId::Floor;
        }
        const WrittenMap written = writtenAs("tmx", jobFor(level));
        VERIFY_CONTAINS(QString::fromStdString(written.warnings.at(0).message),
                        "collide with the layer 'solid'");
        QVERIFY(written.bytes.find("type=\"collision\"") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(TiledForGamesTest)
#include "tiled_for_games_test.moc"
