#include "model/disk/files.h"
#include "model/exchange/import/map_import.h"
#include "model/files/maps/entity_json.h"
#include "model/files/maps/map_json.h"
#include "model/files/maps/piece_file.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr auto casesFolder = MATTOCK_SOURCE_DIR "/tests/model/exchange/cases/";

QString summaryOf(const Piece& piece)
{
    QString text = QString::fromStdString(piece.name);
    if (!piece.orientations.all()) {
        text += " in " + QString::fromStdString(writeOrientations(piece).text());
    }
    text += '\n' + drawn(piece.map).replace(' ', '`');
    for (const auto& [name, value] : piece.map.fields) {
        text += QString::fromStdString(name + ": " + fieldText(value) + '\n');
    }
    for (const Entity& entity : piece.map.entities) {
        text += QString::fromStdString(writeEntity(entity).text() + '\n');
    }
    return text;
}

/// `words` are a file and its options, as on the command line.
QString importOf(const QStringList& words)
{
    ReadingNotes notes;
    ImportOptions options{.reading = {.notes = &notes}};
    for (qsizetype at = 1; at + 1 < words.size(); at += 2) {
        if (words[at] == "--layer") {
            options.reading.layer = words[at + 1].toStdString();
        } else {
            options.reading.mapping.add(words[at + 1].toStdString(), *starter().content);
        }
    }
    Project project = starter();
    project.pieces.clear();
    const Import found = importFiles({casesFolder + words.front()}, project, options);
    QString text;
    for (const PiecePtr& piece : found.pieces) {
        text += summaryOf(*piece);
    }
    for (const auto& theme : found.themes) {
        text += "theme " + QString::fromStdString(theme->name) + '\n';
    }
    for (const Problem& warning : notes.warnings) {
        text += "warning: "
                + QString::fromStdString(
                    describe(Problem{.message = warning.message, .optionAdvice = warning.optionAdvice}))
                + '\n';
    }
    return text;
}

} // namespace

/// Small files from other tools. `readings.txt` gives what each must come out as, with ` for void.
class CaseFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsReadRightly_data()
    {
        QTest::addColumn<QString>("expected");
        const QString all = QString::fromStdString(readFile(QString{casesFolder} + "readings.txt"));
        for (const QString& part : all.split("== ", Qt::SkipEmptyParts)) {
            QTest::newRow(part.section('\n', 0, 0).toUtf8()) << part.section('\n', 1).trimmed();
        }
    }

    void eachIsReadRightly()
    {
        QFETCH(const QString, expected);
        const QString got = importOf(QString::fromUtf8(QTest::currentDataTag()).split(' ')).trimmed();
        QVERIFY2(got == expected, qUtf8Printable('\n' + got));
    }
};

QTEST_GUILESS_MAIN(CaseFilesTest)
#include "case_files_test.moc"
