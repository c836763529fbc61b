#include "model/game/files/journey_files.h"

#include "model/collections.h"
#include "model/files/json/limit_checks.h"
#include "model/files/maps/entity_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/game/files/run_files.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace mattock {

namespace {

constexpr std::string_view saveFormat = "mattock-save";
constexpr int anyNumber = std::numeric_limits<int>::max();

JsonObject writePlace(Place place)
{
    return JsonObject{}.add("place", placeKindNames[place.kind]).add("number", place.number);
}

JsonText writeVisit(const Visit& visit)
{
    return writePlace(visit.place).add("replay", writeReplay(visit.replay).block()).block();
}

Visit readVisit(const JsonNode& node)
{
    return {{node["place"].choice(placeKindNames), node["number"].number(1, limits::packLevels)},
            readReplay(node["replay"])};
}

Visit readVisitIn(const JsonNode& node, const Itinerary& itinerary)
{
    Visit visit = readVisit(node);
    if (!itinerary.has(visit.place)) {
        node.fail(fmt::format("is in a place that '{}' does not have", itinerary.name));
    }
    return visit;
}

JsonText writeTotals(const RunTotals& totals)
{
    return JsonObject{}
        .add("deepest", totals.deepest)
        .add("turns", totals.turns)
        .add("kills", totals.kills)
        .add("damage_taken", totals.damageTaken)
        .add("seconds", totals.seconds)
        .line();
}

RunTotals readTotals(const JsonNode& node)
{
    RunTotals totals;
    node.read("deepest", totals.deepest, 0, limits::packLevels);
    node.read("turns", totals.turns, 0, anyNumber);
    node.read("kills", totals.kills, 0, anyNumber);
    node.read("damage_taken", totals.damageTaken, 0, anyNumber);
    node.read("seconds", totals.seconds, 0, anyNumber);
    return totals;
}

JsonText writeNote(const Note& note)
{
    return JsonObject{}
        .add("x", note.cell.x)
        .add("y", note.cell.y)
        .add("turn", note.turn)
        .add("step", note.step)
        .add("text", note.text)
        .line();
}

JsonText writeReportedVisit(const ReportedVisit& reported)
{
    const VisitFigures& figures = reported.figures;
    return writePlace(reported.visit.place)
        .add("title", reported.title)
        .addIf(reported.difficulty.has_value(), "difficulty",
               difficultyNames[reported.difficulty.value_or(Difficulty{})])
        .addIf(reported.seconds > 0, "seconds", reported.seconds)
        .add("figures", JsonObject{}
                            .add("outcome", endingNames[figures.ending])
                            .add("turns", figures.turns)
                            .add("damage_taken", figures.damageTaken)
                            .add("kills", figures.kills)
                            .add("hero_level", figures.heroLevel)
                            .add("x", figures.lastCell.x)
                            .add("y", figures.lastCell.y)
                            .addIf(!figures.killer.empty(), "killer", figures.killer)
                            .line())
        .add("notes", JsonList::of(reported.notes, writeNote).block())
        .add("replay", writeReplay(reported.visit.replay).block())
        .block();
}

ReportedVisit readReportedVisit(const JsonNode& node)
{
    ReportedVisit reported{readVisit(node), node["title"].text()};
    const Replay& replay = reported.visit.replay;
    const Size map = replay.setup.level->map.size();
    const JsonNode figures = node["figures"];
    reported.figures = {.ending = figures["outcome"].choice(endingNames),
                        .turns = figures["turns"].number(0, anyNumber),
                        .damageTaken = figures["damage_taken"].number(0, anyNumber),
                        .kills = figures["kills"].number(0, anyNumber),
                        .heroLevel = figures["hero_level"].number(1, anyNumber),
                        .lastCell = readPosition(figures, map)};
    figures.read("killer", reported.figures.killer);
    node.read("seconds", reported.seconds, 0, anyNumber);
    if (const auto difficulty = node.find("difficulty")) {
        reported.difficulty = difficulty->choice(difficultyNames);
    }
    for (const JsonNode& note : node.itemsOf("notes")) {
        reported.notes.push_back({note["text"].text(), readPosition(note, map),
                                  note["turn"].number(0, anyNumber),
                                  note["step"].number(0, countOf(replay.steps))});
    }
    return reported;
}

} // namespace

