#include "model/grid/rng.h"
#include "model/sight/field_of_view.h"
#include "tests/support/ascii.h"

#include <QTest>

#include <fmt/core.h>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

/// A set of the cells of a map of at most 64, one bit each in reading order.
using Cells = std::uint64_t;

/// Sight by its definition, with no rows or sectors: whole-number rays against the diamonds in their way.
class Oracle {
public:
    explicit Oracle(Size size) : m_bounds{Rect::at({}, size)}
    {
        for (const Point origin : m_bounds) {
            for (const Point target : m_bounds) {
                m_ways.push_back(waysBetween(origin, target));
            }
        }
    }

    Cells bitOf(Point cell) const { return Cells{1} << numberOf(cell); }

    Cells seen(Cells walls, Point origin) const
    {
        Cells cells = bitOf(origin);
        for (const Point target : m_bounds) {
            const Way& way = m_ways[(numberOf(origin) * m_bounds.size().area()) + numberOf(target)];
            const std::vector<Cells>& rays = (walls & bitOf(target)) != 0 ? way.toDiamond : way.toCentre;
            if (std::ranges::any_of(rays, [walls](Cells crossed) { return (crossed & walls) == 0; })) {
                cells |= bitOf(target);
            }
        }
        return cells;
    }

private:
    /// For each ray, the cells whose diamonds it crosses first.
    struct Way {
        std::vector<Cells> toCentre;
        std::vector<Cells> toDiamond;
    };

    /// A prime, and so long that a ray passes between any two diamonds' tips and touches none.
    static constexpr int rayLength = 257;

    int numberOf(Point cell) const { return (cell.y * m_bounds.width) + cell.x; }
    static int along(Point ray, Point offset) { return (ray.x * offset.x) + (ray.y * offset.y); }
    static bool crossesDiamond(Point ray, Point offset)
    {
        return along(ray, offset) > 0 && 2 * std::abs(along(turned(ray), offset)) < kingLength(ray);
    }

    Cells crossedBefore(Point origin, Point ray, Point target) const
    {
        Cells crossed = 0;
        for (const Point cell : m_bounds) {
            if (crossesDiamond(ray, cell - origin) && along(ray, cell - target) < 0) {
                crossed |= bitOf(cell);
            }
        }
        return crossed;
    }

    Way waysBetween(Point origin, Point target) const
    {
        const Point offset = target - origin;
        std::set<Cells> toDiamond;
        for (const Point ahead : fourSteps) {
            for (int across = -rayLength; across < rayLength; ++across) {
                if (const Point ray = ahead * rayLength + turned(ahead) * across;
                    crossesDiamond(ray, offset)) {
                    toDiamond.insert(crossedBefore(origin, ray, target));
                }
            }
        }
        // A centre is in an open sector, edges included, if a ray just to one side of it gets through.
        return {{crossedBefore(origin, offset * 1000 + turned(offset), target),
                 crossedBefore(origin, offset * 1000 - turned(offset), target)},
                {toDiamond.begin(), toDiamond.end()}};
    }

    Rect m_bounds;
    /// By origin, then target.
    std::vector<Way> m_ways;
};

/// What is wrong with the view from any clear cell of one map; empty if nothing.
std::string faultIn(const Oracle& oracle, Size size, Cells walls)
{
    Mask opaque{size};
    for (const Point cell : opaque.bounds()) {
        opaque[cell] = (walls & oracle.bitOf(cell)) != 0;
    }
    Grid<Cells> views{size};
    for (const Point origin : opaque.bounds()) {
        if (opaque[origin]) {
            continue;
        }
        const std::vector<Point> cells = fieldOfView(opaque, origin, unlimitedRadius);
        for (const Point cell : cells) {
            views[origin] |= oracle.bitOf(cell);
        }
        const auto seesOneWay = [&](Point other) {
            return other < origin && !opaque[other]
                   && ((views[other] & oracle.bitOf(origin)) == 0)
                          != ((views[origin] & oracle.bitOf(other)) == 0);
        };
        bool isWrong =
            views[origin] != oracle.seen(walls, origin) || std::popcount(views[origin]) != countOf(cells);
        for (const Point other : opaque.bounds()) {
            isWrong = isWrong || seesOneWay(other);
        }
        if (isWrong) {
            return fmt::format("walls {:#x}, from {},{}", walls, origin.x, origin.y);
        }
    }
    return {};
}

