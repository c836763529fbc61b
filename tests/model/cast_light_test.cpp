#include "model/game/content/seeing.h"
#include "model/sight/light.h"
#include "tests/support/ascii.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr Color red{255, 0, 0};
constexpr Color blue{0, 0, 255};

Grid<Shade> lit(const Picture& rows, const std::vector<Light>& lights)
{
    const Mask opaque = levelOf(rows).opaque();
    return castLight(opaque, lights, opaque.bounds());
}

/// One row: `o` for each cell that is lit and `-` for each that is dark.
QString litCells(const std::string& row, const Light& light)
{
    const Grid<Shade> shades = lit({row}, {light});
    QString marks;
    for (const Shade shade : shades.cells()) {
        marks += shade.brightness() > 0 ? 'o' : '-';
    }
    return marks;
}

} // namespace

class CastLightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lightFadesFromItsSourceToItsRadius()
    {
        const Grid<Shade> shades = lit({"......."}, {{{0, 0}, {.radius = 4}}});
        for (int x = 0; x <= 4; ++x) {
            const double strength = std::pow(1 - (x * x / (4.5 * 4.5)), 2);
            QVERIFY(std::abs(shades[{x, 0}].green() - (strength * Shade::full)) <= 1);
        }
        QCOMPARE(shades[Point(5, 0)], Shade{});
    }

    void intensityScalesTheColourAndFlickerDoesNot()
    {
        const Glow glow{.radius = 3, .color = {200, 100, 0}, .intensity = 50, .flicker = 100};
        QCOMPARE(lit({"."}, {{{0, 0}, glow}})[Point()], Shade::of({100, 50, 0}));
    }

    void coloursMixAndEachStopsAtFull()
    {
        const Light left{{0, 0}, {4, red}};
        const Light right{{2, 0}, {4, blue}};
        const int alone = lit({"..."}, {left})[{1, 0}].red();
        QCOMPARE(lit({"..."}, {left, right})[Point(1, 0)], Shade(alone, 0, alone));
        QCOMPARE(lit({"..."}, {left, right, left})[Point(1, 0)], Shade(Shade::full, 0, alone));
        QCOMPARE(lit({"..."}, std::vector<Light>(100, left))[Point(1, 0)], Shade(Shade::full, 0, 0));
    }

    void wallsAndClosedDoorsAreLitAndCastShadows()
    {
        QCOMPARE(litCells(".#...+.", {{3, 0}, {.radius = 9}}), "-ooooo-");
    }

    void aLightInRockOrOffTheMapCastsNothing()
    {
        QCOMPARE(litCells(".#.", {{1, 0}, {.radius = 9}}), "---");
        QCOMPARE(litCells("...", {{-1, 0}, {.radius = 9}}), "---");
    }

    void aRadiusOutOfRangeCastsNothing()
    {
        for (const int radius : {-limits::statistic, -1, 0, limits::lightRadius + 1, limits::statistic}) {
            QCOMPARE(litCells("...", {{1, 0}, {.radius = radius}}), "---");
        }
        QCOMPARE(
            litCells("...", {{1, 0}, {.radius = limits::lightRadius, .intensity = limits::lightIntensity}}),
            "ooo");
    }

    void aWindowOnTheMapGetsTheSameLightAsTheWhole()
    {
        const Picture rows{"......", ".#....", "...#..", "......"};
        const std::vector<Light> lights{{{0, 0}, {6, red}}, {{5, 3}, {3, blue}}};
        const Rect window{2, 1, 6, 2};
        QVERIFY(castLight(levelOf(rows).opaque(), lights, window) == lit(rows, lights).cropped(window));
    }

    void aCellIsSeenOnlyAboveTheThreshold()
    {
        const RuleSettings rules{.seenThreshold = 20};
        QVERIFY(!brightEnough(Shade::of({51, 51, 51}), {}, rules));
        QVERIFY(brightEnough(Shade::of({0, 0, 52}), {}, rules));
        QVERIFY(brightEnough({}, {0, 52, 0}, rules));
        QVERIFY(brightEnough(Shade::of({30, 0, 0}), {30, 0, 0}, rules));
    }

    void aLitCellIsSeenAsFarAsTheViewRangeButNotThroughAWall()
    {
        const Mask opaque = levelOf({std::string(50, '.') + "#..."}).opaque();
        const std::vector<Light> lights{{{40, 0}, {.radius = 1}}, {{52, 0}, {.radius = 1}}};
        const auto seenWithin = [&](int range) {
            return cellsSeen(opaque, {0, 0}, lights, {}, {.seenThreshold = 10, .viewRange = range});
        };
        QVERIFY(std::ranges::is_permutation(seenWithin(64),
                                            std::array{Point{39, 0}, Point{40, 0}, Point{41, 0}}));
        QVERIFY((seenWithin(39) == std::vector{Point{39, 0}}));
    }
};

QTEST_APPLESS_MAIN(CastLightTest)
#include "cast_light_test.moc"
