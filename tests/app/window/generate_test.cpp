#include "tests/support/flow_sketch.h"
#include "tests/support/window/studio.h"

#include <QClipboard>

using namespace mattock;
using namespace mattock::test;

class GenerateTest : public QObject {
    Q_OBJECT

private:
    QString seed()
    {
        return QString::fromStdString(m_studio->generated()->origin.value_or(Origin{}).seed.text());
    }
    int parameter(const std::string& name)
    {
        return std::get<int>(m_studio->generated()->origin.value_or(Origin{}).parameters.at(name));
    }

    std::unique_ptr<Studio> m_studio;

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>();
        m_studio->key(Qt::Key_2, Qt::AltModifier);
        QVERIFY(m_studio->generated());
    }

    void cleanup() { m_studio.reset(); }

    void everyPresetShowsTheLevelThatTheCommandLineMakes()
    {
        const PreparedProject prepared{m_studio->project()};
        m_studio->type("depth", "4");
        for (const Preset& preset : prepared.project().presets) {
            m_studio->choose("presets", QString::fromStdString(preset.name));
            m_studio->generated();
            QCOMPARE(m_studio->map(), generate(prepared, {preset, Seed{"1"}, 4}).map);
            QVERIFY(m_studio->canvas().width() * 100 >= m_studio->window().width() * 60);
        }
    }

    void aHalfTypedParameterDoesNotReachTheNextPreset()
    {
        m_studio->command("new_preset_snap");
        m_studio->find("tags").setFocus();
        QTest::keyClicks(&m_studio->find("tags"), "cry");
        m_studio->command("new_preset_corridors");
        QVERIFY(!m_studio->generating().preset()->parameters.contains("tags"));
        QVERIFY(m_studio->generated());
    }

    void seedsAreSteppedTypedCopiedAndRevisited()
    {
        m_studio->key(Qt::Key_BracketLeft);
        m_studio->key(Qt::Key_BracketLeft);
        QCOMPARE(seed(), "18446744073709551615");
        m_studio->type("seed", "old mine");
        m_studio->clickAction("copy_seed");
        QCOMPARE(QGuiApplication::clipboard()->text(), "old mine");
        m_studio->key(Qt::Key_N);
        QVERIFY(seed() != "old mine");
        m_studio->key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(seed(), "old mine");
        QVERIFY(!m_studio->window().document().isModified());
    }

    void aSliderRegeneratesWhileItIsHeldAndUndoesAsOneStep()
    {
        m_studio->choose("presets", "world");
        const int before = parameter("grass");
        auto& slider = m_studio->find<QSlider>("grass_slider");
        QTRY_VERIFY(slider.isVisible());
        const QPoint handle{6 + ((slider.width() - 12) * before / 100), slider.height() / 2};
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        for (const int pixels : {10, 25}) {
            const int last = parameter("grass");
            QTest::mouseMove(&slider, handle + QPoint{pixels, 0});
            QVERIFY(parameter("grass") > last);
            QCOMPARE(parameter("grass") + parameter("water") + parameter("desert") + parameter("mountain")
                         + parameter("forest"),
                     100);
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, handle + QPoint{25, 0});
        m_studio->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(parameter("grass"), before);
        QVERIFY(!m_studio->window().document().isModified());
    }

    void anImpossibleRequestSaysWhyUntilItIsMended()
    {
        m_studio->choose("presets", "caverns");
        m_studio->type("rows", "20");
        m_studio->generated();
        const auto& notice = m_studio->find<QLabel>("generate_notice_text");
        QVERIFY(notice.isVisible());
        QVERIFY2(notice.text().contains("different caverns"), qPrintable(notice.text()));
        m_studio->type("rows", "2");
        m_studio->generated();
        QVERIFY(!notice.isVisible());
    }

    void theWallShowsTheNextSeedsAndOpensOne()
    {
        m_studio->key(Qt::Key_W);
        auto& card = m_studio->find<LevelCard>("wall_card_5");
        QVERIFY(QTest::qWaitFor([&] { return card.level() != nullptr; }, 60'000));
        m_studio->click(card);
        QCOMPARE(seed(), "6");
        QVERIFY(m_studio->canvas().isVisible());
        QCOMPARE(m_studio->map(), card.level()->map);
    }

    void jobsKeepOffTheThreadsThatQtDrawsWith()
    {
        std::optional<bool> onQtsOwn;
        LatestJob<bool> job{
            [&](LatestJob<bool>::ResultOrProblem result) { onQtsOwn = std::get<bool>(result); }};
        job.start([](const IsCancelled&) {
            return QThreadPool::globalInstance()->contains(QThread::currentThread());
        });
        QTRY_COMPARE(onQtsOwn, std::optional{false});
    }

    void theScrubberGoesBackToBareRockAndForwardToTheLevel()
    {
        auto& steps = m_studio->find<QSlider>("step");
        QVERIFY(QTest::qWaitFor([&] { return steps.isEnabled(); }, 60'000));
        QTest::keyClick(&steps, Qt::Key_Home);
        const Map first = m_studio->map();
        QVERIFY(first.entities.empty());
        QVERIFY(m_studio->find<QLabel>("step_caption").text().startsWith("1. Plan the route"));
        m_studio->key(Qt::Key_Period);
        QVERIFY(m_studio->map() != first);
        m_studio->key(Qt::Key_Comma);
        QCOMPARE(m_studio->map(), first);
        QTest::keyClick(&steps, Qt::Key_End);
        QCOMPARE(m_studio->map(), m_studio->generated()->map);
    }

    void eachOverlayDrawsAndGoesAgain()
    {
        m_studio->choose("presets", "snap");
        m_studio->generated();
        const QImage plain = m_studio->canvas().grab().toImage();
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_P, Qt::Key_D, Qt::Key_K}) {
            m_studio->key(key, Qt::ShiftModifier);
            QVERIFY(m_studio->canvas().grab().toImage() != plain);
            m_studio->key(key, Qt::ShiftModifier);
            QCOMPARE(m_studio->canvas().grab().toImage(), plain);
        }
    }

    void aDoubleClickOpensThePieceAtThatCell()
    {
        const auto level = m_studio->generated();
        const Room room = *std::ranges::find_if(
            level->rooms, [](const Room& each) { return each.orientation.transposes(); });
        m_studio->doubleClick(room.bounds.corner() + room.orientation.apply({3, 9}, defaultChunkSize));
        QCOMPARE(m_studio->map(), m_studio->project().findPiece(room.piece)->map);
        QCOMPARE(m_studio->canvas().pointer().value_or(Pointer{}).cell, Point(3, 9));
    }

    void aFrozenRoomOutlivesARerollAndTheKeptPresetMakesItAgain()
    {
        const auto before = m_studio->generated();
        const Room frozen = before->rooms[3];
        m_studio->click(frozen.bounds.centre(), Qt::RightButton);
        m_studio->generated();
        m_studio->clickAction("reroll_unlocked");
        const auto after = m_studio->generated();
        QVERIFY(after->rooms != before->rooms);
        QCOMPARE(after->map.cropped(frozen.bounds.grown(-1), TileId::Void),
                 before->map.cropped(frozen.bounds.grown(-1), TileId::Void));

        m_studio->clickAction("keep_preset");
        QCOMPARE(generate(PreparedProject{m_studio->project()},
                          {m_studio->project().preset("chunks-1-kept"), Seed{"any"}})
                     .map,
                 after->map);
    }

    void aFlowsDugRoomIsFrozenByItsNodeEvenOnceThatIsRenamed()
    {
        Flow flow = flowSketch("s-grotto grotto-x", "caverns");
        for (FlowNode& node : flow.nodes) {
            node.dig = DugShape::Cave;
        }
        Document& document = m_studio->window().document();
        document.apply("Draw", {EditOf<Flow>{.after = flow}});
        m_studio->generating().addPreset(
            {.name = "drawn", .generator = "flow", .parameters = {{"flow", flow.name}}});
        const auto floorOfCave = [this] {
            const auto level = m_studio->generated();
            // Its doors move, and its neighbours may reach into its corners.
            Mask floor = level->walkable();
            for (const Point cell : floor.bounds()) {
                const auto isInWay = [cell](const Link& link) { return contains(link.cells, cell); };
                floor[cell] =
                    floor[cell] && level->owners[cell] == 1 && std::ranges::none_of(level->links, isInWay);
            }
            return floor.cropped(level->rooms[1].bounds, false);
        };
        const Mask cave = floorOfCave();
        m_studio->click(m_studio->generated()->rooms[1].bounds.centre(), Qt::RightButton);
        m_studio->generated();
        m_studio->clickAction("reroll_layout");
        QVERIFY(floorOfCave() == cave);

        Flow renamed = flow;
        renamed.nodes[1].name = renamed.links[0].to = renamed.links[1].from = "den";
        document.apply("Rename", {EditOf<Flow>{flow, renamed}});
        QVERIFY(floorOfCave() == cave);
        QCOMPARE(m_studio->generated()->rooms[1].node, "den");
    }

    void aWorldKeptAsAPresetIsTheSameFromAnySeed()
    {
        m_studio->choose("presets", "world");
        const auto level = m_studio->generated();
        m_studio->clickAction("keep_preset");
        m_studio->key(Qt::Key_N);
        QCOMPARE(m_studio->generated()->map, level->map);
    }

    void keepingALevelOpensACopyToPaint()
    {
        const auto level = m_studio->generated();
        m_studio->clickAction("keep_level");
        QVERIFY(m_studio->find("paint_canvas").isVisible());
        QCOMPARE(m_studio->map(), level->map);
        m_studio->pickInk("Tiles", "Water");
        m_studio->click({40, 32});
        QCOMPARE(m_studio->project().findPiece("chunks-1-level")->map.tiles[Point(40, 32)], TileId::Water);
    }
};

QTEST_MAIN(GenerateTest)
#include "generate_test.moc"
