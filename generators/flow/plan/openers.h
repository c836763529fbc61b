#pragma once

#include "model/project/flow.h"

namespace mattock {

/// A key or a lever of a flow. The two may have one name and still differ.
struct Opener {
    bool isLever = false;
    std::string_view name;

    auto operator<=>(const Opener&) const = default;

    std::string noun() const { return isLever ? "lever" : "key"; }
    /// What it opens.
    std::string barrier() const { return isLever ? "gate" : "lock"; }
    /// "the key 'red'".
    std::string title() const { return "the " + noun() + " '" + std::string{name} + "'"; }
};

template <class Visit>
void forEachOpener(const FlowNode& node, const Visit& visit)
{
    for (const std::string& key : node.keys) {
        visit(Opener{false, key});
    }
    for (const std::string& lever : node.levers) {
        visit(Opener{true, lever});
    }
}

/// What opens a link, if it needs opening.
inline std::optional<Opener> openerOf(const FlowLink& link)
{
    if (!link.lock.empty()) {
        return Opener{false, link.lock};
    }
    return link.gate.empty() ? std::nullopt : std::optional{Opener{true, link.gate}};
}

} // namespace mattock
