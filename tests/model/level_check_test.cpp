#include "model/game/content/figures.h"
#include "model/grid/rng.h"
#include "model/map/checks/floor_graph.h"
#include "model/map/checks/level_check.h"
#include "model/map/links.h"
#include "model/map/reachable.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// One row of cells with wall all round, so that its first cell is 1,1.
Level corridor(const std::string& row, const std::vector<Entity>& entities = {})
{
    const std::string wall(row.size() + 2, '#');
    Level level = levelOf({wall, '#' + row + '#', wall});
    std::ranges::copy(entities, std::back_inserter(level.map.entities));
    return level;
}

Figures figuresOf(const Level& level)
{
    return measure(level, *starter().content);
}

/// Adds one cell at a time until none can be added.
Mask reachedByCreeping(const Map& map, const Mask& walkable, Point start)
{
    Mask reached{map.size()};
    const auto isUnlocked = [&](const Entity& barrier) {
        return std::ranges::any_of(
            map.entities, [&](const Entity& key) { return areLinked(key, barrier) && reached[key.at]; });
    };
    const auto canEnter = [&](Point cell) {
        auto barriers = map.entities;
        std::erase_if(barriers,
                      [cell](const Entity& entity) { return entity.at != cell || !isBarrier(entity.kind); });
        return walkable[cell] && (barriers.empty() || std::ranges::any_of(barriers, isUnlocked));
    };
    reached[start] = canEnter(start);
    for (Mask before; before != reached;) {
        before = reached;
        for (const Point cell : map.bounds()) {
            if (std::ranges::any_of(fourSteps,
                                    [&](Point step) -> bool { return reached.valueOr(cell + step, false); })
                && canEnter(cell)) {
                reached[cell] = true;
            }
        }
    }
    return reached;
}

QString problemsOf(const Level& level)
{
    return rulesAndCells(checkLevel(level));
}

} // namespace

class LevelCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSoundLevelHasNoProblems() { QCOMPARE(problemsOf(corridor("<k*+gL!>")), ""); }

    void keysOpenTheWayHoweverTheyAreStrewn()
    {
        const std::array kinds{kinds::key, kinds::lock, kinds::lever, kinds::gate};
        Rng rng{1};
        for (int round = 0; round < 1000; ++round) {
            Map map{{6, 4}, TileId::Floor};
            Mask walkable{map.size()};
            std::ranges::generate(walkable.cells(), [&rng] { return rng.percent(75); });
            for (int count = 0; count < 14; ++count) {
                map.entities.push_back({.kind = rng.pick(kinds),
                                        .at = rng.cellIn(map.bounds()),
                                        .values = {fields::key, rng.below(2)}});
            }
            const Point start = rng.cellIn(map.bounds());
            QVERIFY(reachableWithKeys(map, BitMask{walkable}, start)
                    == BitMask{reachedByCreeping(map, walkable, start)});
        }
    }

    void aLevelNeedsAStartAndAnExit() { QCOMPARE(problemsOf(corridor("..")), "no-start; no-exit"); }

    void floorMayNotTouchTheBorderOrVoidEvenAtACorner()
    {
        QCOMPARE(problemsOf(levelOf({"####", "#<>.", "####"})), "open-floor 3,1");
        QCOMPARE(problemsOf(levelOf({"### ", "#<>#", "####"})), "open-floor 2,1");
    }

    void theExitAndAllFloorMustBeReachable()
    {
        QCOMPARE(problemsOf(corridor("<#>")), "unreachable-exit 3,1; unreachable-floor 3,1");
        QCOMPARE(problemsOf(corridor("<>#.#.")), "unreachable-floor 4,1");
    }

    void fillersAndSealedRegionsNeedNotBeReached()
    {
        QCOMPARE(problemsOf(corridor("<>#..", {{.kind = kinds::sealed, .at = {5, 1}}})), "");
        Level level = corridor("<>#..");
        level.rooms.push_back({.bounds = {3, 0, 4, 3}, .role = RoomRole::Filler});
        QCOMPARE(problemsOf(level), "");
    }

    void aKeyMustLieBeforeItsLock()
    {
        QCOMPARE(problemsOf(corridor("<>Lk")), "key-behind-lock 3,1; unreachable-floor 3,1");
    }

    void aKeyMayLieBehindAnotherLock()
    {
        const Entity lock{.kind = kinds::lock, .at = {2, 1}, .values = {fields::key, 2}};
        const Entity key{.kind = kinds::key, .at = {6, 1}, .values = {fields::key, 2}};
        QCOMPARE(problemsOf(corridor(">+<kL.", {lock, key})), "");
    }

    void misplacedEntitiesAreLocated()
    {
        QCOMPARE(problemsOf(corridor("<.>", {{.kind = kinds::item, .at = {2, 0}}})), "entity-in-rock 2,0");
        QCOMPARE(problemsOf(corridor("<.>", {{.kind = kinds::monster, .at = {1, 1}}})),
                 "entity-on-start 1,1");
        QCOMPARE(
            problemsOf(corridor("<k.>", {{.kind = kinds::lock, .at = {3, 1}, .values = {fields::key, 1}}})),
            "lock-without-door 3,1");
    }

    void everyBadLightIsLocated()
    {
        const Entity inRock{.kind = kinds::light, .at = {2, 0}, .values = lightValues({.radius = 3})};
        const Entity tooWide{
            .kind = kinds::light, .at = {2, 1}, .values = lightValues({.radius = limits::lightRadius + 1})};
        QCOMPARE(problemsOf(corridor("<.>", {inRock, tooWide})), "entity-in-rock 2,0; light-radius 2,1");
    }

    void figuresCountWhatIsDrawn()
    {
        const Figures figures = figuresOf(levelOf({"#########", //
                                                   "#<.k.L.>#", "#.#.###*#", "#gr!.####", "#########"}));
        QCOMPARE(figures.floorCells, 14);
        QCOMPARE(figures.pathLength, 6);
        QCOMPARE(figures.deadEnds, 2);
        QCOMPARE(figures.loops, 1);
        QCOMPARE(figures.monsters, 2);
        QCOMPARE(figures.items, 1);
        QCOMPARE(figures.lights, 1);
        QCOMPARE(figures.locks, 1);
    }

    void aLoopIsAnObstacleThatCanBeWalkedRound()
    {
        QCOMPARE(figuresOf(levelOf({"....", "....", "...."})).loops, 0);
        QCOMPARE(figuresOf(levelOf({".....", ".#.#.", "....."})).loops, 2);
        QCOMPARE(figuresOf(levelOf({"....", ".#..", "..#.", "...."})).loops, 1);
        QCOMPARE(figuresOf(levelOf({"...#.", ".#.#.", "...#."})).loops, 1);
    }

    void thereIsNoPathLengthWithoutAPath()
    {
        QVERIFY(!figuresOf(corridor("<#>")).pathLength);
        QVERIFY(!figuresOf(corridor("<..")).pathLength);
    }
};

QTEST_APPLESS_MAIN(LevelCheckTest)
#include "level_check_test.moc"
