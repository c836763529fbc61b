#include "generators/lab/report_bots.h"
#include "model/game/files/journey_files.h"
#include "tests/support/scenario.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace mattock;
using namespace mattock::test;

namespace {

/// A visit to a corridor, with a step for each letter of `steps`.
ReportedVisit visitTo(int depth, std::string_view steps, Ending ending = Ending::Stopped)
{
    const Scenario corridor{"#######", "#@...>#", "#######"};
    const RunSetup setup{.level = std::make_shared<const Level>(corridor.level),
                         .content = std::make_shared<const Content>(corridor.content),
                         .seed = Seed{static_cast<std::uint64_t>(depth)}};
    ReportedVisit reported{{{PlaceKind::Dungeon, depth}, {setup}}, fmt::format("Level {}", depth)};
    for (const char step : steps) {
        reported.visit.replay.steps.push_back(
            {parseAction("wait").value_or(Action{}), std::string(16, step)});
    }
    reported.figures = {.ending = ending,
                        .turns = countOf(steps),
                        .damageTaken = 2,
                        .lastCell = {1, 1},
                        .killer = ending == Ending::Death ? "rat" : ""};
    return reported;
}

Report reportOf(std::vector<ReportedVisit> visits, std::string tester = {})
{
    return {"tour", Difficulty::Normal, std::move(visits), "tour.levelpack", "abc", std::move(tester), 2};
}

ReportFile fileOf(std::string path, Report report)
{
    return {std::move(path), std::make_shared<const Report>(std::move(report))};
}

std::vector<ReportSummary> summed(const std::vector<ReportFile>& files)
{
    return summariesOf(testersOf(files));
}

Report annsReport()
{
    return reportOf({visitTo(1, "ab", Ending::Exit), visitTo(2, "c", Ending::Death),
                     visitTo(2, "dd", Ending::GaveUp), visitTo(2, "eee", Ending::Exit)},
                    "Ann");
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachMapTellsWhoCameAndHowTheyFared()
    {
        Report bo = reportOf({visitTo(1, "ff", Ending::Death), visitTo(1, "f")});
        bo.visits[0].seconds = 30;
        const ReportSummary people = summed({fileOf("a.json", annsReport()), fileOf("x/b.json", bo)}).at(0);
        QCOMPARE(people.finished(), 1);
        QCOMPARE(people.testers.at(1).label, "b.json");
        const PlaceSummary& first = people.places.at(0);
        QVERIFY(first.testers == 2 && first.stopped == 1 && first.tally.tries == 3 && first.tally.exits == 1);
        QVERIFY(first.tally.secondsPerTry() == 30.);
        const PlaceSummary& second = people.places.at(1);
        QVERIFY(second.testers == 1 && second.stopped == 0 && second.tally.givenUp == 1);
        QVERIFY(!second.tally.secondsPerTry());
        QVERIFY(people.total.killers == (NameCounts{{"rat", 2}}));
        QCOMPARE(people.between(1, 2).turns, 11U);
    }

    void partsAndCopiesCountOnceInAnyOrder_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("named") << "Ann";
        QTest::newRow("nameless") << "";
    }

    void partsAndCopiesCountOnceInAnyOrder()
    {
        QFETCH(const QString, name);
        const std::string tester = name.toStdString();
        const std::vector<ReportedVisit> all = annsReport().visits;
        std::vector<ReportFile> files{fileOf("again.json", reportOf(all, tester)),
                                      fileOf("early.json", reportOf({all[0], visitTo(2, "")})),
                                      fileOf("late-2.json", reportOf({all[2], all[3]}, tester)),
                                      fileOf("late.json", reportOf({all[0], all[1]}, tester))};
        do {
            const ReportSummary people = summed(files).at(0);
            QCOMPARE(countOf(people.testers), 1);
            QCOMPARE(people.testers[0].name, tester);
            QVERIFY(people.total.tries == 4 && people.total.turns == 8 && people.finished() == 1);
        } while (std::ranges::next_permutation(files, {}, &ReportFile::path).found);
    }

    void peopleWhoBeganAlikeStayApart()
    {
        const ReportedVisit opening = visitTo(1, "ab", Ending::Exit);
        const ReportSummary people = summed({fileOf("r.json", reportOf({opening, visitTo(2, "c")})),
                                             fileOf("r-2.json", reportOf({opening, visitTo(2, "d")})),
                                             fileOf("s.json", reportOf({opening, visitTo(2, "e")}, "Cy")),
                                             fileOf("t.json", reportOf({opening, visitTo(2, "e")}, "Di"))})
                                         .at(0);
        QCOMPARE(people.places.at(0).tally.tries, 4U);
        QCOMPARE(people.places.at(1).stopped, 4);
    }

