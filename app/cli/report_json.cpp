#include "app/cli/report_output.h"
#include "model/files/json/json_writer.h"

#include <QString>

#include <fmt/core.h>

namespace mattock {

namespace {

JsonText jsonCount(std::uint64_t count)
{
    return JsonText::raw(std::to_string(count));
}

JsonText jsonTextOrNull(const std::string& text)
{
    return text.empty() ? JsonText::null() : JsonText{text};
}

JsonObject jsonOfPlace(Place place)
{
    return JsonObject{}.add("place", placeKindNames[place.kind]).add("number", place.number);
}

JsonObject withTally(JsonObject object, const VisitTally& tally)
{
    JsonObject killers;
    for (const auto& [name, count] : ranked(tally.killers)) {
        killers.add(name, jsonCount(count));
    }
    object.add("tries", jsonCount(tally.tries))
        .add("exits", jsonCount(tally.exits))
        .add("deaths", jsonCount(tally.deaths))
        .add("killers", killers.line())
        .add("gave_up", jsonCount(tally.givenUp))
        .add("turns", jsonCount(tally.turns))
        .add("seconds", tally.timedTries > 0 ? jsonCount(tally.seconds) : JsonText::null())
        .add("timed_tries", jsonCount(tally.timedTries))
        .add("damage", jsonCount(tally.damage))
        .add("mean_hero_level", tally.perTry(tally.heroLevel));
    return object;
}

JsonText jsonOfTester(const TesterSummary& tester)
{
    return withTally(JsonObject{}
                         .add("name", jsonTextOrNull(tester.name))
                         .add("files", JsonList::of(tester.files).line())
                         .add("finished", tester.finished)
                         .add("stopped_at",
                              tester.finished ? JsonText::null() : jsonOfPlace(tester.lastPlace).line())
                         .add("deepest", tester.deepest),
                     tester.tally)
        .line();
}

JsonText jsonOfNote(const TesterNote& pinned)
{
    return JsonObject{}
        .add("tester", pinned.tester)
        .add("x", pinned.note.cell.x)
        .add("y", pinned.note.cell.y)
        .add("turn", pinned.note.turn)
        .add("text", pinned.note.text)
        .line();
}

JsonText jsonOfPlayedLevel(const PlaceSummary& place)
{
    return withTally(jsonOfPlace(place.place)
                         .add("title", place.title)
                         .add("testers", place.testers)
                         .add("stopped", place.stopped),
                     place.tally)
        .add("notes", JsonList::of(place.notes, jsonOfNote).line())
        .line();
}

JsonText jsonOfBots(const BotsBeside& bots)
{
    JsonList depths;
    for (const auto& [depth, tally] : bots.summary.depths()) {
        const BotTally& bot = tally.bot;
        depths.add(JsonObject{}
                       .add("depth", depth)
                       .add("tries", jsonCount(bot.runs))
                       .add("exits", jsonCount(bot.wins))
                       .add("deaths", jsonCount(bot.deaths))
                       .add("turns", jsonCount(bot.turns))
                       .add("damage", jsonCount(bot.damage))
                       .add("mean_hero_level", bot.perRun(bot.heroLevel))
                       .line());
    }
    return JsonObject{}
        .add("bot", bots.order.bot.value_or(BotOrder{}).name)
        .add("seeds", fmt::format("{}..{}", bots.order.seeds.first, bots.order.seeds.last))
        .add("starter", bots.ofStarter)
        .add("heroes", jsonCount(bots.summary.careers().heroes))
        .add("unbeaten", jsonCount(bots.summary.careers().finished))
        .add("depths", depths.block())
        .block();
}

JsonText jsonOfFindings(const ReportFindings& findings)
{
    const ReportSummary& people = findings.people;
    const auto& bots = findings.bots;
    return JsonObject{}
        .add("campaign", people.pack.campaign)
        .add("pack", jsonTextOrNull(people.pack.name))
        .add("pack_id", jsonTextOrNull(people.pack.id))
        .add("difficulty", difficultyNames[people.difficulty])
        .add("sized_for", difficultyNames[people.pack.size])
        .add("testers", JsonList::of(people.testers, jsonOfTester).block())
        .add("levels", JsonList::of(people.places, jsonOfPlayedLevel).block())
        .add(
            "total",
            withTally(JsonObject{}.add("testers", countOf(people.testers)).add("finished", people.finished()),
                      people.total)
                .line())
        .add("bots", bots ? jsonOfBots(*bots) : JsonText::null())
        .block();
}

JsonText jsonOfReportFile(const ReportFile& file)
{
    return JsonObject{}
        .add("file", file.path)
        .add("campaign", file.report->campaign)
        .add("pack", jsonTextOrNull(file.report->pack))
        .add("tester", jsonTextOrNull(file.report->tester))
        .line();
}

/// JSON lets the controls above ASCII's letters stand as they are, and a terminal may obey those too.
std::string withHighControlsEscaped(const std::string& json)
{
    QString escaped;
    const QString letters = QString::fromStdString(json);
    for (const QChar letter : letters) {
        if (letter > u'~' && letter.category() == QChar::Other_Control) {
            escaped += QString::asprintf("\\u%04x", static_cast<unsigned>(letter.unicode()));
        } else {
            escaped += letter;
        }
    }
    return escaped.toStdString();
}

} // namespace

std::string reportJsonOf(const std::vector<ReportFile>& files, const std::vector<ReportFindings>& findings)
{
    return withHighControlsEscaped(JsonObject{}
                                       .add("reports", JsonList::of(files, jsonOfReportFile).block())
                                       .add("summaries", JsonList::of(findings, jsonOfFindings).block())
                                       .file());
}

} // namespace mattock
