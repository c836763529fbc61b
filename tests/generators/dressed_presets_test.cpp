#include "generators/catalogue/dressing_trial.h"
#include "generators/lab/search/columns.h"
#include "model/art/prop_kinds.h"
#include "model/disk/project_loading.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/theme_file.h"
#include "model/files/project/content_files.h"
#include "model/files/project/dressing_file.h"
#include "model/files/project/preset_file.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_orders.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr std::array plainPresets{"accretion", "bsp", "corridors"};

const Preset& dressedLike(const std::string& plain)
{
    return starter().preset(plain + "-dressed");
}

/// All but the props, lights and decor.
std::vector<Entity> playedWith(const Level& level)
{
    std::vector<Entity> entities = level.map.entities;
    std::erase_if(entities, [](const Entity& entity) {
        return entity.kind->isCustom || entity.kind == kinds::light || entity.kind == kinds::decor;
    });
    return entities;
}

std::string tmxOf(const Preset& preset, const Definitions* definitions)
{
    const Level level = generate(preparedStarter(), {preset, Seed{1}});
    const MapWriter writer{.name = "tmx", .extensions = {"tmx"}, .write = writeTmx};
    return writeWithinLimits(
               writer,
               {.level = level, .themes = starter().themeSet(level.theme), .definitions = definitions})
        .bytes;
}

} // namespace

/// The starter's dressings and props.
class DressedPresetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theirFilesAreAsMattockWritesThem()
    {
        const StoredProject stored = loadStarterProject();
        const Project& project = stored.project;
        const auto fileAt = [&stored](const std::string& path) { return stored.files.at(path); };
        for (const char* plain : plainPresets) {
            const Preset& preset = dressedLike(plain);
            const std::string name = textIn(preset.parameters, "dressing");
            QCOMPARE(writePreset(preset), fileAt(project.pathOf<Preset>(preset.name)));
            QCOMPARE(writeDressing(project.named<Dressing>(name)), fileAt(project.pathOf<Dressing>(name)));
        }
        QCOMPARE(writeTheme(*project.theme("stone")).at("theme.json"), fileAt("themes/stone/theme.json"));
        Content bare = *project.content;
        bare.customKinds.clear();
        QCOMPARE(writeContentFiles(stored.files, bare, *project.content).at("content/props.json"),
                 fileAt("content/props.json"));
    }

    void everyRulePutsSomething()
    {
        for (const char* plain : plainPresets) {
            const Preset& preset = dressedLike(plain);
            const Dressing& dressing = starter().named<Dressing>(textIn(preset.parameters, "dressing"));
            const std::vector<std::string> names = namesOf(dressing.rules);
            std::set<std::string> idle{names.begin(), names.end()};
            for (std::uint64_t seed = 0; seed < 20 && !idle.empty(); ++seed) {
                const DressingTrial trial =
                    tryDressing(preparedStarter(), {preset, Seed{seed}, seed % 2 == 0 ? 1 : 6}, dressing);
                for (std::size_t rule = 0; rule < names.size(); ++rule) {
                    if (!trial.outcomes.at(rule).dressed.empty()) {
                        idle.erase(names[rule]);
                    }
                }
            }
            QCOMPARE(idle.empty() ? std::string{} : *idle.begin(), "");
        }
    }

    void aSeedKeepsItsRoomsMonstersAndLoot()
    {
        for (const char* plain : plainPresets) {
            const Level bare = generate(preparedStarter(), {starter().preset(plain), Seed{4}});
            const Level dressed = generate(preparedStarter(), {dressedLike(plain), Seed{4}});
            QVERIFY(dressed.map.tiles == bare.map.tiles);
            QVERIFY(playedWith(dressed) == playedWith(bare));
        }
    }

    void propsStayOutOfSweepsAndOfMapsThatHaveNone()
    {
        const Content* content = starter().content.get();
        QVERIFY(ownKindsBesidesProps(*content, starter().themeSet({})).empty());
        QVERIFY(kindColumnsOf(starter()).empty());
        QVERIFY(tmxOf(starter().preset("bsp"), content) == tmxOf(starter().preset("bsp"), nullptr));
        QVERIFY(tmxOf(dressedLike("bsp"), content).find("mattock.definitions") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(DressedPresetsTest)
#include "dressed_presets_test.moc"