/// The picture with `?` for each cell that `@` does not see.
QString viewOf(const Picture& rows, int radius = unlimitedRadius)
{
    const Level level = levelOf(rows);
    Picture view(rows.size(), std::string(rows.front().size(), '?'));
    for (const Point cell : fieldOfView(level.opaque(), level.start().value_or(Point{}), radius)) {
        view.at(cell.y).at(cell.x) = rows.at(cell.y).at(cell.x);
    }
    return drawn(view);
}

} // namespace

class FieldOfViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTinyMapIsSymmetricAndMatchesTheDefinition()
    {
        for (const Size size : {Size{4, 4}, Size{5, 3}, Size{2, 7}}) {
            const Oracle oracle{size};
            for (Cells walls = 0; walls < Cells{1} << size.area(); ++walls) {
                QCOMPARE(faultIn(oracle, size, walls), "");
            }
        }
    }

    void largerRandomMapsDoToo()
    {
        const Oracle oracle{{8, 8}};
        Rng rng{5};
        for (int round = 0; round < 1500; ++round) {
            Cells walls = rng.next();
            for (int thinning = 0; thinning < round % 4; ++thinning) {
                walls &= rng.next();
            }
            QCOMPARE(faultIn(oracle, {8, 8}, walls), "");
        }
    }

    void aPillarCastsAWideningShadow()
    {
        QCOMPARE(viewOf({".......", //
                         ".......", "@#.....", ".......", "......."}),
                 drawn({".....??", //
                        "...????", "@#?????", "...????", ".....??"}));
    }

    void aClosedDoorIsSeenButNotSeenThrough() { QCOMPARE(viewOf({"@.+.."}), "@.+??\n"); }

    void barsAndPitsHideNothing() { QCOMPARE(viewOf({"@|O.#."}), "@|O.#?\n"); }

    void theRadiusIsRoundAndIncludesItsRim()
    {
        QCOMPARE(viewOf({"@......", ".......", ".......", ".......", ".......", "......."}, 5),
                 drawn({"@.....?", ".....??", ".....??", ".....??", "....???", ".??????"}));
    }

    void aRadiusOnlyTrimsTheUnlimitedView()
    {
        Rng rng{6};
        for (int round = 0; round < 3000; ++round) {
            Mask opaque{{32, 32}};
            std::ranges::generate(opaque.cells(), [&] { return rng.percent(round % 30); });
            const Point origin = rng.cellIn(opaque.bounds());
            const int radius = rng.between(1, 15);
            std::vector<Point> expected = fieldOfView(opaque, origin, unlimitedRadius);
            std::erase_if(expected,
                          [&](Point cell) { return squaredLength(cell - origin) > radius * radius; });
            std::vector<Point> seen = fieldOfView(opaque, origin, radius);
            std::ranges::sort(seen);
            std::ranges::sort(expected);
            QVERIFY(seen == expected);
        }
    }

    void sightEndsAtTheEdgeOfEvenTheLongestMap()
    {
        const Mask corridor{{limits::mapSide, 2}};
        QCOMPARE(countOf(fieldOfView(corridor, {0, 0}, std::numeric_limits<int>::max())),
                 corridor.size().area());
        QVERIFY(fieldOfView(corridor, {-1, 0}, unlimitedRadius).empty());
    }
};

QTEST_APPLESS_MAIN(FieldOfViewTest)
#include "field_of_view_test.moc"
