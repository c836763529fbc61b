#include "generators/campaign/campaign_levels.h"
#include "generators/catalogue/catalogue.h"
#include "model/files/maps/level_file.h"
#include "model/grid/flood.h"
#include "model/map/checks/generated_check.h"
#include "model/map/level_difference.h"
#include "model/map/map_values.h"
#include "tests/support/generator_orders.h"
#include "tests/support/thing_library.h"
#include "tests/support/wording.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

Piece hall(std::string name = "hall")
{
    return sketchOf(std::move(name), PieceKind::Room,
                    {"###+###", "#.....#", "#.....#", "+.....+", "#.....#", "#.....#", "###+###"}, {"vault"});
}

LevelOrder snapOrder(int seed = 0)
{
    return orderOf("snap", {{"path_rooms", 5}, {"side_rooms", 2}}, seed);
}

std::vector<Level> snapped(const Piece& room, int count, const FieldValues& values = {},
                           const Content& things = thingContent())
{
    return levelsOf(PreparedProject{projectWithThings({room}, things)}, with(snapOrder(), values), count);
}

std::vector<Entity> named(const Level& level, std::string_view kind)
{
    std::vector<Entity> found = level.map.entities;
    std::erase_if(found, [kind](const Entity& entity) { return entity.kind->name != kind; });
    return found;
}

std::vector<LevelOrder> ordersThatPlacePieces(int seed)
{
    const FieldValues dug{{"vaults", 3}, {"width", 50}, {"height", 36}};
    return {orderOf("chunks", {{"columns", 3}, {"rows", 2}}, seed),
            orderOf("caverns", {{"columns", 3}, {"rows", 2}}, seed),
            snapOrder(seed),
            orderOf("accretion", dug, seed),
            orderOf("corridors", dug, seed),
            orderOf("caves", dug, seed),
            orderOf("bsp", dug, seed)};
}

