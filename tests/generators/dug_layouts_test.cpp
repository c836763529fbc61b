#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "tests/support/generator_audit.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

std::ptrdiff_t countTiles(const Level& level, TileId tile)
{
    return std::ranges::count(level.map.tiles.cells(), tile);
}

bool floorsOverlap(const Level& level)
{
    return std::ranges::any_of(level.rooms, [&](const Room& room) {
        return std::ranges::count_if(
                   level.rooms,
                   [&](const Room& other) { return other.bounds.intersects(room.bounds.grown(-1)); })
               > 1;
    });
}

int floorIn(const Level& level, Rect area)
{
    const Mask open = level.walkable().cropped(area);
    return static_cast<int>(std::ranges::count(open.cells(), true, &Flag::value));
}

/// Keeps the level as it stood after the first step, which in a world is the sowing.
Map sownFor(const LevelOrder& order)
{
    Recording recording;
    generate(fixedProject(), order, {.recording = &recording});
    return recording.seek(0);
}

} // namespace

class DugLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void accretionGrowsFromTheMiddleWithOneOpeningForEachRoom()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("accretion", {{"door_chance", 100}}), 10)) {
            QVERIFY(kingLength(level.rooms.front().bounds.centre() - level.map.bounds().centre()) <= 1);
            QCOMPARE(countTiles(level, TileId::Door), countOf(level.rooms) - 1);
            QVERIFY(level.rooms.size() > 40);
            QVERIFY(!floorsOverlap(level));
            for (const Point cell : level.map.bounds()) {
                QVERIFY(level.map.tiles[cell] != TileId::Door
                        || std::ranges::none_of(fourSteps, [&](Point step) {
                               return level.map.tiles[cell + step] == TileId::Door;
                           }));
            }
        }
        QCOMPARE(
            countTiles(generate(fixedProject(), orderOf("accretion", {{"door_chance", 0}})), TileId::Door),
            0);
    }

    void accretionStopsAtItsFailuresButNotBeforeASecondRoom()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("accretion", {{"max_failures", 1}, {"max_room", 40}}), 30)) {
            QVERIFY(level.rooms.size() >= 2 && level.rooms.size() < 15);
        }
    }

    void corridorsDigsARandomNumberOfRectangles()
    {
        std::set<std::size_t> counts;
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("corridors", {{"min_rooms", 3}, {"max_rooms", 6}}), 40)) {
            counts.insert(level.rooms.size());
            QVERIFY(!floorsOverlap(level));
            for (const Room& room : level.rooms) {
                QCOMPARE(floorIn(level, room.bounds.grown(-1)), room.bounds.grown(-1).size().area());
            }
        }
        QVERIFY((counts == std::set<std::size_t>{3, 4, 5, 6}));
    }

    void aCorridorBendsAtMostOnce()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("corridors", {{"min_rooms", 2}, {"max_rooms", 2}}), 40)) {
            const Mask open = level.walkable();
            int bends = 0;
            for (const Point cell : open.bounds()) {
                if (open[cell] && level.owners[cell] == noRoom) {
                    bends += open[cell + Point{1, 0}] != open[cell - Point{1, 0}] ? 1 : 0;
                }
            }
            QVERIFY(bends <= 1);
        }
    }

    void corridorsPacksAsManyRoomsAsCanFit()
    {
        const LevelOrder order = orderOf("corridors", {{"width", 17}, {"height", 17}, {"min_rooms", 16}});
        QCOMPARE(generate(fixedProject(), order).rooms.size(), 16U);
    }

    void corridorsWorksAtFullSize()
    {
        const LevelOrder order = orderOf("corridors", {{"width", 1280}, {"height", 960}, {"max_rooms", 900}});
        QCOMPARE(brokenPromise(generate(fixedProject(), order), order), "");
    }

    void pocketsAreIrregularAndOfManySizes()
    {
        std::set<int> sizes;
        const Level level = generate(fixedProject(), orderOf("pockets", {{"pockets", 10}}));
        QCOMPARE(level.rooms.size(), 10U);
        for (const Room& pocket : level.rooms) {
            const Rect plot = pocket.bounds.grown(-1);
            sizes.insert(floorIn(level, plot));
            QVERIFY(floorIn(level, plot) * 3 > plot.size().area());
            QVERIFY(floorIn(level, plot) < plot.size().area());
        }
        QVERIFY(sizes.size() > 5);
    }

    void denseCavesAreStillOneRegion()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("caves", {{"rock_chance", 60}, {"min_region", 1}}), 20)) {
            QCOMPARE(Regions{level.walkable()}.count(), 1);
        }
    }

    void bspHasARoomInEveryLeaf()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("bsp", {{"width", 16}, {"height", 16}}), 20)) {
            QVERIFY(level.rooms.size() >= 3 && level.rooms.size() <= 4);
            QVERIFY(!floorsOverlap(level));
        }
    }

    void vaultsAreEmbeddedWholeAndOnlyWhenAskedFor()
    {
        const auto isPainted = [](const Room& room) { return !room.piece.empty(); };
        for (const std::string_view id : {"accretion", "corridors", "caves", "bsp"}) {
            QVERIFY(std::ranges::none_of(generate(fixedProject(), orderOf(id)).rooms, isPainted));
            for (const Level& level :
                 levelsOf(fixedProject(),
                          orderOf(id, {{"vaults", 3}, {"extra_loops", 30}, {"crack_chance", 0}}), 8)) {
                QCOMPARE(std::ranges::count_if(level.rooms, isPainted), 3);
                for (const Room& vault : std::span{level.rooms}.first(3)) {
                    const PiecePtr piece = fixedProject().project().findPiece(vault.piece);
                    QVERIFY(piece->hasTag("vault"));
                    const Rect inside = vault.bounds.grown(-1);
                    QVERIFY(level.map.tiles.cropped(inside)
                            == vault.orientation.apply(piece->map.tiles)
                                   .cropped(Rect::at({1, 1}, inside.size())));
                }
            }
        }
    }

    void worldSowsItsFrequenciesAndFillsTheMap()
    {
        const LevelOrder order =
            orderOf("world", {{"grass", 70}, {"water", 0}, {"desert", 1}, {"mountain", 9}, {"forest", 20}});
        const Map sown = sownFor(order);
        const Level level = generate(fixedProject(), order);
        const std::array frequencies{70, 0, 1, 9, 20};
        for (std::size_t terrain = 0; terrain < terrainTiles.size(); ++terrain) {
            QCOMPARE(std::ranges::count(sown.tiles.cells(), terrainTiles.at(terrain)),
                     frequencies.at(terrain));
        }
        QCOMPARE(countTiles(level, TileId::Void) + countTiles(level, TileId::Water), 0);
    }

    void everyTerrainPresentHasASite()
    {
        Rng rng{3};
        for (int run = 0; run < 100; ++run) {
            const Level level = generate(fixedProject(), randomOrder(findGenerator("world"), rng));
            std::set<TileId> served;
            for (const Entity& site : entitiesOf(level, kinds::site)) {
                QCOMPARE(site.type, level.tileSet[level.map.tiles[site.at]].name);
                served.insert(level.map.tiles[site.at]);
            }
            QVERIFY(
                (served == std::set<TileId>{level.map.tiles.cells().begin(), level.map.tiles.cells().end()}));
        }
    }

    void terrainGrowsEquallyInEveryDirection()
    {
        // With one seed cell of desert, all desert grew from that cell.
        const FieldValues values{{"width", 60}, {"height", 60}, {"grass", 45}, {"desert", 1}};
        std::array<int, 4> reach{};
        for (int seed = 0; seed < 1200; ++seed) {
            Recording recording;
            const Level level =
                generate(fixedProject(), orderOf("world", values, seed), {.recording = &recording});
            const std::span sown = recording.seek(0).tiles.cells();
            const auto index = static_cast<int>(std::ranges::find(sown, TileId::Desert) - sown.begin());
            for (const Point cell : level.map.bounds()) {
                const Point offset = cell - Point{index % 60, index / 60};
                if (level.map.tiles[cell] == TileId::Desert && std::abs(offset.x) != std::abs(offset.y)) {
                    ++reach.at(indexOf(
                        sideOf(std::abs(offset.x) > std::abs(offset.y) ? offset : Point{0, offset.y})));
                }
            }
        }
        QVERIFY(std::ranges::max(reach) * 100 < std::ranges::min(reach) * 115);
    }
};

QTEST_APPLESS_MAIN(DugLayoutsTest)
#include "dug_layouts_test.moc"
