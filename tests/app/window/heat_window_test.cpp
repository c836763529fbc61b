#include "generators/campaign/campaign_levels.h"
#include "model/game/files/journey_files.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"
#include "widgets/campaign/campaign_workspace.h"

#include <QLabel>

using namespace mattock;
using namespace mattock::test;

namespace {

bool comesToSay(Studio& studio, const QString& label, const QString& text)
{
    constexpr int patience = 60'000;
    return QTest::qWaitFor([&] { return studio.find<QLabel>(label).text().contains(text); }, patience);
}

void doubleClickOn(Canvas& canvas, Point cell)
{
    QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.camera().toView(centreOf(cell)).toPoint());
}

void paintHall(Studio& studio, const Picture& rows)
{
    Project changed = studio.project();
    std::erase_if(changed.pieces, [](const PiecePtr& piece) { return piece->name == "zz hall"; });
    changed.pieces.push_back(pieceOf("zz hall", PieceKind::Level, rows));
    studio.window().document().apply("Paint", patchBetween(studio.project(), changed));
}

/// Of one visit to that hall.
std::string reportOf(const Project& project, std::string_view actions)
{
    const auto level =
        std::make_shared<const Level>(makeHandMadeLevel({.piece = project.findPiece("zz hall")}, project));
    Timeline timeline{Replay{{.level = level, .content = project.content}}};
    for (const std::string_view typed : words(actions)) {
        timeline.play(parseAction(typed).value_or(Action{}));
    }
    return writeReport(
        {.campaign = "halls", .visits = {{{{}, timeline.replay()}, "Level 1", figuresOf(timeline.run())}}});
}

} // namespace

class HeatWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBotsHeatIsSeenOnALevelAndOnItsPieces()
    {
        Studio studio;
        studio.key(Qt::Key_3, Qt::AltModifier);
        studio.type("lab_seeds", "1..4");
        studio.choose("lab_subject", "snap");
        studio.command("show_heat_maps");
        QVERIFY(studio.find("heat_map_0").isVisible() && !studio.find("heat_measure").isVisible());

        studio.choose("lab_bot", "rusher");
        QVERIFY(comesToSay(studio, "level_heat_unit", "Steps per run"));
        studio.command("level_heat_go");
        VERIFY_CONTAINS(studio.find<QLabel>("level_heat_status").text(), "won");
        studio.choose("heat_measure", "Time");
        QCOMPARE(studio.find<QLabel>("level_heat_unit").text(), "Turns per run");
        studio.type("level_heat_seed", "three");
        VERIFY_CONTAINS(studio.find<QLabel>("level_heat_status").text(), "whole numbers");

        studio.choose("heat_view", "Play on each piece");
        QVERIFY(comesToSay(studio, "piece_heat_unit", "Turns per visit"));
        auto& list = studio.find<QListWidget>("piece_heat_ranking");
        studio.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        const std::string piece = list.currentItem()->text().section('\n', 0, 0).toStdString();
        doubleClickOn(studio.find<Canvas>("piece_heat_canvas"), {2, 1});
        QCOMPARE(studio.window().workspace().objectName(), "paint");
        QVERIFY(studio.map() == studio.project().findPiece(piece)->map);
        QCOMPARE(studio.canvas().pointer().value_or(Pointer{}).cell, (Point{2, 1}));
    }

    void reportsAreSummedAndNeverFoldedOntoAChangedPieceInSilence()
    {
        Studio studio;
        paintHall(studio, {"#######", "#<...>#", "#.....#", "#######"});
        const ScratchFolder folder;
        studio.key(Qt::Key_5, Qt::AltModifier);
        QVERIFY(!studio.find("report_heat_measure").isVisible());
        studio.find<CampaignWorkspace>("campaign")
            .reports()
            .open({folder.write("a.json", reportOf(studio.project(), "e wait wait e")),
                   folder.write("b.json", reportOf(studio.project(), "e e"))});
        QVERIFY(QTest::qWaitFor([&] { return studio.find("report_heat_measure").isVisible(); }));
        // Two testers' reports open on their summary.
        studio.clickAction("reports_summary");
        const QColor plain = studio.colorAt({2.2, 1.2});
        studio.choose("report_heat_measure", "Time");
        QVERIFY(comesToSay(studio, "report_heat_status", "This map: 2 runs"));
        QVERIFY(studio.colorAt({2.2, 1.2}).red() > plain.red());
        studio.hover({2.5, 1.5});
        QCOMPARE(studio.find<QLabel>("report_heat_readout").text(), "At 2, 1: 2 (4 in all)");

        studio.clickAction("report_heat_by_piece");
        QVERIFY(comesToSay(studio, "report_piece_heat_readout", "2, 1: 2 (4 in all)"));
        QVERIFY(!studio.find("report_piece_heat_caveats").isVisible());
        paintHall(studio, {"#######", "#<#..>#", "#.....#", "#######"});
        QVERIFY(comesToSay(studio, "report_piece_heat_caveats", "hatched"));
        paintHall(studio, {"########", "#.<...>#", "########"});
        QVERIFY(comesToSay(studio, "report_piece_heat_caveats", "deleted since: zz hall"));
        QVERIFY(!studio.find<Canvas>("report_piece_heat_canvas").hasScene());

        studio.clickAction("report_watch");
        QVERIFY(studio.canvas().isVisible() && !studio.find("report_heat_measure").isVisible());
    }
};

QTEST_MAIN(HeatWindowTest)
#include "heat_window_test.moc"
