#include "model/disk/zip.h"
#include "model/grid/rng.h"
#include "tests/runtime/library.h"
#include "tests/support/shell.h"

#include <QImage>
#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

QImage pixelsOfPng(const QByteArray& png)
{
    return QImage::fromData(png, "png").convertToFormat(QImage::Format_RGBA8888);
}

/// A picture that an answer's art names, from wherever the header says that it is.
QImage pictureNamed(const QJsonObject& answer, const char* key, const KitHandle& kit)
{
    const QString path = answer["art"][key].toString();
    const QJsonValue attached = answer["files"][path];
    return pixelsOfPng(attached.isString() ? QByteArray::fromBase64(attached.toString().toLatin1(),
                                                                    QByteArray::AbortOnBase64DecodingErrors)
                                           : QByteArray::fromStdString(fileOfKit(kit, path)));
}

std::string requestWith(QJsonObject request, const QString& key, const QJsonValue& value)
{
    request[key] = value;
    return QJsonDocument{request}.toJson().toStdString();
}

/// Each map of a pack, after the request that should give it. `common` is what those all say.
std::vector<std::pair<std::string, QJsonObject>> mapsOfPack(const QJsonObject& manifest,
                                                            const QJsonObject& common)
{
    const QString key = common.contains("campaign") ? QString{"depth"} : QString{"seed"};
    std::vector<std::pair<std::string, QJsonObject>> maps;
    for (const auto& level : manifest["levels"].toArray()) {
        maps.emplace_back(requestWith(common, key, level.toObject().value(key)), level.toObject());
    }
    for (int number = 0; const auto& land : manifest["lands"].toArray()) {
        maps.emplace_back(requestWith(common, "land", ++number), land.toObject());
    }
    if (manifest.contains("village")) {
        maps.emplace_back(requestWith(common, "village", true), manifest["village"].toObject());
    }
    return maps;
}

void compareWithPack(const KitHandle& kit, const std::string& request, const ZipReader& pack,
                     const QJsonObject& listed)
{
    const auto packed = [&pack](const QJsonValue& path) { return pack.read(path.toString().toStdString()); };
    const QJsonObject answer = answerTo(kit, request);
    QCOMPARE(answer["error"].toString(), "");
    QVERIFY2(answer["level"] == objectIn(packed(listed["file"])), request.c_str());

    QJsonObject art = objectIn(packed(listed["art"]));
    const QImage sheet = pixelsOfPng(QByteArray::fromStdString(packed(art["sheet"])));
    // A pack calls a level's own sheet after the level's place in it.
    if (answer.contains("files")) {
        art["sheet"] = answer["art"]["sheet"];
    }
    QVERIFY2(answer["art"] == art, request.c_str());
    QVERIFY(!sheet.isNull());
    QCOMPARE(pictureNamed(answer, "sheet", kit), sheet);

    const LevelHandle level = levelFrom(kit, request);
    QCOMPARE(std::string{mattock_level_json(level.get())}, packed(listed["file"]));
    QVERIFY2(objectIn(mattock_art_json(level.get())) == art, request.c_str());
    std::size_t size = 0;
    const auto* png = static_cast<const char*>(mattock_sheet_png(level.get(), &size));
    QCOMPARE(pixelsOfPng({png, static_cast<qsizetype>(size)}), sheet);
    int width = 0;
    int height = 0;
    const unsigned char* pixels = mattock_sheet_pixels(level.get(), &width, &height);
    QCOMPARE(QImage(pixels, width, height, QImage::Format_RGBA8888), sheet);
}

void addPack(const char* name, const QString& project, const QString& options, const char* request, int maps,
             bool hasOwnSheets)
{
    QTest::newRow(name) << project << options << objectIn(request) << maps << hasOwnSheets;
}

void addPacks()
{
    const QString tiny{R"(")" MATTOCK_SOURCE_DIR R"(/tests/fixtures/tiny")"};
    const QString first{R"(")" MATTOCK_SOURCE_DIR R"(/tests/fixtures/project")"};
    addPack("a preset", "", "--preset snap --seeds 7..9", R"({"preset": "snap"})", 3, false);
    addPack("a dressed flow", "", "--preset flow --seeds 1..2", R"({"preset": "flow"})", 2, true);
    addPack("every dungeon generator", "", "--campaign tour", R"({"campaign": "tour"})", 8, false);
    addPack("a theme from a designer's sheet", first, "--campaign trial --difficulty hard",
            R"({"campaign": "trial", "difficulty": "hard"})", 12, false);
    addPack("flips, tints and a second theme", tiny, "--campaign trip", R"({"campaign": "trip"})", 6, true);
    addPack("props and larger sprites", "station", "--preset decks --seeds 1..2", R"({"preset": "decks"})", 2,
            true);
}

const std::string snapRequest =
    R"({"preset": "snap", "seed": "7", "depth": 3, "set": {"locks": 2, "variety": false, "decor_seed": "b"}})";
const std::string towerRequest = R"({"preset": "flow-tower", "seed": 3, "light": true})";
const std::string defaultsRequest = R"({"generator": "caves", "seed": "a word"})";

