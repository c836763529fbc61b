#include "model/game/records/definition_check.h"

#include "model/fields/field_rules.h"
#include "model/game/records/records.h"
#include "model/map/checks/field_check.h"
#include "model/map/yielding_kinds.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

/// Takes the problems of one record.
struct RecordReporter {
    std::vector<RecordProblem>& problems;
    ContentList list{};
    const std::string& record;

    void operator()(std::string rule, std::string_view complaint, Severity severity = Severity::Error) const
    {
        problems.push_back({{.severity = severity,
                             .rule = std::move(rule),
                             .message = fmt::format("in {}, {}", describeRecord(list, record), complaint),
                             .file = "content"},
                            list,
                            record});
    }
};

void checkCustomField(const CustomField& field, const std::set<std::string_view>& knownOwners,
                      const RecordReporter& report)
{
    for (const std::string& owner : field.owners) {
        if (!knownOwners.contains(owner)) {
            report("unknown-owner",
                   fmt::format("the owner '{}' is no kind, nor entity, region, piece or tile", owner));
        }
    }
    for (const std::string& reason : reasonsUnusable(field)) {
        if (!reason.empty()) {
            report("unusable-field", reason, Severity::Warning);
        }
    }
    if (field.min > field.max) {
        report("out-of-range", fmt::format("the min of {} is above the max of {}", fieldText(field.min),
                                           fieldText(field.max)));
    } else if (const std::optional<Problem> problem =
                   field.hasDefault() ? checkValue(field.name, field.defaultValue, {}, &field)
                                      : std::nullopt) {
        report("bad-default", "the default does not suit: " + problem->message);
    }
}

void checkScatterEntry(const ScatterEntry& entry, const Definitions& definitions,
                       const RecordReporter& report)
{
    const auto requireOrder = [&](std::string_view what, int least, std::optional<int> most) {
        if (most.value_or(least) < least) {
            report("out-of-range",
                   fmt::format("the max_{0} of '{1}' is below its min_{0}", what, entry.kind));
        }
    };
    requireOrder("depth", entry.depths.min, entry.depths.max);
    requireOrder("count", entry.minCount, entry.maxCount);
    requireOrder("from_start", entry.minFromStart, entry.maxFromStart);
    const CustomKind* kind = findNamed(definitions.customKinds, entry.kind);
    if (kind == nullptr || kind->footing != Footing::Door) {
        return;
    }
    if (kind->isSolid) {
        report("solid-on-door",
               fmt::format("'{}' is solid and stands on doors, so it would block them", entry.kind));
    } else if (entry.place != ScatterPlace::Anywhere && entry.place != ScatterPlace::Door) {
        report("never-placed",
               fmt::format("'{}' stands on doors, so it can never have the place '{}'", entry.kind,
                           scatterPlaceNames[entry.place]),
               Severity::Warning);
    }
}

void checkSolidRows(const CustomKind& kind, const RecordReporter& report)
{
    const auto isRow = [&kind](const std::string& row) {
        return countOf(row) == kind.size.width && row.find_first_not_of("#.") == std::string::npos;
    };
    if (kind.solidRows.empty()) {
        return;
    }
    if (countOf(kind.solidRows) != kind.size.height || !std::ranges::all_of(kind.solidRows, isRow)) {
        report("bad-solid-cells",
               fmt::format("solid_cells must be {} of {}, each # or .", counted(kind.size.height, "row"),
                           counted(kind.size.width, "cell")));
    } else if (!kind.isSolid) {
        report("bad-solid-cells", "solid_cells has no effect unless it is solid", Severity::Warning);
    }
}

} // namespace

std::vector<RecordProblem> checkDefinitions(const Definitions& definitions)
{
    std::vector<RecordProblem> problems;
    std::set<std::string_view> knownOwners{owners::all.begin(), owners::all.end()};
    for (const EntityKind& kind : definitions.kinds) {
        knownOwners.insert(kind->name);
    }
    for (const CustomField& field : definitions.fields) {
        checkCustomField(field, knownOwners, {problems, ContentList::Fields, field.name});
    }
    for (const Tile& tile : definitions.tiles.all()) {
        const RecordReporter report{problems, ContentList::Tiles, tile.name};
        for (const auto& [name, value] : tile.fields) {
            if (const std::optional<Problem> problem =
                    checkValue(name, value, owners::tile, definitions.findField(name, owners::tile))) {
                report(problem->rule, problem->message, problem->severity);
            }
        }
    }
    for (const CustomKind& kind : definitions.customKinds) {
        const RecordReporter report{problems, ContentList::Kinds, kind.name};
        checkSolidRows(kind, report);
        if (isYieldedName(kind.name)) {
            report("hides-built-in",
                   "the name is also that of a built-in kind, which this project therefore lacks; rename "
                   "yours to have both",
                   Severity::Warning);
        }
    }
    for (const ScatterTable& table : definitions.scatterTables) {
        for (const ScatterEntry& entry : table.entries) {
            checkScatterEntry(entry, definitions, {problems, ContentList::Scatter, table.name});
        }
    }
    return problems;
}

} // namespace mattock
