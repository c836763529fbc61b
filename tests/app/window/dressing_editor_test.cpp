#include "model/disk/project_loading.h"
#include "tests/support/noise_sheet.h"
#include "tests/support/window/studio.h"
#include "widgets/dressing/choice_picker.h"
#include "widgets/dressing/dressing_preview.h"
#include "widgets/dressing/dressing_window.h"
#include "widgets/dressing/pattern_view.h"
#include "widgets/dressing/rule_edits.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// The editor, opened on a new dressing for a new `bsp` preset.
class DressingStudio : public Studio {
public:
    DressingStudio()
    {
        Studio::key(Qt::Key_2, Qt::AltModifier);
        command("new_preset_bsp");
        click(find("new_dressing"));
    }

    Document& document() { return window().document(); }
    DressingWindow& editor() { return find<DressingWindow>("dressing_window"); }
    const Dressing& dressing() { return *editor().session().dressing(); }
    const DressingRule& rule() { return *editor().session().rule(); }
    std::string presetsDressing() { return textIn(generating().preset()->parameters, dressingParameter); }

    template <class T = QWidget>
    T& part(const QString& name = {})
    {
        T* found = editor().findChild<T*>(name);
        if (found == nullptr) {
            throw std::invalid_argument{"the editor has nothing named " + name.toStdString()};
        }
        return *found;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        editor().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor()));
        QTest::keyClick(editor().windowHandle(), key, modifiers);
    }

    void enter(const QString& field, const QString& text)
    {
        part(field).setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&part(field), text);
        press(Qt::Key_Return);
    }

    void clickRow(const QString& list, const QString& text)
    {
        auto& rows = part<QListWidget>(list);
        const QListWidgetItem* item = rows.findItems(text, Qt::MatchExactly).value(0);
        QVERIFY(item != nullptr);
        rows.scrollToItem(item);
        click(*rows.viewport(), rows.visualItemRect(item).center());
    }

    /// Presses on the first cell of the pattern, and releases on the last.
    void stroke(const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton)
    {
        QCoreApplication::processEvents();
        auto& view = part<PatternView>();
        const auto placeOf = [&view](Point cell) { return view.areaOf(Rect::at(cell)).center().toPoint(); };
        QTest::mousePress(&view, button, {}, placeOf(cells.front()));
        for (const Point cell : cells) {
            QTest::mouseMove(&view, placeOf(cell));
        }
        QTest::mouseRelease(&view, button, {}, placeOf(cells.back()));
    }

    void put(const QStringList& things)
    {
        command("add_choice");
        for (const QString& thing : things) {
            clickRow("choice_things", thing);
        }
        click(part("close_picker"));
    }

    void putSprites(const QString& command, Rect block)
    {
        Studio::command(command);
        auto& tabs = part<QTabBar>("choice_tabs");
        click(tabs, tabs.tabRect(1).center());
        part<SheetPalette>().choose({project().theme({})->name, "noise"});
        const auto& view = part<SheetView>();
        const QPoint last = view.areaOf(Rect::at({block.right() - 1, block.bottom() - 1})).center();
        QTest::mousePress(view.viewport(), Qt::LeftButton, {},
                          view.areaOf(Rect::at(block.corner())).center());
        QTest::mouseMove(view.viewport(), last);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, last);
    }

    /// Waits until the preview has caught up.
    const RuleOutcome& outcome()
    {
        const auto& preview = part<DressingPreview>();
        if (!QTest::qWaitFor([&preview] { return !preview.busy(); }, 60'000)) {
            throw std::runtime_error{"no preview arrived"};
        }
        return preview.placeMarks().outcome();
    }

    const Map& previewed()
    {
        outcome();
        return *part<Canvas>().scene().map;
    }

    /// A word for each row: `.` for anything, `k` for walkable, or a tile's initial. Capitals forbid.
    QString pattern()
    {
        QString text;
        for (const Point cell : rule().pattern.bounds()) {
            const PatternCell& asked = rule().pattern[cell];
            const QChar letter{asked.test == PatternCell::Test::Tile ? asked.tile.front() : 'k'};
            text += cell.x == 0 && cell.y > 0 ? " " : "";
            if (asked.test == PatternCell::Test::Anything) {
                text += '.';
            } else {
                text += asked.isNegated ? letter.toUpper() : letter;
            }
        }
        return text;
    }
};

