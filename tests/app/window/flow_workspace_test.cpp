#include "model/disk/project_loading.h"
#include "model/game/content/game_kinds.h"
#include "tests/support/window/studio.h"
#include "widgets/flow/flow_workspace.h"

#include <QCheckBox>
#include <QClipboard>
#include <QMessageBox>

using namespace mattock;
using namespace mattock::test;

namespace {

/// The workspace, on a new flow: `start` at 0,0, linked to `exit` at 0,288.
class FlowStudio : public Studio {
public:
    FlowStudio()
    {
        key(Qt::Key_6, Qt::AltModifier);
        clickAction("new_flow");
    }

    FlowWorkspace& workspace() { return *window().findChild<FlowWorkspace*>(); }
    FlowSession& session() { return workspace().session(); }
    FlowView& view() { return find<FlowView>("flow_view"); }
    QUndoStack& history() { return window().document().history(); }
    const Flow& flow() { return *session().flow(); }
    const FlowNode& node(std::string_view name)
    {
        return flow().nodes.at(findNamed(flow().nodes, name) - flow().nodes.data());
    }

    /// "start>room room>exit".
    QString links()
    {
        QStringList texts;
        for (const FlowLink& link : flow().links) {
            texts += QString::fromStdString(link.from + '>' + link.to);
        }
        return texts.join(' ');
    }

    QString selected()
    {
        QStringList names;
        for (const int number : session().selection().nodes) {
            names += QString::fromStdString(flow().nodes[number].name);
        }
        return names.join(' ');
    }

    void settle()
    {
        QVERIFY(QTest::qWaitFor([this] { return !session().isTidying() && !workspace().preview().busy(); },
                                60'000));
    }

    QPoint onScreen(QPointF inDrawing)
    {
        QCoreApplication::processEvents();
        return view().mapTo(&window(), view().toView(inDrawing).toPoint());
    }

    void clickAt(QPointF at, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers, onScreen(at));
    }

    void doubleClickAt(QPointF at)
    {
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, onScreen(at));
    }

    void pull(QPointF from, QPointF to)
    {
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, onScreen(from));
        QTest::mouseMove(window().windowHandle(), onScreen((from + to) / 2));
        QTest::mouseMove(window().windowHandle(), onScreen(to));
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, onScreen(to));
    }

    void tick(const QString& box) { click(find(box), QPoint{8, find(box).height() / 2}); }

    void clickFirstRow(const QString& name)
    {
        auto& list = find<QListWidget>(name);
        QVERIFY(QTest::qWaitFor([&list] { return list.count() > 0; }, 60'000));
        click(*list.viewport(), list.visualItemRect(list.item(0)).topLeft() + QPoint{30, 8});
    }

    /// Adds a flow as a file would give it, and opens it.
    void load(const Flow& given)
    {
        window().document().apply("Load", {EditOf<Flow>{std::nullopt, given}});
        choose("flow_choice", QString::fromStdString(given.name));
        settle();
    }
};

Flow unplacedLoop()
{
    return {.name = "unplaced",
            .nodes = {{.name = "a", .isStart = true}, {.name = "b"}, {.name = "c", .isExit = true}},
            .links = {{.from = "a", .to = "b"}, {.from = "b", .to = "c"}, {.from = "c", .to = "a"}}};
}

} // namespace

class FlowWorkspaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMouseDrawsAFlow()
    {
        FlowStudio studio;
        const Flow fresh = studio.flow();
        const int steps = studio.history().index();
        studio.doubleClickAt({0, 144});
        QCOMPARE(studio.links(), "start>room room>exit");
        studio.pull({54, 144}, {176, 144});
        studio.pull({176, 166}, {0, 288});
        QCOMPARE(studio.links(), "start>room room>exit room>room-2 room-2>exit");
        studio.doubleClickAt({-160, 0});
        studio.pull({-160, 0}, {-160, 96});
        QVERIFY((studio.node("room-3").at == Point{-160, 96}));
        QCOMPARE(studio.history().index(), steps + 5);

        studio.pull({-230, 50}, {20, 170});
        QCOMPARE(studio.selected(), "room room-3");
        studio.clickAt({176, 144}, Qt::ShiftModifier);
        studio.key(Qt::Key_Delete);
        QCOMPARE(studio.links(), "");
        studio.history().setIndex(steps);
        QVERIFY(studio.flow() == fresh);
    }

    void theKeysDrawAFlow()
    {
        FlowStudio studio;
        studio.key(Qt::Key_Down);
        QCOMPARE(studio.selected(), "start");
        studio.key(Qt::Key_A);
        studio.key(Qt::Key_F2);
        QTest::keyClicks(&studio.find("flow_rename"), "hall");
        studio.key(Qt::Key_Return);
        QVERIFY(studio.view().hasFocus());
        studio.key(Qt::Key_K);
        studio.key(Qt::Key_Down);
        studio.key(Qt::Key_Return);
        QCOMPARE(studio.links(), "start>exit start>hall hall>exit");
        studio.key(Qt::Key_Period);
        studio.key(Qt::Key_R);
        QCOMPARE(studio.links(), "start>exit hall>start hall>exit");

        studio.key(Qt::Key_Escape);
        studio.key(Qt::Key_Down);
        const int steps = studio.history().index();
        const Point before = studio.node("hall").at.value_or(Point{});
        studio.key(Qt::Key_Right, Qt::ControlModifier);
        studio.key(Qt::Key_Right, Qt::ControlModifier);
        QVERIFY((studio.node("hall").at == before + Point{16, 0}));
        QCOMPARE(studio.history().index(), steps + 1);
    }

    void aNameThatIsTakenIsRefused()
    {
        FlowStudio studio;
        studio.clickAt({0, 0});
        studio.type("node_name", "exit");
        QCOMPARE(studio.links(), "start>exit");
        QCOMPARE(studio.find<QLineEdit>("node_name").text(), "start");
    }

    void aPresetsLockedRoomFollowsItsRenamedNode()
    {
        FlowStudio studio;
        const FieldValues values{{"flow", studio.flow().name},
                                 {"locked_rooms", "node start 0 1 1 1 1 dug 5 5"}};
        studio.window().document().apply(
            "Add",
            {EditOf<Preset>{.after = Preset{.name = "locked", .generator = "flow", .parameters = values}}});
        studio.clickAt({0, 0});
        studio.type("node_name", "porch");
        QVERIFY(
            textIn(studio.project().preset("locked").parameters, "locked_rooms").starts_with("node porch "));
        studio.history().undo();
        QVERIFY(studio.project().preset("locked").parameters == values);
    }

    void nodesArePastedIntoAnotherFlow()
    {
        FlowStudio studio;
        studio.key(Qt::Key_A, Qt::ControlModifier);
        studio.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QGuiApplication::clipboard()->text().contains("mattock-flow"));
        studio.clickAction("new_flow");
        studio.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(studio.links(), "start>exit start-2>exit-2");
        QCOMPARE(studio.selected(), "start-2 exit-2");
        QGuiApplication::clipboard()->setText("{ nonsense");
        studio.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(studio.window().statusBar()->currentMessage().contains("no flow"));
    }

    void placesAreStoredOnlyOnceTheDrawingChanges()
    {
        FlowStudio studio;
        studio.load(unplacedLoop());
        QVERIFY(studio.session().isPlaced() && studio.flow() == unplacedLoop());
        studio.clickAt(studio.view().shapes().cards()[1].center());
        studio.type("node_tags", "loot");
        QVERIFY(studio.node("b").tags == "loot" && !studio.node("b").at);
        const std::vector<QRectF> tidy = studio.view().shapes().cards();
        studio.pull(tidy[1].center(), tidy[1].center() + QPointF{32, 16});
        QVERIFY(studio.node("a").at.has_value());
        studio.key(Qt::Key_T);
        studio.settle();
        QVERIFY(studio.view().shapes().cards() == tidy);
    }

    void theFormsEditWhatIsSelected()
    {
        FlowStudio studio;
        studio.key(Qt::Key_A, Qt::ControlModifier);
        studio.choose("node_room", "Dug cave");
        studio.type("node_width", "9");
        QVERIFY((studio.node("exit").dig == DugShape::Cave && studio.node("start").size == Size{9, 9}));

        studio.clickAt({0, 0});
        studio.type("node_keys", "red, blue");
        studio.click(studio.find("node_entities_fold"));
        QMenu* kinds = studio.find<QToolButton>("add_node_entity").menu();
        Q_EMIT kinds->aboutToShow();
        for (const QAction* kind : kinds->actions()) {
            if (kind->text() == "Monster") {
                kind->menu()->actions().back()->trigger();
            }
        }
        studio.type("node_entity_count", "3");
        studio.type("node_entity_value_health", "12");
        studio.type("node_entity_chance", "200");
        const FlowNode start = studio.node("start");
        QCOMPARE(countOf(start.keys), 2);
        QCOMPARE(std::ranges::count(start.entities, start.entities.at(0)), 3);
        QVERIFY(start.entities.front()[fields::health] == 12 && start.entities.front().odds.isCertain());

        studio.clickAt({0, 144});
        studio.type("link_lock", "red");
        studio.tick("link_secret");
        studio.click(studio.find("link_more_fold"));
        studio.choose("link_direction", "East");
        QVERIFY(
            (studio.flow().links[0]
             == FlowLink{
                 .from = "start", .to = "exit", .lock = "red", .isSecret = true, .direction = Side::Right}));
    }

    void theLevelFollowsTheDrawing()
    {
        FlowStudio studio;
        studio.doubleClickAt({0, 144});
        studio.settle();
        const std::shared_ptr<const Level> level = studio.workspace().level();
        QCOMPARE(countOf(level->links), 2);
        studio.pull({0, 144}, {64, 144});
        studio.settle();
        QCOMPARE(studio.workspace().level(), level);

        const Point inStart = level->start().value_or(Point{});
        const QColor unlit = studio.colorAt(centreOf(inStart));
        QTest::mouseMove(studio.window().windowHandle(), studio.onScreen({0, 0}));
        QVERIFY(studio.colorAt(centreOf(inStart)) != unlit);
        studio.hover(centreOf(level->links[1].cells.front()));
        QVERIFY(studio.session().pointed() == FlowParts{.links = {1}});
        studio.click(level->exit().value_or(Point{}));
        QCOMPARE(studio.selected(), "exit");

        studio.key(Qt::Key_F5);
        QVERIFY(studio.window().playtest().session() != nullptr && !studio.view().isVisible());
    }

    void aProblemLeadsToItsPlaceFromAnywhere()
    {
        FlowStudio studio;
        studio.clickAction("flow_make_preset");
        studio.settle();
        const std::shared_ptr<const Level> level = studio.workspace().level();
        studio.clickAt({0, 144});
        studio.type("link_lock", "red");
        studio.settle();
        QCOMPARE(studio.workspace().level(), level);
        QVERIFY(studio.find("flow_notice").isVisible());

        const auto leadsThere = [&studio](const std::function<void()>& follow) {
            studio.session().select({});
            follow();
            return &studio.window().workspace() == &studio.workspace()
                   && studio.session().selection().links == std::vector{0};
        };
        QVERIFY(leadsThere([&] { studio.clickFirstRow("flow_problems"); }));
        QVERIFY(leadsThere([&] {
            studio.clickAction("flow_to_generate");
            studio.generated();
            studio.click(studio.find("go_to_failure"));
        }));
        QVERIFY(leadsThere([&] {
            studio.key(Qt::Key_1, Qt::AltModifier);
            studio.clickFirstRow("problems");
        }));
    }

    void presetsFollowARenameAndAreNamedBeforeADeletion()
    {
        FlowStudio studio;
        studio.clickAction("flow_make_preset");
        const std::string preset = studio.workspace().preview().request().preset;
        studio.type("flow_name", "my keep");
        QVERIFY(textIn(studio.project().preset(preset).parameters, flowParameter) == "my keep");
        QString question;
        studio.onDialog([&question](QDialog& dialog) {
            question = static_cast<QMessageBox&>(dialog).text();
            dialog.reject();
        });
        studio.clickAction("delete_flow");
        QVERIFY(question.contains("the preset " + QString::fromStdString(preset)));
        QVERIFY(studio.flow().name == "my keep");
    }

    void aLevelIsTakenAsAFlow()
    {
        FlowStudio studio;
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.command("new_preset_bsp");
        const std::shared_ptr<const Level> level = studio.generated();
        studio.command("take_as_flow");
        QCOMPARE(&studio.window().workspace(), &studio.workspace());
        studio.settle();
        QCOMPARE(studio.flow().nodes.size(), level->rooms.size());
        QVERIFY(studio.workspace().level() && !studio.workspace().preview().failure());
    }

    void aProjectWithoutFlowsGetsOneWithItsFirstPreset()
    {
        FlowStudio studio;
        studio.window().document().replace(loadBlankProject(), {});
        QVERIFY(studio.find("first_flow").isVisible());
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.command("new_preset_flow");
        QVERIFY(studio.generated() && !studio.generating().failure());
        studio.click(studio.find("open_flow"));
        QVERIFY(studio.view().isVisible());
        QCOMPARE(studio.links(), "start>exit");
    }
};

QTEST_MAIN(FlowWorkspaceTest)
#include "flow_workspace_test.moc"
