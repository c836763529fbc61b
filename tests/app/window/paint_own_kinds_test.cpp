#include "model/map/map_values.h"
#include "tests/support/window/studio.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QWindow>

using namespace mattock;
using namespace mattock::test;

class PaintOwnKindsTest : public QObject {
    Q_OBJECT

private:
    const Map& map() { return m_studio->map(); }
    PaintSession& session() { return m_studio->find<PaintWorkspace>("paint").session(); }
    void undo() { m_studio->key(Qt::Key_Z, Qt::ControlModifier); }

    void changeContent(const std::function<void(Content&)>& edit)
    {
        Content content = *m_studio->project().content;
        edit(content);
        content.refreshKinds();
        session().document().apply(
            "Change",
            {ContentEdit{m_studio->project().content, std::make_shared<const Content>(std::move(content))}});
    }

    void put(const QString& kind, Point cell)
    {
        m_studio->pickInk("Own kinds", kind);
        m_studio->click(cell);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void press(const QString& button)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_studio->click(m_studio->find(button));
    }

    Entity at(Point cell)
    {
        const Entity* entity = topEntityAt(map(), cell);
        return entity != nullptr ? *entity : Entity{};
    }

    std::string valueAt(Point cell, const std::string& field) { return textIn(at(cell).fields, field); }

    QStringList pagesShown()
    {
        QStringList names;
        const auto& pages = m_studio->find<QTabBar>("palette_pages");
        for (int index = 0; index < pages.count(); ++index) {
            if (pages.isTabVisible(index)) {
                names << pages.accessibleTabName(index);
            }
        }
        return names;
    }

    static void defineKinds(Content& content)
    {
        CustomKind turret{"turret"};
        turret.size = {2, 1};
        turret.isSolid = turret.hasFacing = true;
        turret.help = "Shoots on sight";
        CustomKind zone{"zone"};
        zone.size = {3, 3};
        zone.isResizable = true;
        CustomKind alarm{"alarm"};
        alarm.mostInPiece = 2;
        content.customKinds = {turret, alarm, zone};
        CustomField ammo{"ammo", FieldType::Integer, {"turret"}};
        ammo.min = 1;
        ammo.max = 9;
        ammo.defaultValue = 3;
        CustomField waves{"waves", FieldType::Integer, {"zone"}};
        CustomField watches{"watches", FieldType::Entity, {"piece"}};
        waves.isList = watches.isList = true;
        content.fields = {ammo,
                          waves,
                          watches,
                          CustomField{"patrol", FieldType::Points, {"turret"}},
                          CustomField{"wakes", FieldType::Entity, {"alarm"}},
                          CustomField{"rally", FieldType::Point, {"region", "joint"}}};
    }

