#include "model/art/art_check.h"
#include "model/files/maps/piece_file.h"
#include "tests/support/ascii.h"
#include "tests/support/noise_sheet.h"
#include "widgets/render/scene_renderer.h"
#include "widgets/render/thumbnail.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Theme noiseTheme(int side = 32)
{
    return withNoiseSheet(*starter().theme("glyphs"), side);
}

/// As the theme counts it.
Sprite noise(const Theme& theme, int number)
{
    return {theme.findSheet("noise").value_or(0), {number % 4, number / 4}};
}

ArtLayer& addLayer(Map& map, ArtPlace place = ArtPlace::Over)
{
    map.art.sheets = {{"glyphs", "noise"}};
    return map.art.layers.emplace_back(ArtLayer{
        "layer " + std::to_string(map.art.layers.size()), {.place = place}, Grid<Sprite>{map.size()}});
}

Scene sceneIn(const Theme& theme, Map map, const ThemeList& others = {})
{
    return {std::make_shared<const Map>(std::move(map)), starter().content->tiles,
            std::make_shared<const ThemeArt>(ThemeSet{std::make_shared<const Theme>(theme), others})};
}

QImage cellOf(const QImage& picture, Point cell, int side = 32)
{
    return picture.copy(cell.x * side, cell.y * side, side, side).convertToFormat(QImage::Format_ARGB32);
}

QImage cellOf(const Scene& scene, Point cell)
{
    return cellOf(pictureOf(scene, scene.map->bounds(), scene.spriteSize()), cell, scene.spriteSize());
}

CustomKind archKind()
{
    CustomKind kind{"arch"};
    kind.size = {3, 2};
    kind.isSolid = true;
    kind.solidRows = {"#..", "#.#"};
    return kind;
}

} // namespace

class OwnArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpriteComesOutPixelForPixelAtAnySizeAndTurn()
    {
        for (const int side : {8, 24, 33, 256}) {
            Map map{{Orientation::count, 1}, TileId::Floor};
            ArtLayer& layer = addLayer(map);
            for (const Orientation turn : allOrientations) {
                layer.cells[{turn.code, 0}] = {0, {1, 1}, turn};
            }
            const Scene scene = sceneIn(noiseTheme(side), map);
            QCOMPARE(scene.spriteSize(), side);
            const QImage picture = pictureOf(scene, map.bounds(), side);
            for (const Orientation turn : allOrientations) {
                const QImage plain = noiseSprite(side, 5);
                const QImage transposed =
                    turn.transposes() ? plain.transformed(QTransform{0, 1, 1, 0, 0, 0}) : plain;
                QCOMPARE(
                    cellOf(picture, {turn.code, 0}, side),
                    transposed.mirrored(turn.flipsX(), turn.flipsY()).convertToFormat(QImage::Format_ARGB32));
            }
        }
    }

    void aTurnedMapLooksLikeItsPictureTurned()
    {
        Map map{{3, 2}, TileId::Floor};
        ArtLayer& layer = addLayer(map);
        for (int number = 0; const Point cell : map.bounds()) {
            layer.cells[cell] = {0, {number % 4, number / 4}, {number + 1}};
            ++number;
        }
        const Theme theme = noiseTheme(8);
        const QImage plain = pictureOf(sceneIn(theme, map), map.bounds(), 8);
        for (const Orientation turn : allOrientations) {
            const Map turned = map.oriented(turn);
            const QImage picture = pictureOf(sceneIn(theme, turned), turned.bounds(), 8);
            QVERIFY(std::ranges::all_of(Rect{0, 0, 24, 16}, [&](Point pixel) {
                const Point moved = turn.apply(pixel, {24, 16});
                return picture.pixel(moved.x, moved.y) == plain.pixel(pixel.x, pixel.y);
            }));
        }
    }

    void layersLieUnderOrOverTheDerivedArtAndTheEntities()
    {
        Map map = mapOf({"gg..."});
        const Theme theme = noiseTheme();
        addLayer(map, ArtPlace::Under).cells.fill({2, 0, 2, 1}, {0, {0, 0}});
        ArtLayer& over = addLayer(map);
        over.cells[{0, 0}] = over.cells[{4, 0}] = {0, {1, 0}};
        addLayer(map, ArtPlace::Above).cells[{1, 0}] = {0, {2, 0}};
        ArtLayer& hidden = addLayer(map, ArtPlace::Above);
        hidden.cells.fill(map.bounds(), {0, {3, 0}});
        hidden.style.isHidden = true;
        map.art.hidesDerived = Mask{map.size()};
        map.art.hidesDerived[{3, 0}] = true;

        const Scene scene = sceneIn(theme, map);
        QVERIFY(cellOf(scene, {0, 0}) != noiseSprite(32, 1));
        QCOMPARE(cellOf(scene, {4, 0}), noiseSprite(32, 1));
        QCOMPARE(cellOf(scene, {1, 0}), noiseSprite(32, 2));
        QVERIFY(cellOf(scene, {2, 0}) != noiseSprite(32, 0));
        QCOMPARE(cellOf(scene, {3, 0}), noiseSprite(32, 0));
    }

    void aTallTileStandsOnItsCellAndIsRedrawnWhole()
    {
        Theme theme = noiseTheme();
        theme.sheets.back().grid.tile = Size{32, 64};
        Map map{{1, 40}, TileId::Floor};
        addLayer(map);
        SceneRenderer renderer{sceneIn(theme, map)};
        renderer.render({map.bounds(), 32});
        map.art.layers.front().cells[{0, 32}] = {0, {1, 0}};
        renderer.update(std::make_shared<const Map>(map), Rect::at({0, 32}));
        const QImage picture = renderer.render({map.bounds(), 32});
        QCOMPARE(cellOf(picture, {0, 31}), noiseSprite(32, 1));
        QCOMPARE(cellOf(picture, {0, 32}), noiseSprite(32, 5));
    }

    void anAnimationKeepsItsOwnTime()
    {
        Theme theme = noiseTheme();
        theme.sheets.back().animations[{0, 0}] = {{{1, 0}, 100}, {{2, 0}, 400}};
        Map map{{1, 1}, TileId::Floor};
        addLayer(map).cells[{0, 0}] = {0, {0, 0}, {1}};
        SceneRenderer renderer{sceneIn(theme, map)};
        for (const auto& [seconds, shown] : {std::pair{0.0, 1}, {0.11, 2}, {0.49, 2}, {0.55, 1}}) {
            QCOMPARE(cellOf(renderer.render({map.bounds(), 32, seconds}), {}),
                     noiseSprite(32, shown).mirrored(true, false));
        }
    }

    void aLevelIsShownAtTheSizeOfItsLargestArt()
    {
        Theme garden = noiseTheme();
        garden.name = "garden";
        garden.tiles["floor"] = {{.cases = {{noise(garden, 7)}}}};
        Map map{{2, 1}, TileId::Floor};
        const QImage small = cellOf(sceneIn(*starter().theme("stone"), map), {0, 0});
        map.art.themes = {"garden"};
        map.art.themeCells = Grid<std::uint8_t>{map.size()};
        map.art.themeCells[{1, 0}] = 1;
        const Scene scene = sceneIn(*starter().theme("stone"), map, {std::make_shared<const Theme>(garden)});
        QCOMPARE(cellOf(scene, {0, 0}), small.scaled(32, 32));
        QCOMPARE(cellOf(scene, {1, 0}), noiseSprite(32, 7));
        QCOMPARE(cellOf(thumbnailOf(scene, {200, 200}), {1, 0}), noiseSprite(32, 7));
    }

    void lightLeavesLargeSpritesSharp()
    {
        for (const int side : {24, 40}) {
            Map map = mapOf({"*....", ".....", "..#..", "....."});
            addLayer(map).cells.fill(map.bounds(), {0, {0, 0}});
            Scene scene = sceneIn(noiseTheme(side), map);
            scene.ambient = {};
            const QImage lit = pictureOf(scene, map.bounds(), side, true);
            const QImage sprite = noiseSprite(side, 0);
            const QImage near = cellOf(lit, {4, 0}, side);
            const auto gainAt = [&](int x) {
                return (qRed(near.pixel(x, 3)) + 0.5) / qRed(sprite.pixel(x, 3));
            };
            for (int x = 1; x < side; ++x) {
                QVERIFY(gainAt(x) > 0.2 && std::abs(gainAt(x) - gainAt(x - 1)) < 0.1);
            }
            QCOMPARE(qGray(cellOf(lit, {3, 3}, side).pixel(side / 2, side / 2)), 0);
        }
    }

    void aPropRisesOverDecorButNotOverAKeyAndHasAPictureForEachFacing()
    {
        Theme theme = noiseTheme();
        Grid<Sprite>& tall = theme.props["statue"] = Grid<Sprite>{{1, 2}, noise(theme, 4)};
        tall[{0, 0}] = noise(theme, 0);
        theme.props["statue/e"] = Grid<Sprite>{{1, 1}, noise(theme, 9)};
        Map map = mapOf({"*..k", "...."});
        const EntityKind statue = EntityKind::copyOf(CustomKind{"statue"});
        for (int x = 0; const Side facing : {Side::Down, Side::Right, Side::Left, Side::Down}) {
            map.entities.push_back({.kind = statue, .at = {x++, 1}, .facing = facing});
        }
        // The picture may come from any theme.
        for (const Scene& scene : {sceneIn(theme, map), sceneIn(*starter().theme("cave"), map,
                                                                {std::make_shared<const Theme>(theme)})}) {
            QCOMPARE(cellOf(scene, {0, 0}), noiseSprite(32, 0));
            QVERIFY(cellOf(scene, {3, 0}) != noiseSprite(32, 0));
            QCOMPARE(cellOf(scene, {0, 1}), noiseSprite(32, 4));
            QCOMPARE(cellOf(scene, {1, 1}), noiseSprite(32, 9));
            QCOMPARE(cellOf(scene, {2, 1}), noiseSprite(32, 9).mirrored(true, false));
        }
    }

    void solidCellsTurnWithTheirPieceAndSurviveItsFile()
    {
        Content content = *starter().content;
        content.customKinds = {archKind()};
        content.refreshKinds();
        Piece piece{.name = "hall", .map = Map{{5, 4}, TileId::Floor}};
        piece.map.entities.push_back(entityOfType(EntityKind::copyOf(archKind()), "", content));
        piece.map.entities.back().at = {1, 1};
        const auto freeIn = [](const Map& map) {
            return withoutSolids(Mask{map.size(), true}, map.entities);
        };
        const Mask free = freeIn(piece.map);
        QVERIFY(!free[Point(1, 1)] && free[Point(2, 2)] && free[Point(3, 1)] && !free[Point(3, 2)]);
        for (const Orientation first : allOrientations) {
            for (const Orientation second : allOrientations) {
                Piece turned = piece;
                turned.map = piece.map.oriented(first).oriented(second);
                const Piece read =
                    readPiece(JsonNode::parse(writePiece(turned, content.tiles), "hall"), content);
                QVERIFY(freeIn(read.map) == second.apply(first.apply(free)));
            }
        }
    }

    void paintedArtSurvivesItsFile()
    {
        Piece piece{.name = "hall", .map = Map{{5, 4}, TileId::Floor}, .theme = "cave"};
        addLayer(piece.map, ArtPlace::Under).cells[{4, 3}] = {1, {1023, 7}, {7}};
        ArtLayer& upper = addLayer(piece.map, ArtPlace::Above);
        upper.style = {ArtPlace::Above, true, 0.49, {10, 20, 30}, {0, -8}};
        upper.isLocked = upper.isForShutJoints = true;
        upper.cells[{0, 1}] = {0, {0, 0}};
        piece.map.art.sheets.push_back({"gone", "a: b"});
        piece.map.art.hidesDerived = Mask{piece.map.size()};
        piece.map.art.hidesDerived[{2, 2}] = true;
        piece.map.art.seed = ~std::uint64_t{0};
        QVERIFY(readPiece(JsonNode::parse(writePiece(piece, starter().content->tiles), "hall"),
                          *starter().content)
                == piece);
    }

    void aSheetThatGrowsKeepsItsCellsAndOneThatShrinksIsNamed()
    {
        Map map{{2, 1}, TileId::Floor};
        addLayer(map).cells[{1, 0}] = {0, {1, 1}};
        const auto resized = [](int columns, int count) {
            Theme theme = noiseTheme();
            std::vector sprites(count, noiseSprite(32, 0));
            sprites.back() = noiseSprite(32, 5);
            theme.sheets.back().image = newSheet({}, "noise.png", pngOfSprites(sprites, columns), {32}).image;
            return theme;
        };
        const Scene wider = sceneIn(resized(6, 8), map);
        QCOMPARE(cellOf(wider, {1, 0}), noiseSprite(32, 5));
        QVERIFY(checkArt(map.art, wider.art->themes()).empty());
        QCOMPARE(checkSheets(resized(6, 8)).at(0).rule, "resized-sheet");

        const Problems problems = checkArt(map.art, sceneIn(resized(4, 4), map).art->themes());
        QCOMPARE(countOf(problems), 1);
        QCOMPARE(problems.front().message, "the layer 'layer 0' cannot be shown: the sheet 'noise' of the "
                                           "theme 'glyphs' no longer has the sprite at column 1, row 1");
        QVERIFY(problems.front().cell == Point(1, 0));
    }
};

QTEST_APPLESS_MAIN(OwnArtTest)
#include "own_art_test.moc"
