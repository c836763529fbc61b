#include "model/game/bots/scout.h"

namespace mattock {

void Scout::note(const Run& run)
{
    if (isFrontier(run, run.player().at)) {
        m_barren.insert(run.player().at);
    }
    std::erase_if(m_lastSeen, [&run](const auto& entry) {
        return std::ranges::all_of(entry.second,
                                   [&run](Point cell) { return run.knowledge[cell] == Knowledge::Seen; });
    });
    for (const Creature* foe : run.foesInSight()) {
        m_lastSeen[foe->id] = foe->footprint();
    }
}

bool Scout::isFrontier(const Run& run, Point cell) const
{
    const auto isUnknown = [&](Point step) {
        return run.knowledge.valueOr(cell + step, Knowledge::Remembered) == Knowledge::Unknown;
    };
    return (isUnknown({}) || std::ranges::any_of(fourSteps, isUnknown)) && !m_barren.contains(cell);
}

std::vector<Point> Scout::routeTo(const Run& run, const std::function<bool(Point)>& isGoal,
                                  Daring daring) const
{
    std::vector<Rect> shunned;
    for (const auto& [id, footprint] : m_lastSeen) {
        if (daring == Daring::Safe) {
            shunned.push_back(footprint);
        }
    }
    return routeOverKnown(run, isGoal, daring, shunned);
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
