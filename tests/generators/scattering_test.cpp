#include "generators/catalogue/catalogue.h"
#include "generators/passes/passes.h"
#include "model/game/content/game_kinds.h"
#include "model/grid/flood.h"
#include "model/map/checks/floor_graph.h"
#include "model/map/checks/generated_check.h"
#include "model/map/reachable.h"
#include "model/project/edits/content_edits.h"
#include "tests/support/fixed_flows.h"
#include "tests/support/fixed_generators.h"
#include "tests/support/generator_library.h"
#include "tests/support/generator_orders.h"
#include "tests/support/scattered_kinds.h"
#include "tests/support/wording.h"

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

std::vector<Entity> ownIn(const Level& level)
{
    std::vector<Entity> own = level.map.entities;
    std::erase_if(own, [](const Entity& entity) { return !entity.kind->isCustom; });
    return own;
}

/// Levels that are one picture, with the kinds scattered over it.
std::vector<Level> scatteredOver(const Map& map, const Project& project, int chance, int seeds, int depth = 1)
{
    const auto lay = [&map](Draft& draft) {
        draft.begin(map.size(), TileId::Wall);
        draft.level.map = map;
        draft.start = map.find(kinds::start).value_or(Point{});
    };
    const Pass::Work scatter = kindsPass().bind({{"scatter_chance", chance}});
    const PreparedProject prepared{project};
    std::vector<Level> levels;
    levels.reserve(seeds);
    for (int seed = 0; seed < seeds; ++seed) {
        levels.push_back(
            levelByWorks({lay, findFreeFloor, scatter}, prepared, orderOf("bsp", {}, seed, depth)));
    }
    return levels;
}

Map house()
{
    return sketchOf("house", PieceKind::Level,
                    {"##############", //
                     "#.....########", //
                     "#.....+....###", //
                     "#..<..####.###", //
                     "#.....####...#", //
                     "#.....########", //
                     "##############"})
        .map;
}

Map hall()
{
    Map map{{42, 42}, TileId::Wall};
    map.tiles.fill(map.bounds().grown(-1), TileId::Floor);
    map.entities.push_back({kinds::start, {1, 1}});
    return map;
}

Project scattering(std::vector<ScatterEntry> lines, std::vector<CustomKind> own = sampleKinds())
{
    return withScatter(projectOf({}), std::move(own), std::move(lines));
}

/// Every way in which the line's kind comes to lie in the house: "1,1 2x1 s; …".
QString spotsInHouse(const ScatterEntry& line)
{
    std::set<QString> spots;
    for (const Level& level : scatteredOver(house(), scattering({line}), 100, 30)) {
        for (const Entity& entity : ownIn(level)) {
            const std::string size =
                entity.size.area() > 1 ? fmt::format(" {}x{}", entity.size.width, entity.size.height) : "";
            const std::string facing = entity.facing ? fmt::format(" {}", compassNames[*entity.facing]) : "";
            spots.insert(
                QString::fromStdString(fmt::format("{},{}{}{}", entity.at.x, entity.at.y, size, facing)));
        }
    }
    return QStringList{spots.begin(), spots.end()}.join("; ");
}

/// A small, crowded level of each dungeon generator.
std::vector<LevelOrder> crowdedOrders(int seed, int vaults = 1)
{
    std::vector<LevelOrder> orders;
    for (const Generator& generator : fixedGenerators()) {
        FieldValues values{{"width", 48},           {"height", 40},
                           {"columns", 3},          {"rows", 3},
                           {"vaults", vaults},      {"locks", 1},
                           {"scatter_chance", 100}, {"monster_chance", 100},
                           {"giant_chance", 60},    {"treasure_chance", 100},
                           {"decor_chance", 100},   {"light_chance", 100},
                           {"crack_chance", 100},   {"cover_chance", 100}};
        std::erase_if(values, [&](const auto& value) { return !generator.has(value.first); });
        if (generator.has("scatter")) {
            orders.push_back(orderOf(generator.id, values, seed));
        }
    }
    return orders;
}

bool isCutOff(const Level& level)
{
    const Mask passable = level.passable();
    const Mask sealed = sealedOnPurpose(level.map, level.rooms, level.walkable());
    const BitMask reached = reachableWithKeys(level.map, BitMask{passable}, placeOf(level, kinds::start));
    return std::ranges::any_of(passable.bounds(),
                               [&](Point cell) { return passable[cell] && !sealed[cell] && !reached[cell]; });
}

