#pragma once

#include "model/game/journey/journey.h"

namespace mattock {

enum class DealKind { Buy, Sell, Rest, Hire };

/// Something that the village does for gold.
struct Deal {
    DealKind kind = DealKind::Buy;
    /// An item or a companion.
    std::string name;
    int price = 0;
    /// Where the item to be sold lies.
    BagCell cell = 0;
};

/// The items that a village's shop sells.
std::vector<std::string> waresOf(const Services& services, const Content& content);

/// What a shop pays for one of these.
int offerFor(const ItemType& item, const RuleSettings& rules);

/// All that is offered at the shop, the inn or the hiring place, with what the shop would buy.
std::vector<Deal> dealsAt(Situation situation, const Hero& hero, const Services& services,
                          const Content& content);

/// The hero after one of those deals, or why it cannot be made.
std::variant<Hero, Refusal> strike(const Deal& deal, Hero hero, const Content& content);

} // namespace mattock
