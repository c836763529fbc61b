#include "generators/checks/project_check.h"
#include "model/disk/files.h"
#include "model/files/maps/piece_file.h"
#include "model/grid/flood.h"
#include "model/map/checks/generated_check.h"
#include "model/map/links.h"
#include "model/map/reachable.h"
#include "tests/support/generator_audit.h"
#include "tests/support/wording.h"

#include <ranges>
#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

Piece paintedPiece(const QString& name)
{
    const QString path = MATTOCK_SOURCE_DIR "/tests/generators/libraries/painted/" + name + ".json";
    return readPiece(JsonNode::parse(readFile(path), name.toStdString()), *starter().content);
}

/// The starter's content and presets with only these pieces.
Project starterWith(const std::vector<Piece>& pieces)
{
    Project project = starter();
    project.campaigns.clear();
    project.pieces.clear();
    for (const Piece& piece : pieces) {
        project.pieces.push_back(std::make_shared<const Piece>(piece));
    }
    return project;
}

Piece plainRoomWith(std::string name, std::vector<Entity> entities)
{
    Piece piece = paintedPiece("plain");
    piece.name = std::move(name);
    piece.map.entities = std::move(entities);
    return piece;
}

/// A room that is a dead end, with a cell behind an inner door at 3,2.
Piece closetWith(std::string name, std::vector<Entity> entities)
{
    Piece piece = *pieceOf(std::move(name), PieceKind::Room,
                           {"###+###", "#.....#", "###+###", "#.....#", "#.....#", "#######"});
    piece.map.entities = std::move(entities);
    return piece;
}

bool isMine(const Entity& entity)
{
    return entity.fields.contains("mine");
}

std::ptrdiff_t timesPlaced(const Level& level, const char* piece)
{
    return std::ranges::count(level.rooms, piece, &Room::piece);
}

/// Where someone with a pick, but with no key and no eye for secrets, can get.
Grid<int> stepsWithoutKeys(const Level& level)
{
    Mask open = level.walkable();
    for (const Point cell : open.bounds()) {
        open[cell] = open[cell] || level.map.tiles[cell] == TileId::CrackedWall;
    }
    for (const Entity& entity : level.map.entities) {
        open[entity.at] = open[entity.at] && !standsOnDoor(entity.kind);
    }
    return stepsFrom(open, placeOf(level, kinds::start));
}

/// `rows` as if a generator had made them.
Level madeLevelOf(const Picture& rows)
{
    Level level = levelOf(rows);
    level.origin.emplace();
    return level;
}

} // namespace

