#include "model/disk/files.h"
#include "model/disk/project_loading.h"
#include "model/files/art/sheet_json.h"
#include "tests/support/sheets.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"
#include "widgets/themes/sheet_palette.h"
#include "widgets/themes/theme_dialog.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QScrollBar>
#include <QUndoView>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int patience = 60'000;

template <class T = QWidget>
T& childOf(QWidget& dialog, const char* name)
{
    return *dialog.findChild<T*>(name);
}

void dragOver(QWidget& dialog, Point from, Point to)
{
    const auto& sheet = childOf<SheetView>(dialog, "sheet");
    QTest::mousePress(sheet.viewport(), Qt::LeftButton, {}, sheet.areaOf(Rect::at(from)).center());
    QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {}, sheet.areaOf(Rect::at(to)).center());
}

void clickRow(QAbstractItemView& list, int row)
{
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, 0)).center());
}

void press(QWidget& dialog, const char* button)
{
    QTest::mouseClick(&childOf(dialog, button), Qt::LeftButton);
}

/// Writes the file, and gives its name to the next dialog. `then` answers the one after that.
void offerFile(Studio& studio, const QString& name, const std::string& png,
               const std::function<void(QDialog&)>& then = {})
{
    writeFile(studio.path(name), png);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    studio.onDialog([&studio, name, then](QDialog& chooser) {
        childOf<QLineEdit>(chooser, "fileNameEdit").setText(studio.path(name));
        QTest::keyClick(&childOf(chooser, "fileNameEdit"), Qt::Key_Return);
        if (then) {
            studio.onDialog(then);
        }
    });
}

/// Adds the theme `mine` from the file `mine.png`, with its walls by the mouse and its floor by the keys.
void addTheme(Studio& studio)
{
    offerFile(studio, "mine.png", blockSheet(32), [](QDialog& dialog) {
        dragOver(dialog, {0, 0}, {2, 2});
        dragOver(dialog, {3, 0}, {4, 1});
        clickRow(childOf<QListWidget>(dialog, "theme_parts"), 2);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space}) {
            QTest::keyClick(&childOf(dialog, "sheet"), key);
        }
        press(dialog, "accept_theme");
    });
    studio.find<QAction>("add_theme").trigger();
}

void inEditor(Studio& studio, const std::string& theme, const std::function<void(ThemeDialog&)>& work)
{
    studio.onDialog([&](QDialog& dialog) {
        dialog.activateWindow();
        if (QTest::qWaitForWindowActive(&dialog)) {
            work(static_cast<ThemeDialog&>(dialog));
        }
        press(dialog, "accept_theme");
    });
    editTheme(studio.window().document(), theme, studio.window());
}

/// Adds the piece `nook`, with a sprite of the theme `mine`.
void paintFromMine(Studio& studio)
{
    Piece piece{.name = "nook", .kind = PieceKind::Room, .map = Map{{1, 1}, TileId::Floor}};
    piece.map.art = {.sheets = {{"mine", "mine"}},
                     .layers = {{.name = "a", .cells = Grid<Sprite>{{1, 1}, Sprite{0, {4, 2}}}}}};
    studio.window().document().apply("Paint", {EditOf<Piece>{nullptr, handleTo(piece)}});
}

/// Presses Enter in the next message box, and leaves its text in `said`.
void enterInQuestion(Studio& studio, QString& said)
{
    studio.onDialog([&said](QDialog& box) {
        said = static_cast<QMessageBox&>(box).text();
        QTest::keyClick(&box, Qt::Key_Return);
    });
}

void inThemes(Studio& studio, const std::function<void(QDialog&)>& work)
{
    studio.onDialog([&](QDialog& dialog) {
        work(dialog);
        dialog.reject();
    });
    studio.find<QAction>("edit_themes").trigger();
}

QRgb floorColorOf(const std::shared_ptr<const Theme>& theme)
{
    return ThemeArt{theme}.pixels(theme->tiles.at("floor").front().cases[0][0], theme->spriteSize)[0];
}

/// A studio whose project is saved with a new piece on the canvas.
struct SavedStudio : Studio {
    SavedStudio()
    {
        key(Qt::Key_N, Qt::ControlModifier);
        document().saveInto(path("project"));
        for (const auto& [name, file] : document().stored().paths.at("piece")) {
            pieceFile = project().findPiece(name)->map == map()
                            ? path("project/" + QString::fromStdString(file))
                            : pieceFile;
        }
    }

