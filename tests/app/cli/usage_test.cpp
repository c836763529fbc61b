#include "tests/support/shell.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

class UsageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_shell.write("good.txt", "###\n+.+\n###\n");
        m_shell.write("bad.txt", "###\n+%+\n###\n");
        m_shell.write("old.txt", "kept");
        QCOMPARE(m_shell.mattock("new p --empty").status, 0);
        QCOMPARE(m_shell.mattock("convert good.txt -o whole.png").status, 0);
        m_shell.write("cut.png", m_shell.read("whole.png").substr(0, 100));
        m_shell.write("torn.png", m_shell.read("whole.png").replace(100, 4, "junk"));
    }

    void everyCommandIsListedAndItsHelpHasAnExample()
    {
        const Reply overview = m_shell.mattock("--help");
        QCOMPARE(overview.status, 0);
        for (const QString command : {"new", "generators", "generate", "import", "convert", "check", "probe",
                                      "play", "sweep", "export", "verify", "reports"}) {
            VERIFY_CONTAINS(overview.out, "\n  " + command + ' ');
            const Reply reply = m_shell.mattock(command + " --help");
            QCOMPARE(reply.status, 0);
            VERIFY_CONTAINS(reply.out, "--project");
            VERIFY_CONTAINS(reply.out.section("Example:", 1), "mattock " + command + ' ');
        }
    }

    void aMistakeGetsOneSentenceAndChangesNothing_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* arguments, int status, const char* sentence) {
            QTest::newRow(arguments) << status << sentence;
        };
        row("genrate", 2, "'genrate' is neither a command nor a file");
        row("generate", 2, "give either --generator ID or --preset NAME; see 'mattock generate --help'");
        row("generate --bogus", 2, "there is no option '--bogus'");
        row("verify a b", 2, "'b' is one argument too many");
        row("generate --seed", 2, "--seed needs a value");
        row("generate --seed 1 --seed 2", 2, "--seed can be given only once");
        row("generators --json=maybe", 2, "--json takes no value");
        row("generate --generator nope", 2, "snap");
        row("generate --generator snap --depth 0", 2, "--depth must be a whole number from 1");
        row("generate --generator snap --set path_rooms=x", 2, "path_rooms must be a whole number");
        row("generate --generator snap --set path_rooms", 2, "write NAME=VALUE");
        row("convert good.txt --format gif -o old.txt", 2, "cannot write the format 'gif'");
        row("convert good.txt --lit", 2, "--lit is for the formats art, png");
        row("import good.txt", 2, "--project DIR");
        row("import good.txt --project p --kind hut", 2, "--kind must be chunk, cavern, room or level");
        row("import good.txt --project p --map x", 2, "write FROM=TILE");
        row("play", 2, "give either a LEVEL");
        row("play good.txt --bot nope", 2, "there is no bot 'nope'");
        row("export --preset snap --seeds 5..1 -o old.txt", 2, "cannot read --seeds '5..1'");
        row("export --kit --preset snap -o old.txt", 2, "--preset is for packs");
        row("export --kit --lit -o old.txt", 2, "--lit is for packs");
        row("export --depth 2 -o old.txt", 2, "--depth and --set need --preset");
        row("export --preset snap --seeds 1..2 --set lock=2 -o old.txt", 2, "'lock'");
        row("generate --preset snap --format art --cell-size 8", 2, "--cell-size is for PNG output");
        row("verify", 2, "FILE is required");

        row("new p", 1, "p: there is something here already");
        row("generate --preset nope", 1, "no preset named 'nope'");
        row("generate --generator snap --project p --seed 1 -o old.txt", 1, "room");
        row("generate --generator snap --project nowhere", 1, "nowhere: there is no such folder");
        row("convert good.txt -o nowhere/out.json", 1, "nowhere/out.json: cannot be written");
        row("convert nowhere.txt -o old.txt", 1, "nowhere.txt: cannot be read");
        row("convert p", 1, "p: this is a folder");
        row("convert cut.png", 1, "cut.png: the picture is damaged or cut short");
        row("convert torn.png", 1, "torn.png: the picture is damaged or cut short");
        row("check nowhere.txt", 1, "nowhere.txt: there is no such file or folder");
        row("import good.txt bad.txt --project p", 1,
            "bad.txt:2:2: unknown glyph '%'; name its tile with --map");
        row("import good.txt --project p --kind chunk --chunk-size 16", 1,
            "cannot be cut into chunks of 16×16");
        row("play good.txt --actions bad.txt --record old.txt", 1, "bad.txt:2: unknown action");
        row("play --replay good.txt", 1, "good.txt:1:1: this is not valid JSON");
        row("export p -o old.txt", 1, "the project has no campaign");
        row("export p --preset snap --seeds 1..3 -o old.txt", 1, "level 1 (preset 'snap', seed 1)");
        row("export --preset snap --seeds 0..18446744073709551615 -o old.txt", 1, "pack");
        row("verify good.txt", 1, "good.txt: this is not a pack");
    }

    void aMistakeGetsOneSentenceAndChangesNothing()
    {
        QFETCH(const int, status);
        QFETCH(const QString, sentence);
        const FileSet before = m_shell.contents();
        const Reply reply = m_shell.mattock(QTest::currentDataTag());
        VERIFY_CONTAINS(reply.err, sentence);
        QCOMPARE(reply.err.count('\n'), 1);
        QCOMPARE(reply.status, status);
        QCOMPARE(reply.out, "");
        QVERIFY(m_shell.contents() == before);
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(UsageTest)
#include "usage_test.moc"
