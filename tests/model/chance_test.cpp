#include "model/grid/rng.h"
#include "model/grid/seed.h"

#include <QTest>

#include <set>

using namespace mattock;

namespace {

constexpr std::uint64_t largest = std::numeric_limits<std::uint64_t>::max();

} // namespace

class ChanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // Stored seeds depend on each fixed value here. If one changes, mend the code and not the test.
    void theStreamIsSplitMix64()
    {
        Rng rng{0};
        QCOMPARE(rng.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(rng.next(), 0x6e789e6aa1b965f4U);
        QCOMPARE(Rng{largest}.next(), 0xe4d971771b652c20U);
    }

    void drawsAndShufflesNeverChange()
    {
        Rng rng{42};
        const std::array draws{rng.below(100), rng.below(100), rng.below(100), rng.below(100),
                               rng.below(100)};
        QVERIFY((draws == std::array{74, 15, 27, 34, 3}));
        std::array cards{0, 1, 2, 3, 4, 5};
        Rng{42}.shuffle(cards);
        QVERIFY((cards == std::array{2, 5, 3, 1, 0, 4}));
    }

    void aForkIgnoresWhatHasBeenDrawn()
    {
        Rng rng{42};
        rng.next();
        QCOMPARE(rng.fork("layout").next(), 0x46d6c2d39cd3f1d3U);
        QCOMPARE(rng.forkAt({3, 5}).next(), 0x3263883a0ca15d5U);
    }

    void betweenReachesBothEndsAndNoFurther()
    {
        Rng rng{3};
        std::set<int> met;
        for (int draw = 0; draw < 1000; ++draw) {
            met.insert(rng.between(-1, 2));
            QVERIFY(rng.percent(100) && !rng.percent(0));
        }
        QVERIFY((met == std::set{-1, 0, 1, 2}));
    }

    void weightedPicksFollowTheirWeights()
    {
        Rng rng{4};
        const std::vector<int> weights{0, 1, 3};
        std::array<int, 4> picked{};
        for (int draw = 0; draw < 4000; ++draw) {
            ++picked.at(*rng.pickWeighted(weights, std::identity{}));
        }
        QCOMPARE(picked[0], 0);
        QVERIFY(std::abs(picked[3] - 3000) < 100);
        QVERIFY(rng.pickWeighted(weights, [](int) { return 0; }) == nullptr);
    }

    void aNumberStandsForItselfAndOtherTextIsHashed()
    {
        QCOMPARE(Seed{"0"}.value(), 0U);
        QCOMPARE(Seed{"18446744073709551615"}.value(), largest);
        QCOMPARE(Seed{"mattock"}.value(), 0xc17e5107f502fe26U);
        QCOMPARE(Seed{"höhle"}.value(), 0xaad5f435fe34d951U);
        for (const char* text : {"18446744073709551616", "-1", "1.5", " 1", ""}) {
            QCOMPARE(Seed{text}.value(), hashText(text));
            QCOMPARE(Seed{text}.text(), text);
        }
    }

    void advancingWrapsRoundAtBothEnds()
    {
        QCOMPARE(Seed{"0"}.advanced(-1).text(), "18446744073709551615");
        QCOMPARE(Seed{largest}.advanced(1).text(), "0");
        QCOMPARE(Seed{"mattock"}.advanced(0).text(), "mattock");
    }

    void aRangeIsTwoNumbersInOrderOrOne()
    {
        QCOMPARE(SeedRange::parse("0..18446744073709551615").value_or(SeedRange{}).last, largest);
        QCOMPARE(SeedRange::parse("7").value_or(SeedRange{}).first, 7U);
        for (const char* text : {"", "5..4", "1..", "..2", "a..b", "-1..3", "1...3"}) {
            QVERIFY2(!SeedRange::parse(text), text);
        }
    }
};

QTEST_APPLESS_MAIN(ChanceTest)
#include "chance_test.moc"
