#include "model/disk/project_loading.h"
#include "model/project/edits/pins.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_orders.h"
#include "tests/support/scattered_kinds.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QJsonDocument>
#include <QProcess>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr auto smallMaps = "sweep --generator bsp --set width=32 --set height=24 ";

} // namespace

class SweepCommandTest : public QObject {
    Q_OBJECT

private:
    Reply sweep(const QString& more) const { return m_shell.mattock(smallMaps + more); }

    void save(const QString& folder, const Project& project) const
    {
        for (const auto& [path, bytes] : withEdits(loadStarterProject(), project).files) {
            m_shell.write(folder + '/' + QString::fromStdString(path), bytes);
        }
    }

    Shell m_shell;

private Q_SLOTS:
    void partsJoinIntoTheWhole()
    {
        const Reply whole = sweep("--seeds 1..12 --jobs 1 --format csv");
        QCOMPARE(whole.status, 0);
        QVERIFY(whole.out.startsWith("seed,ok,depth,rooms,floor_cells,path_length,"));
        QCOMPARE(whole.out.count('\n'), 13);
        QCOMPARE(sweep("--seeds 1..5 --jobs 3 --format csv").out
                     + sweep("--seeds 6..12 --format csv --no-header").out,
                 whole.out);
    }

    void ownKindsEndEachRow()
    {
        save("own", withScatter(starter(), {CustomKind{"coin"}, CustomKind{"a, b"}}, {{.kind = "coin"}}));
        const QString header = sweep("--seeds 1..1 --format csv").out.section('\n', 0, 0);
        QVERIFY(header.endsWith(",error,rule,piece,room_loops,leaf_rooms,walk_back"));
        QCOMPARE(sweep("--project own --seeds 1..1 --format csv").out.section('\n', 0, 0),
                 header + ",count_coin,\"count_a, b\"");
        const QList<QJsonObject> rows =
            sweep("--project own --seeds 1..8 --where count('coin')>2").jsonLines();
        QVERIFY(!rows.empty() && rows.size() < 8);
        QVERIFY(rows.front()["count_coin"].toInt() > 2 && rows.front()["count_a, b"] == 0);
        VERIFY_CONTAINS(sweep("--project own --seeds 1..2 --format summary").out, "count(\"coin\")");
    }

    void whereKeepsJustTheRowsThatMatch()
    {
        QList<QJsonObject> rows = sweep("--seeds 1..12").jsonLines();
        QCOMPARE(rows.front()["seed"], "1");
        QVERIFY(rows.front()["ok"].toBool() && !rows.front().contains("error"));
        const int middling = rows[5]["path_length"].toInt();
        rows.removeIf([middling](const QJsonObject& row) { return row["path_length"].toInt() < middling; });
        const QString where = QStringLiteral("--seeds 1..12 --where path_length>=%1").arg(middling);
        QCOMPARE(sweep(where).jsonLines(), rows);
        VERIFY_CONTAINS(sweep(where + " --format summary").out, QStringLiteral("%1 level").arg(rows.size()));
    }

    void aBotsRowTellsOfTheRunThatPlayGives()
    {
        const QJsonObject row = sweep("--seeds 5 --bot explorer").jsonLines().value(0);
        QCOMPARE(
            m_shell.mattock("generate --generator bsp --set width=32 --set height=24 --seed 5 -o five.json")
                .status,
            0);
        const QJsonObject end =
            m_shell.mattock("play five.json --seed 5 --bot explorer --json").jsonLines().back();
        QVERIFY(row["turns"].toInt() > 0);
        QCOMPARE(row["turns"], end["turns"]);
        QCOMPARE(row["outcome"], end["outcome"]);
    }

    void aCampaignHasACurveByDepth()
    {
        const Reply reply =
            m_shell.mattock("sweep --campaign tour --seeds 1..2 --depth 2 --bot rusher --format summary");
        VERIFY_CONTAINS(reply.out, "4 levels, 0 failed");
        QCOMPARE(reply.out.section("Difficulty by depth\n", 1).count('\n'), 3);
    }

    void aLongCampaignsCurveComesInBandsAndEndsWithThoseWhoFinish()
    {
        Project project = starter();
        project.put(pieceOf("hall", PieceKind::Level, {"#####", "#<.>#", "#####"}));
        project.put(pieceOf("cell", PieceKind::Level, {"#####", "#<#>#", "#####"}));
        Campaign halls{.name = "halls", .length = 60};
        for (int depth = 1; depth <= halls.length; ++depth) {
            halls.fixed.push_back({depth, depth == 33 ? "cell" : "hall"});
        }
        project.campaigns = {halls};
        save("halls", project);
        const QString command = "sweep --project halls --campaign halls --seeds 1..2 --bot rusher ";
        const QString all = m_shell.mattock(command + "--format summary").out.simplified();
        VERIFY_CONTAINS(all, "0 of 2 heroes came through depth 60 unbeaten");
        VERIFY_CONTAINS(all, " 26-30 100% 10 0 0 ");
        VERIFY_CONTAINS(all, " 31-35 0% 10 0 2 ");
        VERIFY_CONTAINS(m_shell.mattock(command + "--depth 32 --format summary").out, "2 of 2 heroes");

        const QString heroes = m_shell.mattock(command + "--heroes --format summary").out.simplified();
        VERIFY_CONTAINS(heroes, " 1-2 100.0% ");
        QVERIFY(!heroes.contains("Difficulty by depth") && !heroes.contains("Win rate"));

        QCOMPARE(m_shell.mattock(command + "--where unbeaten").jsonLines().size(), 2 * 32);
        QCOMPARE(m_shell.mattock(command + "--where depth==deepest").jsonLines().value(0)["depth"], 33);
        QCOMPARE(m_shell.mattock(command + "--where finished").out, "");
    }

