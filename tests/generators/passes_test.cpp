#include "model/grid/flood.h"
#include "tests/support/generator_audit.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr std::array dungeons{"chunks",    "caverns", "snap",  "accretion",
                              "corridors", "pockets", "caves", "bsp"};

std::set<std::string> typesIn(const LevelOrder& order, const EntityKind& kind,
                              const PreparedProject& prepared = fixedProject())
{
    std::set<std::string> types;
    for (const Entity& entity : entitiesOf(generate(prepared, order), kind)) {
        types.insert(entity.type);
    }
    return types;
}

/// Two caverns side by side, with nothing in them but what is painted.
LevelOrder barePair(int seed = 0)
{
    return orderOf("caverns", {{"columns", 2}, {"rows", 1}, {"monster_chance", 0}, {"treasure_chance", 0}},
                   seed);
}

PreparedProject pairOf(const Piece& west, const Piece& east)
{
    return PreparedProject{projectOf({upright(west), upright(east)})};
}

std::ptrdiff_t floorCells(const Level& level)
{
    const Mask open = level.walkable();
    return std::ranges::count(open.cells(), true, &Flag::value);
}

} // namespace

class PassesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void paintedStairsArePreferred()
    {
        const PreparedProject prepared{
            projectOf({upright(sketchOf("in", PieceKind::Cavern, {"#####", "#..<.", "#...#", "#####"})),
                       upright(sketchOf("out", PieceKind::Cavern, {"#####", ".>..#", "#...#", "#####"})),
                       cavernOf("plain", {5, 4}, "lr")})};
        for (const Level& level : levelsOf(prepared, barePair(), 10)) {
            QVERIFY((placeOf(level, kinds::start) == Point{3, 1}));
            QVERIFY((placeOf(level, kinds::exit) == Point{7, 1}));
        }
    }

    void aVaultsExitServesOnlyIfItIsFar()
    {
        const PreparedProject prepared{
            projectOf({sketchOf("stairs", PieceKind::Room, {"#####", "+..>#", "#####"}, {"vault"})})};
        int served = 0;
        for (const Level& level : levelsOf(prepared, orderOf("bsp", {{"vaults", 1}}), 40)) {
            const Grid<int> steps = stepsFrom(level.walkable(), placeOf(level, kinds::start));
            QVERIFY(2 * walkOf(level) >= std::ranges::max(steps.cells()));
            served += level.owners[placeOf(level, kinds::exit)] == 0 ? 1 : 0;
        }
        QVERIFY(served > 10);
    }

    void loopsOpenRockButLeaveTheExitFar()
    {
        for (const char* generator : {"chunks", "snap", "accretion", "bsp"}) {
            std::ptrdiff_t dug = 0;
            for (int seed = 0; seed < 15; ++seed) {
                const Level plain = generate(fixedProject(), orderOf(generator, {}, seed));
                const Level looped =
                    generate(fixedProject(), orderOf(generator, {{"extra_loops", 200}}, seed));
                dug += floorCells(looped) - floorCells(plain);
                QVERIFY(!findGenerator(generator).builtFrom || 5 * walkOf(looped) >= 2 * walkOf(plain));
            }
            QVERIFY2(dug > 0, generator);
        }
    }

    void everyDungeonGetsEveryPass()
    {
        for (const char* id : dungeons) {
            const LevelOrder order =
                with(orderOf(id, everyPass(findGenerator(id))), {{"decor_chance", 100},
                                                                 {"crack_chance", 100},
                                                                 {"light_chance", 100},
                                                                 {"treasure_chance", 100}});
            const Level level = generate(fixedProject(), order);
            QCOMPARE(brokenPromise(level, order), "");
            for (const EntityKind& kind : {kinds::light, kinds::decor, kinds::item, kinds::monster}) {
                QVERIFY2(level.map.count(kind) > 0, id);
            }
            QVERIFY2(contains(level.map.tiles.cells(), TileId::CrackedWall), id);
            QVERIFY2(std::ranges::any_of(level.map.floors.cells(),
                                         [](FloorStyle style) {
                                             return style != FloorStyle::Plain
                                                    && style != FloorStyle::Threshold;
                                         }),
                     id);
        }
    }

    void signsHangOnWallsAboveFloor()
    {
        const Level level = generate(fixedProject(), orderOf("accretion", {{"decor_chance", 100}}));
        QVERIFY(std::ranges::count(level.map.entities, "sign", &Entity::type) > 0);
        const Mask open = level.walkable();
        for (const Entity& decor : entitiesOf(level, kinds::decor)) {
            QCOMPARE(!open[decor.at] && open[decor.at + stepTo(Side::Down)] && !decor[fields::text].empty(),
                     decor.type == "sign");
        }
    }

    void tablesGoByNameDepthAndTerrain()
    {
        using Types = std::set<std::string>;
        const auto crowded = [](const FieldValues& values, int depth) {
            return with(orderOf("caves", values, 0, depth),
                        {{"monster_chance", 100}, {"treasure_chance", 100}});
        };
        QVERIFY((typesIn(crowded({{"terrain", "grass"}}, 4), kinds::monster) == Types{"ant"}));
        QVERIFY((typesIn(crowded({{"terrain", "grass"}}, 5), kinds::monster) == Types{"ant", "ogre"}));
        QVERIFY((typesIn(crowded({{"terrain", "water"}}, 1), kinds::monster) == Types{"ant", "eel"}));
        QVERIFY((typesIn(crowded({{"encounters", "guards"}}, 1), kinds::monster) == Types{"ogre"}));
        QVERIFY((typesIn(crowded({}, 1), kinds::item) == Types{"coin", "salve"}));
        QVERIFY((typesIn(crowded({{"loot", "medicine"}}, 1), kinds::item) == Types{"salve"}));
    }

    void aSpawnMarkerCanNameItsOwnTable()
    {
        Piece post = sketchOf("post", PieceKind::Cavern, {"#####", "#.m..", "#...#", "#####"});
        post.map.entities.front().values.set(fields::encounters, "guards");
        QVERIFY(typesIn(barePair(), kinds::monster, pairOf(post, cavernOf("east", {5, 4}, "l")))
                == std::set<std::string>{"ogre"});
    }

    void monstersGrowWithDepthAndGiantsAreTwiceAsStrong()
    {
        const LevelOrder order = orderOf(
            "caves", {{"encounters", "guards"}, {"giant_chance", 50}, {"monster_chance", 100}}, 0, 11);
        const std::vector<Entity> ogres = entitiesOf(generate(fixedProject(), order), kinds::monster);
        int giants = 0;
        for (const Entity& ogre : ogres) {
            QCOMPARE(statsOf(ogre).strength, ogre[fields::giant] ? 24 : 12);
            QCOMPARE(statsOf(ogre).points, ogre[fields::giant] ? 240 : 80);
            giants += ogre[fields::giant] ? 1 : 0;
        }
        QVERIFY(giants * 100 > countOf(ogres) * 35 && giants * 100 < countOf(ogres) * 60);
    }

    void aMonsterIsAGiantOnlyWhereOneFits()
    {
        const PreparedProject prepared = pairOf(
            sketchOf("narrow", PieceKind::Cavern, {"#######", "#<..m..", "#######", "#######", "#######"}),
            sketchOf("wide", PieceKind::Cavern, {"#######", "......#", "#>..m.#", "#######", "#######"}));
        const auto monsters =
            entitiesOf(generate(prepared, with(barePair(), {{"giant_chance", 100}})), kinds::monster);
        QCOMPARE(monsters.size(), 2U);
        QVERIFY(!monsters.front()[fields::giant]);
        QVERIFY(monsters.back()[fields::giant]);
    }

    void aSealedMarkerOnOpenFloorDoesNotEmptyTheLevel()
    {
        const PreparedProject prepared =
            pairOf(sketchOf("slip", PieceKind::Cavern, {"#####", "#.s..", "#...#", "#####"}),
                   cavernOf("east", {15, 15}, "l"));
        QVERIFY(generate(prepared, with(barePair(), {{"treasure_chance", 100}})).map.count(kinds::item) > 0);
    }
};

QTEST_APPLESS_MAIN(PassesTest)
#include "passes_test.moc"
