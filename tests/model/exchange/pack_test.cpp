#include "model/art/autotiler.h"
#include "model/disk/project_loading.h"
#include "model/disk/zip.h"
#include "model/packs/pack.h"
#include "model/packs/pack_archive.h"
#include "tests/support/ascii.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/wording.h"
#include "widgets/render/worker_pool.h"

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr const char* firstLevel = "levels/0001.json";
constexpr const char* artFromNowhere = R"("art": {"sheets": [{"theme": "gone", "sheet": "a"}],
    "layers": [{"name": "moss", "rows": [". 0,0"]}]}, "rows")";

Level corridorAt(int depth)
{
    Level level = levelOf({"######", "#<.g>#", "######"});
    level.origin = Origin{.generator = "drawn", .seed = Seed{"seed-" + std::to_string(depth)}};
    level.depth = depth;
    return level;
}

Itinerary corridors(int levels)
{
    Itinerary itinerary{.name = "Tour", .load = [](Place place, const auto& /*cancelled*/) {
                            return corridorAt(place.number);
                        }};
    for (int depth = 1; depth <= levels; ++depth) {
        itinerary.dungeons.push_back({depth, Seed{"seed-" + std::to_string(depth)}, "corridor"});
    }
    return itinerary;
}

const StoredProject& storedStarter()
{
    static const StoredProject stored = loadStarterProject();
    return stored;
}

std::string packOf(const Itinerary& itinerary, const StoredProject& stored = storedStarter())
{
    const ScratchFolder folder;
    writePack(folder.path("pack"), itinerary, stored, {.workers = poolWorkers()});
    return folder.read("pack");
}

/// A pack's entries, to look into or tamper with.
struct Unpacked {
    FileSet files;

    explicit Unpacked(int levels = 2)
    {
        const ScratchFolder folder;
        const ZipReader archive{folder.write("pack", packOf(corridors(levels)))};
        for (const std::string& path : archive.paths()) {
            files[path] = archive.read(path);
        }
    }

    JsonNode json(const std::string& path) const { return JsonNode::parse(files.at(path), path); }

    Unpacked& edit(const std::string& path, std::string_view from, std::string_view to)
    {
        files[path] = replaced(files.at(path), from, to);
        return *this;
    }

    /// Edits an entry and mends its checksum.
    Unpacked& forge(const std::string& path, std::string_view from, std::string_view to)
    {
        const std::string old = checksumOf(files.at(path));
        edit(path, from, to);
        return edit("manifest.json", old, checksumOf(files.at(path)));
    }

    Unpacked& add(const std::string& path)
    {
        files[path] = "extra";
        return *this;
    }

    Unpacked& remove(const std::string& path)
    {
        files.erase(path);
        return *this;
    }

    /// Removes an entry and its checksum.
    Unpacked& erase(const std::string& path)
    {
        return edit("manifest.json", '"' + path + "\": \"" + checksumOf(files.at(path)) + "\",", "")
            .remove(path);
    }

    std::string zipped() const
    {
        std::string archive;
        ZipWriter writer{[&archive](std::string_view bytes) { archive += bytes; }};
        for (const auto& [path, bytes] : files) {
            writer.add({path, bytes});
        }
        writer.finish();
        return archive;
    }
};

QString verdictOn(const std::string& bytes)
{
    const ScratchFolder folder;
    const QString file = folder.write("pack", bytes);
    QStringList lines;
    const QString sentence = sentenceOf([&] {
        for (const Problem& problem : verifyPack(file).problems) {
            lines += QString::fromStdString(describe(problem));
        }
    });
    return QString{sentence == "no failure" ? lines.join('\n') : sentence}.replace(file, "pack");
}

