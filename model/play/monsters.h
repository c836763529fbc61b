#pragma once

#include "model/play/run.h"

namespace mattock {

/// Gives each monster its turn. One that notices the player spends that turn doing so; after that it closes
/// in and strikes, until it has gone too long without a sight of them.
void actMonsters(Run& run, Events& events);

} // namespace mattock
