#include "generators/catalogue/catalogue.h"
#include "generators/lab/examine.h"
#include "generators/lab/heat_maps.h"
#include "generators/lab/search/search.h"
#include "generators/lab/search/search_hints.h"
#include "generators/lab/search/search_renames.h"
#include "generators/lab/summary.h"
#include "tests/support/generator_library.h"
#include "tests/support/generator_orders.h"
#include "tests/support/scattered_kinds.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

class KindCountsTest : public QObject {
    Q_OBJECT

private:
    QString mistakeIn(std::string_view text) const
    {
        return sentenceOf([&] { return Search{text, m_project}; });
    }

    Project m_project =
        furnished(projectOf({chunkOf("gate", "l"), chunkOf("bench", "l"), chunkOf("crypt", "l")}));

private Q_SLOTS:
    void searchesCountAnyKind()
    {
        const PreparedProject prepared{m_project};
        const LevelOrder order = orderOf("bsp", {{"scatter_chance", 60}, {"locks", 2}}, 3);
        const Level level = generate(prepared, order);
        const SweepRow row = examine(prepared, {order.preset, {3, 3}}, 3).front();
        QVERIFY(countIn(row.kinds, keyOfKind("turret")) > 0);
        for (const EntityKind& kind : m_project.content->kinds) {
            const std::string text = fmt::format("entities('{}') == {}", kind->name, level.map.count(kind));
            QVERIFY2(kind->isEditorMark || Search(text, m_project).matches(row), text.c_str());
        }
        QVERIFY(
            Search("count('turret') == entities('turret') and count('lock') == 2", m_project).matches(row));
        QVERIFY(!Search("count('turret') == 0 or count('turret') != 0", m_project).matches({}));
    }

    void aPieceKeepsItsNameFromABuiltInKindAndAnOwnKindMustBeToldApart()
    {
        const SweepRow row{.figures = Figures{}, .pieces = {{0, 3}, {2, 2}}};
        QVERIFY(Search("count('gate') == 2 and entities('gate') == 0 and placed('bench') == 3", m_project)
                    .matches(row));
        VERIFY_CONTAINS(mistakeIn("count('bench') > 1"), "write placed(\"bench\") or entities(\"bench\")");
        QCOMPARE(kindColumnsOf(m_project).at(2).name, "entities(\"bench\")");
    }

    void namesAreCompletedAndMistakesNameTheKinds()
    {
        QCOMPARE(completionsFor("count(\"tur", m_project, false).choices,
                 std::vector<std::string>{"\"turret\")"});
        VERIFY_CONTAINS(mistakeIn("count('turet') > 3"),
                        "did you mean 'turret'? The kinds are turret, crate,");
        VERIFY_CONTAINS(mistakeIn("entities('spaceship') > 3"),
                        "no kind 'spaceship'; the kinds are turret, crate,");
        QVERIFY(
            mistakeIn("count('cryptt') > 3").endsWith("no piece or kind 'cryptt'; did you mean 'crypt'?"));
    }

    void expectationsFollowARenamedKind()
    {
        Project project = m_project;
        project.put(Preset{.name = "keep",
                           .generator = "bsp",
                           .expectations = {"count('turret') > entities('turret') or fails('turret')",
                                            "count('bench') > entities('bench')"}});
        applyPatch(project, renameRecordAndSearches(project, {ContentList::Kinds, 0}, "gun"));
        applyPatch(project, renameRecordAndSearches(project, {ContentList::Kinds, 2}, "pew"));
        QCOMPARE(project.preset("keep").expectations.at(0),
                 "count('gun') > entities('gun') or fails('turret')");
        QCOMPARE(project.preset("keep").expectations.at(1), "count('bench') > entities('pew')");
    }

    void aSummaryCountsTheLevelsThatHaveNone()
    {
        const std::vector<Column> columns = kindColumnsOf(m_project);
        Summary summary;
        summary.add({.seed = 1, .figures = Figures{}});
        summary.add({.seed = 2, .failure = std::make_shared<Problem>()});
        summary.add({.seed = 3, .figures = Figures{}, .kinds = {{keyOfKind("turret"), 6, true}}});
        summary.add({.seed = 4, .figures = Figures{}});
        QCOMPARE(summary[columns.at(0)].mean(), 2.);
        QCOMPARE(summary[columns.at(0)].lowest().seed, 1U);
        QCOMPARE(summary[columns.at(1)].countBetween(0, 0), 3U);
    }

    void aHeatMapCoversAllOfAThing()
    {
        Level level = levelOf({"<..>"});
        level.map.entities.push_back(
            {.kind = EntityKind::copyOf(sampleKinds().front()), .at = {1, 0}, .size = {2, 1}});
        HeatMaps maps;
        maps.add(level);
        QVERIFY(std::ranges::equal(maps.with({"turret"}).entities("turret").cells(), std::array{0, 1, 1, 0}));
        QVERIFY(std::ranges::equal(maps.entities("crate").cells(), std::array{0, 0, 0, 0}));
    }
};

QTEST_APPLESS_MAIN(KindCountsTest)
#include "kind_counts_test.moc"
