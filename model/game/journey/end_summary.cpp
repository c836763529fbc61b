#include "model/game/journey/end_summary.h"

#include "model/game/content/game_presence.h"
#include "model/game/run/ground.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::string spokenTime(int seconds)
{
    if (seconds < 60) {
        return fmt::format("{} s", seconds);
    }
    return seconds < 3600 ? fmt::format("{} min {} s", seconds / 60, seconds % 60)
                          : fmt::format("{} h {} min", seconds / 3600, seconds / 60 % 60);
}

int percentExplored(const Run& run)
{
    std::int64_t open = 0;
    std::int64_t known = 0;
    for (const Point cell : run.tiles.bounds()) {
        if (run.passable[cell]) {
            ++open;
            known += run.knowledge[cell] != Knowledge::Unknown ? 1 : 0;
        }
    }
    return static_cast<int>(100 * known / std::max<std::int64_t>(open, 1));
}

void addFigure(EndSummary& summary, std::string label, int number)
{
    summary.figures.push_back({std::move(label), std::to_string(number)});
}

void addTotals(EndSummary& summary, const RunTotals& totals, const Run& run)
{
    const bool hasGame = usesBuiltInGame(*run.content);
    if (totals.seconds > 0) {
        summary.figures.push_back({"Time", spokenTime(totals.seconds)});
    }
    if (hasGame) {
        addFigure(summary, "Kills", totals.kills);
    }
    if (healthMatters(run)) {
        addFigure(summary, "Damage taken", totals.damageTaken);
    }
    if (hasGame) {
        addFigure(summary, "Hero level", run.hero.level);
        addFigure(summary, "Gold", run.hero.inventory.gold);
        addFigure(summary, "Points", run.hero.points);
    }
}

std::string verdictOn(const Run& run)
{
    const std::string turns = counted(run.turn, "turn");
    switch (run.ending) {
    case Ending::Exit: return fmt::format("You reached the exit in {}.", turns);
    case Ending::Death: return fmt::format("You died after {} ({}).", turns, spokenName(run.killer));
    case Ending::GaveUp: return fmt::format("You gave up after {}.", turns);
    case Ending::Stopped: break;
    }
    return fmt::format("You stopped after {}.", turns);
}

EndSummary summaryOfWholeWay(const Itinerary& itinerary, const Journey& journey, const Run& run)
{
    const bool died = run.ending == Ending::Death;
    const RunTotals totals = totalsOf(journey, run);
    const Place place = journey.visit.place;
    EndSummary summary{died ? fmt::format("Killed by {} {} {}.", spokenName(run.killer),
                                          place.kind == PlaceKind::Dungeon ? "on" : "in",
                                          itinerary.nameOf(place))
                            : fmt::format("You found the way out of {}.", itinerary.nameOf(place))};
    summary.figures.push_back({"Depth", fmt::format("{} of {}", totals.deepest, itinerary.dungeons.size())});
    addFigure(summary, "Turns", totals.turns);
    addTotals(summary, totals, run);
    if (itinerary.permadeath) {
        addFigure(summary, "Attempt", journey.deaths + 1);
    } else if (healthMatters(run)) {
        addFigure(summary, "Deaths", journey.deaths);
    }
    if (offersDifficulties(itinerary)) {
        summary.figures.push_back({"Difficulty", std::string{difficultyNames[journey.difficulty]}});
    }
    return summary;
}

} // namespace

EndSummary endSummaryOf(const Run& run, int seconds)
{
    EndSummary summary{verdictOn(run)};
    if (!run.dungeon().reveal) {
        summary.figures.push_back({"Explored", fmt::format("{}%", percentExplored(run.dungeon()))});
    }
    addTotals(summary, {.kills = run.kills, .damageTaken = run.damageTaken, .seconds = seconds}, run);
    return summary;
}

EndSummary endSummaryOf(const Itinerary& itinerary, const Journey& journey, const Run& run, int seconds)
{
    const Situation situation = situationOf(itinerary, journey, run);
    return situation == Situation::Victory || (situation == Situation::Death && itinerary.permadeath)
               ? summaryOfWholeWay(itinerary, journey, run)
               : endSummaryOf(run, seconds);
}

bool offersDifficulties(const Itinerary& itinerary)
{
    const auto& percents = itinerary.threats.percents;
    return !itinerary.content->monsters.empty() && std::ranges::min(percents) != std::ranges::max(percents);
}

} // namespace mattock