/// The fixed pieces and a room with no door, with things at random: often on a joint, behind one or in rock.
std::vector<Piece> sprinkled(Rng& rng)
{
    std::vector<Piece> pieces = fixedPieces();
    pieces.push_back(
        sketchOf("shut", PieceKind::Room, {"######", "#....#", "#....#", "#....#", "######"}, {"vault"}));
    for (Piece& piece : std::vector<Piece>{pieces}) {
        piece.name += "-cluttered";
        piece.weight = 100;
        for (const Point cell : piece.map.bounds()) {
            if (rng.percent(14)) {
                const auto* name = rng.pick(
                    std::array{"crate", "crate", "crate", "turret", "turret", "banner", "bell", "rug"});
                Entity thing =
                    entityOfType(thingContent().findKind(name).value_or(kinds::decor), "", thingContent());
                thing.at = cell;
                thing.odds.percent = rng.percent(20) ? 50 : 100;
                piece.map.entities.push_back(std::move(thing));
            }
        }
        piece.map.sortEntities();
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

/// Walks from the start as a player would, with code of its own.
std::set<Point> walkFromStart(const Level& level)
{
    std::set<Point> solid;
    for (const Entity& entity : level.map.entities) {
        for (const Point cell : entity.kind->isSolid ? entity.footprint() : Rect{}) {
            solid.insert(cell);
        }
    }
    std::set<Point> reached;
    for (std::size_t before = 1; std::exchange(before, reached.size()) != reached.size();) {
        std::set<Point> shut = solid;
        for (const Entity& lock : entitiesOf(level, kinds::lock)) {
            if (std::ranges::none_of(entitiesOf(level, kinds::key), [&](const Entity& key) {
                    return key[fields::key] == lock[fields::key] && reached.contains(key.at);
                })) {
                shut.insert(lock.at);
            }
        }
        const std::vector<Point> cells =
            flood(level.map.bounds(), placeOf(level, kinds::start),
                  [&](Point cell) { return level.isOpen(cell) && shut.insert(cell).second; });
        reached = {cells.begin(), cells.end()};
    }
    return reached;
}

/// Empty if all that a generator put in the level, and every room, can be walked to.
std::string outOfReach(const Level& level, const Project& project)
{
    const std::set<Point> reached = walkFromStart(level);
    const auto isPainted = [&](const Entity& entity) {
        const Room* room = level.roomAt(entity.at);
        const PiecePtr piece = room != nullptr ? project.findPiece(room->piece) : nullptr;
        return piece && std::ranges::any_of(piece->map.entities, [&](const Entity& painted) {
                   return painted.kind == entity.kind
                          && entity.footprint().contains(Placement{room->orientation, piece->map.size(),
                                                                   room->bounds.corner()}(painted.at));
               });
    };
    for (const Entity& entity : level.map.entities) {
        const bool isExcused = entity.kind->isCustom || entity.kind == kinds::sealed || entity.hangsOnWall()
                               || (!isStartOrExit(entity.kind) && isPainted(entity));
        if (!isExcused && !reached.contains(entity.at)) {
            return fmt::format("the {} at {},{}", entity.kind->name, entity.at.x, entity.at.y);
        }
    }
    for (const Room& room : level.rooms) {
        if (room.role != RoomRole::Filler && !reached.contains(room.inside.value_or(Point{}))) {
            return fmt::format("the room at {},{}", room.bounds.x, room.bounds.y);
        }
    }
    return {};
}

Level reread(const Level& level, const Content& content)
{
    return readLevel(JsonNode::parse(writeLevel(level).file(), "level"), content);
}

} // namespace

class PlacedKindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void referencesStayInTheirPieceAndNeverDangle()
    {
        Piece room = withThings(hall(), R"(
            {"kind":"turret","x":1,"y":1,"id":"north","facing":"e","fields":{"patrol":[[2,2],[9,9],[4,2]]}},
            {"kind":"crate","x":5,"y":5,"id":"maybe","chance":50},
            {"kind":"exit","x":4,"y":4,"id":"stairs"},
            {"kind":"bell","x":0,"y":3,"id":"bell"},
            {"kind":"alarm","x":1,"y":5,"id":"north","fields":{"wakes":"maybe","all":["north","stairs","bell","gone"]}})");
        room.map.fields = {{"wakes", EntityRef{"north"}}};
        room.map.regions = {{"post", {1, 1, 2, 2}, room.map.fields}};
        std::set<std::size_t> lengths;
        for (const Level& level : snapped(room, 16)) {
            std::set<std::string> ids;
            for (const Entity& entity : level.map.entities) {
                QVERIFY(entity.id.empty() || ids.insert(entity.id).second);
            }
            for (RoomIndex index = 0; const Room& placed : level.rooms) {
                const auto idOf = [index](std::string_view id) { return fmt::format("{}@{}", id, index); };
                const Entity& turret = *findById(level.map, idOf("north"));
                const Entity& alarm = *findById(level.map, idOf("north") + "-2");
                QVERIFY(placed.bounds.contains(turret.footprint()) && placed.bounds.contains(alarm.at));
                QCOMPARE(turret.facing, placed.orientation.apply(Side::Right));
                std::vector<Point> route;
                forEachAmong<Point>(turret.fields,
                                    [&](Point cell) { route.push_back(cellInPiece(placed, cell)); });
                QCOMPARE(route, (std::vector<Point>{{2, 2}, {4, 2}}));

                std::vector<std::string> there{idOf("north"), idOf("stairs"), idOf("bell")};
                std::erase_if(there, [&ids](const std::string& id) { return !ids.contains(id); });
                QCOMPARE(textsOf(alarm.fields.at("all")), there);
                QCOMPARE(textIn(alarm.fields, "wakes"), ids.contains(idOf("maybe")) ? idOf("maybe") : "");
                QCOMPARE(textIn(placed.fields, "wakes"), turret.id);
                QCOMPARE(textIn(level.map.regions.at(index).fields, "wakes"), turret.id);
                lengths.insert(there.size());
                ++index;
            }
        }
        QCOMPARE(lengths.size(), 3U);
    }

    void levelsSpellOutDefaults()
    {
        const Content things = contentWith(R"("kinds": [{"name": "alarm"}], "fields": [
            {"name":"team","type":"integer","default":2,"owners":["entity","region","piece"]},
            {"name":"wakes","type":"entity","default":"self","owners":["alarm"]},
            {"name":"post","type":"point","default":[1,2],"owners":["alarm"]}])");
        Piece room = withThings(hall(), R"({"kind":"alarm","x":1,"y":1,"id":"self","fields":{"team":7}},
                                           {"kind":"joint","x":3,"y":0,"required":true})",
                                things);
        room.map.regions = {{"post", {1, 1, 2, 2}}};
        const Level level = snapped(room, 1, {}, things).front();
        for (const Entity& entity : level.map.entities) {
            QCOMPARE(textIn(entity.fields, "team"), entity.kind->isCustom ? "7" : "2");
        }
        for (const Entity& alarm : named(level, "alarm")) {
            QCOMPARE(textIn(alarm.fields, "wakes"), alarm.id);
            QCOMPARE(cellInPiece(*level.roomAt(alarm.at), std::get<Point>(alarm.fields.at("post"))),
                     (Point{1, 2}));
        }
        const FieldValues team{{"team", 2}};
        QVERIFY(level.rooms.at(0).fields == team && level.map.regions.at(0).fields == team);
        QVERIFY(level.joints.at(0).fields == team && level.map.fields.empty());
    }

    void aHandMadeLevelDropsReferencesToWhatChanceLeftOut()
    {
        const Content things =
            contentWith(R"("kinds": [{"name": "alarm"}, {"name": "crate", "solid": true}], "fields": [
            {"name":"team","type":"integer","default":2,"owners":["alarm","piece"]},
            {"name":"wakes","type":"entity","default":"self","owners":["alarm"]}])");
        const Piece piece = withThings(sketchOf("map", PieceKind::Level, {"#######", "#<.>..#", "#######"}),
                                       R"({"kind":"alarm","x":2,"y":1,"id":"self","fields":{"wakes":"crate"}},
                                          {"kind":"crate","x":4,"y":1,"id":"crate","chance":50})",
                                       things);
        const Project project = projectWithThings({piece}, things);
        std::set<std::string> seen;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const Level level = makeHandMadeLevel(
                {.order = {.seed = Seed{seed}}, .piece = project.findPiece("map")}, project);
            const FieldValues values = named(level, "alarm").at(0).fields;
            QCOMPARE(textIn(values, "wakes"), named(level, "crate").empty() ? "" : "crate");
            QCOMPARE(textIn(values, "team") + textIn(level.map.fields, "team"), "22");
            QCOMPARE(rulesAndCells(checkMadeLevel(level)), "");
            seen.insert(textIn(values, "wakes"));
        }
        QCOMPARE(seen.size(), 2U);
    }

    void openJointsCarryTheirFields()
    {
        const Piece room =
            withThings(hall(), R"({"kind":"joint","x":0,"y":3,"fields":{"spot":[1,4],"wakes":"a"}},
                                                 {"kind":"joint","x":6,"y":3},{"kind":"alarm","x":1,"y":1,"id":"a"})");
        for (const Level& level : snapped(room, 3)) {
            std::vector<UsedJoint> expected;
            for (RoomIndex index = 0; const Room& placed : level.rooms) {
                const Placement placement{placed.orientation, room.map.size(), placed.bounds.corner()};
                if (const Point door = placement(Point{0, 3}); level.isOpen(door)) {
                    expected.push_back({index,
                                        Rect::at(door),
                                        "",
                                        {{"spot", placement(Point{1, 4})},
                                         {"wakes", EntityRef{fmt::format("a@{}", index)}}}});
                }
                ++index;
            }
            QVERIFY(!expected.empty() && std::ranges::is_permutation(level.joints, expected));
            QVERIFY(reread(level, thingContent()).joints == level.joints);
        }
    }

    void thingsStayWhereTheyWerePainted()
    {
        const Piece room = withThings(
            sketchOf("shut", PieceKind::Room,
                     {"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######"}),
            R"({"kind":"zone","x":0,"y":0,"width":7,"height":6},{"kind":"rug","x":1,"y":1,"width":5,"height":4},
               {"kind":"banner","x":1,"y":0,"width":5,"facing":"s"})");
        for (const Level& level :
             snapped(room, 4, {{"extra_loops", 20}, {"crack_chance", 100}, {"locks", 1}})) {
            QCOMPARE(rulesAndCells(checkMadeLevel(level)), "");
            for (const Room& placed : level.rooms) {
                for (Entity thing : room.map.entities) {
                    Placement{placed.orientation, room.map.size(), placed.bounds.corner()}.applyTo(thing);
                    QVERIFY(contains(level.map.entities, thing));
                    for (const Point cell : thing.hangsOnWall() ? thing.footprint() : Rect{}) {
                        QCOMPARE(level.map.tiles[cell], TileId::Wall);
                    }
                }
            }
        }
    }

    void aThingOnADoorSharesItWithALock()
    {
        const Piece room = withThings(
            sketchOf("lane", PieceKind::Room,
                     {"########", "#......#", "+......+", "#......#", "#......#", "#......#", "########"}),
            R"({"kind":"bell","x":0,"y":2},{"kind":"bell","x":7,"y":2})");
        const Level level = snapped(room, 1, {{"side_rooms", 0}, {"locks", 2}}).front();
        const std::vector<Entity> bells = named(level, "bell");
        QCOMPARE(bells.size(), 2 * level.links.size());
        QCOMPARE(level.map.count(kinds::lock), 2);
        for (const Entity& lock : entitiesOf(level, kinds::lock)) {
            QCOMPARE(std::ranges::count(bells, lock.at, &Entity::at), 2);
        }
    }

    void noSolidThingSpoilsALevel()
    {
        int solids = 0;
        int sealed = 0;
        for (int seed = 0; seed < qMax(4, qEnvironmentVariableIntValue("MATTOCK_LIBRARIES")); ++seed) {
            Rng rng{static_cast<std::uint64_t>(seed)};
            Project project = projectWithThings(sprinkled(rng));
            auto content = std::make_shared<Content>(*project.content);
            content->scatterTables = {{"clutter", {{.kind = "crate", .maxCount = 3}}}};
            project.content = std::move(content);
            const PreparedProject prepared{std::move(project)};
            for (const LevelOrder& plain : ordersThatPlacePieces(seed)) {
                const LevelOrder order = with(plain, {{"locks", seed % 2},
                                                      {"extra_loops", 3},
                                                      {"treasure_chance", 100},
                                                      {"scatter_chance", 100}});
                QCOMPARE(failureOf(prepared, order), "");
                const Level level = generate(prepared, order);
                const std::string fault = outOfReach(level, prepared.project())
                                          + rulesAndCells(checkMadeLevel(level)).toStdString();
                QVERIFY2(fault.empty(), (fault + ": " + describe(order)).c_str());
                solids += countOf(named(level, "crate"));
                sealed += level.map.count(kinds::sealed);
            }
        }
        QVERIFY(solids > 100 && sealed > 10);
    }

    void floorBehindASolidThingStaysButGetsNothing()
    {
        const Piece room =
            withThings(sketchOf("den", PieceKind::Room,
                                {"###+#####", "#....#..#", "+.......#", "#....#..#", "###+#####"}),
                       R"({"kind":"crate","x":5,"y":2})");
        for (const Level& level : snapped(room, 3, {{"treasure_chance", 100}, {"locks", 1}})) {
            for (const Room& placed : level.rooms) {
                const Rect pocket =
                    Placement{placed.orientation, room.map.size(), placed.bounds.corner()}(Rect{6, 1, 2, 3});
                QVERIFY(std::ranges::all_of(pocket, [&level](Point cell) { return level.isOpen(cell); }));
                for (const Entity& entity : level.map.entities) {
                    QVERIFY(!pocket.contains(entity.at) || entity.kind == kinds::sealed);
                }
            }
        }
    }

    void otherPiecesAreChosenToKeepACap()
    {
        std::vector<Piece> pieces = fixedPieces();
        for (Piece& piece : fixedPieces()) {
            piece.name += "-shrine";
            piece.weight = 100'000;
            pieces.push_back(withThings(std::move(piece), R"({"kind":"idol","x":2,"y":1})"));
        }
        const PreparedProject prepared{projectWithThings(pieces)};
        for (const LevelOrder& order : ordersThatPlacePieces(1)) {
            QCOMPARE(named(generate(prepared, order), "idol").size(), 2U);
        }
        // The piece that must come last finds the cap used up, until the others give way.
        const Level level =
            generate(prepared, with(snapOrder(), {{"feature", "lair-shrine"}, {"pacing", "boss last"}}));
        QVERIFY(named(level, "idol").size() <= 2 && level.rooms.at(4).piece == "lair-shrine");
    }

    void aCapThatCannotBeKeptFailsByName()
    {
        const PreparedProject prepared{
            projectWithThings({withThings(hall(), R"({"kind":"idol","x":2,"y":1})")})};
        Problem problem;
        try {
            generate(prepared, with(snapOrder(), {{"path_rooms", 3}, {"side_rooms", 0}}));
        } catch (const Failure& failure) {
            problem = failure.problem();
        }
        QCOMPARE(rulesAndCells({problem}), "too-many 2,1");
        QCOMPARE(problem.piece, "hall");
    }

    void aPinNoticesValuesThoughItsFileHasNoDefinitions()
    {
        Piece room = withThings(hall(), R"({"kind":"turret","x":1,"y":1,"id":"t","fields":{"patrol":[[2,2]]}},
            {"kind":"rug","x":4,"y":4},{"kind":"alarm","x":4,"y":4,"fields":{"wakes":"t","volume":3}})");
        room.map.regions = {{"post", {1, 1, 2, 2}, {{"wakes", EntityRef{"t"}}}}};
        const Level level = snapped(room, 1).front();
        const Level pinned = reread(level, Content{});
        QVERIFY(changedCells(pinned, level).empty());
        const auto changesWith = [&](void (*change)(Entity&)) {
            Level changed = level;
            change(*std::ranges::find(changed.map.entities, "t@0", &Entity::id));
            return countOf(changedCells(pinned, changed));
        };
        QCOMPARE(changesWith([](Entity& turret) { turret.fields["patrol"] = listOf(std::vector{Point{}}); }),
                 1);
        QCOMPARE(changesWith([](Entity& turret) { turret.size = {3, 3}; }), 1);
        QCOMPARE(
            changesWith([](Entity& turret) { turret.facing = opposite(turret.facing.value_or(Side::Up)); }),
            1);
        Level changed = level;
        changed.map.regions.front().fields.clear();
        QCOMPARE(countOf(changedCells(pinned, changed)), 1);
    }
};

QTEST_APPLESS_MAIN(PlacedKindsTest)
#include "placed_kinds_test.moc"
