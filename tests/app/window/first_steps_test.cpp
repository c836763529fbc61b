#include "model/disk/files.h"
#include "model/game/files/journey_files.h"
#include "tests/support/window/studio.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/lab/lab_workspace.h"

#include <QLabel>

using namespace mattock;
using namespace mattock::test;

/// The places where a newcomer would otherwise be stuck or misled.
class FirstStepsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFileMenuOffersTheStationExample()
    {
        Studio studio;
        studio.command("new_example_station");
        QCOMPARE(studio.project().name, "Station");
        QCOMPARE(studio.project().theme({})->spriteSize, 32);
    }

    void clickingFailedLevelsCompletesAChunkSet()
    {
        Studio studio;
        studio.command("new_empty_project");
        studio.key(Qt::Key_N, Qt::ControlModifier);
        auto& card = studio.find<LevelCard>("context_card_0");
        for (std::size_t pieces = 1; pieces < 6; ++pieces) {
            QTRY_VERIFY(card.level() || card.failure());
            if (card.level()) {
                break;
            }
            const QString lack = card.accessibleDescription();
            QVERIFY(lack.endsWith("Click to start one."));
            studio.click(card);
            QCOMPARE(studio.project().pieces.size(), pieces + 1);
            QTRY_VERIFY(card.accessibleDescription() != lack);
        }
        QVERIFY(card.level());

        studio.key(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(studio.generating().request().preset, "chunks");
    }

    void aBlankProjectShowsNoParameterOfTheBuiltInGame()
    {
        Studio studio;
        studio.command("new_blank_project");
        studio.key(Qt::Key_2, Qt::AltModifier);
        QVERIFY(studio.generated());
        const auto isOffered = [&studio](const char* name) {
            return studio.window().findChild<QWidget*>(name) != nullptr;
        };
        QVERIFY(isOffered("light_chance"));
        QVERIFY(!isOffered("monster_chance"));
        QVERIFY(!isOffered("decor_chance"));
        const auto hasFigure = [&studio](const char* name) {
            return std::ranges::any_of(studio.window().findChildren<QLabel*>(), [name](const QLabel* label) {
                return label->isVisible() && label->text() == name;
            });
        };
        QVERIFY(hasFigure("Lights"));
        QVERIFY(!hasFigure("Monster strength"));
    }

    void aFailureHidesAnotherPresetsLevelAndOffersTheMissingChunk()
    {
        Studio studio;
        studio.command("new_empty_project");
        studio.key(Qt::Key_2, Qt::AltModifier);
        QVERIFY(studio.generated());
        studio.key(Qt::Key_1, Qt::AltModifier);
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.generating().setRequest({"chunks"});
        QVERIFY(!studio.generated());
        QVERIFY(!studio.canvas().hasScene());

        studio.click(studio.find("go_to_failure"));
        QCOMPARE(studio.window().workspace().objectName(), "paint");
        QCOMPARE(studio.project().pieces.size(), 2U);
    }

    void theLabSweepsThePresetThatWasBeingTuned()
    {
        Studio studio;
        const LabSession& lab = studio.find<LabWorkspace>("lab").session();
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.choose("presets", "caves");
        studio.key(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(lab.settings().subject, "caves");

        studio.choose("lab_subject", "bsp");
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.key(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(lab.settings().subject, "bsp");
    }

    void theLabTurnsNoPageBeforeItsFirst()
    {
        Studio studio;
        studio.key(Qt::Key_3, Qt::AltModifier);
        studio.type("lab_seeds", "1..9");
        QVERIFY(
            QTest::qWaitFor([&] { return studio.find<QLabel>("match_place").text() == "1–6 of 9"; }, 60'000));
        studio.command("next_matches");
        studio.command("hide_docks");
        studio.type("lab_search", "rooms > 0");
        studio.find<QAction>("previous_matches").trigger();
        studio.command("hide_docks");
        QCOMPARE(studio.find<QLabel>("match_place").text(), "1–6 of 9");
    }

    void theHistoryTakesNoWidthFromTheLab()
    {
        Studio studio;
        studio.key(Qt::Key_H, Qt::ControlModifier);
        studio.key(Qt::Key_3, Qt::AltModifier);
        QTRY_VERIFY(studio.find("history").isVisible());
        QTRY_COMPARE(studio.find("history").x(), studio.find("matches_dock").x());
    }

    void escapeClosesTheListOfKeysBeforeItEndsTheRun()
    {
        Studio studio;
        studio.key(Qt::Key_F5);
        studio.command("play_keys");
        studio.key(Qt::Key_Escape);
        QVERIFY(studio.window().playtest().session() != nullptr);
        QVERIFY(!studio.find("play_help").isVisible());
        studio.key(Qt::Key_Escape);
        QVERIFY(studio.window().playtest().session() == nullptr);
    }

    void aDroppedReportGoesToTheReportsPage()
    {
        Studio studio;
        writeFile(studio.path("report.json"), writeReport({}));
        studio.window().projects().acceptDrop({studio.path("report.json")});
        QTRY_VERIFY(studio.find("report_details").isVisible());
        QVERIFY(studio.find<QLabel>("report_details")
                    .text()
                    .endsWith(".json: nothing was played in this report."));
    }

    void aWindowTooLargeForTheScreenIsMaximised()
    {
        QWidget large;
        large.resize(large.screen()->availableSize());
        showWithinScreen(large);
        QVERIFY(large.isMaximized());

        QWidget little;
        little.resize(little.screen()->availableSize() / 2);
        showWithinScreen(little);
        QVERIFY(!little.isMaximized());
    }
};

QTEST_MAIN(FirstStepsTest)
#include "first_steps_test.moc"
