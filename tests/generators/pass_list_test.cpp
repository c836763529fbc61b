#include "generators/catalogue/listed_presets.h"
#include "generators/catalogue/overrides.h"
#include "generators/checks/piece_uses.h"
#include "model/files/maps/level_file.h"
#include "model/files/project/preset_file.h"
#include "model/grid/flood.h"
#include "model/map/checks/generated_check.h"
#include "model/map/map_values.h"
#include "tests/support/generator_orders.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// `caves`, or `caves, "area": [0, 0, 9, 9]`, for each pass.
LevelOrder stackOf(std::initializer_list<std::string_view> passes, int seed = 0, Size size = {80, 50})
{
    std::string json;
    for (const std::string_view pass : passes) {
        const std::size_t comma = std::min(pass.find(','), pass.size());
        json += fmt::format(R"({}{{"pass": "{}"{}}})", json.empty() ? "" : ",", pass.substr(0, comma),
                            pass.substr(comma));
    }
    return listOrder('[' + json + ']', size, seed);
}

constexpr std::string_view leftCaves = R"(caves, "area": [0, 0, 40, 50], "rock_chance": 45)";
constexpr std::string_view rightBsp = R"(bsp, "area": [40, 0, 40, 50])";
constexpr std::string_view keep = R"(accretion, "name": "keep", "area": [25, 12, 30, 26], "overlay": true)";
constexpr Rect keepArea{25, 12, 30, 26};
constexpr std::string_view endsInKeep = R"(ends, "start_in": "-keep", "exit_in": "keep")";
constexpr std::string_view crowdInKeep = R"(population, "part": "keep", "monster_chance": 90)";
constexpr std::string_view fortress = R"(flow, "flow": "fortress")";
constexpr std::string_view cavesInHub = R"(caves, "rooms": "hub", "rock_chance": 40)";
constexpr std::string_view inlaidSnap =
    R"(snap, "area": [10, 10, 70, 60], "path_rooms": 3, "side_rooms": 1, "overlay": true)";
constexpr std::string_view inlaidFlow = R"(flow, "flow": "spur", "area": [10, 10, 70, 60])";
constexpr std::string_view cavesRoundFlow = R"(caves, "overlay": true)";
constexpr std::string_view maskedCaves = R"(caves, "mask": ["#.", "##"])";
constexpr std::string_view guardiansInCorner =
    R"(population, "area": [0, 0, 1, 1], "encounters": "guardians")";
constexpr std::string_view switchedOff = R"(connect, "on": false)";
constexpr std::string_view bspInRooms = R"(bsp, "rooms": "large")";
constexpr std::string_view stampInMiddle = R"(stamp, "piece": "marked", "where": "middle")";
constexpr std::string_view twoLocks = R"(locks, "locks": 2)";
constexpr std::string_view moreCorridors = R"(corridors, "overlay": true)";

constexpr std::string_view presetFile = R"({
  "format": "mattock-preset",
  "version": 1,
  "name": "keep",
  "generator": "custom",
  "generator_version": 1,
  "ambient": "#1a1a24",
  "parameters": {
    "width": 80
  },
  "passes": [
    {"pass": "caves", "name": "cave", "on": false, "stream": 4, "area": [1, 2, 30, 40], "rounds": 3},
    {
      "pass": "bsp",
      "part": "-cave",
      "rooms": "large",
      "feature": "lair",
      "mask": [
        "#.",
        ".#"
      ]
    },
    {"pass": "from-a-later-mattock", "cells": [["a"], ["b"]]}
  ]
}
)";

Level madeBy(const LevelOrder& order, const Watcher& watcher = {})
{
    return generate(fixedProject(), order, watcher);
}

std::string fileWithoutOrigin(Level level)
{
    level.origin.reset();
    return writeLevel(level).file();
}

std::vector<std::string> levelsAfterPasses(const LevelOrder& order)
{
    std::vector<std::string> dumps(order.preset.passes.size());
    madeBy(order,
           {.afterPass = [&dumps](int place, const Level& level) { dumps.at(place) = dumpOf(level); }});
    return dumps;
}

Problem problemOf(const LevelOrder& order)
{
    try {
        madeBy(order);
        return {};
    } catch (const Failure& failure) {
        return failure.problem();
    }
}

int floorIn(const Level& level, Rect area)
{
    return static_cast<int>(std::ranges::count_if(area, [&level](Point cell) { return level.isOpen(cell); }));
}

struct Refusal {
    LevelOrder order;
    std::string_view words;
};

