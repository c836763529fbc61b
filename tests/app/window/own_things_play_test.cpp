#include "tests/support/window/trial.h"
#include "widgets/render/scene_renderer.h"

#include <QMenu>

using namespace mattock;
using namespace mattock::test;

namespace {

Tile lavaTile()
{
    return {.name = "lava",
            .glyph = '=',
            .walkable = true,
            .opaque = false,
            .color = {255, 96, 16},
            .stepDamage = 5,
            .glow = {4, {255, 160, 80}}};
}

/// Plays a map in a project with none of the built-in game, where `~` hurts as much as `damage`.
void playBlank(Studio& studio, const Picture& rows, int damage)
{
    Content content;
    content.tiles = studio.project().content->tiles;
    content.tiles.definitions()[static_cast<std::size_t>(TileId::Water)].stepDamage = damage;
    Project project = studio.project();
    project.content = std::make_shared<const Content>(content);
    studio.window().document().apply("Set up", patchBetween(studio.project(), project));
    play(studio, rows);
}

bool offers(Studio& studio, const QString& command)
{
    return std::ranges::any_of(studio.window().findChildren<QMenu*>(), [&command](const QMenu* menu) {
        return std::ranges::any_of(menu->actions(), [&command](const QAction* action) {
            return action->objectName() == command && action->isVisible();
        });
    });
}

} // namespace

class OwnThingsPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectWithNoGameShowsNoneOfIt()
    {
        Studio studio;
        playBlank(studio, {"<.>"}, 0);
        QVERIFY(studio.find("minimap").isVisible());
        for (const char* name : {"player_tabs", "health", "experience"}) {
            QVERIFY2(!studio.find(name).isVisible(), name);
        }
        QVERIFY(offers(studio, "copy_map") && !offers(studio, "show_bag")
                && !offers(studio, "overlay_scent"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            studio.key(key);
        }
        QCOMPARE(studio.find<QLabel>("play_verdict").text(), "You reached the exit in 3 turns.");
    }

    void aClickWalksRoundWhatHurtsAndStopsBeforeItMustCross()
    {
        Studio studio;
        playBlank(studio, {"<~..~.", ".~..~.", "....~."}, 3);
        QVERIFY(studio.find("health").isVisible());
        studio.click(Point{5, 0});
        QTRY_COMPARE(studio.run().player().at.x, 3);
        QCOMPARE(studio.run().damageTaken, 0);
        studio.click(Point{5, studio.run().player().at.y});
        QTRY_COMPARE(studio.run().player().at.x, 5);
        QCOMPARE(studio.run().damageTaken, 3);
    }

    void paintedLavaShowsItsColourAndLightsItsBankEvenly()
    {
        TileSet tiles = starter().content->tiles;
        const TileId lava = tiles.define(lavaTile());
        Map map{{30, 20}, TileId::Floor};
        const Scene dark{std::make_shared<const Map>(map), tiles,
                         std::make_shared<const ThemeArt>(starter().theme("stone"))};
        SceneRenderer renderer{dark};
        const auto lit = [&renderer, &map] {
            return renderer.render(
                {.cells = map.bounds(), .lighting = Lighting{{}, lampsOn(map.bounds(), renderer.scene())}});
        };
        QCOMPARE(qRed(lit().pixel(168, 168)), 0);

        const Rect lake{0, 0, 30, 10};
        map.tiles.fill(lake, lava);
        renderer.update(std::make_shared<const Map>(map), lake);
        const QImage plain = renderer.render({.cells = map.bounds()});
        const QImage picture = lit();
        QVERIFY(qRed(plain.pixel(40, 40)) > 2 * qGreen(plain.pixel(40, 40)));
        for (const int y : {40, 168}) {
            std::vector<double> gains;
            gains.reserve(200);
            for (int x = 100; x < 300; ++x) {
                gains.push_back((qGreen(picture.pixel(x, y)) + 0.5) / (qGreen(plain.pixel(x, y)) + 0.5));
            }
            QVERIFY(std::ranges::min(gains) > 0.6);
            QVERIFY(std::ranges::max(gains) < 1.15 * std::ranges::min(gains));
        }
    }
};

QTEST_MAIN(OwnThingsPlayTest)
#include "own_things_play_test.moc"
