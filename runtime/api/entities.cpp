#include "runtime/api/handles.h"

using namespace mattock;

int mattock_entity_count(mattock_level* level)
{
    return guarded(level, [&] { return countOf(level->made.art().entities); });
}

int mattock_entity_get(mattock_level* level, int index, mattock_entity* entity)
{
    return guarded(level, [&] {
        const Entity* found = level->entity(index);
        if (found == nullptr) {
            return 0;
        }
        const Rect area = found->footprint();
        storeIn(entity, {found->kind->name.c_str(), found->type.c_str(), found->id.c_str(),
                         found->facing ? compassNames[*found->facing].data() : "", area.x, area.y, area.width,
                         area.height, level->state().isHidden(index) ? 1 : 0});
        return 1;
    });
}

int mattock_entity_sprite(mattock_level* level, int index, double seconds)
{
    return guarded(
        level,
        [&] {
            const bool shows = level->entity(index) != nullptr && !level->state().isHidden(index);
            return shows ? frameAmong(level->made.art().entities[index].frames, {}, seconds) : noNumber;
        },
        noNumber);
}
