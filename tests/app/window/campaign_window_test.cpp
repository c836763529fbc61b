#include "generators/campaign/campaign_levels.h"
#include "model/disk/files.h"
#include "model/game/files/journey_files.h"
#include "tests/support/ascii.h"
#include "tests/support/window/playtester.h"
#include "tests/support/wording.h"
#include "widgets/campaign/campaign_timeline.h"
#include "widgets/campaign/campaign_workspace.h"
#include "widgets/campaign/summary_table.h"
#include "widgets/campaign/summary_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace mattock;
using namespace mattock::test;

namespace {

CampaignSession& settled(Studio& studio)
{
    CampaignSession& session = studio.find<CampaignWorkspace>("campaign").session();
    if (!QTest::qWaitFor([&] { return !session.busy(); }, patience)) {
        qFatal("the campaign was never worked out");
    }
    return session;
}

} // namespace

class CampaignWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNoteGoesFromThePackBackToItsPieceAndCell()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        const QString pack = studio.path("halls.levelpack");
        studio.onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("export_path")->setText(pack);
            QTest::mouseClick(dialog.findChild<QPushButton*>("export_start"), Qt::LeftButton);
        });
        studio.key(Qt::Key_E, Qt::ControlModifier);

        // The project is gone while the pack is played.
        studio.window().document().history().undo();
        const QString note = "<b>Too long</b> & dull";
        {
            studio.window().projects().acceptDrop({pack});
            Playtester tester{Playtester::openedWindow()};
            QCOMPARE(tester.text("player_title"), "halls");
            tester.press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return});
            QCOMPARE(tester.text("player_place"), "Level 2 of 2");
            QVERIFY(tester.play().run().hero.inventory.gold > newHero(*starter().content).inventory.gold);
            tester.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_N});
            tester.type(note);
            tester.press({Qt::Key_Return, Qt::Key_Space});
            studio.onFileDialog(studio.path("report.json"));
            tester.press({Qt::Key_R}, Qt::ControlModifier);
        }
        studio.window().document().history().redo();

        studio.key(Qt::Key_5, Qt::AltModifier);
        studio.onFileDialog(studio.path("report.json"));
        studio.find<QAction>("reports_open").trigger();
        ReportDesk& desk = studio.find<CampaignWorkspace>("campaign").reports();
        QVERIFY(QTest::qWaitFor([&] { return !desk.busy(); }, patience));
        QCOMPARE(studio.find<QListWidget>("report_list").item(0)->text(), "Level 1: reached the exit");
        QCOMPARE(studio.find<QListWidget>("report_list").currentItem()->text(), note);
        const CampaignSession& shown = studio.find<CampaignWorkspace>("campaign").session();
        QCOMPARE(shown.campaign()->name, "halls");
        QCOMPARE(shown.depth(), 2);
        QCOMPARE(desk.chosen()->trace->route, (std::vector<Point>{{1, 1}, {2, 1}, {3, 1}}));

        studio.clickAction("report_watch");
        QCOMPARE(studio.run().player().at, (Point{3, 1}));
        studio.key(Qt::Key_Escape);
        studio.clickAction("report_piece");
        QCOMPARE(studio.window().workspace().objectName(), "paint");
        QVERIFY(studio.map() == studio.project().findPiece("second hall")->map);
        QCOMPARE(studio.canvas().pointer().value_or(Pointer{}).cell, (Point{3, 1}));
    }

    void reportsAreSummedUpBesideTheBot()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        const Visit visit =
            setOut(itineraryOf(studio.project().campaigns[0], studio.project(), Difficulty::Normal)).visit;
        const auto save = [&](const QString& file, const std::string& tester, Ending ending) {
            const ReportedVisit reported{visit, "Level 1", {.ending = ending, .turns = 7, .killer = "rat"}};
            writeFile(studio.path(file),
                      writeReport({.campaign = "halls", .visits = {reported}, .tester = tester}));
            return studio.path(file);
        };
        writeFile(studio.path("cut.json"), "{");
        studio.key(Qt::Key_5, Qt::AltModifier);
        ReportDesk& desk = studio.find<CampaignWorkspace>("campaign").reports();
        desk.open({save("a.json", "<i>Ann</i>", Ending::Death), save("b.json", "Bo", Ending::GaveUp),
                   save("again.json", "Bo", Ending::GaveUp), studio.path("cut.json")});
        auto& view = studio.find<SummaryView>("report_summary_view");
        QVERIFY(QTest::qWaitFor([&] { return !desk.busy() && !view.busy(); }, patience));
        QVERIFY(view.isVisible());
        VERIFY_CONTAINS(studio.find<QLabel>("report_details").text(), "cut.json");
        VERIFY_CONTAINS(studio.find<QLabel>("summary_testers").text(), "<i>Ann</i> stopped at Level 1");
        QCOMPARE(studio.find<QListWidget>("report_list").count(), 2);
        QCOMPARE(studio.find<QListWidget>("report_list").item(1)->text(), "Bo · Level 1: gave up");
        auto& table = studio.find<SummaryTable>("report_table");
        QStringList row;
        for (int column = 0; column < 9; ++column) {
            row << table.item(0, column)->text();
        }
        VERIFY_CONTAINS(row.join(' '), "Level 1 2 2 – 1 1 2 – 7 (");

        table.setFocus();
        table.selectRow(0);
        studio.key(Qt::Key_Return);
        QVERIFY(!view.isVisible());
        studio.clickAction("reports_summary");
        QVERIFY(view.isVisible());
        studio.clickAction("reports_close");
        QVERIFY(!view.isVisible());
    }

    void threatsAreEditedUndoneAndPlayed()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        studio.key(Qt::Key_5, Qt::AltModifier);
        const auto curve = [&studio] { return studio.project().campaigns[0].threatCurve; };
        studio.command("threat_add");
        studio.type("threat_percent", "80");
        studio.command("threat_add");
        QVERIFY(curve() == (std::vector<ThreatPoint>{{1, 80}, {2, 80}}));
        studio.type("threat_depth", "1");
        QCOMPARE(countOf(curve()), 2);
        studio.type("threat_percent", "150");
        studio.command("threat_remove");
        QVERIFY(curve() == (std::vector<ThreatPoint>{{1, 80}}));
        studio.window().document().history().undo();
        QVERIFY(curve() == (std::vector<ThreatPoint>{{1, 80}, {2, 150}}));

        studio.type("campaign_threat_hard", "170");
        studio.choose("campaign_difficulty", "Hard");
        settled(studio);
        studio.key(Qt::Key_F5);
        QCOMPARE(studio.window().playtest().session()->timeline().replay().setup.threat, 170);
    }

    void aCampaignIsPlayedFromTheEditorAndContinuedLater()
    {
        Studio studio;
        useCorridors(studio, Village{"village"});
        studio.key(Qt::Key_5, Qt::AltModifier);
        std::string hash;
        {
            studio.clickAction("campaign_play_on");
            Playtester tester{Playtester::openedWindow()};
            tester.press({Qt::Key_Shift, Qt::Key_Right, Qt::Key_Return});
            QCOMPARE(tester.text("player_place"), "Village");
            tester.press({Qt::Key_Up});
            tester.press({Qt::Key_S}, Qt::ControlModifier);
            hash = hashOf(tester.play().run());
        }
        studio.clickAction("campaign_play");
        Playtester tester{Playtester::openedWindow()};
        tester.press({Qt::Key_Return});
        QCOMPARE(hashOf(tester.play().run()), hash);
        tester.press({Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(tester.text("player_place"), "Level 1 of 2");
        QCOMPARE(tester.play().run().player().at, (Point{2, 1}));
    }

    void theTimelineShowsEditsAndOpensLevels()
    {
        Studio studio;
        studio.key(Qt::Key_5, Qt::AltModifier);
        auto& timeline = studio.find<CampaignTimeline>("timeline");
        const Campaign before = *settled(studio).campaign();
        const TimelineLayout rows = timeline.arrangement();

        const QPoint edge = (rows.bars[2].topLeft() + QPointF{3, 5}).toPoint();
        const QPoint depthBack{qRound(rows.depthWidth()), 0};
        QTest::mousePress(&timeline, Qt::LeftButton, {}, edge);
        QTest::mouseMove(&timeline, edge - depthBack);
        QTest::mouseMove(&timeline, edge - (2 * depthBack));
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, edge - (2 * depthBack));
        QVERIFY(studio.project().campaigns[0].stages[2].depths == (DepthRange{1, 3}));
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.project().campaigns[0] == before);

        studio.click(timeline, rows.across(rows.levels, 6, 6).center().toPoint());
        studio.type("level_seed", "mine");
        const Origin origin = settled(studio).level()->origin.value_or(Origin{});
        QCOMPARE(origin.generator, "accretion");
        QCOMPARE(origin.seed.text(), "mine");
        const Map shown = studio.map();
        studio.clickAction("campaign_open");
        QVERIFY(studio.generated()->map.tiles == shown.tiles);
    }

    void aGapIsReportedUntilAStageFillsIt()
    {
        Studio studio;
        studio.key(Qt::Key_5, Qt::AltModifier);
        studio.type("campaign_length", "10");
        settled(studio);
        auto& problems = studio.find<QListWidget>("campaign_problems");
        QCOMPARE(problems.item(0)->text(), "No stage serves depths 9 to 10");
        studio.find<QAction>("stage_add").trigger();
        settled(studio);
        QVERIFY(!problems.isVisible());
    }

    void aClickOnEndlessGoldOpensTheRecipe()
    {
        Studio studio;
        Project project = studio.project();
        Content content = *project.content;
        content.recipes.push_back({.name = "alchemy", .makes = "gem"});
        project.content = std::make_shared<const Content>(std::move(content));
        studio.window().document().apply("Add a recipe", patchBetween(studio.project(), project));

        auto& problems = studio.find<QListWidget>("problems");
        QVERIFY(QTest::qWaitFor([&] { return problems.count() > 0; }, patience));
        studio.click(*problems.viewport(), QPoint{20, 8});
        QVERIFY(studio.find("content").isVisible());
        QCOMPARE(studio.find<QLineEdit>("content_name").text(), "alchemy");
    }

    void undoingTheChosenStageFromAnotherWorkspaceChoosesTheOneBefore()
    {
        Studio studio;
        studio.key(Qt::Key_5, Qt::AltModifier);
        auto& workspace = studio.find<CampaignWorkspace>("campaign");
        studio.find<QTabWidget>("campaign_pages").setCurrentIndex(2);
        const int last = countOf(workspace.session().campaign()->stages) - 1;
        studio.command("stage_add");
        studio.key(Qt::Key_1, Qt::AltModifier);
        studio.window().document().history().undo();
        QVERIFY(workspace.isVisible());
        QCOMPARE(studio.find<QListWidget>("stages").currentRow(), last);
    }
};

QTEST_MAIN(CampaignWindowTest)
#include "campaign_window_test.moc"
