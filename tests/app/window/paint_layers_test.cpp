#include "model/limits.h"
#include "model/project/edits/document_edits.h"
#include "model/project/edits/layer_edits.h"
#include "tests/support/ascii.h"
#include "tests/support/sheets.h"
#include "tests/support/window/studio.h"
#include "widgets/themes/sheet_palette.h"

#include <QLineEdit>
#include <QStatusBar>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int side = 32;
/// The sheet's sprites are `a` and `b`, over `c` and `d`.
constexpr std::array<QRgb, 4> spriteColors{0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffff00};

std::string lettersPng()
{
    return pngOf(transformed(spriteColors, [](QRgb color) { return flatSprite(color).scaled(side, side); }),
                 2, {side});
}

/// A flipped sprite is in capitals.
QString lettersOf(const ArtLayer& layer, Rect area)
{
    QString text;
    for (const Point cell : area) {
        const Sprite sprite = layer.cells[cell];
        const QChar letter{'a' + sprite.cell().x + (2 * sprite.cell().y)};
        const QChar shown = sprite.turn() == Orientation{} ? letter : letter.toUpper();
        text += sprite == noSprite ? QChar{'.'} : shown;
        text += cell.x == area.right() - 1 ? "\n" : "";
    }
    return text;
}

} // namespace

class PaintLayersTest : public QObject {
    Q_OBJECT

private:
    Document& document() { return m_studio->window().document(); }
    PaintSession& session() { return m_studio->find<PaintWorkspace>("paint").session(); }
    const Map& map() { return m_studio->map(); }
    QListWidget& list() { return m_studio->find<QListWidget>("layers"); }
    QString status() { return m_studio->window().findChild<QStatusBar*>()->currentMessage(); }
    void undo() { m_studio->key(Qt::Key_Z, Qt::ControlModifier); }
    void addLayer() { m_studio->key(Qt::Key_L, Qt::ControlModifier); }

    /// From the corner of the floor in the middle of a new chunk.
    QString sprites(int layer, Size size)
    {
        return lettersOf(map().art.layers.at(layer), Rect::at({4, 4}, size));
    }

    QString rows()
    {
        QStringList names;
        for (int row = 0; row < list().count(); ++row) {
            names << list().item(row)->data(Qt::AccessibleTextRole).toString();
        }
        return names.join('|');
    }

    QPoint middleOf(const QString& name)
    {
        QCoreApplication::processEvents();
        return list().visualItemRect(list().findItems(name, Qt::MatchExactly).at(0)).center();
    }
    void clickRow(const QString& name) { m_studio->click(*list().viewport(), middleOf(name)); }
    void clickEye(const QString& name)
    {
        m_studio->click(*list().viewport(), QPoint{12, middleOf(name).y()});
    }
    void clickLock(const QString& name)
    {
        m_studio->click(*list().viewport(), QPoint{list().viewport()->width() - 12, middleOf(name).y()});
    }

    void rename(const QString& name)
    {
        list().setFocus();
        m_studio->key(Qt::Key_F2);
        QTest::keyClicks(list().findChild<QLineEdit*>(), name);
        m_studio->key(Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void pickSprites(Rect block)
    {
        auto* palette = m_studio->find("palette_dock").findChild<SheetPalette*>();
        palette->choose({"stone", "letters"});
        auto* sheet = palette->findChild<SheetView*>();
        const auto press = [sheet](Qt::Key key, int times, Qt::KeyboardModifiers modifiers) {
            for (int done = 0; done < times; ++done) {
                QTest::keyClick(sheet, key, modifiers);
            }
        };
        press(Qt::Key_Left, 2, {});
        press(Qt::Key_Up, 2, {});
        press(Qt::Key_Right, block.x, {});
        press(Qt::Key_Down, block.y, {});
        press(Qt::Key_Right, block.width - 1, Qt::ShiftModifier);
        press(Qt::Key_Down, block.height - 1, Qt::ShiftModifier);
        press(Qt::Key_Space, 1, {});
        m_studio->canvas().setFocus();
    }

    /// `ab` over `cd`, on a new layer.
    void paintBlock()
    {
        addLayer();
        pickSprites({0, 0, 2, 2});
        m_studio->click({5, 5});
    }

    void changeTheme(const std::function<Theme(const Theme&)>& change)
    {
        const std::shared_ptr<const Theme> old = m_studio->project().theme({});
        document().apply("Theme", {EditOf<Theme>{old, std::make_shared<const Theme>(change(*old))}});
    }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        changeTheme([](const Theme& theme) {
            return withSheet(theme, newSheet(theme, "letters.png", lettersPng(), {side}));
        });
        m_studio->key(Qt::Key_N, Qt::ControlModifier);
    }

    void cleanup() { m_studio.reset(); }

    void layersAreAddedRenamedMovedAndDeletedInAStepEach()
    {
        QVERIFY(!list().isVisible());
        const int steps = document().history().index();
        m_studio->clickAction("add_layer");
        rename("moss");
        m_studio->clickAction("duplicate_layer");
        rename("moss");
        QVERIFY(status().contains("Another layer"));
        QCOMPARE(rows(), "Entities|moss-2|moss|Tiles");

        QWidget* view = list().viewport();
        QTest::mousePress(view, Qt::LeftButton, {}, middleOf("moss-2"));
        QTest::mouseMove(view, middleOf("moss"));
        QTest::mouseMove(view, middleOf("Tiles"));
        QTest::mouseRelease(view, Qt::LeftButton, {}, middleOf("moss-2"));
        clickRow("moss");
        m_studio->key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rows(), "moss|Entities|Tiles|moss-2");
        QCOMPARE(map().art.layers.front().style.place, ArtPlace::Under);
        QCOMPARE(map().art.layers.back().style.place, ArtPlace::Above);

        m_studio->type("layer_opacity", "40");
        clickEye("moss-2");
        clickLock("moss-2");
        clickEye("Tiles");
        QCOMPARE(rows(), "moss, 40%|Entities|Tiles, hidden|moss-2, hidden, locked");
        QVERIFY(map().art.hidesAllDerived());
        list().setFocus();
        m_studio->key(Qt::Key_Delete);
        QCOMPARE(session().row().name, "moss-2");

        QCOMPARE(document().history().index(), steps + 10);
        document().history().setIndex(steps);
        QVERIFY(map().art == MapArt{});
        QVERIFY(!list().isVisible() && m_studio->find("palette").isVisible());
    }

