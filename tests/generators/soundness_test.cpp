#include "tests/support/fixed_flows.h"
#include "tests/support/fixed_generators.h"
#include "tests/support/flow_sketch.h"
#include "tests/support/generator_audit.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

void expectSound(const PreparedProject& prepared, const LevelOrder& order)
{
    QCOMPARE(QString::fromStdString(audit(prepared, order)), QString{});
}

/// Here no failure is excused.
void expectMade(const PreparedProject& prepared, const LevelOrder& order)
{
    QVERIFY2(failureOf(prepared, order).isEmpty(), describe(order).c_str());
    expectSound(prepared, order);
}

PreparedProject oddProject(PieceKind kind, Rng& rng)
{
    std::vector<Piece> pieces;
    pieces.reserve(14);
    for (int number = 0; number < 14; ++number) {
        pieces.push_back(oddPiece(std::to_string(number), kind, rng));
    }
    Project project = projectOf(pieces);
    project.flows = {flowSketch("s-a a-b b-s b-x:red a:red")};
    return PreparedProject{std::move(project)};
}

} // namespace

class SoundnessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStarterPresetIsSoundShallowAndDeep()
    {
        for (const Preset& preset : starter().presets) {
            for (std::uint64_t seed = 0; seed < 16; ++seed) {
                expectMade(preparedStarter(), {preset, Seed{seed}, seed % 2 == 0 ? 1 : 8});
            }
        }
    }

    void randomParametersGiveASoundLevelOrAreImpossible()
    {
        const PreparedProject ofStarter{withFixedFlows(starter())};
        for (const Generator& generator : fixedGenerators()) {
            Rng rng = Rng{1}.fork(generator.id);
            for (int run = 0; run < 150; ++run) {
                const LevelOrder order = randomOrder(generator, rng);
                expectSound(run % 2 == 0 ? fixedProject() : ofStarter,
                            generator.has(flowParameter) ? with(order, {{"flow", "fortress"}}) : order);
            }
        }
    }

    void defaultsWorkAtTheSmallestAndMostLopsidedSizes()
    {
        for (const Generator& generator : fixedGenerators()) {
            const Parameter* side = findNamed(generator.parameters, "width");
            if (side == nullptr) {
                continue;
            }
            int seed = 0;
            for (const Point size : Rect{side->wholeMin(), side->wholeMin(), 8, 8}) {
                expectMade(fixedProject(),
                           orderOf(generator.id, {{"width", size.x}, {"height", size.y}}, ++seed));
            }
            expectMade(fixedProject(),
                       orderOf(generator.id, {{"width", side->wholeMin()}, {"height", side->wholeMax()}}));
            expectMade(fixedProject(),
                       orderOf(generator.id, {{"width", side->wholeMax()}, {"height", side->wholeMin()}}));
        }
    }

    void brokenPiecesNeverMakeABrokenLevel()
    {
        constexpr int runs = 120;
        for (const std::string_view id :
             {"chunks", "caverns", "snap", "accretion", "corridors", "caves", "bsp", "flow"}) {
            const Generator& generator = findGenerator(id);
            Rng rng = Rng{2}.fork(id);
            int made = 0;
            for (int run = 0; run < runs; ++run) {
                const PreparedProject prepared =
                    oddProject(generator.builtFrom.value_or(PieceKind::Room), rng);
                const LevelOrder order = randomOrder(generator, rng);
                if (failureOf(prepared, order).isEmpty()) {
                    expectSound(prepared, order);
                    ++made;
                }
            }
            QVERIFY2(made > runs / 3, generator.id.c_str());
        }
    }

    void aCourtyardInsideAVaultIsNeverDug()
    {
        const PreparedProject prepared{projectOf({sketchOf("cloister", PieceKind::Room,
                                                           {"###########", //
                                                            "+.........#", //
                                                            "#.#######.#", //
                                                            "#.#     #.#", //
                                                            "#.#     #.#", //
                                                            "#.#######.#", //
                                                            "#.........#", //
                                                            "###########"},
                                                           {"vault"})})};
        for (int seed = 0; seed < 20; ++seed) {
            expectMade(prepared, orderOf("caves", {{"vaults", 2}}, seed));
            expectMade(prepared, orderOf("corridors", {{"vaults", 2}}, seed));
        }
    }

    void locksAcrossManyLoopsBuryNoRoom()
    {
        for (int seed = 0; seed < 40; ++seed) {
            expectMade(fixedProject(), orderOf("caverns", {{"locks", 4}}, seed));
            expectMade(fixedProject(), orderOf("bsp", {{"locks", 5}, {"extra_loops", 20}}, seed));
        }
    }

    void anImpossibleRequestSaysWhy()
    {
        const auto expect = [](const LevelOrder& order, const char* words) {
            const QString failure = failureOf(fixedProject(), order);
            QVERIFY2(failure.contains(QString::fromUtf8(words)), qPrintable(failure));
        };
        expect(orderOf("caverns", {{"columns", 6}, {"rows", 5}}),
               "needs 30 different caverns; the library has 16");
        expect(orderOf("chunks", {{"columns", 1}, {"rows", 1}}), "both the start and the exit");
        expect(orderOf("chunks", {{"pacing", "dragon last"}}), "no usable chunk is tagged 'dragon'");
        expect(orderOf("chunks", {{"pacing", "boss sometimes"}}),
               "cannot read the pacing rule 'boss sometimes'");
        expect(orderOf("snap", {{"pacing", "shop at least 50"}}), "too few places");
        expect(orderOf("snap", {{"tags", "corridor"}}), "to end the path");
        expect(orderOf("snap", {{"feature", "attic"}}), "no room named 'attic'");
        expect(orderOf("snap", {{"path_rooms", 2}, {"side_rooms", 0}, {"locks", 9}}),
               "too short for 9 locks");
        expect(orderOf("corridors", {{"min_rooms", 900}, {"max_rooms", 900}}), "no space for 900 rooms");
        expect(orderOf("corridors", {{"min_room", 12}}), "min_room is 12, which is above max_room");
        expect(orderOf("caves", {{"width", 16}, {"height", 16}, {"vaults", 9}}), "of 9 vaults");
        expect(orderOf("world", {{"grass", 35}}), "total 101");
        expect(orderOf("bsp", {{"width", 15}}), "width must be a whole number from 16");
        expect(orderOf("bsp", {{"loot", "jewels"}}), "no loot table 'jewels'");
        expect(orderOf("bsp", {{"colour", 1}}), "no parameter 'colour'");
    }
};

QTEST_APPLESS_MAIN(SoundnessTest)
#include "soundness_test.moc"
