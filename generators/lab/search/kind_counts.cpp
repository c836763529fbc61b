#include "generators/lab/search/kind_counts.h"

#include "model/grid/rng.h"
#include "model/map/wide_doors.h"

#include <algorithm>

namespace mattock {

std::uint64_t keyOfKind(std::string_view name)
{
    return hashText(name);
}

KindCounts countKinds(const Level& level)
{
    KindCounts counts;
    for (const Entity& entity : level.map.entities) {
        if (entity.wide && doorAt(level.map.tiles, entity.at, level.tileSet).corner() != entity.at) {
            continue;
        }
        const std::uint64_t key = keyOfKind(entity.kind->name);
        auto found = std::ranges::lower_bound(counts, key, {}, &KindCount::key);
        if (found == counts.end() || found->key != key) {
            found = counts.insert(found, {key, 0, entity.kind->isCustom});
        }
        ++found->count;
    }
    counts.shrink_to_fit();
    return counts;
}

int countIn(const KindCounts& counts, std::uint64_t key)
{
    const auto found = std::ranges::lower_bound(counts, key, {}, &KindCount::key);
    return found != counts.end() && found->key == key ? found->count : 0;
}

std::vector<std::string> countableKinds(const Definitions& definitions)
{
    std::vector<std::string> names = namesOf(definitions.customKinds);
    for (const EntityKind& kind : definitions.kinds) {
        if (!kind->isCustom && !kind->isEditorMark) {
            names.push_back(kind->name);
        }
    }
    return names;
}

} // namespace mattock
