#include "generators/checks/project_check.h"
#include "model/disk/project_loading.h"
#include "tests/support/ascii.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

QString problemsOf(const Project& project)
{
    QStringList lines;
    for (const Problem& problem : ProjectChecker{}.check(project)) {
        lines.append(QString::fromStdString(describe(problem)));
    }
    return lines.join('\n');
}

} // namespace

class ProjectCheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStarterHasNotEvenAWarning() { QCOMPARE(problemsOf(starter()), ""); }

    void aTurnedCopyIsADuplicate()
    {
        Project project = starter();
        project.put(pieceOf("x1", PieceKind::Room, {"#+##", "#.g#", "####"}));
        project.put(pieceOf("x2", PieceKind::Room, {"###", "#g#", "#.+", "###"}));
        project.put(pieceOf("x3", PieceKind::Room, {"###", "#r#", "#.+", "###"}));
        QCOMPARE(problemsOf(project), "piece 'x2': it is the same as 'x1', at most flipped or turned");
    }

    void aPieceThatNoPresetCanUseIsNamed()
    {
        Project project{.content = starter().content, .themes = starter().themes};
        project.put(
            Preset{.name = "dry", .generator = "snap", .parameters = {{"tags", std::string{"-wet"}}}});
        project.put(pieceOf("cell", PieceKind::Room, {"###", "#.#", "###"}));
        project.put(pieceOf("hall", PieceKind::Room, {"###", "#.+", "###"}));
        project.put(pieceOf("well", PieceKind::Room, {"###", "#~+", "###"}, {"wet"}));
        QCOMPARE(problemsOf(project),
                 "piece 'well': no preset can use it: none builds from rooms with its tags");
    }

    void pacingThatAsksForATagThatNoPieceHasIsAnError()
    {
        Project project = starter();
        project.put(Preset{.name = "lair",
                           .generator = "snap",
                           .parameters = {{"pacing", std::string{"dragon last; imp at most 2"}}}});
        QCOMPARE(
            problemsOf(project),
            "preset 'lair': the pacing rule 'dragon last' needs a piece tagged 'dragon', and there is none");
    }

    void frozenRoomsThatCannotBeReadAreAnError()
    {
        Project project = starter();
        project.put(Preset{
            .name = "lair", .generator = "chunks", .parameters = {{"locked_rooms", std::string{"zz"}}}});
        QVERIFY(problemsOf(project).startsWith("preset 'lair': cannot read the locked room 'zz'"));
    }

    void anUnknownGeneratorNamesThePresetsFile()
    {
        FileSet files = loadStarterProject().files;
        files["presets/mine.json"] =
            R"({"format": "mattock-preset", "version": 1, "name": "lair", "generator": "snip"})";
        QVERIFY(problemsOf(loadProjectFiles(files).project)
                    .startsWith("presets/mine.json: preset 'lair': there is no generator 'snip'"));
    }

    void aMisspeltDefaultThemeIsReported()
    {
        FileSet files = loadStarterProject().files;
        files["mattock.json"] =
            R"({"format": "mattock-project", "version": 1, "name": "Mine", "theme": "stoen"})";
        const Problems problems = loadProjectFiles(files).problems;
        QCOMPARE(problems.size(), 1);
        QCOMPARE(describe(problems.front()),
                 "mattock.json: theme names 'stoen', which the project does not have");
    }
};

QTEST_APPLESS_MAIN(ProjectCheckTest)
#include "project_check_test.moc"
