#include "model/disk/files.h"
#include "model/disk/project_loading.h"
#include "tests/support/sheets.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"
#include "widgets/themes/theme_dialog.h"

#include <QFileDialog>
#include <QUndoView>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int patience = 60'000;

template <class T = QWidget>
T& childOf(QDialog& dialog, const char* name)
{
    return *dialog.findChild<T*>(name);
}

void dragOver(QDialog& dialog, Point from, Point to)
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

/// Adds the theme `mine` from the file `mine.png`, with its walls by the mouse and its floor by the keys.
void addTheme(Studio& studio)
{
    writeFile(studio.path("mine.png"), quartersSheet());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    studio.onDialog([&](QDialog& chooser) {
        childOf<QLineEdit>(chooser, "fileNameEdit").setText(studio.path("mine.png"));
        QTest::keyClick(&childOf(chooser, "fileNameEdit"), Qt::Key_Return);
        studio.onDialog([](QDialog& dialog) {
            dragOver(dialog, {0, 0}, {1, 2});
            clickRow(childOf<QListWidget>(dialog, "theme_parts"), 2);
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space}) {
                QTest::keyClick(&childOf(dialog, "sheet"), key);
            }
            QTest::mouseClick(&childOf(dialog, "accept_theme"), Qt::LeftButton);
        });
    });
    studio.find<QAction>("add_theme").trigger();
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
    return ThemeArt{theme}.pixels(theme->tiles.at("floor").front().cases[0][0], usualSpriteSize)[0];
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
        QVERIFY(studio.project().theme("mine")->recipe->tiles.at("wall").cells.at(5) == Point(1, 2));

        writeFile(studio.path("mine.png"), quartersSheet(0xff112233));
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
        QCOMPARE(studio.project().theme("mine")->recipe->sheet, quartersSheet());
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
