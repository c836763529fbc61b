#include "generators/lab/search/search.h"
#include "generators/lab/search/search_hints.h"
#include "generators/lab/search/search_tokens.h"
#include "tests/support/generator_library.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

class SearchTest : public QObject {
    Q_OBJECT

private:
    bool finds(std::string_view text, const SweepRow& row) const
    {
        return Search{text, m_project}.matches(row);
    }

    /// "column: sentence".
    QString mistakeIn(std::string_view text) const
    {
        try {
            finds(text, m_level);
        } catch (const Failure& failure) {
            return QString::number(failure.problem().column) + ": "
                   + QString::fromStdString(failure.problem().message);
        }
        return "none";
    }

    /// The text with each of its completions.
    QString completed(std::string_view text) const
    {
        const Completions found = completionsFor(text, m_project, false);
        QStringList texts;
        for (const std::string& choice : found.choices) {
            texts += QString::fromStdString(std::string{text.substr(0, found.from)} + choice);
        }
        return texts.join(" | ");
    }

    Project m_project =
        projectOf({chunkOf("crypt", "l"), chunkOf("gatehouse", "l", {"gate"}), chunkOf("the \"é\"", "l")});
    SweepRow m_level{.seed = 7,
                     .figures = Figures{.rooms = 10, .pathLength = 210, .monsters = 4},
                     .pieces = {{1, 2}, {2, 1}}};
    SweepRow m_unmade{.failure = std::make_shared<Problem>(
                          Problem{.rule = "no-fit", .message = "no chunk opens up", .piece = "crypt"})};

private Q_SLOTS:
    void searchesReadAsTheyWouldBeSpoken()
    {
        for (const char* text :
             {"path_length > 200 and uses(\"gatehouse\") and not uses('crypt')",
              "rooms == 10 or rooms == 1 and monsters > 9", "not rooms > 10 and ok", "monsters / rooms >= .4",
              "2 + rooms * 2 - 1 - 1 = 20", "-monsters < -3", "ROOMS!=9 && !(seed<7)",
              "count('gatehouse') == 2 and tagged('gate') == 2", "uses('the \"é\"')"}) {
            QVERIFY2(finds(text, m_level), text);
            QVERIFY2(!finds("not (" + std::string{text} + ")", m_level), text);
        }
        QVERIFY(finds("uses(" + quotedForSearch("the \"é\"") + ")", m_level));
    }

    void whatARowCannotTellMatchesNeitherWay()
    {
        for (const char* text : {"rooms < 1", "not rooms < 1", "rooms != 1", "not uses('crypt')", "not won",
                                 "not (ok or rooms > 1)"}) {
            QVERIFY2(!finds(text, m_unmade), text);
        }
        QVERIFY(!finds("rooms / locks > 1", m_level));
        QVERIFY(finds("rooms > 1 or not ok", m_unmade));
        QVERIFY(finds("fails('no-fit') and fails('opens up') and blames('crypt')", m_unmade));
    }

    void mistakesPointAtThePlaceAndSuggestTheNearestName()
    {
        QCOMPARE(mistakeIn("ok and path_lenght > 3"),
                 "8: there is no figure or test 'path_lenght'; did you mean 'path_length'?");
        QCOMPARE(mistakeIn("uses('gatehose')"), "6: there is no piece 'gatehose'; did you mean 'gatehouse'?");
        VERIFY_CONTAINS(mistakeIn("path > 3"), "did you mean 'path_length'?");
        QCOMPARE(mistakeIn("uses(crypt)"), "6: expected a name in quotes, not 'crypt'");
        QCOMPARE(mistakeIn("uses('crypt"), "6: this quote is never closed");
        QCOMPARE(mistakeIn("(ok"), "4: the search ends where it needs ')'");
        QCOMPARE(mistakeIn("fails('é') ≥"), "12: expected 'and' or 'or', not '≥'");
        QCOMPARE(mistakeIn("rooms > 1.2.3"), "9: expected a number, not '1.2.3'");
        VERIFY_CONTAINS(mistakeIn("ok and rooms"), "8: this is a number");
        VERIFY_CONTAINS(mistakeIn("1 < rooms < 9"), "1: this is true or false");
        VERIFY_CONTAINS(mistakeIn(""), "1: the search ends");
        VERIFY_CONTAINS(mistakeIn(std::string(100'000, '(')), "too long");
    }

    void completionOffersWhatCanComeNext()
    {
        QCOMPARE(completed("ok and mon"), "ok and monster_strength | ok and monsters");
        QCOMPARE(completed("use"), "uses(");
        QCOMPARE(completed("uses(\"gate"), "uses(\"gatehouse\")");
        QCOMPARE(completed("tagged("), "tagged(\"gate\")");
        QCOMPARE(completed("rooms > 3 "), "rooms > 3 and | rooms > 3 or");
        QCOMPARE(completed("(leng"), "(path_length");
        QCOMPARE(completed("dama"), "");
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
