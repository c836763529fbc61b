#include "model/art/entity_art.h"

#include "model/art/autotiler.h"
#include "model/map/wide_doors.h"

#include <fmt/core.h>

namespace mattock {

std::span<const Sprite> framesInPlace(const Theme& theme, const Entity& entity, const Grid<TileId>& cells,
                                      const TileSet& tiles)
{
    const auto framesAt = [&theme](const std::string& key) {
        const auto found = theme.entities.find(key);
        return found == theme.entities.end() ? std::span<const Sprite>{} : found->second;
    };
    const std::string_view kind = entity.kind->name;
    if (const Side facing = entity.facing.value_or(Side::Down); facing != Side::Down) {
        return framesAt(fmt::format("{}/{}/{}", kind, entity.type, compassNames[facing]));
    }
    if (standsOnDoor(entity.kind) && wayThrough(cells, entity.at, tiles).x != 0) {
        if (const std::span frames = framesAt(fmt::format("{}/side", kind)); !frames.empty()) {
            return frames;
        }
    }
    return framesOf(theme, entity);
}

} // namespace mattock
