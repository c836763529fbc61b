#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/files/art/sheet_json.h"
#include "model/files/project/content_files.h"
#include "model/grid/rng.h"
#include "model/packs/pack.h"
#include "tests/support/ascii.h"
#include "tests/support/other_programs.h"
#include "tests/support/sheets.h"
#include "tests/support/wording.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/worker_pool.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr Color clearPink{255, 0, 255};

/// Every pixel differs, and a fifth are `clear`.
QImage noise(Size size, std::uint64_t seed, QRgb clear = 0)
{
    QImage picture{size.width, size.height, QImage::Format_ARGB32};
    for (const Point pixel : Rect::at({}, size)) {
        const std::uint64_t bits =
            scramble((seed << 32U) + (static_cast<std::uint64_t>(pixel.y) << 16U) + pixel.x);
        picture.setPixel(pixel.x, pixel.y,
                         bits % 5 == 0 ? clear : static_cast<QRgb>(bits >> 8U) | 0xff000100U);
    }
    return picture;
}

SheetImage noisyImage(const std::string& file, Size size, std::uint64_t seed, QRgb clear = 0)
{
    return sheetImageOf(file, pngOfSprites({noise(size, seed, clear)}, 1));
}

/// Of 4×3 sprites.
Sheet noisySheet(const std::string& name, SheetGrid grid, std::uint64_t seed, QRgb clear = 0)
{
    const Rect last = grid.pixelsOf({3, 2});
    return sheetOf(
        name,
        noisyImage(name + ".png", {last.right() + grid.margin, last.bottom() + grid.margin}, seed, clear),
        grid);
}

/// Its floor, water, goblin and table are its own, and the rest is borrowed.
std::shared_ptr<const Theme> themeWith(const std::string& name, int side, const std::vector<Sheet>& sheets)
{
    ThemeRecipe recipe = newRecipe(name, *starter().theme({}));
    recipe.base.spriteSize = side;
    recipe.base.sheets.insert(recipe.base.sheets.end(), sheets.begin(), sheets.end());
    recipe.tiles["floor"] = {PickForm::Variants, {Point{0, 0}, Point{1, 0}}, "tiles"};
    recipe.tiles["water"] = {PickForm::Frames, {Point{1, 0}, Point{2, 0}}, "tiles"};
    recipe.entities["monster/goblin"] = {PickForm::Frames, {Point{3, 0}}, "tiles"};
    Grid<Sprite> table{{2, 2}};
    for (const Point cell : table.bounds()) {
        table[cell] = {1, cell + Point{0, 1}, {cell.x}};
    }
    recipe.base.props["table"] = table;
    return std::make_shared<const Theme>(buildTheme(std::move(recipe)));
}

/// A crypt of `side` pixels with every sort of sheet, a garden of 8, and a level that uses it all.
struct Game {
    StoredProject stored = loadStarterProject();
    Level level = levelOf({"############", "#<.........#", "#..g....g..#", "#.~....~.r.#", "#####+######",
                           "#.........>#", "############"});

    explicit Game(int side)
    {
        Sheet tiles = noisySheet("tiles", {.size = side, .margin = 1, .spacing = 2}, 1, 0xffff00ff);
        tiles.transparent = clearPink;
        tiles.animations[{3, 2}] = {{{2, 2}, 100}, {{3, 2}, 250}};
        const Sheet trees =
            noisySheet("trees", {.size = side, .tile = Size{side + 4, 2 * side}, .offset = {-2, 3}}, 2);
        const Sheet statues{.name = "statues",
                            .grid = {side},
                            .collection = {{2, noisyImage("Bust.png", {side, side}, 3)},
                                           {9, noisyImage("king.png", {2 * side, side + 3}, 4)}}};
        stored.project.put(themeWith("crypt", side, {tiles, trees, statues, noisySheet("rugs", {side}, 6)}));
        stored.project.put(themeWith("garden", 8, {noisySheet("tiles", {8}, 5)}));

        level.theme = "crypt";
        level.origin = Origin{.generator = "drawn"};
        MapArt& art = level.map.art;
        art.sheets = {{"crypt", "tiles"},
                      {"crypt", "trees"},
                      {"crypt", "statues"},
                      {"garden", "tiles"},
                      {"crypt", "rugs"}};
        art.themes = {"garden"};
        art.themeCells = Grid<std::uint8_t>{level.map.size()};
        art.themeCells.fill({7, 0, 5, 5}, 1);
        art.hidesDerived = Mask{level.map.size()};
        art.hidesDerived.fill({1, 5, 3, 1}, true);
        paint();
        furnish();
    }

