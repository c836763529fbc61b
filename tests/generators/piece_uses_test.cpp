#include "generators/checks/piece_uses.h"
#include "generators/lab/search/search_renames.h"
#include "tests/support/ascii.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

class PieceUsesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void expectationsFollowARenamedPiece_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("twice") << "uses('den') or count('den') < 2"
                               << "uses('Al\\'s') or count('Al\\'s') < 2";
        QTest::newRow("blames") << "not blames(\"den\")" << "not blames(\"Al's\")";
        QTest::newRow("died_in") << "not died_in(\"den\")" << "not died_in(\"Al's\")";
        QTest::newRow("loosely typed") << "USES ( \"den\" )" << "USES ( \"Al's\" )";
        QTest::newRow("a tag") << "tagged('den') > 0" << "tagged('den') > 0";
        QTest::newRow("another piece") << "uses('dens')" << "uses('dens')";
        QTest::newRow("unfinished") << "uses('den" << "uses('den";
    }

    void expectationsFollowARenamedPiece()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        Project project{.content = starter().content, .themes = starter().themes};
        project.put(pieceOf("den", PieceKind::Room, {"###", "#.+", "###"}));
        project.put(Preset{.name = "lair", .generator = "snap", .expectations = {before.toStdString()}});
        QCOMPARE(usersOfPiece(project, "den").empty(), before == after);
        applyPatch(project, renamingDocument<Piece>(project, "den", "Al's"));
        QCOMPARE(QString::fromStdString(project.preset("lair").expectations.at(0)), after);
    }

    void everyPartOfACampaignFollowsARenamedPiece()
    {
        const auto campaignsWith = [](const std::string& piece) {
            const FieldValues featuring{{"feature", piece}};
            return std::vector<Campaign>{{.name = "a", .stages = {{.overrides = featuring}}},
                                         {.name = "b", .fixed = {{1, piece}}},
                                         {.name = "c", .lands = {{.overrides = featuring}}},
                                         {.name = "d", .village = Village{piece}}};
        };
        Project project{.content = starter().content, .campaigns = campaignsWith("den")};
        project.put(pieceOf("den", PieceKind::Room, {"###", "#.+", "###"}));
        QCOMPARE(countOf(usersOfPiece(project, "den")), 4);
        applyPatch(project, renamingDocument<Piece>(project, "den", "lair"));
        QVERIFY(project.campaigns == campaignsWith("lair"));
    }

    void expectationsFollowARenamedMonster()
    {
        Project project{.content = starter().content, .themes = starter().themes};
        project.put(
            Preset{.name = "lair", .generator = "snap", .expectations = {"killed_by('rat') or uses('rat')"}});
        QCOMPARE(project.content->monsters.front().name, "rat");
        applyPatch(project, renameRecordAndSearches(project, {ContentList::Monsters, 0}, "vole"));
        QCOMPARE(project.preset("lair").expectations.at(0), "killed_by('vole') or uses('rat')");
    }
};

QTEST_APPLESS_MAIN(PieceUsesTest)
#include "piece_uses_test.moc"
