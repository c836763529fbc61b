#include "model/collections.h"
#include "model/disk/project_loading.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Runs a POSIX shell's `script`, in which `mattock` is the program, with `$before` in front of it.
Reply runScript(const Shell& shell, const QString& script)
{
    QProcess process;
    process.setWorkingDirectory(shell.path());
    process.start("sh", {"-c", R"(mattock() { $before "$MATTOCK_PROGRAM" "$@"; }; )" + script});
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Each writes more than a kilobyte.
void addWritingCommands()
{
    QTest::addColumn<QString>("sentence");
    QTest::newRow("new fresh") << "fresh: .*cannot be written";
    QTest::newRow("new vacant") << "vacant: the project cannot be written";
    QTest::newRow("import level.json --project p") << "p: the project cannot be written";
    QTest::newRow("generate --generator bsp --seed 1 -o old.txt") << "old.txt: cannot be written";
    QTest::newRow("convert level.json --format tmx -o old.txt") << "cannot be written";
    QTest::newRow("play level.json --record old.txt") << "old.txt: cannot be written";
    QTest::newRow("export --preset bsp --seeds 1 -o old.txt") << "old.txt: cannot be written";
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFile::exists("/dev/full")) {
            QSKIP("this system has no /dev/full");
        }
        m_shell.write("old.txt", "kept");
        QCOMPARE(runScript(m_shell, "mkdir vacant && mattock new p --empty && mattock generate --generator "
                                    "bsp --seed 1 -o level.json "
                                    "&& mattock export --preset bsp --seeds 1 -o a.levelpack")
                     .status,
                 0);
    }

    void failingOutputIsReported_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments : {"--help", "--version", "generators", "convert level.json",
                                      "check level.json --json", "probe level.json", "play level.json",
                                      "sweep --preset bsp --seeds 1..2", "verify a.levelpack"}) {
            QTest::newRow(arguments) << arguments;
        }
    }

    void failingOutputIsReported()
    {
        QFETCH(const QString, arguments);
        const Reply reply = runScript(m_shell, "echo light 1 1 | mattock " + arguments + " >/dev/full");
        QCOMPARE(reply.err, "standard output cannot be written: no space left on device\n");
        QCOMPARE(reply.status, 1);
    }

    void aFullDiskIsReportedAndLosesNothing_data() { addWritingCommands(); }
    void aFullDiskIsReportedAndLosesNothing()
    {
        // A limit on the size of files cuts a write short just as a full disk does.
        verifyRefusal("trap '' XFSZ; ulimit -f 1; ", "");
    }

    void aReadOnlyFolderIsReportedAndLosesNothing_data() { addWritingCommands(); }
    void aReadOnlyFolderIsReportedAndLosesNothing()
    {
        const std::optional<QString> plainly = withoutPrivileges();
        if (!plainly) {
            QSKIP("no folder is read-only for this user");
        }
        verifyRefusal(*plainly + "chmod a-w . p vacant; ", "chmod u+w . p vacant; ");
    }

    void aReadOnlyPartOfAProjectStopsASaveBeforeItIsCommitted()
    {
        const std::optional<QString> plainly = withoutPrivileges();
        if (!plainly) {
            QSKIP("no folder is read-only for this user");
        }
        const Shell shell;
        shell.write("hut.txt", "###\n+.+\n###\n");
        const Reply reply = runScript(
            shell,
            *plainly + "mattock new p --empty; mkdir -m a-w p/pieces; mattock import hut.txt --project p");
        VERIFY_CONTAINS(reply.err, "p: the project cannot be written: the folder p/pieces is read-only");
        QVERIFY(loadProject(shell.path("p")).project.pieces.empty());
    }

    void spacesAndAccentsWorkWithoutAUnicodeLocale()
    {
        const Shell shell;
        shell.write("mes salles/Höhle İ.txt", "###\n+.+\n###\n");
        const Reply reply = runScript(
            shell, "set -e; export LC_ALL=C; mattock new 'é 世/mon projet' --empty; cd 'é 世'; "
                   "mattock import '../mes salles' --project 'mon projet'; "
                   "mattock convert 'mon projet/pieces/'h* -o 'ü ü.tmx'; mattock convert 'ü ü.tmx'; "
                   "mattock export 'mon projet' --preset bsp --seeds 1 -o 'ç.levelpack'; mattock verify "
                   "'ç.levelpack'");
        VERIFY_CONTAINS(reply.out, "Höhle İ: room, 3×3\n###\n+.+\n###\nç.levelpack is sound");
        QVERIFY2(!reply.err.contains("warning"), qPrintable(reply.err));
    }

    void aSeedIsTheSameInLatin1AndInUtf8()
    {
        const QString generate = "mattock generate --generator bsp --format json --seed ";
        const Reply reply = runScript(m_shell, generate + R"sh("$(printf '\351')")sh");
        QCOMPARE(reply.status, 0);
        QVERIFY(reply.out == runScript(m_shell, generate + "é").out);
    }

    void rivalSaversNeverOverwriteEachOther()
    {
        const Shell shell;
        // All want the name `hut`, for maps of different sizes.
        std::string rows = "#+#\n";
        for (const QString folder : {"a", "b", "c", "d"}) {
            rows += "#.#\n";
            shell.write(folder + "/hut.txt", rows + "###");
        }
        const Reply reply = runScript(shell, "mattock new p --empty; for folder in a b c d; do mattock "
                                             "import $folder --project p & done; wait");
        QCOMPARE(reply.out.count(": room") + reply.err.count("has changed on disk"), 4);
        QCOMPARE(countOf(loadProject(shell.path("p")).project.pieces), reply.out.count(": room"));
    }

private:
    /// The start of a script in which the program must heed permissions, as root need not.
    std::optional<QString> withoutPrivileges() const
    {
        for (const char* start : {"before=env; ", "before='unshare --user'; "}) {
            if (runScript(Shell{}, QString{start} + "mkdir -m a-w shut && $before test ! -w shut").status
                == 0) {
                return start;
            }
        }
        return std::nullopt;
    }

    void verifyRefusal(const QString& hindrance, const QString& relief) const
    {
        QFETCH(const QString, sentence);
        const FileSet before = m_shell.contents();
        const Reply reply = runScript(m_shell, hindrance + "mattock " + QTest::currentDataTag()
                                                   + "; status=$?; " + relief + "exit $status");
        QVERIFY2(reply.err.contains(QRegularExpression{sentence + R"([^\n]*: (?!unknown)\w[^\n]+\n$)"}),
                 qPrintable(reply.err));
        QCOMPARE(reply.status, 1);
        QVERIFY(m_shell.contents() == before);
    }

    Shell m_shell;
};

QTEST_GUILESS_MAIN(SurroundingsTest)
#include "surroundings_test.moc"
