#include "model/game/rules/monsters.h"

#include "model/game/rules/perception.h"
#include "model/game/rules/tactics.h"
#include "model/game/run/filth.h"
#include "model/game/run/ground.h"
#include "model/game/run/run_cells.h"
#include "model/game/run/senses.h"

namespace mattock {

namespace {

/// Takes in a sign of the player. False if reacting takes the monster's turn.
bool heed(Run& run, Creature& monster, Sign sign, Events& events)
{
    const Mood before = monster.mind.mood;
    const bool isAfraid =
        std::int64_t{monster.health} * 100 < std::int64_t{monster.stats.health} * monster.nature->fleesBelow;
    const bool isUnsure = sign.sense == Sense::Hearing && before < Mood::Hunting;
    Mood mood = isUnsure ? Mood::Investigating : Mood::Hunting;
    mood = isAfraid ? Mood::Fleeing : mood;
    monster.mind = {mood, sign.sense, sign.at, run.rules().memoryTurns};
    if (mood == Mood::Fleeing && before != mood) {
        events.emplace_back(event::Flee{monster.id});
    } else if (before < mood) {
        events.emplace_back(event::Notice{monster.id, sign.sense});
    }
    return before >= Mood::Investigating;
}

void loseInterest(Creature& monster, Events& events)
{
    if (monster.mind.isAlert() && --monster.mind.patience <= 0) {
        monster.mind = {};
        events.emplace_back(event::LoseTrack{monster.id});
    }
}

void observeSense(Run& run, const Creature& monster, Events& events)
{
    if (const Sense sense = monster.mind.sense;
        sense != Sense::None && sense != Sense::Touch && run.sees(monster)) {
        observe(run, monster, {FactKind::Sense, std::string{senseNames[sense]}}, events);
    }
}

class MonstersTurn {
public:
    MonstersTurn(Run& run, Events& events)
        : m_run{run}, m_events{events}, m_perception{run}, m_tactics{run, events}
    {
    }

    void act(Creature& creature, int pace)
    {
        int moves = creature.under(EffectKind::Speed) != nullptr ? 2 : 1;
        moves -= creature.under(EffectKind::Sluggishness) != nullptr ? m_run.turn % 2 : 0;
        for (; moves > 0 && creature.alive() && !m_run.over() && !m_run.meeting; --moves) {
            if (creature.delay > 0) {
                --creature.delay;
            } else if (creature.team == Team::Friend) {
                m_tactics.accompany(creature);
            } else if (perceive(creature)) {
                behave(creature, std::exchange(pace, 0));
            }
        }
    }

private:
    bool perceive(Creature& monster)
    {
        // What brought it here is observed too, before a sight of the player takes that sense's place.
        observeSense(m_run, monster, m_events);
        const Sign sign = m_perception.signFor(monster);
        if (sign.sense == Sense::None) {
            loseInterest(monster, m_events);
            return true;
        }
        const bool isReady = heed(m_run, monster, sign, m_events);
        observeSense(m_run, monster, m_events);
        return isReady;
    }

    void behave(Creature& monster, int pace)
    {
        const Point before = monster.at;
        switch (monster.mind.mood) {
        case Mood::Sleeping: break;
        case Mood::Wandering: wander(monster); break;
        case Mood::Fleeing: m_tactics.flee(monster); break;
        case Mood::Investigating: m_tactics.fight(monster, monster.mind.goal); break;
        case Mood::Hunting: m_tactics.hunt(monster, monster.nature->speed - 1 + pace); break;
        }
        if (monster.at != before && monster.nature->filthChance > 0
            && m_run.chance.percent(monster.nature->filthChance)) {
            soil(m_run, monster);
        }
    }

    /// It leaves doors shut, and so keeps to its own room.
    void wander(Creature& monster)
    {
        if (!m_run.chance.percent(monster.nature->wanderChance)) {
            return;
        }
        const Point step = m_run.chance.pick(eightSteps);
        const auto isShut = [this](Point cell) -> bool { return m_run.opaque[cell]; };
        if (canMove(m_run, monster, step) && std::ranges::none_of(monster.footprint().moved(step), isShut)
            && !stepsIntoHarm(m_run, monster, step)) {
            moveCreature(m_run, monster, monster.at + step, m_events);
            bogDown(m_run, monster, m_events);
        }
    }

    Run& m_run;
    Events& m_events;
    Perception m_perception;
    Tactics m_tactics;
};

} // namespace

void actCreatures(Run& run, int pace, Events& events)
{
    std::vector<Creature*> friends;
    std::vector<Creature*> foes;
    const Point centre = run.player().at;
    for (const CreatureId id : run.allies()) {
        if (run[id].present()) {
            friends.push_back(&run[id]);
        }
    }
    const Rect area = run.activeArea();
    for (const CreatureId id : run.creaturesWithin(area)) {
        if (run[id].team == Team::Foe && area.contains(run[id].at)) {
            foes.push_back(&run[id]);
        }
    }
    // The nearest go first, so that a file of them moves up together.
    const auto order = [centre](const Creature* creature) {
        return std::pair{squaredLength(creature->at - centre), creature->id};
    };
    MonstersTurn turn{run, events};
    for (std::vector<Creature*>* team : {&friends, &foes}) {
        std::ranges::sort(*team, {}, order);
        for (Creature* creature : *team) {
            turn.act(*creature, pace);
        }
    }
}

void provoke(Run& run, Creature& monster, Events& events)
{
    const Sense sense = monster.mind.mood >= Mood::Hunting ? monster.mind.sense : Sense::Touch;
    heed(run, monster, {sense, run.player().at}, events);
}

} // namespace mattock
