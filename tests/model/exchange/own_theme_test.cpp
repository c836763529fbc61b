#include "model/art/art_check.h"
#include "model/exchange/tiled/wang_set.h"
#include "model/files/art/sheet_json.h"
#include "model/files/art/theme_file.h"
#include "model/sheets/block_picking.h"
#include "model/sheets/grid_guess.h"
#include "model/sheets/theme_draft.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/sheets.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

ThemeDraft draftWith(const std::string& png, SheetGrid grid = {})
{
    ThemeDraft draft{newRecipe("own", *starter().theme("stone"))};
    draft.addSheet(newSheet(draft.recipe.base, "My Sheet.png", png, grid));
    return draft;
}

TilePick pickOf(PickForm form, PickedCells cells, std::string sheet = "My Sheet")
{
    return {form, std::move(cells), std::move(sheet)};
}

/// With walls from those blocks of its sheet, one after the other.
ThemeDraft withWalls(ThemeDraft draft, PickForm form, const std::vector<Rect>& blocks)
{
    PickedCells cells;
    for (const Rect block : blocks) {
        cells = pickBlock(CutSheet{draft.sheet("My Sheet")}, block, form, cells);
    }
    draft.recipe.tiles["wall"] = pickOf(form, cells);
    return draft;
}

QImage imageOf(const Theme& theme, Sprite sprite)
{
    return CutSheet{theme.sheets.at(sprite.sheet())}.spriteAt(sprite.cell());
}

Sprite wallCase(const Theme& theme, unsigned mask)
{
    return theme.tiles.at("wall").back().cases.at(blobCase(mask)).front();
}

int wrongWallCases(const Theme& theme)
{
    return static_cast<int>(std::ranges::count_if(blobMasks(), [&theme](unsigned mask) {
        return imageOf(theme, wallCase(theme, mask))
               != wallSprite(mask).scaled(theme.spriteSize, theme.spriteSize);
    }));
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
    ThemeRecipe recipe = withWalls(draftWith(quartersSheet()), PickForm::Quarters, {{0, 0, 2, 3}}).recipe;
    recipe.tiles["floor"] = pickOf(PickForm::Variants, {Point{0, 3}});
    recipe.tiles["water"] = pickOf(PickForm::Frames, {Point{0, 3}, Point{1, 3}});
    recipe.entities["monster/rat"] = pickOf(PickForm::Frames, {Point{1, 3}});
    return buildTheme(std::move(recipe));
}

ThemeDraft blockDraft()
{
    return withWalls(draftWith(blockSheet(32), {32}), PickForm::Block, {{0, 0, 3, 3}, {3, 0, 2, 2}});
}

/// Walls from its first sheet; and a rat and a table from its second, which is blue.
ThemeDraft twoSheetDraft()
{
    ThemeDraft draft = blockDraft();
    draft.addSheet(newSheet(draft.recipe.base, "things.png", pngOf({flatSprite(0xff0000ff)}, 1, {32}), {32}));
    draft.recipe.entities["monster/rat"] = pickOf(PickForm::Frames, {Point{0, 0}}, "things");
    draft.recipe.base.props["table"] = Grid<Sprite>{{1, 1}, Sprite{2, {0, 0}}};
    return ThemeDraft{draft.recipe};
}

QImage propImage(const Theme& theme, const std::string& kind)
{
    return imageOf(theme, theme.props.at(kind).cells().front());
}

bool isReadBackEqual(const Theme& theme)
{
    const FileSet files = writeTheme(theme);
    return readBack(files) == theme && writeTheme(readBack(files)) == files;
}

