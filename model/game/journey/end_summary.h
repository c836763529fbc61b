#pragma once

#include "model/game/journey/journey.h"

// How a run went, for the player who has come to its end.
namespace mattock {

struct EndFigure {
    std::string label;
    std::string value;
};

struct EndSummary {
    std::string verdict;
    /// Only those that mean something in this game.
    std::vector<EndFigure> figures;
};

/// Of one level. The time is left out if it is 0.
EndSummary endSummaryOf(const Run& run, int seconds);
/// Of the hero's whole way at victory or at a permadeath, and otherwise of the visit, which took `seconds`.
EndSummary endSummaryOf(const Itinerary& itinerary, const Journey& journey, const Run& run, int seconds);

/// Whether the difficulty changes anything for a player, who can then choose it.
bool offersDifficulties(const Itinerary& itinerary);

/// How much of the time between two of a player's actions was play. A long gap is a break.
constexpr std::int64_t millisecondsPlayedOf(std::int64_t gap)
{
    constexpr std::int64_t longestThought = 30'000;
    return std::min(gap, longestThought);
}

} // namespace mattock
