#include "model/game/bots/frontier.h"

namespace mattock {

void Frontier::note(const Run& run)
{
    if (includes(run, run.player().at)) {
        m_barren.insert(run.player().at);
    }
}

bool Frontier::includes(const Run& run, Point cell) const
{
    const auto isUnknown = [&](Point step) {
        return run.knowledge.valueOr(cell + step, Knowledge::Remembered) == Knowledge::Unknown;
    };
    return (isUnknown({}) || std::ranges::any_of(fourSteps, isUnknown)) && !m_barren.contains(cell);
}

bool holdsPickings(const Run& run, Point cell)
{
    return std::ranges::any_of(run.objects.at(cell), [&run](const RunObject* object) {
        return run.shows(*object)
               && (object->kind == kinds::key
                   || (object->kind == kinds::item && run.itemType(object->type).gold > 0));
    });
}

} // namespace mattock
