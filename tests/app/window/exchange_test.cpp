#include "model/disk/files.h"
#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/exchange/import/map_files.h"
#include "model/files/kit/kit_file.h"
#include "model/packs/kit_writer.h"
#include "model/packs/pack.h"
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
#include <QStatusBar>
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

void retype(Studio& studio, const QString& field, const QString& text)
{
    QTest::keyClick(&studio.find(field), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&studio.find(field), text);
}

/// Types a file's path into a dialog, and presses Enter.
void enterPath(Studio& studio, const QString& field, const QString& name)
{
    retype(studio, field, studio.path(name));
    QTest::keyClick(&studio.find(field), Qt::Key_Return);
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

    void theArtFileIsExportedWithItsLight()
    {
        Studio studio;
        studio.onDialog([&](QDialog& /*dialog*/) {
            studio.choose("map_export_format", "Mattock art (.json)");
            QTest::keyClick(&studio.find("map_export_lit"), Qt::Key_Space);
            enterPath(studio, "map_export_path", "art.json");
        });
        studio.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        const QImage light{
            studio.path(QString::fromStdString(readJsonFile(studio.path("art.json"))["light"].text()))};
        QCOMPARE(light.width(), studio.map().size().width * usualSpriteSize);
    }

    void aPackOfAPresetTakesADepthAndLight()
    {
        Studio studio;
        studio.onDialog([&](QDialog& /*dialog*/) {
            studio.choose("export_source", "Preset: bsp");
            retype(studio, "export_seeds", "1..1");
            retype(studio, "export_depth", "6");
            QTest::keyClick(&studio.find("export_lit"), Qt::Key_Space);
            enterPath(studio, "export_path", "deep.levelpack");
        });
        studio.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(openPack(studio.path("deep.levelpack")).itinerary.dungeon(1).depth, 6);
        QVERIFY(contains(ZipReader{studio.path("deep.levelpack")}.paths(), "art/0001-light.png"));
    }

    void aKitHoldsUnsavedEditsAndWarnsOfWhatTheyBreak()
    {
        Studio studio;
        studio.onDialog([&](QDialog& /*dialog*/) { enterPath(studio, "kit_path", "game.kit"); });
        studio.command("export_kit");
        QVERIFY(readFile(studio.path("game.kit")) == kitOf(loadStarterProject()));
        VERIFY_CONTAINS(studio.window().statusBar()->currentMessage(), "Exported a kit of ");

        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.type("pacing", "dragon last");
        QString complaint;
        QString warning;
        studio.onDialog([&](QDialog& /*dialog*/) {
            const auto exportTo = [&](const QString& name) {
                enterPath(studio, "kit_path", name);
                std::ignore = QTest::qWaitFor([&] { return studio.find("kit_progress").isHidden(); }, 60'000);
            };
            exportTo("nowhere/game.kit");
            complaint = studio.find<QLabel>("kit_note").text();
            exportTo("game.kit");
            warning = studio.find<QListWidget>("kit_warnings").model()->index(0, 0).data().toString();
            QTest::keyClick(&studio.find("kit_warnings"), Qt::Key_Escape);
        });
        studio.command("export_kit");
        VERIFY_CONTAINS(complaint, "its folder does not exist");
        VERIFY_CONTAINS(warning, "The preset 'chunks' cannot make seed 1");
        QVERIFY(readKit(readFile(studio.path("game.kit"))).project.preset("chunks").parameters
                == studio.project().preset("chunks").parameters);
    }

    void aCancelledKitIsNotWritten()
    {
        Studio studio;
        QString note;
        studio.onDialog([&](QDialog& dialog) {
            enterPath(studio, "kit_path", "game.kit");
            QTest::keyClick(&dialog, Qt::Key_Escape);
            note = studio.find<QLabel>("kit_note").text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        studio.command("export_kit");
        QCOMPARE(note, "Cancelled. Nothing was written.");
        QVERIFY(!QFile::exists(studio.path("game.kit")));
    }
};

QTEST_MAIN(ExchangeTest)
#include "exchange_test.moc"