    std::unique_ptr<Studio> m_studio;
    QString m_said;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        session().addPiece({.name = "hall", .kind = PieceKind::Room, .map = {{14, 10}, TileId::Floor}});
        changeContent(defineKinds);
        connect(&session(), &PaintSession::message, this, [this](const QString& text) { m_said = text; });
    }

    void cleanup() { m_studio.reset(); }

    void thePaletteIsSearchedAndFollowsTheContent()
    {
        m_studio->type("palette_search", "shoots");
        QCOMPARE(m_studio->find<QListWidget>("palette").count(), 1);
        m_studio->key(Qt::Key_1, Qt::ControlModifier);
        changeContent([](Content& content) { content.customKinds.front().name = "cannon"; });
        m_studio->click({2, 2});
        m_studio->pickInk("Tiles", "Water");
        m_studio->key(Qt::Key_1);
        m_studio->click({2, 4});
        QCOMPARE(at({3, 2}).kind->name, "cannon");
        QCOMPARE(at({3, 4}).kind->name, "cannon");

        changeContent([](Content& content) {
            Content blank;
            blank.tiles = content.tiles;
            content = blank;
        });
        QVERIFY(session().ink() == Ink{TileId::Wall});
        QCOMPARE(pagesShown(), (QStringList{"Tiles", "Chances", "Own kinds", "Locks and levers"}));
        QVERIFY(m_studio->find<QLabel>("palette_empty").isVisible());
    }

    void aKindThatWasRenamedAfterCopyingIsPastedUnderItsNewName()
    {
        put("Turret", {2, 2});
        m_studio->key(Qt::Key_C, Qt::ControlModifier);
        changeContent([](Content& content) { content.customKinds.front().name = "cannon"; });
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        const Entity pasted = std::get<Stamp>(session().ink()).map.entities.at(0);
        QCOMPARE(QString::fromStdString(pasted.kind->name), "cannon");
        QVERIFY(pasted.size == (Size{2, 1}));
    }

    void toolsKeepToFootprintsAndTheMost()
    {
        m_studio->pickInk("Own kinds", "Turret");
        m_studio->key(Qt::Key_Z);
        m_studio->command("mirror-x");
        m_studio->drag({1, 0}, {1, 2});
        m_studio->command("mirror-x");
        QCOMPARE(map().entities.size(), 4);
        QCOMPARE(at({1, 3}).footprint(), (Rect{1, 2, 1, 2}));
        QVERIFY(at({1, 3}).facing == Side::Left);
        QVERIFY(at({12, 3}).facing == Side::Right);
        m_studio->pickInk("Own kinds", "Alarm");
        m_studio->drag({4, 4}, {8, 4});
        QVERIFY(m_said.contains("at most 2"));
        m_studio->pickInk("Own kinds", "Zone");
        m_studio->key(Qt::Key_P);
        m_studio->drag({3, 3}, {7, 6});
        QCOMPARE(at({7, 6}).footprint(), (Rect{3, 3, 5, 4}));
        m_studio->drag({{8, 7}, {10, 8}});
        m_studio->type("entity_height", "6");
        QCOMPARE(at({7, 6}).footprint(), (Rect{3, 3, 7, 6}));
        m_studio->key(Qt::Key_E);
        m_studio->drag({4, 4}, {8, 4});
        QCOMPARE(map().entities.size(), 5);
        QCOMPARE(at({4, 4}).kind->name, "zone");
    }

    void fieldsHaveDefaultsRangesAndLists()
    {
        put("Turret", {2, 2});
        QCOMPARE(m_studio->find<QLineEdit>("entity_field_ammo").placeholderText(), "3 (default)");
        m_studio->type("entity_field_ammo", "12");
        QCOMPARE(m_said, "ammo must be a whole number from 1 to 9, not “12”.");
        m_studio->type("entity_field_ammo", "7");
        m_studio->choose("entity_facing", "East");
        QCOMPARE(at({2, 2}).fields, (FieldValues{{"ammo", 7}}));
        QVERIFY(at({2, 2}).facing == Side::Right);
        put("Zone", {8, 5});
        QVERIFY(m_studio->window().findChild<QWidget*>("entity_field_ammo") == nullptr);
        press("add_entity_field_waves");
        press("add_entity_field_waves");
        m_studio->type("entity_field_waves_1", "5");
        QCOMPARE(valueAt({8, 5}, "waves"), "0, 5");
        press("remove_entity_field_waves_0");
        QCOMPARE(valueAt({8, 5}, "waves"), "5");
    }

    void aRouteIsClickedDraggedAndTravels()
    {
        put("Turret", {2, 2});
        press("pick_entity_field_patrol");
        m_studio->click({9, 9});
        m_studio->key(Qt::Key_Escape);
        QVERIFY(at({2, 2}).fields.empty());
        press("pick_entity_field_patrol");
        m_studio->click({2, 4});
        m_studio->doubleClick({8, 4});
        QCOMPARE(valueAt({2, 2}, "patrol"), "2,4 8,4");
        m_studio->drag({5, 4}, {5, 7});
        m_studio->drag({8, 4}, {9, 3});
        m_studio->click({2, 4}, Qt::RightButton);
        QCOMPARE(valueAt({2, 2}, "patrol"), "5,7 9,3");
        undo();
        undo();
        QCOMPARE(textIn(session().entity()->fields, "patrol"), "2,4 5,7 8,4");
        m_studio->key(Qt::Key_V);
        m_studio->drag({3, 2}, {4, 3});
        QCOMPARE(valueAt({3, 3}, "patrol"), "3,5 6,8 9,5");
        QCOMPARE(map().entities.size(), 1);
    }

    void aReferenceIsClickedFollowsItsIdAndBreaks()
    {
        put("Turret", {8, 2});
        put("Alarm", {2, 2});
        const QColor bare = m_studio->colorAt({6.5, 2.5});
        press("pick_entity_field_wakes");
        m_studio->click({9, 2});
        QCOMPARE(at({8, 2}).id, "turret");
        undo();
        QVERIFY(at({8, 2}).id.empty() && at({2, 2}).fields.empty());
        m_studio->key(Qt::Key_Y, Qt::ControlModifier);
        m_studio->key(Qt::Key_Escape);
        QVERIFY(m_studio->colorAt({6.5, 2.5}) != bare);
        press("add_piece_field_watches");
        m_studio->click({2, 2});
        m_studio->doubleClick({8, 2});
        m_studio->key(Qt::Key_V);
        m_studio->click({8, 2});
        m_studio->type("entity_id", "alarm");
        QVERIFY(m_said.contains("already"));
        m_studio->type("entity_id", "north");
        QCOMPARE(valueAt({2, 2}, "wakes"), "north");
        QCOMPARE(textIn(map().fields, "watches"), "alarm, north");
        m_studio->key(Qt::Key_Delete);
        QCOMPARE(valueAt({2, 2}, "wakes"), "north");
        QCOMPARE(m_studio->colorAt({6.5, 2.5}), bare);
    }

    void theClipboardKeepsIdsPointsAndReferencesRight()
    {
        put("Turret", {4, 2});
        m_studio->type("entity_id", "north");
        m_studio->type("entity_field_patrol", "1,1 4,5");
        put("Alarm", {2, 2});
        m_studio->type("entity_field_wakes", "north");
        m_studio->key(Qt::Key_R);
        m_studio->click({5, 2});
        m_studio->key(Qt::Key_X, Qt::ControlModifier);
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        m_studio->click({7, 3});
        m_studio->click({7, 6});
        QCOMPARE(at({6, 3}).id, "north");
        QCOMPARE(valueAt({6, 3}, "patrol"), "3,2 6,6");
        QCOMPARE(at({6, 6}).id, "north-2");
        m_studio->click({7, 3}, Qt::RightButton);
        m_studio->click({10, 1});
        QCOMPARE(at({10, 1}).id, "");
        QCOMPARE(valueAt({10, 1}, "patrol"), "7,0 10,4");

        m_studio->key(Qt::Key_R);
        m_studio->click({2, 2});
        m_studio->key(Qt::Key_C, Qt::ControlModifier);
        session().addPiece({.name = "other", .kind = PieceKind::Room, .map = {{14, 10}, TileId::Floor}});
        m_studio->key(Qt::Key_V, Qt::ControlModifier);
        m_studio->click({3, 3});
        QCOMPARE(valueAt({3, 3}, "wakes"), "hall/north");
    }

    void regionsAndJointsHavePointsAndScatterIsKeptOut()
    {
        const auto keepOut = [this](const QString& button, const QString& what) {
            QMenu* menu = m_studio->find<QPushButton>(button).menu();
            menu->popup({});
            for (QAction* action : menu->actions()) {
                if (action->text() == what) {
                    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                }
            }
        };
        keepOut("piece_keep_out", "own kinds");
        QVERIFY(session().piece()->noScatter == std::vector{Scattered::Kinds});
        m_studio->key(Qt::Key_G);
        m_studio->drag({2, 2}, {5, 5});
        keepOut("region_keep_out", "lights");
        press("pick_region_field_rally");
        m_studio->click({8, 8});
        m_studio->drag({3, 3}, {4, 2});
        QCOMPARE(textIn(map().regions.at(0).fields, "rally"), "9,7");
        QVERIFY(map().regions.at(0).noScatter == std::vector{Scattered::Lights});
        m_studio->pickInk("Tiles", "Joint marker");
        m_studio->drag({7, 0}, {8, 0});
        press("pick_entity_field_rally");
        m_studio->click({8, 3});
        QCOMPARE(valueAt({7, 0}, "rally"), "8,3");
    }
};

QTEST_MAIN(PaintOwnKindsTest)
#include "paint_own_kinds_test.moc"
