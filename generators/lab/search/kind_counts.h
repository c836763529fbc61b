#pragma once

#include "model/map/definitions.h"
#include "model/map/level.h"

namespace mattock {

/// How many entities of one kind a level holds.
struct KindCount {
    /// The hash of its name, which takes little room, and means the same in a baseline with other kinds.
    std::uint64_t key = 0;
    int count = 0;
    bool isCustom = false;

    bool operator==(const KindCount&) const = default;
};

/// By key, and only of the kinds that are there.
using KindCounts = std::vector<KindCount>;

std::uint64_t keyOfKind(std::string_view name);
/// A lock, gate or secret on a wide door counts once.
KindCounts countKinds(const Level& level);
int countIn(const KindCounts& counts, std::uint64_t key);

/// The names of the kinds that a player can meet, the designer's own first.
std::vector<std::string> countableKinds(const Definitions& definitions);

} // namespace mattock
