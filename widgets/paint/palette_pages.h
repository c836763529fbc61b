#pragma once

#include "widgets/paint/session/paint_session.h"

namespace mattock {

enum class PalettePage { Tiles, Chances, OwnKinds, Monsters, Items, Mechanisms, Lights, Decor, Sites };

/// What a page offers. Without the built-in game, that game's inks are left out.
std::vector<Ink> inksOn(PalettePage page, const PaintSession& session);

} // namespace mattock