/// As version 1 stored `quartersTheme`, with sprites of that size.
FileSet firstVersionFiles(int size)
{
    const CutSheet drawn{draftWith(quartersSheet()).sheet("My Sheet")};
    FileSet files = writeTheme(*starter().theme("cave"));
    files["crypt.png"] = pngOf(
        transformed(Rect{0, 0, 2, 4}, [&drawn](Point cell) { return drawn.spriteAt(cell); }), 2, {size});
    files["theme.json"] =
        replaced(files["theme.json"], R"("background")",
                 R"("own": {"sheet": "crypt.png", "sprite_size": )" + std::to_string(size) + R"(,
        "margin": 0, "spacing": 0, "face_height": 1, "face": [],
        "tiles": {"floor": {"form": "variants", "cells": [[0, 3]]},
                  "lava": {"form": "variants", "cells": []},
                  "wall": {"form": "quarters", "cells": [[0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2]]}},
        "entities": {"monster/rat": [[1, 3], null]}}, "background")");
    return files;
}

} // namespace

class OwnThemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsBorrowedIsNotStoredEnlarged()
    {
        Theme lender = *starter().theme("stone");
        lender.spriteSize = 256;
        QVERIFY(newRecipe("own", lender).base.sheets.front().image.size == lender.sheets.front().image.size);
    }

    void quarterTilesGiveAll47Cases() { QCOMPARE(wrongWallCases(quartersTheme()), 0); }

    void aJumbledCornerSetIsRecognisedAndGivesAll47Cases()
    {
        const ThemeDraft draft =
            withWalls(draftWith(pngOf(jumbled(16, cornerSprite), 4)), PickForm::Corners, {{0, 0, 4, 4}});
        QCOMPARE(wrongWallCases(buildTheme(draft.recipe)), 0);
    }

    void aJumbled47TileSetIsRecognisedAtAnotherSizeWithGaps()
    {
        const SheetGrid grid{32, 1, 2};
        const std::string png =
            pngOf(jumbled(47, [](unsigned slot) { return wallSprite(blobMasks().at(slot)); }), 7, grid);
        const Theme theme =
            buildTheme(withWalls(draftWith(png, grid), PickForm::Blob, {{0, 0, 7, 7}}).recipe);
        QCOMPARE(theme.spriteSize, 32);
        QCOMPARE(wrongWallCases(theme), 0);
    }

    void aBlockGivesAll47CasesAndThirteenByTheirOwnNumbers()
    {
        const Theme theme = buildTheme(blockDraft().recipe);
        QCOMPARE(wrongWallCases(theme), 0);
        QCOMPARE(
            std::ranges::count(blobMasks(), 1, [&](unsigned mask) { return wallCase(theme, mask).sheet(); }),
            13);
        QVERIFY(wallCase(theme, 0b00011100) == Sprite(1, {0, 0}));
        QVERIFY(wallCase(theme, 0b11110111) == Sprite(1, {3, 0}));
    }

    void innerCornersAreToldApartInAnyOrder()
    {
        std::array order{9, 10, 11, 12};
        for (bool hasMore = true; hasMore; hasMore = std::ranges::next_permutation(order).found) {
            const std::string png =
                pngOf(transformed(order, [](int slot) { return wallSprite(blockMaskOf(slot)); }), 4);
            const PickedCells cells = pickBlock(CutSheet{sheetOf("s", sheetImageOf("s.png", png), {})},
                                                {0, 0, 4, 1}, PickForm::Block);
            for (int column = 0; column < countOf(order); ++column) {
                QVERIFY(cells.at(order.at(column)) == Point(column, 0));
            }
        }
    }

    void withoutInnerCornersTheMiddleStandsIn()
    {
        const Theme theme =
            buildTheme(withWalls(draftWith(blockSheet(16)), PickForm::Block, {{0, 0, 3, 3}}).recipe);
        QVERIFY(wallCase(theme, 0b01010101) == Sprite(1, {1, 1}));
        QCOMPARE(imageOf(theme, wallCase(theme, 0b01000100)), wallSprite(0b01000100));
    }

    void aGridIsGuessed()
    {
        const auto walls =
            jumbled(47, [](unsigned slot) { return flatSprite(0xff000000 | (slot * 0x3b5997)); });
        for (const SheetGrid& grid : {SheetGrid{8}, SheetGrid{16}, SheetGrid{24}, SheetGrid{32},
                                      SheetGrid{32, 1, 2}, SheetGrid{16, 0, 1}, SheetGrid{64}}) {
            QVERIFY(guessGrid(decodeSheet(pngOf(walls, 8, grid), {}), "walls.png", 16) == grid);
        }
        QCOMPARE(guessGrid(decodeSheet(pngOf(walls, 8), {}), "walls_32x32.png", 16).size, 32);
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
             pickBlock(CutSheet{sheetOf("blob", sheetImageOf("blob.png", readFile(path)), {32})},
                       {0, 0, 7, 7}, PickForm::Blob)) {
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
        recipe.face = pickOf(PickForm::Variants, {Point{0, 3}, Point{1, 3}});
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
        const Theme theme = quartersTheme();
        QCOMPARE(writeTheme(theme).at("My Sheet.png"), quartersSheet());
        QVERIFY(isReadBackEqual(theme));
        QVERIFY(isReadBackEqual(buildTheme(twoSheetDraft().recipe)));
        QCOMPARE(wrongWallCases(readBack(writeTheme(flattenedTheme(theme)))), 0);
    }

    void partsCanBePickedFromTheMainSheet()
    {
        for (ThemeRecipe recipe : {recipeOf(*starter().theme("cave")), blockDraft().recipe}) {
            recipe.tiles["water"] = pickOf(PickForm::Frames, {Point{0, 0}, Point{1, 0}}, "main");
            recipe.entities["player"] = pickOf(PickForm::Frames, {Point{2, 0}}, "main");
            const Theme theme = buildTheme(recipe);
            QVERIFY(isReadBackEqual(theme));
            // The floor has that sprite too, and must stand still.
            QVERIFY(!theme.animations.contains(Sprite(0, {0, 0})));
        }
    }

    void aThemeOfVersionOneOpensAtItsTrueSize()
    {
        for (const int size : {16, 32}) {
            const Theme theme = readBack(firstVersionFiles(size));
            QCOMPARE(theme.spriteSize, size);
            QCOMPARE(wrongWallCases(theme), 0);
            QCOMPARE(imageOf(theme, theme.entities.at("monster/rat").at(0)),
                     flatSprite(0xff00ff00).scaled(size, size));
            QVERIFY(theme.entities.at("player") == starter().theme("cave")->entities.at("player"));
            QVERIFY(checkSheets(theme).empty());
            QVERIFY(isReadBackEqual(theme));
        }
        QCOMPARE(readBack(firstVersionFiles(4)).spriteSize, 4);
    }

    void itsSpritesHaveTheSameNumbersWithoutPixels()
    {
        const Theme drawn = quartersTheme();
        Theme numbered = themeWithoutPixels(recipeOf(drawn));
        numbered.sheets.back().image = drawn.sheets.back().image;
        QVERIFY(numbered == drawn);
    }

    void theThemeGrowsToTheLargestSheetThatIsPickedFrom()
    {
        ThemeDraft draft = draftWith(quartersSheet());
        draft.setGrid("My Sheet", {8});
        QCOMPARE(draft.recipe.base.spriteSize, 8);
        draft.addSheet(newSheet(draft.recipe.base, "large.png", blockSheet(32), {32}));
        draft.growToFit();
        QCOMPARE(draft.recipe.base.spriteSize, 8);
        draft.recipe.tiles["floor"] = pickOf(PickForm::Variants, {Point{3, 2}}, "large");
        draft.growToFit();
        QCOMPARE(draft.recipe.base.spriteSize, 32);
    }

    void removingASheetLeavesTheOthersSpritesAlone()
    {
        ThemeDraft draft = twoSheetDraft();
        QCOMPARE(listed(draft.partsFrom("My Sheet")), "wall");
        QCOMPARE(listed(draft.propsFrom("things")), "table");
        draft.removeSheet("My Sheet");
        const Theme theme = buildTheme(draft.recipe);
        QCOMPARE(propImage(theme, "table").pixel(0, 0), 0xff0000ff);
        QCOMPARE(imageOf(theme, theme.entities.at("monster/rat").at(0)).pixel(0, 0), 0xff0000ff);
        QVERIFY(theme.tiles == starter().theme("stone")->tiles);
        QVERIFY(isReadBackEqual(theme));
    }

    void anotherLenderKeepsPicksAndProps()
    {
        ThemeDraft draft = twoSheetDraft();
        draft.recipe.base.props["rug"] = Grid<Sprite>{{1, 1}, Sprite{0, {1, 0}}};
        const Theme before = buildTheme(draft.recipe);
        const Theme& lender = *starter().theme("1-bit");
        draft.borrowFrom(lender, false);
        const Theme theme = buildTheme(draft.recipe);
        QCOMPARE(imageOf(theme, theme.entities.at("player").at(0)),
                 imageOf(lender, lender.entities.at("player").at(0)));
        QCOMPARE(wrongWallCases(theme), 0);
        QCOMPARE(propImage(theme, "table"), propImage(before, "table"));
        QCOMPARE(propImage(theme, "rug"), propImage(before, "rug"));
        QCOMPARE(draft.renames.at("main"), "borrowed");
        QVERIFY(isReadBackEqual(theme));
    }

    void whatWasPaintedFollowsARenamedSheetAndTheme()
    {
        Project project = starter();
        ThemeDraft draft = twoSheetDraft();
        project.put(handleTo(buildTheme(draft.recipe)));
        const Grid<Sprite> painted{{1, 1}, Sprite{1, {0, 0}}};
        Piece piece = *pieceOf("nook", PieceKind::Room, {"."});
        piece.map.art = {.sheets = {{"own", "My Sheet"}, {"own", "things"}},
                         .layers = {{.name = "a", .cells = painted}}};
        project.put(handleTo(piece));
        project.put(Dressing{"moss", piece.map.art.sheets, {{.choices = {{.sprites = painted}}}}});
        QCOMPARE(listed(namesOf(paintedFrom(project, "own", "things"))), "nook and moss");
        QVERIFY(paintedFrom(project, "own", "My Sheet").empty());

        VERIFY_CONTAINS(sentenceOf([&] { draft.renameSheet("things", "main"); }), "called 'main' already");
        draft.renameSheet("My Sheet", "walls");
        draft.renameSheet("things", "My Sheet");
        draft.recipe.base.name = "crypt";
        applyPatch(project,
                   replacingTheme(project, "own", handleTo(buildTheme(draft.recipe)), draft.renames));
        const std::vector<SheetName> expected{{"crypt", "walls"}, {"crypt", "My Sheet"}};
        QVERIFY(project.findPiece("nook")->map.art.sheets == expected);
        QVERIFY(project.named<Dressing>("moss").sheets == expected);
        QCOMPARE(wrongWallCases(*project.theme("crypt")), 0);
    }

    void aMissingOrResizedSheetIsNamedAndLosesNoPick()
    {
        const Theme whole = buildTheme(blockDraft().recipe);
        FileSet files = writeTheme(whole);
        files.erase("My Sheet.png");
        const Theme lacking = readBack(files);
        VERIFY_CONTAINS(QString::fromStdString(checkSheets(lacking).at(0).message), "My Sheet.png");
        QVERIFY(writeTheme(lacking) == files);

        ThemeDraft draft{recipeOf(lacking)};
        draft.replacePicture("My Sheet", blockSheet(48));
        QCOMPARE(checkSheets(buildTheme(draft.recipe)).at(0).rule, "resized-sheet");
        ThemeDraft accepted = draft;
        accepted.acceptSize("My Sheet");
        QVERIFY(checkSheets(buildTheme(accepted.recipe)).empty());
        draft.replacePicture("My Sheet", blockSheet(32));
        QVERIFY(buildTheme(draft.recipe) == whole);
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
        VERIFY_CONTAINS(sentenceWith("borrowed.sheet.png", quartersSheet().substr(0, 60)),
                        "damaged, cut short or not a PNG");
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
