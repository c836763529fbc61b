#include "app/window/launch.h"

#include "app/window/main_window.h"
#include "model/disk/kit_recognition.h"
#include "widgets/campaign/session/report_desk.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/screen_fit.h"
#include "widgets/player/player_window.h"
#include "widgets/speaker/speaker.h"

#include <QApplication>
#include <QMessageBox>

namespace mattock {

namespace {

int runWindowOn(const QString& path)
{
    if (isKitFile(path)) {
        throw Failure::inFile(path.toStdString(), std::string{kitIsForGames});
    }
    if (looksLikePack(path)) {
        applyLook(storedLook());
        PlayerWindow::open(openPack(path));
        return QApplication::exec();
    }
    // The look comes second: under a style sheet, Qt restyles a widget each time that it gets a new parent.
    MainWindow window;
    applyLook(storedLook());
    // A report's notes lead to the pieces of the project that was being worked on.
    if (path.isEmpty() || ReportDesk::looksLikeReport(path)) {
        window.projects().reopenLast();
    }
    if (!path.isEmpty()) {
        window.projects().openPath(path);
    }
    showWithinScreen(window);
    window.projects().offerRecovery();
    return QApplication::exec();
}

} // namespace

int openWindow(char* programName, const QString& path)
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    // Qt would abort with a page of text about plugins.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw Failure{
            "no-display",
            "there is no display to open the window on; 'mattock --help' lists the commands that need none"};
    }
#endif
    int count = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const QApplication application{count, arguments.data()};
    QApplication::setOrganizationName("Mattock");
    QApplication::setApplicationName("Mattock");
    QApplication::setApplicationVersion(MATTOCK_VERSION);
    QApplication::setWindowIcon(QIcon{":/icons/mattock.svg"});
    const auto speaker = std::make_unique<Speaker>();

    try {
        return runWindowOn(path);
    } catch (const Failure& failure) {
        // The menu entry sets this: after a double click, nobody reads standard error.
        if (qEnvironmentVariableIsSet("MATTOCK_FROM_DESKTOP")) {
            QMessageBox box{QMessageBox::Warning, "Mattock", QString::fromUtf8(failure.what()) + '.'};
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        throw;
    }
}

} // namespace mattock
