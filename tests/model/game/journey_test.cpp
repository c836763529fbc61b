#include "model/game/files/journey_files.h"
#include "model/game/journey/trade.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// Digits stand for sites, whose types are given in that order.
Level levelWith(Picture rows, const std::vector<std::string_view>& siteTypes)
{
    std::vector<Entity> found;
    for (const Point cell : Rect{0, 0, countOf(rows.front()), countOf(rows)}) {
        if (char& glyph = rows[cell.y][cell.x]; glyph >= '0' && glyph <= '9') {
            found.push_back(
                {.kind = kinds::site, .at = cell, .type = std::string{siteTypes.at(glyph - '0')}});
            glyph = '.';
        }
    }
    Level level = levelOf(rows);
    level.map.entities.insert(level.map.entities.end(), found.begin(), found.end());
    level.map.sortEntities();
    return level;
}

/// Three dungeons, all drawn as `dungeon`, whose site 0 is a warp point. The hero starts with 500 gold.
Itinerary itineraryWith(const Picture& dungeon)
{
    Content content = *starter().content;
    content.loadouts.front().gold = 500;
    content.rules.restTurns = 0;
    Itinerary itinerary{
        .name = "test", .dungeons = {{1}, {2}, {3}}, .content = std::make_shared<const Content>(content)};
    itinerary.load = [dungeon](Place place, const auto& /*cancelled*/) {
        if (place.kind == PlaceKind::Dungeon) {
            return levelWith(dungeon, {sites::warp});
        }
        return place == villagePlace ? levelWith({"########", "#><0123#", "########"},
                                                 {sites::shop, sites::inn, sites::hire, sites::warp})
                                     : levelWith({"1<0~^>"}, {"grass", "grass"});
    };
    return itinerary;
}

/// Plays a journey as the player's window does.
struct Traveller {
    Itinerary itinerary;
    Journey journey = setOut(itinerary);
    Timeline timeline{journey.visit.replay};

    const Run& run() const { return timeline.run(); }
    Place place() const { return journey.visit.place; }
    Situation situation() const { return situationOf(itinerary, journey, run()); }

    /// Actions, and `travel` for going where the situation leads.
    Traveller& play(std::string_view script)
    {
        for (const std::string_view word : words(script)) {
            if (word == "travel") {
                journey.visit.replay = timeline.past();
                take(travel(itinerary, journey, run()));
            } else if (const auto action = parseAction(word)) {
                timeline.play(*action);
            }
        }
        return *this;
    }

    void take(Journey next)
    {
        journey = std::move(next);
        timeline = Timeline{journey.visit.replay};
        timeline.seek(countOf(journey.visit.replay.steps));
    }

    std::string saved()
    {
        journey.visit.replay = timeline.past();
        return writeJourney(journey, itinerary);
    }

    /// The reason for a refusal, or nothing.
    std::string deal(DealKind kind, std::string_view name = {})
    {
        for (const Deal& offer :
             dealsAt(situation(), run().hero, itinerary.village.value_or(Services{}), *itinerary.content)) {
            if (offer.kind == kind && offer.name == name) {
                const auto result = strike(offer, heroOf(run()), *itinerary.content);
                if (const auto* refusal = std::get_if<Refusal>(&result)) {
                    return refusal->reason;
                }
                timeline.play(Amendment{.hero = std::get<Hero>(result)});
                return {};
            }
        }
        return "not offered";
    }

    void change(const std::function<void(Hero&)>& edit)
    {
        Hero hero = heroOf(run());
        edit(hero);
        timeline.play(Amendment{.hero = hero});
    }

    void dieFighting()
    {
        change([this](Hero& hero) { hero.wounds = fullHealthOf(hero, run().rules()) - 1; });
        for (int turn = 0; turn < 200 && !run().over(); ++turn) {
            play("e");
            play(run().foesInSight().empty() ? "" : "wait wait wait wait wait wait wait wait");
        }
    }
};

Itinerary withVillage(Itinerary itinerary, Services services = {})
{
    itinerary.village = std::move(services);
    return itinerary;
}

constexpr Place dungeonNumber(int number)
{
    return {PlaceKind::Dungeon, number};
}

} // namespace

class JourneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHeroCarriesOnFromLevelToLevelToTheEnd()
    {
        Traveller hero{itineraryWith({"#####", "#<$>#", "#####"})};
        hero.change([](Hero& changed) {
            changed.wounds = 7;
            changed.bestiary["rat"].insert(Fact{});
        });
        hero.play("e e descend");
        const Hero leaving = heroOf(hero.run());
        QVERIFY(leaving.inventory.gold > 500);
        hero.play("travel");
        QCOMPARE(hero.place(), dungeonNumber(2));
        QVERIFY(heroOf(hero.run()) == leaving);
        QCOMPARE(hero.play("e e descend travel e e descend").situation(), Situation::Victory);
    }

    void sitesOpenInOrderAndRoughGroundIsSlow()
    {
        Itinerary itinerary = itineraryWith({"####", "#<>#", "####"});
        itinerary.lands = {{"first", 1, {{2, 0}, {0, 0}}}};
        Traveller hero{itinerary};
        QCOMPARE(hero.play("w").situation(), Situation::ClosedSite);
        QCOMPARE(hero.play("travel").place(), (Place{PlaceKind::Land, 1}));
        QCOMPARE(turnsLostAt(hero.place(), hero.run()), 0);
        QCOMPARE(turnsLostAt(hero.place(), hero.play("e e e").run()), 2);
        QCOMPARE(hero.play("e e descend").situation(), Situation::None);
        QCOMPARE(hero.play("w w w travel").place(), dungeonNumber(1));
        QCOMPARE(hero.play("e descend travel").situation(), Situation::ClearedSite);
        QCOMPARE(hero.play("w w travel").place(), dungeonNumber(2));
        QCOMPARE(hero.play("e descend travel").place(), dungeonNumber(3));
    }

    void aSiteThatIsPassedOverStaysOpen()
    {
        Itinerary itinerary = itineraryWith({"####", "#<>#", "####"});
        itinerary.load = [load = itinerary.load](Place place, const auto& cancelled) {
            return place.kind == PlaceKind::Land ? levelWith({"<000"}, {"grass"}) : load(place, cancelled);
        };
        itinerary.lands = {{"first", 1, {{1, 0}, {2, 0}, {3, 0}}, 2}};
        Traveller hero{itinerary};
        QCOMPARE(hero.play("e e e").situation(), Situation::ClosedSite);
        QCOMPARE(hero.play("w travel").place(), dungeonNumber(2));
        QCOMPARE(hero.play("e descend travel").situation(), Situation::ClearedSite);
        hero.take(readJourney(JsonNode::parse(hero.saved(), "save"), itinerary));
        QCOMPARE(hero.play("w travel").place(), dungeonNumber(1));
        QCOMPARE(hero.play("e descend travel").run().player().at, (Point{1, 0}));
        QCOMPARE(hero.situation(), Situation::ClearedSite);
        QCOMPARE(hero.play("e e travel e descend").situation(), Situation::Victory);
    }

    void givingUpUndoesTheLevelAndIsNoDeath()
    {
        Itinerary itinerary = itineraryWith({"#####", "#<$>#", "#####"});
        itinerary.permadeath = true;
        itinerary.lands = {{"first", 1, {{2, 0}}}};
        Traveller hero{itinerary};
        QCOMPARE(hero.play("e travel e give-up").situation(), Situation::GaveUp);
        QCOMPARE(hero.play("travel").situation(), Situation::OpenSite);
        QCOMPARE(std::pair(hero.run().hero.inventory.gold, hero.journey.deaths), std::pair(500, 0));
        QCOMPARE(hero.play("travel e e descend travel give-up travel").place(), dungeonNumber(2));
    }

    void givingUpAfterAWarpCopiesNothing()
    {
        Traveller hero{withVillage(itineraryWith({"######", "#<0$>#", "######"}))};
        QCOMPARE(hero.play("w descend travel e travel w w w").deal(DealKind::Buy, "sword"), "");
        const Inventory bought = hero.play("e e e travel").run().hero.inventory;
        QCOMPARE(hero.play("e give-up travel").situation(), Situation::WarpToVillage);
        QVERIFY(hero.run().hero.inventory == bought);
        QCOMPARE(countOf(hero.run().objects.ofKind(kinds::item)), 1);
    }

    void theChosenDifficultyLastsThroughSavesAndLevels()
    {
        Itinerary itinerary = itineraryWith({"####", "#<>#", "####"});
        itinerary.threats = {{50, 100, 200}};
        Traveller hero{itinerary, setOut(itinerary, std::nullopt, Difficulty::Hard)};
        hero.take(readJourney(JsonNode::parse(hero.saved(), "save"), itinerary));
        QCOMPARE(hero.play("e descend travel").run().threat, 200);
    }

    void aWarpLeadsToTheVillageAndBackToTheLevelAsItWas()
    {
        Traveller hero{withVillage(itineraryWith({"########", "#<k0.L>#", "########"}))};
        QCOMPARE(hero.play("e e e e").situation(), Situation::IdleWarp);
        QCOMPARE(hero.play("w w w w w descend travel").place(), dungeonNumber(1));
        QCOMPARE(hero.play("e take e travel").place(), villagePlace);
        QCOMPARE(hero.situation(), Situation::WarpBack);
        QCOMPARE(hero.play("w w w").deal(DealKind::Buy, "sword"), "");
        QCOMPARE(hero.play("e e e travel").place(), dungeonNumber(1));
        QCOMPARE(hero.run().player().at, (Point{3, 1}));
        QCOMPARE(hero.run().hero.inventory.countOf("sword"), 1);
        QVERIFY(hero.run().objects.ofKind(kinds::key).empty());
        QCOMPARE(hero.play("e e e e descend").situation(), Situation::Onward);
    }

    void theVillagesStairsLeadBackToTheLevelThatWaits()
    {
        for (const bool hasLand : {false, true}) {
            Itinerary itinerary = withVillage(itineraryWith({"#########", "#<$k0.L>#", "#########"}));
            if (hasLand) {
                itinerary.lands = {{"first", 1, {{2, 0}, {0, 0}}}};
            }
            const std::string down = hasLand ? " descend travel e travel" : " descend travel";
            Traveller hero{itinerary};
            const int gold = hero.play("w" + down).play("e e e travel").run().hero.inventory.gold;
            QCOMPARE(hero.place(), villagePlace);
            QCOMPARE(hero.play("w w w w w" + down).place(), dungeonNumber(1));
            QVERIFY(hero.run().objects.ofKind(kinds::item).empty());
            QCOMPARE(hero.run().hero.inventory.gold, gold);
            QCOMPARE(hero.play("e e e e descend").situation(), Situation::Onward);
        }
    }

    void theVillageKeepsWhatWasLeftThereAndNotWhatWasTaken()
    {
        Itinerary itinerary = withVillage(itineraryWith({"#####", "#<0>#", "#####"}));
        itinerary.load = [load = itinerary.load](Place place, const auto& cancelled) {
            return place == villagePlace ? levelWith({"######", "#>$<0#", "######"}, {sites::warp})
                                         : load(place, cancelled);
        };
        Traveller hero{itinerary};
        hero.change([](Hero& changed) { changed.inventory.bag.back() = Stack{"axe"}; });
        hero.timeline.play(action::Drop{"axe"});
        hero.play("w w descend travel");
        hero.take(readJourney(JsonNode::parse(hero.saved(), "save"), itinerary));
        QCOMPARE(hero.play("e travel").place(), villagePlace);
        const std::vector<const RunObject*> items = hero.run().objects.ofKind(kinds::item);
        QCOMPARE(countOf(items), 1);
        QCOMPARE(items.front()->type, "axe");
    }

    void theVillageTakesGoldForWaresRestAndCompanions()
    {
        Traveller hero{
            withVillage(itineraryWith({"####", "#<>#", "####"}), {.wares = {"sword"}, .innPrice = 12})};
        const Content& content = *hero.itinerary.content;
        const int sword = itemTypeOf(content, "sword").price;
        QCOMPARE(hero.play("e").deal(DealKind::Buy, "axe"), "not offered");
        QCOMPARE(hero.deal(DealKind::Buy, "sword"), "");
        QCOMPARE(hero.deal(DealKind::Sell, "sword"), "");
        QCOMPARE(hero.run().hero.inventory.gold, 500 - sword + (sword / 2));
        QCOMPARE(hero.run().hero.inventory.countOf("sword"), 0);

        QCOMPARE(hero.play("e").deal(DealKind::Rest), "nobody needs a rest");
        hero.change([](Hero& changed) {
            changed.wounds = 9;
            changed.inventory.gold = 5;
        });
        QCOMPARE(hero.deal(DealKind::Rest), "you need 7 more gold");
        const int soldier = findNamed(content.companions, "soldier")->price;
        hero.change([soldier](Hero& changed) { changed.inventory.gold = 12 + soldier; });
        QCOMPARE(hero.deal(DealKind::Rest), "");
        QCOMPARE(heroOf(hero.run()).wounds, 0);
        QCOMPARE(hero.play("e").deal(DealKind::Hire, "soldier"), "");
        QCOMPARE(hero.run().hero.inventory.gold, 0);
        QCOMPARE(hero.play("w w w w descend travel").place(), dungeonNumber(1));
        QVERIFY(heroOf(hero.run()).companions == std::vector<Follower>{{"soldier"}});
    }

    void dyingRestartsTheLevelOrWithPermadeathTheCampaign()
    {
        for (const bool permadeath : {false, true}) {
            Itinerary itinerary = itineraryWith({"########", "#>$<+.g#", "########"});
            itinerary.permadeath = permadeath;
            Traveller hero{itinerary};
            const int gold = hero.play("w w descend travel").run().hero.inventory.gold;
            hero.dieFighting();
            QCOMPARE(hero.situation(), Situation::Death);
            QCOMPARE(hero.play("travel").place(), dungeonNumber(permadeath ? 1 : 2));
            QCOMPARE(hero.journey.deaths, 1);
            QCOMPARE(heroOf(hero.run()).wounds, 0);
            QCOMPARE(hero.run().hero.inventory.gold, permadeath ? 500 : gold);
            QCOMPARE(hero.run().hero.bestiary.contains("goblin"), !permadeath);
        }
    }

    void aResumedRunEqualsAnUnbrokenOneWhereverItIsSaved()
    {
        const Itinerary itinerary = withVillage(itineraryWith({"########", "#<0$.r>#", "########"}));
        const std::string_view script =
            "w descend travel e travel w e travel e e e e e e e e e descend travel e e";
        Traveller unbroken{itinerary};
        Traveller broken{itinerary};
        for (const std::string_view word : words(script)) {
            unbroken.play(word);
            broken.take(readJourney(JsonNode::parse(broken.play(word).saved(), "save"), itinerary));
            QCOMPARE(hashOf(broken.run()), hashOf(unbroken.run()));
        }
        QCOMPARE(unbroken.place(), dungeonNumber(2));
        QCOMPARE(broken.saved(), unbroken.saved());
        VERIFY_CONTAINS(
            sentenceOf([&] {
                readJourney(
                    JsonNode::parse(replaced(broken.saved(), "\"number\": 2", "\"number\": 9"), "save"),
                    itinerary);
            }),
            "visit is in a place that 'test' does not have");
    }

    void aCellIsTracedToItsPieceWhereBoundsOverlap()
    {
        Project project = starter();
        project.put(pieceOf("bend", PieceKind::Room, {"####", "#..#", "#.##", "### "}));
        project.put(pieceOf("cell", PieceKind::Room, {"###", "#.#", "###"}));
        const Level level{.rooms = {{.bounds = {0, 0, 4, 4}, .piece = "bend", .orientation = {1}},
                                    {.bounds = {-1, 2, 3, 3}, .piece = "cell"}}};
        QVERIFY(originOf({2, 2}, level, project) == (PieceCell{"bend", {1, 2}}));
        QVERIFY(originOf({0, 3}, level, project) == (PieceCell{"cell", {1, 1}}));
        QVERIFY(!originOf({9, 9}, level, project));
    }
};

QTEST_GUILESS_MAIN(JourneyTest)
#include "journey_test.moc"