std::string writeJourney(const Journey& journey, const Itinerary& itinerary)
{
    JsonObject file = JsonObject::document(saveFormat);
    file.add("rules_version", newestRules)
        .add("campaign", itinerary.name)
        .add("difficulty", difficultyNames[journey.difficulty])
        .add("next_dungeon", journey.nextDungeon)
        .addIf(!journey.skipped.empty(), "skipped", JsonList::of(journey.skipped).line())
        .add("deaths", journey.deaths)
        .addIf(journey.totals != RunTotals{}, "totals", writeTotals(journey.totals))
        .add("visit", writeVisit(journey.visit));
    if (const auto& warp = journey.lastWarp) {
        file.add("last_warp", writeVisit(*warp));
    }
    if (const auto& loot = journey.villageLoot) {
        file.add("village_loot", writeEntities(*loot));
    }
    return file.file();
}

Journey readJourney(const JsonNode& file, const Itinerary& itinerary)
{
    checkRulesVersion(file.expectFormat(saveFormat));
    if (const JsonNode campaign = file["campaign"]; campaign.text() != itinerary.name) {
        campaign.reject(fmt::format("\"{}\", which is being played", itinerary.name));
    }
    Journey journey{readVisitIn(file["visit"], itinerary),
                    file["next_dungeon"].number(1, countOf(itinerary.dungeons)),
                    file["deaths"].number(0, limits::statistic)};
    const auto difficulty = file.find("difficulty");
    journey.difficulty = difficulty ? difficulty->choice(difficultyNames) : itinerary.difficulty;
    for (const JsonNode& dungeon : file.itemsOf("skipped")) {
        journey.skipped.insert(dungeon.number(1, journey.nextDungeon));
    }
    file.read("totals", journey.totals, readTotals);
    file.read("last_warp", journey.lastWarp,
              [&](const JsonNode& warp) { return readVisitIn(warp, itinerary); });
    if (const auto loot = file.find("village_loot")) {
        journey.villageLoot =
            readEntities(loot->items(), {0, 0, limits::mapSide, limits::mapSide}, *itinerary.content);
    }
    return journey;
}

std::string writeReport(const Report& report)
{
    return JsonObject::document(reportFormat)
        .add("rules_version", newestRules)
        .add("campaign", report.campaign)
        .addIf(!report.pack.empty(), "pack", report.pack)
        .addIf(!report.packId.empty(), "pack_id", report.packId)
        .addIf(!report.tester.empty(), "tester", report.tester)
        .addIf(report.length > 0, "length", report.length)
        .add("difficulty", difficultyNames[report.difficulty])
        .add("visits", JsonList::of(report.visits, writeReportedVisit).block())
        .file();
}

std::vector<std::string> writeReportInParts(Report report)
{
    if (std::string whole = writeReport(report);
        whole.size() <= limits::fileBytes || report.visits.size() < 2) {
        requireWithinLimits(whole, "the report");
        return {std::move(whole)};
    }
    std::vector<ReportedVisit> visits = std::exchange(report.visits, {});
    const auto middle = visits.begin() + (std::ssize(visits) / 2);
    Report rest = report;
    report.visits.assign(std::make_move_iterator(visits.begin()), std::make_move_iterator(middle));
    rest.visits.assign(std::make_move_iterator(middle), std::make_move_iterator(visits.end()));
    std::vector<std::string> parts = writeReportInParts(std::move(report));
    std::ranges::move(writeReportInParts(std::move(rest)), std::back_inserter(parts));
    return parts;
}

Report readReport(const JsonNode& file)
{
    checkRulesVersion(file.expectFormat(reportFormat));
    Report report{file["campaign"].text(), file["difficulty"].choice(difficultyNames),
                  transformed(file["visits"].items(), readReportedVisit)};
    file.read("pack", report.pack);
    file.read("pack_id", report.packId);
    file.read("tester", report.tester);
    file.read("length", report.length, 1, limits::packLevels);
    return report;
}

} // namespace mattock
