#include "model/grid/flood.h"
#include "tests/support/generator_audit.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

/// The cells along one side of a room that can be walked on.
int openingsOn(const Level& level, const Room& room, Side side)
{
    const Mask open = level.walkable();
    int count = 0;
    for (const Point cell : room.bounds) {
        count += open[cell] && !room.bounds.contains(cell + stepTo(side)) ? 1 : 0;
    }
    return count;
}

int openSidesOf(const Level& level, const Room& room)
{
    return static_cast<int>(
        std::ranges::count_if(allSides, [&](Side side) { return openingsOn(level, room, side) > 0; }));
}

/// Whether one can walk between the middles of two halls without leaving the block that holds both.
bool meet(const Level& level, const Room& a, const Room& b)
{
    const Rect both = a.bounds.united(b.bounds);
    const Grid<int> steps = stepsFrom(level.walkable().cropped(both), a.bounds.centre() - both.corner());
    return steps[b.bounds.centre() - both.corner()] != unreachable;
}

/// Where a room's piece has tiles of its own, in cells of the level.
std::vector<std::pair<Point, TileId>> paintedCells(const Room& room)
{
    const Grid<TileId> tiles =
        room.orientation.apply(fixedProject().project().findPiece(room.piece)->map.tiles);
    std::vector<std::pair<Point, TileId>> cells;
    for (const Point cell : tiles.bounds()) {
        if (tiles[cell] != TileId::Void) {
            cells.emplace_back(room.bounds.corner() + cell, tiles[cell]);
        }
    }
    return cells;
}

/// The two rooms that each door stands between, the earlier first.
std::set<std::pair<RoomIndex, RoomIndex>> joinedRooms(const Level& level)
{
    const Mask open = level.walkable();
    std::set<std::pair<RoomIndex, RoomIndex>> pairs;
    for (const Point cell : open.bounds()) {
        if (level.map.tiles[cell] == TileId::Door) {
            const Point way = open[cell + Point{1, 0}] ? Point{1, 0} : Point{0, 1};
            pairs.insert(std::minmax(level.owners[cell - way], level.owners[cell + way]));
        }
    }
    return pairs;
}

} // namespace

class AssembledLayoutsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void chunkOpeningsMeetAlongASelfAvoidingPath()
    {
        // Openings at three offsets, of which only some line up.
        const PreparedProject prepared{projectOf({chunkOf("a", "lrud", {}, 2), chunkOf("b", "lrud", {}, 7),
                                                  chunkOf("c", "lr", {}, 12), chunkOf("d", "lu", {}, 2)})};
        for (const Level& level : levelsOf(prepared, orderOf("chunks"), 20)) {
            const std::vector<Room> path = roomsOf(level, RoomRole::Path);
            QCOMPARE(level.rooms.size(), 64U);
            QCOMPARE(path.size() + roomsOf(level, RoomRole::Filler).size(), 64U);
            for (std::size_t index = 1; index < path.size(); ++index) {
                QCOMPARE(manhattanLength(path[index].bounds.corner() - path[index - 1].bounds.corner()),
                         defaultChunkSize.width);
                QVERIFY(meet(level, path[index - 1], path[index]));
            }
        }
    }

    void unusedOpeningsAreSealedAndFillersAreShut()
    {
        const PreparedProject prepared{projectOf({chunkOf("cross", "lrud")})};
        for (const Level& level : levelsOf(prepared, orderOf("chunks"), 10)) {
            const int last = countOf(roomsOf(level, RoomRole::Path)) - 1;
            for (int index = 0; index < countOf(level.rooms); ++index) {
                const int onPath = index == 0 || index == last ? 1 : 2;
                QCOMPARE(openSidesOf(level, level.rooms[index]), index <= last ? onPath : 0);
            }
        }
    }

    void anExactFitBeatsAnyWeight()
    {
        Piece cross = chunkOf("cross", "lrud");
        cross.weight = limits::weight;
        const PreparedProject prepared{projectOf(
            {cross, chunkOf("end", "l"), chunkOf("run", "lr"), chunkOf("bend", "lu"), chunkOf("solid", "")})};
        for (const Level& level : levelsOf(prepared, orderOf("chunks"), 10)) {
            QCOMPARE(std::ranges::count(level.rooms, "cross", &Room::piece), 0);
        }
    }

    void sideBranchesComeOnlyWhenAskedFor()
    {
        for (const Level& level : levelsOf(fixedProject(), orderOf("chunks", {{"side_branches", 3}}), 10)) {
            QVERIFY(roomsOf(level, RoomRole::Side).size() >= 3);
        }
    }

    void aMissingChunkShapeIsNamed()
    {
        const PreparedProject prepared{
            projectOf({upright(chunkOf("a", "lrd")), upright(chunkOf("b", "rud"))})};
        QVERIFY(failureOf(prepared, orderOf("chunks", {{"winding", 100}, {"path_share", 70}}))
                    .startsWith("no chunk opens left and up"));
    }

    void cavernsOfMixedSizesComeOnceAndJoinTheirNeighbours()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("caverns", {{"columns", 4}, {"rows", 4}}), 20)) {
            // The largest are 10 wide and 10 high, with a buffer of one between slots.
            QVERIFY((level.map.size() == Size{43, 43}));
            std::set<std::string> names;
            for (int index = 0; index < 16; ++index) {
                const Room& room = level.rooms[index];
                names.insert(room.piece);
                QVERIFY((Rect{index % 4 * 11, index / 4 * 11, 10, 10}.contains(room.bounds)));
                QVERIFY(index % 4 == 0 ? openingsOn(level, room, Side::Left) == 0
                                       : meet(level, level.rooms[index - 1], room));
                QVERIFY(index < 4 ? openingsOn(level, room, Side::Up) == 0
                                  : meet(level, level.rooms[index - 4], room));
            }
            QCOMPARE(names.size(), 16U);
        }
    }

    void entryPointsThatDoNotLineUpJoinAlongTheBuffer()
    {
        const PreparedProject prepared{projectOf(
            {upright(cavernOf("west", {5, 5}, "ru", 1)), upright(cavernOf("east", {5, 5}, "l", 3))})};
        const Level level =
            generate(prepared, orderOf("caverns", {{"columns", 2}, {"rows", 1}, {"crack_chance", 0}}));
        QCOMPARE(drawn(level.map), drawn({"###########", //
                                          "#.....#...#", //
                                          "#...#.#...#", //
                                          "#...#.....#", //
                                          "###########"}));
    }

    void aTightStackOfCavernsIsStillDealt()
    {
        std::vector<Piece> pieces{upright(cavernOf("west", {5, 5}, "r"))};
        for (int number = 0; number < 7; ++number) {
            pieces.push_back(cavernOf(std::to_string(number), {5, 5}, "lr"));
            pieces.back().weight = limits::weight;
        }
        QCOMPARE(
            failureOf(PreparedProject{projectOf(pieces)}, orderOf("caverns", {{"columns", 8}, {"rows", 1}})),
            QString{});
    }

    void snapKeepsItsCountsAndRoles()
    {
        std::set<int> orientations;
        for (int seed = 0; seed < 60; ++seed) {
            const int path = 2 + (seed % 13);
            const int side = seed % 7;
            const Level level =
                generate(fixedProject(), orderOf("snap", {{"path_rooms", path}, {"side_rooms", side}}, seed));
            QCOMPARE(countOf(roomsOf(level, RoomRole::Path)), path);
            QCOMPARE(countOf(roomsOf(level, RoomRole::Side)), side);
            for (int index = 0; index < path + side; ++index) {
                const Room& room = level.rooms[index];
                QVERIFY(index < path - 1 || room.piece != "passage");
                QVERIFY(index >= path || room.piece != "hoard");
                QVERIFY(index == 0 || index >= path - 1 || room.piece != "closet");
                orientations.insert(room.orientation.code);
            }
        }
        QCOMPARE(orientations.size(), 8U);
    }

    void snappedRoomsShareOnlyWallsAndDoors()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("snap", {{"path_rooms", 20}, {"side_rooms", 20}}), 20)) {
            Grid<int> claims{level.map.size()};
            Mask floor{level.map.size()};
            for (const Room& room : level.rooms) {
                for (const auto& [cell, tile] : paintedCells(room)) {
                    ++claims[cell];
                    floor[cell] = floor[cell] || tile == TileId::Floor;
                    QVERIFY(!floor[cell] || claims[cell] == 1);
                }
            }
        }
    }

    void snapKeepsOneDoorForEachJoinAndChangesFloorThere()
    {
        for (const Level& level : levelsOf(fixedProject(), orderOf("snap"), 20)) {
            std::vector<std::set<FloorStyle>> styles(level.rooms.size());
            for (const Point cell : level.map.bounds()) {
                QCOMPARE(level.map.floors[cell] == FloorStyle::Threshold,
                         level.map.tiles[cell] == TileId::Door);
                if (level.map.tiles[cell] == TileId::Floor) {
                    styles[level.owners[cell]].insert(level.map.floors[cell]);
                }
            }
            const auto joined = joinedRooms(level);
            QCOMPARE(std::ranges::count(level.map.tiles.cells(), TileId::Door), 11);
            QCOMPARE(joined.size(), 11U);
            for (const auto& [parent, child] : joined) {
                QVERIFY(child >= 8 || parent == child - 1);
                QVERIFY(styles[child].size() == 1 && styles[child] != styles[parent]);
            }
        }
    }
};

QTEST_APPLESS_MAIN(AssembledLayoutsTest)
#include "assembled_layouts_test.moc"
