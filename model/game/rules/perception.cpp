#include "model/game/rules/perception.h"

#include "model/game/run/reach.h"
#include "model/game/run/senses.h"
#include "model/sight/field_of_view.h"

namespace mattock {

Sign Perception::signFor(const Creature& monster)
{
    const Creature& player = m_run->player();
    const bool isAwake = monster.mind.mood != Mood::Sleeping;
    if (isSeenBy(monster)) {
        return {Sense::Sight, player.at};
    }
    // An arena has nowhere to hide.
    if (m_run->arena || (isAwake && areInTouch(*m_run, monster, player))) {
        return {Sense::Touch, player.at};
    }
    if (const auto step =
            isAwake && monster.nature->smells ? stepAlongScent(*m_run, monster) : std::nullopt) {
        return {Sense::Smell, monster.at + *step};
    }
    if (const auto noise = noiseHeardBy(monster)) {
        return {Sense::Hearing, *noise};
    }
    return {};
}

bool Perception::isSeenBy(const Creature& monster)
{
    const Point eye = m_run->player().at;
    const auto isWithin = [&](Point cell, int range) {
        return range > 0 && squaredLength(cell - eye) <= range * range;
    };
    const int activeRange = m_run->rules().activeRange;
    const Rect area = Rect::at(eye).grown(activeRange);
    for (const Point cell : monster.footprint()) {
        if (!isWithin(cell, sightRangeOf(monster, true))) {
            continue;
        }
        if (std::exchange(m_viewpoint, eye) != eye) {
            // Sight is symmetric: the cells that the player could see are the cells that can see the player.
            m_inView = Mask{area.size()};
            for (const Point seen : fieldOfView(m_run->opaque, eye, activeRange)) {
                m_inView[seen - area.corner()] = true;
            }
            m_lit = playerIsLit(*m_run);
        }
        if (m_inView.valueOr(cell - area.corner(), false) && isWithin(cell, sightRangeOf(monster, m_lit))) {
            return true;
        }
    }
    return false;
}

std::optional<Point> Perception::noiseHeardBy(const Creature& monster)
{
    const int percent = monster.mind.mood == Mood::Sleeping ? m_run->rules().sleepHearingPercent : 100;
    const int hearing = monster.nature->hearing * percent / 100;
    const std::vector<Noise>& noises = m_run->lastNoises;
    // The newest first, since that is nearest to where the player is now.
    for (std::size_t index = noises.size(); index-- > 0;) {
        const Noise noise = noises[index];
        const int carries = noise.loudness * hearing / 100;
        if (carries == 0 || manhattanLength(monster.at - noise.at) > carries + 2) {
            continue;
        }
        if (!m_sounds.contains(index)) {
            m_sounds.emplace(index, Spread::sound(*m_run, noise.at, noise.loudness * 2));
        }
        if (m_sounds.at(index).distanceOf(monster.footprint()).first <= carries) {
            return noise.at;
        }
    }
    return std::nullopt;
}

} // namespace mattock