std::vector<mattock_point> someOpenCells(mattock_level* level, int count)
{
    std::vector<mattock_point> cells;
    for (Rng rng{1}; std::ssize(cells) < count;) {
        const mattock_point cell{rng.below(mattock_width(level)), rng.below(mattock_height(level))};
        if ((mattock_cell(level, cell.x, cell.y) & MATTOCK_WALKABLE) != 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// `cast` is what probe says that the lights add, from 0 to 1.
void compareLight(QRgb given, QRgb ambient, const QJsonArray& cast)
{
    for (int channel = 0; const unsigned shift : {16U, 8U, 0U}) {
        const auto byteOf = [shift](QRgb color) { return (color >> shift) & 0xffU; };
        const double expected = std::min(255.0, byteOf(ambient) + (255 * cast[channel++].toDouble()));
        QVERIFY2(std::abs(byteOf(given) - expected) <= 1,
                 qPrintable(QString{"%1, not %2"}.arg(byteOf(given)).arg(expected)));
    }
}

} // namespace

/// The library, with a kit that the program has just exported, against what the program itself says.
class RuntimeAgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(m_shell.mattock("new station --example station").status, 0);
        QCOMPARE(m_shell.mattock("export --kit -o starter.kit").status, 0);
    }

    void levelsArtAndSheetsAreThoseOfAPack_data()
    {
        QTest::addColumn<QString>("project");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QJsonObject>("common");
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("hasOwnSheets");
        addPacks();
    }
    void levelsArtAndSheetsAreThoseOfAPack()
    {
        QFETCH(const QString, project);
        QFETCH(const QString, options);
        QFETCH(const QJsonObject, common);
        QCOMPARE(m_shell.mattock("export " + project + " --kit -o game.kit").status, 0);
        QCOMPARE(m_shell.mattock("export " + project + ' ' + options + " -o game.levelpack").status, 0);
        const KitHandle kit = openKit(m_shell.read("game.kit"));
        const ZipReader pack{m_shell.path("game.levelpack")};
        const auto maps = mapsOfPack(objectIn(pack.read("manifest.json")), common);
        QTEST(static_cast<int>(maps.size()), "count");
        for (const auto& [request, listed] : maps) {
            compareWithPack(kit, request, pack, listed);
        }
        const auto isOwnSheet = [](const std::string& path) {
            return path.starts_with("art/") && path.ends_with(".png");
        };
        QTEST(std::ranges::any_of(pack.paths(), isOwnSheet), "hasOwnSheets");
    }

    void aRequestMeansWhatTheOptionsOfGenerateDo()
    {
        const KitHandle kit = openKit(m_shell.read("starter.kit"));
        for (const auto& [request, options] :
             {std::pair{
                  snapRequest,
                  "--preset snap --seed 7 --depth 3 --set locks=2 --set variety=false --set decor_seed=b"},
              {towerRequest, "--preset flow-tower --seed 3"},
              {defaultsRequest, "--generator caves --seed \"a word\""}}) {
            QCOMPARE(QString::fromUtf8(mattock_level_json(levelFrom(kit, request).get())),
                     m_shell.mattock(QString{"generate --format json "} + options).out);
        }
    }

    void sightLightAndPathsAreThoseOfProbe()
    {
        const KitHandle kit = openKit(m_shell.read("starter.kit"));
        // The tower has linked stairs and a one-way passage.
        for (const std::string& request : {snapRequest, towerRequest, defaultsRequest}) {
            const LevelHandle handle = levelFrom(kit, request);
            mattock_level* level = handle.get();
            m_shell.write("level.json", mattock_level_json(level));
            const QColor ambient{mattock_text(mattock_level_member(level, "ambient"))};
            const std::vector<mattock_point> cells = someOpenCells(level, 30);
            QString queries;
            for (int index = 0; const auto [x, y] : cells) {
                queries += QString{"fov %1 %2 %3\npath %1 %2 %4 %5\nlight %1 %2\n"}
                               .arg(x)
                               .arg(y)
                               .arg(index++)
                               .arg(cells[0].x)
                               .arg(cells[0].y);
            }
            QList<QJsonObject> said = m_shell.mattock("probe level.json", queries.toUtf8()).jsonLines();
            QCOMPARE(said.size(), 3 * std::ssize(cells));
            for (int index = 0; const mattock_point cell : cells) {
                QCOMPARE(sightIn(level, cell, index++), said.takeFirst()["cells"].toArray());
                QCOMPARE(pathIn(level, cell, cells[0]), said.takeFirst()["cells"].toArray());
                compareLight(mattock_light(level, cell.x, cell.y), ambient.rgb(),
                             said.takeFirst()["color"].toArray());
            }
        }
    }

    void thePictureOfTheLightHasTheLightOfEachCell()
    {
        const KitHandle kit = openKit(m_shell.read("starter.kit"));
        const LevelHandle level = levelFrom(kit, towerRequest);
        const QImage light = pictureNamed(answerTo(kit, towerRequest), "light", kit);
        QCOMPARE(light, QImage(mattock_light_pixels(level.get()), mattock_width(level.get()),
                               mattock_height(level.get()), QImage::Format_RGBA8888));
        for (const auto [x, y] : someOpenCells(level.get(), 50)) {
            QCOMPARE(light.pixelColor(x, y), QColor::fromRgb(mattock_light(level.get(), x, y)));
        }
        QVERIFY(!answerTo(kit, snapRequest)["art"].toObject().contains("light"));
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(RuntimeAgreementTest)
#include "runtime_agreement_test.moc"
