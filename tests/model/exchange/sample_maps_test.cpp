#include "model/exchange/crawl/crawl_script.h"
#include "model/exchange/import/map_files.h"
#include "model/exchange/import/map_import.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"

#include <QFile>
#include <QTest>

#include <fmt/format.h>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Each file of a folder of samples, with what its `expected.json` says about it.
std::vector<std::pair<QString, JsonNode>> samplesIn(const QString& folder)
{
    const QString list = samplePath(folder + "/expected.json");
    std::vector<std::pair<QString, JsonNode>> samples;
    for (const auto& [name, expected] :
         JsonNode::parse(readFile(list), list.toStdString())["files"].members()) {
        samples.emplace_back(samplePath(folder + '/' + QString::fromStdString(name)), expected);
    }
    return samples;
}

int numberIn(const JsonNode& node, std::string_view key)
{
    return static_cast<int>(node[key].real());
}

Size sizeIn(const JsonNode& node)
{
    return {numberIn(node, "width"), numberIn(node, "height")};
}

int countIn(const Map& map, TileId tile)
{
    return static_cast<int>(std::ranges::count(map.tiles.cells(), tile));
}

Map mapIn(const QString& path, const std::vector<std::string>& rules, const std::string& layer = {},
          const std::string& name = {}, ReadingNotes* notes = nullptr)
{
    ReadOptions options{.layer = layer, .notes = notes};
    for (const std::string& rule : rules) {
        options.mapping.add(rule, *starter().content);
    }
    return readMapFile(path, starter(), options, name).level.map;
}

/// Adds up a Tiled layer's numbers, by making wall of those that have one bit after another.
int sumOfNumbers(const QString& path, const std::string& layer)
{
    constexpr unsigned pastTheLast = 256;
    int sum = 0;
    for (unsigned bit = 1; bit < pastTheLast; bit *= 2) {
        std::vector<std::string> rules;
        rules.reserve(pastTheLast);
        for (unsigned number = 0; number < pastTheLast; ++number) {
            rules.push_back(fmt::format("{}={}", number, (number & bit) != 0 ? "wall" : "floor"));
        }
        // Tile objects would take the rules for their numbers too.
        std::string bytes = readFile(path);
        if (const std::size_t objects = bytes.find("<objectgroup"); objects != std::string::npos) {
            bytes.replace(objects, bytes.rfind("</map>") - objects, "");
        }
        const ScratchFolder folder;
        sum += static_cast<int>(bit)
               * countIn(mapIn(folder.write("map.tmx", bytes), rules, layer), TileId::Wall);
    }
    return sum;
}

} // namespace

class SampleMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFile::exists(samplePath("tiled/expected.json"))) {
            QSKIP("the samples are absent");
        }
    }

    void tiledLayersHoldWhatTiledFindsInThem()
    {
        for (const auto& [path, expected] : samplesIn("tiled")) {
            for (const JsonNode& layer : expected["tile_layers"].items()) {
                const Map map = mapIn(path, {"0=floor", "*=wall"}, layer["path"].text());
                const std::vector<JsonNode> ends = layer["bounds"].items();
                const auto cellAt = [&](int first) {
                    return Point{ends[first].number(-99, 99), ends[first + 1].number(-99, 99)};
                };
                const Rect bounds = Rect::spanning(cellAt(0), cellAt(2));
                const bool isInfinite = expected["infinite"].flag();
                QCOMPARE(map.size(), isInfinite ? bounds.size() : sizeIn(expected));
                QCOMPARE(countIn(map, TileId::Wall), numberIn(layer, "non_empty"));
                QCOMPARE(countIn(isInfinite ? map : map.cropped(bounds, TileId::Void), TileId::Wall),
                         numberIn(layer, "non_empty"));
                QCOMPARE(sumOfNumbers(path, layer["path"].text()), numberIn(layer, "gid_sum"));
            }
        }
    }

    void everyTiledObjectIsAccountedFor()
    {
        for (const auto& [path, expected] : samplesIn("tiled")) {
            ReadingNotes notes;
            mapIn(path, {"0=floor", "*=wall"}, {}, {}, &notes);
            const std::vector<JsonNode> layers = expected["object_layers"].items();
            // None has a class. Those that show a tile are kept as art.
            std::erase_if(notes.warnings,
                          [](const Problem& warning) { return !warning.message.starts_with("skipped"); });
            const QString text = QString::fromStdString(readFile(path));
            const auto tiles =
                static_cast<int>(text.count(" gid=") + text.count(" template=") - text.count("<tile gid="));
            QCOMPARE(countOf(notes.warnings) + tiles,
                     layers.empty() ? 0 : numberIn(layers.front(), "objects"));
        }
    }

    void aWangSetBecomesATheme()
    {
        const Import added = importFiles({samplePath("tiled/tiled-examples/wangblob.tsx")}, starter(), {});
        QCOMPARE(added.themes.at(0)->name, "wangblob");
        QVERIFY(added.themes.at(0)->tiles.at("wall") != starter().theme({})->tiles.at("wall"));
    }

    void ldtkLevelsHaveTheirValues()
    {
        for (const auto& [path, expected] : samplesIn("ldtk")) {
            for (const JsonNode& level : expected["levels"].items()) {
                const JsonNode grid = level["intgrid_layers"].items().at(0);
                const Map map = mapIn(path, {}, {}, level["name"].text());
                QCOMPARE(map.size(), sizeIn(grid));
                QCOMPARE(countIn(map, TileId::Floor), numberIn(grid["counts"], "0"));
                QCOMPARE(countIn(map, TileId::Wall), numberIn(grid["counts"], "1"));
            }
        }
    }

    void everyVaultComesInWithItsNameAndSize()
    {
        for (const auto& [path, expected] : samplesIn("des")) {
            const std::string bytes = readFile(path);
            const std::vector<CrawlVault> script = parseCrawlScript({"", bytes, *starter().content, {}});
            const std::vector<PiecePtr> pieces = importFiles({path}, starter(), {}).pieces;
            QCOMPARE(pieces.size(), expected["vaults"].items().size());
            for (std::size_t index = 0; const JsonNode& vault : expected["vaults"].items()) {
                QCOMPARE(pieces[index]->name, vault["name"].text());
                QCOMPARE(pieces[index++]->map.size(), sizeIn(vault));
                const std::string glyphs =
                    fmt::to_string(fmt::join(findNamed(script, vault["name"].text())->rows, ""));
                QCOMPARE(std::ranges::count(glyphs, 'x'), numberIn(vault, "x_cells"));
            }
        }
    }

    void rexPaintLayersAreReadColumnByColumn()
    {
        const QString layered = samplePath("xp/mltest.xp");
        QCOMPARE(drawn(mapIn(samplePath("xp/libtcod_test.xp"),
                             {"T=wall", "e=door", "s=water", "t=pit", "#00ff00=floor"})),
                 "#+~O\n .  \n");
        QCOMPARE(countIn(mapIn(layered, {"A=wall"}, "1"), TileId::Wall), 32);
        QCOMPARE(countIn(mapIn(layered, {"*=floor"}, "2"), TileId::Void), 24);
        QCOMPARE(countIn(mapIn(layered, {"A=wall", "*=floor"}), TileId::Wall), 24);
    }

    void aDungeondraftMapGivesItsDoorsAndLights()
    {
        for (const auto& [path, expected] : samplesIn("uvtt")) {
            const Map map = mapIn(path, {});
            // The wall between its two rooms takes a column.
            QCOMPARE(map.size(),
                     Size(numberIn(expected["map_size"], "x") + 1, numberIn(expected["map_size"], "y")));
            QCOMPARE(countIn(map, TileId::Door), numberIn(expected, "closed_portals"));
            QCOMPARE(map.count(kinds::light), numberIn(expected, "lights"));
        }
    }
};

QTEST_GUILESS_MAIN(SampleMapsTest)
#include "sample_maps_test.moc"
