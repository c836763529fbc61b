#include "generators/flow/plan/part_check.h"

#include "model/limits.h"
#include "model/map/checks/field_check.h"
#include "model/map/checks/level_check.h"
#include "model/text.h"

#include <fmt/core.h>

#include <set>

namespace mattock {

namespace {

void checkFlowEnd(const Flow& flow, bool FlowNode::* flag, std::string_view noun, Problems& problems)
{
    const FlowNode* first = nullptr;
    Problem extra;
    for (const FlowNode& node : flow.nodes) {
        if (!(node.*flag)) {
            continue;
        }
        if (first == nullptr) {
            first = &node;
        } else {
            extra.inFlow.nodes.push_back(node.name);
        }
    }
    if (first == nullptr) {
        problems.push_back({.rule = fmt::format("no-{}", noun),
                            .message = fmt::format("it has no {0}; mark a node as the {0}", noun),
                            .inFlow = {flow.name}});
        return;
    }
    if (!extra.inFlow.nodes.empty()) {
        extra.rule = fmt::format("second-{}", noun);
        extra.message =
            fmt::format("'{}' is the {} too, and a flow has only one; unmark one of them", first->name, noun);
        extra.inFlow.flow = flow.name;
        extra.inFlow.nodes.push_back(first->name);
        problems.push_back(std::move(extra));
    }
    if (first->chance < 100) {
        problems.push_back(
            problemAt(flow, *first, "end-by-chance",
                      fmt::format("the {} cannot be left to chance; make its chance 100", noun)));
    }
}

/// Empty if a node can hold that kind.
std::string_view insteadOfHolding(const EntityKind& kind)
{
    if (isStartOrExit(kind)) {
        return "mark the node as the start or the exit instead";
    }
    if (kind == kinds::joint || kind == kinds::sealed) {
        return "paint it in a piece instead";
    }
    if (kind == kinds::linkedStairs) {
        return "mark a link as stairs instead";
    }
    return standsOnDoor(kind) ? "set that on a link instead" : "";
}

/// A node with ten of one bad entity has one problem.
void addOnce(Problem problem, Problems& problems)
{
    const auto isElsewhere = [&problem](const Problem& other) { return other.inFlow != problem.inFlow; };
    const auto end = std::ranges::find_if(problems.rbegin(), problems.rend(), isElsewhere);
    if (std::find(problems.rbegin(), end, problem) == end) {
        problems.push_back(std::move(problem));
    }
}

} // namespace

void requireNoErrors(const Problems& problems)
{
    if (const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
        error != problems.end()) {
        throw Failure{*error};
    }
}

std::string describeLink(std::string_view from, std::string_view to)
{
    return fmt::format("the link from '{}' to '{}'", from, to);
}

int nodeWith(const Flow& flow, bool FlowNode::* flag)
{
    const auto found = std::ranges::find_if(flow.nodes, flag);
    return found == flow.nodes.end() ? -1 : static_cast<int>(found - flow.nodes.begin());
}

void checkFlowSize(const Flow& flow, Problems& problems)
{
    const auto limit = [&](int count, int most, std::string_view noun) {
        if (count > most) {
            problems.push_back(
                {.rule = "flow-too-large",
                 .message = fmt::format("it has {}, and a flow may have {}; split it over several levels",
                                        counted(count, noun), most),
                 .inFlow = {flow.name}});
        }
    };
    limit(countOf(flow.nodes), limits::flowNodes, "node");
    limit(countOf(flow.links), limits::flowLinks, "link");
}

void checkFlowEnds(const Flow& flow, Problems& problems)
{
    checkFlowEnd(flow, &FlowNode::isStart, "start", problems);
    checkFlowEnd(flow, &FlowNode::isExit, "exit", problems);
}

void checkNodeNames(const Flow& flow, Problems& problems)
{
    std::vector<std::string_view> names =
        transformed(flow.nodes, [](const FlowNode& node) { return std::string_view{node.name}; });
    std::ranges::sort(names);
    for (auto name = names.begin(); (name = std::adjacent_find(name, names.end())) != names.end();
         name = std::upper_bound(name, names.end(), *name)) {
        problems.push_back({.rule = "duplicate-node",
                            .message = "another node has this name too; rename one of them",
                            .inFlow = {flow.name, {std::string{*name}}}});
    }
}

void checkLinkEnds(const Flow& flow, Problems& problems)
{
    std::set<std::string_view> known;
    for (const FlowNode& node : flow.nodes) {
        known.insert(node.name);
    }
    for (const FlowLink& link : flow.links) {
        for (const std::string* name : {&link.from, &link.to}) {
            if (known.insert(*name).second) {
                problems.push_back(
                    problemAt(flow, link, "missing-node",
                              fmt::format("there is no node '{}'; add it, or remove its links", *name)));
            }
        }
    }
}

void checkLinkTraits(const Flow& flow, Problems& problems)
{
    for (const FlowLink& link : flow.links) {
        if (link.from == link.to) {
            problems.push_back(
                problemAt(flow, link, "link-to-itself",
                          "a link cannot join a node to itself; remove it, or lead it through another node"));
        }
        if (!link.lock.empty() && !link.gate.empty()) {
            problems.push_back(problemAt(
                flow, link, "lock-and-gate",
                "a link cannot have both a lock and a gate; put a node in it, with one on each side"));
        }
        if (link.isStairs && link.direction) {
            problems.push_back(problemAt(flow, link, "stairs-direction",
                                         "stairs join their rooms from afar and leave by no side; clear the "
                                         "link's direction, or unmark it as stairs"));
        }
    }
}

void checkHeldEntities(const Flow& flow, const Definitions& definitions, Problems& problems)
{
    for (const FlowNode& node : flow.nodes) {
        const auto report = [&](std::string rule, std::string message) {
            addOnce(problemAt(flow, node, std::move(rule), std::move(message)), problems);
        };
        for (const Entity& entity : node.entities) {
            if (const std::string_view instead = insteadOfHolding(entity.kind); !instead.empty()) {
                report("cannot-hold", fmt::format("a node cannot hold an entity of the kind '{}'; {}",
                                                  entity.kind->name, instead));
            } else if (const std::string missing = definitions.missingFor(entity); !missing.empty()) {
                report("missing-content",
                       fmt::format("the content has no {}; add it, or choose another", missing));
            } else if (entity.kind == kinds::light && !shines(glowOf(entity))) {
                report("light-radius", describeBadRadius(glowOf(entity)));
            }
        }
    }
}

void checkNodeValues(const Flow& flow, const Definitions& definitions, Problems& problems)
{
    for (const FlowNode& node : flow.nodes) {
        const auto report = [&](Problem problem) {
            problem.inFlow = {flow.name, {node.name}};
            addOnce(std::move(problem), problems);
        };
        const auto checkAll = [&](const FieldValues& values, std::string_view owner) {
            for (const auto& [name, value] : values) {
                if (std::optional<Problem> bad =
                        checkValue(name, value, owner, definitions.findField(name, owner))) {
                    report(*std::move(bad));
                }
            }
        };
        checkAll(node.fields, owners::piece);
        for (const Entity& entity : node.entities) {
            if (entity.kind->isUnknown) {
                report({.severity = Severity::Warning,
                        .rule = "unknown-kind",
                        .message = fmt::format("there is no kind '{}', so that entity does nothing in "
                                               "Mattock; define the kind, or remove the entity",
                                               entity.kind->name)});
            } else {
                checkAll(entity.fields, entity.kind->name);
            }
        }
    }
}

} // namespace mattock
