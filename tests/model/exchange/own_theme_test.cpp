#include "model/exchange/tiled/wang_set.h"
#include "model/files/art/theme_file.h"
#include "model/sheets/block_picking.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/sheets.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

ThemeRecipe recipeWith(const std::string& png)
{
    return newRecipe("own", *starter().theme("stone"), "My Sheet.png", png);
}

CutSheet sheetOf(const ThemeRecipe& recipe)
{
    return {decodeSheet(recipe.sheet, recipe.sheetName), recipe.grid};
}

QImage imageOf(const Theme& theme, Sprite sprite)
{
    const int columns = spriteGridOf(theme.sheet).width;
    const auto number = static_cast<int>(sprite);
    return CutSheet{decodeSheet(theme.sheet, {}), {}}.spriteAt(Point{number % columns, number / columns});
}

int wrongWallCases(const Theme& theme)
{
    const CutSheet sheet{decodeSheet(theme.sheet, {}), {}};
    int wrong = 0;
    for (int index = 0; const unsigned mask : blobMasks()) {
        const auto number = static_cast<int>(theme.tiles.at("wall").back().cases.at(index++).front());
        const Point cell{number % sheet.cells().width, number / sheet.cells().width};
        wrong += sheet.spriteAt(cell) == wallSprite(mask) ? 0 : 1;
    }
    return wrong;
}

/// `count` is prime to 11, so stepping by that visits each sprite once, in no order that anyone would choose.
template <class Draw>
std::vector<QImage> jumbled(unsigned count, Draw draw)
{
    std::vector<QImage> sprites;
    sprites.reserve(count);
    for (unsigned index = 0; index < count; ++index) {
        sprites.push_back(draw(((index * 11) + 5) % count));
    }
    return sprites;
}

Theme readBack(const FileSet& files)
{
    return readTheme(JsonNode::parse(files.at("theme.json"), "theme.json"), files, "", buildTheme);
}

Theme quartersTheme()
{
    ThemeRecipe recipe = recipeWith(quartersSheet());
    recipe.tiles["wall"] = {PickForm::Quarters, pickBlock(sheetOf(recipe), {0, 0, 2, 3}, PickForm::Quarters)};
    recipe.tiles["floor"] = {PickForm::Variants, {Point{0, 3}}};
    recipe.tiles["water"] = {PickForm::Frames, {Point{0, 3}, Point{1, 3}}};
    recipe.entities["monster/rat"] = {Point{1, 3}};
    return buildTheme(std::move(recipe));
}

} // namespace

class OwnThemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quarterTilesGiveAll47Cases() { QCOMPARE(wrongWallCases(quartersTheme()), 0); }

    void aJumbledCornerSetIsRecognisedAndGivesAll47Cases()
    {
        ThemeRecipe recipe = recipeWith(pngOf(jumbled(16, cornerSprite), 4));
        recipe.tiles["wall"] = {PickForm::Corners,
                                pickBlock(sheetOf(recipe), {0, 0, 4, 4}, PickForm::Corners)};
        QCOMPARE(wrongWallCases(buildTheme(recipe)), 0);
    }

    void aJumbled47TileSetIsRecognisedAtAnotherSizeWithGaps()
    {
        const SheetGrid grid{32, 1, 2};
        ThemeRecipe recipe = recipeWith(
            pngOf(jumbled(47, [](unsigned slot) { return wallSprite(blobMasks().at(slot)); }), 7, grid));
        recipe.grid = grid;
        recipe.tiles["wall"] = {PickForm::Blob, pickBlock(sheetOf(recipe), {0, 0, 7, 7}, PickForm::Blob)};
        QCOMPARE(wrongWallCases(buildTheme(recipe)), 0);
    }

    void tiledsOwn47TileSetIsRecognised()
    {
        const QString path = samplePath("tiled/tiled-examples/wangblob.png");
        if (!QFile::exists(path)) {
            QSKIP("the sample is absent");
        }
        // Each of its sprites is labelled with its mask.
        constexpr std::array labels{0,   4,   92,  124, 116, 80,  0,   16,  20, 87,  223, 241, 21,
                                    64,  29,  117, 85,  71,  221, 125, 112, 31, 253, 113, 28,  127,
                                    247, 209, 23,  199, 213, 95,  255, 245, 81, 5,   84,  93,  119,
                                    215, 193, 17,  0,   1,   7,   197, 69,  68, 65};
        std::vector<int> found;
        for (const auto& cell :
             pickBlock({decodeSheet(readFile(path), {}), {32}}, {0, 0, 7, 7}, PickForm::Blob)) {
            found.push_back(cell ? labels.at((cell->y * 7) + cell->x) : -1);
        }
        QCOMPARE(found, std::vector<int>(blobMasks().begin(), blobMasks().end()));
    }

    void wangSetsOfEachKindBecomeWalls()
    {
        WangSet mixed{.fileName = "mixed.png"};
        WangSet corners{.kind = WangSet::Kind::Corner, .fileName = "corners.png"};
        std::vector<QImage> sprites;
        for (const unsigned mask : blobMasks()) {
            WangSet::Tile& tile = mixed.tiles.emplace_back(WangSet::Tile{countOf(sprites)});
            for (unsigned way = 0; way < 8; ++way) {
                tile.wall.at(way) = ((mask >> way) & 1U) != 0;
            }
            sprites.push_back(wallSprite(mask));
        }
        mixed.png = pngOf(std::exchange(sprites, {}), 8);
        for (unsigned bits = 0; bits < 16; ++bits) {
            corners.tiles.push_back({countOf(sprites),
                                     {false, (bits & 1U) != 0, false, (bits & 2U) != 0, false,
                                      (bits & 4U) != 0, false, (bits & 8U) != 0}});
            sprites.push_back(cornerSprite(bits));
        }
        corners.png = pngOf(sprites, 4);

        const Theme& lender = *starter().theme({});
        QCOMPARE(wrongWallCases(themeFromWangSet("corners", corners, lender)), 0);
        // Its tile without any wall is taken for the floor, so a lone wall borrows the most similar case.
        QCOMPARE(wrongWallCases(themeFromWangSet("mixed", mixed, lender)), 1);
        mixed.tiles.resize(1);
        VERIFY_CONTAINS(sentenceOf([&] { themeFromWangSet("bare", mixed, lender); }),
                        "no tile of the Wang set");
    }

    void theOwnFloorLiesUnderBorrowedTilesAndTheRestIsKept()
    {
        const Theme theme = quartersTheme();
        const Theme& stone = *starter().theme("stone");
        QCOMPARE(imageOf(theme, theme.tiles.at("door").front().cases[0][0]), flatSprite(sheetGround));
        QVERIFY(theme.tiles.at("door").back() == stone.tiles.at("door").back());
        QCOMPARE(imageOf(theme, theme.entities.at("player")[0]),
                 imageOf(stone, stone.entities.at("player")[0]));
        QCOMPARE(imageOf(theme, theme.animations.at(theme.tiles.at("water").back().cases[0][0]).at(1)),
                 flatSprite(0xff00ff00));
    }

    void aFaceStandsUnderTheOwnWalls()
    {
        ThemeRecipe recipe = recipeOf(quartersTheme());
        recipe.face = {Point{0, 3}, Point{1, 3}};
        recipe.faceHeight = 3;
        const Theme theme = buildTheme(recipe);
        const Map map = mapOf({"#", "#", "#", "#", "#", "."});
        const auto wallAt = [&](int y) {
            return imageOf(theme, Autotiler{theme, TileSet{}, 0}.artAt(map, {0, y})[1]);
        };
        QCOMPARE(wallAt(4), flatSprite(sheetGround));
        QCOMPARE(wallAt(3), flatSprite(0xff00ff00));
        QCOMPARE(wallAt(2), flatSprite(0xff00ff00));
        QCOMPARE(wallAt(1), wallSprite(0b11000111));
    }

    void itIsReadBackFromTheProjectAndFromAPack()
    {
        Theme theme = quartersTheme();
        const FileSet files = writeTheme(theme);
        QCOMPARE(files.at("my-sheet.png"), quartersSheet());
        QVERIFY(readBack(files) == theme);
        QVERIFY(writeTheme(readBack(files)) == files);

        const Theme packed = readBack(writePackedTheme(theme));
        theme.recipe.reset();
        QVERIFY(packed == theme);
    }

    void itsSpritesHaveTheSameNumbersWithoutPixels()
    {
        const Theme drawn = quartersTheme();
        Theme numbered = themeWithoutPixels(recipeOf(drawn));
        QCOMPARE(spriteGridOf(numbered.sheet).width, spriteGridOf(drawn.sheet).width);
        numbered.sheet = drawn.sheet;
        QVERIFY(numbered == drawn);
    }

    void anEntityCanTakeAnothersSpriteFromEitherSheet()
    {
        Theme theme = quartersTheme();
        theme.entities["monster/newt"] = theme.entities.at("monster/rat");
        theme.entities["monster/rat"] = theme.entities.at("player");
        const Theme back = readBack(writeTheme(theme));
        QCOMPARE(imageOf(back, back.entities.at("monster/newt").at(0)), flatSprite(0xff00ff00));
        QVERIFY(back.entities.at("monster/rat") == back.entities.at("player"));
    }

    void theStarterThemesAreWrittenAsTheyWereRead()
    {
        for (const auto& theme : starter().themes) {
            QCOMPARE(writeTheme(*theme).at("theme.json"),
                     readFile(QString::fromStdString(":/starter/themes/" + theme->name + "/theme.json")));
        }
    }

    void faultsAreNamed()
    {
        const FileSet sound = writeTheme(quartersTheme());
        const auto sentenceWith = [&](const std::string& name, const std::string& bytes) {
            FileSet files = sound;
            files[name] = bytes;
            return sentenceOf([&] { readBack(files); });
        };
        VERIFY_CONTAINS(sentenceWith("my-sheet.png", quartersSheet().substr(0, 60)),
                        "my-sheet.png is missing, cut short or not a PNG");
        VERIFY_CONTAINS(
            sentenceWith("theme.json", replaced(sound.at("theme.json"), "\"quarters\"", "\"corners\"")),
            "has 6 cells, but the form 'corners' takes 16");
        VERIFY_CONTAINS(
            sentenceWith("theme.json", replaced(sound.at("theme.json"), "\"lift\": 1", "\"lift\": 9")),
            "lift must be");
    }
};

QTEST_GUILESS_MAIN(OwnThemeTest)
#include "own_theme_test.moc"