    void theToolsPaintSpritesAndLeaveTheMeaningAlone()
    {
        m_studio->pickInk("Monsters", "Goblin");
        m_studio->click({4, 4});
        const Map before = map();
        addLayer();
        m_studio->click({4, 4});
        QVERIFY(status().contains("Pick a sprite"));

        pickSprites({0, 0, 2, 2});
        m_studio->drag({5, 5}, {7, 5});
        QCOMPARE(sprites(0, {5, 3}), drawn({"abab.", "cdcd.", "....."}));
        QCOMPARE(m_studio->canvas().scene().spriteSize(), side);
        QCOMPARE(m_studio->colorAt({5.5, 4.5}).rgb(), spriteColors[1]);
        undo();
        QVERIFY(map().art.sheets.empty());
        QCOMPARE(sprites(0, {2, 1}), drawn({".."}));

        pickSprites({1, 0, 1, 1});
        m_studio->key(Qt::Key_P);
        m_studio->choose("shape_kind", "Room");
        m_studio->drag({4, 4}, {7, 6});
        m_studio->key(Qt::Key_E);
        m_studio->drag({6, 4}, {6, 6});
        pickSprites({0, 1, 1, 1});
        m_studio->key(Qt::Key_X);
        m_studio->key(Qt::Key_F);
        m_studio->click({4, 4});
        QCOMPARE(sprites(0, {5, 3}), drawn({"CC.b.", "CC.b.", "CC.b."}));

        Map meaning = map();
        meaning.art = {};
        QVERIFY(meaning == before);
    }

    void aStrokeRedrawsAllThatItChanges()
    {
        paintBlock();
        m_studio->drag({5, 8}, {10, 9});
        QCOMPARE(m_studio->canvasOnScreen().convertToFormat(QImage::Format_RGB32),
                 m_studio->canvas().grab().toImage().convertToFormat(QImage::Format_RGB32));
    }

    void theGhostShowsTheSpritesThatWerePickedUpWithTheirFlips()
    {
        addLayer();
        pickSprites({0, 0, 2, 1});
        m_studio->key(Qt::Key_X);
        m_studio->click({5, 4});
        pickSprites({0, 1, 1, 1});
        m_studio->drag({centreOf({4, 4}), centreOf({5, 4})}, Qt::RightButton);
        QCOMPARE(m_studio->window().findChild<SheetPalette*>()->block().sprites.size(), (Size{2, 1}));
        QVERIFY(m_studio->find<QLabel>("sprite_name").text().contains("Flipped left to right"));
        m_studio->hover(centreOf({5, 6}));
        QVERIFY(m_studio->colorAt({4.5, 6.5}).green() > 200);

        m_studio->key(Qt::Key_1, Qt::ControlModifier);
        clickRow("Tiles");
        document().apply("Rename", renamingDocument<Theme>(m_studio->project(), "stone", "rock"));
        m_studio->key(Qt::Key_1);
        m_studio->click({5, 5});
        QCOMPARE(sprites(0, {3, 2}), drawn({"BA.", "BA."}));
        QVERIFY(map().art.sheets == (std::vector<SheetName>{{"rock", "letters"}}));
    }

