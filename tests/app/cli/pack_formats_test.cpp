#include "generators/campaign/campaign_levels.h"
#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/files/kit/kit_archive.h"
#include "model/files/project/campaign_file.h"
#include "model/game/files/journey_files.h"
#include "model/game/records/records.h"
#include "tests/support/ascii.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>

using namespace mattock;
using namespace mattock::test;

namespace {

Reply run(const QString& program, const QStringList& arguments, const QString& folder = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool finished = process.waitForFinished(-1);
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// Empty if there is none with that module.
QString pythonWith(const QString& module)
{
    const QStringList pythons{"python3", "/usr/bin/python3"};
    const auto found = std::ranges::find_if(
        pythons, [&](const QString& python) { return run(python, {"-c", "import " + module}).status == 0; });
    return found == pythons.end() ? QString{} : *found;
}

/// A little of everything that a campaign can have.
Campaign smallCampaign()
{
    return {.name = "small",
            .length = 3,
            .stages = {{"corridors", {}, 10, {{"width", 40}, {"height", 30}, {"min_rooms", 4}}}},
            .fixed = {{.depth = 3, .preset = "snap", .seed = Seed{"chosen"}}},
            .lands = {{"Isle", "world", 2, {{"width", 20}, {"height", 16}}}},
            .village = Village{.piece = "village", .services = {.wares = {"sword"}}},
            .warpEvery = 2,
            .title = "Small"};
}

/// An art file without the lines that name its pictures.
QString withoutPictures(const std::string& art)
{
    return QString::fromStdString(art).remove(QRegularExpression{"\n  .(sheet|light).: [^\n]*"});
}

constexpr const char* privateFields = R"("expectations": ["path_length >= 31337"], "theme")";
constexpr const char* importRules = R"("import_rules": {"tiled": ["secret plans=floor"]}, "theme")";

void expectDescribed(const Record& record, const JsonNode& schema, QStringList& missing)
{
    for (const Property& property : record.properties) {
        const auto described = schema["properties"].find(property.name);
        if (!described) {
            missing += QString::fromUtf8(QByteArrayView{property.name});
        } else if (property.rows) {
            expectDescribed(property.rows->blank(), (*described)["items"], missing);
        }
    }
}

} // namespace

class PackFormatsTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(m_shell.mattock("new project").status, 0);
        m_shell.write("project/campaigns/small.json", writeCampaign(smallCampaign()));
        QCOMPARE(m_shell.mattock("export project --campaign small --lit -o tour.levelpack").err,
                 "wrote 3 levels to tour.levelpack\n");
        VERIFY_CONTAINS(
            m_shell.mattock("export project --kit -o game.kit").err,
            QRegularExpression{"^wrote a kit of .. presets, 4 campaigns and . themes to game.kit\n$"});
    }

    void theDifficultyAndExtraFormatsReachThePack()
    {
        QCOMPARE(
            m_shell
                .mattock("export project --campaign small --difficulty easy --format ascii -o easy.levelpack")
                .status,
            0);
        QCOMPARE(m_shell.mattock("verify easy.levelpack").status, 0);
        const ZipReader pack{m_shell.path("easy.levelpack")};
        QCOMPARE(JsonNode::parse(pack.read("levels/0001.json"), "level")["width"].number(1, 99), 31);
        QVERIFY(pack.read("formats/ascii/village.txt").starts_with("TTTT"));
        const Reply wrong = m_shell.mattock("export --difficulty brutal -o no.levelpack");
        QCOMPARE(wrong.status, 2);
        VERIFY_CONTAINS(wrong.err, "give easy, normal or hard");
    }

    void aPresetsPackHoldsTheLevelsArtAndLightThatGenerateMakes()
    {
        // The station's levels have sheets of their own.
        QCOMPARE(m_shell.mattock("new station --example station").status, 0);
        for (const QString choice :
             {"--preset snap --depth 4 --set locks=2", "--project station --preset decks --depth 4"}) {
            VERIFY_CONTAINS(
                m_shell.mattock("export --seeds 6..7 --lit --format art -o deep.levelpack " + choice).err,
                "--format art adds nothing");
            QCOMPARE(m_shell.mattock("verify deep.levelpack").err, "");
            const ZipReader pack{m_shell.path("deep.levelpack")};
            QCOMPARE(
                JsonNode::parse(pack.read("manifest.json"), "pack")["levels"].items().at(1)["depth"].dump(),
                "4");

            const QString generate = "generate --seed 7 " + choice;
            QVERIFY(m_shell.mattock(generate + " --format json").out.toStdString()
                    == pack.read("levels/0002.json"));
            const std::string packed = pack.read("art/0002.json");
            QVERIFY(withoutPictures(m_shell.mattock(generate + " --format art").out.toStdString())
                    == withoutPictures(packed));
            QCOMPARE(m_shell.mattock(generate + " --format art --lit -o art.json").err, "");
            for (const char* picture : {"sheet", "light"}) {
                const std::string beside = JsonNode::parse(m_shell.read("art.json"), "art")[picture].text();
                QVERIFY(m_shell.read(QString::fromStdString(beside))
                        == pack.read(JsonNode::parse(packed, "art")[picture].text()));
            }
        }
    }

    void aKitDependsOnNeitherFolderNorLineEndsNorWhatOnlyTheEditorUses()
    {
        FileSet files = loadProject(m_shell.path("project")).files;
        files["themes/stone/draft.png"] = files.at("themes/cave/sheet.png");
        files["pieces/notes.txt"] = "secret plans";
        for (const auto& [path, bytes] : files) {
            m_shell.write("else where/" + QString::fromStdString(path),
                          path.ends_with(".json")
                              ? QByteArray::fromStdString(bytes).replace("\n", "\r\n").toStdString()
                              : bytes);
        }
        QCOMPARE(m_shell.mattock("export \"else where\" --kit -o again.kit").status, 0);
        QVERIFY(m_shell.read("again.kit") == m_shell.read("game.kit"));

        m_shell.write("else where/presets/snap.json",
                      replaced(files.at("presets/snap.json"), "\"theme\"", privateFields));
        m_shell.write("else where/mattock.json",
                      replaced(files.at("mattock.json"), "\"theme\"", importRules));
        QCOMPARE(m_shell.mattock("export \"else where\" --kit -o again.kit").status, 0);
        for (const char* unwanted : {"31337", "secret plans", "else where"}) {
            QVERIFY2(m_shell.read("again.kit").find(unwanted) == std::string::npos, unwanted);
        }
    }

    void aKitIsWrittenWithAWarningForWhatMakesNoLevel()
    {
        QCOMPARE(m_shell.mattock("new flawed").status, 0);
        m_shell.write("flawed/presets/snap.json",
                      replaced(m_shell.read("flawed/presets/snap.json"), "boss last", "dragon last"));
        for (const char* command : {"export flawed --kit -o flawed.kit", "verify flawed.kit"}) {
            const Reply reply = m_shell.mattock(command);
            QCOMPARE(reply.status, 0);
            VERIFY_CONTAINS(reply.err, "warning: the preset 'snap' cannot make seed 1 at depth 1: ");
            VERIFY_CONTAINS(reply.err, "warning: the campaign 'tour' cannot make level 1: ");
            VERIFY_CONTAINS(reply.err, "dragon");
            QVERIFY(!reply.err.contains("'caves'"));
        }
    }

    void aKitCanBeVerifiedAndIsNoPackProjectOrMap()
    {
        VERIFY_CONTAINS(m_shell.mattock("verify game.kit").out, "game.kit is sound: a kit of ");
        m_shell.write("torn.kit", m_shell.read("game.kit").replace(5000, 4, "junk"));
        const Reply torn = m_shell.mattock("verify torn.kit");
        QCOMPARE(torn.status, 1);
        VERIFY_CONTAINS(torn.err, "torn.kit: the kit is damaged");
        for (const char* command : {"generate --preset snap --project game.kit", "convert game.kit",
                                    "check game.kit", "play game.kit"}) {
            VERIFY_CONTAINS(m_shell.mattock(command).err, "game.kit: this is a kit");
        }
        VERIFY_CONTAINS(sentenceOf([this] { ZipReader{m_shell.path("game.kit")}.paths(); }), "this is a kit");
    }

    void realOutputOfEveryFormatFitsThePacksOwnSchemas()
    {
        const QString python = pythonWith("jsonschema");
        if (python.isEmpty()) {
            QSKIP("no Python with jsonschema");
        }
        QCOMPARE(run(python, {"-m", "zipfile", "-e", "tour.levelpack", "pack"}, m_shell.path()).err, "");
        const Itinerary itinerary = itineraryOf(smallCampaign(), starter(), Difficulty::Easy);
        Journey journey = setOut(itinerary, 1);
        Timeline timeline{journey.visit.replay};
        timeline.play(Action{action::Wait{}});
        timeline.play(Amendment{.hero = heroOf(timeline.run())});
        journey.visit.replay = timeline.past();
        m_shell.write("runs/save.json", writeJourney(journey, itinerary));
        m_shell.write(
            "runs/report.json",
            writeReport({.campaign = "small",
                         .visits = {{journey.visit, "Level 1", figuresOf(timeline.run()), {{"Hm."}}}}}));
        m_shell.mattock("play pack/levels/0001.json --record runs/replay.json", "wait\n");
        m_shell.write("runs/kit.json", readKitArchive(m_shell.read("game.kit")).at("kit.json"));

        const QString validator = MATTOCK_SOURCE_DIR "/tests/app/cli/validate_schemas.py";
        const Reply reply =
            run(python, {validator, "pack/schemas", "pack", "project", "runs"}, m_shell.path());
        QVERIFY2(reply.status == 0, qPrintable(reply.err));
        QStringList schemas = QDir{":/schemas"}.entryList(QDir::Files, QDir::Name);
        QCOMPARE(reply.out.trimmed(), schemas.replaceInStrings(".schema.json", "").join(' '));
    }

    void theContentSchemaDescribesEveryProperty()
    {
        const JsonNode schema =
            JsonNode::parse(readFile(":/schemas/content.schema.json"), "schema")["properties"];
        Content content = *starter().content;
        QStringList missing;
        for (const ContentList list : allContentLists) {
            const JsonNode described = schema[contentListNames[list]];
            const Records records = recordsOf(content, list);
            expectDescribed(records.count() > 0 ? records.at(0) : records.blank(),
                            list == ContentList::Rules ? described : described["items"], missing);
        }
        QCOMPARE(missing, QStringList{});
    }

    void theManualsLoaderDrawsWhatMattockDraws()
    {
        const QString python = pythonWith("PIL");
        if (python.isEmpty()) {
            QSKIP("no Python with Pillow");
        }
        const QString manual = QString::fromStdString(readFile(MATTOCK_SOURCE_DIR "/docs/packs.md"));
        QCOMPARE(
            run(python, {"-c", manual.section("```python\n", 1).section("```", 0, 0)}, m_shell.path()).err,
            "");
        m_shell.write("first.json", ZipReader{m_shell.path("tour.levelpack")}.read("levels/0001.json"));
        QCOMPARE(m_shell.mattock("convert first.json -o ours.png").status, 0);
        const QImage theirs{m_shell.path("first.png")};
        const QImage ours{m_shell.path("ours.png")};
        QCOMPARE(theirs.size(), QSize(40 * 16, 30 * 16));
        QCOMPARE(theirs.size(), ours.size());
        int furthest = 0;
        for (const Point pixel : Rect{0, 0, ours.width(), ours.height()}) {
            furthest = std::max(furthest, std::abs(qGray(theirs.pixel(pixel.x, pixel.y))
                                                   - qGray(ours.pixel(pixel.x, pixel.y))));
        }
        // The two round their blending differently.
        QVERIFY2(furthest <= 3, qPrintable(QString::number(furthest)));
    }
};

QTEST_GUILESS_MAIN(PackFormatsTest)
#include "pack_formats_test.moc"
