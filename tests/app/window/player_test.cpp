#include "model/game/files/journey_files.h"
#include "tests/support/window/playtester.h"
#include "tests/support/wording.h"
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
};

QTEST_MAIN(PlayerTest)
#include "player_test.moc"
