#include "model/disk/text_decoding.h"
#include "model/game/bots/bot.h"
#include "model/game/files/journey_files.h"
#include "model/game/files/run_files.h"
#include "model/game/journey/heat.h"
#include "model/game/wording/narration.h"
#include "model/packs/pack.h"
#include "model/packs/pack_archive.h"
#include "tests/fuzz/parsers/parsers.h"
#include "tests/fuzz/parsers/samples.h"

#include <QTemporaryDir>

namespace mattock::fuzz {

namespace {

const Itinerary& sampleItinerary()
{
    static const Itinerary itinerary{.name = "Sample",
                                     .dungeons = {{1, Seed{}, "snap"}, {2, Seed{}, "snap"}},
                                     .content = sampleContent(),
                                     .load = [](Place place, const std::function<bool()>& /*cancelled*/) {
                                         return sampleLevel(place.number);
                                     }};
    return itinerary;
}

void playOn(Timeline& timeline, int actions)
{
    Bot bot{BotKind::Explorer};
    for (; actions > 0; --actions) {
        if (const auto action = bot.choose(timeline.run())) {
            timeline.play(*action);
        }
    }
}

Journey sampleJourney()
{
    Journey journey = setOut(sampleItinerary());
    Timeline timeline{journey.visit.replay};
    playOn(timeline, 3);
    timeline.play(Amendment{.tiles = {{{7, 1}, "wall"}},
                            .removed = {{.kind = kinds::trap, .at = {2, 3}}},
                            .added = {{.kind = kinds::key, .at = {6, 1}, .values = {fields::key, 2}}}});
    playOn(timeline, 3);
    journey.visit.replay = timeline.replay();
    return journey;
}

/// Past the first step that comes out otherwise than it was recorded, and some way beyond the last.
void playRegardless(const Replay& replay)
{
    allowingFailure([&] {
        Timeline timeline{Replay{replay.setup}};
        for (const ReplayStep& step : replay.steps) {
            std::visit([&](const auto& move) { timeline.play(move); }, step.move);
        }
        playOn(timeline, 12);
    });
}

std::vector<std::string> reportSamples()
{
    const Visit visit = sampleJourney().visit;
    return {writeReport({"Sample",
                         Difficulty::Hard,
                         {{visit, "Level 1", {.turns = 6, .killer = "rat"}, {{"Too dark", {2, 2}, 1, 1}}}}})};
}

void tryReport(const std::string& bytes, const std::string& file)
{
    for (const ReportedVisit& reported : readReport(JsonNode::parse(bytes, file)).visits) {
        traceOf(reported.visit.replay);
    }
}

void trySave(const std::string& bytes, const std::string& file)
{
    const Journey journey = readJourney(JsonNode::parse(bytes, file), sampleItinerary());
    allowingFailure([&] {
        const Timeline timeline{journey.visit.replay};
        travel(sampleItinerary(), journey, timeline.run());
    });
    playRegardless(journey.visit.replay);
}

std::vector<std::string> actionSamples()
{
    const std::string item = typedName(sampleContent()->items.front().name);
    return {"# A comment\ne\ntake\nSouth-East\nattack 4 4\nwait\nsearch\nopen\nclean\nmap\nuse " + item
            + " at 3 2\nequip " + item
            + " to hand\ndrop 1 @1\narrange @1 @2 1\ncraft torch\nidentify @1\nwrite scroll with ink\nunplan "
              "1\ngo once\ngo\ndescend\n"};
}

void tryActions(const std::string& bytes, const std::string& file)
{
    static const RunSetup setup = sampleJourney().visit.replay.setup;
    Timeline timeline{Replay{setup}};
    for (const Action& action : readActions(decodeText(bytes), file)) {
        const ActionResult result = timeline.play(action);
        if (const auto* events = std::get_if<Events>(&result)) {
            for (const Event& event : *events) {
                narrate(event, timeline.run());
            }
        }
    }
    withoutFailure([&] {
        for (Timeline again{readReplay(JsonNode::parse(writeReplay(timeline.replay()).file(), "recorded"))};
             !again.atEnd();) {
            again.forward();
        }
    });
}

std::vector<std::string> packSamples()
{
    const QTemporaryDir folder;
    writePack(folder.filePath("pack"), sampleItinerary(), sampleProject());
    return {readFile(folder.filePath("pack"))};
}

void tryPack(const std::string& bytes, const std::string& file)
{
    const QString path = QString::fromStdString(file);
    writeFile(path, bytes);
    if (const Problems problems = verifyPack(path).problems; !problems.empty()) {
        throw Failure{problems.front()};
    }
    withoutFailure([&] { setOut(openPack(path).itinerary); });
}

std::vector<std::string> manifestSamples()
{
    Manifest manifest{sampleItinerary(), {}, {{"levels/0001.json", checksumOf("")}}};
    manifest.itinerary.lands = {{"Fenmark", 1, {{1, 2}, {3, 1}}}};
    manifest.itinerary.village = Services{{"torch"}, {"dog"}};
    for (const Place place : manifest.itinerary.places()) {
        manifest.maps[place] = {"levels/0001.json", "art/0001.json"};
    }
    return {writeManifest(manifest)};
}

void tryManifest(const std::string& bytes, const std::string& file)
{
    Itinerary itinerary = readManifest(JsonNode::parse(bytes, file)).itinerary;
    itinerary.content = sampleItinerary().content;
    itinerary.load = sampleItinerary().load;
    allowingFailure([&] {
        const Journey journey = setOut(itinerary);
        travel(itinerary, journey, Timeline{journey.visit.replay}.run());
    });
}

} // namespace

std::vector<Parser> playParsers()
{
    return {
        {"replay", Syntax::OwnJson,
         [] { return std::vector{writeReplay(sampleJourney().visit.replay).file()}; },
         [](const std::string& bytes, const std::string& file) {
             playRegardless(readReplay(JsonNode::parse(bytes, file)));
         }},
        {"save", Syntax::OwnJson,
         [] { return std::vector{writeJourney(sampleJourney(), sampleItinerary())}; }, trySave},
        {"report", Syntax::OwnJson, reportSamples, tryReport},
        {"actions", Syntax::Text, actionSamples, tryActions, "txt"},
        {"pack", Syntax::Binary, packSamples, tryPack, "levelpack"},
        {"manifest", Syntax::OwnJson, manifestSamples, tryManifest},
    };
}

} // namespace mattock::fuzz
