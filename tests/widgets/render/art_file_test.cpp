#include "generators/catalogue/catalogue.h"
#include "model/disk/example_projects.h"
#include "model/files/art/art_file_check.h"
#include "model/files/bytes/png.h"
#include "model/grid/rng.h"
#include "model/shapes/level_shapes.h"
#include "model/shapes/rectangles.h"
#include "model/sheets/theme_building.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/scene_renderer.h"

#include <QPainter>

using namespace mattock;
using namespace mattock::test;

namespace {

using ChangedCells = std::map<Point, std::vector<int>>;

struct Exported {
    Project project;
    Level level;

    WrittenMap as(std::string_view format, bool lit = false) const
    {
        return exportMap(*findNamed(mapWriters(), format), {.level = level,
                                                            .themes = project.themeSet(level.theme),
                                                            .name = "map",
                                                            .lit = lit,
                                                            .content = project.content.get()});
    }
    JsonNode art() const { return JsonNode::parse(as("art").bytes, "art"); }
    Map firstSeen() const { return Concealment{level.map, level.tileSet, project.content.get()}.visible(); }
};

Exported drawnAs(const Picture& rows, const std::vector<Entity>& added = {})
{
    Exported drawing{starter(), levelOf(rows)};
    std::ranges::copy(added, std::back_inserter(drawing.level.map.entities));
    drawing.level.map.sortEntities();
    return drawing;
}

Exported generated(const Project& project, const Preset& preset, std::uint64_t seed)
{
    return {project, generate(PreparedProject{project}, {preset, Seed{seed}, 3})};
}

/// With sprites here and there under, over and above the derived art, and its left half in another theme.
Exported paintedAllOver(Exported exported)
{
    MapArt& art = exported.level.map.art;
    const Rect bounds = exported.level.map.bounds();
    art = {.sheets = {{"stone", starter().theme("stone")->sheets.front().name}}, .themes = {"cave"}};
    art.themeCells = Grid<std::uint8_t>{bounds.size()};
    art.themeCells.fill({0, 0, bounds.width / 2, bounds.height}, 1);
    art.hidesDerived = Mask{bounds.size()};
    art.hidesDerived.fill({0, 0, bounds.width, bounds.height / 3}, true);
    Rng rng{1};
    for (const ArtPlace place : {ArtPlace::Under, ArtPlace::Over, ArtPlace::Above}) {
        Grid<Sprite> cells{bounds.size()};
        for (const Point cell : bounds) {
            cells[cell] = rng.percent(40) ? Sprite{0, rng.cellIn({0, 0, 4, 4})} : noSprite;
        }
        art.layers.push_back(
            {std::to_string(art.layers.size()), {.place = place, .opacity = 0.5}, std::move(cells)});
    }
    return exported;
}

/// In every theme, with painted art, props and solid things, and with a game's own rooms.
std::vector<Exported> variedLevels()
{
    std::vector<Exported> levels;
    for (std::uint64_t seed = 1; const auto& theme : starter().themes) {
        Preset preset = starter().preset(seed % 2 == 0 ? "bsp-dressed" : "flow-tomb");
        preset.theme = theme->name;
        levels.push_back(generated(starter(), preset, seed++));
    }
    levels.push_back(paintedAllOver(generated(starter(), starter().preset("snap"), 2)));
    const Project station = loadExampleProject("station").project;
    levels.push_back(generated(station, station.presets.front(), 1));
    return levels;
}

QString textOf(const JsonNode& value)
{
    return QString::fromStdString(value.dump()).remove(' ');
}

Point cellOf(const JsonNode& place)
{
    return {place["x"].number(0, 999), place["y"].number(0, 999)};
}

std::vector<int> numbersOf(const JsonNode& list)
{
    return transformed(list.items(), [](const JsonNode& number) { return number.number(-1, 99'999); });
}

Grid<int> coverOf(const std::vector<Rect>& rectangles, Size size)
{
    Grid<int> cover{size};
    for (const Rect area : rectangles) {
        for (const Point cell : area) {
            ++cover[cell];
        }
    }
    return cover;
}

std::vector<Rect> rectanglesIn(const JsonNode& list)
{
    return transformed(list.items(), [](const JsonNode& rectangle) {
        const std::vector<int> parts = numbersOf(rectangle);
        return Rect{parts.at(0), parts.at(1), parts.at(2), parts.at(3)};
    });
}

bool couldJoinAnyTwo(const std::vector<Rect>& rectangles)
{
    return std::ranges::any_of(rectangles, [&rectangles](Rect one) {
        return std::ranges::any_of(rectangles, [one](Rect other) {
            return one != other && one.united(other).size().area() == one.size().area() + other.size().area();
        });
    });
}

/// For each cell, how often the loops go round it with it on their right.
Grid<int> windingsOf(const std::vector<std::vector<Point>>& loops, Size size)
{
    Grid<int> windings{size};
    for (const std::vector<Point>& loop : loops) {
        for (std::size_t corner = 1; corner < loop.size(); ++corner) {
            const Point from = loop[corner - 1];
            const Point to = loop[corner];
            for (const Point cell :
                 Rect{from.x, std::min(from.y, to.y), size.width - from.x, std::abs(to.y - from.y)}) {
                windings[cell] += to.y < from.y ? 1 : -1;
            }
        }
    }
    return windings;
}

QImage imageIn(const std::string& png)
{
    return QImage::fromData(QByteArrayView{png}).convertToFormat(QImage::Format_ARGB32);
}

/// The layers of an art file as a game draws them, with other sprites in some cells.
QImage drawnByGame(const Exported& exported, const ChangedCells& changed)
{
    const WrittenMap written = exported.as("art");
    const JsonNode art = JsonNode::parse(written.bytes, "art");
    const QImage sheet = imageIn(written.companions.at(art["sheet"].text()));
    const int side = art["sprite_size"].number(1, 256);
    const int columns = art["sheet_columns"].number(1, 999);
    const Size cells = exported.level.map.size();
    QImage picture{cells.width * side, cells.height * side, QImage::Format_RGB32};
    picture.fill(QColor{QString::fromStdString(art["background"].text())});
    QPainter painter{&picture};
    for (std::size_t depth = 0; const JsonNode& layer : art["layers"].items()) {
        const std::vector rows = transformed(layer.items(), numbersOf);
        for (const Point cell : exported.level.map.bounds()) {
            const int number = changed.contains(cell) ? changed.at(cell).at(depth) : rows[cell.y][cell.x];
            if (number >= 0) {
                painter.drawImage(cell.x * side, cell.y * side, sheet, (number % columns) * side,
                                  (number / columns) * side, side, side);
            }
        }
        ++depth;
    }
    painter.end();
    return picture;
}

QImage drawnByMattock(const Exported& exported, const Map& map, const std::vector<Point>& openDoors)
{
    Level level = exported.level;
    level.map = map;
    const Scene scene = sceneOf(std::make_shared<const Level>(level),
                                std::make_shared<const ThemeArt>(exported.project.themeSet(level.theme)));
    SceneRenderer renderer{scene};
    for (const Point door : openDoors) {
        renderer.openDoor(door);
    }
    return renderer.render({map.bounds(), scene.spriteSize()});
}

/// Blending rounds differently from one painter to another.
bool isAlike(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))})
           <= 3;
}

