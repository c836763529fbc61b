#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"
#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"

#include <QClipboard>
#include <QDialog>
#include <QDirIterator>

using namespace mattock;
using namespace mattock::test;

namespace {

QString part(Studio& studio, Rect area)
{
    return drawn(studio.map().cropped(area, TileId::Void));
}

QString recoveryCopyOf(const Studio& studio)
{
    QDirIterator found{studio.path("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories};
    return found.hasNext() ? found.next() : QString{};
}

} // namespace

/// Moving work about, through stamps and the clipboard, and getting it back after a crash.
class KeepingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textFromAnyEditorIsStampedTurnedAndMirrored()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("  ###\r\n  ~.\r\n");
        studio.key(Qt::Key_V, Qt::ControlModifier);
        studio.key(Qt::Key_Z);
        studio.clickAction("mirror-x");
        studio.click({5, 5});
        QCOMPARE(part(studio, {4, 4, 8, 3}), drawn({"~#....#~", ".#....#.", ".#....#."}));
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(part(studio, {4, 4, 8, 1}), drawn({"........"}));
    }

    void aSelectionIsCopiedAsTextAndFlippedAndMovedWithItsEntities()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.pickInk("Monsters", "Goblin");
        studio.click({4, 4});
        studio.key(Qt::Key_R);
        studio.drag({3, 3}, {5, 4});
        studio.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "###\n#..\n");
        studio.key(Qt::Key_Y);
        QCOMPARE(part(studio, {3, 3, 3, 2}), drawn({"#..", "###"}));
        studio.drag({4, 4}, {8, 9});
        QCOMPARE(part(studio, {7, 8, 3, 2}), drawn({"#..", "###"}));
        QCOMPARE(studio.map().find(kinds::monster), Point(8, 8));
        studio.key(Qt::Key_Delete);
        QVERIFY(studio.map().entities.empty());

        studio.key(Qt::Key_V, Qt::ControlModifier);
        studio.click({10, 5});
        QCOMPARE(studio.map().find(kinds::monster), Point(10, 5));
    }

    void aRightDragTakesAnAreaThatADragRepeats()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.drag({centreOf({3, 4}), centreOf({4, 4})}, Qt::RightButton);
        studio.drag({5, 10}, {9, 10});
        QCOMPARE(part(studio, {4, 10, 8, 1}), drawn({"#.#.#..."}));
    }

    void pastingWhatIsNoMapSaysWhy()
    {
        Studio studio;
        QGuiApplication::clipboard()->setText("###\n#%#\n###");
        studio.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(studio.window().statusBar()->currentMessage(),
                 "Nothing was pasted: clipboard:2:2: unknown glyph '%'.");
    }

    void unsavedChangesComeBackAfterACrash_data()
    {
        QTest::addColumn<bool>("hasFolder");
        QTest::newRow("saved before") << true;
        QTest::newRow("never saved") << false;
    }

    void unsavedChangesComeBackAfterACrash()
    {
        const QFETCH(bool, hasFolder);
        Studio studio;
        Document& document = studio.window().document();
        if (hasFolder) {
            document.saveInto(studio.path("project"));
        }
        studio.clickAction("delete_piece");
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.click({6, 6});
        const FileSet edited = withEdits(document.stored(), studio.project()).files;
        const auto holdsEverything = [&] {
            return !recoveryCopyOf(studio).isEmpty()
                   && readFile(recoveryCopyOf(studio)).find("####..#.....####") != std::string::npos;
        };
        QVERIFY(QTest::qWaitFor(holdsEverything, 60'000));
        QVERIFY2(!Recovery::findLeftOver(), "a running window's copy is not up for recovery");

        // A crash leaves the copy behind with nobody holding it.
        QVERIFY(QFile::copy(recoveryCopyOf(studio),
                            QFileInfo{recoveryCopyOf(studio)}.dir().filePath("crashed.json")));
        document.replace(loadStarterProject(), {});
        studio.onDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        studio.window().projects().offerRecovery();
        QVERIFY(withEdits(document.stored(), studio.project()).files == edited);
        QVERIFY(document.isModified());
        QCOMPARE(document.folder().isEmpty(), !hasFolder);

        document.saveInto(studio.path("elsewhere"));
        QVERIFY(readProjectFolder(studio.path("elsewhere")) == edited);
        QVERIFY(recoveryCopyOf(studio).isEmpty());
    }
};

QTEST_MAIN(KeepingTest)
#include "keeping_test.moc"
