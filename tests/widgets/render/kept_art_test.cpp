#include "model/grid/rng.h"
#include "tests/support/ascii.h"
#include "widgets/render/export/palette_image.h"
#include "widgets/render/scene_renderer.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Scene stoneScene(Map map)
{
    return {std::make_shared<const Map>(std::move(map)), starter().content->tiles,
            std::make_shared<const ThemeArt>(starter().theme("stone"))};
}

Frame fromAfar(Rect cells, int detail, std::vector<Lamp> lamps, Color ambient = {})
{
    return {.cells = cells,
            .detail = detail,
            .lighting = Lighting{.ambient = ambient, .lamps = std::move(lamps), .fromAfar = true}};
}

/// Large enough for its art and its light to be shared out among threads.
Map rubble()
{
    Rng rng{3};
    Map map{{330, 200}, TileId::Floor};
    for (const Point cell : map.bounds()) {
        if (rng.percent(30)) {
            map.tiles[cell] = rng.percent(80) ? TileId::Wall : TileId::Water;
        } else if (rng.percent(1)) {
            map.entities.push_back({.kind = kinds::light, .at = cell, .values = lightValues({7})});
        }
    }
    return map;
}

} // namespace

class KeptArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCellShowsItsOwnSpritesAfterAnyPanAndZoom()
    {
        const Scene scene = stoneScene(rubble());
        const Autotiler autotiler{scene.art->theme(), scene.tiles, scene.artSeed};
        SceneRenderer renderer{scene};
        renderer.render({scene.map->bounds(), 1});
        Rng rng{1};
        for (int detail = 1; detail <= usualSpriteSize; ++detail) {
            const Rect view = Rect::at(rng.cellIn({0, 0, 290, 190}), {40, 10});
            const QImage picture = renderer.render({view, detail});
            for (const Point cell : view) {
                const Point within = rng.cellIn({0, 0, detail, detail});
                QRgb expected = toQColor(scene.art->theme().background).rgb();
                for (const Sprite sprite : autotiler.artAt(*scene.map, cell)) {
                    if (sprite != noSprite) {
                        expected =
                            over(scene.art->pixels(sprite, detail)[(within.y * detail) + within.x], expected);
                    }
                }
                const Point pixel = ((cell - view.corner()) * detail) + within;
                QCOMPARE(picture.pixel(pixel.x, pixel.y), expected);
            }
        }
    }

    void farLightHasShadowsAndIsAsBrightAsNearLight()
    {
        SceneRenderer renderer{stoneScene(mapOf({".......", ".......", "...#...", ".......", "......."}))};
        Frame frame = fromAfar({0, 0, 7, 5}, 1, {{{1.5, 2.5}, {8}}});
        const QImage distant = renderer.render(frame).copy();
        frame.lighting = Lighting{{}, {{{1.5, 2.5}, {8}}}};
        const QImage close = renderer.render(frame).copy();
        QCOMPARE(qGray(distant.pixel(5, 2)), 0);
        for (const QPoint cell : {QPoint{1, 2}, {0, 0}, {4, 0}}) {
            QVERIFY(qGray(distant.pixel(cell)) > 10);
            QVERIFY(std::abs(qGray(distant.pixel(cell)) - qGray(close.pixel(cell))) <= 3);
        }
    }

    void farLightIsTheSameHoweverTheViewGotThere()
    {
        const Scene scene = stoneScene(rubble());
        const auto viewOf = [&](Rect cells) { return fromAfar(cells, 2, lampsOn(cells, scene)); };
        const QImage whole = SceneRenderer{scene}.render(viewOf(scene.map->bounds()));
        SceneRenderer renderer{scene};
        for (const Rect view : {Rect{60, 60, 10, 10}, {50, 50, 90, 30}, {0, 0, 70, 70}, {300, 170, 30, 30}}) {
            QCOMPARE(renderer.render(viewOf(view)),
                     whole.copy(view.x * 2, view.y * 2, view.width * 2, view.height * 2));
        }
    }

    void farLightIsKeptUntilSomethingInReachChanges()
    {
        Map map{{190, 9}, TileId::Floor};
        std::vector<Lamp> lamps{{{62.5, 4.5}, {8}}, {{160.5, 4.5}, {8}}};
        SceneRenderer renderer{stoneScene(map)};
        const auto isAsIfFresh = [&](Color ambient = {}) {
            const Frame frame = fromAfar(map.bounds(), 1, lamps, ambient);
            return renderer.render(frame) == SceneRenderer{stoneScene(map)}.render(frame);
        };
        renderer.render(fromAfar(map.bounds(), 3, lamps));
        QVERIFY(isAsIfFresh());
        QCOMPARE(renderer.farLight().blocksLit(), 3);

        // The wall and its shadow lie in different blocks.
        map.tiles[{63, 4}] = TileId::Wall;
        renderer.update(std::make_shared<const Map>(map), Rect::at({63, 4}));
        QVERIFY(isAsIfFresh());
        QCOMPARE(renderer.farLight().blocksLit(), 5);

        lamps.pop_back();
        QVERIFY(isAsIfFresh());
        QCOMPARE(renderer.farLight().blocksLit(), 6);
        QVERIFY(isAsIfFresh({90, 90, 90}));
    }

    void farLightShowsOnlyWhatThePlayerKnows()
    {
        SceneRenderer renderer{stoneScene(Map{{4, 1}, TileId::Floor})};
        Grid<Knowledge> knowledge{{4, 1}};
        knowledge[{1, 0}] = Knowledge::Seen;
        knowledge[{2, 0}] = Knowledge::Remembered;
        const QImage picture =
            renderer.render({.cells = {1, 0, 3, 1},
                             .detail = 1,
                             .lighting = Lighting{{}, {{{1.5, 0.5}, {8}}}, &knowledge, true}});
        QVERIFY(qGray(picture.pixel(0, 0)) > 2 * qGray(picture.pixel(1, 0)));
        QVERIFY(qGray(picture.pixel(1, 0)) > 0);
        QCOMPARE(qGray(picture.pixel(2, 0)), 0);
    }

    void aPaletteIsUsedOnlyWhereItLosesNoColour()
    {
        for (const int colors : {1, 256, 257}) {
            QImage picture{colors, 3, QImage::Format_RGB32};
            for (const Point pixel : Rect{0, 0, colors, 3}) {
                picture.setPixel(pixel.x, pixel.y, 0xff000000U | (pixel.x * 65'521));
            }
            const QImage result = withPalette(picture);
            QCOMPARE(result.depth(), colors <= 256 ? 8 : 32);
            QCOMPARE(result.convertToFormat(QImage::Format_RGB32), picture);
        }
    }
};

QTEST_GUILESS_MAIN(KeptArtTest)

#include "kept_art_test.moc"
