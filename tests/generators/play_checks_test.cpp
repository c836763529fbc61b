#include "generators/checks/endless_gold.h"
#include "generators/checks/project_check.h"
#include "generators/lab/expectations.h"
#include "generators/lab/stranding.h"
#include "model/disk/project_loading.h"
#include "tests/support/ascii.h"
#include "tests/support/passage_sketch.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

const Project& firstStarter()
{
    static const Project project = loadProject(MATTOCK_SOURCE_DIR "/tests/fixtures/starter").project;
    return project;
}

/// A shop that pays half, and sells all that has a price unless `wares` says otherwise.
std::vector<RecordProblem> gainsOf(std::vector<ItemType> items, std::vector<Recipe> recipes,
                                   std::vector<std::string> wares = {})
{
    Content content = *firstStarter().content;
    content.items = std::move(items);
    content.recipes = std::move(recipes);
    Project project = firstStarter();
    project.content = std::make_shared<const Content>(std::move(content));
    Village village{.piece = "village"};
    village.services.wares = std::move(wares);
    return findEndlessGold({.village = village}, project);
}

ItemType ware(std::string name, int price)
{
    return {.name = std::move(name), .price = price};
}

Recipe recipeFor(const std::string& item, int count, std::vector<Portion> needs)
{
    return {.name = item, .makes = item, .count = count, .needs = std::move(needs)};
}

QString culpritsOf(const std::vector<RecordProblem>& gains)
{
    return QString::fromStdString(
        listed(transformed(gains, [](const RecordProblem& gain) { return gain.record; })));
}

/// The first starter's content, with these as its only effects.
Content contentWith(std::vector<EffectType> effects)
{
    Content content = *firstStarter().content;
    content.items = transformed(effects, [](const EffectType& effect) {
        return ItemType{.name = effect.name, .effect = effect.name};
    });
    content.effects = std::move(effects);
    return content;
}

Content floating()
{
    return contentWith({{.name = "feather", .kind = EffectKind::Featherfall, .turns = 20}});
}

Content flinging(int length, int range)
{
    return contentWith({{.name = "sling", .kind = EffectKind::Fling, .amount = length, .range = range}});
}

QString cellsIn(const Problems& problems)
{
    QStringList cells;
    for (const Problem& problem : problems) {
        const Point cell = problem.cell.value_or(Point{-1, -1});
        cells.append(QStringLiteral("%1,%2").arg(cell.x).arg(cell.y));
    }
    return cells.join(' ');
}

QString strandingsOf(const Picture& rows, const Content& content)
{
    return cellsIn(findStrandings(Level{.tileSet = content.tiles, .map = passageMapOf(rows)}, content));
}

} // namespace

class PlayChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstStarterHasBothFaultsAsWarnings()
    {
        const Problems problems = ProjectChecker{}.check(firstStarter());
        QVERIFY(!hasErrors(problems));
        const auto quill = std::ranges::find_if(problems, [](const Problem& problem) {
            return problem.message.find("the recipe 'quill'") != std::string::npos;
        });
        QVERIFY(quill != problems.end());
        QCOMPARE(
            QString::fromStdString(quill->message),
            "campaign 'descent': the recipe 'quill' makes endless gold: it costs 3 (1 bone at 3), and the "
            "shop pays 7 for 1 quill; lower the price of 'quill' to 7, or make what it needs dearer or take "
            "that off the wares");
        QVERIFY(findSourceOfGold(*quill, firstStarter()).value_or(RecordProblem{}).record == "quill");
        QVERIFY(!findSourceOfGold(*quill, starter()));

        const auto ledge = std::ranges::find(problems, "no-way-back", &Problem::rule);
        QVERIFY(ledge != problems.end() && ledge->piece == "misers-ledge");
    }

    void aSweepWarnsOfThePieceAndNamesItsSeeds()
    {
        const Problems problems = checkSeeds(firstStarter(), firstStarter().preset("chunks"), {3, 3}, 1);
        QCOMPARE(countOf(problems), 1);
        QVERIFY(!hasErrors(problems) && problems[0].piece == "misers-ledge");
        QVERIFY(problems[0].message.ends_with("in 1 of 1 levels (seed 3)"));
    }

    void breakingEvenIsNoGain()
    {
        const std::vector recipes{recipeFor("quill", 1, {{"bone"}})};
        QCOMPARE(culpritsOf(gainsOf({ware("bone", 3), ware("quill", 7)}, recipes)), "");
        QCOMPARE(culpritsOf(gainsOf({ware("bone", 3), ware("quill", 8)}, recipes)), "quill");
        QCOMPARE(culpritsOf(gainsOf({ware("bone", 3), ware("quill", 800)}, recipes, {"quill"})), "");
    }

    void aChainIsCostedWithItsCounts()
    {
        const auto gains = gainsOf({ware("log", 10), ware("plank", 0), ware("chair", 16)},
                                   {recipeFor("chair", 1, {{"plank", 3}}), recipeFor("plank", 4, {{"log"}})});
        QCOMPARE(culpritsOf(gains), "chair");
        QVERIFY(
            QString::fromStdString(gains[0].problem.message)
                .contains("costs 7.50 (3 plank at 2.50 each by the recipe 'plank'), and the shop pays 8"));
    }

    void goldItselfCounts()
    {
        const ItemType gem{.name = "gem", .gold = 50};
        QCOMPARE(culpritsOf(gainsOf({ware("ore", 49), gem}, {recipeFor("gem", 1, {{"ore"}})})), "gem");
        // A gem that is made is gold at once, and so is never an ingredient.
        QCOMPARE(culpritsOf(gainsOf({ware("ore", 50), gem, ware("ring", 900)},
                                    {recipeFor("gem", 1, {{"ore"}}), recipeFor("ring", 1, {{"gem"}})})),
                 "");
        QCOMPARE(culpritsOf(gainsOf({{.name = "gem", .gold = 50, .price = 49}}, {})), "gem");
    }

    void whatNeedsNothingOrMultipliesItselfNeedNotBeSold()
    {
        const std::vector items{ware("seed", 2), ware("crop", 0), ware("water", 1)};
        const auto culprits = [&items](std::vector<Recipe> recipes) {
            return culpritsOf(gainsOf(items, std::move(recipes), {"water"}));
        };
        QCOMPARE(culprits({recipeFor("seed", 1, {})}), "seed");
        QCOMPARE(culprits({recipeFor("seed", 9999, {{"seed", 9998}})}), "seed");
        QCOMPARE(culprits({recipeFor("seed", 2, {{"seed"}, {"water"}})}), "");
        QCOMPARE(culprits({recipeFor("crop", 1, {{"seed"}, {"water"}}), recipeFor("seed", 3, {{"crop"}})}),
                 "seed");
        QCOMPARE(culprits({recipeFor("crop", 1, {{"seed"}}), recipeFor("seed", 1, {{"crop"}})}), "");
        QCOMPARE(culprits({recipeFor("seed", 1, {{"unknown"}})}), "");
    }

    void aScrollIsWrittenWithTheCheapestInkAndAQuillThatIsKept()
    {
        std::vector<ItemType> items{{.name = "paper", .price = 2, .tool = Tool::Paper},
                                    {.name = "gilt", .price = 90, .tool = Tool::Ink},
                                    {.name = "soot", .price = 2, .tool = Tool::Ink},
                                    {.name = "spell", .price = 10, .scroll = true}};
        QCOMPARE(culpritsOf(gainsOf(items, {})), "");
        items.push_back({.name = "quill", .price = 500, .tool = Tool::Quill});
        QCOMPARE(culpritsOf(gainsOf(items, {})), "spell");
    }

    void aCycleOfAThousandRecipesEnds()
    {
        constexpr int length = 1000;
        std::vector<ItemType> items;
        std::vector<Recipe> recipes;
        for (int index = 0; index < length; ++index) {
            items.push_back(ware(std::to_string(index), 10));
            recipes.push_back(recipeFor(std::to_string(index), 1, {{std::to_string((index + 1) % length)}}));
        }
        QCOMPARE(culpritsOf(gainsOf(items, recipes)), "");
        recipes[0].count = 2;
        QCOMPARE(countOf(gainsOf(items, recipes, {"none"})), length);
    }

    void onlyAnEffectInUseCarriesThePlayer()
    {
        const Picture island{"#########", "#<>OOO..#", "#########"};
        QCOMPARE(strandingsOf(island, floating()), "6,1");
        QCOMPARE(strandingsOf(island, flinging(4, 0)), "6,1");
        QCOMPARE(strandingsOf(island, flinging(3, 9)), "");

        Content unused = floating();
        unused.items.clear();
        QCOMPARE(strandingsOf(island, unused), "");
        unused.traps.push_back({.name = "gust", .effect = "feather"});
        QCOMPARE(strandingsOf(island, unused), "6,1");
    }

    void aFlingNeedsAClearLineAndItsRange()
    {
        QCOMPARE(strandingsOf({"######", "#<>OO#", "####O#", "####.#", "######"}, flinging(9, 9)), "");
        const Picture askew{"########", "#<>OOOO#", "###OOO.#", "########"};
        QCOMPARE(strandingsOf(askew, flinging(4, 5)), "6,2");
        QCOMPARE(strandingsOf(askew, flinging(4, 4)), "");
    }

    void oneClimbsOutOntoTheNearestFloorEvenBeyondAWall()
    {
        QCOMPARE(strandingsOf({"##########", "#<>OOO#..#", "##########"}, floating()), "7,1");
        QCOMPARE(strandingsOf({"##########", "#<>OO##..#", "##########"}, floating()), "");
    }

    void anyWayOutWillDo()
    {
        QCOMPARE(strandingsOf({"#######", "#<>OO.#", "#.###.#", "#..?..#", "#######"}, floating()), "");
        QCOMPARE(strandingsOf({"#######", "#<>OO.#", "#.###.#", "#..W..#", "#######"}, floating()), "");
        QCOMPARE(strandingsOf({"########", "#1<>OO1#", "########"}, floating()), "");
    }

    void aFlightPastALockStrandsOnlyOnTheSideWithoutTheExit()
    {
        QCOMPARE(strandingsOf({"#######", "#<>OO.#", "#k###.#", "#..L..#", "#######"}, floating()), "5,1");
        QCOMPARE(strandingsOf({"#######", "#<.OO>#", "#k###.#", "#..L..#", "#######"}, floating()), "");
    }

    void aPieceIsJudgedAsItIsPlacedInEveryOutcome()
    {
        const Content content = floating();
        Piece piece{.name = "ledge", .map = mapOf({"#######", "+..OO.#", "#.....#", "#######"})};
        QCOMPARE(cellsIn(findStrandings(piece, content)), "");
        piece.map.chances = {{{3, 2}, {.outcomes = {{TileId::Wall, 10}}}}};
        // Floor that is cut off is filled in.
        QCOMPARE(cellsIn(findStrandings(piece, content)), "");
        piece.map.entities.push_back({.kind = kinds::sealed, .at = {5, 1}});
        QCOMPARE(cellsIn(findStrandings(piece, content)), "5,1");
    }
};

QTEST_GUILESS_MAIN(PlayChecksTest)
#include "play_checks_test.moc"
