#include "generators/campaign/level_orders.h"
#include "tests/support/campaign_orders.h"
#include "tests/support/fixed_generators.h"
#include "tests/support/generator_orders.h"

#include <QTest>

#include <future>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Two orders for each generator: its defaults, and every pass on.
std::vector<LevelOrder> sampleOrders()
{
    std::vector<LevelOrder> orders;
    for (const Generator& generator : fixedGenerators()) {
        orders.push_back(orderOf(generator.id, {}, 5));
        orders.push_back(orderOf(generator.id, everyPass(generator), 6, 7));
    }
    // Crowded enough to backtrack.
    orders.push_back(orderOf("snap", {{"path_rooms", 60}, {"side_rooms", 30}}));
    return orders;
}

std::vector<std::string> dumpsFrom(const PreparedProject& prepared)
{
    std::vector<std::string> dumps;
    for (const LevelOrder& order : sampleOrders()) {
        dumps.push_back(dumpOf(generate(prepared, order)));
    }
    return dumps;
}

} // namespace

class RepeatabilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyThreadMakesTheSameLevels()
    {
        std::vector<std::future<std::vector<std::string>>> threads(4);
        for (auto& thread : threads) {
            thread = std::async(std::launch::async, dumpsFrom, std::cref(fixedProject()));
        }
        const std::vector<std::string> expected = dumpsFrom(fixedProject());
        for (auto& thread : threads) {
            QVERIFY(thread.get() == expected);
        }
    }

    void theOrderOfPiecesChangesNothing()
    {
        Project project = fixedProject().project();
        Rng{4}.shuffle(project.pieces);
        const PreparedProject shuffled{project};
        QVERIFY(dumpsFrom(shuffled) == dumpsFrom(fixedProject()));
        QCOMPARE(failureOf(shuffled, orderOf("snap", {{"feature", "lair"}})), QString{});
    }

    void aLevelIsMadeAgainFromWhatItRecords()
    {
        for (LevelOrder order : sampleOrders()) {
            if (order.preset.generator != "world") {
                order = with(order, {{"decor_seed", "again"}});
            }
            const Level level = generate(fixedProject(), order);
            const Origin origin = level.origin.value_or(Origin{});
            QCOMPARE(origin.parameters.size(), findGenerator(origin.generator).parameters.size());
            const Preset preset{.generator = origin.generator,
                                .generatorVersion = origin.version,
                                .parameters = origin.parameters};
            QVERIFY(dumpOf(generate(fixedProject(), {preset, origin.seed, level.depth})) == dumpOf(level));
        }
    }

    void recordingChangesNoLevelAndEndsAtIt()
    {
        for (const LevelOrder& order : sampleOrders()) {
            Recording recording;
            const Level level = generate(fixedProject(), order, {.recording = &recording});
            QVERIFY2(dumpOf(level) == dumpOf(generate(fixedProject(), order)), describe(order).c_str());
            Map last = recording.seek(recording.length() - 1);
            last.sortEntities();
            QVERIFY2(last == level.map, describe(order).c_str());
        }
    }

    void aRecordingPlaysBothWaysWithCaptions()
    {
        for (const LevelOrder& order : sampleOrders()) {
            Recording recording;
            generate(fixedProject(), order, {.recording = &recording});
            QVERIFY(recording.length() > 5);
            std::vector<Map> frames;
            for (int step = 0; step < recording.length(); ++step) {
                QVERIFY(!recording.caption(step).empty());
                frames.push_back(recording.seek(step));
            }
            QVERIFY(frames.front() != frames.back());
            for (int step = recording.length() - 1; step >= 0; --step) {
                QVERIFY(recording.seek(step) == frames[step]);
            }
            QVERIFY(recording.seek(recording.length() / 2) == frames[frames.size() / 2]);
        }
    }

    void cancellingStopsAtTheNextCheck()
    {
        for (const LevelOrder& order : sampleOrders()) {
            int checks = 0;
            int allowed = -1;
            const Watcher watcher{.cancelled = [&] { return checks++ == allowed; }};
            generate(fixedProject(), order, watcher);
            QVERIFY(checks > 5);
            for (const int stopAt : {0, checks / 2, checks - 1}) {
                checks = 0;
                allowed = stopAt;
                QVERIFY_THROWS_EXCEPTION(Cancelled, generate(fixedProject(), order, watcher));
                QCOMPARE(checks, stopAt + 1);
            }
        }
    }

    void aLongerCampaignKeepsItsEarlierLevels()
    {
        Campaign campaign = starter().campaigns.front();
        const std::vector<LevelOrder> whole = ordersIn(campaign);
        --campaign.length;
        QVERIFY(ordersIn(campaign) == std::vector(whole.begin(), whole.end() - 1));
        QVERIFY(whole.front().seed != whole.back().seed);
    }

    void aSeedRangeReachesTheLastSeed()
    {
        constexpr std::uint64_t last = ~std::uint64_t{0};
        QCOMPARE(ordersFor(defaultPreset("bsp"), {last - 1, last}).back().seed.value(), last);
        QVERIFY_THROWS_EXCEPTION(Failure, ordersFor(defaultPreset("bsp"), {0, last}));
    }
};

QTEST_APPLESS_MAIN(RepeatabilityTest)
#include "repeatability_test.moc"
