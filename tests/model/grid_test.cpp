#include "model/grid/bit_mask.h"
#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/grid/rng.h"
#include "model/grid/walk.h"
#include "model/grid/weighted_choice.h"
#include "tests/support/ascii.h"
#include "tests/support/reading.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <set>
#include <utility>

using namespace mattock;
using namespace mattock::test;

namespace {

Mask randomMask(Rng& rng, int widest = 12)
{
    Mask open{{rng.between(1, widest), rng.between(1, 12)}};
    const int share = rng.between(30, 90);
    std::ranges::generate(open.cells(), [&] { return rng.percent(share); });
    return open;
}

/// Each cell's region, and each region's size.
std::pair<Grid<int>, std::vector<int>> regionsByFlooding(const Mask& open)
{
    Grid<int> labels{open.size(), Regions::none};
    std::vector<int> sizes;
    for (const Point first : open.bounds()) {
        const std::vector<Point> cells = flood(open.bounds(), first, [&](Point cell) {
            const bool isNew = open[cell] && labels[cell] == Regions::none;
            labels[cell] = isNew ? countOf(sizes) : labels[cell];
            return isNew;
        });
        if (!cells.empty()) {
            sizes.push_back(countOf(cells));
        }
    }
    return {labels, sizes};
}

/// The length of the shortest walk to every cell, by trying every step until none helps; negative if none.
Grid<double> lengthsByRelaxing(const Mask& open, Point from)
{
    Grid<double> lengths{open.size(), -1};
    lengths[from] = open[from] ? 0 : -1;
    for (Grid<double> before; before != lengths;) {
        before = lengths;
        for (const Point cell : open.bounds()) {
            for (const Point step : eightSteps) {
                const double length = lengths[cell] + std::hypot(step.x, step.y);
                if (lengths[cell] >= 0 && canStep(open, cell, step)
                    && (lengths[cell + step] < 0 || length < lengths[cell + step])) {
                    lengths[cell + step] = length;
                }
            }
        }
    }
    return lengths;
}

/// Negative if there is no walk, or if it breaks the movement rule or misses an end.
double walkLength(const Mask& open, Point from, Point to)
{
    const Walk walk = shortestWalk(open, from, to).value_or(Walk{});
    const auto isIllegal = [&](Point a, Point b) {
        return kingLength(b - a) != 1 || !canStep(open, a, b - a);
    };
    const bool isSound = !walk.cells.empty() && walk.cells.front() == from && walk.cells.back() == to
                         && std::ranges::adjacent_find(walk.cells, isIllegal) == walk.cells.end();
    return isSound ? walk.length : -1;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void orientationTransposesBeforeItFlips()
    {
        const Map map = mapOf(Picture{"#..", "+~."});
        QCOMPARE(drawn(map.oriented({1})), "..#\n.~+\n");
        QCOMPARE(drawn(map.oriented({2})), "+~.\n#..\n");
        QCOMPARE(drawn(map.oriented({4})), "#+\n.~\n..\n");
        QCOMPARE(drawn(map.oriented({5})), "+#\n~.\n..\n");
        QCOMPARE(drawn(map.oriented({6})), "..\n.~\n#+\n");
    }

    void everyOrientationDiffersAndIsUndoneByItsInverse()
    {
        Map map = mapOf({"g..#", "..+~", "<..."});
        map.entities.front().values.set(fields::giant, true);
        std::set<QString> pictures;
        for (const Orientation orientation : allOrientations) {
            pictures.insert(drawn(map.oriented(orientation)));
            QVERIFY(map.oriented(orientation).oriented(orientation.inverse()) == map);
        }
        QCOMPARE(countOf(pictures), 8);
        QCOMPARE(map.oriented({3}).find(kinds::monster), Point(2, 1));
    }

    void sidesTurnWithTheirCells()
    {
        for (const Orientation orientation : allOrientations) {
            for (const Side side : allSides) {
                QCOMPARE(orientation.apply(Point{1, 1} + stepTo(side), {3, 3}),
                         Point(1, 1) + stepTo(orientation.apply(side)));
            }
        }
    }

    void regionsMatchAPlainFlood()
    {
        Rng rng{1};
        for (int round = 0; round < 2000; ++round) {
            // Rows are read 64 cells at a time.
            const Mask open = randomMask(rng, round % 2 == 0 ? 12 : 130);
            const Regions found{open};
            const auto [labels, sizes] = regionsByFlooding(open);
            QVERIFY(found.labels() == labels);
            QCOMPARE(found.sizes(), sizes);
            const Point cell = rng.cellIn(open.bounds().grown(1));
            QCOMPARE(found.at(cell), labels.valueOr(cell, Regions::none));
        }
    }

    void bitsFloodAsCellsDo()
    {
        Rng rng{2};
        for (int round = 0; round < 1000; ++round) {
            const Mask open = randomMask(rng, round % 2 == 0 ? 12 : 200);
            const auto [labels, sizes] = regionsByFlooding(open);
            BitMask left{open};
            QCOMPARE(left.regionCount(), countOf(sizes));
            const Point origin = rng.cellIn(open.bounds().grown(1));
            BitMask taken{open.size()};
            for (const BitMask::Word word : left.takeRegion(origin)) {
                taken.add(word);
            }
            const int chosen = labels.valueOr(origin, Regions::none);
            const auto isOpen = [](int label) { return label != Regions::none; };
            QVERIFY(taken == BitMask{maskWhere(labels, [&](int label) {
                        return isOpen(label) && label == chosen;
                    })});
            QVERIFY(left == BitMask{maskWhere(labels, [&](int label) {
                        return isOpen(label) && label != chosen;
                    })});
        }
    }

    void aPreparedChoiceDrawsWhatTheDiceWould()
    {
        const std::vector<Point> weighed{{0, 0}, {1, 5}, {2, 0}, {3, 1}, {4, 9}};
        const WeightedChoice choice{weighed, &Point::y};
        Rng prepared{3};
        Rng plain{3};
        for (int draw = 0; draw < 200; ++draw) {
            QCOMPARE(choice.pick(prepared), plain.pickWeighted(weighed, std::mem_fn(&Point::y)));
        }
    }

    void stepsCountFromTheNearestOpenSource()
    {
        const Mask open = levelOf({".....#.#."}).walkable();
        const Grid<int> steps =
            stepsFrom(open, std::array{Point{0, 0}, Point{4, 0}, Point{7, 0}, Point{-1, 0}});
        QVERIFY(std::ranges::equal(steps.cells(), std::array{0, 1, 2, 1, 0, -1, -1, -1, -1}));
    }

    void aWalkCutsNoCorner()
    {
        const Mask open = levelOf({"..#.", "...#", "#..."}).walkable();
        QCOMPARE(walkLength(open, {0, 0}, {1, 1}), std::numbers::sqrt2);
        QCOMPARE(walkLength(open, {1, 0}, {2, 1}), 2.0);
        QCOMPARE(walkLength(open, {1, 1}, {1, 1}), 0.0);
        QVERIFY(!shortestWalk(open, {0, 0}, {3, 0}));
        QVERIFY(!shortestWalk(open, {0, 0}, {9, 9}));
    }

    void everyWalkIsAsShortAsCanBe()
    {
        Rng rng{2};
        for (int round = 0; round < 1000; ++round) {
            const Mask open = randomMask(rng);
            const Point from = rng.cellIn(open.bounds());
            const Grid<double> lengths = lengthsByRelaxing(open, from);
            const Grid<int> steps = stepsFrom(open, from);
            for (const Point to : open.bounds()) {
                QVERIFY(std::abs(walkLength(open, from, to) - lengths[to]) < 0.000001);
                QCOMPARE(steps[to] != unreachable, lengths[to] >= 0);
                QCOMPARE(stepsBetween(open, from, to), steps[to]);
            }
        }
    }

    void walksHaveThePublishedLengths_data()
    {
        QTest::addColumn<int>("problems");
        QTest::newRow("arena.map") << 160;
        QTest::newRow("den312d.map") << 199;
        QTest::newRow("16room_000.map") << 199;
    }

    void walksHaveThePublishedLengths()
    {
        QFETCH(const int, problems);
        const QString path = samplePath(QString{"movingai/"} + QTest::currentDataTag());
        if (!QFile::exists(path)) {
            QSKIP("the Moving AI samples are absent");
        }
        const Mask open = readLevelFile(path, starter()).walkable();
        const QStringList lines =
            QString::fromStdString(readFile(path + ".scen")).trimmed().split('\n').mid(1);
        QCOMPARE(countOf(lines), problems);
        for (const QString& line : lines) {
            const QStringList at = line.split('\t');
            const double length =
                walkLength(open, {at[4].toInt(), at[5].toInt()}, {at[6].toInt(), at[7].toInt()});
            QVERIFY2(std::abs(length - at[8].toDouble()) < 0.001, qPrintable(line));
        }
    }

    void aLineHasBothEndsAndNoGaps()
    {
        for (const Point end : Rect{-6, -6, 13, 13}) {
            const std::vector<Point> line = lineBetween({0, 0}, end);
            QCOMPARE(countOf(line), kingLength(end) + 1);
            QCOMPARE(line.back(), end);
            QVERIFY(std::ranges::adjacent_find(line, [](Point a, Point b) { return kingLength(b - a) != 1; })
                    == line.end());
        }
    }
};

QTEST_APPLESS_MAIN(GridTest)
#include "grid_test.moc"
