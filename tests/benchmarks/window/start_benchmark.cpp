// From starting a process to its first painted level. The process is this program again, which then runs what
// `mattock FOLDER` runs, and only adds a watch on the canvas.

#include "app/window/launch.h"
#include "model/disk/project_folder.h"
#include "tests/benchmarks/window/material.h"
#include "tests/benchmarks/window/stage.h"
#include "tests/benchmarks/window/window_benchmarks.h"

#include <QApplication>
#include <QFile>
#include <QProcess>
#include <QTimer>

#include <iostream>

namespace mattock::test {

namespace {

/// Prints a line once a level has been painted, and another once all previews and checks are done. It then
/// waits for its input to end, so that its memory can be read.
class FirstPaintWatch : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* canvas = event->type() == QEvent::Paint ? qobject_cast<Canvas*>(watched) : nullptr;
        if (canvas != nullptr && canvas->hasScene()) {
            qApp->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::cout << "painted\n" << std::flush;
                settle();
                std::cout << "settled\n" << std::flush;
                std::cin.get();
                QCoreApplication::exit();
            });
        }
        return false;
    }
};

void awaitLine(QProcess& process)
{
    while (!process.canReadLine()) {
        if (!process.waitForReadyRead()) {
            throw std::runtime_error{"the window did not start: "
                                     + process.readAllStandardError().toStdString()};
        }
    }
    process.readLine();
}

/// 0 where the system does not say.
double peakMegabytesOf(const QProcess& process)
{
    QFile status{QStringLiteral("/proc/%1/status").arg(process.processId())};
    const QString text = status.open(QIODevice::ReadOnly) ? QString::fromUtf8(status.readAll()) : QString{};
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void starting(benchmark::State& state, int pieces)
{
    const QTemporaryDir home;
    const QString folder = home.filePath("project");
    createProjectFolder(folder, libraryOf(pieces).files);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", home.filePath("settings"));
    environment.insert("XDG_DATA_HOME", home.filePath("data"));

    Latencies latencies;
    double peak = 0;
    while (state.KeepRunning()) {
        QProcess process;
        process.setProcessEnvironment(environment);
        latencies.time([&] {
            process.start(QCoreApplication::applicationFilePath(), {startOption, folder});
            awaitLine(process);
        });
        awaitLine(process);
        peak = std::max(peak, peakMegabytesOf(process));
        process.closeWriteChannel();
        process.waitForFinished();
    }
    latencies.report(state);
    if (peak > 0) {
        state.counters["peak_mb"] = peak;
    }
}

} // namespace

int runStartedWindow(char* programName, const QString& folder)
{
    qAddPreRoutine([] { qApp->installEventFilter(new FirstPaintWatch{QCoreApplication::instance()}); });
    return openWindow(programName, folder);
}

void addStartBenchmarks()
{
    addPasses("start", 11, starting, 1000);
    for (const int times : {1, 10}) {
        addPasses(fmt::format("growth/pieces_opened/{}", times), 2, starting, 500 * times);
    }
}

} // namespace mattock::test