QString namesOfRules(const Dressing& dressing)
{
    return QString::fromStdString(fieldText(listOf(namesOf(dressing.rules))));
}

} // namespace

class DressingEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelIsDressedFromNothing()
    {
        DressingStudio studio;
        QCOMPARE(studio.presetsDressing(), studio.dressing().name);
        studio.click(studio.part("start_rule_5"));
        QVERIFY(!studio.outcome().matched.empty());
        QVERIFY(studio.outcome().dressed.empty());

        studio.put({"Anvil", "Haystack"});
        studio.enter("choice_weight", "30");
        QCOMPARE(studio.part<QListWidget>("choices").item(1)->text(), "75%");
        const std::vector<Rect> places = studio.outcome().dressed;
        QVERIFY(places.size() > 1);
        for (const Rect place : places) {
            QVERIFY(std::ranges::any_of(studio.previewed().entities, [place](const Entity& entity) {
                return entity.at == place.corner() && (entity.type == "anvil" || entity.type == "haystack");
            }));
        }
        QCOMPARE(studio.part<QListWidget>("rules").item(0)->data(Qt::AccessibleDescriptionRole).toString(),
                 QStringLiteral("%1 places").arg(places.size()));
        QCOMPARE(studio.previewed(), studio.generated()->map);

        studio.click(studio.part<Canvas>());
        studio.press(Qt::Key_BracketRight);
        QVERIFY(studio.outcome().dressed != places);
        QVERIFY(studio.editor().minimumSizeHint().boundedTo({1272, 680})
                == studio.editor().minimumSizeHint());
    }

    void aChoiceIsPickedWithTheKeys()
    {
        DressingStudio studio;
        studio.command("add_rule_1");
        studio.press(Qt::Key_P, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_M, Qt::Key_U, Qt::Key_Return, Qt::Key_Right, Qt::Key_Space}) {
            studio.press(key);
        }
        QCOMPARE(countOf(studio.rule().choices), 2);
        studio.press(Qt::Key_Z, Qt::ControlModifier);
        studio.press(Qt::Key_Escape);
        QVERIFY(!studio.part<ChoicePicker>().isVisible());
        QCOMPARE(studio.rule().choices.back().type, "mushrooms");
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.rule().choices.empty());
    }

    void aPatternIsPaintedWithTheMouse()
    {
        DressingStudio studio;
        studio.command("add_rule_1");
        studio.stroke({{0, 0}, {1, 0}, {2, 0}});
        studio.clickRow("pattern_inks", "Door");
        studio.stroke({{0, 1}}, Qt::RightButton);
        studio.clickRow("pattern_inks", "Walkable");
        studio.stroke({{1, 2}, {2, 2}});
        QCOMPARE(studio.pattern(), "www Df. .kk");
        studio.stroke({{2, 2}});
        QCOMPARE(studio.pattern(), "www Df. .k.");
        studio.clickRow("pattern_inks", "The result");
        studio.stroke({{1, 0}});
        studio.clickAction("grow_pattern_left");
        QCOMPARE(studio.pattern(), ".www .Df. ..k.");
        QCOMPARE(studio.rule().at, (Point{2, 0}));

        for (int step = 0; step < 4; ++step) {
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(studio.pattern(), "www Df. ...");
    }

    void aPatternIsPaintedWithTheKeys()
    {
        DressingStudio studio;
        studio.command("add_rule_1");
        studio.part<PatternView>().setFocus();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Left, Qt::Key_Left, Qt::Key_Space,
                                  Qt::Key_R, Qt::Key_Right, Qt::Key_X, Qt::Key_Down, Qt::Key_Delete}) {
            studio.press(key);
        }
        QCOMPARE(studio.pattern(), "wW. ... ...");
        QCOMPARE(studio.rule().at, Point{});
        for (int step = 0; step < 10; ++step) {
            studio.press(Qt::Key_Right, Qt::ControlModifier);
            studio.press(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        }
        QCOMPARE(studio.rule().pattern.size(), (Size{DressingRule::largestPattern, 1}));
        QCOMPARE(studio.rule().at, Point{});
    }

    void settingsAreStepsThatUndoFromTheirFields()
    {
        DressingStudio studio;
        studio.command("add_rule_1");
        const DressingRule before = studio.rule();
        auto& slider = studio.part<QSlider>("rule_chance_slider");
        QCoreApplication::processEvents();
        const int middle = slider.height() / 2;
        QTest::mousePress(&slider, Qt::LeftButton, {},
                          {6 + ((slider.width() - 12) * before.chance / 100), middle});
        QTest::mouseMove(&slider, {slider.width() / 2, middle});
        QTest::mouseMove(&slider, {slider.width() - 1, middle});
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {slider.width() - 1, middle});
        studio.choose("rule_turns", "Also mirrored");
        studio.choose("rule_where", "In rooms");
        studio.enter("rule_tags", "large");
        studio.enter("rule_min_depth", "3");
        DressingRule wanted = before;
        wanted.chance = 100;
        wanted.turns = RuleTurns::Mirror;
        wanted.area = RuleArea::Rooms;
        wanted.tags = "large";
        wanted.depths.min = 3;
        QVERIFY(studio.rule() == wanted);
        studio.outcome();
        QVERIFY(studio.part<QLabel>("dressing_verdict").text().contains("depth 1"));

        for (int step = 0; step < 5; ++step) {
            studio.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(studio.rule() == before);
        QCOMPARE(studio.part<QSpinBox>("rule_chance").value(), before.chance);
    }

    void rulesAreOrderedAndAnUndoTurnsToItsRule()
    {
        DressingStudio studio;
        studio.command("add_rule_1");
        studio.enter("rule_name", "moss");
        studio.press(Qt::Key_D, Qt::ControlModifier);
        studio.command("add_rule_5");
        studio.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(namesOfRules(studio.dressing()), "moss, in a corner, moss-2");
        // As a drop does it.
        auto& list = studio.part<QListWidget>("rules");
        list.model()->moveRow({}, 0, {}, 3);
        QCOMPARE(namesOfRules(studio.dressing()), "in a corner, moss-2, moss");
        QCOMPARE(list.item(2)->text(), "moss");

        list.setFocus();
        studio.press(Qt::Key_Space);
        QVERIFY(!studio.dressing().rules.back().isOn);
        studio.clickRow("rules", "in a corner");
        studio.press(Qt::Key_Delete);
        QCOMPARE(namesOfRules(studio.dressing()), "moss-2, moss");
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(list.currentItem()->text(), "in a corner");
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(list.currentItem()->text(), "moss");
        QCOMPARE(list.currentItem()->checkState(), Qt::Checked);
    }

    void spritesComeFromASheetThatGoesWithTheLastOfThem()
    {
        DressingStudio studio;
        const std::shared_ptr<const Theme> theme = studio.project().theme({});
        studio.document().apply(
            "Add a sheet", {EditOf<Theme>{theme, std::make_shared<const Theme>(withNoiseSheet(*theme, 32))}});
        studio.command("add_rule_2");
        studio.putSprites("add_choice", {1, 2, 2, 1});
        studio.click(studio.part("close_picker"));
        studio.clickAction("flip_choice_x");
        const Point place = studio.outcome().dressed.at(0).corner();
        QCOMPARE(studio.previewed().art.layers.at(0).cells[place], (Sprite{0, {2, 2}, {1}}));

        studio.putSprites("replace_choice", {0, 0, 1, 1});
        QVERIFY(!studio.part<ChoicePicker>().isVisible());
        QVERIFY(studio.rule().choices.at(0).sprites == (Grid<Sprite>{{1, 1}, Sprite{0, {0, 0}}}));
        studio.part<QCheckBox>("split_block").setChecked(true);
        studio.putSprites("add_choice", {0, 0, 2, 1});
        studio.click(studio.part("close_picker"));
        for (int left = 3; left > 0; --left) {
            QCOMPARE(countOf(studio.rule().choices), left);
            QCOMPARE(countOf(studio.dressing().sheets), 1);
            studio.clickAction("remove_choice");
        }
        QVERIFY(studio.dressing().sheets.empty());
    }

    void droppingASheetKeepsTheOthersSprites()
    {
        const Sprite sprite{2, {3, 4}, {1}};
        Dressing dressing{.sheets = {{"a", "main"}, {"b", "main"}, {"c", "main"}}, .rules = startingRules()};
        dressing.rules.back().choices = {{.sprites = Grid<Sprite>{{1, 1}, sprite}.cropped({0, 0, 2, 1})}};
        dropUnusedSheets(dressing);
        QVERIFY(dressing.sheets == (std::vector<SheetName>{{"c", "main"}}));
        QCOMPARE(dressing.rules.back().choices.front().sprites.cells().front(), sprite.inSheet(0));
        QCOMPARE(dressing.rules.back().choices.front().sprites.cells().back(), noSprite);
    }

    void presetsFollowTheirDressing()
    {
        DressingStudio studio;
        studio.enter("dressing_name", "mossy");
        QCOMPARE(studio.presetsDressing(), "mossy");
        QCOMPARE(studio.find<QComboBox>("dressing").currentText(), "mossy");
        studio.command("duplicate_dressing");
        studio.enter("dressing_name", "mossy");
        QCOMPARE(studio.dressing().name, "mossy-2");
        QVERIFY(studio.part<QLabel>("dressing_users").text().contains("already"));
        studio.click(studio.part("use_dressing"));
        QCOMPARE(studio.presetsDressing(), "mossy-2");
        QVERIFY(!studio.part("use_dressing").isVisible());
        studio.command("delete_dressing");
        QCOMPARE(studio.find<QComboBox>("dressing").currentText(), "None");
        QVERIFY(studio.generated() && !studio.generating().failure());
    }

    void aFaultFromOutsideIsExplainedAndAMendSaved()
    {
        DressingStudio studio;
        studio.command("add_rule_1");
        studio.put({"Moss"});
        studio.document().saveInto(studio.path("project"));
        Project outside = studio.project();
        Dressing broken = studio.dressing();
        broken.rules.front().pattern[{0, 0}] = {PatternCell::Test::Tile, "quicksand"};
        outside.put(broken);
        studio.document().reload(studio.document().stored(), outside);
        QVERIFY(studio.outcome().dressed.empty());
        QVERIFY(studio.part<QLabel>("dressing_notice").isVisible());
        QVERIFY(studio.part<QLabel>("dressing_notice").text().contains("no tile 'quicksand'"));

        studio.stroke({{0, 0}});
        QVERIFY(!studio.outcome().matched.empty());
        QVERIFY(!studio.part("dressing_notice").isVisible());
        studio.part("rule_tags").setFocus();
        QTest::keyClicks(&studio.part("rule_tags"), "small");
        studio.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(studio.rule().tags, "small");
        QVERIFY(loadProject(studio.path("project")).project.dressings == studio.project().dressings);

        studio.document().replace(loadBlankProject(), {});
        studio.click(studio.part("start_rule_1"));
        QCOMPARE(countOf(studio.project().dressings.at(0).rules), 1);
    }

    void aRoomTagIsGivenATheme()
    {
        Studio studio;
        studio.key(Qt::Key_2, Qt::AltModifier);
        studio.command("new_preset_bsp");
        QVERIFY(!studio.find("tag_themes").isVisible());
        studio.command("add_tag_theme_start");
        studio.choose("tag_theme_1", "1-bit");
        studio.choose("theme_tag_1", "exit");
        const std::shared_ptr<const Level> level = studio.generated();
        QCOMPARE(studio.project().themeSet({}).at(level->map.art, level->exit().value_or(Point{})).name,
                 "1-bit");
        studio.click(studio.find("remove_tag_theme_1"));
        QVERIFY(studio.generating().preset()->tagThemes.empty());
        QVERIFY(!studio.find("tag_themes").isVisible());
    }
};

QTEST_MAIN(DressingEditorTest)
#include "dressing_editor_test.moc"
