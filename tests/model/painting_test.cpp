#include "model/formats/project_files.h"
#include "model/grid/rng.h"
#include "model/level/piece_check.h"
#include "model/project/painting.h"
#include "tests/support/ascii.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

Edit randomEdit(const Project& project, Rng& rng)
{
    const PiecePtr piece = project.pieces[rng.below(3)];
    std::vector<Point> cells(rng.between(1, 6));
    std::ranges::generate(cells, [&] { return rng.cellIn(piece->map.bounds().grown(1)); });
    constexpr std::array kinds{EntityKind::Monster, EntityKind::Start, EntityKind::Item};
    switch (rng.below(8)) {
    case 7: return paintCells(*piece, cells, Stamp{project.pieces[rng.below(9)]->map, cells.back()});
    case 0: return paintCells(*piece, cells, Entity{.kind = rng.pick(kinds)});
    case 1: return removeEntities(*piece, regionAt(piece->map, cells.front()));
    case 2:
        return PieceEdit{piece, std::make_shared<const Piece>(
                                    starterPiece(rng.pick(allPieceKinds), project.freePieceName("a")))};
    case 3:
        return PresetEdit{std::nullopt, Preset{.name = project.freePresetName("new"), .generator = "bsp"}};
    case 4:
        if (!piece->map.entities.empty()) {
            const Entity before = rng.pick(piece->map.entities);
            Entity after = before;
            after.at = rng.percent(50) ? cells.front() : rng.pick(piece->map.entities).at;
            return replaceEntity(*piece, before, after);
        }
        [[fallthrough]];
    default: return paintCells(*piece, cells, static_cast<TileId>(rng.below(6)));
    }
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomEditsUndoAndRedoToTheSameBytes()
    {
        const StoredProject stored = loadStarterProject();
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Rng rng{seed};
            Project project = stored.project;
            Patch all;
            for (int step = 0; step < 60; ++step) {
                applyPatch(project, {all.emplace_back(randomEdit(project, rng))});
            }
            const FileSet edited = withEdits(stored, project).files;
            QVERIFY(edited != stored.files);
            applyPatch(project, inverseOf(all));
            QVERIFY(withEdits(stored, project).files == stored.files);
            Project shortCut = project;
            applyPatch(project, all);
            applyPatch(shortCut, patchBetween(shortCut, project));
            QVERIFY(withEdits(stored, shortCut).files == edited);
            QVERIFY(withEdits(stored, project).files == edited);
        }
    }

    void anEditHoldsOnlyTheCellsThatItChanges()
    {
        const PiecePtr piece = pieceOf("hall", PieceKind::Room, {"###", "#.#", "###"});
        const PaintEdit edit = paintCells(*piece, {{0, 0}, {1, 1}, {1, 1}, {7, 7}}, TileId::Wall);
        QCOMPARE(edit.cells.size(), 1);
        QCOMPARE(edit.area(), Rect::at({1, 1}));
    }

    void aPieceKeepsOneStart()
    {
        Project project;
        project.put(pieceOf("hall", PieceKind::Level, {"<.g."}));
        applyPatch(project, {paintCells(*project.pieces.front(), {{2, 0}, {3, 0}},
                                        Entity{.kind = EntityKind::Start})});
        QCOMPARE(project.pieces.front()->map, mapOf({"..<."}));
    }

    void everyNewPieceStartsWithoutProblems()
    {
        for (const PieceKind kind : allPieceKinds) {
            QCOMPARE(checkPiece(starterPiece(kind, "new"), *starter().content), Problems{});
        }
    }
};

QTEST_APPLESS_MAIN(PaintingTest)
#include "painting_test.moc"
