#pragma once

#include "model/game/run/run.h"

// The bag and the equipment. Each action either happens whole, or is refused and changes nothing.
namespace mattock {

/// The cell that a typed name or `@N` stands for.
std::optional<BagCell> findCarried(const Run& run, const Carried& typed);
Refusal notCarried(const Carried& typed);

/// Takes as much of an item on the floor as fits; the rest stays. False if none does.
bool pickUp(Run& run, const RunObject& item, Events& events);

Verdict takeItems(Run& run, Events& events);
Verdict dropItem(Run& run, const action::Drop& drop, Events& events);
Verdict equipItem(Run& run, const action::Equip& equip, Events& events);
Verdict unequipItem(Run& run, const action::Unequip& unequip, Events& events);
Verdict arrangeBag(Run& run, const action::Arrange& arrange);

} // namespace mattock
