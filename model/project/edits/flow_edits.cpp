#include "model/project/edits/flow_edits.h"

#include "model/limits.h"
#include "model/project/numbering.h"

#include <map>
#include <set>

namespace mattock {

namespace {

/// Files hold no place that is further out.
Point withinDrawing(Point at)
{
    return {std::clamp(at.x, -limits::statistic, limits::statistic),
            std::clamp(at.y, -limits::statistic, limits::statistic)};
}

template <class T>
void eraseNumbered(std::vector<T>& items, const std::vector<int>& numbers)
{
    for (const int number : std::set<int, std::greater<>>{numbers.begin(), numbers.end()}) {
        items.erase(items.begin() + number);
    }
}

std::set<std::string> nodeNamesOf(const Flow& flow)
{
    const std::vector<std::string> names = namesOf(flow.nodes);
    return {names.begin(), names.end()};
}

} // namespace

Flow newFlow(std::string name)
{
    return {.name = std::move(name),
            .nodes = {{.name = "start", .isStart = true, .at = Point{}},
                      {.name = "exit", .isExit = true, .at = Point{0, 3 * nodePitch.height}}},
            .links = {{.from = "start", .to = "exit"}}};
}

Flow withoutPlaces(Flow flow)
{
    for (FlowNode& node : flow.nodes) {
        node.at.reset();
    }
    return flow;
}

std::vector<std::pair<int, int>> endsOfLinks(const Flow& flow)
{
    std::map<std::string_view, int> numbers;
    for (int number = 0; const FlowNode& node : flow.nodes) {
        numbers.emplace(node.name, number++);
    }
    const auto numberOf = [&numbers](std::string_view name) {
        const auto found = numbers.find(name);
        return found != numbers.end() ? found->second : -1;
    };
    return transformed(
        flow.links, [&](const FlowLink& link) { return std::pair{numberOf(link.from), numberOf(link.to)}; });
}

FlowParts partsAt(const Flow& flow, const FlowPlace& place)
{
    FlowParts parts;
    const auto addRoom = [&](const std::string& room) {
        const FlowNode* node = drawnNodeOf(flow, room);
        if (node != nullptr && !contains(parts.nodes, node - flow.nodes.data())) {
            parts.nodes.push_back(static_cast<int>(node - flow.nodes.data()));
        }
    };
    const auto drawnName = [&flow](const std::string& room) {
        const FlowNode* node = drawnNodeOf(flow, room);
        return node != nullptr ? node->name : room;
    };
    std::ranges::for_each(place.nodes, addRoom);
    for (const auto& [fromRoom, toRoom] : place.links) {
        const std::string from = drawnName(fromRoom);
        const std::string to = drawnName(toRoom);
        if (from == to && fromRoom != from) {
            // It lies within what one node stands for.
            addRoom(from);
        }
        for (int link = 0; link < countOf(flow.links); ++link) {
            if (flow.links[link].from == from && flow.links[link].to == to && !contains(parts.links, link)) {
                parts.links.push_back(link);
            }
        }
    }
    return parts;
}

int addNode(Flow& flow, Point at)
{
    const std::set<std::string> taken = nodeNamesOf(flow);
    flow.nodes.push_back({.name = Numbering{}.freeName(
                              "room", [&taken](const std::string& name) { return taken.contains(name); }),
                          .at = withinDrawing(at)});
    return countOf(flow.nodes) - 1;
}

int addLink(Flow& flow, int from, int to)
{
    flow.links.push_back({.from = flow.nodes[from].name, .to = flow.nodes[to].name});
    return countOf(flow.links) - 1;
}

int splitLink(Flow& flow, int link, Point at)
{
    const int node = addNode(flow, at);
    FlowNode& middle = flow.nodes[node];
    FlowLink& first = flow.links[link];
    middle.chance = std::exchange(first.chance, 100);
    FlowLink second{.from = middle.name,
                    .to = std::exchange(first.to, middle.name),
                    .joint = first.joint,
                    .direction = first.direction};
    flow.links.insert(flow.links.begin() + link + 1, std::move(second));
    return node;
}

void renameNode(Flow& flow, int node, const std::string& name)
{
    const std::string old = std::exchange(flow.nodes[node].name, name);
    // Where a file has two nodes of one name, the other keeps the links.
    if (findNamed(flow.nodes, old) != nullptr) {
        return;
    }
    for (FlowLink& link : flow.links) {
        link.from = link.from == old ? name : link.from;
        link.to = link.to == old ? name : link.to;
    }
}

void moveNodes(Flow& flow, const std::vector<int>& nodes, Point by)
{
    for (const int node : nodes) {
        flow.nodes[node].at = withinDrawing(flow.nodes[node].at.value_or(Point{}) + by);
    }
}

void giveRole(Flow& flow, int node, bool FlowNode::* role)
{
    for (int number = 0; FlowNode & each : flow.nodes) {
        each.*role = number++ == node;
    }
}

void reverseLink(FlowLink& link)
{
    std::swap(link.from, link.to);
    if (link.direction) {
        link.direction = opposite(*link.direction);
    }
}

void removeParts(Flow& flow, const FlowParts& parts)
{
    const std::set<std::string> before = nodeNamesOf(flow);
    eraseNumbered(flow.nodes, parts.nodes);
    eraseNumbered(flow.links, parts.links);
    const std::set<std::string> after = nodeNamesOf(flow);
    const auto hasGone = [&](const std::string& name) {
        return before.contains(name) && !after.contains(name);
    };
    std::erase_if(flow.links, [&](const FlowLink& link) { return hasGone(link.from) || hasGone(link.to); });
}

Flow excerptOf(const Flow& flow, const FlowParts& parts)
{
    const std::set<int> chosen{parts.nodes.begin(), parts.nodes.end()};
    std::set<int> nodes = chosen;
    Flow excerpt{.name = flow.name};
    for (int link = 0; const auto& [from, to] : endsOfLinks(flow)) {
        const bool isBetween = chosen.contains(from) && chosen.contains(to);
        if (isBetween || (from >= 0 && to >= 0 && contains(parts.links, link))) {
            excerpt.links.push_back(flow.links[link]);
            nodes.insert({from, to});
        }
        ++link;
    }
    excerpt.nodes = transformed(nodes, [&flow](int node) { return flow.nodes[node]; });
    return excerpt;
}

FlowParts pasteInto(Flow& flow, Flow excerpt)
{
    const bool hasStart = std::ranges::count(flow.nodes, true, &FlowNode::isStart) > 0;
    const bool hasExit = std::ranges::count(flow.nodes, true, &FlowNode::isExit) > 0;
    std::set<std::string> taken = nodeNamesOf(flow);
    std::map<std::string, std::string> names;
    Numbering numbering;
    FlowParts added;
    for (FlowNode& node : excerpt.nodes) {
        const std::string name = numbering.freeName(
            node.name, [&taken](const std::string& tried) { return taken.contains(tried); });
        taken.insert(name);
        names.try_emplace(std::exchange(node.name, name), name);
        node.isStart = node.isStart && !hasStart;
        node.isExit = node.isExit && !hasExit;
        added.nodes.push_back(countOf(flow.nodes));
        flow.nodes.push_back(std::move(node));
    }
    for (FlowLink& link : excerpt.links) {
        for (std::string* end : {&link.from, &link.to}) {
            *end = names.try_emplace(*end, *end).first->second;
        }
        flow.links.push_back(std::move(link));
    }
    return added;
}

} // namespace mattock
