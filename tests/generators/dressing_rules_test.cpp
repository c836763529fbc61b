#include "generators/campaign/lands.h"
#include "generators/catalogue/dressing_trial.h"
#include "generators/checks/project_check.h"
#include "generators/core/frozen_rooms.h"
#include "generators/dressing/dressing_check.h"
#include "generators/dressing/rule_matching.h"
#include "generators/passes/room_tags.h"
#include "model/art/concealment.h"
#include "model/map/checks/generated_check.h"
#include "model/map/level_difference.h"
#include "model/project/edits/content_edits.h"
#include "model/project/edits/content_uses.h"
#include "model/project/edits/document_edits.h"
#include "model/project/edits/kind_changes.h"
#include "tests/support/dressed_project.h"
#include "tests/support/fixed_generators.h"
#include "tests/support/generator_orders.h"
#include "tests/support/wording.h"

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

const PreparedProject& dressed()
{
    static const PreparedProject prepared{dressedProject()};
    return prepared;
}

const Dressing& sample()
{
    return dressed().project().dressings.front();
}

Map sketch(const Picture& rows)
{
    return sketchOf("sketch", PieceKind::Level, rows).map;
}

Map house()
{
    return sketch({"##########", //
                   "#....#...#", //
                   "#<...+...#", //
                   "#....#.~.#", //
                   "##########"});
}

/// A level that is one picture, and one room, after the rules have run.
Level dressedMap(const Map& map, const std::string& rules, int seed = 0,
                 const PreparedProject& prepared = dressed())
{
    const Dressing dressing = dressingOf(rules);
    const auto work = [&](Draft& draft) {
        draft.begin(map.size(), TileId::Wall);
        draft.level.map = map;
        draft.addRoom({map.bounds()});
        dressLevel(draft, dressing);
    };
    return levelByWorks({work}, prepared, orderOf("bsp", {}, seed));
}

/// Each cell as the column of its top sprite, or else as its tile.
QString spritesOf(const Map& map)
{
    Picture rows(map.size().height);
    for (const Point cell : map.bounds()) {
        char glyph = TileSet{}[map.tiles[cell]].glyph;
        for (const ArtLayer& layer : map.art.layers) {
            glyph =
                layer.cells[cell] == noSprite ? glyph : static_cast<char>('0' + layer.cells[cell].cell().x);
        }
        rows[cell.y] += glyph;
    }
    return drawn(rows);
}

/// Every way in which the rules put an entity, over some seeds: "1,1 2x1 s; …".
QString placesOf(const Map& map, const std::string& rules)
{
    std::set<QString> places;
    for (int seed = 0; seed < 20; ++seed) {
        for (const Entity& entity : dressedMap(map, rules, seed).map.entities) {
            const std::string size =
                entity.size.area() > 1 ? fmt::format(" {}x{}", entity.size.width, entity.size.height) : "";
            const std::string facing = entity.facing ? fmt::format(" {}", compassNames[*entity.facing]) : "";
            if (!contains(map.entities, entity)) {
                places.insert(
                    QString::fromStdString(fmt::format("{},{}{}{}", entity.at.x, entity.at.y, size, facing)));
            }
        }
    }
    return QStringList{places.begin(), places.end()}.join("; ");
}

std::string everywhere(std::string_view put, std::string_view more = "", std::string_view tile = "floor")
{
    return fmt::format(R"({{"name": "r", "pattern": [["{}"]], {} "put": [{}]}})", tile, more, put);
}

/// A small level, with locks, vaults and loops.
LevelOrder smallOrder(const Generator& generator, int seed)
{
    FieldValues values{{"width", 44}, {"height", 36}, {"columns", 3},     {"rows", 3},
                       {"vaults", 1}, {"locks", 1},   {"extra_loops", 2}, {"cover_chance", 50}};
    std::erase_if(values, [&](const auto& value) { return !generator.has(value.first); });
    return orderOf(generator.id, values, seed, 3);
}

DressingRule randomRule(Rng& rng)
{
    DressingRule rule{.pattern = Grid<PatternCell>{{rng.between(1, 9), rng.between(1, 9)}},
                      .turns = RuleTurns::All};
    rule.at = rng.cellIn(rule.pattern.bounds());
    for (int asked = rng.below(4); asked >= 0; --asked) {
        const Point cell = rng.cellIn(rule.pattern.bounds());
        rule.pattern[cell] = {rng.percent(70) ? PatternCell::Test::Tile : PatternCell::Test::Walkable,
                              rng.pick(std::array{"wall", "floor", "void"}), rng.percent(30)};
    }
    return rule;
}