    Grid<Sprite>& addLayer(const std::string& name, const LayerStyle& style)
    {
        return level.map.art.layers.emplace_back(ArtLayer{name, style, Grid<Sprite>{level.map.size()}}).cells;
    }

    void paint()
    {
        addLayer("ground", {.place = ArtPlace::Under}).fill({1, 5, 2, 1}, {4, {1, 1}});
        Grid<Sprite>& turned = addLayer("art 1", {});
        for (const Orientation turn : allOrientations) {
            turned[{turn.code + 2, 1}] = {0, {2, 1}, turn};
            turned[{turn.code + 2, 6}] = {3, {1, 2}, turn};
        }
        turned[{10, 1}] = {0, {3, 2}};
        turned[{5, 4}] = {4, {0, 2}, {1}};
        addLayer("sketch", {.isHidden = true}).fill({0, 0, 3, 3}, {4, {0, 0}});
        Grid<Sprite>& tall = addLayer("trees", {.place = ArtPlace::Above, .offset = {1, -2}});
        tall[{3, 3}] = {1, {0, 0}};
        tall[{4, 3}] = {4, {2, 2}};
        tall[{6, 5}] = {1, {1, 2}, {5}};
        tall[{8, 5}] = {2, {9, 0}, {2}};
        tall[{1, 3}] = {2, {2, 0}};
    }

    void furnish()
    {
        CustomKind table{"table"};
        table.size = {2, 1};
        std::vector<Entity>& entities = level.map.entities;
        entities.push_back({.kind = EntityKind::copyOf(table), .at = {5, 2}});
        entities.back().size = table.size;
        entities.push_back({.kind = kinds::secret, .at = {5, 4}});
        std::ranges::sort(entities, {}, &Entity::at);
        Content content = *stored.project.content;
        content.customKinds.push_back(table);
        content.refreshKinds();
        std::erase_if(stored.files, [](const auto& file) { return file.first.starts_with("content/"); });
        stored.files["content/all.json"] = writeContent(content).file();
        stored.project.content = std::make_shared<const Content>(std::move(content));
    }

    WrittenMap as(std::string_view format, const InTheWay& isInTheWay = {}) const
    {
        return exportMap(*findNamed(mapWriters(), format), {.level = level,
                                                            .themes = stored.project.themeSet(level.theme),
                                                            .name = "map",
                                                            .content = stored.project.content.get(),
                                                            .isInTheWay = isInTheWay});
    }

    const std::string& pngOfSheet(std::string_view name) const
    {
        return *findNamed(stored.project.theme("crypt")->sheets, name)->image.png;
    }

    void pack(const QString& file, const Workers& workers = {}) const
    {
        Itinerary itinerary{.name = "Tour",
                            .load = [this](Place /*place*/, const auto& /*cancelled*/) { return level; }};
        itinerary.dungeons.resize(2, {1, Seed{}, "drawn"});
        writePack(file, itinerary, stored, {.workers = workers});
    }
};

QImage imageIn(const std::string& png)
{
    return QImage::fromData(QByteArrayView{png}).convertToFormat(QImage::Format_ARGB32);
}

QJsonObject jsonIn(const std::string& text)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

QJsonObject whose(const QJsonValue& list, const QString& key, const QJsonValue& value)
{
    for (const QJsonValue item : list.toArray()) {
        if (item[key] == value) {
            return item.toObject();
        }
    }
    return {};
}

QString textOf(const QJsonValue& value)
{
    return QString{QJsonDocument{QJsonArray{value}}.toJson(QJsonDocument::Compact)}
        .remove('"')
        .sliced(1)
        .chopped(1);
}

/// What `draw` paints over the background, for a comparison with the game's own picture.
QImage paintedFor(const Game& game, const std::function<void(QPainter&)>& draw)
{
    const Theme& theme = *game.stored.project.theme("crypt");
    QImage picture{game.level.map.size().width * theme.spriteSize,
                   game.level.map.size().height * theme.spriteSize, QImage::Format_RGB32};
    picture.fill(QColor{QString::fromStdString(theme.background.text())});
    QPainter painter{&picture};
    draw(painter);
    painter.end();
    return picture;
}

/// Empty if the pictures are the same.
QString firstDifference(const QImage& theirs, const Game& game)
{
    const QImage ours = imageIn(game.as("png").bytes);
    if (theirs.size() != ours.size()) {
        return "the size";
    }
    const int side = ours.width() / game.level.map.size().width;
    for (const Point pixel : Rect{0, 0, ours.width(), ours.height()}) {
        if (theirs.pixel(pixel.x, pixel.y) != ours.pixel(pixel.x, pixel.y)) {
            return QString{"cell %1,%2"}.arg(pixel.x / side).arg(pixel.y / side);
        }
    }
    return {};
}

