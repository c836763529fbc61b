#include "generators/campaign/campaign_levels.h"
#include "generators/checks/campaign_check.h"
#include "model/disk/project_loading.h"
#include "model/files/project/campaign_file.h"
#include "model/map/checks/level_check.h"
#include "model/project/edits/document_edits.h"
#include "tests/support/ascii.h"
#include "tests/support/campaign_orders.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

Campaign campaignOf(int length)
{
    return {.name = "test", .seed = Seed{7}, .length = length, .stages = {{"corridors"}}};
}

Land landOf(const std::string& terrain, int sites)
{
    Land land{terrain + "land", "world", sites, {{"width", 24}, {"height", 20}}};
    for (const std::string& each : terrainNames()) {
        land.overrides[each] = each == terrain ? 100 : 0;
    }
    return land;
}

QString problemsOf(const Campaign& campaign)
{
    QStringList lines;
    for (const Problem& problem :
         checkCampaign(campaign, surveyOf(campaign, starter(), Difficulty::Normal), starter())) {
        lines += QString::fromStdString(problem.message);
    }
    return lines.join('\n');
}

Campaign parsed(const std::string& text)
{
    return readCampaign(JsonNode::parse(text, "c.json"));
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStartersFilesAreAsMattockWritesThem()
    {
        const StoredProject stored = loadStarterProject();
        QCOMPARE(namesOf(stored.project.campaigns),
                 (std::vector<std::string>{"tour", "thousand-dungeons", "descent"}));
        for (const Campaign& campaign : stored.project.campaigns) {
            QCOMPARE(writeCampaign(campaign), stored.files.at("campaigns/" + campaign.name + ".json"));
            QCOMPARE(problemsOf(campaign), "");
        }
    }

    void unknownFieldsSurviveEverywhere()
    {
        const Campaign campaign =
            parsed(R"({"format": "mattock-campaign", "version": 1, "name": "c", "seed": 5, "length": 2,
            "a": 1, "sizes": {"b": 2}, "stages": [{"preset": "p", "c": 3}], "fixed": [{"depth": 2, "seed": "x", "d": 4}],
            "lands": [{"name": "l", "preset": "w", "sites": 2, "e": 5}], "village": {"piece": "v", "wares": ["bow"], "f": 6}})");
        const std::string text = writeCampaign(campaign);
        QVERIFY(parsed(text) == campaign);
        for (const char* field :
             {R"("a": 1)", R"("b": 2)", R"("c": 3)", R"("d": 4)", R"("e": 5)", R"("f": 6)"}) {
            VERIFY_CONTAINS(QString::fromStdString(text), field);
        }
        VERIFY_CONTAINS(
            sentenceOf([&] { parsed(replaced(text, "\"fixed\": [", R"("fixed": [{"depth": 2},)")); }),
            "fixed[1] fixes depth 2 a second time");
    }

    void fixingOneLevelLeavesTheRestAlone()
    {
        Campaign campaign = campaignOf(6);
        campaign.stages.push_back({"bsp", {3}, 30, {{"locks", 0}}});
        std::vector<LevelOrder> expected = ordersIn(campaign);
        campaign.fixed = {{.depth = 1, .seed = Seed{"mine"}},
                          {.depth = 2, .preset = "caves"},
                          {.depth = 4, .preset = expected[3].preset.name}};
        expected[0].seed = Seed{"mine"};
        expected[1].preset = starter().preset("caves");
        QVERIFY(ordersIn(campaign) == expected);
    }

    void theThreatCurveScalesEachDepthsMonsters()
    {
        Campaign campaign = campaignOf(9);
        const Itinerary plain = itineraryOf(campaign, starter(), Difficulty::Hard);
        campaign.threatCurve = {{3, 200}, {7, 400}};
        campaign.threats = {usualThreats};
        QCOMPARE(parsed(writeCampaign(campaign)), campaign);
        const Itinerary steep = itineraryOf(campaign, starter(), Difficulty::Hard);
        for (const auto& [depth, times] : {std::pair{1, 2}, {5, 3}, {9, 4}}) {
            Level expected = plain.load({PlaceKind::Dungeon, depth}, {});
            for (Entity& entity : expected.map.entities) {
                if (const MonsterStats stats = statsOf(entity); entity.kind == kinds::monster) {
                    setStats(entity,
                             {stats.health * times, stats.strength * times, stats.points, stats.giant});
                }
            }
            QVERIFY(steep.load({PlaceKind::Dungeon, depth}, {}).map.entities == expected.map.entities);
        }
    }

    void overlappingStagesShareDepthsByWeight()
    {
        Campaign campaign = campaignOf(400);
        campaign.stages.push_back({"bsp", {}, 30, {{"locks", 5}}});
        const auto overridden = std::ranges::count_if(ordersIn(campaign), [](const LevelOrder& order) {
            return order.preset.name == "bsp" && order.preset.parameters.at("locks") == FieldValue{5};
        });
        QVERIFY(overridden > 270 && overridden < 330);
    }

    void everyGeneratorGrowsWithTheDifficulty()
    {
        std::vector<Itinerary> tours;
        std::ranges::transform(allDifficulties, std::back_inserter(tours), [](Difficulty difficulty) {
            return itineraryOf(starter().campaign("tour"), starter(), difficulty);
        });
        for (const Place place : tours.front().places()) {
            std::ptrdiff_t smaller = 0;
            for (const Itinerary& tour : tours) {
                const Level level = tour.load(place, {});
                QCOMPARE(rulesAndCells(checkLevel(level)), "");
                const Mask walkable = level.walkable();
                const auto floor = std::ranges::count(walkable.cells(), true, &Flag::value);
                QVERIFY2(floor > std::exchange(smaller, floor), tour.dungeon(place.number).preset.c_str());
            }
        }
    }

    void theTerrainUnderASiteDecidesWhoLivesBelow()
    {
        Campaign campaign = campaignOf(6);
        campaign.lands = {landOf("water", 2), landOf("desert", 3)};
        const Itinerary itinerary = itineraryOf(campaign, starter(), Difficulty::Normal);
        const Level land = itinerary.load({PlaceKind::Land, 2}, {});
        QCOMPARE(land.map.count(kinds::site), 3);
        QCOMPARE(rulesAndCells(checkLevel(land)), "");
        QCOMPARE(itinerary.land(2).firstDungeon, 3);
        QCOMPARE(itinerary.dungeon(3).terrain, "desert");
        QCOMPARE(itinerary.dungeon(6).terrain, "");
        const auto livesAt = [&](int depth, std::string_view monster) {
            return std::ranges::count(itinerary.load({PlaceKind::Dungeon, depth}, {}).map.entities, monster,
                                      &Entity::type)
                   > 0;
        };
        QVERIFY(livesAt(2, "slime") && !livesAt(2, "skeleton"));
        QVERIFY(livesAt(3, "skeleton") && !livesAt(3, "slime"));
    }

    void aHandMadeLevelStandsAtItsDepthWithAWarpPoint()
    {
        Project project = starter();
        project.put(pieceOf("den", PieceKind::Level, {"#######", "#<..g>#", "#######"}));
        Campaign campaign = campaignOf(20);
        campaign.stages.front().depths.max = 19;
        campaign.fixed = {{.depth = 20, .piece = "den"}};
        campaign.village = Village{"village"};
        const Itinerary itinerary = itineraryOf(campaign, project, Difficulty::Hard);
        const Level level = itinerary.load({PlaceKind::Dungeon, 20}, {});
        QCOMPARE(level.roomAt({1, 1})->piece, "den");
        QVERIFY(findSite(level.map, sites::warp) == (Point{2, 1}));
        QCOMPARE(statsOf(*std::ranges::find(level.map.entities, "goblin", &Entity::type)),
                 statsAt(*findNamed(project.content->monsters, "goblin"), 20, false, project.content->rules));
        QCOMPARE(std::ranges::count(itinerary.dungeons, true, &DungeonListing::hasWarp), 1);
    }

    void checksNameWhatIsWrong()
    {
        Campaign campaign = campaignOf(9);
        campaign.stages = {{"corridors", {1, 3}, 10, {{"wings", 2}}}, {"gone", {8}}};
        campaign.fixed = {{.depth = 1, .piece = "barracks"}};
        campaign.village = Village{.piece = "village", .services = {.wares = {"moon"}}};
        const QString problems = problemsOf(campaign);
        for (const char* part :
             {"no stage serves depths 4 to 7", "no preset named 'gone'", "no parameter 'wings'",
              "depth 1 needs a piece of the kind level", "the shop sells 'moon'"}) {
            VERIFY_CONTAINS(problems, part);
        }
    }

    void aResourceThatNoLandSuppliesIsAWarning()
    {
        Campaign campaign = campaignOf(20);
        campaign.lands = {landOf("desert", 20)};
        VERIFY_CONTAINS(problemsOf(campaign), "no land supplies 'slime-jelly'");
        campaign.lands = {landOf("desert", 19), landOf("water", 1)};
        QVERIFY(!problemsOf(campaign).contains("slime-jelly"));
    }

    void campaignsFollowARename()
    {
        Project project = starter();
        applyPatch(project, renamingDocument<Preset>(project, "world", "earth"));
        QCOMPARE(namesOf(documentsNaming<Preset>(project, "earth")),
                 std::vector<std::string>{"thousand-dungeons"});
        QVERIFY(documentsNaming<Preset>(project, "world").empty());
    }
};

QTEST_GUILESS_MAIN(CampaignTest)
#include "campaign_test.moc"
