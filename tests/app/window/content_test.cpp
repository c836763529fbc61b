#include "model/disk/project_loading.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"

#include <QHeaderView>
#include <QMessageBox>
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

void openBlankProject(Studio& studio)
{
    studio.window().document().replace(loadBlankProject(), {});
}

void tickOwner(Studio& studio, const QString& owner)
{
    auto& list = studio.find<QListWidget>("content_owners");
    list.setCurrentItem(list.findItems(owner, Qt::MatchExactly).at(0));
    QTest::keyClick(&list, Qt::Key_Space);
}

/// Gives the project the kinds `turret` and `alarm`, and a piece with two turrets that have a `power`.
void addTurrets(Studio& studio)
{
    Project project = studio.project();
    Content content = *project.content;
    content.customKinds = {CustomKind{"turret"}, CustomKind{"alarm"}};
    content.fields = {CustomField{"power", FieldType::Number, {"turret"}}};
    content.refreshKinds();
    Piece piece{.name = "post", .map = {{5, 5}, TileId::Floor}};
    for (const int x : {1, 2}) {
        piece.map.entities.push_back({.kind = EntityKind::copyOf(content.customKinds.front()),
                                      .at = {x, 1},
                                      .fields = {{"power", x * 1.5}}});
    }
    project.content = std::make_shared<const Content>(std::move(content));
    project.put(std::make_shared<const Piece>(std::move(piece)));
    studio.window().document().apply("Add turrets", patchBetween(studio.project(), project));
}

