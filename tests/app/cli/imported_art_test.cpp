#include "model/disk/project_loading.h"
#include "model/exchange/import/map_import.h"
#include "model/exchange/writing/writers.h"
#include "tests/support/ascii.h"
#include "tests/support/other_programs.h"
#include "tests/support/reading.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>

#include <fmt/format.h>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int side = 32;

/// Sprites that differ from each other however they are flipped. With `hasGaps`, half of each is clear.
QImage sheetPicture(Size cells, int size, int gap, bool hasGaps)
{
    QImage picture{gap + (cells.width * (size + gap)), gap + (cells.height * (size + gap)),
                   QImage::Format_ARGB32};
    for (const Point pixel : Rect{0, 0, picture.width(), picture.height()}) {
        const bool isClear = hasGaps && ((pixel.x / 4) + (pixel.y / 8)) % 2 == 0;
        picture.setPixel(pixel.x, pixel.y,
                         isClear ? 0 : qRgb(pixel.x * 2 % 256, pixel.y * 3 % 256, (pixel.x * pixel.y) % 251));
    }
    return picture;
}

/// `.` floor, `,` floor upside down, `#` and `=` wall, `%` wall turned, `+` door; and from the second tileset
/// `a`, which is animated, `b`, and `c`, which is `b` mirrored.
std::string layerOf(const std::string& name, const Picture& rows, const std::string& attributes = {})
{
    const std::map<char, std::uint32_t> numbers{{' ', 0},  {'.', 1},           {',', 0x4000'0001}, {'#', 2},
                                                {'=', 4},  {'%', 0xa000'0002}, {'+', 3},           {'a', 9},
                                                {'b', 11}, {'c', 0x8000'000b}};
    std::vector<std::uint32_t> cells;
    for (const std::string& row : rows) {
        std::ranges::transform(row, std::back_inserter(cells),
                               [&numbers](char glyph) { return numbers.at(glyph); });
    }
    return fmt::format("<layer name='{}' width='{}' height='{}' {}><data encoding='csv'>{}</data></layer>",
                       name, rows.front().size(), rows.size(), attributes, fmt::join(cells, ","));
}

std::string tmxOf(Size size, const std::string& layers)
{
    return fmt::format("<map version='1.8' orientation='orthogonal' width='{}' height='{}' tilewidth='32' "
                       "tileheight='32'><tileset firstgid='1' source='stone.tsx'/>"
                       "<tileset firstgid='9' source='things.tsx'/>{}</map>",
                       size.width, size.height, layers);
}

std::string roomOf(const Picture& walls, const Picture& decor, const std::string& more = {})
{
    const Size size{countOf(walls.front()), countOf(walls)};
    Picture ground(walls.size(), std::string(walls.front().size(), '.'));
    ground[2][2] = ',';
    return tmxOf(size, layerOf("Ground", ground) + layerOf("Walls", walls) + "<group name='Decor'>"
                           + layerOf("Small", decor) + "</group>" + more);
}

const Picture& hallWalls()
{
    static const Picture rows{"##=+=##", "%     %", "%     %", "+     +", "%     %", "%     %", "###+###"};
    return rows;
}

const Picture& hallDecor()
{
    static const Picture rows{" a     ", "       ", " b   c ", "       ", "  a    ", "       ", "       "};
    return rows;
}

std::string smallMap(const std::string& more)
{
    return tmxOf({4, 3}, layerOf("Base", {"####", "#..+", "####"}) + more);
}

constexpr auto ldtkProject =
    R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [{"uid": 1, "identifier": "Things",
    "relPath": "things.png", "tileGridSize": 32, "pxWid": 138, "pxHei": 70, "padding": 2, "spacing": 2}]},
  "levels": [{"identifier": "Nook", "layerInstances": [
    {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 3, "__gridSize": 32, "__opacity": 1,
     "__tilesetDefUid": 1, "intGridCsv": [1,1,1,1,0,1,1,1,1], "autoLayerTiles": [
       {"px": [0,0], "src": [2,2], "f": 0, "t": 0}, {"px": [32,0], "src": [36,2], "f": 1, "t": 1},
       {"px": [64,0], "src": [2,2], "f": 0, "t": 0}, {"px": [0,0], "src": [70,36], "f": 2, "t": 6},
       {"px": [35,32], "src": [2,2], "f": 0, "t": 0, "a": 0.5}]}]}]})";

QImage cellOf(const QImage& picture, Point cell)
{
    return picture.copy(cell.x * side, cell.y * side, side, side);
}

} // namespace

class ImportedArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_shell.write("rooms/stone.png", encoded(sheetPicture({4, 2}, side, 0, false)));
        m_shell.write("rooms/things.png", encoded(sheetPicture({4, 2}, side, 2, true)));
        m_shell.write(
            "rooms/stone.tsx",
            "<tileset name='stone' tilewidth='32' tileheight='32' tilecount='8' columns='4'>"
            "<image source='stone.png' width='128' height='64'/><tile id='0' type='floor'/>"
            "<tile id='1' type='wall'/><tile id='2' type='door'/><tile id='3' type='wall'/></tileset>");
        m_shell.write(
            "rooms/things.tsx",
            "<tileset name='things' tilewidth='32' tileheight='32' margin='2' spacing='2' tilecount='8' "
            "columns='4'><image source='things.png' width='138' height='70'/><tile id='0'><animation>"
            "<frame tileid='0' duration='120'/><frame tileid='5' "
            "duration='80'/></animation></tile></tileset>");
        m_shell.write("rooms/hall.tmx",
                      roomOf(hallWalls(), hallDecor(),
                             "<objectgroup name='Decor'><object id='1' gid='12' x='101' y='90' width='32' "
                             "height='32'/></objectgroup>"));
        m_shell.write(
            "rooms/gallery.tmx",
            roomOf({"###=+=###", "%       %", "+       +", "%       %", "####+####"},
                   {"         ", " c       ", "         ", "      ab ", "         "},
                   layerOf("Overhead", {"         ", "    b    ", "         ", "         ", "         "},
                           "opacity='0.5'")));
        for (const char* folder : {"out", "loose", "hut", "cave"}) {
            makeFolder(m_shell.path(folder));
        }
        QCOMPARE(m_shell.mattock("new game --blank").status, 0);
        m_import = m_shell.mattock("import rooms --project game");
        QCOMPARE(m_shell.mattock("generate --project game --preset snap --seed 3 -o out/level.tmx").err, "");
    }

    void theCommandListsWhatItAdds()
    {
        QCOMPARE(m_import.err, "");
        QCOMPARE(m_import.out,
                 "gallery: room, 9×5\nhall: room, 7×7\nplain: theme, now of 32 pixels\n"
                 "stone: new sheet of plain, 32 pixels\nthings: new sheet of plain, 32 pixels\n");
        QCOMPARE(m_shell.read("game/themes/plain/things.png"), m_shell.read("rooms/things.png"));
    }

    void tiledDrawsALevelOfImportedRoomsAsItDrawsThem()
    {
        if (!isInstalled("tmxrasterizer")) {
            QSKIP("Tiled is not installed");
        }
        const Project project = game();
        const Level level = readLevelFile(m_shell.path("out/level.tmx"), project);
        const QImage whole = rasterized("out/level.tmx");
        const std::map<std::string, QImage> pictures{{"hall", rasterized("rooms/hall.tmx")},
                                                     {"gallery", rasterized("rooms/gallery.tmx")}};
        QCOMPARE(level.map.count(kinds::light), 0);
        int shut = 0;
        for (const Room& room : level.rooms) {
            const Map& painted = project.findPiece(room.piece)->map;
            for (const Point cell : room.bounds) {
                const Point own = cell - room.bounds.corner();
                const auto isLike = [&](Point other) {
                    return cellOf(whole, cell) == cellOf(pictures.at(room.piece), other);
                };
                if (std::ranges::count_if(level.rooms,
                                          [cell](const Room& each) { return each.bounds.contains(cell); })
                    > 1) {
                    continue;
                }
                if (level.map.tiles[cell] == painted.tiles[own]) {
                    QVERIFY2(isLike(own), fmt::format("{} at {},{}", room.piece, own.x, own.y).c_str());
                    continue;
                }
                ++shut;
                QVERIFY(std::ranges::any_of(fourSteps, [&](Point step) {
                    return painted.tiles.valueOr(own + step, TileId::Void) == TileId::Wall
                           && isLike(own + step);
                }));
            }
        }
        QVERIFY(level.rooms.size() > 10 && shut > 0);
        VERIFY_CONTAINS(text("out/level.tmx"), R"(<frame tileid="5" duration="80"/>)");
    }

    void artOfAnotherSizeGetsAThemeThatLaterImportsShare()
    {
        const Import first = importFiles({m_shell.path("rooms")}, starter(), {});
        const Piece& hall = *first.pieces.at(1);
        QCOMPARE(listed(first.counts()), "2 pieces, 1 theme and 2 sheets");
        QCOMPARE(hall.theme, first.art.themes.at(0)->name);
        QCOMPARE(first.art.themes.at(0)->spriteSize, side);
        QVERIFY(hall.map.art.hidesAllDerived() && hall.orientations.count() == 1);
        QVERIFY(contains(hall.noScatter, Scattered::Decor));
        const Import second = importFiles({m_shell.path("rooms/hall.tmx")}, first.preparing(starter()), {});
        QVERIFY(second.art.themes.empty());
        QVERIFY(second.pieces.at(0)->map.art == hall.map.art && second.pieces.at(0)->theme == hall.theme);
    }

    void layersKeepTheirLookAndFindTheirPlace()
    {
        const Picture one{"    ", " b  ", "    "};
        const Piece piece = imported(smallMap(
            "<group name='g' opacity='0.5' offsetx='30' locked='1'>"
            + layerOf("Moss", one, "tintcolor='#80ff00' offsetx='5' visible='0'") + "</group>"
            + layerOf("Shut doors", {"    ", "   #", "    "})
            + "<objectgroup><object type='start' x='40' y='40'/></objectgroup>" + layerOf("Vines", one)));
        const std::vector<ArtLayer>& layers = piece.map.art.layers;
        QCOMPARE(listed(namesOf(layers)), "Base, g/Moss, Shut doors and Vines");
        QVERIFY((layers[1].style == LayerStyle{ArtPlace::Over, true, 0.5, {0x80, 0xff, 0}, {3, 0}}));
        QVERIFY((layers[1].isLocked && layers[1].cells[{2, 1}] == Sprite{1, {2, 0}}));
        QVERIFY(layers[2].isForShutJoints);
        QCOMPARE(layers[3].style.place, ArtPlace::Above);
        QCOMPARE(drawn(piece.map), "####\n#..+\n####\n");
    }

    void aLayerOfClosedDoorsStillGivesDoors()
    {
        const Piece piece = imported(smallMap(layerOf("Closed doors", {" +  ", "    ", "    "})));
        QCOMPARE(drawn(piece.map), "#+##\n#..+\n####\n");
        QVERIFY(!piece.map.art.layers.at(1).isForShutJoints);
    }

    void decorationNeedsNoRules()
    {
        const std::string ground = layerOf("Base", {"### ", "#.+ ", "### "});
        const Piece piece = imported(tmxOf({4, 3}, ground + layerOf("details", {"a  b", " c  ", "    "})));
        QCOMPARE(drawn(piece.map), "### \n#.+ \n### \n");
        QCOMPARE(m_warnings, "");
        const std::string unknown =
            tmxOf({3, 3}, layerOf("One", {"aaa", "aaa", "aaa"}) + layerOf("Two", {"   ", " b ", "   "}));
        const QString asked = sentenceOf([&] { imported(unknown); });
        QVERIFY2(asked.contains("--map '9=") && !asked.contains("--map '11="), qUtf8Printable(asked));
    }

    void aKeyWithoutImagesGivesNoArt()
    {
        const Piece piece =
            imported("<map width='3' height='3' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                     "name='key'/>"
                     + layerOf("Walls", {"###", "# #", "###"}) + "</map>");
        QVERIFY(piece.map.art == MapArt{} && piece.orientations.all());
    }

    void artThatCannotBeKeptIsNamed()
    {
        QVERIFY(!imported(replaced(smallMap(""), "tileheight='32'", "tileheight='24'")).map.art.isPainted());
        VERIFY_CONTAINS(m_warnings, "left out the map's art, since its cells are 32×24 pixels");
        imported(replaced(smallMap(layerOf("Far", {"b   ", "    ", "    "}, "parallaxx='2'")), "11,", "99,"));
        VERIFY_CONTAINS(m_warnings,
                        "left out some art from 'things', since that has no picture for all the tiles");
    }

    void aMissingImageLosesNoCell()
    {
        m_shell.write("lost/stone.tsx", m_shell.read("rooms/stone.tsx"));
        const Import added = importFiles({m_shell.write("lost/cell.tmx", smallMap(""))}, starter(), {});
        const MapArt& art = added.pieces.at(0)->map.art;
        QVERIFY((art.layers.at(0).cells[{3, 1}] == Sprite{0, {2, 0}}));
        QVERIFY(art.hidesDerived.empty());
        VERIFY_CONTAINS(QString::fromStdString(listed(added.lines())),
                        "save what is missing over the clear stone.png");
    }

    void objectsAndImagesConvertToTheSamePicture()
    {
        if (!isInstalled("tmxrasterizer")) {
            QSKIP("Tiled is not installed");
        }
        std::string objects = "<object gid='2147483659' x='32' y='32' width='32' height='32' rotation='90'/>";
        for (int step = 0; step < 12; ++step) {
            objects +=
                fmt::format("<object gid='11' x='{}' y='{}' width='32' height='32'/>", step * 7, 90 - step);
        }
        m_shell.write("rooms/rug.bmp", encoded(sheetPicture({1, 1}, 40, 0, false), "bmp"));
        m_shell.write("loose.tmx", QString::fromStdString(
                                       smallMap("<imagelayer name='Rug' offsetx='9' offsety='4'><image "
                                                "source='rug.bmp'/></imagelayer><objectgroup name='Loose'>"
                                                + objects + "</objectgroup>"))
                                       .replace("source='", "source='rooms/")
                                       .toStdString());
        VERIFY_CONTAINS(m_shell.mattock("convert loose.tmx -o loose/again.tmj").err, "into a new sheet");
        QVERIFY(rasterized("loose/again.tmj") == rasterized("loose.tmx").copy(0, 0, 4 * side, 3 * side));
    }

    void ldtkTilesKeepTheirStacksOffsetsAndAlpha()
    {
        const Piece piece = imported(ldtkProject);
        const std::vector<ArtLayer>& layers = piece.map.art.layers;
        QCOMPARE(listed(namesOf(layers)), "Walls, Walls-2 and Walls-3");
        QVERIFY((layers[0].cells[{1, 0}] == Sprite{0, {1, 0}, {1}}));
        QVERIFY((layers[1].cells[{0, 0}] == Sprite{0, {2, 1}, {2}}));
        QVERIFY((layers[2].style == LayerStyle{.opacity = 0.5, .offset = {3, 0}}
                 && layers[2].cells[{1, 1}] != noSprite));
    }

    void anUntouchedExportReadsBackExactly()
    {
        const QString level =
            m_shell.mattock("generate --project game --preset snap --seed 3 --format json").out;
        for (const QString format : {"tmx", "tmj", "ldtk"}) {
            m_shell.mattock("generate --project game --preset snap --seed 3 -o out/same." + format);
            const Reply reply = m_shell.mattock("convert --project game --format json out/same." + format);
            QCOMPARE(reply.err + reply.out, level);
        }
    }

    void aTileThatWasFadedInLdtkStaysFaded()
    {
        m_shell.mattock("generate --project game --preset snap --seed 3 -o out/faded.ldtk");
        QString written = text("out/faded.ldtk");
        m_shell.write(
            "out/faded.ldtk",
            written.replace(written.indexOf(":1}", written.indexOf("px\":[")), 3, ":0.5}").toStdString());
        m_shell.mattock("convert --project game out/faded.ldtk -o out/faded.tmj");
        QVERIFY(text("out/faded.tmj").contains(QRegularExpression{"opacity.: ?0.5"}));
    }

    void retouchingIsKeptAndStaleArtIsNot()
    {
        m_shell.write("hut.txt", "#######\n#<....#\n#.....#\n#....>#\n#######\n");
        m_shell.mattock("convert hut.txt -o hut/hut.tmx");
        const QString written = text("hut/hut.tmx");
        const auto artOf = [&](const QString& tmx) {
            return readMapFile(m_shell.write("hut/edited.tmx", tmx.toStdString()), starter()).level.map.art;
        };
        const QString dug = withCell(written, "meaning", 2 * 7, "3");
        QVERIFY(artOf(dug) == MapArt{});
        const MapArt art = artOf(withCell(dug, "art 1", (2 * 7) + 4, "200"));
        QCOMPARE(art.layers.back().name, "retouched art 1");
        QCOMPARE(std::ranges::count(art.hidesDerived.cells(), Flag{true}), 1);
        QVERIFY((art.hidesDerivedAt({4, 2}) && contains(art.sheets, SheetName{"stone", "main"})));
    }

    void aRetouchedLevelImportsAsTheSamePicture()
    {
        if (!isInstalled("tmxrasterizer")) {
            QSKIP("Tiled is not installed");
        }
        m_shell.mattock("new other --empty");
        m_shell.mattock(
            "generate --preset bsp --seed 9 --set width=32 --set height=24 --theme cave -o cave/cave.tmx");
        const Map map = readLevelFile(m_shell.path("cave/cave.tmx"), starter()).map;
        const Point start = map.find(kinds::start).value_or(Point{});
        std::vector<int> moss(map.tiles.cells().size());
        moss.front() = 150;
        const QString added = QString::fromStdString(fmt::format(
            R"(<layer name="Moss" width="32" height="24"><data encoding="csv">{}</data></layer></map>)",
            fmt::join(moss, ",")));
        m_shell.write("cave/cave.tmx",
                      withCell(text("cave/cave.tmx"), "art 1", (start.y * 32) + start.x, "2147483848")
                          .replace("</map>", added)
                          .toStdString());
        VERIFY_CONTAINS(m_shell.mattock("import cave/cave.tmx --project other").out, "cave: level, 32×24\n");
        QCOMPARE(m_shell.mattock("convert other/pieces/cave.json --project other -o cave/again.tmx").err, "");
        QVERIFY(rasterized("cave/again.tmx") == rasterized("cave/cave.tmx"));
    }