/// By turning the pattern itself, and trying it cell by cell.
bool fitsPlainly(const Level& level, const DressingRule& rule, Point cell, Orientation turn)
{
    const Grid<PatternCell> pattern = turn.apply(rule.pattern);
    const Point corner = cell - turn.apply(rule.at, rule.pattern.size());
    return std::ranges::all_of(pattern.bounds(), [&](Point part) {
        return passes(level.tileSet[level.map.tiles.valueOr(corner + part, TileId::Void)], pattern[part]);
    });
}

QString faultsOf(const std::string& rule)
{
    QStringList lines;
    const Dressing dressing = dressingOf(rule);
    for (const Problem& problem : checkRule(dressing.rules.front(), dressing, dressed().project())) {
        lines += QString::fromStdString(problem.rule + ": " + problem.message);
    }
    return lines.join('\n');
}

Project after(Project project, const Patch& patch)
{
    applyPatch(project, patch);
    return project;
}

RecordPlace recordNamed(const Project& project, ContentList list, const std::string& name)
{
    Content content = *project.content;
    return {list, recordsOf(content, list).find(name).value_or(-1)};
}

const char* const aSprite = R"({"sprites": ["1,0"]})";
const char* const aCrate = R"({"kind": "crate"})";
const char* const aCoin = R"({"kind": "coin"})";
const char* const shadows =
    R"({"name": "shadows", "pattern": [["wall"], ["floor"]], "at": [0, 1], "put": [{"sprites": ["1,0"]}]})";
const char* const corners =
    R"({"name": "corners", "pattern": [["*", "wall"], ["wall", "floor"]], "at": [1, 1], "turns": "mirror",
                                "put": [{"sprites": ["2,0 3,0", "4,0 ."]}]})";
const char* const trim =
    R"({"name": "trim", "pattern": [["wall"], ["@walkable"]], "put": [{"sprites": ["5,0"]}]})";
const char* const turrets =
    R"({"name": "turrets", "pattern": [["wall", "wall"], ["floor", "floor"]], "at": [0, 1], "turns": "all",
                                "put": [{"kind": "turret"}]})";
const char* const signs =
    R"({"name": "signs", "pattern": [["wall"], ["floor"]], "turns": "all", "put": [{"kind": "decor", "type": "sign"}]})";
const char* const sideBanners =
    R"({"name": "banners", "pattern": [["wall", "floor"]], "put": [{"kind": "banner"}]})";
const char* const lockChoice = R"({"kind": "lock"})";
const char* const slips =
    R"({"kind": "ghost"}, {"kind": "light", "type": "sun"}, {"kind": "decor"}, {"kind": "exit"})";
const char* const bannerChoice = R"({"kind": "banner"})";
const char* const lavaRules = R"({"name": "a", "pattern": [["lava"]], "put": [{"kind": "coin"}]},
                                 {"name": "b", "pattern": [["floor", "!lava"]], "put": [{"kind": "coin"}]})";
const char* const inRooms = R"("where": "rooms",)";
const char* const inCorridors = R"("where": "corridors",)";
const char* const spaced = R"("spacing": 2,)";
const char* const deep = R"("min_depth": 2,)";
const char* const off = R"("on": false,)";
const char* const idle = R"("chance": 0, "tags": "vault, -vault, cript",)";

std::string tagged(std::string_view tags)
{
    return fmt::format(R"("tags": "{}",)", tags);
}

std::string inLayer(std::string_view layer, std::string_view place)
{
    return fmt::format(R"("layer": "{}", "place": "{}",)", layer, place);
}

} // namespace

class DressingRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void patternsMatchWhereTheyPlainlyFit()
    {
        Rng rng{1};
        for (int round = 0; round < 40; ++round) {
            Level level{.map = Map{{rng.between(1, 70), rng.between(1, 5)}, TileId::Wall}};
            for (TileId& tile : level.map.tiles.cells()) {
                tile = rng.pick(std::array{TileId::Wall, TileId::Floor, TileId::Water});
            }
            const DressingRule rule = randomRule(rng);
            Grid<std::bitset<Orientation::count>> found{level.map.size()};
            for (const RuleMatch& match : RuleMatcher{level, dressed().definitions()}.matchesOf(rule)) {
                found[match.cell] = match.turns;
            }
            for (const Point cell : level.map.bounds()) {
                for (const Orientation turn : allOrientations) {
                    QCOMPARE(found[cell].test(turn.code), fitsPlainly(level, rule, cell, turn));
                }
            }
        }
    }

    void picturesTurnWithTheirPatternAndNeverCoverAnEarlierRule()
    {
        const Map map = dressedMap(house(), fmt::format("{}, {}", corners, shadows)).map;
        // In the small room, the second corner finds one of its cells taken.
        QCOMPARE(spritesOf(map), drawn({"##########", //
                                        "#2332#231#", //
                                        "#4..4+4..#", //
                                        "#....#.~.#", //
                                        "##########"}));
        QCOMPARE(map.art.sheets, (std::vector<SheetName>{{"plain", "trim"}}));
        QCOMPARE(map.art.layers.at(0).cells[(Point{4, 1})], Sprite(0, {2, 0}, {1}));
    }

    void layersAreStackedByPlaceAndThenByTheirFirstRule()
    {
        const auto in = [](std::string_view layer, std::string_view place) {
            return everywhere(aSprite, inLayer(layer, place));
        };
        const Level level =
            dressedMap(house(), fmt::format("{},{},{},{}", in("roof", "above"), in("moss", "over"),
                                            in("dust", "over"), in("soil", "under")));
        QCOMPARE(namesOf(level.map.art.layers), (std::vector<std::string>{"soil", "moss", "dust", "roof"}));
    }

    void entitiesTurnWithTheirPattern()
    {
        const Map room = sketch({"######", "#....#", "#....#", "#....#", "######"});
        QCOMPARE(placesOf(room, turrets), "1,1 1x2 e; 1,1 2x1 s; 1,2 1x2 e; 1,3 2x1 n; 2,1 2x1 s; 2,3 2x1 n; "
                                          "3,1 2x1 s; 3,3 2x1 n; 4,1 1x2 w; 4,2 1x2 w");
    }

    void whatHangsLooksAtItsFloorAndSharesNoWall()
    {
        Map nook = sketch({"###", "#.#", "#.#", "###"});
        QCOMPARE(placesOf(nook, sideBanners), "0,1 1x2 e");
        nook.entities.push_back({.kind = kinds::decor, .at = {0, 2}, .values = {fields::mounted, true}});
        QCOMPARE(placesOf(nook, sideBanners), "");
        QCOMPARE(placesOf(nook, signs), "0,1 e; 1,0; 1,3 n; 2,1 w; 2,2 w");
        QVERIFY(!dressedMap(nook, signs).map.entities.front()[fields::text].empty());
    }

    void nothingSolidStandsInAWay()
    {
        QCOMPARE(
            placesOf(sketch({"#######", "#<....#", "####+##", "####.##", "#######"}), everywhere(aCrate)),
            "5,1");
    }

    void waterIsDressedOnlyByRulesThatNameIt()
    {
        QVERIFY(!placesOf(house(), everywhere(aCoin, "", "@walkable")).contains("7,3"));
        QCOMPARE(placesOf(house(), everywhere(aCoin, "", "water")), "7,3");
    }

    void spacingAndLimitsHold()
    {
        const Map hall{{14, 14}, TileId::Floor};
        const std::vector<Entity> coins = dressedMap(hall, everywhere(aCoin, spaced)).map.entities;
        QVERIFY(coins.size() >= 9);
        for (const Entity& one : coins) {
            QCOMPARE(std::ranges::count_if(
                         coins, [&](const Entity& other) { return kingLength(one.at - other.at) <= 2; }),
                     1);
        }
        for (const auto limit : {&KindDefinition::mostInLevel, &KindDefinition::mostInPiece}) {
            Project project = dressed().project();
            Content content = *project.content;
            content.customKinds.at(recordNamed(project, ContentList::Kinds, "coin").index).*limit = 3;
            content.refreshKinds();
            project.content = std::make_shared<const Content>(content);
            QCOMPARE(countOf(dressedMap(hall, everywhere(aCoin), 0, PreparedProject{project}).map.entities),
                     3);
        }
    }

    void aRuleThatIsOffOrForOtherDepthsPutsNothing()
    {
        QCOMPARE(placesOf(house(), everywhere(aCoin, deep)), "");
        QCOMPARE(placesOf(house(), everywhere(lockChoice, off)), "");
    }

    void whatIsPaintedIsLeftAlone()
    {
        Map map = sketch({"########", "#......#", "########"});
        map.regions.push_back({.name = "bare", .bounds = {1, 1, 1, 1}, .noScatter = {Scattered::Decor}});
        map.regions.push_back({.name = "clear", .bounds = {5, 1, 1, 1}, .noScatter = {Scattered::Kinds}});
        map.art = {.sheets = {{"plain", "own"}},
                   .layers = {{"rug", {}, Grid<Sprite>{map.size()}},
                              {"draft", {.isHidden = true}, Grid<Sprite>{map.size()}}},
                   .hidesDerived = Mask{map.size()}};
        map.art.layers[0].cells[{2, 1}] = Sprite{0, {7, 0}};
        map.art.hidesDerived[{3, 1}] = true;
        map.art.layers[1].cells[{4, 1}] = Sprite{0, {1, 0}};
        QCOMPARE(spritesOf(dressedMap(map, shadows).map), drawn({"########", "#.7.111#", "########"}));
        QCOMPARE(placesOf(map, everywhere(aCoin)), "4,1; 6,1");
    }

    void aSecretDoorIsDressedAsTheWallThatItSeems()
    {
        const Map solid = sketch({"#######", "#.....#", "#######", "#.....#", "#######"});
        Map secret = solid;
        secret.tiles[{3, 2}] = TileId::Door;
        secret.entities.push_back({kinds::secret, {3, 2}});
        const std::string rules = fmt::format("{}, {}, {}", shadows, trim, everywhere(aSprite, "", "door"));
        const Level level = dressedMap(secret, rules);
        QCOMPARE(spritesOf(Concealment{level.map, level.tileSet, &dressed().definitions()}.visible()),
                 spritesOf(dressedMap(solid, rules).map));
        QCOMPARE(level.map.art.layers.at(0).cells[(Point{3, 2})], noSprite);
        QVERIFY(!placesOf(secret, everywhere(aCrate)).contains("3,"));
    }

    void areasAndTagsChooseTheRooms()
    {
        const LevelOrder order = smallOrder(findGenerator("bsp"), 2);
        const Level level = generate(dressed(), order);
        const auto roomsMatching = [&](const std::string& more) {
            std::set<RoomIndex> rooms;
            const DressingTrial trial =
                tryDressing(dressed(), order, dressingOf(everywhere(aSprite, more, "@walkable")));
            for (const Point cell : trial.outcomes.at(0).matched) {
                rooms.insert(level.owners[cell]);
            }
            return rooms;
        };
        QCOMPARE(roomsMatching(inCorridors), std::set{noRoom});
        QCOMPARE(roomsMatching(inRooms).size(), level.rooms.size());
        QCOMPARE(roomsMatching(tagged("vault")), std::set{0});
        QCOMPARE(roomsMatching(tagged("start")), std::set{level.owners[placeOf(level, kinds::start)]});
        QCOMPARE(roomsMatching(tagged("-vault")).size(), level.rooms.size());
    }

    void dugRoomsHaveTagsThatFollowFromTheLevel()
    {
        Level level{.map = Map{{30, 10}, TileId::Floor},
                    .rooms = {{{0, 0, 5, 5}},
                              {{5, 0, 8, 8}},
                              {{13, 0, 10, 10}},
                              {{23, 0, 5, 5}, RoomRole::Room, "den", {}, {"vault"}}},
                    .links = {{0, 1}, {1, 2}, {1, 3}},
                    .owners = Grid<RoomIndex>{{30, 10}, noRoom}};
        for (RoomIndex room = 0; room < countOf(level.rooms); ++room) {
            level.owners.fill(level.rooms[room].bounds, room);
        }
        level.map.entities = {{kinds::start, {1, 1}}, {kinds::exit, {7, 1}}};
        QCOMPARE(tagsOfRooms(level),
                 (std::vector<std::vector<std::string>>{
                     {"start", "dead-end", "small"}, {"exit"}, {"dead-end", "large"}, {"vault"}}));
    }

    void everyGeneratorIsDressedAndStaysSound()
    {
        for (const Generator& generator : fixedGenerators()) {
            for (int seed = 0; seed < 4; ++seed) {
                const LevelOrder order = smallOrder(generator, seed);
                const Level bare = generate(dressed(), order);
                const Level level = generate(dressed(), with(order, {{"dressing", "sample"}}));
                QVERIFY2(rulesAndCells(checkMadeLevel(level)).isEmpty(), describe(order).c_str());
                QCOMPARE(level.map.tiles, bare.map.tiles);
                QVERIFY(level.map.entities.size() > bare.map.entities.size());
                Grid<int> covers{level.map.size()};
                for (const Entity& entity : level.map.entities) {
                    for (const Point cell : entity.footprint()) {
                        ++covers[cell];
                    }
                }
                std::size_t kept = 0;
                for (const Entity& entity : level.map.entities) {
                    const bool isOld = contains(bare.map.entities, entity);
                    kept += isOld ? 1 : 0;
                    QVERIFY(isOld || std::ranges::all_of(entity.footprint(), [&](Point cell) {
                                return covers[cell] == 1 && !level.map.art.hidesDerivedAt(cell);
                            }));
                }
                QCOMPARE(kept, bare.map.entities.size());
            }
        }
    }

    void aTrialMakesTheSameLevelAndCountsEachRulesPlaces()
    {
        const LevelOrder order = smallOrder(findGenerator("corridors"), 1);
        const DressingTrial trial = tryDressing(dressed(), order, sample());
        QVERIFY(
            changedCells(trial.level, generate(dressed(), with(order, {{"dressing", "sample"}}))).empty());
        QCOMPARE(trial.outcomes.size(), sample().rules.size());
        QCOMPARE(countOf(trial.outcomes.front().dressed),
                 trial.level.map.count(EntityKind::unknown("turret")));
        QVERIFY(!trial.outcomes.front().dressed.empty());
    }

    void aRuleFollowsTheDecorSeedAndItsNameAlone()
    {
        const LevelOrder order = smallOrder(findGenerator("bsp"), 1);
        const auto vines = [](const LevelOrder& tried, const Dressing& dressing) {
            return tryDressing(dressed(), tried, dressing).outcomes.back().dressed;
        };
        Dressing alone = sample();
        alone.rules.erase(alone.rules.begin(), alone.rules.end() - 1);
        QCOMPARE(vines(order, alone), vines(order, sample()));
        QCOMPARE(vines(with(order, {{"population_seed", "9"}}), alone), vines(order, alone));
        QVERIFY(vines(with(order, {{"decor_seed", "9"}}), alone) != vines(order, alone));
    }

    void aLockedRoomKeepsItsDressing()
    {
        LevelOrder order = smallOrder(findGenerator("caverns"), 1);
        const Dressing dressing = dressingOf(everywhere(aSprite, "\"chance\": 50,"));
        const Level before = tryDressing(dressed(), order, dressing).level;
        const Room& room =
            *std::ranges::find_if(before.rooms, [](const Room& each) { return each.tags.empty(); });
        order = with(order, {{"locked_rooms", withFrozenToggled(before, room)}, {"decor_seed", "9"}});
        const Level level = tryDressing(dressed(), order, dressing).level;
        const Rect inside = room.bounds.grown(-1);
        QCOMPARE(spritesOf(level.map.cropped(inside, TileId::Void)),
                 spritesOf(before.map.cropped(inside, TileId::Void)));
        QVERIFY(level.map.art != before.map.art);
    }

    void aLandKeepsItsDressingClearOfItsSites()
    {
        Project project = dressed().project();
        project.put(with(smallOrder(findGenerator("world"), 0), {{"dressing", "sample"}}).preset);
        const Campaign campaign{.length = 30, .lands = {{"vale", "world", 30}}};
        const Level land = makeLands(campaign, project).at(0).level;
        QVERIFY(land.map.count(EntityKind::unknown("crate")) > 0);
        QCOMPARE(land.map.count(kinds::site), 30);
        QCOMPARE(rulesAndCells(checkMadeLevel(land)), "");
    }

    void aMissingDressingOrAFaultyRuleFailsByName()
    {
        VERIFY_CONTAINS(failureOf(dressed(), orderOf("bsp", {{"dressing", "lush"}})),
                        "no dressing named 'lush'; it has sample");
        VERIFY_CONTAINS(sentenceOf([] { dressedMap(house(), everywhere(lockChoice)); }),
                        "dressing 'sample', rule 'r': the kind 'lock' cannot be put by a rule");
    }

    void faultsAreNamed()
    {
        QCOMPARE(faultsOf(turrets), "");
        QCOMPARE(faultsOf(everywhere(slips, "", "lava")),
                 "missing-content: there is no tile 'lava'\n"
                 "missing-content: there is no kind 'ghost'\n"
                 "missing-content: there is no light 'sun'\n"
                 "bad-rule: it must say which type of decor to put\n"
                 "bad-rule: the kind 'exit' cannot be put by a rule; decor, lights, traps, chests, items, "
                 "monsters and your own kinds can");
        QCOMPARE(faultsOf(everywhere("", idle)),
                 "idle-rule: its room must both have and lack the tag 'vault'\n"
                 "unknown-tag: no piece or dug room has the tag 'cript'\n"
                 "idle-rule: it has nothing to put\n"
                 "idle-rule: its chance is 0");
        QCOMPARE(faultsOf(everywhere(bannerChoice)),
                 "idle-rule: 'banner' belongs on wall, and the pattern has none where it would go");
        QCOMPARE(faultsOf(shadows),
                 "missing-sheet: the sheet 'trim' of the theme 'plain' is not in the project");
        const Problems problems = ProjectChecker{}.check(dressed().project());
        QVERIFY(std::ranges::any_of(problems, [](const Problem& problem) {
            return problem.message.starts_with("dressing 'sample', rule 'shadows': the sheet 'trim'");
        }));
    }

    void rulesFollowTheirKindsAndTypes()
    {
        const Project& project = dressed().project();
        for (const auto& [list, name] : {std::pair{ContentList::Kinds, "crate"},
                                         {ContentList::Lights, "ember"},
                                         {ContentList::Decor, "bones"}}) {
            const auto isUsed = [sought = list](const Project& in, const std::string& called) {
                return std::ranges::count(usesOf(in, sought, called), ContentUse::By::Dressing,
                                          &ContentUse::by)
                       == 1;
            };
            const RecordPlace place = recordNamed(project, list, name);
            QVERIFY(isUsed(project, name));
            const Project renamed = after(project, renameRecord(project, place, "other"));
            QVERIFY(isUsed(renamed, "other") && !isUsed(renamed, name));
            const Project removed = after(project, removeRecord(project, place));
            QVERIFY(!isUsed(removed, name));
            QCOMPARE(removed.dressings.at(0).rules.at(2).choices.size(),
                     sample().rules.at(2).choices.size() - 1);
        }
        const KindRemoval removal =
            removeKind(project, recordNamed(project, ContentList::Kinds, "turret").index, "bench");
        QCOMPARE(removal.dressingRules, 1);
        QCOMPARE(after(project, removal.patch).dressings.at(0).rules.at(0).choices.at(0).kind, "bench");
    }

    void patternsFollowTheirTiles()
    {
        Project project = after(dressed().project(), addRecord(dressed().project(), ContentList::Tiles, {}));
        const RecordPlace place = recordNamed(project, ContentList::Tiles, "new-tile");
        project = after(project, renameRecord(project, place, "lava"));
        project.put(dressingOf(lavaRules));
        QCOMPARE(after(project, renameRecord(project, place, "magma")).dressings.at(0),
                 dressingOf(replaced(replaced(lavaRules, "lava", "magma"), "lava", "magma")));
        const std::vector<DressingRule> rules =
            after(project, removeRecord(project, place)).dressings.at(0).rules;
        QVERIFY(!rules.at(0).isOn && rules.at(1).isOn);
        QCOMPARE(rules.at(1).pattern[(Point{1, 0})], PatternCell{});
    }

    void aCampaignFollowsARenamedDressing()
    {
        Project project = dressed().project();
        project.put(Campaign{.name = "tour", .stages = {{.overrides = {{"dressing", "sample"}}}}});
        project = after(project, renamingDocument<Dressing>(project, "sample", "lush"));
        QCOMPARE(textIn(project.campaign("tour").stages.at(0).overrides, "dressing"), "lush");
    }
};

QTEST_APPLESS_MAIN(DressingRulesTest)
#include "dressing_rules_test.moc"
