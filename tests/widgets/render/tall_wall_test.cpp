#include "model/grid/rng.h"
#include "tests/support/ascii.h"
#include "widgets/render/scene_renderer.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Scene sceneFor(Map map, const std::string& theme = "stone")
{
    return {std::make_shared<const Map>(std::move(map)), starter().content->tiles,
            std::make_shared<const ThemeArt>(starter().theme(theme))};
}

/// The map with `F` for each cell that is wholly face.
QString facesOf(const Picture& rows, int lift)
{
    const Map map = mapOf(rows);
    Picture marked = rows;
    TileMask walls{};
    walls[static_cast<int>(TileId::Wall)] = walls[static_cast<int>(TileId::Void)] = true;
    for (const Point cell : map.bounds()) {
        if (map.tiles[cell] != TileId::Floor && reliefAt(map.tiles, cell, walls, lift).isFace) {
            marked[cell.y][cell.x] = 'F';
        }
    }
    return drawn(marked);
}

int brightnessOf(const QImage& picture, Point cell)
{
    int sum = 0;
    for (const Point pixel : Rect::at(cell * usualSpriteSize, {usualSpriteSize, usualSpriteSize})) {
        sum += qGray(picture.pixel(pixel.x, pixel.y));
    }
    return sum / (usualSpriteSize * usualSpriteSize);
}

} // namespace

class TallWallTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFaceRisesOnlyAsFarAsTheWallIsThick()
    {
        const Picture walls{".........", ".##......", ".##......", ".##.##...", ".##.##.##", "........."};
        QCOMPARE(facesOf(walls, 0), drawn(walls));
        QCOMPARE(facesOf(walls, 2),
                 drawn({".........", ".##......", ".##......", ".FF.##...", ".FF.FF.##", "........."}));
    }

    void aThinWallKeepsOneHeightPastAJunction()
    {
        const Picture junction{"..#..", "..#..", "#####", "....."};
        QCOMPARE(facesOf(junction, 2), drawn(junction));
    }

    void theTopOfAWallMayStandOnTheVoidBehindIt()
    {
        const Scene scene = sceneFor(mapOf({"   ", "   ", "###", "..."}));
        const Autotiler autotiler{scene.art->theme(), scene.tiles, 0};
        QVERIFY(autotiler.artAt(*scene.map, {1, 0})[0] == noSprite);
        QVERIFY(autotiler.artAt(*scene.map, {1, 1})[0] != noSprite);
    }

    void lightAndSightOfTheFootReachTheTop()
    {
        const Scene scene = sceneFor(mapOf({"###", "###", "###", "###", "#.#", "#*#", "###"}), "cave");
        const Rect all = scene.map->bounds();
        Grid<Knowledge> knowledge{all.size()};
        Frame frame{.cells = all, .lighting = Lighting{{}, lampsOn(all, scene), &knowledge}};
        SceneRenderer renderer{scene};
        QCOMPARE(brightnessOf(renderer.render(frame), {1, 1}), 0);

        knowledge.fill({0, 3, 3, 4}, Knowledge::Seen);
        const QImage lit = renderer.render(frame).copy();
        frame.lighting = Lighting{{}, {}, &knowledge};
        for (const int y : {1, 2, 3}) {
            QVERIFY(brightnessOf(lit, {1, y}) > brightnessOf(renderer.render(frame), {1, y}));
        }
        QCOMPARE(brightnessOf(lit, {1, 0}), 0);
    }

    void paintingLeavesNoStaleArt()
    {
        Rng rng{7};
        Map map{{36, 36}, TileId::Wall};
        SceneRenderer kept{sceneFor(map, "cave")};
        const Frame frame{map.bounds()};
        for (int stroke = 0; stroke < 40; ++stroke) {
            kept.render(frame);
            // Round the corner at which four of the renderer's blocks meet.
            const int x = rng.between(12, 20);
            const Point cell{x, rng.between(12, 20)};
            map.tiles[cell] = TileId::Floor;
            kept.update(std::make_shared<const Map>(map), Rect::at(cell));
        }
        QCOMPARE(kept.render(frame), SceneRenderer{sceneFor(map, "cave")}.render(frame));
    }

    void waterMovesOnlyWhileTimeRuns()
    {
        for (const char* theme : {"stone", "cave", "1-bit"}) {
            SceneRenderer renderer{sceneFor(mapOf({".~~", ".~~"}), theme)};
            const auto pictureAt = [&](double seconds) {
                return renderer.render({.cells = {0, 0, 3, 2}, .seconds = seconds}).copy();
            };
            const QImage still = pictureAt(0);
            QVERIFY(pictureAt(0.5) != still);
            QCOMPARE(pictureAt(0.5).copy(0, 0, 16, 32), still.copy(0, 0, 16, 32));
            QCOMPARE(pictureAt(0), still);
        }
    }

    void onlyTheRowsInViewAreSearchedForSprites()
    {
        const Map map = mapOf({"g", "g", "r", "r", "r", "g"});
        const std::span found = entitiesInRowsOf(map.entities, {0, 3, 1, 2});
        QVERIFY(found.size() == 3 && found.front().at.y == 2);
    }

    void aVariantIsDrawnInItsTint()
    {
        Map map = mapOf({"g"});
        const auto rednessOf = [](const Map& shown) {
            const QRgb mean = pictureOf(sceneFor(shown), shown.bounds(), usualSpriteSize)
                                  .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                  .pixel(0, 0);
            return qRed(mean) - qGreen(mean);
        };
        const int plain = rednessOf(map);
        map.entities.front().values.set(fields::variantTint, Color{255, 0, 0});
        QVERIFY(rednessOf(map) > plain + 10);
    }
};

QTEST_GUILESS_MAIN(TallWallTest)
#include "tall_wall_test.moc"