std::vector<Entity> postOf(Studio& studio)
{
    return studio.project().findPiece("post")->map.entities;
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
        studio.type("content_depth", "12");
        QVERIFY(blows() > 1.3 * atFirst);
        const double deeper = blows();
        studio.type("content_health", "30");
        QVERIFY(blows() > 5 * deeper);
    }

    void aBlankProjectKeepsTheGamesListsOutOfSight()
    {
        Studio studio;
        openBlankProject(studio);
        studio.key(Qt::Key_4, Qt::AltModifier);
        const auto& lists = studio.find<QListWidget>("content_lists");
        const auto shown = [&lists] {
            QStringList titles;
            for (const QListWidgetItem* item : lists.findItems({}, Qt::MatchContains)) {
                titles += item->isHidden() ? QStringList{} : QStringList{item->text()};
            }
            return titles.join(' ');
        };
        QCOMPARE(shown(), "Kinds Fields Scatter Tiles Lights Decor");
        QCOMPARE(lists.currentItem()->text(), "Kinds");
        studio.command("show_game_lists");
        openList(studio, "Monsters");
        studio.command("show_game_lists");
        QCOMPARE(lists.currentItem()->text(), "Kinds");
        QVERIFY(!shown().contains("Monsters"));
    }

    void aKindIsDefinedGivenAFieldAndASpriteAndWalkedRound()
    {
        Studio studio;
        addRecord(studio, "Kinds", "lever");
        QCOMPARE(studio.find<QLineEdit>("content_name").text(), "new-kind");
        studio.type("content_name", "turret");
        const auto kind = [&studio] { return *findNamed(studio.project().content->customKinds, "turret"); };
        studio.click(studio.find("content_icon_bolt"));
        studio.type("content_width", "2");
        QTest::keyClick(&studio.find("content_facing"), Qt::Key_Space);
        QVERIFY(kind().icon == KindIcon::Bolt && kind().size.width == 2);
        QCOMPARE(studio.map().count(EntityKind::copyOf(kind())), 4);

        studio.onDialog([&studio](QDialog& dialog) {
            QTest::keyClicks(&studio.find("sprite_search"), "monster/bat");
            dialog.accept();
        });
        studio.click(studio.find("content_sprite"));
        QVERIFY(studio.project().theme({})->entities.contains("turret"));
        studio.clickAction("drop_sprite");
        QVERIFY(!studio.project().theme({})->entities.contains("turret"));
        QString part;
        studio.onDialog([&](QDialog& dialog) {
            part = studio.find<QListWidget>("theme_parts").currentItem()->text();
            dialog.reject();
        });
        studio.command("own_sprite_e");
        QCOMPARE(part, "Turret: east");

        studio.clickAction("add_field");
        studio.type("content_name", "range");
        QVERIFY(!studio.find("content_max").isVisible());
        studio.choose("content_type", "integer");
        studio.type("content_max", "9");
        studio.type("content_default", "12");
        studio.type("content_min", "few");
        QVERIFY(!studio.project().content->fields.at(0).hasDefault());
        studio.type("content_default", "4");
        tickOwner(studio, "Regions");
        CustomField expected{"range", FieldType::Integer, {"turret", "region"}};
        expected.max = 9;
        expected.defaultValue = 4;
        QVERIFY(studio.project().content->fields.at(0) == expected);

        openList(studio, "Kinds");
        studio.find<QTableView>("records").scrollToBottom();
        clickCell(studio, countOf(studio.project().content->customKinds) - 1, 0);
        studio.clickAction("go_to_field_range");
        QCOMPARE(studio.find<QLineEdit>("content_name").text(), "range");
        studio.clickAction("fight_this");
        const Point start = studio.run().player().at;
        studio.key(Qt::Key_Right);
        QCOMPARE(studio.run().player().at.x, start.x + 1);
    }

    void aChangeThatWouldLoseValuesAsksFirst()
    {
        Studio studio;
        addTurrets(studio);
        openList(studio, "Fields");
        QString question;
        studio.onDialog([&question](QDialog& dialog) {
            question = qobject_cast<QMessageBox*>(&dialog)->informativeText();
            dialog.reject();
        });
        QTest::keyClick(&studio.find("content_type"), Qt::Key_Down);
        VERIFY_CONTAINS(question, "1 value would be lost");
        QCOMPARE(studio.find<QComboBox>("content_type").currentText(), "number");

        studio.onDialog([&studio](QDialog& /*dialog*/) { studio.click(studio.find("agree")); });
        clickCell(studio, 0, 1);
        studio.key(Qt::Key_F2);
        QTest::keyClick(&studio.find("cell_editor"), Qt::Key_Down);
        QTRY_VERIFY(postOf(studio).at(0).fields.empty());
        QVERIFY(postOf(studio).at(1).fields == (FieldValues{{"power", 3}}));
    }

    void deletingAKindInUseAsksWhatBecomesOfItsEntities()
    {
        Studio studio;
        addTurrets(studio);
        const Project before = studio.project();
        openList(studio, "Kinds");
        QString question;
        studio.onDialog([&](QDialog& dialog) {
            question = studio.find<QLabel>("removal_uses").text();
            dialog.reject();
        });
        studio.clickAction("delete_record");
        VERIFY_CONTAINS(question, "2 entities in 1 piece");
        QVERIFY(patchBetween(before, studio.project()).empty());

        studio.onDialog([&studio](QDialog& /*dialog*/) {
            studio.click(studio.find("turn_entities"), QPoint{8, 8});
            studio.click(studio.find("agree"));
        });
        studio.clickAction("delete_record");
        QCOMPARE(postOf(studio).at(1).kind->name, "alarm");
        QCOMPARE(textIn(postOf(studio).at(1).fields, "power"), "3");
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(patchBetween(before, studio.project()).empty());
    }

    void aTileTakesValuesAndAScatterTableLines()
    {
        Studio studio;
        addTurrets(studio);
        addRecord(studio, "Tiles", "lava");
        studio.type("content_step_damage", "5");
        studio.clickAction("add_field");
        studio.type("content_name", "heat");
        studio.choose("content_type", "number");
        openList(studio, "Tiles");
        QTest::keyClicks(&studio.find("record_search"), "lava");
        studio.type("tile_field_heat", "2.5");
        studio.type("tile_field_heat", "hot");
        const Tile lava = studio.project().content->tiles.all().back();
        QVERIFY(lava.stepDamage == 5 && lava.fields == (FieldValues{{"heat", 2.5}}));

        addRecord(studio, "Scatter", "guards");
        studio.clickAction("add_line");
        QCOMPARE(studio.project().content->scatterTables.at(0).entries.at(0).kind, "turret");
        QVERIFY(studio.map().count(EntityKind::unknown("turret")) > 1);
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
