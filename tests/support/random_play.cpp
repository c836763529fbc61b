#include "tests/support/random_play.h"

namespace mattock::test {

Action randomAction(const Run& run, Rng& rng)
{
    if (rng.percent(55)) {
        return action::Move{rng.pick(eightSteps)};
    }
    const int cells = countOf(run.hero.inventory.bag);
    const Carried item = carriedIn(rng.below(cells));
    const std::vector<const Creature*> foes = run.foesInSight();
    const Point target = foes.empty() ? rng.cellIn(Rect::at(run.player().at).grown(3)) : rng.pick(foes)->at;
    const std::vector<Action> actions{action::Attack{target},
                                      action::Wait{},
                                      action::Search{},
                                      action::Take{},
                                      action::Take{},
                                      action::Operate{},
                                      action::Use{item},
                                      action::Use{item, target},
                                      action::Equip{item},
                                      action::Equip{item, rng.pick(allSlots)},
                                      action::Unequip{rng.pick(allSlots), rng.below(cells)},
                                      action::Drop{item},
                                      action::Drop{item, 1},
                                      action::Arrange{rng.below(cells), rng.below(cells), rng.between(1, 5)},
                                      action::Craft{rng.pick(run.content->recipes).name},
                                      action::Craft{"arrows"},
                                      action::Identify{"unknown-scroll"},
                                      action::Write{"summon-scroll"},
                                      action::Clean{},
                                      action::Descend{},
                                      action::ShowMap{},
                                      action::Unplan{},
                                      action::Go{},
                                      action::Go{},
                                      action::Go{true}};
    return rng.pick(actions);
}

} // namespace mattock::test
