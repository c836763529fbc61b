#include "generators/passes/kind_scatter.h"
#include "generators/passes/passes.h"

namespace mattock {

namespace {

struct KindSettings {
    std::string table;
    int chance = 15;
};

std::string namesOrNone(const std::vector<std::string>& names)
{
    return names.empty() ? "none" : listed(names);
}

EntityKind kindToScatter(const ScatterEntry& entry, const ScatterTable& table, const Definitions& definitions)
{
    const std::optional<EntityKind> kind = definitions.findKind(entry.kind);
    if (!kind || !(*kind)->isCustom) {
        throw Failure{"missing-content",
                      fmt::format("scatter table '{}': there is no kind '{}' of your own; there are {}",
                                  table.name, entry.kind, namesOrNone(namesOf(definitions.customKinds)))};
    }
    if ((*kind)->isSolid && (*kind)->footing == Footing::Door) {
        throw Failure{
            "solid-on-door",
            fmt::format("scatter table '{}': '{}' is solid and stands on doors, so it would block them; "
                        "paint it instead, or make it not solid",
                        table.name, entry.kind)};
    }
    return *kind;
}

/// The lines of the table that suit the depth.
std::vector<ScatterLine> scatterLinesOf(const std::string& name, const Definitions& definitions, int depth)
{
    const std::vector<ScatterTable>& tables = definitions.scatterTables;
    if (name.empty() && tables.empty()) {
        return {};
    }
    const ScatterTable* table = name.empty() ? &tables.front() : findNamed(tables, name);
    if (table == nullptr) {
        throw Failure{"missing-content", fmt::format("there is no scatter table '{}'; there are {}", name,
                                                     namesOrNone(namesOf(tables)))};
    }
    std::vector<ScatterLine> lines;
    for (const ScatterEntry& entry : table->entries) {
        EntityKind kind = kindToScatter(entry, *table, definitions);
        if (entry.weight > 0 && entry.depths.contains(depth)) {
            lines.push_back({&entry, std::move(kind)});
        }
    }
    return lines;
}

void scatterKinds(Draft& draft, const KindSettings& settings)
{
    std::vector<ScatterLine> lines =
        scatterLinesOf(settings.table, draft.prepared.definitions(), draft.level.depth);
    if (!lines.empty() && settings.chance > 0) {
        KindScatter{draft, std::move(lines)}.byChance(settings.chance, Stage::Population, "kinds");
        draft.step(draft.bounds(), "Draw your own kinds from the scatter table");
    }
}

} // namespace

Pass kindsPass()
{
    return makePass(
        {.id = "kinds", .summary = "Scatters your own kinds from a scatter table", .role = PassRole::Furnish},
        ParameterTable<KindSettings>{ParameterGroup::Population}
            .text("scatter", &KindSettings::table,
                  "The scatter table, for your own kinds; the content's first if empty", "scatter")
            .percent("scatter_chance", &KindSettings::chance,
                     "The chance of a draw from the scatter table in each 4×4 cells of floor"),
        scatterKinds);
}

} // namespace mattock
