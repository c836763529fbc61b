#include "generators/learn/style_fill.h"
#include "model/grid/regions.h"
#include "model/map/checks/generated_check.h"
#include "tests/support/generator_orders.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

const Picture rooms{
    "############", "#...####...#", "#..........#", "#...####...#", "##.######.##", "##.######.##",
    "##.######.##", "#....###...#", "#....###...#", "#..........#", "#....###...#", "############",
};

const Picture halls{
    "################", "#....#.....#...#", "#....+.....#...#", "#....#.....+...#",
    "#....#.....#...#", "##+######+######", "#......#.......#", "#......#..#.#..#",
    "#......+.......#", "#......#..#.#..#", "####+###.......#", "#......#####+###",
    "#.~~~..#.......#", "#.~~~..+.......#", "#......#.......#", "################",
};

const Picture maze{
    "#############", "#.......#...#", "#######.#.#.#", "#.#...#...#.#", "#.#.#.#####.#",
    "#.#.#.....#.#", "#.#.#####.#.#", "#.#.#...#.#.#", "#.#.#.###.#.#", "#.#.#...#...#",
    "#.#.###.#####", "#...........#", "#############",
};

using Windows = std::set<std::vector<TileId>>;

std::vector<TileId> windowOf(const Grid<TileId>& tiles, Point middle)
{
    const Grid<TileId> window = tiles.cropped(Rect::at(middle).grown(1));
    return {window.cells().begin(), window.cells().end()};
}

Windows windowsOf(const Piece& piece)
{
    Windows windows;
    for (const Orientation orientation : allOrientations) {
        const Grid<TileId> tiles = orientation.apply(piece.map.tiles);
        for (const Point middle : piece.allows(orientation) ? tiles.bounds().grown(-1) : Rect{}) {
            windows.insert(windowOf(tiles, middle));
        }
    }
    return windows;
}

int misfitsIn(const Grid<TileId>& tiles, Rect middles, const Windows& windows)
{
    return static_cast<int>(std::ranges::count_if(
        middles, [&](Point middle) { return !windows.contains(windowOf(tiles, middle)); }));
}

int percentOfFloor(const Grid<TileId>& tiles)
{
    const Mask open = starter().content->tiles.walkable(tiles);
    return static_cast<int>(std::ranges::count(open.cells(), true, &Flag::value)) * 100 / tiles.size().area();
}

Piece exampleOf(const Picture& rows, std::string name = "sample")
{
    return *pieceOf(std::move(name), PieceKind::Level, rows, {"example"});
}

PreparedProject projectWith(const std::vector<Piece>& pieces)
{
    Project project = starter();
    project.pieces.clear();
    for (const Piece& piece : pieces) {
        project.put(std::make_shared<const Piece>(piece));
    }
    return PreparedProject{std::move(project)};
}

std::string faultsOf(const Level& level)
{
    const Problems problems = checkMadeLevel(level);
    return problems.empty() ? std::string{} : describe(problems.front());
}