    void aLockedOrHiddenLayerRefuses()
    {
        paintBlock();
        clickLock("layer");
        m_studio->click({9, 5});
        QVERIFY(status().contains("is locked"));
        clickLock("layer");
        clickEye("layer");
        m_studio->canvas().setFocus();
        m_studio->key(Qt::Key_A, Qt::ControlModifier);
        m_studio->key(Qt::Key_Delete);
        m_studio->key(Qt::Key_X);
        m_studio->drag({4, 4}, {5, 4});
        QVERIFY(status().contains("is hidden"));
        QCOMPARE(sprites(0, {6, 2}), drawn({"ab....", "cd...."}));
    }

    void aSelectionOnALayerHoldsOnlyItsSprites()
    {
        const QString tiles = drawn(map());
        paintBlock();
        m_studio->key(Qt::Key_R);
        m_studio->drag({4, 4}, {5, 4});
        m_studio->drag({4, 4}, {6, 4});
        m_studio->key(Qt::Key_X);
        QCOMPARE(sprites(0, {4, 2}), drawn({"..BA", "cd.."}));
        m_studio->key(Qt::Key_X, Qt::ControlModifier);
        addLayer();
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        m_studio->click({5, 4});
        QCOMPARE(sprites(0, {4, 2}), drawn({"....", "cd.."}));
        QCOMPARE(sprites(1, {4, 2}), drawn({"BA..", "...."}));
        QCOMPARE(drawn(map()), tiles);

        m_studio->key(Qt::Key_A, Qt::ControlModifier);
        m_studio->key(Qt::Key_Delete);
        m_studio->key(Qt::Key_PageDown, Qt::ControlModifier);
        m_studio->key(Qt::Key_Delete);
        QVERIFY(map().art.sheets.empty());
        QCOMPARE(drawn(map()), tiles);
    }

    void tilesCarryTheArtOfUnlockedLayersAlsoIntoAnotherPiece()
    {
        paintBlock();
        m_studio->command("duplicate_layer");
        m_studio->command("lock_layer");
        clickRow("Tiles");
        m_studio->key(Qt::Key_R);
        m_studio->drag({4, 4}, {5, 5});
        m_studio->drag({4, 4}, {5, 4});
        m_studio->key(Qt::Key_Y);
        QCOMPARE(sprites(0, {3, 2}), drawn({".CD", ".AB"}));
        QCOMPARE(sprites(1, {3, 2}), drawn({"ab.", "cd."}));

        m_studio->key(Qt::Key_C, Qt::ControlModifier);
        m_studio->key(Qt::Key_N, Qt::ControlModifier);
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        m_studio->click({5, 5});
        QCOMPARE(rows(), "Entities|layer|Tiles");
        QCOMPARE(sprites(0, {3, 2}), drawn({"CD.", "AB."}));
        m_studio->command("layer_above");
        m_studio->command("lock_layer");
        clickRow("Tiles");
        m_studio->click({8, 8});
        QVERIFY(status().contains("left out"));
        undo();
        undo();
        QVERIFY(map().art == MapArt{});
    }

    void trimmingKeepsSpritesAndCroppingSaysWhatItCuts()
    {
        Piece room = *pieceOf("room", PieceKind::Room, {"      ", " ###  ", " #.+  ", " ###  ", "      "});
        room.map.art = stampOfSprites({{"stone", "letters"}}, Grid<Sprite>{room.map.size()}).map.art;
        room.map.art.layers.front().name = "porch";
        room.map.art.layers.front().cells[{4, 2}] = {0, {0, 0}};
        session().addPiece(room);
        m_studio->command("trim_piece");
        QCOMPARE(lettersOf(map().art.layers.front(), map().bounds()), drawn({"....", "...a", "...."}));
        session().selectCells(CellSet{Rect{0, 0, 3, 3}});
        m_studio->command("crop_to_selection");
        QVERIFY(status().contains("cut off"));
        QVERIFY(map().art.sheets.empty());
    }

    void hiddenArtThatCoversOnlySomeCellsMovesWithThem()
    {
        session().changeArt("Hide", [](Map& changed) {
            changed.art.hidesDerived = Mask{changed.size()};
            changed.art.hidesDerived[{4, 4}] = true;
        });
        QCOMPARE(rows(), "Entities|Tiles, in part, hidden");
        m_studio->key(Qt::Key_R);
        m_studio->drag({4, 4}, {5, 4});
        m_studio->drag({4, 4}, {4, 6});
        QVERIFY(!map().art.hidesDerivedAt({4, 4}) && map().art.hidesDerivedAt({4, 6})
                && !map().art.hidesDerivedAt({5, 6}));
    }

