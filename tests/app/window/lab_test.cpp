#include "model/game/replay/replay.h"
#include "tests/support/scattered_kinds.h"
#include "tests/support/window/playtester.h"
#include "tests/support/window/studio.h"
#include "tests/support/wording.h"
#include "widgets/lab/lab_workspace.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>

using namespace mattock;
using namespace mattock::test;

class LabTest : public QObject {
    Q_OBJECT

private:
    LabSession& lab() { return m_studio->find<LabWorkspace>("lab").session(); }
    QLineEdit& search() { return m_studio->find<QLineEdit>("lab_search"); }
    LevelCard& card(int number)
    {
        return m_studio->find<LevelCard>(QStringLiteral("match_card_%1").arg(number));
    }
    QString textOf(const QString& label) { return m_studio->find<QLabel>(label).text(); }
    bool swept()
    {
        return QTest::qWaitFor([this] { return lab().finished(); }, patience);
    }

    bool pinIs(const QString& verdict)
    {
        return QTest::qWaitFor([&] { return textOf("pin_verdict").contains(verdict); }, patience);
    }

    void showPage(Qt::Key number)
    {
        m_studio->find("lab_tabs").setFocus();
        m_studio->key(number);
    }

    void pickRow(const QString& name, int row)
    {
        auto& list = m_studio->find<QListWidget>(name);
        m_studio->click(*list.viewport(), list.visualItemRect(list.item(row)).center());
    }

