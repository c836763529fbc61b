#include "model/map/passage_walks.h"
#include "model/sight/field_of_view.h"
#include "runtime/api/handles.h"

using namespace mattock;

int mattock_sight(mattock_level* level, int x, int y, int radius, mattock_point* cells, int capacity)
{
    return guarded(level, [&] {
        const Mask& opaque = level->state().opaque();
        if (!opaque.contains({x, y}) || radius < 0) {
            return 0;
        }
        std::vector<Point> seen = fieldOfView(opaque, {x, y}, radius);
        std::ranges::sort(seen);
        return handOut(seen, cells, capacity);
    });
}

int mattock_path(mattock_level* level, const mattock_point* from, const mattock_point* to,
                 mattock_point* cells, int capacity)
{
    return guarded(level, [&] {
        const Mask& open = level->state().passable();
        const auto isOnMap = [&open](const mattock_point* cell) {
            return cell != nullptr && open.contains({cell->x, cell->y});
        };
        if (!isOnMap(from) || !isOnMap(to)) {
            return 0;
        }
        const auto walk =
            shortestWalk(open, {from->x, from->y}, {to->x, to->y}, Passages{level->level().map.entities});
        return walk ? handOut(walk->cells, cells, capacity) : 0;
    });
}

int mattock_light(mattock_level* level, int x, int y)
{
    return guarded(level,
                   [&] { return static_cast<int>(level->state().light().valueOr({x, y}, 0) & 0xffffffU); });
}

const unsigned char* mattock_light_pixels(mattock_level* level)
{
    return guarded(level, [&] {
        const std::string bytes = rgbaBytesOf(level->state().light());
        // In place, so that a pointer from an earlier call stays good.
        level->lightPixels.resize(bytes.size());
        std::ranges::copy(bytes, level->lightPixels.begin());
        return reinterpret_cast<const unsigned char*>(level->lightPixels.data());
    });
}