    void failuresAreRowsAndTheirTextStaysTextInASpreadsheet()
    {
        Project project = starter();
        Piece broken = *project.findPiece("gatehouse");
        broken.name = "=SUM(1,\"2\")";
        broken.map.entities.push_back({.kind = kinds::monster, .at = {8, 15}, .type = "nobody"});
        project.put(std::make_shared<const Piece>(broken));
        save("broken", project);
        const QString command = "sweep --project broken --preset chunks --seeds 4";
        const QJsonObject row = m_shell.mattock(command).jsonLines().value(0);
        QVERIFY(!row["ok"].toBool(true) && row["rooms"].isNull());
        VERIFY_CONTAINS(row["error"].toString(), "nobody");
        VERIFY_CONTAINS(m_shell.mattock(command + " --format csv").out, ",\"'=SUM(1,\"\"2\"\")\",,,\n");
    }

    void wrongUsageIsRefusedBeforeAnyRow()
    {
        for (const auto& [more, complaint] : std::initializer_list<std::pair<QString, QString>>{
                 {"", "give the seeds"},
                 {"--seeds 9..1", "the lower first"},
                 {"--seeds 1..9 --where room>3",
                  "column 1: there is no figure or test 'room'; did you mean 'rooms'?"},
                 {"--seeds 1..9 --where won", "needs --bot"},
                 {"--seeds 1..9 --bot sloth", "explorer, rusher or careful"},
                 {"--seeds 1..9 --difficulty hard", "needs --campaign"},
                 {"--seeds 1..9 --heroes", "needs --campaign"},
                 {"--seeds 1..9 --format xml", "jsonl, csv or summary"},
                 {"--seeds 1..9 --campaign tour", "leave out"}}) {
            const Reply reply = sweep(more);
            QCOMPARE(reply.status, 2);
            QCOMPARE(reply.out, "");
            VERIFY_CONTAINS(reply.err, complaint);
        }
    }

    void anInterruptedSweepLeavesWholeRowsAndSaysWhereToGoOn()
    {
        QProcess process;
        process.start(qEnvironmentVariable("MATTOCK_PROGRAM"),
                      QProcess::splitCommand(QString{smallMaps} + "--seeds 1..1000000000"));
        QVERIFY(process.waitForReadyRead());
        process.terminate();
        QVERIFY(process.waitForFinished());
        const QByteArray out = process.readAllStandardOutput();
        QVERIFY(out.endsWith("}\n"));
        VERIFY_CONTAINS(QString::fromUtf8(process.readAllStandardError()),
                        QStringLiteral("--seeds %1..").arg(out.count('\n') + 1));
    }

    void checkEnforcesExpectationsOverSeeds()
    {
        Project project = starter();
        Preset preset = project.preset("snap");
        preset.expectations = {"rooms > 1", "seed != 2"};
        project.put(preset);
        save("expecting", project);
        QCOMPARE(m_shell.mattock("check expecting --preset snap --seeds 3..4").status, 0);
        const Reply broken = m_shell.mattock("check expecting --preset snap --seeds 1..3");
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.out,
                        "preset 'snap': the expectation 'seed != 2' is broken, in 1 of 3 levels (seed 2)");

        preset.expectations = {"romms > 1"};
        project.put(preset);
        save("expecting", project);
        VERIFY_CONTAINS(m_shell.mattock("check expecting").out, "did you mean 'rooms'?");
    }

    void pinsSurviveSavingAndCheckReportsOneThatChanges()
    {
        Project project = starter();
        for (Preset& preset : project.presets) {
            Pin& pin = preset.pins.emplace_back(Pin{Seed{"a seed"}, 6, {}, "the good one"});
            pin.accepted = std::make_shared<const Level>(generate(preparedStarter(), orderOf(preset, pin)));
        }
        save("pinned", project);
        const Reply sound = m_shell.mattock("check pinned");
        QVERIFY2(sound.status == 0, qPrintable(sound.out));
        QVERIFY(loadProject(m_shell.path("pinned")).project.presets == project.presets);
        QVERIFY(!m_shell.mattock("generate --project pinned --preset snap --format json")
                     .out.contains("the good one"));

        Preset snap = project.preset("snap");
        snap.parameters["monster_chance"] = 90;
        project.put(snap);
        save("pinned", project);
        const Reply changed = m_shell.mattock("check pinned");
        QCOMPARE(changed.status, 1);
        QCOMPARE(changed.out.count("has changed"), 1);
        VERIFY_CONTAINS(changed.out, "preset 'snap': the pinned seed a seed (the good one) has changed");
    }
};

QTEST_GUILESS_MAIN(SweepCommandTest)
#include "sweep_command_test.moc"
