#include "model/art/entity_art.h"

#include "model/art/autotiler.h"
#include "model/map/wide_doors.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::span<const Sprite> framesAt(const Theme& theme, const std::string& key)
{
    const auto found = theme.entities.find(key);
    return found == theme.entities.end() ? std::span<const Sprite>{} : found->second;
}

} // namespace

std::span<const Sprite> facingFramesOf(const Theme& theme, const Entity& entity)
{
    return entity.facing
               ? framesAt(theme, fmt::format("{}/{}", entity.kind->name, compassNames[*entity.facing]))
               : std::span<const Sprite>{};
}

std::span<const Sprite> framesInPlace(const Theme& theme, const Entity& entity, const Grid<TileId>& cells,
                                      const TileSet& tiles)
{
    if (isFreeForm(entity.kind)) {
        const std::span turned = facingFramesOf(theme, entity);
        return turned.empty() ? framesOf(theme, entity) : turned;
    }
    const std::string_view kind = entity.kind->name;
    if (const Side facing = entity.facing.value_or(Side::Down); facing != Side::Down) {
        return framesAt(theme, fmt::format("{}/{}/{}", kind, entity.type, compassNames[facing]));
    }
    if (standsOnDoor(entity.kind) && wayThrough(cells, entity.at, tiles).x != 0) {
        if (const std::span frames = framesAt(theme, fmt::format("{}/side", kind)); !frames.empty()) {
            return frames;
        }
    }
    return framesOf(theme, entity);
}

} // namespace mattock
