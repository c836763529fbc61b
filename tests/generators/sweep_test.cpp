#include "generators/lab/expectations.h"
#include "generators/lab/heat_maps.h"
#include "generators/lab/piece_usage.h"
#include "generators/lab/sweep_runner.h"
#include "model/game/content/seeing.h"
#include "model/map/links.h"
#include "model/map/passages.h"
#include "model/sight/light_sources.h"
#include "tests/support/generator_library.h"
#include "tests/support/generator_orders.h"
#include "tests/support/wording.h"
#include "widgets/render/worker_pool.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

/// The steps to each cell of `cells` that `steps` lead to from `origin`.
template <class Steps>
std::map<Point, int> spread(const std::set<Point>& cells, Point origin, const Steps& steps,
                            const Passages& passages = {})
{
    std::map<Point, int> distances{{origin, 0}};
    for (std::deque<Point> waiting{origin}; !waiting.empty(); waiting.pop_front()) {
        const Point cell = waiting.front();
        const auto reach = [&](Point next) {
            if (cells.contains(next) && distances.emplace(next, distances[cell] + 1).second) {
                waiting.push_back(next);
            }
        };
        for (const Point step : steps) {
            reach(passages.allows(cell, step) ? cell + step : cell);
        }
        reach(passages.stairs().contains(cell) ? passages.stairs().at(cell) : cell);
    }
    return distances;
}

/// Every island of rock but the one round the map.
int islandsIn(std::set<Point> rock)
{
    int islands = -1;
    for (; !rock.empty(); ++islands) {
        for (const auto& [cell, steps] : spread(rock, *rock.begin(), eightSteps)) {
            rock.erase(cell);
        }
    }
    return islands;
}

/// A link closes a loop if its rooms were already joined.
void countLinks(const Level& level, Figures& figures)
{
    std::vector<int> group(level.rooms.size());
    std::iota(group.begin(), group.end(), 0);
    std::multiset<RoomIndex> ends;
    int loops = 0;
    for (const Link& link : level.links) {
        loops += group[link.from] == group[link.to] ? 1 : 0;
        std::ranges::replace(group, int{group[link.from]}, int{group[link.to]});
        ends.insert({link.from, link.to});
    }
    figures.roomLoops = loops;
    figures.leafRooms = static_cast<int>(
        std::ranges::count_if(ends, [&ends](RoomIndex room) { return ends.count(room) == 1; }));
}

/// The figures as their definitions read, with none of `measure`'s methods.
Figures countedByHand(const Level& level, const Content& content)
{
    std::set<Point> floor;
    std::set<Point> rock;
    for (const Point cell : level.map.bounds().grown(1)) {
        (level.tileSet[level.map.tiles.valueOr(cell, TileId::Wall)].walkable ? floor : rock).insert(cell);
    }
    std::set<Point> ways = floor;
    for (const Entity& entity : level.map.entities) {
        for (const Point cell : entity.footprint()) {
            if (entity.blocks(cell)) {
                ways.erase(cell);
                rock.insert(cell);
            }
        }
    }
    Figures figures{.rooms = countOf(level.rooms),
                    .floorCells = countOf(floor),
                    .pathLength =
                        spread(ways, placeOf(level, kinds::start), fourSteps, Passages{level.map.entities})
                            .at(placeOf(level, kinds::exit)),
                    .loops = islandsIn(rock),
                    .monsters = level.map.count(kinds::monster),
                    .items = level.map.count(kinds::item),
                    .lights = level.map.count(kinds::light),
                    .locks = level.map.count(kinds::lock)};
    const Grid<Shade> shades = castLight(level.opaque(), lightsOf(level), level.map.bounds());
    double lit = 0;
    for (const Point cell : floor) {
        const auto leadsOn = [&](Point step) { return ways.contains(cell + step); };
        figures.deadEnds += ways.contains(cell) && std::ranges::count_if(fourSteps, leadsOn) == 1 ? 1 : 0;
        lit += brightEnough(shades[cell], level.ambient, content.rules) ? 1 : 0;
    }
    figures.litPercent = qRound(100 * lit / figures.floorCells);
    std::set<std::string> pieces{""};
    std::ranges::transform(level.rooms, std::inserter(pieces, pieces.end()), &Room::piece);
    figures.pieceVariety = countOf(pieces) - 1;
    for (const Entity& monster : entitiesOf(level, kinds::monster)) {
        figures.monsterStrength += statsOf(monster).strength;
    }
    for (const Entity& item : entitiesOf(level, kinds::item)) {
        figures.treasure += item[fields::count] * findNamed(content.items, item.type)->gold;
    }
    // Where there is something to fetch, a good route is a matter of choice, which `passages_test` pins down.
    const bool hasBarriers = std::ranges::any_of(level.map.entities, isBarrier, &Entity::kind);
    figures.walkBack = hasBarriers ? measure(level, content).walkBack : 0;
    if (!level.links.empty()) {
        countLinks(level, figures);
    }
    return figures;
}

