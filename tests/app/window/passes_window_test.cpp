#include "generators/lists/scopes.h"
#include "model/disk/project_loading.h"
#include "model/project/pattern_words.h"
#include "tests/support/window/studio.h"
#include "widgets/dressing/dressing_window.h"
#include "widgets/dressing/pattern_view.h"

#include <QMessageBox>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Generate, on a new list: caves, connect, ends, kinds, population and decor.
class ListStudio : public Studio {
public:
    ListStudio()
    {
        key(Qt::Key_2, Qt::AltModifier);
        command("new_preset_custom");
        settle();
    }

    const Preset& preset() { return *generating().preset(); }
    const ListedPass& entry(int place) { return preset().passes.at(place); }
    const PassPreviews& previews() { return find<GenerateWorkspace>("generate").passPreviews(); }
    QListWidget& rows() { return find<QListWidget>("passes"); }
    QString summary(int place) { return rows().item(place)->data(Qt::AccessibleDescriptionRole).toString(); }
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }

    std::string labels()
    {
        return fieldText(
            listOf(transformed(preset().passes, [](const ListedPass& each) { return each.label(); })));
    }

    /// Waits for the level and its previews, and returns the map on the canvas.
    Map settle()
    {
        generated();
        if (!QTest::qWaitFor([this] { return !previews().busy(); }, 60'000)) {
            throw std::runtime_error{"no previews arrived"};
        }
        return canvas().hasScene() ? map() : Map{};
    }

    void pick(int place)
    {
        rows().scrollToItem(rows().item(place));
        click(*rows().viewport(), rows().visualItemRect(rows().item(place)).center());
    }

    void edit(const std::function<void(Project&)>& change)
    {
        Project changed = project();
        change(changed);
        window().document().apply("Set up", patchBetween(project(), changed));
    }

    void list(const PassList& passes)
    {
        Preset changed = preset();
        changed.passes = passes;
        edit([&changed](Project& edited) { edited.put(changed); });
        settle();
    }
};

} // namespace

class PassesWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPresetOpensUpInOneStepAndKeepsItsLevel()
    {
        ListStudio studio;
        studio.choose("presets", "chunks");
        studio.key(Qt::Key_3);
        const Map before = studio.settle();
        QVERIFY(!studio.rows().isVisible());
        studio.clickAction("open_up_preset");
        QCOMPARE(studio.settle(), before);
        QVERIFY(studio.rows().isVisible());
        QCOMPARE(studio.rows().count(), countOf(studio.preset().passes));
        QVERIFY(!studio.previews().thumbnailAt(studio.rows().count() - 1).isNull());
        QVERIFY(studio.canvas().width() * 100 >= studio.window().width() * 60);
        QCOMPARE(studio.window().size(), QSize(1280, 720));

        const Room room = studio.generated()->rooms.front();
        studio.click(room.bounds.centre(), Qt::RightButton);
        QVERIFY(!textIn(studio.generating().request().overrides, "locked_rooms").empty());
        studio.settle();
        studio.key(Qt::Key_R);
        QCOMPARE(studio.generated()->rooms.front().piece, room.piece);
        const Map rerolled = studio.settle();
        studio.command("keep_preset");
        studio.key(Qt::Key_BracketRight);
        QCOMPARE(studio.settle().tiles, rerolled.tiles);

        studio.undo();
        studio.undo();
        QCOMPARE(studio.project().preset("chunks").generator, "chunks");
    }

    void passesAreAddedMovedCopiedSwitchedAndDeletedByKeys()
    {
        ListStudio studio;
        const Preset before = studio.preset();
        studio.command("add_pass_locks");
        studio.command("add_pass_loops");
        studio.command("add_pass_bsp");
        QCOMPARE(studio.labels(), "caves, connect, bsp, loops, ends, locks, kinds, population, decor");
        studio.key(Qt::Key_Up, Qt::AltModifier);
        studio.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(studio.entry(2).label(), "bsp-2");
        // The copy keeps its own chance, and the original too, whichever comes first.
        studio.key(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(studio.entry(1).stream, std::optional{1});
        QCOMPARE(studio.entry(2).stream, std::optional{0});
        studio.key(Qt::Key_O);
        QVERIFY(!studio.entry(1).isOn);
        studio.pick(1);
        studio.rows().setFocus();
        studio.key(Qt::Key_Space);
        QVERIFY(studio.entry(1).isOn);
        studio.key(Qt::Key_Delete);
        QCOMPARE(studio.entry(1).label(), "bsp");
        QVERIFY(!studio.entry(1).stream);
        studio.rows().model()->moveRow({}, 1, {}, 3);
        QCOMPARE(studio.entry(2).label(), "bsp");
        for (int step = 0; step < 10; ++step) {
            studio.undo();
        }
        QVERIFY(studio.preset() == before);
    }

    void editingAPassLeavesTheLevelBeforeItAlone()
    {
        ListStudio studio;
        studio.command("add_pass_bsp");
        const Map finished = studio.settle();
        const QImage first = studio.previews().thumbnailAt(0);
        const QImage second = studio.previews().thumbnailAt(1);
        studio.key(Qt::Key_5);
        QVERIFY(studio.settle() != finished);
        QCOMPARE(studio.previews().thumbnailAt(0), first);
        QVERIFY(studio.previews().thumbnailAt(1) != second);

        studio.key(Qt::Key_V);
        const Map withKeep = studio.settle();
        QVERIFY(!withKeep.find(kinds::exit));
        studio.pick(0);
        const Map bare = studio.settle();
        QVERIFY(bare != withKeep);
        studio.type("rock_chance", "40");
        QVERIFY(studio.entry(0).values.at("rock_chance") == FieldValue{40});
        QVERIFY(studio.settle() != bare);
        studio.key(Qt::Key_V);
        QCOMPARE(studio.settle(), studio.generated()->map);
    }

    void aFormIsNotOverriddenByThePresetsOwnParameters()
    {
        ListStudio studio;
        const Preset overridden = withOverrides(studio.preset(), {{"caves.rock_chance", 38}});
        studio.edit([&overridden](Project& project) { project.put(overridden); });
        studio.pick(0);
        QCOMPARE(studio.find<QSpinBox>("rock_chance").value(), 38);
        studio.type("rock_chance", "41");
        QCOMPARE(textIn(studio.generated()->origin.value_or(Origin{}).values(), "rock_chance"), "41");
    }

    void aRectangleIsDrawnMovedResizedAndTyped()
    {
        ListStudio studio;
        studio.clickAction("limit_to_area");
        studio.settle();
        studio.drag({3, 4}, {32, 23});
        QCOMPARE(studio.entry(0).scope.area, std::optional(Rect{3, 4, 30, 20}));
        studio.drag({10, 10}, {15, 12});
        QCOMPARE(studio.entry(0).scope.area, std::optional(Rect{8, 6, 30, 20}));
        studio.drag({QPointF{38, 15}, QPointF{40, 15}, QPointF{44, 18}});
        QCOMPARE(studio.summary(0), "36×20 at 8,6");
        studio.undo();
        studio.type("area_height", "25");
        QCOMPARE(studio.entry(0).scope.area, std::optional(Rect{8, 6, 30, 25}));
        studio.key(Qt::Key_S, Qt::ShiftModifier);
        studio.drag({10, 10}, {15, 12});
        QCOMPARE(studio.summary(0), "30×25 at 8,6");
        const auto level = studio.generated();
        QVERIFY(!studio.generating().failure());
        QVERIFY(
            std::ranges::none_of(Rect{40, 0, 32, 52}, [&level](Point cell) { return level->isOpen(cell); }));
    }

    void aMaskIsPaintedAndErasedOnTheLevel()
    {
        ListStudio studio;
        studio.command("add_pass_bsp");
        studio.clickAction("limit_to_area");
        studio.clickAction("limit_to_mask");
        const Size size = studio.settle().size();
        const auto isInside = [&](Point cell) -> bool {
            return cellsDrawnFor(studio.entry(1).scope, size)[cell];
        };
        QCOMPARE(studio.summary(1), "empty mask");
        studio.type("mask_brush_width", "15");
        studio.drag({10, 20}, {50, 20});
        QVERIFY(isInside({30, 26}) && !isInside({30, 29}));
        studio.key(Qt::Key_E);
        studio.click({50, 20});
        QVERIFY(isInside({30, 20}) && !isInside({50, 20}));
        studio.clickAction("invert_mask");
        QVERIFY(!isInside({30, 20}) && isInside({50, 20}));
        for (int step = 0; step < 3; ++step) {
            studio.undo();
        }
        QCOMPARE(studio.summary(1), "empty mask");
    }

    void partsAndRoomsAreOfferedAndShown()
    {
        ListStudio studio;
        studio.command("add_pass_bsp");
        const Rect keep = studio.entry(1).scope.area.value_or(Rect{});
        studio.pick(6);
        studio.clickAction("limit_to_part");
        studio.type("pass_part", "-bsp");
        studio.settle();
        QCOMPARE(studio.summary(6), "outside bsp");
        const Mask* reach = studio.previews().reach();
        QVERIFY(reach != nullptr && (*reach)[Point(2, 2)] && !(*reach)[keep.centre()]);

        studio.clickAction("limit_to_rooms");
        studio.type("pass_rooms", "start");
        studio.settle();
        auto& menu = studio.find<QMenu>("pass_rooms_menu");
        menu.popup({});
        const QList<QAction*> actions = menu.actions();
        const auto large = std::ranges::find(actions, "Outside large", &QAction::text);
        QVERIFY(large != actions.end());
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*large).center());
        QCOMPARE(studio.entry(6).scope.rooms, "start, -large");
        studio.pick(3);
        QVERIFY(!studio.find<QAction>("limit_to_area").isEnabled());
    }

    void aRenameIsFollowedAndADeletionAsksFirst()
    {
        ListStudio studio;
        studio.list({{.pass = "caves"},
                     {.pass = "bsp", .scope = {.area = Rect{10, 10, 30, 30}}},
                     {.pass = "connect"},
                     {.pass = "ends", .values = {{"exit_in", std::string{"bsp"}}}},
                     {.pass = "decor", .scope = {.part = "caves, -bsp"}}});
        Preset pinned = studio.preset();
        pinned.pins = {{Seed{"1"}, 1, {{"bsp.vaults", 0}}, {}, studio.generated()}};
        studio.edit([&pinned](Project& project) {
            project.put(pinned);
            project.campaigns = {
                {.name = "tour", .stages = {{.preset = pinned.name, .overrides = {{"bsp.vaults", 1}}}}}};
        });
        const Map before = studio.settle();
        const auto overrides = [&studio] {
            return studio.project().campaigns.front().stages.front().overrides;
        };
        studio.pick(1);
        studio.type("pass_name", "caves");
        QCOMPARE(studio.entry(1).label(), "bsp");
        studio.type("pass_name", "keep");
        QCOMPARE(studio.settle(), before);
        QCOMPARE(studio.entry(4).scope.part, "caves, -keep");
        QCOMPARE(textIn(studio.entry(3).values, "exit_in"), "keep");
        QVERIFY(studio.preset().pins.front().overrides == FieldValues({{"keep.vaults", 0}}));
        QVERIFY(overrides() == FieldValues({{"keep.vaults", 1}}));

        studio.command("add_tag_theme_keep");
        studio.type("pass_name", "fort");
        QVERIFY(studio.preset().tagThemes.contains("fort"));
        studio.undo();
        studio.undo();

        QString question;
        studio.onDialog([&question](QDialog& dialog) {
            question = qobject_cast<QMessageBox*>(&dialog)->text();
            QTest::mouseClick(dialog.findChild<QWidget*>("confirm_deletion"), Qt::LeftButton);
        });
        studio.clickAction("delete_pass");
        QVERIFY2(
            question.contains("pass 4 (ends), pass 5 (decor), the pinned seed 1 and the campaign 'tour'"),
            qPrintable(question));
        studio.settle();
        QVERIFY(!studio.generating().failure());
        QVERIFY(overrides().empty() && studio.preset().pins.front().overrides.empty());
    }

    void aFailureMarksItsPassShowsHowFarItGotAndIsMendedByAClick()
    {
        ListStudio studio;
        studio.list({{.pass = "caves", .scope = {.area = Rect{0, 0, 30, 50}}},
                     {.pass = "bsp", .scope = {.area = Rect{40, 0, 30, 50}}},
                     {.pass = "decor"}});
        auto& mend = studio.find<QPushButton>("go_to_failure");
        QCOMPARE(mend.text(), "Add ends");
        QCOMPARE(studio.previews().unfinishedPlace(), 1);
        studio.click(mend);
        const Map sofar = studio.settle();
        QCOMPARE(studio.summary(1), "the level fails here");
        QVERIFY(!studio.previews().thumbnailAt(1).isNull() && studio.previews().thumbnailAt(2).isNull());
        QVERIFY(sofar.size().area() > 0 && !sofar.find(kinds::exit));
        studio.click(mend);
        QVERIFY(studio.settle().find(kinds::exit));
        QCOMPARE(studio.labels(), "caves, bsp, connect, ends, decor");
        QVERIFY(!mend.isVisible());
    }

    void aPatternIsPaintedAndResizedWithItsReplacement()
    {
        ListStudio studio;
        auto& replacement = studio.find<PatternView>("pass_replacement");
        QVERIFY(!replacement.isVisible());
        studio.command("add_pass_replace");
        studio.key(Qt::Key_Right, Qt::ControlModifier);
        const auto cellsOf = [&studio](const std::string& name) {
            return patternIn(studio.entry(1).values.at(name), name);
        };
        const Point added{cellsOf("pattern").width() - 1, 0};
        QCOMPARE(cellsOf("with").size(), cellsOf("pattern").size());
        studio.click(replacement, replacement.areaOf(Rect::at(added)).center().toPoint());
        QCOMPARE(wordOf(cellsOf("with")[added]), "wall");
        auto& pattern = studio.find<PatternView>("pass_pattern");
        QTest::mouseClick(&pattern, Qt::RightButton, {}, pattern.areaOf(Rect::at(added)).center().toPoint());
        QCOMPARE(wordOf(cellsOf("pattern")[added]), "!wall");
        QCOMPARE(studio.window().size(), QSize(1280, 720));
    }

    void tilesKindsAndPiecesAreChosenFromTheProjects()
    {
        ListStudio studio;
        studio.command("add_pass_lake");
        studio.choose("tile", "grass");
        QCOMPARE(textIn(studio.entry(1).values, "tile"), "grass");

        studio.command("add_pass_scatter");
        const Content& content = *studio.project().content;
        studio.choose("kind", "monster");
        studio.choose("type", QString::fromStdString(content.monsters.front().name));
        QCOMPARE(textIn(studio.entry(7).values, "type"), content.monsters.front().name);
        studio.choose("kind", "light");
        QVERIFY(!studio.entry(7).values.contains("type"));

        studio.command("add_pass_stamp");
        studio.choose("piece", "rotunda");
        studio.click(studio.find("open_piece"));
        QCOMPARE(studio.window().workspace().objectName(), "paint");
        QCOMPARE(studio.find<PaintWorkspace>("paint").session().piece()->name, "rotunda");
    }

    void aListWithNoDressingPassGetsOne()
    {
        ListStudio studio;
        studio.find<GenerateWorkspace>("generate").dressingAction()->trigger();
        studio.command("add_dressing");
        const std::string name = studio.find<DressingWindow>("dressing_window").session().dressing()->name;
        QCOMPARE(textIn(studio.preset().passes.back().values, "dressing"), name);
        studio.settle();
        QVERIFY(!studio.generating().failure());
    }

    void withoutTheBuiltInGameThereIsNoPopulation()
    {
        ListStudio studio;
        QVERIFY(!studio.rows().isRowHidden(4));
        studio.window().document().replace(loadBlankProject(), {});
        studio.command("new_preset_custom");
        QVERIFY(studio.rows().isRowHidden(4));
        QVERIFY(!studio.find<QAction>("add_pass_population").isVisible());
    }
};

QTEST_MAIN(PassesWindowTest)
#include "passes_window_test.moc"
