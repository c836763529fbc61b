#include "model/project/edits/content_edits.h"
#include "tests/support/noise_sheet.h"
#include "tests/support/window/trial.h"
#include "widgets/themes/prop_cells.h"
#include "widgets/themes/prop_dialog.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

using namespace mattock;
using namespace mattock::test;

namespace {

void addNoiseSheet(Studio& studio)
{
    const std::shared_ptr<const Theme> before = studio.project().theme({});
    studio.window().document().apply(
        "Add a sheet", {EditOf<Theme>{before, std::make_shared<const Theme>(withNoiseSheet(*before, 32))}});
}

Sprite noiseAt(Studio& studio, Point cell)
{
    return {studio.project().theme({})->findSheet("noise").value_or(0), cell};
}

void dragOnSheet(Studio& studio, QDialog& dialog, Rect block)
{
    dialog.findChild<SheetPalette*>()->choose({studio.project().theme({})->name, "noise"});
    const SheetView* view = dialog.findChild<SheetView*>();
    const QPoint last = view->areaOf(Rect::at({block.right() - 1, block.bottom() - 1})).center();
    QTest::mousePress(view->viewport(), Qt::LeftButton, {}, view->areaOf(Rect::at(block.corner())).center());
    QTest::mouseMove(view->viewport(), last);
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, last);
}

/// Three cells wide, with a way through the middle.
void makeArch(Studio& studio)
{
    addNoiseSheet(studio);
    studio.onDialog([&studio](QDialog& dialog) {
        auto* accept = dialog.findChild<QPushButton*>("accept_prop");
        QVERIFY(!accept->isEnabled());
        QTest::keyClicks(dialog.findChild<QLineEdit*>("prop_name"), "gateway");
        dragOnSheet(studio, dialog, {0, 0, 3, 2});
        QTest::keyClick(dialog.findChild<QSpinBox*>("prop_height"), Qt::Key_Down);
        QTest::keyClick(dialog.findChild<QSlider*>(), Qt::Key_PageUp);
        auto* cells = dialog.findChild<PropCells*>();
        QTest::mouseClick(cells, Qt::LeftButton, {}, cells->areaOf({1, 0}).center());
        QTest::mouseClick(dialog.findChild<QToolButton*>("prop_picture_e"), Qt::LeftButton);
        dragOnSheet(studio, dialog, {3, 0, 1, 3});
        QTest::mouseClick(accept, Qt::LeftButton);
    });
    studio.command("new_prop");
}

/// What the level's art has in its first layer.
Sprite shownAt(Studio& studio, Point cell)
{
    return studio.map().art.layers.at(0).cells[cell];
}

} // namespace

class PropsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPropIsMadeFromASheetInOneStep()
    {
        Studio studio;
        makeArch(studio);
        const CustomKind* arch = findNamed(studio.project().content->customKinds, "gateway");
        QVERIFY(arch != nullptr && arch->isSolid && arch->hasFacing && arch->size == Size(3, 1));
        QVERIFY(arch->solidRows == Picture{"#.#"} && shines(arch->glow));
        const auto& props = studio.project().theme({})->props;
        QVERIFY(props.at("gateway").size() == Size(3, 2)
                && props.at("gateway")[Point(2, 1)] == noiseAt(studio, {2, 1}));
        QVERIFY(props.at("gateway/e").size() == Size(1, 3));

        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!studio.project().content->findKind("gateway")
                && !studio.project().theme({})->props.contains("gateway"));
        QVERIFY(studio.project().theme({})->findSheet("noise"));
    }

    void itsPicturesFollowItsKind()
    {
        Studio studio;
        makeArch(studio);
        Project project = studio.project();
        const RecordPlace place{ContentList::Kinds, countOf(project.content->customKinds) - 1};
        applyPatch(project, renameRecord(project, place, "portal"));
        QVERIFY(project.theme({})->props.contains("portal/e")
                && !project.theme({})->props.contains("gateway"));
        applyPatch(project, removeRecord(project, place));
        QVERIFY(!project.theme({})->props.contains("portal")
                && !project.theme({})->props.contains("portal/e"));
    }

    void thePlayerWalksThroughItsOpenCellsOnly()
    {
        Studio studio;
        makeArch(studio);
        Piece piece = *pieceOf("trial", PieceKind::Level, {"...", "...", "...", "<.>"});
        const Content& content = *studio.project().content;
        piece.map.entities.push_back(
            entityOfType(content.findKind("gateway").value_or(kinds::decor), "", content));
        piece.map.entities.back().at = {0, 2};
        piece.map.sortEntities();
        studio.find<PaintWorkspace>("paint").session().addPiece(piece);
        studio.key(Qt::Key_F5);
        studio.key(Qt::Key_Up);
        QVERIFY(studio.run().player().at == Point(0, 3));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Up}) {
            studio.key(key);
        }
        QVERIFY(studio.run().player().at == Point(1, 1));
        QCOMPARE(studio.map().count(EntityKind::unknown("gateway")), 1);
        QCOMPARE(static_cast<int>(studio.canvas().camera().scale()) % 32, 0);
    }

    void aPaintedDoorGivesWayToFloorOnceItIsOpen()
    {
        Studio studio;
        addNoiseSheet(studio);
        Piece piece = *pieceOf("trial", PieceKind::Level, {"#####", "<.+.>", "#####"});
        const Sprite floor{0, {1, 0}};
        const Sprite door{0, {2, 0}};
        piece.map.art = {.sheets = {{studio.project().theme({})->name, "noise"}},
                         .layers = {{.name = "ground", .cells = Grid<Sprite>{piece.map.size(), floor}}},
                         .hidesDerived = Mask{piece.map.size(), true}};
        piece.map.art.layers.front().cells[{2, 1}] = door;
        studio.find<PaintWorkspace>("paint").session().addPiece(piece);
        studio.key(Qt::Key_F5);
        studio.key(Qt::Key_Right);
        QVERIFY(shownAt(studio, {2, 1}) == door);
        studio.key(Qt::Key_Right);
        QVERIFY(shownAt(studio, {2, 1}) == floor);
    }
};

QTEST_MAIN(PropsTest)
#include "props_test.moc"
