#include "model/art/autotiler.h"
#include "tests/support/ascii.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

Sprite sprite(int number)
{
    return {0, {number, 0}};
}

/// A layer whose sprite for each case is `first` plus the case's number.
DerivedLayer numbered(ArtRule rule, int first)
{
    DerivedLayer layer{.rule = rule, .neighbours = {"wall"}};
    for (int index = 0; index < caseCount(rule); ++index) {
        layer.cases.push_back({sprite(first + index)});
    }
    return layer;
}

Theme numberedTheme()
{
    return {.tiles = {{"wall", {numbered(ArtRule::Blob, 0)}},
                      {"floor", {numbered(ArtRule::Floor, 100)}},
                      {"door", {numbered(ArtRule::Door, 200)}}}};
}

int middleSprite(const Map& map, bool doorOpen = false)
{
    const Theme theme = numberedTheme();
    const Sprite shown =
        Autotiler{theme, starter().content->tiles, 0}.artAt(map, map.bounds().centre(), doorOpen)[0];
    return shown == noSprite ? -1 : shown.cell().x;
}

/// What the eye can tell apart: the joined edges, and each corner that lies between two of them.
std::string lookOf(std::bitset<8> joined)
{
    std::string look;
    for (std::size_t edge = 0; edge < 8; edge += 2) {
        look += joined[edge] ? 'E' : '-';
        look += joined[edge] && joined[edge + 1] && joined[(edge + 2) % 8] ? 'c' : '-';
    }
    return look;
}

Map wallAmong(std::bitset<8> joined)
{
    Map map = mapOf({"...", ".#.", "..."});
    for (std::size_t way = 0; way < eightSteps.size(); ++way) {
        map.tiles[Point{1, 1} + eightSteps.at(way)] = joined[way] ? TileId::Wall : TileId::Floor;
    }
    return map;
}

} // namespace

class AutotilerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the256NeighbourhoodsFallInto47CasesByTheirLook()
    {
        std::map<int, std::string> looks;
        std::set<std::string> different;
        for (unsigned mask = 0; mask < 256; ++mask) {
            QCOMPARE(looks.emplace(blobCase(mask), lookOf(mask)).first->second, lookOf(mask));
            QCOMPARE(middleSprite(wallAmong(mask)), blobCase(mask));
            different.insert(lookOf(mask));
        }
        QCOMPARE(countOf(different), 47);
        QCOMPARE(countOf(looks), 47);
    }

    void casesKeepTheOrderThatThemesAreDrawnIn()
    {
        QCOMPARE(middleSprite(mapOf({"#.#", ".#.", "#.#"})), 0);
        QCOMPARE(middleSprite(mapOf({".#.", ".#.", "..."})), 1);
        QCOMPARE(middleSprite(mapOf({"...", ".##", "..."})), 2);
        QCOMPARE(middleSprite(mapOf({".##", ".##", "..."})), 4);
        QCOMPARE(middleSprite(mapOf({"###", "###", "###"})), 46);
    }

    void wallsRunOnPastTheEdgeOfTheMap() { QCOMPARE(middleSprite(mapOf({"#"})), 46); }

    void aDoorFollowsItsWallAndCanStandOpen()
    {
        QCOMPARE(middleSprite(mapOf({"...", "#+#", "..."})), 200);
        QCOMPARE(middleSprite(mapOf({".#.", ".+.", ".#."})), 201);
        QCOMPARE(middleSprite(mapOf({".#.", ".+.", ".#."}), true), 203);
    }

    void floorShowsItsStyle()
    {
        Map map = mapOf({"."});
        map.floors[{0, 0}] = FloorStyle::Threshold;
        QCOMPARE(middleSprite(map), 106);
    }

    void aTileThatTheThemeLacksBorrowsALook()
    {
        QCOMPARE(middleSprite(mapOf({"~"})), 100);
        QCOMPARE(middleSprite(mapOf({"&#&"})), 46);
        QCOMPARE(middleSprite(mapOf({" "})), -1);
    }

    void variantsDependOnTheSeedAndThePlaceAlone()
    {
        const Theme theme{.tiles = {{"floor", {{.cases = {{sprite(1), sprite(2), sprite(3)}}}}}}};
        const auto topRow = [&](std::uint64_t seed, int height) {
            const Map map{{32, height}, TileId::Floor};
            std::vector<Sprite> sprites;
            for (const Point cell : Rect{0, 0, 32, 1}) {
                sprites.push_back(Autotiler{theme, TileSet{}, seed}.artAt(map, cell)[0]);
            }
            return sprites;
        };
        QVERIFY(topRow(1, 1) == topRow(1, 9));
        QVERIFY(topRow(1, 1) != topRow(2, 1));
        QVERIFY(contains(topRow(1, 1), sprite(1)) && contains(topRow(1, 1), sprite(3)));
    }

    void anEntityWithoutArtOfItsOwnTakesThatOfItsKind()
    {
        const Theme theme{.entities = {{"monster", {sprite(1)}}, {"monster/rat", {sprite(2)}}}};
        QVERIFY(framesOf(theme, "monster", "rat").front() == sprite(2));
        QVERIFY(framesOf(theme, "monster", "dragon").front() == sprite(1));
        QVERIFY(framesOf(theme, "item", "gold").empty());
    }
};

QTEST_APPLESS_MAIN(AutotilerTest)
#include "autotiler_test.moc"
