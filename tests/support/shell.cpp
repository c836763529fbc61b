#include "tests/support/shell.h"

#include <QJsonDocument>
#include <QProcess>

namespace mattock::test {

QList<QJsonObject> Reply::jsonLines() const
{
    QList<QJsonObject> objects;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
        objects += QJsonDocument::fromJson(line.toUtf8()).object();
    }
    return objects;
}

Reply Shell::mattock(const QString& arguments, const QByteArray& input) const
{
    if (qEnvironmentVariableIsEmpty("MATTOCK_PROGRAM")) {
        qFatal("Set MATTOCK_PROGRAM to the program's full path, or run this test through ctest.");
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(qEnvironmentVariable("MATTOCK_PROGRAM"), QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
    constexpr int patienceInMilliseconds = 120'000;
    const bool ended =
        process.waitForFinished(patienceInMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace mattock::test
