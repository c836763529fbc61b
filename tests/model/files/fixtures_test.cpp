#include "generators/campaign/campaign_levels.h"
#include "generators/checks/project_check.h"
#include "generators/lab/pin_check.h"
#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/files/art/theme_file.h"
#include "model/files/maps/level_file.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/campaign_file.h"
#include "model/files/project/content_files.h"
#include "model/files/project/preset_file.h"
#include "model/game/files/journey_files.h"
#include "model/game/files/pack_manifest.h"
#include "model/game/files/run_files.h"
#include "model/game/records/records.h"
#include "model/map/level_difference.h"
#include "model/packs/pack.h"
#include "model/project/edits/pins.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

QString fixture(const QString& name)
{
    return MATTOCK_SOURCE_DIR "/tests/fixtures/" + name;
}

JsonNode fixtureJson(const QString& name)
{
    return JsonNode::parse(readFile(fixture(name)), name.toStdString());
}

/// Fails at the first value of `stored` that `written` lacks. A later release may write more fields, and
/// higher versions.
void requireKept(const JsonNode& stored, const JsonNode& written)
{
    if (stored.isObject()) {
        const bool isDocument = stored.find("format").has_value();
        for (const auto& [key, value] : stored.members()) {
            if (!isDocument || (key != "version" && key != "rules_version")) {
                requireKept(value, written[key]);
            }
        }
    } else if (stored.isList() && stored.items().size() == written.items().size()) {
        const std::vector<JsonNode> items = written.items();
        for (std::size_t index = 0; const JsonNode& item : stored.items()) {
            requireKept(item, items[index++]);
        }
    } else if (stored.dump() != written.dump()) {
        stored.fail("has become " + written.dump());
    }
}

/// What is lost between a stored file and the same written again; empty if nothing is.
QString lossBetween(const std::string& stored, const std::string& written, const std::string& name)
{
    const QString sentence =
        sentenceOf([&] { requireKept(JsonNode::parse(stored, name), JsonNode::parse(written, name)); });
    return sentence == "no failure" ? QString{} : sentence;
}

/// Version 1.0.0 wrongly dropped what hung on a wall that a turned piece had put at the side or the back.
Level withoutTurnedDecor(Level level)
{
    std::erase_if(level.map.entities, [](const Entity& entity) { return entity.facing.has_value(); });
    return level;
}

/// A field that is no longer understood would survive a save among these.
std::set<UnknownFields> unknownFieldsIn(const Project& project)
{
    std::set<UnknownFields> found;
    const auto collect = [&found](const auto& parts) {
        for (const auto& part : parts) {
            found.insert(part.unknown);
        }
    };
    for (const PiecePtr& piece : project.pieces) {
        found.insert(piece->unknown);
        collect(piece->map.entities);
        collect(piece->map.regions);
    }
    collect(project.presets);
    for (const Preset& preset : project.presets) {
        collect(preset.pins);
    }
    const Campaign& campaign = project.campaigns.front();
    found.insert({campaign.unknown, campaign.sizes.unknown, campaign.village.value_or(Village{}).unknown});
    collect(campaign.stages);
    collect(campaign.fixed);
    collect(campaign.lands);
    const Theme& theme = *project.themes.front();
    found.insert({theme.unknown, theme.sheets.at(1).unknown});
    for (const auto& [tile, layers] : theme.tiles) {
        collect(layers);
    }
    return found;
}

void collectUnknownFields(const Records& records, std::set<UnknownFields>& found)
{
    for (int index = 0; index < records.count(); ++index) {
        const Record record = records.at(index);
        found.insert(*record.unknown);
        for (const Property& property : record.properties) {
            if (property.rows) {
                collectUnknownFields(*property.rows, found);
            }
        }
    }
}

/// Throws at the first step whose hash differs.
Run endOf(const Replay& replay)
{
    Timeline timeline{replay};
    timeline.seek(countOf(replay.steps));
    return timeline.run();
}

} // namespace

