#include "generators/catalogue/pass_catalogue.h"
#include "model/grid/connections.h"
#include "model/grid/regions.h"
#include "model/map/checks/generated_check.h"
#include "model/map/tile_effects.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_orders.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr std::array shapePasses{"widen", "smooth", "erode", "trim", "mirror", "noise", "river", "lake"};

FieldValue word(const char* text)
{
    return std::string{text};
}

Level shaped(std::string_view pass, const FieldValues& values, const Level& start, int seed = 0,
             const Mask& scope = {})
{
    return afterPass(findPass(pass), values, start, seed, scope);
}

QString shapedPicture(std::string_view pass, const FieldValues& values, const Picture& start)
{
    return drawn(shaped(pass, values, levelOf(start)).map);
}

/// One great room, in a project that also has lava.
Level emptyHall(Size size)
{
    Level level = levelOf(Picture(size.height, std::string(size.width, '#')));
    level.map.tiles.fill(level.map.bounds().grown(-1), TileId::Floor);
    level.tileSet.define({.name = "lava", .glyph = '=', .walkable = true, .opaque = false, .stepDamage = 5});
    return level;
}

Level laidOut(std::string_view layout, const FieldValues& values, Size size, int seed)
{
    const Pass& pass = findPass(layout);
    FieldValues all = completed(pass.parameters, values);
    all.insert({{"width", size.width}, {"height", size.height}});
    return levelByWorks({pass.bind(all)}, preparedStarter(), orderOf("caves", {}, seed));
}

/// The passes are separated by commas, and `ends` is added.
Level levelOfList(const std::string& passes, int seed, Size size = {48, 36})
{
    return generate(preparedStarter(), listOrder("[" + passes + R"(, {"pass": "ends"}])", size, seed));
}

Mask cellsOf(const Level& level, std::string_view tile)
{
    return maskWhere(level.map.tiles, [&](TileId id) { return level.tileSet[id].name == tile; });
}

int countSet(const Mask& mask)
{
    return static_cast<int>(std::ranges::count(mask.cells(), 1, &Flag::value));
}

int safeRegionsOf(const Level& level)
{
    const auto isSafe = [&](TileId id) { return level.tileSet[id].walkable && !hurts(level.tileSet[id]); };
    return Regions{maskWhere(level.map.tiles, isSafe)}.count();
}

int deadEndsOf(const Level& level)
{
    return static_cast<int>(std::ranges::count_if(level.map.bounds(), [&](Point cell) {
        return level.isOpen(cell) && std::ranges::count_if(fourSteps, [&](Point step) {
                                         return level.isOpen(cell + step);
                                     }) == 1;
    }));
}

FieldValues thinMaze(int loopChance)
{
    return {{"passage_width", 1}, {"halls", 0}, {"loop_chance", loopChance}};
}

std::string mirrored(std::string_view layout, std::string_view symmetry)
{
    return fmt::format(R"({{"pass": "{}"}}, {{"pass": "mirror", "symmetry": "{}"}})", layout, symmetry);
}

/// Lists in which nothing mends what the last pass leaves.
std::vector<std::string> stacksOn(std::string_view first)
{
    std::vector<std::string> lists{
        fmt::format(R"({}, {{"pass": "river", "tile": "pit"}})", first),
        fmt::format(R"({}, {{"pass": "lake", "tile": "pit", "shore_width": 0}})", first)};
    for (const char* pass : shapePasses) {
        lists.push_back(fmt::format(R"({}, {{"pass": "{}"}})", first, pass));
    }
    return lists;
}

constexpr std::array firstPasses{R"({"pass": "caves", "vaults": 1})",
                                 R"({"pass": "bsp"}, {"pass": "loops"})",
                                 R"({"pass": "maze", "vaults": 1})",
                                 R"({"pass": "walk", "vaults": 1})",
                                 R"({"pass": "snap"})",
                                 R"({"pass": "flow", "flow": "keep"})"};

