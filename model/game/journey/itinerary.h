#pragma once

#include "model/project/campaign.h"

#include <compare>
#include <functional>
#include <memory>

namespace mattock {

enum class PlaceKind { Dungeon, Land, Village };
inline constexpr EnumNames<PlaceKind, 3> placeKindNames{{"dungeon", "land", "village"}};

/// One map of a campaign.
struct Place {
    PlaceKind kind = PlaceKind::Dungeon;
    /// Among the places of its kind, in playing order, from 1.
    int number = 1;

    auto operator<=>(const Place&) const = default;
};

inline constexpr Place villagePlace{PlaceKind::Village};

/// The types of `site` entity that are not the terrain over a dungeon.
namespace sites {
inline constexpr std::string_view shop = "shop";
inline constexpr std::string_view inn = "inn";
inline constexpr std::string_view hire = "hire";
inline constexpr std::string_view warp = "warp";
/// A land's dungeons take these two looks during play.
inline constexpr std::string_view cleared = "cleared";
inline constexpr std::string_view closed = "closed";
} // namespace sites

/// Where the first site of a type stands.
std::optional<Point> findSite(const Map& map, std::string_view type);

struct DungeonListing {
    int depth = 1;
    Seed seed;
    std::string preset;
    /// Only for a hand-made level.
    std::string piece;
    /// Only for a dungeon that lies under a land's site.
    std::string terrain;
    bool hasWarp = false;

    bool operator==(const DungeonListing&) const = default;
};

struct LandListing {
    std::string name;
    /// The number of the dungeon under its first site.
    int firstDungeon = 1;
    /// In the order in which they open.
    std::vector<Point> sites;
    /// How many are open beyond the deepest that has been cleared.
    int openSites = 1;

    bool operator==(const LandListing&) const = default;

    int lastDungeon() const { return firstDungeon + countOf(sites) - 1; }
    bool holds(int dungeon) const { return dungeon >= firstDungeon && dungeon <= lastDungeon(); }
    Point siteOf(int dungeon) const { return sites.at(dungeon - firstDungeon); }
    /// The number of the dungeon below a cell.
    std::optional<int> dungeonAt(Point cell) const;
};

/// A campaign worked out at one difficulty: what a pack holds, and all that playing it needs. It is the same
/// whether it comes from a project or from a pack.
struct Itinerary {
    std::string name;
    std::string title;
    std::string description;
    Seed seed;
    /// The one that its dungeons have their size for, and that a player is offered first.
    Difficulty difficulty = Difficulty::Normal;
    DifficultyPercents threats;
    bool permadeath = false;
    std::string loadout;
    /// Never empty.
    std::vector<DungeonListing> dungeons;
    std::vector<LandListing> lands;
    std::optional<Services> village;
    std::shared_ptr<const Content> content;
    /// Makes or reads a map, or throws a `Failure`. Any number of threads may call it at once. It throws
    /// `Cancelled` once the function that it is given, which may be empty, returns true.
    std::function<Level(Place, const std::function<bool()>&)> load;

    const std::string& shownName() const { return title.empty() ? name : title; }
    const DungeonListing& dungeon(int number) const { return dungeons.at(number - 1); }
    const LandListing& land(int number) const { return lands.at(number - 1); }
    /// The land whose site leads to a dungeon.
    std::optional<Place> landOver(int dungeonNumber) const;
    bool has(Place place) const;
    /// The village, the lands and then the dungeons.
    std::vector<Place> places() const;
    /// "level 3", "the land 'Fenmark'" or "the village".
    std::string nameOf(Place place) const;
};

} // namespace mattock
