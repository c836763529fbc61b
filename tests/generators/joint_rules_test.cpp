#include "generators/checks/project_check.h"
#include "model/game/content/figures.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_audit.h"
#include "tests/support/wording.h"

#include <fmt/format.h>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int seeds = 25;

Piece room(std::string name, const Picture& rows, std::vector<std::string> tags = {})
{
    return sketchOf(std::move(name), PieceKind::Room, rows, std::move(tags));
}

/// A crossing with a run of `way` in the middle of each wall.
Piece crossing(std::string name, const std::string& way)
{
    const int side = countOf(way) + 4;
    Picture rows(side, '#' + std::string(side - 2, '.') + '#');
    rows.front() = rows.back() = "##" + way + "##";
    for (int along = 0; along < countOf(way); ++along) {
        rows[along + 2].front() = rows[along + 2].back() = way[along];
    }
    return room(std::move(name), rows);
}

Piece marked(Piece piece, Point cell, std::string name, JointUse use = {})
{
    piece.map.entities.push_back(
        {.kind = kinds::joint, .at = cell, .type = std::move(name), .values = jointValues(use)});
    piece.map.sortEntities();
    return piece;
}

std::vector<Level> soundLevels(const std::vector<Piece>& pieces, const LevelOrder& order)
{
    const std::vector<Level> levels = levelsOf(PreparedProject{projectOf(pieces)}, order, seeds);
    for (const Level& level : levels) {
        if (const std::string fault = brokenPromise(level, order); !fault.empty()) {
            QTest::qFail(fault.c_str(), __FILE__, __LINE__);
        }
    }
    return levels;
}

/// Each sort of link that the levels have, as `from>to` and the glyphs of its cells.
QString linksIn(const std::vector<Level>& levels, std::string_view piece = {})
{
    std::set<std::string> sorts;
    for (const Level& level : levels) {
        for (const Link& link : level.links) {
            std::string sort = level.rooms[link.from].piece + '>' + level.rooms[link.to].piece + ' ';
            for (const Point cell : link.cells) {
                sort += level.tileSet[level.map.tiles[cell]].glyph;
            }
            if (sort.find(piece) != std::string::npos) {
                sorts.insert(sort);
            }
        }
    }
    return QString::fromStdString(fmt::format("{}", fmt::join(sorts, ", ")));
}

QString problemsWith(const std::vector<Piece>& pieces, std::string_view generator = "snap")
{
    Project project = projectOf(pieces);
    project.put(defaultPreset(generator));
    Problems problems = ProjectChecker{}.check(project);
    std::erase_if(problems, [](const Problem& problem) { return problem.piece.empty(); });
    return rulesAndCells(problems);
}

/// A hall with an opening in the middle of each of `sides`, which are letters of "lrud".
Piece chunk(std::string name, Size size, std::string_view sides)
{
    Piece piece = cavernOf(std::move(name), size, "", 0);
    piece.kind = PieceKind::Chunk;
    const Rect middle =
        Rect::spanning({(size.width - 1) / 2, (size.height - 1) / 2}, piece.map.bounds().centre());
    for (const char side : sides) {
        const Point step = fourSteps.at(std::string_view{"urdl"}.find(side));
        piece.map.tiles.fill(middle.united(middle.moved(step * size.area())), TileId::Floor);
    }
    return piece;
}

/// Whether `link` meets the room at the joint that the even-numbered pieces of 7×7 have named.
bool isSewer(const Level& level, RoomIndex index, const Link& link)
{
    const Room& placed = level.rooms[index];
    const Point mouth = placed.bounds.corner() + placed.orientation.apply({3, 0}, {7, 7});
    return std::stoi(placed.piece) % 2 == 0 && contains(link.cells, mouth);
}

} // namespace

class JointRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalWidthsMeetWholeAndGapsStayGaps()
    {
        QCOMPARE(linksIn(soundLevels({crossing("a", "+++")}, orderOf("snap"))), "a>a +++");
        QCOMPARE(linksIn(soundLevels({crossing("a", ".."), crossing("b", "++")}, orderOf("snap"))),
                 "a>a .., a>b ++, b>a ++, b>b ++");
    }

    void aDoorThatNothingMatchesNarrowsToTheWidestThatCanAndCheckSaysSo()
    {
        const Piece mixed = room("mixed", {"##+++##", "#.....#", "+.....+", "#.....#", "##+++##"});
        const Piece apse = room("apse", {"#######", "#.....#", "#+++++#"});
        QCOMPARE(linksIn(soundLevels({mixed, apse}, orderOf("snap")), "apse"),
                 "apse>mixed +++, mixed>apse +++");
        QCOMPARE(problemsWith({mixed, apse}), "narrowed-joint 1,2");
        QCOMPARE(problemsWith({mixed}), "");
    }

    void roomsThatCanNeverShareALevelAreNamed()
    {
        std::vector pieces{crossing("a", "+"), crossing("b", "+++"), crossing("c", "+++"),
                           crossing("d", "+")};
        VERIFY_CONTAINS(problemsWith(pieces), "separate-rooms");
        QCOMPARE(problemsWith(pieces).count("separate-rooms"), 1);
        pieces.push_back(room("mixed", {"##+++##", "#.....#", "+.....+", "#.....#", "##+++##"}));
        QVERIFY(!problemsWith(pieces).contains("separate-rooms"));
    }

    void aDoorNarrowerThanAllOthersIsStillMet()
    {
        const std::vector pieces{crossing("a", "+++"), room("nook", {"###", "#.#", "#+#"})};
        QCOMPARE(linksIn(soundLevels(pieces, orderOf("snap")), "nook"), "a>nook +, nook>a +");
        QCOMPARE(problemsWith(pieces), "narrowed-joint 1,2");
    }

    void aDoorPlaceTakesTheWidthAndTheTileOfWhatItMeets()
    {
        const Piece plain = room("plain", {"######", "#....#", "#....#", "#....#", "######"});
        QCOMPARE(linksIn(soundLevels({plain, crossing("a", "...")}, orderOf("snap"))),
                 "a>a ..., a>plain ..., plain>a ..., plain>plain +");
    }

    void aGeneratedLockCoversAWideDoor()
    {
        for (const Level& level : soundLevels({crossing("a", "+++")}, orderOf("snap", {{"locks", 2}}))) {
            QCOMPARE(linksIn({level}), "a>a +++");
            QCOMPARE(level.map.count(kinds::lock), 6);
            QCOMPARE(measure(level, Content{}).locks, 2);
        }
    }

    void aNamedJointMeetsOnlyItsLike()
    {
        const Piece drain = marked(room("drain", {"#+#", "#.#", "###"}), {1, 0}, "sewer");
        const Piece cellar = marked(crossing("cellar", "+"), {2, 4}, "sewer");
        const auto levels = soundLevels({crossing("a", "+"), cellar, drain}, orderOf("snap"));
        QCOMPARE(linksIn(levels, "drain"), "cellar>drain +, drain>cellar +");
        QCOMPARE(problemsWith({crossing("a", "+"), drain}), "unmatched-joint 1,0");
    }

    void aJointIsEnteredLeftAndUsedAsItsMarkerSays()
    {
        Piece chute = marked(crossing("chute", "+"), {2, 0}, "", {JointWay::In, true});
        chute = marked(marked(chute, {2, 4}, "", {JointWay::Out, true}), {0, 2}, "", {JointWay::In});
        int met = 0;
        for (const Level& level : soundLevels({crossing("a", "+"), chute}, orderOf("snap"))) {
            for (RoomIndex index = 0; index < countOf(level.rooms); ++index) {
                std::set<Point> in;
                std::set<Point> out;
                for (const Link& link : level.links) {
                    if (link.from == index || link.to == index) {
                        (link.to == index ? in : out)
                            .insert(cellInPiece(level.rooms[index], link.cells.front()));
                    }
                }
                if (level.rooms[index].piece == "chute") {
                    QCOMPARE(in, (std::set<Point>{{2, 0}}));
                    QVERIFY(out.contains({2, 4}) && !out.contains({0, 2}));
                    ++met;
                }
            }
        }
        QVERIFY(met > seeds);
    }

    void doorlessAndSetBackRoomsServeAsVaults()
    {
        for (const Picture& rows :
             {Picture{"#####", "#...#", "#####"}, Picture{"######", "##++##", "##..##", "######"}}) {
            for (const Level& level :
                 soundLevels({room("vault", rows, {"vault"})}, orderOf("bsp", {{"vaults", 2}}))) {
                QCOMPARE(std::ranges::count(level.rooms, "vault", &Room::piece), 2);
            }
        }
    }

    void whereNoLayoutExistsTheFailureSaysWhatToDraw()
    {
        const auto failure = [](const std::vector<Piece>& pieces) {
            return failureOf(PreparedProject{projectOf(pieces)}, orderOf("snap"));
        };
        const Piece cell = room("cell", {"#######", "#.....#", "###+###"});
        const Piece hairpin = room("hairpin", {"#######", "#.....#", "##+#+##"});
        const Piece passage = room("passage", {"#####", "+...+", "#####"}, {"corridor"});
        VERIFY_CONTAINS(failure({cell}), "needs a room with two or more doors");
        VERIFY_CONTAINS(failure({cell, passage}), "with more than 2 doors for 4 side rooms");
        VERIFY_CONTAINS(
            failure({cell, hairpin}),
            "no room fits at this door; draw a room that has a door and doors in its other walls");
        VERIFY_CONTAINS(failure({cell, hairpin}), "piece 'hairpin', cell ");
    }

    void oblongChunksKeepTheirShapeAtAnySize()
    {
        for (const Size size : {Size{5, 3}, Size{9, 14}, Size{150, 7}}) {
            const std::vector pieces{chunk("all", size, "lrud"), chunk("across", size, "lr"),
                                     chunk("odd", {6, 6}, "lrud")};
            for (const Level& level : soundLevels(pieces, orderOf("chunks", {{"columns", 4}, {"rows", 3}}))) {
                QCOMPARE(level.map.size(), (Size{4 * size.width, 3 * size.height}));
                QVERIFY(std::ranges::none_of(level.rooms, &Orientation::transposes, &Room::orientation));
            }
            QCOMPARE(problemsWith(pieces, "chunks"), "unusable");
        }
    }

    void chunksAndCavernsHeedNamesAndRequiredJoints()
    {
        for (const PieceKind kind : {PieceKind::Chunk, PieceKind::Cavern}) {
            std::vector<Piece> pieces;
            for (int number = 0; number < 16; ++number) {
                Piece piece = chunk(std::to_string(number), {7, 7}, "lrud");
                piece.kind = kind;
                pieces.push_back(number % 2 == 0 ? marked(piece, {3, 0}, "sewer", {.required = number == 0})
                                                 : piece);
            }
            int sewers = 0;
            const LevelOrder order =
                orderOf(kind == PieceKind::Chunk ? "chunks" : "caverns", {{"columns", 3}, {"rows", 3}});
            for (const Level& level : soundLevels(pieces, order)) {
                int required = static_cast<int>(std::ranges::count(level.rooms, "0", &Room::piece));
                for (const Link& link : level.links) {
                    QCOMPARE(isSewer(level, link.from, link), isSewer(level, link.to, link));
                    for (const RoomIndex end : {link.from, link.to}) {
                        sewers += static_cast<int>(isSewer(level, end, link));
                        required -=
                            static_cast<int>(isSewer(level, end, link) && level.rooms[end].piece == "0");
                    }
                }
                QVERIFY(required <= 0);
            }
            QVERIFY(sewers > 0);
        }
    }

    void theFiguresCountLoopsOfRoomsAndNotPillars()
    {
        for (const Level& tree : levelsOf(preparedStarter(), {starter().preset("snap")}, 5)) {
            const Figures figures = measure(tree, *starter().content);
            QCOMPARE(figures.roomLoops, 0);
            QVERIFY(figures.loops > 0 && figures.leafRooms >= 2);
        }
        const Level grid = generate(fixedProject(), orderOf("caverns", {{"columns", 3}, {"rows", 3}}));
        QCOMPARE(measure(grid, Content{}).roomLoops, 4);
        QCOMPARE(measure(grid, Content{}).leafRooms, 0);
        QCOMPARE(measure(generate(fixedProject(), orderOf("caves")), Content{}).roomLoops, std::nullopt);
    }
};

QTEST_APPLESS_MAIN(JointRulesTest)
#include "joint_rules_test.moc"
