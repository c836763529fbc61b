#include "model/collections.h"
#include "model/disk/files.h"
#include "model/text.h"
#include "tests/fuzz/parsers/parsers.h"
#include "tests/fuzz/parsers/values.h"
#include "tests/support/wording.h"

#include <QDirIterator>
#include <QLocale>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <clocale>

using namespace mattock;
using fuzz::Syntax;

namespace {

void addParsersOf(const std::vector<Syntax>& syntaxes)
{
    QTest::addColumn<int>("index");
    for (int index = 0; const fuzz::Parser& parser : fuzz::allParsers()) {
        if (contains(syntaxes, parser.syntax)) {
            QTest::newRow(parser.name.c_str()) << index;
        }
        ++index;
    }
}

const fuzz::Parser& parserOfRow()
{
    QFETCH(const int, index);
    return fuzz::allParsers().at(index);
}

/// The row's refusal of `bytes`, with FILE for the file's path.
QString verdictOn(const std::string& bytes)
{
    static const QRegularExpression libraryTalk{
        R"(exception|std::|parse.error|basic_string|libpng|zlib|Zip|mismatch|error parsing)"};
    const auto refusal = parserOfRow().refusalOf(bytes);
    if (!refusal) {
        return "read";
    }
    const QString sentence = QString::fromStdString(describe(*refusal))
                                 .remove("/mattock.json")
                                 .replace(QString::fromStdString(parserOfRow().file()), "FILE");
    return sentence.contains(libraryTalk) || !sentence.startsWith("FILE")
               ? "not a sentence of ours: " + sentence.toUpper()
               : sentence;
}

std::vector<std::string> allSamples()
{
    std::vector<std::string> samples;
    for (const fuzz::Parser& parser : fuzz::allParsers()) {
        std::ranges::move(parser.samples(), std::back_inserter(samples));
    }
    return samples;
}

bool matches(const QString& text, const char* pattern)
{
    return text.contains(QRegularExpression{pattern});
}

} // namespace

class ParsersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void samplesAreRead_data()
    {
        addParsersOf(
            {Syntax::OwnJson, Syntax::OtherJson, Syntax::Xml, Syntax::Text, Syntax::Binary, Syntax::Typed});
    }
    void samplesAreRead()
    {
        for (const std::string& sample : parserOfRow().samples()) {
            QCOMPARE(verdictOn(sample), "read");
        }
    }

    void anEmptyFileIsCalledEmpty_data()
    {
        addParsersOf({Syntax::OwnJson, Syntax::OtherJson, Syntax::Xml, Syntax::Text, Syntax::Binary});
    }
    void anEmptyFileIsCalledEmpty()
    {
        // A run needs no action, and mattock_open itself tells a game that it has read no bytes.
        const QMap<std::string, QString> others{{"actions", "read"}, {"kit", "not a kit"}};
        VERIFY_CONTAINS(verdictOn(""), others.value(parserOfRow().name, "empty"));
    }

    void aCutFileIsCalledCut_data()
    {
        addParsersOf({Syntax::OwnJson, Syntax::OtherJson, Syntax::Xml, Syntax::Binary});
    }
    void aCutFileIsCalledCut()
    {
        constexpr std::size_t cuts = 40;
        const std::string sample = parserOfRow().samples().front();
        for (std::size_t cut = 1; cut < cuts; ++cut) {
            const QString verdict =
                verdictOn(sample.substr(0, std::max<std::size_t>(8, sample.size() * cut / cuts)));
            QVERIFY2(matches(verdict, parserOfRow().syntax == Syntax::Binary ? "^FILE.*cut short"
                                                                             : R"(^FILE:\d+.*cut short)"),
                     qPrintable(verdict));
        }
    }

    void conflictMarkersAreNamedWithTheirLine_data()
    {
        addParsersOf({Syntax::OwnJson, Syntax::OtherJson, Syntax::Xml, Syntax::Text});
    }
    void conflictMarkersAreNamedWithTheirLine()
    {
        const std::string sample = parserOfRow().samples().front();
        const std::string conflict = "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n";
        VERIFY_CONTAINS(verdictOn(conflict + sample),
                        "FILE:1:1: the file holds an unresolved merge conflict");
        VERIFY_CONTAINS(verdictOn(test::replaced(sample, "\n", '\n' + conflict)),
                        "FILE:2:1: the file holds an unresolved merge conflict");
    }

    void aNewerVersionAsksForANewerMattock_data()
    {
        addParsersOf({Syntax::OwnJson, Syntax::OtherJson, Syntax::Xml});
    }
    void aNewerVersionAsksForANewerMattock()
    {
        // In other tools' formats, Mattock notes its version as a property.
        const QRegularExpression version{parserOfRow().syntax == Syntax::OwnJson
                                             ? "version.: \\K1"
                                             : "mattock.,? [^\n]*?value(=.|.: )\\K1"};
        QString sample = QString::fromStdString(parserOfRow().samples().front());
        const QRegularExpressionMatch match = version.match(sample);
        QCOMPARE(match.hasMatch(), !contains(words("tsx uvtt ogmo watabou kit-files"), parserOfRow().name));
        if (match.hasMatch()) {
            VERIFY_CONTAINS(verdictOn(sample.replace(match.capturedStart(), 1, "2").toStdString()),
                            "FILE: this is format version 2, and this Mattock reads up to 1");
        }
    }

    void aValueOfTheWrongTypeIsNamedByItsPath_data() { addParsersOf({Syntax::OwnJson}); }
    void aValueOfTheWrongTypeIsNamedByItsPath()
    {
        constexpr std::size_t mostTried = 120;
        const std::string sample = parserOfRow().samples().front();
        const std::vector<std::string_view> values = fuzz::valuesIn(sample);
        for (std::size_t index = 0; index < values.size(); index += 1 + (values.size() / mostTried)) {
            const std::size_t start = std::to_address(values[index].begin()) - sample.data();
            const QString verdict =
                verdictOn(std::string{sample}.replace(start, values[index].size(), "[{}]"));
            // A custom field may hold a list, so there the fault is its item.
            QVERIFY2(
                matches(
                    verdict,
                    R"(^FILE: (\w.* must be .*, not a list|.*fields\.\w+\[0\] must be .*, not an object)$)"),
                qPrintable(verdict + " at " + QString::fromStdString(sample.substr(start, 60))));
        }
    }

    void noLocaleChangesWhatIsWrittenOrRead_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("decimal commas") << "de_DE";
        QTest::newRow("dotless i") << "tr_TR";
        QTest::newRow("other digits") << "ar_EG";
    }
    void noLocaleChangesWhatIsWrittenOrRead()
    {
        QFETCH(const QString, name);
        const std::vector<std::string> plain = allSamples();
        // The window takes up the user's locale as it starts. Few systems have these, so they are built here.
        const QTemporaryDir folder;
        const QByteArray fullName = name.toUtf8() + ".UTF-8";
        QProcess::execute("localedef", {"-i", name, "-f", "UTF-8", folder.filePath(fullName)});
        qputenv("LOCPATH", folder.path().toUtf8());
        const auto restore = qScopeGuard([before = std::string{std::setlocale(LC_ALL, nullptr)}] {
            qunsetenv("LOCPATH");
            std::ignore = std::setlocale(LC_ALL, before.c_str());
            QLocale::setDefault(QLocale::c());
        });
        if (std::setlocale(LC_ALL, fullName.constData()) == nullptr) {
            QSKIP("this system cannot build the locale");
        }
        QLocale::setDefault(QLocale{name});
        QVERIFY(allSamples() == plain);
        for (const fuzz::Parser& parser : fuzz::allParsers()) {
            QVERIFY2(!parser.refusalOf(parser.samples().front()), parser.name.c_str());
        }
    }

    /// Inputs that have tripped a parser up, each in a folder of that parser's name.
    void whatFuzzingFoundIsMended_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator found{MATTOCK_SOURCE_DIR "/tests/fuzz/inputs", QDir::Files,
                                QDirIterator::Subdirectories};
             found.hasNext();) {
            const QString path = found.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }
    void whatFuzzingFoundIsMended()
    {
        QFETCH(const QString, path);
        const fuzz::Parser* parser = findNamed(fuzz::allParsers(), path.section('/', -2, -2).toStdString());
        QVERIFY(parser != nullptr);
        QVERIFY_THROWS_NO_EXCEPTION(parser->refusalOf(readFile(path)));
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "parsers_test.moc"
