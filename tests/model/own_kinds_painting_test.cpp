#include "model/grid/rng.h"
#include "model/map/map_values.h"
#include "model/project/edits/ink_upkeep.h"
#include "model/project/edits/reshaping.h"
#include "tests/support/ascii.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

Definitions ownDefinitions()
{
    Definitions definitions;
    const auto add = [&definitions](const char* name, Size size) -> CustomKind& {
        CustomKind& kind = definitions.customKinds.emplace_back(name);
        kind.size = size;
        return kind;
    };
    CustomKind& turret = add("turret", {2, 1});
    turret.isSolid = turret.hasFacing = true;
    add("alarm", {1, 1});
    add("zone", {3, 3}).isResizable = true;
    add("hatch", {2, 1}).footing = Footing::Door;
    add("boss", {1, 1}).mostInPiece = 1;
    add("mine", {1, 1}).mostInPiece = 2;
    definitions.fields = {CustomField{"patrol", FieldType::Points, {"turret"}},
                          CustomField{"wakes", FieldType::Entity, {"alarm"}}};
    definitions.refreshKinds();
    return definitions;
}

Entity own(const std::string& kind, Point at = {}, std::string id = {}, FieldValues values = {})
{
    static const Definitions definitions = ownDefinitions();
    Entity entity = entityOfType(definitions.findKind(kind).value_or(kinds::decor), "", definitions);
    entity.at = at;
    entity.id = std::move(id);
    entity.fields = std::move(values);
    return entity;
}

FieldValues patrol(const std::vector<Point>& cells)
{
    return {{"patrol", listOf(cells)}};
}

FieldValues wakes(const std::string& id)
{
    return {{"wakes", EntityRef{id}}};
}

Piece floorWith(std::vector<Entity> entities)
{
    Piece piece{.name = "hall", .map = {{12, 8}, TileId::Floor}};
    piece.map.entities = std::move(entities);
    piece.map.sortEntities();
    return piece;
}

/// A turret, an alarm that wakes it, and an alarm that wakes a boss further off.
Piece guardPost()
{
    return floorWith({own("turret", {0, 0}, "north", patrol({{0, 1}, {2, 1}})),
                      own("alarm", {2, 0}, "", wakes("north")), own("alarm", {2, 1}, "", wakes("chief")),
                      own("boss", {11, 7}, "chief")});
}

const CellSet& postCells()
{
    static const CellSet cells{Rect{0, 0, 3, 2}};
    return cells;
}

void paint(Piece& piece, const std::vector<Point>& cells, const Ink& ink)
{
    paintCells(piece, cells, ink).applyTo(piece.map);
}

/// Each as `kind#id@x,y`, with its size if it is large and then its values.
QString told(const Map& map, Rect area = {0, 0, 99, 99})
{
    QStringList all;
    for (const Entity& entity : map.entities) {
        std::string text =
            entity.kind->name + (entity.id.empty() ? "" : '#' + entity.id) + '@' + fieldText(entity.at);
        text += isLarge(entity)
                    ? ' ' + std::to_string(entity.size.width) + 'x' + std::to_string(entity.size.height)
                    : "";
        for (const auto& [name, value] : entity.fields) {
            text += " > " + fieldText(value);
        }
        if (area.contains(entity.at)) {
            all << QString::fromStdString(text);
        }
    }
    return all.join("; ");
}

} // namespace

class OwnKindsPaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void largeOnesKeepOffEachOtherAndOnTheMap()
    {
        Piece piece = floorWith({own("alarm", {8, 0})});
        for (int x = 7; x < 12; ++x) {
            paint(piece, {{x, 0}}, own("turret"));
        }
        paint(piece, {{11, 3}}, own("turret"));
        QCOMPARE(told(piece.map), "turret@7,0 2x1; turret@9,0 2x1; turret@10,3 2x1");
        QCOMPARE(topEntityAt(piece.map, {11, 3})->at, Point(10, 3));
        eraseCells(piece, {{8, 0}}, Erased::Entities).applyTo(piece.map);
        QCOMPARE(told(piece.map), "turret@9,0 2x1; turret@10,3 2x1");
    }

    void aZoneSharesItsCells()
    {
        Piece piece = floorWith({own("alarm", {1, 1})});
        paint(piece, {{1, 1}}, own("zone"));
        paint(piece, {{2, 2}}, own("turret"));
        QCOMPARE(told(piece.map), "alarm@1,1; zone@1,1 3x3; turret@2,2 2x1");
        QCOMPARE(topEntityAt(piece.map, {1, 1})->kind->name, "alarm");
        QCOMPARE(topEntityAt(piece.map, {3, 3})->kind->name, "zone");
        QCOMPARE(told(lifted(piece.map, CellSet{Rect{1, 1, 1, 1}})), "alarm@0,0");
        clearCells(piece, CellSet{Rect{1, 1, 1, 1}}).applyTo(piece.map);
        eraseCells(piece, {{3, 2}}, Erased::Entities).applyTo(piece.map);
        QCOMPARE(told(piece.map), "zone@1,1 3x3");
    }

    void aDoorKindBringsItsDoor()
    {
        Piece piece = floorWith({});
        paint(piece, {{1, 0}}, own("hatch"));
        QCOMPARE(drawn(piece.map).left(4), ".++.");
    }

    void theMostInAPieceIsKept()
    {
        Piece piece = floorWith({own("boss", {0, 0}, "chief", patrol({{1, 0}}))});
        Stroke stroke;
        paintCells(piece, cellsIn({0, 5, 4, 1}), own("mine"), stroke).applyTo(piece.map);
        QVERIFY(stroke.notes().capped == own("mine").kind);
        paint(piece, {{3, 3}}, own("boss"));
        paint(piece, cellsIn({0, 7, 2, 1}), Stamp{lifted(piece.map, CellSet{Rect{0, 5, 2, 1}}), {0, 7}});
        QCOMPARE(told(piece.map), "boss#chief@3,3 > 4,3; mine@0,5; mine@1,5");
    }

    void eachRepeatOfAStampIsSelfContainedHoweverItIsBrushed()
    {
        Piece piece = guardPost();
        const Stamp stamp{lifted(piece.map, postCells()), {0, 4}};
        Stroke stroke;
        // Backwards and overlapping, so that each alarm is painted before its turret, and twice.
        for (int x = 4; x >= 0; --x) {
            paintCells(piece, cellsIn({x, 4, 2, 2}), stamp, stroke).applyTo(piece.map);
        }
        QCOMPARE(told(piece.map, {0, 4, 12, 2}),
                 "turret#north-3@0,4 2x1 > 0,5 2,5; alarm@2,4 > north-3; turret#north-2@3,4 2x1 > 3,5 5,5; "
                 "alarm@5,4 > north-2; alarm@2,5 > chief; alarm@5,5 > chief");
    }

    void whatIsCutAndPastedKeepsItsIdAndTurnsWhole()
    {
        Piece piece = guardPost();
        piece.map.regions.push_back({"post", {1, 0, 2, 2}, patrol({{2, 1}})});
        const Map cut = lifted(piece.map, postCells()).oriented({5});
        clearCells(piece, postCells()).applyTo(piece.map);
        paint(piece, cellsIn({5, 2, 2, 3}), Stamp{cut, {5, 2}});
        QCOMPARE(told(piece.map, {0, 0, 9, 7}),
                 "turret#north@6,2 1x2 > 5,2 5,4; alarm@5,4 > chief; alarm@6,4 > north");
        QVERIFY(piece.map.entities.front().facing == Side::Left);
        QCOMPARE(piece.map.regions.at(0).fields, patrol({{5, 4}}));
    }

    void noReferenceLatchesOnToAStranger()
    {
        Piece other = floorWith({own("mine", {9, 0}, "chief"), own("alarm", {10, 0}, "", wakes("north"))});
        Stroke stroke = Stroke::from("hall");
        paintCells(other, postCells().cells(), Stamp{lifted(guardPost().map, postCells())}, stroke)
            .applyTo(other.map);
        QCOMPARE(told(other.map, postCells().bounds()),
                 "turret#north-2@0,0 2x1 > 0,1 2,1; alarm@2,0 > north-2; alarm@2,1 > hall/chief");
        QVERIFY(stroke.notes().brokeReferences);
    }

    void croppingCutsZonesToFitAndMovesPoints()
    {
        const Piece piece = floorWith(
            {own("zone", {0, 0}), own("turret", {2, 2}, "", patrol({{3, 3}})), own("turret", {4, 4})});
        QCOMPARE(told(resized(piece, {1, 1, 4, 4}).map), "zone@0,0 2x2; turret@1,1 2x1 > 2,2");
    }

    void inkFollowsItsKind()
    {
        const Definitions before = ownDefinitions();
        Definitions after = before;
        after.customKinds.front().name = "cannon";
        after.customKinds.front().size = {3, 2};
        after.fields.front() = CustomField{"beat", FieldType::Points, {"cannon"}};
        Ink ink = own("turret", {}, "", patrol({{1, 1}}));
        QVERIFY(followDefinitions(ink, before, after));
        QCOMPARE(told(floorWith({std::get<Entity>(ink)}).map), "cannon@0,0 3x2 > 1,1");
        QVERIFY(std::get<Entity>(ink).fields.contains("beat"));

        after = before;
        after.customKinds.erase(after.customKinds.begin());
        ink = own("turret");
        QVERIFY(!followDefinitions(ink, before, after));
        ink = Stamp{lifted(guardPost().map, postCells())};
        QVERIFY(!followDefinitions(ink, before, after));
    }

    void randomPaintingKeepsIdsUniqueAndUndoes()
    {
        const std::array<std::string, 6> names{"turret", "alarm", "zone", "hatch", "boss", "mine"};
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Rng rng{seed};
            Piece piece = guardPost();
            for (int step = 0; step < 30; ++step) {
                const Map before = piece.map;
                const auto someArea = [&] {
                    return Rect::spanning(rng.cellIn(before.bounds()), rng.cellIn({0, 0, 3, 2}));
                };
                const Rect area = someArea();
                const Ink ink =
                    rng.percent(30)
                        ? Ink{own(rng.pick(names))}
                        : Ink{Stamp{lifted(before, CellSet{someArea()}).oriented(rng.pick(allOrientations))}};
                PaintEdit edit = paintCells(piece, cellsIn(area.moved(rng.cellIn({0, 0, 6, 4}))), ink);
                edit.applyTo(piece.map);
                std::set<std::string> ids;
                for (const Entity& entity : piece.map.entities) {
                    QVERIFY(entity.id.empty() || ids.insert(entity.id).second);
                    QVERIFY(before.bounds().contains(entity.footprint()));
                    QVERIFY(piece.map.count(entity.kind) <= entity.kind->mostInPiece.value_or(1000));
                }
                Map undone = piece.map;
                edit.invert();
                edit.applyTo(undone);
                QVERIFY(undone == before);
            }
        }
    }
};

QTEST_APPLESS_MAIN(OwnKindsPaintingTest)
#include "own_kinds_painting_test.moc"
