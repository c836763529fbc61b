#include "generators/catalogue/learning_presets.h"
#include "generators/checks/project_check.h"
#include "model/grid/flood.h"
#include "model/map/checks/generated_check.h"
#include "tests/support/generator_orders.h"
#include "tests/support/thing_library.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr std::array dugLayouts{"accretion", "corridors", "bsp", "pockets", "caves"};

Piece cell(std::string name, std::vector<std::string> tags)
{
    return sketchOf(std::move(name), PieceKind::Room, {"##+##", "#...#", "+.t.+", "#...#", "##+##"},
                    std::move(tags));
}

std::vector<Piece> library()
{
    return {cell("porch", {"vault", "gate"}),
            cell("lair", {"vault", "boss"}),
            cell("stall", {"vault", "shop"}),
            cell("sump", {"vault", "wet"}),
            cell("study", {}),
            sketchOf("yard", PieceKind::Room,
                     {" ###### ", "##....##", "#..##..#", "#.#  #.#", "#..##..#", "##....##", " ###### "},
                     {"odd"}),
            chunkOf("hall", "lr"),
            sketchOf("town", PieceKind::Level, {"####", "#<>#", "####"})};
}

const PreparedProject& prepared()
{
    static const PreparedProject project{projectOf(library())};
    return project;
}

/// Throws if any breaks a promise.
std::vector<Level> soundLevels(const LevelOrder& order, int count,
                               const PreparedProject& project = prepared())
{
    std::vector<Level> levels = levelsOf(project, order, count);
    for (const Level& level : levels) {
        if (const Problems problems = checkMadeLevel(level); !problems.empty()) {
            throw Failure{problems.front()};
        }
    }
    return levels;
}

std::vector<Room> roomsMadeOf(const Level& level, std::string_view piece)
{
    std::vector<Room> rooms = level.rooms;
    std::erase_if(rooms, [piece](const Room& room) {
        return piece.empty() ? room.piece.empty() : room.piece != piece;
    });
    return rooms;
}

int countPieces(const Level& level, std::string_view piece = {})
{
    return countOf(roomsMadeOf(level, piece));
}

int doorsOf(const Level& level, const Room& room)
{
    return static_cast<int>(std::ranges::count_if(
        room.bounds, [&level](Point at) { return level.map.tiles[at] == TileId::Door; }));
}

std::string pieceUnder(const Level& level, const EntityKind& kind)
{
    const Room* room = level.roomAt(placeOf(level, kind));
    return room != nullptr ? room->piece : std::string{};
}

/// A hall of 20×14 cells on the left of the map, and a `stamp` pass with these values.
LevelOrder stampedHall(std::string_view values, std::string_view after = {})
{
    return listOrder(
        fmt::format(R"([{{"pass": "replace", "area": [2, 2, 20, 14], "pattern": "wall", "with": "floor"}},
                                     {{"pass": "stamp", {}}}, {} {{"pass": "ends"}}])",
                    values, after),
        {44, 18});
}

LevelOrder stampedLayout(std::string_view layout, std::string_view values)
{
    return listOrder(
        fmt::format(R"([{{"pass": "{}"}}, {{"pass": "stamp", {}}}, {{"pass": "ends"}}])", layout, values));
}

const char* const thenConnect = R"({"pass": "connect"},)";
const char* const vaultsInAMask = R"([{"pass": "caves"},
    {"pass": "corridors", "mask": ["###.", "##..", "##..", "####"], "vaults": 3, "pacing": "boss last"},
    {"pass": "connect"}, {"pass": "ends"}])";

} // namespace

class EmbeddedPiecesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tagsNarrowTheVaultsAndAFeatureIsAlwaysOne()
    {
        for (const char* layout : dugLayouts) {
            for (const Level& level : soundLevels(
                     orderOf(layout, {{"vaults", 4}, {"tags", "shop, wet, -wet"}, {"feature", "study"}}),
                     4)) {
                QCOMPARE(countPieces(level, "stall"), 3);
                QCOMPARE(countPieces(level, "study"), 1);
                QCOMPARE(countPieces(level), 4);
            }
            QCOMPARE(countPieces(soundLevels(orderOf(layout, {{"feature", "study"}}), 1).front()), 1);
            QCOMPARE(countPieces(soundLevels(orderOf(layout, {{"pacing", "shop at most 1"}}), 1).front()), 0);
        }
    }

    void pacingGetsTheVaultsThatItNeedsInTheirPlaces()
    {
        for (const char* layout : dugLayouts) {
            const FieldValues values{{"pacing", "gate first; boss last; shop exactly 2 in 25-75% apart"},
                                     {"extra_loops", 3}};
            for (const Level& level : soundLevels(orderOf(layout, values), 12)) {
                QCOMPARE(countPieces(level), 4);
                QCOMPARE(pieceUnder(level, kinds::start), "porch");
                QCOMPARE(pieceUnder(level, kinds::exit), "lair");
                const std::vector<Room> shops = roomsMadeOf(level, "stall");
                QCOMPARE(countOf(shops), 2);
                QVERIFY(!shops[0].bounds.grown(level.map.size().height / 4).intersects(shops[1].bounds));
                for (const Room& shop : shops) {
                    const Grid<int> steps = stepsFrom(level.walkable(), shop.bounds.centre());
                    const int lead = steps[placeOf(level, kinds::start)] - steps[placeOf(level, kinds::exit)];
                    QVERIFY(std::abs(lead) * 100 <= walkOf(level) * 52);
                }
            }
        }
    }

    void aLimitHoldsAmongManyVaults()
    {
        for (const Level& level : soundLevels(
                 orderOf("bsp", {{"vaults", 8}, {"pacing", "shop at most 1; wet exactly 0; boss last"}}),
                 10)) {
            QCOMPARE(countPieces(level), 8);
            QVERIFY(countPieces(level, "stall") <= 1);
            QCOMPARE(countPieces(level, "sump"), 0);
            QCOMPARE(countPieces(level, "lair"), 1);
        }
    }

    void anInlaidLayoutKeepsItsVaultsInItsScopeAndInPace()
    {
        for (const Level& level : soundLevels(listOrder(vaultsInAMask, {64, 48}), 10)) {
            QCOMPARE(countPieces(level), 3);
            QCOMPARE(pieceUnder(level, kinds::exit), "lair");
            for (const Room& vault : roomsMadeOf(level, {})) {
                QVERIFY(!vault.bounds.grown(2).intersects({32, 12, 32, 24}));
            }
        }
    }

    void aStampInTheOpenNeedsNoConnect()
    {
        for (const auto& [joints, doors] : {std::pair{"one", 1}, {"all", 4}}) {
            const std::string values =
                fmt::format(R"("piece": "study", "where": "open", "joints": "{}")", joints);
            for (const Level& level : soundLevels(stampedHall(values), 8)) {
                const Room room = roomsMadeOf(level, "study").at(0);
                QVERIFY((Rect{2, 2, 20, 14}.contains(room.bounds)));
                QCOMPARE(doorsOf(level, room), doors);
                QVERIFY(!entitiesOf(level, kinds::item).at(0).type.empty());
            }
        }
    }

    void stampsGoWhereTheyAreAsked()
    {
        const Level middle = soundLevels(stampedHall(R"("piece": "study", "where": "middle")"), 1).front();
        QCOMPARE(roomsMadeOf(middle, "study").at(0).bounds, (Rect{20, 7, 5, 5}));
        const LevelOrder inRock =
            stampedHall(R"("tags": "vault, -wet", "count": 2, "where": "rock")", thenConnect);
        for (const Level& level : soundLevels(inRock, 8)) {
            QCOMPARE(countPieces(level), 2);
            for (const Room& room : roomsMadeOf(level, {})) {
                QVERIFY(room.bounds.x > 22 && room.piece != "sump" && room.piece != "study");
            }
        }
        const Level scoped = soundLevels(stampedHall(R"("piece": "study", "area": [4, 4, 7, 7])"), 1).front();
        QCOMPARE(roomsMadeOf(scoped, "study").at(0).bounds, (Rect{5, 5, 5, 5}));
    }

    void stampsCutNoFloorOffAndLeaveNoRoomUnderThem()
    {
        for (const char* layout : dugLayouts) {
            for (const Level& level :
                 soundLevels(stampedLayout(layout, R"("count": 4, "joints": "all")"), 10)) {
                QCOMPARE(countPieces(level), 4);
                for (const Room& room : level.rooms) {
                    QVERIFY(level.roomAt(room.inside.value_or(Point{})) == &room);
                }
            }
            for (const char* values : {R"("piece": "yard", "count": 2)", R"("piece": "hall")"}) {
                QVERIFY(countPieces(soundLevels(stampedLayout(layout, values), 5).back()) > 0);
            }
        }
    }

    void stampsKeepTheirOrientationsAndTheCapsOfTheirKinds()
    {
        const PreparedProject project{
            projectWithThings({upright(withThings(cell("shrine", {}), R"({"kind": "idol", "x": 1, "y": 1})")),
                               upright(cell("plain", {}))})};
        for (const Level& level : soundLevels(stampedLayout("caves", R"("count": 8)"), 5, project)) {
            QVERIFY(countPieces(level, "shrine") <= 2);
            QVERIFY(std::ranges::all_of(level.rooms,
                                        [](const Room& room) { return room.orientation.code == 0; }));
        }
    }

    void whatCannotBeDoneSaysWhy()
    {
        const auto why = [](const LevelOrder& order) { return failureOf(prepared(), order); };
        VERIFY_CONTAINS(why(orderOf("caves", {{"pacing", "odd last"}})), "tagged both 'vault' and 'odd'");
        VERIFY_CONTAINS(why(orderOf("caves", {{"pacing", "gate last; boss last"}})), "rule 'boss last'");
        VERIFY_CONTAINS(why(orderOf("caves", {{"vaults", 2}, {"pacing", "vault at most 1"}})),
                        "only 1 of 2 vaults");
        VERIFY_CONTAINS(why(orderOf("caves", {{"vaults", 1}, {"tags", "dry"}})), "the tags 'dry'");
        VERIFY_CONTAINS(why(orderOf("caves", {{"feature", "hall"}})), "no room named 'hall'");
        VERIFY_CONTAINS(why(stampedHall(R"("piece": "attic")")), "no piece 'attic'");
        VERIFY_CONTAINS(why(stampedHall(R"("piece": "town")")), "whole level");
        VERIFY_CONTAINS(why(stampedHall(R"("piece": "hall", "where": "rock")")),
                        "pass 2 (stamp): found space in solid rock for 0 of 1 piece");
    }

    void theCheckKnowsWhichPiecesThePassesUse()
    {
        const auto usedBy = [](const LevelOrder& order) {
            Project project = projectOf(library());
            project.put(order.preset);
            std::vector<std::string> used{"hall", "lair", "porch", "stall", "study", "sump", "yard"};
            for (const Problem& problem : ProjectChecker{}.check(project)) {
                if (problem.rule == "unusable") {
                    std::erase(used, problem.piece);
                }
            }
            return QString::fromStdString(listed(used));
        };
        QCOMPARE(usedBy(orderOf("pockets", {{"pacing", "boss last"}, {"tags", "boss, wet"}})),
                 "lair and sump");
        QCOMPARE(usedBy(orderOf("caves", {{"feature", "study"}})), "study");
        QCOMPARE(usedBy(stampedHall(R"("piece": "hall")")), "hall");
        QCOMPARE(usedBy(stampedHall(R"("tags": "-vault")")), "study and yard");
        const Preset learning{.generator = "learn", .parameters = {{"example_tags", "wet"}}};
        QVERIFY(learnsFrom(learning, cell("sump", {"wet"})) && !learnsFrom(learning, cell("study", {})));
    }
};

QTEST_APPLESS_MAIN(EmbeddedPiecesTest)
#include "embedded_pieces_test.moc"
