#include "model/disk/example_projects.h"
#include "model/disk/project_loading.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QTest>

namespace mattock::test {
namespace {

QStringList linesOf(const std::string& bytes)
{
    return QString::fromLatin1(QByteArray::fromStdString(bytes)).split('\n');
}

} // namespace

/// The second example project, as `new` hands it out.
class StationTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private Q_SLOTS:
    void initTestCase() { QCOMPARE(m_shell.mattock("new orbit --example station").status, 0); }

    void anExampleMustExistAndGoesWithNoOtherSource()
    {
        const Reply unknown = m_shell.mattock("new other --example castle");
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.err, "there is no example 'castle'; choose from: station");
        QCOMPARE(m_shell.mattock("new other --example station --blank").status, 2);
        QCOMPARE(m_shell.mattock("new other --example station --project orbit").status, 2);
    }

    void itHasNoProblemAndEachPresetMakesSoundLevels()
    {
        const Reply reply = m_shell.mattock("check orbit --seeds 1..8 --depth 3");
        const QString said = reply.out + reply.err;
        QVERIFY2(reply.status == 0 && !said.contains("warning"), qPrintable(said));
    }

    void aLevelHoldsBothThemesAndPaintedAndDressedArt()
    {
        const JsonNode level =
            JsonNode::parse(m_shell.mattock("generate --project orbit --preset decks --seed 1 --format json")
                                .out.toStdString(),
                            "level");
        QCOMPARE(level["theme"].text(), "steel");
        QCOMPARE(level["art"]["themes"].items().at(0).text(), "garden");
        QStringList layers;
        for (const JsonNode& layer : level["art"]["layers"].items()) {
            layers += QString::fromStdString(layer["name"].text());
        }
        QVERIFY2(layers.contains("markings") && layers.contains("hull"), qPrintable(layers.join(", ")));
    }

    void itsCampaignMakesASoundPack()
    {
        QCOMPARE(m_shell.mattock("export orbit -o orbit.levelpack").status, 0);
        QCOMPARE(m_shell.mattock("verify orbit.levelpack").status, 0);
    }

    void everyKindHasArtInBothThemes()
    {
        const Project project = loadExampleProject("station").project;
        const Theme& steel = *project.theme("steel");
        const Theme& garden = *project.theme("garden");
        QVERIFY(!project.content->customKinds.empty());
        for (const CustomKind& kind : project.content->customKinds) {
            const bool isProp = steel.props.contains(kind.name) || garden.props.contains(kind.name);
            QVERIFY2(isProp || (steel.entities.contains(kind.name) && garden.entities.contains(kind.name)),
                     kind.name.c_str());
        }
    }

    /// So a designer's first edit gives a small diff.
    void itsFilesAreAsMattockWouldSaveThem()
    {
        const StoredProject station = loadExampleProject("station");
        FileSet saved = withEdits(loadBlankProject(), station.project).files;
        for (const auto& [path, bytes] : station.files) {
            // These two are written into what the blank project has.
            if (path != "mattock.json" && !path.starts_with("content/")) {
                QCOMPARE(linesOf(bytes), linesOf(saved[path]));
            }
        }
    }
};

} // namespace mattock::test

QTEST_GUILESS_MAIN(mattock::test::StationTest)
#include "station_test.moc"
