#include "model/grid/rng.h"
#include "model/sight/field_of_view.h"
#include "tests/support/ascii.h"
#include "widgets/render/scene_renderer.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr Glow white{9};

/// Every tile plain grey and no ambient, so that a pixel shows nothing but its light.
Scene greyScene(Map map)
{
    const Theme theme{.background = {128, 128, 128}};
    return {std::make_shared<const Map>(std::move(map)), starter().content->tiles,
            std::make_shared<const ThemeArt>(std::make_shared<const Theme>(theme))};
}

class Shot {
public:
    Shot(SceneRenderer& renderer, std::vector<Lamp> lamps, std::optional<Rect> cells = {},
         int detail = usualSpriteSize)
        : m_cells{cells.value_or(renderer.scene().map->bounds())},
          m_detail{detail},
          m_image{renderer.render(
              {.cells = m_cells, .detail = detail, .lighting = Lighting{{}, std::move(lamps)}})}
    {
    }

    const QImage& image() const { return m_image; }
    QColor colorAt(QPointF onMap) const
    {
        const Point pixel = cellAt((onMap - cornerOf(m_cells.corner())) * m_detail);
        return m_image.pixelColor(pixel.x, pixel.y);
    }
    int at(double x, double y) const { return colorAt({x, y}).red(); }
    QImage part(Rect cells) const
    {
        const Point corner = (cells.corner() - m_cells.corner()) * m_detail;
        return m_image.copy(corner.x, corner.y, cells.width * m_detail, cells.height * m_detail);
    }
    bool isBlack(Rect cells) const
    {
        QImage black = part(cells);
        black.fill(Qt::black);
        return part(cells) == black;
    }

private:
    Rect m_cells;
    int m_detail;
    QImage m_image;
};

/// The floor whose middle is dark though in view, or bright though out of view. A shadow's edge may run right
/// through a cell's middle, so the four pixels there all count.
QString cellsLitOtherwiseThanByTheRules(SceneRenderer& renderer, Point source)
{
    const Shot shot{renderer, {{centreOf(source), {60}}}};
    const std::vector<Point> inView = fieldOfView(renderer.opaque(), source, 60);
    QString cells;
    for (const Point cell : renderer.opaque().bounds()) {
        const auto [x, y] = std::pair{cell.x + 0.49, cell.y + 0.49};
        const auto [least, most] = std::minmax(
            {shot.at(x, y), shot.at(x + 0.02, y), shot.at(x, y + 0.02), shot.at(x + 0.02, y + 0.02)});
        if (!renderer.opaque()[cell] && (contains(inView, cell) ? most < 40 : least > 80)) {
            cells += QString{"%1,%2 has %3 to %4; "}.arg(cell.x).arg(cell.y).arg(least).arg(most);
        }
    }
    return cells;
}

const Picture pillarHall{"###########", "#.........#", "#.........#", "#...#.....#",
                         "#.........#", "#.........#", "###########"};

Map randomMap(Rng& rng)
{
    Map map{{13, 13}, TileId::Floor};
    for (TileId& tile : map.tiles.cells()) {
        tile = rng.percent(28) ? TileId::Wall : tile;
    }
    return map;
}

} // namespace

class ShadowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lightFadesFromItsSourceToItsRadius()
    {
        SceneRenderer renderer{greyScene(Map{{14, 1}, TileId::Floor})};
        const Shot shot{renderer, {{{0.5, 0.5}, white}}};
        for (int x = 1; x <= 9; ++x) {
            QVERIFY(shot.at(x + 0.5, 0.5) < shot.at(x - 0.5, 0.5));
        }
        QVERIFY(shot.at(8.5, 0.5) > 0);
        QVERIFY(shot.isBlack({10, 0, 4, 1}));
    }

    void coloursMix()
    {
        SceneRenderer renderer{greyScene(Map{{9, 1}, TileId::Floor})};
        const QColor between =
            Shot{renderer, {{{0.5, 0.5}, {8, {255, 0, 0}}}, {{8.5, 0.5}, {8, {0, 0, 255}}}}}.colorAt(
                {4.5, 0.5});
        QVERIFY(between.red() > 50 && between.blue() > 50 && between.green() == 0);
    }

    void aPillarThrowsAShadowWhoseEdgeSoftensWithDistance()
    {
        SceneRenderer renderer{greyScene(mapOf(pillarHall))};
        const Shot shot{renderer, {{{1.5, 3.5}, {30}}}};
        QVERIFY(shot.isBlack({5, 3, 5, 1}));
        const auto softPixels = [&](double x) {
            int count = 0;
            for (int row = usualSpriteSize; row < 3 * usualSpriteSize + 8; ++row) {
                const int value = shot.at(x, (row + 0.5) / usualSpriteSize);
                count += value > 5 && value < shot.at(x, 1.05) - 8 ? 1 : 0;
            }
            return count;
        };
        QVERIFY(softPixels(5.2) > 0);
        QVERIFY(softPixels(8.5) > 2 * softPixels(5.2));
    }

    void theShadowMovesSmoothlyWithItsSource()
    {
        SceneRenderer renderer{greyScene(mapOf(pillarHall))};
        int last = 0;
        for (int step = 0; step <= 100; ++step) {
            const int value = Shot{renderer, {{{1.5, 3.5 - (step / 50.)}, white}}}.at(7.5, 3.2);
            QVERIFY2(std::abs(value - last) <= 5, qPrintable(QString::number(step)));
            last = value;
        }
        QVERIFY(last > 20);
    }

    void aWallIsLitOnlyOnTheSideOfTheLight()
    {
        SceneRenderer renderer{greyScene(mapOf({".....", ".....", "#####", ".....", "....."}))};
        const Shot fromTheSouth{renderer, {{{2.5, 4.5}, white}}};
        QVERIFY(fromTheSouth.at(2.5, 2.7) > 100);
        QVERIFY(fromTheSouth.isBlack({0, 0, 5, 2}));
        const Shot fromTheNorth{renderer, {{{2.5, 0.5}, white}}};
        QVERIFY(fromTheNorth.at(2.5, 2.1) > 100);
        QCOMPARE(fromTheNorth.at(2.5, 2.7), 0);
    }

    void lightPassesADiagonalGapJustWhereTheRulesLetIt()
    {
        for (const Picture& rows : {Picture{".......#", "......#.", ".....#..", "....#...", "...#....",
                                            "..#.....", ".#......", "#......."},
                                    Picture{"....####", "....####", "....####", "....####", "####....",
                                            "####....", "####....", "####...."}}) {
            const Map map = mapOf(rows);
            for (const Orientation orientation : allOrientations) {
                SceneRenderer renderer{greyScene(map.oriented(orientation))};
                for (const Point from : {Point{0, 0}, {3, 3}, {2, 3}, {0, 3}, {1, 2}}) {
                    QCOMPARE(cellsLitOtherwiseThanByTheRules(renderer, orientation.apply(from, map.size())),
                             "");
                }
            }
        }
    }

    void nothingLeaksThroughASlantingWallWithoutGapsFromAnywhere()
    {
        const Map map = mapOf({".....#", "....##", "...##.", "..##..", ".##...", "##...."});
        for (const Orientation orientation : allOrientations) {
            SceneRenderer renderer{greyScene(map.oriented(orientation))};
            for (const Point from : {Point{0, 0}, {2, 2}, {4, 0}, {1, 3}}) {
                for (const Point within : Rect{0, 0, 3, 3}) {
                    const Shot shot{
                        renderer,
                        {{cornerOf(orientation.apply(from, map.size())) + (cornerOf(within) * 0.49), white}}};
                    for (const Point cell : map.bounds()) {
                        QVERIFY(cell.x + cell.y <= 6
                                || shot.isBlack(Rect::at(orientation.apply(cell, map.size()))));
                    }
                }
            }
        }
    }

    void noSeamShowsWhereWallsOfDifferentRunsMeet()
    {
        // The room behind is open round the ends, so only the geometry keeps it dark.
        SceneRenderer renderer{greyScene(mapOf({".........", ".........", "..##.....", "...##....",
                                                "....###..", ".........", ".........", "........."}))};
        QVERIFY(Shot(renderer, {{{6.5, 0.5}, {20}}}).isBlack({1, 5, 3, 3}));
    }

    void whatIsLitIsInTheRulesFieldOfView()
    {
        Rng rng{5};
        int litCells = 0;
        for (int round = 0; round < 200; ++round) {
            Map map = randomMap(rng);
            const Point source = rng.cellIn(map.bounds());
            map.tiles[source] = TileId::Floor;
            SceneRenderer renderer{greyScene(map)};
            const Shot shot{renderer, {{centreOf(source), {60}}}};
            const std::vector<Point> inView = fieldOfView(renderer.opaque(), source, 60);
            for (const Point cell : map.bounds()) {
                if (map.tiles[cell] == TileId::Floor && shot.colorAt(centreOf(cell)).red() > 120) {
                    QVERIFY(contains(inView, cell));
                    ++litCells;
                }
            }
        }
        QVERIFY(litCells > 2000);
    }

    void theMapsEdgesAndCornersThrowNoShadow()
    {
        SceneRenderer small{greyScene(Map{{5, 5}, TileId::Floor})};
        SceneRenderer large{greyScene(Map{{25, 25}, TileId::Floor})};
        for (const Point cell : {Point{0, 0}, {4, 0}, {0, 4}, {4, 4}, {2, 0}, {4, 2}}) {
            const Shot inTheOpen{large, {{centreOf(cell + Point{10, 10}), white}}};
            QCOMPARE(Shot(small, {{centreOf(cell), white}}).image(), inTheOpen.part({10, 10, 5, 5}));
        }
    }

    void anyScrollShowsTheSamePixelsEvenWithLightAndWallOffScreen()
    {
        Map map = mapOf(pillarHall);
        map.entities.push_back({.kind = kinds::light, .at = {1, 3}, .values = lightValues(white)});
        for (int detail = 1; detail <= usualSpriteSize; ++detail) {
            SceneRenderer renderer{greyScene(map)};
            const Shot whole{renderer, lampsOn(map.bounds(), renderer.scene()), {}, detail};
            QCOMPARE(whole.at(7.5, 3.5), 0);
            QVERIFY(whole.at(6.5, 1.5) > 20);
            for (const Rect view : {Rect{6, 1, 4, 5}, {0, 0, 3, 3}, {9, 5, 2, 2}, {4, 0, 1, 7}}) {
                SceneRenderer fresh{greyScene(map)};
                QCOMPARE(Shot(fresh, lampsOn(view, fresh.scene()), view, detail).image(), whole.part(view));
            }
        }
    }

    void aDoorLetsLightThroughAsSoonAsItOpens()
    {
        SceneRenderer renderer{greyScene(mapOf({"..#..", "..+..", "..#.."}))};
        QVERIFY(Shot(renderer, {{{0.5, 1.5}, white}}).isBlack({3, 0, 2, 3}));
        renderer.openDoor({2, 1});
        QVERIFY(Shot(renderer, {{{0.5, 1.5}, white}}).at(3.5, 1.5) > 80);
    }

    void aLightInRockCastsNothing()
    {
        SceneRenderer renderer{greyScene(mapOf(pillarHall))};
        QVERIFY(Shot(renderer, {{{4.5, 3.5}, white}}).isBlack({0, 0, 11, 7}));
    }

    void anEditCastsAgainOnlyTheLightsThatItTouches()
    {
        Map map{{60, 5}, TileId::Floor};
        const std::vector<Lamp> lamps{{{5.5, 2.5}, white}, {{50.5, 2.5}, white}};
        SceneRenderer renderer{greyScene(map)};
        QCOMPARE(Shot(renderer, lamps).image().copy(), Shot(renderer, lamps).image());
        QCOMPARE(renderer.lightPass().lampLightsCast(), 2);
        map.tiles[{8, 2}] = TileId::Wall;
        renderer.update(std::make_shared<const Map>(map), Rect::at({8, 2}));
        SceneRenderer fresh{greyScene(map)};
        QCOMPARE(Shot(renderer, lamps).image(), Shot(fresh, lamps).image());
        QCOMPARE(renderer.lightPass().lampLightsCast(), 3);
    }

    void seenCellsShowRememberedOnesAreDimAndTheRestAreBlack()
    {
        SceneRenderer renderer{greyScene(Map{{4, 1}, TileId::Floor})};
        Grid<Knowledge> knowledge{{4, 1}};
        knowledge[{0, 0}] = knowledge[{3, 0}] = Knowledge::Seen;
        knowledge[{1, 0}] = Knowledge::Remembered;
        const QImage image = renderer.render(
            {.cells = {0, 0, 4, 1}, .lighting = Lighting{{}, {{{0.5, 0.5}, {2}}}, &knowledge}});
        const auto at = [&image](int cell) {
            return image.pixelColor((cell * usualSpriteSize) + 8, 8).red();
        };
        QVERIFY(at(0) > 120);
        QVERIFY(at(1) > 10 && at(1) < 40);
        QCOMPARE(at(2), 0);
        QVERIFY2(at(3) > at(1), "a seen cell shows even where the picture's light misses it");
    }

    void flickerChangesThePictureOnlyWhereItIsAskedFor()
    {
        SceneRenderer renderer{greyScene(Map{{5, 1}, TileId::Floor})};
        const auto pictureAt = [&](double seconds, int flicker) {
            return renderer
                .render({.cells = {0, 0, 5, 1},
                         .seconds = seconds,
                         .lighting = Lighting{{}, {{{0.5, 0.5}, {.radius = 5, .flicker = flicker}}}}})
                .copy();
        };
        QVERIFY(pictureAt(1, 20) != pictureAt(1.2, 20));
        QCOMPARE(pictureAt(1, 0), pictureAt(1.2, 0));
    }
};

QTEST_APPLESS_MAIN(ShadowTest)
#include "shadow_test.moc"
