#include "model/files/maps/level_file.h"
#include "model/game/bots/bot.h"
#include "model/game/files/run_files.h"
#include "model/game/replay/run_edits.h"
#include "model/game/run/run_cells.h"
#include "model/game/wording/narration.h"
#include "model/map/tile_effects.h"
#include "model/project/edits/painting.h"
#include "model/sight/light_sources.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_library.h"
#include "tests/support/generator_orders.h"
#include "tests/support/scenario.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr Glow ember{3, {255, 120, 40}};

Tile& tileIn(TileSet& tiles, TileId id)
{
    return tiles.definitions()[static_cast<std::size_t>(id)];
}

/// Gives what is drawn as `~` these effects.
void spoilWater(Scenario& play, int damage, int turns = 1, Glow glow = {})
{
    for (TileSet* tiles : {&play.content.tiles, &play.level.tileSet}) {
        Tile& tile = tileIn(*tiles, TileId::Water);
        tile.stepDamage = damage;
        tile.stepTurns = turns;
        tile.glow = glow;
    }
}

Entity turretAt(Point cell, Content& content, Glow glow = {})
{
    CustomKind kind{"gun-turret"};
    kind.size = {2, 1};
    kind.isSolid = true;
    kind.glow = glow;
    content.customKinds = {kind};
    content.refreshKinds();
    Entity turret = entityOfType(EntityKind::copyOf(kind), {}, content);
    turret.at = cell;
    return turret;
}

BotResult botOn(Scenario& play, BotKind kind)
{
    play.run();
    return playByBot(play.setup, kind);
}

Grid<Shade> shadesOf(const Level& level, Rect area)
{
    return castLight(level.opaque(), lightsOn(area, level.map.entities, level.map.tiles, level.tileSet),
                     area);
}

} // namespace

class OwnThingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSolidThingStopsStepsButNotSight()
    {
        Scenario play{"#######", "#....@#", "#######"};
        play.place(turretAt({3, 1}, play.content));
        play.level.ambient = {255, 255, 255};
        QCOMPARE(play.act("w"), "refused: the gun turret is in the way");
        QCOMPARE(play.knows({1, 1}), Knowledge::Seen);
        Events events;
        dropAt(play.run(), std::nullopt, {"hide"}, {4, 1}, events);
        QVERIFY(play.run().objects.find({5, 1}, kinds::item) != nullptr);
    }

    void aMonsterGoesRoundASolidThing()
    {
        Scenario play{"######", "#g..@#", "#....#", "######"};
        play.place(turretAt({2, 1}, play.content));
        play.act("wait, wait");
        QCOMPARE(play.monster().at, (Point{1, 2}));
    }

    void editsToSolidThingsApplyAndReplayFromAFile()
    {
        Scenario play{"######", "#@...#", "######"};
        play.run();
        Timeline timeline{{play.setup}};
        Content defined = play.content;
        const Entity turret = turretAt({2, 1}, defined);
        timeline.play(Amendment{.added = {turret}, .content = std::make_shared<const Content>(defined)});
        QVERIFY(!timeline.run().passable[Point(3, 1)]);

        Content softened = defined;
        softened.customKinds.front().isSolid = false;
        softened.refreshKinds();
        timeline.play(Amendment{.content = std::make_shared<const Content>(softened)});
        QVERIFY(std::holds_alternative<Events>(timeline.play(action::Move{{1, 0}})));
        timeline.play(Amendment{.content = std::make_shared<const Content>(defined)});
        QCOMPARE(timeline.run().player().at, (Point{1, 1}));

        timeline.play(Amendment{.removed = {turret}});
        QVERIFY(timeline.run().passable[Point(3, 1)]);

        Timeline again{readReplay(JsonNode::parse(writeReplay(timeline.replay()).file(), "replay"))};
        again.seek(timeline.position());
        QCOMPARE(hashOf(again.run()), hashOf(timeline.run()));
    }

    void aKindShinesFromItsMiddleOrFromTheOpenSideOfItsWall()
    {
        Scenario play{"######", "#....#", "######"};
        const Entity onFloor = turretAt({2, 1}, play.content, ember);
        QCOMPARE(lightOf(onFloor, play.level.map.tiles, play.level.tileSet),
                 (Light{.at = {3, 1}, .glow = ember, .shift = {-1, 0}}));
        QCOMPARE(lightOf(turretAt({2, 2}, play.content, ember), play.level.map.tiles, play.level.tileSet).at,
                 (Point{3, 1}));
    }

    void whatGlowsIsSeenFromAfar()
    {
        Scenario play{"####################", "#@.......~.........#", "####################"};
        spoilWater(play, 0, 1, {1});
        play.place(turretAt({16, 1}, play.content, {1}));
        for (const int x : {9, 10, 17}) {
            QCOMPARE(play.knows({x, 1}), Knowledge::Seen);
        }
        QCOMPARE(play.knows({13, 1}), Knowledge::Unknown);
        amend(play.run(), {.tiles = {{{13, 1}, "water"}}});
        QCOMPARE(play.knows({13, 1}), Knowledge::Seen);
    }

    void aLakeIsLitEvenlyByFewLights()
    {
        Level level{.map = {{120, 120}, TileId::Floor}};
        tileIn(level.tileSet, TileId::Water).glow = ember;
        const Rect lake{10, 10, 100, 100};
        level.map.tiles.fill(lake, TileId::Water);
        QVERIFY(lightsOf(level).size() <= 500);
        const Grid<Shade> shades = shadesOf(level, level.map.bounds());
        QVERIFY(
            std::ranges::all_of(lake, [&](Point cell) { return shades[cell] == Shade::of(ember.color); }));
        // The bank is lit as by one lamp, all along it.
        const Shade byOne =
            castLight(level.opaque(), std::array{Light{{10, 50}, ember}}, {8, 50, 1, 1})[{0, 0}];
        QVERIFY(byOne.red() > 0);
        QVERIFY(std::ranges::all_of(Rect{8, 10, 1, 100}, [&](Point cell) { return shades[cell] == byOne; }));
        QVERIFY(asPlainLamps(lightsOf(level), level.opaque()).size() < 1200);
    }

    void groundLightIsTheSameWhicheverAreaIsAskedFor()
    {
        Rng rng{4};
        for (const int radius : {1, 4, 13}) {
            Level level{.map = {{40, 30}, TileId::Floor}};
            tileIn(level.tileSet, TileId::Water).glow = {radius, {200, 0, 0}};
            tileIn(level.tileSet, TileId::CrackedWall).glow = {2, {0, 0, 200}};
            for (int blot = 0; blot < 12; ++blot) {
                level.map.tiles.fill(Rect::at(rng.cellIn(level.map.bounds()), {5, 3}),
                                     rng.pick(std::array{TileId::Water, TileId::Wall, TileId::CrackedWall}));
            }
            const Grid<Shade> whole = shadesOf(level, level.map.bounds());
            for (int trial = 0; trial < 20; ++trial) {
                const Rect area = Rect::at(rng.cellIn({0, 0, 36, 27}), {4, 3});
                QVERIFY(shadesOf(level, area) == whole.cropped(area));
            }
        }
    }

    void hurtingGroundCostsHealthEachTurnAndIsTheCauseOfDeath()
    {
        Scenario play{"####", "#@~#", "####"};
        spoilWater(play, 4);
        QCOMPARE(play.act("e"), "player move, hurt");
        QCOMPARE(narrate(play.events().back(), play.run()), "You take 4 from the water.");
        QCOMPARE(play.act("wait, wait"), "hurt, player death");
        QCOMPARE(play.run().killer, "water");
    }

    void aQuickHeroCannotCrossHurtingGroundBetweenTurns()
    {
        Scenario play{"#####", "#@~.#", "#####"};
        spoilWater(play, 4);
        play.run().hero.level = play.content.rules.secondActionLevel;
        QCOMPARE(play.act("e"), "player move, hurt");
        QCOMPARE(play.act("e"), "player move");
        QCOMPARE(play.run().turn, 1);
    }

    void slowGroundTakesTurnsFromPlayersAndMonsters()
    {
        Scenario alone{"####", "#@~#", "####"};
        spoilWater(alone, 1, 3);
        QCOMPARE(alone.act("e"), "player move, player slow, hurt, hurt, hurt");
        QCOMPARE(alone.run().turn, 3);

        Scenario chased{"#######", "#g~..@#", "#######"};
        spoilWater(chased, 0, 3);
        chased.act("wait, wait, wait, wait");
        QCOMPARE(chased.monster().at, (Point{2, 1}));
        chased.act("wait");
        QCOMPARE(chased.monster().at, (Point{3, 1}));
    }

    void aMonsterCrossesHurtingGroundOnlyIfItMust()
    {
        Scenario round{"#######", "#g.~.@#", "#..~..#", "#.....#", "#######"};
        spoilWater(round, 1);
        round.act("wait, wait, wait, wait, wait");
        QCOMPARE(round.monster().health, 3);
        QVERIFY(round.monster().at.x > 3);

        Scenario across{"#######", "#g.~.@#", "#######"};
        spoilWater(across, 1);
        across.act("wait, wait, wait, wait");
        QCOMPARE(across.monster().health, 2);
        QCOMPARE(across.monster().at, (Point{4, 1}));
    }

    void botsGoRoundHurtingGroundOrCrossWhereItIsNarrowest()
    {
        for (const BotKind kind : {BotKind::Explorer, BotKind::Rusher}) {
            Scenario round{"#########", "#@.~~~.>#", "#.#####.#", "#k.L....#", "#########"};
            spoilWater(round, 2);
            const BotResult spared = botOn(round, kind);
            QCOMPARE(spared.ending, Ending::Exit);
            QCOMPARE(spared.damageTaken, 0);

            Scenario across{"#########", "#@.~~~.>#", "#..~~~..#", "#...~...#", "#########"};
            spoilWater(across, 2);
            const BotResult burnt = botOn(across, kind);
            QCOMPARE(burnt.ending, Ending::Exit);
            QCOMPARE(burnt.damageTaken, 2);
        }
    }

    void contentWithNoGameIsWalkedWithALantern()
    {
        for (const BotKind kind : {BotKind::Explorer, BotKind::Rusher}) {
            Scenario play{"#################", "#@.....k+.L/H.S>#", "#.......#########", "#################"};
            play.content = Content{};
            play.level.ambient = defaultAmbient;
            play.place(turretAt({3, 1}, play.content));
            QCOMPARE(play.knows({6, 1}), Knowledge::Seen);
            QCOMPARE(botOn(play, kind).ending, Ending::Exit);
            const Replay stored = readReplay(JsonNode::parse(writeReplay({play.setup}).file(), "replay"));
            QCOMPARE(hashOf(startRun(stored.setup)), hashOf(play.run()));
        }
    }

    void generatorsPutNothingOnHurtingGround()
    {
        Project project = projectOf(fixedPieces());
        Content content = *project.content;
        const TileId lava = content.tiles.define(
            {.name = "lava", .glyph = '=', .walkable = true, .opaque = false, .stepDamage = 5});
        project.content = std::make_shared<const Content>(content);
        for (PiecePtr& piece : project.pieces) {
            Piece flooded = *piece;
            for (const Point cell : flooded.map.bounds().grown(-1)) {
                const bool floods = flooded.map.tiles[cell] == TileId::Floor && cell.x % 3 != 0
                                    && entitiesAt(flooded.map, cell).empty();
                flooded.map.tiles[cell] = floods ? lava : flooded.map.tiles[cell];
            }
            piece = std::make_shared<const Piece>(std::move(flooded));
        }
        for (const Level& level : levelsOf(PreparedProject{project}, orderOf("snap", {{"locks", 1}}), 4)) {
            QVERIFY(contains(level.map.tiles.cells(), lava));
            for (const Entity& entity : level.map.entities) {
                QVERIFY2(level.map.tiles[entity.at] != lava, entity.kind->name.c_str());
            }
        }
    }

    void aLegendCarriesEffectsAndFieldsWhereTheyAreSet()
    {
        Scenario play{"####", "#@~#", "####"};
        QVERIFY(writeLevel(play.level).file().find("step_") == std::string::npos);
        spoilWater(play, 4, 2, ember);
        play.content.fields.emplace_back("sound", FieldType::Text, std::vector<std::string>{"tile"})
            .defaultValue = std::string{"tap"};
        play.level.tileSet = tilesForLevel(play.content);
        const Level read = readLevel(JsonNode::parse(writeLevel(play.level).file(), "level"), Content{});
        const Tile& tile = read.tileSet[TileId::Water];
        QCOMPARE(tile.stepDamage, 4);
        QCOMPARE(tile.stepTurns, 2);
        QVERIFY(tile.glow == ember);
        QCOMPARE(textIn(tile.fields, "sound"), "tap");
    }
};

QTEST_APPLESS_MAIN(OwnThingsTest)
#include "own_things_test.moc"
