#include "generators/flow/plan/flow_check.h"
#include "generators/lab/pin_check.h"
#include "model/disk/project_loading.h"
#include "model/exchange/writing/writers.h"
#include "model/files/maps/level_file.h"
#include "model/game/content/figures.h"
#include "model/game/records/content_check.h"
#include "model/map/checks/floor_graph.h"
#include "model/map/checks/generated_check.h"
#include "model/map/checks/piece_check.h"
#include "model/map/joints/joints.h"
#include "model/map/passage_walks.h"
#include "model/project/edits/kind_changes.h"
#include "tests/support/passage_sketch.h"
#include "tests/support/reading.h"
#include "tests/support/scattered_kinds.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

Level levelWith(const Picture& rows)
{
    return {
        .theme = starter().theme({})->name, .tileSet = starter().content->tiles, .map = passageMapOf(rows)};
}

/// One row of cells with wall all round, so that its first cell is 1,1.
Level passage(const std::string& row)
{
    const std::string wall(row.size() + 2, '#');
    return levelWith({wall, '#' + row + '#', wall});
}

Piece roomWith(const Picture& rows, PieceKind kind = PieceKind::Room)
{
    return {.name = "drop", .kind = kind, .map = passageMapOf(rows)};
}

QString faultsOf(const Level& level)
{
    return rulesAndCells(checkMadeLevel(level));
}

QString faultsOf(const Piece& piece)
{
    return rulesAndCells(checkPiece(piece, *starter().content));
}

/// Each joint's way, with `!` if it must be used.
QString waysOf(const Picture& rows)
{
    QStringList ways;
    for (const Joint& joint : findJoints(roomWith(rows), starter().content->tiles).usable) {
        ways += QString::fromStdString(std::string{jointWayNames[joint.use.way]}
                                       + (joint.use.required ? "!" : ""));
    }
    return ways.join(' ');
}

int walkBackIn(const Level& level)
{
    return measure(level, *starter().content).walkBack.value_or(-1);
}

/// The fixed library, and `piece`.
PreparedProject libraryWith(const Piece& piece)
{
    std::vector<Piece> pieces = fixedPieces();
    pieces.push_back(piece);
    return PreparedProject{projectOf(pieces)};
}

Picture valve()
{
    return {"#########", "#...#...#", "+...E...+", "#...#...#", "#########"};
}

constexpr auto ownOneWay =
    R"({"format": "mattock-content", "version": 1, "kinds": [{"name": "one_way", "width": 2}]})";
constexpr auto roomWithOwnOneWay =
    R"({"format": "mattock-piece", "version": 1, "name": "ledge", "kind": "room",
        "rows": ["##+###", "#....#", "+....+", "#....#", "##+###"], "entities": [{"kind": "one_way", "x": 2, "y": 2}]})";
constexpr auto foreignOneWay =
    R"(<map width="3" height="1" tilewidth="8" tileheight="8"><layer name="floor"><data encoding="csv">1,1,1</data></layer>
       <objectgroup><object type="one_way" x="8" y="0" width="8" height="8"><properties>
       <property name="Facing" value="West"/></properties></object></objectgroup></map>)";

} // namespace

class PassagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelIsCheckedAsItCanBeWalked()
    {
        QCOMPARE(faultsOf(passage("<.E.>")), "");
        QCOMPARE(faultsOf(passage("<.W.>")), "unreachable-exit 5,1; unreachable-floor 3,1");
        QCOMPARE(faultsOf(passage(".W.<.>")), "no-way-out 2,1");
        QCOMPARE(faultsOf(passage("<.>.E.")), "no-way-out 5,1");
        QCOMPARE(faultsOf(passage("<.N.>")), "one-way-along-wall 3,1");
        QCOMPARE(faultsOf(passage("<1#1>")), "");
        QCOMPARE(faultsOf(passage("1.W.<1>")), "");
        QCOMPARE(faultsOf(passage("<1.>")), "unpaired-stairs 2,1");
        QCOMPARE(faultsOf(passage("<111>")), "unpaired-stairs 4,1");
    }

    void aKeyThatCanBeLeftBehindIsATrap()
    {
        QCOMPARE(faultsOf(passage("<.E.k.L.>")), "");
        QCOMPARE(faultsOf(passage("k<.E.L.>")), "no-way-out 4,1");
        QCOMPARE(faultsOf(passage("k1<.E1.L.>")), "");
        VERIFY_CONTAINS(QString::fromStdString(checkMadeLevel(passage("k<.E.L.>")).at(0).message),
                        "left a key");
        QCOMPARE(faultsOf(passage("k.W<.L.>")),
                 "key-behind-lock 6,1; unreachable-exit 8,1; unreachable-floor 6,1");
    }

    void routesEqualASearchOfEveryState()
    {
        Rng rng{7};
        int traps = 0;
        for (int round = 0; round < 400; ++round) {
            Picture rows(4, std::string(6, '.'));
            for (std::string& row : rows) {
                std::ranges::generate(row,
                                      [&rng] { return rng.pick(std::string_view{"..........####NESWL"}); });
            }
            for (const char glyph : std::string_view{"k11"}) {
                rows[rng.below(4)][rng.below(6)] = glyph;
            }
            rows.front().front() = '<';
            rows.back().back() = '>';
            const Level level = levelWith(rows);
            const FloorRoutes routes = routesOn(level.map, BitMask{level.passable()}, {0, 0}, Point{5, 3});
            const StateSearch truth = searchEveryState(level);
            QVERIFY2(routes.reached == BitMask{truth.reached}, qPrintable(drawn(rows)));
            QVERIFY2(routes.trap.has_value() == truth.canBeTrapped, qPrintable(drawn(rows)));
            traps += truth.canBeTrapped ? 1 : 0;
        }
        QVERIFY(traps > 20);
    }

    void onlyAFlowMayHideAKeyOrLeadRoundALock()
    {
        for (const auto& [row, fault] :
             {std::pair{"k?<.L.>", "key-behind-secret 5,1"}, {"k1<.L.1>", "way-round-lock 5,1"}}) {
            Level level = passage(row);
            level.rooms = {{.bounds = level.map.bounds()}};
            QCOMPARE(rulesAndCells(checkLocksHold(level)), fault);
            level.rooms.front().node = "hall";
            QCOMPARE(rulesAndCells(checkLocksHold(level)), "");
        }
    }

    void piecesAreChecked()
    {
        QCOMPARE(faultsOf(roomWith(valve())), "");
        QCOMPARE(faultsOf(roomWith({"#####", "+.E.#", "#####"})), "no-way-out 2,1");
        QCOMPARE(faultsOf(roomWith({"#####", "+.W.#", "#####"})), "no-way-in 2,1");
        QCOMPARE(faultsOf(roomWith({"#####", "+.E>#", "#####"})), "");
        QCOMPARE(faultsOf(roomWith({"######", "+1.E1#", "######"})), "");
        QCOMPARE(faultsOf(roomWith({"#####", "+.S.+", "#####"})), "one-way-along-wall 2,1");
        QCOMPARE(faultsOf(roomWith({"#####", "+.E.+", "#.W.#", "#####"})), "opposed-one-ways 2,2");
        QCOMPARE(faultsOf(roomWith({"######", "+1#1.#", "######"})), "");
        QVERIFY(!hasErrors(checkPiece(roomWith({"####", "+1.#", "####"}), *starter().content)));

        Piece hall = roomWith({"#######", "#<.>E.#", "#######"}, PieceKind::Level);
        QCOMPARE(faultsOf(hall), "no-way-out 4,1");
        hall = roomWith({"#######", "#<1#1>#", "#######"}, PieceKind::Level);
        QCOMPARE(faultsOf(hall), "");
        std::ranges::find(hall.map.entities, kinds::linkedStairs, &Entity::kind)->odds.percent = 50;
        QCOMPARE(faultsOf(hall), "unpaired-stairs 4,1; might-not-connect 5,1");
    }

    void jointsLeadAsTheOneWaysLetThem()
    {
        QCOMPARE(waysOf(valve()), "both out!");
        QCOMPARE(waysOf({"#####", "E...E", "#####"}), "in out!");
        QCOMPARE(waysOf({"##+##", "+...E", "#####"}), "both both out");
        QCOMPARE(waysOf({"#######", "+..E..+", "#.###.#", "#.....#", "#######"}), "both both");
    }

    void paintedPassagesWorkInEveryGenerator_data()
    {
        QTest::addColumn<QString>("generator");
        for (const char* generator :
             {"snap", "chunks", "caverns", "accretion", "corridors", "caves", "bsp"}) {
            QTest::newRow(generator) << generator;
        }
    }

    void paintedPassagesWorkInEveryGenerator()
    {
        QFETCH(const QString, generator);
        const Generator& made = findGenerator(generator.toStdString());
        Piece piece = passagePieceOf(made.builtFrom.value_or(PieceKind::Room));
        piece.weight *= 3;
        FieldValues values{{"locks", 1}, {"extra_loops", 3}, {"crack_chance", 100}};
        if (!made.builtFrom) {
            piece.tags = {"vault"};
            piece.weight *= 100;
            values["vaults"] = 2;
        }
        int placed = 0;
        for (const Level& level : levelsOf(libraryWith(piece), orderOf(made.id, values), 8)) {
            QCOMPARE(faultsOf(level), "");
            QVERIFY(!searchEveryState(level).canBeTrapped);
            const auto times = static_cast<int>(std::ranges::count(level.rooms, piece.name, &Room::piece));
            QCOMPARE(level.map.count(kinds::oneWay), times);
            const Passages passages{level.map.entities};
            QCOMPARE(countOf(passages.stairs()), 2 * times);
            for (const auto& [one, other] : passages.stairs()) {
                QCOMPARE(level.owners[one], level.owners[other]);
            }
            placed += times;
        }
        QVERIFY(placed > 0);
    }

    void aChainOfDropsLeadsFromStartToExit()
    {
        Piece last = roomWith({"#######", "#...###", "+.1.#1#", "#...#>#", "#######"});
        last.name = "last";
        const PreparedProject prepared{projectOf({roomWith(valve()), last})};
        int behindStairs = 0;
        for (const Level& level :
             levelsOf(prepared, orderOf("snap", {{"path_rooms", 6}, {"side_rooms", 0}, {"locks", 1}}), 6)) {
            QCOMPARE(faultsOf(level), "");
            const Point start = placeOf(level, kinds::start);
            behindStairs += stepsBetween(level.passable(), start, placeOf(level, kinds::exit)) < 0 ? 1 : 0;
        }
        QVERIFY(behindStairs > 0);
    }

    void aFlowsStairsLeadPastPaintedThings()
    {
        Project project = furnished(projectOf({}));
        Piece piece = passagePieceOf(PieceKind::Room);
        piece.map.entities.push_back(
            {.kind = project.content->findKind("crate").value_or(kinds::decor), .at = {7, 1}});
        project.put(std::make_shared<const Piece>(piece));
        project.flows = {{.name = "floors",
                          .nodes = {{.name = "top", .isStart = true, .dig = DugShape::Room},
                                    {.name = "landing", .dig = DugShape::Room},
                                    {.name = "drop", .piece = "drop"},
                                    {.name = "foot", .isExit = true, .dig = DugShape::Room}},
                          .links = {{.from = "top", .to = "landing", .isStairs = true},
                                    {.from = "landing", .to = "drop"},
                                    {.from = "drop", .to = "foot"}}}};
        for (const Level& level :
             levelsOf(PreparedProject{project}, orderOf("flow", {{"flow", std::string{"floors"}}}), 6)) {
            QCOMPARE(faultsOf(level), "");
            QCOMPARE(countOf(Passages{level.map.entities}.stairs()), 4);
            QCOMPARE(level.map.count(kinds::oneWay), 1);
        }
    }

    void whatCannotWorkNamesItsPieceAndCell()
    {
        const auto failureWith = [](const Picture& rows) {
            return failureOf(PreparedProject{projectOf({roomWith(rows)})},
                             orderOf("snap", {{"path_rooms", 3}, {"side_rooms", 0}}));
        };
        const QString trap = failureWith({"#####", "+...+", "##S##", "#...#", "#####"});
        VERIFY_CONTAINS(trap, "drop");
        VERIFY_CONTAINS(trap, "2,2");
        VERIFY_CONTAINS(failureWith({"#####", "+.1.+", "#...#", "#####"}),
                        "3 linked stairs have the same number");
        VERIFY_CONTAINS(failureWith({"#####", "+.S.+", "#####"}), "faces along its wall");
    }

    void walksFollowThePassages()
    {
        const Level ring = levelWith({"#######", "#<.W.>#", "#.###.#", "#.....#", "#######"});
        QCOMPARE(measure(ring, *starter().content).pathLength, 8);
        const Passages round{ring.map.entities};
        QCOMPARE(shortestWalk(ring.passable(), {1, 1}, {5, 1}, round).value_or(Walk{}).length, 8.0);
        QCOMPARE(shortestWalk(ring.passable(), {5, 1}, {1, 1}, round).value_or(Walk{}).length, 4.0);

        const Level floors = passage("<.1###1.>");
        QCOMPARE(measure(floors, *starter().content).pathLength, 5);
        const Walk walk =
            shortestWalk(floors.passable(), {1, 1}, {9, 1}, Passages{floors.map.entities}).value_or(Walk{});
        QCOMPARE(walk.length, 5.0);
        QCOMPARE(countOf(legsOf(walk)), 2);
    }

    void walkingBackIsCountedOnlyWhereSomethingIsFetched()
    {
        QCOMPARE(walkBackIn(passage("<...>")), 0);
        QCOMPARE(walkBackIn(passage("<.k.L.>")), 0);
        QCOMPARE(walkBackIn(passage("k.....<...L.>")), 6);
        QCOMPARE(walkBackIn(passage("k.....<.>.L.")), 0);
        QCOMPARE(walkBackIn(passage("v..G..<.L.>.k")), -1);
        QCOMPARE(walkBackIn(passage("k..G.<.v.L.>")), 9);
        // Coming back along the other side of a hall is still coming back.
        QCOMPARE(walkBackIn(levelWith({"#############", "#k.......<###", "#.........L>#", "#############"})),
                 8);
    }

    void aWayHomeSavesWalkingBack()
    {
        const auto withReturn = [](char way, char beside) {
            Picture rows{"################", "#k..........+<L>", "#.###########.##", "#...........+.##",
                         "################"};
            rows[3][2] = way;
            rows[3][1] = beside;
            return walkBackIn(levelWith(rows));
        };
        QCOMPARE(withReturn('#', '.'), 12);
        for (const int steps : {withReturn('E', '.'), withReturn('.', '.'), withReturn('G', 'v')}) {
            QVERIFY2(steps >= 0 && steps < 6, qPrintable(QString::number(steps)));
        }
        QCOMPARE(withReturn('W', '.'), 12);
    }

    void editorsKeepThemAndTheNodes()
    {
        Level level = levelWith({"#########", "#<.E.1#1#", "#N###S#>#", "#..W..###", "#########"});
        level.rooms = {{.bounds = {0, 0, 7, 5}, .node = "hall"}, {.bounds = {6, 0, 3, 4}, .node = "well"}};
        level.links = {{0, 1, {{5, 1}, {7, 1}}, "steps"}};
        const std::string file = writeLevel(level).file();
        VERIFY_CONTAINS(QString::fromStdString(file),
                        R"({"kind": "one_way", "x": 3, "y": 3, "facing": "w"})");
        const Project own = furnished(starter());
        for (const Definitions* declared :
             {static_cast<const Definitions*>(nullptr), static_cast<const Definitions*>(own.content.get())}) {
            const MapExport job{
                .level = level, .themes = starter().themeSet({}), .name = "a", .definitions = declared};
            for (const std::string& bytes :
                 {file, writeTmx(job).bytes, writeTmj(job).bytes, writeLdtk(job).bytes}) {
                const Level back = read(bytes).maps.at(0).level;
                QVERIFY(back.map.entities == level.map.entities);
                QVERIFY(back.rooms == level.rooms && back.links == level.links);
            }
        }
        VERIFY_CONTAINS(read(foreignOneWay).entityLines(), "facing: w}");
    }

    void aStoredKindOfTheSameNameStaysTheDesigners()
    {
        FileSet files = withoutPieces(loadStarterProject(), briefParameters());
        files["content/own.json"] = ownOneWay;
        files["pieces/ledge.json"] = roomWithOwnOneWay;
        const StoredProject first = loadProjectFiles(files);
        Project project = first.project;
        Preset preset = defaultPreset("snap");
        preset.name = "pinned";
        const Level level = generate(PreparedProject{project}, {preset, Seed{1}, 1});
        QCOMPARE(faultsOf(level), "");
        QVERIFY(level.map.find(EntityKind::unknown("one_way")) && !level.map.find(kinds::oneWay));
        preset.pins = {{.seed = Seed{1}, .accepted = std::make_shared<const Level>(level)}};
        project.presets = {preset};

        const StoredProject stored = loadProjectFiles(withEdits(first, project).files);
        QCOMPARE(stored.problems, Problems{});
        QCOMPARE(stored.files.at("content/own.json"), ownOneWay);
        QCOMPARE(findChangedPins(stored.project), Problems{});
        QCOMPARE(rulesAndCells(checkContent(*stored.project.content)), "hides-built-in");
        const Flow flow{.name = "drop",
                        .nodes = {{.name = "top", .isStart = true}, {.name = "foot", .isExit = true}},
                        .links = {{.from = "top", .to = "foot", .isOneWay = true}}};
        QCOMPARE(rulesAndCells(checkFlow(flow, PreparedProject{stored.project})), "hides-built-in");

        Content renamed = *stored.project.content;
        const auto own = std::ranges::find(renamed.customKinds, "one_way", &CustomKind::name);
        own->name = "ledge";
        renamed.refreshKinds();
        project = stored.project;
        applyPatch(project,
                   renameKind(project, renamed, static_cast<int>(own - renamed.customKinds.begin())));
        QVERIFY(project.content->findKind("one_way") == kinds::oneWay);
        QCOMPARE(project.findPiece("ledge")->map.entities.at(0).kind->name, "ledge");
        QVERIFY(!project.content->whyNotAKind("one_way").empty());
    }
};

QTEST_GUILESS_MAIN(PassagesTest)
#include "passages_test.moc"
