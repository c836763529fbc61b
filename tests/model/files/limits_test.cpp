#include "model/disk/project_folder.h"
#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/exchange/import/map_import.h"
#include "model/exchange/writing/writers.h"
#include "model/files/saving/deflate.h"
#include "model/limits.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"

#include <QTest>
#include <QtEndian>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int overSide = limits::mapSide + 1;
/// Of a square with more cells than a map may have entities.
constexpr int crowdedSide = 1001;

std::string times(int count, std::string_view part)
{
    return QByteArrayView{part}.toByteArray().repeated(count).toStdString();
}

/// Each pixel has `colorAt` its number.
std::string pictureOf(Size size, QRgb (*colorAt)(int))
{
    QImage image{size.width, size.height, QImage::Format_ARGB32};
    for (const Point pixel : Rect::at({}, size)) {
        image.setPixel(pixel.x, pixel.y, colorAt((pixel.y * size.width) + pixel.x));
    }
    return encoded(image);
}

std::string levelWith(const std::string& fields)
{
    return R"({"format": "mattock-level", "version": 1, "legend": {},)"
           "\n"
           + fields + '}';
}

/// It takes no room on the disk.
void makeHollowFile(const QString& path, qint64 size)
{
    QFile file{path};
    QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(size));
}

/// Its entries are empty, but say that they unpack to `size` bytes each.
std::string zipClaiming(int entries, std::uint32_t size)
{
    constexpr std::uint32_t mark = 0x00414243;
    const auto bytesOf = [](quint32_le number) {
        return QByteArray{reinterpret_cast<const char*>(&number), sizeof(number)};
    };
    QByteArray archive;
    ZipWriter writer{[&archive](std::string_view bytes) { archive.append(QByteArrayView{bytes}); }};
    for (int number = 0; number < entries; ++number) {
        ZipEntry entry{std::to_string(number), ""};
        entry.size = mark;
        writer.add(entry);
    }
    writer.finish();
    return archive.replace(bytesOf(quint32_le{mark}), bytesOf(quint32_le{size})).toStdString();
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMapFilePastALimitIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name, const std::string& bytes, const char* sentence) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << sentence;
        };
        row("wide text", "###\n" + times(overSide, "#"),
            "map:2: the map is more than the limit of 4096 cells wide");
        row("high text", times(9000, "###\n"), "map:4097: the map is more than the limit of 4096 cells high");
        row("endless line", times(100'000, "a b "),
            "map:1: the map is more than the limit of 4096 cells wide");
        row("wide digits", times(overSide, "1,"), "map:1: the map is more than the limit of 4096 cells wide");
        row("high digits", times(9000, "101\n"),
            "map:4097: the map is more than the limit of 4096 cells high");
        row("wide vault", "MAP\n" + times(overSide, "x") + "\nENDMAP", "map:2: the map is 4097×1 cells");
        row("Moving AI", "type octile\nheight 9\nwidth 2000000000\nmap\n",
            "map: the map is 2000000000×9 cells");
        row("Universal VTT", R"({"resolution": {"map_size": {"x": 1e9, "y": 9}}})",
            "map: the map is 1000000000×9 cells");
        row("Tiled", R"(<map width="9" height="99999"><layer/></map>)", "map:1: the map is 9×99999 cells");
        row("Tiled JSON",
            R"({"tilewidth": 16, "layers": [{"width": 99999, "height": 9, "data": ["unread"]}]})",
            "map: the map is 99999×9 cells");
        // The slips after the layers show that nothing was parsed.
        row("Tiled JSON cells",
            R"({"layers": [{"data": [)" + times(2 * overSide, "0,")
                + R"(0], "height": 2, "width" : 4097}] slip})",
            "map: the map is 4097×2 cells");
        row("LDtk cells",
            R"({"layerInstances": [{"__cWid": 2, "__cHei": 4097, "intGridCsv": [)" + times(2 * overSide, "0,")
                + "0]}] slip}",
            "map: the map is 2×4097 cells");
        row("LDtk",
            R"({"identifier": "a", "layerInstances": [{"__type": "IntGrid", "__identifier": "b", "__cWid": 99999, "__cHei": 9}]})",
            "map: the map is 99999×9 cells");
        row("REXPaint", gzipped({"\1\0\0\0\0\0\1\0\x09\0\0\0", 12}), "map: the map is 65536×9 cells");
        row("bitmap", pictureOf({overSide, 1}, [](int /*number*/) { return qRgb(0, 0, 0); }),
            "map: the map is 4097×1 cells");
        row("level", levelWith(R"("rows": [")" + times(overSide, "#") + "\"]"),
            "map: rows make a map of 4097×1 cells");

        row("deep XML", "<map>" + times(100, "<group>") + times(100, "</group>") + "</map>",
            "map:1: the XML nests deeper than 64");
        row("Tiled layers", R"(<map width="4096" height="4096">)" + times(65, "<layer/>") + "</map>",
            "map: its parts come to more than the limit of 4 GiB");
        row("Tiled objects", "<map>" + times(limits::entities + 1, "<object/>") + "</map>",
            "map:1: the map has more than the limit of 1000000 entities");
        row("long list", levelWith("\"data\": [" + times(limits::mapSide * limits::mapSide, "0,") + "0]"),
            "map:2:9: this list is longer than the largest map");
        row("listed entities", levelWith("\"entities\": [" + times(limits::entities, "{},") + "{}]"),
            "map:2:13: this list holds more than the limit of 1000000 entities");
        row("drawn entities", times(crowdedSide, times(crowdedSide, "@") + '\n'),
            "map: the map has more than the limit of 1000000 entities");
        row("chances",
            "NAME: a\nSUBST: ? = x.\nMAP\n" + times(crowdedSide, times(crowdedSide, "?") + '\n') + "ENDMAP",
            "map: the map has more than the limit of 1000000 chance cells");
        row("colours", pictureOf({257, 257}, [](int number) { return static_cast<QRgb>(number); }),
            "map: the map has more than the limit of 65536 different colours");
        row("maps in text", times(limits::pieces + 1, "#\n\n"),
            "map: that is more than the limit of 20000 pieces");
        row("vaults", times(limits::pieces + 1, "NAME: a\nMAP\nx\nENDMAP\n"),
            "map: that is more than the limit of 20000 pieces");
    }

    void aMapFilePastALimitIsRefused()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, sentence);
        VERIFY_CONTAINS(sentenceOf([&] { readMaps(sourceOf("map", bytes.toStdString(), starter(), {})); }),
                        sentence);
    }

    void textAtTheLimitIsReadHoweverItIsSpaced()
    {
        for (const char* cell : {"#", "# ", "1", "1, ", "1.000000000000000000e+00 "}) {
            const std::string text = times(2, "    " + times(limits::mapSide, cell) + '\n');
            QCOMPARE(readMaps(sourceOf("map", text, starter(), {})).at(0).level.map.size().width,
                     limits::mapSide);
        }
    }

    void aFileOrAProjectIsWeighedBeforeItIsRead()
    {
        const ScratchFolder folder;
        makeHollowFile(folder.path("big"), limits::fileBytes + 1);
        VERIFY_CONTAINS(sentenceOf([&] { folder.read("big"); }),
                        "big: the file is larger than the limit of 256 MiB");

        folder.write("mattock.json", "{}");
        folder.write("themes/small.png", "");
        for (std::uint64_t number = 0; number <= limits::unpackedBytes / limits::fileBytes; ++number) {
            makeHollowFile(folder.path(QString{"themes/%1.png"}.arg(number)), limits::fileBytes);
        }
        VERIFY_CONTAINS(sentenceOf([&] { loadProject(folder.path()); }), "more than the limit of 4 GiB");
    }

    void aPackIsWeighedBeforeItIsUnpacked()
    {
        const ScratchFolder folder;
        const auto sentenceFor = [&](int entries, std::uint32_t size) {
            return sentenceOf(
                [&] { const ZipReader reader{folder.write("pack", zipClaiming(entries, size))}; });
        };
        QCOMPARE(sentenceFor(16, limits::fileBytes), "no failure");
        VERIFY_CONTAINS(sentenceFor(17, limits::fileBytes),
                        "pack: its parts come to more than the limit of 4 GiB");
        VERIFY_CONTAINS(sentenceFor(1, limits::fileBytes + 1), "pack: 0: the file is larger than the limit");
        // Nor is such a pack written.
        VERIFY_CONTAINS(sentenceOf([] { zipClaiming(2000, 0); }), "a pack holds at most 4 GiB");
    }

    void whatCouldNotBeOpenedAgainIsNotSaved()
    {
        const StoredProject stored = loadStarterProject();
        Project full = stored.project;
        full.pieces.resize(limits::pieces, full.pieces.back());
        const ScratchFolder folder;
        VERIFY_CONTAINS(sentenceOf([&] { importFiles({folder.write("a.txt", "###")}, full, {}); }),
                        "a.txt: that is more than the limit of 20000 pieces");
        full.pieces.push_back(full.pieces.back());
        VERIFY_CONTAINS(sentenceOf([&] { withEdits(stored, full); }), "more than the limit of 20000 pieces");

        auto piece = std::make_shared<Piece>(Piece{.name = "swarm"});
        piece->map.chances.resize(limits::entities + 1);
        Project crowded = stored.project;
        crowded.put(piece);
        VERIFY_CONTAINS(sentenceOf([&] { withEdits(stored, crowded); }),
                        "piece 'swarm': the map has more than the limit");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
