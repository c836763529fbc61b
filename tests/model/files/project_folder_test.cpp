#include "model/disk/project_loading.h"
#include "tests/support/saved_project.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

std::string journal(const std::string& written, const std::string& removed)
{
    return R"({"format": "mattock-journal", "version": 1, "write": [)" + written + R"(], "remove": [)"
           + removed + "]}";
}

} // namespace

class ProjectFolderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStarterIsWrittenAndReadBackWhole()
    {
        const ScratchFolder folder;
        const StoredProject original = loadStarterProject();
        createProjectFolder(folder.path("new/project"), original.files);
        const StoredProject copy = loadProject(folder.path("new/project"));
        QCOMPARE(rulesAndCells(copy.problems), "");
        QVERIFY(copy.files == original.files);
        VERIFY_CONTAINS(sentenceOf([&] { createProjectFolder(folder.path(), original.files); }),
                        "something here already");
        VERIFY_CONTAINS(sentenceOf([&] { loadProject(folder.path()); }), "it has no mattock.json");
    }

    void aSaveRewritesOnlyWhatChanged()
    {
        const SavedProject folder;
        const QDateTime longAgo = QDate{2001, 1, 1}.startOfDay();
        QFile untouched{folder.path("pieces/a.json")};
        QVERIFY(untouched.open(QIODevice::Append)
                && untouched.setFileTime(longAgo, QFile::FileModificationTime));
        untouched.close();
        FileSet expected = folder.contents();

        const StoredProject base = folder.load();
        folder.save(base, {std::make_shared<const Piece>(*base.project.findPiece("a")), room("b")});
        expected["pieces/old/b.json"] = folder.read("pieces/old/b.json");
        QVERIFY(folder.contents() == expected);
        QCOMPARE(QFileInfo{untouched}.lastModified(), longAgo);
        QVERIFY(*folder.load().project.findPiece("b") == *room("b"));
    }

    void aRemovedPieceLosesItsFile()
    {
        const SavedProject folder;
        const StoredProject base = folder.load();
        Project edited = base.project;
        edited.pieces.pop_back();
        saveProjectFolder(folder.path(), base.files, withEdits(base, edited).files);
        QVERIFY(QFile::exists(folder.path("pieces/a.json"))
                && !QFile::exists(folder.path("pieces/old/b.json")));
    }

    void awkwardNamesGetSafeFilesOfTheirOwn()
    {
        const SavedProject folder;
        folder.save(folder.load(), {room("A"), room("../../x"), room("CON"), room("???")});
        QCOMPARE(QDir{folder.path("pieces")}.entryList(QDir::Files).join(' '),
                 "a-2.json a.json con_.json unnamed.json x.json");
        QCOMPARE(countOf(folder.load().project.pieces), 6);
    }

    void aNameThatIsCutInTheMiddleOfACharacterStaysInItsFolder()
    {
        const SavedProject folder;
        const StoredProject base = folder.load();
        const std::string name = "../../" + std::string(53, 'x') + "🔥";
        Project edited = base.project;
        edited.put(room(name));
        edited.put(Preset{.name = name, .generator = "bsp"});
        auto theme = std::make_shared<Theme>(*edited.theme({}));
        theme->name = name;
        edited.put(theme);
        edited.campaigns.push_back({.name = name, .stages = {{name}}});
        saveProjectFolder(folder.path(), base.files, withEditsToSave(base, edited).files);
        const StoredProject again = folder.load();
        const std::string stem(53, 'x');
        QCOMPARE(again.pathOf<Piece>(name), "pieces/" + stem + ".json");
        QCOMPARE(again.pathOf<Preset>(name), "presets/" + stem + ".json");
        QCOMPARE(again.pathOf<Theme>(name), "themes/" + stem + "/theme.json");
        QCOMPARE(again.pathOf<Campaign>(name), "campaigns/" + stem + ".json");
    }

    void newFilesDifferFromOthersByMoreThanCaseOrComposition()
    {
        const SavedProject folder;
        folder.write("pieces/Étage.json", handWritten("upper"));
        folder.write("pieces/e\u0301cu.json", handWritten("apart"));
        folder.write("pieces/Hall.json", handWritten("Hall"));
        const StoredProject base = folder.load();
        Project edited = base.project;
        edited.pieces = {base.project.findPiece("apart"), base.project.findPiece("upper")};
        for (const char* name : {"étage", "écu", "hall", "A"}) {
            edited.put(room(name));
        }
        const PathsByName paths = withEdits(base, edited).paths.at("piece");
        QCOMPARE(paths.at("étage"), "pieces/étage-2.json");
        QCOMPARE(paths.at("écu"), "pieces/écu-2.json");
        QCOMPARE(paths.at("hall"), "pieces/hall-2.json");
        QCOMPARE(paths.at("A"), "pieces/a.json");
    }

    void aPieceThatCouldNotBeReadAgainIsNotSaved()
    {
        const SavedProject folder;
        const FileSet before = folder.contents();
        VERIFY_CONTAINS(
            sentenceOf([&] { folder.save(folder.load(), {pieceOf("c", PieceKind::Room, {"+"}, {" "})}); }),
            "pieces/c.json: tags[0] must be a name");
        QVERIFY(folder.contents() == before);
    }

    void aSaveCutOffBeforeItsJournalIsDropped()
    {
        const SavedProject folder;
        const FileSet before = folder.contents();
        folder.write(".mattock-save/0", handWritten("c"));
        QCOMPARE(countOf(folder.load().project.pieces), 2);
        QVERIFY(folder.contents() == before);
    }

    void aSaveCutOffAfterItsJournalIsCompleted()
    {
        const SavedProject folder;
        // The first of its two files had been moved into place already.
        folder.write("pieces/c.json", handWritten("c"));
        folder.write(".mattock-save/1", handWritten("d"));
        folder.write(".mattock-save/journal.json",
                     journal(R"("pieces/c.json", "pieces/a.json")", R"("pieces/old/b.json")"));
        const Project project = folder.load().project;
        QVERIFY(countOf(project.pieces) == 2 && project.findPiece("c") && project.findPiece("d"));
        QVERIFY(!QFile::exists(folder.path(".mattock-save")));
    }

    void aJournalCannotReachOutsideItsProject()
    {
        const ScratchFolder folder;
        folder.write("diary.txt", "mine");
        folder.write("project/.mattock-save/journal.json", journal("", R"("pieces/../../diary.txt")"));
        VERIFY_CONTAINS(sentenceOf([&] { loadProject(folder.path("project")); }),
                        "a path inside the project");
        QCOMPARE(folder.read("diary.txt"), "mine");
    }

    void aSaveThatFailsChangesNothing()
    {
        const SavedProject folder;
        folder.write("blocked", "a file where a folder is needed");
        const FileSet before = folder.contents();
        const FileSet after{{"a-first.json", "{}"}, {"blocked/second.json", "{}"}};
        VERIFY_CONTAINS(sentenceOf([&] { saveProjectFolder(folder.path(), {}, after); }),
                        "cannot be written");
        QVERIFY(folder.contents() == before);
    }

    void someoneElsesChangeIsNotOverwritten()
    {
        const SavedProject folder;
        const StoredProject base = folder.load();
        folder.write("pieces/old/b.json", handWritten("theirs"));
        const FileSet before = folder.contents();
        VERIFY_CONTAINS(sentenceOf([&] { folder.save(base, {room("a"), room("b")}); }),
                        "b.json: the file has changed");
        QVERIFY(folder.contents() == before);
    }

    void aDamagedPieceIsReportedAndLeftAlone()
    {
        const SavedProject folder;
        folder.write("pieces/c.json", "{\n  oops");
        const StoredProject stored = folder.load();
        QCOMPARE(countOf(stored.project.pieces), 2);
        QCOMPARE(countOf(stored.problems), 1);
        VERIFY_CONTAINS(QString::fromStdString(describe(stored.problems.front())), "pieces/c.json:2:3: ");
        folder.save(stored, {room("c")});
        QCOMPARE(folder.read("pieces/c.json"), "{\n  oops");
        QVERIFY(folder.load().project.findPiece("c"));
    }

    void aRepeatedNameIsReportedWithBothFiles()
    {
        const SavedProject folder;
        folder.write("pieces/copy.json", handWritten("a"));
        VERIFY_CONTAINS(QString::fromStdString(describe(folder.load().problems.at(0))),
                        "pieces/copy.json: the file repeats the name 'a' of pieces/a.json");
    }

    void badContentIsNamed()
    {
        const SavedProject folder;
        folder.write("content/zz.json", R"({"format": "mattock-content", "version": 1,
            "monsters": [{"name": "ghost", "health": "lots", "strength": 1}]})");
        VERIFY_CONTAINS(sentenceOf([&] { folder.load(); }), "content/zz.json: monsters[0].health must be");
    }
};

QTEST_GUILESS_MAIN(ProjectFolderTest)
#include "project_folder_test.moc"
