#include "model/exchange/import/map_files.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

#include <QBuffer>
#include <QImage>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Walled in but for one opening, with a pillar at `pillarX`.
Map chunk(int pillarX = 3)
{
    Map map{defaultChunkSize, TileId::Wall};
    map.tiles.fill(map.bounds().grown(-1), TileId::Floor);
    map.tiles[{0, 7}] = TileId::Floor;
    map.tiles[{pillarX, 2}] = TileId::Wall;
    return map;
}

void paint(QImage& image, const Map& map, Point corner)
{
    for (const Point cell : map.bounds()) {
        image.setPixelColor(corner.x + cell.x, corner.y + cell.y,
                            map.tiles[cell] == TileId::Wall ? Qt::black : Qt::white);
    }
}

QImage imageOf(const Map& map, Size size = defaultChunkSize)
{
    QImage image{size.width, size.height, QImage::Format_ARGB32};
    image.fill(Qt::transparent);
    paint(image, map, {});
    return image;
}

std::string bytesOf(const QImage& image, const char* format = "png")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

std::vector<FoundMap> mapsIn(const std::string& bytes, const Mapping& mapping = {}, bool cutIntoChunks = true)
{
    return readMaps({"art.png", bytes, *starter().content, mapping,
                     std::vector<Size>(cutIntoChunks ? 1 : 0, defaultChunkSize)});
}

Map onlyMapIn(const std::string& bytes, const Mapping& mapping = {})
{
    const std::vector<FoundMap> maps = mapsIn(bytes, mapping);
    return maps.size() == 1 ? maps.front().level.map : Map{};
}

} // namespace

class BitmapMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFlavourOfPictureGivesTheSameChunk()
    {
        for (const QImage::Format flavour :
             {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8,
              QImage::Format_Grayscale16, QImage::Format_RGB888, QImage::Format_ARGB32,
              QImage::Format_RGBA64}) {
            QCOMPARE(drawn(onlyMapIn(bytesOf(imageOf(chunk()).convertToFormat(flavour)))), drawn(chunk()));
        }
        QCOMPARE(drawn(onlyMapIn(bytesOf(imageOf(chunk()), "bmp"))), drawn(chunk()));
    }

    void redIsAnEnemyAndAPaintProgramsStockColoursWillDo()
    {
        QImage image = imageOf(chunk());
        image.setPixel(5, 5, qRgb(255, 0, 0));
        image.setPixel(6, 5, qRgb(237, 28, 36));
        image.setPixel(7, 5, qRgb(245, 245, 240));
        image.setPixel(0, 0, qRgb(20, 20, 20));
        const Map map = onlyMapIn(bytesOf(image));
        QCOMPARE(drawn(map), drawn(chunk()));
        QCOMPARE(map.count(kinds::monster), 2);
        QCOMPARE(map.find(kinds::monster), Point(5, 5));
    }

    void anEnlargedPictureShrinksBackToItsCells()
    {
        for (const int factor : {2, 3, 8, 20}) {
            const QImage image =
                imageOf(chunk()).scaled(defaultChunkSize.width * factor, defaultChunkSize.width * factor);
            QCOMPARE(drawn(onlyMapIn(bytesOf(image))), drawn(chunk()));
        }
        const Map room = mapOf({"#####", "....#", "#####"});
        QCOMPARE(drawn(onlyMapIn(bytesOf(imageOf(room, room.size()).scaled(50, 30)))), drawn(room));
    }

    void aChunkDrawnInBlocksOrOneColourStaysWhole()
    {
        Map map{defaultChunkSize, TileId::Wall};
        QCOMPARE(drawn(onlyMapIn(bytesOf(imageOf(map)))), drawn(map));
        map.tiles.fill({0, 6, 10, 2}, TileId::Floor);
        QCOMPARE(drawn(onlyMapIn(bytesOf(imageOf(map)))), drawn(map));
    }

    void aSheetIsCutIntoChunksAndItsBlanksAreSkipped()
    {
        QImage sheet = imageOf(chunk(3), {32, 32});
        paint(sheet, chunk(4), {16, 0});
        paint(sheet, chunk(5), {16, 16});
        for (const int side : {32, 128}) {
            const std::vector<FoundMap> maps = mapsIn(bytesOf(sheet.scaled(side, side)));
            QCOMPARE(listed(namesOf(maps)), "art-1, art-2 and art-3");
            QCOMPARE(drawn(maps.at(1).level.map), drawn(chunk(4)));
            QCOMPARE(drawn(maps.at(2).level.map), drawn(chunk(5)));
        }
        QCOMPARE(mapsIn(bytesOf(sheet), {}, false).at(0).level.map.size(), Size(32, 32));
    }

    void anUnknownColourIsLocatedAndCanBeMapped()
    {
        QImage image = imageOf(chunk());
        image.setPixel(4, 9, qRgb(0x80, 0x80, 0x80));
        QCOMPARE(sentenceOf([&] { mapsIn(bytesOf(image)); }),
                 "art.png: unknown colour #808080 at pixel 4,9; name its tile with --map '#808080=item'");
        for (const char* rule : {"#808080=door", "*=door"}) {
            Mapping mapping;
            mapping.add(rule, *starter().content);
            QCOMPARE(onlyMapIn(bytesOf(image), mapping).tiles.valueOr({4, 9}, TileId::Void), TileId::Door);
        }
    }

    void aPictureThatHoldsNoMapSaysWhy()
    {
        const auto sentence = [](const std::string& bytes) { return sentenceOf([&] { mapsIn(bytes); }); };
        QCOMPARE(sentence(bytesOf(imageOf(chunk())).substr(0, 70)),
                 "art.png: the picture is damaged or cut short");
        VERIFY_CONTAINS(sentence("#.+\n"), "art.png: this is not a PNG picture");
        VERIFY_CONTAINS(sentence(bytesOf(imageOf({}))), "art.png: the picture is wholly transparent");
        VERIFY_CONTAINS(sentence(bytesOf(imageOf({}, {5000, 1}))), "art.png: the map is 5000×1 cells");
    }
};

QTEST_GUILESS_MAIN(BitmapMapsTest)
#include "bitmap_maps_test.moc"
