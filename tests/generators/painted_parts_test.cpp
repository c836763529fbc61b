#include "model/files/maps/level_file.h"
#include "model/files/maps/piece_file.h"
#include "model/map/checks/level_check.h"
#include "model/map/checks/passage_check.h"
#include "model/map/checks/piece_check.h"
#include "model/map/links.h"
#include "model/map/outcome.h"
#include "model/project/edits/painting.h"
#include "tests/support/generator_audit.h"
#include "tests/support/wording.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Besides `sketchOf`'s glyphs: `?` is a wall 30% of the time; of `a` and `b`, which share a group, just one
/// is; `G` is gate 1 and `v` its lever; `L` is lock 2 and `k` its key.
Piece roomOf(Picture rows, PieceKind kind = PieceKind::Room)
{
    const std::map<char, Ink> inks{{'?', Chance{{{TileId::Wall, 30}}}},
                                   {'a', Chance{{{TileId::Wall, 50}}, TileId::Floor, 1}},
                                   {'b', Chance{{{TileId::Floor, 50}}, TileId::Wall, 1}},
                                   {'G', Entity{.kind = kinds::gate, .values = {fields::key, 1}}},
                                   {'v', Entity{.kind = kinds::lever, .values = {fields::key, 1}}},
                                   {'L', Entity{.kind = kinds::lock, .values = {fields::key, 2}}},
                                   {'k', Entity{.kind = kinds::key, .values = {fields::key, 2}}}};
    std::map<Point, Ink> painted;
    for (const Point cell : Rect{0, 0, countOf(rows.front()), countOf(rows)}) {
        if (char& glyph = rows[cell.y][cell.x]; inks.contains(glyph)) {
            painted.emplace(cell, inks.at(std::exchange(glyph, '.')));
        }
    }
    Piece piece = sketchOf("room", kind, rows);
    for (const auto& [cell, ink] : painted) {
        paintCells(piece, {cell}, ink).applyTo(piece.map);
    }
    return piece;
}

QString problemsOf(const Piece& piece)
{
    return rulesAndCells(checkPiece(piece, *projectOf({}).content));
}

std::vector<Level> snapped(const Piece& room, int count)
{
    const Piece end = sketchOf("end", PieceKind::Room, {"#####", "#...+", "#...#", "#####"});
    return levelsOf(PreparedProject{projectOf({room, end})},
                    orderOf("snap", {{"path_rooms", 5}, {"side_rooms", 0}}), count);
}

/// A piece from `oddPiece`, with chances and links strewn over it.
Piece chancyPiece(std::string name, PieceKind kind, Rng& rng)
{
    constexpr std::array tiles{TileId::Wall, TileId::Floor, TileId::Floor,
                               TileId::Door, TileId::Void,  TileId::Water};
    const std::array kinds{kinds::gate, kinds::lever, kinds::plate, kinds::secret, kinds::lock, kinds::key};
    Piece piece = oddPiece(std::move(name), kind, rng);
    for (const Point cell : piece.map.bounds()) {
        if (rng.percent(6)) {
            piece.map.setChance(cell,
                                {{{rng.pick(tiles), rng.between(1, 100)}}, rng.pick(tiles), rng.below(3)});
        } else if (rng.percent(5)) {
            const Entity entity{.kind = rng.pick(kinds),
                                .values = {fields::key, rng.below(2)},
                                .odds = {rng.between(1, 2) * 50, 0, rng.below(2)}};
            paintCells(piece, {cell}, entity).applyTo(piece.map);
        }
    }
    // One of these would stop every level.
    for (const Problem& doorless : findDoorless(piece)) {
        std::erase_if(piece.map.entities,
                      [&doorless](const Entity& entity) { return entity.at == doorless.cell; });
    }
    return piece;
}

} // namespace

