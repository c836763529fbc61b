#include "model/game/journey/shopping.h"

#include "model/game/bots/bot_gear.h"
#include "model/game/bots/outfit.h"
#include "model/game/run/arrivals.h"

namespace mattock {

namespace {

class Shopper {
public:
    Shopper(Hero& hero, const Services& services, const Content& content)
        : m_hero{hero}, m_services{services}, m_content{content}
    {
    }

    /// Makes the deal of the highest merit above 0 that it can afford, again and again.
    void deal(Situation where, DealKind kind, const std::function<int(const Deal&)>& meritOf)
    {
        while (true) {
            std::optional<Hero> best;
            int most = 0;
            for (const Deal& offer : dealsAt(where, m_hero, m_services, m_content)) {
                const int merit = offer.kind == kind ? meritOf(offer) : 0;
                auto result = merit > most ? strike(offer, m_hero, m_content) : Refusal{};
                if (auto* after = std::get_if<Hero>(&result)) {
                    most = merit;
                    best = std::move(*after);
                }
            }
            if (!best) {
                return;
            }
            m_hero = *std::move(best);
        }
    }

private:
    Hero& m_hero;
    const Services& m_services;
    const Content& m_content;
};

} // namespace

Hero afterShopping(Hero hero, const Map& village, const Services& services, const Content& content)
{
    const Outfit outfit{hero, content};
    Shopper shopper{hero, services, content};
    const auto at = [&](std::string_view site, Situation where, DealKind kind,
                        const std::function<int(const Deal&)>& meritOf) {
        if (findSite(village, site)) {
            shopper.deal(where, kind, meritOf);
        }
    };
    const auto buy = [&](const std::function<int(const Deal&)>& meritOf) {
        at(sites::shop, Situation::Shop, DealKind::Buy, meritOf);
    };
    const auto buyHealing = [&](int percentOfHealth) {
        buy([&](const Deal& offer) {
            const bool lacks = outfit.healing() < fullHealthOf(hero, content.rules) * percentOfHealth / 100;
            return lacks ? healingOf({offer.name}, hero, content) : 0;
        });
    };
    at(sites::shop, Situation::Shop, DealKind::Sell, [&](const Deal& offer) {
        return outfit.wantOf(*hero.inventory.at(offer.cell)) == Want::Junk ? 1 : 0;
    });
    at(sites::inn, Situation::Inn, DealKind::Rest, [](const Deal& /*offer*/) { return 1; });
    buyHealing(50);
    buy([&](const Deal& offer) {
        const ItemType& ware = itemTypeOf(content, offer.name);
        return ware.damage.empty() && ware.armour == 0 && ware.resists.empty() ? 0 : outfit.gainFrom(ware);
    });
    at(sites::hire, Situation::Hiring, DealKind::Hire,
       [&content](const Deal& offer) { return natureOf(content.companions, offer.name).health; });
    buyHealing(400);
    buy([&](const Deal& offer) {
        const bool isAmmo = offer.name == outfit.bestFor(Slot::Weapon, true).ammo;
        return isAmmo && outfit.shots() < itemTypeOf(content, offer.name).stack ? 1 : 0;
    });
    return hero;
}

} // namespace mattock