QString firstDifference(const QImage& one, const QImage& other)
{
    for (const Point pixel : Rect{0, 0, one.width(), one.height()}) {
        if (!isAlike(one.pixel(pixel.x, pixel.y), other.pixel(pixel.x, pixel.y))) {
            return QString{"pixel %1,%2"}.arg(pixel.x).arg(pixel.y);
        }
    }
    return {};
}

struct LightComparison {
    int equal = 0;
    /// Where the light is at full strength, and Mattock shows the art brighter than it was drawn.
    int dimmer = 0;
    int wrong = 0;
};

LightComparison compareLight(const Exported& exported)
{
    const WrittenMap written = exported.as("art", true);
    const QImage light =
        imageIn(written.companions.at(JsonNode::parse(written.bytes, "art")["light"].text()));
    const QImage unlit = imageIn(exported.as("png").bytes);
    const QImage lit = imageIn(exported.as("png", true).bytes);
    LightComparison counts;
    for (const Point pixel : Rect{0, 0, lit.width(), lit.height()}) {
        const QRgb art = unlit.pixel(pixel.x, pixel.y);
        const QRgb by =
            light.pixel(pixel.x * light.width() / lit.width(), pixel.y * light.height() / lit.height());
        const QRgb product =
            qRgb(qRed(art) * qRed(by) / 255, qGreen(art) * qGreen(by) / 255, qBlue(art) * qBlue(by) / 255);
        const QRgb wanted = lit.pixel(pixel.x, pixel.y);
        if (isAlike(product, wanted)) {
            ++counts.equal;
        } else if (std::max({qRed(by), qGreen(by), qBlue(by)}) == 255 && qGray(product) <= qGray(wanted)) {
            ++counts.dimmer;
        } else {
            ++counts.wrong;
        }
    }
    return counts;
}

} // namespace

