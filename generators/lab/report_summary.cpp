#include "generators/lab/report_summary.h"

#include <algorithm>

namespace mattock {

namespace {

using Visits = std::vector<std::shared_ptr<const ReportedVisit>>;

const Map& mapOfVisit(const ReportedVisit& reported)
{
    return reported.visit.replay.setup.level->map;
}

/// The visit begun last, unless that is a trip to the village from which the hero warped back.
const ReportedVisit& lastPlayedOf(const Visits& visits)
{
    const ReportedVisit& last = *visits.back();
    const auto left = std::ranges::find_if(visits.rbegin(), visits.rend(), [](const auto& reported) {
        return reported->visit.place != villagePlace;
    });
    if (last.visit.place != villagePlace || !last.visit.replay.setup.from || left == visits.rend()) {
        return last;
    }
    const ReportedVisit& dungeon = **left;
    const std::optional<Point> warp = findSite(mapOfVisit(dungeon), sites::warp);
    return warp && *warp != dungeon.figures.lastCell ? dungeon : last;
}

/// Where a report does not tell the campaign's length, its end shows all the same: any other exit leads
/// straight on to another visit.
bool reachesTheEnd(const Visits& visits, int length)
{
    const ReportedVisit* last = &lastPlayedOf(visits);
    return std::ranges::any_of(visits, [last, length](const auto& reported) {
        const Place place = reported->visit.place;
        return place.kind == PlaceKind::Dungeon && reported->figures.ending == Ending::Exit
               && (length > 0 ? place.number == length : reported.get() == last);
    });
}

/// Packs that have no id are told apart by their dungeons.
bool hasOtherDungeons(const ReportSummary& summary, const Visits& visits)
{
    return summary.pack.id.empty() && std::ranges::any_of(visits, [&summary](const auto& reported) {
               const PlaceSummary* known = summary.find(reported->visit.place);
               return known != nullptr && known->place.kind == PlaceKind::Dungeon
                      && mapOfVisit(*known->visits.front()).tiles != mapOfVisit(*reported).tiles;
           });
}

PlaceSummary& entryFor(ReportSummary& summary, const ReportedVisit& reported)
{
    const auto orderOf = [](Place place) { return std::pair{-static_cast<int>(place.kind), place.number}; };
    const Place place = reported.visit.place;
    const auto next = std::ranges::lower_bound(summary.places, orderOf(place), {},
                                               [&](const PlaceSummary& each) { return orderOf(each.place); });
    const bool isKnown = next != summary.places.end() && next->place == place;
    return isKnown ? *next : *summary.places.insert(next, PlaceSummary{place, reported.title});
}

void addTester(ReportSummary& summary, const Tester& tester, const Visits& visits)
{
    TesterSummary line{.name = tester.name,
                       .label = tester.label(),
                       .files = tester.files,
                       .finished = reachesTheEnd(visits, tester.pack.length),
                       .lastPlace = lastPlayedOf(visits).visit.place};
    std::set<Place> seen;
    for (const auto& reported : visits) {
        PlaceSummary& entry = entryFor(summary, *reported);
        entry.testers += seen.insert(entry.place).second ? 1 : 0;
        entry.visits.push_back(reported);
        for (VisitTally* tally : {&entry.tally, &line.tally, &summary.total}) {
            tally->add(*reported);
        }
        for (const Note& note : reported->notes) {
            entry.notes.push_back({line.label, note});
        }
        if (entry.place.kind == PlaceKind::Dungeon) {
            line.deepest = std::max(line.deepest, entry.place.number);
        }
    }
    entryFor(summary, lastPlayedOf(visits)).stopped += line.finished ? 0 : 1;
    summary.testers.push_back(std::move(line));
}

} // namespace

void VisitTally::add(const ReportedVisit& reported)
{
    const VisitFigures& figures = reported.figures;
    ++tries;
    exits += figures.ending == Ending::Exit ? 1 : 0;
    givenUp += figures.ending == Ending::GaveUp ? 1 : 0;
    if (figures.ending == Ending::Death) {
        ++deaths;
        ++killers[figures.killer];
    }
    notes += reported.notes.size();
    turns += figures.turns;
    damage += figures.damageTaken;
    heroLevel += figures.heroLevel;
    seconds += reported.seconds;
    timedTries += reported.seconds > 0 ? 1 : 0;
}

int ReportSummary::finished() const
{
    return static_cast<int>(std::ranges::count(testers, true, &TesterSummary::finished));
}

int ReportSummary::deepest() const
{
    return !places.empty() && places.back().place.kind == PlaceKind::Dungeon ? places.back().place.number : 0;
}

const PlaceSummary* ReportSummary::find(Place place) const
{
    const auto found = std::ranges::find(places, place, &PlaceSummary::place);
    return found == places.end() ? nullptr : &*found;
}

VisitTally ReportSummary::between(int first, int last) const
{
    VisitTally tally;
    for (const PlaceSummary& each : places) {
        if (each.place.kind == PlaceKind::Dungeon && each.place.number >= first
            && each.place.number <= last) {
            for (const auto& reported : each.visits) {
                tally.add(*reported);
            }
        }
    }
    return tally;
}

int ReportSummary::testersDownTo(int depth) const
{
    return static_cast<int>(
        std::ranges::count_if(testers, [depth](const TesterSummary& each) { return each.deepest >= depth; }));
}

std::vector<ReportSummary> summariesOf(const std::vector<Tester>& testers)
{
    std::vector<ReportSummary> summaries;
    for (const Tester& tester : testers) {
        std::map<Difficulty, Visits> played;
        for (const TesterVisit& visit : tester.visits) {
            played[visit.reported->difficulty.value_or(tester.pack.size)].push_back(visit.reported);
        }
        for (const auto& runs : played) {
            const auto known = std::ranges::find_if(summaries, [&](const ReportSummary& summary) {
                return summary.difficulty == runs.first && summary.pack.isSameAs(tester.pack)
                       && !hasOtherDungeons(summary, runs.second);
            });
            addTester(known != summaries.end()
                          ? *known
                          : summaries.emplace_back(ReportSummary{tester.pack, runs.first}),
                      tester, runs.second);
        }
    }
    return summaries;
}

} // namespace mattock
