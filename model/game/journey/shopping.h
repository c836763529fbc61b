#pragma once

#include "model/game/journey/trade.h"

namespace mattock {

/// The hero after the careful bot's business in a village. It sells what it has no use for and rests at the
/// inn. Then it buys some healing, better gear, companions, more healing and ammunition, while its gold
/// lasts. It uses only the services whose sites are on the village's map.
Hero afterShopping(Hero hero, const Map& village, const Services& services, const Content& content);

} // namespace mattock