/// What a game gets besides the sprites: collision, outlines, doors and light.
class ArtFileTest : public QObject {
    Q_OBJECT

    std::vector<Exported> m_levels;

private Q_SLOTS:
    void initTestCase() { m_levels = variedLevels(); }

    void aRoomHasFourWallsAndItsDoorIsLeftOpen()
    {
        const JsonNode art = drawnAs({"##### ", "#<.># ", "#...+ ", "##### "}).art();
        QCOMPARE(textOf(art["collision"]), "[[0,0,5,1],[0,1,1,3],[4,1,1,1],[1,3,4,1]]");
        QCOMPARE(textOf(art["obstacles"]), "[[5,1,1,3]]");
        QCOMPARE(textOf(art["outlines"]), "[[[4,1],[4,2],[5,2],[5,3],[1,3],[1,1],[4,1]]]");
        QCOMPARE(cellOf(art["doors"].items().at(0)), Point(4, 2));
    }

    void aSolidThingIsAnObstacleAndNoCollision()
    {
        CustomKind bench{"bench"};
        bench.isSolid = true;
        Entity placed{.kind = EntityKind::copyOf(bench), .at = {2, 1}};
        placed.size = {2, 1};
        const Picture room{"######", "#....#", "######"};
        const JsonNode art = drawnAs(room, {placed}).art();
        QCOMPARE(textOf(art["obstacles"]), "[[2,1,2,1]]");
        QCOMPARE(textOf(art["collision"]), textOf(drawnAs(room).art()["collision"]));
    }

    void onlyAVariantHasATint()
    {
        Entity odd{.kind = kinds::monster, .at = {1, 1}, .type = "goblin"};
        odd.values.set(fields::variantName, std::string{"fierce"})
            .set(fields::variantTint, Color{255, 64, 0});
        const Entity plain{.kind = kinds::monster, .at = {2, 1}, .type = "goblin"};
        const std::vector<JsonNode> entities =
            drawnAs({"####", "#..#", "####"}, {odd, plain}).art()["entities"].items();
        QCOMPARE(entities.at(0)["tint"].text(), "#ff4000");
        QVERIFY(!entities.at(1).find("tint"));
    }

    void rectanglesCoverAnyCellsOnceAndCannotBeJoined()
    {
        for (std::uint64_t seed = 1; seed <= 300; ++seed) {
            Rng rng{seed};
            Mask cells{{rng.between(1, 14), rng.between(1, 14)}};
            const int percent = rng.between(0, 100);
            Grid<int> wanted{cells.size()};
            for (const Point cell : cells.bounds()) {
                cells[cell] = rng.percent(percent);
                wanted[cell] = cells[cell] ? 1 : 0;
            }
            const std::vector<Rect> rectangles = rectanglesOf(cells);
            QVERIFY2(coverOf(rectangles, cells.size()) == wanted, qPrintable(QString::number(seed)));
            QVERIFY2(!couldJoinAnyTwo(rectangles), qPrintable(QString::number(seed)));
        }
    }

    void theShapesOfALevelAgreeWithItsCells()
    {
        for (const Exported& exported : m_levels) {
            const Level& level = exported.level;
            const JsonNode art = exported.art();
            const std::vector<Rect> walls = rectanglesIn(art["collision"]);
            const Grid<int> collision = coverOf(walls, level.map.size());
            const Grid<int> obstacles = coverOf(rectanglesIn(art["obstacles"]), level.map.size());
            const Map seen = exported.firstSeen();
            const Grid<int> windings = windingsOf(shadowOutlinesOf(seen, level.tileSet), level.map.size());
            const Mask passable = level.passable();
            for (const Point cell : level.map.bounds()) {
                const TileId tile = level.map.tiles[cell];
                const bool isWalkable = level.tileSet[tile].walkable;
                QCOMPARE(collision[cell], !isWalkable && tile != TileId::Void ? 1 : 0);
                QVERIFY(tile == TileId::Void || obstacles[cell] == (isWalkable && !passable[cell] ? 1 : 0));
                QCOMPARE(windings[cell],
                         seen.tiles[cell] == TileId::Door || !level.tileSet[seen.tiles[cell]].opaque ? 1 : 0);
            }
            QVERIFY(!couldJoinAnyTwo(walls));
        }
    }

