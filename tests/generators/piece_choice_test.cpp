#include "generators/core/piece_choice.h"
#include "tests/support/generator_orders.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr std::array assembling{"chunks", "caverns", "snap"};

/// The fixed pieces, each changed by `edit`.
template <class Edit>
PreparedProject editedProject(Edit edit)
{
    std::vector<Piece> pieces = fixedPieces();
    std::ranges::for_each(pieces, edit);
    return PreparedProject{projectOf(pieces)};
}

std::vector<int> taggedIn(const Level& level, std::string_view tag)
{
    std::vector<int> indices;
    for (int index = 0; index < countOf(level.rooms); ++index) {
        if (contains(level.rooms[index].tags, tag)) {
            indices.push_back(index);
        }
    }
    return indices;
}

/// The fewest and the most shops in a level, over many seeds.
std::pair<int, int> shopsUnder(const char* generator, const std::string& pacing)
{
    std::set<int> counts;
    for (const Level& level : levelsOf(fixedProject(), orderOf(generator, {{"pacing", pacing}}), 25)) {
        counts.insert(countOf(taggedIn(level, "shop")));
    }
    return {*counts.begin(), *counts.rbegin()};
}

/// In percent.
int shareOfHeavy(const std::vector<Level>& levels, std::size_t firstRooms)
{
    std::size_t heavy = 0;
    for (const Level& level : levels) {
        heavy += std::ranges::count(std::span{level.rooms}.first(firstRooms), "heavy", &Room::piece);
    }
    return static_cast<int>(heavy * 100 / (levels.size() * firstRooms));
}

PreparedProject threeToOne(Piece piece)
{
    Piece heavy = piece;
    heavy.name = "heavy";
    heavy.weight = 3 * piece.weight;
    return PreparedProject{projectOf({std::move(piece), heavy})};
}

} // namespace

class PieceChoiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theQuickEstimateNeverRulesOutAWinner()
    {
        for (const PreparedPiece& piece : preparedStarter().pieces()) {
            for (int spot = 0; spot < 500; ++spot) {
                const Rng race = Rng{1}.fork(spot);
                QVERIFY(leastRaceTime(race, piece) <= raceTime(race, piece));
            }
        }
    }

    void piecesComeInProportionToTheirWeights()
    {
        const Piece room =
            sketchOf("light", PieceKind::Room, {"##+##", "#...#", "+...+", "#...#", "##+##"}, {"vault"});
        const std::array shares{
            shareOfHeavy(levelsOf(threeToOne(chunkOf("light", "lrud")), orderOf("chunks"), 30), 64),
            shareOfHeavy(levelsOf(threeToOne(cavernOf("light", {5, 5}, "lrud")),
                                  orderOf("caverns", {{"columns", 2}, {"rows", 1}}), 1500),
                         1),
            shareOfHeavy(levelsOf(threeToOne(room), orderOf("snap"), 150), 12),
            shareOfHeavy(levelsOf(threeToOne(room), orderOf("corridors", {{"vaults", 10}}), 150), 10)};
        for (const int share : shares) {
            QVERIFY2(share >= 71 && share <= 78, std::to_string(share).c_str());
        }
    }

    void aPieceKeepsToItsDepthsAndAWeightOfZeroShelvesIt()
    {
        const PreparedProject prepared = editedProject([](Piece& piece) {
            piece.depths = piece.hasTag("boss") ? DepthRange{3, 4} : DepthRange{};
            piece.weight = piece.hasTag("gate") ? 0 : piece.weight;
        });
        for (const char* generator : assembling) {
            for (int depth = 2; depth <= 5; ++depth) {
                bool seen = false;
                for (const Level& level : levelsOf(prepared, orderOf(generator, {}, 0, depth), 12)) {
                    seen = seen || !taggedIn(level, "boss").empty();
                    QVERIFY(taggedIn(level, "gate").empty());
                }
                QCOMPARE(seen, depth == 3 || depth == 4);
            }
        }
    }

    void tagsChooseAndExcludePieces()
    {
        const PreparedProject prepared = editedProject([](Piece& piece) {
            if (!piece.hasTag("gate")) {
                piece.tags.emplace_back("old");
            }
        });
        for (const char* generator : assembling) {
            for (const Level& level :
                 levelsOf(prepared, orderOf(generator, {{"tags", "old, ruin, -boss"}}), 15)) {
                QCOMPARE(taggedIn(level, "old").size(), level.rooms.size());
                QVERIFY(taggedIn(level, "boss").empty());
            }
        }
    }

    void aPieceTurnsOnlyTheWaysThatItAllows()
    {
        const PreparedProject prepared =
            editedProject([](Piece& piece) { piece.orientations = 0b0010'0101; });
        for (const char* generator : assembling) {
            std::set<int> seen;
            for (const Level& level : levelsOf(prepared, orderOf(generator), 10)) {
                for (const Room& room : level.rooms) {
                    seen.insert(room.orientation.code);
                }
            }
            QVERIFY((seen == std::set{0, 2, 5}));
        }
    }

    void pacingCountsPiecesByTag()
    {
        for (const char* generator : assembling) {
            QCOMPARE(shopsUnder(generator, "shop exactly 2"), std::pair(2, 2));
            QCOMPARE(shopsUnder(generator, "shop exactly 0"), std::pair(0, 0));
            QVERIFY(shopsUnder(generator, "shop at least 4").first >= 4);
            QCOMPARE(shopsUnder(generator, "shop at most 1").second, 1);
        }
    }

    void pacingPutsPiecesFirstAndLastAndNowhereElse()
    {
        for (const char* generator : assembling) {
            for (const Level& level :
                 levelsOf(fixedProject(), orderOf(generator, {{"pacing", "gate first, boss last"}}), 20)) {
                QCOMPARE(taggedIn(level, "gate"), std::vector{level.owners[placeOf(level, kinds::start)]});
                QCOMPARE(taggedIn(level, "boss"), std::vector{level.owners[placeOf(level, kinds::exit)]});
            }
        }
    }

    void pacingKeepsPiecesToAStretchOfThePath()
    {
        for (const char* generator : {"chunks", "snap"}) {
            for (const Level& level : levelsOf(
                     fixedProject(), orderOf(generator, {{"pacing", "shop at least 1 in 40-60%"}}), 20)) {
                const int last = countOf(roomsOf(level, RoomRole::Path)) - 1;
                QVERIFY(!taggedIn(level, "shop").empty());
                for (const int index : taggedIn(level, "shop")) {
                    QVERIFY(index * 100 / last >= 40 && index * 100 / last <= 60);
                }
            }
        }
    }

    void piecesKeptApartAreNeverInNeighbouringSlots()
    {
        for (const auto& [generator, pitch] :
             {std::pair{"chunks", defaultChunkSize.width}, std::pair{"caverns", 11}}) {
            for (const Level& level :
                 levelsOf(fixedProject(), orderOf(generator, {{"pacing", "shop at least 3 apart"}}), 20)) {
                std::set<Point> slots;
                for (const int index : taggedIn(level, "shop")) {
                    const Point centre = level.rooms[index].bounds.centre();
                    const Point slot{centre.x / pitch, centre.y / pitch};
                    QVERIFY(std::ranges::none_of(fourSteps,
                                                 [&](Point step) { return slots.contains(slot + step); }));
                    slots.insert(slot);
                }
            }
        }
    }

    void roomsKeptApartNeverShareADoor()
    {
        for (const Level& level :
             levelsOf(fixedProject(), orderOf("snap", {{"pacing", "shop at least 4 apart"}}), 30)) {
            const std::vector<int> shops = taggedIn(level, "shop");
            for (const Point cell : level.map.bounds()) {
                std::set<RoomIndex> beside;
                for (const Point step : fourSteps) {
                    if (level.map.tiles[cell] == TileId::Door
                        && level.map.tiles[cell + step] == TileId::Floor) {
                        beside.insert(level.owners[cell + step]);
                    }
                }
                QVERIFY(std::ranges::count_if(beside, [&](RoomIndex room) { return contains(shops, room); })
                        < 2);
            }
        }
    }

    void aFeaturedPieceIsInEveryLevelEvenIfShelved()
    {
        const std::map<std::string, std::string> features{{"street", "chunks"},
                                                          {"pool-", "chunks"},
                                                          {"pool-lrud", "chunks"},
                                                          {"cavern-9", "caverns"},
                                                          {"hoard", "snap"}};
        const PreparedProject prepared =
            editedProject([&](Piece& piece) { piece.weight = features.contains(piece.name) ? 0 : 100; });
        for (const auto& [piece, generator] : features) {
            for (const Level& level : levelsOf(prepared, orderOf(generator, {{"feature", piece}}), 10)) {
                QVERIFY2(std::ranges::count(level.rooms, piece, &Room::piece) > 0, piece.c_str());
            }
        }
    }
};

QTEST_APPLESS_MAIN(PieceChoiceTest)
#include "piece_choice_test.moc"