/// What a designer placed is what is built, and no pass spoils it.
class PlacedThingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noPassLeadsRoundWhatBarsADoor_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("lock") << QString{"lock"};
        QTest::newRow("gate") << QString{"gate"};
        QTest::newRow("secret") << QString{"secret"};
    }

    void noPassLeadsRoundWhatBarsADoor()
    {
        QFETCH(const QString, kind);
        Piece strongroom = paintedPiece("strongroom");
        for (Entity& entity : strongroom.map.entities) {
            if (entity.kind == kinds::lock) {
                entity.kind = Definitions{}.findKind(kind.toStdString()).value_or(kinds::lock);
            } else if (entity.kind == kinds::key && kind == "gate") {
                entity.kind = kinds::lever;
            }
        }
        const PreparedProject prepared{starterWith({strongroom, paintedPiece("plain")})};
        int chests = 0;
        for (const Level& level :
             levelsOf(prepared, orderOf("snap", {{"extra_loops", 5}, {"crack_chance", 100}}), 40)) {
            const Grid<int> steps = stepsWithoutKeys(level);
            for (const Entity& chest : level.map.entities | std::views::filter(isMine)) {
                QCOMPARE(steps[chest.at], unreachable);
                ++chests;
            }
        }
        QVERIFY(chests > 40);
    }

    void generatedLocksWorkRoundPaintedOnes()
    {
        const Piece strongroom = paintedPiece("strongroom");
        const PreparedProject prepared{starterWith({strongroom, paintedPiece("plain")})};
        for (const Level& level :
             levelsOf(prepared, orderOf("snap", {{"locks", 2}, {"crack_chance", 0}}), 40)) {
            QCOMPARE(checkMadeLevel(level), Problems{});
            const auto placed = timesPlaced(level, "strongroom");
            QCOMPARE(level.map.count(kinds::lock), placed + 2);
            QCOMPARE(level.map.count(kinds::key), placed + 2);
            QCOMPARE(std::ranges::count_if(level.map.entities, isMine), placed);
            for (const Room& room : level.rooms) {
                for (const Point cell : room.piece == "strongroom" ? room.bounds.grown(-1) : Rect{}) {
                    QCOMPARE(level.walkable()[cell],
                             strongroom.map.tiles[cellInPiece(room, cell)] != TileId::Wall);
                }
            }
        }
    }

    void aKeyInAnotherPieceOpensItsLock()
    {
        Piece boss = closetWith("boss", {{.kind = kinds::lock, .at = {3, 2}, .values = {fields::key, 7}},
                                         {.kind = kinds::exit, .at = {3, 4}}});
        boss.tags = {"boss"};
        Piece warden =
            plainRoomWith("warden", {{.kind = kinds::key, .at = {3, 3}, .values = {fields::key, 7}}});
        warden.weight = 1;
        const Project project = starterWith({boss, warden, paintedPiece("plain")});
        QVERIFY(!rulesAndCells(ProjectChecker{}.check(project)).contains("unlinked"));
        const LevelOrder order = orderOf("snap", {{"pacing", "boss last; boss exactly 1"}});
        for (const Level& level : levelsOf(PreparedProject{project}, order, 30)) {
            QCOMPARE(checkMadeLevel(level), Problems{});
            QCOMPARE(level.map.count(kinds::lock), 1);
            QCOMPARE(stepsWithoutKeys(level)[placeOf(level, kinds::exit)], unreachable);
        }
        const QString failure = failureOf(PreparedProject{starterWith({boss, paintedPiece("plain")})}, order);
        VERIFY_CONTAINS(failure, "boss");
        VERIFY_CONTAINS(failure, "this lock cannot be opened");
    }

    void aMonsterThatNoTableSettlesFailsByName()
    {
        const Piece lair = plainRoomWith("lair", {{.kind = kinds::monster, .at = {2, 2}}});
        Project project = starterWith({lair});
        Content content = *project.content;
        content.encounters.clear();
        project.content = std::make_shared<const Content>(content);
        const QString failure = failureOf(PreparedProject{project}, orderOf("snap"));
        VERIFY_CONTAINS(failure, "lair");
        VERIFY_CONTAINS(failure, "no table to draw this random monster from");
        VERIFY_CONTAINS(rulesAndCells(ProjectChecker{}.check(project)), "empty-table 2,2");
    }

    void wallDecorAndMarkersKeepTheirTextAndFields()
    {
        const PreparedProject prepared{starterWith({paintedPiece("bannered")})};
        std::set<std::optional<Side>> facings;
        for (const Level& level :
             levelsOf(prepared, orderOf("snap", {{"extra_loops", 5}, {"locks", 1}}), 20)) {
            std::map<EntityKind, int> mine;
            for (const Entity& entity : level.map.entities | std::views::filter(isMine)) {
                ++mine[entity.kind];
                if (entity.kind == kinds::decor) {
                    QCOMPARE(entity[fields::text], "Password: swordfish");
                    facings.insert(entity.facing);
                }
            }
            QCOMPARE(mine[kinds::decor], timesPlaced(level, "bannered"));
            QCOMPARE(mine[kinds::start], 1);
            QCOMPARE(mine[kinds::exit], 1);
        }
        QVERIFY(facings.contains(Side::Left) && facings.contains(Side::Right)
                && facings.contains(std::nullopt));
    }

    void aMonsterGivenOneNumberKeepsTheOthers()
    {
        const std::string plain =
            readFile(MATTOCK_SOURCE_DIR "/tests/generators/libraries/painted/plain.json");
        const auto goblinWith = [&plain](const std::string& numbers) {
            const std::string entity =
                R"([{"kind": "monster", "type": "goblin", "x": 1, "y": 1)" + numbers + "}]";
            const Piece piece =
                readPiece(JsonNode::parse(replaced(plain, "[]", entity), "a.json"), *starter().content);
            return statsOf(entitiesOf(generate(PreparedProject{starterWith({piece})},
                                               orderOf("snap", {{"monster_chance", 0}})),
                                      kinds::monster)
                               .at(0));
        };
        const MonsterStats usual = goblinWith("");
        QVERIFY(usual.strength > 0 && usual.points > 0);
        QCOMPARE(goblinWith(R"(, "health": 50)"), (MonsterStats{50, usual.strength, usual.points}));
        QCOMPARE(goblinWith(R"(, "strength": 0)"), (MonsterStats{usual.health, 0, usual.points}));
    }

    void theChecksFindWhatNoGeneratorMayMake()
    {
        const auto found = [](const Level& level) { return rulesAndCells(checkMadeLevel(level)); };
        QCOMPARE(found(madeLevelOf({"#####", "#<.>#", "##+##", "#####", "#####"})), "door-to-nowhere 2,2");
        QCOMPARE(found(madeLevelOf({"########", "#<.++.>#", "########"})), "double-door 3,1");
        QCOMPARE(found(levelOf({"########", "#<.++.>#", "########"})), "");

        Level locked = madeLevelOf({"#######", "#<.L.>#", "#..#..#", "#k.#..#", "#######"});
        QCOMPARE(found(locked), "");
        locked.map.tiles[{3, 3}] = TileId::CrackedWall;
        QCOMPARE(found(locked), "way-round-lock 3,3");

        Level hidden = madeLevelOf({"#########", "#k+.<L.>#", "#########"});
        QCOMPARE(found(hidden), "");
        hidden.map.entities.push_back({.kind = kinds::secret, .at = {2, 1}});
        QCOMPARE(found(hidden), "key-behind-secret 5,1");
    }

    void theStartersLevelsPassThoseChecks()
    {
        for (const Preset& preset : starter().presets) {
            for (const Level& level : levelsOf(preparedStarter(), {preset}, 100)) {
                QCOMPARE(rulesAndCells(checkMadeLevel(level)), "");
            }
        }
    }
};

QTEST_APPLESS_MAIN(PlacedThingsTest)
#include "placed_things_test.moc"
