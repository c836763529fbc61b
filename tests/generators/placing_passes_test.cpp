#include "generators/checks/project_check.h"
#include "generators/dressing/placing_passes.h"
#include "generators/lab/search/search_renames.h"
#include "model/grid/flood.h"
#include "model/map/checks/generated_check.h"
#include "model/project/edits/content_uses.h"
#include "model/project/edits/kind_changes.h"
#include "tests/support/generator_orders.h"
#include "tests/support/thing_library.h"
#include "tests/support/wording.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

QString afterReplace(const Picture& rows, const FieldValues& values, int seed = 0)
{
    return drawn(afterPass(replacePass(), values, levelOf(rows), seed).map);
}

const PreparedProject& things()
{
    static const PreparedProject project{projectWithThings(fixedPieces())};
    return project;
}

/// Rooms with a start and an exit, and then these passes.
LevelOrder furnishedBy(std::string_view passes)
{
    return listOrder(fmt::format(R"([{{"pass": "bsp"}}, {{"pass": "ends"}}, {}])", passes));
}

LevelOrder scattering(std::string_view values)
{
    return furnishedBy(fmt::format(R"({{"pass": "scatter", {}}})", values));
}

std::vector<Entity> entitiesNamed(const Level& level, std::string_view kind)
{
    std::vector<Entity> entities = level.map.entities;
    std::erase_if(entities, [kind](const Entity& entity) { return entity.kind->name != kind; });
    return entities;
}

const char* const crowdingPasses = R"(
    {"pass": "scatter", "kind": "monster", "type": "ogre", "count": 20},
    {"pass": "scatter", "kind": "alarm", "count": 40},
    {"pass": "scatter", "kind": "decor", "type": "sign", "count": 10},
    {"pass": "population", "monster_chance": 100, "treasure_chance": 100, "giant_chance": 50},
    {"pass": "cover", "cover_chance": 100},
    {"pass": "cracks", "crack_chance": 100},
    {"pass": "decor", "light_chance": 100, "decor_chance": 100},
    {"pass": "scatter", "kind": "turret", "chance": 60},
    {"pass": "scatter", "kind": "chest", "chance": 60})";

const char* const namingPasses = R"([{"pass": "caves"},
    {"pass": "replace", "pattern": "rubble floor", "with": [["*", "pit"]]},
    {"pass": "replace", "pattern": "!pit floor", "with": "* grass"},
    {"pass": "ends"},
    {"pass": "scatter", "kind": "cot"},
    {"pass": "scatter", "name": "pests", "kind": "monster", "type": "rat"},
    {"pass": "scatter", "kind": "cot", "type": "rat"}])";

Project projectThatNames()
{
    Project project = starter();
    Preset preset = listOrder(namingPasses).preset;
    preset.name = "mine";
    preset.parameters["river.bridge_tile"] = "pit";
    preset.expectations = {"killed_by('rat')"};
    project.put(preset);
    project.put(
        Campaign{.name = "war", .stages = {{.preset = "mine", .overrides = {{"pests.type", "rat"}}}}});
    return project;
}

RecordPlace placeOfRecord(const Project& project, ContentList list, const std::string& name)
{
    Content content = *project.content;
    return {list, recordsOf(content, list).find(name).value_or(-1)};
}

QString valueOfPass(const Project& project, int place, std::string_view name)
{
    return QString::fromStdString(textIn(project.preset("mine").passes.at(place).values, name));
}

} // namespace

class PlacingPassesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void byDefaultPillarsStandInWideFloor()
    {
        QCOMPARE(
            afterReplace({"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######"}, {}),
            drawn({"#######", "#.....#", "#.....#", "#..#..#", "#.....#", "#.....#", "#######"}));
    }

    void aReplacementTurnsWithItsPattern()
    {
        const Picture room{"######", "#....#", "#....#", "#....#", "######"};
        const auto corners = [&room](const char* turns) {
            return afterReplace(
                room, {{"pattern", "wall wall; wall floor"}, {"with", "* *; * water"}, {"turns", turns}});
        };
        QCOMPARE(corners("none"), drawn({"######", "#~...#", "#....#", "#....#", "######"}));
        QCOMPARE(corners("mirror"), drawn({"######", "#~..~#", "#....#", "#....#", "######"}));
        QCOMPARE(corners("all"), drawn({"######", "#~..~#", "#....#", "#~..~#", "######"}));
    }

    void aReplacementIsLaidWholeOrNotAtAll()
    {
        QCOMPARE(afterReplace({"#########", "#.g#..#.#", "#########"},
                              {{"pattern", "floor floor"}, {"with", "water water"}}),
                 drawn({"#########", "#..#~~#.#", "#########"}));
        QCOMPARE(afterReplace({"###", "#.#", "###"}, {{"pattern", "wall floor"}, {"with", "floor water"}}),
                 drawn({"###", "#.#", "###"}));
    }

    void overlappingMatchesHaveEqualChances()
    {
        std::map<QString, int> outcomes;
        for (int seed = 0; seed < 400; ++seed) {
            ++outcomes[afterReplace({"#####", "#...#", "#####"},
                                    {{"pattern", "floor floor"}, {"with", "water grass"}, {"chance", 50}},
                                    seed)];
        }
        QCOMPARE(countOf(outcomes), 5);
        // Each of the two blocks has one chance in two, though it matches both ways.
        for (const auto& [picture, count] : outcomes) {
            QVERIFY2(std::abs(count - (picture.contains('~') ? 75 : 100)) < 28, qPrintable(picture));
        }
    }

    void eachRoundGoesOnFromTheLastAndSpacingHolds()
    {
        QCOMPARE(afterReplace({"########", "#~.....#", "########"},
                              {{"pattern", "water floor"}, {"with", "* water"}, {"rounds", 3}}),
                 drawn({"########", "#~~~~..#", "########"}));
        const std::string wall(40, '#');
        const QString row =
            afterReplace({wall, '#' + std::string(38, '.') + '#', wall},
                         {{"pattern", "floor"}, {"with", "water"}, {"spacing", 2}, {"rounds", 2}});
        QVERIFY2(!row.contains("~~") && !row.contains("~.~") && !row.contains("....."), qPrintable(row));
    }

    void aCountIsMetInItsScopeAndPlace()
    {
        const LevelOrder order =
            scattering(R"("kind": "crate", "count": 6, "place": "against_wall", "spacing": 5,
                                               "min_from_start": 10, "area": [0, 0, 30, 36])");
        for (const Level& level : levelsOf(things(), order, 8)) {
            const std::vector<Entity> crates = entitiesNamed(level, "crate");
            const Grid<int> steps = stepsFrom(level.walkable(), placeOf(level, kinds::start));
            QCOMPARE(countOf(crates), 6);
            for (const Entity& crate : crates) {
                const auto isNear = [&crate](const Entity& other) {
                    return kingLength(other.at - crate.at) < 5;
                };
                QVERIFY(crate.at.x < 30 && steps[crate.at] >= 10);
                QVERIFY(std::ranges::any_of(fourSteps,
                                            [&](Point step) { return !level.isOpen(crate.at + step); }));
                QCOMPARE(std::ranges::count_if(crates, isNear), 1);
            }
        }
        QCOMPARE(
            countOf(entitiesNamed(generate(things(), scattering(R"("kind": "idol", "count": 9)")), "idol")),
            2);
    }

    void builtInKindsComeFinished()
    {
        const auto put = [](const std::string& kind, std::string_view rest) {
            return generate(things(), scattering(fmt::format(R"("kind": "{}", "count": 30{})", kind, rest)));
        };
        const Level guarded = put("monster", R"(, "encounters": "guards")");
        QCOMPARE(countOf(entitiesOf(guarded, kinds::monster)), 30);
        for (const Entity& monster : entitiesOf(guarded, kinds::monster)) {
            QVERIFY(monster.type == "ogre" && hasStats(monster));
            QVERIFY(kingLength(monster.at - placeOf(guarded, kinds::start)) > 7);
        }
        QCOMPARE(entitiesOf(put("item", R"(, "loot": "medicine")"), kinds::item).at(29).type, "salve");
        QCOMPARE(entitiesOf(put("chest", R"(, "loot": "medicine")"), kinds::chest).at(29)[fields::loot],
                 "medicine");
        QCOMPARE(glowOf(entitiesOf(put("light", R"(, "type": "ember")"), kinds::light).at(29)).radius, 2);
        QCOMPARE(entitiesOf(put("decor", ""), kinds::decor).at(29).type, "bones");
        const Level posted = put("decor", R"(, "type": "sign")");
        const Entity sign = entitiesOf(posted, kinds::decor).at(29);
        QVERIFY(!sign.facing && posted.isOpen(sign.at + Point{0, 1}));
        QVERIFY(sign[fields::mounted] && !posted.isOpen(sign.at) && !sign[fields::text].empty());
    }

    void nothingLandsOnWhatIsScattered()
    {
        for (const Level& level : levelsOf(things(), furnishedBy(crowdingPasses), 6)) {
            QVERIFY(checkMadeLevel(level).empty());
            QCOMPARE(std::ranges::count(level.map.entities, "ogre", &Entity::type), 20);
            QVERIFY(!entitiesNamed(level, "turret").empty() && !entitiesOf(level, kinds::chest).empty());
            Grid<int> layers{level.map.size()};
            for (const Entity& entity : level.map.entities) {
                for (const Point cell : entity.footprint()) {
                    ++layers[cell];
                }
            }
            for (const Entity& entity : level.map.entities) {
                if (entity.kind->isCustom || entity.type == "ogre") {
                    QCOMPARE(layers[entity.at], 1);
                    QVERIFY(level.map.tiles[entity.at] != TileId::Water);
                }
            }
        }
    }

    void aPieceKeepsOutWhatItSays()
    {
        Piece bare =
            sketchOf("bare", PieceKind::Room, {"###+###", "#.....#", "#.....#", "#.....#", "#######"});
        bare.noScatter = {Scattered::Lights};
        const Level level = generate(PreparedProject{projectOf({bare})},
                                     with(scattering(R"("count": 300)"), {{"feature", "bare"}}));
        QCOMPARE(countOf(entitiesOf(level, kinds::light)), 300);
        for (const Entity& light : entitiesOf(level, kinds::light)) {
            QVERIFY(!level.rooms.front().bounds.contains(light.at));
        }
    }

    void whatCannotBeDoneSaysWhy()
    {
        const auto why = [](std::string_view values) { return failureOf(things(), scattering(values)); };
        VERIFY_CONTAINS(why(R"("kind": "lock")"), "the kind 'lock' needs a partner");
        VERIFY_CONTAINS(why(R"("kind": "yeti")"), "no kind 'yeti'");
        VERIFY_CONTAINS(why(R"("kind": "monster", "type": "yeti")"), "no monster 'yeti'");
        VERIFY_CONTAINS(why(R"("kind": "item", "loot": "jewels")"), "no loot table 'jewels'");
        VERIFY_CONTAINS(why(R"("kind": "trap")"), "no trap to draw");
        VERIFY_CONTAINS(why(R"("count": 3, "spacing": 200)"), "pass 3 (scatter): found a place for 1 of 3");
        const auto whyNotReplaced = [](const char* pattern, const char* laid) {
            return failureOf(preparedStarter(),
                             with(listOrder(namingPasses), {{"pattern", pattern}, {"with", laid}}));
        };
        VERIFY_CONTAINS(whyNotReplaced("lava", "floor"), "'lava', and there is no such tile");
        VERIFY_CONTAINS(whyNotReplaced("floor", "!wall"), "a cell of with is '!wall'");
        VERIFY_CONTAINS(whyNotReplaced("floor", "wall wall"), "with is 2×1 cells, and must be 1×1");
    }

    void passesFollowRenamedContent()
    {
        Project project = projectThatNames();
        for (const auto& [list, name] : {std::pair{ContentList::Tiles, "pit"},
                                         {ContentList::Kinds, "cot"},
                                         {ContentList::Monsters, "rat"}}) {
            QVERIFY(contains(namesOf(usesOf(project, list, name)), "mine"));
            applyPatch(project, renameRecordAndSearches(project, placeOfRecord(project, list, name),
                                                        fmt::format("old-{}", name)));
        }
        QVERIFY(valueOfPass(project, 1, "with").contains("old-pit"));
        QVERIFY(valueOfPass(project, 2, "pattern").contains("!old-pit"));
        QCOMPARE(textIn(project.preset("mine").parameters, "river.bridge_tile"), "old-pit");
        QCOMPARE(valueOfPass(project, 4, "kind"), "old-cot");
        QCOMPARE(valueOfPass(project, 5, "type"), "old-rat");
        QCOMPARE(valueOfPass(project, 6, "type"), "rat");
        QCOMPARE(project.preset("mine").expectations.at(0), "killed_by('old-rat')");
        QCOMPARE(textIn(project.named<Campaign>("war").stages.at(0).overrides, "pests.type"), "old-rat");
    }

    void passesThatNeedDeletedContentAreSwitchedOff()
    {
        Project project = projectThatNames();
        project.pieces.clear();
        const int cot = placeOfRecord(project, ContentList::Kinds, "cot").index;
        Project inherited = project;
        applyPatch(inherited, removeKind(project, cot, "sarcophagus").patch);
        QCOMPARE(valueOfPass(inherited, 4, "kind"), "sarcophagus");
        QCOMPARE(removeKind(project, cot).passes, 2);
        applyPatch(project, removeKind(project, cot).patch);
        applyPatch(project, removeRecord(project, placeOfRecord(project, ContentList::Tiles, "pit")));
        applyPatch(project, removeRecord(project, placeOfRecord(project, ContentList::Monsters, "rat")));
        QCOMPARE(
            transformed(project.preset("mine").passes, [](const ListedPass& entry) { return entry.isOn; }),
            (std::vector{true, false, true, true, false, false, false}));
        QVERIFY(!valueOfPass(project, 2, "pattern").contains("pit"));
    }

    void theCheckNamesWhatIsMissing()
    {
        const auto findings = [](const LevelOrder& order) {
            Project project = projectOf({});
            project.put(order.preset);
            return QString::fromStdString(listed(transformed(
                ProjectChecker{}.check(project), [](const Problem& problem) { return problem.message; })));
        };
        VERIFY_CONTAINS(findings(listOrder(namingPasses)), "'rubble', and there is no such tile");
        VERIFY_CONTAINS(findings(scattering(R"("kind": "cot")")), "no kind 'cot'");
    }
};

QTEST_APPLESS_MAIN(PlacingPassesTest)
#include "placing_passes_test.moc"
