#include "model/project/edits/stroke.h"

#include "model/project/edits/footprints.h"

namespace mattock {

Stroke Stroke::from(std::string home)
{
    Stroke stroke;
    stroke.m_home = std::move(home);
    return stroke;
}

Stroke Stroke::moving()
{
    Stroke stroke;
    stroke.m_isMove = true;
    return stroke;
}

const std::string& Stroke::idOfCopy(const Map& map, const Entity& original, Point cell)
{
    const auto [copy, isNew] = m_copies.try_emplace({cell, original.id}, original.id);
    if (isNew) {
        IdSupply& ids = m_ids ? *m_ids : m_ids.emplace(map);
        const auto isOriginal = [&original](const Entity& other) {
            return other.id == original.id && other.kind == original.kind;
        };
        const bool keepsId =
            !m_home && (!ids.isHeld(original.id) || std::ranges::any_of(entitiesAt(map, cell), isOriginal));
        if (keepsId) {
            ids.hold(original.id);
        } else {
            copy->second = ids.takeNew(original.id);
        }
    }
    return copy->second;
}

void Stroke::keepOutward(EntityRef& reference)
{
    if (m_home && !reference.id.empty()) {
        reference.id = *m_home + '/' + reference.id;
        m_notes.brokeReferences = true;
    }
}

} // namespace mattock
