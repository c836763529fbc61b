#include "generators/core/frozen_rooms.h"
#include "model/disk/project_loading.h"
#include "model/files/maps/level_file.h"
#include "tests/support/dressed_project.h"
#include "tests/support/fixed_flows.h"
#include "tests/support/generator_orders.h"
#include "tests/support/scattered_kinds.h"

#include <QFile>
#include <QTest>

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

/// It had no flows, and is given the fixed ones.
const PreparedProject& firstStarter()
{
    static const PreparedProject prepared = [] {
        Project project = withFixedFlows(loadProject(MATTOCK_SOURCE_DIR "/tests/fixtures/starter").project);
        project.put(defaultPreset(flowGenerator));
        return PreparedProject{project};
    }();
    return prepared;
}

/// The starter has no chances, regions or fields, so each of its pieces is given some.
Piece embellished(Piece piece)
{
    Map& map = piece.map;
    const auto isBare = [&map](Point cell) { return map.tiles.valueOr(cell, TileId::Void) == TileId::Floor; };
    for (const Point cell : map.bounds()) {
        if (cell.x % 3 == 0 && cell.y % 3 == 0 && std::ranges::all_of(Rect::at(cell).grown(1), isBare)
            && std::ranges::count(map.entities, cell, &Entity::at) == 0) {
            map.setChance(cell, {{{TileId::Wall, 40}, {TileId::Water, 20}}, TileId::Floor, cell.x % 2});
        }
    }
    for (Entity& entity : map.entities) {
        if (entity.kind == kinds::monster || entity.kind == kinds::item) {
            entity.odds = {.percent = 60, .group = entity.at.y % 2};
            entity.fields["row"] = static_cast<double>(entity.at.y);
        }
    }
    map.regions.push_back({"ambush", {1, 1, 2, 1}, {{"loud", true}}});
    map.fields["music"] = piece.name;
    return piece;
}

const PreparedProject& embellishedStarter()
{
    static const PreparedProject prepared = [] {
        Project project = firstStarter().project();
        for (const PiecePtr& piece : firstStarter().project().pieces) {
            project.put(std::make_shared<const Piece>(embellished(*piece)));
        }
        return PreparedProject{project};
    }();
    return prepared;
}

/// `order` with its first and last rooms locked, and the rest rerolled.
LevelOrder withFrozenRooms(LevelOrder order)
{
    for (const bool last : {false, true}) {
        const Level level = generate(firstStarter(), order);
        order.preset.parameters["locked_rooms"] =
            withFrozenToggled(level, last ? level.rooms.back() : level.rooms.front());
    }
    return with(order, {{"pieces_seed", "2"}, {"decor_seed", "3"}, {"population_seed", "4"}});
}

class Catalogue {
public:
    explicit Catalogue(const Generator& generator) : m_generator{generator} {}

    /// A line for each seed. `change` may depend on the seed.
    template <class Change = std::identity>
    void add(std::string_view label, const PreparedProject& prepared, LevelOrder order, Change change = {})
    {
        for (const char* seed : {"0", "1", "mattock", "18446744073709551615"}) {
            order.seed = Seed{std::string{seed}};
            const std::string file = writeLevel(generate(prepared, change(order))).file();
            lines += QString::fromStdString(fmt::format("{} {} {} {:016x} {:016x}", m_generator.id, label,
                                                        seed, hashText(asReleased(JsonNode::parse(file, {}))),
                                                        hashText(file)));
            files += QString::fromStdString(file);
        }
    }

    /// The starter's preset with those of `changes` that its generator has, unless it has none of them.
    void addStarter(std::string_view label, const FieldValues& changes, int depth = 1)
    {
        const LevelOrder order{firstStarter().project().preset(m_generator.id), Seed{}, depth};
        FieldValues known = changes;
        std::erase_if(known, [this](const auto& value) { return !m_generator.has(value.first); });
        if (changes.empty() || !known.empty()) {
            add(label, firstStarter(), with(order, known));
        }
    }

    QStringList lines;
    QString files;

private:
    const Generator& m_generator;
};

Catalogue catalogueOf(const Generator& generator)
{
    const std::map<std::string, const char*> featured{{"chunks", "winch-house"},
                                                      {"caverns", "minstrels-cage"},
                                                      {"snap", "wizards-cage"},
                                                      {"flow", "wizards-cage"}};
    const LevelOrder preset{firstStarter().project().preset(generator.id)};
    Catalogue catalogue{generator};
    catalogue.add("defaults", fixedProject(), orderOf(generator.id));
    catalogue.add("every-pass", fixedProject(), orderOf(generator.id, everyPass(generator), 0, 7));
    if (generator.has("scatter")) {
        static const PreparedProject ownKinds{furnished(fixedProject().project())};
        catalogue.add("own-kinds", ownKinds, orderOf(generator.id, everyPass(generator), 0, 7));
    }
    catalogue.addStarter("starter", {});
    catalogue.addStarter("variants", {{"variant_chance", 60}, {"chest_chance", 50}, {"loot", "hoard"}}, 9);
    catalogue.addStarter("rerolls", {{"layout_seed", "a"}, {"decor_seed", "b"}});
    catalogue.addStarter("more-rerolls", {{"pieces_seed", "c"}, {"population_seed", "d"}});
    if (generator.has("pieces_seed")) {
        catalogue.add("chances", embellishedStarter(), preset);
    }
    if (generator.has("feature")) {
        catalogue.addStarter("feature", {{"feature", featured.at(generator.id)}}, 5);
    }
    if (generator.has(frozenRoomsParameter)) {
        catalogue.add("locked-rooms", firstStarter(), preset, withFrozenRooms);
    }
    static const PreparedProject dressed{dressedProject()};
    LevelOrder order = with(orderOf(generator.id, everyPass(generator), 0, 7), {{"dressing", "sample"}});
    order.preset.tagThemes = {{"boss", "garden"}, {"dead-end", "garden"}};
    catalogue.add("dressed", dressed, order);
    return catalogue;
}

} // namespace

class SeedCatalogueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        for (const Generator& generator : allGenerators()) {
            const Catalogue catalogue = catalogueOf(generator);
            m_lines += catalogue.lines;
            m_files += catalogue.files;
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