    void aVisitThatWentOnAfterTheReportWasClearedKeepsAllItsNotes()
    {
        Report before = reportOf({visitTo(1, "a")}, "Ann");
        Report after = reportOf({visitTo(1, "ab")}, "Ann");
        before.visits[0].notes = {{"dark"}};
        after.visits[0].notes = {{"long"}};
        const VisitTally total = summed({fileOf("a.json", before), fileOf("b.json", after)}).at(0).total;
        QVERIFY(total.tries == 1 && total.turns == 2 && total.notes == 2);
    }

    void packsAndDifficultiesAreSummedUpApart()
    {
        Report renamed = reportOf({visitTo(1, "b")}, "Bo");
        renamed.pack = "tour (1).levelpack";
        Report remade = annsReport();
        remade.packId = "def";
        Report harder = reportOf({visitTo(1, "c")}, "Cy");
        harder.visits[0].difficulty = Difficulty::Hard;
        const std::vector<ReportSummary> all = summed(
            {fileOf("a", annsReport()), fileOf("b", renamed), fileOf("c", remade), fileOf("d", harder)});
        QCOMPARE(countOf(all), 3);
        QCOMPARE(countOf(all[0].testers), 2);

        // The bot meets the chosen threat in dungeons of the pack's size.
        const SweepOrder order = sweepBeside(all[2], starter()).value_or(SweepOrder{});
        QVERIFY(order.difficulty == Difficulty::Hard && order.depth == 1);
        QCOMPARE(std::get<Campaign>(order.subject).sizes[Difficulty::Hard],
                 starter().campaign("tour").sizes[Difficulty::Normal]);
    }

    void theCommandSetsABotBesideThePeople()
    {
        const Shell shell;
        shell.write("ann.json", writeReport(annsReport()));
        const Reply reply = shell.mattock("reports ann.json --json --bot rusher --seeds 1..3");
        QCOMPARE(reply.status, 0);
        const QJsonValue summary = QJsonDocument::fromJson(reply.out.toUtf8())["summaries"][0];
        QCOMPARE(summary["pack"].toString(), "tour.levelpack");
        QCOMPARE(summary["testers"][0]["name"].toString(), "Ann");
        QCOMPARE(summary["levels"][1]["killers"]["rat"].toInt(), 1);
        QCOMPARE(summary["bots"]["depths"].toArray().size(), 2);
        QCOMPARE(summary["bots"]["depths"][1]["tries"].toInt(), 3);
        VERIFY_CONTAINS(shell.mattock("reports ann.json --seeds 1..1").out, "bots die");
        QCOMPARE(shell.mattock("reports ann.json --bot sloth").status, 2);
    }

    void aDamagedFileIsNamedAndAReportOfVersionOneIsRead()
    {
        const Shell shell;
        shell.write("cut.json", writeReport(annsReport()).substr(0, 500));
        QVERIFY(QFile::copy(MATTOCK_SOURCE_DIR "/tests/fixtures/report.json", shell.path("old.json")));
        const Reply reply = shell.mattock("reports cut.json old.json");
        QCOMPARE(reply.status, 1);
        VERIFY_CONTAINS(reply.err, "cut.json");
        VERIFY_CONTAINS(reply.out, "trial on hard, from a pack that is not named");
        VERIFY_CONTAINS(reply.out, "from old.json: The rat is too close");
    }

    void noEscapeReachesTheTerminal()
    {
        const std::string hostile = QStringLiteral("a\x1b[2J\u009b31m\r\nb").toStdString();
        Report report = reportOf({visitTo(1, "a", Ending::Death)}, hostile);
        report.pack = report.campaign = report.visits[0].title = report.visits[0].figures.killer = hostile;
        report.visits[0].notes = {{hostile}};
        const Shell shell;
        shell.write("r.json", writeReport(report));
        for (const char* command : {"reports r.json --bot rusher", "reports r.json --json"}) {
            const Reply reply = shell.mattock(command);
            VERIFY_CONTAINS(reply.out, "31m");
            for (const QChar control : {u'\x1b', u'\x9b', u'\r'}) {
                QVERIFY(!(reply.out + reply.err).contains(control));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReportsTest)
#include "reports_test.moc"
