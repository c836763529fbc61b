#include "model/game/files/journey_files.h"
#include "model/game/journey/open_sites.h"
#include "tests/support/scenario.h"
#include "tests/support/window/held_key.h"
#include "tests/support/window/playtester.h"
#include "tests/support/wording.h"
#include "widgets/common/controls/strings.h"
#include "widgets/player/explored_map.h"

#include <QMessageBox>
#include <QPushButton>

using namespace mattock;
using namespace mattock::test;

namespace {

PlayerWindow& playCampaign(Studio& studio)
{
    studio.key(Qt::Key_5, Qt::AltModifier);
    studio.clickAction("campaign_play");
    return Playtester::openedWindow();
}

/// Presses a button of the next question, and counts it.
void answer(Studio& studio, QMessageBox::StandardButton button, int& questions)
{
    studio.onDialog([button, &questions](QDialog& dialog) {
        ++questions;
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    });
}

/// Each visit as its title, steps and notes.
QString reportOf(Studio& studio, Playtester& tester)
{
    const QString path = studio.path("report.json");
    QFile::remove(path);
    studio.onFileDialog(path);
    tester.press({Qt::Key_R}, Qt::ControlModifier);
    QStringList visits;
    for (const ReportedVisit& each : readReport(JsonNode::parse(readFile(path), "report")).visits) {
        visits += QString::fromStdString(
            fmt::format("{}: {}, {}", each.title, each.visit.replay.steps.size(), each.notes.size()));
    }
    return visits.join("; ");
}

QImage previewOf(Playtester& tester)
{
    auto* preview = tester.window().findChild<ExploredMap*>();
    return QTest::qWaitFor([preview] { return !preview->busy(); }, patience) ? preview->grab().toImage()
                                                                             : QImage{};
}

/// The list's picture of a hand-made level, before it is played and after a step.
std::pair<QImage, QImage> previewsOf(const PiecePtr& level)
{
    Studio studio;
    useCorridors(studio, std::nullopt);
    studio.window().document().apply("Redraw",
                                     {EditOf<Piece>{studio.project().findPiece(level->name), level}});
    Playtester tester{playCampaign(studio)};
    tester.press({Qt::Key_Shift});
    const QImage before = previewOf(tester);
    tester.press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Escape});
    return {before, previewOf(tester)};
}

/// Three dungeons that are all drawn as `dungeon`, with a scenario's small numbers.
Itinerary smallItinerary(const Picture& dungeon)
{
    Content content = Scenario{"@"}.content;
    content.monsters.front().resources = {{"hide"}};
    content.encounters = {{"usual", {{.type = "goblin", .terrains = {"forest"}}}}};
    Itinerary itinerary{.name = "small",
                        .dungeons = {{.depth = 1, .terrain = "grass"},
                                     {.depth = 2, .terrain = "forest"},
                                     {.depth = 3, .terrain = "water"}},
                        .content = std::make_shared<const Content>(content)};
    itinerary.load = [dungeon](Place place, const auto& /*cancelled*/) {
        Level level = levelOf(place.kind == PlaceKind::Dungeon ? dungeon : Picture{"<....~~>"});
        const auto addSite = [&level](int x, std::string_view type) {
            level.map.entities.push_back({.kind = kinds::site, .at = {x, 0}, .type = std::string{type}});
        };
        if (place.kind == PlaceKind::Land) {
            addSite(1, "grass");
            addSite(2, "forest");
            addSite(3, "water");
        } else {
            addSite(1, place == villagePlace ? sites::inn : sites::warp);
            addSite(2, place == villagePlace ? sites::warp : sites::cleared);
        }
        level.map.sortEntities();
        return level;
    };
    return itinerary;
}

PlayerWindow& openSmall(Studio& studio, const Itinerary& itinerary)
{
    return PlayerWindow::open(
        {itinerary, starter().themes, "0123", {.files = {studio.path("small.levelpack")}}});
}

void hold(Playtester& tester, Qt::Key key)
{
    holdKey(tester.window(), key, 30,
            [&tester] { QVERIFY(QTest::qWaitFor([&tester] { return !tester.play().busy(); }, patience)); });
}

