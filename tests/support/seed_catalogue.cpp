#include "tests/support/seed_catalogue.h"

#include "generators/core/frozen_rooms.h"
#include "model/disk/project_loading.h"
#include "tests/support/dressed_project.h"
#include "tests/support/fixed_flows.h"
#include "tests/support/fixed_generators.h"
#include "tests/support/generator_orders.h"
#include "tests/support/scattered_kinds.h"

#include <fmt/format.h>

namespace mattock::test {

namespace {

/// It had no flows, and is given the fixed ones.
const CatalogueProject& firstStarter()
{
    static const CatalogueProject first = [] {
        Project project = withFixedFlows(loadProject(MATTOCK_SOURCE_DIR "/tests/fixtures/starter").project);
        project.put(defaultPreset(flowGenerator));
        return CatalogueProject{"starter", PreparedProject{project}};
    }();
    return first;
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

Project withEmbellishedPieces(const Project& plain)
{
    Project project = plain;
    for (const PiecePtr& piece : plain.pieces) {
        project.put(std::make_shared<const Piece>(embellished(*piece)));
    }
    return project;
}

/// `order` with its first and last rooms locked, and the rest rerolled.
LevelOrder withFrozenRooms(LevelOrder order)
{
    for (const bool last : {false, true}) {
        const Level level = generate(firstStarter().prepared, order);
        order.preset.parameters["locked_rooms"] =
            withFrozenToggled(level, last ? level.rooms.back() : level.rooms.front());
    }
    return with(order, {{"pieces_seed", "2"}, {"decor_seed", "3"}, {"population_seed", "4"}});
}

class GeneratorEntries {
public:
    explicit GeneratorEntries(const Generator& generator) : m_generator{generator} {}

    /// An entry for each seed. `change` may depend on the seed.
    template <class Change = std::identity>
    void add(std::string_view label, const CatalogueProject& project, LevelOrder order, Change change = {})
    {
        for (const char* seed : {"0", "1", "mattock", "18446744073709551615"}) {
            order.seed = Seed{std::string{seed}};
            entries.push_back(
                {fmt::format("{} {} {}", m_generator.id, label, seed), &project, change(order)});
        }
    }

    /// The starter's preset with those of `changes` that its generator has, unless it has none of them.
    void addStarter(std::string_view label, const FieldValues& changes, int depth = 1)
    {
        const LevelOrder order{firstStarter().prepared.project().preset(m_generator.id), Seed{}, depth};
        FieldValues known = changes;
        std::erase_if(known, [this](const auto& value) { return !m_generator.has(value.first); });
        if (changes.empty() || !known.empty()) {
            add(label, firstStarter(), with(order, known));
        }
    }

    std::vector<CatalogueEntry> entries;

private:
    const Generator& m_generator;
};

std::vector<CatalogueEntry> catalogueOf(const Generator& generator)
{
    static const CatalogueProject fixed{"fixed", fixedProject()};
    static const CatalogueProject ownKinds{"own-kinds", PreparedProject{furnished(fixedProject().project())}};
    static const CatalogueProject chances{
        "chances", PreparedProject{withEmbellishedPieces(firstStarter().prepared.project())}};
    static const CatalogueProject dressed{"dressed", PreparedProject{dressedProject()}};
    const std::map<std::string, const char*> featured{{"chunks", "winch-house"},
                                                      {"caverns", "minstrels-cage"},
                                                      {"snap", "wizards-cage"},
                                                      {"flow", "wizards-cage"}};
    const LevelOrder preset{firstStarter().prepared.project().preset(generator.id)};
    GeneratorEntries catalogue{generator};
    catalogue.add("defaults", fixed, orderOf(generator.id));
    catalogue.add("every-pass", fixed, orderOf(generator.id, everyPass(generator), 0, 7));
    if (generator.has("scatter")) {
        catalogue.add("own-kinds", ownKinds, orderOf(generator.id, everyPass(generator), 0, 7));
    }
    catalogue.addStarter("starter", {});
    catalogue.addStarter("variants", {{"variant_chance", 60}, {"chest_chance", 50}, {"loot", "hoard"}}, 9);
    catalogue.addStarter("rerolls", {{"layout_seed", "a"}, {"decor_seed", "b"}});
    catalogue.addStarter("more-rerolls", {{"pieces_seed", "c"}, {"population_seed", "d"}});
    if (generator.has("pieces_seed")) {
        catalogue.add("chances", chances, preset);
    }
    if (featured.contains(generator.id)) {
        catalogue.addStarter("feature", {{"feature", featured.at(generator.id)}}, 5);
    }
    if (generator.has(frozenRoomsParameter)) {
        catalogue.add("locked-rooms", firstStarter(), preset, withFrozenRooms);
    }
    LevelOrder order = with(orderOf(generator.id, everyPass(generator), 0, 7), {{"dressing", "sample"}});
    order.preset.tagThemes = {{"boss", "garden"}, {"dead-end", "garden"}};
    catalogue.add("dressed", dressed, order);
    return std::move(catalogue.entries);
}

/// Between them they have every pass that no named generator has, and every sort of scope.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> cataloguedLists{{
    {"inlaid", R"([{"pass": "caves"},
        {"pass": "accretion", "name": "keep", "area": [20, 10, 26, 24], "overlay": true},
        {"pass": "river", "part": "-keep"}, {"pass": "maze", "mask": ["#..", "...", "#.."]},
        {"pass": "connect"}, {"pass": "ends", "exit_in": "keep"},
        {"pass": "population", "part": "keep"}, {"pass": "scatter", "count": 5}, {"pass": "decor"}])"},
    {"shaped", R"([{"pass": "bsp", "min_leaf": 12}, {"pass": "replace", "rooms": "large"}, {"pass": "widen"},
        {"pass": "mirror"}, {"pass": "erode"}, {"pass": "stamp", "piece": "wizards-cage"},
        {"pass": "connect"}, {"pass": "trim"}, {"pass": "ends"}, {"pass": "locks", "locks": 1}])"},
    {"natural", R"([{"pass": "walk", "feature": "kings-seat", "pacing": "boss last"}, {"pass": "smooth"},
        {"pass": "lake", "tile": "pit"}, {"pass": "noise"}, {"pass": "connect"}, {"pass": "ends"}])"},
    {"learnt", R"([{"pass": "caves"}, {"pass": "learn", "area": [16, 0, 48, 44]},
        {"pass": "connect"}, {"pass": "ends"}])"},
}};

