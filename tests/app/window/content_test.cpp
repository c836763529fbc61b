#include "model/disk/project_loading.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"

#include <QHeaderView>
#include <QTableWidget>

using namespace mattock;
using namespace mattock::test;

namespace {

void clickItem(Studio& studio, const QString& listName, const QString& start)
{
    auto& list = studio.find<QListWidget>(listName);
    QListWidgetItem* item = list.findItems(start, Qt::MatchStartsWith).at(0);
    list.scrollToItem(item);
    studio.click(*list.viewport(), list.visualItemRect(item).center());
}

void openList(Studio& studio, const QString& title)
{
    studio.key(Qt::Key_4, Qt::AltModifier);
    clickItem(studio, "content_lists", title);
}

void addRecord(Studio& studio, const QString& list, const QString& name)
{
    openList(studio, list);
    studio.key(Qt::Key_N, Qt::ControlModifier);
    studio.type("content_name", name);
}

void clickCell(Studio& studio, int row, int column)
{
    auto& table = studio.find<QTableView>("records");
    studio.click(*table.viewport(), table.visualRect(table.model()->index(row, column)).center());
}

QString textAt(Studio& studio, int row, int column)
{
    return studio.find<QTableView>("records").model()->index(row, column).data().toString();
}

} // namespace

class ContentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMonsterItsDropAndARecipeAreAddedAndThenMet()
    {
        Studio studio;
        addRecord(studio, "Items", "feather");
        addRecord(studio, "Monsters", "harpy");
        studio.onDialog([&studio](QDialog& dialog) {
            QTest::keyClicks(&studio.find("sprite_search"), "monster/bat");
            dialog.accept();
        });
        studio.click(studio.find("content_sprite"));
        studio.type("content_sight", "0");
        studio.clickAction("content_add_resources");
        studio.choose("content_resources_1_item", "feather");
        addRecord(studio, "Recipes", "a quill");
        studio.choose("content_makes", "quill");
        studio.clickAction("content_add_needs");
        studio.choose("content_needs_1_item", "feather");
        const auto& sprites = studio.project().theme("cave")->entities;
        QVERIFY(sprites.at("monster/harpy") == sprites.at("monster/bat"));

        openList(studio, "Monsters");
        QTest::keyClicks(&studio.find("record_search"), "harpy");
        clickCell(studio, 0, 0);
        studio.clickAction("fight_this");
        QCOMPARE(studio.run().creatures.at(1).type, "harpy");
        for (int presses = 0; presses < 20 && studio.run().player().at.x < 9; ++presses) {
            studio.key(Qt::Key_Right);
        }
        studio.key(Qt::Key_Return);
        studio.key(Qt::Key_R);
        studio.key(Qt::Key_Return);
        QCOMPARE(studio.run().hero.inventory.countOf("quill"), 1);

        studio.window().document().saveInto(studio.path("project"));
        QVERIFY(*loadProject(studio.path("project")).project.content == *studio.project().content);
    }

    void aTableSortsAndIsEditedInPlaceAndUndoShowsTheRecord()
    {
        Studio studio;
        openList(studio, "Monsters");
        const QHeaderView& header = *studio.find<QTableView>("records").horizontalHeader();
        for (int clicks = 0; clicks < 2; ++clicks) {
            studio.click(*header.viewport(), QPoint{header.sectionViewportPosition(1) + 20, 8});
        }
        QCOMPARE(textAt(studio, 0, 0), "golem");
        clickCell(studio, 0, 1);
        studio.key(Qt::Key_F2);
        studio.type("cell_editor", "99");
        QTRY_COMPARE(findNamed(studio.project().content->monsters, "golem")->health, 99);

        studio.key(Qt::Key_1, Qt::AltModifier);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.window().workspace().objectName(), "content");
        QCOMPARE(studio.find<QSpinBox>("content_health").value(), 28);
    }

    void aRenameReachesItsUsersAndADeletionLeavesProblems()
    {
        Studio studio;
        openList(studio, "Monsters");
        const QString uses = studio.find<QTabWidget>("content_notes").tabText(0);
        studio.type("content_name", "bat");
        QCOMPARE(studio.find<QLineEdit>("content_name").text(), "rat");
        studio.type("content_name", "<b>vole");
        QCOMPARE(studio.find<QTabWidget>("content_notes").tabText(0), uses);
        QCOMPARE(studio.project().content->encounters.front().entries.front().type, "<b>vole");
        clickItem(studio, "content_uses", "Piece: kitchen");
        QTRY_COMPARE(studio.window().workspace().objectName(), "paint");
        QCOMPARE(std::ranges::count(studio.map().entities, "rat", &Entity::type), 0);

        openList(studio, "Monsters");
        studio.key(Qt::Key_Delete, Qt::ControlModifier);
        VERIFY_CONTAINS(studio.find<QListWidget>("content_problems").item(0)->text(),
                        "names the monster '<b>vole', which is not defined");
    }

    void aHalfTypedNameGoesWithItsRecord()
    {
        Studio studio;
        const std::vector<std::string> before = namesOf(studio.project().content->monsters);
        openList(studio, "Monsters");
        studio.key(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClicks(&studio.find("content_name"), "har");
        studio.clickAction("delete_record");
        QCOMPARE(namesOf(studio.project().content->monsters), before);

        studio.find<QTableView>("records").scrollToTop();
        clickCell(studio, 0, 0);
        studio.key(Qt::Key_F2);
        QTest::keyClicks(&studio.find("cell_editor"), "vo");
        studio.command("delete_record");
        studio.canvas().setFocus();
        QCOMPARE(namesOf(studio.project().content->monsters), std::vector(before.begin() + 1, before.end()));
    }

    void theMatrixFollowsTheDepthAndTheContent()
    {
        Studio studio;
        openList(studio, "Weapons");
        const auto blows = [&studio] {
            return studio.find<QTableWidget>("weapon_matrix").item(0, 0)->text().toDouble();
        };
        const double atFirst = blows();
        studio.type("content_depth", "31");
        QVERIFY(blows() > 2 * atFirst);
        const double deeper = blows();
        studio.type("content_health", "30");
        QVERIFY(blows() > 5 * deeper);
    }

    void anEditShowsInAPausedRun()
    {
        Studio studio;
        openList(studio, "Monsters");
        studio.clickAction("fight_this");
        studio.key(Qt::Key_F8);
        studio.type("content_health", "50");
        studio.key(Qt::Key_F8);
        QCOMPARE(studio.run().creatures.at(1).health, 50);
    }
};

QTEST_MAIN(ContentTest)
#include "content_test.moc"
