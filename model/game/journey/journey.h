#pragma once

#include "model/game/journey/itinerary.h"
#include "model/game/replay/replay.h"

namespace mattock {

/// One run on one of a campaign's maps.
struct Visit {
    Place place;
    Replay replay;
};

/// What a hero has done since they set out, also in the tries that ended in a death.
struct RunTotals {
    /// The deepest dungeon that they have entered.
    int deepest = 0;
    int turns = 0;
    int kills = 0;
    int damageTaken = 0;
    /// Whoever plays the journey keeps this up to date, the visit under way included.
    int seconds = 0;

    bool operator==(const RunTotals&) const = default;
};

/// A hero's way through a campaign. It is a value, and all that a saved run holds.
struct Journey {
    /// Whoever plays it keeps its replay up to date.
    Visit visit;
    /// The one after the deepest that has been cleared.
    int nextDungeon = 1;
    int deaths = 0;
    /// From a warp until the hero is back there, by whichever way: the dungeon that waits.
    std::optional<Visit> lastWarp;
    /// Once the hero has left the village: the items and shut chests that lay there then.
    std::optional<std::vector<Entity>> villageLoot;
    /// The player's choice, which sets the monsters' threat.
    Difficulty difficulty = Difficulty::Normal;
    /// The dungeons of this land that were passed over for a deeper one. They stay open.
    std::set<int> skipped;
    /// Before this visit; `totalsOf` has it too.
    RunTotals totals;

    bool hasCleared(int dungeon) const { return dungeon < nextDungeon && !skipped.contains(dungeon); }
};

/// What the hero's cell, or the end of the run, offers.
enum class Situation {
    None,
    // These lead elsewhere, by `travel`.
    OpenSite,
    WarpToVillage,
    WarpBack,
    Onward,
    GaveUp,
    Death,
    // These do not.
    ClosedSite,
    ClearedSite,
    IdleWarp,
    Shop,
    Inn,
    Hiring,
    Victory,
};

constexpr bool leadsElsewhere(Situation situation)
{
    return situation >= Situation::OpenSite && situation <= Situation::Death;
}

/// With a new hero: in the village if there is one, else on the first land, else in the first dungeon. Given
/// a dungeon's number, in that dungeon. The difficulty is the itinerary's unless one is given. Throws a
/// `Failure` if the map cannot be loaded.
Journey setOut(const Itinerary& itinerary, std::optional<int> dungeon = std::nullopt,
               std::optional<Difficulty> difficulty = std::nullopt);

/// Whether the site over a dungeon of that land is open, closed or cleared.
Situation situationOfDungeon(int dungeon, const LandListing& land, const Journey& journey);

// In these, `run` is how the journey's visit stands.

Situation situationOf(const Itinerary& itinerary, const Journey& journey, const Run& run);

RunTotals totalsOf(const Journey& journey, const Run& run);

/// Goes where the situation leads; one that leads nowhere leaves the journey as it is. Throws a `Failure` if
/// the map cannot be loaded.
Journey travel(const Itinerary& itinerary, Journey journey, const Run& run);

/// How many turns of waiting follow a step onto the hero's cell: on a land, water and mountains are slow.
int turnsLostAt(Place place, const Run& run);

} // namespace mattock
