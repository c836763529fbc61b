#include "model/game/bots/bot.h"
#include "model/game/replay/run_edits.h"
#include "model/game/run/run_cells.h"
#include "model/game/wording/emoji_map.h"
#include "model/game/wording/narration.h"
#include "model/map/wide_doors.h"
#include "model/project/edits/painting.h"
#include "tests/support/scenario.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr const char* wrongWay = "refused: the passage is one-way, and leads the other way";

Entity oneWayAt(Point cell, Side facing)
{
    return {.kind = kinds::oneWay, .at = cell, .facing = facing};
}

Entity stairsAt(Point cell, int number = 1)
{
    return {.kind = kinds::linkedStairs, .at = cell, .values = {fields::key, number}};
}

void link(Scenario& play, Point one, Point other, int number = 1)
{
    play.place(stairsAt(one, number));
    play.place(stairsAt(other, number));
}

BotResult playOut(Scenario& play, BotKind kind)
{
    play.run();
    return playByBot(play.setup, kind);
}

/// With slow ground in the tile set, routes are sought in another way.
void addMud(Scenario& play)
{
    Tile mud{"mud", '(', true, false};
    mud.stepTurns = 2;
    play.level.tileSet.define(mud);
}

} // namespace

class PassagesPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aOneWayPassageIsCrossedOnlyAsItFaces()
    {
        Scenario play{"@+."};
        play.place(oneWayAt({1, 0}, Side::Right));
        QCOMPARE(play.act("e"), "player open, player move");
        QCOMPARE(play.act("w"), wrongWay);
        QCOMPARE(play.act("e, w"), wrongWay);
        QCOMPARE(play.run().turn, 2);
    }

    void noDiagonalLeadsBackThroughAWideOne()
    {
        Scenario play{"####", ".+@.", ".+..", "####"};
        play.place(oneWayAt({1, 1}, Side::Right));
        coverWideDoors(play.level.map, play.level.tileSet);
        QCOMPARE(play.act("sw"), wrongWay);
        QCOMPARE(play.act("s, w"), wrongWay);
    }

    void aLockedOneStaysLockedFromBehind()
    {
        Scenario play{".L.k@"};
        play.place(oneWayAt({1, 0}, Side::Right));
        QCOMPARE(play.act("w, w, w"), wrongWay);
        QCOMPARE(play.inventory().keys.size(), 1);
    }

    void aSecretOneGivesNothingAwayUntilItIsFound()
    {
        Scenario plain{".S@", "##."};
        Scenario play{".S@", "##."};
        play.place(oneWayAt({1, 0}, Side::Right));
        QCOMPARE(emojiMap(play.run()), emojiMap(plain.run()));
        QCOMPARE(play.act("s, nw"), plain.act("s, nw"));
        QCOMPARE(play.act("n, w"), "player spot");
        QCOMPARE(play.act("w"), wrongWay);
        QVERIFY(emojiMap(play.run()).find("👉") != std::string::npos);
    }

    void aMonsterGoesRoundOneThatFacesIt()
    {
        Scenario play{"@.....g", //
                      "#.###.#", //
                      "#.....#"};
        play.place(oneWayAt({3, 0}, Side::Right));
        play.content.rules.memoryTurns = 20;
        for (int turn = 0; turn < 10; ++turn) {
            play.act("wait");
            QVERIFY(play.monster().at != Point(3, 0));
        }
        QCOMPARE(play.monster().at, Point(1, 0));
    }

    void aMonsterFollowsThroughOneThatFacesAway()
    {
        Scenario play{"@....g"};
        play.place(oneWayAt({3, 0}, Side::Left));
        play.act("wait, wait, wait, wait, wait");
        QCOMPARE(play.monster().at, Point(1, 0));
    }

    void aFlightEndsBeforeItsWrongSide()
    {
        for (const auto& [facing, landing] : {std::pair{Side::Left, 2}, {Side::Right, 5}}) {
            Scenario play{"@......"};
            play.place(oneWayAt({3, 0}, facing));
            play.content.effects.push_back({.name = "leap", .kind = EffectKind::Fling, .amount = 5});
            play.itemType("healing-potion").effect = "leap";
            play.give("healing-potion");
            play.act("use healing-potion");
            QCOMPARE(play.player().at.x, landing);
        }
    }

    void aCompanionInTheDoorwayGoesAheadInsteadOfSwapping()
    {
        Scenario play{"@c..."};
        play.place(oneWayAt({1, 0}, Side::Right));
        play.act("e, e");
        QCOMPARE(std::pair(play.player().at, play.monster().at), std::pair(Point(1, 0), Point(2, 0)));
        play.act("e");
        QCOMPARE(std::pair(play.player().at, play.monster().at), std::pair(Point(2, 0), Point(3, 0)));
    }

    void theFacingCountsInTheHash()
    {
        Scenario east{"@+."};
        Scenario west{"@+."};
        east.place(oneWayAt({1, 0}, Side::Right));
        west.place(oneWayAt({1, 0}, Side::Left));
        QVERIFY(hashOf(east.run()) != hashOf(west.run()));
    }

    void stairsLeadAcrossOnceAndBackWhenAsked()
    {
        Scenario play{"@.#k."};
        link(play, {1, 0}, {3, 0});
        QCOMPARE(play.act("e"), "player move, player move, player climb, player take");
        QCOMPARE(narrate(play.events().at(2), play.run()),
                 "The stairs bring you to another part of this level.");
        play.act("wait");
        QCOMPARE(play.player().at, Point(3, 0));
        QCOMPARE(play.act("climb"), "player move, player climb");
        QCOMPARE(play.player().at, Point(1, 0));
        play.act("descend, e");
        QCOMPARE(std::pair(play.player().at, play.run().over()), std::pair(Point(4, 0), false));
    }

    void thePartyComesAlongAndAMonsterAtTheFarEndMakesWay()
    {
        Scenario play{"c@.#g..."};
        link(play, {2, 0}, {4, 0});
        play.act("w, e");
        QCOMPARE(play.player().at, Point(4, 0));
        QVERIFY(play.monster(1).at.x > 4 && play.monster(2).at.x > 4);
        QCOMPARE(play.run().creatureAt({4, 0}), &play.player());
    }

    void stairsThatLeadNowhereAreFloorAndSaySo()
    {
        Scenario lone{"@.."};
        lone.place(stairsAt({1, 0}));
        QCOMPARE(lone.act("e"), "player move");
        QCOMPARE(lone.act("climb"), "refused: these stairs lead nowhere");
        Scenario walled{"@.#"};
        link(walled, {1, 0}, {2, 0});
        QCOMPARE(walled.act("e, climb"), "refused: the far end of the stairs is blocked");
    }

    void oneKeyAndOneLeverOpenAllOfTheirNumberForGood()
    {
        Scenario play{"@k/L.H.L.H."};
        play.act("e, e, pull, e, e, e, e, e, e, e, e");
        QCOMPARE(play.player().at.x, 10);
        play.act("w, w, w, w, w, w, w, w");
        VERIFY_CONTAINS(play.act("pull"), "nothing here");
        QVERIFY(play.run().objects.ofKind(kinds::gate).empty());
    }

    void whatIsPaintedDuringAPlaytestTakesEffect()
    {
        Project project = starter();
        project.pieces = {pieceOf("hall", PieceKind::Level, {"#######", "<.+..#.", "#######"})};
        const RunEdits edits{project, "hall"};
        Level level{.tileSet = project.content->tiles, .map = project.pieces.front()->map};
        Timeline timeline{
            {{.level = std::make_shared<const Level>(std::move(level)), .content = project.content}}};
        const auto paint = [&](const Entity& entity) {
            auto piece = std::make_shared<Piece>(*project.pieces.front());
            paintCells(*piece, {entity.at}, entity).applyTo(piece->map);
            project.pieces = {piece};
            timeline.play(edits.outstanding(timeline, project));
        };
        paint(stairsAt({3, 1}, 1));
        paint(stairsAt({4, 1}, 2));
        paint(stairsAt({6, 1}, 1));
        QCOMPARE(landingOf(timeline.run(), {3, 1}), Point(6, 1));
        paint(oneWayAt({2, 1}, Side::Left));
        const action::Move east{{1, 0}};
        timeline.play(east);
        QVERIFY(std::holds_alternative<Refusal>(timeline.play(east)));
        paint(oneWayAt({2, 1}, Side::Right));
        QVERIFY(std::holds_alternative<Events>(timeline.play(east)));
    }

    void botsFinishALevelWithEveryKindOfWay()
    {
        for (const bool hasMud : {false, true}) {
            for (const BotKind kind : {BotKind::Explorer, BotKind::Rusher}) {
                Scenario play{"#############", //
                              "#>H.L.@.+...#", //
                              "######..###.#", //
                              "#./.##..S..k#", //
                              "#############"};
                play.place(oneWayAt({8, 1}, Side::Right));
                play.place(oneWayAt({8, 3}, Side::Left));
                link(play, {3, 1}, {3, 3});
                if (hasMud) {
                    addMud(play);
                }
                QCOMPARE(playOut(play, kind).ending, Ending::Exit);
            }
        }
    }

    void botsStepRoundStairsThatTheyDoNotNeed()
    {
        Scenario play{"@...>#.", //
                      ".....#."};
        link(play, {2, 0}, {6, 0});
        QCOMPARE(playOut(play, BotKind::Rusher).turns, 5);
    }

    void botsLeaveLootThatLiesBeyondADropWithNoWayBack()
    {
        for (const auto& [facing, gold] : {std::pair{Side::Left, 0}, {Side::Up, 5}}) {
            Scenario play{"$.@...>"};
            play.place(oneWayAt({1, 0}, facing));
            const BotResult result = playOut(play, BotKind::Explorer);
            QCOMPARE(std::pair(result.ending, result.hero.inventory.gold), std::pair(Ending::Exit, gold));
        }
    }

    void botsFetchTheKeyBeforeTheyDropToANearerLever()
    {
        for (const BotKind kind : {BotKind::Explorer, BotKind::Rusher}) {
            Scenario play{"k.....@+/H.L>"};
            play.place(oneWayAt({7, 0}, Side::Right));
            QCOMPARE(playOut(play, kind).ending, Ending::Exit);
        }
    }
};

QTEST_APPLESS_MAIN(PassagesPlayTest)
#include "passages_play_test.moc"
