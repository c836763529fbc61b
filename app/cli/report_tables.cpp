#include "app/cli/report_output.h"
#include "app/cli/text_table.h"

#include <fmt/format.h>

namespace mattock {

namespace {

using Cells = std::vector<std::string>;

std::string clockText(double seconds)
{
    const auto whole = std::llround(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string killerList(const NameCounts& killers)
{
    const auto texts = transformed(ranked(killers), [](const auto& killer) {
        return fmt::format("{} {}", killer.first, killer.second);
    });
    return fmt::format("{}", fmt::join(texts, ", "));
}

std::string headingOfPack(const ReportSummary& people)
{
    const PlayedPack& pack = people.pack;
    constexpr std::size_t idLetters = 8;
    std::string text = fmt::format("{} on {}, from {}", pack.campaign, difficultyNames[people.difficulty],
                                   pack.name.empty() ? "a pack that is not named" : pack.name);
    text += pack.id.empty() ? "" : fmt::format(" ({})", pack.id.substr(0, idLetters));
    text += pack.size == people.difficulty ? "" : fmt::format(", sized for {}", difficultyNames[pack.size]);
    return inertText(text)
           + fmt::format("\n{}, of whom {} finished\n", counted(countOf(people.testers), "tester"),
                         people.finished());
}

std::string testerTable(const ReportSummary& people)
{
    TextTable table{{"tester", "stopped at", "deepest", "tries", "deaths", "turns", "time", "files"},
                    {0, 1, 7}};
    for (const TesterSummary& tester : people.testers) {
        const VisitTally& tally = tester.tally;
        table.add({tester.name.empty() ? "(no name)" : tester.name,
                   tester.finished ? "(finished)" : people.find(tester.lastPlace)->title,
                   std::to_string(tester.deepest), std::to_string(tally.tries), std::to_string(tally.deaths),
                   std::to_string(tally.turns),
                   tally.timedTries > 0 ? clockText(static_cast<double>(tally.seconds)) : "-",
                   fmt::format("{}", fmt::join(tester.files, ", "))});
    }
    return table.text();
}

Cells cellsOfPeople(const PlaceSummary& place)
{
    const VisitTally& tally = place.tally;
    const std::optional<double> seconds = tally.secondsPerTry();
    return {place.title,
            std::to_string(place.testers),
            std::to_string(tally.tries),
            std::to_string(tally.exits),
            std::to_string(tally.deaths),
            std::to_string(tally.givenUp),
            std::to_string(place.stopped),
            fmt::format("{:.0f}", tally.perTry(tally.turns)),
            seconds ? clockText(*seconds) : "-",
            fmt::format("{:.0f}", tally.perTry(tally.damage)),
            fmt::format("{:.1f}", tally.perTry(tally.heroLevel))};
}

Cells cellsOfBots(const Summary& bots, std::optional<Place> place)
{
    const bool isDungeon = place && place->kind == PlaceKind::Dungeon;
    const auto played = isDungeon ? bots.depths().find(place->number) : bots.depths().end();
    if (played == bots.depths().end()) {
        return {"|", "", "", "", ""};
    }
    const BotTally& bot = played->second.bot;
    return {"|", fmt::format("{:.0f}%", 100 * bot.perRun(bot.deaths)),
            fmt::format("{:.0f}", bot.perRun(bot.turns)), fmt::format("{:.0f}", bot.perRun(bot.damage)),
            fmt::format("{:.1f}", bot.perRun(bot.heroLevel))};
}

std::string placeTable(const ReportFindings& findings)
{
    const ReportSummary& people = findings.people;
    const auto& bots = findings.bots;
    Cells headings{"map",     "testers", "tries", "exits",  "deaths", "gave up",
                   "stopped", "turns",   "time",  "damage", "level"};
    if (bots) {
        headings.insert(headings.end(), {"|", "bots die", "turns", "damage", "level"});
    }
    TextTable table{headings, {0}};
    const auto addRow = [&](const PlaceSummary& row, std::optional<Place> place) {
        Cells cells = cellsOfPeople(row);
        if (bots) {
            std::ranges::move(cellsOfBots(bots->summary, place), std::back_inserter(cells));
        }
        table.add(cells);
    };
    for (const PlaceSummary& place : people.places) {
        addRow(place, place.place);
    }
    addRow({.title = "All",
            .testers = countOf(people.testers),
            .stopped = countOf(people.testers) - people.finished(),
            .tally = people.total},
           std::nullopt);
    return table.text() + "Turns, time, damage and level are means of a try.\n";
}

std::string sentenceOnBots(const BotsBeside& bots)
{
    const CareerTally& careers = bots.summary.careers();
    return fmt::format(
        "The bot {} played {} campaign with seeds {}..{}; {} of {} heroes came through unbeaten.\n",
        bots.order.bot.value_or(BotOrder{}).name, bots.ofStarter ? "the built-in starter's" : "the project's",
        bots.order.seeds.first, bots.order.seeds.last, careers.finished, careers.heroes);
}

std::string deathsAndNotes(const ReportSummary& people)
{
    std::string deaths;
    std::string notes;
    for (const PlaceSummary& place : people.places) {
        if (place.tally.deaths > 0) {
            deaths += inertText(fmt::format("  {}: {}", place.title, killerList(place.tally.killers))) + '\n';
        }
        for (const auto& [tester, note] : place.notes) {
            notes += inertText(fmt::format("  {} at {},{}, from {}: {}", place.title, note.cell.x,
                                           note.cell.y, tester, note.text))
                     + '\n';
        }
    }
    return (deaths.empty() ? "" : "\nDeaths\n" + deaths) + (notes.empty() ? "" : "\nNotes\n" + notes);
}

} // namespace

std::string reportTablesOf(const std::vector<ReportFindings>& findings)
{
    std::string text;
    if (findings.size() > 1) {
        text = fmt::format(
            "These reports fall into {} groups by pack and difficulty, which are summed up apart.\n",
            findings.size());
    }
    for (const ReportFindings& each : findings) {
        const auto& bots = each.bots;
        text += fmt::format("{}{}\n{}\n{}{}{}", text.empty() ? "" : "\n", headingOfPack(each.people),
                            testerTable(each.people), placeTable(each), bots ? sentenceOnBots(*bots) : "",
                            deathsAndNotes(each.people));
    }
    return findings.empty() ? "Nothing was played in these reports.\n" : text;
}

} // namespace mattock
