#include "model/disk/files.h"
#include "model/exchange/import/map_files.h"
#include "tests/support/ascii.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Writes a file and drops it on the window.
void drop(Studio& studio, const QString& name, std::string_view bytes)
{
    writeFile(studio.path(name), bytes);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(studio.path(name))});
    QDragEnterEvent entering{{5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QDropEvent dropping{{5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(&studio.window(), &entering);
    QCoreApplication::sendEvent(&studio.window(), &dropping);
}

/// What the import dialog says once it has read the files.
QString verdict(Studio& studio)
{
    const auto& label = studio.find<QLabel>("import_verdict");
    return QTest::qWaitFor([&] { return label.text() != "Reading…"; }, 30'000) ? label.text() : "no verdict";
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnknownGlyphIsAskedForOnceAndThenRemembered()
    {
        Studio studio;
        QStringList said;
        studio.onDialog([&](QDialog& dialog) {
            said += verdict(studio);
            said += studio.find<QPushButton>("import_start").isEnabled() ? "enabled" : "disabled";
            said += studio.find<QComboBox>("meaning_%").placeholderText();
            studio.choose("meaning_%", "Wall");
            said += verdict(studio);
            studio.click(studio.find("import_start"));
            dialog.close();
        });
        drop(studio, "hut.txt", "#%##\n+..#\n####\n");
        QTRY_VERIFY(studio.project().findPiece("hut") != nullptr);
        VERIFY_CONTAINS(said.join('|'), "Choose a meaning for 1 value in the table. The preview marks "
                                        "the cells.|disabled|Choose… door?|Adds 1 piece.");
        QCOMPARE(drawn(studio.map()), "####\n+..#\n####\n");

        drop(studio, "hut.txt", "%%%\n+.%\n%%%\n");
        QTRY_VERIFY(studio.project().findPiece("hut-2") != nullptr);
        QCOMPARE(drawn(studio.map()), "###\n+.#\n###\n");

        studio.window().document().history().undo();
        studio.window().document().history().undo();
        QVERIFY(!studio.window().document().isModified());
        QVERIFY(studio.project().settings.importRules.empty());
    }

    void newKindsComeWithTheirMapInOneStep()
    {
        Studio studio;
        QStringList said;
        studio.onDialog([&](QDialog& dialog) {
            said += verdict(studio);
            said += studio.find<QComboBox>("meaning_turret").placeholderText();
            studio.click(studio.find("import_start"));
            dialog.close();
        });
        drop(
            studio, "yard.tmx",
            "<map width='3' height='3' tilewidth='8' tileheight='8'><layer name='floor'><data encoding='csv'>"
            "1,1,1,1,1,1,1,1,1</data></layer><objectgroup><object type='turret' x='8' "
            "y='8'/></objectgroup></map>");
        QTRY_VERIFY(studio.project().findPiece("yard") != nullptr);
        VERIFY_CONTAINS(
            said.join('|'),
            "Adds 1 piece and 1 kind. The project remembers your choices in the table.|A new kind");
        QVERIFY(studio.map().entities.at(0).kind->isCustom);

        studio.onDialog([&](QDialog& dialog) {
            verdict(studio);
            studio.choose("meaning_%", "Turret");
            verdict(studio);
            studio.click(studio.find("import_start"));
            dialog.close();
        });
        drop(studio, "hut.txt", "####\n+%.#\n####\n");
        QTRY_VERIFY(studio.project().findPiece("hut") != nullptr);
        QCOMPARE(studio.map().entities.at(0).kind->name, "turret");

        studio.window().document().history().undo();
        studio.window().document().history().undo();
        QVERIFY(!studio.project().content->findKind("turret"));
        QVERIFY(!studio.window().document().isModified());
    }

    void anUnreadableChunkSizeIsRefused()
    {
        Studio studio;
        QStringList said;
        studio.onDialog([&](QDialog& dialog) {
            verdict(studio);
            studio.choose("meaning_%", "Wall");
            studio.choose("import_kind", "chunk");
            for (const char* typed : {"4x", "3"}) {
                QTest::keyClicks(&studio.find<QLineEdit>("import_chunk_size"), typed);
                said += verdict(studio);
                said += studio.find<QPushButton>("import_start").isEnabled() ? "enabled" : "disabled";
            }
            dialog.close();
        });
        drop(studio, "hut.txt", "#%##\n....\n####\n");
        QTRY_COMPARE(said.size(), 4);
        QCOMPARE(said[0], "Write the size to cut into like 10×8, with sides from 3 to 4096.");
        QCOMPARE(said[1], "disabled");
        QCOMPARE(said[3], "enabled");
    }

    void onlyTheTickedMapsComeIn()
    {
        Studio studio;
        studio.onDialog([&](QDialog& dialog) {
            verdict(studio);
            QTest::keyClick(&studio.find<QListWidget>("import_list"), Qt::Key_Space);
            studio.click(studio.find("import_start"));
            dialog.close();
        });
        drop(studio, "two.txt", "First\n###\n+%#\n###\n\nSecond\n###\n+.#\n###\n");
        QTRY_VERIFY(studio.project().findPiece("Second") != nullptr);
        QVERIFY(studio.project().findPiece("First") == nullptr);
    }

    void thePieceOnTheCanvasIsExportedInTheFormatOfItsFileName()
    {
        Studio studio;
        QString complaint;
        studio.onDialog([&](QDialog& dialog) {
            const auto exportTo = [&](const QString& name) {
                auto& path = studio.find<QLineEdit>("map_export_path");
                path.selectAll();
                QTest::keyClicks(&path, studio.path(name));
                studio.click(studio.find("map_export_start"));
                return QTest::qWaitFor([&] { return path.isEnabled(); }, 30'000);
            };
            exportTo("nowhere/piece.ldtk");
            complaint = studio.find<QLabel>("map_export_note").text();
            if (!exportTo("piece.ldtk")) {
                dialog.close();
            }
        });
        studio.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_CONTAINS(complaint, "its folder does not exist");
        const FoundMap found = readMapFile(studio.path("piece.ldtk"), studio.project());
        QVERIFY(pieceOf(found, {}) == *studio.project().findPiece(found.name));
        QCOMPARE(found.level.map.size(), studio.map().size());
    }
};

QTEST_MAIN(ExchangeTest)
#include "exchange_test.moc"
