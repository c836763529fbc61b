#include "generators/core/frozen_rooms.h"
#include "tests/support/ascii.h"
#include "tests/support/fixed_generators.h"
#include "tests/support/generator_audit.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

const FieldValues& crowded()
{
    static const FieldValues values{{"monster_chance", 60}, {"treasure_chance", 40}, {"giant_chance", 30},
                                    {"decor_chance", 80},   {"crack_chance", 80},    {"light_chance", 90}};
    return values;
}

/// The level with one stage's work taken out.
Level without(Level level, Stage stage)
{
    const std::vector kinds = stage == Stage::Decor ? std::vector{kinds::decor, kinds::light}
                                                    : std::vector{kinds::monster, kinds::item, kinds::chest};
    std::erase_if(level.map.entities, [&](const Entity& entity) { return contains(kinds, entity.kind); });
    if (stage == Stage::Decor) {
        level.map.floors = Grid<FloorStyle>{level.map.size()};
        for (TileId& tile : level.map.tiles.cells()) {
            tile = level.tileSet[tile].walkable ? TileId::Floor : TileId::Wall;
        }
    }
    return level;
}

std::vector<Rect> slotsOf(const Level& level, RoomRole role)
{
    std::vector<Rect> slots;
    std::ranges::transform(roomsOf(level, role), std::back_inserter(slots), &Room::bounds);
    return slots;
}

/// Which openings are in use is up to the neighbours, so the rim is left out.
std::string insideOf(const Level& level, const Room& room)
{
    return dumpOf(level.map, room.bounds.grown(-1));
}

/// Freezes the rooms one after another, as a designer would.
LevelOrder withFrozen(LevelOrder order, const std::vector<RoomIndex>& rooms)
{
    for (const RoomIndex room : rooms) {
        const Level level = generate(fixedProject(), order);
        order =
            with(order, {{std::string{frozenRoomsParameter}, withFrozenToggled(level, level.rooms[room])}});
    }
    return order;
}

void expectKept(const Level& before, const Level& after, RoomIndex index)
{
    const Room& room = before.rooms[index];
    const RoomIndex now = after.owners[room.bounds.centre()];
    QCOMPARE(after.rooms[now].piece, room.piece);
    QCOMPARE(after.rooms[now].orientation.code, room.orientation.code);
    // A new route may end in the room, and the stairs then need their place.
    if (after.owners[placeOf(after, kinds::start)] != now
        && after.owners[placeOf(after, kinds::exit)] != now) {
        QCOMPARE(insideOf(after, room), insideOf(before, room));
    }
}

} // namespace

class StabilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addingAChunkChangesOnlyTheSlotsThatItWins()
    {
        std::vector<Piece> pieces = fixedPieces();
        pieces.push_back(chunkOf("newcomer", "lu"));
        const PreparedProject more{projectOf(pieces)};
        int won = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const LevelOrder order = orderOf("chunks", crowded(), seed);
            const Level before = generate(fixedProject(), order);
            const Level after = generate(more, order);
            for (const Room& room : after.rooms) {
                won += room.piece == "newcomer" ? 1 : 0;
                QVERIFY(room.piece == "newcomer"
                        || dumpOf(before.map, room.bounds) == dumpOf(after.map, room.bounds));
            }
        }
        QVERIFY(won > 20);
    }

    void paintingInsideAPieceMovesNothingElse()
    {
        const std::array painted{"hall-l", "gate", "hall-lu", "cavern-3", "cavern-7", "cavern-11"};
        std::vector<Piece> pieces = fixedPieces();
        for (Piece& piece : pieces) {
            if (contains(painted, piece.name)) {
                piece.map.tiles.fill({4, 3, 2, 1}, TileId::Wall);
                piece.map.tiles.fill({6, 3, 2, 2}, TileId::Water);
                piece.map.entities.push_back(
                    {.kind = kinds::light, .at = {1, 1}, .type = "lamp", .values = lightValues({4})});
                piece.map.entities.push_back({.kind = kinds::monster, .at = {2, 2}});
                piece.map.sortEntities();
            }
        }
        const PreparedProject edited{projectOf(pieces)};
        for (int seed = 0; seed < 40; ++seed) {
            const LevelOrder order = orderOf(seed % 2 == 0 ? "chunks" : "caverns", crowded(), seed);
            const Level before = generate(fixedProject(), order);
            Level after = generate(edited, order);
            for (std::size_t index = 0; Room & room : after.rooms) {
                // The new wall may stand on that cell.
                room.inside = contains(painted, room.piece) ? before.rooms.at(index).inside : room.inside;
                ++index;
            }
            QVERIFY(before.rooms == after.rooms);
            for (const Room& room : after.rooms) {
                QCOMPARE(dumpOf(before.map, room.bounds) != dumpOf(after.map, room.bounds),
                         contains(painted, room.piece));
            }
        }
    }

    void rerollingDecorOrPopulationLeavesAllElse()
    {
        for (const Generator& generator : fixedGenerators()) {
            for (int seed = 0; seed < 6 && generator.id != "world"; ++seed) {
                const Stage stage = seed % 2 == 0 ? Stage::Decor : Stage::Population;
                LevelOrder order = with(orderOf(generator.id, everyPass(generator), seed), crowded());
                std::erase_if(order.preset.parameters,
                              [&generator](const auto& value) { return !generator.has(value.first); });
                const Level before = generate(fixedProject(), order);
                const Level after =
                    generate(fixedProject(), with(order, {{seedParameterOf(stage), "again"}}));
                QVERIFY(dumpOf(before) != dumpOf(after));
                QVERIFY2(dumpOf(without(before, stage)) == dumpOf(without(after, stage)),
                         describe(order).c_str());
            }
        }
    }

    void rerollingPiecesKeepsTheRouteAndRerollingLayoutChangesIt()
    {
        for (int seed = 0; seed < 10; ++seed) {
            const LevelOrder order = orderOf("chunks", {{"side_branches", 2}}, seed);
            const Level before = generate(fixedProject(), order);
            const Level pieces = generate(fixedProject(), with(order, {{"pieces_seed", "again"}}));
            const Level layout = generate(fixedProject(), with(order, {{"layout_seed", "again"}}));
            QVERIFY(pieces.rooms != before.rooms);
            QVERIFY(slotsOf(pieces, RoomRole::Path) == slotsOf(before, RoomRole::Path));
            QVERIFY(slotsOf(pieces, RoomRole::Side) == slotsOf(before, RoomRole::Side));
            QVERIFY(slotsOf(layout, RoomRole::Path) != slotsOf(before, RoomRole::Path));
        }
    }

    void frozenRoomsKeepPieceDecorAndPopulationThroughRerolls()
    {
        const std::vector<RoomIndex> rooms{1, 6};
        for (int seed = 0; seed < 16; ++seed) {
            const LevelOrder order = orderOf(seed % 2 == 0 ? "chunks" : "caverns", crowded(), seed);
            const Level before = generate(fixedProject(), order);
            LevelOrder frozen = withFrozen(order, rooms);
            QVERIFY(dumpOf(generate(fixedProject(), frozen)) == dumpOf(before));
            for (const Stage stage : {Stage::Population, Stage::Decor, Stage::Pieces, Stage::Layout}) {
                frozen = with(frozen, {{seedParameterOf(stage), "again"}});
                const Level after = generate(fixedProject(), frozen);
                QCOMPARE(brokenPromise(after, frozen), "");
                QVERIFY(dumpOf(after) != dumpOf(before));
                for (const RoomIndex room : rooms) {
                    expectKept(before, after, room);
                }
            }
        }
    }

    void manyFrozenRoomsSurviveANewSeed()
    {
        const std::vector<RoomIndex> rooms{2, 5, 8, 11, 14, 17, 20, 40};
        LevelOrder order = withFrozen(orderOf("chunks"), rooms);
        const Level before = generate(fixedProject(), order);
        order.seed = Seed{"another"};
        const Level after = generate(fixedProject(), order);
        QVERIFY(after.rooms != before.rooms);
        for (const RoomIndex room : rooms) {
            expectKept(before, after, room);
        }
    }

    void aFrozenRoomStillKeepsThePacing()
    {
        for (int seed = 0; seed < 8; ++seed) {
            const LevelOrder order = orderOf("chunks", {{"pacing", "shop last"}}, seed);
            const int last = countOf(roomsOf(generate(fixedProject(), order), RoomRole::Path)) - 1;
            const Level level =
                generate(fixedProject(), with(withFrozen(order, {last}), {{"layout_seed", "again"}}));
            QCOMPARE(std::ranges::count_if(level.rooms,
                                           [](const Room& room) { return contains(room.tags, "shop"); }),
                     1);
            QVERIFY(contains(roomsOf(level, RoomRole::Path).back().tags, "shop"));
        }
    }

    void togglingTwiceUnfreezesAndAnyNameSurvives()
    {
        QCOMPARE(fieldText(withFrozen(orderOf("caverns"), {4, 4}).preset.parameters.at("locked_rooms")), "");
        FrozenRoom room{
            .slot = {2, 3}, .role = RoomRole::Side, .orientation = {5}, .piece = "50%; or %3B so"};
        room.seeds.values = {1, 0, 3, ~std::uint64_t{0}};
        const std::vector rooms{room, room};
        QVERIFY(parseFrozenRooms(textOf(rooms)) == rooms);
    }
};

QTEST_APPLESS_MAIN(StabilityTest)
#include "stability_test.moc"
