#include "generators/campaign/campaign_levels.h"
#include "model/disk/project_loading.h"
#include "model/exchange/import/map_files.h"
#include "model/game/files/journey_files.h"
#include "model/game/files/run_files.h"
#include "model/packs/pack.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"
#include "widgets/render/export/map_writers.h"

#include <QXmlStreamReader>

using namespace mattock;
using namespace mattock::test;

namespace {

WrittenMap writtenAs(std::string_view format, const Level& level)
{
    return exportMap(*findNamed(mapWriters(), format),
                     {.level = level, .themes = starter().themeSet({}), .name = "map", .cellSize = 1});
}

Replay waitingFor(int steps)
{
    return {{std::make_shared<const Level>(levelOf({"<.>"})), starter().content},
            std::vector<ReplayStep>(steps, {action::Wait{}, "0123456789abcdef"})};
}

} // namespace

/// Whatever Mattock writes, it can read.
class WrittenFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReplayOfOverAMillionStepsIsReadBack()
    {
        const ScratchFolder folder;
        writeReadableFile(folder.path("run.json"), writeReplay(waitingFor(1'100'000)).file());
        QCOMPARE(countOf(readReplay(JsonNode::parse(folder.read("run.json"), "run.json")).steps), 1'100'000);
    }

    void aReportTooLargeForOneFileComesInParts()
    {
        const ReportedVisit wordy{.visit = {{}, waitingFor(0)},
                                  .title = std::string(limits::fileBytes / 2, 'a')};
        const std::vector<std::string> parts = writeReportInParts({.visits = {wordy, wordy}});
        QCOMPARE(countOf(parts), 2);
        QCOMPARE(countOf(readReport(JsonNode::parse(parts.back(), "report.json")).visits), 1);
    }

    void aUniversalVttWithAWallOfOverAMillionCornersIsReadBack()
    {
        // A comb whose teeth have teeth, so that one wall runs round it all.
        Level level{.tileSet = starter().content->tiles, .map = {{1300, 1300}, TileId::Wall}};
        for (const Point cell : level.map.bounds()) {
            if (cell.x == 0 || cell.y % 3 == 0 || (cell.y % 3 == 1 && cell.x % 2 == 0)) {
                level.map.tiles[cell] = TileId::Floor;
            }
        }
        const std::string bytes = writtenAs("uvtt", level).bytes;
        QVERIFY(std::ranges::count(bytes, '{') > limits::entities);
        QVERIFY(readMaps(sourceOf("map.uvtt", bytes, starter(), {})).at(0).level.map.tiles
                == level.map.tiles);
    }

    void aLevelPastTheReadersLimitsIsNotWritten()
    {
        Level level = levelOf({"<.>"});
        level.map.entities.resize(limits::entities + 3, {.kind = kinds::chest});
        VERIFY_CONTAINS(sentenceOf([&] { writtenAs("json", level); }), "map.json: it was not written");
    }

    void aPackWhoseContentCouldNotBeOpenedIsNotWritten()
    {
        StoredProject stored = loadStarterProject();
        stored.files["content/tiles.json"].append(limits::packFolderBytes, ' ');
        const Itinerary itinerary =
            itineraryOf({{stored.project.preset("bsp")}}, stored.project, Difficulty::Easy);
        const ScratchFolder folder;
        VERIFY_CONTAINS(sentenceOf([&] { writePack(folder.path("a.levelpack"), itinerary, stored); }),
                        "content/ is larger than a pack's limit");
    }

    void aTmxIsWellFormedWhateverItsTextsHold()
    {
        Level level = levelOf({"<.>"});
        level.map.regions.push_back({.name = "a\uFFFE\uFFFF\1b", .bounds = {0, 0, 1, 1}});
        const WrittenMap written = writtenAs("tmx", level);
        QXmlStreamReader reader{QByteArray::fromStdString(written.bytes)};
        while (!reader.atEnd()) {
            reader.readNext();
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QCOMPARE(
            readMaps(sourceOf("map.tmx", written.bytes, starter(), {})).at(0).level.map.regions.at(0).name,
            "a   b");
        QCOMPARE(countOf(written.warnings), 1);
    }
};

QTEST_GUILESS_MAIN(WrittenFilesTest)
#include "written_files_test.moc"