/// Three chunks in a row, of which the middle one is drawn from those that open left and right.
SweepOrder rowOfThree(SeedRange seeds, const FieldValues& more = {})
{
    return {
        with(
            orderOf(
                "chunks",
                {{"columns", 3}, {"rows", 1}, {"path_share", 100}, {"light_chance", 0}, {"decor_chance", 0}}),
            more)
            .preset,
        seeds};
}

Piece weighing(int weight, Piece piece)
{
    piece.weight = weight;
    return piece;
}

std::vector<SweepRow> rowsOf(const Project& project, const SweepOrder& order, int jobs)
{
    std::vector<SweepRow> rows;
    for (SweepRunner runner{project, order, poolWorkers(jobs)}; !runner.finished();) {
        std::ranges::move(runner.take(std::chrono::seconds{1}), std::back_inserter(rows));
    }
    return rows;
}

Summary summaryOf(const Project& project, const SweepOrder& order)
{
    Summary summary;
    for (const SweepRow& row : rowsOf(project, order, QThread::idealThreadCount())) {
        summary.add(row);
    }
    return summary;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void figuresEqualAnIndependentCount()
    {
        for (const Preset& preset : starter().presets) {
            const Level level = generate(preparedStarter(), {preset, Seed{3}, 4});
            const SweepRow row = examine(preparedStarter(), {preset, {3, 3}, 4}, 3).front();
            const SweepRow byHand{.figures = countedByHand(level, *starter().content)};
            QVERIFY(row.ok());
            for (const Column& column : columnsOf(false)) {
                QVERIFY2(column.read(row) == column.read(byHand), (preset.name + ' ' + column.name).c_str());
            }
        }
    }

    void rowsDependOnNeitherJobsNorHowTheRangeIsSplit()
    {
        const Project project = projectOf(fixedPieces());
        const std::vector<SweepRow> whole = rowsOf(project, rowOfThree({5, 64}), 0);
        std::vector<SweepRow> parts = rowsOf(project, rowOfThree({5, 20}), 7);
        std::ranges::move(rowsOf(project, rowOfThree({21, 64}), 3), std::back_inserter(parts));
        QCOMPARE(countOf(whole), 60);
        QCOMPARE(countOf(parts), 60);
        for (std::size_t index = 0; index < whole.size(); ++index) {
            QCOMPARE(parts[index].seed, index + 5);
            QVERIFY(parts[index].figures == whole[index].figures
                    && parts[index].pieces == whole[index].pieces);
        }
    }

    void theLastSeedsAreSweptAndAnEndlessSweepCanBeDropped()
    {
        constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
        const Project project = projectOf(fixedPieces());
        QCOMPARE(rowsOf(project, rowOfThree({last - 1, last}), 4).back().seed, last);
        SweepRunner endless{project, rowOfThree({0, last}), poolWorkers(2)};
        QVERIFY(QTest::qWaitFor([&endless] { return !endless.take().empty(); }));
        QVERIFY(!endless.finished());
    }

    void aFaultInOneLevelOfAThousandIsFoundAndItsPieceNamed()
    {
        // A wall that was meant to have a gap in the middle forces a long way round.
        Piece faulty = weighing(1, chunkOf("detour", "lr"));
        faulty.map.tiles.fill({7, 1, 1, 13}, TileId::Wall);
        faulty.map.tiles.fill({12, 2, 1, 13}, TileId::Wall);
        const Project project =
            projectOf({faulty, weighing(999, chunkOf("hall", "lr")), chunkOf("end", "l")});
        Preset preset = std::get<Preset>(rowOfThree({}).subject);
        preset.expectations = {"path_length < 72"};

        const Problems problems = checkSeeds(project, preset, {1, 3000}, 1, poolWorkers());
        QCOMPARE(rulesAndCells(problems), "expectation");
        QCOMPARE(problems.front().piece, "detour");
        VERIFY_CONTAINS(QString::fromStdString(problems.front().message),
                        QRegularExpression{"in [1-9] of 3000 levels"});
    }

    void aPieceThatMostLevelsHoldIsNoSuspect()
    {
        Preset preset = std::get<Preset>(rowOfThree({}).subject);
        preset.expectations = {"seed != 7"};
        const Problems problems = checkSeeds(projectOf(fixedPieces()), preset, {1, 50}, 1);
        QCOMPARE(rulesAndCells(problems), "expectation");
        QCOMPARE(problems.front().piece, "");
    }

    void seedsThatCannotBeMadeAreGroupedByCause()
    {
        const Problems problems =
            checkSeeds(projectOf({chunkOf("end", "l")}), std::get<Preset>(rowOfThree({}).subject), {1, 9}, 1);
        QCOMPARE(rulesAndCells(problems), "no-fit");
        VERIFY_CONTAINS(QString::fromStdString(problems.front().message),
                        "in 9 of 9 levels (seeds 1, 2, 3, 4, 5 and more)");
    }

    void eachUnusedPieceSaysWhy()
    {
        Piece deep = chunkOf("deep", "lr");
        deep.depths.min = 5;
        const Project project =
            projectOf({chunkOf("hall", "lr"), chunkOf("end", "l"), weighing(0, chunkOf("shelved", "lr")),
                       deep, chunkOf("wet", "lr", {"water"}), chunkOf("shop", "lr", {"shop"}),
                       chunkOf("cross", "lrud"), cavernOf("cavern", {9, 9}, "lr")});
        const SweepOrder order = rowOfThree({1, 20}, {{"tags", "-water"}, {"pacing", "shop at most 0"}});
        std::map<std::string, PieceUsage> usages;
        for (const PieceUsage& usage : pieceUsageOf(summaryOf(project, order), order, project)) {
            usages[usage.piece->name] = usage;
        }
        QVERIFY(!usages.contains("cavern"));
        QCOMPARE(usages["end"].tally.levels, 20U);
        QCOMPARE(usages["end"].tally.placements, 40U);
        QCOMPARE(usages["shelved"].absence, "its weight is 0");
        QCOMPARE(usages["deep"].absence, "it appears only from depth 5");
        QCOMPARE(usages["wet"].absence, "its tags do not pass the filter '-water'");
        QCOMPARE(usages["shop"].absence, "the pacing rule 'shop at most 0' forbids it");
        VERIFY_CONTAINS(QString::fromStdString(usages["cross"].absence), "closer fit");
    }

    void heatMapsGrowAndThenGatherCellsIntoBins()
    {
        HeatMaps maps;
        maps.add(levelOf({"<g>"}));
        maps.add(levelOf({"#<", "g>"}));
        QCOMPARE(maps.floor().size(), (Size{3, 2}));
        QVERIFY(std::ranges::equal(maps.floor().cells(), std::array{1, 2, 1, 1, 1, 0}));
        QVERIFY(std::ranges::equal(maps.entities("monster").cells(), std::array{0, 1, 0, 1, 0, 0}));
        maps.add(levelOf({std::string(299, '#') + '>'}));
        QCOMPARE(maps.binSide(), 2);
        QCOMPARE(maps.floor().cells().front(), 5);
        QCOMPARE(maps.entities("exit").cells().back(), 1);
    }

    void heatMapsCountPastWhatAByteHolds()
    {
        HeatMaps maps;
        for (int level = 0; level < 600; ++level) {
            maps.add(levelOf({level % 3 == 0 ? "<#>" : "<.>"}));
        }
        QVERIFY(std::ranges::equal(maps.floor().cells(), std::array{600, 400, 600}));
    }

    void distributionsAndRatesGiveKnownAnswers()
    {
        Distribution values;
        for (std::uint64_t seed = 0; const int value : {7, 3, 1'000'000, 3, 12}) {
            values.add(value, seed++);
        }
        QCOMPARE(values.mean(), 200'005.);
        QCOMPARE(values.percentile(50), 7);
        QCOMPARE(values.percentile(95), 1'000'000);
        QCOMPARE(values.lowest().seed, 1U);
        QCOMPARE(values.countBetween(7, 1'000'000), 3U);
        QCOMPARE(qRound(1e4 * rateOf(50, 100).low), 4038);
        QCOMPARE(qRound(1e4 * rateOf(0, 10).high), 2775);
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