    void openDoorsLookAsMattockDrawsThem()
    {
        for (const Exported& exported : m_levels) {
            const Map seen = exported.firstSeen();
            const JsonNode art = exported.art();
            ChangedCells opened;
            std::vector<Point> doors;
            for (const JsonNode& door : art["doors"].items()) {
                const Point cell = doors.emplace_back(cellOf(door));
                const int layer = door["layer"].number(0, 99);
                opened[cell] = numbersOf(door["open_layers"]);
                QCOMPARE(seen.tiles[cell], TileId::Door);
                QCOMPARE(numbersOf(art["layers"].items().at(layer).items().at(cell.y)).at(cell.x),
                         door["shut"].number(-1, 99'999));
                QCOMPARE(opened[cell].at(layer), door["open"].number(-1, 99'999));
            }
            QVERIFY(!doors.empty());
            QCOMPARE(std::ssize(opened), std::ranges::count(seen.tiles.cells(), TileId::Door));
            QCOMPARE(firstDifference(drawnByGame(exported, opened), drawnByMattock(exported, seen, doors)),
                     "");
        }
    }

    void aSecretDoorIsWallUntilItIsFoundAndThenOpens()
    {
        const Exported exported =
            drawnAs({"#####", "#<..#", "##+##", "#..>#", "#####"}, {{.kind = kinds::secret, .at = {2, 2}}});
        const JsonNode art = exported.art();
        QCOMPARE(textOf(art["doors"]), "[]");
        QCOMPARE(countOf(art["outlines"].items()), 2);
        QCOMPARE(coverOf(rectanglesIn(art["collision"]), {5, 5})[Point(2, 2)], 0);
        const JsonNode found = art["entities"].items().at(1)["found"];
        ChangedCells changed;
        for (const JsonNode& cell : found["cells"].items()) {
            changed[cellOf(cell)] = numbersOf(cell["layers"]);
        }
        const Map& map = exported.level.map;
        QCOMPARE(firstDifference(drawnByGame(exported, changed), drawnByMattock(exported, map, {})), "");
        changed[cellOf(found["door"])] = numbersOf(found["door"]["open_layers"]);
        QCOMPARE(firstDifference(drawnByGame(exported, changed), drawnByMattock(exported, map, {{2, 2}})),
                 "");
        QVERIFY(found["door"]["shut"].dump() != found["door"]["open"].dump());
    }

    void whatIsWrittenPassesTheCheckOfPacks()
    {
        for (const Exported& exported : m_levels) {
            const WrittenMap written = exported.as("art", true);
            const auto pixelsOf = [&](const std::string& name) {
                return pixelSizeOf(written.companions.at(name));
            };
            QCOMPARE(sentenceOf([&] {
                         checkArtFile(JsonNode::parse(written.bytes, "art"), exported.level.map.size(),
                                      pixelsOf);
                     }),
                     "no failure");
        }
    }

    void theArtTimesTheLightIsTheLitPicture()
    {
        Exported exported = drawnAs({"#########", "#<.*.#..#", "#..#.+.>#", "#....#..#", "#########"},
                                    {{.kind = kinds::secret, .at = {5, 2}}});
        ThemeRecipe large = newRecipe("large", *starter().theme({}));
        large.base.spriteSize = 24;
        exported.project.put(std::make_shared<const Theme>(buildTheme(large)));
        for (const char* theme : {"stone", "cave", "large"}) {
            exported.level.theme = theme;
            const LightComparison counts = compareLight(exported);
            QCOMPARE(counts.wrong, 0);
            QVERIFY(counts.dimmer > 0 && counts.equal > counts.dimmer);
        }
        QCOMPARE(compareLight(m_levels.front()).wrong, 0);
    }

    void theLightOfALargeLevelFitsATexture()
    {
        const WrittenMap written = drawnAs({std::string(1000, '.'), std::string(1000, '.')}).as("art", true);
        QCOMPARE(pixelSizeOf(written.companions.at(JsonNode::parse(written.bytes, "art")["light"].text())),
                 Size(4000, 8));
    }
};

QTEST_GUILESS_MAIN(ArtFileTest)
#include "art_file_test.moc"