    void whatThePictureLeavesOutShowsWhileItsRowIsChosen()
    {
        paintBlock();
        m_studio->hover({14.5, 14.5});
        m_studio->command("shut_joints_layer");
        QCOMPARE(m_studio->colorAt({4.5, 4.5}).rgb(), spriteColors[0]);
        QVERIFY(m_studio->find("layer_hint").isVisible());
        clickRow("Tiles");
        QVERIFY(m_studio->colorAt({4.5, 4.5}).rgb() != spriteColors[0]);

        clickEye("Tiles");
        QVERIFY(m_studio->colorAt({2.7, 2.7}) != m_studio->colorAt({9.7, 9.7}));
        clickRow("Entities");
        QCOMPARE(m_studio->colorAt({2.7, 2.7}), m_studio->colorAt({9.7, 9.7}));
    }

    void toolsForMeaningLeaveTheLayer()
    {
        addLayer();
        m_studio->key(Qt::Key_V);
        QCOMPARE(list().currentItem()->text(), "Entities");
        clickRow("layer");
        m_studio->click({4, 4});
        QVERIFY(status().contains("Pick a sprite"));
        m_studio->key(Qt::Key_G);
        QCOMPARE(list().currentItem()->text(), "Tiles");
    }

    void thePaletteGrowsForASheetAndThenGoesBack()
    {
        const QWidget& dock = m_studio->find("palette_dock");
        const int usual = dock.height();
        addLayer();
        QTRY_VERIFY(dock.height() > usual);
        clickRow("Tiles");
        QTRY_COMPARE(dock.height(), usual);
    }

    void aPieceIsShownAndPlayedInItsOwnTheme()
    {
        const auto wallIcon = [this] {
            return m_studio->find<QListWidget>("palette").item(0)->icon().pixmap(32).toImage();
        };
        const QImage stoneWall = wallIcon();
        m_studio->choose("piece_theme", "cave");
        QCOMPARE(m_studio->canvas().scene().art->theme().name, "cave");
        QCOMPARE(m_studio->window().workspace().level()->theme, "cave");
        QVERIFY(wallIcon() != stoneWall);
        undo();
        QCOMPARE(wallIcon(), stoneWall);
    }

    void cellsOfAMissingSheetStayEditable()
    {
        const auto original = starter().theme({});
        paintBlock();
        changeTheme([&original](const Theme& /*theme*/) { return *original; });
        m_studio->drag({centreOf({4, 4}), centreOf({5, 4})}, Qt::RightButton);
        m_studio->click({7, 4});
        m_studio->key(Qt::Key_E);
        m_studio->click({4, 5});
        QCOMPARE(sprites(0, {4, 2}), drawn({"abab", ".d.."}));
        QVERIFY(map().art.sheets == (std::vector<SheetName>{{"stone", "letters"}}));
    }

    void aTallPropShowsWholeAsAGhostAndLeavesNothingBehind()
    {
        auto content = std::make_shared<Content>(document().content());
        content->customKinds.emplace_back().name = "statue";
        document().apply("Kind", {ContentEdit{m_studio->project().content, content}});
        changeTheme([](Theme theme) {
            theme.props["statue"] = Grid<Sprite>{{1, 4}, {theme.findSheet("letters").value_or(0), {0, 0}}};
            return theme;
        });
        const auto isRedAt = [this](Point cell) {
            const QPoint pixel = m_studio->canvas().camera().toView(centreOf(cell)).toPoint();
            const QColor color = m_studio->canvasOnScreen().pixelColor(pixel);
            return color.red() > 200 && color.blue() < 60;
        };
        m_studio->pickInk("Own kinds", "Statue");
        m_studio->hover(centreOf({5, 10}));
        QVERIFY(isRedAt({5, 7}));
        m_studio->click({5, 10});
        m_studio->key(Qt::Key_V);
        m_studio->drag({5, 10}, {8, 10});
        QVERIFY(!isRedAt({5, 7}) && isRedAt({8, 7}));
        undo();
        QVERIFY(isRedAt({5, 7}) && !isRedAt({8, 7}));
    }

    void aPieceHoldsNoMoreLayersThanItsFileMay()
    {
        session().changeArt("Fill", [](Map& changed) {
            while (roomForLayers(changed) > 0) {
                insertLayer(changed.art, {.name = "layer", .cells = Grid<Sprite>{changed.size()}}, 1);
            }
        });
        addLayer();
        QCOMPARE(countOf(map().art.layers), limits::artLayers);
        QVERIFY(status().contains("at most"));
    }
};

QTEST_MAIN(PaintLayersTest)
#include "paint_layers_test.moc"
