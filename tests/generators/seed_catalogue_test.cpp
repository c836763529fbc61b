#include "model/files/maps/level_file.h"
#include "tests/support/seed_catalogue.h"

#include <QFile>
#include <QTest>

#include <fmt/format.h>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Every key that a generated level's file could have in Mattock 1.0.0, but for a legend's and the fields'.
constexpr std::string_view releasedKeys =
    "format version generator id seed parameters depth width height theme ambient fields legend rows floors "
    "start exit rooms regions entities x y role piece orientation tags name kind type table health strength "
    "points variant tint radius color intensity flicker giant count level key mounted text "
    "columns path_share winding side_branches path_rooms side_rooms variety min_room max_room door_chance "
    "max_failures min_rooms max_rooms min_leaf room_share pockets min_pocket max_pocket wander rock_chance "
    "rounds min_region grass water desert mountain forest sites extra_loops locks terrain encounters loot "
    "monster_chance giant_chance variant_chance treasure_chance chest_chance clean_percent floor_variety "
    "crack_chance light_chance decor_chance layout_seed decor_seed population_seed pacing feature vaults "
    "cover_chance pieces_seed locked_rooms";

/// A level's file without the keys that have been added since.
std::string asReleased(const JsonNode& node)
{
    static const std::vector<std::string_view> keys = words(releasedKeys);
    if (!node.isList() && !node.isObject()) {
        return node.dump();
    }
    std::string text;
    for (const JsonNode& item : node.isList() ? node.items() : std::vector<JsonNode>{}) {
        text += asReleased(item) + ',';
    }
    for (const auto& [key, value] : node.isObject() ? node.members() : decltype(node.members()){}) {
        if (contains(keys, key)) {
            text += key + ':' + (key == "legend" || key == "fields" ? value.dump() : asReleased(value)) + ',';
        }
    }
    return '[' + text + ']';
}

/// Nor had the dug generators these parameters, which others had.
std::string asReleased(Level level)
{
    Origin origin = level.origin.value_or(Origin{});
    if (!findGenerator(origin.generator).builtFrom) {
        for (const char* name : {"tags", "pacing", "feature"}) {
            origin.parameters.erase(name);
        }
    }
    if (origin.generator == "pockets") {
        origin.parameters.erase("vaults");
        origin.parameters.erase("pieces_seed");
    }
    level.origin = origin;
    return asReleased(JsonNode::parse(writeLevel(level).file(), {}));
}

} // namespace

class SeedCatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const CatalogueEntry& entry : seedCatalogue()) {
            const Level level = generate(entry.project->prepared, entry.order);
            const std::string file = writeLevel(level).file();
            m_lines += QString::fromStdString(
                fmt::format("{} {:016x} {:016x}", entry.name, hashText(asReleased(level)), hashText(file)));
            m_files += QString::fromStdString(file);
        }
    }

    /// "Versions" in docs/generators.md says when a line may change, and how to write them again.
    void everySeedStillMakesItsLevel()
    {
        if (QFile out{qEnvironmentVariable("MATTOCK_FRESH_HASHES")}; !out.fileName().isEmpty()) {
            QVERIFY(out.open(QIODevice::WriteOnly | QIODevice::Text));
            QVERIFY(out.write((m_lines.join('\n') + '\n').toUtf8()) > 0);
        }
        QFile file{MATTOCK_SOURCE_DIR "/tests/generators/seed_catalogue.txt"};
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        QCOMPARE(m_lines, QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts));
    }

    void theLevelsHoldAllThatAGeneratorCanWrite()
    {
        for (const char* key : {"variant", "table", "level", "color", "regions", "fields", "floors",
                                "mounted", "text", "key", "count", "layers", "hide_derived", "theme_rows"}) {
            QVERIFY2(m_files.contains(QStringLiteral("\"%1\":").arg(key)), key);
        }
    }

private:
    QStringList m_lines;
    QString m_files;
};

QTEST_APPLESS_MAIN(SeedCatalogueTest)
#include "seed_catalogue_test.moc"
