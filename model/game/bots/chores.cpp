#include "model/game/bots/chores.h"

#include "model/game/bots/bot_route.h"
#include "model/game/rules/retreat.h"
#include "model/game/run/ground.h"
#include "model/game/wording/naming.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::variant<Action, Refusal> restOn(const Run& run)
{
    const Creature& player = run.player();
    if (wouldBeHurt(run, player, player.at)) {
        return Refusal{"you cannot rest on this ground"};
    }
    const auto gains = [&run](CreatureId id) { return wouldGainByRest(run, run[id]); };
    if (gains(CreatureId::Player) || std::ranges::any_of(run.allies(), gains)) {
        return action::Wait{};
    }
    return Refusal{player.health == player.stats.health
                       ? "you are at full health"
                       : "rest can do no more; your other wounds need healing"};
}

/// Empty for what a player would walk past.
std::string nameIfNotable(const Run& run, const RunObject& object)
{
    if (object.kind == kinds::item) {
        const ItemType& type = run.itemType(object.type);
        return type.gold > 0 || type.gathered ? "" : stackName(object.stack(), run);
    }
    const bool isNotable =
        contains(std::array{kinds::chest, kinds::lever, kinds::plate, kinds::exit}, object.kind);
    return isNotable && !object.spent() ? "the " + spokenName(object.kind->name) : "";
}

} // namespace

Vigil::Vigil(const Run& run) : m_damageTaken{run.damageTaken}
{
    alarm(run);
}

Verdict Vigil::alarm(const Run& run)
{
    Verdict reason;
    for (const Creature* foe : run.foesInSight()) {
        const bool hunts = foe->mind.mood == Mood::Hunting;
        const auto [known, isNew] = m_foes.emplace(foe->id, hunts);
        const bool hunted = std::exchange(known->second, hunts);
        if (!reason && (isNew || (hunts && !hunted))) {
            reason = Refusal{isNew ? "you see " + creatureName(*foe) : creatureName(*foe) + " hunts you"};
        }
    }
    return std::exchange(m_damageTaken, run.damageTaken) < run.damageTaken ? Refusal{"you are hurt"} : reason;
}

Chore::Chore(ChoreKind kind, const Run& run) : m_kind{kind}, m_vigil{run}
{
    noticeThings(run);
}

std::variant<Action, Refusal> Chore::next(const Run& run)
{
    if (run.over() || run.arena) {
        return Refusal{run.over() ? "the run is over" : "that has to wait until the fight is over"};
    }
    if (Verdict alarm = m_vigil.alarm(run)) {
        return *std::move(alarm);
    }
    if (const Creature* pursuer = pursuerOf(run)) {
        return Refusal{
            fmt::format("you cannot {} while {} hunts you", choreNames[m_kind], creatureName(*pursuer))};
    }
    return m_kind == ChoreKind::Rest ? restOn(run) : explore(run);
}

std::variant<Action, Refusal> Chore::explore(const Run& run)
{
    if (Verdict found = noticeThings(run)) {
        return *std::move(found);
    }
    m_scout.note(run);
    const auto isGoal = [&](Point cell) { return m_scout.isFrontier(run, cell) || holdsPickings(run, cell); };
    if (const std::vector<Point> route = m_scout.routeTo(run, isGoal, Daring::Safe); !route.empty()) {
        return headFor(run, route.back());
    }
    if (!m_scout.routeTo(run, isGoal, Daring::Reckless).empty()) {
        return Refusal{"the rest lies beyond a monster, a danger, stairs or a one-way passage"};
    }
    return Refusal{"you have seen all that you can reach"};
}

Verdict Chore::noticeThings(const Run& run)
{
    Verdict found;
    for (const RunObject* object :
         run.objects.within(Rect::spanning(run.seen).grown(run.rules().viewRange))) {
        if (run.shows(*object) && m_noticed.emplace(object->at, object->kind).second && !found
            && run.knowledge[object->at] == Knowledge::Seen) {
            if (const std::string name = nameIfNotable(run, *object); !name.empty()) {
                found = Refusal{"you see " + name};
            }
        }
    }
    return found;
}

bool wouldGainByRest(const Run& run, const Creature& creature)
{
    return creature.health < restedHealthOf(creature.stats.health, run.rules());
}

} // namespace mattock
