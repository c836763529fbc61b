#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/packs/pack.h"
#include "tests/support/window/studio.h"

#include <QMessageBox>

using namespace mattock;
using namespace mattock::test;

namespace {

void answerQuestion(Studio& studio, QMessageBox::StandardButton answer, QString* text = nullptr)
{
    studio.onDialog([answer, text](QDialog& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = box.text();
        }
        QTest::mouseClick(box.button(answer), Qt::LeftButton);
    });
}

bool everyPreviewShows(Studio& studio, const std::string& piece, Point cell, TileId tile)
{
    const QList<LevelCard*> cards = studio.find("context_dock").findChildren<LevelCard*>();
    return !cards.isEmpty() && std::ranges::all_of(cards, [&](const LevelCard* card) {
        const std::vector<Room> rooms = card->level() ? card->level()->rooms : std::vector<Room>{};
        const auto room = std::ranges::find(rooms, piece, &Room::piece);
        return room != rooms.end()
               && card->level()
                          ->map.tiles[room->bounds.corner() + room->orientation.apply(cell, defaultChunkSize)]
                      == tile;
    });
}

} // namespace

class LoopTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void firstStartShowsAChunkAndLevels()
    {
        Studio studio;
        QCOMPARE(studio.map().size(), defaultChunkSize);
        QTRY_VERIFY(studio.find<LevelCard>("context_card_3").level());
        QVERIFY(studio.canvas().width() * 100 >= studio.window().width() * 60);
        QCOMPARE(studio.window().size(), QSize(1280, 720));
    }

    void paintsGeneratesLightsPlaysAndExports()
    {
        Studio studio;

        // Paint a chunk, and see it in live levels.
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.type("piece_name", "guard post");
        studio.click({6, 5});
        studio.pickInk("Lights", "Torch");
        studio.click({4, 5});
        studio.pickInk("Monsters", "Rat");
        studio.click({11, 10});
        studio.pickInk("Items", "Sword");
        studio.click({5, 10});
        studio.pickInk("Tiles", "Start");
        studio.click({4, 10});
        studio.pickInk("Tiles", "Exit");
        studio.click({11, 11});
        studio.pickInk("Tiles", "Water");
        studio.click({9, 4});
        QTRY_VERIFY(everyPreviewShows(studio, "guard post", {9, 4}, TileId::Water));
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(everyPreviewShows(studio, "guard post", {9, 4}, TileId::Floor));

        // Save it, and read it back.
        studio.onFileDialog(studio.path("project"));
        studio.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.find<QLabel>("saved").text(), "Saved");
        QCOMPARE(*loadProject(studio.path("project")).project.findPiece("guard post"),
                 *studio.project().findPiece("guard post"));

        // Light it: the wall at 6,5 throws a shadow away from the torch.
        studio.key(Qt::Key_L);
        QVERIFY(studio.colorAt({7.5, 5.5}).value() * 2 < studio.colorAt({6.5, 7.5}).value());

        // Play it: take the sword, kill the rat, and leave.
        const Project before = studio.project();
        const Camera camera = studio.canvas().camera();
        studio.key(Qt::Key_F5);
        QCOMPARE(studio.run().player().at, Point(4, 10));
        studio.key(Qt::Key_Right);
        studio.key(Qt::Key_Return);
        QCOMPARE(studio.run().hero.inventory.countOf("sword"), 1);
        studio.key(Qt::Key_2);
        QCOMPARE(studio.run().hero.inventory.in(Slot::Weapon), "sword");
        for (int presses = 0; presses < 30 && studio.run().player().at.x < 11; ++presses) {
            studio.key(Qt::Key_D);
        }
        QVERIFY(!studio.run().creatures.back().alive());
        studio.key(Qt::Key_Down);
        studio.key(Qt::Key_Greater);
        QCOMPARE(studio.run().ending, Ending::Exit);
        QVERIFY(studio.find("play_ending").isVisible());
        studio.key(Qt::Key_Escape);
        QVERIFY(studio.find("library").isVisible());
        QTRY_COMPARE(studio.canvas().camera().scale(), camera.scale());
        QCOMPARE(studio.window().size(), QSize(1280, 720));
        QCOMPARE(studio.project().pieces, before.pieces);

        // Generate with it.
        studio.click(studio.find("context_card_0"));
        studio.type("columns", "4");
        QCOMPARE(studio.generated()->map.size().width, 4 * defaultChunkSize.width);
        QVERIFY(std::ranges::count(studio.generated()->rooms, "guard post", &Room::piece) > 0);

        // Export that level.
        studio.onDialog([&](QDialog& dialog) {
            studio.choose("export_source", "The level in Generate: chunks, seed 1");
            dialog.findChild<QLineEdit*>("export_path")->setText(studio.path("one.levelpack"));
            QTest::mouseClick(dialog.findChild<QPushButton*>("export_start"), Qt::LeftButton);
        });
        studio.key(Qt::Key_E, Qt::ControlModifier);
        const QString pack = studio.path("one.levelpack");
        QCOMPARE(verifyPack(pack).problems, Problems{});
        QVERIFY(ZipReader{pack}.read("levels/0001.json").find("\"piece\": \"guard post\"")
                != std::string::npos);
    }

    void aRunCanEndInDeathAndStartAgain()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.pickInk("Monsters", "Troll");
        studio.drag({6, 6}, {9, 6});
        studio.hover(centreOf({7, 7}));
        studio.key(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(studio.run().player().at, Point(7, 7));
        for (int presses = 0; presses < 50; ++presses) {
            studio.key(Qt::Key_Space);
        }
        QCOMPARE(studio.run().ending, Ending::Death);
        QVERIFY(studio.find<QLabel>("play_verdict").text().startsWith("You died"));
        studio.key(Qt::Key_F5);
        QCOMPARE(studio.run().turn, 0);
        QCOMPARE(studio.run().player().at, Point(7, 7));
    }

    void aClickWalksThere()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        studio.key(Qt::Key_F5);
        studio.click({5, 5});
        QTRY_COMPARE(studio.run().player().at, Point(5, 5));
    }

    void aFailedExportSaysWhyAndWritesNothing()
    {
        Studio studio;
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.type("pacing", "dragon last");
        QString note;
        studio.onDialog([&](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("export_path")->setText(studio.path("tour.levelpack"));
            QTest::mouseClick(dialog.findChild<QPushButton*>("export_start"), Qt::LeftButton);
            std::ignore = QTest::qWaitFor(
                [&] { return !dialog.findChild<QWidget*>("export_progress")->isVisible(); }, 60'000);
            note = dialog.findChild<QLabel*>("export_note")->text();
            dialog.reject();
        });
        studio.key(Qt::Key_E, Qt::ControlModifier);
        QVERIFY2(note.contains("preset 'chunks'") && note.contains("dragon"), qPrintable(note));
        QVERIFY(!QFile::exists(studio.path("tour.levelpack")));
    }

    void closingWithChangesAsks()
    {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        answerQuestion(studio, QMessageBox::Cancel);
        studio.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(studio.window().isVisible());
        answerQuestion(studio, QMessageBox::Discard);
        studio.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!studio.window().isVisible());
    }

    void theCommandPaletteRunsAMenuCommand()
    {
        Studio studio;
        studio.onDialog([](QDialog& dialog) {
            auto* search = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(search, "new empty");
            QTest::keyClick(search, Qt::Key_Return);
        });
        studio.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(studio.project().pieces.empty());
        QVERIFY(!studio.canvas().hasScene());
        studio.key(Qt::Key_N, Qt::ControlModifier);
        QTRY_VERIFY(
            studio.find<LevelCard>("context_card_0").accessibleDescription().startsWith("No chunk opens"));
    }
};

QTEST_MAIN(LoopTest)
#include "loop_test.moc"