Piece exampleBurrow()
{
    return sketchOf("burrow", PieceKind::Level,
                    {"############", //
                     "#...####...#", //
                     "#..........#", //
                     "#...####...#", //
                     "##.######.##", //
                     "##.######.##", //
                     "#....###...#", //
                     "#..........#", //
                     "#....###...#", //
                     "############"},
                    {"example"});
}

/// Lists are presets of a project, since a command or a request can only name one.
std::vector<CatalogueEntry> catalogueOfLists()
{
    static const CatalogueProject lists = [] {
        Project project = firstStarter().prepared.project();
        project.put(std::make_shared<const Piece>(exampleBurrow()));
        for (const auto& [name, passes] : cataloguedLists) {
            Preset preset = listOrder(passes, {64, 44}).preset;
            preset.name = name;
            project.put(std::move(preset));
        }
        return CatalogueProject{"lists", PreparedProject{project}};
    }();
    GeneratorEntries listed{findGenerator(customGenerator)};
    for (const auto& [name, passes] : cataloguedLists) {
        listed.add(name, lists, {lists.prepared.project().preset(std::string{name})});
    }
    GeneratorEntries learnt{findGenerator(learnGenerator)};
    learnt.add("defaults", lists, orderOf(learnGenerator));
    std::ranges::move(learnt.entries, std::back_inserter(listed.entries));
    return std::move(listed.entries);
}

} // namespace

std::vector<CatalogueEntry> seedCatalogue()
{
    std::vector<CatalogueEntry> entries;
    for (const Generator& generator : fixedGenerators()) {
        std::ranges::move(catalogueOf(generator), std::back_inserter(entries));
    }
    std::ranges::move(catalogueOfLists(), std::back_inserter(entries));
    return entries;
}

} // namespace mattock::test
