#include "model/files/maps/field_json.h"
#include "model/game/records/records.h"

#include <QTest>

namespace mattock::test {

namespace {

/// The value as it is written back, or why it cannot be read.
QString rewritten(const std::string& json, const Field& field)
{
    try {
        const FieldValue value = readValue(JsonNode::parse("{\"it\": " + json + '}', "file")["it"], field);
        return QString::fromStdString(suits(value, field) ? jsonOf(value).text() : "read, but unfit");
    } catch (const Failure& failure) {
        return QString::fromStdString(failure.problem().message);
    }
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTypeIsWrittenAsItWasRead()
    {
        QCOMPARE(rewritten("3", {.type = FieldType::Integer, .max = 3}), "3");
        QCOMPARE(rewritten("0.5", {.type = FieldType::Number, .max = 1}), "0.5");
        QCOMPARE(rewritten("true", {.type = FieldType::Flag}), "true");
        QCOMPARE(rewritten("\"\"", {}), "\"\"");
        QCOMPARE(rewritten("\"#ffb060\"", {.type = FieldType::Color}), "\"#ffb060\"");
        QCOMPARE(rewritten("\"~\"", {.type = FieldType::Glyph}), "\"~\"");
        QCOMPARE(rewritten("\"any\"", {.type = FieldType::Choice, .source = "loot"}), "\"any\"");
        QCOMPARE(
            rewritten("[\"b\", \"a\"]", {.type = FieldType::Choice, .choices = {"a", "b"}, .isList = true}),
            "[\"b\", \"a\"]");
    }

    void aFileIsToldWhatTheFieldTakes()
    {
        QVERIFY(
            rewritten("4", {.type = FieldType::Integer, .max = 3}).contains("a whole number from 0 to 3"));
        QVERIFY(rewritten("\" \"", {.required = true}).contains("must be a name"));
        QVERIFY(rewritten("\"ab\"", {.type = FieldType::Glyph}).contains("one printable ASCII character"));
        QVERIFY(
            rewritten("[\"a\", \"c\"]", {.type = FieldType::Choice, .choices = {"a", "b"}, .isList = true})
                .contains("it[1] must be a or b"));
    }

    void typedTextThatSpellsNoValueStaysTextAndDoesNotSuit()
    {
        QVERIFY(parseValue(" 7", FieldType::Integer) == FieldValue{7});
        QVERIFY(parseValue("7", FieldType::Number) == FieldValue{7.0});
        QVERIFY(parseValue("false", FieldType::Flag) == FieldValue{false});
        QVERIFY(parseValue("7", FieldType::Text) == FieldValue{"7"});
        for (const FieldType type :
             {FieldType::Integer, FieldType::Number, FieldType::Flag, FieldType::Color}) {
            QVERIFY(parseValue("1e999", type) == FieldValue{"1e999"});
            QVERIFY(!suits("1e999", {.type = type}));
        }
        QVERIFY(!suits(4, {.type = FieldType::Integer, .max = 3}));
        QVERIFY(!suits("a", {.isList = true}));
    }

    void aCustomFieldTakesOnlyTheTypesThatDesignersAreOffered()
    {
        Content content;
        content.fields.emplace_back();
        const Record record = recordsOf(content, ContentList::Fields).at(0);
        QVERIFY(rewritten("\"glyph\"", *record.find("type")).contains("color, point, points or entity"));
    }
};

} // namespace mattock::test

QTEST_APPLESS_MAIN(mattock::test::FieldsTest)
#include "fields_test.moc"
