#pragma once

#include "model/project/flow.h"
#include "model/text.h"

#include <QStringList>

namespace mattock::test {

/// The node of that name, which is added if need be. `s` is the start and `x` the exit.
inline FlowNode& nodeIn(Flow& flow, std::string_view name)
{
    const auto found = std::ranges::find(flow.nodes, name, &FlowNode::name);
    if (found != flow.nodes.end()) {
        return *found;
    }
    flow.nodes.push_back({.name = std::string{name}, .isStart = name == "s", .isExit = name == "x"});
    return flow.nodes.back();
}

/// A flow from words: `a-b` is a link, `a>b` a one-way link, `a-b:red` a locked one and `a-b=red` a gated
/// one. `a:red` gives a node a key, `a=red` a lever, `a?` an even chance and `a@other` a flow to stand for.
inline Flow flowSketch(std::string_view words, std::string name = "test")
{
    Flow flow{.name = std::move(name)};
    for (const std::string_view word : split(words, ' ')) {
        const std::size_t cut = std::min(word.find_first_of(":=?@"), word.size());
        const char sign = cut < word.size() ? word[cut] : ' ';
        const std::string value{word.substr(std::min(cut + 1, word.size()))};
        const std::string_view head = word.substr(0, cut);
        if (const std::size_t dash = head.find_first_of("->"); dash != std::string_view::npos) {
            flow.links.push_back({.from = nodeIn(flow, head.substr(0, dash)).name,
                                  .to = nodeIn(flow, head.substr(dash + 1)).name,
                                  .lock = sign == ':' ? value : std::string{},
                                  .gate = sign == '=' ? value : std::string{},
                                  .isOneWay = head[dash] == '>',
                                  .chance = sign == '?' ? 50 : 100});
            continue;
        }
        FlowNode& node = nodeIn(flow, head);
        if (sign == '?') {
            node.chance = 50;
        } else if (sign == '@') {
            node.flows.push_back(value);
        } else if (sign != ' ') {
            (sign == ':' ? node.keys : node.levers).push_back(value);
        }
    }
    return flow;
}

/// The links, keys and levers of a flow in the same words, sorted.
inline QString wordsOfFlow(const Flow& flow)
{
    QStringList words;
    for (const FlowLink& link : flow.links) {
        words += QString::fromStdString(link.from + (link.isOneWay ? ">" : "-") + link.to
                                        + (link.lock.empty() ? "" : ":") + link.lock
                                        + (link.gate.empty() ? "" : "=") + link.gate);
    }
    for (const FlowNode& node : flow.nodes) {
        for (const std::string& key : node.keys) {
            words += QString::fromStdString(node.name + ':' + key);
        }
        for (const std::string& lever : node.levers) {
            words += QString::fromStdString(node.name + '=' + lever);
        }
    }
    words.sort();
    return words.join(' ');
}

/// `flow`, with a node that stands for a chain.
inline Flow withChain(Flow flow, std::string_view name, int least, int most)
{
    FlowNode& node = nodeIn(flow, name);
    node.leastRooms = least;
    node.mostRooms = most;
    return flow;
}

} // namespace mattock::test