QString verdictOn(const Unpacked& pack)
{
    return verdictOn(pack.zipped());
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThemeMayKeepItsSheetInASubfolder()
    {
        FileSet files = storedStarter().files;
        files["themes/stone/img/sheet.png"] = files.at("themes/stone/sheet.png");
        std::string& theme = files["themes/stone/theme.json"];
        theme.insert(theme.find("sheet.png"), "img/");
        const ScratchFolder folder;
        const Pack pack = openPack(folder.write("pack", packOf(corridors(1), loadProjectFiles(files))));
        QVERIFY(pack.themes.front()->sheets.front().image.isSound());
    }

    void theSameProjectGivesTheSameBytesWhateverItsLineEnds()
    {
        const std::string bytes = packOf(corridors(9));
        QVERIFY(bytes == packOf(corridors(9)));
        FileSet files = loadStarterProject().files;
        files["content/rules.json"] = replaced(files.at("content/rules.json"), "\n", "\r\n");
        QVERIFY(bytes == packOf(corridors(9), loadProjectFiles(files)));
        // The first entry's time and date: midnight on 1 January 1980.
        QCOMPARE(bytes.substr(10, 4), std::string("\0\0\x21\0", 4));
    }

    void theManifestListsLevelsInOrderAndSumsEveryOtherEntry()
    {
        QCOMPARE(checksumOf("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        const Unpacked pack{9};
        const JsonNode manifest = pack.json("manifest.json");
        QCOMPARE(countOf(manifest["levels"].items()), 9);
        for (int depth = 1; const JsonNode& level : manifest["levels"].items()) {
            QCOMPARE(level["seed"].text(), "seed-" + std::to_string(depth));
            QCOMPARE(pack.json(level["file"].text())["depth"].number(1, 9), depth++);
        }
        QCOMPARE(manifest["files"].members().size(), pack.files.size() - 1);
        for (const auto& [path, checksum] : manifest["files"].members()) {
            QCOMPARE(checksum.text(), checksumOf(pack.files.at(path)));
        }
        QVERIFY(pack.files.contains("content/monsters.json"));
        QCOMPARE(verdictOn(pack), "");
    }

    void theArtFileNamesTheSpriteOfEveryCellOnAPackedSheet()
    {
        const Unpacked pack;
        const JsonNode art = pack.json("art/0001.json");
        const Theme& theme = *starter().theme({});
        QVERIFY(pack.files.at(art["sheet"].text()) == *theme.sheets.front().image.png);
        const Level level = corridorAt(1);
        const Autotiler autotiler{theme, level.tileSet, artSeedOf(level)};
        const std::vector<JsonNode> layers = art["layers"].items();
        for (const Point cell : level.map.bounds()) {
            CellArt packed;
            packed.fill(noSprite);
            std::ranges::transform(layers, packed.begin(), [&](const JsonNode& layer) {
                const int number = layer.items().at(cell.y).items().at(cell.x).number(-1, 30'000);
                return number < 0 ? noSprite : Sprite{0, theme.sheets.front().cellOf(number)};
            });
            QVERIFY(packed == autotiler.artAt(level.map, cell));
        }
        QCOMPARE(art["entities"].items().at(1)["frames"].items().size(),
                 framesOf(theme, "monster", "goblin").size());
    }

    void anUnsoundLevelIsNamedAndLeavesTheEarlierPack()
    {
        Itinerary itinerary = corridors(5);
        itinerary.load = [](Place place, const auto& /*cancelled*/) {
            Level level = corridorAt(place.number);
            level.map.tiles[{2, 1}] = place.number >= 3 ? TileId::Wall : TileId::Floor;
            return level;
        };
        const ScratchFolder folder;
        const QString file = folder.write("pack", "earlier");
        QCOMPARE(
            sentenceOf([&] { writePack(file, itinerary, storedStarter()); }),
            "level 3 (preset 'corridor', seed seed-3), cell 4,1: the exit cannot be reached from the start");
        QVERIFY((folder.contents() == FileSet{{"pack", "earlier"}}));
    }

    void aCancelledExportLeavesNoFile()
    {
        const ScratchFolder folder;
        std::atomic<int> done = 0;
        const PackOptions options{.progress = [&done](int maps) { done = maps; },
                                  .cancelled = [&done] { return done == 3; },
                                  .workers = poolWorkers()};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 writePack(folder.path("pack"), corridors(20), storedStarter(), options));
        QCOMPARE(done, 3);
        QVERIFY(folder.contents().empty());
    }

    void aChangedLevelCannotBePlayed()
    {
        const ScratchFolder folder;
        const Pack pack =
            openPack(folder.write("pack", Unpacked{}.edit(firstLevel, "goblin", "rat").zipped()));
        QVERIFY(pack.itinerary.dungeons == corridors(2).dungeons);
        QCOMPARE(drawn(pack.itinerary.load({PlaceKind::Dungeon, 2}, {}).map), drawn(corridorAt(2).map));
        VERIFY_CONTAINS(sentenceOf([&] { pack.itinerary.load({}, {}); }), "levels/0001.json has changed");
    }

    void verifyNamesAChangedMissingOrAddedEntry()
    {
        QCOMPARE(verdictOn(Unpacked{}.edit(firstLevel, "goblin", "rat")),
                 "pack: the entry levels/0001.json has changed since it was exported");
        QCOMPARE(verdictOn(Unpacked{}.remove(firstLevel)), "pack: the entry levels/0001.json is missing");
        QCOMPARE(verdictOn(Unpacked{}.add("note.txt")),
                 "pack: the entry note.txt is not listed in the manifest");
        for (const char* path : {"../up", "/root", "c:\\drive"}) {
            VERIFY_CONTAINS(verdictOn(Unpacked{}.add(path)), "would unpack outside the pack");
        }
        VERIFY_CONTAINS(verdictOn(QByteArray::fromStdString(Unpacked{}.add("art/0009.json").zipped())
                                      .replace("art/0009.json", "art/0001.json")
                                      .toStdString()),
                        "the entry art/0001.json is in the pack twice");
    }

    void verifySeesThroughAMendedManifest()
    {
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(firstLevel, "#....#", "#.#..#")),
                        "pack: levels/0001.json, cell 4,1: the exit cannot be reached");
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(firstLevel, "\"rows\"", "rows")),
                        "pack: levels/0001.json:");
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(firstLevel, "seed-1", "other")), "another depth or seed");
        QCOMPARE(verdictOn(Unpacked{}.erase(firstLevel)),
                 "pack: the entry levels/0001.json has no checksum in the manifest");
        QCOMPARE(verdictOn(Unpacked{}.erase("art/0001.json")),
                 "pack: the entry art/0001.json has no checksum in the manifest");
        QCOMPARE(verdictOn(Unpacked{}.edit("manifest.json", "levels/0002.json", firstLevel)),
                 "pack: the manifest lists the level levels/0001.json twice");
    }

    void verifyChecksTheArt()
    {
        constexpr const char* art = "art/0001.json";
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(art, "sheet.png", "gone.png")),
                        "gone.png has no checksum");
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(art, "sheet.png", "theme.json")), "a whole PNG picture");
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(art, "],", ",99999],")), "has the sprite 99999");
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(art, "],", ",0],")), "must have 6 numbers");
        VERIFY_CONTAINS(verdictOn(Unpacked{}.forge(firstLevel, "\"rows\"", artFromNowhere)),
                        "cell 1,0: the layer 'moss' cannot be shown");
    }

    void verifyChecksTheDoorsTheShapesAndTheLight()
    {
        const auto verdictWith = [](std::string from, std::string to) {
            std::ranges::replace(from, '\'', '"');
            std::ranges::replace(to, '\'', '"');
            return verdictOn(Unpacked{}.forge("art/0001.json", from, to));
        };
        const auto verdictWithDoor = [&](std::string_view fields) {
            return verdictWith("'doors': [", fmt::format("'doors': [{{'y': 1, 'layer': 0, {}}}", fields));
        };
        VERIFY_CONTAINS(verdictWithDoor("'x': 6"), "doors[0].x must be");
        VERIFY_CONTAINS(verdictWithDoor("'x': 2, 'shut': 0, 'open': 99999"), "has the sprite 99999");
        VERIFY_CONTAINS(verdictWithDoor("'x': 2, 'shut': 0, 'open': 1, 'open_layers': []"),
                        "one for each layer");
        VERIFY_CONTAINS(verdictWith("[0, 0, 6, 1]", "[1, 0, 6, 1]"), "collision[0][2] must be");
        VERIFY_CONTAINS(verdictWith("'doors'", "'light': 'gone.png', 'doors'"), "gone.png has no checksum");
        VERIFY_CONTAINS(verdictWith("'doors'", "'light': 'themes/stone/sheet.png', 'doors'"),
                        "the same square of pixels for each cell");
    }

    void verifyNamesADamagedArchive()
    {
        std::string bytes = packOf(corridors(1));
        VERIFY_CONTAINS(verdictOn(bytes.substr(0, bytes.size() / 2)),
                        "pack: the pack is damaged or cut short");
        VERIFY_CONTAINS(verdictOn("just text"), "pack: this is not a pack");
        QCOMPARE(verdictOn(Unpacked{}.remove("manifest.json")), "pack: the entry manifest.json is missing");
        bytes.replace(bytes.find(firstLevel) + 60, 4, "junk");
        QCOMPARE(verdictOn(bytes), "pack: the entry levels/0001.json is damaged");
    }
};

QTEST_GUILESS_MAIN(PackTest)
#include "pack_test.moc"