bool hasAnythingOn(const Level& level, const Entity& own)
{
    const auto overlaps = [&own](const Entity& other) {
        return other.footprint().intersects(own.footprint());
    };
    return std::ranges::count_if(level.map.entities, overlaps) > 1
           || std::ranges::any_of(own.footprint(), [&level](Point cell) {
                  return level.map.tiles[cell] == TileId::Water
                         || level.map.tiles[cell] == TileId::CrackedWall;
              });
}

bool isOfSort(const Entity& entity, Scattered sort)
{
    const std::array is{entity.kind == kinds::decor, entity.kind == kinds::light,
                        entity.kind == kinds::monster,
                        entity.kind == kinds::item || entity.kind == kinds::chest, entity.kind->isCustom};
    return is.at(static_cast<std::size_t>(sort));
}

/// The fixed pieces with no monsters or treasure painted. Every other one keeps `sorts` out: all over, or of
/// a region.
Project keepingOut(const std::vector<Scattered>& sorts, bool byRegion)
{
    std::vector<Piece> pieces = fixedPieces();
    for (Piece& piece : pieces) {
        std::erase_if(piece.map.entities, [](const Entity& entity) {
            return entity.kind == kinds::monster || entity.kind == kinds::item;
        });
        if (piece.name.size() % 2 == 1) {
            const Size size = piece.map.size();
            piece.map.regions.push_back(
                {.name = "clear",
                 .bounds = byRegion ? Rect{0, 0, (size.width + 1) / 2, size.height} : Rect::at({}, size),
                 .noScatter = byRegion ? sorts : std::vector<Scattered>{}});
            piece.noScatter = byRegion ? std::vector<Scattered>{} : sorts;
        }
    }
    return furnished(withFixedFlows(projectOf(pieces)));
}

bool touchesRegion(const Level& level, Rect cells)
{
    return std::ranges::any_of(
        level.map.regions, [cells](const NamedRegion& region) { return region.bounds.intersects(cells); });
}

/// Whether the level has something of the sort in its regions.
bool holdsInRegions(const Level& level, Scattered sort)
{
    const auto isCrack = [&](Point cell) {
        return level.map.tiles[cell] == TileId::CrackedWall && touchesRegion(level, Rect::at(cell));
    };
    return (sort == Scattered::Decor && std::ranges::any_of(level.map.bounds(), isCrack))
           || std::ranges::any_of(level.map.entities, [&](const Entity& entity) {
                  return isOfSort(entity, sort) && touchesRegion(level, entity.footprint());
              });
}

std::vector<Entity> clearOfRegions(const Level& level)
{
    std::vector<Entity> entities = level.map.entities;
    // Further off than a thing that lies across a region's edge can reach.
    std::erase_if(entities,
                  [&](const Entity& entity) { return touchesRegion(level, entity.footprint().grown(3)); });
    return entities;
}

} // namespace

class ScatteringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachPlaceIsFound()
    {
        QCOMPARE(spotsInHouse({.kind = "coin", .place = ScatterPlace::DeadEnd}), "12,4");
        QCOMPARE(spotsInHouse({.kind = "coin", .place = ScatterPlace::Corner}), "1,1; 1,5; 5,1; 5,5");
        QCOMPARE(spotsInHouse({.kind = "crate", .place = ScatterPlace::Door}), "5,1; 5,3");
        QCOMPARE(spotsInHouse({.kind = "tripwire"}), "6,2");
        QCOMPARE(spotsInHouse({.kind = "coin", .minCount = 3, .minFromStart = 11, .maxFromStart = 12}),
                 "11,4; 12,4");
    }

    void aLongThingLiesAlongTheWallAndLooksAway()
    {
        QCOMPARE(spotsInHouse({.kind = "banner", .place = ScatterPlace::Door}), "6,3 1x2 w");
        const QString turrets = spotsInHouse({.kind = "turret", .place = ScatterPlace::Corner});
        QCOMPARE(turrets, "1,1 1x2 e; 1,1 2x1 s; 1,4 1x2 e; 1,5 2x1 n; 4,1 2x1 s; 4,5 2x1 n; 5,4 1x2 w");
        const Level level =
            scatteredOver(hall(), scattering({{.kind = "bench", .place = ScatterPlace::Wall}}), 30, 1)
                .front();
        QVERIFY(ownIn(level).size() > 5);
        for (const Entity& bench : ownIn(level)) {
            const bool liesAcross = bench.size == Size{3, 1} && (bench.at.y == 1 || bench.at.y == 40);
            QVERIFY(liesAcross || (bench.size == Size{1, 3} && (bench.at.x == 1 || bench.at.x == 40)));
        }
    }

    void aRarePlaceGathersTheDrawsRoundIt()
    {
        Map map = hall();
        map.tiles.fill({19, 19, 3, 2}, TileId::Wall);
        map.tiles[{20, 20}] = TileId::Floor;
        const auto levels =
            scatteredOver(map, scattering({{.kind = "coin", .place = ScatterPlace::DeadEnd}}), 15, 20);
        QVERIFY(std::ranges::count_if(levels, [](const Level& level) { return ownIn(level).size() == 1; })
                >= 15);
    }

    void depthWeightAndCountDecideHowMany()
    {
        const Project project = scattering({{.kind = "coin", .weight = 30, .minCount = 3, .maxCount = 3},
                                            {.kind = "crate", .weight = 10, .depths = {.min = 2}},
                                            {.kind = "bench", .weight = 0}});
        const auto countAt = [&](int depth, const std::string& kind) {
            return scatteredOver(hall(), project, 100, 1, depth).front().map.count(EntityKind::unknown(kind));
        };
        QCOMPARE(countAt(1, "crate") + countAt(2, "bench"), 0);
        QCOMPARE(countAt(1, "coin"), (countAt(2, "coin") + (3 * countAt(2, "crate"))));
        QVERIFY(countAt(2, "crate") > 12 && countAt(2, "crate") < 40);
    }

    void spacingHoldsAcrossLinesAndFromWhatIsPainted()
    {
        const Project project = scattering({{.kind = "coin", .spacing = 7}, {.kind = "coin", .spacing = 4}});
        Map map = hall();
        map.entities.push_back({EntityKind::copyOf(project.content->customKinds.back()), {20, 20}});
        const std::vector<Entity> coins = ownIn(scatteredOver(map, project, 100, 1).front());
        QVERIFY(coins.size() > 20);
        for (const Entity& coin : coins) {
            QCOMPARE(std::ranges::count_if(
                         coins, [&](const Entity& other) { return kingLength(other.at - coin.at) < 4; }),
                     1);
        }
    }

    void aLevelsLimitCountsWhatIsPaintedAndIsSpread()
    {
        std::vector<CustomKind> own = sampleKinds();
        own.back().mostInLevel = 4;
        Map map = hall();
        map.entities.push_back({EntityKind::copyOf(own.back()), {2, 1}});
        int inLowerHalf = 0;
        for (const Level& level : scatteredOver(map, scattering({{.kind = "coin"}}, own), 100, 20)) {
            QCOMPARE(countOf(ownIn(level)), 4);
            inLowerHalf += static_cast<int>(
                std::ranges::count_if(ownIn(level), [](const Entity& coin) { return coin.at.y > 20; }));
        }
        QVERIFY(inLowerHalf > 18 && inLowerHalf < 42);
    }

    void roomsAreChosenByTagAndHoldTheirLimit()
    {
        std::vector<CustomKind> own = sampleKinds();
        own.back().mostInPiece = 2;
        std::vector<Piece> pieces = fixedPieces();
        for (Piece& piece : pieces) {
            if (piece.kind == PieceKind::Chunk) {
                piece.map.entities.push_back({EntityKind::copyOf(own.back()), {12, 13}});
            }
        }
        const PreparedProject prepared{
            withScatter(projectOf(pieces), own, {{.kind = "coin", .tags = "wet, -boss"}})};
        const Level level =
            generate(prepared, orderOf("chunks", {{"scatter_chance", 100}, {"columns", 5}, {"rows", 5}}));
        std::set<bool> seen;
        for (const Room& room : roomsOf(level, RoomRole::Path)) {
            const auto coins = std::ranges::count_if(
                ownIn(level), [&](const Entity& coin) { return room.bounds.contains(coin.at); });
            seen.insert(contains(room.tags, "wet"));
            QCOMPARE(coins, contains(room.tags, "wet") ? 2 : 1);
        }
        QCOMPARE(countOf(seen), 2);
    }

    void nothingIsCutOffOrCoveredAndOnlyThePopulationsSeedMovesThem()
    {
        const PreparedProject prepared{furnished(fixedProject().project())};
        QCOMPARE(countOf(crowdedOrders(0)), 9);
        for (int seed = 0; seed < 8; ++seed) {
            for (const LevelOrder& order : crowdedOrders(seed)) {
                const Level level = generate(prepared, order);
                const std::vector<Entity> own = ownIn(level);
                const std::string name = describe(order);
                QVERIFY2(!own.empty() && !isCutOff(level), name.c_str());

                QVERIFY2(
                    std::ranges::none_of(own, [&](const Entity& each) { return hasAnythingOn(level, each); }),
                    name.c_str());
                QVERIFY2(own == ownIn(generate(prepared, with(order, {{"decor_seed", "x"}}))), name.c_str());
                QVERIFY2(own != ownIn(generate(prepared, with(order, {{"population_seed", "x"}}))),
                         name.c_str());
            }
        }
    }

    void scatteredLevelsPassTheirChecks()
    {
        const PreparedProject prepared{furnished(fixedProject().project())};
        for (const LevelOrder& order : crowdedOrders(0)) {
            QCOMPARE(rulesAndCells(checkMadeLevel(generate(prepared, order))), "");
        }
    }

    void whatIsKeptOutGoesAndTheRestStays()
    {
        const PreparedProject plain{keepingOut({}, true)};
        const std::vector<Level> before =
            transformed(crowdedOrders(1, 2), [&](const LevelOrder& order) { return generate(plain, order); });
        for (const Scattered sort : {Scattered::Decor, Scattered::Lights, Scattered::Monsters,
                                     Scattered::Treasure, Scattered::Kinds}) {
            const PreparedProject prepared{keepingOut({sort}, true)};
            QVERIFY(std::ranges::any_of(before,
                                        [sort](const Level& level) { return holdsInRegions(level, sort); }));
            for (std::size_t index = 0; const LevelOrder& order : crowdedOrders(1, 2)) {
                const Level level = generate(prepared, order);
                QVERIFY2(!holdsInRegions(level, sort) && !isCutOff(level), describe(order).c_str());
                QVERIFY2(clearOfRegions(level) == clearOfRegions(before[index++]), describe(order).c_str());
            }
        }
    }

    void aPieceKeepsOutAsARegionOverAllOfItWould()
    {
        const std::vector all{Scattered::Decor, Scattered::Lights, Scattered::Monsters, Scattered::Treasure,
                              Scattered::Kinds};
        const PreparedProject prepared{keepingOut(all, false)};
        std::set<std::string> generators;
        for (const LevelOrder& order : crowdedOrders(1, 2)) {
            Level level = generate(prepared, order);
            // The void in the corner of this one is not its own.
            std::erase_if(level.map.regions,
                          [](const NamedRegion& region) { return region.bounds.size().area() == 48; });
            QVERIFY2(std::ranges::none_of(all, [&](Scattered sort) { return holdsInRegions(level, sort); }),
                     describe(order).c_str());
            if (!level.map.regions.empty()) {
                generators.insert(order.preset.generator);
            }
        }
        QVERIFY(generators.size() >= 6);
    }

    void whatIsPaintedStaysWhereNothingIsScattered()
    {
        std::vector<Piece> pieces = fixedPieces();
        for (Piece& piece : pieces) {
            piece.noScatter = {Scattered::Monsters};
        }
        const Level level =
            generate(PreparedProject{projectOf(pieces)},
                     orderOf("chunks", {{"monster_chance", 100}, {"columns", 3}, {"rows", 3}}));
        QCOMPARE(level.map.count(kinds::monster), countOf(level.rooms));
    }

    void whatIsMissingOrCannotWorkIsNamed()
    {
        const auto failureWith = [](const Project& project, const FieldValues& values = {}) {
            return failureOf(PreparedProject{project}, orderOf("bsp", values));
        };
        VERIFY_CONTAINS(failureWith(scattering({}), {{"scatter", "stuff"}}),
                        "no scatter table 'stuff'; there are things");
        VERIFY_CONTAINS(failureWith(projectOf({}), {{"scatter", "stuff"}}), "there are none");
        VERIFY_CONTAINS(failureWith(scattering({{.kind = "cannon"}})), "'things': there is no kind 'cannon'");
        std::vector<CustomKind> own = sampleKinds();
        own.front().footing = Footing::Door;
        VERIFY_CONTAINS(failureWith(scattering({{.kind = "turret"}}, own)),
                        "'turret' is solid and stands on doors");
    }

    void presetsAndCampaignsFollowARenamedTable()
    {
        const FieldValues values{{"scatter", "things"}};
        Project project = scattering({});
        project.put(Preset{.name = "keep", .generator = "bsp", .parameters = values});
        project.put(
            Campaign{.name = "tour", .stages = {{.overrides = values}}, .lands = {{.overrides = values}}});
        applyPatch(project, renameRecord(project, {ContentList::Scatter, 0}, "props"));
        QCOMPARE(textIn(project.preset("keep").parameters, "scatter"), "props");
        QCOMPARE(textIn(project.campaign("tour").stages.at(0).overrides, "scatter"), "props");
        QCOMPARE(textIn(project.campaign("tour").lands.at(0).overrides, "scatter"), "props");
    }
};

QTEST_APPLESS_MAIN(ScatteringTest)
#include "scattering_test.moc"