    Document& document() { return window().document(); }
    /// As git would: a new file in place of the old one.
    void pullWeight(int weight) const
    {
        writeFile(pieceFile,
                  replaced(readFile(pieceFile), "\"weight\": 10", "\"weight\": " + std::to_string(weight)));
    }
    bool hasPieceOfWeight(int weight)
    {
        return std::ranges::find(project().pieces, weight, &Piece::weight) != project().pieces.end();
    }

    QString pieceFile;
};

} // namespace

class ThemesAndDiskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThemeIsAddedByPointingFollowsItsFileAndIsUndone()
    {
        Studio studio;
        addTheme(studio);
        QCOMPARE(floorColorOf(studio.project().theme("mine")), sheetGround);
        QVERIFY(studio.project().theme("mine")->recipe->tiles.at("wall").cells.at(12) == Point(3, 0));
        QCOMPARE(studio.project().theme("mine")->spriteSize, 32);

        writeFile(studio.path("mine.png"), blockSheet(32, 0xff112233));
        QVERIFY(QTest::qWaitFor([&] { return floorColorOf(studio.project().theme("mine")) == 0xff112233; },
                                patience));
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(floorColorOf(studio.project().theme("mine")), sheetGround);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!contains(namesOf(studio.project().themes), "mine"));
    }

    void aThemesSheetComesBackAfterACrash()
    {
        Studio studio;
        addTheme(studio);
        const QDir copies{
            studio.path("data/Mattock tests/" + QCoreApplication::applicationName() + "/recovery")};
        const auto copy = [&] { return QDir{copies.path()}.entryInfoList({"*.json"}).value(0).filePath(); };
        QVERIFY(QTest::qWaitFor([&] { return !copy().isEmpty(); }, patience));
        QVERIFY(QFile::copy(copy(), copies.filePath("crashed.json")));
        studio.window().document().replace(loadStarterProject(), {});
        studio.onDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        studio.window().projects().offerRecovery();
        QCOMPARE(*studio.project().theme("mine")->sheets.at(1).image.png, blockSheet(32));
    }

    void theEditorUndoesAndRedoesWhereverTheFocusIs()
    {
        Studio studio;
        addTheme(studio);
        const std::shared_ptr<const Theme> before = studio.project().theme("mine");
        inEditor(studio, "mine", [&](ThemeDialog& dialog) {
            QCOMPARE(dialog.focusWidget(), &childOf(dialog, "theme_parts"));
            dragOver(dialog, {4, 2}, {4, 2});
            const ThemeDraft picked = dialog.draft();
            auto& margin = childOf<QSpinBox>(dialog, "sheet_margin");
            margin.setFocus();
            margin.selectAll();
            QTest::keyClicks(&margin, "12");
            QCOMPARE(dialog.theme()->sheets.at(1).grid.margin, 12);
            QTest::keyClick(&margin, Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(dialog.draft() == picked);
            QTest::keyClick(&margin, Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(*dialog.theme() == *before);
            QTest::keyClick(&margin, Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(dialog.draft() == picked);
            childOf<QAction>(dialog, "theme_undo").trigger();
        });
        QVERIFY(studio.project().theme("mine") == before);
    }

    void aSecondSheetIsPickedFromAndFollowsItsFile()
    {
        Studio studio;
        addTheme(studio);
        inEditor(studio, "mine", [&](ThemeDialog& dialog) {
            clickRow(childOf<QListWidget>(dialog, "theme_parts"), 2);
            offerFile(studio, "ground_32x32.png", blockSheet(32, 0xff445566));
            childOf<QAction>(dialog, "add_theme_sheet").trigger();
            dragOver(dialog, {3, 2}, {3, 2});
        });
        QCOMPARE(floorColorOf(studio.project().theme("mine")), 0xff445566);
        QCOMPARE(studio.project().theme("mine")->recipe->tiles.at("wall").sheet, "mine");
        writeFile(studio.path("ground_32x32.png"), blockSheet(32, 0xff112233));
        QVERIFY(QTest::qWaitFor([&] { return floorColorOf(studio.project().theme("mine")) == 0xff112233; },
                                patience));
    }

    void piecesFollowARenamedSheetAndAreNamedBeforeItGoes()
    {
        Studio studio;
        addTheme(studio);
        paintFromMine(studio);
        QString said;
        inEditor(studio, "mine", [&](ThemeDialog& dialog) {
            studio.onDialog([](QDialog& question) {
                question.findChild<QLineEdit*>()->setText("walls");
                QTest::keyClick(&question, Qt::Key_Return);
            });
            childOf<QAction>(dialog, "rename_sheet").trigger();
            enterInQuestion(studio, said);
            childOf<QAction>(dialog, "remove_sheet").trigger();
        });
        VERIFY_CONTAINS(said, "the piece nook");
        QVERIFY(studio.project().theme("mine")->findSheet("walls").has_value());
        QCOMPARE(studio.project().findPiece("nook")->map.art.sheets.at(0).sheet, "walls");
        studio.window().document().history().undo();
        QCOMPARE(studio.project().findPiece("nook")->map.art.sheets.at(0).sheet, "mine");
        QVERIFY(studio.project().theme("mine")->findSheet("mine").has_value());
    }

    void deletingAThemeNeverHasTheFocusAndNamesWhatWasPainted()
    {
        Studio studio;
        addTheme(studio);
        paintFromMine(studio);
        QString said;
        inThemes(studio, [&](QDialog& themes) {
            auto& list = childOf<QListWidget>(themes, "themes");
            QCOMPARE(themes.focusWidget(), &list);
            clickRow(list, list.count() - 1);
            press(themes, "default_theme");
            QCOMPARE(themes.focusWidget(), &list);
            enterInQuestion(studio, said);
            press(themes, "delete_theme");
        });
        VERIFY_CONTAINS(said, "the piece nook");
        QCOMPARE(studio.project().theme({})->name, "mine");
    }

    void aMissingSheetIsFoundAgainAtAnotherSize()
    {
        Studio studio;
        addTheme(studio);
        const std::shared_ptr<const Theme> whole = studio.project().theme("mine");
        ThemeRecipe lacking = recipeOf(*whole);
        lacking.base.sheets.at(1).image = {"mine.png"};
        studio.window().document().apply("Lose", {EditOf<Theme>{whole, handleTo(buildTheme(lacking))}});
        inEditor(studio, "mine", [&](ThemeDialog& dialog) {
            const auto& notice = childOf<QLabel>(dialog, "sheet_notice");
            QCOMPARE(notice.text(), "mine.png is missing.");
            offerFile(studio, "found.png", blockSheet(48));
            press(dialog, "find_sheet");
            VERIFY_CONTAINS(notice.text(), "was 160×96 pixels, and is now 240×144");
            press(dialog, "accept_sheet_size");
            QVERIFY(!notice.isVisible());
        });
        QVERIFY(studio.project().theme("mine")->recipe->tiles == whole->recipe->tiles);
        QCOMPARE(studio.project().theme("mine")->sheets.at(1).expected.width, 240);
    }

    void paintOpensTheEditorAtItsInk()
    {
        Studio studio;
        studio.window().document().replace(loadBlankProject(), {});
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.pickInk("Tiles", "Water");
        QString part;
        studio.onDialog([&](QDialog& dialog) {
            part = childOf<QListWidget>(dialog, "theme_parts").currentItem()->text();
            offerFile(studio, "pond_32x32.png", blockSheet(32));
            press(dialog, "add_first_sheet");
            dragOver(dialog, {4, 2}, {4, 2});
            press(dialog, "accept_theme");
        });
        studio.command("ink_sprites");
        QCOMPARE(part, "Water");
        QVERIFY(studio.project().theme({})->tiles.at("water").back().cases.at(0).at(0) == Sprite(1, {4, 2}));
    }

    void thePaletteAddsASheetAndKeepsItsPlace()
    {
        Studio studio;
        studio.window().document().replace(loadBlankProject(), {});
        SheetPalette palette{studio.window().document()};
        palette.resize(260, 200);
        palette.show();
        offerFile(studio, "things.png", blockSheet(32),
                  [](QDialog& dialog) { press(dialog, "accept_sheet"); });
        childOf<QAction>(palette, "palette_add_sheet").trigger();
        QCOMPARE(studio.project().theme({})->spriteSize, 32);

        auto& view = childOf<SheetView>(palette, "sheet");
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Plus, Qt::Key_Down, Qt::Key_Down}) {
            QTest::keyClick(&view, key);
        }
        const QRect area = view.areaOf({0, 2, 1, 1});
        QCOMPARE(area.width(), 96);
        QVERIFY(view.verticalScrollBar()->value() > 0);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(view.areaOf({0, 2, 1, 1}), area);
        QVERIFY(
            (palette.block() == SheetBlock{{"plain", "things"}, Grid<Sprite>{{1, 1}, Sprite{0, {0, 2}}}}));
        studio.window().document().history().undo();
        QCOMPARE(studio.project().theme({})->spriteSize, 16);
        QCOMPARE(palette.block().sheet.sheet, "main");
    }

    void aCollectionsPicturesArePickedByTheirNumbers()
    {
        Sheet sheet{.name = "trees"};
        sheet.collection[3] = sheetImageOf("bush.png", pngOf({flatSprite(sheetRim)}, 1));
        sheet.collection[2000] = sheetImageOf("oak.png", pngOf({flatSprite(sheetRock)}, 1, {48}));
        SheetView view;
        view.display(CutSheet{sheet}, {});
        view.show();
        int number = 0;
        connect(&view, &SheetView::picked, this,
                [&](Rect block) { number = sheet.numberOf(block.corner()); });
        const QPoint oak = view.areaOf(Rect::at(sheet.cellOf(2000))).center();
        QCOMPARE(view.viewport()->grab().toImage().pixel(oak), sheetRock);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, oak);
        QCOMPARE(number, 2000);
    }

    void presetsFollowARenamedOrDeletedTheme()
    {
        Studio studio;
        const std::vector<std::string> names = namesOf(studio.project().themes);
        inThemes(studio, [&](QDialog& themes) {
            studio.onDialog([](QDialog& dialog) {
                QTest::keyClicks(&childOf(dialog, "theme_name"), "work");
                QTest::mouseClick(&childOf(dialog, "accept_theme"), Qt::LeftButton);
            });
            QTest::mouseClick(&childOf(themes, "edit_theme"), Qt::LeftButton);
            QCOMPARE(studio.project().preset("bsp").theme, "stonework");
            // The starter's dressings are painted from it.
            studio.onDialog([](QDialog& question) { press(question, "agree"); });
            QTest::mouseClick(&childOf(themes, "delete_theme"), Qt::LeftButton);
        });
        QCOMPARE(studio.project().preset("bsp").theme, "");
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(namesOf(studio.project().themes), names);
        QCOMPARE(studio.project().preset("bsp").theme, "stone");
    }

    void theHistoryPanelGoesBackAndForward()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.click({6, 6});
        studio.click({8, 8});
        studio.key(Qt::Key_H, Qt::ControlModifier);
        auto& steps = studio.find<QUndoView>("history_steps");
        QVERIFY(steps.isVisible());
        clickRow(steps, 1);
        QCOMPARE(studio.map().tiles[(Point{6, 6})], TileId::Floor);
        QCOMPARE(studio.window().statusBar()->currentMessage(), "Undid 2 steps.");
        clickRow(steps, 2);
        QCOMPARE(studio.map().tiles[(Point{6, 6})], TileId::Wall);
        QCOMPARE(studio.window().statusBar()->currentMessage(),
                 "Redid: " + studio.window().document().history().undoText());
    }

    void aFileThatChangesOnDiskIsReloaded()
    {
        SavedStudio studio;
        studio.pullWeight(777);
        QVERIFY(QTest::qWaitFor([&] { return studio.hasPieceOfWeight(777); }, patience));
        QVERIFY(!studio.document().isModified());

        // A project that cannot be read changes nothing.
        writeFile(studio.path("project/mattock.json"), "<<<<<<< HEAD");
        QVERIFY(QTest::qWaitFor(
            [&] { return studio.window().statusBar()->currentMessage().contains("mattock.json:1:1"); },
            patience));
        QVERIFY(studio.hasPieceOfWeight(777));
    }

    void aClashAsks_data()
    {
        QTest::addColumn<bool>("keepsMine");
        QTest::newRow("mine") << true;
        QTest::newRow("theirs") << false;
    }

    void aClashAsks()
    {
        const QFETCH(bool, keepsMine);
        SavedStudio studio;
        studio.click({6, 6});
        bool asked = false;
        studio.onDialog([&](QDialog& dialog) {
            asked = true;
            QTest::mouseClick(&childOf(dialog, keepsMine ? "keep_mine" : "take_disk"), Qt::LeftButton);
        });
        studio.pullWeight(777);
        QVERIFY(QTest::qWaitFor([&] { return asked; }, patience));
        QCOMPARE(studio.hasPieceOfWeight(777), !keepsMine);
        QCOMPARE(studio.document().isModified(), keepsMine);
        if (!keepsMine) {
            studio.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(studio.map().tiles[(Point{6, 6})], TileId::Wall);
        studio.key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(QString::fromStdString(readFile(studio.pieceFile)), "\"weight\": 10");
    }
};

QTEST_MAIN(ThemesAndDiskTest)
#include "themes_and_disk_test.moc"
