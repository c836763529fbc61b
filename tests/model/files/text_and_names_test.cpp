#include "model/disk/text_decoding.h"
#include "model/files/json/json_reader.h"
#include "model/files/saving/free_paths.h"
#include "tests/support/wording.h"

#include <QStringEncoder>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

class TextAndNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEncodingGivesTheSameText()
    {
        using Converter = QStringConverter;
        for (const QString& text : {QString{"#é"}, QString{"it’s\n🗝\n"}.repeated(2000)}) {
            for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE,
                                        Converter::Utf32LE, Converter::Utf32BE}) {
                const QByteArray bytes = QStringEncoder{encoding, Converter::Flag::WriteBom}(text);
                QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
            }
            for (const auto encoding : {Converter::Utf8, Converter::Utf16LE, Converter::Utf16BE}) {
                const QByteArray bytes = QStringEncoder{encoding}(text);
                QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
            }
        }
    }

    void whatIsNotUtf8IsLatin1()
    {
        QCOMPARE(decodeText("\xe9"), "é");
        QCOMPARE(decodeText("#\xa3#\r\n#\xe8#\r"), "#£#\n#è#\n");
        QCOMPARE(decodeText(""), "");
    }

    void aDamagedLetterSparesTheRest() { QCOMPARE(decodeText("\xef\xbb\xbfx\xe9y"), "x\uFFFDy"); }

    void aFaultIsPlacedAlikeWithAnyLineEnds()
    {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            const auto parsed = [&end](const char* third) {
                return sentenceOf(
                    [&] { JsonNode::parse(fmt::format("[{0}1,{0}{1}", end, third), "a.json"); });
            };
            VERIFY_CONTAINS(parsed(" ?]"), "a.json:3:2");
            VERIFY_CONTAINS(parsed("<<<<<<< ours"),
                            "a.json:3:1: the file holds an unresolved merge conflict");
        }
    }

    void aNameBecomesASafeFileName()
    {
        QCOMPARE(fileStemFor(" Große HÖHLE / Ярус_2! "), "große-höhle-ярус_2");
        QCOMPARE(fileStemFor("İzmir"), "izmir");
        QCOMPARE(fileStemFor("../.."), "unnamed");
        QCOMPARE(fileStemFor("NUL"), "nul_");
        QCOMPARE(fileStemFor("com²"), "com²_");
        QCOMPARE(fileStemFor("com10"), "com10");
        QCOMPARE(fileStemFor(std::string(59, 'a') + "𠮷b"), std::string(59, 'a'));
    }

    void aNewPathClashesWithNoSpellingOfAnother()
    {
        FreePaths paths{
            {{"pieces/CAFE\u0301.json", ""}, {"pieces/STRASSE.json", ""}, {"pieces/KIR.json", ""}}};
        QCOMPARE(paths.claim("pieces", "café", ".json"), "pieces/café-2.json");
        QCOMPARE(paths.claim("pieces", "straße", ".json"), "pieces/straße-2.json");
        QCOMPARE(paths.claim("pieces", "kır", ".json"), "pieces/kır-2.json");
        QCOMPARE(paths.claim("pieces", "cafe", ".json"), "pieces/cafe.json");
    }
};

QTEST_GUILESS_MAIN(TextAndNamesTest)
#include "text_and_names_test.moc"
