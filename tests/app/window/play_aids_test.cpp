#include "model/game/wording/looking.h"
#include "tests/support/scenario.h"
#include "tests/support/window/held_key.h"
#include "tests/support/window/trial.h"
#include "tests/support/wording.h"
#include "widgets/play/drawing/label_place.h"

#include <QMessageBox>
#include <QPushButton>

using namespace mattock;
using namespace mattock::test;

namespace {

/// With a scenario's small numbers, in which the player has 10 health and sees 5 cells.
void playSmall(Studio& studio, const Picture& rows, const std::function<void(Content&)>& adjust = {})
{
    Content content = Scenario{"@"}.content;
    content.rules.bareGlow.radius = 5;
    content.rules.viewRange = 5;
    if (adjust) {
        adjust(content);
    }
    studio.window().document().apply(
        "Set up", {ContentEdit{studio.project().content, std::make_shared<const Content>(content)}});
    play(studio, rows, {}, content.rules.combat);
}

const PlaySession& sessionOf(Studio& studio)
{
    return *studio.window().playtest().session();
}

void press(Studio& studio, const std::vector<Qt::Key>& keys)
{
    for (const Qt::Key key : keys) {
        studio.key(key);
    }
}

void hurtByWater(Content& content)
{
    content.tiles.definitions()[static_cast<std::size_t>(TileId::Water)].stepDamage = 6;
}

} // namespace

class PlayAidsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeldKeyStopsAtDamageUntilItIsPressedAfresh()
    {
        Studio studio;
        playSmall(studio, {"<..g"});
        for (int health = 9; health > 6; --health) {
            holdKey(studio.window(), Qt::Key_Space, 40);
            if (studio.run().damageTaken == 0) {
                VERIFY_CONTAINS(logOf(studio), "The goblin hunts you. Press the key again");
                holdKey(studio.window(), Qt::Key_Space, 40);
            }
            QCOMPARE(studio.run().player().health, health);
        }
        holdKey(studio.window(), Qt::Key_F, 40);
        QCOMPARE(studio.run().player().health, 6);
    }

    void aRepeatThatX11LeavesUnmarkedStopsToo()
    {
        Studio studio;
        playSmall(studio, {"<g"});
        const auto send = [&studio](QEvent::Type type, quint64 time) {
            constexpr quint32 scanCode = 65;
            QKeyEvent event{type, Qt::Key_Space, {}, scanCode, 0, 0};
            event.setTimestamp(time);
            QCoreApplication::sendEvent(studio.window().windowHandle(), &event);
        };
        for (quint64 time = 100; time < 900; time += 40) {
            send(QEvent::KeyPress, time);
            send(QEvent::KeyRelease, time + 40);
        }
        QCOMPARE(studio.run().turn, 1);
        send(QEvent::KeyPress, 1000);
        QCOMPARE(studio.run().turn, 2);
    }

    void aHeldKeyStopsAtANewMonster()
    {
        Studio studio;
        playSmall(studio, {"<...............g"});
        holdKey(studio.window(), Qt::Key_Right, 40);
        QVERIFY(studio.run().player().at.x > 5 && studio.run().player().at.x < 13);
        QCOMPARE(countOf(studio.run().foesInSight()), 1);
        VERIFY_CONTAINS(logOf(studio), "You see the goblin.");
    }

    void aWalkStopsAtDamageFromOutOfSight()
    {
        Studio studio;
        playSmall(studio, {"<.....", "......"}, [](Content& content) {
            content.effects.push_back({.name = "venom", .kind = EffectKind::Poison, .amount = 1, .turns = 9});
            content.items.push_back({.name = "bad-potion", .effect = "venom"});
            content.loadouts = {{.name = "unlucky", .items = {{"bad-potion"}}}};
        });
        studio.key(Qt::Key_1);
        studio.click(Point{4, 0});
        QTRY_VERIFY(!sessionOf(studio).isWalking());
        QCOMPARE(studio.run().player().at.x, 1);
        VERIFY_CONTAINS(logOf(studio), "You are hurt.");
    }

    void restHealsToTheNotchInOneLine()
    {
        Studio studio;
        playSmall(studio, {"<~."}, [](Content& content) {
            hurtByWater(content);
            content.rules.restTurns = 50;
            content.rules.restPercent = 80;
        });
        QCOMPARE(studio.find("health").toolTip(), "Rest heals up to 8, at the notch");
        press(studio, {Qt::Key_Right, Qt::Key_Right});
        const int lines = studio.find<QListWidget>("log").count();
        studio.key(Qt::Key_H);
        QTRY_VERIFY(!sessionOf(studio).chore());
        QCOMPARE(studio.run().player().health, 8);
        QCOMPARE(studio.find<QListWidget>("log").count(), lines + 1);
        VERIFY_CONTAINS(logOf(studio), "You rest for 198 turns. Rest can do no more");
    }

    void exploringSaysWhyItStopsAndTheExitCanBeWalkedTo()
    {
        Studio studio;
        playSmall(studio, {"<...........>"});
        studio.key(Qt::Key_O);
        QTRY_VERIFY(!sessionOf(studio).chore());
        VERIFY_CONTAINS(logOf(studio), "You see the exit.");
        studio.key(Qt::Key_Greater);
        QTRY_COMPARE(studio.run().player().at.x, 12);
        studio.key(Qt::Key_Greater);
        QCOMPARE(studio.find<QLabel>("play_verdict").text(), "You reached the exit in 13 turns.");
        VERIFY_CONTAINS(studio.find("run_summary").accessibleDescription(), "Explored: 100%, Time: ");
        VERIFY_CONTAINS(studio.find("run_summary").accessibleDescription(), "Kills: 0, Damage taken: 0");
    }

    void aKeyOrAClickStopsExploringAndDoesNothingElse()
    {
        Studio studio;
        playSmall(studio, {'<' + std::string(200, '.')});
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_O, Qt::Key_Left}) {
            studio.key(Qt::Key_O);
            QVERIFY(sessionOf(studio).chore());
            studio.key(key);
            QVERIFY(studio.window().playtest().session() != nullptr && !sessionOf(studio).chore());
            QCOMPARE(studio.run().player().at.x, studio.run().turn);
        }
        studio.key(Qt::Key_O);
        studio.click(studio.run().player().at - Point{2, 0});
        QVERIFY(!sessionOf(studio).chore() && !sessionOf(studio).isWalking());
        QCOMPARE(studio.run().player().at.x, studio.run().turn);
    }

    void lookingStepsThroughWhatIsInSightAndTakesNoTime()
    {
        Studio studio;
        playSmall(studio, {"!<..g"}, [](Content& content) { content.monsters.front().speed = 2; });
        const auto cursor = [&studio] { return sessionOf(studio).look().value_or(Point{-1, -1}); };
        studio.key(Qt::Key_L);
        QCOMPARE(cursor(), Point(4, 0));
        QCOMPARE(describeCell(studio.run(), cursor()).back(), "fast: 2 moves a turn");
        studio.key(Qt::Key_Space);
        QCOMPARE(describeCell(studio.run(), cursor()), std::vector<std::string>{"the healing potion"});
        press(studio, {Qt::Key_Left, Qt::Key_D, Qt::Key_D});
        QCOMPARE(nameOfPlace(studio.run(), cursor()), "floor");
        QCOMPARE(cursor(), Point(2, 0));
        holdKey(studio.window(), Qt::Key_Escape, 5);
        QVERIFY(studio.window().playtest().session() != nullptr && !sessionOf(studio).look());
        QCOMPARE(studio.run().turn, 0);
        studio.key(Qt::Key_B);
        VERIFY_CONTAINS(studio.find<QListWidget>("bestiary").item(0)->text(), "fast");
    }

    void labelsStayInViewAndOffTheirCell()
    {
        const QRectF view{0, 0, 400, 300};
        for (const Point corner : Rect{0, 0, 10, 10}) {
            const QRectF cell(corner.x * 40, corner.y * 30, 40, 30);
            const QRectF place = placeOfLabels({220, 66}, cell, view);
            QVERIFY(view.contains(place) && !place.intersects(cell));
        }
    }

    void aClosedDoorIsDrawnShut()
    {
        Studio studio;
        playSmall(studio, {"#####", "<+...", "#####"});
        press(studio, {Qt::Key_Right, Qt::Key_Right});
        QVERIFY(!studio.canvas().opaque()[Point(1, 1)]);
        studio.key(Qt::Key_K);
        QVERIFY(studio.run().opaque[Point(1, 1)] && studio.canvas().opaque()[Point(1, 1)]);
    }

    void thePlanBarTellsWhatARoundCostsAndFlees()
    {
        Studio studio;
        playSmall(studio, {"......<g"}, [](Content& content) {
            content.rules.combat = CombatMode::Planned;
            content.rules.roundTurns = 3;
            content.rules.fleeSteps = 4;
        });
        holdKey(studio.window(), Qt::Key_Right, 10);
        VERIFY_CONTAINS(studio.find<QLabel>("plan_terms").text(), "3 turns a round, however little");
        studio.key(Qt::Key_Up);
        VERIFY_CONTAINS(studio.find<QLabel>("plan_terms").text(), "loses 5 unspent points");
        QCOMPARE(studio.window().findChildren<QLabel*>("plan_monsters").size(), 3);
        studio.click(studio.find("plan_flee"));
        QVERIFY(!studio.run().arena && studio.run().player().at.x < 6);
    }

    void thereIsNoFleeingWhereTheRulesHaveNone()
    {
        Studio studio;
        playSmall(studio, {"<g"}, [](Content& content) { content.rules.combat = CombatMode::Planned; });
        studio.key(Qt::Key_Right);
        QVERIFY(studio.find("plan_bar").isVisible() && !studio.find("plan_flee").isVisible());
        QVERIFY(!studio.find("plan_terms").isVisible());
        studio.key(Qt::Key_U);
        QVERIFY(studio.run().arena && !logOf(studio).contains("fleeing"));
    }

    void givingUpAsksFirst()
    {
        Studio studio;
        playSmall(studio, {"<.."});
        for (const auto button : {QMessageBox::Cancel, QMessageBox::Ok}) {
            QVERIFY(!studio.run().over());
            studio.onDialog(
                [button](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); });
            studio.key(Qt::Key_G, Qt::ControlModifier);
        }
        QCOMPARE(studio.run().ending, Ending::GaveUp);
        VERIFY_CONTAINS(studio.find<QLabel>("play_verdict").text(), "You gave up");
    }

    void theLogOutlastsAPauseAndComesBackWithTheLastRun()
    {
        Studio studio;
        playSmall(studio, {"<r."});
        studio.key(Qt::Key_Right);
        const QString log = logOf(studio);
        VERIFY_CONTAINS(log, "You hit the rat");
        press(studio, {Qt::Key_F8, Qt::Key_F8});
        QCOMPARE(logOf(studio), log);
        studio.key(Qt::Key_F5);
        QVERIFY(!logOf(studio).contains("rat"));
        studio.key(Qt::Key_F8, Qt::ShiftModifier);
        VERIFY_CONTAINS(logOf(studio), "You hit the rat");
    }
};

QTEST_MAIN(PlayAidsTest)
#include "play_aids_test.moc"