constexpr const char* chasmWithBridgeOfPit =
    R"([{"pass": "caves"}, {"pass": "river", "bridge_tile": "pit"}, {"pass": "ends"}])";

} // namespace

class ShapingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void widenDigsPassagesAndKeepsDoorsFramed()
    {
        const Picture before{"##############", "#...######...#", "#...+........#", "#...######...#",
                             "##############"};
        QCOMPARE(shapedPicture("widen", {}, before),
                 drawn({"##############", "#...#........#", "#...+........#", "#...#........#",
                        "##############"}));
    }

    void widenLeavesDentsAndOpensSlantingGaps()
    {
        const Picture dented{"#######", "###.###", "#.....#", "#.....#", "#.....#", "#######"};
        QCOMPARE(shapedPicture("widen", {}, dented), drawn(dented));
        const Picture pinched{"#####", "#..##", "#...#", "##..#", "#####"};
        QCOMPARE(shapedPicture("widen", {{"least_width", 2}}, pinched),
                 drawn({"#####", "#...#", "#...#", "##..#", "#####"}));
    }

    void smoothRoundsCornersButCutsNothingOff()
    {
        const Picture before{"###############", "#~~~~~###.....#", "#~~~~~###.....#", "#~~#~~......O.#",
                             "#~~~~~###.....#", "#~~~~~###.....#", "###############"};
        QCOMPARE(shapedPicture("smooth", {{"radius", 1}, {"rounds", 1}}, before),
                 drawn({"###############", "##~~~#####...##", "#~~~~~.#......#", "#~~~~~......O.#",
                        "#~~~~~.#......#", "##~~~#####...##", "###############"}));
    }

    void erodeLeavesRubbleWhereWallsStood()
    {
        const Level before = laidOut("bsp", {}, {48, 36}, 1);
        const Level after = shaped("erode", {{"rubble_tile", word("rubble")}, {"heap_chance", 0}}, before);
        Mask rubble = cellsOf(after, "rubble");
        QVERIFY(countSet(rubble) > 30);
        subtract(rubble, cellsOf(before, "wall"));
        QCOMPARE(countSet(rubble), 0);
        QCOMPARE(safeRegionsOf(after), 1);
    }

    void trimFillsDeadEndsByStepsOrWholly()
    {
        const Picture before{"##################", "#....########....#", "#................#",
                             "#....#.##..##....#", "#....#.##..##....#", "######.###########",
                             "##################"};
        Picture after = before;
        after[4] = "#....#.######....#";
        after[5] = before[6];
        QCOMPARE(shapedPicture("trim", {{"steps", 1}}, before), drawn(after));
        after[3] = after[4] = before[1];
        QCOMPARE(shapedPicture("trim", {}, before), drawn(after));
        QCOMPARE(shapedPicture("trim", {{"keep_chance", 100}}, before), drawn(before));
    }

    void trimLeavesAWayThroughAPerfectMaze()
    {
        for (int seed = 0; seed < 10; ++seed) {
            const Level level = shaped("trim", {}, laidOut("maze", thinMaze(0), {31, 31}, seed));
            QCOMPARE(deadEndsOf(level), 2);
            QCOMPARE(safeRegionsOf(level), 1);
            QVERIFY(countSet(level.walkable()) > 100);
        }
    }

    void mirrorIsSymmetricAndListsTheRoomsOfBothHalves()
    {
        for (const auto& [symmetry, code] : {std::pair{"left-to-right", 1},
                                             {"top-to-bottom", 2},
                                             {"both", 1},
                                             {"both", 2},
                                             {"half-turn", 3}}) {
            const Orientation flip{code};
            for (int seed = 0; seed < 12; ++seed) {
                const Size size{48 + (seed % 2), 36 + (seed / 6)};
                const Level level =
                    levelOfList(mirrored(seed % 3 == 0 ? "caves" : "bsp", symmetry), seed, size);
                const Mask floor = level.walkable();
                QVERIFY2(flip.apply(floor) == floor, qPrintable(drawn(level.map)));
                for (const Room& room : level.rooms) {
                    const Point image = flip.apply(room.inside.value_or(Point{}), size);
                    QVERIFY(level.roomAt(image) != nullptr);
                }
                Connections linked{countOf(level.rooms)};
                for (const Link& link : level.links) {
                    linked.join(link.from, link.to);
                }
                QVERIFY2(seed % 3 == 0 || code == 3 || linked.groups() == 1, qPrintable(drawn(level.map)));
            }
        }
    }

    void noiseHonoursItsShareOfWhatItMayReplace()
    {
        const Level before = laidOut("caves", {}, {60, 40}, 3);
        const int floor = countSet(before.walkable());
        for (const int share : {0, 15, 60, 100}) {
            const Level grassy = shaped("noise", {{"share", share}, {"veins", share == 15}}, before);
            QCOMPARE(countSet(cellsOf(grassy, "grass")), floor * share / 100);
            QVERIFY(grassy.walkable() == before.walkable());
            const Level hollow = shaped("noise", {{"share", share}, {"over", word("rock")}}, before);
            QCOMPARE(countSet(cellsOf(hollow, "grass")), ((58 * 38) - floor) * share / 100);
            QCOMPARE(countSet(cellsOf(hollow, "floor")), floor);
        }
    }

    void riverRunsFromSideToSideUnderStraightBridges()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const FieldValues values{{"direction", word("across")},
                                     {"breadth", 1 + (seed % 5)},
                                     {"bridges", 3},
                                     {"bridge_tile", word("rubble")}};
            const Level level = shaped("river", values, emptyHall({60, 30}), seed);
            const Regions river{maskWhere(level.map.tiles, [](TileId id) { return id > TileId::Floor; })};
            QCOMPARE(river.count(), 1);
            QVERIFY(Regions{cellsOf(level, "floor")}.count() >= 2);
            const Regions bridges{cellsOf(level, "rubble")};
            QCOMPARE(bridges.count(), 3);
            std::vector<Rect> decks(3);
            bridges.forEachStrip(
                [&](Strip strip, int deck) { decks[deck] = decks[deck].united(strip.cells()); });
            QVERIFY(
                std::ranges::all_of(decks, [](Rect deck) { return deck.width == 1 || deck.height == 1; }));
        }
    }

    void bridgesKeepSafeFloorJoined()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Level level = laidOut(seed % 3 == 0 ? "bsp" : "caves", {}, {48, 36}, seed);
            level.tileSet = emptyHall({3, 3}).tileSet;
            const char* tile = seed % 2 == 0 ? "pit" : "lava";
            const FieldValues both{{"tile", word(tile)}, {"cuts_rock", seed % 5 != 0}};
            FieldValues river{{"bridges", 0}, {"bank_width", seed / 20}};
            FieldValues lake{{"lakes", 3}, {"shore_width", seed / 20}};
            river.insert(both.begin(), both.end());
            lake.insert(both.begin(), both.end());
            for (const Level& after :
                 {shaped("river", river, level, seed), shaped("lake", lake, level, seed)}) {
                QVERIFY(countSet(cellsOf(after, tile)) > 0);
                QVERIFY2(safeRegionsOf(after) == 1, qPrintable(drawn(after.map)));
            }
        }
    }

    void lakesHaveTheirSizeAndAShore()
    {
        for (int seed = 0; seed < 10; ++seed) {
            const Level level =
                shaped("lake", {{"lakes", 1}, {"lake_size", 16}, {"shore_tile", word("desert")}},
                       emptyHall({60, 50}), seed);
            const Mask water = cellsOf(level, "water");
            QCOMPARE(Regions{water}.count(), 1);
            QVERIFY(countSet(water) > 80 && countSet(water) < 400);
            for (const Point cell : level.map.bounds()) {
                const auto isBare = [&](Point near) { return level.map.tiles[near] == TileId::Floor; };
                QVERIFY(!water[cell] || std::ranges::none_of(Rect::at(cell).grown(1), isBare));
            }
        }
    }

    void aBridgeMustBearAWalker()
    {
        const QString failure = failureOf(preparedStarter(), listOrder(chasmWithBridgeOfPit));
        QVERIFY2(failure.contains("bridge_tile is 'pit'"), qPrintable(failure));
    }

    void eachPassChangesItsScopeAndNothingElse()
    {
        const Rect area{10, 6, 30, 26};
        const Level before = laidOut("maze", {{"passage_width", 1}, {"wall_width", 2}}, {50, 40}, 2);
        Mask scope{before.map.size()};
        scope.fill(area, true);
        for (const char* pass : shapePasses) {
            Grid<TileId> tiles = shaped(pass, {}, before, 1, scope).map.tiles;
            QVERIFY2(tiles != before.map.tiles, pass);
            for (const Point cell : area) {
                tiles[cell] = before.map.tiles[cell];
            }
            QVERIFY2(tiles == before.map.tiles, pass);
            QVERIFY2(shaped(pass, {}, before, 1, Mask{scope.size()}).map.tiles == before.map.tiles, pass);
        }
    }

    void eachPassSparesWhatIsPainted()
    {
        const Level before = laidOut("caves", {}, {40, 30}, 5);
        Level painted = before;
        painted.rooms = {{.bounds = {18, 8, 12, 12}, .piece = "shrine"}};
        for (const char* pass : shapePasses) {
            QVERIFY2(shaped(pass, {}, painted).map.tiles.cropped(painted.rooms[0].bounds)
                         == before.map.tiles.cropped(painted.rooms[0].bounds),
                     pass);
        }
    }

    void levelsKeepTheirPromisesWithNoPassToMendThem()
    {
        for (const char* first : firstPasses) {
            for (const std::string& list : stacksOn(first)) {
                for (int seed = 0; seed < 3; ++seed) {
                    QVERIFY2(checkMadeLevel(levelOfList(list, seed)).empty(), list.c_str());
                }
            }
        }
    }

    void mazeLoopsAsOftenAsItIsTold()
    {
        const Level perfect = laidOut("maze", thinMaze(0), {21, 15}, 0);
        // A tree of 10×7 nodes.
        QCOMPARE(countSet(perfect.walkable()), 70 + 69);
        QVERIFY(deadEndsOf(perfect) > 2);
        QCOMPARE(deadEndsOf(laidOut("maze", thinMaze(100), {21, 15}, 0)), 0);
        QCOMPARE(countOf(laidOut("maze", {{"halls", 3}}, {64, 46}, 0).rooms), 3);
    }

    void walkDigsItsShare()
    {
        for (const int share : {5, 40, 90}) {
            const Level level = laidOut("walk", {{"floor_share", share}}, {52, 42}, share);
            QCOMPARE(countSet(level.walkable()), 2000 * share / 100);
        }
    }

    void layoutsLeaveOneRegionFromTheSmallestSizeUp()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Rng rng{static_cast<std::uint64_t>(seed)};
            const Size size{rng.between(8, 8 + (seed / 6)), rng.between(8, 8 + (seed / 6))};
            for (const char* layout : {"maze", "walk"}) {
                FieldValues values;
                for (const Parameter& parameter : findPass(layout).parameters) {
                    if (parameter.group == ParameterGroup::Layout && parameter.type == FieldType::Integer) {
                        values[parameter.name] =
                            rng.between(parameter.wholeMin(), std::min(parameter.wholeMax(), 100));
                    }
                }
                const Level level = laidOut(layout, values, size, seed);
                QVERIFY2(safeRegionsOf(level) == 1, qPrintable(drawn(level.map)));
                QCOMPARE(countSet(level.walkable()),
                         countSet(level.walkable().cropped(level.map.bounds().grown(-1))));
            }
        }
    }
};

QTEST_APPLESS_MAIN(ShapingTest)
#include "shaping_test.moc"