/// Chances, regions, custom fields and links, from a painted piece to a finished level.
class PaintedPartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cellsRollAloneAndAGroupRollsOnce()
    {
        Piece piece = roomOf({"??aab"});
        piece.map.entities = {{.kind = kinds::item, .at = {2, 0}},
                              {.kind = kinds::chest, .at = {4, 0}, .odds = {20, 30, 1}}};
        std::map<QString, int> seen;
        int chests = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const Map map = resolved(piece.map, {}, Rng{seed});
            QVERIFY(!hasChance(map));
            const bool leftIsOpen = map.tiles[{2, 0}] == TileId::Floor;
            QCOMPARE(map.count(kinds::item), leftIsOpen ? 1 : 0);
            QVERIFY(map.count(kinds::chest) == 0 || !leftIsOpen);
            chests += map.count(kinds::chest);
            ++seen[drawn(map).trimmed()];
        }
        QCOMPARE(seen.size(), 8);
        QCOMPARE(seedsOfOutcomes(roomOf({"??aab"}).map, 20).size(), 8);
        const int bothWalls = seen["####."] + seen["##..#"];
        QVERIFY(bothWalls > 60 && bothWalls < 120);
        QVERIFY(chests > 160 && chests < 240);
    }

    void aWayThatSomeOutcomeShutsIsReported()
    {
        QCOMPARE(problemsOf(roomOf({"#######", "+..?..+", "#..#..#", "#######"})), "might-not-connect 6,1");
        QCOMPARE(problemsOf(roomOf({"#######", "+..?..+", "#.....#", "#######"})), "");
        QCOMPARE(problemsOf(roomOf({"#######", "+..a..+", "#..b..#", "#######"})), "");
        QCOMPARE(problemsOf(roomOf({"#######", "+..a..+", "#..a..#", "#######"})), "might-not-connect 6,1");
        QCOMPARE(problemsOf(roomOf({"#####", "#<?>#", "#####"}, PieceKind::Level)), "might-not-connect 3,1");
    }

    void linksAreCheckedFromEveryJoint()
    {
        QCOMPARE(problemsOf(roomOf({"#######", "+.vG.v+", "#######"})), "");
        QCOMPARE(problemsOf(roomOf({"#######", "+.vG..+", "#######"})), "key-behind-lock 3,1");
        QCOMPARE(problemsOf(roomOf({"#######", "+.kL.t#", "#######"})), "");
        QCOMPARE(problemsOf(roomOf({"#######", "+..L.k#", "#######"})), "key-behind-lock 3,1");
        QCOMPARE(problemsOf(roomOf({"#######", "+..G..#", "#######"})), "unlinked 3,1");
        QCOMPARE(problemsOf(roomOf({"#######", "+.v...#", "#######"})), "unlinked 2,1");
        Piece piece = roomOf({"#######", "+.kL.t#", "#######"});
        piece.map.entities.front().odds.percent = 50;
        QCOMPARE(problemsOf(piece), "key-behind-lock 3,1");
        piece.map.entities = {{.kind = kinds::secret, .at = {1, 1}}};
        QCOMPARE(problemsOf(piece), "secret-without-door 1,1");
    }

    void eachPlacedPieceDrawsAnOutcomeAndNumbersItsOwnLinks()
    {
        const Piece room =
            roomOf({"#########", "+.v.a.k.+", "#...b...#", "##G###L##", "#...#...#", "#########"});
        QCOMPARE(problemsOf(room), "");
        std::set<TileId> outcomes;
        for (const Level& level : snapped(room, 6)) {
            QCOMPARE(checkLevel(level), Problems{});
            const auto linked = linkedEntities(level.map);
            QCOMPARE(linked.size(), 4 * std::ranges::count(level.rooms, "room", &Room::piece));
            for (const auto& [number, entity] : linked) {
                QCOMPARE(linked.count(number), 2);
                QCOMPARE(level.owners[entity->at], level.owners[linked.find(number)->second->at]);
            }
            const Room& placed = level.rooms[2];
            outcomes.insert(
                level.map.tiles[placed.bounds.corner() + placed.orientation.apply({4, 1}, room.map.size())]);
        }
        QCOMPARE(outcomes, (std::set{TileId::Wall, TileId::Floor}));
    }

    void regionsAndFieldsTurnWithThePieceAndReachTheFile()
    {
        Piece room = roomOf({"#######", "+.....+", "#~~.m.#", "#######"});
        room.map.regions = {{"pool", {1, 2, 2, 1}, {{"depth", 0.5}}}};
        room.map.fields = {{"music", std::string{"drip"}}};
        room.map.entities.front().fields = {{"asleep", true}};
        for (const Level& made : snapped(room, 8)) {
            const Level level =
                readLevel(JsonNode::parse(writeLevel(made).file(), "level.json"), *projectOf({}).content);
            QCOMPARE(level.rooms[2].fields, room.map.fields);
            const auto placed = std::ranges::count(level.rooms, "room", &Room::piece);
            QCOMPARE(level.map.regions.size(), placed);
            for (const NamedRegion& region : level.map.regions) {
                QCOMPARE(region.fields, room.map.regions.front().fields);
                QCOMPARE(drawn(level.map.cropped(region.bounds, TileId::Void)).remove('\n'), "~~");
            }
            QVERIFY(std::ranges::count(level.map.entities, room.map.entities.front().fields, &Entity::fields)
                    > 0);
        }
    }

    void aPieceFileKeepsItAllAndNamesWhatIsWrong()
    {
        Content content;
        content.fields = {CustomField{"tint", FieldType::Color, {"region"}}};
        Piece piece = roomOf({"?abk"});
        piece.map.entities.front().odds = {20, 30, 4};
        piece.map.regions = {
            {"all", {0, 0, 4, 1}, {{"tint", Color{1, 2, 3}}, {"note", std::string{"#010203"}}}}};
        const QString text = QString::fromStdString(writePiece(piece, content.tiles));
        const auto read = [&content](const QString& json) {
            return readPiece(JsonNode::parse(json.toStdString(), "a.json"), content);
        };
        QCOMPARE(read(text), piece);
        for (const auto& [from, to] : {std::pair{"\"chance\": 30", "\"chance\": 130"},
                                       {"[2, 0]", "[1, 0]"},
                                       {"\"width\": 4", "\"width\": 5"},
                                       {R"("else": "wall")", R"("else": "jelly")"}}) {
            QVERIFY_THROWS_EXCEPTION(Failure, read(QString{text}.replace(from, to)));
        }
    }

    void noOutcomeAndNoPaintedLockBreaksALevel()
    {
        constexpr int runs = 60;
        for (const std::string_view id : {"chunks", "caverns", "snap", "caves"}) {
            const Generator& generator = findGenerator(id);
            Rng rng = Rng{3}.fork(id);
            int made = 0;
            for (int run = 0; run < runs; ++run) {
                std::vector<Piece> pieces(14);
                for (int number = 0; Piece & piece : pieces) {
                    piece = chancyPiece(std::to_string(number++),
                                        generator.builtFrom.value_or(PieceKind::Room), rng);
                }
                const PreparedProject prepared{projectOf(pieces)};
                const LevelOrder order = randomOrder(generator, rng);
                if (failureOf(prepared, order).isEmpty()) {
                    const Level level = generate(prepared, order);
                    QVERIFY(!hasChance(level.map));
                    QCOMPARE(QString::fromStdString(brokenPromise(level, order)), QString{});
                    ++made;
                }
            }
            QVERIFY2(made > runs / 5, generator.id.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(PaintedPartsTest)
#include "painted_parts_test.moc"
