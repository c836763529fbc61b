#include "generators/catalogue/dungeon_size.h"
#include "tests/support/generator_orders.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr std::string_view sideBySide = R"([{"pass": "caves", "area": [0, 0, 25, 36]},
    {"pass": "corridors", "area": [25, 0, 23, 36]},
    {"pass": "connect"},
    {"pass": "ends"}])";

constexpr std::string_view mazeAtEdge = R"([{"pass": "caves"}, {"pass": "maze", "area": [40, 28, 8, 8]},
    {"pass": "connect"}, {"pass": "ends"}])";

int numberAfterResizing(std::string_view generator, int percent, const std::string& parameter)
{
    const LevelOrder order = resized(orderOf(generator), percent, fixedProject().project());
    return std::get<int>(
        completed(findGenerator(generator).parameters, order.preset.parameters).at(parameter));
}

} // namespace

class DungeonSizeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAreasOfAListScaleWithItsMapAndStillMeet()
    {
        const LevelOrder order = resized(listOrder(sideBySide), 400, fixedProject().project());
        QCOMPARE(order.preset.passes[0].scope.area, (Rect{0, 0, 50, 72}));
        QCOMPARE(order.preset.passes[1].scope.area, (Rect{50, 0, 46, 72}));
        QCOMPARE(order.preset.passes[1].values.at("max_rooms"), FieldValue{72});
        QCOMPARE(generate(fixedProject(), order).map.size(), (Size{96, 72}));
    }

    void aSmallAreaAtTheEdgeStillFitsASmallerMap()
    {
        const LevelOrder order = resized(listOrder(mazeAtEdge), 60, fixedProject().project());
        QCOMPARE(failureOf(fixedProject(), order), QString{});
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

QTEST_APPLESS_MAIN(DungeonSizeTest)
#include "dungeon_size_test.moc"
