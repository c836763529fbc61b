#include "tests/support/saved_project.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QDir>

using namespace mattock;
using namespace mattock::test;

class OutputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(m_shell.mattock("new p").status, 0);
        QCOMPARE(m_shell.mattock("generate --preset bsp --seed 1 -o level.json").status, 0);
        m_shell.write("moves.txt", "wait\n");
        m_shell.write("library/hut.json", handWritten("hut"));
        for (const auto& [target, link] : {std::pair{"level.json", "alias.json"},
                                           {"p/themes/stone/sheet.png", "sheet.png"},
                                           {"p/presets", "shortcut"},
                                           {"library", "p/pieces/common"}}) {
            QVERIFY(QFile::link(m_shell.path(target), m_shell.path(link)));
        }
    }

    void anOutputReplacesNeitherAnInputNorAProjectsFile_data()
    {
        QTest::addColumn<QString>("sentence");
        for (const char* arguments :
             {"convert level.json -o level.json", "convert level.json -o ./p/../level.json",
              "convert level.json -o alias.json", "convert alias.json --format tmx -o level.json",
              "convert p/pieces/gatehouse.json -o p/pieces/gatehouse.json",
              "play level.json --record level.json",
              "play level.json --actions moves.txt --record moves.txt"}) {
            QTest::newRow(arguments) << "this file is an input";
        }
        for (const char* arguments :
             {"export p -o p/mattock.json", "export -o p/content/tiles.json",
              "convert level.json -o p/themes/stone/sheet.png", "generate --preset bsp -o sheet.png",
              "generate --preset bsp -o shortcut/bsp.json", "convert level.json -o p/pieces/common/hut.json",
              "convert level.json --project p -o library/hut.json",
              "play level.json --record p/campaigns/tour.json"}) {
            QTest::newRow(arguments) << "this file belongs to the project";
        }
        for (const char* arguments :
             {"convert level.json -o p/content/new.json", "convert level.json -o shortcut/new.json",
              "convert level.json --project p -o library/new.json", "new p/pieces/inner"}) {
            QTest::newRow(arguments) << "would take";
        }
    }

    void anOutputReplacesNeitherAnInputNorAProjectsFile()
    {
        QFETCH(const QString, sentence);
        const FileSet before = m_shell.contents();
        const Reply reply = m_shell.mattock(QTest::currentDataTag());
        VERIFY_CONTAINS(reply.err, sentence);
        QCOMPARE(reply.status, 1);
        QVERIFY(m_shell.contents() == before);
    }

    void anEarlierOutputIsReplacedEvenInsideAProject()
    {
        for (const QString file : {"out.json", "p/out.json", "p/pieces/out.tmx", "p/themes/stone/out.png"}) {
            const QString generate = "generate --project p --preset bsp -o " + file + " --seed ";
            QCOMPARE(m_shell.mattock(generate + '1').status, 0);
            const std::string first = m_shell.read(file);
            QCOMPARE(m_shell.mattock(generate + '2').status, 0);
            QVERIFY(m_shell.read(file) != first);
        }
    }

    void aPictureThatTheInputRefersToIsAnInput()
    {
        const Shell shell;
        QCOMPARE(shell.mattock("generate --preset bsp --seed 1 -o map.tmx").status, 0);
        const QString sheet = QDir{shell.path()}.entryList({"stone-*.png"}).at(0);
        for (const char* command : {"convert map.tmx -o ", "play map.tmx --record "}) {
            VERIFY_CONTAINS(shell.mattock(command + sheet).err, "this file is an input");
        }
    }

    void aSheetBesideAMapDoesNotReplaceAThemesOwn()
    {
        const Shell shell;
        QCOMPARE(shell.mattock("new p --empty").status, 0);
        QCOMPARE(shell.mattock("generate --preset bsp --seed 1 -o map.tmx").status, 0);
        // A designer has made a theme of that sheet, and painted over it.
        const QString sheet = QDir{shell.path()}.entryList({"stone-*.png"}).at(0);
        shell.write("p/themes/cave/" + sheet, shell.read("p/themes/cave/sheet.png"));
        shell.write("p/themes/cave/theme.json",
                    replaced(shell.read("p/themes/cave/theme.json"), "sheet.png", sheet.toStdString()));
        const FileSet before = shell.contents();
        VERIFY_CONTAINS(shell.mattock("generate --preset bsp --seed 1 -o p/themes/cave/map.tmx").err,
                        sheet + ": this file belongs to the project");
        QVERIFY(shell.contents() == before);
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
