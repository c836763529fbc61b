#include "model/game/journey/trade.h"

#include <fmt/format.h>

namespace mattock {

namespace {

std::vector<Deal> shopDeals(const Inventory& inventory, const Services& services, const Content& content)
{
    std::vector<Deal> deals;
    for (const std::string& ware : waresOf(services, content)) {
        deals.push_back({DealKind::Buy, ware, itemTypeOf(content, ware).price});
    }
    for (BagCell cell = 0; cell < countOf(inventory.bag); ++cell) {
        const Stack* stack = inventory.at(cell);
        const int offer = stack != nullptr ? offerFor(itemTypeOf(content, stack->item), content.rules) : 0;
        if (stack != nullptr && offer > 0) {
            deals.push_back({DealKind::Sell, stack->item, offer, cell});
        }
    }
    return deals;
}

Verdict buy(const std::string& item, Hero& hero, const Content& content)
{
    if (itemTypeOf(content, item).scroll) {
        hero.identified.insert(item);
    }
    return hero.inventory.add({item}, content) == 0 ? Verdict{} : Refusal{"your bag is full"};
}

Verdict rest(Hero& hero)
{
    bool wasHurt = std::exchange(hero.wounds, 0) > 0;
    for (Follower& follower : hero.companions) {
        wasHurt = std::exchange(follower.wounds, 0) > 0 || wasHurt;
    }
    return wasHurt ? Verdict{} : Refusal{"nobody needs a rest"};
}

Verdict hire(const std::string& companion, Hero& hero, const RuleSettings& rules)
{
    if (countOf(hero.companions) >= rules.mostCompanions) {
        return Refusal{fmt::format("you can lead only {}", counted(rules.mostCompanions, "companion"))};
    }
    hero.companions.push_back({companion});
    return {};
}

} // namespace

std::vector<std::string> waresOf(const Services& services, const Content& content)
{
    std::vector<std::string> wares;
    for (const ItemType& item : content.items) {
        if (item.price > 0 && (services.wares.empty() || contains(services.wares, item.name))) {
            wares.push_back(item.name);
        }
    }
    return wares;
}

int offerFor(const ItemType& item, const RuleSettings& rules)
{
    return item.price * rules.sellPercent / 100;
}

std::vector<Deal> dealsAt(Situation situation, const Hero& hero, const Services& services,
                          const Content& content)
{
    if (situation == Situation::Shop) {
        return shopDeals(hero.inventory, services, content);
    }
    if (situation == Situation::Inn) {
        return {{.kind = DealKind::Rest, .price = services.innPrice}};
    }
    std::vector<Deal> deals;
    for (const MonsterType& companion : content.companions) {
        if (situation == Situation::Hiring && companion.price > 0
            && (services.companions.empty() || contains(services.companions, companion.name))) {
            deals.push_back({DealKind::Hire, companion.name, companion.price});
        }
    }
    return deals;
}

std::variant<Hero, Refusal> strike(const Deal& deal, Hero hero, const Content& content)
{
    Inventory& inventory = hero.inventory;
    if (deal.kind == DealKind::Sell) {
        inventory.take(deal.cell, 1);
        inventory.addGold(deal.price);
        return hero;
    }
    Verdict refusal;
    if (deal.kind == DealKind::Buy) {
        refusal = buy(deal.name, hero, content);
    } else {
        refusal = deal.kind == DealKind::Rest ? rest(hero) : hire(deal.name, hero, content.rules);
    }
    if (refusal || inventory.gold < deal.price) {
        return refusal.value_or(Refusal{fmt::format("you need {} more gold", deal.price - inventory.gold)});
    }
    inventory.gold -= deal.price;
    return hero;
}

} // namespace mattock