private:
    QString text(const QString& file) const { return QString::fromStdString(m_shell.read(file)); }
    Project game() const { return loadProject(m_shell.path("game")).project; }

    Piece imported(const std::string& map)
    {
        ReadingNotes notes;
        const Import added =
            importFiles({m_shell.write("rooms/map.txt", map)}, starter(), {.reading = {.notes = &notes}});
        m_warnings =
            QString::fromStdString(listed(transformed(notes.warnings, std::mem_fn(&Problem::message))));
        return *added.pieces.at(0);
    }

    /// Without the entities.
    QImage rasterized(const QString& file) const
    {
        if (runIn(m_shell, "tmxrasterizer", {"--hide-layer", "entities", file, "drawn.png"}) != 0) {
            throw std::runtime_error{"Tiled cannot draw " + file.toStdString()};
        }
        return QImage{m_shell.path("drawn.png")}.convertToFormat(QImage::Format_ARGB32);
    }

    /// With another tile number at a place in a layer's CSV.
    static QString withCell(QString tmx, const QString& layer, int place, const QString& number)
    {
        const qsizetype first =
            tmx.indexOf('>', tmx.indexOf("<data", tmx.indexOf("name=\"" + layer + '"'))) + 1;
        const qsizetype length = tmx.indexOf('<', first) - first;
        QStringList numbers = tmx.mid(first, length).split(',');
        numbers[place] = number;
        return tmx.replace(first, length, numbers.join(','));
    }

    Shell m_shell;
    Reply m_import;
    QString m_warnings;
};

QTEST_GUILESS_MAIN(ImportedArtTest)
#include "imported_art_test.moc"
