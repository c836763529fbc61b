#pragma once

#include "tests/support/scratch_folder.h"

#include <QProcess>
#include <QStandardPaths>

namespace mattock::test {

inline bool isInstalled(const QString& program)
{
    return !QStandardPaths::findExecutable(program).isEmpty();
}

/// Another program's exit status. It keeps its settings in the folder.
inline int runIn(const ScratchFolder& folder, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("XDG_CONFIG_HOME", folder.path("settings"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    constexpr int patienceInMilliseconds = 120'000;
    return process.waitForFinished(patienceInMilliseconds) && process.exitStatus() == QProcess::NormalExit
               ? process.exitCode()
               : -1;
}

inline bool canCheckLdtk(const ScratchFolder& folder)
{
    return QFile::exists(samplePath("ldtk/JSON_SCHEMA.json"))
           && runIn(folder, "/usr/bin/python3", {"-c", "import jsonschema"}) == 0;
}

inline bool passesLdtkSchema(const ScratchFolder& folder, const QString& file)
{
    const QString check =
        "import json, jsonschema, sys\n"
        "schema, project = (json.load(open(path, encoding='utf-8')) for path in sys.argv[1:])\n"
        "jsonschema.Draft7Validator(schema).validate(project)";
    return runIn(folder, "/usr/bin/python3", {"-c", check, samplePath("ldtk/JSON_SCHEMA.json"), file}) == 0;
}

} // namespace mattock::test
