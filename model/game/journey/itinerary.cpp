#include "model/game/journey/itinerary.h"

#include <fmt/format.h>

namespace mattock {

std::optional<Point> findSite(const Map& map, std::string_view type)
{
    const auto found = std::ranges::find_if(map.entities, [type](const Entity& entity) {
        return entity.kind == kinds::site && entity.type == type;
    });
    return found == map.entities.end() ? std::nullopt : std::optional{found->at};
}

std::optional<int> LandListing::dungeonAt(Point cell) const
{
    const auto site = std::ranges::find(sites, cell);
    return site == sites.end() ? std::nullopt
                               : std::optional{firstDungeon + static_cast<int>(site - sites.begin())};
}

std::optional<Place> Itinerary::landOver(int dungeonNumber) const
{
    for (int number = 1; number <= countOf(lands); ++number) {
        if (land(number).holds(dungeonNumber)) {
            return Place{PlaceKind::Land, number};
        }
    }
    return std::nullopt;
}

bool Itinerary::has(Place place) const
{
    const std::array counts{countOf(dungeons), countOf(lands), village ? 1 : 0};
    return place.number >= 1 && place.number <= counts.at(static_cast<std::size_t>(place.kind));
}

std::vector<Place> Itinerary::places() const
{
    std::vector<Place> all;
    for (const PlaceKind kind : {PlaceKind::Village, PlaceKind::Land, PlaceKind::Dungeon}) {
        for (Place place{kind}; has(place); ++place.number) {
            all.push_back(place);
        }
    }
    return all;
}

std::string Itinerary::nameOf(Place place) const
{
    if (place.kind == PlaceKind::Dungeon) {
        return fmt::format("level {}", place.number);
    }
    return place.kind == PlaceKind::Land ? fmt::format("the land '{}'", land(place.number).name)
                                         : "the village";
}

} // namespace mattock
