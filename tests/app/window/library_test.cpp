#include "model/map/joints/joints.h"
#include "tests/support/window/studio.h"

#include <QDialog>
#include <QListView>
#include <QMessageBox>
#include <QTableWidget>

using namespace mattock;
using namespace mattock::test;

class LibraryTest : public QObject {
    Q_OBJECT

private:
    QListView& list() { return m_studio->find<QListView>("library"); }
    const Piece& open() { return *m_studio->find<PaintWorkspace>("paint").session().piece(); }

    std::vector<PiecePtr> shown()
    {
        std::vector<PiecePtr> pieces(list().model()->rowCount());
        for (int row = 0; row < countOf(pieces); ++row) {
            pieces[row] =
                m_studio->project().findPiece(list().model()->index(row, 0).data().toString().toStdString());
        }
        return pieces;
    }

    void clickRow(int row, Qt::KeyboardModifiers modifiers = {})
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(list().viewport(), Qt::LeftButton, modifiers,
                          list().visualRect(list().model()->index(row, 0)).center());
    }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init() { m_studio = std::make_unique<Studio>(); }
    void cleanup() { m_studio.reset(); }

    void filtersByTagOpeningsAndProblems()
    {
        m_studio->choose("library_tag", "boss");
        QCOMPARE(shown().size(), std::ranges::count_if(m_studio->project().pieces, [](const PiecePtr& piece) {
                     return piece->hasTag("boss");
                 }));
        m_studio->choose("library_tag", "Any tag");
        m_studio->choose("library_openings", "Left and right");
        QVERIFY(!shown().empty());
        for (const PiecePtr& piece : shown()) {
            const Sides sides = findJoints(*piece, m_studio->project().content->tiles).sides();
            QVERIFY(sides.count() == 2 && sides.has(Side::Up) == sides.has(Side::Down));
        }
        m_studio->click(m_studio->find("library_problems"));
        QVERIFY(shown().empty());
        m_studio->key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(shown().size(), m_studio->project().pieces.size());
    }

    void severalPiecesChangeInOneStep()
    {
        m_studio->choose("library_tag", "boss");
        const std::vector<PiecePtr> before = shown();
        clickRow(0);
        clickRow(2, Qt::ControlModifier);
        m_studio->type("pieces_tags", "boss, grim");
        m_studio->type("pieces_min_depth", "7");
        m_studio->type("pieces_weight", "heavy");
        m_studio->type("pieces_weight", "33");
        for (const int row : {0, 2}) {
            QVERIFY(shown()[row]->hasTag("grim"));
            QCOMPARE(shown()[row]->depths.min, 7);
            QCOMPARE(shown()[row]->weight, 33);
        }
        QCOMPARE(shown()[1], before[1]);
        for (int step = 0; step < 3; ++step) {
            m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(shown(), before);
        m_studio->clickAction("delete_piece");
        QCOMPARE(shown().size(), before.size() - 2);
    }

    void aLongNameGetsTheLinesThatItNeeds()
    {
        const int usual = list().visualRect(list().currentIndex()).height();
        m_studio->type("piece_name", QString{60, 'w'});
        QCoreApplication::processEvents();
        QVERIFY(list().visualRect(list().currentIndex()).height() > usual + 30);
    }

    void renamingUpdatesUsersAndDeletingNamesThem()
    {
        Preset preset{.name = "tour", .generator = "chunks", .parameters = {{"feature", open().name}}};
        preset.expectations = {"uses(\"" + open().name + "\")"};
        m_studio->window().document().apply("Add", {EditOf<Preset>{std::nullopt, preset}});
        m_studio->type("piece_name", "lobby");
        QCOMPARE(m_studio->project().preset("tour").parameters.at("feature"), FieldValue{"lobby"});
        QCOMPARE(m_studio->project().preset("tour").expectations.at(0), "uses(\"lobby\")");
        QString warning;
        m_studio->onDialog([&](QDialog& dialog) {
            warning = qobject_cast<QMessageBox*>(&dialog)->text();
            m_studio->click(m_studio->find("delete_anyway"));
        });
        m_studio->clickAction("delete_piece");
        QVERIFY(warning.contains("preset 'tour'"));
        auto& problems = m_studio->find<QListWidget>("problems");
        QTRY_VERIFY(!problems.findItems("features 'lobby'", Qt::MatchContains).isEmpty());
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_studio->project().preset("tour"), preset);
    }

    void theLastPieceIsDeletedWhileItsNameIsBeingTyped()
    {
        m_studio->command("new_empty_project");
        m_studio->command("new_chunk");
        m_studio->command("rename_piece");
        QTest::keyClicks(&m_studio->find("piece_name"), "lob");
        m_studio->command("delete_piece");
        QVERIFY(m_studio->project().pieces.empty());
    }

    void ctrlDInAFieldDuplicatesThePieceWithWhatWasTyped()
    {
        // The offscreen platform has no editing keys with Ctrl, so the field is made to claim them.
        class ClaimsEveryKey : public QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                if (event->type() == QEvent::ShortcutOverride) {
                    event->accept();
                }
                return false;
            }
        };
        ClaimsEveryKey asOnX11;
        m_studio->find("piece_name").installEventFilter(&asOnX11);
        const std::size_t pieces = m_studio->project().pieces.size();
        m_studio->command("rename_piece");
        QTest::keyClicks(&m_studio->find("piece_name"), "lobby");
        m_studio->key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(m_studio->project().pieces.size(), pieces + 1);
        QVERIFY(m_studio->project().findPiece("lobby"));
        QVERIFY(open().name.starts_with("lobby-"));
    }

    void aGapInTheCoverageStartsAChunkThatFillsIt()
    {
        m_studio->choose("library_openings", "All four sides");
        clickRow(0);
        QTest::keyClick(&list(), Qt::Key_End, Qt::ShiftModifier);
        m_studio->type("pieces_weight", "0");
        QStringList counts;
        const auto clickTheLastRow = [&](QDialog& /*dialog*/) {
            auto& table = m_studio->find<QTableWidget>("coverage_table");
            counts.append(table.item(15, 0)->text());
            m_studio->click(*table.viewport(), table.visualItemRect(table.item(15, 0)).center());
        };
        for (int time = 0; time < 2; ++time) {
            m_studio->onDialog(clickTheLastRow);
            m_studio->clickAction("coverage");
        }
        QCOMPARE(counts, (QStringList{"none", "only 1"}));
        QCOMPARE(findJoints(open(), m_studio->project().content->tiles).sides().count(), 4);
    }
};

QTEST_MAIN(LibraryTest)
#include "library_test.moc"