QWidget& partOf(Playtester& tester, const QString& name)
{
    return *tester.window().findChild<QWidget*>(name);
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theListShowsOnlyWhatHasBeenSeen()
    {
        const auto hall = [](const std::string& middle) {
            return pieceOf("first hall", PieceKind::Level, {"##############", middle, "##############"});
        };
        const auto plain = previewsOf(hall("#<...+......>#"));
        QVERIFY(plain.first != plain.second);
        QVERIFY(previewsOf(hall("#<...+..~$*$>#")) == plain);
        const auto withGoldInSight = previewsOf(hall("#<..$+......>#"));
        QVERIFY(withGoldInSight.first == plain.first && withGoldInSight.second != plain.second);
    }

    void aReportHoldsEarlierSittingsUntilItIsCleared()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        int questions = 0;
        {
            Playtester tester{playCampaign(studio)};
            tester.press(
                {Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_N});
            tester.type("Dull");
            tester.press({Qt::Key_Return, Qt::Key_Right});
            answer(studio, QMessageBox::Discard, questions);
            QVERIFY(tester.window().close());
        }
        Playtester tester{playCampaign(studio)};
        QCOMPARE(reportOf(studio, tester), "Level 1: 4, 0; Level 2: 1, 1");
        tester.press({Qt::Key_Return, Qt::Key_Right});
        QCOMPARE(reportOf(studio, tester), "Level 1: 4, 0; Level 2: 2, 1");
        answer(studio, QMessageBox::Discard, questions);
        tester.window().findChild<QAction*>("player_clear_report")->trigger();
        QCOMPARE(reportOf(studio, tester), "Level 2: 2, 1");
        QCOMPARE(questions, 2);
    }

    void aLevelThatWaitsIsOneVisitInTheReport()
    {
        Studio studio;
        useCorridors(studio, Village{"village"});
        studio.key(Qt::Key_5, Qt::AltModifier);
        studio.clickAction("campaign_play_on");
        Playtester tester{Playtester::openedWindow()};
        tester.press({Qt::Key_Shift, Qt::Key_Right, Qt::Key_Return, Qt::Key_Return, Qt::Key_Left});
        QCOMPARE(reportOf(studio, tester), "Level 1: 3, 0; Village: 0, 0");
    }

    void noWayOfStartingReplacesASavedRunUnasked()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        int questions = 0;
        {
            Playtester tester{playCampaign(studio)};
            tester.press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Escape});
            for (const char* button : {"player_start_level", "player_start"}) {
                answer(studio, QMessageBox::Cancel, questions);
                QTest::mouseClick(tester.window().findChild<QPushButton*>(button), Qt::LeftButton);
            }
        }
        answer(studio, QMessageBox::Cancel, questions);
        studio.clickAction("campaign_play_on");
        Playtester tester{Playtester::openedWindow()};
        QCOMPARE(questions, 3);
        tester.press({Qt::Key_Return});
        QCOMPARE(tester.play().run().player().at, (Point{2, 1}));
    }

    void closingAsksWhereTheRunCannotBeKept()
    {
        Studio studio;
        useCorridors(studio, std::nullopt);
        qputenv("XDG_DATA_HOME", QFile::encodeName(studio.path("blocked")));
        writeFile(studio.path("blocked"), "a file where a folder is needed");
        Playtester tester{playCampaign(studio)};
        tester.press({Qt::Key_Return, Qt::Key_Right});
        int questions = 0;
        answer(studio, QMessageBox::Cancel, questions);
        QVERIFY(!tester.window().close());
        QCOMPARE(reportOf(studio, tester), "Level 1: 1, 0");
    }

    void escClosesTheInnAndEnterOpensItAgain()
    {
        Studio studio;
        Itinerary itinerary = smallItinerary({"<..>"});
        itinerary.village = Services{};
        Playtester tester{openSmall(studio, itinerary)};
        QVERIFY(!partOf(tester, "player_difficulty").isVisible());
        tester.press({Qt::Key_Return, Qt::Key_Right});
        QCOMPARE(tester.text("prospect_heading"), "Inn");
        hold(tester, Qt::Key_Escape);
        QVERIFY(tester.play().playing() && !partOf(tester, "prospect").isVisible());
        tester.press({Qt::Key_Return});
        QVERIFY(partOf(tester, "prospect").isVisible());
        tester.press({Qt::Key_Escape, Qt::Key_Escape});
        QVERIFY(!tester.play().playing());
    }

    void theSummaryCountsALevelThatWaitedOnceAndOutlastsSaving()
    {
        Studio studio;
        Itinerary itinerary = smallItinerary({"<..r>"});
        itinerary.village = Services{};
        itinerary.dungeons.resize(1);
        Playtester tester{openSmall(studio, itinerary)};
        tester.press({Qt::Key_Shift});
        tester.window().start(1);
        QTRY_VERIFY(tester.play().playing());
        tester.press({Qt::Key_Right, Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape, Qt::Key_Escape,
                      Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(tester.text("player_place"), "Level 1 of 1");
        for (int presses = 0; presses < 9 && tester.play().run().player().at.x < 4; ++presses) {
            tester.press({Qt::Key_Right});
        }
        tester.press({Qt::Key_Return});
        const QString figures = partOf(tester, "run_summary").accessibleDescription();
        VERIFY_CONTAINS(figures,
                        QString{"Depth: 1 of 1, Turns: %1, Time: "}.arg(tester.play().run().turn + 1));
        VERIFY_CONTAINS(figures, "Kills: 1");
        VERIFY_CONTAINS(figures, "Points: 3, Deaths: 0");
    }

    void aHeldKeyDoesNotDismissADeath()
    {
        Studio studio;
        Itinerary itinerary = smallItinerary({"<..>", "g..."});
        itinerary.permadeath = true;
        itinerary.threats.percents = {100, 2000, 2000};
        Playtester tester{openSmall(studio, itinerary)};
        tester.press({Qt::Key_Return});
        for (int presses = 0; presses < 9 && !tester.play().run().over(); ++presses) {
            tester.press({Qt::Key_Space});
        }
        QTest::simulateEvent(tester.window().windowHandle(), true, Qt::Key_Return, {}, {}, true);
        QCOMPARE(tester.play().situation(), Situation::Death);
        QCOMPARE(tester.text("prospect_text"), "Killed by goblin on level 1.");
        VERIFY_CONTAINS(partOf(tester, "run_summary").accessibleDescription(),
                        "Attempt: 1, Difficulty: normal");
        tester.press({Qt::Key_Return});
        QCOMPARE(tester.play().journey().totals, RunTotals{});
    }

    void aReportNamesItsPackItsTesterAndTheChosenDifficulty()
    {
        Studio studio;
        Itinerary itinerary = smallItinerary({"<..>"});
        itinerary.threats.percents = {50, 100, 200};
        {
            Playtester tester{openSmall(studio, itinerary)};
            tester.press({Qt::Key_Shift});
            QTest::keyClicks(&partOf(tester, "player_tester"), " Ada ");
            QTest::keyClick(&partOf(tester, "player_difficulty"), Qt::Key_Down);
            tester.press({Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape});
        }
        Playtester tester{openSmall(studio, itinerary)};
        QCOMPARE(tester.window().findChild<QPushButton*>("player_continue")->text(),
                 "Continue: Level 1  ·  Hard");
        tester.press({Qt::Key_Return});
        QCOMPARE(tester.text("player_place"), "Level 1 of 3  ·  Hard");
        QCOMPARE(tester.play().run().threat, 200);
        QCOMPARE(reportOf(studio, tester), "Level 1: 1, 0");
        const Report report = readReport(JsonNode::parse(readFile(studio.path("report.json")), "report"));
        QCOMPARE(qt(fmt::format("{} {} {} {}", report.pack, report.packId, report.tester, report.length)),
                 "small.levelpack 0123 Ada 3");
        QVERIFY(report.visits.front().difficulty == Difficulty::Hard && report.visits.front().seconds > 0);
        QCOMPARE(millisecondsPlayedOf(3'600'000), 30'000);
    }

    void aLandListsItsOpenSitesAndKeepsThoseThatWereSkipped()
    {
        Studio studio;
        Itinerary itinerary = smallItinerary({"<..>"});
        itinerary.lands = {{"Fen", 1, {{1, 0}, {2, 0}, {3, 0}}, 2}};
        Playtester tester{openSmall(studio, itinerary)};
        tester.press({Qt::Key_Return});
        const auto& open = *tester.window().findChild<QListWidget*>("open_sites");
        QCOMPARE(open.count(), 2);
        QCOMPARE(open.item(1)->text(),
                 QString{"Level 2  ·  forest  ·  2 steps"} + QChar::LineSeparator + "hide");
        const QImage minimap = partOf(tester, "minimap").grab().toImage();
        const QColor water = minimap.pixelColor(2 + (3 * 55), 2 + (3 * 19));
        QVERIFY(water.blue() > 2 * water.red());

        tester.press({Qt::Key_T, Qt::Key_Down, Qt::Key_Return});
        QTRY_COMPARE(tester.text("prospect_heading"), "Level 2");
        VERIFY_CONTAINS(tester.text("prospect_text"), "may leave hide");
        tester.press({Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(tester.text("prospect_text"), "Levels 1 and 3 are open.");

        tester.press({Qt::Key_Left, Qt::Key_Return});
        int questions = 0;
        answer(studio, QMessageBox::Ok, questions);
        tester.press({Qt::Key_G}, Qt::ControlModifier);
        QCOMPARE(tester.window().findChild<QPushButton*>("prospect_button")->text(), "Back to Fen (Enter)");
        tester.press({Qt::Key_Return, Qt::Key_Escape, Qt::Key_Escape});
        const auto& levels = *tester.window().findChild<QListWidget*>("player_levels");
        VERIFY_CONTAINS(levels.item(0)->text(), "open");
        VERIFY_CONTAINS(levels.item(1)->text(), "cleared");
    }

    void openSitesAreToldInRanges()
    {
        const LandListing land{"Fen", 1, std::vector<Point>(20), 3};
        QCOMPARE(describeOpenSites(land, {.nextDungeon = 7, .skipped = {1, 2, 5}}),
                 "Levels 1, 2, 5 and 7 to 9 are open.");
        QCOMPARE(describeOpenSites(land, {.nextDungeon = 20}), "Level 20 is open.");
    }
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