void drawLdtkLayer(QPainter& painter, const QJsonValue& layer, const QJsonValue& tilesets,
                   const FileSet& files)
{
    const auto sheetOf = [&](const QJsonValue& uid) {
        return imageIn(files.at(whose(tilesets, "uid", uid)["relPath"].toString().toStdString()));
    };
    const auto pointOf = [](const QJsonValue& pair) { return QPoint{pair[0].toInt(), pair[1].toInt()}; };
    const QSize cell{layer["__gridSize"].toInt(), layer["__gridSize"].toInt()};
    const QPoint offset{layer["__pxTotalOffsetX"].toInt(), layer["__pxTotalOffsetY"].toInt()};
    const QImage sheet = layer["__tilesetDefUid"].isNull() ? QImage{} : sheetOf(layer["__tilesetDefUid"]);
    for (const QJsonValue tile : layer["gridTiles"].toArray()) {
        const int flips = tile["f"].toInt();
        painter.drawImage(
            pointOf(tile["px"]) + offset,
            sheet.copy({pointOf(tile["src"]), cell}).mirrored((flips & 1) != 0, (flips & 2) != 0));
    }
    for (const QJsonValue entity : layer["entityInstances"].toArray()) {
        if (const QJsonValue tile = entity["__tile"]; !tile.isNull()) {
            painter.drawImage(pointOf(entity["px"]), sheetOf(tile["tilesetUid"]),
                              {QPoint{tile["x"].toInt(), tile["y"].toInt()}, cell});
        }
    }
}

/// As the manual's loader does, with the layers above the entities last.
void drawArtFile(QPainter& painter, const QJsonObject& art, const QImage& sheet)
{
    const int side = art["sprite_size"].toInt();
    const int columns = art["sheet_columns"].toInt();
    const auto draw = [&](int number, int x, int y) {
        if (number >= 0) {
            painter.drawImage(x * side, y * side, sheet, number % columns * side, number / columns * side,
                              side, side);
        }
    };
    const auto drawLayers = [&](int first, int end) {
        for (int layer = first; layer < end; ++layer) {
            for (const Point cell :
                 Rect{0, 0, painter.device()->width() / side, painter.device()->height() / side}) {
                draw(art["layers"][layer][cell.y][cell.x].toInt(), cell.x, cell.y);
            }
        }
    };
    drawLayers(0, art["above_entities"].toInt());
    for (const QJsonValue entity : art["entities"].toArray()) {
        draw(entity["frames"][0].toInt(-1), entity["x"].toInt(), entity["y"].toInt());
    }
    drawLayers(art["above_entities"].toInt(), countOf(art["layers"].toArray()));
}

/// The art file as it stands once its secret door has been found.
QJsonObject withSecretFound(QJsonObject art)
{
    QJsonArray layers = art["layers"].toArray();
    const QJsonObject secret = whose(art["entities"], "kind", "secret");
    for (const QJsonValue cell : secret["found"]["cells"].toArray()) {
        for (int layer = 0; layer < layers.size(); ++layer) {
            QJsonArray rows = layers[layer].toArray();
            QJsonArray row = rows[cell["y"].toInt()].toArray();
            row[cell["x"].toInt()] = cell["layers"][layer];
            rows[cell["y"].toInt()] = row;
            layers[layer] = rows;
        }
    }
    art["layers"] = layers;
    return art;
}

} // namespace