const std::string listRoundRooms =
    R"([{"pass": "bsp"}, {"pass": "learn", "example": "example-sewer", "area": [12, 8, 24, 20]},
        {"pass": "connect"}, {"pass": "ends"}])";

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void finishedLevelsAreJoinedAndLookLikeTheExample()
    {
        std::vector<Piece> examples{exampleOf(rooms), exampleOf(halls), exampleOf(maze),
                                    upright(exampleOf(rooms)), upright(exampleOf(maze))};
        for (const char* name : {"example-catacombs", "example-sewer", "example-temple"}) {
            examples.push_back(*starter().findPiece(name));
        }
        for (const Piece& example : examples) {
            const Windows windows = windowsOf(example);
            std::set<QString> different;
            for (const Level& level :
                 levelsOf(projectWith({example}), orderOf("learn", {{"width", 48}, {"height", 48}}), 8)) {
                const Rect middles = level.map.bounds().grown(-1);
                const QByteArray picture = drawn(level.map).toUtf8();
                QCOMPARE(faultsOf(level), "");
                QVERIFY2(misfitsIn(level.map.tiles, middles, windows) * 100 <= middles.size().area(),
                         picture);
                QVERIFY2(std::abs(percentOfFloor(level.map.tiles) - percentOfFloor(example.map.tiles)) <= 15,
                         picture);
                different.insert(drawn(level.map));
            }
            QCOMPARE(countOf(different), 8);
        }
    }

    void onlyAllowedOrientationsAreLearnt()
    {
        Piece mirrored = *starter().findPiece("example-catacombs");
        const Piece anyWay = mirrored;
        mirrored.orientations = 0b11;
        const auto percentOfMisfits = [&mirrored](const Piece& piece) {
            const Level level = generate(projectWith({piece}), orderOf("learn"));
            const Rect middles = level.map.bounds().grown(-1);
            return misfitsIn(level.map.tiles, middles, windowsOf(mirrored)) * 100 / middles.size().area();
        };
        QCOMPARE(percentOfMisfits(mirrored), 0);
        QVERIFY(percentOfMisfits(anyWay) >= 2);
    }

    void examplesAreChosenByNameAndByTags()
    {
        Piece wet = exampleOf(halls, "wet");
        wet.tags = {"damp"};
        const PreparedProject project = projectWith({exampleOf(rooms, "dry"), wet});
        const auto hasWater = [&project](const FieldValues& values) {
            return contains(generate(project, orderOf("learn", values)).map.tiles.cells(), TileId::Water);
        };
        QVERIFY(!hasWater({}));
        QVERIFY(hasWater({{"example", std::string{"wet"}}}));
        QVERIFY(hasWater({{"example", std::string{"dry"}}, {"example_tags", std::string{"damp"}}}));
        QVERIFY(failureOf(project, orderOf("learn", {{"example", std::string{"gone"}}})).contains("'gone'"));
        QVERIFY(failureOf(projectWith({wet}), orderOf("learn")).contains("tag it 'example'"));
    }

    void voidIsWallAndChancesAreRolled()
    {
        Piece example = exampleOf(rooms);
        example.map = example.map.cropped(example.map.bounds().grown(2), TileId::Void);
        for (const Point cell : Rect{3, 10, 4, 2}) {
            example.map.setChance(cell, {.outcomes = {{TileId::Water, 90}}, .group = 1});
        }
        const Level level = generate(projectWith({example}), orderOf("learn"));
        QCOMPARE(faultsOf(level), "");
        QVERIFY(!contains(level.map.tiles.cells(), TileId::Void));
        QVERIFY(contains(level.map.tiles.cells(), TileId::Water));
    }

    void aPoorExampleIsToldWhatToPaint()
    {
        const auto block = [](int side, TileId outside, int wall, TileId inside) {
            Piece piece = exampleOf({"#"});
            piece.map = Map{{side, side}, outside};
            piece.map.tiles.fill(piece.map.bounds().grown(-wall), inside);
            return piece;
        };
        Piece pillars = block(12, TileId::Floor, 0, TileId::Floor);
        pillars.map.tiles[{5, 5}] = TileId::Wall;
        const std::vector<std::pair<Piece, QString>> cases{
            {block(4, TileId::Wall, 1, TileId::Floor), "only 4×4 cells"},
            {block(12, TileId::Wall, 0, TileId::Floor), "all one tile"},
            {block(12, TileId::Wall, 4, TileId::CrackedWall), "no floor"},
            {block(12, TileId::Wall, 1, TileId::Floor), "cannot be continued"},
            {block(12, TileId::Wall, 3, TileId::Floor), "no way from one room to another"},
            {pillars, "paint a wall round it"}};
        for (const auto& [piece, advice] : cases) {
            const QString failure = failureOf(projectWith({piece}), orderOf("learn"));
            QVERIFY2(failure.contains("piece 'sample'") && failure.contains(advice), qPrintable(failure));
        }
    }

    void randomExamplesGiveSoundLevelsOrAreToldSo()
    {
        int made = 0;
        for (int seed = 0; seed < 60; ++seed) {
            Rng rng{static_cast<std::uint64_t>(seed)};
            Piece example = exampleOf({"#"});
            example.map = Map{{rng.between(6, 20), rng.between(6, 20)}, TileId::Wall};
            example.orientations = rng.between(1, 255);
            constexpr std::array inks{TileId::Floor, TileId::Floor, TileId::Floor, TileId::Wall,
                                      TileId::Water, TileId::Door,  TileId::Void};
            for (int strokes = rng.between(3, 30); strokes > 0; --strokes) {
                const Rect inside = example.map.bounds().grown(-1);
                const Point corner = rng.cellIn(inside);
                const Rect cells = Rect::at(corner, {rng.between(1, 6), rng.between(1, 6)});
                example.map.tiles.fill(cells.intersected(inside), rng.pick(inks));
            }
            const FieldValues size{{"width", rng.between(16, 40)}, {"height", rng.between(16, 40)}};
            try {
                QCOMPARE(faultsOf(generate(projectWith({example}), orderOf("learn", size, seed))), "");
                ++made;
            } catch (const Failure& failure) {
                QCOMPARE(failure.problem().rule, "poor-example");
            }
        }
        QVERIFY(made >= 20);
    }

    void itFillsRoundVaults()
    {
        const LevelOrder order =
            orderOf("learn", {{"example", std::string{"example-catacombs"}}, {"vaults", 2}});
        for (const Level& level : levelsOf(preparedStarter(), order, 8)) {
            QCOMPARE(faultsOf(level), "");
            QCOMPARE(std::ranges::count_if(level.rooms, [](const Room& room) { return !room.piece.empty(); }),
                     2);
        }
    }

    void locksLeaveNoDoorIdle()
    {
        const LevelOrder order =
            orderOf("learn", {{"example", std::string{"example-temple"}}, {"locks", 2}, {"extra_loops", 3}});
        for (const Level& level : levelsOf(preparedStarter(), order, 12)) {
            QCOMPARE(faultsOf(level), "");
        }
    }

    void asAPassItKeepsToItsAreaWhateverLiesRound()
    {
        const Rect area{12, 8, 24, 20};
        const Windows windows = windowsOf(*starter().findPiece("example-sewer"));
        for (int seed = 0; seed < 8; ++seed) {
            std::vector<Grid<TileId>> after(4);
            const Watcher watcher{
                .afterPass = [&after](int place, const Level& level) { after.at(place) = level.map.tiles; }};
            QCOMPARE(
                faultsOf(generate(preparedStarter(), listOrder(listRoundRooms, {48, 36}, seed), watcher)),
                "");
            for (const Point cell : after[0].bounds()) {
                QVERIFY(area.contains(cell) || after[0][cell] == after[1][cell]);
            }
            QVERIFY(misfitsIn(after[1], area.grown(-3), windows) * 10 < area.size().area());
            QCOMPARE(Regions{starter().content->tiles.walkable(after[1])}.count(), 1);
        }
    }

    void aFilledSelectionFitsItsSeamAndKeepsWhatEntitiesNeed()
    {
        const Piece& painted = *starter().findPiece("example-temple");
        const TileSet& tiles = starter().content->tiles;
        const Rect hole{7, 5, 12, 10};
        int misfits = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Grid<TileId> filled = painted.map.tiles;
            for (const FilledCell& cell : filledInStyle(painted, tiles, CellSet{hole}, Rng{seed}, {})) {
                QVERIFY(hole.contains(cell.at));
                filled[cell.at] = cell.tile;
            }
            for (const Entity& entity : painted.map.entities) {
                QCOMPARE(filled[entity.at], painted.map.tiles[entity.at]);
            }
            QCOMPARE(Regions{tiles.walkable(filled)}.count(), 1);
            misfits += misfitsIn(filled, hole.grown(1), windowsOf(painted));
        }
        // The hole takes the only instances of some patterns that its seam needs.
        QVERIFY2(misfits <= 8 * 5, qPrintable(QString::number(misfits)));
    }

    void aRecordingEndsWithTheLevel()
    {
        Recording recording;
        const LevelOrder order = orderOf("learn", {{"example", std::string{"example-sewer"}}});
        const Level level = generate(preparedStarter(), order, {.recording = &recording});
        QCOMPARE(drawn(level.map), drawn(generate(preparedStarter(), order).map));
        QCOMPARE(drawn(recording.seek(recording.length() - 1)), drawn(level.map));
    }
};

QTEST_APPLESS_MAIN(LearnTest)
#include "learn_test.moc"
