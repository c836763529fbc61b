#include "generators/lab/repeated_play.h"
#include "model/game/journey/piece_heat.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

Timeline played(Scenario& scenario, std::string_view actions)
{
    scenario.run();
    Timeline timeline{Replay{scenario.setup}};
    for (const std::string_view typed : split(actions, ',')) {
        const auto action = parseAction(typed);
        if (!action || std::holds_alternative<Refusal>(timeline.play(*action))) {
            throw std::invalid_argument{"cannot play " + std::string{typed}};
        }
    }
    return timeline;
}

const Picture& hook()
{
    static const Picture rows{"######", "#..#.#", "#....#", "######"};
    return rows;
}

Project projectWith(const Picture& rows)
{
    Project project = starter();
    project.pieces = {pieceOf("hook", PieceKind::Room, rows)};
    return project;
}

/// As from a file: the hook twice, the second time at 10, 0 and turned.
Level levelOfHooks(Orientation turn)
{
    Level level = levelOf(Picture(6, std::string(16, '#')));
    for (const auto& [corner, orientation] : {std::pair{Point{}, Orientation{}}, {Point{10, 0}, turn}}) {
        const Grid<TileId> tiles = orientation.apply(mapOf(hook()).tiles);
        for (const Point cell : tiles.bounds()) {
            level.map.tiles[corner + cell] = tiles[cell];
        }
        level.rooms.push_back(
            {.bounds = tiles.bounds().moved(corner), .piece = "hook", .orientation = orientation});
    }
    return level;
}

HeatTally hurtAt(Point cell)
{
    HeatTally run{.visits = 1};
    run.cells[cell][HeatMeasure::Damage] = 3;
    return run;
}

SweepOrder sweepOf(const std::string& preset, SeedRange seeds)
{
    return {.subject = starter().preset(preset), .seeds = seeds, .bot = BotOrder{"rusher"}};
}

} // namespace

class HeatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsTurnsDamageAndDeathFallOnTheirCells()
    {
        Scenario scenario{"######", "#@..x#", "######"};
        scenario.content.rules.playerHealth = 2;
        const RunTrace trace = traceOf(played(scenario, "e,wait,wait,w,e,e,e").replay());
        QVERIFY(trace.isWhole);
        QCOMPARE(trace.route, (std::vector<Point>{{1, 1}, {2, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}}));
        QCOMPARE(trace.heat.at({2, 1}, HeatMeasure::Routes), 2);
        QCOMPARE(trace.heat.at({2, 1}, HeatMeasure::Time), 4);
        QCOMPARE(trace.heat.total(HeatMeasure::Time), 7);
        QCOMPARE(trace.heat.at({4, 1}, HeatMeasure::Damage), 2);
        QCOMPARE(trace.heat.total(HeatMeasure::Deaths), 1);
        QCOMPARE(trace.heat.hottest(HeatMeasure::Deaths), std::optional{(Point{4, 1})});
    }

    void aPlannedFightCountsWhereItBeganEvenIfOneFlees()
    {
        Scenario scenario{"#########", "#....@g.#", "#########"};
        scenario.content.rules.combat = CombatMode::Planned;
        scenario.content.rules.fleeSteps = 3;
        scenario.content.rules.playerHealth = 100;
        scenario.content.rules.arenaWidth = 11;
        const Timeline timeline = played(scenario, "e,wait,go,wait,go,wait,go,wait,go,wait,go,wait,go,flee");
        const Run& run = timeline.run();
        QVERIFY(run.damageTaken > 0 && run.player().at != (Point{5, 1}));
        const RunTrace trace = traceOf(timeline.replay());
        QCOMPARE(trace.route, (std::vector<Point>{{5, 1}, run.player().at}));
        QCOMPARE(trace.heat.at({5, 1}, HeatMeasure::Damage), run.damageTaken);
        QCOMPARE(trace.heat.at({5, 1}, HeatMeasure::Time), run.turn);
    }

    void aReplayThatGoesAstrayCountsThatFarAndSaysSo()
    {
        Scenario scenario{"######", "#@...#", "######"};
        Replay replay = played(scenario, "e,e,e").replay();
        QVERIFY_THROWS_EXCEPTION(Cancelled, traceOf(replay, [] { return true; }));
        replay.steps[1].hash = "0";
        const RunTrace trace = traceOf(replay);
        QVERIFY(!trace.isWhole);
        QCOMPARE(trace.route, (std::vector<Point>{{1, 1}, {2, 1}}));
    }

    void heatFoldsOntoThePaintedCellHoweverThePieceWasTurned()
    {
        const Project project = projectWith(hook());
        PieceHeats heats;
        for (const Orientation turn : allOrientations) {
            heats.add(levelOfHooks(turn), hurtAt(Point{10, 0} + turn.apply({4, 1}, {6, 4})), project);
        }
        const PieceHeat& heat = heats.pieces().at("hook");
        QCOMPARE(heat.tally.at({4, 1}, HeatMeasure::Damage), 24);
        QCOMPARE(heat.tally.visits, 8);
        QCOMPARE(heat.placements, 16);
        QVERIFY(heat.repainted.empty() && heats.outdated().empty());
    }

    void aPieceThatHasChangedIsMarkedOrLeftOut()
    {
        const auto foldedOnto = [](const Project& project) {
            PieceHeats heats;
            heats.add(levelOfHooks({3}), hurtAt({1, 1}), project);
            return heats;
        };
        const PieceHeats repainted = foldedOnto(projectWith({"######", "#.#..#", "#....#", "######"}));
        QVERIFY(repainted.pieces().at("hook").repainted == (std::set<Point>{{2, 1}, {3, 1}}));

        Project without = starter();
        without.pieces.clear();
        for (const Project& project : {projectWith({"#####", "#...#", "#...#", "#####"}), without}) {
            const PieceHeats heats = foldedOnto(project);
            QVERIFY(heats.ranked(HeatMeasure::Damage).empty());
            QCOMPARE(heats.outdated(), std::vector<std::string>{"hook"});
        }
    }

    void piecesAreRankedForEachVisitAndNotInAll()
    {
        Project project = projectWith(hook());
        project.pieces.push_back(pieceOf("rare", PieceKind::Room, hook()));
        Level level = levelOfHooks({});
        level.rooms.back().piece = "rare";
        PieceHeats heats;
        HeatTally twice = hurtAt({11, 1});
        twice.cells[{12, 1}][HeatMeasure::Damage] = 3;
        for (const HeatTally& run : {hurtAt({1, 1}), hurtAt({1, 1}), hurtAt({1, 1}), twice}) {
            heats.add(level, run, project);
        }
        QCOMPARE(heats.ranked(HeatMeasure::Damage), (std::vector<std::string>{"rare", "hook"}));
    }

    void aSweepsHeatAgreesWithItsRowsInAnyOrderAndFromFiles()
    {
        const PreparedProject prepared{starter()};
        for (const char* preset : {"snap", "chunks", "flow", "caverns"}) {
            std::vector<std::pair<Level, HeatTally>> runs;
            for (std::uint64_t seed = 1; seed <= 6; ++seed) {
                const SweepRow row =
                    examine(prepared, sweepOf(preset, {seed, seed}), seed, {}, {},
                            [&](const Level& level, const HeatTally& run) { runs.emplace_back(level, run); })
                        .front();
                QCOMPARE(runs.back().second.total(HeatMeasure::Time), row.playout.value_or(Playout{}).turns);
                QCOMPARE(runs.back().second.total(HeatMeasure::Damage),
                         row.playout.value_or(Playout{}).damage);
            }
            PieceHeats forwards;
            PieceHeats backwards;
            PieceHeats fromFiles;
            for (std::size_t index = 0; index < runs.size(); ++index) {
                auto [level, run] = runs[index];
                forwards.add(level, run, starter());
                const auto& [lastLevel, lastRun] = runs[runs.size() - 1 - index];
                backwards.add(lastLevel, lastRun, starter());
                level.owners = {};
                fromFiles.add(level, run, starter());
            }
            QVERIFY(forwards == backwards && !forwards.ranked(HeatMeasure::Routes).empty());
            for (const auto& [name, heat] : fromFiles.pieces()) {
                QVERIFY2(heat.repainted.empty() && heat.outdated == 0, name.c_str());
            }
        }
    }

    void aLevelIsPlayedAgainWithOtherDiceAfterTheSweepsOwn()
    {
        const PreparedProject prepared{starter()};
        SweepOrder sweep = sweepOf("snap", {2, 2});
        sweep.bot = BotOrder{"explorer"};
        HeatTally own;
        examine(prepared, sweep, 2, {}, {}, [&own](const Level&, const HeatTally& run) { own = run; });
        RepeatedPlay play{prepared, sweep, 2, 1};
        play.playOnce();
        QVERIFY(play.heat() == own);
        play.playOnce();
        QCOMPARE(play.heat().visits, 2);
        HeatTally twice = own;
        twice += own;
        QVERIFY(play.heat() != twice);

        sweep.bot.reset();
        bool isHeard = false;
        examine(prepared, sweep, 2, {}, {}, [&isHeard](const Level&, const HeatTally&) { isHeard = true; });
        QVERIFY(!isHeard);
        QCOMPARE(sentenceOf([&] { return RepeatedPlay{prepared, sweep, 2, 1}; }), "no bot played this level");
    }
};

QTEST_GUILESS_MAIN(HeatTest)
#include "heat_test.moc"
