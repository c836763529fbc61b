#include "tests/support/saved_project.h"
#include "tests/support/wording.h"

#include <QDir>
#include <QLockFile>
#include <QStorageInfo>

using namespace mattock;
using namespace mattock::test;

namespace {

void backdate(const QString& path)
{
    QFile file{path};
    QVERIFY(file.open(QIODevice::Append)
            && file.setFileTime(QDate{2001, 1, 1}.startOfDay(), QFile::FileModificationTime));
}

} // namespace

class UnusualFoldersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLockThatNobodyHoldsStopsNoSave_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray{};
        QTest::newRow("from another host") << QByteArray{"1\nmattock\nelsewhere\n"};
    }

    void aLockThatNobodyHoldsStopsNoSave()
    {
        QFETCH(const QByteArray, lock);
        const SavedProject folder;
        folder.write(".mattock-lock", lock.toStdString());
        folder.save(folder.load(), {room("c")});
        QVERIFY(folder.load().project.findPiece("c"));
    }

    void aLockThatIsHeldIsHeededHoweverOld()
    {
        const SavedProject folder;
        QLockFile lock{folder.path(".mattock-lock")};
        QVERIFY(lock.tryLock());
        backdate(folder.path(".mattock-lock"));
        VERIFY_CONTAINS(sentenceOf([&] { folder.save(folder.load(), {room("c")}); }),
                        "another Mattock is saving");
    }

    void aFirstSaveThatWasCutOffCanBeMadeAgain()
    {
        const FileSet files{{"mattock.json", "{}"}, {"themes/old/theme.json", "{}"}};
        for (const bool wasCommitted : {false, true}) {
            const ScratchFolder folder;
            makeFolder(folder.path("themes/old"));
            folder.write(".mattock-save/0", "{}");
            folder.write(".mattock-save/1", "{}");
            if (wasCommitted) {
                folder.write(".mattock-save/journal.json", R"({"format": "mattock-journal", "version": 1,
                    "write": ["mattock.json", "themes/old/theme.json"], "remove": []})");
            }
            createProjectFolder(folder.path(), files);
            QVERIFY(readProjectFolder(folder.path()) == files);
        }
        const ScratchFolder folder;
        folder.write("themes/old/notes.txt", "mine");
        VERIFY_CONTAINS(sentenceOf([&] { createProjectFolder(folder.path(), files); }),
                        "something here already");
    }

    void linkedFoldersAndFilesAreReadAndSavedThrough()
    {
        const SavedProject folder;
        const ScratchFolder library;
        library.write("rooms/c.json", handWritten("c"));
        library.write("d.json", handWritten("d"));
        QVERIFY(QFile::link(library.path("rooms"), folder.path("pieces/common")));
        QVERIFY(QFile::link(library.path("d.json"), folder.path("pieces/d.json")));
        QVERIFY(QFile::link(folder.path("pieces"), library.path("rooms/circle")));
        const StoredProject base = folder.load();
        QCOMPARE(rulesAndCells(base.problems), "");
        QCOMPARE(countOf(base.project.pieces), 4);
        folder.save(base, {room("c"), room("d")});
        QVERIFY(library.read("rooms/c.json") != handWritten("c"));
        QVERIFY(library.read("d.json") != handWritten("d"));
        QVERIFY(*folder.load().project.findPiece("d") == *room("d"));
    }

    void aLinkThatLeadsNowhereIsNamed()
    {
        const SavedProject folder;
        QVERIFY(QFile::link(folder.path("unplugged"), folder.path("presets/common")));
        VERIFY_CONTAINS(QString::fromStdString(describe(folder.load().problems.at(0))),
                        "presets/common: this link leads nowhere");
    }

    void aFolderOnAnotherDeviceIsSavedInto()
    {
        const SavedProject folder;
        const QTemporaryDir elsewhere{"/dev/shm/mattock-XXXXXX"};
        if (!elsewhere.isValid()
            || QStorageInfo{elsewhere.path()}.rootPath() == QStorageInfo{folder.path()}.rootPath()) {
            QSKIP("this system has no second device at /dev/shm");
        }
        QVERIFY(QDir{folder.path("pieces")}.removeRecursively()
                && QFile::link(elsewhere.path(), folder.path("pieces")));
        folder.save(folder.load(), {room("c")});
        QVERIFY(folder.load().project.findPiece("c"));
        QCOMPARE(QDir{elsewhere.path()}.entryList(QDir::Files | QDir::Hidden), QStringList{"c.json"});
    }
};

QTEST_GUILESS_MAIN(UnusualFoldersTest)
#include "unusual_folders_test.moc"