std::vector<Refusal> refusals()
{
    return {
        {stackOf({}), "no pass makes any floor; add a layout"},
        {stackOf({"caves", "population"}), "no pass places the start and the exit; add ends"},
        {stackOf({"caves", "population", "ends"}), "pass 3 (ends) must come before pass 2 (population)"},
        {stackOf({"caves", "locks", "ends"}),
         "pass 2 (locks) needs the start and the exit; move it below pass 3 (ends)"},
        {stackOf({"caves", "ends", "ends"}), "pass 3 (ends) can run only once"},
        {stackOf({"caves", "flow", "ends"}), "pass 2 (flow) must be the first"},
        {stackOf({"world", "ends"}), "pass 2 (ends) has no place in a land"},
        {stackOf({"cave", "ends"}), "pass 1 (cave): there is no pass 'cave'; there are chunks"},
        {stackOf({R"(caves, "rock": 3)", "ends"}),
         "pass 1 (caves): there is no parameter 'rock'; this pass has rock_chance"},
        {stackOf({R"(caves, "rounds": 99)", "ends"}),
         "pass 1 (caves): rounds must be a whole number from 1 to 12"},
        {stackOf({R"(caves, "width": 30)", "ends"}), "a pass has no width; give it an area"},
        {stackOf({R"(caves, "area": [90, 0, 9, 9])", "ends"}),
         "pass 1 (caves): its area lies outside the map of 80×50"},
        {stackOf({R"(caves, "area": [0, 0, 5, 30])", "ends"}), "a layout needs 8×8 cells or more"},
        {stackOf({R"(chunks, "area": [0, 0, 40, 40])", "ends"}),
         "pass 1 (chunks): it needs 128×128 cells, and has 40×40"},
        {stackOf({"caves", R"(connect, "part": "keep")", "ends"}),
         "asks for the part 'keep', and no pass before it has that name"},
        {stackOf({"connect", "ends"}), "there is no floor after pass 1 (connect)"},
        {with(stackOf({"caves", "ends"}), {{"locks", 1}}), "there is no parameter 'locks'"},
    };
}

} // namespace

class PassListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStarterPresetMakesTheSameLevelsOpenedUp()
    {
        for (const Preset& preset : starter().presets) {
            const Preset opened = readPreset(JsonNode::parse(writePreset(openedUp(preset)), "preset"), {});
            QCOMPARE(opened.generator, "custom");
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                QVERIFY2(fileWithoutOrigin(generate(preparedStarter(), {opened, Seed{seed}, 4}))
                             == fileWithoutOrigin(generate(preparedStarter(), {preset, Seed{seed}, 4})),
                         preset.name.c_str());
            }
        }
    }

    void overridesWorkAlikeOnceAPresetIsOpenedUp()
    {
        for (const std::string_view id : {"chunks", "snap", "bsp", "caves", "world"}) {
            const FieldValues overrides = everyPass(findGenerator(id));
            LevelOrder opened = orderOf(id, {{"layout_seed", "other"}}, 3);
            const Level plain = madeBy(with(opened, overrides));
            opened.preset = openedUp(opened.preset);
            QVERIFY(fileWithoutOrigin(madeBy(with(opened, overrides))) == fileWithoutOrigin(plain));
        }
    }

    void anOverrideWithALabelIsForThatPassAlone()
    {
        const LevelOrder order =
            stackOf({leftCaves, R"(caves, "name": "east", "area": [40, 0, 40, 50])", "connect", "ends"});
        const Origin origin =
            madeBy(with(order, {{"rounds", 2}, {"east.rounds", 7}})).origin.value_or(Origin{});
        QCOMPARE(origin.passes.at(0).values.at("rounds"), FieldValue{2});
        QCOMPARE(origin.passes.at(1).values.at("rounds"), FieldValue{7});
    }

    void aLevelIsMadeAgainFromItsFile()
    {
        const Level level =
            madeBy(with(stackOf({maskedCaves, keep, "connect", "ends", "decor"}, 8), {{"max_room", 5}}));
        const Origin origin =
            readLevel(JsonNode::parse(writeLevel(level).file(), "level"), fixedProject().definitions())
                .origin.value_or(Origin{});
        const Preset preset{
            .generator = origin.generator, .parameters = origin.parameters, .passes = origin.passes};
        QVERIFY(dumpOf(madeBy({preset, origin.seed})) == dumpOf(level));
    }

    void aPresetsFileKeepsAllThatItSays()
    {
        QCOMPARE(writePreset(readPreset(JsonNode::parse(presetFile, "preset"), {})), presetFile);
    }

    void aRenamedPieceIsFollowedIntoAPass()
    {
        Preset preset = readPreset(JsonNode::parse(presetFile, "preset"), {});
        preset.parameters["bsp.feature"] = "lair";
        Mentions<Piece>{NameChange{"lair", "den"}}(preset);
        QCOMPARE(textIn(preset.passes.at(1).values, "feature"), "den");
        QCOMPARE(textIn(preset.parameters, "bsp.feature"), "den");
    }

    void layoutsKeepToTheirAreasAndAreJoined()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Level level = madeBy(stackOf({leftCaves, rightBsp, "connect", "ends"}, seed));
            QVERIFY(checkMadeLevel(level).empty());
            QCOMPARE(level.map.size(), (Size{80, 50}));
            QVERIFY(floorIn(level, {0, 0, 40, 50}) > 400 && floorIn(level, {40, 0, 40, 50}) > 400);
            QCOMPARE(floorIn(level, {40, 0, 1, 50}), 1);
        }
    }

    void aMaskIsStretchedOverTheMap()
    {
        const Level level = madeBy(stackOf({maskedCaves, "ends"}));
        QCOMPARE(floorIn(level, {40, 0, 40, 25}), 0);
        QVERIFY(floorIn(level, {0, 0, 40, 25}) > 100 && floorIn(level, {40, 25, 40, 25}) > 100);
    }

    void floorThatIsCutOffNamesThePassAndItsMend()
    {
        const Problem problem = problemOf(stackOf({leftCaves, rightBsp, "ends"}));
        QCOMPARE(problem.message, "pass 2 (bsp) leaves floor cut off; add connect after it");
        QCOMPARE(problem.inList, (PassFault{1, "connect", 2}));
    }

    void aListThatCannotRunSaysWhy()
    {
        for (const auto& [order, words] : refusals()) {
            const std::string message = problemOf(order).message;
            QVERIFY2(message.find(words) != std::string::npos,
                     fmt::format("'{}' lacks '{}'", message, words).c_str());
        }
    }

    void editingAPassLeavesThoseBeforeItAlone()
    {
        LevelOrder order = stackOf({"caves", keep, "connect", "ends", "population"});
        const std::vector<std::string> before = levelsAfterPasses(order);
        order.preset.passes[1].stream = 1;
        const std::vector<std::string> after = levelsAfterPasses(order);
        QVERIFY(before[0] == after[0] && before[1] != after[1]);
    }

    void aPassKeepsItsChanceWhenItsLikeIsSwitchedOff()
    {
        LevelOrder order =
            stackOf({leftCaves, R"(caves, "area": [40, 0, 40, 50], "rock_chance": 45)", "connect", "ends"});
        const auto halves = [&order] {
            Map map;
            madeBy(order, {.afterPass = [&map](int place, const Level& level) {
                       map = place == 1 ? level.map : map;
                   }});
            return std::pair{dumpOf(map, {0, 0, 40, 50}), dumpOf(map, {40, 0, 40, 50})};
        };
        const auto [left, right] = halves();
        QVERIFY(left != right);
        order.preset.passes[0].isOn = false;
        QVERIFY(halves().second == right);
    }

    void aKeepStandsInACaveWithItsOwnMonstersAndTheExit()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Level level = madeBy(stackOf({"caves", keep, "connect", endsInKeep, crowdInKeep}, seed));
            QVERIFY(checkMadeLevel(level).empty());
            QVERIFY(keepArea.contains(placeOf(level, kinds::exit)));
            QVERIFY(contains(level.roomAt(placeOf(level, kinds::exit))->tags, "keep"));
            const std::vector<Entity> monsters = entitiesOf(level, kinds::monster);
            QVERIFY(monsters.size() > 5);
            QVERIFY(std::ranges::all_of(monsters,
                                        [](const Entity& monster) { return keepArea.contains(monster.at); }));
        }
    }

    void aCaveFillsOneRoomOfAFlowAndNothingElseChanges()
    {
        int changed = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const Level plain = madeBy(stackOf({fortress, "ends"}, seed));
            const Level level = madeBy(stackOf({fortress, cavesInHub, "ends"}, seed));
            QVERIFY(checkMadeLevel(level).empty());
            QCOMPARE(level.links.size(), plain.links.size());
            QCOMPARE(level.rooms.size(), plain.rooms.size());
            const Rect hub = std::ranges::find(level.rooms, "hub", &Room::node)->bounds;
            for (const Point cell : level.map.bounds()) {
                QVERIFY(hub.contains(cell) || level.map.tiles[cell] == plain.map.tiles[cell]);
            }
            changed += floorIn(level, hub) < floorIn(plain, hub) ? 1 : 0;
        }
        QCOMPARE(changed, 20);
    }

    void piecesAreLaidWholeInsideADugLevel()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Level snapped = madeBy(stackOf({"caves", inlaidSnap, "connect", "ends"}, seed, {90, 80}));
            QVERIFY(checkMadeLevel(snapped).empty());
            QCOMPARE(roomsOf(snapped, RoomRole::Path).size(), std::size_t{3});
            const Level planned =
                madeBy(stackOf({inlaidFlow, cavesRoundFlow, "connect", "ends"}, seed, {90, 80}));
            QVERIFY(checkMadeLevel(planned).empty());
            QCOMPARE(planned.roomAt(placeOf(planned, kinds::exit))->node, "x");
        }
    }

    void noLaterPassDigsRoundALock()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Level level = madeBy(stackOf({"bsp", "ends", twoLocks, moreCorridors, "connect"}, seed));
            for (const Entity& lock : entitiesOf(level, kinds::lock)) {
                Mask open = level.walkable();
                open.fill(Rect::at(lock.at).grown(lock.wide ? 1 : 0), false);
                QCOMPARE(stepsBetween(open, placeOf(level, kinds::start), placeOf(level, kinds::exit)),
                         unreachable);
            }
        }
    }

    void paintedMonstersAreDrawnWithNoPassForPopulation()
    {
        const std::vector<Entity> monsters =
            entitiesOf(generate(preparedStarter(), stackOf({"snap", "ends"})), kinds::monster);
        QVERIFY(!monsters.empty());
        QVERIFY(std::ranges::all_of(monsters, hasStats));
    }

    void aPaintedMonsterIsDrawnOnlyByAPassThatWorksOnItsCell()
    {
        const auto levelWith = [](std::string_view last) {
            return dumpOf(generate(preparedStarter(), stackOf({"snap", "ends", last})));
        };
        QVERIFY(levelWith(guardiansInCorner) == levelWith(switchedOff));
    }

    void aRoomThatIsTooSmallForALayoutIsLeftAsItIs()
    {
        for (int seed = 0; seed < 5; ++seed) {
            QCOMPARE(problemOf(stackOf({"accretion", bspInRooms, "ends"}, seed)).message, "");
        }
    }

    void idsKeepTheNumberOfTheirRoomWhenOthersAreDropped()
    {
        Piece piece = sketchOf("marked", PieceKind::Room, {"##+##", "#...#", "#.t.#", "#...#", "#####"});
        piece.map.entities.front().id = "mark";
        const Level level = generate(PreparedProject{projectOf({piece})},
                                     stackOf({"accretion", stampInMiddle, "connect", "ends"}));
        const auto room = std::ranges::find(level.rooms, "marked", &Room::piece) - level.rooms.begin();
        QVERIFY(findById(level.map, fmt::format("mark@{}", room)) != nullptr);
    }

    void anOverrideStaysWhereThePassesDisagree()
    {
        const Preset preset = stackOf({"caves", keep, "connect", "ends", "population", crowdInKeep}).preset;
        QCOMPARE(changedOverrides(preset, {}, {{"monster_chance", 9}, {"rounds", 5}}),
                 (FieldValues{{"monster_chance", 9}}));
    }

    void openingUpReplacesAListThatLayIdle()
    {
        Preset preset = defaultPreset("bsp");
        preset.unknown = R"("mine": 1, "passes": [])";
        const Preset saved = readPreset(JsonNode::parse(writePreset(openedUp(preset)), "preset"), {});
        QCOMPARE(saved.layout(), "bsp");
        QCOMPARE(saved.unknown, R"("mine": 1)");
    }

    void twoPassesOfAKindPutNothingOnEachOther()
    {
        const std::string_view crowd = R"(population, "monster_chance": 100, "treasure_chance": 100)";
        const Level level = madeBy(stackOf({"bsp", "ends", crowd, crowd, "decor", "decor"}));
        Grid<int> standing{level.map.size()};
        for (const Entity& entity : level.map.entities) {
            QCOMPARE(++standing[entity.at], 1);
        }
    }
};

QTEST_APPLESS_MAIN(PassListTest)
#include "pass_list_test.moc"