/// Every export carries a game's own art exactly.
class ExportedArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tiledDrawsWhatMattockDraws()
    {
        if (!isInstalled("tmxrasterizer")) {
            QSKIP("Tiled is not installed");
        }
        for (const auto& [side, format] : {std::pair{8, "tmx"}, {20, "tmj"}, {24, "tmx"}, {32, "tmj"}}) {
            const Game game{side};
            const ScratchFolder folder;
            const QString file = QString{"map."} + format;
            saveMap(folder.path(file), game.as(format), {});
            QCOMPARE(runIn(folder, "tmxrasterizer", {"--no-smoothing", file, "theirs.png"}), 0);
            // Tiled widens the picture by the offset of the trees.
            const QImage theirs = imageIn(folder.read("theirs.png")).copy(0, 2, 12 * side, 7 * side);
            QCOMPARE(qAlpha(theirs.pixel(3 * side, 5 * side)), 0);
            QCOMPARE(firstDifference(
                         paintedFor(game, [&](QPainter& painter) { painter.drawImage(0, 0, theirs); }), game),
                     "");
        }
    }

    void tiledGetsTheDesignersOwnFilesNumbersAndFlips()
    {
        const Game game{24};
        const WrittenMap written = game.as("tmj");
        const QJsonObject map = jsonIn(written.bytes);
        const QJsonObject tiles = whose(map["tilesets"], "name", "tiles");
        QCOMPARE(map["tilewidth"].toInt(), 24);
        QCOMPARE(tiles["image"].toString(), "tiles.png");
        QVERIFY(written.companions.at("tiles.png") == game.pngOfSheet("tiles"));
        QVERIFY(written.companions.contains("Bust.png"));
        QCOMPARE(textOf(whose(tiles["tiles"], "id", 11).value("animation")),
                 "[{duration:100,tileid:10},{duration:250,tileid:11}]");
        QCOMPARE(
            textOf(tiles["properties"]),
            "[{name:mattock.sheet,type:string,value:tiles},{name:mattock.theme,type:string,value:crypt}]");
        QStringList layers;
        for (const QJsonValue layer : map["layers"].toArray()) {
            const bool isPainted = !whose(layer["properties"], "name", "mattock.painted").isEmpty();
            layers +=
                layer["name"].toString() + (isPainted ? "*" : "") + (layer["visible"].toBool() ? "" : "-");
            if (layers.back() == "art 1*") {
                QCOMPARE(layer["data"][12 + 2 + 5].toInteger(),
                         tiles["firstgid"].toInteger() + 6 + 0xa000'0000);
            }
        }
        VERIFY_CONTAINS(layers.join(','), "background,ground*,art 1,art 2,");
        VERIFY_CONTAINS(
            layers.join(','),
            "art 1*,sketch*-,props 1,meaning-,solid,doors,entities,markers-,props-,prop tops 1,trees*");
    }

    void aSheetNeverReplacesAnotherFile()
    {
        const Game game{24};
        const ScratchFolder folder;
        const QString file = folder.path("map.tmx");
        folder.write("trees.png", "someone's");
        const WrittenMap written = game.as("tmx", filesBeside(file));
        saveMap(file, written, {});
        QCOMPARE(folder.read("trees.png"), "someone's");
        QCOMPARE(countOf(written.warnings), 1);
        const std::string renamed = written.companions.lower_bound("trees-")->first;
        QVERIFY(folder.read(QString::fromStdString(renamed)) == game.pngOfSheet("trees"));
        QVERIFY(game.as("tmx", filesBeside(file)).bytes == written.bytes);
        folder.write(QString::fromStdString(renamed), "retouched");
        VERIFY_CONTAINS(sentenceOf([&] { saveMap(file, written, {}); }), "this one has been changed");
    }

    void ldtkShowsWhatMattockDraws()
    {
        for (const int side : {8, 24}) {
            Game game{side};
            // LDtk knows no animations, and shows a tile in place of its first frame.
            game.level.map.art.layers[1].cells[{10, 1}] = noSprite;
            const WrittenMap written = game.as("ldtk");
            const QJsonObject project = jsonIn(written.bytes);
            const QJsonArray layers = project["levels"][0]["layerInstances"].toArray();
            const QImage theirs = paintedFor(game, [&](QPainter& painter) {
                for (qsizetype layer = layers.size() - 1; layer >= 0; --layer) {
                    if (layers[layer]["visible"].toBool()) {
                        drawLdtkLayer(painter, layers[layer], project["defs"]["tilesets"],
                                      written.companions);
                    }
                }
            });
            QCOMPARE(firstDifference(theirs, game), "");
            QVERIFY(written.companions.at("rugs.png") == game.pngOfSheet("rugs"));
            const QJsonObject ground = whose(layers, "__identifier", "ground");
            QCOMPARE(ground["gridTiles"][0]["t"].toInt(), 5);
            if (const ScratchFolder folder; side == 8 && canCheckLdtk(folder)) {
                folder.write("map.ldtk", written.bytes);
                QVERIFY(passesLdtkSchema(folder, "map.ldtk"));
            }
        }
    }

    void aPacksArtIsOneSheetOfPlainNumbers()
    {
        Game game{24};
        game.level.map.art.layers[1].style.tint = {255, 128, 0};
        const ScratchFolder folder;
        game.pack(folder.path("pack"));
        const ZipReader pack{folder.path("pack")};
        const QJsonObject art = jsonIn(pack.read("art/0001.json"));
        const QImage sheet = imageIn(pack.read(art["sheet"].toString().toStdString()));
        const auto pictureOf = [&](const QJsonObject& file) {
            return paintedFor(game, [&](QPainter& painter) { drawArtFile(painter, file, sheet); });
        };
        QCOMPARE(firstDifference(pictureOf(art), game), "");
        VERIFY_CONTAINS(textOf(art["durations"]), "[100,250]");
        VERIFY_CONTAINS(textOf(art["sources"]), "theme:crypt,tile:6,tint:#ff8000");

        const QJsonObject theme = jsonIn(pack.read("themes/crypt/theme.json"));
        QCOMPARE(whose(art["entities"], "x", 3).value("frames"), theme["entities"]["monster/goblin"]);

        std::erase_if(game.level.map.entities,
                      [](const Entity& entity) { return entity.kind == kinds::secret; });
        QCOMPARE(firstDifference(pictureOf(withSecretFound(art)), game), "");
    }

    void aPackHoldsAllThatItsLevelsDrawOn()
    {
        const Game game{24};
        const ScratchFolder folder;
        game.pack(folder.path("pack"));
        game.pack(folder.path("again"), poolWorkers());
        QVERIFY(folder.read("pack") == folder.read("again"));
        QCOMPARE(rulesAndCells(verifyPack(folder.path("pack")).problems), "");

        const Pack pack = openPack(folder.path("pack"));
        QCOMPARE(listed(namesOf(pack.themes)), "crypt and garden");
        Game played = game;
        played.stored.project.themes = pack.themes;
        played.level = pack.itinerary.load({PlaceKind::Dungeon, 1}, {});
        QCOMPARE(firstDifference(imageIn(played.as("png").bytes), game), "");
    }

    void whatAPackSaysOfOwnArtIsInItsSchemas()
    {
        const ScratchFolder folder;
        if (runIn(folder, "/usr/bin/python3", {"-c", "import jsonschema"}) != 0) {
            QSKIP("Python's jsonschema is absent");
        }
        Game game{8};
        game.level.map.art.layers[1].style = {.opacity = 0.5, .tint = {255, 128, 0}};
        game.pack(folder.path("pack.zip"));
        QCOMPARE(runIn(folder, "/usr/bin/python3", {"-m", "zipfile", "-e", "pack.zip", "pack"}), 0);
        QCOMPARE(runIn(folder, "/usr/bin/python3",
                       {MATTOCK_SOURCE_DIR "/tests/app/cli/validate_schemas.py", "pack/schemas", "pack"}),
                 0);
    }

    void aTabletopGetsWholeSpritesAndTheProps()
    {
        Game game{24};
        const QJsonObject map = jsonIn(game.as("uvtt").bytes);
        QCOMPARE(map["resolution"]["pixels_per_grid"].toInt(), 72);
        std::erase_if(game.level.map.entities, [](const Entity& entity) { return entity.kind->isCustom; });
        QVERIFY(jsonIn(game.as("uvtt").bytes).value("image") != map["image"]);
    }

    void aMissingSheetIsAnErrorAndNeverAHole()
    {
        Game game{8};
        Theme crypt = *game.stored.project.theme("crypt");
        crypt.sheets.at(2).image = {"trees.png"};
        game.stored.project.put(std::make_shared<const Theme>(crypt));
        const QString missing = "trees.png, the sheet 'trees' of the theme 'crypt', is missing";
        for (const char* format : {"tmx", "tmj", "ldtk", "png", "uvtt"}) {
            VERIFY_CONTAINS(sentenceOf([&] { game.as(format); }), missing);
        }
        const ScratchFolder folder;
        VERIFY_CONTAINS(sentenceOf([&] { game.pack(folder.path("pack")); }), missing);

        game.level.map.art = {};
        game.level.theme = "stone";
        crypt.props["table"][{0, 0}] = {2, {0, 0}};
        game.stored.project.put(std::make_shared<const Theme>(crypt));
        VERIFY_CONTAINS(sentenceOf([&] { game.as("png"); }), "the prop 'table' cannot be shown: " + missing);
    }

    void aFormatWithoutArtSaysWhatItLeavesOut()
    {
        const Game game{8};
        for (const char* format : {"ascii", "xp", "bitmap", "bmp"}) {
            const Problems warnings = game.as(format).warnings;
            QCOMPARE(std::ranges::count(warnings,
                                        "this format cannot hold painted art, so it has no layer 'ground', "
                                        "'art 1', 'sketch' or 'trees'",
                                        &Problem::message),
                     1);
        }
    }
};

QTEST_GUILESS_MAIN(ExportedArtTest)
#include "exported_art_test.moc"