    static void drag(QWidget& chart, QPoint from, QPoint to)
    {
        QTest::mousePress(&chart, Qt::LeftButton, {}, from);
        QMouseEvent move{QEvent::MouseMove, to, chart.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {}};
        QApplication::sendEvent(&chart, &move);
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, to);
    }

    void setInGenerate(const QString& parameter, const QString& value)
    {
        m_studio->key(Qt::Key_2, Qt::AltModifier);
        m_studio->choose("presets", "snap");
        m_studio->type(parameter, value);
        m_studio->key(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(m_studio->window().workspace().objectName(), "lab");
    }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->key(Qt::Key_3, Qt::AltModifier);
        m_studio->type("lab_seeds", "1..12");
        m_studio->choose("lab_subject", "snap");
        QVERIFY(swept());
    }

    void cleanup() { m_studio.reset(); }

    void draggingAChartSelectsAndAnExtremeOpensInGenerate()
    {
        QCOMPARE(textOf("sweep_status"), "12 levels");
        const Distribution lengths = lab().summary()[*findColumn("path_length")];
        QWidget& histogram = m_studio->find("histogram_path_length");
        drag(histogram, histogram.rect().center(), {histogram.width(), 40});
        VERIFY_CONTAINS(search().text(),
                        QStringLiteral("and path_length <= %1").arg(lengths.highest().value));
        QVERIFY(!lab().matches().empty() && lab().matches().size() < 12);

        QWidget& scatter = m_studio->find("scatter");
        drag(scatter, {3, 40}, scatter.rect().bottomRight());
        VERIFY_CONTAINS(search().text(), "monster_strength");
        QCOMPARE(textOf("search_verdict"), "12 of 12 match (100%)");

        m_studio->click(m_studio->find("lowest_path_length"));
        m_studio->click(card(0));
        QCOMPARE(m_studio->window().workspace().objectName(), "generate");
        QCOMPARE(measure(*m_studio->generated(), *m_studio->project().content).pathLength,
                 lengths.lowest().value);
    }

    void ownKindsAreChartedSearchedAndMapped()
    {
        const Project& project = m_studio->project();
        m_studio->window().document().apply("Add kinds", patchBetween(project, furnished(project)));
        QVERIFY(swept());
        QWidget& histogram = m_studio->find("histogram_count(\"crate\")");
        drag(histogram, histogram.rect().center(), {histogram.width(), 40});
        VERIFY_CONTAINS(search().text(), "count(\"crate\")");
        QVERIFY(!lab().matches().empty() && lab().matches().size() < 12);
        m_studio->click(m_studio->find("highest_count(\"crate\")"));
        QCOMPARE(m_studio->find<QComboBox>("match_order").currentText(), "Highest crate first");

        showPage(Qt::Key_4);
        QWidget& map = m_studio->find("heat_map_3");
        const auto plot = [&map] { return map.grab(map.rect().adjusted(170, 0, 0, 0)).toImage(); };
        const QImage turrets = plot();
        m_studio->choose("heat_kind", "Crate");
        QVERIFY(plot() != turrets);

        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_studio->find<QComboBox>("heat_kind").currentText(), "Monster");
        QVERIFY(m_studio->window().findChild<QWidget*>("histogram_count(\"crate\")") == nullptr);
    }

    void aSearchIsCompletedAndBecomesAnExpectation()
    {
        m_studio->key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(&search(), "sead > 2");
        VERIFY_CONTAINS(textOf("search_verdict"), "did you mean 'seed'?");
        search().selectAll();
        QTest::keyClicks(&search(), "see");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QTest::keyClicks(&search(), "> 2");
        QCOMPARE(search().text(), "seed > 2");

        const LiveSweep* before = lab().sweep();
        m_studio->clickAction("expect_search");
        QCOMPARE(m_studio->project().preset("snap").expectations, std::vector<std::string>{"seed > 2"});
        QVERIFY(lab().sweep() == before && lab().finished());
        pickRow("expectations", 0);
        QCOMPARE(countOf(lab().matches()), 2);
        m_studio->clickAction("drop_expectation");
        QVERIFY(m_studio->project().preset("snap").expectations.empty());
    }

    void anEditIsComparedWithWhatCameBeforeAndItsFailuresAreListed()
    {
        setInGenerate("pacing", "dragon exactly 1");
        m_studio->choose("lab_baseline", "Before my edits");
        QVERIFY(swept());
        QCOMPARE(textOf("sweep_status"), "12 levels, 12 failed against 0");
        QVERIFY(QTest::qWaitFor([this] { return card(0).level() && !card(1).level(); }, patience));
        showPage(Qt::Key_2);
        pickRow("failure_causes", 0);
        QCOMPARE(search().text(), "fails(\"pacing-unmet\")");
        QCOMPARE(countOf(lab().matches()), 12);
    }

    void aBotsRunOpensAsItsReplay()
    {
        m_studio->type("lab_seeds", "1..2");
        showPage(Qt::Key_5);
        m_studio->click(m_studio->find("send_rusher"));
        QVERIFY(swept());
        QCOMPARE(lab().summary().bot().runs, 2U);
        const int turns = lab().matches().at(1)->playout.value_or(Playout{}).turns;

        std::shared_ptr<const Replay> shown;
        connect(&m_studio->window().workspace(), &Workspace::replayChosen, this,
                [&shown](const std::shared_ptr<const Replay>& replay) { shown = replay; });
        m_studio->clickAction("watch_match_1");
        QVERIFY(QTest::qWaitFor([&shown] { return shown != nullptr; }, patience));
        QVERIFY(m_studio->canvas().isVisible());
        Run run = startRun(shown->setup);
        for (const auto& step : shown->steps) {
            act(run, std::get<Action>(step.move));
        }
        QCOMPARE(run.turn, turns);
        m_studio->key(Qt::Key_Escape);
        QVERIFY(m_studio->find("bots_page").isVisible());
    }

    void aCampaignIsSweptAtADifficultyAndAgainstAnother()
    {
        QVERIFY(!m_studio->find("lab_difficulty").isVisible());
        useCorridors(*m_studio, std::nullopt);
        m_studio->choose("lab_subject", "halls");
        m_studio->type("lab_seeds", "1..3");
        QTRY_VERIFY(m_studio->find("lab_difficulty").isVisible());
        m_studio->choose("lab_difficulty", "Hard");
        m_studio->choose("lab_baseline", "Easy");
        showPage(Qt::Key_5);
        m_studio->click(m_studio->find("send_careful"));
        QVERIFY(swept());
        QVERIFY(lab().sweep()->order().difficulty == Difficulty::Hard);
        QVERIFY(lab().baseline()->order().difficulty == Difficulty::Easy);
        QCOMPARE(lab().summary().careers().finished, 3U);
        m_studio->command("copy_sweep_command");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "--difficulty hard --bot careful");

        QWidget& curves = m_studio->find("difficulty_curve");
        curves.setFocus();
        m_studio->key(Qt::Key_Right);
        m_studio->key(Qt::Key_Right);
        QCOMPARE(search().text(), "depth == 2");
        VERIFY_CONTAINS(curves.accessibleDescription(), "Depth 2, Still unbeaten 100%");

        m_studio->click(card(1), QPoint{30, 30});
        QCOMPARE(m_studio->window().workspace().objectName(), "paint");
        QVERIFY(m_studio->map() == m_studio->project().findPiece("second hall")->map);
    }

    void aLongSweepStopsAndGoesOn()
    {
        m_studio->type("lab_seeds", "1..400000");
        m_studio->clickAction("stop_sweep");
        QVERIFY(lab().paused());
        m_studio->clickAction("stop_sweep");
        QVERIFY(QTest::qWaitFor([this] { return lab().summary().levels() > 0; }, patience));
        m_studio->type("lab_seeds", "1..9000000");
        VERIFY_CONTAINS(textOf("lab_trouble"), "'mattock sweep' takes any number");
    }

    void aChangedPinIsUndoneWithoutOtherEditsOrAccepted()
    {
        m_studio->click(card(2));
        const auto level = m_studio->generated();
        m_studio->onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "keeper");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        m_studio->clickAction("pin_seed");
        QCOMPARE(m_studio->project().preset("snap").pins.at(0).note, "keeper");
        QVERIFY(m_studio->generated() == level);
        m_studio->key(Qt::Key_3, Qt::AltModifier);
        showPage(Qt::Key_6);
        QVERIFY(pinIs("as it was pinned"));

        const Preset pinned = m_studio->project().preset("snap");
        const PiecePtr chunk = m_studio->project().findPiece("gatehouse");
        m_studio->window().document().apply("Another edit", {EditOf<Piece>{chunk, nullptr}});
        setInGenerate("monster_chance", "60");
        QVERIFY(pinIs("cells differ"));
        m_studio->clickAction("restore_pin");
        QVERIFY(pinIs("as it was pinned"));
        QVERIFY(m_studio->project().preset("snap") == pinned && !m_studio->project().findPiece("gatehouse"));

        setInGenerate("monster_chance", "60");
        QVERIFY(pinIs("cells differ"));
        m_studio->clickAction("accept_pin");
        QVERIFY(pinIs("as it was pinned"));
        QCOMPARE(std::get<int>(m_studio->project().preset("snap").parameters.at("monster_chance")), 60);
    }
};

QTEST_MAIN(LabTest)
#include "lab_test.moc"