/// Files of format version 1, which every later release must open whole. See tests/fixtures/README.md.
class FixturesTest : public QObject {
    Q_OBJECT

    StoredProject m_stored;
    Pack m_pack;

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(sentenceOf([this] {
                     m_stored = loadProject(fixture("project"));
                     m_pack = openPack(fixture("trial.levelpack"));
                 }),
                 "no failure");
    }

    void theProjectHasNoProblemsAndItsPinsHold() const
    {
        QCOMPARE(rulesAndCells(m_stored.problems), "");
        QCOMPARE(rulesAndCells(ProjectChecker{}.check(m_stored.project)), "");
        int pins = 0;
        for (const Preset& preset : m_stored.project.presets) {
            for (const Pin& pin : preset.pins) {
                const Level level = generate(PreparedProject{m_stored.project}, orderOf(preset, pin));
                QVERIFY(changedCells(*pin.accepted, withoutTurnedDecor(level)).empty());
                ++pins;
            }
        }
        QCOMPARE(pins, 2);
    }

    void everyValueOfTheProjectIsWrittenAgain()
    {
        const Project& project = m_stored.project;
        FileSet written{{m_stored.pathOf<Campaign>("trial"), writeCampaign(project.campaign("trial"))},
                        {m_stored.pathOf<Theme>("own"), writeTheme(*project.theme("own")).at("theme.json")}};
        for (const PiecePtr& piece : project.pieces) {
            written[m_stored.pathOf<Piece>(piece->name)] = writePiece(*piece, project.content->tiles);
        }
        for (const Preset& preset : project.presets) {
            written[m_stored.pathOf<Preset>(preset.name)] = writePreset(preset);
        }
        for (const auto& [path, bytes] : m_stored.files) {
            if (path.starts_with("content/")) {
                written[path] = writeContent(*project.content).file();
            }
            if (path.ends_with(".json") && path != "mattock.json") {
                QCOMPARE(lossBetween(bytes, written[path], path), "");
            }
        }
        QCOMPARE(project.name, "Fixture");
        QCOMPARE(listed(project.settings.importRules.at("ascii")), "%=rubble");
    }

    void everyFieldOfTheProjectIsUnderstoodButTheDesignersOwn()
    {
        std::set<UnknownFields> unknown = unknownFieldsIn(m_stored.project);
        Content content = *m_stored.project.content;
        for (const ContentList list : allContentLists) {
            collectUnknownFields(recordsOf(content, list), unknown);
        }
        unknown.erase("");
        QCOMPARE(listed({unknown.begin(), unknown.end()}), R"("studio_rarity": "common")");
    }

    void thePackVerifiesAndOpensWhole()
    {
        const PackVerdict verdict = verifyPack(fixture("trial.levelpack"));
        QCOMPARE(rulesAndCells(verdict.problems), "");
        QCOMPARE(verdict.levels, 10);
        QVERIFY(*m_pack.itinerary.content == *m_stored.project.content);

        const ZipReader zip{fixture("trial.levelpack")};
        const std::string listing = zip.read("manifest.json");
        const Manifest manifest = readManifest(JsonNode::parse(listing, "manifest.json"));
        QCOMPARE(lossBetween(listing, writeManifest(manifest), "manifest.json"), "");
        QCOMPARE(lossBetween(zip.read("themes/own/theme.json"),
                             writeTheme(*m_pack.themes.front()).at("theme.json"), "theme.json"),
                 "");
        for (const auto& [place, entries] : manifest.maps) {
            QCOMPARE(lossBetween(zip.read(entries.file), writeLevel(m_pack.itinerary.load(place, {})).file(),
                                 entries.file),
                     "");
        }
    }

    void theProjectMakesThePacksMapsAgain() const
    {
        const Itinerary made =
            itineraryOf(m_stored.project.campaign("trial"), m_stored.project, Difficulty::Hard);
        QVERIFY(made.dungeons == m_pack.itinerary.dungeons && made.lands == m_pack.itinerary.lands);
        const ZipReader zip{fixture("trial.levelpack")};
        const Manifest manifest = readManifest(JsonNode::parse(zip.read("manifest.json"), "manifest.json"));
        QCOMPARE(countOf(manifest.maps), 12);
        for (const auto& [place, entries] : manifest.maps) {
            QCOMPARE(lossBetween(zip.read(entries.file),
                                 writeLevel(withoutTurnedDecor(made.load(place, {}))).file(), entries.file),
                     "");
        }
    }

    void aReplayOpensWholeAndPlaysToTheSameEnd_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("end");
        QTest::newRow("bot") << "replay-bot.json" << "exit on turn 87 with 30 points";
        QTest::newRow("direct") << "replay-direct.json" << "stopped on turn 119 with 43 points";
        QTest::newRow("edited") << "replay-edited.json" << "stopped on turn 13 with 10 points";
        QTest::newRow("planned") << "replay-planned.json" << "stopped on turn 163 with 43 points";
    }

    void aReplayOpensWholeAndPlaysToTheSameEnd()
    {
        QFETCH(const QString, name);
        const Replay replay = readReplay(fixtureJson(name));
        QCOMPARE(lossBetween(readFile(fixture(name)), writeReplay(replay).file(), name.toStdString()), "");
        QCOMPARE(sentenceOf([&] { endOf(replay); }), "no failure");
        const Run run = endOf(replay);
        QTEST(QString::fromStdString(fmt::format("{} on turn {} with {} points", endingNames[run.ending],
                                                 run.turn, run.hero.points)),
              "end");
    }

    void theSavedRunOpensWholeAndGoesOn() const
    {
        const Itinerary& itinerary = m_pack.itinerary;
        const Journey journey = readJourney(fixtureJson("saved-run.json"), itinerary);
        QCOMPARE(lossBetween(readFile(fixture("saved-run.json")), writeJourney(journey, itinerary),
                             "saved-run.json"),
                 "");
        QCOMPARE(sentenceOf([&] { endOf(journey.visit.replay); }), "no failure");
        const Run village = endOf(journey.visit.replay);
        QCOMPARE(situationOf(itinerary, journey, village), Situation::WarpBack);

        const Journey onward = travel(itinerary, journey, village);
        QCOMPARE(onward.visit.place, (Place{PlaceKind::Dungeon, 1}));
        QVERIFY(endOf(onward.visit.replay).hero == village.hero);
    }

    void theReportOpensWholeAndEachVisitPlaysToItsFigures()
    {
        const Report report = readReport(fixtureJson("report.json"));
        QCOMPARE(lossBetween(readFile(fixture("report.json")), writeReport(report), "report.json"), "");
        QCOMPARE(countOf(report.visits), 4);
        for (const ReportedVisit& reported : report.visits) {
            QCOMPARE(sentenceOf([&] { endOf(reported.visit.replay); }), "no failure");
            QVERIFY(figuresOf(endOf(reported.visit.replay)) == reported.figures);
        }
    }

    void aSavedRunOrReportOfNewerRulesAsksForANewerMattock() const
    {
        const auto newer = [](const QString& name) {
            return JsonNode::parse(
                replaced(readFile(fixture(name)), R"("rules_version": 1)", R"("rules_version": 999)"),
                name.toStdString());
        };
        VERIFY_CONTAINS(sentenceOf([&] { readReport(newer("report.json")); }),
                        "report.json: rules_version is 999, and this Mattock");
        VERIFY_CONTAINS(sentenceOf([&] { readJourney(newer("saved-run.json"), m_pack.itinerary); }),
                        "open it with a newer Mattock");
    }
};

QTEST_GUILESS_MAIN(FixturesTest)
#include "fixtures_test.moc"
