#include "model/game/journey/journey.h"

#include <limits>

namespace mattock {

namespace {

void noteCleared(int dungeon, const Itinerary& itinerary, Journey& journey)
{
    for (; journey.nextDungeon <= dungeon; ++journey.nextDungeon) {
        journey.skipped.insert(journey.nextDungeon);
    }
    journey.skipped.erase(dungeon);
    std::erase_if(journey.skipped, [&](int left) {
        return itinerary.landOver(left) != itinerary.landOver(journey.nextDungeon);
    });
}

/// Shows which sites are done and which are still shut. The way on from a land is its last dungeon, so the
/// map loses its stairs.
void markSites(Level& land, const LandListing& listing, const Journey& journey)
{
    std::erase_if(land.map.entities, [](const Entity& entity) { return isStartOrExit(entity.kind); });
    for (Entity& entity : land.map.entities) {
        const auto dungeon = entity.kind == kinds::site ? listing.dungeonAt(entity.at) : std::nullopt;
        const Situation situation =
            dungeon ? situationOfDungeon(*dungeon, listing, journey) : Situation::OpenSite;
        if (situation != Situation::OpenSite) {
            entity.type = situation == Situation::ClearedSite ? sites::cleared : sites::closed;
        }
    }
}

bool isLoot(const Entity& entity)
{
    return entity.kind == kinds::item || entity.kind == kinds::chest;
}

std::vector<Entity> lootLeftIn(const Run& run)
{
    std::vector<Entity> loot;
    for (const RunObject* object : run.objects.within(run.tiles.bounds())) {
        if (isLoot(*object) && !object->spent()) {
            loot.push_back(static_cast<const Entity&>(*object));
        }
    }
    return loot;
}

void replaceLoot(Map& map, const std::vector<Entity>& loot)
{
    std::erase_if(map.entities, isLoot);
    // A village that is played from the editor may have shrunk since.
    std::ranges::copy_if(loot, std::back_inserter(map.entities),
                         [&map](const Entity& entity) { return map.bounds().contains(entity.at); });
    map.sortEntities();
}

Visit visitOf(Place place, Hero hero, const Itinerary& itinerary, const Journey& journey)
{
    Level level = itinerary.load(place, {});
    // The dice differ with each life, so that a level that is tried again is not the same fight.
    Rng rng =
        Rng{itinerary.seed.value()}.fork(placeKindNames[place.kind]).fork(place.number).fork(journey.deaths);
    RunSetup setup{.content = itinerary.content,
                   .seed = Seed{rng.next()},
                   .hero = std::move(hero),
                   .reveal = place.kind != PlaceKind::Dungeon,
                   .threat = itinerary.threats[journey.difficulty]};
    if (place.kind == PlaceKind::Land) {
        const LandListing& land = itinerary.land(place.number);
        const Place left = journey.visit.place;
        const bool comesUp = left.kind == PlaceKind::Dungeon && journey.visit.replay.setup.level != nullptr;
        const int last = comesUp ? left.number : journey.nextDungeon - 1;
        setup.from = land.holds(last) ? land.siteOf(last) : level.start();
        markSites(level, land, journey);
    } else if (place == villagePlace && journey.lastWarp) {
        setup.from = findSite(level.map, sites::warp);
    }
    if (place == villagePlace && journey.villageLoot) {
        replaceLoot(level.map, *journey.villageLoot);
    }
    setup.level = std::make_shared<const Level>(std::move(level));
    return {place, {std::move(setup)}};
}

/// The next dungeon, or the land that has to be crossed to get there.
Place wayTo(int dungeon, const Itinerary& itinerary)
{
    return itinerary.landOver(dungeon).value_or(Place{PlaceKind::Dungeon, dungeon});
}

Journey newLife(const Itinerary& itinerary, std::optional<int> dungeon, Difficulty difficulty, int deaths)
{
    Journey journey{.nextDungeon = dungeon.value_or(1), .deaths = deaths, .difficulty = difficulty};
    const Place first = itinerary.village ? villagePlace : wayTo(1, itinerary);
    journey.visit = visitOf(dungeon ? Place{PlaceKind::Dungeon, *dungeon} : first,
                            newHero(*itinerary.content, itinerary.loadout), itinerary, journey);
    return journey;
}

void addRun(RunTotals& totals, const Run& run, std::int64_t times)
{
    const auto add = [times](int& total, int amount) {
        total = static_cast<int>(
            std::clamp<std::int64_t>(total + (times * amount), 0, std::numeric_limits<int>::max()));
    };
    add(totals.turns, run.turn);
    add(totals.kills, run.kills);
    add(totals.damageTaken, run.damageTaken);
}

/// The dungeon is as it was left, and the keys found in it still fit. Its run counts on from where it was, so
/// that much comes off the totals.
Visit resumed(Visit visit, Hero hero, RunTotals& totals)
{
    Timeline timeline{std::move(visit.replay)};
    timeline.seek(countOf(timeline.replay().steps));
    addRun(totals, timeline.run(), -1);
    hero.inventory.keys = timeline.run().hero.inventory.keys;
    timeline.play(Amendment{.hero = std::move(hero)});
    return {visit.place, timeline.replay()};
}

/// Takes a dungeon's visit back to when the hero last came to it from the village, if they have, and leaves
/// it waiting as a warp does. Going further back would copy what they left or sold there.
std::optional<Hero> rewindToWarp(Journey& journey)
{
    Visit visit = journey.visit;
    std::vector<ReplayStep>& steps = visit.replay.steps;
    for (; visit.place.kind == PlaceKind::Dungeon && !steps.empty(); steps.pop_back()) {
        if (const auto* arrival = std::get_if<Amendment>(&steps.back().move);
            arrival != nullptr && arrival->hero) {
            std::optional<Hero> hero = arrival->hero;
            steps.pop_back();
            journey.lastWarp = std::move(visit);
            return hero;
        }
    }
    return std::nullopt;
}

/// With what they have learnt of the monsters since, and healed if they died.
Hero forAnotherTry(Hero hero, const Run& run)
{
    hero.bestiary = run.hero.bestiary;
    hero.wounds = run.ending == Ending::Death ? 0 : hero.wounds;
    return hero;
}

Situation situationOfSite(const Entity& site, const Itinerary& itinerary, const Journey& journey)
{
    const Place place = journey.visit.place;
    if (place.kind == PlaceKind::Dungeon) {
        return site.type == sites::warp && itinerary.village ? Situation::WarpToVillage : Situation::None;
    }
    if (place.kind == PlaceKind::Land) {
        const LandListing& land = itinerary.land(place.number);
        return situationOfDungeon(land.dungeonAt(site.at).value_or(0), land, journey);
    }
    const std::map<std::string_view, Situation> services{
        {sites::shop, Situation::Shop},
        {sites::inn, Situation::Inn},
        {sites::hire, Situation::Hiring},
        {sites::warp, journey.lastWarp ? Situation::WarpBack : Situation::IdleWarp}};
    const auto service = services.find(site.type);
    return service == services.end() ? Situation::None : service->second;
}

} // namespace

Journey setOut(const Itinerary& itinerary, std::optional<int> dungeon, std::optional<Difficulty> difficulty)
{
    return newLife(itinerary, dungeon, difficulty.value_or(itinerary.difficulty), 0);
}

Situation situationOfDungeon(int dungeon, const LandListing& land, const Journey& journey)
{
    if (journey.hasCleared(dungeon)) {
        return Situation::ClearedSite;
    }
    return dungeon < journey.nextDungeon + land.openSites ? Situation::OpenSite : Situation::ClosedSite;
}

RunTotals totalsOf(const Journey& journey, const Run& run)
{
    RunTotals totals = journey.totals;
    const Place place = journey.visit.place;
    totals.deepest = std::max(
        {totals.deepest, journey.nextDungeon - 1, place.kind == PlaceKind::Dungeon ? place.number : 0});
    addRun(totals, run, 1);
    return totals;
}

Situation situationOf(const Itinerary& itinerary, const Journey& journey, const Run& run)
{
    if (run.ending == Ending::Death) {
        return Situation::Death;
    }
    if (run.ending == Ending::GaveUp) {
        return Situation::GaveUp;
    }
    if (run.ending == Ending::Exit) {
        return journey.visit.place == Place{PlaceKind::Dungeon, countOf(itinerary.dungeons)}
                   ? Situation::Victory
                   : Situation::Onward;
    }
    const RunObject* site = run.arena ? nullptr : run.objects.find(run.player().at, kinds::site);
    return site != nullptr ? situationOfSite(*site, itinerary, journey) : Situation::None;
}

Journey travel(const Itinerary& itinerary, Journey journey, const Run& run)
{
    const Place here = journey.visit.place;
    const auto goTo = [&](Place place, Hero hero) {
        journey.totals = totalsOf(journey, run);
        if (here == villagePlace && place != here) {
            journey.villageLoot = lootLeftIn(run);
        }
        if (journey.lastWarp && journey.lastWarp->place == place) {
            journey.visit = resumed(*journey.lastWarp, std::move(hero), journey.totals);
            journey.lastWarp.reset();
        } else {
            journey.visit = visitOf(place, std::move(hero), itinerary, journey);
        }
    };
    const auto tryAgain = [&](Place place) {
        const std::optional<Hero> warped = rewindToWarp(journey);
        const Hero arrived = journey.visit.replay.setup.hero.value_or(heroOf(run));
        goTo(warped ? here : place, forAnotherTry(warped.value_or(arrived), run));
    };
    switch (situationOf(itinerary, journey, run)) {
    case Situation::OpenSite:
        goTo({PlaceKind::Dungeon,
              itinerary.land(here.number).dungeonAt(run.player().at).value_or(journey.nextDungeon)},
             heroOf(run));
        break;
    case Situation::WarpToVillage:
        journey.lastWarp = journey.visit;
        goTo(villagePlace, heroOf(run));
        break;
    case Situation::WarpBack: goTo(journey.lastWarp.value_or(Visit{}).place, heroOf(run)); break;
    case Situation::Onward:
        if (here.kind == PlaceKind::Dungeon) {
            noteCleared(here.number, itinerary, journey);
        }
        goTo(wayTo(journey.nextDungeon, itinerary), heroOf(run));
        break;
    case Situation::GaveUp:
        tryAgain(here.kind == PlaceKind::Dungeon ? wayTo(here.number, itinerary) : here);
        break;
    case Situation::Death:
        if (itinerary.permadeath) {
            return newLife(itinerary, std::nullopt, journey.difficulty, journey.deaths + 1);
        }
        ++journey.deaths;
        tryAgain(here);
        break;
    default: break;
    }
    return journey;
}

int turnsLostAt(Place place, const Run& run)
{
    const TileId ground = run.tiles[run.player().at];
    return place.kind == PlaceKind::Land && (ground == TileId::Water || ground == TileId::Mountain)
               ? run.rules().slowGroundTurns
               : 0;
}

} // namespace mattock
