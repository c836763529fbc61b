#include "model/disk/project_loading.h"
#include "model/grid/seed.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/window/monkey.h"

#include <QApplication>
#include <QProcess>

#include <iostream>

// Each seed runs in a process of its own, `monkey_test --seed N`, so that a crash or a hang can be reported
// with the actions that led to it. MATTOCK_MONKEY_SEEDS=1..500 runs more seeds than the usual few. A seed
// fixes the dice but not the timing of the workers, so a failure may take a few tries to come again.

using namespace mattock;
using namespace mattock::test;

namespace {

void demand(bool holds, const std::string& otherwise)
{
    if (!holds) {
        throw std::runtime_error{otherwise};
    }
}

/// Undoes everything and redoes it, and checks that what would be saved can be read.
void checkDocument(Document& document, const Project& asOpened)
{
    const Project edited = document.project();
    const int position = document.history().index();
    std::cout << "undo and redo " << position << " steps\n" << std::flush;
    document.history().setIndex(0);
    demand(patchBetween(asOpened, document.project()).empty(), "undoing everything left changes");
    document.history().setIndex(position);
    demand(patchBetween(edited, document.project()).empty(), "redoing everything gave another project");
    const StoredProject read = loadProjectFiles(withEdits(document.stored(), edited).files);
    demand(read.problems.empty(),
           read.problems.empty() ? "" : "once saved, " + describe(read.problems.front()));
}

void prepareFiles(const QDir& files, const Project& project)
{
    writeFile(files.filePath("room.txt"), "##+##\n#...#\n#.?.#\n#####\n");
    for (const auto& [path, bytes] : loadStarterProject().files) {
        if (path.ends_with(".png") && path.find(project.themes.front()->name) != std::string::npos) {
            writeFile(files.filePath("sheet.png"), bytes);
        }
    }
}

void runSeed(std::uint64_t seed)
{
    constexpr int workspaces = 6;
    constexpr int campaignPlace = 4;
    constexpr int editingActions = 70;
    constexpr int playingActions = 35;
    // Dialogs start in the home folder or the current one, and so do the paths that they suggest.
    const QTemporaryDir home;
    demand(home.isValid() && QDir::setCurrent(home.path()), "there is no scratch folder");
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    Studio studio;
    MainWindow& window = studio.window();
    prepareFiles(home.path(), studio.project());
    Project asOpened = studio.project();
    int edits = 0;
    int runs = 0;
    const QObject listener;
    QObject::connect(&window.document(), &Document::replaced, &listener,
                     [&] { asOpened = studio.project(); });
    QObject::connect(&window.document(), &Document::changed, &listener, [&edits] { ++edits; });
    QObject::connect(&window.playtest(), &Playtest::workspaceWanted, &listener, [&runs] { ++runs; });

    Monkey monkey{studio, seed, home.path()};
    for (int round = 0; round < workspaces; ++round) {
        const int place = static_cast<int>((seed + round) % workspaces);
        monkey.run(keyPress(window, Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + place)), editingActions);
        // F7 plays a whole campaign, in the plain player.
        monkey.run(keyPress(window, place == campaignPlace && seed % 2 == 0 ? Qt::Key_F7 : Qt::Key_F5),
                   playingActions);
        checkDocument(window.document(), asOpened);
        demand(window.size() == QSize{1280, 720}, "the window has outgrown 1280×720");
    }
    std::cout << "finished with " << edits << " edits and " << runs << " runs\n";
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void survivesRandomUse_data()
    {
        QTest::addColumn<QString>("seed");
        const SeedRange seeds =
            SeedRange::parse(qgetenv("MATTOCK_MONKEY_SEEDS").toStdString()).value_or(SeedRange{1, 2});
        for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed) {
            QTest::newRow(qPrintable(QStringLiteral("seed %1").arg(seed))) << QString::number(seed);
        }
    }

    void survivesRandomUse()
    {
        constexpr int patienceMilliseconds = 120'000;
        constexpr int linesShown = 30;
        QFETCH(const QString, seed);
        const ScratchFolder scratch;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", scratch.path());
        QProcess monkey;
        monkey.setProcessEnvironment(environment);
        monkey.setProcessChannelMode(QProcess::MergedChannels);
        monkey.start(QCoreApplication::applicationFilePath(), {"--seed", seed});
        QString log;
        while (monkey.waitForReadyRead(patienceMilliseconds)) {
            log += QString::fromUtf8(monkey.readAll());
        }
        const bool hangs = monkey.state() != QProcess::NotRunning && !monkey.waitForFinished();
        monkey.kill();
        monkey.waitForFinished();

        QStringList lines = log.trimmed().split('\n');
        lines.removeIf([](const QString& line) { return line.startsWith("This plugin does not support"); });
        const QString last = '\n' + lines.last(std::min<qsizetype>(linesShown, lines.size())).join('\n');
        QVERIFY2(!hangs, qPrintable("It hangs after:" + last));
        QVERIFY2(monkey.exitStatus() == QProcess::NormalExit, qPrintable("It crashed after:" + last));
        QVERIFY2(monkey.exitCode() == 0, qPrintable("It failed after:" + last));
        QVERIFY2(!lines.last().contains(" 0 edits"), qPrintable("The input did nothing:" + last));
    }
};

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application{argc, argv};
    QApplication::setQuitOnLastWindowClosed(false);
    if (const QStringList words = QApplication::arguments(); words.value(1) == "--seed") {
        try {
            runSeed(words.value(2).toULongLong());
            return 0;
        } catch (const std::exception& failure) {
            std::cout << failure.what() << '\n';
            return 1;
        }
    }
    MonkeyTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "monkey_test.moc"
