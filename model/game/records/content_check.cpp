#include "model/game/records/content_check.h"

#include "model/game/records/definition_check.h"
#include "model/game/records/references.h"

#include <fmt/core.h>

#include <map>
#include <set>
#include <utility>

namespace mattock {

namespace {

using RecordProblems = std::vector<RecordProblem>;

Problem problemOf(std::string rule, std::string message, Severity severity = Severity::Error)
{
    return {.severity = severity, .rule = std::move(rule), .message = std::move(message), .file = "content"};
}

RecordProblem outOfRange(ContentList list, const std::string& record, std::string_view complaint)
{
    return {problemOf("out-of-range", fmt::format("in {}, {}", describeRecord(list, record), complaint)),
            list, record};
}

void checkReferences(const Content& content, RecordProblems& problems)
{
    Content viewed = content;
    std::map<ContentList, std::vector<std::string>> known;
    for (const ContentList list : allContentLists) {
        known[list] = recordsOf(viewed, list).names();
    }
    for (const Reference& reference : referencesIn(content)) {
        if (contains(known[reference.list], reference.name)) {
            continue;
        }
        const std::string user = describeRecord(reference.userList, reference.user);
        std::string message =
            reference.name.empty()
                ? fmt::format("{} names no {} as \"{}\"", user, recordNouns[reference.list], reference.key)
                : fmt::format("{} names {}, which is not defined", user,
                              describeRecord(reference.list, reference.name));
        problems.push_back(
            {problemOf("missing-content", std::move(message)), reference.userList, reference.user});
    }
}

void checkRanges(const Content& content, RecordProblems& problems)
{
    for (const Correction& correction : content.corrections) {
        problems.push_back(outOfRange(correction.list, correction.record, correction.complaint));
    }
    for (const auto& [list, tables] :
         {std::pair{ContentList::Encounters, &content.encounters}, {ContentList::Loot, &content.loot}}) {
        for (const Table& table : *tables) {
            for (const TableEntry& entry : table.entries) {
                if (!entry.depths.contains(entry.depths.min)) {
                    problems.push_back(
                        outOfRange(list, table.name,
                                   fmt::format("the max_depth of '{}' is below its min_depth", entry.type)));
                }
            }
        }
    }
}

/// The items that can be found, bought or started with, and then all that recipes make of those.
std::set<std::string> obtainable(const Content& content, const std::vector<std::string>& painted)
{
    std::set<std::string> items{painted.begin(), painted.end()};
    for (const Reference& reference : referencesIn(content)) {
        if (reference.list == ContentList::Items
            && contains(std::array{ContentList::Loot, ContentList::Monsters, ContentList::Loadouts},
                        reference.userList)) {
            items.insert(reference.name);
        }
    }
    for (std::size_t before = 0; std::exchange(before, items.size()) != items.size();) {
        for (const Recipe& recipe : content.recipes) {
            if (std::ranges::all_of(recipe.needs,
                                    [&](const Portion& need) { return items.contains(need.item); })) {
                items.insert(recipe.makes);
            }
        }
    }
    return items;
}

void checkRecipes(const Content& content, const std::vector<std::string>& painted, RecordProblems& problems)
{
    const std::set<std::string> supplied = obtainable(content, painted);
    for (const Recipe& recipe : content.recipes) {
        for (const Portion& need : recipe.needs) {
            if (!supplied.contains(need.item) && findNamed(content.items, need.item) != nullptr) {
                problems.push_back(
                    {problemOf("unsupplied-ingredient",
                               fmt::format("the recipe '{}' needs '{}', which nothing supplies; add it to a "
                                           "loot table or a monster's resources",
                                           recipe.name, need.item),
                               Severity::Warning),
                     ContentList::Recipes, recipe.name});
            }
        }
    }
}

} // namespace

RecordProblems checkRecords(const Content& content, const std::vector<std::string>& painted)
{
    RecordProblems problems;
    checkReferences(content, problems);
    checkRanges(content, problems);
    std::ranges::move(checkDefinitions(content), std::back_inserter(problems));
    checkRecipes(content, painted, problems);
    return problems;
}

Problems checkContent(const Content& content, const std::vector<std::string>& painted,
                      const RecordPaths& paths)
{
    Problems problems;
    for (RecordProblem& found : checkRecords(content, painted)) {
        if (const auto path = paths.find({found.list, found.record}); path != paths.end()) {
            found.problem.file = path->second;
        }
        problems.push_back(std::move(found.problem));
    }
    return problems;
}

} // namespace mattock
