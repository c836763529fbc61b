#include "generators/catalogue/dungeon_size.h"
#include "generators/core/frozen_rooms.h"
#include "generators/core/piece_choice.h"
#include "generators/layouts/layouts.h"
#include "generators/passes/passes.h"
#include "tests/support/generator_orders.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

int numberAfterResizing(std::string_view generator, int percent, const std::string& parameter)
{
    const LevelOrder order = resized(orderOf(generator), percent, fixedProject().project());
    return std::get<int>(
        completed(findGenerator(generator).parameters, order.preset.parameters).at(parameter));
}

} // namespace

class PassListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aListHasTheParametersAndTheWorkOfItsPassesOnly()
    {
        const Generator generator(
            {Passes{cavernsPass(), makePass(placeStart), makePass(placeExit), locksPass()}});
        QCOMPARE(namesOf(generator.parameters), (std::vector<std::string>{"columns", "rows", "locks"}));
        const Level level = generate(generator, fixedProject(), orderOf("caverns", {{"locks", 1}}));
        QVERIFY(level.start() && level.exit());
        QVERIFY(level.map.find(kinds::lock));
        QVERIFY(level.links.empty());
    }

    void valuesAreReadOnceHoweverManyAttemptsItTakes()
    {
        int readings = 0;
        int attempts = 0;
        const auto work = [&attempts](Draft& /*draft*/) {
            if (++attempts < 3) {
                throw Misplaced{"no-space", "not yet"};
            }
        };
        const Pass fussy{.bind = [&](const auto& /*values*/) {
            ++readings;
            return work;
        }};
        generate(Generator({Passes{bspPass(), fussy}}), fixedProject(), orderOf("bsp"));
        QCOMPARE(attempts, 3);
        QCOMPARE(readings, 1);
    }

    void aPassSeesWhatLaterOnesAddToTheBrief()
    {
        const Pass reader = makePass([](Draft& draft) {
            QCOMPARE(draft.brief.pacing.at(0).tag, "boss");
            QCOMPARE(draft.brief.frozenRooms.at(0).piece, "well");
        });
        generate(Generator({Passes{reader, piecesPass(), frozenRoomsPass()}}), fixedProject(),
                 orderOf("chunks", {{"pacing", "boss last"}, {"locked_rooms", "0 0 path 0 1 1 1 well"}}));
    }

    void aParameterScalesAsItDeclares()
    {
        QCOMPARE(numberAfterResizing("corridors", 400, "width"), 144);
        QCOMPARE(numberAfterResizing("corridors", 400, "max_rooms"), 72);
        QCOMPARE(numberAfterResizing("corridors", 400, "max_room"), 11);
        QCOMPARE(numberAfterResizing("chunks", 25, "columns"), 4);
    }

    void cavernsGrowOnlyAsFarAsTheLibraryCanFillThem()
    {
        const auto caverns =
            std::ranges::count(fixedProject().project().pieces, PieceKind::Cavern, &Piece::kind);
        const int slots =
            numberAfterResizing("caverns", 6400, "columns") * numberAfterResizing("caverns", 6400, "rows");
        QVERIFY(slots >= 12 && slots <= caverns);
    }
};

QTEST_APPLESS_MAIN(PassListTest)
#include "pass_list_test.moc"
