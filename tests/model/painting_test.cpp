#include "generators/checks/piece_uses.h"
#include "model/disk/project_loading.h"
#include "model/grid/rng.h"
#include "model/map/checks/piece_check.h"
#include "model/project/edits/content_edits.h"
#include "model/project/edits/field_changes.h"
#include "model/project/edits/painting.h"
#include "model/project/edits/reshaping.h"
#include "model/project/edits/starter_pieces.h"
#include "model/project/piece_versions.h"
#include "tests/support/ascii.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Of chances, regions and whole areas.
Edit randomAreaEdit(const PiecePtr& piece, const std::vector<Point>& cells, Rng& rng)
{
    const Map& map = piece->map;
    const Rect area = Rect::spanning(rng.cellIn(map.bounds()), map.bounds().centre());
    std::vector<NamedRegion> regions = map.regions;
    switch (rng.below(7)) {
    case 0: return clearCells(*piece, CellSet{area});
    case 1:
        regions.push_back({"zone", area, {{"danger", 0.25 * rng.below(9)}}});
        return replaceRegions(*piece, std::move(regions));
    case 2:
        return paintCells(
            *piece, cellsIn(map.bounds()),
            Stamp{lifted(map, CellSet{area}).oriented(rng.pick(allOrientations)), cells.front()});
    case 3:
        return EditOf<Piece>{piece, std::make_shared<const Piece>(
                                        resized(*piece, anchoredArea(map.size(), {rng.between(3, 20), 12},
                                                                     rng.cellIn({-1, -1, 3, 3}))))};
    case 4:
        return paintCells(*piece, cells,
                          Entity{.kind = kinds::gate, .odds = {30, 10, 1}, .fields = {{"danger", 2.}}});
    default:
        return paintCells(*piece, cells,
                          Chance{{{TileId::Wall, rng.between(1, 3) * 30}}, TileId::Water, rng.below(2)});
    }
}

Edit randomEdit(const Project& project, Rng& rng)
{
    const PiecePtr piece = project.pieces[rng.below(3)];
    std::vector<Point> cells(rng.between(1, 6));
    std::ranges::generate(cells, [&] { return rng.cellIn(piece->map.bounds().grown(1)); });
    const std::array kinds{kinds::monster, kinds::start, kinds::item};
    if (rng.percent(40)) {
        return randomAreaEdit(piece, cells, rng);
    }
    switch (rng.below(8)) {
    case 7: return paintCells(*piece, cells, Stamp{project.pieces[rng.below(9)]->map, cells.back()});
    case 0: return paintCells(*piece, cells, Entity{.kind = rng.pick(kinds)});
    case 1: return removeEntities(*piece, regionAt(piece->map, cells.front()));
    case 2:
        return EditOf<Piece>{piece, std::make_shared<const Piece>(
                                        starterPiece(rng.pick(allPieceKinds), project.freeName<Piece>("a")))};
    case 3:
        return EditOf<Preset>{std::nullopt,
                              Preset{.name = project.freeName<Preset>("new"), .generator = "bsp"}};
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

Patch randomPatch(const Project& project, Rng& rng)
{
    if (rng.percent(3)) {
        return renamingDocument<Piece>(project, project.pieces[rng.below(3)]->name,
                                       project.freeName<Piece>("aa"));
    }
    if (rng.percent(3)) {
        const CustomField field{"danger", rng.percent(50) ? FieldType::Text : FieldType::Flag, {"region"}};
        return project.content->fields.empty() ? addField(project, owners::region)
                                               : reviseField(project, 0, field).patch;
    }
    return {randomEdit(project, rng)};
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomEditsUndoAndRedoToTheSameBytes()
    {
        const StoredProject stored = loadStarterProject();
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Rng rng{seed};
            Project project = stored.project;
            Patch all;
            for (int step = 0; step < 60; ++step) {
                const Patch patch = randomPatch(project, rng);
                applyPatch(project, patch);
                all.insert(all.end(), patch.begin(), patch.end());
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

    void whateverIsPaintedOrResizedReadsBackTheSame()
    {
        const StoredProject stored = loadStarterProject();
        Project project = stored.project;
        for (Rng rng{7}; const int steps : {10, 40, 100}) {
            for (int step = 0; step < steps; ++step) {
                applyPatch(project, randomPatch(project, rng));
            }
            const StoredProject reloaded = loadProjectFiles(withEdits(stored, project).files);
            QCOMPARE(reloaded.problems, Problems{});
            for (const PiecePtr& piece : project.pieces) {
                QCOMPARE(*reloaded.project.findPiece(piece->name), *piece);
            }
        }
    }

    void aVersionThatIsHeldNeverChanges()
    {
        Rng rng{5};
        Project project = starter();
        PieceVersions versions;
        std::vector<std::pair<PiecePtr, Piece>> held;
        for (int step = 0; step < 1500; ++step) {
            const Edit edit = randomEdit(project, rng);
            // Mostly one piece, as a designer paints, so that its versions are used again.
            if (const auto* paint = std::get_if<PaintEdit>(&edit);
                paint != nullptr && (paint->piece == project.pieces.front()->name || rng.percent(5))) {
                Piece expected = *project.findPiece(paint->piece);
                paint->applyTo(expected.map);
                applyPatch(project, {edit}, versions);
                QCOMPARE(*project.findPiece(paint->piece), expected);
                held.emplace_back(project.findPiece(paint->piece), expected);
            }
            std::erase_if(held, [&rng](const auto&) { return rng.percent(40); });
            QVERIFY(std::ranges::all_of(
                held, [](const auto& version) { return *version.first == version.second; }));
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
        applyPatch(project,
                   {paintCells(*project.pieces.front(), {{2, 0}, {3, 0}}, Entity{.kind = kinds::start})});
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
