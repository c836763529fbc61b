#include "model/disk/files.h"
#include "model/project/edits/document_edits.h"
#include "model/project/edits/reshaping.h"
#include "tests/support/window/trial.h"
#include "tests/support/wording.h"

#include <QLabel>
#include <QLineEdit>

using namespace mattock;
using namespace mattock::test;

namespace {

/// What one of the two export dialogs says once it has been asked to write `path`.
QString exportTo(Studio& studio, bool asPack, const QString& path)
{
    const QString prefix = asPack ? "export_" : "map_export_";
    QString note;
    studio.onDialog([&](QDialog& dialog) {
        auto& field = studio.find<QLineEdit>(prefix + "path");
        field.selectAll();
        QTest::keyClicks(&field, path);
        studio.click(studio.find(prefix + "start"));
        QVERIFY(QTest::qWaitFor([&field] { return field.isEnabled(); }, 60'000));
        note = studio.find<QLabel>(prefix + "note").text();
        dialog.close();
    });
    studio.key(Qt::Key_E, asPack ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier);
    return note;
}

} // namespace

class KeptWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunThatWasEndedOrReplacedCanBeTakenUpAgain()
    {
        Studio studio;
        play(studio, {"<...>"});
        studio.key(Qt::Key_Right);
        studio.key(Qt::Key_Right);
        const std::string hash = hashOf(studio.run());
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape, Qt::Key_F5, Qt::Key_F5, Qt::Key_Right}) {
            studio.key(key);
        }
        studio.key(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(hashOf(studio.run()), hash);
        studio.key(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(studio.run().player().at, Point(1, 0));

        studio.key(Qt::Key_Escape);
        studio.pickInk("Tiles", "Water");
        studio.click({3, 0});
        studio.key(Qt::Key_F8, Qt::ShiftModifier);
        QCOMPARE(studio.run().player().at, Point(1, 0));
        QCOMPARE(drawn(studio.map()), drawn(Picture{"...~."}));
    }

    void aResizedPieceIsNamedAndPlayedByTheNextStart()
    {
        Studio studio;
        play(studio, {"<...>"});
        studio.key(Qt::Key_F8);
        PaintSession& paint = studio.find<PaintWorkspace>("paint").session();
        paint.changePiece("Resize", resized(*paint.piece(), {0, 0, 7, 1}));
        studio.key(Qt::Key_F8);
        VERIFY_CONTAINS(logOf(studio), "resized, renamed or deleted: trial");
        studio.key(Qt::Key_F5);
        QCOMPARE(studio.run().tiles.width(), 7);
    }

    void aMonsterPaintedDuringAPlannedFightComesAfterIt()
    {
        Studio studio;
        play(studio, {"<r.#."}, {}, CombatMode::Planned);
        studio.key(Qt::Key_Right);
        QVERIFY(studio.run().arena);
        studio.key(Qt::Key_F8);
        studio.find<PaintWorkspace>("paint").session().changePiece(
            "Add", *pieceOf("trial", PieceKind::Level, {"<r.#g"}));
        studio.key(Qt::Key_F8);
        for (int round = 0; round < 30 && studio.run().arena; ++round) {
            studio.key(Qt::Key_F);
            studio.key(Qt::Key_F);
            studio.key(Qt::Key_Space);
            studio.key(Qt::Key_Return);
            QTRY_VERIFY(!studio.run().arena || studio.run().arena.value_or(Arena{}).plan.empty());
        }
        QVERIFY(!studio.run().arena);
        QTRY_VERIFY(studio.run().foeAt({4, 0}) != nullptr);
    }

    void generateFollowsThePieceThatItFeatures()
    {
        Studio studio;
        studio.click(studio.find("context_card_0"));
        QVERIFY(studio.generated());
        studio.key(Qt::Key_1, Qt::AltModifier);
        studio.type("piece_name", "renamed");
        studio.key(Qt::Key_2, Qt::AltModifier);
        QVERIFY(std::ranges::count(studio.generated()->rooms, "renamed", &Room::piece) > 0);

        studio.window().document().apply("Delete",
                                         {EditOf<Piece>{studio.project().findPiece("renamed"), nullptr}});
        studio.generated();
        QVERIFY(!studio.generating().failure());
    }

    void paintDrawsInTheDefaultTheme()
    {
        Studio studio;
        studio.window().document().apply("Default", makingDefault<Theme>(studio.project(), "1-bit"));
        QCOMPARE(studio.canvas().scene().art->theme().name, "1-bit");
    }

    void nothingIsExportedOverTheProjectsOwnFiles()
    {
        Studio studio;
        studio.window().document().saveInto(studio.path("p"));
        const QString own = studio.path("p/pieces/gatehouse.json");
        const std::string bytes = readFile(own);
        for (const bool asPack : {true, false}) {
            VERIFY_CONTAINS(exportTo(studio, asPack, own), "this file belongs to the project");
        }
        QVERIFY(readFile(own) == bytes);
    }

    void aProjectWithAnErrorInItsContentIsNotExported()
    {
        Studio studio;
        auto content = std::make_shared<Content>(*studio.project().content);
        content->monsters.front().effect = "unheard-of";
        studio.window().document().apply("Break", {ContentEdit{studio.project().content, content}});
        VERIFY_CONTAINS(exportTo(studio, true, studio.path("a.levelpack")),
                        "'unheard-of', which is not defined");
        QVERIFY(!QFile::exists(studio.path("a.levelpack")));
    }
};

QTEST_MAIN(KeptWorkTest)
#include "kept_work_test.moc"
